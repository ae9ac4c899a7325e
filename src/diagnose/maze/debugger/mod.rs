//! From a built program and an input to a recording that has been read and audited.

mod cases;
mod failure;
mod habits;

use std::fs::File;
use std::io::{self, Seek};
use std::time::Duration;

pub use cases::Cases;
use cases::answers_of;
use failure::add_failure;
pub use failure::explain_failure;
use habits::Habits;

use super::blame::{Blame, Ways};
use super::diagnosis::{Case, Diagnosis, Note, Savings};
use super::reading::Sample;
use super::{audit, signal};
use crate::diagnose::findings::{self, Fact, Finding, Known};
use crate::judge::Verdict;
use crate::judge::maze::{self as judge, NotRun, suite};
use crate::maze::Puzzle;
use crate::maze::write::judge_input;
use crate::program::harness::{Call, CallError, Signature};
use crate::program::source::Source;
use crate::program::{BuildError, Program};
use crate::record::backtracking::Backtracking;
use crate::record::instrument::Detail;
use crate::record::outline::SiteId;
use crate::record::recorder::{Recorder, RunSummary};
use crate::record::recording::{End, Recording};
use crate::record::recursion::Recursion;
use crate::record::trace::Trace;
use crate::record::words::MAX_IDS;
use crate::solve::{self, Limits};

/// What the learner can tell us about the program, for when we would guess wrong.
#[derive(Clone)]
pub struct Options {
    pub function: Option<String>,
    /// The names of the row and the column.
    pub cell: Option<[String; 2]>,
    pub timeout: Duration,
}

impl Options {
    /// For a program of which the learner has told us nothing.
    pub fn with_timeout(timeout: Duration) -> Self {
        Self { function: None, cell: None, timeout }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    NotBuilt(#[from] BuildError),
    /// It builds as it is, but not with hooks.
    #[error(transparent)]
    NotInstrumented(BuildError),
    #[error(transparent)]
    NotRun(#[from] NotRun),
    /// It has more statements than a recording can number.
    #[error("too long")]
    TooLong,
    /// It reads input, and it is not clear what problem that is for.
    #[error("not told")]
    ProblemNotTold,
    #[error("bad call")]
    BadCall(Box<CallError>),
    /// It has these functions, and no `main` to call one.
    #[error("no call")]
    NoCall(Vec<Signature>),
    /// The name that was asked for, and the names of the functions that the program has.
    #[error("no such function")]
    NoSuchFunction(String, Vec<String>),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Debugger {
    recorder: Recorder,
    pub source: Source,
    options: Options,
    /// Learned when the first maze is recorded.
    habits: Option<Habits>,
    /// Whether its search is wrong on any case of `check`, once that is known.
    is_faulty: Option<bool>,
    mentions_the_maze: bool,
    /// The run that showed that it reads nothing, which need not be made again.
    run_with_no_input: Option<RunSummary>,
}

fn findings_in_a_maze(diagnosis: &Diagnosis) -> Vec<Finding> {
    if !diagnosis.is_checked() || diagnosis.is_right() || diagnosis.answer.is_none() {
        return Vec::new();
    }
    // Only the last case is in the recording, so what was kept is not known.
    if diagnosis.notes.contains(&Note::AfterEarlierCases) {
        let fact = Fact::KeptBetweenCases { name: None };
        return vec![Finding {
            fact,
            lines: Vec::new(),
            call: None,
            index: usize::MAX,
            other_case: None,
        }];
    }
    findings::all(
        &Backtracking::of(diagnosis.recording.clone()),
        &Known { is_wrong: true, ..Known::default() },
    )
}

fn rewound(mut file: &File) -> io::Result<&File> {
    file.rewind().map(|()| file)
}

impl Debugger {
    /// `plain` is `source`, built.
    pub fn new(source: &Source, plain: Program, options: Options) -> Result<Self, Error> {
        let variable = |name: &String| name.split(['.', '[', '-']).next().map(String::from);
        let watched: Vec<_> = options.cell.iter().flatten().filter_map(variable).collect();
        let recorder = Recorder::new(source, plain, &watched, options.timeout)
            .map_err(Error::NotInstrumented)?;
        let outline = &recorder.code.outline;
        if outline.sites.len().max(outline.variables.len()) > MAX_IDS {
            return Err(Error::TooLong);
        }
        let debugger = Self {
            recorder,
            source: source.clone(),
            options,
            habits: None,
            is_faulty: None,
            run_with_no_input: None,
            mentions_the_maze: judge::is_named_in(&source.text),
        };
        if let Some(name) =
            debugger.options.function.clone().filter(|_| debugger.candidates(&[]).is_empty())
        {
            let outline = &debugger.recorder.code.outline;
            return Err(Error::NoSuchFunction(
                name,
                outline.functions().map(|it| outline[it].name.clone()).collect(),
            ));
        }
        Ok(debugger)
    }

    /// Whether the program does its work with no input, and so is no solution of the maze.
    pub fn reads_nothing(&mut self) -> io::Result<bool> {
        let run = self.recorder.plain.run("2 2 1\nSD\n..\n0 0 0\n", self.recorder.timeout)?;
        let may_read_a_file = self
            .recorder
            .code
            .lines
            .iter()
            .any(|line| line.contains("open") || line.contains("File"));
        let has_its_own_maze = run.ending.is_success() && !may_read_a_file;
        let reads_nothing = !run.has_read && (!self.mentions_the_maze || has_its_own_maze);
        self.run_with_no_input = reads_nothing.then(|| RunSummary::of(&run));
        Ok(reads_nothing)
    }

    /// The program as it is, with no hooks.
    pub fn plain(&mut self) -> &mut Program {
        &mut self.recorder.plain
    }

    /// Records a program that is not about the maze, or some `calls` of a function of it.
    pub fn record_any(&mut self, input: &str, calls: &[Call]) -> Result<Diagnosis, Error> {
        let call = calls.last();
        if call.is_some() {
            self.recorder
                .set_calls(&Vec::from_iter(calls.iter().map(|it| it.arguments.clone())))?;
        }
        let plain = match self.run_with_no_input.take() {
            Some(plain) => plain,
            None => self.recorder.run_plain(input)?,
        };
        let returned = if call.is_some() { self.recorder.plain.returned()?.pop() } else { None };
        let (recorded, file) = self.recorder.record(input, plain.end == End::Stopped)?;
        let recursion = Recursion::in_recording(rewound(&file)?)?;
        let function = self.candidates(&recursion.functions()).first().copied();
        let search = function.map_or(Vec::new(), |function| recursion.circle_of(function));
        let trace = self.load(&file, &search, None, &recorded)?;
        let mut diagnosis = self.diagnosis(&search, trace, Some(&plain), recorded);
        diagnosis.fault = audit::first_fault(&diagnosis, &Blame::new(&diagnosis, &Ways::default()));
        diagnosis.input_name = call.map(Call::to_string);
        diagnosis.returned = returned.map(|returned| returned.value);
        Ok(diagnosis.with_backtracking())
    }

    /// Records case `index` and audits it. The case is run alone, unless the program behaves
    /// differently on it after the earlier cases.
    pub fn record_case(&mut self, cases: &Cases, index: usize) -> Result<Diagnosis, Error> {
        let mut habits = match &self.habits {
            Some(habits) => habits.clone(),
            None => self.learn_habits()?,
        };
        let puzzle = &cases.puzzles[index];
        let (first, plain) = self.case_to_start_from(cases, index)?;
        let mut load = |puzzles: &[Puzzle], earlier: Option<&Trace>| {
            let (outcome, file) =
                self.recorder.record(&judge_input(puzzles), plain.end == End::Stopped)?;
            self.load(&file, habits.function.as_slice(), earlier, &outcome)
                .map(|trace| (outcome, trace))
        };
        let earlier =
            (first < index).then(|| load(&cases.puzzles[first..index], None)).transpose()?;
        let (recorded, trace) =
            load(&cases.puzzles[first..=index], earlier.as_ref().map(|it| &it.1))?;

        let answers =
            [&plain, &recorded].map(|outcome| answers_of(outcome).get(index - first).copied());
        let mut diagnosis =
            self.diagnosis(habits.function.as_slice(), trace, Some(&plain), recorded);
        [diagnosis.answer, diagnosis.recorded_answer] = answers;
        if diagnosis.trace.is_cut {
            diagnosis.recorded_answer = None;
        }
        let route = solve::find_route(puzzle, &Limits::default()).ok();
        let is_yes = route.as_ref().map(Option::is_some);
        let count = cases.puzzles.len();
        diagnosis.case =
            Some(Case { puzzle: puzzle.clone(), index, count, is_yes, route: route.flatten() });
        let reading = habits.reading.or_else(|| {
            self.find_reading(&[Sample::new(puzzle, &diagnosis.trace, &diagnosis.code.outline)])
        });
        diagnosis.read_as_a_walk(puzzle, reading);
        let trace = &diagnosis.trace;
        let outline = &diagnosis.code.outline;
        diagnosis.signal = habits.function.and_then(|it| signal::first(trace, outline, it));

        let no_cell = self.options.cell.clone().map_or(Note::NoCell, Note::NoSuchCell);
        if reading.is_none() && diagnosis.calls() > 0 {
            diagnosis.notes.push(no_cell);
        }
        if diagnosis.answer.is_none() && plain.end == End::Finished {
            diagnosis.notes.push(Note::NoAnswer);
        }
        if first < index {
            diagnosis.notes.push(Note::AfterEarlierCases);
        }
        habits.ways.learn(&diagnosis);
        self.find_fault(&mut diagnosis, &habits.ways)?;
        diagnosis.findings = findings_in_a_maze(&diagnosis);
        match &cases.failure {
            Some((failure, failed)) if *failed == index => add_failure(&mut diagnosis, failure),
            None if cases.has_wrong_format && diagnosis.answer.is_some() => {
                diagnosis.notes.push(Note::WrongFormat);
            }
            _ => {}
        }
        Ok(diagnosis)
    }

    fn find_fault(&mut self, diagnosis: &mut Diagnosis, ways: &Ways) -> Result<(), Error> {
        diagnosis.fault = audit::first_fault(diagnosis, &Blame::new(diagnosis, ways));
        // A fault on a case that went well is kept only if the program fails on some other case.
        let is_proven = diagnosis.case.as_ref().is_some_and(|case| match diagnosis.end {
            End::Finished => {
                diagnosis.answer.zip(case.is_yes).is_some_and(|(said, truth)| said != truth)
            }
            End::Crashed { .. } => true,
            // On a hard maze, a right program may only be slow.
            End::Stopped => suite::is_light(&case.puzzle),
        });
        if diagnosis.fault.is_some() && !is_proven {
            if self.is_faulty.is_none() {
                let plain = &mut self.recorder.plain;
                let batches = suite::answers_of_seed(suite::USUAL_SEED);
                let report = judge::first_failure(plain, &batches, self.recorder.timeout, drop)?;
                let verdict = report.failure.map(|failure| failure.fault.verdict());
                self.is_faulty = Some(verdict.is_some_and(|it| it != Verdict::WrongFormat));
            }
            diagnosis.fault.take_if(|_| self.is_faulty == Some(false));
        }
        if diagnosis.fault.is_none() && (diagnosis.is_right() || diagnosis.end == End::Stopped) {
            diagnosis.savings = diagnosis.walk.as_ref().map(|walk| Savings::of(diagnosis, walk));
        }
        Ok(())
    }

    fn load(
        &self,
        file: &File,
        search: &[SiteId],
        earlier: Option<&Trace>,
        outcome: &RunSummary,
    ) -> io::Result<Trace> {
        let mut trace = Trace::load(rewound(file)?, &self.recorder.code.outline, search, earlier)?;
        trace.is_cut |= outcome.end == End::Stopped;
        if matches!(outcome.end, End::Crashed { .. }) {
            trace.drop_unwinding();
        }
        Ok(trace)
    }

    fn diagnosis(
        &self,
        search: &[SiteId],
        trace: Trace,
        plain: Option<&RunSummary>,
        recorded: RunSummary,
    ) -> Diagnosis {
        let plain = plain.unwrap_or(&recorded);
        let mut notes = Vec::new();
        if !trace.is_cut && !plain.is_like(&recorded) {
            notes.push(Note::Differs);
        }
        if search.is_empty() {
            notes.push(Note::NoRecursion);
        }
        if self.recorder.detail == Detail::CallsAlone {
            notes.push(Note::CallsAlone);
        }
        if trace.is_cut {
            notes.push(Note::Cut);
        } else if trace.has_gaps {
            notes.push(Note::Gaps);
        }
        if self.recorder.has_left_out_helpers(&trace, search) {
            notes.push(Note::HelpersLeftOut);
        }
        let code = self.recorder.code.clone();
        let RunSummary { output, end } = plain.clone();
        Diagnosis {
            notes,
            ..Diagnosis::of(Recording { code, search: search.into(), trace, output, end })
        }
    }
}
