//! What the names in a learner's C, C++ or Java mean: its variables, its types and its functions.

use std::ops::Range;

use rustc_hash::FxHashMap;
use tree_sitter::Node;

use crate::program::syntax::{self, children, field, fields, layers, text};

/// What stands between a variable and its plain type. `int *rows[3]` is an array, then a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Array,
    Pointer,
}

/// Where a variable lives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home<'t> {
    /// In the file or a namespace.
    Global(Node<'t>),
    Field {
        class: Node<'t>,
        is_static: bool,
    },
    Parameter(Node<'t>),
    Local(Node<'t>),
}

pub struct Declared<'t> {
    pub name: &'t str,
    pub home: Home<'t>,
    /// Its declarator, and what it lasts to the end of.
    pub first: Node<'t>,
    pub last: Node<'t>,
    /// Without `const` and the like, and with any typedef written out.
    pub plain_type: Option<Node<'t>>,
    pub layers: Vec<Layer>,
    pub is_reference: bool,
    pub is_constant: bool,
    /// Whether it starts with a value that the program gave it.
    pub is_set: bool,
    /// False for a function, a bit-field and others that have no address or no value to show.
    pub can_be_shown: bool,
    /// The bytes of the source in which its name means it.
    visible: Vec<Range<usize>>,
}

/// An index into [`Names::variables`].
pub type DeclaredId = usize;

pub struct Names<'t> {
    pub code: &'t str,
    pub variables: Vec<Declared<'t>>,
    /// Each function and lambda, the outer before the inner.
    pub functions: Vec<Node<'t>>,
    pub function_names: Vec<&'t str>,
    /// Each call of C or C++.
    pub calls: Vec<Node<'t>>,
    /// Each struct or class that has a body.
    pub classes: Vec<Node<'t>>,
    /// Whether the source names one of C++'s maps anywhere.
    pub has_maps: bool,
    by_name: FxHashMap<&'t str, Vec<DeclaredId>>,
    typedefs: FxHashMap<&'t str, (Option<Node<'t>>, Vec<Layer>)>,
}

fn is_class(node: Node) -> bool {
    let kinds = ["struct_specifier", "class_specifier", "class_declaration", "record_declaration"];
    kinds.contains(&node.kind()) && field(node, &["body"]).is_some()
}

fn layers_of(declarator: Node) -> Vec<Layer> {
    let layer = |node: Node| match node.kind() {
        "array_declarator" => Some(Layer::Array),
        "pointer_declarator" => Some(Layer::Pointer),
        _ => None,
    };
    let mut found: Vec<_> = layers(declarator).filter_map(layer).collect();
    found.reverse();
    found
}

impl<'t> Names<'t> {
    pub fn of_file(root: Node<'t>, code: &'t str) -> Self {
        let all = syntax::descendants(root);
        let functions = Vec::from_iter(all.iter().copied().filter(|&it| syntax::is_function(it)));
        let mut names = Self {
            code,
            variables: Vec::new(),
            function_names: functions.iter().map(|&it| syntax::function_name(it, code)).collect(),
            functions,
            calls: all.iter().copied().filter(|node| node.kind() == "call_expression").collect(),
            classes: all.iter().copied().filter(|&node| is_class(node)).collect(),
            has_maps: syntax::words(code).any(|word| matches!(word, "map" | "unordered_map")),
            by_name: FxHashMap::default(),
            typedefs: FxHashMap::default(),
        };
        for node in all {
            match node.kind() {
                "type_definition" | "alias_declaration" => names.learn_typedef(node),
                "declaration" | "field_declaration" | "local_variable_declaration" => {
                    names.declare_statement(node);
                }
                "for_range_loop" | "enhanced_for_statement" => {
                    let function = syntax::function_round(node);
                    function.into_iter().for_each(|it| names.declare(node, Home::Local(it), node));
                }
                _ if syntax::is_function(node) => {
                    for parameter in syntax::parameters(node) {
                        names.declare(parameter, Home::Parameter(node), node);
                    }
                }
                _ => {}
            }
        }
        names
    }

    /// The variable that `name` means at byte `at`.
    pub fn find(&self, name: &str, at: usize) -> Option<DeclaredId> {
        let extent = |&id: &DeclaredId| {
            let range = self.variables[id].visible.iter().find(|range| range.contains(&at))?;
            // A class's own field hides one that it inherits.
            let is_inherited = !range.contains(&self.variables[id].first.start_byte());
            Some((range.len(), is_inherited, id))
        };
        self.by_name.get(name)?.iter().filter_map(extent).min().map(|(_, _, id)| id)
    }

    /// The variable that `node` is: `found`, `this.found` or `Main.found`.
    pub fn variable(&self, node: Node) -> Option<DeclaredId> {
        if node.kind() == "identifier" {
            return self.find(text(node, self.code), node.start_byte());
        }
        if !matches!(node.kind(), "field_access" | "field_expression" | "qualified_identifier") {
            return None;
        }
        let holder = field(node, &["object", "argument", "scope"])?;
        let name = text(field(node, &["field", "name"])?, self.code);
        let is_it = |id: &&DeclaredId| match self.variables[**id].home {
            Home::Field { .. } if holder.kind() == "this" => {
                self.variables[**id].visible.iter().any(|it| it.contains(&node.start_byte()))
            }
            Home::Field { class, .. } => self.name_of_class(class) == text(holder, self.code),
            Home::Global(block) if holder.kind() == "namespace_identifier" => {
                block.parent().is_some_and(|it| self.name_of_class(it) == text(holder, self.code))
            }
            _ => false,
        };
        self.by_name.get(name)?.iter().rfind(is_it).copied()
    }

    /// The variable that a place is in, and under how many subscripts: `seen` and 2 for `seen[r][c]`.
    pub fn root(&self, mut place: Node<'t>) -> Option<(Node<'t>, DeclaredId, usize)> {
        let mut subscripts = 0;
        loop {
            if let Some(variable) = self.variable(place) {
                return Some((place, variable, subscripts));
            }
            subscripts += usize::from(syntax::is_subscript(place));
            place = match place.kind() {
                "parenthesized_expression" => place.named_child(0)?,
                _ => field(place, &["argument", "array", "object", "function"])?,
            };
        }
    }

    /// Each variable that is named in `nodes`, with the node that names it.
    pub fn mentions(&self, nodes: &[Node<'t>]) -> Vec<(Node<'t>, DeclaredId)> {
        let is_member = |node: Node| {
            node.parent().is_some_and(|parent| {
                let member = match parent.kind() {
                    "field_access" => "field",
                    "method_invocation" | "qualified_identifier" => "name",
                    _ => return false,
                };
                field(parent, &[member]) == Some(node)
            })
        };
        let found = nodes.iter().filter_map(|&node| Some((node, self.variable(node)?)));
        found.filter(|&(node, _)| !is_member(node)).collect()
    }

    pub fn is_own_function(&self, name: &str) -> bool {
        self.function_names.contains(&name)
    }

    pub fn name_of_class(&self, class: Node) -> &'t str {
        field(class, &["name"]).map_or("", |name| text(name, self.code))
    }

    /// The class round `node` that has this field, of its own or by inheritance.
    pub fn class_with<'n>(&self, variable: DeclaredId, node: Node<'n>) -> Option<Node<'n>> {
        let visible = &self.variables[variable].visible;
        let mut outwards = std::iter::successors(Some(node), Node::parent);
        outwards.find(|body| visible.contains(&body.byte_range()))?.parent()
    }

    /// Whether a typedef of this name hides a pointer.
    pub fn is_pointer_type(&self, name: &str) -> bool {
        self.typedefs.get(name).is_some_and(|(_, layers)| !layers.is_empty())
    }

    /// The struct or the class that a plain type names.
    pub fn class_of(&self, plain_type: Node<'t>) -> Option<Node<'t>> {
        let name = text(field(plain_type, &["name"]).unwrap_or(plain_type), self.code);
        let mut classes = self.classes.iter().copied();
        classes.find(|&class| class == plain_type || self.name_of_class(class) == name)
    }

    pub fn type_text(&self, variable: DeclaredId) -> &'t str {
        self.variables[variable].plain_type.map_or("", |it| text(it, self.code))
    }

    /// Whether its plain type is a number, a truth or a character.
    pub fn has_scalar_type(&self, variable: DeclaredId) -> bool {
        let kinds = ["primitive_type", "sized_type_specifier", "enum_specifier", "integral_type"];
        self.variables[variable].plain_type.is_some_and(|it| kinds.contains(&it.kind()))
            || matches!(self.type_text(variable), "_Bool" | "boolean")
    }

    /// Whether a function of C or C++ is declared with the type of a number, perhaps by a typedef.
    pub fn has_scalar_result(&self, function: Node<'t>) -> bool {
        let (plain_type, layers) = self.type_of(function);
        let is_scalar = |it: Node| {
            matches!(it.kind(), "primitive_type" | "sized_type_specifier")
                && text(it, self.code) != "void"
        };
        layers.is_empty() && plain_type.is_some_and(is_scalar)
    }

    pub fn is_scalar(&self, variable: DeclaredId) -> bool {
        self.variables[variable].layers.is_empty() && self.has_scalar_type(variable)
    }

    /// The plain type of a declaration, and the layers that a typedef adds.
    fn type_of(&self, declaration: Node<'t>) -> (Option<Node<'t>>, Vec<Layer>) {
        let written = field(declaration, &["type"]);
        let written = written.map(|it| field(it, &["type"]).unwrap_or(it));
        let typedef = written.and_then(|it| self.typedefs.get(text(it, self.code)));
        typedef.cloned().unwrap_or((written, Vec::new()))
    }

    fn learn_typedef(&mut self, node: Node<'t>) {
        let (plain_type, inner) = self.type_of(node);
        for declarator in [fields(node, "declarator"), fields(node, "name")].concat() {
            let name = layers(declarator).last().map_or("", |name| text(name, self.code));
            let is_function = layers(declarator).any(|it| it.kind() == "function_declarator");
            let layers = [layers_of(declarator), inner.clone()].concat();
            self.typedefs.insert(name, (plain_type.filter(|_| !is_function), layers));
        }
    }

    fn declare_statement(&mut self, node: Node<'t>) {
        let Some(block) = node.parent() else { return };
        let class = block.parent().filter(|_| node.kind() == "field_declaration");
        let home = match (class, syntax::function_round(node)) {
            (Some(class), _) => {
                Home::Field { class, is_static: syntax::has_keyword(node, "static", self.code) }
            }
            // Old C declares its parameters between the head and the body.
            (None, Some(function)) if function == block => Home::Parameter(function),
            (None, Some(function)) => Home::Local(function),
            (None, None) => Home::Global(block),
        };
        // What the head of an `if` declares lasts through its branches.
        let is_head = |it: &Node| matches!(it.kind(), "condition_clause" | "init_statement");
        let mut outwards = std::iter::successors(Some(block), Node::parent);
        self.declare(node, home, outwards.find(|it| !is_head(it)).unwrap_or(block));
    }

    /// Adds the variables of a declaration, a parameter, or a loop over a collection.
    fn declare(&mut self, node: Node<'t>, home: Home<'t>, last: Node<'t>) {
        let code = self.code;
        let (plain_type, typedef_layers) = self.type_of(node);
        let has_keyword = |keyword| syntax::has_keyword(node, keyword, code);
        let mut declarators = [fields(node, "declarator"), fields(node, "name")].concat();
        if node.kind() == "identifier" {
            declarators.push(node);
        }
        for declarator in declarators {
            let has = |kind| layers(declarator).any(|layer| layer.kind() == kind);
            let value = field(declarator, &["value"]);
            let is_constructed = has("function_declarator");
            if is_constructed && !self.is_given_a_variable(declarator, home) {
                continue;
            }
            let is_code = value.is_some_and(|it| it.kind() == "lambda_expression")
                || plain_type.is_some_and(|it| text(it, code).contains("function<"));
            let has_no_address = has("variadic_declarator")
                || children(node).iter().any(|child| child.kind() == "bitfield_clause")
                || ["register", "extern", "constexpr"].into_iter().any(has_keyword);
            let is_statement =
                node.kind().ends_with("declaration") && matches!(home, Home::Local(_));
            let is_set =
                !is_statement || value.is_some() || is_constructed || has_keyword("static");

            let Some(inmost) = layers(declarator).last() else { continue };
            let is_tuple = inmost.kind() == "structured_binding_declarator";
            for name in if is_tuple { children(inmost) } else { vec![inmost] } {
                let name = text(name, code);
                self.by_name.entry(name).or_default().push(self.variables.len());
                self.variables.push(Declared {
                    name,
                    home,
                    first: declarator,
                    last,
                    plain_type,
                    layers: [layers_of(declarator), typedef_layers.clone()].concat(),
                    is_reference: has("reference_declarator"),
                    is_constant: has_keyword("const") || has_keyword("final"),
                    is_set,
                    can_be_shown: !is_code && !has_no_address,
                    visible: self.extent(home, declarator, last),
                });
            }
        }
    }

    /// The grammar takes `vector<int> row(n)` for a function. It is a variable if `n` is one.
    fn is_given_a_variable(&self, declarator: Node, home: Home) -> bool {
        let first = syntax::parameters(declarator).first().and_then(|&it| field(it, &["type"]));
        let name = first.map_or("", |it| text(it, self.code));
        !matches!(home, Home::Parameter(_)) && self.find(name, declarator.start_byte()).is_some()
    }

    fn extent(&self, home: Home<'t>, declarator: Node, last: Node<'t>) -> Vec<Range<usize>> {
        let Home::Field { class, .. } = home else {
            let end = if let Home::Global(_) = home { self.code.len() } else { last.end_byte() };
            return std::iter::once(declarator.start_byte()..end).collect();
        };
        let family = self.with_subclasses(class);
        // C++ can define a method outside its class, as `void Board::place()` or `Board<T>::place()`.
        let is_method = |function: &&Node| {
            let head = layers(**function).find(|it| it.kind() == "qualified_identifier");
            let scope = head.and_then(|head| syntax::words(text(head, self.code)).next());
            family.iter().any(|&class| Some(self.name_of_class(class)) == scope)
        };
        let methods = self.functions.iter().filter(is_method).copied();
        let subclasses = family[1..].iter().filter_map(|&class| field(class, &["body"]));
        methods.chain(subclasses).chain([last]).map(|node| node.byte_range()).collect()
    }

    /// `class`, and then all that inherit from it.
    fn with_subclasses(&self, class: Node<'t>) -> Vec<Node<'t>> {
        let mut family = vec![class];
        let mut next = 0;
        while let Some(&base) = family.get(next) {
            let name = self.name_of_class(base);
            let is_its_name = |clause: &Node| {
                matches!(clause.kind(), "superclass" | "base_class_clause")
                    && children(*clause)
                        .iter()
                        .any(|&it| syntax::words(text(it, self.code)).next() == Some(name))
            };
            for &other in &self.classes {
                if children(other).iter().any(is_its_name) && !family.contains(&other) {
                    family.push(other);
                }
            }
            next += 1;
        }
        family
    }
}
