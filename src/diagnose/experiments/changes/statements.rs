//! Deleting or moving a statement, or changing where the program goes on after it.

use tree_sitter::Node;

use super::{Changes, Place, line_of};
use crate::diagnose::experiments::change::Edit;
use crate::diagnose::experiments::code::{
    body_of, holds_statements, is_action, is_jump, loop_round, neighbours, statements_round,
    without_brackets,
};
use crate::diagnose::experiments::scope::{COLLECTION, NUMBER, TRUTH};
use crate::program::source::Language;
use crate::program::syntax::{self, children, field};

/// A longer statement is neither moved nor deleted.
const MAX_MOVED_BYTES: usize = 240;

impl<'a> Changes<'_, 'a> {
    pub(super) fn of_statement(&mut self, node: Node<'a>) {
        self.of_else(node);
        if !is_action(node) {
            return;
        }
        let is_in_a_chain = node.parent().is_some_and(|it| {
            it.kind() == "else_clause" || field(it, &["alternative"]) == Some(node)
        });
        if node.byte_range().len() <= MAX_MOVED_BYTES && !syntax::is_loop(node) && !is_in_a_chain {
            self.add(vec![self.deletion(node)], if is_jump(node) { 3 } else { 5 });
            if !self.code.within(node).any(|it| self.code.calls_the_system(it)) {
                self.move_about(node);
            }
        }
        if is_jump(node) {
            self.of_jump(node);
        }
        self.pass_result_up(node);
        self.add_jump(node);
    }

    fn move_about(&mut self, statement: Node<'a>) {
        let [before, after] = neighbours(statement);
        let mut places = Vec::new();
        places.extend(before.iter().take(2).zip(4..).map(|(&it, cost)| (Place::Before(it), cost)));
        places.extend(after.iter().take(2).zip(4..).map(|(&it, cost)| (Place::After(it), cost)));
        // Out of its block, or into its neighbour's: a slip of an indent or of a brace.
        for (outer, cost) in statements_round(statement).skip(1).zip(3..6) {
            places.push((Place::After(outer), if after.is_empty() { cost } else { cost + 2 }));
            places
                .push((Place::Before(outer), if before.is_empty() { cost + 1 } else { cost + 2 }));
        }
        places.extend(
            before.first().and_then(|&it| body_of(it).pop()).map(|last| (Place::After(last), 3)),
        );
        places.extend(
            after
                .first()
                .and_then(|&it| body_of(it).first().copied())
                .map(|first| (Place::Before(first), 4)),
        );

        let text = self.code.dedented(statement);
        let leaves_a_loop = self
            .code
            .within(statement)
            .any(|it| matches!(it.kind(), "break_statement" | "continue_statement"));
        for (place, cost) in places {
            let (Place::Before(anchor) | Place::After(anchor)) = place;
            let edits = vec![self.deletion(statement), self.insertion(place, &text)];
            let is_in_its_function =
                syntax::function_round(anchor) == syntax::function_round(statement);
            let is_apart =
                edits[1].range.is_empty() || !anchor.byte_range().contains(&statement.start_byte());
            let can_jump = !leaves_a_loop || loop_round(anchor).is_some();
            let hides_a_line = match place {
                Place::Before(_) => is_jump(statement),
                Place::After(anchor) => is_jump(anchor),
            };
            if is_in_its_function
                && !hides_a_line
                && is_apart
                && can_jump
                && self.fits(&text, place, statement.start_byte())
            {
                self.add(edits, cost).is_a_move = true;
            }
        }
    }

    /// The jumps that can stand at `node`, without their `;`.
    fn jumps_at(&self, node: Node<'a>) -> Vec<String> {
        let mut jumps = Vec::new();
        if loop_round(node).is_some() {
            jumps.extend(["continue".into(), "break".into()]);
        }
        match syntax::function_round(node) {
            Some(function)
                if self.code.results_of(function).is_empty() && !self.returns_a_truth(function) =>
            {
                jumps.push("return".into())
            }
            Some(function) if self.returns_a_truth(function) => {
                jumps.extend(
                    [false, true].map(|truth| format!("return {}", self.code.truth(truth))),
                );
            }
            _ => {}
        }
        jumps
    }

    fn returns_a_truth(&self, function: Node<'a>) -> bool {
        let code = self.code;
        let kind = field(function, &["type", "return_type"]).map_or("", |it| code.of(it));
        let is_a_truth = |it: &Node| {
            matches!(it.kind(), "true" | "false")
                || (code.language != Language::Java && ["0", "1"].contains(&code.of(*it)))
        };
        kind.starts_with("bool")
            || (syntax::function_name(function, code.text) != "main"
                && code.results_of(function).iter().any(is_a_truth))
    }

    fn of_jump(&mut self, jump: Node<'a>) {
        let code = self.code;
        let is_a_return = jump.kind() == "return_statement";
        for other in self.jumps_at(jump) {
            let cost = if is_a_return || other.starts_with("return") { 3 } else { 1 };
            self.replace(jump, code.statement(&other), cost);
        }
        if is_a_return && code.is_python() && children(jump).is_empty() {
            self.replace(jump, "return True", 3);
        }
        if is_a_return && code.is_python() && code.of(jump).ends_with("[]") {
            self.replace(jump, "return [[]]", 3);
        }
    }

    /// What a call found is dropped, or ends a loop that should have gone on.
    fn pass_result_up(&mut self, statement: Node<'a>) {
        let code = self.code;
        let Some(call) = children(statement).pop().map(without_brackets) else { return };
        let Some(callee) = code.own_callee(call) else { return };
        let text = code.of(call);
        let gives_something = !code.results_of(callee).is_empty();
        let caller = syntax::function_round(statement);
        let can_succeed = self.returns_a_truth(callee)
            && caller.is_some_and(|it| code.is_python() || self.returns_a_truth(it));
        let if_it_succeeds = code.conditional(text, &format!("return {}", code.truth(true)));
        let is_in_scope = |sort: &str| {
            self.scope
                .visible_at(statement.start_byte())
                .filter(|it| it.may_be(sort) && !it.is_parameter)
                .map(|it| it.name.clone())
                .collect::<Vec<_>>()
        };
        match statement.kind() {
            "return_statement" if can_succeed => {
                self.replace_as("if so", statement, if_it_succeeds, 2)
            }
            "return_statement" if !gives_something && code.is_python() => {
                for list in is_in_scope(COLLECTION) {
                    self.replace(statement, format!("{text}\nreturn {list}"), 3);
                }
                self.replace(statement, text, 2);
            }
            "expression_statement" if gives_something => {
                if can_succeed {
                    self.replace_as("if so", statement, if_it_succeeds, 1);
                }
                if caller.is_some_and(|it| code.is_python() || !code.results_of(it).is_empty()) {
                    self.replace(statement, code.statement(&format!("return {text}")), 2);
                }
                let (sort, operator) =
                    if self.returns_a_truth(callee) && code.language != Language::C {
                        (TRUTH, "|=")
                    } else {
                        (NUMBER, "+=")
                    };
                for name in is_in_scope(sort).into_iter().rev().take(3) {
                    self.replace_as(
                        &format!("into {name}"),
                        statement,
                        code.statement(&format!("{name} {operator} {text}")),
                        4,
                    );
                }
            }
            _ => {}
        }
    }

    /// After the last statement under a test, of a `case`, or of a function.
    fn add_jump(&mut self, statement: Node<'a>) {
        let code = self.code;
        let [_, after] = neighbours(statement);
        let Some(parent) = statement.parent().filter(|_| after.is_empty() && !is_jump(statement))
        else {
            return;
        };
        let owner =
            if syntax::is_block(parent) { parent.parent().unwrap_or(parent) } else { parent };
        let mut jumps = match owner.kind() {
            "if_statement" | "elif_clause" | "else_clause" => self.jumps_at(statement),
            "case_statement" | "switch_block_statement_group" => vec!["break".into()],
            _ if syntax::is_function(owner) && code.language != Language::Java => {
                self.jumps_at(statement)
            }
            _ => Vec::new(),
        };
        if syntax::is_function(owner) && code.is_python() && code.results_of(owner).is_empty() {
            let visible =
                self.scope.visible_at(statement.start_byte()).filter(|it| !it.is_parameter);
            jumps.extend(visible.map(|it| format!("return {}", it.name)));
        }
        for jump in jumps {
            let change = self.insert(Place::After(statement), code.statement(&jump), 3);
            change.family = Some(jump);
        }
    }

    /// Two tests that should each be made, or only one of which should.
    fn of_else(&mut self, node: Node<'a>) {
        let code = self.code;
        let start = node.start_byte();
        let keyword =
            |range, text: &str| vec![Edit { range, text: text.into(), line: line_of(node) }];
        let follows_a_test = || {
            neighbours(node)[0].first().is_some_and(|it| {
                it.kind() == "if_statement" && field(*it, &["alternative"]).is_none()
            })
        };
        let has_else = field(node, &["alternative"]).is_some();
        match node.kind() {
            "elif_clause" => _ = self.add(keyword(start..start + "elif".len(), "if"), 2),
            "if_statement" if code.is_python() && follows_a_test() => {
                _ = self.add(keyword(start..start + "if".len(), "elif"), 4)
            }
            "if_statement"
                if !code.is_python() && node.parent().is_some_and(holds_statements) && has_else =>
            {
                let from = field(node, &["consequence"]).map_or(start, |it| it.end_byte());
                if let Some(at) = code.text[from..node.end_byte()].find("else ").map(|at| from + at)
                {
                    let line = code.text[..at].matches('\n').count() + 1;
                    self.add(
                        vec![Edit { range: at..at + "else ".len(), text: String::new(), line }],
                        2,
                    );
                }
            }
            _ => {}
        }
    }
}
