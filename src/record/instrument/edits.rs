//! How hooks are written in C, C++ and Java. Text is only ever added, and never a line break.

use tree_sitter::Node;

use super::Detail;
use crate::program::source::Language;
use crate::record::outline::SiteId;

pub struct Edits {
    pub is_java: bool,
    detail: Detail,
    /// Each piece of text, and the byte that it goes before.
    additions: Vec<(usize, String)>,
}

impl Edits {
    pub fn new(language: Language, detail: Detail) -> Self {
        Self { is_java: language == Language::Java, detail, additions: Vec::new() }
    }

    pub fn hook(&self, name: &str, arguments: impl std::fmt::Display) -> String {
        format!(
            "{}{name}({arguments})",
            if self.is_java { "tempter_hooks.TempterHooks." } else { "tempter_" }
        )
    }

    /// It adds nothing if only calls are recorded.
    pub fn add(&mut self, at: usize, text: impl Into<String>) {
        if self.detail == Detail::Lines {
            self.additions.push((at, format!(" {} ", text.into())));
        }
    }

    pub fn add_line(&mut self, at: usize, site: SiteId) {
        self.add(at, self.hook("line", site.0) + ";");
    }

    /// Puts the hook of `site` before a condition, inside its expression.
    pub fn add_line_within(&mut self, condition: Node, site: SiteId) {
        let hook = self.hook("line", site.0);
        // With `|| true`, Java still knows which variables the condition assigns.
        let opening =
            if self.is_java { format!("(({hook} || true) && (") } else { format!("({hook}, (") };
        self.add(condition.start_byte(), opening);
        self.add(condition.end_byte(), "))");
    }

    /// Keeps a place at the top of `body`, for [`finish_function`](Self::finish_function) to fill.
    pub fn begin_function(&mut self, body: Node) -> usize {
        self.additions.push((body.start_byte() + 1, String::new()));
        self.additions.len() - 1
    }

    /// Records each call and return, and `values` as the call begins.
    pub fn finish_function(&mut self, place: usize, body: Node, site: SiteId, values: &str) {
        self.additions[place].1 = if self.is_java {
            let leave = format!("}} finally {{ {}; }}", self.hook("leave", site.0));
            self.additions.push((body.end_byte() - 1, leave));
            format!("{}; try {{ {values}", self.hook("enter", site.0))
        } else {
            format!("TEMPTER_ENTER({}); {values}", site.0)
        };
    }

    pub fn applied_to(mut self, text: &str) -> String {
        // The sort is stable, so what closes one statement stays before what opens the next.
        self.additions.sort_by_key(|(at, _)| *at);
        let mut instrumented = String::new();
        let mut copied = 0;
        for (at, addition) in self.additions {
            instrumented.extend([&text[copied..at], &addition]);
            copied = at;
        }
        instrumented + &text[copied..]
    }
}
