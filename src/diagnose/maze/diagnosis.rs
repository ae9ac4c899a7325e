//! One run of a learner's program, with all that has been found out about it.

use std::ops::RangeInclusive;
use std::process::ExitStatus;
use std::sync::Arc;

use super::audit::Fault;
use super::savings::Savings;
use super::signal::Signal;
use super::walk::{Flaw, Walk};
use crate::base::printable::{excerpt, printable_path};
use crate::judge::maze::Failure;
use crate::maze::{Point, Puzzle, Route};
use crate::program::source::{Language, Source};
use crate::record::history::History;
use crate::record::outline::{Kind, Outline, Role, SiteId};
use crate::record::trace::{CallId, Trace};
use crate::record::words::{self, Record, Value};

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
        let (first, sites) = (self.outline[function].line, self.outline.sites_in(function));
        let last = sites.map(|site| self.outline[site].line).fold(first, usize::max);
        let closing = (last + 1..).take_while(|&line| self.line(line).trim() == "}");
        first..=closing.last().unwrap_or(last)
    }

    /// From 1. What the builder adds after the last line is blank.
    pub fn line(&self, number: usize) -> &str {
        number.checked_sub(1).and_then(|index| self.lines.get(index)).map_or("", String::as_str)
    }
}

pub struct Case {
    pub puzzle: Puzzle,
    /// From 0, and of how many.
    pub index: usize,
    pub count: usize,
    /// `None` if the solver gave up.
    pub is_yes: Option<bool>,
    pub route: Option<Route>,
}

/// How the run with no probes ended.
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

/// What the learner should know about a recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    NoRecursion,
    NoCell,
    NoSuchCell([String; 2]),
    NoAnswer,
    CallsAlone,
    /// The run with probes printed something else, or ended in another way.
    Differs,
    Cut,
    Gaps,
    /// Alone it gives another answer, so the cases before it were run too.
    AfterEarlierCases,
    /// A judge would not take its output, whatever the answers in it.
    WrongFormat,
    /// `check` accepts it.
    Accepted,
}

impl Note {
    pub fn name(&self) -> &'static str {
        match self {
            Self::NoRecursion => "no-recursion",
            Self::NoCell | Self::NoSuchCell(_) => "no-cell",
            Self::NoAnswer => "no-answer",
            Self::CallsAlone => "calls-alone",
            Self::Differs => "differs",
            Self::Cut => "cut",
            Self::Gaps => "gaps",
            Self::AfterEarlierCases => "after-earlier-cases",
            Self::WrongFormat => "wrong-format",
            Self::Accepted => "accepted",
        }
    }
}

pub struct Recording {
    pub code: Arc<Code>,
    pub function: Option<SiteId>,
    pub trace: Trace,
    /// `None` for a program that is not about the maze.
    pub case: Option<Case>,
    /// `None` if it is not known where its calls are.
    pub walk: Option<Walk>,
    pub signal: Option<Signal>,
    /// What it says with no probes, and with them.
    pub answer: Option<bool>,
    pub recorded_answer: Option<bool>,
    pub output: String,
    pub end: End,
    pub fault: Option<Fault>,
    /// What `check` found, if this is the case that it failed on.
    pub failure: Option<Arc<Failure>>,
    pub savings: Option<Savings>,
    pub notes: Vec<Note>,
}

impl Recording {
    /// One that nothing has been found out about yet.
    pub fn new(code: Arc<Code>, function: Option<SiteId>, trace: Trace) -> Self {
        Self {
            code,
            function,
            trace,
            case: None,
            walk: None,
            signal: None,
            answer: None,
            recorded_answer: None,
            output: String::new(),
            end: End::Finished,
            fault: None,
            failure: None,
            savings: None,
            notes: Vec::new(),
        }
    }

    pub fn history(&self, call: Option<CallId>) -> History<'_> {
        let has_stand_in = self.is_stand_in(0);
        History::of(&self.trace, &self.code.outline, call, has_stand_in)
    }

    /// Whether `call` was put in for the start, by a program whose first calls are its first steps.
    pub fn is_stand_in(&self, call: CallId) -> bool {
        call == 0
            && self.walk.as_ref().is_some_and(|it| it.reading.skips_start && !it.points.is_empty())
    }

    /// The calls that the program made.
    pub fn calls(&self) -> usize {
        self.trace.call_count() - usize::from(self.is_stand_in(0))
    }

    pub fn function_name(&self) -> Option<&str> {
        self.function.map(|function| self.code.outline[function].name.as_str())
    }

    pub fn is_right(&self) -> bool {
        let truth = self.case.as_ref().and_then(|case| case.is_yes);
        self.end == End::Finished && self.answer.is_some() && self.answer == truth
    }

    /// Whether the true answer is known, so that there is something to check the run against.
    pub fn is_checked(&self) -> bool {
        self.case.as_ref().is_some_and(|case| case.is_yes.is_some())
    }

    /// The call at which a program that says YES first had a route, and the mark.
    pub fn found(&self) -> Option<(CallId, usize)> {
        let walk = self.walk.as_ref().filter(|_| self.recorded_answer == Some(true))?;
        let told = self.signal.filter(|signal| Some(signal.call) == walk.doorstep);
        match (walk.arrival, told) {
            (Some(call), _) => Some((call, self.trace.entered(call))),
            (None, Some(signal)) => Some((signal.call, signal.mark)),
            (None, None) => {
                walk.doorstep.map(|call| (call, self.trace.returned(call).unwrap_or(usize::MAX)))
            }
        }
    }

    /// The cells of `call` and of those that it is under, if they are known.
    pub fn path(&self, call: Option<CallId>) -> Vec<Point> {
        let calls = call.into_iter().flat_map(|call| self.trace.path(call));
        calls.filter_map(|call| Some(self.walk.as_ref()?.points[call])).collect()
    }

    /// Why `call` may not enter its cell, if it is one that returns at once from there.
    #[inline]
    pub fn probe(&self, call: CallId) -> Option<Flaw> {
        let flaw = self.walk.as_ref()?.flaws[call];
        flaw.filter(|&flaw| flaw != Flaw::Jump && self.trace.descendants(call) == 0)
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

    /// The last line of its own that `call` ran, if it returned.
    pub fn exit_line(&self, call: CallId) -> Option<usize> {
        let (history, outline) =
            (self.trace.returned(call).map(|_| self.history(Some(call)))?, &self.code.outline);
        let last = &outline[history.lines.iter().rfind(|ran| ran.frame == 0)?.site];
        (last.kind != Kind::Function).then_some(last.line)
    }

    /// Whether `name` was seen to hold one number or truth value, and so is no table or set.
    pub(super) fn is_plain_variable(&self, name: &str) -> bool {
        const MARKS_STUDIED: usize = 50;
        let marks = (0..self.trace.mark_count()).take(MARKS_STUDIED);
        let is_plain = |record| {
            matches!(record, Record::Value(variable, value)
                if self.code.outline[variable].name.rsplit('.').next() == Some(name) && value.is_plain())
        };
        marks.flat_map(|mark| words::records(self.trace.segment(mark))).any(is_plain)
    }
}
