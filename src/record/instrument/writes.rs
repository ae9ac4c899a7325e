//! The expressions of C, C++ and Java that can change a value or print, and the hooks round them.
//!
//! ```text
//! C       a[i] = 1    becomes    TEMPTER_WRITE(, a[i], = 1)
//! C++     a[i] = 1               written(a[i], TEMPTER_ALL) = 1
//! Java    a[i] = 1               written(a)[at(i)] = 1
//! ```

use tree_sitter::Node;

use super::edits::Edits;
use super::names::{Home, Names};
use crate::program::source::Language;
use crate::program::syntax::{self, children, field, text};

/// A method of the library changes its object if its name begins with one of these.
const CHANGING: &[&str] = &[
    "add",
    "and",
    "append",
    "assign",
    "clear",
    "compute",
    "delete",
    "emplace",
    "erase",
    "extract",
    "fill",
    "flip",
    "insert",
    "merge",
    "offer",
    "or",
    "poll",
    "pop",
    "push",
    "put",
    "remove",
    "replace",
    "reset",
    "resize",
    "retain",
    "reverse",
    "rotate",
    "set",
    "shuffle",
    "sort",
    "splice",
    "swap",
    "try_emplace",
    "unique",
    "xor",
];
const CHANGING_THE_END: &[&str] = &["push_back", "emplace_back", "pop_back"];
const PRINTING: &[&str] =
    &["printf", "puts", "putchar", "putc", "fprintf", "fputs", "fputc", "fwrite", "vprintf"];
const ALLOCATING: &[&str] = &["malloc", "calloc", "realloc", "strdup", "free"];
/// Any other function of the C or C++ library is taken to change what it is given.
const READING: &[&str] = &[
    "abs",
    "accumulate",
    "all_of",
    "any_of",
    "atoi",
    "begin",
    "binary_search",
    "ceil",
    "count",
    "count_if",
    "end",
    "equal",
    "exit",
    "fabs",
    "find",
    "find_if",
    "floor",
    "gcd",
    "get",
    "isalpha",
    "isdigit",
    "labs",
    "llabs",
    "lower_bound",
    "make_pair",
    "make_tuple",
    "max",
    "max_element",
    "memcmp",
    "min",
    "min_element",
    "none_of",
    "pair",
    "pow",
    "size",
    "sqrt",
    "static_cast",
    "stoi",
    "stol",
    "stoll",
    "strchr",
    "strcmp",
    "string",
    "strlen",
    "strncmp",
    "to_string",
    "tolower",
    "toupper",
    "upper_bound",
    "vector",
];

/// How an expression may change a value.
#[derive(Clone, Copy)]
pub enum Write<'t> {
    /// `place = 1`, `place++` or `cin >> place`.
    Assignment(Node<'t>),
    /// `place.push_back(x)`, or in Java `Arrays.fill(place, 0)`.
    Method(Node<'t>),
    /// `&place`.
    Address(Node<'t>),
    /// The arguments of a function that has no hooks, such as `sort` or `memset`.
    HandedOver(Node<'t>),
}

impl<'t> Write<'t> {
    pub fn all_of(node: Node<'t>, names: &Names<'t>, language: Language) -> Vec<Self> {
        let operator = field(node, &["operator"]).map(|operator| text(operator, names.code));
        let only = |write: fn(Node<'t>) -> Self, place: Option<_>| Vec::from_iter(place.map(write));
        match (node.kind(), operator) {
            ("assignment_expression", _) => only(Self::Assignment, field(node, &["left"])),
            ("update_expression", _) => only(Self::Assignment, node.named_child(0)),
            ("pointer_expression", Some("&")) => only(Self::Address, node.named_child(0)),
            ("binary_expression", Some(">>")) if is_stream(leftmost(node), "cin", names) => {
                only(Self::Assignment, field(node, &["right"]))
            }
            ("method_invocation" | "method_reference", _) => {
                only(Self::Method, changed_in_java(node, names))
            }
            ("call_expression", _) => Self::of_call(node, names, language),
            _ => Vec::new(),
        }
    }

    fn of_call(call: Node<'t>, names: &Names<'t>, language: Language) -> Vec<Self> {
        let (Some(function), Some(list)) =
            (field(call, &["function"]), field(call, &["arguments"]))
        else {
            return Vec::new();
        };
        let name = syntax::callee(call, names.code).unwrap_or_default();
        if let Some(object) = field(function, &["argument"]) {
            let mut writes = Vec::new();
            if is_changing(name) && language == Language::Cpp && object.kind() != "this" {
                writes.push(Self::Method(object));
            }
            if matches!(name, "swap" | "splice" | "merge") {
                writes.push(Self::HandedOver(list));
            }
            return writes;
        }
        let is_own = names.is_own_function(name) || names.variable(function).is_some();
        let is_type = function.kind() == "primitive_type" || names.class_of(function).is_some();
        let only_reads = [READING, PRINTING, ALLOCATING].iter().any(|list| list.contains(&name));
        match name {
            _ if is_own || is_type || only_reads || name.starts_with("__") => Vec::new(),
            "swap" if language == Language::Cpp => {
                children(list).into_iter().map(Self::Assignment).collect()
            }
            _ => vec![Self::HandedOver(list)],
        }
    }
}

fn is_changing(method: &str) -> bool {
    CHANGING.iter().any(|start| method.starts_with(start))
}

/// `cout` in `cout << a << b`.
fn leftmost(node: Node) -> Node {
    let chain = std::iter::successors(Some(node), |&it| field(it, &["left"]));
    chain.last().unwrap_or(node)
}

fn is_stream(node: Node, standard: &str, names: &Names) -> bool {
    match names.variable(node) {
        Some(variable) if standard == "cout" => names.type_text(variable).ends_with("ostream"),
        Some(variable) => names.type_text(variable).ends_with("stream"),
        None => text(node, names.code).ends_with(standard),
    }
}

/// Whether Java's `node` is a class, as `Arrays` and `java.util.Arrays` are, and so has no value.
fn is_class_name(node: Node, names: &Names) -> bool {
    let name = text(field(node, &["field"]).unwrap_or(node), names.code);
    let is_name = matches!(node.kind(), "identifier" | "field_access");
    let is_capital = name.starts_with(char::is_uppercase);
    node.kind() == "super" || (is_name && is_capital && names.variable(node).is_none())
}

/// The object that a call, or a reference such as `list::add`, may change.
fn changed_in_java<'t>(call: Node<'t>, names: &Names<'t>) -> Option<Node<'t>> {
    let (object, name) = match call.kind() {
        "method_reference" => (call.named_child(0)?, call.named_child(1)?),
        _ => (field(call, &["object"])?, field(call, &["name"])?),
    };
    let name = text(name, names.code);
    let argument = |index| children(field(call, &["arguments"])?).get(index).copied();
    let class = text(object, names.code).rsplit('.').next();
    match (class, name) {
        (Some("System"), "arraycopy") | (_, "getChars") => argument(2),
        (Some("Arrays" | "Collections"), _) if is_changing(name) || name == "copy" => argument(0),
        _ => (is_changing(name) && !is_class_name(object, names)).then_some(object),
    }
}

/// Puts hooks round `node`, if it writes, prints or allocates.
pub fn hook<'t>(node: Node<'t>, names: &Names<'t>, edits: &mut Edits) {
    for write in Write::all_of(node, names, edits.language) {
        match (write, edits.language) {
            (Write::Assignment(place), _) if !needs_a_hook(place, names, edits.language) => {}
            (Write::Assignment(place), Language::Java) => hook_java_place(place, names, edits),
            (Write::Method(object), Language::Java) => {
                edits.pass_to(object, &edits.name_of("written"))
            }
            (Write::Assignment(place), Language::C) => {
                let is_prefix = place.start_byte() > node.start_byte();
                edits.wrap(node, if is_prefix { "TEMPTER_WRITE(" } else { "TEMPTER_WRITE(," }, ")");
                edits.wrap(place, if is_prefix { "," } else { "" }, ",");
            }
            (Write::Assignment(place), _) => hook_cpp_place(place, "ALL", names, edits),
            (Write::Method(object), _) => hook_cpp_method(node, object, names, edits),
            (Write::Address(_) | Write::HandedOver(_), _) => {}
        }
    }
    if !edits.is_java() {
        hook_library(node, names, edits);
    }
}

/// A plain variable needs none, as its value is recorded after the statement.
fn needs_a_hook(place: Node, names: &Names, language: Language) -> bool {
    let name = text(field(place, &["field"]).unwrap_or(place), names.code);
    // A bit-field has no address.
    if names.variables.iter().any(|it| it.name == name && !it.can_be_shown) {
        return false;
    }
    let Some(variable) = names.variable(place) else {
        return language == Language::Cpp || place.kind() != "identifier";
    };
    let declared = &names.variables[variable];
    let is_in_an_object = matches!(declared.home, Home::Field { is_static: false, .. });
    language == Language::Cpp
        && (is_in_an_object || declared.is_reference || !names.is_scalar(variable))
}

fn hook_java_place(place: Node, names: &Names, edits: &mut Edits) {
    let holder = field(place, &["array", "object"]).filter(|&it| !is_class_name(it, names));
    holder.into_iter().for_each(|holder| edits.pass_to(holder, &edits.name_of("written")));
    field(place, &["index"])
        .into_iter()
        .for_each(|index| edits.pass_to(index, &edits.name_of("at")));
}

fn hook_cpp_method<'t>(call: Node, object: Node<'t>, names: &Names<'t>, edits: &mut Edits) {
    let name = syntax::callee(call, names.code).unwrap_or_default();
    let extent = if CHANGING_THE_END.contains(&name) { "END" } else { "ALL" };
    let operator = object.parent().and_then(|access| field(access, &["operator"]));
    if operator.is_some_and(|operator| text(operator, names.code) == "->") {
        edits.wrap(object, "(&tempter_hooks::written(*(", &format!("), TEMPTER_{extent}))"));
    } else {
        hook_cpp_place(object, extent, names, edits);
    }
}

fn hook_cpp_place<'t>(place: Node<'t>, extent: &str, names: &Names<'t>, edits: &mut Edits) {
    edits.wrap(place, "tempter_hooks::written(", &format!(", TEMPTER_{extent})"));
    // An item of a `vector<bool>` has no address, and that of a map may be new.
    let Some((_, variable, _)) = names.root(place) else { return };
    let written_type = names.type_text(variable);
    let is_bits = ["<bool", "< bool", "bitset"].iter().any(|sign| written_type.contains(sign));
    let may_be_special = is_bits || written_type.contains("map") || written_type == "auto";
    let mut inner = Some(place);
    while let Some(node) = inner {
        inner = field(node, &["argument"]);
        let index = field(node, &["indices"]).and_then(|list| list.named_child(0));
        if let (Some(holder), Some(index)) = (inner, index)
            && names.variable(holder).is_none_or(|it| names.variables[it].layers.is_empty())
            && (may_be_special || holder.kind() == "field_expression")
        {
            edits.wrap(holder, "tempter_hooks::written(", ", TEMPTER_INDEX)");
            if is_bits && node == place {
                edits.pass_to(index, "tempter_hooks::at");
            }
        }
    }
}

/// Printing, and taking and giving back memory.
fn hook_library(node: Node, names: &Names, edits: &mut Edits) {
    let is_shift = |node: Node| {
        field(node, &["operator"]).is_some_and(|operator| text(operator, names.code) == "<<")
    };
    let called = syntax::callee(node, names.code).filter(|name| !names.is_own_function(name));
    let function = field(node, &["function"]).filter(|it| it.kind() != "field_expression");
    match (node.kind(), called, function) {
        (_, Some(name), Some(_)) if PRINTING.contains(&name) => {
            edits.pass_to(node, "tempter_printed")
        }
        (_, Some(name), Some(function))
            if ALLOCATING.contains(&name) && function.kind() == "identifier" =>
        {
            edits.wrap(function, "TEMPTER_OURS(", ")");
        }
        ("binary_expression", ..)
            if is_shift(node)
                && !node.parent().is_some_and(is_shift)
                && is_stream(leftmost(node), "cout", names) =>
        {
            edits.pass_to(node, "tempter_hooks::printed");
        }
        ("new_expression", ..) if field(node, &["placement"]).is_none() => {
            let is_set = field(node, &["arguments"]).is_some();
            edits.wrap(node, "tempter_hooks::allocated(", &format!(", {is_set})"));
            let length = field(node, &["declarator"]).and_then(|it| field(it, &["length"]));
            length.into_iter().for_each(|length| edits.pass_to(length, "tempter_hooks::counted"));
        }
        ("delete_expression", ..) => {
            node.named_child(0)
                .into_iter()
                .for_each(|it| edits.pass_to(it, "tempter_hooks::freed"));
        }
        _ => {}
    }
}
