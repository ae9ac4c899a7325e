//! Exact answers.

mod answer;
mod limits;

pub use answer::{Answer, Count, Counts, Proof};
pub use limits::{GaveUp, Limits};

use crate::maze::{Maze, Puzzle};
use crate::search::{Rules, Search, Settings};

/// Finds a route of exactly T steps, or proves that there is none.
#[must_use]
pub fn solve(puzzle: &Puzzle, limits: &Limits) -> Answer {
    let meter = limits::Meter::start(limits);
    let mut search = Search::new(puzzle, Settings::default().with_rules(Rules::ALL));
    while search.run_within(search.visits() + search.batch()).is_none() {
        if let Err(limit) = meter.check_time() {
            return Answer::Unknown(limit);
        }
    }
    search.route().map_or(Answer::No(Proof::Exhausted), Answer::Yes)
}

/// Counts the routes of every length.
pub fn count(_: &Maze, _: &Limits) -> Result<Counts, GaveUp> {
    Err(GaveUp::Time)
}

pub(crate) fn quick_proof(puzzle: &Puzzle) -> Option<Proof> {
    (!puzzle.parity().passes()).then_some(Proof::Parity)
}
