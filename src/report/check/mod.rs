//! The outcome of a check, as one record that prints as text or as JSON.

mod audited;
mod case;
mod opening;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::debug::{FindingJson, FixJson};
use super::ladder::RungJson;
use crate::base::columns;
use crate::base::locale::{Locale, Text};
use crate::base::printable::{printable, printable_path};
use crate::diagnose::experiments::cases::{Cases, ProblemCases};
use crate::diagnose::experiments::{Experiment, Outcome, Watch};
use crate::diagnose::maze::MazeCases;
use crate::judge::Verdict;
use crate::judge::maze::{Batch, Failure, NotRun, Report, Symptom, input_of};
use crate::judge::problem::{CaseFailure, Problem};
use crate::maze::{Puzzle, Route};
use crate::program::harness::CallError;
use crate::program::source::Source;
use crate::program::{BuildError, Program, Recipe};
use crate::search::ladder::{Ladder, Rung};
use crate::search::{Order, Settings};
use crate::solve::Answer;
use crate::text::{self, building, commands, evidence, feedback, panels, report as words};
use audited::Audited;
use case::CaseRecord;
pub use case::lines_of;
use opening::Opening;

/// A larger maze would fill the screen, and a longer input the command line.
const MAX_SIDE_DRAWN: usize = 20;
const MAX_CASES_DRAWN: usize = 3;
const STDERR_LINES: usize = 8;
const MESSAGE_LINES: usize = 16;

#[derive(Default, Serialize)]
pub struct CheckRecord {
    pub verdict: Verdict,
    pub problem: String,
    pub passed: usize,
    pub detail: Text,
    pub leaves_children: bool,
    /// It was not built for want of a compiler, or the like.
    #[serde(skip)]
    pub is_the_machine_s_fault: bool,
    /// What had to be forgiven for it to build.
    pub notes: Vec<Text>,
    /// The first of what a compiler said, or a program that failed at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub messages: Option<String>,
    #[serde(flatten)]
    pub failure: Option<FailureRecord>,
    /// The same for a problem other than the maze.
    #[serde(flatten)]
    pub case: Option<CaseRecord>,
    pub fault: Option<Audited>,
    pub findings: Vec<FindingJson>,
    pub fix: Option<FixJson>,
    /// What can be tried on a source that has failed, and what came of that.
    #[serde(skip)]
    pub experiment: Option<Experiment>,
    #[serde(skip)]
    pub outcome: Option<Outcome>,
    /// The command that shows that fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub debug: Option<Opening>,
}

#[derive(Default, Serialize)]
pub struct FailureRecord {
    input: String,
    case: usize,
    expected: &'static str,
    actual: Option<&'static str>,
    route: Option<String>,
    reason: Option<Text>,
    stderr: Option<String>,
    suspects: Vec<&'static str>,
    facts: Vec<&'static str>,
    ladder: Option<Vec<RungJson>>,
    advice: Vec<Text>,
    open: Opening,
    replay: Option<Opening>,
    #[serde(skip)]
    pictures: Text,
    /// Why the expected answer is the true one.
    #[serde(skip)]
    why: Text,
    /// The suspects and the facts, as `grade` lists them.
    #[serde(skip)]
    mistakes: Vec<Text>,
    #[serde(skip)]
    rungs: Vec<Rung>,
}

impl CheckRecord {
    fn accepted(program: &Program, passed: usize, detail: Text) -> Self {
        Self {
            verdict: Verdict::Accepted,
            passed,
            detail,
            leaves_children: program.leaves_children,
            notes: program.allowances.iter().map(building::allowance).collect(),
            ..Self::default()
        }
    }

    fn add_fault(
        &mut self,
        audited: Audited,
        source: &Source,
        recipe: Recipe,
        cases: Arc<dyn Cases>,
    ) {
        let suspects = audited.fault.lines.clone();
        self.experiment = Some(Experiment {
            source: source.clone(),
            recipe,
            cases,
            suspects,
            outlives_a_case: false,
        });
        self.findings = audited.findings.clone();
        self.fault = Some(audited);
    }

    /// Runs its experiments, if it has any.
    pub fn run_experiments(&mut self, watch: &Watch) {
        let Some((experiment, audited)) = self.experiment.as_ref().zip(self.fault.as_mut()) else {
            return;
        };
        let outcome = experiment.run(watch);
        audited.fault.lines = outcome.lines_before(&audited.fault.lines);
        self.fix = FixJson::of(&outcome);
        self.outcome = Some(outcome);
    }

    /// What follows the report, once experiments have been run.
    pub fn report_of_experiments(&self, shows_fix: bool, locale: Locale) -> String {
        let Some((experiment, outcome)) = self.experiment.as_ref().zip(self.outcome.as_ref())
        else {
            return String::new();
        };
        let sentence = columns::fill(&evidence::outcome(outcome)[locale], 80);
        let lines = audited::quoted_lines(&experiment.source, &outcome.lines_before(&[]));
        match outcome.fix() {
            Some(fix) if shows_fix => format!("\n{}\n", evidence::fix_in_full(fix)[locale]),
            Some(_) => format!("\n{sentence}\n{lines}{}\n", evidence::SHOW_IT[locale]),
            None => format!("\n{sentence}\n{lines}"),
        }
    }

    /// For a solution of another problem than the maze. `flags` are those that chose the problem.
    pub fn of_problem(
        problem: &Arc<Problem>,
        passed: usize,
        failure: Option<CaseFailure>,
        program: Program,
        source: Option<&Source>,
        flags: &[(&'static str, PathBuf)],
    ) -> Self {
        let mut record =
            Self::accepted(&program, passed, text::problem::accepted(&problem.name, passed));
        let Some(failure) = failure else { return record };
        if let Some(source) = source {
            let recipe = program.recipe();
            let audited = Audited::of_case(source, program, problem, &failure);
            record.add_fault(
                audited,
                source,
                recipe,
                Arc::new(ProblemCases::new(problem, &failure)),
            );
            record
                .experiment
                .iter_mut()
                .for_each(|it| it.outlives_a_case = !failure.after.is_empty());
            record.debug = Some(Opening::debugging_with(&source.path, flags));
        }
        record.verdict = failure.verdict();
        record.detail = text::problem::detail(&failure);
        record.case = Some(CaseRecord::of(&failure));
        record
    }

    /// For a source that lacks the problem's method, or has it with other types.
    pub fn not_called(source: &Path, why: &CallError) -> Self {
        let detail = text::harness::call_error(why, &printable_path(source));
        Self { verdict: Verdict::CompileError, detail, ..Self::default() }
    }

    /// For a program that has been run, with the fault of its `source` if it has one. `file` is where
    /// the failing input has been saved. `is_usual` says that the cases were those that `debug` tries too.
    pub fn audited(
        report: Report,
        batches: &Arc<[Batch]>,
        program: Program,
        source: Option<&Source>,
        file: Option<&Path>,
        is_usual: bool,
    ) -> Self {
        let mut record = Self::accepted(&program, report.passed, words::accepted(report.passed));
        let Some(mut failure) = report.failure.map(Arc::new) else { return record };
        if let Some(source) = source {
            let recipe = program.recipe();
            let audited = Audited::of(source, program, &mut failure);
            record.add_fault(
                audited,
                source,
                recipe,
                Arc::new(MazeCases::of_failure(&failure, batches.clone())),
            );
            record.debug = Opening::debugging(&source.path, &failure, file, is_usual);
        }
        record.verdict = failure.fault.verdict();
        record.detail = feedback::fault(&failure);
        record.failure = Some(FailureRecord::of(&failure, file));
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
        Self { verdict: Verdict::NotRun, detail, messages, ..Self::default() }
    }

    pub fn not_built(source: &Path, why: BuildError) -> Self {
        let detail = building::not_built(&printable_path(source), &why);
        let verdict = match why {
            BuildError::Rejected { .. } | BuildError::Stopped => Verdict::CompileError,
            _ => Verdict::NotRun,
        };
        let messages = why.messages().map(String::from);
        let is_the_machine_s_fault = matches!(why, BuildError::Tool(_) | BuildError::Io(_));
        Self { verdict, detail, messages, is_the_machine_s_fault, ..Self::default() }
    }

    /// The one thing most worth saying of a failure.
    pub fn explanation(&self) -> Text {
        if let Some(case) = &self.case {
            return case.explanation();
        }
        let advice = self.failure.as_ref().and_then(|evidence| evidence.advice.first());
        let advice = advice.filter(|advice| advice.en != feedback::LIMIT.en);
        let error = self.messages.iter().flat_map(|text| text.lines());
        let mut error = error.filter(|line| {
            self.verdict == Verdict::CompileError
                && (line.contains("error") || line.contains("Error"))
        });
        let is_plain = matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        let detail = (!is_plain).then(|| self.detail.clone());
        let fault =
            self.fault.as_ref().filter(|it| it.is_news).map(|audited| &audited.fault.detail);
        advice
            .or(fault)
            .cloned()
            .or(error.next().map(Text::verbatim))
            .or(detail)
            .unwrap_or_default()
    }

    /// The names of its mistakes, or of its verdict if none is known.
    pub fn mistakes(&self) -> Vec<Text> {
        if let Some((name, meaning)) = self.case.as_ref().and_then(|case| case.group) {
            return vec![Text::verbatim(format!("{name}: ")) + meaning];
        }
        match &self.failure {
            Some(evidence) if !evidence.mistakes.is_empty() => evidence.mistakes.clone(),
            _ if self.is_accepted() => Vec::new(),
            _ => vec![words::verdict_name(self.verdict)],
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// It begins with the verdict, which scripts read, in English.
    pub fn report(&self, locale: Locale) -> String {
        let verdict = self.verdict.heading();
        let mut lines = vec![columns::fill(&format!("{verdict}: {}", self.detail[locale]), 80)];
        lines.extend(self.notes.iter().map(|note| commands::note(note.clone()).pick(locale)));
        lines.extend(self.leaves_children.then(|| feedback::LEFT_CHILDREN[locale].into()));
        lines.extend(
            self.messages.iter().flat_map(|text| text.lines()).take(MESSAGE_LINES).map(quoted),
        );
        lines.extend(self.failure.iter().flat_map(|evidence| evidence.report(locale)));
        lines.extend(self.case.iter().flat_map(|case| case.report(locale)));
        lines.extend(
            self.debug.iter().map(|debug| format!("{}{debug}", words::WATCH_PROGRAM[locale])),
        );
        let fault = self.fault.as_ref().map(|fault| fault.report(locale));
        lines.join("\n") + "\n" + &fault.unwrap_or_default()
    }
}

impl FailureRecord {
    fn of(failure: &Failure, file: Option<&Path>) -> Self {
        let trial = &failure.trials[failure.index];
        let puzzle = &trial.puzzle;
        let answer = trial.evidence();
        let route = if let Answer::Yes(route) = &answer { Some(route) } else { None };
        let command = |settings| Opening::of(failure, file, settings);
        let facts = failure.facts.iter().map(|&fact| feedback::fact(fact));
        let suspects = failure.suspects.iter().map(|&suspect| feedback::suspect(suspect));
        let reason = if let Answer::No(proof) = answer { Some(proof.text()) } else { None };
        let names = failure.suspects.iter().map(|&suspect| words::suspect_name(suspect));
        let mut evidence = Self {
            input: input_of(&failure.trials),
            case: failure.index + 1,
            expected: text::yes_no(trial.is_yes),
            route: route.map(Route::to_string),
            why: route.map(words::by_route).or(reason.clone()).unwrap_or_default(),
            reason,
            mistakes: names
                .chain(failure.facts.iter().map(|&fact| words::fact_name(fact)))
                .collect(),
            suspects: failure.suspects.iter().map(|suspect| suspect.name()).collect(),
            facts: failure.facts.iter().map(|fact| fact.name()).collect(),
            advice: facts.chain(suspects).map(Text::from).collect(),
            open: command(Settings::default()),
            pictures: Text::from_fn(|locale| pictures(failure, route, locale)),
            ..Self::default()
        };
        match &failure.fault {
            Symptom::WrongAnswer { .. } => {
                evidence.actual = Some(text::yes_no(!trial.is_yes));
                let mut suspects = failure.suspects.iter();
                evidence.replay =
                    suspects.find_map(|one| one.replay(puzzle, !trial.is_yes)).map(command);
            }
            Symptom::TooSlow => {
                evidence.rungs = Ladder::of(puzzle, Order::default());
                let json = |&rung| RungJson::new(evidence.case, rung);
                evidence.ladder = Some(evidence.rungs.iter().map(json).collect());
                if evidence.advice.is_empty() {
                    evidence.advice.extend(feedback::speed(&evidence.rungs));
                }
                evidence.advice.push(feedback::LIMIT.into());
            }
            Symptom::Crashed { stderr, .. } => evidence.stderr = Some(stderr.clone()),
            Symptom::WrongFormat(_) | Symptom::OutOfMemory | Symptom::TooManyProcesses => {}
        }
        evidence
    }

    fn report(&self, locale: Locale) -> Vec<String> {
        let stderr = Vec::from_iter(self.stderr.iter().flat_map(|text| text.trim_end().lines()));
        let last = stderr[stderr.len().saturating_sub(STDERR_LINES)..].iter();
        let mut lines = Vec::from_iter(last.copied().map(quoted));
        lines.push(format!("\n{}", self.pictures[locale]));
        lines.push(words::expected(self.expected, self.why.clone()).pick(locale));
        lines.extend(self.actual.map(|actual| words::actual(actual).pick(locale)));
        if !self.rungs.is_empty() {
            lines.push(format!("\n{}", feedback::LADDER_HEAD[locale]));
        }
        lines.extend(
            self.rungs.iter().map(|&rung| format!("    {}", panels::rung_row(rung)[locale])),
        );
        lines.extend(self.advice.iter().map(|it| format!("\n{}", words::advice(it)[locale])));
        lines.push(format!("\n{}{}", words::WATCH_SEARCH[locale], self.open));
        lines.extend(self.replay.iter().map(|it| format!("{}{it}", words::WATCH_MISTAKE[locale])));
        lines
    }
}

/// A line that a compiler or a program wrote.
fn quoted(line: &str) -> String {
    format!("    | {}", printable(line))
}

/// The input as the program got it, with the route drawn beside the case that failed.
fn pictures(failure: &Failure, route: Option<&Route>, locale: Locale) -> String {
    let maze = &failure.trials[failure.index].puzzle.maze;
    let draws_route = route.is_some() && maze.rows().max(maze.cols()) <= MAX_SIDE_DRAWN;
    let heading = if draws_route { words::INPUT_AND_ROUTE } else { words::THE_INPUT };
    let mut text = format!("{}\n", heading[locale]);
    for (index, trial) in failure.trials.iter().enumerate() {
        let (Puzzle { maze, steps }, is_shown) = (&trial.puzzle, index == failure.index);
        if !is_shown && failure.trials.len() > MAX_CASES_DRAWN {
            continue;
        }
        let number = format!("    {}", words::which_case(index + 1, failure.trials.len())[locale]);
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
