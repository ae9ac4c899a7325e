//! Adding a statement that was forgotten: an undo, a reset, a mark on the start, or a sort.

use tree_sitter::Node;

use super::{Changes, Place};
use crate::diagnose::experiments::code::{
    arguments, body_of, is_jump, is_number_literal, loop_round, neighbours, statements_round,
};
use crate::diagnose::experiments::scope::{NUMBER, TRUTH, Variable};
use crate::program::source::Language;
use crate::program::syntax::{self, children, field};

impl<'a> Changes<'_, 'a> {
    pub(super) fn of_what_is_missing(&mut self, node: Node<'a>) {
        let code = self.code;
        let function = syntax::function_round(node);
        let is_in_a_search = function.is_some_and(|it| code.is_recursive(it));
        if node.kind() == "expression_statement" && function.is_some() {
            children(node).into_iter().for_each(|effect| self.add_opposites(node, effect));
        }
        if let Some(callee) = code.own_callee(node).filter(|_| !is_in_a_search)
            && (code.is_recursive(callee) || loop_round(node).is_some())
        {
            self.add_resets(node);
            self.add_first_mark(node, callee);
        }
        if syntax::is_function(node) && !code.is_recursive(node) {
            self.add_sorts(node);
        }
        if syntax::is_function(node) && code.is_python() {
            self.add_outer_names(node);
        }
        if syntax::is_loop(node) && is_in_a_search {
            self.add_skip_of_repeats(node);
        }
        // A program with no search has its cases in its outermost loop.
        if syntax::is_loop(node)
            && loop_round(node).is_none()
            && !code.functions.iter().any(|&it| code.is_recursive(it))
        {
            body_of(node).into_iter().take(1).for_each(|first| self.add_resets(first));
        }
        if code.language == Language::Java && syntax::callee(node, code.text) == Some("nextLine") {
            for outer in statements_round(node).skip(1).take(1) {
                self.insert(Place::Before(outer), code.statement(code.of(node)), 3);
            }
        }
    }

    /// The undo of a choice after a call, or the choice for an undo before one.
    fn add_opposites(&mut self, statement: Node<'a>, effect: Node<'a>) {
        let code = self.code;
        let searches = |it: &Node<'a>| {
            code.own_calls(*it)
                .any(|call| code.own_callee(call).is_some_and(|it| code.is_recursive(it)))
        };
        let mut places = Vec::new();
        for (outer, further) in statements_round(statement).zip(0..2) {
            let [before, after] = neighbours(outer);
            let calling: Vec<_> = after.iter().copied().filter(searches).collect();
            places.extend(
                calling
                    .iter()
                    .rev()
                    .zip(2..)
                    .map(|(&it, cost)| (Place::After(it), cost.min(4) + 2 * further)),
            );
            places.extend(
                before.iter().filter(|it| searches(it)).map(|&it| (Place::Before(it), 4 + further)),
            );
            // A way out that passes the undo by.
            let jumps = after
                .iter()
                .flat_map(|&it| code.within(it))
                .filter(|&it| is_jump(it) && further == 0);
            places
                .extend(jumps.filter(|_| !calling.is_empty()).map(|jump| (Place::Before(jump), 6)));
        }
        for (rank, opposite) in (0..).zip(self.opposites(effect)) {
            for &(place, cost) in &places {
                if self.fits(&opposite, place, statement.start_byte()) {
                    self.insert(place, code.statement(&opposite), cost + rank.min(1));
                }
            }
        }
    }

    /// What may undo `effect`, the likeliest first.
    fn opposites(&self, effect: Node<'a>) -> Vec<String> {
        let code = self.code;
        let text = code.of(effect);
        if effect.kind() == "update_expression" {
            return vec![if text.contains("++") {
                text.replace("++", "--")
            } else {
                text.replace("--", "++")
            }];
        }
        if let Some(assignment) = code.assignment(effect) {
            let [left, right] = [assignment.left, assignment.right].map(|it| code.of(it));
            let grows = self.scope.variable(assignment.left, code).is_some_and(Variable::has_items);
            let sum = code.binary(assignment.right).filter(|it| code.of(it.left) == left);
            let (operator, amount) = sum
                .map_or((assignment.operator.trim_end_matches('='), right), |it| {
                    (it.operator, code.of(it.right))
                });
            return match (operator, code.language) {
                ("+", Language::Python) if grows => vec![format!("{left} = {left}[:-1]")],
                // It may be a string that is only passed on.
                ("+", Language::Python) if !is_number_literal(assignment.right) => {
                    vec![format!("{left} = {left}[:-1]"), format!("{left} -= {amount}")]
                }
                ("+", Language::Java) if grows => {
                    vec![format!("{left} = {left}.substring(0, {left}.length() - 1)")]
                }
                ("+", _) if grows => vec![format!("{left}.pop_back()")],
                ("+", _) => vec![format!("{left} -= {amount}")],
                ("-", _) => vec![format!("{left} += {amount}")],
                ("|" | "^", _) => vec![format!("{left} ^= {amount}")],
                // Python's swap.
                ("", _) if assignment.left.kind() == "pattern_list" => vec![text.into()],
                ("", _) if syntax::is_subscript(assignment.left) => Vec::from_iter(
                    self.values_before(assignment.left, assignment.right)
                        .iter()
                        .map(|value| format!("{left} = {value}")),
                ),
                _ => Vec::new(),
            };
        }
        let given = arguments(effect).pop().map_or("", |it| code.of(it));
        let flipped = [true, false].into_iter().find(|&it| given == code.truth(it));
        if let Some(truth) = flipped.filter(|_| code.own_callee(effect).is_some()) {
            return vec![text.replace(&format!("{given})"), &format!("{})", code.truth(!truth)))];
        }
        if syntax::callee(effect, code.text).is_some_and(|name| name.contains("swap")) {
            return vec![text.into()];
        }
        let Some((list, method)) = code.method_call(effect) else { return Vec::new() };
        let list = code.of(list);
        let calls = match (code.language, method) {
            (Language::Java, "add") => {
                vec![format!("remove({list}.size() - 1)"), format!("remove({given})")]
            }
            (Language::Java, "append") => vec![format!("deleteCharAt({list}.length() - 1)")],
            (_, "append" | "push") => vec!["pop()".into()],
            (_, "push_back" | "emplace_back") => vec!["pop_back()".into()],
            (_, "addLast") => vec!["removeLast()".into()],
            (_, "add") => vec![format!("remove({given})")],
            (_, "insert") => vec![format!("erase({given})")],
            (_, "erase") => vec![format!("insert({given})")],
            (_, "remove" | "discard") => vec![format!("add({given})")],
            _ => Vec::new(),
        };
        calls.into_iter().map(|call| format!("{list}.{call}")).collect()
    }

    /// What `cell` may have held before it was given `value`.
    fn values_before(&self, cell: Node<'a>, value: Node<'a>) -> Vec<String> {
        let code = self.code;
        let saved = self
            .scope
            .visible_at(cell.start_byte())
            .filter(|it| it.value.is_some_and(|it| code.of(it) == code.of(cell)));
        let mut values: Vec<String> = saved.map(|it| it.name.clone()).collect();
        let holder = syntax::words(code.of(cell))
            .next()
            .and_then(|name| self.scope.named(name, cell.start_byte()));
        let holds_letters = holder
            .is_some_and(|it| it.sort.contains("char") || it.sort.contains("string"))
            || value.kind().contains("char")
            || value.kind() == "string";
        match value.kind() {
            "true" | "false" => values.push(code.truth(value.kind() == "false").into()),
            _ if holds_letters || (code.is_python() && !is_number_literal(value)) => {
                values.extend(["'.'"].into_iter().chain(self.letters()).map(String::from));
                // Or what it was found equal to.
                let tests = code
                    .nodes
                    .iter()
                    .filter_map(|&it| code.binary(it))
                    .filter(|it| code.of(it.left) == code.of(cell));
                values.extend(
                    tests
                        .filter(|it| syntax::is_subscript(it.right))
                        .map(|it| code.of(it.right).into()),
                );
            }
            _ => values.extend(["0", "1", "-1"].map(String::from)),
        }
        values.retain(|it| it != code.of(value));
        values
    }

    /// Before `start`, which begins a search, for each variable that outlives one.
    fn add_resets(&mut self, start: Node<'a>) {
        let code = self.code;
        let round: Vec<_> = statements_round(start).collect();
        let firsts = round
            .iter()
            .filter(|&&it| syntax::is_loop(it))
            .chain(&syntax::function_round(start))
            .filter_map(|&it| body_of(it).first().copied())
            .collect::<Vec<_>>();
        let next = round
            .first()
            .copied()
            .filter(|it| it.parent().is_some_and(super::holds_statements))
            .or(round.get(1).copied());
        for variable in self.scope.visible_at(start.start_byte()).filter(|it| !it.is_parameter) {
            let is_made_afresh = variable.function.is_some()
                && round.iter().all(|it| {
                    !syntax::is_loop(*it) || it.start_byte() < variable.declaration.start_byte()
                });
            let Some(reset) = self.reset_of(variable).filter(|_| !is_made_afresh) else { continue };
            for (&anchor, cost) in
                next.iter().map(|it| (it, 2)).chain(firsts.iter().map(|it| (it, 3)))
            {
                if self.fits(&reset, Place::Before(anchor), start.start_byte()) {
                    self.insert(Place::Before(anchor), code.statement(&reset), cost);
                }
            }
        }
    }

    fn reset_of(&self, variable: &Variable<'a>) -> Option<String> {
        let code = self.code;
        let Variable { name, sort, value, declaration, .. } = variable;
        let is_constant = ["const", "final"]
            .iter()
            .any(|it| syntax::words(code.of(*declaration)).any(|word| word == *it));
        let is_a_table =
            value.is_some_and(|it| it.kind().contains("initializer") && code.of(it).contains(','));
        Some(match (code.language, value) {
            _ if is_constant || is_a_table => return None,
            (Language::C | Language::Cpp, _) if sort.ends_with("[]") => {
                format!("memset({name}, 0, sizeof {name})")
            }
            (Language::Cpp, _) if variable.has_items() => format!("{name}.clear()"),
            (Language::Python, _) if variable.has_items() && !name.starts_with("self.") => {
                format!("{name}.clear()")
            }
            (_, Some(value)) if code.own_calls(*value).next().is_none() => {
                format!("{name} = {}", code.of(*value))
            }
            _ if sort == NUMBER => format!("{name} = 0"),
            _ if sort == TRUTH => format!("{name} = {}", code.truth(false)),
            _ => return None,
        })
    }

    /// A search that marks each cell before its call for it leaves the first cell to its caller.
    fn add_first_mark(&mut self, call: Node<'a>, search: Node<'a>) {
        let code = self.code;
        let given: Vec<_> = arguments(call).into_iter().map(|it| code.of(it)).collect();
        let mut marks = Vec::new();
        for node in code.within(search) {
            let cell = code
                .assignment(node)
                .and_then(|it| Some((code.subscript(code.subscript(it.left)?.0)?.0, it.right)));
            if let Some((grid, value)) = cell {
                let numbers = arguments(call)
                    .into_iter()
                    .filter(|&it| self.scope.is_number(it, code))
                    .map(|it| code.of(it));
                let numbers: Vec<_> = numbers.collect();
                marks.extend(numbers.windows(2).take(2).map(|at| {
                    format!("{}[{}][{}] = {}", code.of(grid), at[0], at[1], code.of(value))
                }));
            }
            if let Some((set, "add")) = code.method_call(node).filter(|_| code.is_python()) {
                marks.extend(
                    given.iter().take(1).map(|cell| format!("{}.add({cell})", code.of(set))),
                );
                marks.extend(
                    given
                        .windows(2)
                        .take(1)
                        .map(|at| format!("{}.add(({}, {}))", code.of(set), at[0], at[1])),
                );
            }
        }
        for anchor in statements_round(call).take(1) {
            for mark in &marks {
                if self.fits(mark, Place::Before(anchor), search.end_byte() - 1) {
                    self.insert(Place::Before(anchor), code.statement(mark), 3);
                }
            }
        }
    }

    fn add_sorts(&mut self, function: Node<'a>) {
        let code = self.code;
        let Some(&first) = body_of(function).first() else { return };
        for Variable { name, sort, .. } in self
            .scope
            .variables
            .iter()
            .filter(|it| it.is_parameter && it.function == Some(function))
        {
            let sorting = match (code.language, &**sort) {
                (Language::Python, _) => format!("{name}.sort()"),
                (Language::Java, "int[]") => format!("Arrays.sort({name})"),
                (Language::Cpp, "vector<int>") => format!("sort({name}.begin(), {name}.end())"),
                _ => continue,
            };
            self.insert(Place::Before(first), code.statement(&sorting), 3);
        }
    }

    /// `global found`, for a name that the function takes for its own by giving it a value.
    fn add_outer_names(&mut self, function: Node<'a>) {
        let Some(&first) = body_of(function).first() else { return };
        for own in self
            .scope
            .variables
            .iter()
            .filter(|it| it.function == Some(function) && !it.is_parameter)
        {
            let is_outer = |it: &&Variable| {
                it.name == own.name
                    && it.function != own.function
                    && it.visible.contains(&function.start_byte())
            };
            if let Some(outer) = self.scope.variables.iter().find(is_outer) {
                let keyword = if outer.function.is_some() { "nonlocal" } else { "global" };
                self.insert(Place::Before(first), format!("{keyword} {}", own.name), 2);
            }
        }
    }

    /// The test that passes over an item which is equal to the one before it.
    fn add_skip_of_repeats(&mut self, repeated: Node<'a>) {
        let code = self.code;
        let (Some(counter), Some(&first)) =
            (self.counter_of(Some(repeated)), body_of(repeated).first())
        else {
            return;
        };
        let from = match field(repeated, &["right"]).map(arguments).as_deref() {
            Some([from, _]) => Some(*from),
            _ => self.scope.named(counter, first.start_byte()).and_then(|it| it.value),
        };
        let lists = code
            .within(repeated)
            .filter_map(|it| code.subscript(it))
            .filter(|it| code.of(it.1) == counter);
        let Some(from) = from else { return };
        for (list, _) in lists {
            let [from, list] = [from, list].map(|it| code.of(it));
            let test = format!(
                "{counter} > {from} {} {list}[{counter}] == {list}[{counter} - 1]",
                code.connective(true)
            );
            self.insert(Place::Before(first), code.conditional(&test, "continue"), 6);
        }
    }
}
