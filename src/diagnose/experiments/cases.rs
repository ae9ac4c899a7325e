//! What the experiments need to know of a problem: cases to try a variant on, and a proof.

use std::io;
use std::time::Duration;

use serde_json::Value;
use std::sync::Arc;

use crate::base::decode::decode_lines;
use crate::judge::problem::{CaseFailure, Given, Mismatch, Problem, Sitting, Until};
use crate::maze::generate::Random;
use crate::program::Program;
use crate::program::trials::{TrialInput, TrialResult};

/// How right a variant is on a case, from 0 for no answer.
pub type Credit = f64;
pub const RIGHT: Credit = 1.0;
pub const NEARLY_RIGHT: Credit = 0.8;
pub const WRONG: Credit = 0.1;

/// Cases are named by numbers.
pub trait Cases: Send + Sync {
    /// A few small ones. It begins with those that the program is known to fail on.
    fn sample(&self) -> Vec<usize>;
    /// More, for a variant that is right on the sample. Each group is tried by itself.
    fn further(&self) -> Vec<Vec<usize>>;
    /// False if each case needs a run of its own.
    fn can_share_a_run(&self) -> bool;
    fn input(&self, cases: &[usize]) -> TrialInput;
    /// For each of `cases` that the trial got through.
    fn credits(&self, cases: &[usize], result: &TrialResult) -> Vec<Credit>;
    /// How many cases `program` passes, if it passes all, and again with a fresh `seed`.
    fn prove(&self, program: &mut Program, seed: u64) -> io::Result<Option<usize>>;
}

/// At most `count` of `all`, evenly spaced.
pub fn spread(all: std::ops::Range<usize>, count: usize) -> Vec<usize> {
    let step = all.len().div_ceil(count).max(1);
    all.step_by(step).collect()
}

/// Those of a problem that is given as data.
pub struct ProblemCases {
    problem: Arc<Problem>,
    failing: Vec<usize>,
    /// All, from the smallest up.
    by_size: Vec<usize>,
    timeout: Duration,
}

impl ProblemCases {
    pub fn new(problem: &Arc<Problem>, failure: &CaseFailure) -> Self {
        let index_of = |name: &str| problem.cases.iter().position(|case| case.name == name);
        let earlier = failure.after.iter().filter_map(|case| index_of(&case.name));
        let mut by_size = Vec::from_iter(0..problem.cases.len());
        by_size.sort_by_cached_key(|&index| problem.size_of_case(index));
        Self {
            problem: problem.clone(),
            failing: earlier.chain([failure.index]).collect(),
            by_size,
            timeout: failure.timeout,
        }
    }

    /// Of the smallest `thirds` of the cases, so many of a method or of a whole program.
    fn among_the_smallest(&self, thirds: usize, counts: [usize; 2]) -> impl Iterator<Item = usize> {
        const ALWAYS_SMALL: usize = 5;
        let all = self.by_size.len();
        let small = (all * thirds / 3).max(ALWAYS_SMALL.min(all));
        spread(0..small, counts[usize::from(!self.can_share_a_run())])
            .into_iter()
            .map(|rank| self.by_size[rank])
    }
}

impl Cases for ProblemCases {
    fn sample(&self) -> Vec<usize> {
        let others = self.among_the_smallest(1, [16, 4]).filter(|it| !self.failing.contains(it));
        self.failing.iter().copied().chain(others).collect()
    }

    fn further(&self) -> Vec<Vec<usize>> {
        vec![self.among_the_smallest(2, [80, 8]).collect()]
    }

    fn can_share_a_run(&self) -> bool {
        self.problem.method.is_some()
    }

    fn input(&self, cases: &[usize]) -> TrialInput {
        let mut input = TrialInput::default();
        for &index in cases {
            match &self.problem.cases[index].given {
                Given::Call(call) => input.calls.push(call.arguments.clone()),
                Given::Stdin(text) => input.stdin.clone_from(text),
            }
        }
        input
    }

    fn credits(&self, cases: &[usize], result: &TrialResult) -> Vec<Credit> {
        let results: Vec<Value> = match &self.problem.method {
            Some(method) => result.returned().into_iter().map(|it| method.result_of(it)).collect(),
            None if result.has_finished => vec![decode_lines(&result.output).into()],
            None => Vec::new(),
        };
        let credit = |(&index, actual): (&usize, &Value)| {
            let answer = self.problem.cases[index].answer.as_ref();
            match answer.and_then(|answer| self.problem.compare(answer, actual)) {
                None => RIGHT,
                Some(Mismatch::Order { .. } | Mismatch::Spacing { .. }) => NEARLY_RIGHT,
                Some(Mismatch::Results(it)) => {
                    let found = it.expected_count.saturating_sub(it.missing.len());
                    let all = it.actual_count + it.missing.len();
                    WRONG + (NEARLY_RIGHT - WRONG) * found as f64 / all.max(1) as f64
                }
                Some(Mismatch::Value { .. }) => WRONG,
            }
        };
        cases.iter().zip(&results).map(credit).collect()
    }

    /// The cases are fixed, so the seed gives the smaller half of a method's another order.
    fn prove(&self, program: &mut Program, seed: u64) -> io::Result<Option<usize>> {
        let mut rounds = vec![Problem::clone(&self.problem)];
        if self.can_share_a_run() {
            let mut shuffled = rounds[0].clone();
            let count = shuffled.cases.len().div_ceil(2);
            shuffled.cases.truncate(count);
            Random::new(seed).choose(&mut shuffled.cases, count);
            rounds.push(shuffled);
        }
        for problem in &rounds {
            let mut sitting = Sitting::new(problem, program, self.timeout);
            sitting.run(Until::AFailure, drop)?;
            if sitting.right() < problem.cases.len() {
                return Ok(None);
            }
        }
        Ok(Some(self.problem.cases.len()))
    }
}
