//! Explaining a failure, by more runs of the program.
//!
//! Its answers are taken from a survey of fixed cases, so no explanation depends on the seed.

use std::io;
use std::time::Duration;

use super::answers::{self, Format, Symptom, judge};
use super::facts::{self, Answered, Fact};
use super::{Failure, Suspect, Trial, input_of, shrink, suite, suspects};
use crate::maze::Puzzle;
use crate::maze::generate::Random;
use crate::maze::write::TERMINATOR;
use crate::program::{Program, TimeLimit};

/// The survey is one long run, so it gets the time of this many batches.
const BATCHES_PER_SURVEY: u32 = 5;

/// Fills in the suspects and the facts of `failure`.
pub fn explain(program: &mut Program, failure: &mut Failure) -> io::Result<()> {
    if let Some(suspect) = by_symptom(program, failure) {
        failure.suspects.push(suspect);
        return Ok(());
    }
    if !failure.first_run.has_read || failure.fault == Symptom::TooSlow {
        return Ok(());
    }
    let timeout = failure.timeout.saturating_mul(BATCHES_PER_SURVEY);
    let mut survey = Survey { program, cases: suite::survey(), timeout };
    if let Some(fact) = survey.by_layout(failure)? {
        failure.facts.push(fact);
        return Ok(());
    }
    if answers::lines(&failure.first_run).len() == 1 && survey.answers_only_the_first()? {
        failure.facts.push(Fact::FirstCaseOnly);
        return Ok(());
    }
    if shrink::needs_both(survey.program, &failure.trials, failure.timeout)? {
        failure.suspects.push(Suspect::CarriedState);
    } else if matches!(&failure.trials[..], [only] if !is_square(only))
        && survey.passes_squares()?
    {
        failure.facts.push(Fact::RightOnSquares);
    } else if matches!(failure.fault, Symptom::WrongAnswer { .. }) {
        survey.by_answers(failure)?;
    }
    Ok(())
}

/// A way to write a case as a program that misreads its input would have it.
type Layout = fn(&Puzzle) -> String;

const LAYOUTS: [(Fact, Layout); 4] = [
    (Fact::RightWhenSwapped, |Puzzle { maze, steps }| {
        format!("{} {} {steps}\n{}\n", maze.cols(), maze.rows(), maze.to_string().trim_end())
    }),
    (Fact::RightWithSpaces, |Puzzle { maze, steps }| {
        let spaced = |row: &str| row.chars().flat_map(|cell| [cell, ' ']).chain(['\n']).collect();
        let rows: String = maze.to_string().lines().map::<String, _>(spaced).collect();
        format!("{} {} {steps}\n{rows}", maze.rows(), maze.cols())
    }),
    (Fact::RightWithNoLineEnds, |puzzle| puzzle.to_string().replace('\n', "") + "\n"),
    // The same, for a program that does skip the line end after the three numbers.
    (Fact::RightWithNoLineEnds, |Puzzle { maze, steps }| {
        format!("{} {} {steps}\n{}\n", maze.rows(), maze.cols(), maze.to_string().replace('\n', ""))
    }),
];

/// A mistake that shows in how the run went, whatever its answers.
fn by_symptom(program: &Program, failure: &Failure) -> Option<Suspect> {
    let first = &failure.first_run;
    let is_tiny = matches!(&failure.trials[..], [trial] if suite::is_light(&trial.puzzle));
    let is_silent = first.stdout.is_empty() && first.ending.is_success();
    match &failure.fault {
        _ if (!first.has_read || is_silent) && program.imports("freopen") => Some(Suspect::Freopen),
        Symptom::WrongFormat(Format::NotAnAnswer { index: 0, text })
            if text.starts_with('\u{feff}') =>
        {
            Some(Suspect::Bom)
        }
        Symptom::Crashed { is_stack_full: true, .. } if is_tiny && first.has_read => {
            Some(Suspect::EndlessRecursion)
        }
        Symptom::TooSlow if is_tiny => Some(Suspect::NeverEnds),
        _ => None,
    }
}

fn is_square(trial: &Trial) -> bool {
    trial.puzzle.maze.rows() == trial.puzzle.maze.cols()
}

struct Survey<'a> {
    program: &'a mut Program,
    cases: &'static [Trial],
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
            if !matches!(fault, Some(Symptom::WrongFormat(Format::Lines { printed: 1, .. }))) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether it is right on the input that it failed, and on the survey, once they are laid out
    /// in another way.
    fn by_layout(&mut self, failure: &Failure) -> io::Result<Option<Fact>> {
        let limit = TimeLimit { cpu: failure.timeout / 8, waiting: Duration::ZERO };
        for (fact, layout) in LAYOUTS {
            let mut passes = |trials: &[Trial], limit: TimeLimit| {
                let cases: String = trials.iter().map(|trial| layout(&trial.puzzle)).collect();
                let run = self.program.run(&(cases + TERMINATOR), limit)?;
                io::Result::Ok(judge(&run, trials).is_none())
            };
            // A few cases of every shape turn most programs away, for less than the whole survey.
            let few = self.cases.iter().step_by(100).chain(&failure.trials).cloned();
            if passes(&Vec::from_iter(few), limit)? && passes(self.cases, self.timeout.into())? {
                return Ok(Some(fact));
            }
        }
        Ok(None)
    }

    /// What a case leaves behind may show only in a smaller one after it, or only after an oblong. So
    /// the squares are run from the largest down too, and among the rest.
    fn passes_squares(&mut self) -> io::Result<bool> {
        let mut squares: Vec<_> = self.cases.iter().filter(|it| is_square(it)).cloned().collect();
        squares.extend(squares.clone().into_iter().rev());
        if judge(&self.program.run(&input_of(&squares), self.timeout)?, &squares).is_some() {
            return Ok(false);
        }
        let mut mixed = self.cases.to_vec();
        Random::new(0).choose(&mut mixed, self.cases.len());
        let run = self.program.run(&input_of(&mixed), self.timeout)?;
        let mut answered = mixed.iter().zip(answers::answers(&run));
        Ok(answered.all(|(trial, said_yes)| trial.is_yes == said_yes || !is_square(trial)))
    }

    fn by_answers(&mut self, failure: &mut Failure) -> io::Result<()> {
        let run = self.program.run(&input_of(self.cases), self.timeout)?;
        if !matches!(judge(&run, self.cases), Some(Symptom::WrongAnswer { .. })) {
            return Ok(());
        }
        // An explanation must also hold for the maze that it is printed under.
        let shown = &failure.trials[failure.index];
        let mut answers: Vec<Answered> = self.cases.iter().zip(answers::answers(&run)).collect();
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
