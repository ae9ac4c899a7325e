//! Telling the hooks of C and C++ the type of a value. Neither language can list a struct's fields
//! as it runs, and C cannot tell an array from a pointer, so both are taken from the source.

use tree_sitter::Node;

use super::Detail;
use super::edits::Edits;
use super::names::{Declared, Home, Layer, Names};
use crate::program::source::Language;
use crate::program::syntax::{self, field, text};

const UNKNOWN: &str = "tempter_scalar(TEMPTER_UNKNOWN, 1)";

/// An expression for the `TempterType` of `place`, at byte `at`. `place` is all or part of `declared`,
/// and has these `layers`.
pub fn type_expression(
    place: &str,
    layers: &[Layer],
    declared: &Declared,
    at: usize,
    names: &Names,
    edits: &Edits,
) -> String {
    let inner = |rest| type_expression(&format!("({place})[0]"), rest, declared, at, names, edits);
    let plain_type = declared.plain_type;
    let class = plain_type.and_then(|it| names.class_of(it));
    match layers {
        // This is for C++ too, where no template can take an array whose length is a variable.
        [Layer::Array, rest @ ..] => format!("tempter_array(sizeof({place}), {})", inner(rest)),
        _ if edits.language == Language::Cpp => format!("TEMPTER_TYPE({place})"),
        [Layer::Pointer]
            if class.is_none() && !plain_type.is_some_and(|it| has_size(it, names)) =>
        {
            UNKNOWN.into()
        }
        [Layer::Pointer, rest @ ..] => format!("tempter_pointer({})", inner(rest)),
        [] => match class {
            None => format!("TEMPTER_TYPE({place})"),
            Some(class) if is_described(class, names, edits) && class.start_byte() <= at => {
                format!("&tempter_struct_{}", class.start_byte())
            }
            Some(_) => UNKNOWN.into(),
        },
    }
}

fn has_size(plain_type: Node, names: &Names) -> bool {
    let written = text(plain_type, names.code);
    let is_built_in = matches!(plain_type.kind(), "primitive_type" | "sized_type_specifier");
    (is_built_in && written != "void") || written == "_Bool"
}

/// How C names a struct: `struct Cell`, or what its typedef calls it.
fn name_in_c(class: Node, names: &Names) -> Option<String> {
    if let Some(name) = field(class, &["name"]) {
        return Some(format!("struct {}", text(name, names.code)));
    }
    let typedef = class.parent().filter(|parent| parent.kind() == "type_definition")?;
    let name = field(typedef, &["declarator"]).filter(|it| it.kind() == "type_identifier")?;
    Some(text(name, names.code).into())
}

fn is_described(class: Node, names: &Names, edits: &Edits) -> bool {
    let is_inner = class.parent().is_some_and(|parent| parent.kind() == "field_declaration");
    let is_at_the_top = !is_inner && syntax::function_round(class).is_none();
    edits.detail == Detail::Lines
        && name_in_c(class, names).is_some()
        && (is_at_the_top || edits.language == Language::Cpp)
}

/// Gives each struct a function that lists its fields.
pub fn describe_all(names: &Names, edits: &mut Edits) {
    for &class in &names.classes {
        if edits.is_java() || !is_described(class, names, edits) {
            continue;
        }
        let holder = if edits.language == Language::C { "tempter_it->" } else { "this->" };
        let at = class.start_byte();
        let mut fields = String::new();
        for declared in &names.variables {
            // The last field may be an array of no stated length.
            let has_no_size = text(declared.first, names.code).ends_with("[]");
            let is_its_own = declared.home == Home::Field { class, is_static: false };
            if is_its_own && declared.can_be_shown && !has_no_size {
                let place = format!("{holder}{}", declared.name);
                let described =
                    type_expression(&place, &declared.layers, declared, at, names, edits);
                fields += &format!("tempter_field(\"{}\", &{place}, {described});", declared.name);
            }
        }
        if edits.language == Language::Cpp {
            let method = format!("public: void tempter_fields() const {{ {fields} }}");
            let body = field(class, &["body"]).unwrap_or(class);
            edits.add(body.end_byte() - 1, method);
        } else if let Some(end) = names.code[class.end_byte()..].find(';') {
            let name = name_in_c(class, names).unwrap_or_default();
            let head = format!(
                "static void tempter_visit_{at}(const void *tempter_address, \
                 __SIZE_TYPE__ tempter_first, __SIZE_TYPE__ tempter_end)"
            );
            let description = format!(
                "{head}; static TempterType tempter_struct_{at} = \
                 {{TEMPTER_RECORD, sizeof({name}), 0, 0, tempter_visit_{at}}}; \
                 {head} {{ const {name} *tempter_it = tempter_address; {fields} }}"
            );
            edits.add(class.end_byte() + end + 1, description);
        }
    }
}
