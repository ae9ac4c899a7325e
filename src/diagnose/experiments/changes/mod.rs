//! Every small change that a learner might have meant, listed once for all four languages.
//!
//! | file | changes |
//! |---|---|
//! | `operators` | an operator, a bracket, or part of a condition |
//! | `values` | a number, a name, a character, the order of arguments, or a list to its copy |
//! | `statements` | deletes or moves a statement, or changes where it goes on |
//! | `missing` | adds an undo, a reset, a mark or a sort |
//! | `declarations` | what no switch can choose as the program runs |

mod declarations;
mod missing;
mod operators;
mod statements;
mod values;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use tree_sitter::Node;

use super::change::{Change, Edit, patched};
use super::code::{Code, holds_statements, statements_in};
use super::scope::Scope;
use crate::program::syntax;

/// Of a long program, only the likeliest are tried.
const MAX_CHANGES: usize = 5000;
/// A slip that was copied with its line is mended in up to so many places at once.
const MAX_ALIKE: usize = 4;

/// Where a new statement goes.
#[derive(Clone, Copy)]
enum Place<'a> {
    Before(Node<'a>),
    After(Node<'a>),
}

struct Changes<'c, 'a> {
    code: &'c Code<'a>,
    scope: &'c Scope<'a>,
    list: Vec<Change>,
}

/// The likeliest first. No two give the same text.
pub fn all(code: &Code) -> Vec<Change> {
    let scope = Scope::of(code);
    let mut changes = Changes { code, scope: &scope, list: Vec::new() };
    for &node in &code.nodes {
        changes.of_operators(node);
        changes.of_values(node);
        changes.of_statement(node);
        changes.of_what_is_missing(node);
        changes.of_declaration(node);
        changes.of_shared_variable(node);
    }
    changes.add_alike();
    let mut list = changes.list;
    // It would part a macro such as `rep(i, n)` from its block.
    let follows_a_macro = |edit: &Edit| {
        edit.range.is_empty() && code.text[..edit.range.start].trim_end().ends_with(')')
    };
    list.retain(|change| code.is_python() || !change.edits.iter().any(follows_a_macro));
    list.sort_by_key(|change| change.cost);
    list.truncate(2 * MAX_CHANGES);
    let spacing: &[char] = if code.is_python() { &[] } else { &['\n', '\t'] };
    let key = |change: &[&Change]| {
        let text = patched(code.text, change.iter().copied());
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        std::hash::BuildHasher::hash_one(
            &rustc_hash::FxBuildHasher,
            Vec::from_iter(lines.map(|it| it.trim_matches(spacing))),
        )
    };
    let mut seen = FxHashSet::from_iter([key(&[])]);
    list.retain(|change| seen.insert(key(&[change])));
    list.truncate(MAX_CHANGES);
    list
}

fn line_of(node: Node) -> usize {
    node.start_position().row + 1
}

impl<'a> Changes<'_, 'a> {
    fn add(&mut self, edits: Vec<Edit>, cost: u8) -> &mut Change {
        self.list.push(Change { edits, cost, family: None, is_a_move: false });
        self.list.last_mut().expect("it has just been added")
    }

    fn replacement(&self, node: Node, text: &str) -> Edit {
        let indent = self.code.indent_at(node.start_byte());
        Edit {
            range: node.byte_range(),
            text: text.replace('\n', &format!("\n{indent}")),
            line: line_of(node),
        }
    }

    fn replace(&mut self, node: Node, text: impl AsRef<str>, cost: u8) -> &mut Change {
        self.add(vec![self.replacement(node, text.as_ref())], cost)
    }

    /// The same, for a slip that is often made alike in several places.
    fn replace_as(&mut self, family: &str, node: Node, text: impl AsRef<str>, cost: u8) {
        self.replace(node, text, cost).family = Some(family.into());
    }

    fn deletion(&self, statement: Node) -> Edit {
        let block = statement.parent().filter(|&it| holds_statements(it));
        let is_alone = block.is_none_or(|block| statements_in(block).len() == 1);
        let has_its_own_line = self.code.line_before(statement.start_byte()).trim().is_empty();
        let stand_in = match self.code.is_python() {
            true if is_alone || !has_its_own_line => "pass",
            false if block.is_none() => "{}",
            _ => "",
        };
        self.replacement(statement, stand_in)
    }

    /// `text` is a whole statement with no indent.
    fn insertion(&self, place: Place, text: &str) -> Edit {
        let (Place::Before(anchor) | Place::After(anchor)) = place;
        let code = self.code;
        let indent = code.indent_at(anchor.start_byte());
        let text = text.replace('\n', &format!("\n{indent}"));
        let has_its_own_line = code.line_before(anchor.start_byte()) == indent;
        let joint = match has_its_own_line {
            true => format!("\n{indent}"),
            false if code.is_python() => "; ".into(),
            false => " ".into(),
        };
        let (start, mut end) = (anchor.start_byte(), anchor.end_byte());
        // It goes after a comment that ends the line.
        let rest = code.text[end..].lines().next().unwrap_or_default();
        if has_its_own_line && ["//", "#"].iter().any(|sign| rest.trim_start().starts_with(sign)) {
            end += rest.len();
        }
        let is_in_a_block = anchor.parent().is_some_and(holds_statements);
        let line_after = anchor.end_position().row + 1 + usize::from(has_its_own_line);
        let (range, text, line) = match place {
            Place::Before(_) if is_in_a_block => (start..start, text + &joint, line_of(anchor)),
            Place::After(_) if is_in_a_block => (end..end, joint + &text, line_after),
            Place::Before(_) => {
                (anchor.byte_range(), format!("{{ {text} {} }}", code.of(anchor)), line_of(anchor))
            }
            Place::After(_) => {
                (anchor.byte_range(), format!("{{ {} {text} }}", code.of(anchor)), line_of(anchor))
            }
        };
        Edit { range, text, line }
    }

    /// Whether `text` names no variable that cannot be seen at `place`.
    fn fits(&self, text: &str, place: Place, home: usize) -> bool {
        let (Place::Before(anchor) | Place::After(anchor)) = place;
        let is_outside = |variable: &super::scope::Variable| {
            let at = if matches!(place, Place::Before(_)) {
                anchor.start_byte()
            } else {
                anchor.end_byte()
            };
            let is_in_the_anchor = variable.visible.end <= anchor.end_byte()
                && variable.visible.start > anchor.start_byte();
            is_in_the_anchor || !(variable.visible.start..=variable.visible.end).contains(&at)
        };
        !syntax::words(text).filter_map(|word| self.scope.named(word, home)).any(is_outside)
    }

    fn insert(&mut self, place: Place, text: impl AsRef<str>, cost: u8) -> &mut Change {
        self.add(vec![self.insertion(place, text.as_ref())], cost)
    }

    fn add_alike(&mut self) {
        let mut families = BTreeMap::<_, Vec<&Change>>::new();
        for change in &self.list {
            let Some(family) = &change.family else { continue };
            let edit = &change.edits[0];
            let function = self
                .code
                .functions
                .iter()
                .rposition(|it| it.byte_range().contains(&edit.range.start));
            families.entry((family, function, None)).or_default().push(change);
            families.entry((family, function, Some(edit.line))).or_default().push(change);
        }
        let are_apart = |all: &[&Change]| all.windows(2).all(|pair| !pair[0].clashes_with(pair[1]));
        let families = families
            .into_values()
            .filter(|all| (2..=MAX_ALIKE).contains(&all.len()) && are_apart(all));
        let together = |all: Vec<&Change>| Change {
            edits: all.iter().flat_map(|change| change.edits.clone()).collect(),
            cost: all[0].cost + 2,
            family: None,
            is_a_move: false,
        };
        let alike: Vec<_> = families.map(together).collect();
        self.list.extend(alike);
    }
}
