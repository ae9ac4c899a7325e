//! Python's annotations, read from their words.

use std::collections::HashMap;

use super::MAX_TYPE_SIZE;
use super::python_lines::{lines, split};
use crate::program::signature::{Shape, Type};

/// The types that a file has named so far, as in `Board = List[List[str]]`.
#[derive(Default)]
pub struct Aliases(HashMap<String, Type>);

pub fn any() -> Type {
    Type::new("", Shape::Any)
}

impl Aliases {
    pub fn define(&mut self, name: &str, words: &[&str]) {
        let kind = self.read(words);
        self.0.insert(name.into(), kind);
    }

    pub fn read(&self, words: &[&str]) -> Type {
        let length: usize = words.iter().map(|word| word.len()).sum();
        if length > MAX_TYPE_SIZE {
            return Type::unknown();
        }
        let kind = self.type_of(words);
        if kind.parts().len() > MAX_TYPE_SIZE { Type::unknown() } else { kind }
    }

    fn type_of(&self, words: &[&str]) -> Type {
        let choices = split(words, "|");
        if choices.len() > 1 {
            return either(choices.iter().map(|choice| self.type_of(choice)).collect());
        }
        match words {
            ["typing" | "collections" | "abc", ".", rest @ ..] => self.type_of(rest),
            ["TypeVar", "(", ..] => any(),
            // People write `[int]` for a list.
            ["[", item @ .., "]"] => self.generic("list", &[item]),
            [name, "[", inside @ .., "]"] => self.generic(name, &split(inside, ",")),
            [quoted] if quoted.starts_with(['"', '\'']) => {
                let inside = lines(quoted.trim_matches(['"', '\'']));
                inside.first().map_or(Type::unknown(), |line| self.type_of(&line.words))
            }
            [name] => self.0.get(*name).cloned().unwrap_or_else(|| self.generic(name, &[])),
            _ => Type::unknown(),
        }
    }

    fn generic(&self, name: &str, arguments: &[&[&str]]) -> Type {
        let all = || arguments.iter().map(|argument| self.type_of(argument)).collect();
        let nth = |index: usize| arguments.get(index).map_or(any(), |words| self.type_of(words));
        let list = |name| Type::new(name, Shape::List(nth(0).into()));
        match name {
            "int" => Type::new(name, Shape::Whole(i128::MIN..=i128::MAX)),
            "float" => Type::new(name, Shape::DOUBLE),
            "bool" => Type::new(name, Shape::Truth),
            "str" => Type::new(name, Shape::Text),
            "None" => Type::new(name, Shape::Nothing),
            "Any" | "any" | "object" | "Hashable" | "Literal" => any(),
            "List" | "list" | "Sequence" | "MutableSequence" | "Iterable" | "Collection" => {
                list("list")
            }
            "Set" | "set" => list("set"),
            "FrozenSet" | "frozenset" => list("frozenset"),
            "Deque" | "deque" => list("deque"),
            "Tuple" | "tuple" if matches!(arguments, [] | [_, [".", ".", "."]]) => list("tuple"),
            "Tuple" | "tuple" => Type::new("tuple", Shape::Tuple(all())),
            "Dict" | "dict" | "Mapping" => {
                Type::new("dict", Shape::Map { key: nth(0).into(), value: nth(1).into() })
            }
            "Optional" => either(vec![nth(0), Type::new("None", Shape::Nothing)]),
            "Union" => either(all()),
            _ => Type::unknown(),
        }
    }
}

pub fn either(choices: Vec<Type>) -> Type {
    Type::new("", Shape::Either(choices))
}
