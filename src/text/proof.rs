//! The parity proof.

use super::units::{COLUMN, ROW, STEP};
use super::{Tone, counted, subtraction};
use crate::base::locale::{Label, Text, label, say};
use crate::maze::Puzzle;
use crate::search::Rule;

pub const TITLE: Label = label("Parity check", "奇偶剪枝");
pub const WHY: Label = label(
    "Each step goes left, right, up or down, so it changes the colour.",
    "每一步只能走到上下左右的相邻格，所以每走一步，脚下的颜色就变一次。",
);
pub const HIDDEN: Label = label("Does the check pass, or fail?", "奇偶检查能通过吗？");

/// The words before the colour of step T and of the door, at length and in brief.
pub fn colours(steps: usize) -> [[Text; 2]; 2] {
    [
        [
            say!(
                "After {taken} you are on",
                "走完 {taken}，一定落在",
                taken = counted(steps, STEP)
            ),
            say!("The door D is on", "门 D 位于"),
        ],
        [say!("Step {steps} is on", "第 {steps} 步落在"), say!("D is on", "D 位于")],
    ]
}

/// A badge, and what it means.
pub fn verdict(puzzle: &Puzzle, refusal: Option<Rule>) -> (Label, Tone, Label) {
    match (puzzle.parity().passes(), refusal) {
        (true, None) => {
            (label("PASSES", "通过"), Tone::Good, label("A route may exist.", "可能有解。"))
        }
        (true, Some(_)) => {
            (label("PASSES", "通过"), Tone::Good, label("But cells are too few.", "但格子不够用。"))
        }
        (false, _) => {
            (label("FAILS", "不通过"), Tone::Bad, label("No route can exist.", "一定无解。"))
        }
    }
}

/// The same proof as a sum, with or without its result.
pub fn sums(puzzle: &Puzzle, has_result: bool) -> Text {
    let start = puzzle.maze.start();
    let door = puzzle.maze.door();
    let parity = puzzle.parity();
    let (rows, cols) = (start.row.abs_diff(door.row), start.col.abs_diff(door.col));
    let distance = parity.distance;
    let sum = subtraction(parity);
    match (has_result, parity.passes()) {
        (false, _) => say!(
            "D is {rows} + {cols} = {distance} away.",
            "到 D 的曼哈顿距离是 {rows} + {cols} = {distance}。",
            rows = counted(rows, ROW),
            cols = counted(cols, COLUMN)
        ),
        (true, true) => say!(
            "In numbers: D is {rows} + {cols} = {distance} away. Detours add 2 at a time, and \
             {sum} is even.",
            "算一算：曼哈顿距离是 {rows} + {cols} = {distance}。每绕一次路多走 2 步，\
             而 {sum} 正是偶数。"
        ),
        (true, false) => say!(
            "In numbers: D is {rows} + {cols} = {distance} away. Detours add 2 at a time, but \
             {sum} is odd.",
            "算一算：曼哈顿距离是 {rows} + {cols} = {distance}。每绕一次路多走 2 步，\
             可 {sum} 是奇数。"
        ),
    }
}
