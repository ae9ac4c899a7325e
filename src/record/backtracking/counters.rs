//! Finding a counter or a best-so-far: a number that the search only ever moves one way.

use rustc_hash::FxHashMap;

use super::results::{Moment, is_in_a_leaf, moments_in_search};
use crate::record::heap::{Edit, Item, ObjectKind};
use crate::record::outline::{Role, Variable};
use crate::record::recording::Recording;
use crate::record::trace::Trace;
use crate::record::value::Value;
use crate::record::words::HookRecord;

/// A number that is being followed.
struct Candidate {
    name: String,
    last: Option<(Item, Option<f64>)>,
    is_rising: Option<bool>,
    moves: Vec<Moment>,
    is_ruled_out: bool,
}

impl Candidate {
    fn new(name: String) -> Self {
        Self { name, last: None, is_rising: None, moves: Vec::new(), is_ruled_out: false }
    }

    /// It is seen to be `value`. Outside the search there is no `moment`, and it may be reset.
    fn see(&mut self, value: Value, moment: Option<Moment>) {
        if self.is_ruled_out || self.last.is_some_and(|(item, _)| item == value.item) {
            return;
        }
        let size = value.truth().map(f64::from).or_else(|| value.to_string().parse().ok());
        let before = self.last.replace((value.item, size));
        let (Some((_, before)), Some(moment)) = (before, moment) else { return };
        match before.zip(size) {
            Some((before, size)) if before == size => {}
            Some((before, size))
                if *self.is_rising.get_or_insert(size > before) == (size > before) =>
            {
                self.moves.push(moment);
            }
            _ => {
                self.is_ruled_out = true;
                self.moves = Vec::new();
            }
        }
    }
}

/// The name of the likeliest counter of results, and when it moved on. `state` has the objects of the
/// search's state.
pub fn best(recording: &Recording, state: &[(String, Value)]) -> Option<(String, Vec<Moment>)> {
    let trace = &recording.trace;
    let inner_calls = (0..trace.call_count()).filter(|&call| trace.descendants(call) > 0).count();
    let in_leaves = |it: &Candidate| it.moves.iter().filter(|it| is_in_a_leaf(trace, it)).count();
    // One that moves in every call that goes on counts the work, or the cells of a flood.
    let counts_results = |it: &Candidate| {
        !it.moves.is_empty() && it.moves.len() - in_leaves(it) < inner_calls.max(1)
    };
    let all = variables(recording).into_iter().chain(boxes(trace, state));
    let best = all.filter(counts_results).min_by_key(|it| std::cmp::Reverse(in_leaves(it)))?;
    Some((best.name, best.moves))
}

/// Globals, fields and references.
fn variables(recording: &Recording) -> Vec<Candidate> {
    let (trace, outline) = (&recording.trace, &recording.code.outline);
    let mut candidates = Vec::<Candidate>::new();
    let is_plain_number = |name: &String| {
        let mut first = trace.at_entry(0).filter(|it| outline[it.0].name == *name);
        first.any(|(_, value)| !value.has_parts())
    };
    for variable in outline.variables.iter().filter(|_| trace.call_count() > 0) {
        let is_shared = variable.role == Role::Shared || variable.is_alias;
        if is_shared
            && is_plain_number(&variable.name)
            && candidates.iter().all(|it| it.name != variable.name)
        {
            candidates.push(Candidate::new(variable.name.clone()));
        }
    }
    let candidate_of = |variable: &Variable| {
        let is_shared = variable.role == Role::Shared || variable.is_alias;
        candidates.iter().position(|it| is_shared && it.name == variable.name)
    };
    let by_variable: Vec<_> = outline.variables.iter().map(candidate_of).collect();

    // What each segment shows of the candidates, as a range of `sightings`.
    let mut by_segment = FxHashMap::default();
    let mut sightings = Vec::new();
    for mark in 0..trace.mark_count() {
        if candidates.iter().all(|candidate| candidate.is_ruled_out) {
            break;
        }
        let range = by_segment.entry(trace.segment_id(mark)).or_insert_with(|| {
            let start = sightings.len() as u32;
            for (record, _) in trace.records(mark) {
                if let HookRecord::Value(variable, item) = record {
                    sightings
                        .extend(by_variable[usize::from(variable.0)].map(|it| (it as u16, item)));
                }
            }
            start..sightings.len() as u32
        });
        for &(candidate, item) in &sightings[range.start as usize..range.end as usize] {
            let time = trace.time(mark);
            let moment = trace.running_at(mark).map(|_| Moment { mark: mark as u32, time, item });
            candidates[usize::from(candidate)].see(trace.value(item, time), moment);
        }
    }
    candidates
}

/// The fields of records, and lists of one item, as in `count = [0]`.
fn boxes(trace: &Trace, state: &[(String, Value)]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (name, holder) in state {
        let items = holder.items();
        let places: Vec<(usize, String)> = match holder.kind() {
            Some(ObjectKind::List) if items.len() == 1 => vec![(0, format!("{name}[0]"))],
            Some(ObjectKind::Record) => (1..items.len())
                .step_by(2)
                .map(|at| (at, format!("{name}.{}", items[at - 1].bare())))
                .collect(),
            _ => continue,
        };
        let times = holder.object().map_or(&[][..], |id| trace.heap.times_of(id));
        let moments = moments_in_search(trace, times);
        for (at, name) in places {
            let mut candidate = Candidate::new(name);
            candidate.see(items[at], None);
            for &moment in &moments {
                let change = trace.heap.change_at(moment.time);
                candidate.is_ruled_out |= change.edit != Edit::Set;
                if usize::from(change.at) == at {
                    candidate.see(holder.with(moment.item), Some(moment));
                }
            }
            if !candidate.is_ruled_out {
                candidates.push(candidate);
            }
        }
    }
    candidates
}
