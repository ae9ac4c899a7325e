//! The flood that the rules `reach` and `balance` judge by: every cell off the path that can be
//! reached from the head. It enters the door, but does not go through it.

use super::square::Square;
use crate::maze::Direction;
use crate::maze::padded::Padded;

/// What a flood holds. The head is not part of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    pub has_door: bool,
    /// Cells of the head's colour.
    pub same: usize,
    /// Cells of the other colour.
    pub other: usize,
}

impl Room {
    pub fn cells(self) -> usize {
        self.same + self.other
    }

    /// Whether the rule `reach` lets the search go on.
    pub fn reaches(self, to_go: usize) -> bool {
        self.has_door && self.cells() >= to_go
    }

    /// Whether the rule `balance` lets the search go on. Steps alternate colours, and the first is
    /// onto the other one.
    pub fn balances(self, to_go: usize) -> bool {
        self.other >= to_go.div_ceil(2) && self.same >= to_go / 2
    }
}

/// Working space, kept so that a flood allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Flood {
    /// The head, then the flooded cells in the order that they were reached.
    queue: Vec<u32>,
    /// All false between floods.
    is_wet: Vec<bool>,
    /// What the last flood held.
    pub room: Room,
}

impl Flood {
    pub fn with_capacity(grid: Padded, open_cells: usize) -> Self {
        let queue = Vec::with_capacity(open_cells);
        let is_wet = vec![false; grid.len()];
        Self { queue, is_wet, room: Room::default() }
    }

    pub(super) fn fill(
        &mut self,
        grid: Padded,
        squares: &[Square],
        head: usize,
        door: usize,
    ) -> Room {
        self.queue.clear();
        self.queue.push(head as u32);
        self.is_wet[head] = true;
        self.wet_row(squares, head, door);
        let mut spread = 0;
        let mut same = 0;
        let vertical = [Direction::Up, Direction::Down].map(|direction| grid.offset(direction));
        while let Some(at) = self.queue.get(spread).map(|&at| at as usize) {
            spread += 1;
            same += usize::from(grid.colour(at) == grid.colour(head));
            for next in vertical.map(|offset| at.wrapping_add_signed(offset)) {
                if (at != door || at == head) && self.wet(squares, next) && next != door {
                    self.wet_row(squares, next, door);
                }
            }
        }
        let has_door = self.is_wet[door] && door != head;
        for &at in &self.queue {
            self.is_wet[at as usize] = false;
        }
        self.room = Room { has_door, same: same - 1, other: self.queue.len() - same };
        self.room
    }

    /// Spreads left and right from `from` as far as it can. Going a row at a time keeps a large
    /// flood within the processor's cache.
    #[inline]
    fn wet_row(&mut self, squares: &[Square], from: usize, door: usize) {
        for along in [-1, 1] {
            let mut at = from.wrapping_add_signed(along);
            while self.wet(squares, at) && at != door {
                at = at.wrapping_add_signed(along);
            }
        }
    }

    /// Adds the cell on `at` if it is free and dry; true if it did.
    #[inline]
    fn wet(&mut self, squares: &[Square], at: usize) -> bool {
        let is_new = squares[at] == Square::Free && !self.is_wet[at];
        if is_new {
            self.is_wet[at] = true;
            self.queue.push(at as u32);
        }
        is_new
    }

    /// The cells of the last flood.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.queue.iter().skip(1).map(|&at| at as usize)
    }
}

/// Any two are equal, so that what an earlier flood left behind does not make two searches differ.
impl PartialEq for Flood {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Flood {}
