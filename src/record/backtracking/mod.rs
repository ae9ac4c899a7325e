//! What any recording shows of backtracking: its state, what each call chose and undid, and what it
//! found. Nothing here knows what the program is for.
//!
//! | file | finds |
//! |---|---|
//! | `results`, `counters`, `moments` | what the search found, and when |
//! | `places` | where in the state a change is, and how a copy differs from its original |
//! | `deeds` | what one call did to the state, and which of that was an undo |
//! | `roles` | what each line is for |
//! | `labels` | the shortest thing that tells a call from its brothers |
//! | `endings` | why a branch ended |

mod counters;
mod deeds;
mod endings;
mod labels;
mod moments;
mod places;
mod results;
mod roles;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

pub use deeds::{Deed, Doings};
pub use endings::{Ending, RuledOut};
pub use labels::ChoiceLabel;
pub use places::Effect;
pub use results::{Found, Giving, Results};
pub use roles::LineRole;

use super::history::History;
use super::outline::{Role, SiteId};
use super::recording::Recording;
use super::trace::CallId;
use super::value::Value;
use crate::base::sync::lock;
use labels::Naming;
use roles::Roles;

/// What holds for the whole search is learned from so many of its calls.
const CALLS_STUDIED: usize = 150;
/// Labels are worked out for this many brothers at once, as they share their parent's history.
const BROTHERS_AT_ONCE: usize = 32;
const LABELS_KEPT: usize = 1 << 16;
const MAX_QUEENS: usize = 32;

pub struct Backtracking {
    pub recording: Arc<Recording>,
    pub results: Results,
    /// The depth of its deepest call.
    deepest: usize,
    roles: Roles,
    naming: Naming,
    labels: Mutex<FxHashMap<CallId, ChoiceLabel>>,
}

/// A call being made.
pub struct Arrival<'a> {
    pub label: ChoiceLabel,
    /// What its caller changed for it, what it was passed a changed copy of, and what it marked first.
    pub chosen: Vec<Deed<'a>>,
    /// The choices before it that got no call.
    pub ruled_out: Vec<RuledOut>,
    pub calling_line: Option<usize>,
}

/// A call returning.
pub struct Departure<'a> {
    pub label: ChoiceLabel,
    pub undone: Vec<Deed<'a>>,
    /// What it was passed in copies, which its caller need not undo.
    pub dropped: Vec<Deed<'a>>,
    /// What was chosen for it, and is not undone before the next choice.
    pub left: Vec<Deed<'a>>,
}

impl Backtracking {
    pub fn of(recording: Arc<Recording>) -> Self {
        let results = Results::of(&recording);
        let trace = &recording.trace;
        let deepest = (0..trace.call_count()).map(|call| trace.depth(call)).max().unwrap_or(0);
        let mut search = Self {
            deepest,
            recording,
            results,
            roles: Roles::default(),
            naming: Naming::default(),
            labels: Mutex::default(),
        };
        search.roles.masks = roles::masks(&search);
        search.roles = Roles::learned_from(&search);
        search.naming = Naming::learned_from(&search);
        search
    }

    pub fn history(&self, call: Option<CallId>) -> History<'_> {
        History::of(&self.recording.trace, &self.recording.code.outline, call, false)
    }

    /// Calls that make others: the first few, and a few from all over the run.
    fn studied(&self) -> impl Iterator<Item = CallId> {
        let trace = &self.recording.trace;
        let count = trace.call_count();
        let first = count.min(CALLS_STUDIED);
        let later = (first..count).step_by(count / CALLS_STUDIED + 1);
        (0..first).chain(later).filter(|&call| trace.descendants(call) > 0)
    }

    /// The state as `call` begins, without whatever holds the results.
    pub fn state_at_entry(&self, call: CallId) -> Vec<(&str, Value<'_>)> {
        let outline = &self.recording.code.outline;
        let all = self.recording.trace.at_entry(call);
        let named = all.map(|(variable, value)| (outline[variable].name.as_str(), value));
        named.filter(|&(name, value)| !self.results.is_held_by(name, value)).collect()
    }

    /// The same just after line `index` of a call's history.
    pub fn state_after<'a>(
        &'a self,
        history: &History<'a>,
        index: usize,
    ) -> Vec<(&'a str, Value<'a>)> {
        let outline = &self.recording.code.outline;
        let all = history.state(index).into_iter();
        let named = all.map(|sighting| (outline[sighting.variable].name.as_str(), sighting.value));
        named.filter(|&(name, value)| !self.results.is_held_by(name, value)).collect()
    }

    fn arguments(&self, call: CallId) -> impl Iterator<Item = (&str, Value<'_>)> {
        let outline = &self.recording.code.outline;
        let all = self.recording.trace.at_entry(call).map(|(it, value)| (&outline[it], value));
        all.filter(|it| it.0.role == Role::Argument).map(|(it, value)| (it.name.as_str(), value))
    }

    pub fn label(&self, call: CallId) -> ChoiceLabel {
        if let Some(label) = lock(&self.labels).get(&call) {
            return label.clone();
        }
        let trace = &self.recording.trace;
        let Some(parent) = trace.parent(call) else { return self.naming.of_root(self, call) };
        if let Some(label) = self.naming.by_arguments(self, call) {
            return label;
        }
        let doings = Doings::of(self, parent);
        let mut labels = lock(&self.labels);
        if labels.len() > LABELS_KEPT {
            labels.clear();
        }
        let brothers = trace.children(Some(parent)).skip_while(|&brother| brother < call);
        for brother in brothers.take(BROTHERS_AT_ONCE) {
            labels.insert(brother, self.naming.of_child(&doings, brother));
        }
        labels[&call].clone()
    }

    /// A grid, and the row and the column in it that `call` is on, if its arguments say.
    pub fn cell_of(&self, call: CallId) -> Option<(&str, [usize; 2])> {
        let (grid, [row, col]) = self.roles.cell_arguments.as_ref()?;
        let index =
            |name| usize::try_from(self.arguments(call).find(|it| it.0 == name)?.1.number()?).ok();
        Some((grid, [index(row)?, index(col)?]))
    }

    pub fn is_ever_changed(&self, variable: &str) -> bool {
        self.roles.changed.contains(variable)
    }

    pub fn is_ever_resized(&self, variable: &str) -> bool {
        self.roles.resized.contains(variable)
    }

    pub fn is_ever_undone(&self, variable: &str) -> bool {
        self.roles.undone.contains(variable)
    }

    pub fn is_undone_at(&self, site: SiteId) -> bool {
        self.roles.undone_sites.contains(&site)
    }

    /// In a program that speaks of queens: the list that gets the number of a column at each call,
    /// and the numbers that there are.
    pub fn columns_of_queens(&self) -> Option<(&str, Range<i64>)> {
        let code = &self.recording.code;
        let names = code.outline.functions().map(|it| &code.outline[it].name).chain([&code.name]);
        let variables = code.outline.variables.iter().map(|variable| &variable.name);
        names.chain(variables).find(|name| name.to_lowercase().contains("queen"))?;
        let variable = self.naming.variable()?;
        let column = |call| match self.label(call) {
            ChoiceLabel::Words { short, .. } => short.parse::<i64>().ok(),
            _ => None,
        };
        let first_row = self.recording.trace.children(Some(0)).take(MAX_QUEENS);
        let columns: Vec<_> = first_row.map(column).collect::<Option<_>>()?;
        let first = *columns.first().filter(|&&first| first == 0 || first == 1)?;
        // A search that stops at its first solution does not try the whole of the first row.
        let deepest = self.deepest.min(MAX_QUEENS);
        Some((variable, first..first + columns.len().max(deepest) as i64))
    }

    /// If a number is used as a row of bits: the most that it was seen to have.
    pub fn mask_width(&self, name: &str) -> Option<u32> {
        self.roles.masks.get(name).copied()
    }

    pub fn role_of_line(&self, line: usize) -> Option<LineRole> {
        self.roles.lines.get(&line).copied()
    }

    pub fn arrival(&self, call: CallId) -> Arrival<'_> {
        let label = self.label(call);
        let Some(parent) = self.recording.trace.parent(call) else {
            let chosen = Doings::of(self, call).opening().collect();
            return Arrival { label, chosen, ruled_out: Vec::new(), calling_line: None };
        };
        let doings = Doings::of(self, parent);
        let calling = doings.calling_index(call);
        Arrival {
            label,
            chosen: doings.choice_for(call),
            ruled_out: calling.map_or(Vec::new(), |index| doings.ruled_out_before(index)),
            calling_line: calling.map(|index| doings.line_number(index)),
        }
    }

    pub fn departure(&self, call: CallId) -> Departure<'_> {
        let mut undone: Vec<_> = Doings::of(self, call).closing().collect();
        let mut dropped = Vec::new();
        let mut left = Vec::new();
        if let Some(parent) = self.recording.trace.parent(call) {
            let doings = Doings::of(self, parent);
            undone.extend(doings.undoing_of(call));
            dropped = doings.passed_to(call);
            left.extend(doings.made_for(call).filter(|deed| deed.undone_by.is_none()));
        }
        Departure { label: self.label(call), undone, dropped, left }
    }

    /// Which of the lines after `mark` shows its event best, counting from 0. For a call that is where
    /// it has marked its place or made its result, and for a return where its caller has undone it.
    pub fn telling_line(&self, mark: usize) -> Option<usize> {
        let trace = &self.recording.trace;
        let (call, is_entered) = trace.mark(mark);
        let doings = Doings::of(self, trace.running_at(mark)?);
        let first = doings.history.lines.iter().position(|ran| ran.mark == mark)?;
        let last = if is_entered {
            let results = self.results.after_mark(mark).take(1);
            let results = results.map(|index| self.results.line_of(index, &doings.history, self));
            doings.opening().map(|deed| deed.line).chain(results).max()
        } else {
            doings.undoing_of(call).map(|deed| deed.line).max()
        };
        Some(last.map_or(0, |last| last.saturating_sub(first)))
    }
}
