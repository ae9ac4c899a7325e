//! The functions of a Python file, and the methods of its top-level classes.

use serde_json::Value;

use super::python_lines::{Line, lines, split};
use super::python_types::{Aliases, any, either};
use crate::program::harness::check;
use crate::program::signature::{Owner, Parameter, Role, Shape, Signature, Type};

/// Outside all functions, any of these shows that a file is meant to be run.
const SIGNS_OF_A_SCRIPT: [&str; 5] = ["__name__", "print", "input", "stdin", "stdout"];

/// Where a line stands.
#[derive(Clone, Copy, PartialEq)]
enum Place<'a> {
    Top,
    Class(&'a str),
    /// In a function, an inner class or `if __name__ == …`, where nothing can be called from outside.
    Hidden,
}

fn placed_lines(code: &str) -> Vec<(Place<'_>, Line<'_>)> {
    let mut placed = Vec::new();
    // Each block that is open: the indent of its heading, and the place of the lines in it.
    let mut blocks: Vec<(usize, Place)> = Vec::new();
    for line in lines(code) {
        while blocks.last().is_some_and(|(indent, _)| *indent >= line.indent) {
            blocks.pop();
        }
        let place = blocks.last().map_or(Place::Top, |(_, place)| *place);
        match line.words[..] {
            ["class", name, ..] if place == Place::Top => {
                blocks.push((line.indent, Place::Class(name)));
            }
            ["class" | "def", ..] | ["async", "def", ..] | ["if", "__name__", "=", ..] => {
                blocks.push((line.indent, Place::Hidden));
            }
            _ => {}
        }
        placed.push((place, line));
    }
    placed
}

pub fn signatures(code: &str) -> Vec<Signature> {
    let mut found: Vec<Signature> = Vec::new();
    let mut aliases = Aliases::default();
    let mut decorators = Vec::new();
    for (place, line) in placed_lines(code) {
        match line.words[..] {
            ["@", name, ..] => {
                decorators.push(name);
                continue;
            }
            ["def", ..] if place != Place::Hidden && !decorators.contains(&"property") => {
                if let Some(new) = signature(&line, place, &decorators, &aliases) {
                    // A later definition replaces an earlier one.
                    found
                        .retain(|old| old.name != new.name || old.owner.name() != new.owner.name());
                    found.push(new);
                }
            }
            [name, "=", ref value @ ..] | ["type", name, "=", ref value @ ..]
                if place == Place::Top =>
            {
                aliases.define(name, value);
            }
            _ => {}
        }
        decorators.clear();
    }
    without_constructors(found)
}

/// Takes out each `__init__`, and marks the methods of a class whose `__init__` needs arguments.
fn without_constructors(found: Vec<Signature>) -> Vec<Signature> {
    let (constructors, mut rest): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|signature| signature.name == "__init__");
    for signature in &mut rest {
        let constructor = constructors.iter().find(|it| it.owner == signature.owner);
        if let Owner::Object { can_be_made, .. } = &mut signature.owner {
            *can_be_made = constructor.is_none_or(|it| it.counts().contains(&0));
        }
    }
    rest
}

/// Whether its top level uses one of its own functions or classes, reads or prints.
pub fn has_main(code: &str) -> bool {
    let placed = placed_lines(code);
    let mut signs = Vec::from(SIGNS_OF_A_SCRIPT);
    for (place, line) in &placed {
        if let (Place::Top, ["def" | "class", name, ..]) = (place, &line.words[..]) {
            signs.push(name);
        }
    }
    placed.iter().any(|(place, line)| {
        let only_defines =
            matches!(line.words[..], ["def" | "class" | "async" | "@" | "import" | "from", ..]);
        *place == Place::Top && !only_defines && line.words.iter().any(|word| signs.contains(word))
    })
}

fn signature(
    line: &Line,
    place: Place,
    decorators: &[&str],
    aliases: &Aliases,
) -> Option<Signature> {
    let heading = *split(&line.words, ":").first()?;
    let before_result = *split(heading, "-").first()?;
    let opening = before_result.iter().position(|word| *word == "(")?;
    let (["def", name, ..], ["(", list @ .., ")"]) = before_result.split_at(opening) else {
        return None;
    };

    let mut parameters = parameters(list, aliases);
    let is_static = decorators.contains(&"staticmethod");
    let owner = match place {
        Place::Class(class) if is_static || decorators.contains(&"classmethod") => {
            Owner::Scope(class.into())
        }
        Place::Class(class) => Owner::Object { class: class.into(), can_be_made: true },
        _ => Owner::File,
    };
    let takes_self = owner != Owner::File && !is_static;
    if takes_self && parameters.first().is_some_and(|first| first.role != Role::Rest) {
        parameters.remove(0);
    }
    Some(Signature {
        name: (*name).into(),
        text: line.text(heading.len()),
        owner,
        is_public: !name.starts_with('_'),
        parameters,
        result: Type::unknown(),
    })
}

fn parameters(list: &[&str], aliases: &Aliases) -> Vec<Parameter> {
    let mut parameters = Vec::new();
    // After a `*`, an argument can be passed only by name, which the harness does not do.
    let mut is_by_name = false;
    // The commas in the default `lambda a, b: a` do not end it.
    let mut is_in_lambda = false;
    for words in split(list, ",") {
        let has_colon = |words| split(words, ":").len() > 1;
        if is_in_lambda {
            is_in_lambda = !has_colon(words);
            continue;
        }
        let sides = split(words, "=");
        let default = sides.get(1).copied();
        is_in_lambda = default.is_some_and(|it| it.starts_with(&["lambda"]) && !has_colon(it));
        let declared = split(sides.first().unwrap_or(&words), ":");
        let kind = declared.get(1).map_or(any(), |annotation| aliases.read(annotation));
        match declared.first().copied().unwrap_or_default() {
            ["*"] => is_by_name = true,
            ["*", name] => {
                parameters.push(Parameter::new(name, kind, Role::Rest));
                is_by_name = true;
            }
            ["/"] => {}
            [name] => match default {
                None if is_by_name => {
                    parameters.retain(|parameter| parameter.role == Role::Required);
                    parameters.push(Parameter::new(name, Type::unknown(), Role::Required));
                }
                None => parameters.push(Parameter::new(name, kind, Role::Required)),
                Some(_) if is_by_name => {}
                // `x: int = None` is a usual way to write `Optional[int]`.
                Some(["None"]) if check::distance(&Value::Null, &kind).is_err() => {
                    let kind = either(vec![kind, Type::new("None", Shape::Nothing)]);
                    parameters.push(Parameter::new(name, kind, Role::Optional));
                }
                Some(_) => parameters.push(Parameter::new(name, kind, Role::Optional)),
            },
            _ => {}
        }
    }
    parameters
}
