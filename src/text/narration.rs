//! What just happened in a search, and why.

use super::{arithmetic, colour, counted, direction, grouped};
use crate::maze::{Direction, Puzzle};
use crate::playback::{Event, Point, Run};
use crate::search::inspect::{Attempt, Obstacle};
use crate::search::{Mistake, Reason, Rule};

/// The search's last event, in a sentence or two.
pub fn event(search: &dyn Run) -> String {
    let puzzle = search.puzzle();
    match search.last_event() {
        Event::Visit { at: cell, depth } => visit(puzzle, search, cell, depth),
        Event::Backtrack { at: cell, depth, reason } => {
            let why = give_up(puzzle, search, cell, depth, reason);
            match depth.checked_sub(1) {
                Some(parent) => format!("{why} Back to {}.", search.point_at(parent)),
                None => format!("{why} That was S, so nothing is left to try."),
            }
        }
        Event::Verdict { found } if search.visits() > 0 => {
            verdict(puzzle, search, found, search.visits())
        }
        _ => check(puzzle, search),
    }
}

fn check(puzzle: &Puzzle, search: &dyn Run) -> String {
    let parity = puzzle.parity();
    match search.refusal() {
        Some(Rule::Parity) => format!("{} NO, with 0 cells searched.", arithmetic(parity)),
        Some(_) => format!(
            "Rule cells: a route of {} enters as many cells after S, but there are only {}. \
             NO, with 0 cells searched.",
            counted(puzzle.steps, "step"),
            grouped(puzzle.maze.open_cells() - 1),
        ),
        None if parity.passes() => format!("{} Only a search can tell.", arithmetic(parity)),
        None => format!("{} But the check is off, so the search runs anyway.", arithmetic(parity)),
    }
}

fn visit(puzzle: &Puzzle, search: &dyn Run, cell: Point, depth: usize) -> String {
    let left = counted(puzzle.steps - depth, "step");
    let Some(parent) = depth.checked_sub(1) else {
        return format!("Start at S {cell}, with {left} to spend.");
    };
    let attempts = search.attempts(parent);
    let taken = attempts.iter().position(|(_, attempt)| *attempt == Attempt::Taken).unwrap_or(0);
    let just_before = attempts[..taken].iter().rev().map_while(|&(way, attempt)| match attempt {
        Attempt::Blocked(by) => Some(format!("{} ({})", direction(way), obstacle(by))),
        _ => None,
    });
    let mut skipped: Vec<String> = just_before.collect();
    skipped.reverse();
    let mut text = format!("Step {} to {cell}, with {left} left.", direction(attempts[taken].0));
    if !skipped.is_empty() {
        text += &format!(" Skipped {}.", skipped.join(", "));
    }
    if cell == puzzle.maze.door().into() && depth < puzzle.steps {
        text += " This is the door, but it is not open yet.";
    } else if cell == puzzle.maze.start().into() {
        text += " This is S again: it was never marked.";
    }
    text
}

fn give_up(puzzle: &Puzzle, search: &dyn Run, cell: Point, depth: usize, reason: Reason) -> String {
    let left = puzzle.steps - depth;
    let steps = counted(left, "step");
    let room = search.flood().map(|flood| flood.0).unwrap_or_default();
    let place = cell.cell_in(&puzzle.maze).unwrap_or_default();
    match reason {
        Reason::OutOfSteps => format!("No steps left at {cell}, and it is not the door."),
        Reason::DeadEnd => dead_end(search, cell, depth),
        Reason::Door => format!(
            "Rule door: {cell} is the door, with {steps} left. A path that leaves it can never \
             enter it again."
        ),
        Reason::Distance => format!(
            "Rule distance: from {cell} the door is at least {} away, with only {left} left.",
            counted(place.distance(puzzle.maze.door()), "step")
        ),
        Reason::Reach => match room {
            room if room.has_door => format!(
                "Rule reach: the flood from {cell} holds only {}, too few for {steps}.",
                counted(room.cells(), "cell")
            ),
            room => format!(
                "Rule reach: the flood from {cell} holds {} and misses the door.",
                counted(room.cells(), "cell")
            ),
        },
        Reason::Balance => {
            let (same, other) = (colour(place.colour()), colour(place.colour().other()));
            format!(
                "Rule balance: {steps} from {cell} would need {} {other} and {} {same} cells, \
                 but the flood holds {} {other} and {} {same}.",
                left.div_ceil(2),
                left / 2,
                room.other,
                room.same
            )
        }
    }
}

fn dead_end(search: &dyn Run, cell: Point, depth: usize) -> String {
    let way = |(way, attempt)| match attempt {
        Attempt::Blocked(by) => format!("{} ({})", direction(way), obstacle(by)),
        _ => format!("{} (failed)", direction(way)),
    };
    let ways: Vec<_> = search.attempts(depth).into_iter().map(way).collect();
    let mark = match search.settings().mistake {
        Some(Mistake::NoUnmark) => "The mistake leaves it marked.",
        _ => "Unmark it, so that other paths can use it.",
    };
    format!("Dead end at {cell}: {}. {mark}", ways.join(", "))
}

fn verdict(puzzle: &Puzzle, search: &dyn Run, found: bool, visits: u64) -> String {
    let visits = counted(visits, "visit");
    let steps = counted(search.path_len().saturating_sub(1), "step");
    match found {
        true if search.settings().mistake.is_some() => {
            format!("YES, it says: on the door after {steps} and {visits}.")
        }
        false if search.settings().mistake.is_some() => format!("NO, it says, after {visits}."),
        true => format!("YES: on the door after exactly {steps}. The search took {visits}."),
        false if puzzle.parity().passes() => format!(
            "NO: every path was ruled out, in {visits}. The parity was even, but that is not enough."
        ),
        false => format!("NO, after {visits}. The parity check says so with none."),
    }
}

/// Why the search did not make the move that was `guessed`, and what it did. `None` is a backtrack.
pub fn correction(
    guessed: Option<Direction>,
    actual: Option<Direction>,
    attempts: &[(Direction, Attempt)],
    after: &dyn Run,
) -> String {
    let Some(&(way, attempt)) = attempts.iter().find(|(way, _)| Some(*way) == guessed) else {
        return format!("A direction was still free to try. {}", event(after));
    };
    let why = match attempt {
        Attempt::Blocked(obstacle) => blocked(obstacle),
        Attempt::Failed | Attempt::Taken => "it has been tried, and it failed",
        Attempt::Waiting if actual.is_none() => "it is free, but the loop is not reached",
        Attempt::Waiting => "it is free, but comes later in the order",
    };
    format!("It does not go {}: {why}. {}", direction(way), event(after))
}

pub fn obstacle(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Edge => "edge",
        Obstacle::Wall => "wall",
        Obstacle::OnPath => "on the path",
        Obstacle::StaleMark => "still marked",
    }
}

pub fn blocked(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Edge => "that is the edge",
        Obstacle::Wall => "that is a wall",
        Obstacle::OnPath => "that cell is on the path",
        Obstacle::StaleMark => "that cell is still marked",
    }
}
