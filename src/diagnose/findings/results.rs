//! Findings about what a search has found.

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use super::{Fact, Finding, Known, MAX_LOOKED_AT};
use crate::base::printable::{excerpt, printable};
use crate::judge::problem::{Order, result_key};
use crate::record::backtracking::{Backtracking, Doings, Found};
use crate::record::heap::{ObjectId, Time};
use crate::record::outline::Kind;
use crate::record::trace::CallId;
use crate::record::value::Value;

/// The call that made result `index`, the line of its history that did, and that line's number.
fn making_of(search: &Backtracking, index: usize) -> (Option<CallId>, usize, Vec<usize>) {
    let recording = &search.recording;
    let call = recording.trace.running_at(search.results.mark_of(index));
    let history = search.history(call);
    let line = search.results.line_of(index, &history, search);
    (
        call,
        line,
        Vec::from_iter(history.lines.get(line).map(|ran| recording.code.outline[ran.site].line)),
    )
}

/// `value` and its rows.
fn objects_in(value: Value) -> Vec<ObjectId> {
    let with_parts = [value].into_iter().chain(value.items()).filter(|it| it.has_parts());
    with_parts.filter_map(Value::object).collect()
}

pub fn changed_after_saving(search: &Backtracking) -> Option<Finding> {
    let recording = &search.recording;
    let trace = &recording.trace;
    (0..search.results.len().min(MAX_LOOKED_AT)).find_map(|index| {
        let Found::Value(saved) = search.results.get(index, recording) else { return None };
        let first_change =
            |id: ObjectId| trace.heap.times_of(id).iter().copied().find(|&time| time > saved.time);
        let (time, id): (Time, _) = objects_in(saved)
            .into_iter()
            .filter_map(|id| Some((first_change(id)?, id)))
            .min_by_key(|it| it.0)?;
        if saved.is_like(saved.at(trace.heap.now())) || !search.results.are_collected() {
            return None;
        }
        let (saver, _, lines) = making_of(search, index);
        let (name, _) =
            search.state_at_entry(saver?).into_iter().find(|it| objects_in(it.1).contains(&id))?;
        let call = Some(trace.running_at(trace.mark_of_change(time))?);
        let index = search
            .history(call)
            .lines
            .iter()
            .position(|ran| (ran.began..ran.ended).contains(&time))?;
        let fact = Fact::ChangedAfterSaving {
            name: printable(name),
            saved: saved.brief(),
            now: saved.at(time + 1).brief(),
        };
        Some(Finding { fact, lines, call, index, other_case: None })
    })
}

pub fn same_twice(search: &Backtracking, order: Order) -> Option<Finding> {
    let mut first_with_key = FxHashMap::default();
    (0..search.results.len().min(MAX_LOOKED_AT)).find_map(|index| {
        let value = match search.results.get(index, &search.recording) {
            Found::Value(value) => value.json(),
            Found::Printed(text) => text.trim().into(),
            Found::Count(..) | Found::Success(_) => return None,
        };
        let first = first_with_key.insert(result_key(&value, order), index)?;
        let (call, line, lines) = making_of(search, index);
        // Two branches led to it, so it is the making of a branch that is suspect.
        let calling = call.and_then(|call| search.arrival(call).calling_line);
        let fact = Fact::SameResultTwice {
            value: excerpt(&value.to_string(), 40),
            numbers: [first + 1, index + 1],
        };
        Some(Finding {
            fact,
            lines: calling.into_iter().chain(lines).collect(),
            call,
            index: line,
            other_case: None,
        })
    })
}

/// The first call that returns true to a caller that then returns false, or nothing.
pub fn dropped(search: &Backtracking, known: &Known) -> Option<Finding> {
    let trace = &search.recording.trace;
    let outline = &search.recording.code.outline;
    let says_yes = |call| {
        trace.result(call).is_some_and(|it| {
            it.truth() == Some(true) || (known.is_wrong && it.number() == Some(1))
        })
    };
    let says_no = |call| {
        trace.returned(call).is_some() && trace.result(call).is_none_or(|it| it.item.is_zero())
    };
    let first_marks = (1..trace.mark_count()).take(8 * MAX_LOOKED_AT).map(|mark| trace.mark(mark));
    first_marks.filter(|&(call, is_entered)| !is_entered && says_yes(call)).find_map(|(call, _)| {
        let parent = trace.parent(call).filter(|&it| says_no(it))?;
        let doings = Doings::of(search, parent);
        let index = doings.calling_index(call)?;
        let site = &outline[outline.statement(doings.history.lines[index].site)];
        // A test may rightly say no to a yes, as a player of a game does.
        let is_ignored = site.kind == Kind::Plain && site.writes.is_empty();
        let is_overwritten = site.kind == Kind::Plain && trace.result(parent).is_some();
        let is_dropped = if known.is_wrong {
            is_ignored || is_overwritten
        } else {
            is_ignored && search.results.are_successes()
        };
        is_dropped.then(|| Finding {
            fact: Fact::ResultDropped,
            lines: vec![site.line],
            call: Some(parent),
            index: index + 1,
            other_case: None,
        })
    })
}

/// For a method that works in place: a call began with the board `solved`.
pub fn solution_undone(search: &Backtracking, solved: &Json) -> Option<Finding> {
    let trace = &search.recording.trace;
    let leaves = (0..trace.call_count()).filter(|&call| trace.descendants(call) == 0);
    let is_solved = |&leaf: &CallId| {
        search.state_at_entry(leaf).iter().any(|it| it.1.has_parts() && it.1.json() == *solved)
    };
    let leaf = leaves.take(MAX_LOOKED_AT).find(is_solved)?;
    trace.path(leaf).into_iter().rev().find_map(|call| {
        let parent = trace.parent(call)?;
        let doings = Doings::of(search, parent);
        let undo = doings.undoing_of(call).next()?;
        let lines =
            vec![doings.line_number(doings.calling_index(call)?), doings.line_number(undo.line)];
        Some(Finding {
            fact: Fact::SolutionUndone,
            lines,
            call: Some(parent),
            index: undo.line,
            other_case: None,
        })
    })
}
