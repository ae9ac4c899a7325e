//! Finding the first fault in a recording.
//!
//! It needs no list of known bugs, and holds for any order of directions and any sound pruning,
//! because the exact solver says of each path whether it can still be completed.

use super::blame::Blame;
use super::diagnosis::{Diagnosis, Note};
use super::fault::{Evidence, Fault, Loss};
use super::walk::Walk;
use crate::maze::{Direction, Point};
use crate::record::recording::End;
use crate::record::trace::CallId;

/// So much recorded with no call or return, or so many calls from one call, are a loop that is stuck.
const STUCK_WORDS: usize = 200_000;
const STUCK_CALLS: usize = 1_000;

/// With a right answer, what this finds is only a suspicion: the program may be misread.
pub fn first_fault(diagnosis: &Diagnosis, blame: &Blame) -> Option<Fault> {
    let walk = diagnosis.walk.as_ref();
    let illegal = walk.and_then(|walk| illegal_step(diagnosis, walk, blame));
    illegal.or_else(|| death(diagnosis, blame)).or_else(|| {
        let case = diagnosis.case.as_ref()?;
        let said = diagnosis.recorded_answer?;
        match (said, &case.route) {
            (true, None) if case.is_yes == Some(false) => Some(false_arrival(diagnosis, blame)),
            (true, Some(_)) if walk.is_some_and(|it| it.arrival.or(it.doorstep).is_none()) => {
                diagnosis.signal.map(|_| false_arrival(diagnosis, blame))
            }
            (false, Some(route)) => {
                let route = route.cells(&case.puzzle.maze).map(Point::from).collect();
                let (evidence, call, pointer) =
                    match (diagnosis.function.map(|_| diagnosis.calls())?, walk) {
                        (0, _) => (Evidence::NotSearched, None, blame.skipped_search()),
                        (_, None) => (
                            Evidence::LostRoute(Loss::default()),
                            Some(0),
                            blame.fruitless_search(),
                        ),
                        (_, Some(walk)) => return missed_route(diagnosis, walk, blame),
                    };
                Some(Fault { evidence, call, pointer, route })
            }
            _ => None,
        }
    })
}

fn illegal_step(diagnosis: &Diagnosis, walk: &Walk, blame: &Blame) -> Option<Fault> {
    let trace = &diagnosis.trace;
    let signal = diagnosis.signal;
    // What a program does once it has a route is its own affair.
    let found = diagnosis.found().map_or(trace.call_count(), |(call, _)| call);
    let is_taken_for_a_route = |call: CallId| {
        let is_door = walk.points[call] == walk.puzzle.maze.door().into();
        is_door
            && signal.is_some_and(|it| it.call == call)
            && diagnosis.recorded_answer == Some(true)
    };
    let goes_on = |call| {
        trace.descendants(call) > 0
            || is_taken_for_a_route(call)
            || (trace.parent(call).is_none() && !walk.reading.skips_start)
    };
    let (call, flaw) =
        (0..found).find_map(|call| Some((call, walk.flaws[call].filter(|_| goes_on(call))?)))?;
    let pointer = blame.illegal_step(call, flaw);
    Some(Fault {
        evidence: Evidence::IllegalStep(flaw),
        call: Some(call),
        pointer,
        route: Vec::new(),
    })
}

fn death(diagnosis: &Diagnosis, blame: &Blame) -> Option<Fault> {
    let trace = &diagnosis.trace;
    let mut call = trace.running_at(trace.mark_count() - 1);
    let evidence = match diagnosis.end {
        // The recording is then of a run that did not end in this way.
        _ if diagnosis.notes.contains(&Note::Differs) => return None,
        End::Crashed { is_stack_full: true, .. } => Evidence::FullStack,
        End::Crashed { .. } if !trace.is_cut => return Some(crash(call, blame)),
        End::Stopped if trace.words_at_end > STUCK_WORDS => Evidence::EndlessLoop,
        // No cell has so many neighbours, though another kind of search may have so many choices.
        End::Stopped if diagnosis.case.is_some() => {
            let running = call.iter().flat_map(|&call| trace.path(call)).map(Some);
            let is_stuck = |&parent: &_| trace.children(parent).nth(STUCK_CALLS).is_some();
            call = [None].into_iter().chain(running).find(is_stuck)?;
            Evidence::EndlessLoop
        }
        _ => return None,
    };
    let pointer = match (evidence, call) {
        (Evidence::EndlessLoop, _) => blame.stuck_loop(call),
        (Evidence::FullStack, Some(call)) if trace.depth(call) > 0 => blame.making_of(call),
        _ => blame.last_line(call),
    };
    Some(Fault { evidence, call, pointer, route: Vec::new() })
}

fn crash(call: Option<CallId>, blame: &Blame) -> Fault {
    let mut pointer = blame.last_line(call);
    let line = pointer.lines.first().copied().unwrap_or(1);
    let read_before = blame.cells_read_before_the_crash(call);
    pointer.lines.splice(..0, read_before);
    Fault { evidence: Evidence::Crash { line, read_before }, call, pointer, route: Vec::new() }
}

fn false_arrival(diagnosis: &Diagnosis, blame: &Blame) -> Fault {
    let (call, pointer) = blame.false_arrival(diagnosis.signal);
    Fault { evidence: Evidence::FalseArrival, call, pointer, route: Vec::new() }
}

/// Follows the calls whose paths can be completed, to the one that makes no such call.
fn missed_route(diagnosis: &Diagnosis, walk: &Walk, blame: &Blame) -> Option<Fault> {
    let trace = &diagnosis.trace;
    let mut call = None;
    let mut path = Vec::new();
    let with = |path: &[Point], next| [path, &[next]].concat();
    while let Some(child) = trace.children(call).find(|&child| {
        walk.flaws[child].is_none() && walk.completion(&with(&path, walk.points[child])).is_some()
    }) {
        path.push(walk.points[child]);
        call = Some(child);
    }
    let call = call?;
    let head = *path.last()?;
    trace.returned(call)?;
    let is_free = |next: &Point| {
        next.cell_in(&walk.puzzle.maze).is_some_and(|cell| !walk.puzzle.maze.is_wall(cell))
            && !path.contains(next)
    };
    let route_by =
        |next| Some([&path[..], &[next], &walk.completion(&with(&path, next))?].concat());
    let routes: Vec<_> = Direction::ALL
        .map(|way| head.beside(way))
        .into_iter()
        .filter(is_free)
        .filter_map(route_by)
        .collect();

    let to_go = walk.puzzle.steps + 1 - path.len();
    // A program that never enters the door has its route a step before it.
    let has_told = diagnosis.signal.is_some_and(|signal| signal.call == call);
    if to_go == 0 || (to_go == 1 && has_told) {
        let pointer = blame.ignored_route(call);
        let route = routes.into_iter().next().unwrap_or(path);
        return Some(Fault { evidence: Evidence::IgnoredRoute, call: Some(call), pointer, route });
    }
    let steps: Vec<_> = routes.iter().map(|route| route[path.len()]).collect();
    let (step, loss, pointer) = blame.lost_route(call, &steps)?;
    let route = routes.into_iter().find(|route| route[path.len()] == step)?;
    Some(Fault { evidence: Evidence::LostRoute(loss), call: Some(call), pointer, route })
}
