//! Where the work of a right program went.

use std::thread;

use super::diagnosis::{Diagnosis, Savings};
use super::walk::Walk;
use crate::maze::{Point, Puzzle};
use crate::search::{Event, Rule, Rules, Search, Settings};

/// The floods of one rule may cover this many cells in all. It is then left uncounted.
const MAX_CELLS_FLOODED: usize = 20_000_000;

impl Savings {
    pub fn of(diagnosis: &Diagnosis, walk: &Walk) -> Self {
        let trace = &diagnosis.trace;
        let calls = 0..diagnosis.trace.call_count();
        let is_after = |mark| calls.clone().filter(|&call| trace.entered(call) > mark).count();
        let count = |rule| (rule, saved_by(rule, diagnosis, walk));
        let by_rule = thread::scope(|scope| {
            let counting: Vec<_> =
                Rule::ALL.iter().map(|&rule| scope.spawn(move || count(rule))).collect();
            counting.into_iter().filter_map(|thread| thread.join().ok()).collect()
        });
        Self {
            after_route: diagnosis.found().map_or(0, |(_, mark)| is_after(mark)),
            probes: calls.clone().filter(|&call| diagnosis.probe(call).is_some()).count(),
            by_rule,
        }
    }
}

fn search(puzzle: &Puzzle, rule: Rule) -> Search {
    Search::new(puzzle, Settings::default().with_rules(Rules::NONE.with(rule)))
}

fn saved_by(rule: Rule, diagnosis: &Diagnosis, walk: &Walk) -> Option<usize> {
    let trace = &diagnosis.trace;
    let Puzzle { maze, steps } = &walk.puzzle;
    if rule.reason().is_none() {
        let is_refused = search(&walk.puzzle, rule).refusal().is_some();
        return Some(if is_refused { diagnosis.calls() } else { 0 });
    }
    let mut call = 0;
    let mut saved = 0;
    let mut path = Vec::<Point>::new();
    let mut floods_left = MAX_CELLS_FLOODED / maze.area();
    while call < trace.call_count() {
        let under = trace.descendants(call);
        let point = walk.points[call];
        path.truncate(trace.depth(call));
        let to_go = steps.saturating_sub(path.len());
        path.push(point);
        let is_cut = match (rule, point.cell_in(maze)) {
            _ if under == 0 => false,
            (Rule::Door, cell) => cell == Some(maze.door()),
            (Rule::Distance, Some(cell)) => cell.distance(maze.door()) > to_go,
            _ => {
                floods_left = floods_left.checked_sub(1)?;
                // Its third event is what our search does after it has entered the first cell.
                let third = walk.rest(&path).and_then(|rest| search(&rest, rule).nth(2));
                matches!(third, Some(Event::Backtrack { reason, .. }) if reason.rule() == Some(rule))
            }
        };
        if is_cut {
            saved += under;
            call += under;
        }
        call += 1;
    }
    Some(saved)
}
