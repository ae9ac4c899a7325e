//! Which variables each function of C, C++ or Java uses and changes, by itself and through those
//! that it calls. That says what to record as it begins, and what to look at again after a call.

use rustc_hash::FxHashSet;
use tree_sitter::Node;

use super::names::{DeclaredId, Home, Names};
use super::writes::Write;
use crate::program::source::Language;
use crate::program::syntax::{self, field, text};

/// What a function or a statement does, without what it calls.
#[derive(Default)]
pub struct Effects<'t> {
    /// Each variable that it names, with the node that names it.
    pub mentions: Vec<(Node<'t>, DeclaredId)>,
    /// Those that it changes, or an item of which it changes. A cell of a grid does not count.
    pub changed: Vec<DeclaredId>,
    /// Those that it gives a new value.
    pub assigned: Vec<DeclaredId>,
    /// Those that it gives to a function that has no hooks.
    pub handed_over: Vec<DeclaredId>,
    /// Those that have no first value, and that it may or may not set, as in `ok && (x = 1) > 0`.
    pub perhaps_unset: Vec<DeclaredId>,
    /// The calls of functions that have no hooks and are given more than numbers.
    pub library_calls: Vec<Node<'t>>,
    /// Whether one of those is given something that no variable names, as in `memset(this, …)`.
    pub hands_over_the_unnamed: bool,
    /// The pointers that it uses as `*pointer`.
    pub dereferenced: Vec<DeclaredId>,
    /// Whether it can change a variable without naming it, as through a pointer.
    pub is_indirect: bool,
    /// Indices into [`Names::functions`].
    pub callees: Vec<usize>,
}

impl<'t> Effects<'t> {
    pub fn of(nodes: &[Node<'t>], names: &Names<'t>, language: Language) -> Self {
        let mut effects = Self { mentions: names.mentions(nodes), ..Self::default() };
        for &node in nodes {
            for write in Write::all_of(node, names, language) {
                effects.note(write, names);
            }
            effects.dereferenced.extend(pointer_under(node, names));
            effects.callees.extend(functions_named(node, names));
        }
        effects
    }

    fn note(&mut self, write: Write<'t>, names: &Names<'t>) {
        let place = match write {
            Write::Assignment(place) | Write::Method(place) | Write::Address(place) => place,
            Write::HandedOver(arguments) => {
                let nodes = syntax::descendants(arguments);
                let given = names.mentions(&nodes);
                let is_unnamed = nodes.iter().any(|&node| is_unnamed_object(node, names));
                if is_unnamed || given.iter().any(|&(_, variable)| !names.is_scalar(variable)) {
                    self.library_calls.extend(arguments.parent());
                }
                self.hands_over_the_unnamed |= is_unnamed;
                self.is_indirect |= !given.is_empty();
                self.handed_over.extend(given.into_iter().map(|(_, variable)| variable));
                return;
            }
        };
        let place = syntax::without_parentheses(place);
        let Some((name, variable, subscripts)) = names.root(place) else { return };
        if !names.variables[variable].is_set && name == place && may_be_skipped(place, names) {
            self.perhaps_unset.push(variable);
        }
        if subscripts < 2 {
            self.changed.push(variable);
        }
        if !matches!(write, Write::Method(_)) && subscripts == 0 {
            let is_through_a_pointer = text(place, names.code).contains('*');
            self.is_indirect |= is_through_a_pointer || names.variables[variable].is_reference;
            self.assigned.extend((name == place).then_some(variable));
        }
    }
}

/// Whether `node` is a bare `this`, or a call of a function that returns a reference or a pointer.
fn is_unnamed_object(node: Node, names: &Names) -> bool {
    if node.kind() == "this" {
        return node.parent().is_some_and(|parent| parent.kind() != "field_expression");
    }
    let Some(callee) = syntax::callee(node, names.code) else { return false };
    let returns_a_place = |function: Node| {
        field(function, &["declarator"])
            .is_some_and(|it| matches!(it.kind(), "reference_declarator" | "pointer_declarator"))
    };
    let mut functions = names.functions.iter().zip(&names.function_names);
    functions.any(|(&function, &name)| name == callee && returns_a_place(function))
}

/// Whether the statement that `node` is in can go on without working it out.
fn may_be_skipped(node: Node, names: &Names) -> bool {
    let outwards = std::iter::successors(Some(node), Node::parent);
    let mut expressions = outwards.take_while(|it| !it.kind().ends_with("_statement"));
    expressions.any(|it| {
        let Some(parent) = it.parent() else { return false };
        syntax::is_second_condition(it, names.code)
            || parent.kind() == "ternary_expression"
            || syntax::fields(parent, "update").contains(&it)
    })
}

/// `p`, if `node` is `*p`. That of `sizeof *p` is not worked out, and does not count.
fn pointer_under(node: Node, names: &Names) -> Option<DeclaredId> {
    let is_star = node.kind() == "pointer_expression" && text(node, names.code).starts_with('*');
    let pointer = field(node, &["argument"]).filter(|_| is_star)?;
    let mut outwards = std::iter::successors(Some(node), Node::parent);
    let is_measured = outwards.any(|it| it.kind() == "sizeof_expression");
    names.variable(pointer).filter(|_| !is_measured)
}

/// The functions that `node` may call. One that is only named, as in `sort(a, b, less)`, counts.
fn functions_named(node: Node, names: &Names) -> Vec<usize> {
    let code = names.code;
    // A C++ lambda recurses through an argument, as in `self(self, n - 1)`.
    let called = field(node, &["function"]).and_then(|it| names.variable(it));
    let own = called.and_then(|it| match names.variables[it].home {
        Home::Parameter(function) if function.kind() == "lambda_expression" => Some(function),
        _ => None,
    });
    let name = matches!(node.kind(), "identifier" | "field_identifier").then(|| text(node, code));
    if own.is_none() && name.is_none() && !syntax::is_function(node) {
        return Vec::new();
    }
    let is_it = |&index: &usize| {
        let function = names.functions[index];
        function == node || Some(function) == own || Some(names.function_names[index]) == name
    };
    (0..names.functions.len()).filter(is_it).collect()
}

/// The effects of each function of a file.
pub struct CallGraph<'t> {
    pub effects: Vec<Effects<'t>>,
    is_recursive: Vec<bool>,
}

impl<'t> CallGraph<'t> {
    pub fn of(names: &Names<'t>, language: Language) -> Self {
        let effects = |&function: &Node<'t>| {
            let body = field(function, &["body"]).map(syntax::outside_functions);
            Effects::of(&body.unwrap_or_default(), names, language)
        };
        let effects = names.functions.iter().map(effects).collect();
        let mut graph = Self { effects, is_recursive: Vec::new() };
        let reaches_itself = |index| graph.reached(&graph.effects[index]).contains(&index);
        graph.is_recursive = (0..graph.effects.len()).map(reaches_itself).collect();
        graph
    }

    /// The functions that are called from `start`, directly or through others.
    pub fn reached(&self, start: &Effects) -> Vec<usize> {
        let mut seen = FxHashSet::default();
        let mut found = Vec::from_iter(start.callees.iter().copied().filter(|&it| seen.insert(it)));
        let mut next = 0;
        while let Some(&function) = found.get(next) {
            found.extend(self.effects[function].callees.iter().filter(|&&it| seen.insert(it)));
            next += 1;
        }
        found
    }

    /// Whether no call of `function` can lead to recursion.
    pub fn is_helper(&self, function: usize) -> bool {
        !self.reached(&self.effects[function]).into_iter().any(|it| self.is_recursive[it])
    }
}
