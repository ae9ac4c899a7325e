//! What the playback needs from a search.

use super::{Line, Tallies};
use crate::maze::{Cell, Direction, Point, Route};
use crate::search::inspect::{Attempt, Room};
use crate::search::{Reason, Rule, Settings};

/// One tick of the playback. In a maze, the start is the parity check, a call is a visit, a return
/// is a backtrack, and the end is the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    /// `at` is the call's cell, if the run has a grid. A probe is a call that returns at once from a
    /// cell that it may not enter.
    Call {
        at: Point,
        depth: usize,
        is_probe: bool,
    },
    Return {
        at: Point,
        depth: usize,
        reason: Reason,
    },
    End {
        found: bool,
    },
}

/// A search that can go on and back, an event at a time.
///
/// Nothing says that it is a correct one: its path may pass T, jump, or leave the grid.
pub trait Run {
    /// The rows and the columns of the grid that its calls stand on, if they stand on one.
    fn grid(&self) -> Option<(usize, usize)>;
    /// How deep it is meant to go. In a maze that is T.
    fn depth_limit(&self) -> usize;
    /// The rules, the order and the mistake that it is known to follow.
    fn settings(&self) -> Settings;

    /// `None` after the end.
    fn forward(&mut self) -> Option<Event>;
    /// Undoes the last event, which is not the start.
    fn back(&mut self);
    fn last_event(&self) -> Event;
    fn visits(&self) -> u64;
    fn path_len(&self) -> usize;
    fn point_at(&self, depth: usize) -> Point;

    fn duplicate(&self) -> Box<dyn Run>;
    /// Roughly the memory that a duplicate takes.
    fn bytes(&self) -> usize;
    /// How many events are quick enough to run between two looks at a clock.
    fn batch(&self) -> u64;

    /// Runs at most `events` events into `tallies`. It is here so that each kind of run gets its own
    /// copy of the loop, with `forward` inlined: a long seek is then twice as fast.
    fn skip(&mut self, events: u64, tallies: &mut Tallies) {
        for _ in 0..events {
            let Some(event) = self.forward() else { return };
            tallies.record(event);
        }
    }

    // The rest explain the run. One that cannot tell keeps the defaults.

    /// The number of its last event, if that is known without running it.
    fn length(&self) -> Option<u64> {
        None
    }

    /// Whether it has a bug on purpose.
    fn is_faulty(&self) -> bool {
        self.settings().mistake.is_some()
    }

    /// The rule that answers NO before any cell is entered, if one does.
    fn refusal(&self) -> Option<Rule> {
        None
    }

    /// What the call at `depth` has done, or will do, about each direction, in its order. After a
    /// dead end, that call may be the one that has just returned.
    fn attempts(&self, _depth: usize) -> Vec<(Direction, Attempt)> {
        Vec::new()
    }

    /// The flood that made a rule cut, if that was the last event.
    fn flood(&self) -> Option<(Room, Box<dyn Iterator<Item = Cell> + '_>)> {
        None
    }

    fn is_marked(&self, _cell: Cell) -> bool {
        false
    }

    /// The line of code that the last event is.
    fn line(&self) -> Option<Line> {
        None
    }

    /// The lines that run after that one, and before the line of the next event.
    fn lines_ahead(&self) -> Vec<Line> {
        Vec::new()
    }

    /// How many lines run before the next event. A recording gives this count alone, as its lines
    /// are not those of our listing.
    fn line_count(&self) -> usize {
        self.lines_ahead().len()
    }
}

impl dyn Run + '_ {
    pub fn path(&self) -> impl DoubleEndedIterator<Item = Point> {
        (0..self.path_len()).map(|depth| self.point_at(depth))
    }

    pub fn head(&self) -> Option<Point> {
        self.path().next_back()
    }

    /// The steps to go at `depth`, which are below 0 on a path that has passed T.
    pub fn to_go(&self, depth: usize) -> i128 {
        self.depth_limit() as i128 - depth as i128
    }

    /// YES or NO, at the verdict.
    pub fn answer(&self) -> Option<bool> {
        if let Event::End { found } = self.last_event() { Some(found) } else { None }
    }

    /// The path that it said YES to, unless that has a jump in it.
    pub fn route(&self) -> Option<Route> {
        self.answer().filter(|&found| found)?;
        self.path().zip(self.path().skip(1)).map(|(from, to)| from.direction_to(to)).collect()
    }

    pub fn backtracks(&self) -> u64 {
        self.visits() - self.path_len() as u64
    }

    /// The number of the last event. The start is event 1.
    pub fn position(&self) -> u64 {
        1 + self.visits() + self.backtracks() + u64::from(self.answer().is_some())
    }
}

impl Clone for Box<dyn Run> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}
