//! One run of a learner's program: its source, its calls, and what it printed.

use std::ops::RangeInclusive;
use std::process::ExitStatus;
use std::sync::Arc;

use super::outline::{Outline, Role, SiteId};
use super::trace::{CallId, Trace};
use super::words::{self, HookRecord, Value};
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
    /// The search, whose calls the trace is cut at. `None` if no function calls itself.
    pub function: Option<SiteId>,
    pub trace: Trace,
    pub output: String,
    pub end: End,
}

impl Recording {
    pub fn function_name(&self) -> Option<&str> {
        self.function.map(|function| self.code.outline[function].name.as_str())
    }

    /// The name and the value of each argument that can be shown.
    pub fn arguments(&self, call: CallId) -> impl Iterator<Item = (&str, String)> {
        self.at_entry(call, Role::Argument)
    }

    /// The same for the globals and the fields that it changes.
    pub fn shared(&self, call: CallId) -> impl Iterator<Item = (&str, String)> {
        self.at_entry(call, Role::Shared)
    }

    fn at_entry(&self, call: CallId, role: Role) -> impl Iterator<Item = (&str, String)> {
        let all = self
            .trace
            .arguments(call)
            .map(|(variable, value)| (&self.code.outline[variable], value));
        let shown =
            all.filter(move |(variable, value)| variable.role == role && !value.is_hidden());
        shown.map(|(variable, value)| (variable.name.as_str(), value.to_string()))
    }

    pub fn result(&self, call: CallId) -> Option<Value<'_>> {
        self.trace.result(call, &self.code.outline)
    }

    /// Whether `name` was seen to hold one number or truth value, and so is no table or set.
    pub fn is_plain_variable(&self, name: &str) -> bool {
        const MARKS_STUDIED: usize = 50;
        let marks = (0..self.trace.mark_count()).take(MARKS_STUDIED);
        let is_plain = |record| {
            matches!(record, HookRecord::Value(variable, value)
                if self.code.outline[variable].name.rsplit('.').next() == Some(name) && value.is_plain())
        };
        marks.flat_map(|mark| words::records(self.trace.segment(mark))).any(is_plain)
    }
}
