//! `check` as `grade` runs it: a process for each submission, so that its children and its CPU time
//! are told from those of the rest.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::report::Record;
use crate::base::locale::{Complaint, Text};
use crate::check::{self, Batch, Verdict};
use crate::cli::output::Output;
use crate::cli::{Failure, Outcome, Status, locale};
use crate::program::source::{Language, Source};
use crate::text::commands;
use crate::text::report;

/// What the process is sent, as JSON.
#[derive(Serialize, Deserialize)]
pub struct Task {
    pub batches: Vec<Batch>,
    pub timeout: Duration,
    /// They are the cases that `debug` tries too.
    pub is_usual: bool,
}

/// What it sends back.
#[derive(Serialize, Deserialize)]
pub struct Graded {
    pub verdict: Verdict,
    /// How many cases it answered rightly.
    pub right: usize,
    pub seconds: f64,
    /// In English, as all of the JSON is.
    explanation: String,
    /// It is taken out before the JSON is printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prose: Option<Prose>,
    /// The other fields of `check --json`.
    #[serde(flatten)]
    pub fields: Map<String, Value>,
}

/// What a person reads of it, in the chosen locale.
#[derive(Serialize, Deserialize)]
pub struct Prose {
    pub explanation: String,
    /// As `check` prints it.
    pub report: String,
    pub mistakes: Vec<String>,
}

impl Graded {
    /// Checks `source` in a process of its own. `task` is a [`Task`].
    pub fn of(source: &Path, task: &[u8]) -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["check", "--for-grade", "--lang", locale::chosen().tag(), "--"]).arg(source);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let sent = child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(task));
        let output = child.wait_with_output()?;
        if !output.status.success() {
            return Err(Complaint(report::check_died(output.status)).into());
        }
        sent.and_then(|()| Ok(serde_json::from_slice(&output.stdout)?))
    }

    pub fn not_run(detail: Text) -> Self {
        Self::new(&Record { detail, ..Record::default() }, 0, Duration::ZERO)
    }

    fn new(record: &Record, right: usize, time: Duration) -> Self {
        let Ok(Value::Object(mut fields)) = serde_json::to_value(record) else {
            unreachable!("a record is a struct")
        };
        fields.remove("verdict");
        let locale = locale::chosen();
        let prose = Prose {
            explanation: record.explanation().pick(locale),
            report: record.report(locale),
            mistakes: record.mistakes().into_iter().map(|name| name.pick(locale)).collect(),
        };
        Self {
            verdict: record.verdict,
            right,
            seconds: time.as_secs_f64(),
            explanation: record.explanation().en,
            prose: Some(prose),
            fields,
        }
    }

    /// The line that its first fault is likeliest to be on.
    pub fn line(&self) -> Option<u64> {
        self.fields.get("fault")?["lines"][0].as_u64()
    }

    pub fn prose(&self) -> &Prose {
        self.prose.as_ref().expect("it is taken out last of all")
    }
}

pub fn run(path: &Path) -> Outcome {
    let task = serde_json::from_reader(io::stdin().lock()).ok();
    let (Some(Task { batches, timeout, is_usual }), Some(language)) = (task, Language::of(path))
    else {
        return Err(Failure::Usage(commands::ONLY_FOR_GRADE.into()));
    };
    let unscored = |record| Graded::new(&record, 0, Duration::ZERO);
    let graded = match Source::build_file(path, language) {
        Err(why) => unscored(Record::not_built(path, why)),
        Ok((source, mut program)) => check::run(&mut program, &batches, timeout, drop)
            .and_then(|report| {
                let (right, time) = check::score(&mut program, &batches, &report, timeout)?;
                let record =
                    Record::audited(&report, program, Some(&source), timeout, None, is_usual);
                Ok(Graded::new(&record, right, time))
            })
            .unwrap_or_else(|why| unscored(Record::not_run(path, why))),
    };
    let out = Output::new();
    out.json(&graded).and_then(|()| out.flush())?;
    Ok(Status::Done)
}
