//! What the hooks write: 16-bit words, in the machine's own byte order, up to the first 0.
//!
//! | first bits | the rest | record |
//! |---|---|---|
//! | 00 | a site | a statement begins |
//! | 010 | a site | a function is entered; its arguments follow |
//! | 011 | a site | a function is left |
//! | 10 | a variable below 256, and 6 bits | it is from -8 to 53, or false or true |
//! | 11 | a variable | it has any value, whose pieces follow |
//!
//! In a piece the top bit says that another follows. With the next bit set it is a small number,
//! and otherwise a byte of text. So `(1,2)` is five pieces, and its numbers need no parsing.

use std::fmt;
use std::io::Read;

use super::outline::{Outline, SiteId, VariableId};
use crate::base::printable::printable;

/// How many sites, and how many variables, can be numbered.
pub const MAX_IDS: usize = 1 << 13;

const MORE: u16 = 0x8000;
const NUMBER: u16 = 0x4000;
const BIAS: i32 = 0x2000;
const REST: u16 = 0x3fff;
/// The piece for false, which is no byte. That for true is the next.
const FALSE: u16 = 0x100;

/// The pieces that the 6 bits of a short record stand for.
static SHORT_VALUES: [u16; 64] = {
    let mut pieces = [0; 64];
    let mut bits = 0;
    while bits < 64 {
        pieces[bits as usize] =
            if bits < 62 { NUMBER | (BIAS as u16 - 8 + bits) } else { FALSE + bits - 62 };
        bits += 1;
    }
    pieces
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HookRecord<'a> {
    Line(SiteId),
    Enter(SiteId),
    Leave(SiteId),
    Value(VariableId, Value<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<'a>(&'a [u16]);

impl HookRecord<'_> {
    /// Whether the site or the variable that it names exists in `outline`.
    pub fn is_in(self, outline: &Outline) -> bool {
        match self {
            Self::Value(variable, _) => usize::from(variable.0) < outline.variables.len(),
            Self::Line(site) | Self::Enter(site) | Self::Leave(site) => {
                usize::from(site.0) < outline.sites.len()
            }
        }
    }
}

/// The first record of `words`, and its length. `None` at the end, or if it is incomplete.
#[inline(always)]
pub fn first(words: &[u16]) -> Option<(HookRecord<'_>, usize)> {
    let (&word, rest) = words.split_first().filter(|(word, _)| **word != 0)?;
    let site = SiteId(word % MAX_IDS as u16);
    Some(match word >> 13 {
        0 | 1 => (HookRecord::Line(site), 1),
        2 => (HookRecord::Enter(site), 1),
        3 => (HookRecord::Leave(site), 1),
        4 | 5 => {
            let piece = std::slice::from_ref(&SHORT_VALUES[usize::from(word % 64)]);
            (HookRecord::Value(VariableId((word & REST) / 64), Value(piece)), 1)
        }
        _ => {
            let last = rest.iter().position(|piece| piece & MORE == 0)?;
            (HookRecord::Value(VariableId(site.0), Value(&rest[..=last])), last + 2)
        }
    })
}

pub fn records(mut words: &[u16]) -> impl Iterator<Item = HookRecord<'_>> {
    std::iter::from_fn(move || {
        let (record, length) = first(words)?;
        words = &words[length..];
        Some(record)
    })
}

/// Gives `take` the records of `file`, many at a time, until it answers false. Each call and return
/// of a function that `stands_alone` comes by itself. True if the file is full.
pub fn scan(
    mut file: impl Read,
    stands_alone: impl Fn(SiteId) -> bool,
    mut take: impl FnMut(&[u16]) -> bool,
) -> std::io::Result<bool> {
    const CHUNK_BYTES: u64 = 1 << 15;
    let mut bytes = Vec::with_capacity(CHUNK_BYTES as usize + 1);
    let mut words = Vec::new();
    while file.by_ref().take(CHUNK_BYTES).read_to_end(&mut bytes)? > 0 {
        words.extend(bytes.as_chunks().0.iter().map(|&pair| u16::from_ne_bytes(pair)));
        let mut given = 0;
        let mut at = 0;
        while let Some((record, length)) = first(&words[at..]) {
            if matches!(record, HookRecord::Enter(site) | HookRecord::Leave(site) if stands_alone(site))
            {
                if !take(&words[given..at]) || !take(&words[at..=at]) {
                    return Ok(false);
                }
                given = at + 1;
            }
            at += length;
        }
        if !take(&words[given..at]) || words.get(at) == Some(&0) {
            return Ok(false);
        }
        words.drain(..at);
        bytes.clear();
    }
    Ok(true)
}

#[cfg(test)]
pub fn leave(function: SiteId) -> u16 {
    0x6000 | function.0
}

#[cfg(test)]
pub fn enter(function: SiteId) -> u16 {
    0x4000 | function.0
}

#[cfg(test)]
pub fn small_number(variable: u16, number: i32) -> u16 {
    assert!(variable < 256 && (-8..=53).contains(&number));
    0x8000 | (variable << 6) | (number + 8) as u16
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

    /// For each of its numbers, the name of the field that holds it, or an empty string. For
    /// `(row=1,col=2)` they are `row` and `col`.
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
        matches!(self.0, [_]) || self.0.iter().all(is_word)
    }

    pub fn is_list(self) -> bool {
        self.0.first().is_some_and(|piece| matches!(u8::try_from(piece & !MORE), Ok(b'[' | b'{')))
    }

    pub fn is_number(self) -> bool {
        matches!(self.0, [only] if number(*only).is_some())
    }

    /// Whether the hook could show nothing of it.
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
                None if piece & !MORE >= FALSE => {
                    bytes.extend((piece & 1 == 1).to_string().bytes())
                }
                None => bytes.push(piece as u8),
            }
        }
        f.write_str(&printable(&String::from_utf8_lossy(&bytes)))
    }
}
