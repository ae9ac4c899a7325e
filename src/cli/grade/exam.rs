//! Checking and marking one submission.

use std::time::Duration;

use crate::base::locale::Text;
use crate::judge::class::Submission;
use crate::judge::maze::{self as judge, Batch, NotRun};
use crate::program::confine::Confinement;
use crate::program::source::Source;
use crate::program::{BuildError, Program};
use crate::report::check::CheckRecord;
use crate::report::grade::GradeRow;
use crate::text::report;

/// What every submission is given.
pub struct Exam {
    pub batches: Vec<Batch>,
    pub timeout: Duration,
    pub confinement: Confinement,
    /// The cases are those that `debug` tries too.
    pub is_usual: bool,
}

impl Exam {
    pub fn grade(&self, submission: &Submission) -> GradeRow {
        let name = &submission.name;
        let mut source = match submission.source() {
            Ok(source) => source,
            Err(why) => return self.not_run(name, report::no_program(&why)),
        };
        let program = match source.build(self.confinement) {
            Ok(program) => program,
            Err(why) => {
                let is_the_machine_s = matches!(why, BuildError::Tool(_) | BuildError::Io(_));
                let mark = if is_the_machine_s { None } else { Some(0) };
                return GradeRow {
                    mark,
                    ..self.unscored(name, CheckRecord::not_built(&source.path, why))
                };
            }
        };
        let scored = self.score(name, &source, program);
        scored.unwrap_or_else(|why| self.unscored(name, CheckRecord::not_run(&source.path, why)))
    }

    fn score(&self, name: &str, source: &Source, mut program: Program) -> Result<GradeRow, NotRun> {
        let report = judge::run(&mut program, &self.batches, self.timeout, drop)?;
        let (right, time) = judge::score(&mut program, &self.batches, &report)?;
        let mark = match &report.failure {
            Some(failure) => judge::mark(&mut program, failure)?,
            None => judge::FULL_MARK,
        };
        let record = CheckRecord::audited(report, program, Some(source), None, self.is_usual);
        let seconds = time.as_secs_f64();
        Ok(GradeRow { right, mark: Some(mark), seconds, ..self.unscored(name, record) })
    }

    /// The row of a submission that was not run, for the reason in `detail`.
    fn not_run(&self, name: &str, detail: Text) -> GradeRow {
        self.unscored(name, CheckRecord { detail, ..CheckRecord::default() })
    }

    pub fn unreached(&self, name: &str) -> GradeRow {
        GradeRow { was_reached: false, mark: None, ..self.not_run(name, report::UNREACHED.into()) }
    }

    fn unscored(&self, name: &str, record: CheckRecord) -> GradeRow {
        GradeRow {
            name: name.into(),
            cases: self.batches.iter().map(|batch| batch.answers.len()).sum(),
            right: 0,
            mark: Some(0),
            seconds: 0.0,
            explanation: record.explanation(),
            record,
            was_reached: true,
        }
    }
}
