//! What just happened in a search, and why.

use super::{Caption, Tone, colour, counted_en, direction, grouped, subtraction, yes_no};
use crate::maze::{Cell, Direction, Parity, Point};
use crate::playback::{Event, Run};
use crate::search::inspect::{Attempt, Obstacle};
use crate::search::{Mistake, Reason, Rule};
use crate::solve::{Answer, GaveUp, Proof};

/// The last event of `run`. `truth` is the fast solver's answer, if it is known.
pub fn event(run: &dyn Run, truth: Option<&Answer>) -> Caption {
    match run.last_event() {
        Event::Visit { at, depth, .. } => visit(run, at, depth),
        Event::Backtrack { at, depth, reason } => backtrack(run, at, depth, reason),
        Event::Verdict { found } if run.visits() > 0 => verdict(run, found, truth),
        Event::Check | Event::Verdict { .. } => check(run),
    }
}

/// The parity check as a sum.
pub fn arithmetic(parity: Parity) -> String {
    let sum = subtraction(parity);
    match parity.passes() {
        true => format!("T − distance = {sum}, an even number."),
        false => format!("T − distance = {sum}, an odd number."),
    }
}

fn check(run: &dyn Run) -> Caption {
    let puzzle = run.puzzle();
    let (steps, door) = (counted_en(puzzle.steps, "step"), puzzle.maze.door().colour());
    match run.refusal() {
        Some(Rule::Parity) => Caption::new(
            "The parity check fails.",
            format!(
                "Step {} is on {}, but D is on {}.",
                puzzle.steps,
                colour(door.other()).en,
                colour(door).en
            ),
        )
        .badged(yes_no(false), Tone::Bad),
        Some(_) => Caption::new(
            "Too few cells.",
            format!(
                "{steps} need as many cells after S, and there are {}.",
                grouped(puzzle.maze.open_cells() - 1)
            ),
        )
        .badged(yes_no(false), Tone::Bad),
        None if puzzle.parity().passes() => {
            Caption::new("The parity check passes.", "Only a search can tell if there is a route.")
        }
        None => Caption::new(
            "The parity check would fail.",
            "But it is off, so the search runs anyway.",
        ),
    }
}

fn visit(run: &dyn Run, at: Point, depth: usize) -> Caption {
    let (maze, steps) = (&run.puzzle().maze, run.puzzle().steps);
    let headline = format!("Visit {at}.");
    let Some(parent) = depth.checked_sub(1) else {
        return Caption::new(
            headline,
            format!("The path begins at S, with {} to go.", counted_en(steps, "step")),
        );
    };
    let is_on = |cell: Cell| at == cell.into();
    let (from, attempts) = (run.point_at(parent), run.attempts(parent));
    let before =
        outcomes(attempts.into_iter().take_while(|(_, attempt)| *attempt != Attempt::Taken));
    let detail = match from.direction_to(at).map(|way| direction(way).en) {
        _ if depth == steps && is_on(maze.door()) => {
            format!("That was step {depth} of {steps}, and this is the door.")
        }
        _ if depth == steps => {
            format!("That was step {depth} of {steps}, and this is not the door.")
        }
        _ if is_on(maze.door()) => {
            format!("This is the door, but step {depth} of {steps} is too early.")
        }
        _ if is_on(maze.start()) => "This is S again: it was never marked.".into(),
        Some(way) if before.is_empty() => {
            format!("Step {depth} of {steps} goes {way} from {from}.")
        }
        Some(way) => {
            format!("Step {depth} of {steps} goes {way} from {from}, after trying {before}.")
        }
        None => format!("Step {depth} of {steps} is a jump from {from}."),
    };
    Caption::new(headline, detail)
}

/// `left (wall), right (failed)`.
fn outcomes(attempts: impl Iterator<Item = (Direction, Attempt)>) -> String {
    let outcome = |attempt| match attempt {
        Attempt::Blocked(Obstacle::Edge) => "edge",
        Attempt::Blocked(Obstacle::Wall) => "wall",
        Attempt::Blocked(Obstacle::OnPath) => "on the path",
        Attempt::Blocked(Obstacle::StaleMark) => "still marked",
        _ => "failed",
    };
    let list: Vec<_> = attempts
        .map(|(way, attempt)| format!("{} ({})", direction(way).en, outcome(attempt)))
        .collect();
    list.join(", ")
}

fn backtrack(run: &dyn Run, at: Point, depth: usize, reason: Reason) -> Caption {
    let (maze, to_go) = (&run.puzzle().maze, run.to_go(depth));
    let (steps, cell) = (counted_en(to_go, "step"), at.cell_in(maze).unwrap_or_default());
    let room = run.flood().map(|(room, _)| room).unwrap_or_default();
    let cells = counted_en(room.cells(), "cell");
    let why = match reason {
        Reason::OutOfSteps => "The steps ran out, and it was not the door.".into(),
        Reason::DeadEnd => dead_end(run, at, depth),
        Reason::Door => {
            format!("Rule door: this is D with {steps} to go, and a path cannot enter D twice.")
        }
        Reason::Distance => format!(
            "Rule distance: D is at least {} away, with only {to_go} to go.",
            counted_en(cell.distance(maze.door()), "step")
        ),
        Reason::Reach if room.has_door => {
            format!("Rule reach: the flood from there holds only {cells}, with {steps} to go.")
        }
        Reason::Reach => {
            format!("Rule reach: the flood from there holds {cells}, and misses the door.")
        }
        Reason::Balance => {
            let (same, other) = (colour(cell.colour()).en, colour(cell.colour().other()).en);
            format!(
                "Rule balance: {steps} need {} {other} and {} {same} cells, but the flood holds {} {other} and {} {same}.",
                (to_go + 1) / 2,
                to_go / 2,
                room.other,
                room.same
            )
        }
    };
    let headline = match depth.checked_sub(1) {
        Some(parent) => format!("Backtrack from {at} to {}.", run.point_at(parent)),
        None => "Backtrack from S itself.".into(),
    };
    Caption { tone: Tone::Bad, ..Caption::new(headline, why) }
}

fn dead_end(run: &dyn Run, at: Point, depth: usize) -> String {
    let attempts = run.attempts(depth);
    let is_shut_in = attempts.iter().all(|(_, attempt)| matches!(attempt, Attempt::Blocked(_)));
    let list = outcomes(attempts.into_iter());
    match run.settings().mistake {
        _ if list.is_empty() => format!("The call on {at} returns."),
        Some(Mistake::NoUnmark) => format!("It stays marked, by mistake. No way led on: {list}."),
        _ if is_shut_in => format!("It is a dead end: {list}."),
        _ => format!("Every way on has been tried: {list}."),
    }
}

fn verdict(run: &dyn Run, found: bool, truth: Option<&Answer>) -> Caption {
    let (visits, used) = (counted_en(run.visits(), "visit"), run.path_len().saturating_sub(1));
    let (headline, tone) = match found {
        true => (format!("At the door on step {used}, after {visits}."), Tone::Found),
        false if run.settings().mistake.is_some() => {
            (format!("It gave up after {visits}."), Tone::Bad)
        }
        false => (format!("Every path failed, in {visits}."), Tone::Bad),
    };
    let detail = match truth {
        _ if run.settings().mistake.is_some() => beside_truth(run, found, truth),
        Some(Answer::No(proof)) if !found => why_not(*proof),
        _ => String::new(),
    };
    Caption::new(headline, detail).badged(yes_no(found), tone)
}

/// A faulty search's verdict, held against the true one.
fn beside_truth(run: &dyn Run, found: bool, truth: Option<&Answer>) -> String {
    let is_sound = run.route().is_none_or(|route| route.solves(run.puzzle()));
    let Some(is_yes) = truth.and_then(Answer::is_yes) else { return true_answer(truth).headline };
    let truth = yes_no(is_yes);
    match is_yes == found {
        false => format!("The true answer is {truth}, so the mistake has given a wrong answer."),
        true if is_sound => format!(
            "The true answer is {truth} too, by luck. Another maze or order can expose the mistake."
        ),
        true => {
            format!("The true answer is {truth} too, by luck: the path that it found is no route.")
        }
    }
}

pub fn true_answer(answer: Option<&Answer>) -> Caption {
    match answer {
        None => Caption::new("Working out the true answer…", ""),
        Some(Answer::Yes(route)) => Caption::new(
            "The true answer is YES.",
            format!(
                "The fast solver found this route of {}.",
                counted_en(route.directions().len(), "step")
            ),
        )
        .badged(yes_no(true), Tone::Found),
        Some(Answer::No(proof)) => {
            Caption::new("The true answer is NO.", why_not(*proof)).badged(yes_no(false), Tone::Bad)
        }
        Some(Answer::Unknown(GaveUp::Time)) => {
            Caption::new("The true answer is unknown.", "The fast solver ran out of time.")
        }
        Some(Answer::Unknown(_)) => {
            Caption::new("The true answer is unknown.", "The fast solver ran out of memory.")
        }
    }
}

fn why_not(proof: Proof) -> String {
    match proof {
        Proof::Parity => "The parity check fails, which shows that without a search.".into(),
        Proof::CutOff => "Walls cut the door off from S.".into(),
        Proof::TooFar { least } => {
            format!("The door is too far: the shortest route has {}.", counted_en(least, "step"))
        }
        Proof::TooFewCells { most } => {
            format!("There are too few cells: no route has more than {}.", counted_en(most, "step"))
        }
        Proof::Colours { most } => {
            format!("One colour runs out: no route has more than {}.", counted_en(most, "step"))
        }
        Proof::Exhausted => "The parity check passed, but that does not promise a route.".into(),
    }
}

pub fn blocked(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Edge => "That is off the edge.",
        Obstacle::Wall => "That is a wall.",
        Obstacle::OnPath => "That cell is on the path.",
        Obstacle::StaleMark => "That cell is still marked.",
    }
}

/// Why the search did not make the move that was `guessed`. `None` is a backtrack.
pub fn correction(
    guessed: Option<Direction>,
    actual: Option<Direction>,
    attempts: &[(Direction, Attempt)],
) -> String {
    let Some(&(way, attempt)) = attempts.iter().find(|(way, _)| Some(*way) == guessed) else {
        return "A direction was still free to try.".into();
    };
    let why = match attempt {
        Attempt::Blocked(obstacle) => blocked(obstacle),
        Attempt::Failed | Attempt::Taken => "That has been tried, and it failed.",
        Attempt::Waiting if actual.is_none() => {
            "That is free, but the call returns before its loop."
        }
        Attempt::Waiting => "That is free, but comes later in the order.",
    };
    format!("It does not go {}. {why}", direction(way).en)
}
