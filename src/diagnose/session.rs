//! Debugging one file: choosing the input to show, and beginning again when it has been edited.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::experiments::cases::ProblemCases;
use super::experiments::{self, Experiment, Fix, Outcome};
use super::maze::{
    Cases, Debugger, Diagnosis, Error, Judgement, MazeCases, Note, Options, Standing,
};
use super::parting;
use super::problem::{record, record_checked, record_unchecked};
use crate::judge::Verdict;
use crate::judge::maze::{Failure, Trial, suite};
use crate::judge::problem::{CaseFailure, Problem};
use crate::maze::Puzzle;
use crate::program::BuildError;
use crate::program::confine::Confinement;
use crate::program::harness::{Call, Harness, has_main, signatures};
use crate::program::source::{Language, Source};
use crate::solve::{self, Limits};

#[derive(Clone)]
pub enum Input {
    /// The smallest input that the program fails on. If it fails on none, the maze `otherwise`. A
    /// program that reads nothing is simply run. One that does must be `for_the_maze`.
    Failing { otherwise: Puzzle, for_the_maze: bool },
    /// These cases, and which of them to show. With `None`, the first that the program gets wrong.
    Cases(Vec<Puzzle>, Option<usize>),
    /// For a program that is not about the maze: what it reads, and the function to call, if not `main`.
    Any { stdin: String, call: Option<Call> },
    /// The smallest case of another problem that it fails on, or `only` this one.
    Problem { problem: Arc<Problem>, only: Option<usize> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// The case that the session's `Input` chooses.
    First,
    Case(usize),
    /// The same case, from the file as it is now.
    Again,
}

pub struct DebugSession {
    path: PathBuf,
    language: Language,
    confinement: Confinement,
    options: Options,
    input: Input,
    debugger: Debugger,
    /// The verdict of `check`, which is run only for `Input::Failing` and `Input::Problem`.
    pub verdict: Option<Verdict>,
    /// The cases on show, and which of them.
    shown: Option<(Cases, usize)>,
    /// How long experiments may take. With 0 there are none.
    pub fix_time: Duration,
    experiment: Option<Experiment>,
    /// Of the experiments on the source as it is now.
    outcome: Option<Outcome>,
}

/// A call that names no function is given the name of the one that it fits.
fn build(
    path: &Path,
    language: Language,
    confinement: Confinement,
    options: &Options,
    input: &mut Input,
) -> Result<Debugger, Error> {
    let mut source = Source::read(path, language).map_err(BuildError::from)?;
    if let Input::Any { call: Some(call), .. } = input {
        let harness = Harness::for_call(&source, call).map_err(|why| Error::BadCall(why.into()))?;
        call.name.clone_from(&harness.signature.name);
        source.harness = Some(harness);
    } else if let Input::Problem { problem, .. } = input
        && problem.method.is_some()
    {
        problem.prepare(&mut source).map_err(|why| Error::BadCall(why.into()))?;
    } else if !has_main(&source) && !signatures(&source).is_empty() {
        return Err(Error::NoCall(signatures(&source)));
    }
    let plain = source.build(confinement)?;
    Debugger::new(&source, plain, options.clone())
}

impl DebugSession {
    pub fn open(
        path: &Path,
        language: Language,
        confinement: Confinement,
        options: Options,
        mut input: Input,
    ) -> Result<Self, Error> {
        let mut debugger = build(path, language, confinement, &options, &mut input)?;
        if let Input::Failing { for_the_maze, .. } = input {
            if debugger.reads_nothing()? {
                input = Input::Any { stdin: String::new(), call: None };
            } else if !for_the_maze {
                return Err(Error::ProblemNotTold);
            }
        }
        Ok(Self {
            path: path.into(),
            language,
            confinement,
            options,
            input,
            debugger,
            verdict: None,
            shown: None,
            fix_time: Duration::ZERO,
            experiment: None,
            outcome: None,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What to try on the program, if the recording that was made last shows that it fails.
    pub fn experiment(&self) -> Option<Experiment> {
        self.experiment.clone().filter(|_| !self.fix_time.is_zero())
    }

    pub fn record(&mut self, request: Request) -> Result<Diagnosis, Error> {
        let mut diagnosis = self.record_afresh(request)?;
        if request == Request::Again {
            self.outcome = None;
        }
        self.experiment = self.experiment_for(&diagnosis);
        diagnosis.outcome = self.outcome.clone().filter(|_| self.experiment.is_some());
        self.experiment.take_if(|_| self.outcome.is_some());
        Ok(diagnosis)
    }

    fn experiment_for(&mut self, diagnosis: &Diagnosis) -> Option<Experiment> {
        diagnosis.fault.as_ref()?;
        let usual = || suite::seeded(suite::USUAL_SEED, false).into();
        let cases: Arc<dyn experiments::cases::Cases> =
            match (&diagnosis.judgement, &diagnosis.failure, &diagnosis.case) {
                (Some(judgement), ..) => {
                    Arc::new(ProblemCases::new(&judgement.problem, diagnosis.case_failure()?))
                }
                (_, Some(failure), _) => Arc::new(MazeCases::of_failure(failure, usual())),
                (.., Some(case)) => {
                    let trial = Trial { puzzle: case.puzzle.clone(), is_yes: case.is_yes? };
                    Arc::new(MazeCases::new(&[trial], usual(), self.options.timeout))
                }
                _ => return None,
            };
        Some(Experiment {
            source: self.debugger.source.clone(),
            recipe: self.debugger.plain().recipe(),
            cases,
            suspects: diagnosis.suspect_lines(),
            outlives_a_case: diagnosis.case_failure().is_some_and(|it| !it.after.is_empty()),
        })
    }

    /// Later recordings of the same source come with `outcome`.
    pub fn learn(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    /// The run on show once more, with `outcome`, and with where it parts from that of the fix.
    pub fn record_with(&mut self, outcome: Outcome) -> Result<Diagnosis, Error> {
        self.learn(outcome.clone());
        let mut diagnosis = self.record(Request::Case(self.shown.as_ref().map_or(0, |it| it.1)))?;
        if let Some(fix) = outcome.fix() {
            let fixed = self.record_fixed(fix, &diagnosis).ok();
            diagnosis.parting = fixed.and_then(|fixed| parting::find(&diagnosis, &fixed, fix));
        }
        Ok(diagnosis)
    }

    fn record_fixed(&self, fix: &Fix, own: &Diagnosis) -> Result<Diagnosis, Error> {
        let mut source = fix.after.clone();
        let plain = source.build(self.confinement)?;
        let mut debugger = Debugger::new(&source, plain, self.options.clone())?;
        match (&own.judgement, own.case_failure(), &self.shown) {
            (Some(Judgement { problem, case, .. }), Some(failure), _) => {
                let failure = CaseFailure { first_with_repeats: None, ..failure.clone() };
                record(&mut debugger, problem, *case, Standing::Failed(failure.into()))
            }
            (.., Some((cases, index))) => {
                let cases = debugger.run_on(cases.puzzles.clone())?;
                debugger.record_case(&cases, *index)
            }
            _ => Err(Error::ProblemNotTold),
        }
    }

    fn record_afresh(&mut self, request: Request) -> Result<Diagnosis, Error> {
        if request == Request::Again {
            self.debugger =
                build(&self.path, self.language, self.confinement, &self.options, &mut self.input)?;
        }
        if let Input::Any { stdin, call } = &self.input {
            return record_unchecked(&mut self.debugger, stdin, call.as_ref());
        }
        if let Input::Problem { problem, only } = &self.input {
            let diagnosis =
                record_checked(&mut self.debugger, problem, *only, self.options.timeout)?;
            self.verdict =
                Some(diagnosis.case_failure().map_or(Verdict::Accepted, CaseFailure::verdict));
            return Ok(diagnosis);
        }
        let (cases, index, recorded) = match (request, self.shown.take()) {
            (Request::Case(index), Some((cases, _))) => (cases, index, None),
            (Request::Again, Some((cases, index))) => {
                (self.debugger.run_on(cases.puzzles)?, index, None)
            }
            _ => self.choose()?,
        };
        let wanted = if let Request::Case(wanted) = request { wanted } else { index };
        let (cases, _) = &*self.shown.insert((cases, wanted));
        let mut diagnosis = match recorded.filter(|_| wanted == index) {
            Some(diagnosis) => diagnosis,
            None => self.debugger.record_case(cases, wanted)?,
        };
        // If the edit has mended this case, check again and show the next failure.
        if request == Request::Again && matches!(self.input, Input::Failing { .. }) {
            self.verdict = None;
            if (diagnosis.is_right() || diagnosis.fault.is_none())
                && let Some(failure) = self.check()?
            {
                let (cases, next) = self.debugger.record_failure(&failure)?;
                self.shown = Some((cases, index_of(&next)));
                return Ok(next);
            }
        }
        if self.verdict == Some(Verdict::Accepted) && diagnosis.is_right() {
            diagnosis.notes.push(Note::Accepted);
        }
        Ok(diagnosis)
    }

    fn check(&mut self) -> Result<Option<Arc<Failure>>, Error> {
        let failure = self.debugger.check()?;
        self.verdict = Some(failure.as_ref().map_or(Verdict::Accepted, |it| it.fault.verdict()));
        Ok(failure)
    }

    /// The cases, the one to show first, and its diagnosis if that was made while choosing.
    fn choose(&mut self) -> Result<(Cases, usize, Option<Diagnosis>), Error> {
        let (puzzles, wanted) = match self.input.clone() {
            Input::Cases(puzzles, wanted) => (puzzles, wanted),
            Input::Failing { otherwise, .. } => match self.check()? {
                Some(failure) => {
                    let (cases, diagnosis) = self.debugger.record_failure(&failure)?;
                    return Ok((cases, index_of(&diagnosis), Some(diagnosis)));
                }
                None => (vec![otherwise], None),
            },
            Input::Any { .. } | Input::Problem { .. } => unreachable!("it has no mazes"),
        };
        let cases = self.debugger.run_on(puzzles)?;
        let is_wrong = |&index: &usize| {
            let truth = solve::find_route(&cases.puzzles[index], &Limits::default()).ok();
            cases.answer(index).zip(truth).is_some_and(|(said, route)| said != route.is_some())
        };
        let index = wanted.or_else(|| (0..cases.puzzles.len()).find(is_wrong)).unwrap_or(0);
        Ok((cases, index, None))
    }
}

fn index_of(diagnosis: &Diagnosis) -> usize {
    diagnosis.case.as_ref().map_or(0, |case| case.index)
}
