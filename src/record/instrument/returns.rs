//! The hook that records what a function of C, C++ or Java returns.

use tree_sitter::Node;

use super::edits::Edits;
use super::names::Names;
use crate::program::source::Language;
use crate::program::syntax::{self, children, field, text};

/// Passes on a C++ value of any type by reference.
const BY_REFERENCE: &str = "tempter_hooks::returned((";

/// What goes before a returned expression. `))` goes after it.
pub struct ResultHook(String);

impl ResultHook {
    /// `None` if the function returns nothing, or something that a hook might not pass on as it is.
    pub fn of<'t>(function: Node<'t>, names: &Names<'t>, edits: &Edits) -> Option<Self> {
        let opening = match edits.language {
            Language::Java => opening_in_java(function, names, edits),
            language => opening_in_c(function, names, language),
        };
        opening.map(Self)
    }

    pub fn add_to(&self, statement: Node, names: &Names, edits: &mut Edits) {
        let has_no_type = ["initializer_list", "lambda_expression", "method_reference"];
        let result = children(statement).pop().filter(|it| !has_no_type.contains(&it.kind()));
        let Some(result) = result else { return };
        // C++ moves a variable that is returned by name, and would copy one that came from a hook.
        if self.0 == BY_REFERENCE
            && result.kind() == "identifier"
            && names.variable(result).is_some()
        {
            let name = text(result, names.code);
            edits.add(statement.start_byte(), format!("{BY_REFERENCE}{name}));"));
        } else {
            edits.wrap(result, &self.0, "))");
        }
    }
}

fn opening_in_java(function: Node, names: &Names, edits: &Edits) -> Option<String> {
    let is_array = field(function, &["dimensions"]).is_some();
    match text(field(function, &["type"])?, names.code) {
        // `return 1` suits these, and would not after it had passed through a method.
        "void" | "byte" | "short" | "float" | "Byte" | "Short" | "Character" => None,
        simple @ ("int" | "long" | "char" | "double" | "boolean") if !is_array => {
            Some(format!("{}(({simple}) (", edits.name_of("result")))
        }
        _ => Some(edits.name_of("returned") + "(("),
    }
}

fn opening_in_c<'t>(function: Node<'t>, names: &Names<'t>, language: Language) -> Option<String> {
    let declarator = field(function, &["declarator"]);
    if declarator.is_some_and(|it| !it.kind().ends_with("function_declarator")) {
        return None;
    }
    let arrow = declarator.and_then(|it| children(it).pop());
    let arrow = arrow.filter(|it| it.kind() == "trailing_return_type");
    let Some(written) = arrow.or(field(function, &["type"])) else {
        // A lambda's type is not written, but one that returns a literal has a simple one.
        let is_simple =
            language == Language::Cpp && syntax::returns_a_literal(field(function, &["body"])?);
        return is_simple.then(|| "tempter_hooks::returned_copy((".into());
    };
    let written = text(written, names.code).trim_start_matches("->").trim();
    let is_simple = names.has_scalar_result(function)
        || matches!(written, "int" | "long" | "long long" | "char" | "double" | "bool" | "_Bool");
    let is_a_pointer =
        written.contains(['*', '&']) || written.contains("_ptr") || names.is_pointer_type(written);
    match language {
        Language::C if is_simple => Some(format!("tempter_result({written}, (")),
        Language::C => None,
        _ if is_simple => Some(format!("tempter_hooks::returned_copy<{written}>((")),
        _ if is_a_pointer || matches!(written, "void" | "auto" | "decltype(auto)") => None,
        _ => Some(BY_REFERENCE.into()),
    }
}
