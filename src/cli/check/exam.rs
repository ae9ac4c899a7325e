//! What `check` and `grade` give a program: a problem's cases, under a limit of time.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::cases::CaseFlags;
use crate::cli::Failure;
use crate::cli::progress::Progress;
use crate::judge::maze::{self, Batch, NotRun, Phase};
use crate::judge::problem::{self, CaseFailure, Problem, Sitting, Until};
use crate::judge::{Chosen, FULL_MARK};
use crate::program::Program;
use crate::program::confine::Confinement;
use crate::program::source::Source;
use crate::report::check::CheckRecord;
use crate::text::commands::progress;

pub struct Exam {
    paper: Paper,
    timeout: Duration,
    confinement: Confinement,
}

enum Paper {
    /// `is_usual` says that the cases are those that `debug` tries too.
    Maze { batches: Arc<[Batch]>, is_usual: bool },
    /// With the flags that chose it.
    Other { problem: Arc<Problem>, flags: Vec<(&'static str, PathBuf)> },
}

/// How a program did on all the cases.
pub struct Score {
    pub right: usize,
    pub mark: u32,
    pub time: Duration,
}

impl Exam {
    /// `None` if a given maze is too hard to know the answer of.
    pub fn of(
        chosen: Chosen,
        flags: &CaseFlags,
        confinement: Confinement,
    ) -> Result<Option<Self>, Failure> {
        let paper = match chosen {
            Chosen::Maze => {
                let Some(batches) = flags.batches()? else { return Ok(None) };
                Paper::Maze { batches: batches.into(), is_usual: flags.are_usual() }
            }
            Chosen::Other(problem) => {
                let given = flags.problem.given().into_iter();
                Paper::Other {
                    problem,
                    flags: given.map(|(flag, value)| (flag, value.into())).collect(),
                }
            }
        };
        Ok(Some(Self { paper, timeout: flags.timeout, confinement }))
    }

    pub fn problem_name(&self) -> &str {
        match &self.paper {
            Paper::Maze { .. } => maze::NAME,
            Paper::Other { problem, .. } => &problem.name,
        }
    }

    pub fn case_count(&self) -> usize {
        match &self.paper {
            Paper::Maze { batches, .. } => batches.iter().map(|batch| batch.answers.len()).sum(),
            Paper::Other { problem, .. } => problem.cases.len(),
        }
    }

    /// It gives `source` the problem's harness first, if there is one.
    pub fn build(&self, source: &mut Source) -> Result<Program, Box<CheckRecord>> {
        if let Paper::Other { problem, .. } = &self.paper {
            problem.prepare(source).map_err(|why| CheckRecord::not_called(&source.path, &why))?;
        }
        source
            .build(self.confinement)
            .map_err(|why| CheckRecord::not_built(&source.path, why).into())
    }

    /// Runs as far as the first failure. `save` is given its input, and says where it has put it.
    pub fn check<'a>(
        &self,
        mut program: Program,
        source: Option<&Source>,
        progress: &Progress,
        save: impl FnOnce(&str) -> Option<&'a Path>,
    ) -> Result<CheckRecord, NotRun> {
        let announce = |phase| match phase {
            Phase::Testing(passed) => progress.bar.set_position(passed as u64),
            Phase::Shrinking => progress.set_message(progress::SHRINKING),
        };
        match &self.paper {
            Paper::Maze { batches, is_usual } => {
                let report = maze::run(&mut program, batches, self.timeout, announce)?;
                let file = report.failure.as_ref().and_then(|it| save(&maze::input_of(&it.trials)));
                progress.set_message(progress::AUDITING);
                Ok(CheckRecord::audited(report, batches, program, source, file, *is_usual))
            }
            Paper::Other { problem, flags } => {
                let mut sitting = Sitting::new(problem, &mut program, self.timeout);
                sitting.run(Until::AFailure, |passed| announce(Phase::Testing(passed)))?;
                let failure = sitting.failure()?;
                let passed = sitting.passed();
                if let Some(CaseFailure { case, after, .. }) = &failure {
                    save(
                        &Vec::from_iter(after.iter().chain([case]).map(|it| it.given.text()))
                            .join("\n"),
                    );
                }
                progress.set_message(progress::AUDITING);
                Ok(CheckRecord::of_problem(problem, passed, failure, program, source, flags))
            }
        }
    }

    /// Runs all the cases, and marks the program.
    pub fn grade(
        &self,
        mut program: Program,
        source: &Source,
    ) -> Result<(Score, CheckRecord), NotRun> {
        match &self.paper {
            Paper::Maze { batches, is_usual } => {
                let report = maze::run(&mut program, batches, self.timeout, drop)?;
                let (right, time) = maze::score(&mut program, batches, &report)?;
                let mark = match &report.failure {
                    Some(failure) => maze::mark(&mut program, failure)?,
                    None => FULL_MARK,
                };
                let record =
                    CheckRecord::audited(report, batches, program, Some(source), None, *is_usual);
                Ok((Score { right, mark, time }, record))
            }
            Paper::Other { problem, flags } => {
                let mut sitting = Sitting::new(problem, &mut program, self.timeout);
                sitting.run(Until::TheEnd, drop)?;
                let time = sitting.time;
                let failure = sitting.failure()?;
                let mark = problem::mark(&mut sitting, failure.as_ref())?;
                let score = Score { right: sitting.right(), mark, time };
                let passed = sitting.passed();
                Ok((
                    score,
                    CheckRecord::of_problem(problem, passed, failure, program, Some(source), flags),
                ))
            }
        }
    }
}
