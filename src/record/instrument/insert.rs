//! Going through C, C++ or Java, to outline it and to choose where each hook goes.
//!
//! ```text
//! if (ok) k++;    becomes    line(7); if (ok) { line(8); k++; value(3, k); }
//! ```

use tree_sitter::Node;

use super::edits::Edits;
use super::effects::{CallGraph, Effects};
use super::expand::Expanded;
use super::names::{DeclaredId, Home, Names};
use super::variables::{Knowledge, Variables};
use super::writes::{self, Write};
use super::{Detail, structs};
use crate::program::source::Language;
use crate::program::syntax::{self, children, field, fields, is_block, outside_functions, text};
use crate::record::outline::{Kind, Outline, Role, Site, SiteId, Variable};

/// The test or the loop that a statement is under, and whether on its `else` side.
type Guard = Option<(SiteId, bool)>;
/// The variables to record after a statement.
type Recorded = Vec<(DeclaredId, Knowledge)>;

/// Statements that are nested deeper get no hooks, so that no source can exhaust the stack.
const MAX_NESTING: usize = 200;

struct Inserter<'a, 't> {
    names: &'a Names<'t>,
    graph: &'a CallGraph<'t>,
    lines: &'a [usize],
    watched: &'a [String],
    outline: Outline,
    edits: Edits,
    nesting: usize,
}

/// The function that is being gone through.
struct Function<'a, 't> {
    variables: Variables<'a, 't>,
    /// The hook that what it returns is passed through.
    result_hook: Option<String>,
}

/// The text with its hooks, and what their numbers stand for.
pub fn hooks(
    code: &Expanded,
    language: Language,
    watched: &[String],
    detail: Detail,
) -> (String, Outline) {
    let tree = code.parse(language);
    let names = Names::of_file(tree.root_node(), &code.own);
    let result = Variable {
        name: String::new(),
        function: SiteId(0),
        role: Role::Result,
        lines: [0; 2],
        is_alias: false,
    };
    let mut inserter = Inserter {
        names: &names,
        graph: &CallGraph::of(&names, language),
        lines: &code.lines,
        watched,
        outline: Outline {
            sites: vec![Site::default()],
            variables: vec![result],
            is_python: false,
        },
        edits: Edits::new(language, detail),
        nesting: 0,
    };
    inserter.functions_in(tree.root_node());
    structs::describe_all(&names, &mut inserter.edits);

    (inserter.edits.applied_to(&code.text), inserter.outline)
}

impl<'a, 't> Inserter<'a, 't> {
    fn line(&self, node: Node) -> usize {
        self.lines[node.start_position().row]
    }

    fn new_site(&mut self, node: Node, kind: Kind, function: SiteId, guard: Guard) -> SiteId {
        let line = self.line(node);
        let is_else = guard.is_some_and(|(_, is_else)| is_else);
        let guard = guard.map(|(site, _)| site);
        self.outline.sites.push(Site { line, kind, function, guard, is_else, ..Site::default() });
        SiteId(self.outline.sites.len() as u16 - 1)
    }

    fn site_mut(&mut self, site: SiteId) -> &mut Site {
        &mut self.outline.sites[usize::from(site.0)]
    }

    /// The hooks that record `recorded`, to be put at byte `at`.
    fn values(&mut self, function: &Function, recorded: &Recorded, at: usize) -> String {
        function.variables.hooks(recorded, at, &mut self.outline, &self.edits)
    }

    fn functions_in(&mut self, node: Node<'t>) {
        for function in outside_functions(node).into_iter().filter(|&it| syntax::is_function(it)) {
            self.function(function);
        }
    }

    fn function(&mut self, node: Node<'t>) {
        let names = self.names;
        let Some(body) = field(node, &["body"]) else { return };
        let Some(index) = names.functions.iter().position(|&it| it == node) else { return };
        let name = names.function_names[index];
        let head = &names.code[node.start_byte()..body.start_byte()];
        if head.contains("constexpr") || head.contains("consteval") {
            return;
        }
        let is_constructor = field(node, &["type"]).is_none()
            && names.classes.iter().any(|&class| names.name_of_class(class) == name);
        // These are not shown as calls, but what they write is recorded.
        if is_constructor || !is_block(body) {
            let is_java_constructor = node.kind() == "constructor_declaration";
            for inner in syntax::descendants(body).into_iter().filter(|_| !is_java_constructor) {
                writes::hook(inner, names, &mut self.edits);
            }
            return;
        }
        let site = SiteId(self.outline.sites.len() as u16);
        self.new_site(node, Kind::Function, site, None);
        self.site_mut(site).name = name.into();

        let detail = self.edits.detail;
        let mut variables = Variables::of(index, site, names, self.graph, self.lines);
        variables.find_outside(self.watched, detail);
        let at_entry = variables.at_entry(detail);
        let function = Function { variables, result_hook: self.result_hook(node, body) };
        let mut values = self.values(&function, &at_entry, body.start_byte());
        if self.edits.is_java() && detail == Detail::CallsAlone {
            values.insert_str(0, &(self.edits.hook("doubt", "") + ";"));
        }
        self.edits.begin_function(body, site, self.graph.is_helper(index), &values);
        self.statement(body, &function, None);
        self.edits.end_function(body, site);
    }

    /// `None` if the function returns nothing, or something that a hook might not pass on as it is.
    fn result_hook(&self, function: Node, body: Node) -> Option<String> {
        let code = self.names.code;
        let declarator = field(function, &["declarator"]);
        let is_plain = declarator.is_none_or(|it| it.kind().ends_with("function_declarator"));
        let arrow = declarator.and_then(|it| children(it).pop());
        let arrow = arrow.filter(|it| it.kind() == "trailing_return_type");
        let written = arrow.or(field(function, &["type"])).map(|it| text(it, code));
        let written = written.map(|it| it.trim_start_matches("->").trim());
        let is_array = field(function, &["dimensions"]).is_some();
        let is_simple =
            |it| matches!(it, "int" | "long" | "long long" | "char" | "double" | "bool");
        Some(match (self.edits.language, written) {
            (_, Some("void" | "byte" | "short" | "float" | "auto")) => return None,
            (Language::Java, Some(it)) if !is_array && (is_simple(it) || it == "boolean") => {
                self.edits.name_of("result")
            }
            (Language::Java, Some(_)) => self.edits.name_of("returned"),
            (Language::C, Some(it)) if is_plain && (is_simple(it) || it == "_Bool") => {
                self.edits.name_of("result")
            }
            (Language::Cpp, Some(it)) if is_plain && is_simple(it) => {
                format!("tempter_hooks::returned_copy<{it}>")
            }
            (Language::Cpp, Some(it))
                if is_plain && !it.contains(['*', '&']) && !it.contains("_ptr") =>
            {
                "tempter_hooks::returned".into()
            }
            // A lambda's type is not written, but one that returns a literal has a simple one.
            (Language::Cpp, None) if syntax::returns_a_literal(body) => {
                "tempter_hooks::returned_copy".into()
            }
            _ => return None,
        })
    }

    fn statement(&mut self, node: Node<'t>, function: &Function<'a, 't>, guard: Guard) {
        if self.nesting == MAX_NESTING {
            return;
        }
        self.nesting += 1;
        match node.kind() {
            "compound_statement"
            | "block"
            | "switch_block"
            | "case_statement"
            | "switch_block_statement_group"
            | "try_statement"
            | "catch_clause"
            | "finally_clause"
            | "try_with_resources_statement"
            | "synchronized_statement" => {
                children(node).into_iter().for_each(|child| self.statement(child, function, guard));
            }
            "if_statement" => self.test(node, function, guard),
            _ if syntax::is_loop(node) => self.repetition(node, function, guard),
            "switch_statement" | "switch_expression" => {
                let site = self.new_site(node, Kind::Plain, function.variables.site, guard);
                self.edits.add_line(node.start_byte(), site);
                self.describe(&fields(node, "condition"), function, site);
                let body = field(node, &["body"]);
                body.into_iter().for_each(|body| self.statement(body, function, guard));
            }
            "switch_rule" | "labeled_statement" => {
                // In Java nothing may come between a label and its statement.
                let is_whole = |inner: Node| is_block(inner) || syntax::is_loop(inner);
                match children(node).pop() {
                    Some(inner) if self.edits.is_java() && !is_whole(inner) => {
                        let parts = outside_functions(inner).into_iter();
                        parts.for_each(|part| writes::hook(part, self.names, &mut self.edits));
                    }
                    Some(inner) => self.statement(inner, function, guard),
                    None => {}
                }
            }
            "return_statement" | "throw_statement" => {
                self.simple(node, Kind::Return, function, guard);
            }
            "continue_statement" => self.simple(node, Kind::Continue, function, guard),
            "break_statement" | "goto_statement" => self.simple(node, Kind::Break, function, guard),
            "expression_statement" | "declaration" | "local_variable_declaration" => {
                self.simple(node, Kind::Plain, function, guard);
            }
            _ => self.functions_in(node),
        }
        self.nesting -= 1;
    }

    /// A statement with no other in it.
    fn simple(&mut self, node: Node<'t>, kind: Kind, function: &Function<'a, 't>, guard: Guard) {
        let site = self.new_site(node, kind, function.variables.site, guard);
        self.edits.add_line(node.start_byte(), site);
        let has_no_type = ["initializer_list", "lambda_expression", "method_reference"];
        let result = children(node).pop().filter(|_| node.kind() == "return_statement");
        if let (Some(result), Some(hook)) = (result, &function.result_hook)
            && !has_no_type.contains(&result.kind())
        {
            self.edits.pass_to(result, hook);
        }
        let recorded = self.describe(&[node], function, site);
        if self.edits.is_java() && self.assigns_a_field(node) {
            self.edits.add(node.start_byte(), self.edits.hook("written", "this") + ";");
        }
        if kind == Kind::Plain {
            let values = self.values(function, &recorded, node.end_byte() - 1);
            self.edits.add(node.end_byte(), values);
        }
    }

    /// Whether it is such as `count++`, where `count` is a field of `this`.
    fn assigns_a_field(&self, statement: Node<'t>) -> bool {
        let effects = Effects::of(&outside_functions(statement), self.names, self.edits.language);
        let home = |&variable: &DeclaredId| self.names.variables[variable].home;
        effects
            .assigned
            .iter()
            .map(home)
            .any(|it| matches!(it, Home::Field { is_static: false, .. }))
    }

    fn test(&mut self, node: Node<'t>, function: &Function<'a, 't>, guard: Guard) {
        let site = self.new_site(node, Kind::Test, function.variables.site, guard);
        self.edits.add_line(node.start_byte(), site);
        let recorded = self.describe(&fields(node, "condition"), function, site);
        let Some(consequence) = field(node, &["consequence"]) else { return };
        let values = self.values(function, &recorded, consequence.start_byte());
        self.body(consequence, function, (site, false), &values);
        let unwrapped = |it| if self.edits.is_java() { Some(it) } else { children(it).pop() };
        match field(node, &["alternative"]).and_then(unwrapped) {
            Some(otherwise) => self.body(otherwise, function, (site, true), &values),
            None if !values.is_empty() => {
                self.edits.add(node.end_byte(), format!("else {{ {values} }}"))
            }
            None => {}
        }
    }

    fn repetition(&mut self, node: Node<'t>, function: &Function<'a, 't>, guard: Guard) {
        let Some(body) = field(node, &["body"]) else { return };
        let condition = syntax::changing_condition(node);
        let is_tested_last = node.kind() == "do_statement";
        let first = condition.filter(|_| is_tested_last).unwrap_or(node);
        let site = self.new_site(first, Kind::Loop, function.variables.site, guard);
        let label =
            node.parent().filter(|it| self.edits.is_java() && it.kind() == "labeled_statement");
        match condition {
            Some(condition) => self.edits.add_line_within(condition, site, false),
            None => self.edits.add_line(label.unwrap_or(node).start_byte(), site),
        }
        let head: Vec<_> = children(node).into_iter().filter(|&child| child != body).collect();
        let recorded = self.describe(&head, function, site);
        let mut opening = String::new();
        if condition.is_none() {
            opening += &(self.edits.hook("line", site.0) + ";");
        }
        if !is_tested_last {
            opening += &self.values(function, &recorded, body.start_byte());
        }
        self.body(body, function, (site, false), &opening);
        // Java refuses a statement after a loop that cannot end.
        if condition.is_some() {
            let values = self.values(function, &recorded, node.start_byte());
            self.edits.add(node.end_byte(), values);
        }
    }

    /// What is under a test or a loop, in braces of its own that begin with `opening`.
    fn body(
        &mut self,
        node: Node<'t>,
        function: &Function<'a, 't>,
        guard: (SiteId, bool),
        opening: &str,
    ) {
        self.edits.add(node.start_byte(), format!("{{ {opening}"));
        // An empty body needs a hook too, as only a line under a test shows that the test was true.
        if children(node).is_empty() && (is_block(node) || node.kind() == ";") {
            let site = self.new_site(node, Kind::Plain, function.variables.site, Some(guard));
            self.edits.add_line(node.start_byte(), site);
        }
        self.statement(node, function, Some(guard));
        self.edits.add(node.end_byte(), "}");
    }

    /// Notes in `site` the words, the calls and the writes in `parts`, and puts hooks round the
    /// writes. Returns the variables that they may change.
    fn describe(&mut self, parts: &[Node<'t>], function: &Function, site: SiteId) -> Recorded {
        let (names, language) = (self.names, self.edits.language);
        let nodes: Vec<_> = parts.iter().flat_map(|&part| outside_functions(part)).collect();
        let mut part = site;
        for &node in &nodes {
            if self.line(node) > self.outline[part].line
                && syntax::is_second_condition(node, names.code)
            {
                part =
                    self.new_site(node, Kind::Part, function.variables.site, Some((site, false)));
                self.edits.add_line_within(node, part, true);
            }
            self.note_word(node, site);
            if part != site {
                self.note_word(node, part);
            }
            for write in Write::all_of(node, names, language) {
                if let Write::Assignment(place) | Write::Method(place) | Write::Address(place) =
                    write
                    && let Some((_, variable, _)) = names.root(place)
                {
                    self.site_mut(site).writes.push(names.variables[variable].name.into());
                }
            }
            writes::hook(node, names, &mut self.edits);
            if syntax::is_function(node) {
                self.function(node);
            }
        }
        let mut recorded = function.variables.declared_in(&nodes, language);
        let declared = recorded.iter().filter(|it| it.1 != Knowledge::NotSet);
        self.site_mut(site).writes.extend(declared.map(|it| names.variables[it.0].name.into()));
        recorded.extend(function.variables.after(&Effects::of(&nodes, names, language), language));
        recorded
    }

    /// Adds `node` to the words or the calls of `site`, if it is one.
    fn note_word(&mut self, node: Node, site: SiteId) {
        let names = self.names;
        if syntax::is_word(node) {
            self.site_mut(site).words.push(text(node, names.code).into());
        }
        let Some(callee) = syntax::callee(node, names.code) else { return };
        // A C++ lambda recurses through an argument, as in `self(self, n - 1)`.
        let variable = field(node, &["function"]).and_then(|it| names.variable(it));
        let callee = match variable.map(|it| names.variables[it].home) {
            Some(Home::Parameter(_)) => self.outline[self.outline[site].function].name.clone(),
            _ => callee.into(),
        };
        self.site_mut(site).calls.push(callee);
    }
}
