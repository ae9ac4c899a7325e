//! The search, backwards.
//!
//! The path says which event came before as surely as which comes next: each frame knows how far
//! its loop has got, and the directions that it entered before are those that are still free.

use super::walk::{Fate, Frame, Square, Stage};
use super::{Event, Mistake, Reason, Search};

impl Search {
    /// The event that [`next`](Iterator::next) gave last, and that has not been undone.
    #[must_use]
    pub fn last_event(&self) -> Option<Event> {
        let depth = self.stack.len();
        Some(match self.stage {
            Stage::New => return None,
            Stage::Checked => Event::Parity(self.parity),
            Stage::Entered => Event::Visit { cell: self.path().next_back()?, depth: depth - 1 },
            Stage::Left(at, reason) => Event::Backtrack { cell: self.grid.cell(at), depth, reason },
            Stage::Found => Event::Done { found: true, visits: self.visits },
            Stage::Failed => Event::Done { found: false, visits: self.visits },
        })
    }

    /// Undoes the last event and returns it, or `None` at the very beginning. This costs about as
    /// much as a step forwards, however long the search has run.
    pub fn step_back(&mut self) -> Option<Event> {
        let undone = self.last_event()?;
        self.stage = match self.stage {
            Stage::New | Stage::Checked => Stage::New,
            Stage::Entered => self.before_visit(),
            Stage::Left(at, reason) => self.before_backtrack(at, reason),
            Stage::Found => Stage::Entered,
            Stage::Failed if self.refusal.is_some() => Stage::Checked,
            Stage::Failed => self.after_leaving(self.start),
        };
        Some(undone)
    }

    fn before_visit(&mut self) -> Stage {
        self.stack.pop();
        self.visits -= 1;
        match self.stack.last() {
            Some(parent) => self.before_direction(parent.tried - 1),
            None => Stage::Checked,
        }
    }

    fn before_backtrack(&mut self, at: usize, reason: Reason) -> Stage {
        self.stack.push(Frame::new(at));
        if reason != Reason::DeadEnd {
            return Stage::Entered;
        }
        self.mark_head();
        self.before_direction(4)
    }

    /// Winds the top frame's loop back to its last event before direction number `limit`.
    fn before_direction(&mut self, limit: u8) -> Stage {
        let top = self.stack.len() - 1;
        let at = self.stack[top].at();
        if let Some(rank) = (0..limit).rev().find(|&rank| self.was_entered(at, rank.into())) {
            self.stack[top].tried = rank + 1;
            return self.after_leaving(self.beside(at, rank.into()));
        }
        self.stack[top].tried = 0;
        self.squares[at] = Square::Free;
        Stage::Entered
    }

    /// Whether the frame on `at`, which is past direction number `rank`, went that way.
    pub(super) fn was_entered(&self, at: usize, rank: usize) -> bool {
        match self.squares[self.beside(at, rank)] {
            Square::Free => true,
            Square::Wall => false,
            // Where marks are never removed, the one that this very step made is still there.
            Square::Marked(by) => self.makes(Mistake::NoUnmark) && usize::from(by) == rank + 1,
        }
    }

    /// The stage just after the top frame's child on `at` returned.
    fn after_leaving(&mut self, at: usize) -> Stage {
        let was_explored = self.squares[at] != Square::Free;
        match self.fate(at, self.stack.len()) {
            Fate::GiveUp(reason) if !was_explored => Stage::Left(at, reason),
            _ => Stage::Left(at, Reason::DeadEnd),
        }
    }
}
