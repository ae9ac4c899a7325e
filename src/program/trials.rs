//! Running thousands of variants of a program from one started process.
//!
//! A *runner* from `assets/trials` is built with the program. It reads a plan on its standard input:
//!
//! ```text
//! tempter-output 20000 4096      the file with a trial's result, its steps, and the result's bytes
//! 2 17 305                       a trial of C, C++ or Java: how many switches are on, and which
//! "def f():\n…"                  a trial of Python: its whole text, in JSON
//! ```
//!
//! Each trial reads `tempter-input`, or is called by its harness. For each, the runner writes a line
//! with whether it finished, the steps that it had left and the length of its result, and then that.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::Value;

use super::harness::{self, Returned};
use super::source::Source;
use super::{BuildError, Builder, Program, Recipe};

/// As in the runners.
pub const MAX_SWITCHES: usize = 32768;
const MAX_RESULT_BYTES: usize = 256 << 10;
const MAX_BYTES_IN_ALL: usize = 32 << 20;

/// What each trial of one run is given.
#[derive(Default)]
pub struct TrialInput {
    pub stdin: String,
    /// For a program with a harness.
    pub calls: Vec<Vec<Value>>,
}

#[derive(Clone, Default)]
pub struct TrialResult {
    pub has_finished: bool,
    pub is_out_of_steps: bool,
    /// How many calls it made, and turns of loops.
    pub steps: u64,
    /// What it printed, or what its harness wrote.
    pub output: Vec<u8>,
}

impl TrialResult {
    /// What came of each call that finished.
    pub fn returned(&self) -> Vec<Returned> {
        harness::returned_in(&self.output).map_while(|returned| returned).collect()
    }
}

pub struct Runner(Program);

impl Runner {
    /// The text of `source` has switches and steps in it, unless it is Python.
    pub fn build(recipe: &Recipe, source: &Source) -> Result<Self, BuildError> {
        let mut program = Builder::by(recipe, source)?.build_runner()?;
        program.allow_output(MAX_BYTES_IN_ALL);
        Ok(Self(program))
    }

    /// Another, with a folder of its own, which can run at the same time.
    pub fn duplicate(&self, source: &Source) -> Result<Self, BuildError> {
        let mut program = Builder::like(&self.0, source)?.copy_of(&self.0)?;
        program.allow_output(MAX_BYTES_IN_ALL);
        Ok(Self(program))
    }

    /// Runs the first of `trials`, and as many more as it can before `time` is up or one ends the runner.
    pub fn run(
        &mut self,
        input: &TrialInput,
        trials: &[String],
        steps: u64,
        time: Duration,
    ) -> io::Result<Vec<TrialResult>> {
        let program = &mut self.0;
        let mut result_file = "tempter-output";
        if program.exchange.is_some() {
            program.set_calls(&input.calls)?;
            result_file = harness::RETURNED;
        }
        // A rename replaces whatever a trial left under that name, and follows no link.
        let mut file = tempfile::NamedTempFile::new_in(program.path_of(""))?;
        file.write_all(input.stdin.as_bytes())?;
        file.persist(program.path_of("tempter-input"))?;

        let plan = format!("{result_file} {steps} {MAX_RESULT_BYTES}\n{}\n", trials.join("\n"));
        let output = program.run(&plan, time)?.stdout;
        let mut rest = &output[..];
        let mut results =
            Vec::from_iter(std::iter::from_fn(|| take_result(&mut rest, steps)).take(trials.len()));
        if results.is_empty() {
            results.push(TrialResult::default());
        }
        Ok(results)
    }
}

fn take_result(bytes: &mut &[u8], steps: u64) -> Option<TrialResult> {
    let (head, rest) = bytes.split_at(memchr::memchr(b'\n', bytes)? + 1);
    let mut numbers =
        str::from_utf8(head).ok()?.split_whitespace().map(|it| it.parse::<i64>().ok());
    let has_finished = numbers.next()?? == 1;
    let steps_left = u64::try_from(numbers.next()??).unwrap_or(0);
    let (output, rest) = rest.split_at_checked(usize::try_from(numbers.next()??).ok()?)?;
    *bytes = rest;
    Some(TrialResult {
        has_finished: has_finished && steps_left > 0,
        is_out_of_steps: steps_left == 0,
        steps: steps.saturating_sub(steps_left),
        output: output.into(),
    })
}
