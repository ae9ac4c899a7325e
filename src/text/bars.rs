//! The header, the counters and the timeline.

use super::{counted, grouped};
use crate::maze::{Cell, Puzzle};
use crate::playback::{Heading, Motion, Run};
use crate::search::Mistake;

pub const EDITING: &str = "editing";
pub const WALKING: &str = "walking";
pub const PREDICTING: &str = "predicting";
pub const NOT_SAVED: &str = "not saved";

/// The puzzle, in ever fewer words. The number goes between the two parts of each.
pub fn tasks(steps: usize) -> [(&'static str, &'static str); 4] {
    let (long, short) = if steps == 1 {
        (" step, no cell twice", " step")
    } else {
        (" steps, no cell twice", " steps")
    };
    [
        ("Walk from S to the door D in exactly ", long),
        ("S to door D in exactly ", long),
        ("S to D in exactly ", short),
        ("T = ", ""),
    ]
}

pub fn question(steps: usize) -> String {
    format!(
        "Can you walk from S to D in exactly {}, entering no cell twice?",
        counted(steps, "step")
    )
}

pub fn case(number: usize, cases: usize) -> String {
    format!("case {number} of {cases}")
}

pub fn size(puzzle: &Puzzle) -> String {
    format!("{}×{}  T = {}", puzzle.maze.rows(), puzzle.maze.cols(), puzzle.steps)
}

pub fn mistake(mistake: Mistake) -> String {
    format!("MISTAKE: {}", mistake.name())
}

pub fn seeking(share: f64) -> String {
    format!("seeking {:.0}%", 100.0 * share)
}

/// `rate` is in events a second, and `None` for no limit.
pub fn status(motion: Motion, is_done: bool, rate: Option<u64>) -> String {
    let speed = rate.map_or("max".into(), |rate| format!("{}/s", grouped(rate)));
    match motion {
        Motion::Seeking(_) => "seeking".into(),
        Motion::Playing(Heading::Backwards) => format!("rewinding {speed}"),
        Motion::Playing(_) | Motion::PlayingTo(_) => format!("playing {speed}"),
        Motion::Paused if is_done => format!("done {speed}"),
        Motion::Paused => format!("paused {speed}"),
    }
}

pub fn counters(run: &dyn Run) -> Option<String> {
    let (visits, backtracks) =
        (counted(run.visits(), "visit"), counted(run.backtracks(), "backtrack"));
    (run.visits() > 0).then(|| format!("{visits} · {backtracks}"))
}

pub fn score(correct: usize, asked: usize) -> String {
    format!("{correct} of {asked} correct")
}

pub fn cursor(cell: Cell, puzzle: &Puzzle) -> String {
    format!("cursor {cell} · {}×{}", puzzle.maze.rows(), puzzle.maze.cols())
}

pub fn event(number: u64, total: Option<u64>) -> String {
    format!("event {} of {}", grouped(number), total.map_or("?".into(), grouped))
}
