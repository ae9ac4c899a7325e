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
use super::returns::ResultHook;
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
    result_hook: Option<ResultHook>,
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
    writes::hook_outside_functions(tree.root_node(), &names, &mut inserter.edits);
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
        if is_constructor || !is_block(body) {
            self.hook_writes_alone(node, body);
            return;
        }
        let site = SiteId(self.outline.sites.len() as u16);
        self.new_site(node, Kind::Function, site, None);
        self.site_mut(site).name = name.into();

        let detail = self.edits.detail;
        let mut variables = Variables::of(index, site, names, self.graph, self.lines);
        variables.find_outside(self.watched, detail);
        let at_entry = variables.at_entry(detail);
        let function =
            Function { variables, result_hook: ResultHook::of(node, names, &self.edits) };
        let mut values = self.values(&function, &at_entry, body.start_byte());
        if self.edits.is_java() && detail == Detail::CallsAlone {
            values.insert_str(0, &(self.edits.hook("doubt", "") + ";"));
        }
        self.edits.begin_function(body, site, self.graph.is_helper(index), &values);
        self.statement(body, &function, None);
        self.edits.end_function(body, site);
    }

    /// A constructor, or a lambda that is one expression, is not shown as a call.
    fn hook_writes_alone(&mut self, function: Node<'t>, body: Node<'t>) {
        let names = self.names;
        let mut nodes = syntax::descendants(function);
        // Java's `this` cannot be used before the call of `super(…)` has ended.
        if function.kind() == "constructor_declaration" {
            let first = children(body).first().copied();
            let call = first.filter(|it| it.kind() == "explicit_constructor_invocation");
            let start = call.map_or(body.start_byte() + 1, |call| call.end_byte());
            nodes.retain(|node| node.start_byte() >= start);
        }
        for &node in &nodes {
            writes::hook(node, names, &mut self.edits);
        }
        // It may fill an object that is not its own, as in `memset(seen, 0, sizeof seen)`.
        let effects = Effects::of(&nodes, names, self.edits.language);
        let is_outside = |&it: &DeclaredId| {
            let declared = &names.variables[it];
            let is_global = matches!(declared.home, Home::Global(_));
            !names.is_scalar(it) && (is_global || declared.is_reference && !declared.is_constant)
        };
        if effects.handed_over.iter().any(is_outside) {
            self.edits.add(body.end_byte() - 1, "tempter_doubt();");
        }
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
            "expression_statement"
            | "declaration"
            | "local_variable_declaration"
            | "assert_statement" => {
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
        self.edits.add(node.start_byte(), self.doubt_hook(&[node], kind == Kind::Return));
        if let Some(hook) = &function.result_hook
            && node.kind() == "return_statement"
        {
            hook.add_to(node, self.names, &mut self.edits);
        }
        let recorded = self.describe(&[node], function, site);
        if kind == Kind::Plain {
            let effects = Effects::of(&outside_functions(node), self.names, self.edits.language);
            if effects.hands_over_the_unnamed {
                self.edits.add(node.end_byte(), "tempter_doubt();");
            }
            let values = self.values(function, &recorded, node.end_byte() - 1);
            self.edits.add(node.end_byte(), values);
        }
    }

    /// What a function of the library is given is looked at after the statement. That is too late if
    /// the statement returns, or goes on to a call. Then all is doubted, by the hook that this gives.
    fn doubt_hook(&self, parts: &[Node<'t>], is_return: bool) -> String {
        let names = self.names;
        let nodes: Vec<_> = parts.iter().flat_map(|&part| outside_functions(part)).collect();
        let effects = Effects::of(&nodes, names, self.edits.language);
        let Some(first_end) = effects.library_calls.iter().map(Node::end_byte).min() else {
            return String::new();
        };
        let is_a_later_call = |&node: &Node| {
            let is_own =
                syntax::callee(node, names.code).is_some_and(|it| names.is_own_function(it));
            let is_a_variable =
                field(node, &["function"]).and_then(|it| names.variable(it)).is_some();
            (is_own || is_a_variable) && node.end_byte() > first_end
        };
        let mut hooks = String::new();
        if nodes.iter().any(is_a_later_call) {
            hooks += "tempter_doubt();";
        }
        if is_return {
            hooks += "tempter_doubt_on_return();";
        }
        hooks
    }

    fn test(&mut self, node: Node<'t>, function: &Function<'a, 't>, guard: Guard) {
        let site = self.new_site(node, Kind::Test, function.variables.site, guard);
        self.edits.add_line(node.start_byte(), site);
        self.edits.add(node.start_byte(), self.doubt_hook(&fields(node, "condition"), false));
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
        // The first turn of a `do` comes before its test, so what the test assigns may not be set.
        let mut at_each_turn = recorded.clone();
        if is_tested_last {
            at_each_turn.retain(|&(_, knowledge)| knowledge == Knowledge::HandedOver);
        }
        opening += &self.values(function, &at_each_turn, body.start_byte());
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
        let effects = Effects::of(&nodes, names, language);
        let mut recorded = function.variables.declared_in(&nodes, language);
        let declared = recorded.iter().filter(|it| it.1 != Knowledge::NotSet);
        self.site_mut(site).writes.extend(declared.map(|it| names.variables[it.0].name.into()));
        recorded.extend(function.variables.after(&effects, language));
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
