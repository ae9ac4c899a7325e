//! Questions about a source in any of the four languages, for making changes to it.

use std::ops::Range;

use tree_sitter::{Node, Tree};

use crate::program::source::Language;
use crate::program::syntax::{self, children, field};

/// What is passed to these is never changed, as a variant must do nothing to the system that the
/// program itself would not.
const CALLS_TO_THE_SYSTEM: &str = "system popen Popen exec eval execl execlp execv execvp spawn \
    fork kill open fopen freopen unlink rename rmdir rmtree truncate chmod delete deleteIfExists";

pub struct Code<'a> {
    pub text: &'a str,
    pub language: Language,
    pub root: Node<'a>,
    /// All that may be changed, in order.
    pub nodes: Vec<Node<'a>>,
    pub functions: Vec<Node<'a>>,
    /// Those of them that call themselves.
    recursive: Vec<Node<'a>>,
}

/// `left operator right`.
pub struct Binary<'a> {
    pub left: Node<'a>,
    pub operator: &'a str,
    pub right: Node<'a>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, language: Language, tree: &'a Tree) -> Self {
        let root = tree.root_node();
        let mut code = Self {
            text,
            language,
            root,
            nodes: Vec::new(),
            functions: Vec::new(),
            recursive: Vec::new(),
        };
        let mut waiting = vec![root];
        while let Some(node) = waiting.pop() {
            if syntax::is_function(node) {
                code.functions.push(node);
            }
            if !node.has_error() {
                code.nodes.push(node);
            }
            if !code.is_left_alone(node) {
                waiting.extend(children(node).into_iter().rev());
            }
        }
        code.recursive =
            code.functions.iter().copied().filter(|&it| code.calls_itself(it)).collect();
        code
    }

    pub fn calls_the_system(&self, node: Node) -> bool {
        let called = syntax::callee(node, self.text);
        let is_of_the_system =
            ["os.", "shutil.", "subprocess.", "Files.", "remove(", "std::remove("]
                .iter()
                .any(|it| self.of(node).starts_with(it));
        called.is_some()
            && (is_of_the_system
                || CALLS_TO_THE_SYSTEM.split_whitespace().any(|name| called == Some(name)))
    }

    fn is_left_alone(&self, node: Node) -> bool {
        let kind = node.kind();
        let is_a_type = node
            .parent()
            .is_some_and(|parent| field(parent, &["type", "return_type"]) == Some(node));
        node.is_error()
            || is_a_type
            || [
                "preproc",
                "import",
                "string",
                "char",
                "annotation",
                "decorator",
                "switch_label",
                "using",
                "package",
            ]
            .iter()
            .any(|part| kind.contains(part))
            || self.calls_the_system(node)
    }

    pub fn of(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// Those of `nodes` that are `outer`, or in it.
    pub fn within(&self, outer: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let first = self.nodes.partition_point(|it| it.start_byte() < outer.start_byte());
        let later =
            self.nodes[first..].iter().take_while(move |it| it.start_byte() < outer.end_byte());
        later.copied().filter(move |it| it.end_byte() <= outer.end_byte())
    }

    pub fn binary(&self, node: Node<'a>) -> Option<Binary<'a>> {
        let kinds =
            ["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
        self.two_sides(node).filter(|_| kinds.contains(&node.kind()))
    }

    pub fn assignment(&self, node: Node<'a>) -> Option<Binary<'a>> {
        self.two_sides(node).filter(|_| node.kind().contains("assignment"))
    }

    fn two_sides(&self, node: Node<'a>) -> Option<Binary<'a>> {
        let [left, right] = children(node)[..] else { return None };
        Some(Binary {
            left,
            operator: self.text[left.end_byte()..right.start_byte()].trim(),
            right,
        })
    }

    /// `path` and `add`, for `path.add(x)`.
    pub fn method_call(&self, call: Node<'a>) -> Option<(Node<'a>, &'a str)> {
        let name = syntax::callee(call, self.text)?;
        let access = field(call, &["function"]).unwrap_or(call);
        Some((field(access, &["object", "argument"])?, name))
    }

    /// `grid` and `r`, for `grid[r]`.
    pub fn subscript(&self, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        let [holder, mut index] = children(node)[..] else { return None };
        if index.kind() == "subscript_argument_list" {
            index = index.named_child(0)?;
        }
        syntax::is_subscript(node).then_some((holder, index))
    }

    /// The function of the source that `call` is a call of.
    pub fn own_callee(&self, call: Node) -> Option<Node<'a>> {
        let name = syntax::callee(call, self.text)?;
        self.functions.iter().copied().find(|&it| syntax::function_name(it, self.text) == name)
    }

    pub fn is_recursive(&self, function: Node<'a>) -> bool {
        self.recursive.contains(&function)
    }

    fn calls_itself(&self, function: Node<'a>) -> bool {
        let is_to_itself = |call| {
            self.own_callee(call) == Some(function)
                && syntax::function_round(call) == Some(function)
        };
        self.within(function).any(is_to_itself)
    }

    /// The calls in `node` of the source's own functions.
    pub fn own_calls(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        self.within(node).filter(|&it| self.own_callee(it).is_some())
    }

    /// What the `return`s of `function` give.
    pub fn results_of(&self, function: Node<'a>) -> Vec<Node<'a>> {
        let is_its_return = |it: &Node| {
            it.kind() == "return_statement" && syntax::function_round(*it) == Some(function)
        };
        self.within(function).filter(is_its_return).filter_map(|it| children(it).pop()).collect()
    }

    pub fn truth(&self, truth: bool) -> &'static str {
        let words = match self.language {
            Language::Python => ["False", "True"],
            Language::C if !self.text.contains("bool") => ["0", "1"],
            _ => ["false", "true"],
        };
        words[usize::from(truth)]
    }

    /// `and`, or else `or`.
    pub fn connective(&self, is_and: bool) -> &'static str {
        let words = if self.is_python() { ["or", "and"] } else { ["||", "&&"] };
        words[usize::from(is_and)]
    }

    pub fn statement(&self, text: &str) -> String {
        if self.is_python() { text.into() } else { format!("{text};") }
    }

    pub fn conditional(&self, condition: &str, action: &str) -> String {
        match self.is_python() {
            true => format!("if {condition}:\n    {action}"),
            false => format!("if ({condition}) {action};"),
        }
    }

    /// What comes before `at` on its line.
    pub fn line_before(&self, at: usize) -> &'a str {
        self.text[..at].rsplit('\n').next().unwrap_or_default()
    }

    pub fn indent_at(&self, at: usize) -> &'a str {
        let before = self.line_before(at);
        &before[..before.len() - before.trim_start().len()]
    }

    /// The text of `statement`, as it would be with no indent.
    pub fn dedented(&self, statement: Node) -> String {
        self.of(statement).replace(&format!("\n{}", self.indent_at(statement.start_byte())), "\n")
    }
}

pub fn arguments(call: Node) -> Vec<Node> {
    field(call, &["arguments"]).map_or(Vec::new(), children)
}

/// Whether statements stand in it side by side.
pub fn holds_statements(node: Node) -> bool {
    let others = ["module", "case_statement", "switch_block_statement_group", "constructor_body"];
    syntax::is_block(node) || others.contains(&node.kind())
}

pub fn is_declaration(node: Node) -> bool {
    matches!(node.kind(), "declaration" | "local_variable_declaration" | "field_declaration")
}

/// A statement that does something. A block and a declaration are none.
pub fn is_action(node: Node) -> bool {
    let kinds = ["expression", "if", "for", "enhanced_for", "while", "do"];
    let stem = node.kind().strip_suffix("_statement");
    is_jump(node)
        || node.kind() == "for_range_loop"
        || stem.is_some_and(|stem| kinds.contains(&stem))
}

pub fn is_jump(node: Node) -> bool {
    matches!(node.kind(), "return_statement" | "break_statement" | "continue_statement")
}

pub fn is_number_literal(node: Node) -> bool {
    matches!(node.kind(), "number_literal" | "decimal_integer_literal" | "integer")
}

/// The statements in `body`, or `body` itself if it has no braces.
pub fn statements_in(body: Node) -> Vec<Node> {
    let is_a_statement =
        |it: &Node| field(body, &["value"]) != Some(*it) && it.kind() != "switch_label";
    if holds_statements(body) {
        children(body).into_iter().filter(is_a_statement).collect()
    } else {
        vec![body]
    }
}

/// The statements of a function, of a loop, or of the true side of a test.
pub fn body_of(node: Node) -> Vec<Node> {
    field(node, &["body", "consequence"]).map_or(Vec::new(), statements_in)
}

/// The statements round `node` in its function, the innermost first. It may be the first itself.
pub fn statements_round(node: Node) -> impl Iterator<Item = Node> {
    let outwards =
        std::iter::successors(Some(node), Node::parent).take_while(|&it| !syntax::is_function(it));
    outwards.filter(|&it| {
        is_action(it) || (is_declaration(it) && it.parent().is_some_and(holds_statements))
    })
}

pub fn loop_round(node: Node) -> Option<Node> {
    statements_round(node).find(|&it| it != node && syntax::is_loop(it))
}

/// The statements before `statement` in its block, the nearest first, and those after it.
pub fn neighbours(statement: Node) -> [Vec<Node>; 2] {
    let all =
        statement.parent().filter(|&it| holds_statements(it)).map_or(Vec::new(), statements_in);
    let before = all.iter().rev().filter(|it| it.end_byte() <= statement.start_byte());
    let after = all.iter().filter(|it| it.start_byte() >= statement.end_byte());
    [before.copied().collect(), after.copied().collect()]
}

pub fn without_brackets(mut node: Node) -> Node {
    while matches!(node.kind(), "parenthesized_expression" | "condition_clause")
        && let Some(inner) = children(node).pop()
    {
        node = inner;
    }
    node
}

/// Whether only its truth is asked: it is a condition, or a side of `&&` or `||`.
pub fn is_a_truth(node: Node, code: &Code) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_condition = |it: Node| {
        it.parent().is_some_and(|outer| {
            field(outer, &["condition"]) == Some(it) && !outer.kind().contains("switch")
        })
    };
    let is_a_side =
        code.binary(parent).is_some_and(|it| ["&&", "||", "and", "or"].contains(&it.operator));
    match matches!(parent.kind(), "parenthesized_expression" | "condition_clause")
        && is_condition(parent)
    {
        true => !is_declaration(node),
        false => is_a_side || (is_condition(node) && without_brackets(node) == node),
    }
}

pub fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}
