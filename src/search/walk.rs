//! The search, forwards.

use super::flood::Flood;
use super::square::Square;
use super::{Event, Mistake, Reason, Rule, Rules, Settings};
use crate::maze::padded::Padded;
use crate::maze::{Cell, Parity, Puzzle, Route};

/// A depth-first search for a route of exactly T steps, as a lazy iterator of [`Event`]s.
///
/// It does not recurse, does not allocate for an event, and keeps no history: its memory depends
/// on the maze alone. Two searches are equal when they are at the same point of the same run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use = "a search does nothing until it is iterated"]
pub struct Search {
    pub(super) settings: Settings,
    pub(super) parity: Parity,
    /// The rule that answers NO before any cell is entered, if one does.
    pub(super) refusal: Option<Rule>,
    pub(super) grid: Padded,
    pub(super) start: usize,
    pub(super) door: usize,
    /// What each direction adds to a grid index, in the order that they are tried.
    pub(super) offsets: [isize; 4],
    /// Fast path: shallower cells that are not the door skip the tests. It is T, or 0 if a rule is
    /// on that tests every cell.
    untested_depth: usize,

    /// What is on each index of `grid`.
    pub(super) squares: Vec<Square>,
    /// The path, the start first. A frame's depth is its index.
    pub(super) stack: Vec<Frame>,
    pub(super) stage: Stage,
    pub(super) visits: u64,
    pub(super) flood: Flood,
}

/// One call of `walk`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    /// An index into the grid. The largest maze needs 21 bits.
    at: u32,
    /// How many of the four directions its loop has begun.
    pub tried: u8,
}

impl Frame {
    pub fn new(at: usize) -> Self {
        Self { at: at as u32, tried: 0 }
    }

    pub fn at(self) -> usize {
        self.at as usize
    }
}

/// Which event came last, and so which line of `walk` runs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    New,
    Checked,
    /// The top frame has not run a line yet, so its cell is not marked.
    Entered,
    /// The call on this grid index has returned false, and its frame has been popped.
    Returned(usize, Reason),
    Found,
    Failed,
}

/// What the tests at the top of `walk` decide for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Decision {
    Arrive,
    GiveUp(Reason),
    Explore,
}

impl Search {
    /// A search that has yet to make its parity check.
    pub fn new(puzzle: &Puzzle, settings: Settings) -> Self {
        let maze = &puzzle.maze;
        let rules = settings.rules;
        let grid = Padded::around(maze);
        let open_cells = maze.open_cells();
        let refusal = if rules.has(Rule::Parity) && !puzzle.parity().passes() {
            Some(Rule::Parity)
        } else if rules.has(Rule::Cells) && puzzle.steps >= open_cells {
            Some(Rule::Cells)
        } else {
            None
        };
        Self {
            settings,
            parity: puzzle.parity(),
            refusal,
            grid,
            start: grid.index(maze.start()),
            door: grid.index(maze.door()),
            offsets: settings.order.directions().map(|direction| grid.offset(direction)),
            untested_depth: if rules.during_search() == Rules::NONE { puzzle.steps } else { 0 },
            squares: grid.table(maze, Square::Free, Square::Wall),
            stack: Vec::with_capacity(open_cells.min(puzzle.steps) + 1),
            stage: Stage::New,
            visits: 0,
            flood: if rules.floods() {
                Flood::with_capacity(grid, open_cells)
            } else {
                Flood::default()
            },
        }
    }

    /// The current path, from the start to the head.
    #[must_use]
    pub fn path(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.stack.iter().map(|frame| self.grid.cell(frame.at()))
    }

    /// How many times a cell has been entered so far.
    #[must_use]
    pub fn visits(&self) -> u64 {
        self.visits
    }

    /// The route, once the search has ended with YES.
    #[must_use]
    pub fn route(&self) -> Option<Route> {
        (self.stage == Stage::Found).then(|| Route::through(self.path()))
    }

    /// The tests at the top of `walk`: the first that applies decides.
    #[inline]
    pub(super) fn decide(&mut self, at: usize, depth: usize) -> Decision {
        if depth < self.untested_depth && at != self.door {
            Decision::Explore
        } else {
            self.test(at, depth)
        }
    }

    /// Kept out of line, so that the loop of the plain search stays small.
    #[inline(never)]
    fn test(&mut self, at: usize, depth: usize) -> Decision {
        let Settings { rules, mistake, .. } = self.settings;
        let to_go = self.parity.steps - depth;
        if at == self.door {
            if to_go == 0 || mistake == Some(Mistake::EarlyArrival) {
                return Decision::Arrive;
            }
            if rules.has(Rule::Door) {
                return Decision::GiveUp(Reason::Door);
            }
        }
        if to_go == 0 {
            return Decision::GiveUp(Reason::OutOfSteps);
        }
        if rules.has(Rule::Distance)
            && self.grid.cell(at).distance(self.grid.cell(self.door)) > to_go
        {
            return Decision::GiveUp(Reason::Distance);
        }
        if rules.floods() {
            let room = self.flood.fill(self.grid, &self.squares, at, self.door);
            if rules.has(Rule::Reach) && !room.reaches(to_go) {
                return Decision::GiveUp(Reason::Reach);
            }
            if rules.has(Rule::Balance) && !room.balances(to_go) {
                return Decision::GiveUp(Reason::Balance);
            }
        }
        Decision::Explore
    }

    /// `mark(cell)`, for the top frame.
    #[inline]
    pub(super) fn mark_head(&mut self) {
        match self.stack[..] {
            [.., parent, head] => self.squares[head.at()] = Square::Marked(parent.tried),
            [_] if self.makes(Mistake::UnmarkedStart) => {}
            _ => self.squares[self.start] = Square::Marked(0),
        }
    }

    #[inline]
    pub(super) fn makes(&self, mistake: Mistake) -> bool {
        self.settings.mistake == Some(mistake)
    }

    /// The neighbour of `at` in direction number `rank` of the order, from 0.
    #[inline]
    pub(super) fn beside(&self, at: usize, rank: usize) -> usize {
        at.wrapping_add_signed(self.offsets[rank])
    }

    /// The loop of `walk`: goes on with the top frame from where it stopped.
    #[inline(always)]
    fn resume(&mut self, at: usize, tried: u8) -> Event {
        let top = self.stack.len() - 1;
        for rank in tried..4 {
            let next = self.beside(at, rank.into());
            if self.squares[next] == Square::Free {
                self.stack[top].tried = rank + 1;
                return self.enter(next);
            }
        }
        if !self.makes(Mistake::NoUnmark) {
            self.squares[at] = Square::Free;
        }
        self.leave(at, Reason::DeadEnd)
    }

    #[inline]
    fn enter(&mut self, at: usize) -> Event {
        let depth = self.stack.len();
        self.stack.push(Frame::new(at));
        self.visits += 1;
        self.stage = Stage::Entered;
        Event::Visit { cell: self.grid.cell(at), depth }
    }

    #[inline]
    fn leave(&mut self, at: usize, reason: Reason) -> Event {
        self.stack.pop();
        self.stage = Stage::Returned(at, reason);
        Event::Backtrack { cell: self.grid.cell(at), depth: self.stack.len(), reason }
    }

    /// The events before the first cell is entered, and after the last.
    #[cold]
    fn begin_or_end(&mut self) -> Option<Event> {
        Some(match self.stage {
            Stage::New => {
                self.stage = Stage::Checked;
                Event::Parity(self.parity)
            }
            Stage::Checked if self.refusal.is_none() => self.enter(self.start),
            Stage::Found | Stage::Failed => return None,
            _ => self.finish(false),
        })
    }

    fn finish(&mut self, found: bool) -> Event {
        self.stage = if found { Stage::Found } else { Stage::Failed };
        Event::Done { found, visits: self.visits }
    }
}

impl Iterator for Search {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        match (self.stage, self.stack.last()) {
            (Stage::Entered, Some(&head)) => {
                Some(match self.decide(head.at(), self.stack.len() - 1) {
                    Decision::Arrive => self.finish(true),
                    Decision::GiveUp(reason) => self.leave(head.at(), reason),
                    Decision::Explore => {
                        self.mark_head();
                        self.resume(head.at(), 0)
                    }
                })
            }
            (Stage::Returned(..), Some(&head)) => Some(self.resume(head.at(), head.tried)),
            _ => self.begin_or_end(),
        }
    }
}

impl std::iter::FusedIterator for Search {}
