//! Putting all the changes to a source of C, C++ or Java behind switches, so that it is built once.
//!
//! Each change lies in a *host*: the smallest condition, value or statement round it. With switch 7 for
//! the host, and 0 and 1 for its changes, `if (a < b)` becomes:
//!
//! ```text
//! if ((!on[7] ? (a < b)
//!     : on[0] ? (a <= b)
//!     : on[1] ? (a > b) : (a < b)))
//! ```
//!
//! Each variant has lines of its own, so one that the compiler refuses can be told and left out.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use tree_sitter::Node;

use super::change::{Change, Edit, edited};
use super::code::{Code, holds_statements, is_a_truth, is_action, is_declaration, overlap};
use crate::program::source::Language;
use crate::program::syntax::{self, field};

const MAX_HOST_BYTES: usize = 900;
/// A method of Java may have only 64 KiB of code.
const MAX_BYTES_IN_A_METHOD: usize = 48_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    /// The empty place between two statements.
    Gap,
    Statement,
    Truth,
    Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Host {
    range: Range<usize>,
    form: Form,
}

pub struct Switchboard<'a> {
    code: &'a Code<'a>,
    changes: &'a [Change],
    /// In the order of the text, the outer before the inner.
    hosts: Vec<Host>,
    /// For each change, its hosts. It has none if no switch can make it.
    hosts_of: Vec<Vec<usize>>,
    /// The changes that the compiler has refused.
    refused: BTreeSet<usize>,
}

/// The source with its switches.
#[derive(Default)]
pub struct Switched {
    pub text: String,
    /// For each line, the changes that are to blame if it does not build.
    pub changes_on_line: Vec<Vec<usize>>,
}

impl Switched {
    fn push(&mut self, text: &str, changes: &[usize]) {
        self.text += text;
        self.changes_on_line.extend(text.matches('\n').map(|_| changes.into()));
    }
}

/// The host of an edit, if it can have one.
fn host_of(edit: &Edit, code: &Code) -> Option<Host> {
    let smallest = code.root.descendant_for_byte_range(edit.range.start, edit.range.end)?;
    let mut outwards = std::iter::successors(Some(smallest), Node::parent);
    if edit.range.is_empty() {
        let is_a_statement = edit.text.trim_end().ends_with([';', '}']);
        return is_a_statement.then(|| Host { range: edit.range.clone(), form: Form::Gap });
    }
    let is_in_a_function = syntax::function_round(smallest).is_some();
    let form_of = |node: Node| {
        let parent = node.parent()?;
        let is_a_table =
            matches!(node.kind(), "initializer_list" | "array_initializer" | "argument_list");
        let is_initial = match parent.kind() {
            "init_declarator" | "variable_declarator" | "field_declaration" => {
                field(parent, &["value", "default_value"]) == Some(node)
            }
            "initializer_list" | "array_initializer" => true,
            "argument_list" => parent.parent()?.kind() == "init_declarator",
            "assignment_expression" => {
                parent.parent()?.kind() == "for_statement"
                    && field(parent, &["right"]) == Some(node)
            }
            _ => false,
        };
        match node.is_named() {
            true if is_a_truth(node, code) => Some(Form::Truth),
            true if is_initial && !is_a_table => Some(Form::Value),
            true if is_action(node) => Some(Form::Statement),
            _ => None,
        }
    };
    let is_a_border = |it: Node| {
        syntax::is_function(it)
            || holds_statements(it)
            || (is_declaration(it) && it.parent().is_some_and(|it| !syntax::is_loop(it)))
    };
    let node = outwards.find(|&it| is_a_border(it) || form_of(it).is_some())?;
    let text = code.of(node);
    // C must know a global's value as it compiles, and C++ that of a constant which may be a size.
    let declaration =
        std::iter::successors(Some(node), Node::parent).find(|&it| is_declaration(it));
    let is_constant = declaration.is_some_and(|it| {
        let is_static = !is_in_a_function || syntax::has_keyword(it, "static", code.text);
        match code.language {
            Language::C => is_static,
            Language::Cpp => {
                code.of(it).contains("const")
                    && is_static
                    && (it.kind() == "field_declaration" || !code.of(it).contains('{'))
            }
            _ => false,
        }
    });
    let can_be_copied = text.len() <= MAX_HOST_BYTES
        && !text.contains("\n#")
        && !node.has_error()
        && !code.within(node).any(syntax::is_function);
    Some(Host { range: node.byte_range(), form: form_of(node)? })
        .filter(|_| can_be_copied && !is_constant)
}

impl<'a> Switchboard<'a> {
    pub fn of(code: &'a Code<'a>, changes: &'a [Change]) -> Self {
        let mut bytes_in_method = BTreeMap::<Option<usize>, usize>::new();
        let mut hosts_for = |change: &Change| {
            let mut hosts: Vec<_> =
                change.edits.iter().map(|edit| host_of(edit, code)).collect::<Option<_>>()?;
            hosts.dedup();
            let is_apart = |(index, host): (usize, &Host)| {
                hosts[..index].iter().all(|other| !overlap(&host.range, &other.range))
            };
            let method = code
                .functions
                .iter()
                .rposition(|it| it.byte_range().contains(&hosts[0].range.start));
            let bytes = bytes_in_method.entry(method).or_default();
            *bytes += hosts
                .iter()
                .zip(&change.edits)
                .map(|(host, edit)| 12 + (host.range.len() + edit.text.len()) * 2 / 3)
                .sum::<usize>();
            let has_room = code.language != Language::Java || *bytes <= MAX_BYTES_IN_A_METHOD;
            (has_room && hosts.iter().enumerate().all(is_apart)).then_some(hosts)
        };
        let all: Vec<Vec<Host>> =
            changes.iter().map(|change| hosts_for(change).unwrap_or_default()).collect();
        let key = |host: &Host| {
            (host.range.start, !host.range.is_empty(), std::cmp::Reverse(host.range.end), host.form)
        };
        let mut hosts = all.concat();
        hosts.sort_by_key(key);
        hosts.dedup();
        let index = |host: &Host| hosts.partition_point(|it| key(it) < key(host));
        let hosts_of = all.iter().map(|own| own.iter().map(index).collect()).collect();
        Self { code, changes, hosts, hosts_of, refused: BTreeSet::new() }
    }

    pub fn has(&self, change: usize) -> bool {
        !self.hosts_of[change].is_empty()
    }

    pub fn never_had(&self, change: usize) -> bool {
        !self.has(change) && !self.refused.contains(&change)
    }

    pub fn leave_out(&mut self, change: usize) {
        self.refused.insert(change);
        self.hosts_of[change].clear();
    }

    /// Whether both can be on at once.
    pub fn can_combine(&self, one: usize, other: usize) -> bool {
        let ranges =
            |change: usize| self.hosts_of[change].iter().map(|&host| &self.hosts[host].range);
        ranges(one).all(|own| ranges(other).all(|it| !overlap(own, it)))
    }

    /// A change's own switch has its number, and those of the hosts come after all of these.
    pub fn switches_for(&self, change: usize) -> impl Iterator<Item = usize> {
        self.hosts_of[change].iter().map(|host| self.changes.len() + host).chain([change])
    }

    pub fn render(&self) -> Switched {
        let mut guests = vec![Vec::new(); self.hosts.len()];
        for (change, hosts) in self.hosts_of.iter().enumerate() {
            hosts.iter().for_each(|&host| guests[host].push(change));
        }
        let mut out = Switched::default();
        self.render_range(0..self.code.text.len(), &mut 0, &guests, &[], &mut out);
        out
    }

    /// `next` is the first host that has not been written, and `outer` the changes of the host round it.
    fn render_range(
        &self,
        range: Range<usize>,
        next: &mut usize,
        guests: &[Vec<usize>],
        outer: &[usize],
        out: &mut Switched,
    ) {
        let text = self.code.text;
        let mut copied = range.start;
        while let Some(host) = self.hosts.get(*next).filter(|it| it.range.start < range.end) {
            let index = *next;
            *next += 1;
            if guests[index].is_empty() {
                continue;
            }
            out.push(&text[copied..host.range.start], outer);
            out.push("\n", outer);
            self.render_host(index, next, guests, out);
            copied = host.range.end;
        }
        out.push(&text[copied..range.end], outer);
    }

    fn render_host(
        &self,
        index: usize,
        next: &mut usize,
        guests: &[Vec<usize>],
        out: &mut Switched,
    ) {
        let Host { range, form } = &self.hosts[index];
        let own = &guests[index][..];
        let is_java = self.code.language == Language::Java;
        let on = |switch: usize| {
            if is_java {
                format!("TempterTrials.on[{switch}]")
            } else {
                format!("tempter_on[{switch}]")
            }
        };
        let is_used = on(self.changes.len() + index);
        let open = if *form == Form::Truth && self.code.language == Language::Cpp {
            "(bool)("
        } else if *form == Form::Truth && !is_java {
            "!!("
        } else {
            "("
        };
        let [head, after_the_original] = match form {
            Form::Gap => [format!("if ({is_used}) {{"), String::new()],
            Form::Statement => [format!("{{ if (!{is_used}) {{"), "\n}".into()],
            Form::Truth | Form::Value => [format!("(!{is_used} ? {open}"), "\n)".into()],
        };
        out.push(&head, own);
        if *form != Form::Gap {
            self.render_range(range.clone(), next, guests, own, out);
        }
        out.push(&(after_the_original + "\n"), own);
        for (rank, &change) in own.iter().enumerate() {
            let is_here = |edit: &&Edit| match form {
                Form::Gap => edit.range == *range,
                _ => overlap(&edit.range, range),
            };
            let variant = edited(
                self.code.text,
                range.clone(),
                self.changes[change].edits.iter().filter(is_here),
            );
            // The learner may not have included its header.
            let variant = variant.replace("memset(", "__builtin_memset(");
            let switch = on(change);
            let line = match form {
                Form::Gap => format!("if ({switch}) {{ {variant}\n}}\n"),
                Form::Statement => format!("else if ({switch}) {{ {variant}\n}}\n"),
                _ if rank + 1 == own.len() => format!(": {open}{variant}\n)\n"),
                _ => format!(": {switch} ? {open}{variant}\n)\n"),
            };
            out.push(&line, &[change]);
        }
        out.push(if matches!(form, Form::Gap | Form::Statement) { "}\n" } else { ")\n" }, own);
    }
}
