//! What a search found. A program gives its results in one of five ways, which are tried in this
//! order: it yields them, collects them, counts them, returns its success, or prints them.

use std::ops::Range;

use super::Backtracking;
use super::counters::{self, shelf_of, shelved};
use super::moments::{Moment, is_in_a_leaf, moments_in_search};
use crate::record::heap::{Edit, Item, ObjectId, ObjectKind, Time};
use crate::record::history::History;
use crate::record::outline::{Kind, SiteId};
use crate::record::printed;
use crate::record::recording::Recording;
use crate::record::trace::{CallId, Trace};
use crate::record::value::Value;

/// The state is looked at as so many of the calls from outside the search begin.
const ROOTS_STUDIED: usize = 10_000;

/// How a program gives its results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Giving {
    #[default]
    Yielded,
    Collected,
    /// A counter or a best-so-far moves on, at this place.
    Counted(String),
    Succeeded,
    Printed,
}

/// One result.
pub enum Found<'a> {
    Value(Value<'a>),
    /// It is not yet safe to print.
    Printed(String),
    /// The name of a counter, and its new value.
    Count(&'a str, Value<'a>),
    /// What the call returned.
    Success(Value<'a>),
}

#[derive(Default)]
pub struct Results {
    pub giving: Giving,
    moments: Vec<Moment>,
    /// The collections that they are added to.
    holders: Vec<ObjectId>,
    /// The array that they are copied into, at the index that a counter gives. C has no other way.
    shelf: Option<String>,
}

impl Results {
    pub fn of(recording: &Recording) -> Self {
        let trace = &recording.trace;
        let in_search = |times: &[Time]| moments_in_search(trace, times);
        let yielded = in_search(trace.heap.times_of(ObjectId::YIELDED));
        if !yielded.is_empty() {
            return Self { moments: yielded, ..Self::default() };
        }
        let state = state_of_roots(recording);
        let mut collected = Self { giving: Giving::Collected, ..Self::default() };
        // Of several collections that grow together, the first is taken.
        let mut first_name = None;
        for (name, value) in &state {
            let Some(id) = value.object().filter(|id| !collected.holders.contains(id)) else {
                continue;
            };
            let moments = in_search(trace.heap.times_of(id));
            if is_a_collection(recording, name, *value, &moments) {
                if first_name.get_or_insert(name) == &name {
                    let is_added = |it: &Moment| trace.heap.change_at(it.time).edit != Edit::Cut;
                    collected.moments.extend(moments.into_iter().filter(is_added));
                }
                collected.holders.push(id);
            }
        }
        if !collected.moments.is_empty() {
            collected.moments.sort_by_key(|moment| moment.time);
            return collected;
        }

        let mut prints = in_search(trace.heap.times_of(ObjectId::PRINTED));
        // What is printed between two events is one result, made when the last of it is.
        prints.reverse();
        prints.dedup_by_key(|moment| moment.mark);
        prints.reverse();
        let silent = match counters::best(recording, &state) {
            Some((name, moments)) => {
                let shelf = shelf_of(recording, &moments);
                Self { giving: Giving::Counted(name), moments, shelf, ..Self::default() }
            }
            None => {
                Self { giving: Giving::Succeeded, moments: successes(trace), ..Self::default() }
            }
        };
        // Printing that does not keep step with the other results only tells of the work.
        if silent.moments.is_empty() || silent.moments.len() == prints.len() {
            return Self { giving: Giving::Printed, moments: prints, ..Self::default() };
        }
        silent
    }

    pub fn len(&self) -> usize {
        self.moments.len()
    }

    pub fn is_empty(&self) -> bool {
        self.moments.is_empty()
    }

    pub fn are_collected(&self) -> bool {
        self.giving == Giving::Collected
    }

    pub fn are_successes(&self) -> bool {
        self.giving == Giving::Succeeded
    }

    pub fn is_held_by(&self, name: &str, value: Value) -> bool {
        value.object().is_some_and(|id| self.holders.contains(&id))
            || self.shelf.as_deref() == Some(name)
    }

    /// Whether a change at `place` is the counting of a result.
    pub fn is_counted_in(&self, place: &str) -> bool {
        matches!(&self.giving, Giving::Counted(counter) if counter == place)
    }

    pub fn mark_of(&self, index: usize) -> usize {
        self.moments[index].mark as usize
    }

    /// How many were made before `mark`.
    pub fn before_mark(&self, mark: usize) -> usize {
        self.moments.partition_point(|moment| (moment.mark as usize) < mark)
    }

    /// Those that were made between `mark` and the next.
    pub fn after_mark(&self, mark: usize) -> Range<usize> {
        self.before_mark(mark)..self.before_mark(mark + 1)
    }

    pub fn get<'a>(&'a self, index: usize, recording: &'a Recording) -> Found<'a> {
        let trace = &recording.trace;
        let Moment { mark, time, item } = self.moments[index];
        let mark = mark as usize;
        let value = trace.value(item, time);
        match &self.giving {
            Giving::Yielded | Giving::Collected => Found::Value(value),
            Giving::Printed => {
                Found::Printed(printed::between(&trace.heap, trace.time(mark)..time + 1))
            }
            Giving::Succeeded => Found::Success(value),
            Giving::Counted(name) => {
                let saved = self
                    .shelf
                    .as_ref()
                    .and_then(|shelf| shelved(recording, shelf, self.moments[index]));
                saved.map_or(Found::Count(name, value), Found::Value)
            }
        }
    }

    /// The line that made result `index`, in the history of its call.
    pub fn line_of(&self, index: usize, history: &History, search: &Backtracking) -> usize {
        let Moment { mark, time, item } = self.moments[index];
        let outline = &search.recording.code.outline;
        let is_after_mark =
            |line: usize| history.lines.get(line).is_some_and(|it| it.mark == mark as usize);
        let counted = history.sightings.iter().find(|it| {
            it.value.item == item
                && is_after_mark(it.after)
                && self.is_counted_in(&outline[it.variable].name)
        });
        let changed = history.lines.iter().position(|ran| (ran.began..ran.ended).contains(&time));
        let last = history.lines.iter().rposition(|ran| ran.mark == mark as usize);
        let made = if self.giving == Giving::Succeeded {
            None
        } else {
            counted.map(|it| it.after).or(changed)
        };
        made.or(last).unwrap_or(0)
    }
}

/// The objects of the state, and those in the fields of its records, each with its name.
fn state_of_roots(recording: &Recording) -> Vec<(String, Value<'_>)> {
    let trace = &recording.trace;
    let mut seen = rustc_hash::FxHashSet::default();
    let mut state = Vec::new();
    for root in trace.children(None).take(ROOTS_STUDIED) {
        for (variable, value) in
            trace.at_entry(root).filter(|it| it.1.has_parts() && seen.insert(it.1.item))
        {
            let name = &recording.code.outline[variable].name;
            state.push((name.clone(), value));
            if value.kind() == Some(ObjectKind::Record) {
                let fields = value.entries().into_iter().filter(|field| field.1.has_parts());
                state.extend(
                    fields.map(|(field, value)| (format!("{name}.{}", field.bare()), value)),
                );
            }
        }
    }
    state
}

/// Whether `value`, which the search changes at `moments`, collects its results. It must only grow.
/// A set of cells that have been seen does that too, but it steers the search.
fn is_a_collection(recording: &Recording, name: &str, value: Value, moments: &[Moment]) -> bool {
    let trace = &recording.trace;
    let is_list_or_set = matches!(value.kind(), Some(ObjectKind::List | ObjectKind::Set));
    // A set that grows large is cut.
    let grows = |moment: &Moment| match trace.heap.change_at(moment.time).edit {
        Edit::Insert | Edit::Overflow => true,
        Edit::Cut => value.kind() == Some(ObjectKind::Set),
        Edit::Set | Edit::Remove => false,
    };
    let is_in_leaves = || moments.iter().all(|moment| is_in_a_leaf(trace, moment));
    let name = name.rsplit('.').next().unwrap_or(name);
    is_list_or_set
        && !moments.is_empty()
        && moments.iter().all(grows)
        && (is_in_leaves() || !steers(recording, name))
}

/// Whether the search takes anything out of the variable `name`, or decides anything by it.
fn steers(recording: &Recording, name: &str) -> bool {
    let outline = &recording.code.outline;
    let is_a_function = |called: &String| outline.functions().any(|it| outline[it].name == *called);
    let callers: Vec<_> = recording.search.iter().flat_map(|&it| outline.callers(it)).collect();
    let leaves_or_calls = |site: SiteId| {
        matches!(outline[site].kind, Kind::Return | Kind::Continue | Kind::Break)
            || callers.contains(&site)
    };
    let is_outside = |function: SiteId| {
        !recording.search.contains(&function)
            && callers.iter().any(|&it| outline[it].function == function)
    };
    outline.ids().any(|id| {
        let site = &outline[id];
        let has = |words: &[String]| words.iter().any(|word| word == name);
        let takes_out = |called: &String| {
            ["pop", "remove", "erase", "discard"].iter().any(|it| called.starts_with(it))
        };
        let decides =
            || outline.ids().any(|inner| outline.is_under(inner, id) && leaves_or_calls(inner));
        if !has(&site.words) || is_outside(site.function) || site.function == SiteId(0) {
            return false;
        }
        match site.kind {
            _ if has(&site.writes) && site.calls.iter().any(takes_out) => true,
            // It is only passed on.
            _ if site.calls.iter().any(is_a_function) => false,
            Kind::Test | Kind::Loop => decides(),
            Kind::Plain => !has(&site.writes),
            _ => false,
        }
    })
}

/// The leaves that return true. A number will do, if no leaf returns any but 0 and 1.
fn successes(trace: &Trace) -> Vec<Moment> {
    let mut moments = Vec::new();
    // Leaves that run the same lines with the same values return the same.
    let mut known = rustc_hash::FxHashMap::default();
    for leaf in (0..trace.call_count()).filter(|&call: &CallId| trace.descendants(call) == 0) {
        let mark = trace.entered(leaf);
        let result = *known
            .entry(trace.segment_id(mark))
            .or_insert_with(|| trace.result(leaf).map(|it| it.item));
        match result {
            Some(item) if item == Item::TRUE || item == Item::number(1) => {
                moments.push(Moment { mark: mark as u32, time: trace.time(mark + 1), item });
            }
            Some(item) if item != Item::FALSE && item != Item::number(0) => return Vec::new(),
            _ => {}
        }
    }
    moments
}
