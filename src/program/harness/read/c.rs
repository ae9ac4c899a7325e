//! The functions and methods of C and C++.

use tree_sitter::Node;

use super::c_types::{self, Names};
use super::heading;
use crate::program::signature::{Owner, Parameter, Role, Shape, Signature, Type};
use crate::program::source::{Language, Source};
use crate::program::syntax::{self, children, field, text};

const MAINS: [&str; 2] = ["main", "_tmain"];
/// Namespaces, classes and `#if`s that are nested deeper than this are not read.
const MAX_NESTING: usize = 32;

pub fn signatures(source: &Source) -> Vec<Signature> {
    let mut names = Names::default();
    let mut found = Vec::new();
    // A header is listed after the file that includes it.
    let headers = source.headers.iter().rev().map(|(_, text)| text);
    for text in headers.chain([&source.text]) {
        let code = syntax::without_comments(text, source.language);
        let tree = syntax::parse(&code, source.language);
        let mut reader = Reader { code: &code, names: &mut names, found: &mut found };
        reader.read(tree.root_node(), &mut Scope { owner: Owner::File, is_public: true }, 0);
    }
    found
}

pub fn has_main(code: &str, language: Language) -> bool {
    let code = &syntax::without_comments(code, language);
    let tree = syntax::parse(code, language);
    // This goes by the text, as the grammar does not know a `main() {…}` with no type.
    let is_main = |node: Node| {
        let Some((before_bracket, _)) = text(node, code).split_once('(') else { return false };
        let name = syntax::words(before_bracket).next_back().unwrap_or_default();
        MAINS.contains(&name) && !before_bracket.contains(['{', ':', '"']) && !is_in_class(node)
    };
    syntax::outside_functions(tree.root_node()).into_iter().any(is_main)
}

fn is_in_class(node: Node) -> bool {
    let mut round_it = std::iter::successors(Some(node), Node::parent);
    round_it.any(|outer| outer.kind() == "field_declaration_list")
}

/// Where a declaration stands.
struct Scope {
    owner: Owner,
    is_public: bool,
}

struct Reader<'a> {
    code: &'a str,
    names: &'a mut Names,
    found: &'a mut Vec<Signature>,
}

impl Reader<'_> {
    /// Reads the declarations in `parent`.
    fn read(&mut self, parent: Node, scope: &mut Scope, depth: usize) {
        if depth > MAX_NESTING {
            return;
        }
        for node in children(parent) {
            match node.kind() {
                "access_specifier" => scope.is_public = text(node, self.code).contains("public"),
                "function_definition" => self.add_function(node, scope),
                // A method may be declared in its class, and defined after it.
                "field_declaration" if function_declarator(node).is_some() => {
                    self.add_function(node, scope);
                }
                "declaration" | "field_declaration" => {
                    self.define_constants(node);
                    self.read(node, scope, depth + 1);
                }
                "preproc_def" | "type_definition" | "alias_declaration" => self.define(node),
                "class_specifier" | "struct_specifier" | "namespace_definition" => {
                    self.read_scope(node, scope, depth + 1);
                }
                "preproc_if"
                | "preproc_ifdef"
                | "preproc_else"
                | "preproc_elif"
                | "linkage_specification"
                | "declaration_list"
                | "template_declaration"
                | "ERROR" => self.read(node, scope, depth + 1),
                _ => {}
            }
        }
    }

    /// Reads a class or a namespace. The methods of a class within a class are not offered.
    fn read_scope(&mut self, node: Node, outer: &mut Scope, depth: usize) {
        let Some(body) = field(node, &["body"]) else { return };
        let is_namespace = node.kind() == "namespace_definition";
        let name = match field(node, &["name"]) {
            Some(name) => text(name, self.code),
            None if is_namespace => return self.read(body, outer, depth),
            None => return,
        };
        let path = match &outer.owner {
            Owner::File => name.into(),
            Owner::Scope(namespace) => format!("{namespace}::{name}"),
            Owner::Object { .. } => return,
        };
        if is_namespace {
            return self.read(
                body,
                &mut Scope { owner: Owner::Scope(path), is_public: true },
                depth,
            );
        }
        let owner = Owner::Object { class: path, can_be_made: self.can_be_made(body, name) };
        let is_public = node.kind() == "struct_specifier";
        let outer_names = self.names.clone();
        self.read(body, &mut Scope { owner, is_public }, depth);
        *self.names = outer_names;
    }

    fn can_be_made(&self, body: Node, class: &str) -> bool {
        let mut constructors = children(body);
        constructors.retain(|&member| {
            let name = function_declarator(member).and_then(|it| field(it, &["declarator"]));
            name.is_some_and(|name| text(name, self.code) == class)
        });
        let needs_nothing = |&constructor: &Node| {
            self.parameters(constructor).iter().all(|parameter| parameter.role != Role::Required)
        };
        constructors.is_empty() || constructors.iter().any(needs_nothing)
    }

    /// Notes a `#define`, a `typedef` or a `using`.
    fn define(&mut self, node: Node) {
        let part = |name| field(node, &[name]).map_or("", |part| text(part, self.code));
        match node.kind() {
            "preproc_def" => {
                let value = part("value").split("//").next().unwrap_or_default();
                self.names.define_text(part("name"), value);
            }
            "alias_declaration" => self.names.define_type(part("name"), part("type")),
            _ => {
                for declarator in syntax::fields(node, "declarator") {
                    let (name, rest) = self.without_name(declarator, declarator);
                    self.names.define_type(&name, &format!("{} {rest}", part("type")));
                }
            }
        }
    }

    /// Notes `const int N = 9`, which may be the length of an array.
    fn define_constants(&mut self, node: Node) {
        let declaration = text(node, self.code);
        if !syntax::words(declaration).any(|word| word == "const" || word == "constexpr") {
            return;
        }
        let words = c_types::words(declaration);
        for piece in words.windows(4) {
            if let [name, "=", number, "," | ";"] = piece
                && number.parse::<usize>().is_ok()
            {
                self.names.define_text(name, number);
            }
        }
    }

    fn add_function(&mut self, function: Node, scope: &Scope) {
        let Some(declarator) = function_declarator(function) else { return };
        let Some(name) = field(declarator, &["declarator"]) else { return };
        // This leaves out constructors, operators, and `Solution::f`, which its class has declared.
        let Some(result) = field(function, &["type"]) else { return };
        let is_plain_name = matches!(name.kind(), "identifier" | "field_identifier");
        let name = text(name, self.code);
        if !is_plain_name || (MAINS.contains(&name) && scope.owner == Owner::File) {
            return;
        }

        let before_name = &self.code[function.start_byte()..declarator.start_byte()];
        let is_static = syntax::words(before_name).any(|word| word == "static");
        let owner = match &scope.owner {
            Owner::Object { class, .. } if is_static => Owner::Scope(class.clone()),
            owner => owner.clone(),
        };
        let mut parameters = self.parameters(function);
        fill_in_sizes(&mut parameters);
        let signature = Signature {
            name: name.into(),
            text: heading(function, self.code),
            owner,
            is_public: scope.is_public,
            parameters,
            result: self.names.read(&self.code[result.start_byte()..declarator.start_byte()]),
        };
        // Both branches of an `#if` may have it.
        if !self.found.contains(&signature) {
            self.found.push(signature);
        }
    }

    fn parameters(&self, function: Node) -> Vec<Parameter> {
        let mut parameters: Vec<Parameter> = Vec::new();
        for node in syntax::parameters(function) {
            if text(node, self.code) == "void" || node.kind() == "variadic_parameter" {
                continue;
            }
            let declarator = field(node, &["declarator"]);
            let (name, written) = match declarator {
                Some(declarator) => self.without_name(node, declarator),
                None => (String::new(), text(node, self.code).into()),
            };
            let mut words = c_types::words(&written);
            words.truncate(words.iter().position(|word| *word == "=").unwrap_or(words.len()));
            let kind = self.names.read(&with_places_of(&parameters, &words));
            let kind = c_types::as_parameter(kind);
            // A `void *` holds nothing that JSON could give.
            let has_void = kind.parts().iter().any(|part| part.shape == Shape::Nothing);
            let kind = if has_void { Type::unknown() } else { kind };

            let has_default = field(node, &["default_value"]).is_some();
            let role = if has_default { Role::Optional } else { Role::Required };
            parameters.push(Parameter { cast: cast_for(&words, &kind), name, kind, role });
        }
        parameters
    }

    /// The name that `declarator` declares, and the text of `whole` without it.
    fn without_name(&self, whole: Node, declarator: Node) -> (String, String) {
        let innermost = syntax::layers(declarator).last();
        let name = innermost.filter(|node| !node.kind().ends_with("declarator"));
        let Some(name) = name else { return (String::new(), text(whole, self.code).into()) };
        let before = &self.code[whole.start_byte()..name.start_byte()];
        let after = &self.code[name.end_byte()..whole.end_byte()];
        (text(name, self.code).into(), format!("{before} {after}"))
    }
}

fn function_declarator(declaration: Node) -> Option<Node> {
    let declarator = field(declaration, &["declarator"])?;
    syntax::layers(declarator).find(|layer| layer.kind() == "function_declarator")
}

/// The text of a type, with `$0` for the first parameter where that is the length of an array.
fn with_places_of(earlier: &[Parameter], words: &[&str]) -> String {
    let mut text = String::new();
    for word in words {
        match earlier.iter().position(|parameter| parameter.name == *word) {
            Some(index) if text.contains('[') => text += &format!("${index} "),
            _ => text += &format!("{word} "),
        }
    }
    text
}

/// A plain variable can be passed as anything but a `T &&` and a `const T **`.
fn cast_for(words: &[&str], kind: &Type) -> String {
    if words.ends_with(&["&", "&"]) {
        return format!("({} &&)", kind.name);
    }
    let is_const = words.iter().take_while(|word| **word != "*").any(|word| *word == "const");
    match (&kind.shape, kind.item().map(|row| &row.shape)) {
        (Shape::Pointer { .. }, Some(Shape::Pointer { item, .. })) if is_const => {
            format!("(const {} **)", item.name)
        }
        _ => String::new(),
    }
}

/// Finds the parameters by which LeetCode's C tells the lengths of arrays.
fn fill_in_sizes(parameters: &mut [Parameter]) {
    for index in 0..parameters.len() {
        let parameter = &parameters[index];
        let array_named = |suffix, least_depth| {
            let name = parameter.name.strip_suffix(suffix)?;
            let is_it = |it: &Parameter| it.name == name && depth_of(&it.kind) >= least_depth;
            parameters[..index].iter().position(is_it)
        };
        let role = match (parameter.name.as_str(), depth_of(&parameter.kind)) {
            ("returnSize", 1) => Some(Role::ResultSize),
            ("returnColumnSizes", 2) => Some(Role::ResultRowSizes),
            (_, 0) => array_named("Size", 1).map(Role::SizeOf),
            (_, 1) => array_named("ColSize", 2).map(Role::RowSizesOf),
            _ => None,
        };
        let innermost = parameter.kind.parts().pop();
        if let Some(role) = role
            && innermost.is_some_and(|kind| matches!(kind.shape, Shape::Whole(_)))
        {
            parameters[index].role = role;
        }
    }
}

/// How many pointers or plain arrays deep a type is: 2 for `int **`.
fn depth_of(kind: &Type) -> usize {
    match kind.item() {
        Some(item) if !kind.name.starts_with("std::") => 1 + depth_of(item),
        _ => 0,
    }
}
