//! The words round the board.

use super::{Tone, counted, grouped};
use crate::playback::Run;

pub const START: &str = "start";
pub const DOOR: &str = "door";
pub const WALL: &str = "wall";
pub const LIGHT: &str = "light";
pub const DARK: &str = "dark";
pub const PATH: &str = "path";
pub const ROUTE: &str = "route";
pub const HEAD: &str = "here now";
pub const GIVEN_BACK: &str = "given back";
pub const GIVEN_UP: &str = "just failed";
pub const FLOOD: &str = "flood";
pub const DISTANCE: &str = "distance to D";
pub const STALE: &str = "still marked";
pub const LIT: &str = "neighbour";
pub const BREAKPOINT: &str = "breakpoint";
pub const PROBE: &str = "probe";
pub const MISSED: &str = "missed route";
pub const MAYBE_STALE: &str = "marked?";

pub fn illegal(is_second_time: bool) -> &'static str {
    if is_second_time { "entered twice" } else { "illegal step" }
}

pub fn heat(max: u64) -> String {
    format!("visits, up to {}", grouped(max))
}

pub fn shrunk(cells_per_dot: usize) -> String {
    match cells_per_dot {
        1 => "z zooms in.".into(),
        cells => format!("1:{cells}, z zooms in."),
    }
}

pub fn steps_used(used: usize, steps: usize) -> String {
    format!("{used} of {}", counted(steps, "step"))
}

/// The banner under the board.
pub fn verdict(found: bool, run: &dyn Run) -> (String, Tone) {
    let (steps, is_faulty) = (counted(run.puzzle().steps, "step"), run.is_faulty());
    match (found, is_faulty) {
        (true, false) => (format!("YES: a route of {steps}"), Tone::Found),
        (false, false) => (format!("NO: no route of {steps}"), Tone::Bad),
        (true, true) => ("The faulty search says YES".into(), Tone::Found),
        (false, true) => ("The faulty search says NO".into(), Tone::Bad),
    }
}

/// The title of lane 0 or 1 of a race.
pub fn lane(lane: usize, run: &dyn Run) -> String {
    let (name, settings) = (["A", "B"][lane], run.settings());
    format!(
        "{name}: {} · {} · {}",
        counted(run.visits(), "visit"),
        settings.order,
        match settings.rules.to_string().as_str() {
            "none" => "no rules",
            "all" => "all rules",
            names => names,
        }
    )
}
