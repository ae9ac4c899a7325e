//! Changing a declaration of C, C++ or Java. No switch can choose these, so each needs a build.

use tree_sitter::Node;

use super::{Changes, line_of};
use crate::diagnose::experiments::change::Edit;
use crate::diagnose::experiments::code::{
    holds_statements, is_declaration, is_number_literal, loop_round,
};
use crate::program::source::Language;
use crate::program::syntax::{self, field, fields};

impl<'a> Changes<'_, 'a> {
    /// `for (i = 0; …)` to `for (int i = 0; …)`, where a search begins by setting a global afresh, and
    /// reads it after a call of its own has done the same.
    pub(super) fn of_shared_variable(&mut self, name: Node<'a>) {
        let code = self.code;
        let Some(search) = syntax::function_round(name).filter(|_| !code.is_python()) else {
            return;
        };
        let Some(global) = self.scope.variable(name, code).filter(|it| it.function.is_none())
        else {
            return;
        };
        let uses: Vec<_> = code.within(search).filter(|&it| code.of(it) == global.name).collect();
        if uses.first() != Some(&name) || !code.is_recursive(search) {
            return;
        }
        let calls = code.own_calls(search).filter(|&it| code.own_callee(it) == Some(search));
        let is_read_after = |call: Node| {
            let repeated = loop_round(call).map_or(call.byte_range(), |it| it.byte_range());
            uses.iter()
                .any(|it| it.start_byte() > call.end_byte() || repeated.contains(&it.start_byte()))
        };
        let Some(kind) = field(global.declaration, &["type"]) else { return };
        if !calls.into_iter().any(is_read_after) {
            return;
        }
        let line = line_of(name);
        let start = name.start_byte();
        let mut edits =
            vec![Edit { range: start..start, text: format!("{} ", code.of(kind)), line }];
        let end = name.end_byte();
        const CLEAR: &str = ".clear()";
        if code.text[end..].starts_with(CLEAR) {
            let empty = global.value.map_or(String::new(), |it| format!(" = {}", code.of(it)));
            edits.push(Edit { range: end..end + CLEAR.len(), text: empty, line });
        } else if !name
            .parent()
            .and_then(|it| code.assignment(it))
            .is_some_and(|it| it.left == name && it.operator == "=")
        {
            return;
        }
        self.add(edits, 2).family = Some("its own".into());
    }

    pub(super) fn of_declaration(&mut self, node: Node<'a>) {
        let code = self.code;
        let own: Vec<_> = self
            .scope
            .variables
            .iter()
            .filter(|it| it.declaration == node && !code.is_python())
            .collect();
        let (Some(first), Some(kind)) = (own.first(), field(node, &["type"])) else { return };
        let edit = |range, text: &str| vec![Edit { range, text: text.into(), line: line_of(node) }];
        let start = node.start_byte();
        let before_the_type = &code.text[start..kind.start_byte()];
        let is_constant = before_the_type.contains("const") || before_the_type.contains("final");
        // In a whole program of Java, all is static because `main` is.
        let can_be_its_own = code.language != Language::Java || !code.text.contains("void main");
        if let Some(at) = before_the_type.find("static ").filter(|_| !is_constant && can_be_its_own)
        {
            self.add(edit(start + at..start + at + "static ".len(), ""), 1);
        }

        let is_written = |name: &str| {
            [".push_back(", ".insert(", "++", " +="]
                .iter()
                .any(|it| code.text.contains(&format!("{name}{it}")))
        };
        let is_a_grid = first.sort.matches('<').count() > 1;
        if code.language == Language::Cpp
            && first.is_parameter
            && !code.of(node).contains(['&', '*', '['])
            && (is_a_grid || (first.has_items() && is_written(&first.name)))
        {
            self.add(edit(kind.end_byte()..kind.end_byte(), "&"), 2).family =
                Some(format!("shared {}", first.name));
        }

        // It hides a global or a field of its name.
        let hides = |name: &str| {
            self.scope.named(name, start).is_some_and(|outer| outer.function.is_none())
        };
        if is_declaration(node)
            && node.parent().is_some_and(holds_statements)
            && own.iter().all(|it| hides(&it.name))
        {
            match (own.iter().all(|it| it.value.is_some()), field(node, &["declarator"])) {
                (true, Some(declarator)) => self.add(edit(start..declarator.start_byte(), ""), 2),
                _ => self.add(vec![self.deletion(node)], 2),
            };
        }

        // An array that has no room for the largest input.
        let layers = fields(node, "declarator")
            .into_iter()
            .flat_map(syntax::layers)
            .filter(|_| first.value.is_none());
        let sizes =
            layers.filter_map(|it| field(it, &["size"])).filter(|&it| is_number_literal(it));
        let small = sizes.filter_map(|it| {
            Some((it, code.of(it).parse::<usize>().ok().filter(|&size| size < 10)?))
        });
        let larger: Vec<_> =
            small.map(|(node, size)| self.replacement(node, &(size + 2).to_string())).collect();
        if !larger.is_empty() {
            self.add(larger, 5);
        }
    }
}
