//! Where in the state something is, and what happened to it there.

use rustc_hash::FxHashMap;

use crate::record::heap::{Edit, Item, ObjectId, ObjectKind, Time};
use crate::record::value::Value;

const MAX_NESTING: usize = 3;
/// A copy that differs from its original in more places is simply another value.
const MAX_DIFFERENCES: usize = 4;

/// A variable, or something in one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub variable: String,
    /// The position in each list, set, map or record on the way to it.
    pub path: Vec<usize>,
    /// As the program would write it: `board[2][0]`, `memo[5]` or `state.count`.
    pub written: String,
}

impl Place {
    pub fn of_variable(name: &str) -> Self {
        Self { variable: name.into(), path: Vec::new(), written: name.into() }
    }

    /// Item `at` of `holder`, which is at this place.
    fn inner(&self, holder: Value, at: usize) -> Self {
        let key = || holder.items().get(at / 2 * 2).copied();
        let (position, step) = match holder.kind() {
            Some(ObjectKind::Record) => (at / 2, key().map(|name| format!(".{}", name.bare()))),
            Some(ObjectKind::Map) => (at / 2, key().map(|key| format!("[{key}]"))),
            _ => (at, Some(format!("[{at}]"))),
        };
        let mut inner = self.clone();
        inner.path.push(position);
        inner.written += &step.unwrap_or_default();
        inner
    }

    /// The same, for an item that is added or removed. It is written as its holder.
    fn member(&self, position: usize) -> Self {
        let mut member = self.clone();
        member.path.push(position);
        member
    }
}

#[derive(Clone, Copy)]
pub enum Effect<'a> {
    /// A key that is new in a map has nothing `before`, and one that is deleted nothing `after`.
    Set {
        before: Option<Value<'a>>,
        after: Option<Value<'a>>,
    },
    Added(Value<'a>),
    Removed(Value<'a>),
    /// In a number that is used as a row of bits.
    Bit {
        index: u32,
        is_set: bool,
    },
}

impl<'a> Effect<'a> {
    /// A variable, or a cell, goes from `before` to `after`.
    pub fn between(before: Value<'a>, after: Value<'a>, is_mask: bool) -> Self {
        let flipped = before.number().zip(after.number()).map(|(old, new)| (old ^ new, new));
        match flipped.filter(|&(bits, _)| is_mask && bits.count_ones() == 1) {
            Some((bit, new)) => Self::Bit { index: bit.trailing_zeros(), is_set: new & bit != 0 },
            None => Self::Set { before: Some(before), after: Some(after) },
        }
    }

    /// Whether it puts back what `earlier` did at the same place.
    pub fn reverses(self, earlier: Self) -> bool {
        match (earlier, self) {
            (Self::Set { before: Some(before), .. }, Self::Set { after: Some(after), .. }) => {
                before.is_like(after)
            }
            (Self::Set { before: None, .. }, Self::Set { after: None, .. }) => true,
            (Self::Added(added), Self::Removed(removed))
            | (Self::Removed(removed), Self::Added(added)) => {
                added.item == removed.item || added.is_like(removed)
            }
            (Self::Bit { index, is_set }, Self::Bit { index: again, is_set: now }) => {
                index == again && is_set != now
            }
            _ => false,
        }
    }
}

/// Where each object of the state is.
pub struct Whereabouts<'a>(FxHashMap<ObjectId, Holder<'a>>);

/// What an object is directly in.
#[derive(Clone, Copy)]
enum Holder<'a> {
    Variable(&'a str),
    Object(Value<'a>, usize),
}

impl<'a> Whereabouts<'a> {
    pub fn in_state(state: &[(&'a str, Value<'a>)]) -> Self {
        let mut found = Self(FxHashMap::default());
        for &(name, value) in state {
            found.add(Holder::Variable(name), value, MAX_NESTING);
        }
        found
    }

    /// Looks `nesting` deep into `value`, and returns whether there are objects in it.
    fn add(&mut self, holder: Holder<'a>, value: Value<'a>, nesting: usize) -> bool {
        let Some(id) = value.object().filter(|id| !self.0.contains_key(id)) else { return false };
        self.0.insert(id, holder);
        let Some(mut nesting) = nesting.checked_sub(1) else { return false };
        let mut has_objects = false;
        for (at, item) in value.items().into_iter().enumerate().filter(|it| it.1.has_parts()) {
            has_objects = true;
            // The rows of a grid are alike, so if the first is of plain values the rest are not opened.
            if !self.add(Holder::Object(value, at), item, nesting)
                && value.kind() == Some(ObjectKind::List)
            {
                nesting = 0;
            }
        }
        has_objects
    }

    fn place_of(&self, id: ObjectId) -> Option<Place> {
        Some(match *self.0.get(&id)? {
            Holder::Variable(name) => Place::of_variable(name),
            Holder::Object(holder, at) => self.place_of(holder.object()?)?.inner(holder, at),
        })
    }

    /// What the change at `time` did to the state, if it did anything to it. `any` is any value of
    /// the recording.
    pub fn of_change(&self, any: Value<'a>, time: Time) -> Option<(Place, Effect<'a>)> {
        let change = any.heap.change_at(time);
        let place = self.place_of(change.object)?;
        let holder = any.with(Item::of_object(change.object));
        let at = usize::from(change.at);
        let old = || holder.at(time).items().get(at).copied();
        let new = holder.at(time + 1).with(change.item);
        let has_keys = holder.kind()?.has_keys();
        Some(match change.edit {
            // A key comes just before its value, and goes just after it.
            _ if has_keys && at % 2 == 0 => return None,
            Edit::Set => (place.inner(holder.at(time), at), Effect::between(old()?, new, false)),
            Edit::Insert if has_keys => (
                place.inner(holder.at(time + 1), at),
                Effect::Set { before: None, after: Some(new) },
            ),
            Edit::Remove if has_keys => {
                (place.inner(holder.at(time), at), Effect::Set { before: old(), after: None })
            }
            Edit::Insert => (place.member(at), Effect::Added(new)),
            Edit::Remove => (place.member(at), Effect::Removed(old()?)),
            Edit::Cut | Edit::Overflow => return None,
        })
    }
}

/// How `copy` differs from `original`, which is at `place`. It is empty if they differ too much.
pub fn differences<'a>(
    place: &Place,
    original: Value<'a>,
    copy: Value<'a>,
) -> Vec<(Place, Effect<'a>)> {
    let mut found = Vec::new();
    compare(place, original, copy, &mut found);
    if found.len() > MAX_DIFFERENCES { Vec::new() } else { found }
}

/// The items of a list, or the letters of a string. Python's string of one letter is no object.
fn sequence(value: Value) -> Vec<Value> {
    if value.letter().is_some() { vec![value] } else { value.items() }
}

fn compare<'a>(
    place: &Place,
    old: Value<'a>,
    new: Value<'a>,
    found: &mut Vec<(Place, Effect<'a>)>,
) {
    let is_text = old.text().is_some() && new.text().is_some();
    let are_alike = old.has_parts() && old.kind() == new.kind();
    if old.item == new.item || found.len() > MAX_DIFFERENCES {
        return;
    }
    if place.path.len() == MAX_NESTING
        || !(are_alike || is_text && (old.has_parts() || new.has_parts()))
    {
        if !old.is_like(new) {
            found.push((place.clone(), Effect::between(old, new, false)));
        }
        return;
    }
    let (olds, news) = (sequence(old), sequence(new));
    let lacking = |items: &[Value<'a>], others: &[Value<'a>]| -> Vec<usize> {
        (0..items.len()).filter(|&at| !others.iter().any(|it| it.is_like(items[at]))).collect()
    };
    if old.kind() == Some(ObjectKind::Set) {
        let added = lacking(&news, &olds).into_iter().map(|at| (at, Effect::Added(news[at])));
        let removed = lacking(&olds, &news).into_iter().map(|at| (at, Effect::Removed(olds[at])));
        return found.extend(added.chain(removed).map(|(at, effect)| (place.member(at), effect)));
    }
    if olds.len() == news.len() {
        for (at, (&before, &after)) in olds.iter().zip(&news).enumerate() {
            compare(&place.inner(new, at), before, after, found);
        }
        return;
    }
    // One is the other with a run of items put in.
    let has_grown = news.len() > olds.len();
    let (short, long) = if has_grown { (&olds, &news) } else { (&news, &olds) };
    let start = short.iter().zip(long).take_while(|(a, b)| a.is_like(**b)).count();
    let run = start..start + long.len() - short.len();
    if !short[start..].iter().zip(&long[run.end..]).all(|(a, b)| a.is_like(*b)) {
        return found.push((place.clone(), Effect::between(old, new, false)));
    }
    for at in run {
        match new.kind().is_some_and(ObjectKind::has_keys) {
            true if has_grown && at % 2 == 1 => {
                found.push((
                    place.inner(new, at),
                    Effect::Set { before: None, after: Some(long[at]) },
                ));
            }
            true => {}
            false if has_grown => found.push((place.member(at), Effect::Added(long[at]))),
            false => found.push((place.member(at), Effect::Removed(long[at]))),
        }
    }
}
