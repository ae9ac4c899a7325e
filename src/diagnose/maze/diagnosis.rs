//! A recording, with all that has been found out about it as a search of the maze.

use std::ops::Deref;
use std::sync::Arc;

use super::fault::{Fault, Pointer};
use super::reading::Reading;
use super::signal::Signal;
use super::walk::{Flaw, Walk};
use crate::diagnose::experiments::{Fix, Outcome};
use crate::diagnose::findings::Finding;
use crate::judge::maze::Failure;
use crate::judge::problem::{CaseFailure, Problem};
use crate::maze::{Point, Puzzle, Route};
use crate::record::backtracking::Backtracking;
use crate::record::history::History;
use crate::record::outline::Kind;
use crate::record::recording::{End, Recording};
use crate::record::trace::CallId;
use crate::search::Rule;

/// Besides those of a fix.
const MAX_SUSPECTS: usize = 3;

pub struct Case {
    pub puzzle: Puzzle,
    /// Which of the input's `count` cases it is, from 0.
    pub index: usize,
    pub count: usize,
    /// `None` if the solver gave up.
    pub is_yes: Option<bool>,
    pub route: Option<Route>,
}

/// What the learner should know about a recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    NoRecursion,
    NoCell,
    NoSuchCell([String; 2]),
    NoAnswer,
    CallsAlone,
    /// The run with hooks printed something else, or ended in another way.
    Differs,
    Cut,
    Gaps,
    /// Late in a long run, the lines inside helpers were not recorded.
    HelpersLeftOut,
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
            Self::HelpersLeftOut => "helpers-left-out",
            Self::AfterEarlierCases => "after-earlier-cases",
            Self::WrongFormat => "wrong-format",
            Self::Accepted => "accepted",
        }
    }
}

/// Where the work of a right program went.
pub struct Savings {
    /// The calls that it made once it had a route.
    pub after_route: usize,
    pub probes: usize,
    /// The calls that each rule alone would have kept it from making.
    pub by_rule: Vec<(Rule, Option<usize>)>,
}

/// How a solution did on a case of a problem other than the maze.
pub struct Judgement {
    pub problem: Arc<Problem>,
    /// Which of the problem's cases was recorded.
    pub case: usize,
    pub standing: Standing,
}

pub enum Standing {
    /// It is the problem's own solution.
    Model,
    /// It is right on every case.
    Accepted,
    /// It is right on this case, and no other was tried.
    RightHere,
    Failed(Box<CaseFailure>),
}

/// What first differs between its run and that of the program with a fix. Its own comes first in each pair.
pub enum Parting {
    Next([Next; 2]),
    /// A call begins with this variable different.
    State {
        name: String,
        values: [String; 2],
    },
}

/// What a run does next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Line(usize),
    Call,
    Return,
    /// It finishes, dies or is stopped.
    End,
}

/// Evidence that is shown at a moment of the run.
#[derive(Clone, Copy)]
pub enum Sight<'a> {
    Fault(&'a Fault),
    Finding(&'a Finding),
    Fix(&'a Fix),
}

pub struct Diagnosis {
    pub recording: Arc<Recording>,
    /// For a program that is not about the maze: what it chooses, undoes and finds.
    pub backtracking: Option<Backtracking>,
    /// The call that was made, or the name of the case's file.
    pub input_name: Option<String>,
    /// What that call returned in the run with no hooks.
    pub returned: Option<serde_json::Value>,
    /// For a case of a problem other than the maze.
    pub judgement: Option<Judgement>,
    /// `None` for a program that is not about the maze.
    pub case: Option<Case>,
    /// `None` if it is not known where its calls are.
    pub walk: Option<Walk>,
    pub signal: Option<Signal>,
    /// Whether it said YES when it ran with no hooks.
    pub answer: Option<bool>,
    /// Whether it said YES in the run that was recorded.
    pub recorded_answer: Option<bool>,
    pub fault: Option<Fault>,
    pub findings: Vec<Finding>,
    /// What experiments found, once they are over.
    pub outcome: Option<Outcome>,
    pub parting: Option<(Parting, Pointer)>,
    /// What `check` found, if this is the case that it failed on.
    pub failure: Option<Arc<Failure>>,
    pub savings: Option<Savings>,
    pub notes: Vec<Note>,
}

/// So that `diagnosis.trace` need not be `diagnosis.recording.trace`.
impl Deref for Diagnosis {
    type Target = Recording;

    fn deref(&self) -> &Recording {
        &self.recording
    }
}

impl Diagnosis {
    /// One in which nothing has been found out yet.
    pub fn of(recording: Recording) -> Self {
        Self {
            recording: recording.into(),
            backtracking: None,
            input_name: None,
            judgement: None,
            returned: None,
            case: None,
            walk: None,
            signal: None,
            answer: None,
            recorded_answer: None,
            fault: None,
            findings: Vec::new(),
            outcome: None,
            parting: None,
            failure: None,
            savings: None,
            notes: Vec::new(),
        }
    }

    /// The same, read as a search of anything.
    pub fn with_backtracking(self) -> Self {
        Self { backtracking: Some(Backtracking::of(self.recording.clone())), ..self }
    }

    /// Finds the cell of each call. That may add a call, so nothing else may hold the recording yet.
    pub(super) fn read_as_a_walk(&mut self, puzzle: &Puzzle, reading: Option<Reading>) {
        let recording = Arc::get_mut(&mut self.recording).expect("it is not shared yet");
        self.walk = reading.map(|reading| Walk::of(&mut recording.trace, puzzle, reading));
    }

    pub fn history(&self, call: Option<CallId>) -> History<'_> {
        let has_stand_in = self.is_stand_in(0);
        History::of(&self.trace, &self.code.outline, call, has_stand_in)
    }

    /// Whether we added `call` to stand for the start, because the program tries its first steps
    /// from `main` and so makes no call for the start.
    pub fn is_stand_in(&self, call: CallId) -> bool {
        call == 0
            && self.walk.as_ref().is_some_and(|it| it.reading.skips_start && !it.points.is_empty())
    }

    /// The calls that the program made.
    pub fn calls(&self) -> usize {
        self.trace.call_count() - usize::from(self.is_stand_in(0))
    }

    /// The lines to look at, the likeliest first.
    pub fn suspect_lines(&self) -> Vec<usize> {
        let audited = self.fault.iter().flat_map(|fault| &fault.pointer.lines);
        let found = self.findings.iter().flat_map(|finding| &finding.lines);
        let all: Vec<_> = if self.case.is_some() {
            audited.chain(found).collect()
        } else {
            found.chain(audited).collect()
        };
        let mut lines = Vec::new();
        for &line in all {
            if !lines.contains(&line) && lines.len() < MAX_SUSPECTS {
                lines.push(line);
            }
        }
        self.outcome.as_ref().map_or(lines.clone(), |outcome| outcome.lines_before(&lines))
    }

    /// Each with its call and its line in that call's history. The first is the one to open on.
    pub fn sights(&self) -> Vec<(Sight<'_>, Option<CallId>, usize)> {
        let fault =
            self.fault.iter().map(|it| (Sight::Fault(it), it.pointer.call, it.pointer.index));
        // A failure alone has no moment of its own, and is shown at the end.
        let (at_the_end, audited): (Vec<_>, Vec<_>) = fault.partition(|it| it.2 == usize::MAX);
        let findings = self
            .findings
            .iter()
            .filter(|it| it.other_case.is_none())
            .map(|it| (Sight::Finding(it), it.call, it.index));
        let fix = self.outcome.as_ref().and_then(Outcome::fix).map(|fix| match &self.parting {
            Some((_, pointer)) => (Sight::Fix(fix), pointer.call, pointer.index),
            None => (Sight::Fix(fix), None, usize::MAX),
        });
        let mut sights: Vec<_> = audited.into_iter().chain(findings).collect();
        if self.case.is_none() {
            sights.sort_by_key(|it| matches!(it.0, Sight::Fault(_)));
        }
        sights.extend(fix.into_iter().chain(at_the_end));
        sights
    }

    pub fn standing(&self) -> Option<&Standing> {
        self.judgement.as_ref().map(|judgement| &judgement.standing)
    }

    /// For a problem other than the maze.
    pub fn case_failure(&self) -> Option<&CaseFailure> {
        if let Standing::Failed(failure) = self.standing()? { Some(failure) } else { None }
    }

    pub fn is_right(&self) -> bool {
        if self.judgement.is_some() {
            return self.case_failure().is_none();
        }
        let truth = self.case.as_ref().and_then(|case| case.is_yes);
        self.end == End::Finished && self.answer.is_some() && self.answer == truth
    }

    /// Whether the true answer is known, so that there is something to check the run against.
    pub fn is_checked(&self) -> bool {
        self.judgement.is_some() || self.case.as_ref().is_some_and(|case| case.is_yes.is_some())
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

    /// The last line of its own that `call` ran, if it returned.
    pub fn exit_line(&self, call: CallId) -> Option<usize> {
        let history = self.trace.returned(call).map(|_| self.history(Some(call)))?;
        let outline = &self.code.outline;
        let last = &outline[history.lines.iter().rfind(|ran| ran.frame == 0)?.site];
        (last.kind != Kind::Function).then_some(last.line)
    }
}
