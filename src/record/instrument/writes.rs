//! The expressions of C, C++ and Java that can change a value or print, and the hooks round them.
//!
//! ```text
//! C       a[i] = 1    becomes    TEMPTER_WRITE(, a[i], = 1)
//! C++     a[i] = 1               written(a[i], TEMPTER_ALL) = 1
//! Java    a[i] = 1               written(a)[at(i)] = 1
//! ```

use tree_sitter::Node;

use super::edits::Edits;
use super::library::{
    ALLOCATING, CHANGING_THE_END, PRINTING, is_changing, is_plain_container, only_reads,
};
use super::names::{Home, Names};
use crate::program::source::Language;
use crate::program::syntax::{self, children, field, text};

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
                let place = field(node, &["right"]).filter(|&it| !is_manipulator(it, names));
                only(Self::Assignment, place)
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
        match name {
            _ if is_own || is_type || only_reads(name) => Vec::new(),
            "swap" if language == Language::Cpp => {
                children(list).into_iter().map(Self::Assignment).collect()
            }
            _ => vec![Self::HandedOver(list)],
        }
    }
}

/// `cout` in `cout << a << b`.
fn leftmost(node: Node) -> Node {
    let chain = std::iter::successors(Some(node), |&it| field(it, &["left"]));
    chain.last().unwrap_or(node)
}

/// Whether what follows a `>>` is such as `ws` or `std::hex`.
fn is_manipulator(node: Node, names: &Names) -> bool {
    matches!(node.kind(), "identifier" | "qualified_identifier") && names.variable(node).is_none()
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
    let looks_like_one = name.starts_with(char::is_uppercase) || names.class_of(node).is_some();
    matches!(node.kind(), "super" | "generic_type")
        || (is_name && looks_like_one && names.variable(node).is_none())
}

/// The object that a call, or a reference such as `list::add`, may change.
fn changed_in_java<'t>(call: Node<'t>, names: &Names<'t>) -> Option<Node<'t>> {
    let (object, name) = match call.kind() {
        "method_reference" => (call.named_child(0), call.named_child(1)?),
        _ => (field(call, &["object"]), field(call, &["name"])?),
    };
    let name = text(name, names.code);
    let argument = |index| children(field(call, &["arguments"])?).get(index).copied();
    let class = match object {
        Some(object) => text(object, names.code).rsplit('.').next(),
        None if names.is_own_function(name) => return None,
        // After `import static`, `fill(row, 0)` has no class before it.
        None => Some("Arrays"),
    };
    let changed = match (class, name) {
        (_, "arraycopy" | "getChars") => argument(2),
        (_, "toArray" | "read" | "nextBytes") => argument(0),
        (Some("Arrays" | "Collections"), _) if is_changing(name) || name == "copy" => argument(0),
        _ => object.filter(|&object| is_changing(name) && !is_class_name(object, names)),
    };
    changed.filter(|it| !matches!(it.kind(), "method_reference" | "lambda_expression"))
}

/// Puts hooks round `node`, if it writes, prints or allocates.
pub fn hook<'t>(node: Node<'t>, names: &Names<'t>, edits: &mut Edits) {
    // It has been misread, as the declaration `typeof(*p) old = *p` is.
    if node.children(&mut node.walk()).any(|child| child.is_error()) {
        return;
    }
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
    if edits.language == Language::Cpp {
        hook_map_lookup(node, names, edits);
    }
    if edits.is_java() {
        hook_java_library(node, names, edits);
    } else {
        hook_library(node, names, edits);
    }
}

/// Puts hooks in the first values of globals and fields, such as `new int[9]` and `path::add`.
pub fn hook_outside_functions(root: Node, names: &Names, edits: &mut Edits) {
    for node in syntax::outside_functions(root) {
        match node.kind() {
            "new_expression" => hook_library(node, names, edits),
            "method_reference" => hook_java_library(node, names, edits),
            _ => {}
        }
    }
}

/// A plain variable needs none, as its value is recorded after the statement.
fn needs_a_hook(place: Node, names: &Names, language: Language) -> bool {
    let place = syntax::without_parentheses(place);
    let name = text(field(place, &["field"]).unwrap_or(place), names.code);
    // A bit-field has no address.
    if names.variables.iter().any(|it| it.name == name && !it.can_be_shown) {
        return false;
    }
    let Some(variable) = names.variable(place) else {
        let is_of_a_record = field(place, &["object"]).is_some_and(|it| it.kind() == "this");
        return language == Language::Cpp || place.kind() != "identifier" && !is_of_a_record;
    };
    let declared = &names.variables[variable];
    let is_in_an_object = matches!(declared.home, Home::Field { is_static: false, .. });
    match language {
        // A final field is set once, by its constructor, and only under its own name.
        Language::Java => is_in_an_object && !declared.is_constant,
        Language::Cpp => is_in_an_object || declared.is_reference || !names.is_scalar(variable),
        _ => false,
    }
}

fn hook_java_place(place: Node, names: &Names, edits: &mut Edits) {
    let place = syntax::without_parentheses(place);
    // `count` becomes `written(Board.this).count`.
    if place.kind() == "identifier" {
        if let Some(this) = holder_of_field(place, names) {
            edits.wrap(place, &(edits.hook("written", this) + "."), "");
        }
        return;
    }
    let holder = field(place, &["array", "object"]).filter(|&it| !is_class_name(it, names));
    holder.into_iter().for_each(|holder| edits.pass_to(holder, &edits.name_of("written")));
    field(place, &["index"])
        .into_iter()
        .for_each(|index| edits.pass_to(index, &edits.name_of("at")));
}

/// How Java names the object that has the field `name`. From an inner class, it cannot name an
/// anonymous one.
fn holder_of_field(name: Node, names: &Names) -> Option<String> {
    let class = names.class_with(names.variable(name)?, name)?;
    let outwards = std::iter::successors(Some(name), Node::parent);
    let bodies = outwards.take_while(|&it| it != class).filter(|it| it.kind() == "class_body");
    match names.name_of_class(class) {
        "" => (bodies.count() <= 1).then(|| "this".into()),
        class => Some(format!("{class}.this")),
    }
}

/// What changes an object later, or through another.
fn hook_java_library(node: Node, names: &Names, edits: &mut Edits) {
    let name_of = |node: Node| text(node, names.code);
    let is_a_changing_reference = |node: Node| {
        node.kind() == "method_reference"
            && node.named_child(1).map(name_of).is_some_and(is_changing)
    };
    let is_an_argument = node.parent().is_some_and(|parent| parent.kind() == "argument_list");
    if is_a_changing_reference(node) && !is_an_argument {
        let object = node.named_child(0).filter(|&it| !is_class_name(it, names));
        object.into_iter().for_each(|object| edits.pass_to(object, &edits.name_of("shared")));
    }
    let Some(object) = field(node, &["object"]).filter(|&it| !is_class_name(it, names)) else {
        return;
    };
    match syntax::callee(node, names.code) {
        Some("headSet" | "tailSet" | "subSet" | "descendingSet") => {
            edits.pass_to(node, &edits.name_of("shared"));
        }
        Some("forEach") => {
            let action = field(node, &["arguments"]).and_then(|list| list.named_child(0));
            let class =
                action.filter(|&it| is_a_changing_reference(it)).and_then(|it| it.named_child(0));
            if class.is_some_and(|class| is_class_name(class, names)) {
                edits.pass_to(object, &edits.name_of("doubted"));
            }
        }
        _ => {}
    }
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
    let mut inner = Some(place);
    while let Some(node) = inner {
        inner = field(node, &["argument"]);
        let Some((holder, written_type)) = subscripted_container(node, names) else { continue };
        if is_plain_container(written_type) && holder.kind() != "field_expression" {
            continue;
        }
        edits.wrap(holder, "tempter_hooks::written(", ", TEMPTER_INDEX)");
        let is_bits = ["<bool", "< bool", "bitset"].iter().any(|sign| written_type.contains(sign));
        let index = field(node, &["indices"]).and_then(|list| list.named_child(0));
        if let Some(index) = index.filter(|it| it.kind() != "initializer_list")
            && is_bits
            && node == place
        {
            edits.pass_to(index, "tempter_hooks::at");
        }
    }
}

/// For `holder[key]`, the holder and the type of the variable that it is in. `None` for an array.
fn subscripted_container<'t>(node: Node<'t>, names: &Names<'t>) -> Option<(Node<'t>, &'t str)> {
    let holder = field(node, &["argument"]).filter(|_| syntax::is_subscript(node))?;
    let Some((_, variable, subscripts)) = names.root(holder) else { return Some((holder, "auto")) };
    let is_array = subscripts < names.variables[variable].layers.len();
    let has_a_field = syntax::descendants(holder).iter().any(|it| it.kind() == "field_expression");
    let is_in_a_struct = has_a_field && !names.has_scalar_type(variable);
    (!is_array || is_in_a_struct).then(|| (holder, names.type_text(variable)))
}

/// Merely reading `counts[key]` adds the key to a map.
fn hook_map_lookup<'t>(node: Node<'t>, names: &Names<'t>, edits: &mut Edits) {
    if let Some((holder, written_type)) = subscripted_container(node, names)
        && !is_plain_container(written_type)
        && names.has_maps
    {
        edits.wrap(holder, "tempter_hooks::looked_up(", ")");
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
        // The grammar takes the `new int` of `new int *` for the whole.
        ("new_expression", ..) if names.code[node.end_byte()..].trim_start().starts_with('*') => {}
        ("new_expression", ..) if field(node, &["placement"]).is_none() => {
            let is_set = field(node, &["arguments"]).is_some();
            let length = field(node, &["declarator"]).and_then(|it| field(it, &["length"]));
            let hook = if length.is_some() { "allocated_array" } else { "allocated" };
            edits.wrap(node, &format!("tempter_hooks::{hook}("), &format!(", {is_set})"));
            if let Some(length) = length {
                edits.pass_to(length, "tempter_hooks::counted");
            }
        }
        ("delete_expression", ..) => {
            node.named_child(0)
                .into_iter()
                .for_each(|it| edits.pass_to(it, "tempter_hooks::freed"));
        }
        _ => {}
    }
}
