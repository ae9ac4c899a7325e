//! A source's variables: where each can be named, and roughly what it holds.

use std::ops::Range;

use tree_sitter::Node;

use super::code::{Code, arguments, is_declaration, is_number_literal, without_brackets};
use crate::program::syntax::{self, children, field, fields};

/// The `sort` of every whole number.
pub const NUMBER: &str = "int";
pub const TRUTH: &str = "bool";
/// In Python, that of whatever has items.
pub const COLLECTION: &str = "list";
/// In Python, that of a variable which is only passed on.
pub const ANYTHING: &str = "?";

pub struct Variable<'a> {
    /// Python's fields are named `self.path`.
    pub name: String,
    /// Its type. One variable can stand for another of the same.
    pub sort: String,
    pub visible: Range<usize>,
    /// Where it is declared, or first given a value.
    pub declaration: Node<'a>,
    pub value: Option<Node<'a>>,
    /// `None` for a global or a field.
    pub function: Option<Node<'a>>,
    pub is_parameter: bool,
}

impl Variable<'_> {
    pub fn may_be(&self, sort: &str) -> bool {
        self.sort == sort || self.sort == ANYTHING || sort == ANYTHING
    }

    pub fn has_items(&self) -> bool {
        self.sort == COLLECTION
            || self.sort.contains(['[', '<'])
            || self.sort.to_lowercase().contains("string")
    }
}

pub struct Scope<'a> {
    pub variables: Vec<Variable<'a>>,
}

impl<'a> Scope<'a> {
    pub fn of(code: &Code<'a>) -> Self {
        let mut scope = Self { variables: Vec::new() };
        for &node in &code.nodes {
            if code.is_python() {
                scope.add_assigned(node, code)
            } else {
                scope.add_declared(node, code)
            }
        }
        scope
    }

    fn add_declared(&mut self, node: Node<'a>, code: &Code<'a>) {
        let is_parameter =
            node.kind().ends_with("parameter_declaration") || node.kind() == "formal_parameter";
        let is_in_a_loop_head = matches!(node.kind(), "for_range_loop" | "enhanced_for_statement");
        let (Some(kind), Some(parent)) = (field(node, &["type"]), node.parent()) else { return };
        let function = syntax::function_round(node);
        let visible = match function {
            Some(function) if is_parameter => function.byte_range(),
            _ if is_in_a_loop_head => field(node, &["body"]).unwrap_or(node).byte_range(),
            _ if node.kind() == "field_declaration" => parent.byte_range(),
            _ if is_declaration(node) => node.end_byte()..parent.end_byte(),
            _ => return,
        };
        for declarator in [fields(node, "declarator"), fields(node, "name")].concat() {
            let layers: Vec<_> = syntax::layers(declarator).collect();
            let count =
                |kinds: &[&str]| layers.iter().filter(|it| kinds.contains(&it.kind())).count();
            let dimensions = count(&["array_declarator", "pointer_declarator"])
                + field(declarator, &["dimensions"])
                    .map_or(0, |it| code.of(it).matches('[').count());
            let written: String = code.of(kind).split_whitespace().collect();
            let sort = match written.trim_start_matches("std::") {
                "long" | "longlong" | "short" | "size_t" | "unsigned" | "unsignedint" | "ll" => {
                    NUMBER
                }
                "boolean" => TRUTH,
                other => other,
            };
            // C++ cannot tell `vector<int> a(n)` from a function.
            if count(&["function_declarator"]) > 0 && function.is_none() {
                continue;
            }
            self.variables.push(Variable {
                name: layers.last().map_or("", |&name| code.of(name)).into(),
                sort: String::from(sort) + &"[]".repeat(dimensions),
                // The second name of a declaration can use the first.
                visible: if is_declaration(node) {
                    declarator.end_byte().min(visible.start)..visible.end
                } else {
                    visible.clone()
                },
                declaration: node,
                value: field(declarator, &["value"]).or(field(node, &["default_value"])),
                function,
                is_parameter,
            });
        }
    }

    fn add_assigned(&mut self, node: Node<'a>, code: &Code<'a>) {
        let is_parameter = node.kind() == "parameters";
        let targets = match node.kind() {
            "parameters" => children(node)
                .into_iter()
                .filter_map(|it| code.within(it).find(|it| it.kind() == "identifier"))
                .collect(),
            "assignment" | "augmented_assignment" | "for_statement" => match field(node, &["left"])
            {
                Some(left) if left.kind().contains("pattern") => children(left),
                left => Vec::from_iter(left),
            },
            _ => return,
        };
        let is_single = targets.len() == 1 && node.kind() == "assignment";
        for target in targets
            .into_iter()
            .filter(|&it| is_a_name(it, code) || (is_parameter && code.of(it) != "self"))
        {
            let mut name = String::from(code.of(target));
            let mut function =
                syntax::function_round(node).filter(|_| target.kind() == "identifier");
            let mut outwards = std::iter::successors(node.parent(), Node::parent);
            if function.is_none()
                && target.kind() == "identifier"
                && outwards.any(|it| it.kind() == "class_definition")
            {
                name = format!("self.{name}");
            }
            let is_said_to_be_outer = |it: Node| {
                matches!(it.kind(), "global_statement" | "nonlocal_statement")
                    && syntax::words(code.of(it)).any(|word| word == name)
            };
            let is_outer = function.is_some_and(|function| {
                code.within(function).any(|it| {
                    is_said_to_be_outer(it) && syntax::function_round(it) == Some(function)
                })
            });
            if is_outer {
                function = None;
            }
            let is_known = self
                .variables
                .iter()
                .any(|it| it.name == name && (it.function == function || is_outer));
            if !is_known {
                let value = field(node, &["right"]).filter(|_| is_single);
                let whole = function.unwrap_or(code.root);
                let sort = sort_by_use(&name, value, whole, code).into();
                self.variables.push(Variable {
                    name,
                    sort,
                    visible: whole.byte_range(),
                    declaration: node,
                    value,
                    function,
                    is_parameter,
                });
            }
        }
    }

    /// Of two with one name, the inner.
    pub fn named(&self, name: &str, at: usize) -> Option<&Variable<'a>> {
        let all = self.variables.iter().filter(|it| it.name == name && it.visible.contains(&at));
        all.min_by_key(|it| it.visible.len())
    }

    pub fn visible_at(&self, at: usize) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().filter(move |&it| {
            self.named(&it.name, at).is_some_and(|inner| std::ptr::eq(inner, it))
        })
    }

    /// The variable that `node` is the name of.
    pub fn variable(&self, node: Node<'a>, code: &Code<'a>) -> Option<&Variable<'a>> {
        self.named(code.of(node), node.start_byte()).filter(|_| is_a_name(node, code))
    }

    pub fn is_number(&self, node: Node<'a>, code: &Code<'a>) -> bool {
        let node = without_brackets(node);
        if let Some(sum) = code.binary(node) {
            let is_arithmetic = ["+", "-", "*", "/", "//", "%"].contains(&sum.operator);
            return is_arithmetic
                && self.is_number(sum.left, code)
                && (sum.operator != "+" || self.is_number(sum.right, code));
        }
        let called = syntax::callee(node, code.text).unwrap_or_default();
        is_number_literal(node)
            || ["size", "length", "len", "strlen", "abs"].contains(&called)
            || code.of(node).ends_with(".length")
            || (node.kind() == "cast_expression" && code.of(node).starts_with("(int)"))
            || self.variable(node, code).is_some_and(|variable| variable.may_be(NUMBER))
    }
}

/// Whether `node` uses a variable. The name of a function or of a field does not, nor that in a declaration.
fn is_a_name(node: Node, code: &Code) -> bool {
    let is_its = |names: &[&str]| {
        node.parent()
            .is_some_and(|parent| names.iter().any(|name| fields(parent, name).contains(&node)))
    };
    let is_a_parameter = node
        .parent()
        .is_some_and(|it| it.kind().contains("parameter") && field(it, &["value"]) != Some(node));
    let is_own_field = node.kind() == "attribute"
        && field(node, &["object"]).is_some_and(|it| code.of(it) == "self");
    (node.kind() == "identifier" || is_own_field)
        && !is_a_parameter
        && !is_its(&["function", "name", "declarator", "field", "attribute"])
}

/// Python declares no types, so they are guessed from what is done with a variable.
fn sort_by_use<'a>(
    name: &str,
    value: Option<Node<'a>>,
    within: Node<'a>,
    code: &Code<'a>,
) -> &'static str {
    let has_items = |node: Node<'a>| {
        let holder = match node.kind() {
            "subscript" => field(node, &["value"]),
            "attribute" => field(node, &["object"]),
            "for_statement" | "for_in_clause" => field(node, &["right"]),
            "call"
                if ["len", "join", "sorted", "list", "sum"]
                    .contains(&syntax::callee(node, code.text).unwrap_or_default()) =>
            {
                arguments(node).pop()
            }
            _ => code.binary(node).and_then(|it| match it.operator {
                "in" | "not in" => Some(it.right),
                "+" if matches!(it.right.kind(), "list" | "string" | "tuple") => Some(it.left),
                _ => None,
            }),
        };
        holder.is_some_and(|holder| code.of(holder) == name)
    };
    let is_counted_with = |node: Node<'a>| {
        let is_in_a_sum = |it: Node| {
            it.kind().ends_with("operator")
                || ["subscript", "slice", "augmented_assignment"].contains(&it.kind())
        };
        let is_in_a_range = |it: Node| code.of(it.parent().unwrap_or(it)).starts_with("range(");
        code.of(node) == name
            && node.parent().is_some_and(|it| is_in_a_sum(it) || is_in_a_range(it))
    };
    match value.map_or("", |value| value.kind()) {
        "true" | "false" => TRUTH,
        "list" | "dictionary" | "set" | "string" | "list_comprehension" => COLLECTION,
        _ if code.within(within).any(has_items) => COLLECTION,
        "" | "identifier" | "call" if !code.within(within).any(is_counted_with) => ANYTHING,
        _ => NUMBER,
    }
}
