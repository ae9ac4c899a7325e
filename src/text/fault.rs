//! The first fault of a learner's program, in a sentence of evidence.

use super::{Caption, Tone, arrow, counted_en};
use crate::debug::{End, Evidence, Fault, Flaw, Loss, Recording};
use crate::maze::printable::printable;
use crate::maze::{Point, Puzzle};

/// More steps than this are not spelled out.
const MAX_ARROWS: usize = 12;

pub fn caption(recording: &Recording, fault: &Fault) -> Caption {
    let (badge, caption) = match fault.evidence {
        Evidence::IllegalStep(flaw) => ("ILLEGAL STEP", illegal_step(recording, fault, flaw)),
        Evidence::LostRoute(loss) => ("ROUTE LOST", lost_route(recording, fault, loss)),
        Evidence::NotSearched => ("NOT SEARCHED", not_searched(recording, fault)),
        Evidence::IgnoredRoute => ("ROUTE IGNORED", ignored_route(recording, fault)),
        Evidence::FalseArrival => ("FALSE ARRIVAL", false_arrival(recording, fault)),
        Evidence::Crash => ("CRASH", crash(recording, fault)),
        Evidence::FullStack => ("STACK FULL", full_stack(recording, fault)),
        Evidence::EndlessLoop => ("NO END", endless_loop(fault)),
    };
    caption.badged(badge, Tone::Bad).advising(where_to_look(&fault.pointer.lines))
}

/// The same with no badge and no keys.
pub fn sentence(recording: &Recording, fault: &Fault) -> String {
    Caption { badge: None, ..caption(recording, fault) }.plain()
}

pub fn report_head(kind: &str, other_maze: Option<&Puzzle>) -> String {
    match other_maze.map(|puzzle| puzzle.to_string().trim_end().replace('\n', " ")) {
        Some(maze) => format!("A fault ({kind}) shows on another maze, \"{maze}\":"),
        None => format!("The first fault ({kind}):"),
    }
}

fn where_to_look(lines: &[usize]) -> String {
    match lines {
        [] => String::new(),
        [only] => format!("Look at line {only}."),
        [first, second] => format!("Look at line {first}, and then at line {second}."),
        [first, second, third, ..] => {
            format!("Look at line {first}, and then at lines {second} and {third}.")
        }
    }
}

fn first_line(fault: &Fault) -> usize {
    fault.pointer.lines.first().copied().unwrap_or(1)
}

/// The letters of where it starts and where it must end.
fn ends(recording: &Recording) -> (&'static str, &'static str) {
    let is_from_door = recording.walk.as_ref().is_some_and(|walk| walk.reading.is_from_door);
    if is_from_door { ("D", "S") } else { ("S", "D") }
}

fn arrows(route: &[Point]) -> String {
    let steps = route.windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
    let shown: Vec<_> = steps.map(arrow).take(MAX_ARROWS).collect();
    shown.join(" ") + if route.len() > MAX_ARROWS + 1 { " …" } else { "" }
}

fn illegal_step(recording: &Recording, fault: &Fault, flaw: Flaw) -> Caption {
    let path = recording.path(fault.call);
    let [behind @ .., at] = &path[..] else { return Caption::default() };
    let step = behind.len();
    let headline = match (flaw, behind.last()) {
        (_, None) => format!("The search begins at {at}, which is not {}.", ends(recording).0),
        (Flaw::Wall, _) => format!("Step {step} goes into the wall at {at}."),
        (Flaw::OffGrid, _) => format!("Step {step} goes off the grid, to {at}."),
        (Flaw::Jump, Some(from)) => {
            format!("Step {step} jumps from {from} to {at}, which is not beside it.")
        }
        (Flaw::OnPath, _) => format!("Step {step} enters {at} a second time."),
    };
    let has_gone_on = fault.call.is_some_and(|call| recording.trace.descendants(call) > 0);
    let detail = match behind.iter().position(|point| point == at) {
        _ if step == 0 => String::new(),
        _ if !has_gone_on => "The program takes that for success.".into(),
        Some(0) => format!(
            "The path began there, and the search goes on from it. Is {} marked?",
            ends(recording).0
        ),
        Some(first) => {
            format!("The path was there at step {first}, and the search goes on from it.")
        }
        None => "The search goes on from there.".into(),
    };
    Caption::new(headline, detail)
}

fn lost_route(recording: &Recording, fault: &Fault, loss: Loss) -> Caption {
    let rest = &fault.route[fault.call.map_or(0, |call| recording.trace.depth(call))..];
    let (at, next, to_go) = (rest[0], rest[1], counted_en(rest.len() - 1, "step"));
    let headline =
        format!("From {at}, with {to_go} to go, {} reaches {}.", arrows(rest), ends(recording).1);
    let detail = match loss {
        _ if recording.walk.is_none() => "The search ends, and the program says NO.".into(),
        Loss { stale: Some(cell), .. } if cell == at => {
            format!(
                "This call returns at once. An earlier branch entered {at}: is it still marked?"
            )
        }
        Loss { stale: Some(cell), .. } => {
            format!(
                "{cell} is not on the path, but an earlier branch entered it: is it still marked?"
            )
        }
        Loss { refused_at: Some(line), .. } => {
            format!("Line {line} turns the step to {next} away.")
        }
        Loss { left_at: Some(line), .. } => {
            format!("This call returns at line {line} without trying it.")
        }
        _ => format!("This call returns without having stepped to {next}."),
    };
    Caption::new(headline, detail)
}

fn not_searched(recording: &Recording, fault: &Fault) -> Caption {
    let function = printable(recording.function_name().unwrap_or_default());
    Caption::new(
        format!("It says NO without calling {function}."),
        format!(
            "But from S, {} reaches D in exactly {}.",
            arrows(&fault.route),
            counted_en(fault.route.len() - 1, "step")
        ),
    )
}

fn ignored_route(recording: &Recording, fault: &Fault) -> Caption {
    let (goal, steps) = (ends(recording).1, fault.route.len() - 1);
    let headline = match recording.path(fault.call).len() == fault.route.len() {
        true => format!("The path is on {goal} at step {steps}, and yet it says NO."),
        false => format!("The path is beside {goal} with 1 step to go, and yet it says NO."),
    };
    let has_told = recording.signal.is_some_and(|signal| Some(signal.call) == fault.call);
    let detail = if has_told { "That call reports success, which is lost afterwards." } else { "" };
    Caption::new(headline, detail)
}

fn false_arrival(recording: &Recording, fault: &Fault) -> Caption {
    let steps = recording.case.as_ref().map_or(0, |case| case.puzzle.steps);
    let headline = format!("It says YES, but no path is on {} at step {steps}.", ends(recording).1);
    let path = recording.path(fault.call);
    let deed = recording.signal.map(|signal| match (signal.flag, recording.result(signal.call)) {
        (Some(flag), _) => format!("sets {}", printable(&recording.code.outline[flag].name)),
        (None, result) => {
            format!("returns {}", result.map(|it| it.to_string()).unwrap_or_default())
        }
    });
    let detail = match (path.last(), deed) {
        (Some(at), Some(deed)) => format!("The call on {at} {deed}, at step {}.", path.len() - 1),
        _ if recording.calls() == 0 && recording.function.is_some() => {
            "It did not search at all.".into()
        }
        _ => String::new(),
    };
    Caption::new(headline, detail)
}

fn crash(recording: &Recording, fault: &Fault) -> Caption {
    let detail = match &recording.end {
        End::Crashed { message, .. } if !message.is_empty() => message.clone(),
        End::Crashed { status, .. } => format!("It ended with {status}."),
        _ => String::new(),
    };
    Caption::new(format!("It died after it began line {}.", first_line(fault)), detail)
}

fn full_stack(recording: &Recording, fault: &Fault) -> Caption {
    let detail = match fault.call.map(|call| recording.trace.depth(call) + 1) {
        Some(depth @ 100..) => format!(
            "{} were waiting for each other. What should stop them?",
            counted_en(depth, "call")
        ),
        _ => String::new(),
    };
    Caption::new("The calls went too deep.", detail)
}

fn endless_loop(fault: &Fault) -> Caption {
    Caption::new(
        "It did not end.",
        format!("It was still going round line {} when it was stopped.", first_line(fault)),
    )
}
