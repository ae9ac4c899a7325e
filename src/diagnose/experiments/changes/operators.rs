//! Changing an operator, a bracket, or part of a condition.

use tree_sitter::Node;

use super::Changes;
use crate::diagnose::experiments::code::{Binary, is_a_truth, is_number_literal, without_brackets};
use crate::diagnose::experiments::scope::TRUTH;
use crate::program::source::Language;
use crate::program::syntax::{self, children, field};

/// Each operator, and what may have been meant by it. The first of those is the likeliest.
#[rustfmt::skip]
const MEANT: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", "==", ">=", "!="]), ("<=", &["<", "==", ">=", ">"]),
    (">", &[">=", "<", "==", "<=", "!="]), (">=", &[">", "==", "<=", "<"]),
    ("==", &["!=", ">=", "<=", ">", "<"]), ("!=", &["==", "<", ">"]),
    ("in", &["not in"]), ("not in", &["in"]), ("is", &["=="]),
    ("&&", &["||"]), ("||", &["&&"]), ("and", &["or"]), ("or", &["and"]),
    ("+", &["-", "*"]), ("-", &["+"]), ("*", &["+"]), ("/", &["%"]), ("//", &["%"]), ("%", &["/"]),
    ("&", &["|", "%"]), ("|", &["&", "^"]), ("^", &["|", "&"]), ("<<", &[">>"]), (">>", &["<<"]),
    ("++", &["--"]), ("--", &["++"]), ("+=", &["-=", "="]), ("-=", &["+=", "="]), ("&=", &["|="]), ("|=", &["&=", "^="]),
];

impl<'a> Changes<'_, 'a> {
    pub(super) fn of_operators(&mut self, node: Node<'a>) {
        let code = self.code;
        let is_a_stream =
            ["cin", "cout", "cerr", "std::c"].iter().any(|it| code.of(node).starts_with(it));
        let has_operators = ["binary", "operator", "assignment", "update"]
            .iter()
            .any(|it| node.kind().contains(it));
        if has_operators && !is_a_stream && !node.kind().contains("unary") {
            for token in node.children(&mut node.walk()).filter(|it| !it.is_named()) {
                self.swap_operator(token, node);
            }
        }
        if let Some(binary) = code.binary(node).filter(|_| !is_a_stream) {
            self.drop_a_side(node, &binary);
            self.regroup(node, &binary);
            self.complete(node, &binary);
        }
        if let Some(assignment) = code.assignment(node) {
            self.of_assignment(node, &assignment);
        }
        self.of_step(node);
        self.negate(node);
    }

    fn swap_operator(&mut self, token: Node<'a>, node: Node<'a>) {
        let code = self.code;
        let old = code.of(token);
        let meant = MEANT.iter().find(|it| it.0 == old).map_or(&[][..], |it| it.1);
        // Java has no order among truths, and no `-` for strings.
        let is_of_numbers = children(node).iter().any(|&side| self.scope.is_number(side, code));
        let needs_numbers = ["==", "!=", "+", "+="].contains(&old)
            && !is_of_numbers
            && code.language == Language::Java;
        for (rank, &new) in meant.iter().enumerate() {
            let new = if new == "/" && code.is_python() { "//" } else { new };
            let is_at_the_edge =
                rank == 0 && old.starts_with(['<', '>']) && old != "<<" && old != ">>";
            let cost = if is_at_the_edge { 1 } else { 2 + u8::from(rank > 0) };
            if !needs_numbers
                || ["==", "!="].contains(&new)
                || (rank == 0 && !code.of(node).contains('"'))
            {
                self.replace_as(&format!("{old} {new}"), token, new, cost);
            }
        }
        // A comparison whose outcome goes nowhere.
        if old == "==" && node.parent().is_some_and(|it| it.kind() == "expression_statement") {
            self.replace_as("assigned", token, "=", 1);
        }
        if old == "/" && code.is_python() {
            self.replace_as("/ //", token, "//", 1);
        }
    }

    /// `a && b` to `a`, or `i + 1` to `i`.
    fn drop_a_side(&mut self, node: Node<'a>, binary: &Binary<'a>) {
        let code = self.code;
        let sides: &[_] = match binary.operator {
            "&&" | "||" | "and" | "or" => &[(binary.left, 4), (binary.right, 4)],
            "+" | "-" if is_number_literal(binary.right) => &[(binary.left, 1)],
            "+" | "-" | "*" if self.scope.is_number(node, code) => {
                &[(binary.left, 4), (binary.right, 5)]
            }
            _ => &[],
        };
        for &(side, cost) in sides {
            self.replace(node, code.of(side), cost);
        }
    }

    /// `a & 1 == 0` to `(a & 1) == 0`.
    fn regroup(&mut self, node: Node<'a>, outer: &Binary<'a>) {
        let code = self.code;
        let operator = outer.operator;
        let is_logic = |it: &str| ["&&", "||", "and", "or"].contains(&it);
        let is_arithmetic = |it: &str| ["+", "-", "*", "/", "//", "%", "<<", ">>"].contains(&it);
        let may_be_meant = |inner: &Binary| {
            let is_of_bits = ["&", "|", "^"].contains(&operator) && code.language != Language::Java;
            inner.operator != operator
                && (is_of_bits
                    || [is_logic, is_arithmetic]
                        .iter()
                        .any(|is| is(operator) && is(inner.operator)))
        };
        if let Some(inner) = code.binary(outer.right).filter(may_be_meant) {
            let [a, b, c] = [outer.left, inner.left, inner.right].map(|it| code.of(it));
            let grouped = format!("({a} {operator} {b}) {} {c}", inner.operator);
            self.replace_as("left first", node, grouped, 2);
        }
        if let Some(inner) = code.binary(outer.left).filter(may_be_meant) {
            let [a, b, c] = [inner.left, inner.right, outer.right].map(|it| code.of(it));
            let grouped = format!("{a} {} ({b} {operator} {c})", inner.operator);
            self.replace_as("right first", node, grouped, 3);
        }
    }

    /// Adds the half of a formula that is often left out.
    fn complete(&mut self, node: Node<'a>, binary: &Binary<'a>) {
        let code = self.code;
        let [whole, left, right] = [node, binary.left, binary.right].map(|it| code.of(it));
        let is_a_coordinate = self.scope.variable(binary.left, code).is_some()
            && self.scope.is_number(binary.left, code)
            && !is_number_literal(binary.right)
            && node.parent().is_some_and(|parent| !syntax::is_loop(parent));
        match binary.operator {
            "/" | "//" if is_number_literal(binary.right) => {
                self.replace_as("rounded", node, format!("{whole} * {right}"), 3)
            }
            "-" if self.scope.is_number(node, code) && !is_number_literal(binary.right) => {
                let abs = if code.language == Language::Java { "Math.abs" } else { "abs" };
                self.replace_as("abs", node, format!("{abs}({whole})"), 4);
            }
            "<<" if left == "1" && !code.is_python() => {
                let long_one = if code.language == Language::Java { "1L" } else { "1LL" };
                self.replace_as("long", binary.left, long_one, 4);
            }
            ">=" | "==" | ">" if is_a_coordinate => {
                self.replace_as(
                    "below",
                    node,
                    format!("({left} < 0 {} {whole})", code.connective(false)),
                    5,
                );
            }
            "<" if is_a_coordinate => self.replace_as(
                "above",
                node,
                format!("{left} >= 0 {} {whole}", code.connective(true)),
                5,
            ),
            _ => {}
        }
    }

    fn of_assignment(&mut self, node: Node<'a>, assignment: &Binary<'a>) {
        let code = self.code;
        let [left, right] = [assignment.left, assignment.right].map(|it| code.of(it));
        let is_inside_another = node.parent().is_some_and(|it| {
            !matches!(it.kind(), "expression_statement" | "for_statement" | "comma_expression")
        });
        let is_computed = syntax::callee(assignment.right, code.text).is_some()
            || code.binary(assignment.right).is_some();
        let sort = self.scope.variable(assignment.left, code).map(|it| &*it.sort);
        match assignment.operator {
            "=" if is_a_truth(node, code) => {
                _ = self.replace(node, format!("{left} == {right}"), 1)
            }
            "+=" | "-=" if is_inside_another => {
                self.replace_as(
                    "in passing",
                    node,
                    format!("{left} {} {right}", &assignment.operator[..1]),
                    1,
                );
            }
            // What an earlier branch found is kept.
            "=" if is_computed && !is_inside_another && sort.is_some() => {
                if sort == Some(TRUTH) || code.language != Language::Java {
                    self.replace_as(
                        "kept",
                        node,
                        format!("{left} = {left} {} {right}", code.connective(false)),
                        3,
                    );
                }
                if self.scope.is_number(assignment.left, code) || code.is_python() {
                    self.replace_as("summed", node, format!("{left} += {right}"), 3);
                }
            }
            _ => {}
        }
    }

    /// `go(k++)` to `go(k + 1)`.
    fn of_step(&mut self, node: Node<'a>) {
        let is_an_argument = node.parent().is_some_and(|it| it.kind() == "argument_list");
        if let Some(name) =
            node.named_child(0).filter(|_| is_an_argument && node.kind() == "update_expression")
        {
            let sign = if self.code.of(node).contains("++") { '+' } else { '-' };
            self.replace_as("step", node, format!("{} {sign} 1", self.code.of(name)), 1);
        }
    }

    fn negate(&mut self, node: Node<'a>) {
        let code = self.code;
        let text = code.of(node);
        let is_negated = node.kind() == "not_operator"
            || (node.kind() == "unary_expression" && text.starts_with(['!', '-']));
        let is_plain =
            code.binary(without_brackets(node)).is_none() && code.assignment(node).is_none();
        match field(node, &["argument", "operand"]).filter(|_| is_negated) {
            Some(inner) => _ = self.replace(node, code.of(inner), 2),
            None if is_plain && is_a_truth(node, code) => {
                self.replace(
                    node,
                    format!("{}{text}", if code.is_python() { "not " } else { "!" }),
                    3,
                );
            }
            None => {}
        }
    }
}
