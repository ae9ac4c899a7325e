//! Finding the same place again in a search whose rules have changed.

use super::{Event, Run};
use crate::maze::Point;

/// A place in the search tree, and how much of the way to it a new run has gone.
pub struct Place {
    path: Vec<Point>,
    /// The place is the backtrack from the path's last point, rather than the visit to it.
    is_backtrack: bool,
    /// How many points at the start of the new run's path are those of `path`.
    matched: usize,
}

impl Place {
    /// Where `run` stands, unless that is the check or the verdict.
    pub fn of(run: &dyn Run) -> Option<Self> {
        let given_up = match run.last_event() {
            Event::Start | Event::End { .. } => return None,
            Event::Call { .. } => None,
            Event::Return { at, .. } => Some(at),
        };
        let path = run.path().chain(given_up).collect();
        Some(Self { path, is_backtrack: given_up.is_some(), matched: 0 })
    }

    /// The visit to the same cell.
    pub fn on_entering(self) -> Self {
        Self { is_backtrack: false, ..self }
    }

    /// Follows the new run. True at the place, or at the backtrack that shows that it is gone.
    pub fn is_reached_by(&mut self, event: Event) -> bool {
        match event {
            Event::Call { at, depth, .. } => {
                let is_next = depth == self.matched && self.path.get(depth) == Some(&at);
                self.matched += usize::from(is_next);
                self.matched == self.path.len() && !self.is_backtrack
            }
            Event::Return { depth, .. } => depth < self.matched,
            Event::Start => false,
            Event::End { .. } => true,
        }
    }
}
