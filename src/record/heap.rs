//! The lists, strings, sets, maps and objects of a recorded program, at every moment of its run.
//!
//! Each is stored as it was first seen, with a log of its changes. So memory follows what changed,
//! and any moment can be rebuilt: from the nearest snapshot, a few changes are made again.
//!
//! ```text
//! first seen      time 0       time 1       time 2
//! path = []       insert 4     insert 7     remove at 1       so at time 2, path is [4, 7]
//! ```

/// Of a longer list only so many items are kept, and of a larger set or map none. The hooks have
/// the same number.
pub const MAX_ITEMS: usize = 256;
const CHANGES_PER_SNAPSHOT: usize = 128;
/// The hooks number the objects in a value before they write them, so an id can come this early.
const MAX_IDS_AHEAD: usize = 1 << 17;

/// How many changes have been made so far, to all objects together.
pub type Time = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ObjectId(pub u32);

impl ObjectId {
    /// Each piece of text that the program prints is added to this.
    pub const PRINTED: Self = Self(0);
    /// Each value that a generator gives to the code outside the search is added to this.
    pub const YIELDED: Self = Self(1);
}

/// What a variable, or a place in an object, holds: 3 bits for its sort, and 29 for the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Item(u32);

/// An [`Item`], taken apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unpacked {
    Unknown,
    /// `None`, `null` or a null pointer.
    Nothing,
    Truth(bool),
    Number(i32),
    Letter(char),
    /// A `char` of C, which may be part of a letter.
    Byte(u8),
    Object(ObjectId),
}

impl Item {
    const REST: u32 = (1 << 29) - 1;
    pub const UNKNOWN: Self = Self(5 << 29);
    pub const NOTHING: Self = Self(5 << 29 | 1);
    pub const FALSE: Self = Self(5 << 29 | 2);
    pub const TRUE: Self = Self(5 << 29 | 3);

    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[cfg(test)]
    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn number(number: i32) -> Self {
        Self(1 << 29 | number.cast_unsigned() & Self::REST)
    }

    pub fn of_object(id: ObjectId) -> Self {
        Self(4 << 29 | id.0)
    }

    pub fn unpack(self) -> Unpacked {
        let rest = self.0 & Self::REST;
        match self.0 >> 29 {
            // The shifts spread the sign.
            1 => Unpacked::Number((rest << 3).cast_signed() >> 3),
            2 => Unpacked::Letter(char::from_u32(rest).unwrap_or(char::REPLACEMENT_CHARACTER)),
            3 => Unpacked::Byte(rest as u8),
            4 => Unpacked::Object(ObjectId(rest)),
            _ if self == Self::NOTHING => Unpacked::Nothing,
            _ if self == Self::FALSE || self == Self::TRUE => Unpacked::Truth(self == Self::TRUE),
            _ => Unpacked::Unknown,
        }
    }

    #[inline]
    pub fn object(self) -> Option<ObjectId> {
        (self.0 >> 29 == 4).then_some(ObjectId(self.0 & Self::REST))
    }

    /// Whether it is what a cell holds before the program has used it.
    pub fn is_zero(self) -> bool {
        self.count() == 0 && self.object().is_none() || self == Self::FALSE || self == Self::NOTHING
    }

    fn count(self) -> u32 {
        self.0 & Self::REST
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectKind {
    List,
    Tuple,
    Text,
    Set,
    /// Its items are a key, its value, the next key, and so on.
    Map,
    /// A struct or an instance: a map from the names of its fields.
    Record,
    /// A number that does not fit an item, as the letters that spell it.
    Digits,
}

impl ObjectKind {
    pub const ALL: [Self; 7] =
        [Self::List, Self::Tuple, Self::Text, Self::Set, Self::Map, Self::Record, Self::Digits];

    pub fn has_keys(self) -> bool {
        matches!(self, Self::Map | Self::Record)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Set,
    Insert,
    Remove,
    /// The items from the place on are no longer kept. The change's item says how many are not.
    Cut,
    /// The item is added beyond those that are kept.
    Overflow,
}

impl Edit {
    pub const ALL: [Self; 5] = [Self::Set, Self::Insert, Self::Remove, Self::Cut, Self::Overflow];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub object: ObjectId,
    pub edit: Edit,
    pub at: u16,
    pub item: Item,
}

/// What an object holds at one time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub items: Vec<Item>,
    /// How many more it has, which are not kept.
    pub more: u32,
}

impl Contents {
    /// False if the change does not fit, which only a damaged recording can cause.
    #[inline]
    fn apply(&mut self, change: Change) -> bool {
        let at = usize::from(change.at);
        let length = self.items.len();
        match change.edit {
            Edit::Set if at < length => self.items[at] = change.item,
            Edit::Insert if at <= length => self.items.insert(at, change.item),
            Edit::Remove if at < length => _ = self.items.remove(at),
            Edit::Cut => {
                self.items.truncate(at);
                self.more = change.item.count();
            }
            Edit::Overflow => self.more += 1,
            _ => return false,
        }
        true
    }
}

#[derive(Clone, Copy)]
struct Object {
    kind: ObjectKind,
    /// Where its first items are, in `Heap::first_items`.
    start: u32,
    count: u16,
    more: u32,
    /// An index into `Heap::logs`. Most objects never change, and share the empty log 0.
    log: u32,
}

#[derive(Default)]
struct Log {
    /// The time of each change to one object.
    times: Vec<Time>,
    /// Its contents after each `CHANGES_PER_SNAPSHOT` of them.
    snapshots: Vec<Contents>,
    latest: Contents,
    /// One more than the last place that was ever set to anything but 0 or false.
    reach: u16,
}

pub struct Heap {
    /// By id. One that has been numbered and not yet written is `None`.
    objects: Vec<Option<Object>>,
    first_items: Vec<Item>,
    /// By time.
    changes: Vec<Change>,
    logs: Vec<Log>,
    /// Roughly the memory that it takes.
    pub bytes: usize,
    /// Python spells truths and nothing in its own way.
    pub is_python: bool,
}

impl Heap {
    pub fn new(is_python: bool) -> Self {
        let mut heap = Self {
            objects: Vec::new(),
            first_items: Vec::new(),
            changes: Vec::new(),
            logs: vec![Log::default()],
            bytes: 0,
            is_python,
        };
        for id in [ObjectId::PRINTED, ObjectId::YIELDED] {
            heap.add(id, ObjectKind::List, Item::number(0), []);
        }
        heap
    }

    /// False if the id cannot be a new one.
    pub fn add(
        &mut self,
        id: ObjectId,
        kind: ObjectKind,
        more: Item,
        items: impl IntoIterator<Item = Item>,
    ) -> bool {
        let index = id.0 as usize;
        if index > self.objects.len() + MAX_IDS_AHEAD || self.object(id).is_some() {
            return false;
        }
        let start = self.first_items.len();
        self.first_items.extend(items);
        let count = self.first_items.len() - start;
        let new_ids = (index + 1).saturating_sub(self.objects.len());
        self.objects.resize(self.objects.len() + new_ids, None);
        self.objects[index] = Some(Object {
            kind,
            start: start as u32,
            count: count as u16,
            more: more.count(),
            log: 0,
        });
        self.bytes += new_ids * size_of::<Object>() + count * size_of::<Item>();
        true
    }

    /// False if it does not fit its object.
    #[inline]
    pub fn change(&mut self, change: Change) -> bool {
        let Some(mut object) = self.object(change.object) else { return false };
        if object.log == 0 {
            let latest = self.first_contents(object);
            self.bytes += 2 * size_of::<Log>() + size_of_val(&latest.items[..]);
            object.log = self.logs.len() as u32;
            self.logs.push(Log { latest, ..Log::default() });
            self.objects[change.object.0 as usize] = Some(object);
        }
        let log = &mut self.logs[object.log as usize];
        if !log.latest.apply(change) {
            return false;
        }
        if change.at >= log.reach && change.edit == Edit::Set && !change.item.is_zero() {
            log.reach = change.at + 1;
        }
        log.times.push(self.changes.len() as Time);
        self.changes.push(change);
        self.bytes += size_of::<Change>() + size_of::<Time>();
        if log.times.len().is_multiple_of(CHANGES_PER_SNAPSHOT) {
            self.bytes += size_of_val(&log.latest.items[..]);
            log.snapshots.push(log.latest.clone());
        }
        true
    }

    pub fn now(&self) -> Time {
        self.changes.len() as Time
    }

    /// The change that took the time from `time` to `time + 1`.
    pub fn change_at(&self, time: Time) -> Change {
        self.changes[time as usize]
    }

    /// When the object was changed, in order.
    pub fn times_of(&self, id: ObjectId) -> &[Time] {
        self.object(id).map_or(&[], |object| &self.logs[object.log as usize].times)
    }

    /// How many of its first places the run ever uses.
    pub fn reach_of(&self, id: ObjectId) -> usize {
        self.object(id).map_or(0, |object| self.logs[object.log as usize].reach.into())
    }

    pub fn kind(&self, id: ObjectId) -> Option<ObjectKind> {
        self.object(id).map(|object| object.kind)
    }

    pub fn contents(&self, id: ObjectId, time: Time) -> Contents {
        let Some(object) = self.object(id) else { return Contents::default() };
        let log = &self.logs[object.log as usize];
        let made = log.times.partition_point(|&change| change < time);
        let snapshots = made / CHANGES_PER_SNAPSHOT;
        let mut contents = match snapshots.checked_sub(1) {
            Some(last) => log.snapshots[last].clone(),
            None => self.first_contents(object),
        };
        for &time in &log.times[snapshots * CHANGES_PER_SNAPSHOT..made] {
            contents.apply(self.change_at(time));
        }
        contents
    }

    #[inline]
    fn object(&self, id: ObjectId) -> Option<Object> {
        *self.objects.get(id.0 as usize)?
    }

    fn first_contents(&self, object: Object) -> Contents {
        let items = &self.first_items[object.start as usize..][..object.count.into()];
        Contents { items: items.into(), more: object.more }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const LIST: ObjectId = ObjectId(2);

    #[test]
    fn a_number_keeps_its_sign() {
        for number in [0, 1, -1, (1 << 28) - 1, -(1 << 28)] {
            assert_eq!(Item::number(number).unpack(), Unpacked::Number(number));
        }
    }

    #[test]
    fn a_change_that_does_not_fit_is_refused() {
        let mut heap = Heap::new(false);
        let change = Change { object: LIST, edit: Edit::Set, at: 1, item: Item::TRUE };
        assert!(!heap.change(change));
        assert!(heap.add(LIST, ObjectKind::List, Item::number(0), [Item::FALSE]));
        assert!(!heap.change(change));
        assert!(!heap.add(LIST, ObjectKind::List, Item::number(0), []));
        assert_eq!(heap.now(), 0);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 16,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]
        #[test]
        fn every_moment_is_rebuilt(edits in prop::collection::vec((0..3usize, 0..99usize), 400)) {
            let mut heap = Heap::new(false);
            heap.add(LIST, ObjectKind::List, Item::number(0), []);
            let mut list = Vec::new();
            let mut moments = vec![list.clone()];
            for (edit, number) in edits {
                let edit = if list.is_empty() { Edit::Insert } else { Edit::ALL[edit] };
                let at = number % list.len().max(1);
                let item = Item::number(number as i32);
                match edit {
                    Edit::Set => list[at] = item,
                    Edit::Insert => list.insert(at, item),
                    _ => _ = list.remove(at),
                }
                let change = Change { object: LIST, edit, at: at as u16, item };
                prop_assert!(heap.change(change));
                moments.push(list.clone());
            }
            for (time, items) in (0..).zip(moments) {
                prop_assert_eq!(heap.contents(LIST, time).items, items);
            }
        }
    }
}
