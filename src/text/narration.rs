//! What just happened in a search, and why.

use super::{arithmetic, colour, counted, direction, grouped};
use crate::app::Guess;
use crate::maze::{Cell, Direction, Puzzle};
use crate::search::inspect::Attempt;
use crate::search::{Event, Mistake, Reason, Rule, Search};

/// The search's last event, in a sentence or two.
pub fn event(puzzle: &Puzzle, search: &Search) -> String {
    match search.last_event() {
        Some(Event::Visit { cell, depth }) => visit(puzzle, search, cell, depth),
        Some(Event::Backtrack { cell, depth, reason }) => {
            let why = give_up(puzzle, search, cell, depth, reason);
            match depth.checked_sub(1) {
                Some(parent) => format!("{why} Back to {}.", search.cell_at(parent)),
                None => format!("{why} That was S, so nothing is left to try."),
            }
        }
        Some(Event::Done { found, visits }) if visits > 0 => verdict(puzzle, search, found, visits),
        _ => check(puzzle, search),
    }
}

fn check(puzzle: &Puzzle, search: &Search) -> String {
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

fn visit(puzzle: &Puzzle, search: &Search, cell: Cell, depth: usize) -> String {
    let left = counted(puzzle.steps - depth, "step");
    let Some(parent) = depth.checked_sub(1) else {
        return format!("Start at S {cell}, with {left} to spend.");
    };
    let attempts = search.attempts(&puzzle.maze, parent);
    let taken = attempts.iter().position(|(_, attempt)| *attempt == Attempt::Taken).unwrap_or(0);
    let just_before = attempts[..taken].iter().rev().map_while(|&(way, attempt)| match attempt {
        Attempt::Blocked(by) => Some(format!("{} ({})", direction(way), super::obstacle(by))),
        _ => None,
    });
    let mut skipped: Vec<String> = just_before.collect();
    skipped.reverse();
    let mut text = format!("Step {} to {cell}, with {left} left.", direction(attempts[taken].0));
    if !skipped.is_empty() {
        text += &format!(" Skipped {}.", skipped.join(", "));
    }
    if cell == puzzle.maze.door() && depth < puzzle.steps {
        text += " This is the door, but it is not open yet.";
    } else if cell == puzzle.maze.start() {
        text += " This is S again: it was never marked.";
    }
    text
}

fn give_up(puzzle: &Puzzle, search: &Search, cell: Cell, depth: usize, reason: Reason) -> String {
    let left = puzzle.steps - depth;
    let steps = counted(left, "step");
    match reason {
        Reason::OutOfSteps => format!("No steps left at {cell}, and it is not the door."),
        Reason::DeadEnd => dead_end(puzzle, search, cell, depth),
        Reason::Door => format!(
            "Rule door: {cell} is the door, with {steps} left. A path that leaves it can never \
             enter it again."
        ),
        Reason::Distance => format!(
            "Rule distance: from {cell} the door is at least {} away, with only {left} left.",
            counted(cell.distance(puzzle.maze.door()), "step")
        ),
        Reason::Reach => match search.flood_from(cell).0 {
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
            let (room, _) = search.flood_from(cell);
            let (same, other) = (colour(cell.colour()), colour(cell.colour().other()));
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

fn dead_end(puzzle: &Puzzle, search: &Search, cell: Cell, depth: usize) -> String {
    let ways = search.settings().order.directions().map(|way| {
        let obstacle = search.obstacle(&puzzle.maze, cell, way, depth);
        format!("{} ({})", direction(way), obstacle.map_or("failed", super::obstacle))
    });
    let mark = match search.settings().mistake {
        Some(Mistake::NoUnmark) => "The mistake leaves it marked.",
        _ => "Unmark it, so that other paths can use it.",
    };
    format!("Dead end at {cell}: {}. {mark}", ways.join(", "))
}

fn verdict(puzzle: &Puzzle, search: &Search, found: bool, visits: u64) -> String {
    let visits = counted(visits, "visit");
    let steps = counted(search.path().len().saturating_sub(1), "step");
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

/// Why the search did not do as the learner guessed, ending in a space.
pub fn correction(
    guess: Guess,
    truth: Guess,
    attempts: &[(Direction, Attempt); 4],
) -> Option<String> {
    let way = match guess {
        _ if guess == truth => return None,
        Guess::Go(way) => way,
        _ => return Some("A direction was still free to try. ".into()),
    };
    let why = match attempts.iter().find(|(tried, _)| *tried == way)?.1 {
        Attempt::Blocked(obstacle) => super::blocked(obstacle),
        Attempt::Failed | Attempt::Taken => "it has been tried, and it failed",
        Attempt::Waiting if truth == Guess::Backtrack => "it is free, but the loop is not reached",
        Attempt::Waiting => "it is free, but comes later in the order",
    };
    Some(format!("It does not go {}: {why}. ", direction(way)))
}
