//! The hooks that record a variable of C, C++ or Java, and which variables a function records.

use tree_sitter::Node;

use super::Detail;
use super::edits::Edits;
use super::effects::{CallGraph, Effects};
use super::names::{DeclaredId, Home, Layer, Names};
use super::structs;
use crate::program::source::Language;
use crate::program::syntax::{self, field, text};
use crate::record::outline::{Outline, Role, SiteId, Variable};

/// What is known of a variable that is about to be recorded. `hooks.h` has the same four.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Knowledge {
    AsBefore,
    MayDiffer,
    NotSet,
    HandedOver,
}

/// A variable from outside a function, which it or its helpers use.
struct Outside<'t> {
    variable: DeclaredId,
    /// How the function can name it: `found`, `this.found` or `Main.found`.
    place: &'t str,
    is_changed: bool,
}

/// Whether `mention` is such as `puzzle::board`, where `board` alone may mean nothing.
fn is_in_a_namespace(mention: Node, home: Home) -> bool {
    mention.kind() == "qualified_identifier" && matches!(home, Home::Global(_))
}

/// The variables of one function.
pub struct Variables<'a, 't> {
    names: &'a Names<'t>,
    graph: &'a CallGraph<'t>,
    /// The learner's line for each line of the text.
    lines: &'a [usize],
    function: Node<'t>,
    own: &'a Effects<'t>,
    pub site: SiteId,
    outside: Vec<Outside<'t>>,
}

impl<'a, 't> Variables<'a, 't> {
    /// `index` is that of the function among the names.
    pub fn of(
        index: usize,
        site: SiteId,
        names: &'a Names<'t>,
        graph: &'a CallGraph<'t>,
        lines: &'a [usize],
    ) -> Self {
        let function = names.functions[index];
        let own = &graph.effects[index];
        Self { names, graph, lines, function, own, site, outside: Vec::new() }
    }

    /// Finds the variables from outside that it uses. `watched` names more of them.
    pub fn find_outside(&mut self, watched: &[String], detail: Detail) {
        let names = self.names;
        let start = field(self.function, &["body"]).unwrap_or(self.function).start_byte();
        let helpers =
            if detail == Detail::Lines { self.graph.reached(self.own) } else { Vec::new() };
        let helpers = helpers.into_iter().map(|helper| &self.graph.effects[helper]);
        let all: Vec<_> = [self.own].into_iter().chain(helpers).collect();
        let watched: Vec<_> = watched.iter().filter_map(|name| names.find(name, start)).collect();

        let own = self.own.mentions.iter().map(|&(node, variable)| (variable, Some(node)));
        let others = all.iter().flat_map(|it| &it.mentions).map(|&(_, variable)| variable);
        for (variable, mention) in own.chain(others.chain(watched.clone()).map(|it| (it, None))) {
            let declared = &names.variables[variable];
            let is_inside = self.function.byte_range().contains(&declared.first.start_byte());
            let is_fixed = declared.is_constant && names.is_scalar(variable);
            if is_inside || is_fixed || self.outside(variable).is_some() {
                continue;
            }
            let has_its_name = names.find(declared.name, start) == Some(variable);
            let place = match mention {
                Some(node) if is_in_a_namespace(node, declared.home) => text(node, names.code),
                Some(_) if has_its_name => declared.name,
                Some(node) => text(node, names.code),
                None if has_its_name && self.can_reach(declared.home) => declared.name,
                None => continue,
            };
            let changes_it = |it: &&Effects| {
                it.changed.contains(&variable) || it.handed_over.contains(&variable)
            };
            let is_changed = all.iter().any(changes_it) || watched.contains(&variable);
            self.outside.push(Outside { variable, place, is_changed });
        }
    }

    /// Whether the function may name a variable that is in scope, though only its helpers do.
    fn can_reach(&self, home: Home) -> bool {
        let code = self.names.code;
        let outwards = std::iter::successors(Some(self.function), |&it| syntax::function_round(it));
        let functions: Vec<_> = outwards.collect();
        let outermost = functions[functions.len() - 1];
        let captures_all = functions.iter().filter(|&&it| it != outermost).all(|&lambda| {
            field(lambda, &["captures"])
                .is_some_and(|list| text(list, code).replace(' ', "") == "[&]")
        });
        match home {
            Home::Global(block) => block.byte_range().contains(&self.function.start_byte()),
            Home::Field { is_static: true, .. } => true,
            Home::Field { class, .. } => {
                let is_method = outermost.parent().and_then(|body| body.parent()) == Some(class);
                is_method && captures_all && !syntax::has_keyword(outermost, "static", code)
            }
            Home::Parameter(owner) | Home::Local(owner) => {
                captures_all && functions.contains(&owner)
            }
        }
    }

    fn outside(&self, variable: DeclaredId) -> Option<&Outside<'t>> {
        self.outside.iter().find(|outside| outside.variable == variable)
    }

    fn is_own(&self, variable: DeclaredId) -> bool {
        let home = self.names.variables[variable].home;
        home == Home::Parameter(self.function) || home == Home::Local(self.function)
    }

    /// Its arguments, and then the variables from outside.
    fn state(&self) -> Vec<DeclaredId> {
        let is_argument =
            |&it: &usize| self.names.variables[it].home == Home::Parameter(self.function);
        let arguments = (0..self.names.variables.len()).filter(is_argument);
        arguments.chain(self.outside.iter().map(|outside| outside.variable)).collect()
    }

    /// What to record as the function begins.
    pub fn at_entry(&self, detail: Detail) -> Vec<(DeclaredId, Knowledge)> {
        let knowledge = |variable: DeclaredId| {
            let declared = &self.names.variables[variable];
            let is_copy =
                self.is_own(variable) && !declared.is_reference && declared.layers.is_empty();
            // With no hook on each write, nothing is known to be as it was.
            let is_new = is_copy || self.may_be_a_temporary(variable);
            let may_differ =
                is_new && !self.names.is_scalar(variable) || detail == Detail::CallsAlone;
            (variable, if may_differ { Knowledge::MayDiffer } else { Knowledge::AsBefore })
        };
        self.state().into_iter().map(knowledge).collect()
    }

    /// Whether a call gives this reference a value such as `path + "a"`, which may lie where an
    /// earlier object did.
    fn may_be_a_temporary(&self, variable: DeclaredId) -> bool {
        let names = self.names;
        let declared = &names.variables[variable];
        let declares_it = |it: &Node| it.byte_range().contains(&declared.first.start_byte());
        let position = syntax::parameters(self.function).iter().position(declares_it);
        let Some(position) = position.filter(|_| declared.is_reference) else { return false };
        let name = syntax::function_name(self.function, names.code);
        let is_lambda = self.function.kind() == "lambda_expression";
        let passes_one = |&call: &Node| {
            let is_to_a_variable =
                field(call, &["function"]).and_then(|it| names.variable(it)).is_some();
            let may_call_it =
                syntax::callee(call, names.code) == Some(name) || is_lambda && is_to_a_variable;
            let arguments = field(call, &["arguments"]).map(syntax::children).unwrap_or_default();
            let places =
                ["identifier", "field_expression", "subscript_expression", "pointer_expression"];
            may_call_it && arguments.get(position).is_some_and(|it| !places.contains(&it.kind()))
        };
        names.calls.iter().any(passes_one)
    }

    /// What to record after a statement that has these effects.
    pub fn after(&self, effects: &Effects, language: Language) -> Vec<(DeclaredId, Knowledge)> {
        let mut recorded =
            Vec::from_iter(effects.handed_over.iter().map(|&it| (it, Knowledge::HandedOver)));
        for &variable in &effects.changed {
            // C has no hook on the assignment of a whole struct.
            let is_whole = language == Language::C
                && effects.assigned.contains(&variable)
                && self.names.variables[variable].layers.is_empty();
            recorded.push((
                variable,
                if is_whole { Knowledge::MayDiffer } else { Knowledge::AsBefore },
            ));
        }
        let callees = self.graph.reached(effects).into_iter().map(|it| &self.graph.effects[it]);
        let callees: Vec<_> = callees.collect();
        let mut more: Vec<_> = callees.iter().flat_map(|it| &it.assigned).copied().collect();
        // A recursive call has locals of its own.
        more.retain(|&variable| !self.is_own(variable) || self.is_captured(variable));
        if effects.is_indirect || callees.iter().any(|callee| callee.is_indirect) {
            let given = effects.mentions.iter().filter(|(node, _)| {
                node.parent().is_some_and(|list| list.kind() == "argument_list")
            });
            more.extend(given.map(|&(_, variable)| variable).chain(self.state()));
        }
        recorded.extend(more.into_iter().map(|variable| (variable, Knowledge::AsBefore)));
        // Java refuses to read a variable that may not have been set.
        if language == Language::Java {
            recorded.retain(|(variable, _)| !effects.perhaps_unset.contains(variable));
        }
        recorded
    }

    /// Whether a lambda inside the function assigns this variable of the function's.
    fn is_captured(&self, variable: DeclaredId) -> bool {
        let mut functions = self.names.functions.iter().zip(&self.graph.effects);
        functions.any(|(&it, effects)| it != self.function && effects.assigned.contains(&variable))
    }

    /// What to record of the variables that are declared in `nodes`.
    pub fn declared_in(&self, nodes: &[Node], language: Language) -> Vec<(DeclaredId, Knowledge)> {
        let names = self.names;
        let knowledge = |variable: DeclaredId| {
            let declared = &names.variables[variable];
            let is_plain_data = language == Language::C || names.has_scalar_type(variable);
            let is_one_word =
                names.is_scalar(variable) || declared.layers.first() == Some(&Layer::Pointer);
            match declared.is_set {
                false if is_one_word || language == Language::Java => None,
                false if self.is_filled_at_once(declared.name) => None,
                false if is_plain_data => Some(Knowledge::NotSet),
                _ if is_one_word || declared.is_reference => Some(Knowledge::AsBefore),
                _ => Some(Knowledge::MayDiffer),
            }
        };
        let is_here = |&it: &usize| nodes.contains(&names.variables[it].first) && self.is_own(it);
        (0..names.variables.len())
            .filter(is_here)
            .filter_map(|it| Some((it, knowledge(it)?)))
            .collect()
    }

    /// Whether the function sets all of an array, as `memcpy(copy, board, sizeof board)` does.
    fn is_filled_at_once(&self, array: &str) -> bool {
        let code = self.names.code;
        self.own.library_calls.iter().any(|&call| {
            let arguments = field(call, &["arguments"]).map(syntax::children).unwrap_or_default();
            matches!(syntax::callee(call, code), Some("memset" | "memcpy"))
                && matches!(arguments[..], [target, _, size]
                    if text(target, code) == array && size.kind() == "sizeof_expression")
        })
    }

    /// The hooks that record those of `recorded` that can be named at byte `at`.
    pub fn hooks(
        &self,
        recorded: &[(DeclaredId, Knowledge)],
        at: usize,
        outline: &mut Outline,
        edits: &Edits,
    ) -> String {
        let mut hooks = String::new();
        for (index, &(variable, knowledge)) in recorded.iter().enumerate() {
            let declared = &self.names.variables[variable];
            let place = self.outside(variable).map_or(declared.name, |outside| outside.place);
            let is_in_scope =
                place != declared.name || self.names.find(place, at) == Some(variable);
            let is_known = self.is_own(variable) || self.outside(variable).is_some();
            let is_new = recorded[..index].iter().all(|&(earlier, _)| earlier != variable);
            if declared.can_be_shown && is_in_scope && is_known && is_new {
                hooks += &self.hook(variable, place, knowledge, outline, edits);
            }
        }
        hooks
    }

    fn hook(
        &self,
        variable: DeclaredId,
        place: &str,
        knowledge: Knowledge,
        outline: &mut Outline,
        edits: &Edits,
    ) -> String {
        let names = self.names;
        let declared = &names.variables[variable];
        // C often passes a counter or a flag by its address, and then it is `*count` that matters.
        let is_pointed_at = declared.layers.first() == Some(&Layer::Pointer)
            && self.own.dereferenced.contains(&variable)
            && !text(self.function, names.code).contains(&format!("{place}["));
        let shown = if is_pointed_at { format!("*{place}") } else { place.into() };
        let number = self.number(variable, &shown, declared.is_reference || is_pointed_at, outline);
        if edits.is_java() {
            return edits.hook("value", format!("{number}, {shown}")) + ";";
        }
        let layers = &declared.layers[usize::from(is_pointed_at)..];
        let is_handed_over = knowledge == Knowledge::HandedOver;
        // The function that was given the pointer may have written beyond `*place`.
        let guard = match (is_pointed_at, is_handed_over) {
            (true, true) => format!("tempter_doubt(); if ({place}) "),
            (true, false) => format!("if ({place}) "),
            (false, _) => String::new(),
        };
        let may_be_a_cell = declared.is_reference || matches!(declared.home, Home::Field { .. });
        if layers.is_empty()
            && names.type_text(variable) == "int"
            && !(is_handed_over && may_be_a_cell)
        {
            return format!("{guard}tempter_number({number}, {shown});");
        }
        let mut layers = Vec::from(layers);
        if let (Home::Parameter(_), [first, ..]) = (declared.home, &mut layers[..])
            && !is_pointed_at
        {
            *first = Layer::Pointer;
        }
        let at = self.function.start_byte();
        let described = structs::type_expression(&shown, &layers, declared, at, names, edits);
        format!("{guard}tempter_value({number}, {shown}, {described}, {});", knowledge as u8)
    }

    /// Its number in `outline`, to which it is added if it is new.
    fn number(
        &self,
        variable: DeclaredId,
        name: &str,
        is_alias: bool,
        outline: &mut Outline,
    ) -> usize {
        let declared = &self.names.variables[variable];
        let line = |point: tree_sitter::Point| self.lines[point.row];
        let span =
            |first: Node, last: Node| [line(first.start_position()), line(last.end_position())];
        let (role, lines) = match (self.outside(variable), declared.home) {
            (Some(outside), _) if outside.is_changed => (Role::Shared, [0, usize::MAX]),
            (Some(_), _) => (Role::Context, [0, usize::MAX]),
            (None, Home::Parameter(function)) => (Role::Argument, span(function, function)),
            (None, _) => (Role::Local, span(declared.first, declared.last)),
        };
        let function = self.site;
        let is_it = |it: &Variable| it.name == name && it.function == function && it.lines == lines;
        let variables = &mut outline.variables;
        variables.iter().position(is_it).unwrap_or_else(|| {
            variables.push(Variable { name: name.into(), function, role, lines, is_alias });
            variables.len() - 1
        })
    }
}
