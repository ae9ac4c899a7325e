//! The types of C and C++, read from their words.

use std::collections::HashMap;
use std::ffi::c_long;

use super::{MAX_TYPE_SIZE, split_outside_brackets};
use crate::program::signature::{Room, Shape, Type};

/// Words that make no difference to the values of a type.
const IGNORED: [&str; 10] = [
    "const",
    "volatile",
    "register",
    "restrict",
    "__restrict",
    "static",
    "inline",
    "std",
    ":",
    "&",
];
const CONTAINERS: [&str; 7] =
    ["vector", "deque", "list", "set", "multiset", "unordered_set", "unordered_multiset"];
const BRACKETS: [&[&str]; 2] = [&["<", "[", "("], &[">", "]", ")"]];

/// Each name and number in `code`, and each other symbol by itself.
pub fn words(code: &str) -> Vec<&str> {
    let is_in_a_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_' || symbol == '$';
    let mut words = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let name_length = rest.len() - rest.trim_start_matches(is_in_a_name).len();
        let (word, after) = rest.split_at(name_length.max(first.len_utf8()));
        words.push(word);
        rest = after.trim_start();
    }
    words
}

/// The names that a file has defined so far.
#[derive(Clone, Default)]
pub struct Names {
    /// Macros and constants, with the text that stands for each.
    texts: HashMap<String, String>,
    types: HashMap<String, Type>,
}

impl Names {
    pub fn define_text(&mut self, name: &str, text: &str) {
        let expanded = self.expand(text);
        if expanded.len() <= MAX_TYPE_SIZE {
            let text = expanded.join(" ");
            self.texts.insert(name.into(), text);
        }
    }

    pub fn define_type(&mut self, name: &str, text: &str) {
        let mut kind = self.read(text);
        if kind.shape == Shape::Unknown {
            kind.name = name.into();
        }
        self.types.insert(name.into(), kind);
    }

    /// `text` is a declaration without its name, such as `const int *[4]`.
    pub fn read(&self, text: &str) -> Type {
        let mut words = self.expand(text);
        if words.len() > MAX_TYPE_SIZE {
            return Type::unknown();
        }
        // A reference to an array cannot take the pointer that the harness has.
        if words.windows(2).any(|pair| pair == ["(", "&"]) {
            return Type::unknown();
        }
        words.retain(|word| !IGNORED.contains(word));
        let kind = self.type_of(&words);
        if kind.parts().len() > MAX_TYPE_SIZE { Type::unknown() } else { kind }
    }

    fn expand<'a>(&'a self, text: &'a str) -> Vec<&'a str> {
        let expand = |word| self.texts.get(word).map_or(vec![word], |text| words(text));
        words(text).into_iter().flat_map(expand).collect()
    }

    fn type_of(&self, all: &[&str]) -> Type {
        let unknown = || Type::new(all.join(" "), Shape::Unknown);
        match all {
            [item @ .., "*"] => pointer_to(self.type_of(item), None),
            [.., "]"] => self.array(all).unwrap_or_else(unknown),
            [name, "<", inside @ .., ">"] => self.template(name, inside).unwrap_or_else(unknown),
            [name] if self.types.contains_key(*name) => self.types[*name].clone(),
            _ => plain_type(all).unwrap_or_else(unknown),
        }
    }

    /// `int [2] [3]` is two arrays of `int [3]`, and `int (*) [3]` is a pointer to such arrays.
    fn array(&self, all: &[&str]) -> Option<Type> {
        let opening = all.iter().position(|word| *word == "[")?;
        let (before, rest) = all.split_at(opening);
        if let [item @ .., "(", "*", ")"] = before {
            return Some(pointer_to(self.type_of(&[item, rest].concat()), None));
        }
        let closing = rest.iter().position(|word| *word == "]")?;
        let item = self.type_of(&[before, &rest[closing + 1..]].concat());
        if closing == 1 {
            return Some(pointer_to(item, None));
        }
        let (room, length) = room_of(&rest[1..closing]);
        let name = format!("__typeof__(__typeof__({})[{length}])", item.name);
        Some(Type::new(name, Shape::Array { item: item.into(), room }))
    }

    fn template(&self, name: &str, inside: &[&str]) -> Option<Type> {
        let arguments = split_outside_brackets(inside, ",", BRACKETS);
        match arguments[..] {
            [item] if CONTAINERS.contains(&name) => {
                let item = self.type_of(item);
                Some(Type::new(format!("std::{name}<{}>", item.name), Shape::List(item.into())))
            }
            [item, length] if name == "array" => {
                let item = self.type_of(item);
                let (room, length) = room_of(length);
                let name = format!("std::array<{}, {length}>", item.name);
                Some(Type::new(name, Shape::Array { item: item.into(), room }))
            }
            _ if name == "pair" || name == "tuple" => {
                let parts: Vec<Type> = arguments.iter().map(|part| self.type_of(part)).collect();
                let names: Vec<&str> = parts.iter().map(|part| part.name.as_str()).collect();
                Some(Type::new(format!("std::{name}<{}>", names.join(", ")), Shape::Tuple(parts)))
            }
            _ => None,
        }
    }
}

/// A parameter that is written as an array is a pointer to its first item.
pub fn as_parameter(kind: Type) -> Type {
    match kind.shape {
        Shape::Array { item, room } if !kind.name.starts_with("std::") => {
            pointer_to(*item, Some(room))
        }
        _ => kind,
    }
}

fn pointer_to(item: Type, room: Option<Room>) -> Type {
    Type::new(format!("__typeof__({}) *", item.name), Shape::Pointer { item: item.into(), room })
}

/// The room that `words` declare, and its text. Only a number or a sum is worked out here.
fn room_of(words: &[&str]) -> (Room, String) {
    let text = words.concat();
    let add = |sum: usize, term: &str| {
        let term = term.trim_matches(['(', ')']);
        let is_octal = term.starts_with('0');
        sum.checked_add(term.parse().ok().filter(|_| !is_octal)?)
    };
    match text.split('+').try_fold(0, add) {
        Some(length) => (Room::Known(length), text),
        None => (Room::Computed(text.clone()), text),
    }
}

fn plain_type(words: &[&str]) -> Option<Type> {
    let name = words.join(" ");
    let shape = match name.as_str() {
        "void" => Shape::Nothing,
        "bool" | "_Bool" => Shape::Truth,
        "char" => Shape::Char { last: '\x7f' },
        "float" => Shape::FLOAT,
        "double" | "long double" => Shape::DOUBLE,
        "string" => return Some(Type::new("std::string", Shape::Text)),
        "size_t" => Shape::unsigned(usize::BITS),
        "int8_t" => Shape::signed(8),
        "int16_t" => Shape::signed(16),
        "int32_t" => Shape::signed(32),
        "int64_t" | "__int64" => Shape::signed(64),
        "uint8_t" => Shape::unsigned(8),
        "uint16_t" => Shape::unsigned(16),
        "uint32_t" => Shape::unsigned(32),
        "uint64_t" => Shape::unsigned(64),
        _ => return whole_type(words),
    };
    Some(Type::new(name, shape))
}

/// Such as `unsigned long long int`. Its name leaves out `int`, which a learner may have redefined.
fn whole_type(words: &[&str]) -> Option<Type> {
    let mut size = words.to_vec();
    size.retain(|word| !["signed", "unsigned", "int"].contains(word));
    let bits = match size[..] {
        ["char"] => 8,
        ["short"] => 16,
        [] if !words.is_empty() => 32,
        ["long"] => c_long::BITS,
        ["long", "long"] => 64,
        _ => return None,
    };
    let (sign, shape) = if words.contains(&"unsigned") {
        ("unsigned", Shape::unsigned(bits))
    } else {
        ("signed", Shape::signed(bits))
    };
    size.insert(0, sign);
    Some(Type::new(size.join(" "), shape))
}
