//! Changing a number, a name, a character, the order of arguments, or a list to its copy.

use tree_sitter::Node;

use super::Changes;
use crate::diagnose::experiments::code::{arguments, is_number_literal, loop_round};
use crate::diagnose::experiments::scope::{ANYTHING, NUMBER, Variable};
use crate::program::source::Language;
use crate::program::syntax::{self, children, field};

/// A name is changed only to the nearest few of its sort.
const MAX_OTHER_NAMES: usize = 14;
const MAX_OTHER_LETTERS: usize = 5;

impl<'a> Changes<'_, 'a> {
    pub(super) fn of_values(&mut self, node: Node<'a>) {
        let code = self.code;
        match node.kind() {
            _ if is_number_literal(node) => self.of_number(node),
            "true" | "false" => _ = self.replace(node, code.truth(node.kind() == "false"), 2),
            _ if self.is_a_letter(node) => self.of_letter(node),
            "string_literal" | "string" => self.of_format(node),
            _ => {}
        }
        if let Some(variable) = self.scope.variable(node, code) {
            self.of_name(node, variable);
            self.of_shared_list(node, variable);
        }
        self.off_by_one(node);
        self.swap_indices(node);
        self.use_what_was_saved(node);
        if syntax::callee(node, code.text).is_some() {
            self.swap_arguments(node);
            self.of_method(node);
        }
        if syntax::callee(node, code.text) == Some("abs")
            && let [inner] = arguments(node)[..]
        {
            let stands_alone = node.parent().is_some_and(|parent| code.binary(parent).is_none());
            self.replace(
                node,
                if stands_alone { code.of(inner).into() } else { format!("({})", code.of(inner)) },
                3,
            );
        }
        if code.is_python()
            && syntax::callee(node, code.text) == Some("set")
            && let [member] = arguments(node)[..]
        {
            self.replace(node, format!("{{{}}}", code.of(member)), 3);
        }
        // `[[0] * n] * m` has one row, m times over.
        if let Some(product) =
            code.binary(node).filter(|it| it.operator == "*" && it.left.kind() == "list")
            && let [row] = children(product.left)[..]
        {
            self.replace(
                node,
                format!("[{} for _ in range({})]", code.of(row), code.of(product.right)),
                2,
            );
        }
    }

    /// Whether it is passed to one of the source's own functions.
    fn is_passed(&self, node: Node) -> bool {
        node.parent().and_then(|list| list.parent()).is_some_and(|call| {
            self.code.own_callee(call).is_some() && arguments(call).contains(&node)
        })
    }

    fn of_number(&mut self, node: Node<'a>) {
        let code = self.code;
        let Ok(number) = code.of(node).parse::<i64>() else { return };
        let Some(parent) = node.parent().filter(|it| {
            !it.kind().ends_with("declarator") || field(*it, &["value"]) == Some(node)
        }) else {
            return;
        };
        let is_in_a_table = matches!(
            parent.kind(),
            "initializer_list"
                | "array_initializer"
                | "tuple"
                | "list"
                | "unary_expression"
                | "unary_operator"
        );
        let others = [
            (number.saturating_add(1), 2),
            (number.saturating_sub(1), 2),
            (0, 3),
            (number.saturating_neg(), 3),
        ];
        for (other, cost) in others.into_iter().take(if is_in_a_table { 4 } else { 3 }) {
            let needs_brackets = other < 0 && code.line_before(node.start_byte()).ends_with('-');
            self.replace(
                node,
                if needs_brackets { format!("({other})") } else { other.to_string() },
                cost,
            );
        }
        let is_a_step =
            code.binary(parent).is_some_and(|it| ["+", "-", "%", "&", "*"].contains(&it.operator));
        if !is_in_a_table && !is_a_step && !syntax::is_subscript(parent) {
            for variable in self.nearest(NUMBER, node) {
                self.replace(node, variable, 4);
            }
        }
    }

    fn is_a_letter(&self, node: Node) -> bool {
        let is_short = node.kind() == "string" && self.code.of(node).len() == 3;
        is_short || matches!(node.kind(), "char_literal" | "character_literal")
    }

    /// The different characters that the source has.
    pub(super) fn letters(&self) -> Vec<&'a str> {
        let mut letters = Vec::new();
        for &node in self.code.nodes.iter().filter(|&&it| self.is_a_letter(it)) {
            if !letters.contains(&self.code.of(node)) {
                letters.push(self.code.of(node));
            }
        }
        letters.truncate(MAX_OTHER_LETTERS);
        letters
    }

    fn of_letter(&mut self, node: Node<'a>) {
        let text = self.code.of(node);
        for other_case in [text.to_ascii_uppercase(), text.to_ascii_lowercase()]
            .into_iter()
            .filter(|_| text.len() == 3)
        {
            self.replace_as("case", node, other_case, 2);
        }
        // `== '.'` and `!= 'X'` differ on every other character.
        let test = node.parent().and_then(|parent| Some((parent, self.code.binary(parent)?)));
        for letter in self.letters().into_iter().filter(|&it| it != text) {
            self.replace(node, letter, 3);
            if let Some((whole, test)) = test
                .as_ref()
                .filter(|it| it.1.right == node && ["==", "!="].contains(&it.1.operator))
            {
                let opposite = if test.operator == "==" { "!=" } else { "==" };
                self.replace(*whole, format!("{} {opposite} {letter}", self.code.of(test.left)), 4);
            }
        }
    }

    /// A string is left alone, but for the blanks and the letter case of what is read and printed.
    fn of_format(&mut self, node: Node<'a>) {
        let text = self.code.of(node);
        let Some(inside) = text.get(1..text.len().saturating_sub(1)) else { return };
        let quote = &text[..1];
        if inside.starts_with("%c") {
            self.replace(node, format!("{quote} {inside}{quote}"), 1);
        }
        let word = inside.trim_end_matches("\\n").trim();
        if ["yes", "no"].iter().any(|it| it.eq_ignore_ascii_case(word)) {
            self.replace_as("capitals", node, text.replace(word, &word.to_uppercase()), 2);
        }
        let is_printed = self.code.line_before(node.start_byte()).contains("print");
        if (["YES", "NO"].contains(&word) || (word == "%s" && is_printed))
            && !inside.ends_with("\\n")
        {
            self.replace_as("new line", node, format!("{quote}{word}\\n{quote}"), 2);
        }
    }

    /// The names of the variables of a sort that can be seen at `node`, the nearest first.
    fn nearest(&self, sort: &str, node: Node<'a>) -> Vec<String> {
        let at = node.start_byte();
        let is_ready = |it: &Variable| {
            it.function != syntax::function_round(node) || it.declaration.start_byte() < at
        };
        let mut all: Vec<_> =
            self.scope.visible_at(at).filter(|it| it.may_be(sort) && is_ready(it)).collect();
        all.retain(|it| it.name != self.code.of(node));
        // One that stands on a line nearby is the likeliest to have been confused with it.
        let distance = |variable: &Variable| {
            let uses = self.code.nodes.iter().filter(|&&it| self.code.of(it) == variable.name);
            uses.map(|it| it.start_byte().abs_diff(at)).min()
        };
        // Likelier still is one that was declared with it, as `m` is with `n`.
        let declaration = self.scope.variable(node, self.code).map(|it| it.declaration);
        all.sort_by_cached_key(|it| (Some(it.declaration) != declaration, distance(it)));
        all.into_iter().take(MAX_OTHER_NAMES).map(|it| it.name.clone()).collect()
    }

    fn of_name(&mut self, node: Node<'a>, variable: &Variable) {
        let code = self.code;
        let parent = node.parent().unwrap_or(node);
        let is_written = parent.kind() == "update_expression"
            || code.assignment(parent).is_some_and(|it| it.left == node);
        let is_a_target = parent.kind().contains("pattern")
            || (parent.kind() == "for_statement" && field(parent, &["left"]) == Some(node));
        if is_a_target
            || parent.kind().ends_with("al_statement")
            || parent.kind() == "pointer_expression"
        {
            return;
        }
        for (rank, other) in self.nearest(&variable.sort, node).into_iter().enumerate() {
            let is_likely = !is_written && !variable.has_items() && rank < MAX_OTHER_NAMES / 2;
            self.replace(node, &other, if is_likely { 3 } else { 4 });
        }
        let is_an_index =
            syntax::is_subscript(parent) || parent.kind() == "subscript_argument_list";
        if variable.may_be(NUMBER) && !is_written {
            if self.is_passed(node)
                || parent.kind().ends_with("declarator")
                || parent.kind() == "argument_list"
            {
                self.replace(node, "0", 4);
            }
            let counter = self
                .counter_of(loop_round(node))
                .filter(|&it| it != variable.name && (is_an_index || self.is_passed(node)));
            for text in
                counter.into_iter().flat_map(|it| [format!("{it} + 1"), format!("{it} - 1")])
            {
                self.replace(node, text, 5);
            }
        }
        // The number of rows, for that of columns.
        let is_measured =
            [".size()", ".length"].iter().any(|it| code.text[node.end_byte()..].starts_with(it))
                || code.line_before(node.start_byte()).ends_with("len(");
        if is_measured && (code.is_python() || variable.sort.matches(['[', '<']).count() > 1) {
            self.replace(node, format!("{}[0]", variable.name), 3);
        }
    }

    /// The `i` of `for (int i = …` or of `for i in …`.
    pub(super) fn counter_of(&self, repeated: Option<Node<'a>>) -> Option<&'a str> {
        let head = field(repeated?, &["initializer", "init", "left"])?;
        self.code.within(head).find(|it| it.kind() == "identifier").map(|it| self.code.of(it))
    }

    /// A list that is saved, passed on or gone through, where a copy was meant.
    fn of_shared_list(&mut self, node: Node<'a>, variable: &Variable) {
        let Some(parent) = node.parent() else { return };
        let is_given_away = parent.kind() == "argument_list"
            || field(parent, &["right", "value"]) == Some(node)
                && !syntax::is_subscript(parent)
                && self.code.binary(parent).is_none();
        let is_copied_already =
            parent.parent().is_some_and(|it| it.kind() == "object_creation_expression");
        let name = &variable.name;
        let copies = match self.code.language {
            _ if !is_given_away || is_copied_already => Vec::new(),
            Language::Python => {
                vec![format!("list({name})"), format!("[\"\".join(row) for row in {name}]")]
            }
            Language::Java
                if ["List<", "ArrayList<"].iter().any(|it| variable.sort.starts_with(it)) =>
            {
                vec![format!("new java.util.ArrayList<>({name})")]
            }
            Language::Java if variable.sort.ends_with("[]") => vec![format!("{name}.clone()")],
            _ => Vec::new(),
        };
        let is_saved = self.code.line_before(node.start_byte()).ends_with(".append(")
            || self.code.line_before(node.start_byte()).ends_with(".add(");
        for (rank, copy) in copies.iter().enumerate().filter(|&(rank, _)| {
            is_saved || (rank == 0 && (variable.has_items() || variable.sort == ANYTHING))
        }) {
            let copy = if self.code.text.contains("ArrayList") {
                copy.replace("java.util.", "")
            } else {
                copy.clone()
            };
            self.replace(node, copy, if is_saved && rank == 0 { 1 } else { 4 });
        }
    }

    fn off_by_one(&mut self, node: Node<'a>) {
        let code = self.code;
        let Some(parent) = node.parent() else { return };
        let is_compared = code.binary(parent).is_some_and(|it| {
            it.operator.starts_with(['<', '>', '=', '!'])
                && it.operator != "<<"
                && it.operator != ">>"
        });
        let is_given = field(parent, &["right", "value"]) == Some(node)
            && code.binary(parent).is_none()
            && parent.kind() != "for_statement";
        let is_an_index = code.subscript(parent).is_some_and(|it| it.1 == node)
            || matches!(parent.kind(), "subscript_argument_list" | "slice" | "dimensions_expr");
        let stands_alone = is_compared
            || is_an_index
            || matches!(parent.kind(), "argument_list" | "return_statement")
            || (is_given && !syntax::is_subscript(parent));
        let ends_in_a_number = code
            .binary(node)
            .is_some_and(|it| is_number_literal(it.right) && ["+", "-"].contains(&it.operator));
        if !stands_alone
            || is_number_literal(node)
            || ends_in_a_number
            || !self.scope.is_number(node, code)
        {
            return;
        }
        let is_the_left_side = is_compared && parent.named_child(0) == Some(node);
        let cost = if is_the_left_side || is_an_index { 3 } else { 2 };
        self.replace(node, format!("{} + 1", code.of(node)), cost);
        self.replace(node, format!("{} - 1", code.of(node)), cost);
    }

    /// `a[j] = a[i]` to `a[j] = old`, after `old = a[i]`.
    fn use_what_was_saved(&mut self, node: Node<'a>) {
        let code = self.code;
        let is_a_copy_of_it = |it: &&Variable| {
            it.value.is_some_and(|value| {
                value.end_byte() < node.start_byte() && code.of(value) == code.of(node)
            })
        };
        if syntax::is_subscript(node) {
            for saved in self.scope.visible_at(node.start_byte()).filter(is_a_copy_of_it) {
                self.replace(node, &saved.name, 3);
            }
        }
    }

    /// `grid[c][r]` to `grid[r][c]`, and `grid[0].size()` to `grid.size()`.
    fn swap_indices(&mut self, node: Node<'a>) {
        let code = self.code;
        let Some((row, second)) = code.subscript(node) else { return };
        if let Some((grid, first)) = code.subscript(row) {
            let [grid, first, second] = [grid, first, second].map(|it| code.of(it));
            self.replace_as(
                &format!("turned {grid}"),
                node,
                format!("{grid}[{second}][{first}]"),
                3,
            );
        }
        let after = &code.text[node.end_byte()..];
        if code.of(second) == "0"
            && [".size()", ".length", ")"].iter().any(|it| after.starts_with(it))
        {
            self.replace(node, code.of(row), 3);
        }
    }

    fn swap_arguments(&mut self, call: Node<'a>) {
        let code = self.code;
        let all = arguments(call);
        for (index, &first) in all.iter().enumerate() {
            for &second in all[index + 1..].iter().take(2) {
                let is_read = |it: Node| it.kind() == "pointer_expression";
                let are_alike = [first, second].iter().all(|&it| self.scope.is_number(it, code))
                    || (is_read(first) && is_read(second));
                if are_alike {
                    self.add(
                        vec![
                            self.replacement(first, code.of(second)),
                            self.replacement(second, code.of(first)),
                        ],
                        3,
                    );
                }
            }
        }
    }

    /// A method of the library that is easily taken for another.
    fn of_method(&mut self, call: Node<'a>) {
        let code = self.code;
        let Some((object, name)) =
            code.method_call(call).filter(|_| code.own_callee(call).is_none())
        else {
            return;
        };
        let object = code.of(object);
        let given: Vec<_> = arguments(call).into_iter().map(|it| code.of(it)).collect();
        let meant = match (code.language, name, &given[..]) {
            (Language::Python, "remove" | "pop", [_]) => format!("{object}.pop()"),
            (Language::Python, "append", [item]) => format!("{object}.extend({item})"),
            (Language::Python, "extend", [item]) => format!("{object}.append({item})"),
            (Language::Java, "remove", [_]) => format!("{object}.remove({object}.size() - 1)"),
            (Language::Java, "deleteCharAt", [_]) => {
                format!("{object}.deleteCharAt({object}.length() - 1)")
            }
            (Language::Java, "charAt", [index]) => format!("({object}.charAt({index}) - '0')"),
            (Language::Java, "nextLine", []) => format!("{object}.next()"),
            (Language::Java, "print", [text]) => format!("{object}.println({text})"),
            // Its second argument is a length, and not an end.
            (Language::Cpp, "substr", [from, to]) => {
                self.replace(call, format!("{object}.substr({from}, {to} - {from} + 1)"), 3);
                format!("{object}.substr({from}, {to} - {from})")
            }
            _ => return,
        };
        self.replace(call, meant, 2);
    }
}
