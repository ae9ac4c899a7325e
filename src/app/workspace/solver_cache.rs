//! The true answer and the counts of routes, which are worked out in the background when first
//! wanted.

use std::rc::Rc;

use crate::app::Effect;
use crate::maze::{Maze, Puzzle};
use crate::solve::{Answer, Counts, GaveUp};

#[derive(Default)]
pub struct SolverCache {
    answer: Option<Request<Answer>>,
    counts: Option<Request<Result<Counts, GaveUp>>>,
}

/// What was asked about, and the result once it has come.
struct Request<T> {
    puzzle: Rc<Puzzle>,
    result: Option<T>,
}

impl SolverCache {
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()?.result.as_ref()
    }

    pub fn counts(&self) -> Option<&Result<Counts, GaveUp>> {
        self.counts.as_ref()?.result.as_ref()
    }

    /// The work to start, the first time only.
    pub(super) fn want_answer(&mut self, puzzle: &Rc<Puzzle>) -> Option<Effect> {
        self.answer.is_none().then(|| {
            self.answer = Some(Request { puzzle: puzzle.clone(), result: None });
            Effect::Solve(Puzzle::clone(puzzle))
        })
    }

    pub(super) fn want_counts(&mut self, puzzle: &Rc<Puzzle>) -> Option<Effect> {
        self.counts.is_none().then(|| {
            self.counts = Some(Request { puzzle: puzzle.clone(), result: None });
            Effect::Count(puzzle.maze.clone())
        })
    }

    /// A result for a puzzle that has since left the screen is dropped.
    pub fn learn_answer(&mut self, puzzle: &Puzzle, answer: Answer) {
        if let Some(request) = self.answer.as_mut().filter(|asked| *asked.puzzle == *puzzle) {
            request.result = Some(answer);
        }
    }

    pub fn learn_counts(&mut self, maze: &Maze, counts: Result<Counts, GaveUp>) {
        if let Some(request) = self.counts.as_mut().filter(|asked| asked.puzzle.maze == *maze) {
            request.result = Some(counts);
        }
    }

    /// Forgets what does not hold for `puzzle`. The counts hold for every T.
    pub(super) fn keep_only(&mut self, puzzle: &Rc<Puzzle>) {
        self.answer.take_if(|asked| asked.puzzle != *puzzle);
        self.counts.take_if(|asked| asked.puzzle.maze != puzzle.maze);
    }
}
