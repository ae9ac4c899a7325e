//! Judging a solution of the maze, and finding the smallest input on which it fails.

mod answers;
mod explain;
mod facts;
mod mark;
mod shrink;
mod slow;
pub mod suite;
mod suspects;

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

pub use answers::{Format, Symptom, answers_among, wrong_format};
pub use facts::Fact;
pub use mark::mark;
pub use suspects::Suspect;

use crate::base::decode::decode_lines;
use crate::maze::write::{TERMINATOR, judge_input};
use crate::maze::{Case, Puzzle, ReadOptions, Reader};
use crate::program::{Ending, Program, RunResult, syntax};
use crate::search::{Rule, Rules, Search, Settings};
use crate::solve::{self, Answer, GaveUp, Limits};

/// As `--problem` takes it.
pub const NAME: &str = "maze";
/// Scoring stops after this many batches have passed a limit.
const MAX_STOPPED_BATCHES: usize = 2;

/// Whether `source` names any of the maze's symbols, as every solution of the maze must.
pub fn is_named_in(source: &str) -> bool {
    let quoted = |symbol| [format!("'{symbol}'"), format!("\"{symbol}\"")];
    let has_codes = ["83", "68"].iter().all(|code| syntax::words(source).any(|it| it == *code));
    has_codes || "SDX".chars().flat_map(quoted).any(|literal| source.contains(&literal))
}

/// A puzzle with its true answer.
#[derive(Clone, Debug)]
pub struct Trial {
    pub puzzle: Puzzle,
    pub is_yes: bool,
}

impl Trial {
    pub fn new(puzzle: Puzzle) -> Result<Self, GaveUp> {
        let is_yes = solve::find_route(&puzzle, &Limits::default())?.is_some();
        Ok(Self { puzzle, is_yes })
    }

    /// The route, or the reason that there is none.
    pub fn evidence(&self) -> Answer {
        solve::solve(&self.puzzle, &Limits::default())
    }
}

/// `trials` as the program reads them.
pub fn input_of(trials: &[Trial]) -> String {
    judge_input(trials.iter().map(|trial| &trial.puzzle))
}

/// The cases of one run of the program. They are kept as text, as a teacher's file can have millions.
pub struct Batch {
    pub input: Box<str>,
    pub answers: Vec<bool>,
    /// Its cases are alike, and each takes long without some rule.
    pub is_about_speed: bool,
}

impl Batch {
    pub fn of(trials: &[Trial], is_about_speed: bool) -> Self {
        let input = input_of(trials).into();
        Self { input, answers: trials.iter().map(|trial| trial.is_yes).collect(), is_about_speed }
    }

    pub fn is_passed_by(&self, program: &mut Program, timeout: Duration) -> io::Result<bool> {
        Ok(answers::judge(&program.run(&self.input, timeout)?, &self.trials()).is_none())
    }

    pub fn trials(&self) -> Vec<Trial> {
        let cases = Reader::new(self.input.as_bytes(), ReadOptions::default());
        let puzzles = cases.map(|case| case.and_then(Case::into_puzzle).expect("we wrote it"));
        puzzles.zip(&self.answers).map(|(puzzle, &is_yes)| Trial { puzzle, is_yes }).collect()
    }
}

pub struct Report {
    /// The cases of the batches that passed.
    pub passed: usize,
    /// What those batches took, less the time to start.
    pub time: Duration,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub fault: Symptom,
    /// The smallest input found that gives the fault.
    pub trials: Vec<Trial>,
    /// Which of them to show.
    pub index: usize,
    /// The run of the whole batch, before it was shrunk.
    pub first_run: RunResult,
    /// The limit that it was run under.
    pub timeout: Duration,
    /// Whether the batch was one of those about speed.
    pub is_about_speed: bool,
    pub suspects: Vec<Suspect>,
    pub facts: Vec<Fact>,
}

impl Failure {
    pub fn puzzles(&self) -> Vec<Puzzle> {
        self.trials.iter().map(|trial| trial.puzzle.clone()).collect()
    }
}

/// Why a program met no maze.
#[derive(Debug, thiserror::Error)]
pub enum NotRun {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// As `java` does when it is given a wrong class name.
    #[error("it failed before it read any input")]
    FailedAtOnce { status: ExitStatus, stderr: String },
}

/// What is being done, for a progress bar.
pub enum Phase {
    /// This many cases have passed.
    Testing(usize),
    Shrinking,
}

/// Runs the batches in order, as far as the first that fails, and explains that.
///
/// # Errors
///
/// If the program cannot be started.
pub fn run(
    program: &mut Program,
    batches: &[Batch],
    timeout: Duration,
    announce: impl Fn(Phase),
) -> Result<Report, NotRun> {
    let mut report = first_failure(program, batches, timeout, announce)?;
    if let Some(failure) = &mut report.failure {
        explain::explain(program, failure)?;
    }
    Ok(report)
}

/// [`run`] with no explanation.
pub fn first_failure(
    program: &mut Program,
    batches: &[Batch],
    timeout: Duration,
    announce: impl Fn(Phase),
) -> Result<Report, NotRun> {
    let empty = program.measure_start(TERMINATOR, timeout)?;
    if let Ending::Exited(status) = empty.ending
        && !status.success()
        && !empty.has_read
        && !program.imports("freopen")
    {
        return Err(NotRun::FailedAtOnce { status, stderr: decode_lines(&empty.stderr_head) });
    }
    // A program that does not end with no cases is likely not to end with one, which is quicker seen.
    let is_endless = empty.ending == Ending::OutOfTime;
    let first_case =
        batches.first().filter(|_| is_endless).map(|it| Batch::of(&it.trials()[..1], false));
    if let Some(batch) = first_case
        && let (_, Some(mut failure)) = try_batch(program, &batch, timeout, &announce)?
    {
        if failure.fault == Symptom::TooSlow {
            failure.facts.push(Fact::EndlessWithNoCases);
        }
        return Ok(Report { passed: 0, time: Duration::ZERO, failure: Some(failure) });
    }

    let mut report = Report { passed: 0, time: Duration::ZERO, failure: None };
    for batch in batches {
        announce(Phase::Testing(report.passed));
        let (time, failure) = try_batch(program, batch, timeout, &announce)?;
        if failure.is_some() {
            return Ok(Report { failure, ..report });
        }
        report.passed += batch.answers.len();
        report.time += time;
    }
    Ok(report)
}

/// The time that `batch` took, and its failure made small, if it has one.
fn try_batch(
    program: &mut Program,
    batch: &Batch,
    timeout: Duration,
    announce: impl Fn(Phase),
) -> io::Result<(Duration, Option<Failure>)> {
    let all = batch.trials();
    let run = program.run(&batch.input, timeout)?;
    let time = program.time_of_work(&run);
    let Some(fault) = answers::judge(&run, &all) else { return Ok((time, None)) };
    announce(Phase::Shrinking);
    let (trials, fault) = match fault {
        // With no input it may do anything, and that it hung or crashed is beside the point.
        _ if !run.has_read && program.imports("freopen") => {
            (all[..1].to_vec(), Symptom::WrongFormat(Format::Unread))
        }
        Symptom::TooSlow => {
            let slow = slow::slow_input(program, &all, timeout)?;
            // Easy cases that hang only together may have been misread, which one alone would show.
            let may_be_misread = slow.len() > 1 && !batch.is_about_speed;
            let alone =
                if may_be_misread { slow::wrong_alone(program, &all, timeout)? } else { None };
            match alone {
                Some((trial, fault)) => shrink::shrink(program, &[trial], fault, timeout)?,
                None => (slow, fault),
            }
        }
        _ => shrink::shrink(program, &all, fault, timeout)?,
    };
    // The cases about speed are all alike, so the hardest of a few will do.
    let candidates = if batch.is_about_speed { trials.len().min(30) } else { trials.len() };
    let index = fault.index().unwrap_or_else(|| hardest(&trials[..candidates]));
    let index = index.min(trials.len() - 1);
    let failure = Failure {
        fault,
        trials,
        index,
        first_run: run,
        timeout,
        is_about_speed: batch.is_about_speed,
        suspects: Vec::new(),
        facts: Vec::new(),
    };
    Ok((time, Some(failure)))
}

/// Goes on through the batches that `report` did not pass, and gives the right answers and the time
/// of all.
pub fn score(
    program: &mut Program,
    batches: &[Batch],
    report: &Report,
) -> io::Result<(usize, Duration)> {
    let mut right = report.passed;
    let mut time = report.time;
    let Some(failure) = &report.failure else { return Ok((right, time)) };
    let mut batches_stopped = 0;
    let mut count = |run: &RunResult, batch: &Batch, program: &Program| {
        right += answers::count_right(run, &batch.answers);
        time += program.time_of_work(run);
        batches_stopped += usize::from(!matches!(run.ending, Ending::Exited(_)));
        batches_stopped < MAX_STOPPED_BATCHES && !failure.facts.contains(&Fact::EndlessWithNoCases)
    };
    let mut cases = 0;
    let mut not_passed = batches.iter().skip_while(|batch| {
        cases += batch.answers.len();
        cases <= report.passed
    });
    let mut goes_on = not_passed.next().is_some_and(|it| count(&failure.first_run, it, program));
    while goes_on && let Some(batch) = not_passed.next() {
        let run = program.run(&batch.input, failure.timeout)?;
        goes_on = count(&run, batch, program);
    }
    Ok((right, time))
}

/// The case that is likely to take longest: by a brief search, and then by size.
fn hardest(trials: &[Trial]) -> usize {
    let weight = |&index: &usize| {
        let puzzle = &trials[index].puzzle;
        let rules = Rules::NONE.with(Rule::Door).with(Rule::Reach);
        let mut search = Search::new(puzzle, Settings::default().with_rules(rules));
        (search.run_within(search.batch()).unwrap_or(u64::MAX), puzzle.maze.open_cells())
    };
    (0..trials.len()).max_by_key(weight).unwrap_or(0)
}
