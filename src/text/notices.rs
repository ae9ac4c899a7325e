//! What is said about a key until the next one is pressed.

use std::path::Path;

use super::{counted_en, grouped};
use crate::maze::Puzzle;
use crate::maze::document::Document;
use crate::maze::printable::printable_path;
use crate::playback::{Breakpoint, Heading};
use crate::search::Rule;
use crate::search::tally::Total;

pub const NO_RACE: &str = "There is no race: press c to start one.";
pub const NO_ROUTE_YET: &str = "There is no route to replay until the search says YES.";
pub const NO_MORE_CASES: &str = "There is no case that way.";
pub const NO_FILE: &str = "This maze is not from a file.";
pub const NOTHING_REFUSED: &str = "No check has stopped this search.";
pub const ENDS_NEED_FLOOR: &str = "S and D each need a floor cell of their own.";

/// What was assumed or skipped while the document was read.
pub fn on_opening(document: &Document, puzzle: &Puzzle) -> Option<String> {
    let no_steps = document.case().steps.is_none().then(|| match puzzle.maze.shortest_route() {
        Some(_) => {
            format!("The file gives no T, so T = {}, the shortest route's length.", puzzle.steps)
        }
        None => format!(
            "The file gives no T, so T = {}, the distance to the door, which is cut off.",
            puzzle.steps
        ),
    });
    let notes = Vec::from_iter(document.notes.iter().map(ToString::to_string));
    let notes = match notes.len() {
        0 => None,
        1 => Some(format!("Note, {}.", notes[0])),
        _ => Some(format!("Notes, {}.", notes.join("; "))),
    };
    no_steps.into_iter().chain(notes).reduce(|first, second| format!("{first}\n{second}"))
}

/// `totals` are the visits of the whole search before and after, once they have been counted.
pub fn rule_switched(rule: Rule, is_on: bool, totals: Option<(Total, Total)>) -> String {
    let visits = |Total { visits, is_finished }| match is_finished {
        true => grouped(visits),
        false => format!("over {}", grouped(visits)),
    };
    let effect = match totals {
        None => "counting the visits…".into(),
        Some((before, after)) if before == after && before.is_finished => {
            format!("still {}.", counted_en(before.visits, "visit"))
        }
        Some((before, after)) if before.is_finished => {
            format!("{} → {}.", counted_en(before.visits, "visit"), visits(after))
        }
        Some((before, after)) => format!("{} visits → {}.", visits(before), visits(after)),
    };
    match is_on {
        true => format!("Rule {} is on: {effect}", rule.name()),
        false => format!("Rule {} is off: {effect}", rule.name()),
    }
}

pub fn breakpoints(points: &[Breakpoint]) -> String {
    let names: Vec<_> = points.iter().map(Breakpoint::to_string).collect();
    format!("Breakpoints: {}.", if names.is_empty() { "none".into() } else { names.join(", ") })
}

pub fn saved(path: &Path) -> String {
    format!("Saved as {}.", printable_path(path))
}

pub fn no_other_length(heading: Heading) -> &'static str {
    match heading {
        Heading::Forwards => "No larger T has a route.",
        Heading::Backwards => "No smaller T has a route.",
    }
}
