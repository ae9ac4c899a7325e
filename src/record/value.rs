//! A value of the recorded program, as it was at one time.

use std::fmt;

use serde_json::Value as Json;

use super::heap::{Heap, Item, ObjectId, ObjectKind, Time, Unpacked};
use crate::base::columns::shortened;
use crate::base::printable::printable;

/// A value is written in about this many characters at most, and then ends in `…`.
const MAX_WRITTEN: usize = 120;
/// What is nested deeper is taken as unknown. An object may even hold itself.
const MAX_NESTING: usize = 6;
/// No more of a value's items are looked at, however they are nested.
const MAX_PARTS: usize = 100_000;

#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub heap: &'a Heap,
    pub item: Item,
    pub time: Time,
}

impl<'a> Value<'a> {
    /// The same number, or the same object with what it holds at `time`.
    pub fn at(self, time: Time) -> Self {
        Self { time, ..self }
    }

    /// Another item, at the same time.
    pub fn with(self, item: Item) -> Self {
        Self { item, ..self }
    }

    pub fn object(self) -> Option<ObjectId> {
        self.item.object()
    }

    /// `None` unless it is an object.
    pub fn kind(self) -> Option<ObjectKind> {
        self.heap.kind(self.object()?)
    }

    /// Whether it has items of its own, as a string or a list does and a number does not.
    pub fn has_parts(self) -> bool {
        self.kind().is_some_and(|kind| kind != ObjectKind::Digits)
    }

    pub fn is_unknown(self) -> bool {
        self.item.unpack() == Unpacked::Unknown
    }

    /// The items that are kept, and how many more there are.
    pub fn parts(self) -> (Vec<Self>, usize) {
        let Some(id) = self.object() else { return (Vec::new(), 0) };
        let contents = self.heap.contents(id, self.time);
        (contents.items.into_iter().map(|item| self.with(item)).collect(), contents.more as usize)
    }

    pub fn items(self) -> Vec<Self> {
        self.parts().0
    }

    /// The keys and the values of a map, or the names and the values of a record's fields.
    pub fn entries(self) -> Vec<(Self, Self)> {
        self.items().chunks_exact(2).map(|entry| (entry[0], entry[1])).collect()
    }

    pub fn number(self) -> Option<i64> {
        match self.item.unpack() {
            Unpacked::Number(number) => Some(number.into()),
            _ if self.kind() == Some(ObjectKind::Digits) => self.letters().parse().ok(),
            _ => None,
        }
    }

    pub fn truth(self) -> Option<bool> {
        if let Unpacked::Truth(truth) = self.item.unpack() { Some(truth) } else { None }
    }

    pub fn letter(self) -> Option<char> {
        match self.item.unpack() {
            Unpacked::Letter(letter) => Some(letter),
            Unpacked::Byte(byte) if byte.is_ascii() => Some(byte.into()),
            Unpacked::Byte(_) => Some(char::REPLACEMENT_CHARACTER),
            _ => None,
        }
    }

    /// The text of a string or of one character. It is not yet safe to print.
    pub fn text(self) -> Option<String> {
        match self.kind() {
            Some(ObjectKind::Text) => Some(self.letters()),
            _ => self.letter().map(String::from),
        }
    }

    /// The letters in it, in UTF-8.
    pub fn bytes(self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for part in self.items() {
            match part.item.unpack() {
                Unpacked::Byte(byte) => bytes.push(byte),
                Unpacked::Letter(letter) => bytes.extend(letter.encode_utf8(&mut [0; 4]).bytes()),
                _ => bytes.push(b'?'),
            }
        }
        bytes
    }

    fn letters(self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }

    /// Whether both hold the same, even if they are two objects.
    pub fn is_like(self, other: Self) -> bool {
        if !self.has_parts() && self.item == other.item {
            return true;
        }
        (self.object().is_some() || other.object().is_some()) && self.json() == other.json()
    }

    /// As it is written, but a string or a character has no quotes. It is safe to print.
    pub fn bare(self) -> String {
        match self.text() {
            Some(text) if !text.is_empty() => printable(&text),
            _ => self.to_string(),
        }
    }

    /// For a line that it shares with other values. A grid is left out.
    pub fn brief(self) -> String {
        const MAX_WIDTH: usize = 30;
        let written = self.to_string();
        let is_grid = self.items().first().is_some_and(|row| row.kind() == Some(ObjectKind::List));
        if is_grid && written.len() > MAX_WIDTH {
            "[…]".into()
        } else {
            shortened(&written, MAX_WIDTH)
        }
    }

    /// The text in an array of C's characters, if a 0 ends it and nothing else follows.
    fn c_string(self) -> Option<String> {
        let items = self.items();
        let is_end = |it: &Self| matches!(it.item.unpack(), Unpacked::Byte(0) | Unpacked::Unknown);
        let is_text = |it: &Self| matches!(it.item.unpack(), Unpacked::Byte(b' '..));
        let (text, rest) =
            items.split_at(items.iter().position(|it| it.item.unpack() == Unpacked::Byte(0))?);
        let is_a_string = !text.is_empty() && text.iter().all(is_text) && rest.iter().all(is_end);
        is_a_string.then(|| String::from_utf8_lossy(&self.bytes()[..text.len()]).into_owned())
    }

    /// What is unknown is `{"unknown":true}`, and what is cut ends in `{"more":COUNT}`.
    pub fn json(self) -> Json {
        self.json_within(MAX_NESTING, &mut { MAX_PARTS })
    }

    fn json_within(self, nesting: usize, parts_left: &mut usize) -> Json {
        let unknown = || serde_json::json!({ "unknown": true });
        let Some(kind) = self.kind().filter(|_| nesting > 0 && *parts_left > 0) else {
            return match self.item.unpack() {
                Unpacked::Nothing => Json::Null,
                Unpacked::Truth(truth) => truth.into(),
                Unpacked::Number(number) => number.into(),
                _ => self.letter().map_or_else(unknown, |letter| letter.to_string().into()),
            };
        };
        if let Some(text) = self.c_string() {
            return text.into();
        }
        let (items, more) = self.parts();
        *parts_left = parts_left.saturating_sub(items.len());
        let mut inner = |value: Self| value.json_within(nesting - 1, parts_left);
        let mut list: Vec<Json> = match kind {
            ObjectKind::Digits => {
                let digits = self.letters();
                // JSON's readers would round a whole number of more than 64 bits.
                let is_exact =
                    |number: &serde_json::Number| !number.is_f64() || digits.contains(['.', 'e']);
                return digits
                    .parse()
                    .ok()
                    .filter(is_exact)
                    .map_or(digits.as_str().into(), Json::Number);
            }
            ObjectKind::Text if more == 0 => return self.letters().into(),
            ObjectKind::Text => vec![self.letters().into()],
            ObjectKind::Map | ObjectKind::Record => {
                let key = |key: Self| key.text().unwrap_or_else(|| key.to_string());
                let entries = self.entries().into_iter();
                let mut map: serde_json::Map<_, _> =
                    entries.map(|(name, value)| (key(name), inner(value))).collect();
                if more > 0 {
                    map.insert("more".into(), more.into());
                }
                return map.into();
            }
            _ => items.into_iter().map(inner).collect(),
        };
        if more > 0 {
            list.push(serde_json::json!({ "more": more }));
        }
        list.into()
    }

    fn write(self, out: &mut String, nesting: usize) {
        let is_python = self.heap.is_python;
        let word = match (self.item.unpack(), self.kind()) {
            (Unpacked::Nothing, _) => if is_python { "None" } else { "null" }.into(),
            (Unpacked::Truth(true), _) if is_python => "True".into(),
            (Unpacked::Truth(false), _) if is_python => "False".into(),
            (Unpacked::Truth(truth), _) => truth.to_string(),
            (Unpacked::Number(number), _) => number.to_string(),
            (Unpacked::Byte(0) | Unpacked::Letter('\0'), _) => r"'\0'".into(),
            (Unpacked::Letter(_) | Unpacked::Byte(_), _) => format!("'{}'", self.bare()),
            (_, Some(ObjectKind::Digits)) => self.letters(),
            (_, Some(ObjectKind::Text)) => {
                let quote = if is_python { '\'' } else { '"' };
                let cut = if self.parts().1 > 0 { "…" } else { "" };
                format!("{quote}{}{cut}{quote}", self.letters())
            }
            (_, Some(ObjectKind::List)) if self.c_string().is_some() => {
                format!("\"{}\"", self.c_string().unwrap_or_default())
            }
            (_, Some(_)) if nesting == 0 => "…".into(),
            (_, Some(kind)) => return self.write_parts(kind, out, nesting - 1),
            (_, None) => "?".into(),
        };
        *out += &word;
    }

    fn write_parts(self, kind: ObjectKind, out: &mut String, nesting: usize) {
        let (opening, closing) = match kind {
            ObjectKind::List => ('[', ']'),
            ObjectKind::Set | ObjectKind::Map => ('{', '}'),
            _ => ('(', ')'),
        };
        let (items, more) = self.parts();
        let mut is_cut = more > 0;
        out.push(opening);
        for (index, entry) in items.chunks_exact(1 + usize::from(kind.has_keys())).enumerate() {
            if index > 0 {
                *out += ", ";
            }
            if out.len() > MAX_WRITTEN {
                out.push('…');
                is_cut = false;
                break;
            }
            if kind == ObjectKind::Record {
                *out += &(entry[0].bare() + "=");
            } else if kind == ObjectKind::Map {
                entry[0].write(out, nesting);
                *out += ": ";
            }
            entry[entry.len() - 1].write(out, nesting);
        }
        if is_cut {
            *out += if items.is_empty() { "…" } else { ", …" };
        }
        out.push(closing);
    }
}

/// As the program's language would write it. It is safe to print.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut written = String::new();
        self.write(&mut written, MAX_NESTING);
        f.write_str(&printable(&written))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letter(letter: char) -> Item {
        Item::from_bits(2 << 29 | u32::from(letter))
    }

    fn add(heap: &mut Heap, id: u32, kind: ObjectKind, more: i32, items: &[Item]) -> Item {
        assert!(heap.add(ObjectId(id), kind, Item::number(more), items.iter().copied()));
        Item::of_object(ObjectId(id))
    }

    #[test]
    fn a_value_is_written_as_text_that_is_safe_to_print() {
        let mut heap = Heap::new(false);
        let name = add(&mut heap, 2, ObjectKind::Text, 0, &[letter('a'), letter('\x1b')]);
        let list = add(&mut heap, 3, ObjectKind::List, 5, &[Item::TRUE, Item::UNKNOWN]);
        let item = add(&mut heap, 4, ObjectKind::Map, 0, &[name, list]);
        let map = Value { heap: &heap, item, time: 0 };
        assert_eq!(map.to_string(), r#"{"a\u{1b}": [true, ?, …]}"#);
        assert_eq!(map.json().to_string(), r#"{"a\u001b":[true,{"unknown":true},{"more":5}]}"#);
    }

    #[test]
    fn a_list_that_holds_itself_has_an_end() {
        let mut heap = Heap::new(true);
        let item = add(&mut heap, 2, ObjectKind::List, 0, &[Item::of_object(ObjectId(2)); 200]);
        let list = Value { heap: &heap, item, time: 0 };
        assert!(list.to_string().len() < 2 * MAX_WRITTEN);
        assert!(list.json().is_array());
    }
}
