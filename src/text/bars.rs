//! The header, the counters and the timeline.

use super::grouped;
use crate::maze::{Cell, Puzzle};
use crate::playback::{Heading, Motion, Run};
use crate::search::Mistake;

pub const EDITING: &str = "editing";
pub const WALKING: &str = "walking";
pub const PREDICTING: &str = "predicting";
pub const NOT_SAVED: &str = "(not saved)";

pub fn case(number: usize, cases: usize) -> String {
    format!("case {number} of {cases}")
}

pub fn seeking(share: f64) -> String {
    format!("seeking {:.0}%", 100.0 * share)
}

/// `rate` is in events a second, and `None` for no limit.
pub fn status(motion: Motion, is_done: bool, rate: Option<u64>) -> String {
    let speed = rate.map_or("max".into(), |rate| format!("{}/s", grouped(rate)));
    match motion {
        Motion::Seeking(_) => "seeking".into(),
        Motion::Playing(Heading::Backwards) => format!("rewinding  {speed}"),
        Motion::Playing(_) | Motion::PlayingTo(_) => format!("playing  {speed}"),
        Motion::Paused if is_done => format!("done  {speed}"),
        Motion::Paused => format!("paused  {speed}"),
    }
}

/// Most wanted first.
pub fn counters(run: &dyn Run) -> Vec<String> {
    if run.visits() == 0 {
        return Vec::new();
    }
    vec![
        format!("visits {}", grouped(run.visits())),
        format!("backtracks {}", grouped(run.backtracks())),
        steps_used(run.path_len().saturating_sub(1), run.puzzle().steps),
    ]
}

pub fn steps_used(used: usize, steps: usize) -> String {
    format!("steps {used} used, {} left", steps.saturating_sub(used))
}

pub fn cursor(cell: Cell) -> String {
    format!("cursor {cell}")
}

pub fn size(puzzle: &Puzzle) -> String {
    format!("{}×{}  T = {}", puzzle.maze.rows(), puzzle.maze.cols(), puzzle.steps)
}

pub fn mistake(mistake: Mistake) -> String {
    format!(" MISTAKE: {} ", mistake.name())
}

pub fn step(step: u64, total: Option<u64>) -> String {
    let of = total.map(|total| format!(" of {}", grouped(total))).unwrap_or_default();
    format!("step {}{of}", grouped(step))
}
