//! Who put each value of the state there: the input, a call that is running, or one that is over.

use super::Mark;
use crate::record::backtracking::{Backtracking, Deed, Effect};
use crate::record::heap::{Edit, ObjectKind, Time};
use crate::record::trace::CallId;
use crate::record::value::Value;

/// So many of an object's latest changes are searched for the one that wrote each item.
const CHANGES_SEARCHED: usize = 1024;

pub struct Marker<'a> {
    pub search: &'a Backtracking,
    /// `None` outside the search.
    running: Option<CallId>,
    /// The state as the search began.
    given: Vec<(&'a str, Value<'a>)>,
    chosen: Vec<Deed<'a>>,
    undone: Vec<Deed<'a>>,
}

impl<'a> Marker<'a> {
    /// `call` is any call of the search that is on show. `chosen` and `undone` have just been done.
    pub fn new(
        search: &'a Backtracking,
        call: CallId,
        running: Option<CallId>,
        chosen: Vec<Deed<'a>>,
        undone: Vec<Deed<'a>>,
    ) -> Self {
        let root = search.recording.trace.path(call)[0];
        // A flood fill is begun many times over, and each leaves its marks for the next.
        let first = search.state_at_entry(0);
        let is_same = |name: &str, value: Value| {
            first.iter().find(|it| it.0 == name && it.1.item == value.item).map(|it| it.1)
        };
        let given = search.state_at_entry(root).into_iter();
        let given =
            given.map(|(name, value)| (name, is_same(name, value).unwrap_or(value))).collect();
        Self { search, running, given, chosen, undone }
    }

    pub fn given(&self, variable: &str) -> Option<Value<'a>> {
        self.given.iter().find(|it| it.0 == variable).map(|it| it.1)
    }

    /// Whether the place at `path` in `variable` has just been written.
    pub fn just_now(&self, variable: &str, path: &[usize]) -> Option<Mark> {
        let is_here = |deed: &&Deed| deed.place.variable == variable && deed.place.path == path;
        let is_still_there = |deed: &&Deed| !is_gone(deed, false);
        let is_back = |deed: &&Deed| !is_gone(deed, deed.is_in_a_copy);
        let chosen =
            self.chosen.iter().filter(is_still_there).find(is_here).map(|_| Mark::JustChosen);
        chosen.or(self.undone.iter().filter(is_back).find(is_here).map(|_| Mark::JustUndone))
    }

    /// The same for one bit of a mask.
    pub fn just_now_in_mask(&self, variable: &str, bit: u32) -> Option<Mark> {
        let is_here = |deed: &Deed| {
            deed.place.variable == variable
                && matches!(deed.effect, Effect::Bit { index, .. } if index == bit)
        };
        let chosen = self.chosen.iter().any(is_here).then_some(Mark::JustChosen);
        chosen.or(self.undone.iter().any(is_here).then_some(Mark::JustUndone))
    }

    /// What has just been taken out of the list at `path` in `variable` by an undo, with where it was.
    pub fn just_taken(&self, variable: &str, path: &[usize]) -> Vec<(usize, Value<'a>)> {
        let taken = |deed: &Deed<'a>| {
            let (&at, holder) = deed.place.path.split_last()?;
            let is_here = deed.place.variable == variable
                && holder == path
                && is_gone(deed, deed.is_in_a_copy);
            match deed.effect {
                Effect::Added(value) | Effect::Removed(value) if is_here => Some((at, value)),
                _ => None,
            }
        };
        let mut taken: Vec<_> = self.undone.iter().filter_map(taken).collect();
        taken.sort_by_key(|it| it.0);
        taken
    }

    /// The mark of each of `items`, which are those of `holder` in `variable`. `given` is what stood in
    /// the holder's place as the search began.
    pub fn of_items(
        &self,
        variable: &str,
        holder: Value,
        items: &[Value],
        given: Option<Value>,
    ) -> Vec<Mark> {
        let Some(given) = given else { return vec![Mark::Given; items.len()] };
        let given_items = if given.letter().is_some() { vec![given] } else { given.items() };
        let is_set = holder.kind() == Some(ObjectKind::Set);
        let is_shared = given.item == holder.item;
        let writes = if is_shared { latest_writes(holder, items) } else { vec![None; items.len()] };
        // Where nothing is ever undone, a cell that is written with what it held is a choice too.
        let is_overwritten = !self.search.is_ever_undone(variable);
        let mark = |(at, &item): (usize, &Value)| {
            let is_as_given = match is_set || given_items.len() > items.len() {
                true => given_items.iter().any(|it| it.is_like(item)),
                false => given_items.get(at).is_some_and(|it| it.is_like(item)),
            };
            match writes[at].map(|time| self.is_by_a_running_call(time)) {
                Some(true) if is_overwritten => Mark::Chosen,
                _ if is_as_given => Mark::Given,
                Some(false) => Mark::Left,
                _ => Mark::Chosen,
            }
        };
        items.iter().enumerate().map(mark).collect()
    }

    fn is_by_a_running_call(&self, time: Time) -> bool {
        let trace = &self.search.recording.trace;
        let writer = trace.running_at(trace.mark_of_change(time));
        writer.zip(self.running).is_some_and(|(writer, running)| {
            (writer..=writer + trace.descendants(writer)).contains(&running)
        })
    }
}

/// Whether a deed leaves no item at its place. That of a copy is seen from the caller, backwards.
fn is_gone(deed: &Deed, is_backwards: bool) -> bool {
    match deed.effect {
        Effect::Removed(_) | Effect::Set { after: None, .. } => !is_backwards,
        Effect::Added(_) | Effect::Set { before: None, .. } => is_backwards,
        _ => false,
    }
}

/// When each of the items of `holder` was put there, if that was lately.
fn latest_writes(holder: Value, items: &[Value]) -> Vec<Option<Time>> {
    let mut writes = vec![None; items.len()];
    let times = holder.object().map_or(&[][..], |id| holder.heap.times_of(id));
    let past = &times[..times.partition_point(|&time| time < holder.time)];
    let is_set = holder.kind() == Some(ObjectKind::Set);
    for &time in past.iter().rev().take(CHANGES_SEARCHED) {
        let change = holder.heap.change_at(time);
        let at = match is_set {
            true => items.iter().position(|it| it.item == change.item),
            false => Some(usize::from(change.at))
                .filter(|&at| items.get(at).is_some_and(|it| it.item == change.item)),
        };
        if let Some(at) = at.filter(|_| matches!(change.edit, Edit::Set | Edit::Insert)) {
            writes[at].get_or_insert(time);
        }
    }
    writes
}
