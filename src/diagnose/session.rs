//! Debugging one file: choosing the input to show, and beginning again when it has been edited.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::maze::{Cases, Debugger, Diagnosis, Error, Note, Options};
use super::problem::record_checked;
use crate::judge::Verdict;
use crate::judge::maze::Failure;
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
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn record(&mut self, request: Request) -> Result<Diagnosis, Error> {
        if request == Request::Again {
            self.debugger =
                build(&self.path, self.language, self.confinement, &self.options, &mut self.input)?;
        }
        if let Input::Any { stdin, call } = &self.input {
            return self.debugger.record_any(stdin, call.as_slice());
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
