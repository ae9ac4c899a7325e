//! The words of the board and the panels.

use super::{Tone, brief, colour, counted, evenness, grouped, subtraction};
use crate::maze::{Cell, Puzzle};
use crate::playback::Panel;
use crate::search::inspect::{Attempt, Obstacle};
use crate::search::ladder::Rung;
use crate::search::{Reason, Rule};
use crate::solve::{Counts, GaveUp};

pub const MAZE: &str = "Maze";
pub const CODE: &str = "Code";
pub const CHECK: &str = "Parity check";
pub const BUG: &str = "bug";
pub const NOT_TRIED: &str = "not tried";
pub const ARRIVED: &str = "★ door";
pub const STACK_IS_EMPTY: &str = "No call is running.";
pub const NO_STEPS_LEFT: &str = "no steps left";
pub const TREE_IS_EMPTY: &str = "The tree grows as the search runs.";
pub const TREE_IS_REBUILDING: &str = "Rebuilding the tree…";
pub const COUNTING: &str = "Counting the routes of every length…";
pub const LADDER_HEAD: &str = "Visits as each rule is added (log scale)";
pub const RULES_HEAD: [&str; 2] = ["key  rule", "cuts"];
pub const WHY_COLOURS: &str = "Every step changes the colour.";
pub const VERDICT_HIDDEN: &str = "Even or odd? You tell me.";

pub fn panel(panel: Panel) -> &'static str {
    match panel {
        Panel::Stack => "Stack",
        Panel::Tree => "Tree",
        Panel::Rules => "Rules",
        Panel::Ladder => "Ladder",
        Panel::Routes => "Routes",
    }
}

pub fn end_colour(name: char, cell: Cell) -> String {
    format!("{name} {cell} is {}", colour(cell.colour()))
}

pub fn colours_need(puzzle: &Puzzle) -> &'static str {
    if puzzle.maze.start().colour() == puzzle.maze.door().colour() {
        "Same colour, so T must be even."
    } else {
        "The colours differ, so T must be odd."
    }
}

/// The two lines of arithmetic on the parity card: a name, and the sum.
pub fn sums(puzzle: &Puzzle, hides_result: bool) -> [(&'static str, String); 2] {
    let (start, door, parity) = (puzzle.maze.start(), puzzle.maze.door(), puzzle.parity());
    let (rows, cols) = (start.row.abs_diff(door.row), start.col.abs_diff(door.col));
    let distance = format!("{} + {} = {}", counted(rows, "row"), counted(cols, "col"), rows + cols);
    let difference = match hides_result {
        true => format!("{} − {} = ?", parity.steps, parity.distance),
        false => format!("{}, {}", subtraction(parity), evenness(parity)),
    };
    [("distance", distance), ("T − distance", difference)]
}

/// At most four letters, to follow an arrow in the stack.
pub fn attempt(attempt: Attempt) -> &'static str {
    match attempt {
        Attempt::Blocked(Obstacle::OnPath) => "path",
        Attempt::Blocked(Obstacle::StaleMark) => "mark",
        Attempt::Blocked(obstacle) => super::narration::obstacle(obstacle),
        Attempt::Failed => "fail",
        Attempt::Taken => "now",
        Attempt::Waiting => "next",
    }
}

pub fn more_frames(count: usize) -> String {
    format!("… {} more", grouped(count))
}

/// A mark on the tree's ruler.
pub fn depth(depth: usize) -> String {
    if depth == 0 { "step 0".into() } else { depth.to_string() }
}

pub fn last_depth(steps: usize) -> String {
    format!("T = {steps}")
}

pub fn earlier_branches(visits: u64) -> String {
    format!("… {} in earlier branches", counted(visits, "visit"))
}

pub fn folded(visits: u64) -> String {
    format!("… {} visits", brief(visits))
}

/// The end of a branch that failed.
pub fn ended(reason: Reason) -> String {
    match reason {
        Reason::OutOfSteps => "× not D".into(),
        Reason::DeadEnd => "× dead end".into(),
        rule => format!("× {}", rule.name()),
    }
}

pub fn rung_name(rung: Rung) -> String {
    rung.added.map_or("no rules".into(), |rule| format!("+ {}", rule.name()))
}

pub fn rung_visits(rung: Rung) -> String {
    format!("{}{}", if rung.is_finished { "" } else { "more than " }, grouped(rung.visits))
}

/// A line of the ladder as a table of text.
pub fn ladder_row(name: &str, visits: &str) -> String {
    format!("{name:<12}{visits:>22}")
}

pub fn rung_row(rung: Rung) -> String {
    ladder_row(&rung_name(rung), &rung_visits(rung))
}

pub fn routes_head(counts: &Counts) -> String {
    match counts.iter().next() {
        Some(_) => "Routes by T. Choose one with , and .".into(),
        None => "No route of any length reaches the door.".into(),
    }
}

pub fn cannot_count(why: GaveUp) -> String {
    format!("The routes cannot be counted: {why}.")
}

pub fn rule_summary(rule: Rule) -> &'static str {
    match rule {
        Rule::Parity => "T − distance is odd",
        Rule::Cells => "T is more than the cells allow",
        Rule::Door => "on the door too early",
        Rule::Distance => "the door is too far away",
        Rule::Reach => "the flood is small or misses D",
        Rule::Balance => "the flood lacks one colour",
    }
}

/// The last line of the parity card.
pub fn check_verdict(puzzle: &Puzzle, refusal: Option<Rule>) -> (&'static str, Tone) {
    match refusal {
        Some(Rule::Parity) => ("ODD: NO, with 0 cells searched", Tone::Bad),
        Some(_) => ("Too few cells: NO, with 0 searched", Tone::Bad),
        None if puzzle.parity().passes() => ("EVEN: possible, not certain", Tone::Good),
        None => ("ODD: no route can exist", Tone::Bad),
    }
}
