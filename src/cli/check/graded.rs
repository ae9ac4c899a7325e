//! `check` as `grade` runs it: a process for each submission, so that its children and its CPU time
//! are told from those of the rest.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::report::Record;
use crate::check::source::{Language, Source};
use crate::check::{self, Batch};
use crate::cli::output::Output;
use crate::cli::{Failure, Outcome, Status};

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
    pub verdict: String,
    /// How many cases it answered rightly.
    pub right: usize,
    pub seconds: f64,
    pub explanation: String,
    /// As `check` prints it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub report: String,
    /// The other fields of `check --json`.
    #[serde(flatten)]
    pub fields: Map<String, Value>,
}

impl Graded {
    /// Checks `source` in a process of its own. `task` is a [`Task`].
    pub fn of(source: &Path, task: &[u8]) -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["check", "--for-grade", "--"]).arg(source);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let sent = child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(task));
        let output = child.wait_with_output()?;
        if !output.status.success() {
            return Err(io::Error::other(format!("its check ended with {}", output.status)));
        }
        sent.and_then(|()| Ok(serde_json::from_slice(&output.stdout)?))
    }

    pub fn not_run(detail: String) -> Self {
        Self::new(&Record { verdict: "not-run", detail, ..Record::default() }, 0, Duration::ZERO)
    }

    fn new(record: &Record, right: usize, time: Duration) -> Self {
        let Ok(Value::Object(mut fields)) = serde_json::to_value(record) else {
            unreachable!("a record is a struct")
        };
        fields.remove("verdict");
        Self {
            verdict: record.verdict.into(),
            right,
            seconds: time.as_secs_f64(),
            explanation: record.explanation().into(),
            report: record.to_string(),
            fields,
        }
    }

    /// The line that its first fault is likeliest to be on.
    pub fn line(&self) -> Option<u64> {
        self.fields.get("fault")?["lines"][0].as_u64()
    }

    /// The names of its mistakes, or of its verdict if none is known.
    pub fn mistakes(&self) -> Vec<&str> {
        let lists = ["suspects", "facts"].map(|field| self.fields.get(field)?.as_array());
        let names: Vec<_> =
            lists.into_iter().flatten().flatten().filter_map(Value::as_str).collect();
        if names.is_empty() && self.verdict != "accepted" { vec![&self.verdict] } else { names }
    }
}

pub fn run(path: &Path) -> Outcome {
    let task = serde_json::from_reader(io::stdin().lock()).ok();
    let (Some(Task { batches, timeout, is_usual }), Some(language)) = (task, Language::of(path))
    else {
        return Err(Failure::Usage("--for-grade is only for the grade command".into()));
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
