//! Reading from a source what can be called in it.

mod c;
mod c_types;
mod java;
mod python;
mod python_lines;
mod python_types;

use tree_sitter::Node;

use crate::program::signature::Signature;
use crate::program::source::{Language, Source};
use crate::program::syntax;

/// A type of more words or parts than this is taken for unknown, which bounds all recursion on types.
const MAX_TYPE_SIZE: usize = 200;

/// The functions and methods that a harness can call, in the order of the file.
pub fn signatures(source: &Source) -> Vec<Signature> {
    match source.language {
        Language::C | Language::Cpp => c::signatures(source),
        Language::Java => java::signatures(&source.text),
        Language::Python => python::signatures(&source.text),
    }
}

/// Whether the file does anything when it is run by itself.
pub fn has_main(source: &Source) -> bool {
    match source.language {
        Language::C | Language::Cpp => c::has_main(&source.text, source.language),
        Language::Java => java::has_main(&source.text),
        Language::Python => python::has_main(&source.text),
    }
}

/// The first line that does not parse.
pub fn unread_line(source: &Source) -> Option<usize> {
    let tree = syntax::parse(&source.text, source.language);
    let root = Some(tree.root_node()).filter(Node::has_error);
    let faulty_nodes =
        std::iter::successors(root, |node| node.children(&mut node.walk()).find(Node::has_error));
    Some(faulty_nodes.last()?.start_position().row + 1)
}

/// The text of a function of C, C++ or Java up to its body.
fn heading(function: Node, code: &str) -> String {
    let body = function.child_by_field_name("body");
    let end = body.map_or(function.end_byte(), |body| body.start_byte());
    on_one_line(code[function.start_byte()..end].trim_end_matches(';'))
}

fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The parts of `words` between each `separator` that is in no brackets.
fn split_outside_brackets<'w, 'a>(
    words: &'w [&'a str],
    separator: &str,
    brackets: [&[&str]; 2],
) -> Vec<&'w [&'a str]> {
    let [opening, closing] = brackets;
    let mut depth = 0;
    let is_separator = |word: &&str| {
        if opening.contains(word) {
            depth += 1;
        } else if closing.contains(word) {
            depth -= 1;
        }
        depth == 0 && *word == separator
    };
    words.split(is_separator).collect()
}
