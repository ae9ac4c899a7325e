//! Running a solution on a problem's cases, and finding the smallest on which it fails.
//!
//! A whole program is run once for each case. A method is called on all of them in one process, each
//! time on a new `Solution`, and so what it keeps in a static shows.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use serde_json::Value;

use super::{Case, Given, Mismatch, Problem};
use crate::base::decode::decode_lines;
use crate::judge::Verdict;
use crate::program::{Ending, Program, RunResult};

/// All the cases of a method together may take so many times the limit of one.
const TIMEOUTS_IN_ALL: u32 = 5;
/// No more cases are tried once so many have passed a limit, or have crashed.
const MAX_STOPPED: usize = 2;
const MAX_CRASHES: usize = 12;
/// Where a case fails only after others, so many of those are tried alone before it.
const MAX_PARTNERS: usize = 6;
/// What a method prints is not its result, so it may print much.
const PRINTING_ALLOWED: usize = 64 << 20;

/// How one case went wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Mishap {
    Wrong {
        actual: Value,
        mismatch: Mismatch,
    },
    Crashed {
        status: ExitStatus,
        exception: Option<String>,
        stderr: String,
        is_stack_full: bool,
    },
    /// The program ended, though the method had not returned.
    Exited,
    Stopped(Ending),
}

impl Mishap {
    pub fn has_repeats(&self) -> bool {
        matches!(self, Self::Wrong { mismatch: Mismatch::Results(it), .. } if !it.repeated.is_empty())
    }
}

#[derive(Clone, Debug)]
pub struct CaseFailure {
    /// Which of the problem's cases it is.
    pub index: usize,
    pub case: Case,
    /// The calls that must come first, if it is right when it is run alone.
    pub after: Vec<Case>,
    pub mishap: Mishap,
    /// The first case on which it gives a right result too often, which may be a later one.
    pub first_with_repeats: Option<usize>,
    pub timeout: Duration,
}

impl CaseFailure {
    pub fn verdict(&self) -> Verdict {
        match &self.mishap {
            Mishap::Wrong { mismatch: Mismatch::Spacing { .. }, .. }
            | Mishap::Stopped(Ending::Flooded) => Verdict::WrongFormat,
            Mishap::Wrong { .. } => Verdict::WrongAnswer,
            Mishap::Stopped(Ending::OutOfTime) => Verdict::TooSlow,
            Mishap::Crashed { .. } | Mishap::Exited | Mishap::Stopped(_) => Verdict::Crashed,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    /// For a verdict.
    AFailure,
    /// For a score.
    TheEnd,
}

/// One solution's run through the cases.
pub struct Sitting<'a> {
    pub problem: &'a Problem,
    program: &'a mut Program,
    timeout: Duration,
    /// How each case went, or `None` if it was not reached.
    outcomes: Vec<Option<Result<Value, Mishap>>>,
    /// The CPU time of all runs.
    pub time: Duration,
}

impl<'a> Sitting<'a> {
    pub fn new(problem: &'a Problem, program: &'a mut Program, timeout: Duration) -> Self {
        let longest = problem
            .cases
            .iter()
            .filter_map(|case| case.answer.as_ref()?.as_str())
            .map(str::len)
            .max();
        let has_all_answers = problem.cases.iter().all(|case| case.answer.is_some());
        program.allow_output(
            match longest.filter(|_| has_all_answers && problem.method.is_none()) {
                Some(longest) => 2 * longest,
                None => PRINTING_ALLOWED,
            },
        );
        Self {
            problem,
            program,
            timeout,
            outcomes: vec![None; problem.cases.len()],
            time: Duration::ZERO,
        }
    }

    pub fn run(&mut self, until: Until, announce: impl Fn(usize)) -> io::Result<()> {
        let count = self.problem.cases.len();
        let mut next = 0;
        while next < count && !self.has_seen_enough(until) {
            announce(next);
            let end = if self.problem.method.is_some() { count } else { next + 1 };
            // A failure is known, and only a smaller one is of interest.
            if until == Until::AFailure
                && self.smallest_failing().is_some_and(|it| {
                    self.problem.size_of_case(it) <= self.problem.size_of_case(next)
                })
            {
                next += 1;
                continue;
            }
            let mut outcomes = self.try_together(&Vec::from_iter(next..end))?;
            // A case that was reached late has not had its own time yet.
            let is_out_of_time = outcomes.last() == Some(&Err(Mishap::Stopped(Ending::OutOfTime)));
            if is_out_of_time && outcomes.len() > 1 && self.time < TIMEOUTS_IN_ALL * self.timeout {
                outcomes.pop();
            }
            for outcome in outcomes {
                self.outcomes[next] = Some(outcome);
                next += 1;
            }
        }
        Ok(())
    }

    fn mishaps(&self) -> impl Iterator<Item = (usize, &Mishap)> {
        self.outcomes
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((index, it.as_ref()?.as_ref().err()?)))
    }

    fn has_seen_enough(&self, until: Until) -> bool {
        let count = |is_it: fn(&Mishap) -> bool| self.mishaps().filter(|it| is_it(it.1)).count();
        let is_a_method = self.problem.method.is_some();
        (is_a_method && until == Until::AFailure && self.mishaps().next().is_some())
            || count(|it| matches!(it, Mishap::Stopped(_))) >= MAX_STOPPED
            || (is_a_method
                && count(|it| matches!(it, Mishap::Crashed { .. } | Mishap::Exited)) >= MAX_CRASHES)
    }

    fn smallest_failing(&self) -> Option<usize> {
        self.mishaps().map(|(index, _)| index).min_by_key(|&index| self.problem.size_of_case(index))
    }

    /// How many cases were right before the first that was not.
    pub fn passed(&self) -> usize {
        self.outcomes.iter().take_while(|outcome| matches!(outcome, Some(Ok(_)))).count()
    }

    pub fn right(&self) -> usize {
        self.outcomes.iter().filter(|outcome| matches!(outcome, Some(Ok(_)))).count()
    }

    /// What it gave for each case. There is one for each only if none failed.
    pub fn into_results(self) -> Vec<Value> {
        self.outcomes.into_iter().flatten().flatten().collect()
    }

    /// The smallest case that failed, with the fewest others that it needs to.
    pub fn failure(&mut self) -> io::Result<Option<CaseFailure>> {
        let Some(index) = self.smallest_failing() else { return Ok(None) };
        let mut mishap = self.outcomes[index].clone().and_then(Result::err).expect("it has failed");
        let first_with_repeats = self.mishaps().find(|it| it.1.has_repeats()).map(|it| it.0);
        let mut after = Vec::new();
        let is_too_slow = mishap == Mishap::Stopped(Ending::OutOfTime);
        if self.problem.method.is_some() && index > 0 && !is_too_slow {
            // Alone, then after each of a few, and then after all.
            let singly = (0..index).rev().take(MAX_PARTNERS).rev().map(|earlier| vec![earlier]);
            let tries = [Vec::new(), vec![0]].into_iter().chain(singly);
            after = Vec::from_iter(0..index);
            for earlier in tries {
                let outcomes = self.try_together(&[&earlier[..], &[index]].concat())?;
                if let Some(Err(found)) = outcomes.into_iter().nth(earlier.len()) {
                    mishap = found;
                    after = earlier;
                    break;
                }
            }
        }
        let cases = &self.problem.cases;
        let after = after.into_iter().map(|earlier| cases[earlier].clone()).collect();
        Ok(Some(CaseFailure {
            index,
            case: cases[index].clone(),
            after,
            mishap,
            first_with_repeats,
            timeout: self.timeout,
        }))
    }

    /// Runs one case by itself.
    pub fn failure_on(&mut self, index: usize) -> io::Result<Option<CaseFailure>> {
        let mishap = self.try_together(&[index])?.into_iter().find_map(Result::err);
        let case = self.problem.cases[index].clone();
        Ok(mishap.map(|mishap| CaseFailure {
            index,
            case,
            after: Vec::new(),
            mishap,
            first_with_repeats: None,
            timeout: self.timeout,
        }))
    }

    /// Runs one process. It gives an outcome for each case up to one that ends the process.
    pub(super) fn try_together(
        &mut self,
        indices: &[usize],
    ) -> io::Result<Vec<Result<Value, Mishap>>> {
        let problem = self.problem;
        let cases = || indices.iter().map(|&index| &problem.cases[index]);
        let mut stdin = "";
        let mut calls = Vec::new();
        for case in cases() {
            match &case.given {
                Given::Call(call) => calls.push(call.arguments.clone()),
                Given::Stdin(text) => stdin = text,
            }
        }
        if problem.method.is_some() {
            self.program.set_calls(&calls)?;
        }
        let run = self.program.run(stdin, self.timeout)?;
        self.time += run.time;
        let results: Vec<Value> = match &problem.method {
            Some(method) => {
                self.program.returned()?.into_iter().map(|it| method.result_of(it)).collect()
            }
            None => {
                Vec::from_iter(run.ending.is_success().then(|| decode_lines(&run.stdout).into()))
            }
        };
        let mut outcomes = Vec::new();
        for (case, actual) in cases().zip(results) {
            let mismatch = case.answer.as_ref().and_then(|answer| problem.compare(answer, &actual));
            outcomes.push(match mismatch {
                Some(mismatch) => Err(Mishap::Wrong { actual, mismatch }),
                None => Ok(actual),
            });
        }
        if outcomes.len() < indices.len() {
            outcomes.push(Err(ending_of(&run)));
        }
        Ok(outcomes)
    }
}

fn ending_of(run: &RunResult) -> Mishap {
    match run.ending {
        Ending::Exited(status) if status.success() => Mishap::Exited,
        Ending::Exited(status) => Mishap::Crashed {
            status,
            exception: run.exception(),
            stderr: decode_lines(&run.stderr_tail),
            is_stack_full: run.is_stack_full(),
        },
        ending => Mishap::Stopped(ending),
    }
}
