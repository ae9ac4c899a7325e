//! Exact answers and counts, as fast as they can be had.
//!
//! ```
//! use tempter::maze::Puzzle;
//! use tempter::solve::{Answer, Limits, count, solve};
//!
//! let puzzle: Puzzle = "3 4 5\nS.X.\n..X.\n...D\n".parse()?;
//! let Answer::Yes(route) = solve(&puzzle, &Limits::default()) else { unreachable!() };
//! assert!(route.solves(&puzzle));
//!
//! let counts = count(&puzzle.maze, &Limits::default())?;
//! assert_eq!(counts.get(5).unwrap().to_string(), "3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The problem is NP-complete, so no one method suits every maze. These take turns:
//!
//! | method | good at |
//! |---|---|
//! | `bitboard` | any maze of up to 128 cells |
//! | `survey` | a NO that needs no search |
//! | `stretch` | a YES with room to spare, at any size |
//! | `beam` | a T near the longest route, with a ceiling from `prices`; anything narrow |
//!
//! Counting is the work of `frontier`.

mod answer;
mod beam;
mod bitboard;
mod frontier;
mod limits;
mod prices;
mod stretch;
mod survey;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Count, Counts, Proof};
pub(crate) use limits::Meter;
pub use limits::{GaveUp, Limits};

use crate::maze::{Maze, Puzzle, Route};
use beam::Beam;
use frontier::Sweep;
use stretch::Stretch;
use survey::Survey;

/// The work that `stretch` is given at a turn, in cells touched: a millisecond or two.
const TURN: usize = 1 << 16;

/// The outcome of one method's turn.
#[derive(Debug, PartialEq, Eq)]
enum Progress {
    Found(Route),
    Impossible,
    Undecided,
}

/// Finds a route of exactly T steps, or proves that there is none. It never guesses.
///
/// Where there are many routes, which one it finds may change between versions.
#[must_use]
pub fn solve(puzzle: &Puzzle, limits: &Limits) -> Answer {
    match find_route(puzzle, limits) {
        Ok(Some(route)) => Answer::Yes(route),
        Ok(None) => Answer::No(why_not(puzzle)),
        Err(limit) => Answer::Unknown(limit),
    }
}

/// Counts the routes of every length, exactly.
///
/// # Errors
///
/// At a limit, or if the maze is too wide. Each further column about triples the work.
pub fn count(maze: &Maze, limits: &Limits) -> Result<Counts, GaveUp> {
    let meter = Meter::start(limits);
    let survey = Survey::of(maze);
    if survey.is_cut_off() {
        return Ok(Counts::default());
    }
    frontier::count(&Sweep::narrowest(maze, &survey), &meter)
}

/// The simplest reason why a puzzle whose answer is NO has no route.
pub(crate) fn why_not(puzzle: &Puzzle) -> Proof {
    if !puzzle.parity().passes() {
        return Proof::Parity;
    }
    Survey::of(&puzzle.maze).objection(puzzle.steps).unwrap_or(Proof::Exhausted)
}

/// [`solve`] without the reason for a NO, which in a small maze costs more than the NO did.
pub(crate) fn find_route(puzzle: &Puzzle, limits: &Limits) -> Result<Option<Route>, GaveUp> {
    if !puzzle.parity().passes() || puzzle.steps >= puzzle.maze.area() {
        return Ok(None);
    }
    let progress = match bitboard::search(puzzle) {
        Progress::Undecided => take_turns(puzzle, &Meter::start(limits))?,
        decided => decided,
    };
    Ok(if let Progress::Found(route) = progress { Some(route) } else { None })
}

fn take_turns(puzzle: &Puzzle, meter: &Meter) -> Result<Progress, GaveUp> {
    let survey = Survey::of(&puzzle.maze);
    if survey.objection(puzzle.steps).is_some() {
        return Ok(Progress::Impossible);
    }
    let mut stretch = Stretch::new(puzzle.steps, &survey);
    let mut beam = Beam::new(puzzle.steps, &survey, beam::FIRST_KEPT);
    // A turn of the beam cannot be cut short, so it waits until `stretch` has had its share.
    let mut waited = 0;
    loop {
        // A turn may begin with a walk over the whole maze, so none can be shorter.
        let work = TURN.max(puzzle.maze.area());
        if let Some(route) = stretch.run(work) {
            return Ok(Progress::Found(route));
        }
        meter.check_time()?;
        waited += work;
        while waited >= beam.wait() {
            waited -= beam.wait();
            match beam.run(meter)? {
                Progress::Undecided => {}
                decided => return Ok(decided),
            }
        }
    }
}
