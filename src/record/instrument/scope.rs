//! The variables that exist at a point of a learner's C, C++ or Java, and how to show each.

use std::collections::HashMap;

use tree_sitter::Node;

use crate::program::syntax::{children, field, fields, layers, outside_functions, text};
use crate::record::outline::{Role, SiteId};

#[derive(Clone)]
pub struct Declared<'a> {
    pub name: &'a str,
    /// Site 0 for a global or a field.
    pub function: SiteId,
    pub role: Role,
    pub lines: [usize; 2],
    /// The expressions that show it: its name, or each field of a struct, or nothing.
    pub shown: Vec<String>,
    pub is_pointer: bool,
    pub has_value: bool,
}

pub struct Scope<'a> {
    code: &'a str,
    /// The fields of each struct. They are taken from the source, as C and C++ cannot list them at
    /// run time.
    structs: HashMap<&'a str, Vec<&'a str>>,
    /// The innermost last.
    pub declared: Vec<Declared<'a>>,
}

impl<'a> Scope<'a> {
    pub fn of_file(root: Node, code: &'a str) -> Self {
        let mut scope = Self { code, structs: HashMap::new(), declared: Vec::new() };
        for node in outside_functions(root) {
            match node.kind() {
                "struct_specifier" | "class_specifier" => scope.learn_struct(node),
                "declaration" | "field_declaration" | "local_variable_declaration" => {
                    scope.declare(node, SiteId(0), Role::Shared, [0, usize::MAX]);
                }
                _ => {}
            }
        }
        scope
    }

    pub fn find(&self, name: &str) -> Option<&Declared<'a>> {
        self.declared.iter().rfind(|declared| declared.name == name)
    }

    pub fn is_struct(&self, name: &str) -> bool {
        self.structs.contains_key(name)
    }

    fn learn_struct(&mut self, node: Node) {
        let Some(body) = field(node, &["body"]) else { return };
        let mut is_public = node.kind() == "struct_specifier";
        let mut names = Vec::new();
        for member in children(body) {
            if member.kind() == "access_specifier" {
                is_public = text(member, self.code).starts_with("public");
            }
            let plain = fields(member, "declarator").into_iter();
            let plain = plain.filter(|name| is_public && name.kind() == "field_identifier");
            names.extend(plain.map(|name| text(name, self.code)));
        }
        let alias = node.parent().filter(|parent| parent.kind() == "type_definition");
        for name in [field(node, &["name"]), alias.and_then(|it| field(it, &["declarator"]))] {
            self.structs.extend(name.map(|name| (text(name, self.code), names.clone())));
        }
    }

    /// Adds the variables of a declaration, a parameter, or a loop over a collection.
    pub fn declare(&mut self, node: Node, function: SiteId, role: Role, lines: [usize; 2]) {
        let kind = field(node, &["type"]).map(|kind| field(kind, &["name"]).unwrap_or(kind));
        let members = kind.and_then(|kind| self.structs.get(text(kind, self.code)));
        let mut declarators = [fields(node, "declarator"), fields(node, "name")].concat();
        if node.kind() == "identifier" {
            declarators.push(node);
        }
        for declarator in declarators {
            let has = |kind| layers(declarator).any(|layer| layer.kind() == kind);
            let Some(last) = layers(declarator).last().filter(|_| !has("function_declarator"))
            else {
                continue;
            };
            let is_array = has("array_declarator");
            let is_pointer = has("pointer_declarator");
            // No template can take an array whose length is known only as it runs.
            let has_unknown_length = layers(declarator)
                .filter_map(|layer| field(layer, &["size"]))
                .any(|size| role == Role::Local && size.kind() != "number_literal");
            let is_tuple = last.kind() == "structured_binding_declarator";
            for name in if is_tuple { children(last) } else { vec![last] } {
                let name = text(name, self.code);
                let joint = if is_pointer { "->" } else { "." };
                let shown = match members {
                    _ if has_unknown_length || has("variadic_declarator") => Vec::new(),
                    Some(members) if !is_array && (!is_pointer || role == Role::Argument) => {
                        members.iter().map(|member| format!("{name}{joint}{member}")).collect()
                    }
                    _ => vec![name.into()],
                };
                let is_declaration = node.kind().ends_with("declaration") && role == Role::Local;
                let has_value = !is_declaration || field(declarator, &["value"]).is_some();
                let declared =
                    Declared { name, function, role, lines, shown, is_pointer, has_value };
                self.declared.push(declared);
            }
        }
    }
}
