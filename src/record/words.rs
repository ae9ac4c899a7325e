//! What the hooks write: 16-bit words, in the machine's own byte order, up to the first 0.
//!
//! | first bits | the rest | then | record |
//! |---|---|---|---|
//! | 000 | a site | | a statement begins |
//! | 010 | a site | | a function is entered; its variables follow |
//! | 011 | a site | | a function is left |
//! | 10 | a variable below 256, and 6 bits | | it is from -8 to 53, or false or true |
//! | 110 | a variable | an item | it has that value |
//! | 111 | 3 bits of kind, and a count | the object, how many items are not kept, and those that are | an object is first seen |
//! | 001 | an edit from 0 to 4, and a place | the object, and an item | the object is changed |
//! | 001 | 6, and 0 or 1 | | a generator hands over: with 1, to the newest call |
//! | 001 | 7, and a count | | so many changes were made. A trace has this in their place. |
//!
//! An [`Item`] is two words, the low one first. Its high word is never 0, so a record that a crash
//! cut short is told by its last word.

use std::io::{self, Read};

use super::heap::{Change, Edit, Item, MAX_ITEMS, ObjectId, ObjectKind};
use super::outline::{Outline, SiteId, VariableId};

/// How many sites, and how many variables, can be numbered.
pub const MAX_IDS: usize = 1 << 13;
/// The largest place or count that fits a record's first word.
pub const MAX_COUNT: u16 = 0x3ff;
/// A record about an object begins with one word and two items.
const HEAD_WORDS: usize = 5;
/// That of a new map, which has two items for each key.
const LONGEST_RECORD: usize = HEAD_WORDS + 4 * MAX_ITEMS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HookRecord<'a> {
    Line(SiteId),
    Enter(SiteId),
    Leave(SiteId),
    Value(VariableId, Item),
    New(NewObject<'a>),
    Change(Change),
    Changes(u16),
    /// The lines that follow are those of the newest call, or else of one that it is under.
    HandOver {
        is_to_newest: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewObject<'a> {
    pub id: ObjectId,
    pub kind: ObjectKind,
    /// How many items it has beyond those that are kept.
    pub more: Item,
    words: &'a [u16],
}

impl NewObject<'_> {
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.words.chunks_exact(2).map(item)
    }
}

impl HookRecord<'_> {
    /// Whether the site or the variable that it names exists in `outline`.
    #[inline(always)]
    pub fn is_in(self, outline: &Outline) -> bool {
        match self {
            Self::Value(variable, _) => usize::from(variable.0) < outline.variables.len(),
            Self::Line(site) | Self::Enter(site) | Self::Leave(site) => {
                usize::from(site.0) < outline.sites.len()
            }
            _ => true,
        }
    }
}

fn item(words: &[u16]) -> Item {
    Item::from_bits(u32::from(words[0]) | u32::from(words[1]) << 16)
}

/// The first record of `words`, and its length. `None` at the end, or if it is incomplete.
#[inline(always)]
pub fn first(words: &[u16]) -> Option<(HookRecord<'_>, usize)> {
    let word = *words.first().filter(|&&word| word != 0)?;
    let id = word % MAX_IDS as u16;
    let sort = word >> 10 & 7;
    let count = word & MAX_COUNT;
    let whole = |length: usize| words.get(..length).filter(|words| words[length - 1] != 0);
    Some(match word >> 13 {
        0 => (HookRecord::Line(SiteId(id)), 1),
        2 => (HookRecord::Enter(SiteId(id)), 1),
        3 => (HookRecord::Leave(SiteId(id)), 1),
        4 | 5 => {
            let value = match i32::from(word % 64) {
                62 => Item::FALSE,
                63 => Item::TRUE,
                bits => Item::number(bits - 8),
            };
            (HookRecord::Value(VariableId(word >> 6 & 0xff), value), 1)
        }
        6 => (HookRecord::Value(VariableId(id), item(&whole(3)?[1..])), 3),
        7 => {
            let words = whole(HEAD_WORDS + 2 * usize::from(count))?;
            let new = NewObject {
                id: item(&words[1..]).object()?,
                kind: *ObjectKind::ALL.get(usize::from(sort))?,
                more: item(&words[3..]),
                words: &words[HEAD_WORDS..],
            };
            (HookRecord::New(new), words.len())
        }
        _ if sort == 6 => (HookRecord::HandOver { is_to_newest: count == 1 }, 1),
        _ if sort == 7 => (HookRecord::Changes(count), 1),
        _ => {
            let words = whole(HEAD_WORDS)?;
            let change = Change {
                object: item(&words[1..]).object()?,
                edit: *Edit::ALL.get(usize::from(sort))?,
                at: count,
                item: item(&words[3..]),
            };
            (HookRecord::Change(change), HEAD_WORDS)
        }
    })
}

/// The records of `words`, each with the index of its first word.
pub fn records(words: &[u16]) -> impl Iterator<Item = (usize, HookRecord<'_>)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let at = next;
        let (record, length) = first(&words[at..])?;
        next += length;
        Some((at, record))
    })
}

/// Gives `take` each record of `file` with its words, until it answers false. True if the file is
/// full.
#[inline(always)]
pub fn scan(
    mut file: impl Read,
    mut take: impl FnMut(HookRecord, &[u16]) -> bool,
) -> io::Result<bool> {
    const CHUNK_BYTES: u64 = 1 << 16;
    let mut bytes = Vec::with_capacity(CHUNK_BYTES as usize + 1);
    let mut words = Vec::new();
    while file.by_ref().take(CHUNK_BYTES).read_to_end(&mut bytes)? > 0 {
        words.extend(bytes.as_chunks().0.iter().map(|&pair| u16::from_ne_bytes(pair)));
        let mut at = 0;
        while let Some((record, length)) = first(&words[at..]) {
            if !take(record, &words[at..at + length]) {
                return Ok(false);
            }
            at += length;
        }
        words.drain(..at);
        if words.len() > LONGEST_RECORD {
            return Ok(false);
        }
        bytes.clear();
    }
    // A record that did not fit may have left the last few words empty.
    Ok(true)
}

/// The word for [`HookRecord::Changes`].
pub fn changes(count: u16) -> u16 {
    0x3c00 | count
}

/// What ends a recording that is not full.
pub fn ending() -> impl Iterator<Item = u16> {
    std::iter::repeat_n(0, LONGEST_RECORD + 1)
}

#[cfg(test)]
pub mod written {
    //! The words of each record, for tests that have no hooks to write them.

    use super::*;

    fn with_items(first: u16, items: impl IntoIterator<Item = Item>) -> Vec<u16> {
        let halves = |item: Item| [item.bits() as u16, (item.bits() >> 16) as u16];
        [first].into_iter().chain(items.into_iter().flat_map(halves)).collect()
    }

    pub fn enter(function: SiteId) -> u16 {
        0x4000 | function.0
    }

    pub fn leave(function: SiteId) -> u16 {
        0x6000 | function.0
    }

    pub fn value(variable: u16, item: Item) -> Vec<u16> {
        with_items(0xc000 | variable, [item])
    }

    pub fn new(id: ObjectId, kind: ObjectKind, items: &[Item]) -> Vec<u16> {
        let head = [Item::of_object(id), Item::number(0)];
        let first = 0xe000 | (kind as u16) << 10 | items.len() as u16;
        with_items(first, head.into_iter().chain(items.iter().copied()))
    }

    pub fn change(change: Change) -> Vec<u16> {
        let first = 0x2000 | (change.edit as u16) << 10 | change.at;
        with_items(first, [Item::of_object(change.object), change.item])
    }
}
