//! The methods of Java's top-level classes.

use tree_sitter::Node;

use super::{MAX_TYPE_SIZE, c_types, heading};
use crate::program::signature::{Owner, Parameter, Role, Shape, Signature, Type};
use crate::program::source::Language;
use crate::program::syntax::{self, children, field, has_modifier, text};

/// `TempterHarness.java` can make each of these.
const COLLECTIONS: &str = "List ArrayList LinkedList Collection Iterable Deque ArrayDeque Queue \
                           Stack Set HashSet LinkedHashSet TreeSet";

pub fn signatures(code: &str) -> Vec<Signature> {
    let code = &syntax::without_comments(code, Language::Java);
    let tree = syntax::parse(code, Language::Java);
    let mut found = Vec::new();
    for node in children(tree.root_node()) {
        // Java 25 allows methods in no class.
        found.extend(signature(node, code, Owner::File));
        let name = field(node, &["name"]).filter(|_| node.kind() == "class_declaration");
        let (Some(name), Some(body)) = (name, field(node, &["body"])) else { continue };
        let class = String::from(text(name, code));
        let can_be_made = !has_modifier(node, "abstract") && has_empty_constructor(body);
        for member in children(body) {
            let owner = if has_modifier(member, "static") {
                Owner::Scope(class.clone())
            } else {
                Owner::Object { class: class.clone(), can_be_made }
            };
            found.extend(signature(member, code, owner));
        }
    }
    found
}

pub fn has_main(code: &str) -> bool {
    let tree = syntax::parse(code, Language::Java);
    syntax::outside_functions(tree.root_node()).into_iter().any(|node| is_main(node, code))
}

fn is_main(method: Node, code: &str) -> bool {
    let part = |name| field(method, &[name]).map(|part| text(part, code));
    method.kind() == "method_declaration"
        && part("name") == Some("main")
        && part("type") == Some("void")
}

fn has_empty_constructor(body: Node) -> bool {
    let mut constructors = children(body);
    constructors.retain(|member| member.kind() == "constructor_declaration");
    constructors.is_empty() || constructors.iter().any(|&it| syntax::parameters(it).is_empty())
}

fn signature(method: Node, code: &str, owner: Owner) -> Option<Signature> {
    let has_body = field(method, &["body"]).is_some();
    if method.kind() != "method_declaration" || !has_body || is_main(method, code) {
        return None;
    }
    Some(Signature {
        name: text(field(method, &["name"])?, code).into(),
        text: heading(method, code),
        owner,
        is_public: has_modifier(method, "public"),
        parameters: syntax::parameters(method).iter().map(|&it| parameter(it, code)).collect(),
        result: Type::unknown(),
    })
}

fn parameter(node: Node, code: &str) -> Parameter {
    let mut name = "";
    let mut written = String::new();
    for part in children(node) {
        match part.kind() {
            "modifiers" => {}
            "identifier" | "variable_declarator" => name = text(part, code),
            // The type, and then the brackets of `int a[]`.
            _ => written += text(part, code),
        }
    }
    if node.kind() == "spread_parameter" {
        written += "[]";
    }
    let words = c_types::words(&written);
    let kind = if words.len() <= MAX_TYPE_SIZE { type_of(&words) } else { Type::unknown() };
    Parameter::new(name, kind, Role::Required)
}

fn type_of(words: &[&str]) -> Type {
    match words {
        [item @ .., "[", "]"] => {
            let item = type_of(item);
            Type::new(format!("{}[]", item.name), Shape::List(item.into()))
        }
        ["java", ".", "util" | "lang", ".", rest @ ..] => type_of(rest),
        [name, "<", item @ .., ">"] if COLLECTIONS.split_whitespace().any(|it| it == *name) => {
            Type::new(*name, Shape::List(type_of(item).into()))
        }
        [name] => Type::new(*name, plain_shape(name)),
        _ => Type::unknown(),
    }
}

fn plain_shape(name: &str) -> Shape {
    match name {
        "byte" | "Byte" => Shape::signed(8),
        "short" | "Short" => Shape::signed(16),
        "int" | "Integer" => Shape::signed(32),
        "long" | "Long" => Shape::signed(64),
        "float" | "Float" => Shape::FLOAT,
        "double" | "Double" => Shape::DOUBLE,
        "boolean" | "Boolean" => Shape::Truth,
        "char" | "Character" => Shape::Char { last: '\u{ffff}' },
        "String" | "StringBuilder" => Shape::Text,
        _ => Shape::Unknown,
    }
}
