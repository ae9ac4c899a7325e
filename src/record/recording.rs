//! One run of a learner's program: its source, its calls, and what it printed.

use std::ops::RangeInclusive;
use std::process::ExitStatus;
use std::sync::Arc;

use super::outline::{Outline, Role, SiteId};
use super::trace::{CallId, Trace};
use super::value::Value;
use crate::base::printable::{excerpt, printable_path};
use crate::program::source::{Language, Source};

/// No panel could show more of a line.
const MAX_LINE: usize = 300;

/// The learner's source. Its name and its lines are safe to print.
pub struct Code {
    pub name: String,
    pub language: Language,
    pub lines: Vec<String>,
    pub outline: Outline,
}

impl Code {
    pub fn new(source: &Source, outline: Outline) -> Self {
        let name = printable_path(source.path.file_name().unwrap_or_default());
        let lines = source.text.lines().map(|line| excerpt(&line.replace('\t', "    "), MAX_LINE));
        Self { name, language: source.language, lines: lines.collect(), outline }
    }

    /// The lines of `function`, or of the whole file.
    pub fn lines_of(&self, function: Option<SiteId>) -> RangeInclusive<usize> {
        let Some(function) = function.filter(|&it| it != SiteId(0)) else {
            return 1..=self.lines.len();
        };
        let first = self.outline[function].line;
        let sites = self.outline.sites_in(function);
        let last = sites.map(|site| self.outline[site].line).fold(first, usize::max);
        let closing = (last + 1..).take_while(|&line| self.line(line).trim() == "}");
        first..=closing.last().unwrap_or(last)
    }

    /// The text of a line, counting from 1. It is empty for a line that the builder added at the end.
    pub fn line(&self, number: usize) -> &str {
        number.checked_sub(1).and_then(|index| self.lines.get(index)).map_or("", String::as_str)
    }
}

/// How the run with no hooks ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Finished,
    /// The message is its exception, or else the last line of its errors.
    Crashed {
        status: ExitStatus,
        message: String,
        is_stack_full: bool,
    },
    /// At a limit of time, memory or output.
    Stopped,
}

pub struct Recording {
    pub code: Arc<Code>,
    /// The functions of the search, whose calls the trace is cut at. There are several if they call
    /// each other, and none if no function calls itself.
    pub search: Vec<SiteId>,
    pub trace: Trace,
    pub output: String,
    pub end: End,
}

impl Recording {
    /// The first function of the search.
    pub fn function(&self) -> Option<SiteId> {
        self.search.first().copied()
    }

    pub fn function_name(&self) -> Option<&str> {
        self.function().map(|function| self.code.outline[function].name.as_str())
    }

    /// The name of the function that `call` is a call of.
    pub fn name_of_call(&self, call: CallId) -> &str {
        self.trace.function(call).map_or("", |function| &self.code.outline[function].name)
    }

    /// The name and the value of each argument that can be shown.
    pub fn arguments(&self, call: CallId) -> impl Iterator<Item = (&str, Value<'_>)> {
        self.at_entry(call, Role::Argument)
    }

    /// The same for the globals and the fields that it changes.
    pub fn shared(&self, call: CallId) -> impl Iterator<Item = (&str, Value<'_>)> {
        self.at_entry(call, Role::Shared)
    }

    fn at_entry(&self, call: CallId, role: Role) -> impl Iterator<Item = (&str, Value<'_>)> {
        let outline = &self.code.outline;
        let all = self.trace.at_entry(call).map(|(variable, value)| (&outline[variable], value));
        let shown =
            all.filter(move |(variable, value)| variable.role == role && !value.is_unknown());
        shown.map(|(variable, value)| (variable.name.as_str(), value))
    }
}
