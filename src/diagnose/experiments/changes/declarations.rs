//! Changing a declaration of C, C++ or Java. No switch can choose these, so each needs a build.

use tree_sitter::Node;

use super::{Changes, line_of};
use crate::diagnose::experiments::change::Edit;
use crate::diagnose::experiments::code::{holds_statements, is_declaration, is_number_literal};
use crate::program::source::Language;
use crate::program::syntax::{self, field, fields};

impl<'a> Changes<'_, 'a> {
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
