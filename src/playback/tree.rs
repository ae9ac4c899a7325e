//! The search tree near the path: for each frame, the branches that it has finished.
//!
//! A finished branch is folded to its size at once, so a tree never has more than four
//! entries for each cell of the path.

use super::{Event, Point};
use crate::search::Reason;

/// A subtree that has been searched in vain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub at: Point,
    pub visits: u64,
    pub reason: Reason,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    levels: Vec<Level>,
    /// The finished branches of every frame, shallowest first.
    branches: Vec<Branch>,
    visits: u64,
}

/// One for each cell of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Level {
    visits_before: u64,
    first_branch: usize,
}

impl Tree {
    #[inline]
    pub fn record(&mut self, event: Event) {
        self.visits += u64::from(matches!(event, Event::Visit { .. }));
        let visits = self.visits;
        match event {
            Event::Visit { .. } => {
                self.levels
                    .push(Level { visits_before: visits - 1, first_branch: self.branches.len() });
            }
            Event::Backtrack { at, reason, .. } => {
                let Some(level) = self.levels.pop() else { return };
                // The root's branches are kept, to sum up a search that has failed.
                if !self.levels.is_empty() {
                    self.branches.truncate(level.first_branch);
                }
                self.branches.push(Branch { at, visits: visits - level.visits_before, reason });
            }
            Event::Check | Event::Verdict { .. } => {}
        }
    }

    /// The finished branches of the frame at `depth`.
    pub fn finished(&self, depth: usize) -> &[Branch] {
        let first = |depth: usize| {
            self.levels.get(depth).map_or(self.branches.len(), |level| level.first_branch)
        };
        &self.branches[first(depth)..first(depth + 1)]
    }

    /// The visits made before the frame at `depth` was entered.
    pub fn visits_above(&self, depth: usize) -> u64 {
        self.levels[depth].visits_before
    }

    /// The whole tree and its branches, once the start itself has been given up.
    pub fn root(&self) -> Option<(&Branch, &[Branch])> {
        self.branches.split_last().filter(|_| self.levels.is_empty())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.levels[..]) + size_of_val(&self.branches[..])
    }
}
