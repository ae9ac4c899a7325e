//! Finding the first fault in a recording. It asks three questions, in this order:
//!
//! 1. Did the search go on from a cell that it may not enter?
//! 2. Did the program crash, or get stuck?
//! 3. Did it say YES with no route, or NO when there is one?
//!
//! It needs no list of known bugs, because the exact solver says of each path whether it can still
//! become a route. So it works for any order of directions, and any pruning that loses no route.

use super::blame::Blame;
use super::diagnosis::{Diagnosis, Note};
use super::fault::{Evidence, Fault, Loss};
use super::walk::Walk;
use crate::maze::{Direction, Point};
use crate::record::recording::End;
use crate::record::trace::{CallId, Trace};

/// A run that records more words than this with no call or return is stuck in a loop.
const STUCK_WORDS: usize = 200_000;
/// So is a call that makes more calls than this, since a cell has only four neighbours.
const STUCK_CALLS: usize = 1_000;

/// If the program's answer was right, a fault is only a suspicion: we may have taken the wrong
/// variables for its row and its column.
pub fn first_fault(diagnosis: &Diagnosis, blame: &Blame) -> Option<Fault> {
    illegal_step(diagnosis, blame)
        .or_else(|| crash_or_endless_loop(diagnosis, blame))
        .or_else(|| unfounded_answer(diagnosis, blame))
}

/// The first call that is on a cell which it may not enter, and treats that cell as entered.
fn illegal_step(diagnosis: &Diagnosis, blame: &Blame) -> Option<Fault> {
    let walk = diagnosis.walk.as_ref()?;
    // The calls that are made after a route has been found cannot make the answer wrong.
    let end = diagnosis.found().map_or(diagnosis.trace.call_count(), |(call, _)| call);
    for call in 0..end {
        if let Some(flaw) = walk.flaws[call]
            && accepts_its_cell(diagnosis, walk, call)
        {
            let evidence = Evidence::IllegalStep(flaw);
            let pointer = blame.illegal_step(call);
            return Some(Fault { evidence, call: Some(call), pointer, route: Vec::new() });
        }
    }
    None
}

/// False for a probe, which only looks at its cell and returns. That is allowed anywhere.
fn accepts_its_cell(diagnosis: &Diagnosis, walk: &Walk, call: CallId) -> bool {
    let trace = &diagnosis.trace;
    let goes_on = trace.descendants(call) > 0;
    let is_the_start = trace.parent(call).is_none() && !walk.reading.skips_start;
    let claims_a_route = walk.points[call] == walk.puzzle.maze.door().into()
        && diagnosis.signal.is_some_and(|signal| signal.call == call)
        && diagnosis.recorded_answer == Some(true);
    goes_on || is_the_start || claims_a_route
}

fn crash_or_endless_loop(diagnosis: &Diagnosis, blame: &Blame) -> Option<Fault> {
    // If the run with hooks ended in another way, its recording does not show this ending.
    if diagnosis.notes.contains(&Note::Differs) {
        return None;
    }
    let trace = &diagnosis.trace;
    let last_call = trace.running_at(trace.mark_count() - 1);
    match diagnosis.end {
        End::Crashed { is_stack_full: true, .. } => Some(full_stack(trace, last_call, blame)),
        End::Crashed { .. } if !trace.is_cut => Some(crash(last_call, blame)),
        End::Stopped if trace.words_at_end > STUCK_WORDS => Some(endless_loop(last_call, blame)),
        // A search of something other than a maze may really have so many choices.
        End::Stopped if diagnosis.case.is_some() => {
            // `None` stands for the code outside the search, which can be stuck too.
            let mut running = vec![None];
            running.extend(last_call.iter().flat_map(|&call| trace.path(call)).map(Some));
            let is_stuck = |&caller: &_| trace.children(caller).nth(STUCK_CALLS).is_some();
            running.into_iter().find(is_stuck).map(|caller| endless_loop(caller, blame))
        }
        _ => None,
    }
}

fn full_stack(trace: &Trace, call: Option<CallId>, blame: &Blame) -> Fault {
    let pointer = match call {
        Some(call) if trace.depth(call) > 0 => blame.call_and_tests_before(call),
        _ => blame.last_line(call),
    };
    Fault { evidence: Evidence::FullStack, call, pointer, route: Vec::new() }
}

fn crash(call: Option<CallId>, blame: &Blame) -> Fault {
    let mut pointer = blame.last_line(call);
    let line = pointer.lines.first().copied().unwrap_or(1);
    let read_before = blame.cells_read_before_the_crash(call);
    if let Some(reading_line) = read_before {
        pointer.lines.insert(0, reading_line);
    }
    Fault { evidence: Evidence::Crash { line, read_before }, call, pointer, route: Vec::new() }
}

fn endless_loop(call: Option<CallId>, blame: &Blame) -> Fault {
    let pointer = blame.stuck_loop(call);
    Fault { evidence: Evidence::EndlessLoop, call, pointer, route: Vec::new() }
}

/// The fault behind an answer that is wrong, or that is right only by luck.
fn unfounded_answer(diagnosis: &Diagnosis, blame: &Blame) -> Option<Fault> {
    let case = diagnosis.case.as_ref()?;
    let said_yes = diagnosis.recorded_answer?;
    match &case.route {
        None if said_yes && case.is_yes == Some(false) => Some(false_arrival(diagnosis, blame)),
        None => None,
        Some(_) if said_yes => {
            // YES is right, but the search may have reported success without reaching the door.
            let walk = diagnosis.walk.as_ref()?;
            let has_no_route = walk.arrival.is_none() && walk.doorstep.is_none();
            (has_no_route && diagnosis.signal.is_some()).then(|| false_arrival(diagnosis, blame))
        }
        Some(route) => {
            let route = route.cells(&case.puzzle.maze).map(Point::from).collect();
            wrong_no(diagnosis, route, blame)
        }
    }
}

fn false_arrival(diagnosis: &Diagnosis, blame: &Blame) -> Fault {
    let (call, pointer) = blame.false_arrival(diagnosis.signal);
    Fault { evidence: Evidence::FalseArrival, call, pointer, route: Vec::new() }
}

/// The program said NO, though the solver found `route`.
fn wrong_no(diagnosis: &Diagnosis, route: Vec<Point>, blame: &Blame) -> Option<Fault> {
    // A program with no recursive function has no calls to audit.
    diagnosis.function()?;
    if diagnosis.calls() == 0 {
        let pointer = blame.skipped_search();
        return Some(Fault { evidence: Evidence::NotSearched, call: None, pointer, route });
    }
    match &diagnosis.walk {
        Some(walk) => missed_route(diagnosis, walk, blame),
        // Its cells are not known, so all that can be said is that the first call found nothing.
        None => {
            let evidence = Evidence::LostRoute(Loss::default());
            Some(Fault { evidence, call: Some(0), pointer: blame.fruitless_search(), route })
        }
    }
}

/// The call that let a route go. Either it had reached the door and that was ignored, or it did not
/// take the next step.
fn missed_route(diagnosis: &Diagnosis, walk: &Walk, blame: &Blame) -> Option<Fault> {
    let (call, path) = last_call_on_a_route(&diagnosis.trace, walk)?;
    // A call that had not returned when the recording ended might still have taken the step.
    diagnosis.trace.returned(call)?;
    let routes = routes_from(&path, walk);

    let to_go = walk.puzzle.steps + 1 - path.len();
    // Some programs never enter the door, and report success from the cell beside it.
    let reported_success = diagnosis.signal.is_some_and(|signal| signal.call == call);
    if to_go == 0 || (to_go == 1 && reported_success) {
        let pointer = blame.ignored_route(call);
        let route = routes.into_iter().next().unwrap_or(path);
        return Some(Fault { evidence: Evidence::IgnoredRoute, call: Some(call), pointer, route });
    }
    let steps: Vec<_> = routes.iter().map(|route| route[path.len()]).collect();
    let (step, loss, pointer) = blame.lost_route(call, &steps)?;
    let route = routes.into_iter().find(|route| route[path.len()] == step)?;
    Some(Fault { evidence: Evidence::LostRoute(loss), call: Some(call), pointer, route })
}

/// Goes down the tree of calls, each time to the first child whose path can still become a route.
/// Returns the call that has no such child, and its path.
fn last_call_on_a_route(trace: &Trace, walk: &Walk) -> Option<(CallId, Vec<Point>)> {
    let mut call = None;
    let mut path = Vec::new();
    loop {
        let is_on_a_route = |&child: &CallId| {
            walk.flaws[child].is_none() && route_through(&path, walk.points[child], walk).is_some()
        };
        let Some(child) = trace.children(call).find(is_on_a_route) else { break };
        path.push(walk.points[child]);
        call = Some(child);
    }
    Some((call?, path))
}

/// A whole route for each next step that can lead from `path` to one.
fn routes_from(path: &[Point], walk: &Walk) -> Vec<Vec<Point>> {
    let Some(head) = path.last() else { return Vec::new() };
    let maze = &walk.puzzle.maze;
    let mut routes = Vec::new();
    for direction in Direction::ALL {
        let next = head.beside(direction);
        let is_floor = next.cell_in(maze).is_some_and(|cell| !maze.is_wall(cell));
        if is_floor && !path.contains(&next) {
            routes.extend(route_through(path, next, walk));
        }
    }
    routes
}

/// A whole route that begins with `path` and then `next`, if there is one.
fn route_through(path: &[Point], next: Point, walk: &Walk) -> Option<Vec<Point>> {
    let mut route = path.to_vec();
    route.push(next);
    let rest = walk.completion(&route)?;
    route.extend(rest);
    Some(route)
}
