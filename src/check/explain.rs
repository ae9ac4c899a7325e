//! Explaining a failure, by more runs of the program.
//!
//! Its answers are taken from a survey of fixed cases, so no explanation depends on the seed.

use std::fmt::Write;
use std::io;
use std::time::Duration;

use super::facts::{self, Answered, Fact};
use super::judge::{self, Fault, Format, judge};
use super::{Failure, Suspect, Trial, input_of, shrink, suite, suspects};
use crate::maze::Puzzle;
use crate::maze::write::TERMINATOR;
use crate::program::Program;

/// The survey is one long run, so it gets the time of this many batches.
const BATCHES_PER_SURVEY: u32 = 5;

/// Fills in the suspects and the facts of `failure`.
pub fn explain(program: &mut Program, failure: &mut Failure, timeout: Duration) -> io::Result<()> {
    if let Some(suspect) = by_symptom(program, failure) {
        failure.suspects.push(suspect);
        return Ok(());
    }
    if failure.fault == Fault::TooSlow {
        return Ok(());
    }
    let (cases, patience) = (suite::survey(), timeout.saturating_mul(BATCHES_PER_SURVEY));
    let mut survey = Survey { program, cases: &cases, timeout: patience };
    if judge::lines(&failure.first_run).len() == 1 && survey.answers_only_the_first()? {
        failure.facts.push(Fact::FirstCaseOnly);
        return Ok(());
    }
    if !failure.trials.iter().all(is_square) {
        failure.facts.extend(survey.by_shape()?);
    }
    if failure.facts.contains(&Fact::RightWhenSwapped) {
        return Ok(());
    }
    if shrink::needs_both(survey.program, &failure.trials, &failure.fault, timeout)? {
        failure.suspects.push(Suspect::CarriedState);
    } else if matches!(failure.fault, Fault::WrongAnswer { .. }) && failure.facts.is_empty() {
        survey.by_answers(failure)?;
    }
    Ok(())
}

/// A mistake that shows in how the run went, whatever its answers.
fn by_symptom(program: &Program, failure: &Failure) -> Option<Suspect> {
    let first = &failure.first_run;
    let is_tiny = matches!(&failure.trials[..], [trial] if suite::is_light(&trial.puzzle));
    let is_silent = first.stdout.is_empty() && first.ending.is_success();
    match &failure.fault {
        _ if (!first.has_read || is_silent) && program.imports("freopen") => Some(Suspect::Freopen),
        Fault::WrongFormat(Format::NotAnAnswer { index: 0, text })
            if text.starts_with('\u{feff}') =>
        {
            Some(Suspect::Bom)
        }
        Fault::Crashed { is_stack_full: true, .. } if is_tiny && first.has_read => {
            Some(Suspect::EndlessRecursion)
        }
        Fault::TooSlow if is_tiny => Some(Suspect::NeverEnds),
        _ => None,
    }
}

fn is_square(trial: &Trial) -> bool {
    trial.puzzle.maze.rows() == trial.puzzle.maze.cols()
}

struct Survey<'a> {
    program: &'a mut Program,
    cases: &'a [Trial],
    timeout: Duration,
}

impl Survey<'_> {
    /// It must stop after each kind of first case, or it may only stop after a NO.
    fn answers_only_the_first(&mut self) -> io::Result<bool> {
        for kind in [(true, true), (false, true), (false, false)] {
            let is_of_kind =
                |trial: &&Trial| (trial.is_yes, trial.puzzle.parity().passes()) == kind;
            let trials: Vec<_> = self.cases.iter().filter(is_of_kind).take(3).cloned().collect();
            let fault = judge(&self.program.run(&input_of(&trials), self.timeout)?, &trials);
            if !matches!(fault, Some(Fault::WrongFormat(Format::Lines { printed: 1, .. }))) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn by_shape(&mut self) -> io::Result<Option<Fact>> {
        let squares: Vec<_> = self.cases.iter().filter(|trial| is_square(trial)).cloned().collect();
        if judge(&self.program.run(&input_of(&squares), self.timeout)?, &squares).is_some() {
            return Ok(None);
        }
        let mut swapped = String::new();
        for Trial { puzzle: Puzzle { maze, steps }, .. } in self.cases {
            let rows = maze.to_string();
            let _ =
                writeln!(swapped, "{} {} {steps}\n{}", maze.cols(), maze.rows(), rows.trim_end());
        }
        let run = self.program.run(&(swapped + TERMINATOR), self.timeout)?;
        let is_right = judge(&run, self.cases).is_none();
        Ok(Some(if is_right { Fact::RightWhenSwapped } else { Fact::RightOnSquares }))
    }

    fn by_answers(&mut self, failure: &mut Failure) -> io::Result<()> {
        let run = self.program.run(&input_of(self.cases), self.timeout)?;
        if !matches!(judge(&run, self.cases), Some(Fault::WrongAnswer { .. })) {
            return Ok(());
        }
        // An explanation must also hold for the maze that it is printed under.
        let shown = &failure.trials[failure.index];
        let mut answers: Vec<Answered> = self.cases.iter().zip(judge::answers(&run)).collect();
        answers.push((shown, !shown.is_yes));
        if let Some(fact) = facts::whole_account(&answers) {
            failure.facts.push(fact);
            return Ok(());
        }
        failure.suspects = suspects::fitting(&answers);
        if failure.suspects.is_empty() && suite::is_light(&shown.puzzle) {
            failure.facts.extend(facts::common_to_the_wrong(&answers));
        }
        Ok(())
    }
}
