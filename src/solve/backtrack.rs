//! Backtracking for a maze of any size, with a fresh survey at every choice.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::Progress;
use super::survey::Survey;
use crate::maze::{Puzzle, Route};

pub struct Backtrack {
    steps: usize,
    /// Its free cells are those off the path, and the head.
    survey: Survey,
    path: Vec<Frame>,
    failed: FxHashSet<Situation>,
    /// How many situations fit in the memory allowed.
    max_failed: usize,
}

struct Frame {
    at: usize,
    /// The cells still to try, the best last.
    exits: Vec<usize>,
    /// Only a failure that followed a choice is worth remembering.
    had_choice: bool,
}

/// All that the rest of a search depends on. It is stored whole, not as a hash, so that a
/// collision cannot cause a wrong NO.
#[derive(PartialEq, Eq, Hash)]
struct Situation {
    head: usize,
    left: usize,
    /// A bit for each cell.
    usable: Vec<u64>,
}

impl Backtrack {
    /// `survey` is the one from the start.
    pub fn new(puzzle: &Puzzle, survey: Survey, memory: usize) -> Self {
        let start = survey.grid.index(puzzle.maze.start());
        // A table that is growing holds its old slots and its new ones.
        let max_failed = memory / (survey.grid.len() / 8 + 4 * size_of::<Situation>());
        let failed = FxHashSet::default();
        let mut search = Self { steps: puzzle.steps, survey, path: Vec::new(), failed, max_failed };
        search.enter(start);
        search
    }

    /// Goes on until it has touched about `work` cells.
    pub fn run(&mut self, work: usize) -> Progress {
        let mut done = 0;
        while done < work {
            let Some(head) = self.path.last_mut() else { return Progress::Impossible };
            done += match (head.exits.pop(), head.at) {
                (Some(next), _) if next == self.survey.door => {
                    let path = self.path.iter().map(|frame| frame.at).chain([next]);
                    return Progress::Found(Route::through(
                        path.map(|at| self.survey.grid.cell(at)),
                    ));
                }
                (Some(next), at) => {
                    self.survey.is_free[at] = false;
                    self.enter(next)
                }
                (None, _) => self.leave(),
            };
        }
        Progress::Undecided
    }

    fn enter(&mut self, at: usize) -> usize {
        let (left, grid) = (self.steps - self.path.len(), self.survey.grid);
        // The last step, and no other, is onto the door.
        let is_open = |&next: &usize| {
            left > 0 && self.survey.is_free[next] && (next == self.survey.door) == (left == 1)
        };
        let mut exits: Vec<usize> = grid.neighbours(at).into_iter().filter(is_open).collect();
        let mut work = 1;
        if exits.len() > 1 {
            work += self.survey.redo(at);
            let survey = &self.survey;
            if survey.objection(left).is_some() || self.failed.contains(&self.situation(at)) {
                exits.clear();
            }
            exits.retain(|&next| survey.distance(next).is_some_and(|distance| distance < left));
            // Cells with few exits go first, before the path cuts them off; then those far from D.
            exits.sort_by_key(|&next| {
                let ways = grid.neighbours(next).into_iter().filter(|&way| survey.is_usable(way));
                (Reverse(ways.count()), survey.distance(next))
            });
        }
        self.path.push(Frame { at, had_choice: exits.len() > 1, exits });
        work
    }

    fn leave(&mut self) -> usize {
        let Some(Frame { at, had_choice, .. }) = self.path.pop() else { return 1 };
        self.survey.is_free[at] = true;
        if !had_choice {
            return 1;
        }
        let work = self.survey.redo(at);
        if self.failed.len() >= self.max_failed {
            self.failed.clear();
        }
        self.failed.insert(self.situation(at));
        work
    }

    /// For a `head` that has just been surveyed, and is not on `path`.
    fn situation(&self, head: usize) -> Situation {
        let mut usable = vec![0; self.survey.grid.len().div_ceil(64)];
        for &at in self.survey.usable() {
            usable[at / 64] |= 1 << (at % 64);
        }
        Situation { head, left: self.steps - self.path.len(), usable }
    }
}
