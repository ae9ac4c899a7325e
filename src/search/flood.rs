//! The flood that the rules `reach` and `balance` judge by: every cell off the path that can be
//! reached from the head. It enters the door, but does not go through it.

use super::walk::Square;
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
    queue: Vec<usize>,
    /// All false between floods.
    is_wet: Vec<bool>,
    /// What the last flood held.
    pub room: Room,
}

impl Flood {
    pub fn with_capacity(grid: Padded, open_cells: usize) -> Self {
        let (queue, is_wet) = (Vec::with_capacity(open_cells), vec![false; grid.len()]);
        Self { queue, is_wet, room: Room::default() }
    }

    pub(super) fn fill(
        &mut self,
        grid: Padded,
        squares: &[Square],
        head: usize,
        door: usize,
    ) -> Room {
        let mut room = Room::default();
        self.queue.clear();
        self.queue.push(head);
        self.is_wet[head] = true;
        let mut spread = 0;
        while let Some(&at) = self.queue.get(spread) {
            spread += 1;
            if at == door && at != head {
                room.has_door = true;
                continue;
            }
            for next in grid.neighbours(at) {
                if squares[next] == Square::Free && !self.is_wet[next] {
                    self.is_wet[next] = true;
                    self.queue.push(next);
                }
            }
        }
        for &at in &self.queue {
            self.is_wet[at] = false;
        }
        room.same = self.cells().iter().filter(|&&at| grid.colour(at) == grid.colour(head)).count();
        room.other = self.cells().len() - room.same;
        self.room = room;
        room
    }

    /// The cells of the last flood.
    pub fn cells(&self) -> &[usize] {
        self.queue.get(1..).unwrap_or_default()
    }
}

/// Any two are equal, so that what an earlier flood left behind does not make two searches differ.
impl PartialEq for Flood {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Flood {}
