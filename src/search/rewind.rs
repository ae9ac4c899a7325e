//! The search, backwards.
//!
//! Going back needs no log. Each frame knows how far its loop has got, and a call that fails gives
//! back all the cells that it took. So of the directions that the loop has passed, the ones that
//! it entered are exactly those whose cell is free now, and the last of them is the event before.

use super::square::Square;
use super::walk::{Decision, Frame, Stage};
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
            Stage::Returned(at, reason) => {
                Event::Backtrack { cell: self.grid.cell(at), depth, reason }
            }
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
            Stage::Returned(at, reason) => self.before_backtrack(at, reason),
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

    /// Winds the top frame's loop back to the last direction before number `limit` that it entered.
    /// If there is none, the frame goes back to just after its own visit.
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
            // Under `NoUnmark` a cell that was entered from here still has its mark. The mark says
            // from which side it was made, which tells it from one that was there before.
            Square::Marked(by) => self.makes(Mistake::NoUnmark) && usize::from(by) == rank + 1,
        }
    }

    /// The stage just after the call on `at` returned to the top frame. Its reason is not stored,
    /// so the tests are run again.
    fn after_leaving(&mut self, at: usize) -> Stage {
        let was_explored = self.squares[at] != Square::Free;
        match self.decide(at, self.stack.len()) {
            Decision::GiveUp(reason) if !was_explored => Stage::Returned(at, reason),
            _ => Stage::Returned(at, Reason::DeadEnd),
        }
    }
}
