//! The words of the panels.

use super::{brief, counted, grouped};
use crate::playback::Panel;
use crate::search::inspect::{Attempt, Obstacle};
use crate::search::ladder::Rung;
use crate::search::{Reason, Rule};
use crate::solve::{Counts, GaveUp};

pub const NOT_TRIED: &str = "not tried";
pub const DEEPER: &str = "depth →";
pub const ARRIVED: &str = "★ route";
pub const CALL: &str = "walk(r, c, todo)";
pub const STACK_IS_EMPTY: &str = "No call is running.";
pub const RETURNS: &str = "returns false";
pub const NO_STEPS_TO_GO: &str = "no steps to go";
pub const TREE_IS_EMPTY: &str =
    "The tree of all the paths tried will grow here, as the search runs.";
pub const TREE_IS_REBUILDING: &str = "Rebuilding the tree…";
pub const COUNTING: &str = "Counting the routes of every length…";
pub const LADDER_HEAD: &str = "Visits as each rule is added (log scale)";
pub const RULES_HEAD: [&str; 2] = ["key  rule", "cuts"];

pub fn panel(panel: Panel) -> &'static str {
    match panel {
        Panel::Code => "Code",
        Panel::Stack => "Stack",
        Panel::Tree => "Tree",
        Panel::Rules => "Rules",
        Panel::Ladder => "Ladder",
        Panel::Routes => "Routes",
    }
}

/// At most four letters, for a column of the stack.
pub fn attempt(attempt: Attempt) -> &'static str {
    match attempt {
        Attempt::Blocked(Obstacle::OnPath) => "path",
        Attempt::Blocked(Obstacle::StaleMark) => "mark",
        Attempt::Blocked(Obstacle::Edge) => "edge",
        Attempt::Blocked(Obstacle::Wall) => "wall",
        Attempt::Failed => "fail",
        Attempt::Taken => "now",
        Attempt::Waiting => "next",
    }
}

pub fn more_frames(count: usize) -> String {
    format!("… {} more", grouped(count))
}

/// What the tree's nodes are. A learner's calls need not be visits, nor their depths steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nodes {
    Visits,
    Calls,
}

impl Nodes {
    fn name(self) -> &'static str {
        if self == Self::Visits { "visit" } else { "call" }
    }

    /// A mark on the tree's ruler.
    pub fn depth(self, depth: usize) -> String {
        if depth == 5 && self == Self::Visits { "5 steps".into() } else { depth.to_string() }
    }

    pub fn earlier(self, count: u64) -> String {
        format!("… {}", counted(count, &format!("earlier {}", self.name())))
    }

    /// A branch that left the path at a depth that is out of view.
    pub fn earlier_branch(self, depth: usize, count: u64) -> String {
        match self {
            Self::Visits => format!("step {depth} failed: {}", counted(count, "visit")),
            Self::Calls => format!("at depth {depth}: {}", counted(count, "call")),
        }
    }

    pub fn folded(self, count: u64) -> String {
        format!("… {} {}s", brief(count), self.name())
    }
}

pub fn last_depth(steps: usize) -> String {
    format!("T = {steps}")
}

/// The end of a branch that failed.
pub fn ended(reason: Reason) -> String {
    match reason {
        Reason::OutOfSteps => "× out of steps".into(),
        Reason::DeadEnd => "× dead end".into(),
        rule => format!("× rule {}", rule.name()),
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
        Some(_) => "Routes by T. The keys , and . choose one".into(),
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
