//! Making a program count its *steps*, which are its calls and the turns of its loops. A budget of them
//! ends an endless variant far sooner than a clock could. In C, C++ and Java no line is added.

use tree_sitter::Node;

use super::change::{Edit, edited};
use super::code::statements_in;
use crate::program::source::Language;
use crate::program::syntax::{self, field, text};

/// `None` for Python that does not parse.
pub fn counted(code: &str, language: Language) -> Option<String> {
    let tree = syntax::parse(code, language);
    if language == Language::Python && tree.root_node().has_error() {
        return None;
    }
    let mut edits = Vec::new();
    let mut insert =
        |at: usize, text: &str| edits.push(Edit { range: at..at, text: text.into(), line: 0 });
    for node in syntax::descendants(tree.root_node()) {
        let body =
            field(node, &["body"]).filter(|_| syntax::is_function(node) || syntax::is_loop(node));
        match (body, language) {
            (Some(body), Language::Python) => count_in_python(body, code, &mut insert),
            (Some(body), _)
                if node.kind() != "constructor_declaration"
                    && !text(node, code).starts_with("constexpr") =>
            {
                count_in_braces(node, body, language, &mut insert);
            }
            (None, Language::Java) if node.kind() == "local_variable_declaration" => {
                initialise(node, code, &mut insert)
            }
            _ => {}
        }
    }
    let counted = edited(code, 0..code.len(), &edits);
    Some(if language == Language::Java {
        counted.replace("System.exit(", "TempterTrials.exit(")
    } else {
        counted
    })
}

fn count_in_python(body: Node, code: &str, insert: &mut impl FnMut(usize, &str)) {
    let Some(first) = statements_in(body).into_iter().next() else { return };
    let before = code[..first.start_byte()].rsplit('\n').next().unwrap_or_default();
    let joint = if before.trim().is_empty() { format!("\n{before}") } else { "; ".into() };
    insert(first.start_byte(), &format!("tempter_step(){joint}"));
}

fn count_in_braces(
    owner: Node,
    body: Node,
    language: Language,
    insert: &mut impl FnMut(usize, &str),
) {
    let step = match language {
        Language::Java => "TempterTrials.step();",
        _ => "if (--*tempter_steps_left < 0) tempter_stop();",
    };
    if syntax::is_function(owner) && !syntax::is_block(body) {
        return;
    }
    // A variant may have lost the `return` at the end, and Java must not refuse all for that.
    let needs_a_result = owner.kind() == "method_declaration"
        && field(owner, &["type"]).is_some_and(|it| it.kind() != "void_type");
    insert(
        body.start_byte(),
        &format!("{{ {step} {}", if needs_a_result { "if (true) " } else { "" }),
    );
    insert(body.end_byte(), if needs_a_result { " throw new java.lang.Error(); }" } else { " }" });
}

/// Nor for a variant that has lost the first value of a variable.
fn initialise(declaration: Node, code: &str, insert: &mut impl FnMut(usize, &str)) {
    let value = match field(declaration, &["type"]).map(|it| it.kind()) {
        _ if text(declaration, code).starts_with("final") => return,
        Some("integral_type" | "floating_point_type") => " = 0",
        Some("boolean_type") => " = false",
        _ => " = null",
    };
    for declarator in syntax::fields(declaration, "declarator") {
        if field(declarator, &["value", "dimensions"]).is_none() {
            insert(declarator.end_byte(), value);
        }
    }
}
