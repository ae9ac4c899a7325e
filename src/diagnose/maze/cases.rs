//! The mazes that experiments try a variant on.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use crate::diagnose::experiments::cases::{Cases, Credit, NEARLY_RIGHT, RIGHT, WRONG, spread};
use crate::judge::maze::{self as judge, Batch, Failure, Trial, suite};
use crate::judge::problem::lines_of;
use crate::program::Program;
use crate::program::trials::{TrialInput, TrialResult};

/// Of a longer failing input, only the case that it is shown by is taken.
const MAX_FAILING: usize = 4;
const BATCHES_LOOKED_AT: usize = 20;

pub struct MazeCases {
    /// Those that it fails on, then the light ones of the batches, and then any one about speed.
    trials: Vec<Trial>,
    light: std::ops::Range<usize>,
    batches: Arc<[Batch]>,
    timeout: Duration,
}

impl MazeCases {
    pub fn of_failure(failure: &Failure, batches: Arc<[Batch]>) -> Self {
        let shown = &failure.trials[failure.index..=failure.index];
        let failing = if failure.trials.len() <= MAX_FAILING { &failure.trials } else { shown };
        Self::new(failing, batches, failure.timeout)
    }

    pub fn new(failing: &[Trial], batches: Arc<[Batch]>, timeout: Duration) -> Self {
        let mut trials = failing.to_vec();
        let about_answers =
            batches.iter().filter(|batch| !batch.is_about_speed).take(BATCHES_LOOKED_AT);
        trials
            .extend(about_answers.flat_map(Batch::trials).filter(|it| suite::is_light(&it.puzzle)));
        let light = failing.len()..trials.len();
        let about_speed = batches.iter().find(|batch| batch.is_about_speed);
        trials.extend(about_speed.and_then(|batch| batch.trials().into_iter().next()));
        Self { trials, light, batches, timeout }
    }

    /// The cases go from the smallest up, so these are the larger last.
    fn among_the_light(&self, thirds: usize, count: usize) -> Vec<usize> {
        let small = self.light.start..self.light.start + self.light.len() * thirds / 3;
        let with_answer = |is_yes: bool| {
            let all: Vec<_> =
                small.clone().filter(|&it| self.trials[it].is_yes == is_yes).collect();
            spread(0..all.len(), count / 2).into_iter().map(move |rank| all[rank])
        };
        let mut cases: Vec<_> = with_answer(true).chain(with_answer(false)).collect();
        cases.sort_unstable();
        cases
    }
}

impl Cases for MazeCases {
    fn sample(&self) -> Vec<usize> {
        (0..self.light.start).chain(self.among_the_light(1, 28)).collect()
    }

    fn further(&self) -> Vec<Vec<usize>> {
        // What a case leaves behind may show only in a smaller one after it.
        let mut mixed = self.among_the_light(3, 160);
        mixed.reverse();
        let groups = [Vec::from_iter(self.light.end..self.trials.len()), mixed];
        groups.into_iter().filter(|cases| !cases.is_empty()).collect()
    }

    fn can_share_a_run(&self) -> bool {
        true
    }

    fn input(&self, cases: &[usize]) -> TrialInput {
        let trials: Vec<_> = cases.iter().map(|&case| self.trials[case].clone()).collect();
        TrialInput { stdin: judge::input_of(&trials), calls: Vec::new() }
    }

    fn credits(&self, cases: &[usize], result: &TrialResult) -> Vec<Credit> {
        let output = String::from_utf8_lossy(&result.output);
        let lines = lines_of(&output);
        let is_well_formed = lines.len() <= cases.len()
            && output.ends_with('\n')
            && lines.iter().all(|line| ["YES", "NO"].contains(line));
        let credit = |(&case, said_yes): (&usize, bool)| match said_yes == self.trials[case].is_yes
        {
            true if is_well_formed => RIGHT,
            true => NEARLY_RIGHT,
            false => WRONG,
        };
        cases.iter().zip(judge::answers_among(&result.output)).map(credit).collect()
    }

    fn prove(&self, program: &mut Program, seed: u64) -> io::Result<Option<usize>> {
        // What it keeps from case to case shows best in the cases that it was seen to fail on.
        let failing = Batch::of(&self.trials[..self.light.start], false);
        let fresh = suite::answers_of_seed(seed);
        for batch in [&failing]
            .into_iter()
            .chain(&*self.batches)
            .chain(&fresh)
            .filter(|it| !it.answers.is_empty())
        {
            if !batch.is_passed_by(program, self.timeout)? {
                return Ok(None);
            }
        }
        Ok(Some(self.batches.iter().map(|batch| batch.answers.len()).sum()))
    }
}
