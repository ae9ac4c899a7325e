//! Backtracking for a maze that fits a word or two, a bit for each cell.
//!
//! One shift moves every cell at once, so the whole maze can be reasoned about at each step. The
//! recursion is at most 128 calls deep.

use std::hash::Hash;

use num_traits::PrimInt;
use rustc_hash::FxHashSet;

use super::Progress;
use crate::maze::{Cell, Colour, Direction, Puzzle};

/// After this many choices it gives up, as the other methods are then likely to be quicker.
const MAX_CHOICES: usize = 20_000;
/// Failed states are remembered only after this many choices, as a short search would spend more
/// on allocating the table than it saves.
const CHOICES_BEFORE_TABLE: usize = 100;

/// The puzzle passes the parity check. A maze that does not fit is left undecided.
pub fn search(puzzle: &Puzzle) -> Progress {
    match (puzzle.maze.area(), puzzle.maze.cols()) {
        (..=64, ..64) => Board::<u64>::search(puzzle),
        (..=128, ..128) => Board::<u128>::search(puzzle),
        _ => Progress::Undecided,
    }
}

/// A set of passages, each named by the cell at its left or upper end.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Passages<B> {
    across: B,
    down: B,
}

/// The cells that have at least one, two and three passages.
struct Degrees<B> {
    one: B,
    two: B,
    three: B,
}

struct Board<B> {
    cols: usize,
    door: B,
    /// The cells of the door's colour.
    like_door: B,
    choices: usize,
    /// States that have failed: the free cells, the head and the steps to go. Each is stored whole,
    /// not as a hash, so that a collision cannot cause a wrong NO.
    failed: FxHashSet<(B, B, usize)>,
    /// Filled from the door backwards, as the calls return.
    route: Vec<Direction>,
}

impl<B: PrimInt + Hash> Board<B> {
    fn search(Puzzle { maze, steps }: &Puzzle) -> Progress {
        let (cols, bit) = (maze.cols(), |cell| B::one() << maze.index(cell));
        let rows = || (0..maze.rows()).map(|row| Cell::new(row, 0));
        let first_column = rows().fold(B::zero(), |column, cell| column | bit(cell));
        let stripes =
            (B::max_value() / (B::one() << 1 | B::one())) & ((B::one() << cols) - B::one());
        let light = rows().fold(B::zero(), |light, cell| {
            let row = (stripes << (cell.row % 2)) & ((B::one() << cols) - B::one());
            light | row << maze.index(cell)
        });
        let flag = |is_set: bool| if is_set { B::one() } else { B::zero() };
        let open = maze.walls().iter().rfold(B::zero(), |open, &wall| open << 1 | flag(!wall));

        let mut board = Self {
            cols,
            door: bit(maze.door()),
            like_door: if maze.door().colour() == Colour::Light { light } else { !light },
            choices: 0,
            failed: FxHashSet::default(),
            route: Vec::new(),
        };
        let all =
            Passages { across: open & (open & !first_column) >> 1, down: open & open >> cols };
        match board.walk(all, bit(maze.start()), *steps) {
            true => Progress::Found(board.route.into_iter().rev().collect()),
            false if board.choices > MAX_CHOICES => Progress::Undecided,
            false => Progress::Impossible,
        }
    }

    fn walk(&mut self, mut open: Passages<B>, head: B, left: usize) -> bool {
        let mut exits = self.beside(open, head);
        if left <= 1 {
            return left == 1 && !(exits & self.door).is_zero() && self.arrive(head);
        }
        exits = exits & !self.door;
        if exits.is_zero() {
            return false;
        }
        if (exits & (exits - B::one())).is_zero() {
            return self.step(open, head, exits, left);
        }

        self.choices += 1;
        if self.choices > MAX_CHOICES || !self.tighten(&mut open, head, left) {
            return false;
        }
        let Degrees { one: cells, three, .. } = self.degrees(open);
        let is_remembering = self.choices > CHOICES_BEFORE_TABLE;
        if is_remembering && self.failed.contains(&(cells, head, left)) {
            return false;
        }
        // Cells with few exits are tried first, before the path cuts them off.
        let (exits, four) = (self.beside(open, head) & !self.door, self.crossroads(open));
        for mut group in [exits & !three, exits & three & !four, exits & four] {
            while !group.is_zero() {
                let next = group & !(group - B::one());
                if self.step(open, head, next, left) {
                    return true;
                }
                group = group ^ next;
            }
        }
        if is_remembering {
            self.failed.insert((cells, head, left));
        }
        false
    }

    fn step(&mut self, open: Passages<B>, head: B, next: B, left: usize) -> bool {
        let is_found = self.walk(self.without(open, head), next, left - 1);
        if is_found {
            self.route.push(self.direction(head, next));
        }
        is_found
    }

    fn arrive(&mut self, head: B) -> bool {
        self.route.reserve(size_of::<B>() * 8);
        self.route.push(self.direction(head, self.door));
        true
    }

    /// Removes passages that no route of `left` steps can take; false if there is no such route.
    fn tighten(&self, open: &mut Passages<B>, head: B, left: usize) -> bool {
        let ends = head | self.door;
        // The rest of the route has `left + 1` cells, which alternate in colour back from the door.
        let needs = [(self.like_door, left / 2 + 1), (!self.like_door, left.div_ceil(2))];
        let mut forced = Passages { across: B::zero(), down: B::zero() };
        loop {
            let degrees = self.degrees(*open);
            let dead_ends = degrees.one & !degrees.two & !ends;
            if !dead_ends.is_zero() {
                *open = self.without(*open, dead_ends);
                continue;
            }

            // Where a colour has no cell to spare, the route passes through all of them.
            let mut required = ends | self.degrees(forced).one;
            for (colour, need) in needs {
                match ((degrees.one & colour).count_ones() as usize).checked_sub(need) {
                    None => return false,
                    Some(0) => required = required | degrees.one & colour,
                    Some(_) => {}
                }
            }

            // A required cell with no passage to spare takes all that it has...
            let cornered = required & !degrees.three & !(ends & degrees.two);
            forced = forced.or(open.minus(self.without(*open, cornered)));
            let taken = self.degrees(forced);
            if !(taken.three | taken.two & ends).is_zero() || open.or(forced) != *open {
                return false;
            }
            // ...and a cell that has all the passages it needs can take no other.
            let rest = self.without(*open, taken.two | taken.one & ends).or(forced);
            if rest != *open {
                *open = rest;
                continue;
            }

            let near = self.flood(*open, left);
            if (near & head).is_zero() {
                return false;
            }
            if near == degrees.one {
                return true;
            }
            *open = self.without(*open, !near);
        }
    }

    /// The cells within `steps` steps of the door.
    fn flood(&self, open: Passages<B>, steps: usize) -> B {
        let mut wet = self.door;
        for _ in 0..steps {
            let wider = wet | self.beside(open, wet);
            if wider == wet {
                break;
            }
            wet = wider;
        }
        wet
    }

    fn beside(&self, Passages { across, down }: Passages<B>, cells: B) -> B {
        let sideways = (cells & across) << 1 | cells >> 1 & across;
        sideways | (cells & down) << self.cols | cells >> self.cols & down
    }

    /// `open`, less the passages into `cells`.
    fn without(&self, open: Passages<B>, cells: B) -> Passages<B> {
        open.minus(Passages { across: cells | cells >> 1, down: cells | cells >> self.cols })
    }

    fn degrees(&self, Passages { across, down }: Passages<B>) -> Degrees<B> {
        let (level, both_level) = (across | across << 1, across & across << 1);
        let (upright, both_upright) = (down | down << self.cols, down & down << self.cols);
        Degrees {
            one: level | upright,
            two: both_level | both_upright | level & upright,
            three: both_level & upright | both_upright & level,
        }
    }

    /// The cells that have all four passages.
    fn crossroads(&self, Passages { across, down }: Passages<B>) -> B {
        across & across << 1 & down & down << self.cols
    }

    fn direction(&self, from: B, to: B) -> Direction {
        match (to > from, from.max(to) == from.min(to) << self.cols) {
            (false, false) => Direction::Left,
            (true, false) => Direction::Right,
            (false, true) => Direction::Up,
            (true, true) => Direction::Down,
        }
    }
}

impl<B: PrimInt> Passages<B> {
    fn or(self, other: Self) -> Self {
        Self { across: self.across | other.across, down: self.down | other.down }
    }

    fn minus(self, other: Self) -> Self {
        Self { across: self.across & !other.across, down: self.down & !other.down }
    }
}
