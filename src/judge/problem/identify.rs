//! Telling from a source which problem it is for.

use super::{Problem, built_in};
use crate::judge::maze;
use crate::program::harness::{has_main, signatures};
use crate::program::source::Source;
use crate::program::syntax;

pub enum Identity {
    /// It has the method of this problem.
    Known(Box<Problem>),
    /// It has the methods of these.
    Several(Vec<&'static str>),
    /// It is a whole program, and nothing says that it is not for the maze.
    MayBeMaze,
    Unknown,
}

pub fn identify(source: &Source) -> Identity {
    let is_whole = has_main(source);
    let names_the_maze = maze::is_named_in(&source.text);
    let functions = signatures(source);
    let count = |wanted: &str| syntax::words(&source.text).filter(|&word| word == wanted).count();
    let has = |method: &str| {
        let mut named = functions.iter().filter(|function| function.name == method);
        match is_whole {
            // A whole program may well have a function of its own that is called `permute`.
            true => named.any(|it| it.is_public_method_of_solution()),
            // A syntax error can hide the method.
            false => named.next().is_some() || (count("Solution") > 0 && count(method) > 0),
        }
    };
    let mut found: Vec<_> = built_in::methods().filter(|(_, method)| has(method)).collect();
    // A solution of the maze may be a class too.
    found.retain(|_| !(is_whole && names_the_maze && says_yes_or_no(source)));
    // A helper is called somewhere, and so is named more than once.
    if found.iter().any(|(_, method)| count(method) == 1) {
        found.retain(|(_, method)| count(method) == 1);
    }
    let is_only_functions = !is_whole && !functions.is_empty();
    let has_other_work = has_a_search(source) || (computes(source) && !says_yes_or_no(source));
    match &found[..] {
        [(name, _)] => {
            Problem::named(name).map_or(Identity::Unknown, |it| Identity::Known(it.into()))
        }
        [_, _, ..] => Identity::Several(found.iter().map(|&(name, _)| name).collect()),
        [] if names_the_maze && (is_whole || says_yes_or_no(source)) => Identity::MayBeMaze,
        [] if is_only_functions || has_other_work => Identity::Unknown,
        [] => Identity::MayBeMaze,
    }
}

fn has_any_word(source: &Source, wanted: &[&str]) -> bool {
    syntax::words(&source.text).any(|word| wanted.iter().any(|it| it.eq_ignore_ascii_case(word)))
}

fn says_yes_or_no(source: &Source) -> bool {
    has_any_word(source, &["yes", "no"])
}

/// Whether it reads something, goes through a loop, and prints.
fn computes(source: &Source) -> bool {
    has_any_word(source, &["input", "stdin", "scanf", "cin", "Scanner", "BufferedReader"])
        && has_any_word(source, &["for", "while"])
        && has_any_word(source, &["print", "printf", "println", "cout", "puts"])
}

/// Whether it has a function that makes a test and calls itself.
fn has_a_search(source: &Source) -> bool {
    let code = &source.text;
    let is_a_search = |name: &str, body: &str| {
        let has = |wanted| syntax::words(body).any(|word| word == wanted);
        has(name) && has("if")
    };
    let tree = syntax::parse(code, source.language);
    syntax::descendants(tree.root_node()).into_iter().filter(|&it| syntax::is_function(it)).any(
        |function| {
            let body =
                syntax::field(function, &["body"]).map_or("", |body| syntax::text(body, code));
            is_a_search(syntax::function_name(function, code), body)
        },
    )
}
