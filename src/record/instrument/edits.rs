//! How hooks are written in C, C++ and Java. Text is only ever added, and never a line break.

use std::cmp::Reverse;

use tree_sitter::Node;

use super::Detail;
use crate::program::source::Language;
use crate::record::outline::SiteId;

pub struct Edits {
    pub language: Language,
    pub detail: Detail,
    additions: Vec<Addition>,
}

struct Addition {
    /// The byte that it goes before.
    at: usize,
    order: Order,
    text: String,
}

/// At one byte, expressions are closed, the innermost first. Then come statements' hooks as they
/// were added, and then expressions are opened, the outermost first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    Closing { start: Reverse<usize>, number: Reverse<usize> },
    Statement,
    Opening { end: Reverse<usize> },
}

impl Edits {
    pub fn new(language: Language, detail: Detail) -> Self {
        Self { language, detail, additions: Vec::new() }
    }

    pub fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    /// The full name of the hook `name`.
    pub fn name_of(&self, name: &str) -> String {
        format!("{}{name}", if self.is_java() { "tempter_hooks.TempterHooks." } else { "tempter_" })
    }

    pub fn hook(&self, name: &str, arguments: impl std::fmt::Display) -> String {
        format!("{}({arguments})", self.name_of(name))
    }

    fn push(&mut self, at: usize, order: Order, text: &str) {
        self.additions.push(Addition { at, order, text: format!(" {text} ") });
    }

    /// This and [`wrap`](Self::wrap) add nothing if only calls are recorded.
    pub fn add(&mut self, at: usize, text: impl AsRef<str>) {
        if self.detail == Detail::Lines && !text.as_ref().is_empty() {
            self.push(at, Order::Statement, text.as_ref());
        }
    }

    /// Puts text before and after an expression.
    pub fn wrap(&mut self, node: Node, before: &str, after: &str) {
        if self.detail == Detail::Lines {
            let number = Reverse(self.additions.len());
            let closing = Order::Closing { start: Reverse(node.start_byte()), number };
            self.push(node.start_byte(), Order::Opening { end: Reverse(node.end_byte()) }, before);
            self.push(node.end_byte(), closing, after);
        }
    }

    /// Makes an expression the argument of `function`.
    pub fn pass_to(&mut self, node: Node, function: &str) {
        self.wrap(node, &format!("{function}(("), "))");
    }

    pub fn add_line(&mut self, at: usize, site: SiteId) {
        self.add(at, self.hook("line", site.0) + ";");
    }

    /// Puts the hook of `site` before a condition, inside its expression.
    pub fn add_line_within(&mut self, condition: Node, site: SiteId, is_part: bool) {
        let hook = self.hook(if is_part && self.is_java() { "part" } else { "line" }, site.0);
        // With `|| true`, Java still knows which variables the condition assigns.
        let opening =
            if self.is_java() { format!("(({hook} || true) && (") } else { format!("({hook}, (") };
        self.wrap(condition, &opening, "))");
    }

    /// Records each call and return, and `values` as the call begins. It must come before the hooks
    /// in `body`, and [`end_function`](Self::end_function) after them.
    pub fn begin_function(&mut self, body: Node, site: SiteId, is_helper: bool, values: &str) {
        let text = match self.is_java() {
            true => format!("{}; try {{", self.hook("enter", format!("{}, {is_helper}", site.0))),
            false => format!("TEMPTER_ENTER({}, {});", site.0, u8::from(is_helper)),
        };
        self.push(body.start_byte() + 1, Order::Statement, &(text + values));
    }

    pub fn end_function(&mut self, body: Node, site: SiteId) {
        if self.is_java() {
            let leave = format!("}} finally {{ {}; }}", self.hook("leave", site.0));
            self.push(body.end_byte() - 1, Order::Statement, &leave);
        }
    }

    pub fn applied_to(mut self, text: &str) -> String {
        // The sort is stable, so what closes one statement stays before what opens the next.
        self.additions.sort_by_key(|addition| (addition.at, addition.order));
        let mut instrumented = String::new();
        let mut copied = 0;
        for Addition { at, text: addition, .. } in self.additions {
            instrumented.extend([&text[copied..at], &addition]);
            copied = at;
        }
        instrumented + &text[copied..]
    }
}
