//! The parity proof.

use super::{Tone, counted, subtraction};
use crate::maze::Puzzle;
use crate::search::Rule;

pub const TITLE: &str = "Parity check";
pub const WHY: &str = "Each step goes left, right, up or down, so it changes the colour.";
pub const HIDDEN: &str = "Does the check pass, or fail?";

/// The words before the colour of step T and of the door, at length and in brief.
pub fn colours(steps: usize) -> [[String; 2]; 2] {
    [
        [format!("After {} you are on", counted(steps, "step")), "The door D is on".into()],
        [format!("Step {steps} is on"), "D is on".into()],
    ]
}

/// A badge, and what it means.
pub fn verdict(puzzle: &Puzzle, refusal: Option<Rule>) -> (&'static str, Tone, &'static str) {
    match (puzzle.parity().passes(), refusal) {
        (true, None) => ("PASSES", Tone::Good, "A route may exist."),
        (true, Some(_)) => ("PASSES", Tone::Good, "But cells are too few."),
        (false, _) => ("FAILS", Tone::Bad, "No route can exist."),
    }
}

/// The same proof as a sum, with or without its result.
pub fn sums(puzzle: &Puzzle, has_result: bool) -> String {
    let (start, door, parity) = (puzzle.maze.start(), puzzle.maze.door(), puzzle.parity());
    let (rows, cols) = (start.row.abs_diff(door.row), start.col.abs_diff(door.col));
    let (distance, sum) = (parity.distance, subtraction(parity));
    match (has_result, parity.passes()) {
        (false, _) => format!(
            "D is {} + {} = {distance} away.",
            counted(rows, "row"),
            counted(cols, "column")
        ),
        (true, true) => format!(
            "In numbers: D is {rows} + {cols} = {distance} away. Detours add 2 at a time, and {sum} is even."
        ),
        (true, false) => format!(
            "In numbers: D is {rows} + {cols} = {distance} away. Detours add 2 at a time, but {sum} is odd."
        ),
    }
}
