//! What the probes write: 16-bit words, in the machine's own byte order, up to the first 0.
//!
//! The top two bits of a word say what it is, and the rest is the number of a site or a variable.
//!
//! | bits | record |
//! |---|---|
//! | 00 | a statement begins |
//! | 01 | a function is entered; its arguments follow |
//! | 10 | a function is left |
//! | 11 | a variable has a value, whose pieces follow |
//!
//! In a piece the top bit says that another follows. With the next bit set it is a small number,
//! and otherwise a byte of text. So `(1,2)` is five pieces, and its numbers need no parsing.

use std::fmt;
use std::fs::File;
use std::io::{Read, Seek};

use super::outline::{SiteId, VariableId};
use crate::maze::printable::printable;

/// How many sites, and how many variables, can be numbered.
pub const MAX_IDS: usize = 1 << 14;

const MORE: u16 = 0x8000;
const NUMBER: u16 = 0x4000;
const BIAS: i32 = 0x2000;
const REST: u16 = 0x3fff;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record<'a> {
    Line(SiteId),
    Enter(SiteId),
    Leave(SiteId),
    Value(VariableId, Value<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<'a>(&'a [u16]);

/// The first record of `words`, and its length. `None` at the end, or if it is incomplete.
#[inline]
pub fn first(words: &[u16]) -> Option<(Record<'_>, usize)> {
    let (&word, rest) = words.split_first().filter(|(word, _)| **word != 0)?;
    let site = SiteId(word & REST);
    Some(match word >> 14 {
        0 => (Record::Line(site), 1),
        1 => (Record::Enter(site), 1),
        2 => (Record::Leave(site), 1),
        _ => {
            let last = rest.iter().position(|piece| piece & MORE == 0)?;
            (Record::Value(VariableId(site.0), Value(&rest[..=last])), last + 2)
        }
    })
}

pub fn records(mut words: &[u16]) -> impl Iterator<Item = Record<'_>> {
    std::iter::from_fn(move || {
        let (record, length) = first(words)?;
        words = &words[length..];
        Some(record)
    })
}

/// Gives `take` each record of `file` with its words, until it answers false. True if the file is
/// full.
pub fn scan(
    mut file: &File,
    mut take: impl FnMut(Record, &[u16]) -> bool,
) -> std::io::Result<bool> {
    const CHUNK_BYTES: u64 = 1 << 16;
    let (mut bytes, mut words) = (Vec::new(), Vec::new());
    file.rewind()?;
    while file.take(CHUNK_BYTES).read_to_end(&mut bytes)? > 0 {
        words.extend(bytes.as_chunks().0.iter().map(|&pair| u16::from_ne_bytes(pair)));
        let mut rest = &words[..];
        while let Some((record, length)) = first(rest) {
            if !take(record, &rest[..length]) {
                return Ok(false);
            }
            rest = &rest[length..];
        }
        if rest.first() == Some(&0) {
            return Ok(false);
        }
        words.drain(..words.len() - rest.len());
        bytes.clear();
    }
    Ok(true)
}

fn number(piece: u16) -> Option<i32> {
    (piece & NUMBER != 0).then(|| i32::from(piece & REST) - BIAS)
}

impl Value<'_> {
    /// The whole numbers in it, in order.
    pub fn numbers(self) -> Vec<i32> {
        let small: Vec<_> = self.0.iter().copied().filter_map(number).collect();
        if small.is_empty() { self.to_string().parse().into_iter().collect() } else { small }
    }

    /// The name of the field that each of its numbers is in, or nothing.
    pub fn field_names(self) -> Vec<String> {
        let places = (0..self.0.len()).filter(|&at| number(self.0[at]).is_some());
        let name = |at| {
            let before = Value(&self.0[..at]).to_string();
            let named = before.strip_suffix('=').unwrap_or_default();
            named.rsplit(['(', ',']).next().unwrap_or_default().into()
        };
        places.map(name).collect()
    }

    /// Whether it is true, above 0 or YES, or is a box or an object with that in it.
    pub fn says_yes(self) -> bool {
        let text = self.to_string();
        let alone = text.trim_matches(['[', ']', '"', '\'']);
        ["true", "True", "YES"].contains(&alone)
            || alone.parse::<i64>().is_ok_and(|number| number > 0)
            || text.contains("=true")
    }

    /// Whether it is one number or one truth value.
    pub fn is_plain(self) -> bool {
        let is_word =
            |piece: &u16| u8::try_from(piece & !MORE).is_ok_and(|it| it.is_ascii_alphabetic());
        self.is_number() || self.0.iter().all(is_word)
    }

    pub fn is_list(self) -> bool {
        self.0.first().is_some_and(|piece| matches!(u8::try_from(piece & !MORE), Ok(b'[' | b'{')))
    }

    pub fn is_number(self) -> bool {
        matches!(self.0, [only] if number(*only).is_some())
    }

    /// Whether the probe could show nothing of it.
    pub fn is_hidden(self) -> bool {
        self.0.len() == 3 && self.0.iter().all(|piece| piece & !MORE == u16::from(b'.'))
    }
}

/// It is safe to print.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = Vec::new();
        for &piece in self.0 {
            match number(piece) {
                Some(number) => bytes.extend(number.to_string().bytes()),
                None => bytes.push(piece as u8),
            }
        }
        f.write_str(&printable(&String::from_utf8_lossy(&bytes)))
    }
}
