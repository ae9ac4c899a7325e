//! Going through C, C++ or Java, to outline it and to choose where each hook goes.
//!
//! ```text
//! if (ok) k++;    becomes    line(7); if (ok) { line(8); k++; value(3, k); }
//! ```

use tree_sitter::Node;

use super::Detail;
use super::edits::Edits;
use super::expand::Expanded;
use super::scope::{Declared, Scope};
use crate::program::source::Language;
use crate::program::syntax::{self, children, field, fields, is_block, outside_functions, text};
use crate::record::outline::{Kind, Outline, Role, Site, SiteId, Variable};

/// The test or the loop that a statement is under, and whether on its `else` side.
type Guard = Option<(SiteId, bool)>;

/// Statements that are nested deeper get no hooks, so that no source can exhaust the stack.
const MAX_NESTING: usize = 200;

struct Inserter<'a> {
    code: &'a str,
    lines: &'a [usize],
    watched: &'a [String],
    scope: Scope<'a>,
    outline: Outline,
    edits: Edits,
    function: Function<'a>,
    nesting: usize,
}

/// The function that is being gone through.
#[derive(Default)]
struct Function<'a> {
    site: SiteId,
    has_simple_result: bool,
    /// The variables that it changes and did not declare, such as globals.
    shared: Vec<&'a str>,
}

/// The text with its hooks, and what their numbers stand for.
pub fn hooks(
    code: &Expanded,
    language: Language,
    watched: &[String],
    detail: Detail,
) -> (String, Outline) {
    let tree = code.parse(language);
    let result =
        Variable { name: String::new(), function: SiteId(0), role: Role::Result, lines: [0; 2] };
    let mut inserter = Inserter {
        code: &code.own,
        lines: &code.lines,
        watched,
        scope: Scope::of_file(tree.root_node(), &code.own),
        outline: Outline { sites: vec![Site::default()], variables: vec![result] },
        edits: Edits::new(language, detail),
        function: Function::default(),
        nesting: 0,
    };
    inserter.functions_in(tree.root_node());

    (inserter.edits.applied_to(&code.text), inserter.outline)
}

impl<'a> Inserter<'a> {
    fn line(&self, node: Node) -> usize {
        self.lines[node.start_position().row]
    }

    /// From the line of `first` to the end of `last`.
    fn span(&self, first: Node, last: Node) -> [usize; 2] {
        [self.line(first), self.lines[last.end_position().row]]
    }

    fn new_site(&mut self, node: Node, kind: Kind, guard: Guard) -> SiteId {
        let line = self.line(node);
        let function = self.function.site;
        let is_else = guard.is_some_and(|(_, is_else)| is_else);
        let guard = guard.map(|(site, _)| site);
        self.outline.sites.push(Site { line, kind, function, guard, is_else, ..Site::default() });
        SiteId(self.outline.sites.len() as u16 - 1)
    }

    fn site_mut(&mut self, site: SiteId) -> &mut Site {
        &mut self.outline.sites[usize::from(site.0)]
    }

    /// The hook that records `place`, which is all or part of `declared`.
    fn value(&mut self, declared: &Declared, place: &str) -> String {
        let function = self.function.site;
        let lines = declared.lines;
        let role = if declared.function == function { declared.role } else { Role::Shared };
        let variables = &mut self.outline.variables;
        let is_it = |known: &Variable| {
            (&*known.name, known.function, known.lines) == (place, function, lines)
        };
        let number = variables.iter().position(is_it).unwrap_or_else(|| {
            variables.push(Variable { name: place.into(), function, role, lines });
            variables.len() - 1
        });
        self.edits.hook("value", format!("{number}, {place}")) + ";"
    }

    /// The hooks that record those of `names` that are variables here.
    fn values(&mut self, names: &[&str]) -> String {
        let mut hooks = String::new();
        for (index, name) in names.iter().enumerate() {
            let is_new = !names[..index].contains(name);
            let Some(declared) = self.scope.find(name).filter(|_| is_new).cloned() else {
                continue;
            };
            if declared.function != self.function.site {
                self.function.shared.push(declared.name);
            }
            for place in &declared.shown {
                if declared.is_pointer {
                    hooks += &format!("if ({name}) ");
                }
                hooks += &self.value(&declared, place);
            }
        }
        hooks
    }

    fn functions_in(&mut self, node: Node) {
        for function in outside_functions(node).into_iter().filter(|&it| syntax::is_function(it)) {
            self.function(function);
        }
    }

    fn function(&mut self, node: Node) {
        let Some(body) = field(node, &["body"]).filter(|&body| is_block(body)) else { return };
        let head = &self.code[node.start_byte()..body.start_byte()];
        let name = syntax::function_name(node, self.code);
        let result = field(node, &["type"]);
        let is_lambda = node.kind() == "lambda_expression";
        let is_constructor = result.is_none() && self.scope.is_struct(name);
        if is_constructor || head.contains("constexpr") || head.contains("consteval") {
            return;
        }
        let site = self.new_site(node, Kind::Function, None);
        self.site_mut(site).name = name.into();
        self.site_mut(site).function = site;
        let is_plain =
            field(node, &["declarator"]).is_none_or(|it| it.kind() == "function_declarator");
        let has_simple_result = match result.map(|result| text(result, self.code)) {
            Some("int" | "boolean") => is_plain && field(node, &["dimensions"]).is_none(),
            Some("bool" | "_Bool" | "long" | "long long") => is_plain && !self.edits.is_java,
            // A lambda's type is not written, but one that returns a literal has a simple one.
            _ => is_lambda && !self.edits.is_java && syntax::returns_a_literal(body),
        };
        let function = Function { site, has_simple_result, shared: Vec::new() };
        let outer = std::mem::replace(&mut self.function, function);
        let declared = self.scope.declared.len();
        for parameter in syntax::parameters(node) {
            self.scope.declare(parameter, site, Role::Argument, self.span(node, node));
        }
        let mut recorded: Vec<&str> =
            self.scope.declared[declared..].iter().map(|it| it.name).collect();

        // The hook at the top records the globals that the body changes, so it is written last.
        let entry = self.edits.begin_function(body);
        self.statement(body, None);
        recorded.extend(std::mem::take(&mut self.function.shared));
        recorded.extend(self.watched.iter().map(String::as_str));
        let values = self.values(&recorded);
        self.edits.finish_function(entry, body, site, &values);
        self.scope.declared.truncate(declared);
        self.function = outer;
    }

    fn statement(&mut self, node: Node, guard: Guard) {
        if self.nesting == MAX_NESTING {
            return;
        }
        self.nesting += 1;
        let declared = self.scope.declared.len();
        match node.kind() {
            "compound_statement" | "block" | "switch_block" => {
                children(node).into_iter().for_each(|child| self.statement(child, guard));
                self.scope.declared.truncate(declared);
            }
            "case_statement"
            | "switch_block_statement_group"
            | "try_statement"
            | "catch_clause"
            | "finally_clause"
            | "try_with_resources_statement"
            | "synchronized_statement" => {
                children(node).into_iter().for_each(|child| self.statement(child, guard));
            }
            "if_statement" => self.test(node, guard),
            _ if syntax::is_loop(node) => self.repetition(node, guard),
            "switch_statement" | "switch_expression" => {
                let site = self.new_site(node, Kind::Plain, guard);
                self.edits.add_line(node.start_byte(), site);
                self.describe(&fields(node, "condition"), site);
                field(node, &["body"]).into_iter().for_each(|body| self.statement(body, guard));
            }
            "switch_rule" | "labeled_statement" => {
                // In Java nothing may come between a label and its statement.
                let is_whole = |inner: Node| is_block(inner) || syntax::is_loop(inner);
                if let Some(inner) =
                    children(node).pop().filter(|&it| !self.edits.is_java || is_whole(it))
                {
                    self.statement(inner, guard);
                }
            }
            "return_statement" | "throw_statement" => self.simple(node, Kind::Return, guard),
            "continue_statement" => self.simple(node, Kind::Continue, guard),
            "break_statement" | "goto_statement" => self.simple(node, Kind::Break, guard),
            "expression_statement" | "declaration" | "local_variable_declaration" => {
                self.simple(node, Kind::Plain, guard);
            }
            _ => self.functions_in(node),
        }
        self.nesting -= 1;
    }

    /// A statement with no other in it.
    fn simple(&mut self, node: Node, kind: Kind, guard: Guard) {
        let site = self.new_site(node, kind, guard);
        self.edits.add_line(node.start_byte(), site);
        let inner = children(node).first().copied();
        let result = inner.filter(|it| {
            node.kind() == "return_statement"
                && self.function.has_simple_result
                && it.kind() != "initializer_list"
        });
        if let Some(result) = result {
            self.edits
                .add(result.start_byte(), self.edits.hook("result", "").trim_end_matches(')'));
        }
        let mut changed = self.describe(&[node], site);
        result.into_iter().for_each(|result| self.edits.add(result.end_byte(), ")"));
        if kind != Kind::Plain {
            return;
        }
        if let Some(inner) = inner {
            let (object, arguments) = syntax::handed_over(inner);
            changed.extend(object.and_then(|object| self.note_write(object, site)));
            let names = arguments.into_iter().map(|argument| text(argument, self.code));
            let is_own = |declared: &Declared| declared.function == self.function.site;
            changed.extend(names.filter(|name| self.scope.find(name).is_some_and(is_own)));
        }
        let mut values = self.values(&changed);
        // C often returns a result through a pointer, as in `*found = 1`, so that is recorded too.
        let target = inner.and_then(|inner| syntax::target(inner, self.code));
        if let Some(place) = target.map(|target| text(target, self.code))
            && let Some(pointer) =
                place.strip_prefix('*').and_then(|it| self.scope.find(it)).cloned()
        {
            values += &self.value(&pointer, place);
        }
        self.edits.add(node.end_byte(), values);
    }

    fn test(&mut self, node: Node, guard: Guard) {
        let site = self.new_site(node, Kind::Test, guard);
        let declared = self.scope.declared.len();
        self.edits.add_line(node.start_byte(), site);
        let changed = self.describe(&fields(node, "condition"), site);
        let values = self.values(&changed);
        field(node, &["consequence"])
            .into_iter()
            .for_each(|it| self.body(it, (site, false), &values));
        let unwrapped = |it| if self.edits.is_java { Some(it) } else { children(it).pop() };
        match field(node, &["alternative"]).and_then(unwrapped) {
            Some(otherwise) => self.body(otherwise, (site, true), &values),
            None if !values.is_empty() => {
                self.edits.add(node.end_byte(), format!("else {{ {values} }}"))
            }
            None => {}
        }
        self.scope.declared.truncate(declared);
    }

    fn repetition(&mut self, node: Node, guard: Guard) {
        let Some(body) = field(node, &["body"]) else { return };
        let condition = syntax::changing_condition(node);
        let declared = self.scope.declared.len();
        let first = condition.filter(|_| node.kind() == "do_statement").unwrap_or(node);
        let site = self.new_site(first, Kind::Loop, guard);
        let mut changed = Vec::new();
        if matches!(node.kind(), "for_range_loop" | "enhanced_for_statement") {
            self.scope.declare(node, self.function.site, Role::Local, self.span(node, node));
            changed.extend(self.scope.declared[declared..].iter().map(|it| it.name));
        }
        let label =
            node.parent().filter(|it| self.edits.is_java && it.kind() == "labeled_statement");
        match condition {
            Some(condition) => self.edits.add_line_within(condition, site),
            None => self.edits.add_line(label.unwrap_or(node).start_byte(), site),
        }
        let head: Vec<_> = children(node).into_iter().filter(|&child| child != body).collect();
        changed.extend(self.describe(&head, site));
        if node.kind() == "do_statement" {
            changed.clear();
        }
        let turn =
            if condition.is_none() { self.edits.hook("line", site.0) + ";" } else { String::new() };
        let opening = turn + &self.values(&changed);
        self.body(body, (site, false), &opening);
        let outlives =
            |name: &&str| !self.scope.declared[declared..].iter().any(|it| it.name == *name);
        changed.retain(outlives);
        self.scope.declared.truncate(declared);
        // Java refuses a statement after a loop that cannot end.
        if condition.is_some() {
            let values = self.values(&changed);
            self.edits.add(node.end_byte(), values);
        }
    }

    /// What is under a test or a loop, in braces of its own that begin with `opening`.
    fn body(&mut self, node: Node, guard: (SiteId, bool), opening: &str) {
        self.edits.add(node.start_byte(), format!("{{ {opening}"));
        // An empty body needs a hook too, as only a line under a test shows that the test was true.
        if children(node).is_empty() && (is_block(node) || node.kind() == ";") {
            let site = self.new_site(node, Kind::Plain, Some(guard));
            self.edits.add_line(node.start_byte(), site);
        }
        let declared = self.scope.declared.len();
        self.statement(node, Some(guard));
        self.scope.declared.truncate(declared);
        self.edits.add(node.end_byte(), "}");
    }

    /// Notes in `site` the words, the calls and the writes in `nodes`. Returns the variables that
    /// they may change.
    fn describe(&mut self, nodes: &[Node], site: SiteId) -> Vec<&'a str> {
        let code = self.code;
        let mut changed = Vec::new();
        let mut part = site;
        let mut part_line = self.outline[site].line;
        for node in nodes.iter().flat_map(|&node| outside_functions(node)) {
            if self.line(node) > part_line && syntax::is_second_condition(node, code) {
                part = self.new_site(node, Kind::Part, Some((site, false)));
                part_line = self.line(node);
                self.edits.add_line_within(node, part);
            }
            // A C++ lambda recurses through an argument, as in `self(self, n - 1)`.
            let is_argument =
                |name| self.scope.find(name).is_some_and(|it| it.role == Role::Argument);
            let callee = syntax::callee(node, code).map(|name| match is_argument(name) {
                true => self.outline[self.function.site].name.clone(),
                false => name.into(),
            });
            for holder in [site].into_iter().chain((part != site).then_some(part)) {
                let holder = self.site_mut(holder);
                if syntax::is_word(node) {
                    holder.words.push(text(node, code).into());
                }
                holder.calls.extend(callee.clone());
            }
            if matches!(node.kind(), "declaration" | "local_variable_declaration") {
                let declared = self.scope.declared.len();
                let block = node.parent().unwrap_or(node);
                self.scope.declare(node, self.function.site, Role::Local, self.span(node, block));
                let new = self.scope.declared[declared..].iter().filter(|it| it.has_value);
                let names: Vec<_> = new.map(|it| it.name).collect();
                self.site_mut(site).writes.extend(names.iter().map(|&name| name.into()));
                changed.extend(names);
            }
            changed.extend(syntax::target(node, code).and_then(|it| self.note_write(it, site)));
            if syntax::is_function(node) {
                self.function(node);
            }
        }
        changed
    }

    /// Notes that `site` writes to `place`, and returns the variable to record afterwards. There is
    /// none for `grid[r][c]`, as a whole grid is too large to record.
    fn note_write(&mut self, place: Node, site: SiteId) -> Option<&'a str> {
        let (name, subscripts) = syntax::root(place, self.code)?;
        self.scope.find(name)?;
        self.site_mut(site).writes.push(name.into());
        (subscripts < 2).then_some(name)
    }
}
