//! One submission's line of the class's results.

use std::time::Duration;

use serde::Serialize;

use crate::base::locale::Text;
use crate::check::class::Submission;
use crate::check::{self, Batch};
use crate::cli::check::report::Record;
use crate::program::confine::Confinement;
use crate::text::report;

/// What every submission is given.
pub struct Exam {
    pub batches: Vec<Batch>,
    pub timeout: Duration,
    pub confinement: Confinement,
    /// The cases are those that `debug` tries too.
    pub is_usual: bool,
}

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    pub cases: usize,
    /// How many cases it answered rightly.
    pub right: usize,
    pub seconds: f64,
    pub explanation: Text,
    #[serde(flatten)]
    pub record: Record,
    /// False if grading was stopped before its turn was over.
    #[serde(skip)]
    pub was_reached: bool,
}

impl Exam {
    pub fn grade(&self, submission: &Submission) -> Row {
        let name = &submission.name;
        let mut source = match submission.source() {
            Ok(source) => source,
            Err(why) => return self.not_run(name, report::no_program(&why)),
        };
        let mut program = match source.build(self.confinement) {
            Ok(program) => program,
            Err(why) => return self.unscored(name, Record::not_built(&source.path, why)),
        };
        let scored =
            check::run(&mut program, &self.batches, self.timeout, drop).and_then(|report| {
                let (right, time) =
                    check::score(&mut program, &self.batches, &report, self.timeout)?;
                let record = Record::audited(
                    &report,
                    program,
                    Some(&source),
                    self.timeout,
                    None,
                    self.is_usual,
                );
                Ok(Row { right, seconds: time.as_secs_f64(), ..self.unscored(name, record) })
            });
        scored.unwrap_or_else(|why| self.unscored(name, Record::not_run(&source.path, why)))
    }

    /// The row of a submission that was not run, for the reason in `detail`.
    fn not_run(&self, name: &str, detail: Text) -> Row {
        self.unscored(name, Record { detail, ..Record::default() })
    }

    pub fn unreached(&self, name: &str) -> Row {
        Row { was_reached: false, ..self.not_run(name, report::UNREACHED.into()) }
    }

    fn unscored(&self, name: &str, record: Record) -> Row {
        Row {
            name: name.into(),
            cases: self.batches.iter().map(|batch| batch.answers.len()).sum(),
            right: 0,
            seconds: 0.0,
            explanation: record.explanation(),
            record,
            was_reached: true,
        }
    }
}

impl Row {
    /// The line that its first fault is likeliest to be on.
    pub fn line(&self) -> Option<usize> {
        self.record.fault.as_ref()?.fault.lines.first().copied()
    }
}
