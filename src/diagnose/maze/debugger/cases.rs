//! Running a program on several cases at once, and finding which of them one case depends on.

use std::io;
use std::sync::Arc;

use super::Debugger;
use crate::judge::maze::{self as judge, Failure};
use crate::maze::Puzzle;
use crate::maze::write::judge_input;
use crate::record::recorder::RunSummary;
use crate::record::recording::End;

/// Up to this many cases are cheap to run again, to see on which of them a run crashed or got stuck.
pub(super) const FEW_CASES: usize = 4;

/// Cases, and what the program does when it is given them all.
pub struct Cases {
    pub puzzles: Vec<Puzzle>,
    whole: RunSummary,
    answers: Vec<bool>,
    pub(super) has_wrong_format: bool,
    /// What `check` found, if these are its cases, and on which of them.
    pub(super) failure: Option<(Arc<Failure>, usize)>,
}

impl Cases {
    pub fn answer(&self, index: usize) -> Option<bool> {
        self.answers.get(index).copied().filter(|_| self.whole.end == End::Finished)
    }
}

pub(super) fn answers_of(outcome: &RunSummary) -> Vec<bool> {
    judge::answers_among(outcome.output.as_bytes())
}

impl Debugger {
    pub fn run_on(&mut self, puzzles: Vec<Puzzle>) -> io::Result<Cases> {
        let run = self.recorder.plain.run(&judge_input(&puzzles), self.recorder.timeout)?;
        let has_wrong_format =
            run.ending.is_success() && judge::wrong_format(&run, puzzles.len()).is_some();
        let whole = RunSummary::of(&run);
        Ok(Cases { puzzles, answers: answers_of(&whole), whole, has_wrong_format, failure: None })
    }

    /// A program that forgets to reset a variable may fail on case `index` only after other cases.
    /// This finds the case to start from to get the same behaviour: `index` itself, the one before
    /// it, or the first. It also returns the run from there, with no hooks.
    pub(super) fn case_to_start_from(
        &mut self,
        cases: &Cases,
        index: usize,
    ) -> io::Result<(usize, RunSummary)> {
        let count = cases.puzzles.len();
        let mut run = |first: usize, last: usize| match last + 1 - first == count {
            true => Ok(cases.whole.clone()),
            false => self.recorder.run_plain(&judge_input(&cases.puzzles[first..=last])),
        };
        // `None` if the run did not finish, and `Some(None)` if it gave no answer to the case.
        let said = |outcome: &RunSummary, first: usize| {
            (outcome.end == End::Finished).then(|| answers_of(outcome).get(index - first).copied())
        };
        let alone = run(index, index)?;
        let among_others = match cases.whole.end {
            End::Finished => Some(cases.answers.get(index).copied()),
            _ if (1..FEW_CASES).contains(&index) && run(0, index - 1)?.end == End::Finished => {
                said(&run(0, index)?, 0)
            }
            _ => said(&alone, index),
        };
        if said(&alone, index) != among_others {
            for first in index.checked_sub(1).into_iter().chain((index > 1).then_some(0)) {
                let outcome = run(first, index)?;
                if said(&outcome, first) == among_others {
                    return Ok((first, outcome));
                }
            }
        }
        Ok((index, alone))
    }
}
