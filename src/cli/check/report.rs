//! The outcome of a check, as one record that prints as text or as JSON.

use std::fmt;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use super::audited::Audited;
use super::opening::Opening;
use crate::check::source::{BuildError, Source};
use crate::check::{Failure, Fault, NotRun, Program, Report};
use crate::cli::output::RungJson;
use crate::columns;
use crate::maze::printable::{printable, printable_path};
use crate::maze::write::judge_input;
use crate::maze::{Puzzle, Route};
use crate::search::ladder::{Ladder, Rung};
use crate::search::{Order, Settings};
use crate::solve::Answer;
use crate::text::{self, counted_en, feedback, panels};

/// A larger maze would fill the screen, and a longer input the command line.
const MAX_SIDE_DRAWN: usize = 20;
const MAX_CASES_DRAWN: usize = 3;
const STDERR_LINES: usize = 8;
const MESSAGE_LINES: usize = 16;

#[derive(Default, Serialize)]
pub struct Record {
    pub verdict: &'static str,
    pub passed: usize,
    pub detail: String,
    pub leaves_children: bool,
    /// The first of what a compiler said, or a program that failed at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub messages: Option<String>,
    #[serde(flatten)]
    pub failure: Option<Evidence>,
    pub fault: Option<Audited>,
    /// The command that shows that fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub debug: Option<Opening>,
}

#[derive(Default, Serialize)]
pub struct Evidence {
    input: String,
    case: usize,
    expected: &'static str,
    actual: Option<&'static str>,
    route: Option<String>,
    reason: Option<String>,
    stderr: Option<String>,
    suspects: Vec<&'static str>,
    facts: Vec<&'static str>,
    ladder: Option<Vec<RungJson>>,
    advice: Vec<String>,
    open: Opening,
    replay: Option<Opening>,
    #[serde(skip)]
    pictures: String,
    #[serde(skip)]
    rungs: Vec<Rung>,
}

pub fn input(failure: &Failure) -> String {
    judge_input(failure.trials.iter().map(|trial| &trial.puzzle))
}

impl Record {
    /// `file` is where the failing input has been saved.
    fn of(report: &Report, timeout: Duration, file: Option<&Path>) -> Self {
        let passed = report.passed;
        let Some(failure) = &report.failure else {
            let detail = format!("{} answered rightly.", counted_en(passed, "case"));
            return Self { verdict: "accepted", passed, detail, ..Self::default() };
        };
        let verdict = match failure.fault {
            Fault::WrongAnswer { .. } => "wrong-answer",
            Fault::WrongFormat(_) => "wrong-format",
            Fault::TooSlow => "too-slow",
            Fault::Crashed { .. } | Fault::OutOfMemory => "crashed",
        };
        let (detail, failure) =
            (feedback::fault(failure, timeout), Some(Evidence::of(failure, file)));
        Self { verdict, passed, detail, failure, ..Self::default() }
    }

    /// The same for a program that has been run, with the fault of its `source` if it has one.
    /// `is_usual` says that the cases were those that `debug` tries too.
    pub fn audited(
        report: &Report,
        program: Program,
        source: Option<&Source>,
        timeout: Duration,
        file: Option<&Path>,
        is_usual: bool,
    ) -> Self {
        let leaves_children = program.leaves_children;
        let mut record = Self { leaves_children, ..Self::of(report, timeout, file) };
        if let Some((source, failure)) = source.zip(report.failure.as_ref()) {
            record.fault = Audited::of(source, program, failure, timeout);
            record.debug = Opening::debugging(&source.path, failure, file, is_usual);
        }
        record
    }

    pub fn not_run(name: &Path, why: NotRun) -> Self {
        let (detail, messages) = match why {
            NotRun::FailedAtOnce { status, stderr } => {
                (feedback::failed_at_once(status), Some(stderr))
            }
            NotRun::Io(error) => {
                let is_here = error.kind() == ErrorKind::NotFound
                    && name.is_file()
                    && name.iter().count() == 1;
                (feedback::not_run(&printable_path(name), &error, is_here), None)
            }
        };
        Self { verdict: "not-run", detail, messages, ..Self::default() }
    }

    pub fn not_built(source: &Path, why: BuildError) -> Self {
        let detail = feedback::not_built(&printable_path(source), &why);
        let (verdict, messages) = match why {
            BuildError::Rejected(messages) => ("compile-error", Some(messages)),
            _ => ("not-run", None),
        };
        Self { verdict, detail, messages, ..Self::default() }
    }

    /// The one thing most worth saying of a failure.
    pub fn explanation(&self) -> &str {
        let advice = self.failure.as_ref().and_then(|evidence| evidence.advice.first());
        let error = self.messages.iter().flat_map(|text| text.lines());
        let mut error = error.filter(|line| line.contains("error") || line.contains("Error"));
        let is_plain = matches!(self.verdict, "accepted" | "wrong-answer");
        let detail = if is_plain { "" } else { &self.detail };
        let fault = self.fault.as_ref().map(|audited| &audited.fault.detail.en);
        advice.or(fault).map(String::as_str).or(error.next()).unwrap_or(detail)
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == "accepted"
    }
}

impl Evidence {
    fn of(failure: &Failure, file: Option<&Path>) -> Self {
        let trial = &failure.trials[failure.index];
        let (puzzle, answer) = (&trial.puzzle, trial.evidence());
        let route = if let Answer::Yes(route) = &answer { Some(route) } else { None };
        let command = |settings| Opening::of(failure, file, settings);
        let facts = failure.facts.iter().map(|&fact| feedback::fact(fact));
        let suspects = failure.suspects.iter().map(|&suspect| feedback::suspect(suspect));
        let mut evidence = Self {
            input: input(failure),
            case: failure.index + 1,
            expected: text::yes_no(trial.is_yes),
            route: route.map(Route::to_string),
            reason: if let Answer::No(proof) = answer { Some(proof.to_string()) } else { None },
            suspects: failure.suspects.iter().map(|suspect| suspect.name()).collect(),
            facts: failure.facts.iter().map(|fact| fact.name()).collect(),
            advice: facts.chain(suspects).map(String::from).collect(),
            open: command(Settings::default()),
            pictures: pictures(failure, route),
            ..Self::default()
        };
        match &failure.fault {
            Fault::WrongAnswer { .. } => {
                evidence.actual = Some(text::yes_no(!trial.is_yes));
                let mut suspects = failure.suspects.iter();
                evidence.replay =
                    suspects.find_map(|one| one.replay(puzzle, !trial.is_yes)).map(command);
            }
            Fault::TooSlow => {
                evidence.rungs = Ladder::of(puzzle, Order::default());
                let json = |&rung| RungJson::new(evidence.case, rung);
                evidence.ladder = Some(evidence.rungs.iter().map(json).collect());
                if evidence.advice.is_empty() {
                    evidence.advice.push(feedback::speed(&evidence.rungs));
                }
                evidence.advice.push(feedback::LIMIT.into());
            }
            Fault::Crashed { stderr, .. } => evidence.stderr = Some(stderr.clone()),
            Fault::WrongFormat(_) | Fault::OutOfMemory => {}
        }
        evidence
    }
}

/// The input as the program got it, with the route drawn beside the case that failed.
fn pictures(failure: &Failure, route: Option<&Route>) -> String {
    let mut text = String::new();
    for (index, trial) in failure.trials.iter().enumerate() {
        let (Puzzle { maze, steps }, is_shown) = (&trial.puzzle, index == failure.index);
        if !is_shown && failure.trials.len() > MAX_CASES_DRAWN {
            continue;
        }
        let number = format!("    (case {} of {})", index + 1, failure.trials.len());
        let number = if failure.trials.len() > 1 { &number } else { "" };
        text += &format!("    {} {} {steps}{number}\n", maze.rows(), maze.cols());
        if maze.rows().max(maze.cols()) > MAX_SIDE_DRAWN {
            continue;
        }
        let mut labels: Vec<String> = maze.cells().map(|cell| maze.symbol(cell).into()).collect();
        let route = route.filter(|_| is_shown);
        for (step, cell) in
            route.iter().flat_map(|route| route.cells(maze)).enumerate().take(*steps).skip(1)
        {
            labels[maze.index(cell)] = step.to_string();
        }
        let width = steps.to_string().len() + 1;
        for (row, labels) in maze.to_string().lines().zip(labels.chunks(maze.cols())) {
            let numbered =
                labels.iter().filter(|_| route.is_some()).map(|label| format!("{label:>width$}"));
            text += format!("    {row}     {}", numbered.collect::<String>()).trim_end();
            text.push('\n');
        }
    }
    text
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = self.verdict.replace('-', " ").to_uppercase();
        writeln!(f, "{}", columns::fill(&format!("{verdict}: {}", self.detail), 80))?;
        if self.leaves_children {
            writeln!(f, "{}", feedback::LEFT_CHILDREN)?;
        }
        for line in self.messages.iter().flat_map(|text| text.lines()).take(MESSAGE_LINES) {
            writeln!(f, "    | {}", printable(&line.replace('\t', " ")))?;
        }
        self.failure.iter().try_for_each(|evidence| write!(f, "{evidence}"))?;
        self.debug.iter().try_for_each(|command| writeln!(f, "Watch your program: {command}"))?;
        self.fault.iter().try_for_each(|fault| write!(f, "\n{fault}"))
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stderr: Vec<&str> =
            self.stderr.iter().flat_map(|text| text.trim_end().lines()).collect();
        for line in &stderr[stderr.len().saturating_sub(STDERR_LINES)..] {
            writeln!(f, "    | {}", printable(line))?;
        }
        let route = self.route.as_ref().map(|route| format!("By the route {route}."));
        let why = route.as_ref().or(self.reason.as_ref()).map_or("", String::as_str);
        writeln!(f, "\n{}\nExpected: {}. {why}", self.pictures, self.expected)?;
        self.actual.iter().try_for_each(|actual| writeln!(f, "Got:      {actual}."))?;
        if !self.rungs.is_empty() {
            writeln!(f, "\n{}", feedback::LADDER_HEAD)?;
        }
        for &rung in &self.rungs {
            writeln!(f, "    {}", panels::rung_row(rung).en)?;
        }
        for advice in &self.advice {
            writeln!(f, "\n{}", columns::fill(advice, 80))?;
        }
        writeln!(f, "\nWatch the search:   {}", self.open)?;
        self.replay.iter().try_for_each(|replay| writeln!(f, "Watch the mistake:  {replay}"))
    }
}
