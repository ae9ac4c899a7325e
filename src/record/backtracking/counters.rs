//! Giving a counter or a best-so-far: a number that the search only ever moves one way.

use rustc_hash::FxHashMap;

use super::moments::{Moment, is_in_a_leaf, moments_in_search};
use crate::record::heap::{Edit, Item, ObjectKind};
use crate::record::outline::{Role, SiteId, Variable};
use crate::record::recording::Recording;
use crate::record::trace::Trace;
use crate::record::value::Value;
use crate::record::words::HookRecord;

const CALLS_STUDIED: usize = 5000;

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

    fn moves_in_leaves(&self, trace: &Trace) -> usize {
        self.moves.iter().filter(|it| is_in_a_leaf(trace, it)).count()
    }

    /// Whether it has moved in each of the first `calls` that goes on, and saved nothing as it did. Then
    /// it counts the calls, or the cells of a flood.
    fn counts_work(&self, recording: &Recording, calls: usize) -> bool {
        let trace = &recording.trace;
        let inner_calls = (0..calls).filter(|&call| trace.descendants(call) > 0).count();
        self.moves.len() - self.moves_in_leaves(trace) >= inner_calls.max(1)
            && shelf_of(recording, &self.moves).is_none()
    }

    /// It is seen to be `value`. Outside the search there is no `moment`, and it may be reset.
    fn see(&mut self, value: Value, moment: Option<Moment>) {
        if self.is_ruled_out || self.last.is_some_and(|(item, _)| item == value.item) {
            return;
        }
        let whole = value.number().or(value.truth().map(i64::from));
        let size = whole.map(|it| it as f64).or_else(|| value.to_string().parse().ok());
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
    let all = variables(recording).into_iter().chain(boxes(trace, state));
    let counting =
        all.filter(|it| !it.moves.is_empty() && !it.counts_work(recording, trace.call_count()));
    let best = counting.min_by_key(|it| std::cmp::Reverse(it.moves_in_leaves(trace)))?;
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

    // The first calls show which of them only count the work.
    let early_calls = trace.call_count().min(CALLS_STUDIED);
    let early_marks = if early_calls < trace.call_count() {
        trace.entered(early_calls)
    } else {
        trace.mark_count()
    };
    (0..early_marks).for_each(|mark| follow(trace, mark, &by_variable, &mut candidates));
    for candidate in &mut candidates {
        candidate.is_ruled_out |=
            early_calls == CALLS_STUDIED && candidate.counts_work(recording, early_calls);
    }
    candidates.iter_mut().filter(|it| it.is_ruled_out).for_each(|it| it.moves.clear());

    // Of the rest of the run, only the segments that can change one are read.
    let names: Vec<_> =
        candidates.iter().filter(|it| !it.is_ruled_out).map(|it| &it.name).collect();
    let can_change: Vec<_> =
        outline.ids().map(|site| names.iter().any(|it| can_change(recording, site, it))).collect();
    let mut is_worth_reading = FxHashMap::default();
    for mark in (early_marks..trace.mark_count()).filter(|_| can_change.contains(&true)) {
        let has_such_a_line = || {
            trace
                .records(mark)
                .any(|it| matches!(it.0, HookRecord::Line(site) if can_change[usize::from(site.0)]))
        };
        let is_at_the_top = trace.depth(trace.mark(mark).0) == 0;
        if is_at_the_top
            || *is_worth_reading.entry(trace.segment_id(mark)).or_insert_with(has_such_a_line)
        {
            follow(trace, mark, &by_variable, &mut candidates);
        }
    }
    candidates
}

/// Shows each candidate its values in the segment after `mark`.
fn follow(trace: &Trace, mark: usize, by_variable: &[Option<usize>], candidates: &mut [Candidate]) {
    for (record, time) in trace.records(mark) {
        if let HookRecord::Value(variable, item) = record
            && let Some(candidate) = by_variable[usize::from(variable.0)]
        {
            let moment = trace.running_at(mark).map(|_| Moment { mark: mark as u32, time, item });
            candidates[candidate].see(trace.value(item, time), moment);
        }
    }
}

/// Whether a statement writes the variable `name`, or gives it or leaves it to a helper that may.
fn can_change(recording: &Recording, site: SiteId, name: &str) -> bool {
    let outline = &recording.code.outline;
    let name = name.rsplit(['.', '*', '>', ':']).next().unwrap_or(name);
    let has_it = |words: &[String]| words.iter().any(|word| word == name);
    let mut helpers = outline.functions().filter(|it| !recording.search.contains(it));
    has_it(&outline[site].writes)
        || helpers.any(|helper| {
            let is_given_it =
                has_it(&outline[site].words) && outline[site].calls.contains(&outline[helper].name);
            let writes_it = || outline.sites_in(helper).any(|it| has_it(&outline[it].writes));
            !outline[site].calls.is_empty()
                && (is_given_it || writes_it() && outline.callers(helper).contains(&site))
        })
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

/// The variable that gets a new row just where a counter moves on.
pub fn shelf_of(recording: &Recording, moments: &[Moment]) -> Option<String> {
    // The first result may be empty, and then its row does not change.
    let first = *moments.get(1).or(moments.first())?;
    let call = recording.trace.running_at(first.mark as usize)?;
    let mut names = recording.trace.at_entry(call).map(|it| &recording.code.outline[it.0].name);
    names.find(|name| shelved(recording, name, first).is_some()).cloned()
}

/// The row of `shelf` that was filled as a counter moved on from its index.
pub fn shelved<'a>(recording: &'a Recording, shelf: &str, moment: Moment) -> Option<Value<'a>> {
    let trace = &recording.trace;
    let mark = moment.mark as usize;
    let mut state = trace.at_entry(trace.running_at(mark)?);
    let (_, rows) = state.find(|it| recording.code.outline[it.0].name == shelf)?;
    let index = usize::try_from(trace.value(moment.item, 0).number()? - 1).ok()?;
    let row = |time| rows.at(time).items().get(index).copied();
    let saved = row(trace.time(mark + 1)).filter(|row| row.has_parts())?;
    let is_new = row(trace.time(mark)).is_none_or(|old| !old.is_like(saved));
    (is_new && rows.kind() == Some(ObjectKind::List)).then_some(saved)
}
