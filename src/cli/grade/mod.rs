//! `tempter grade`.

mod submissions;
mod table;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io, thread};

use serde::Serialize;

use super::check::cases::{self, CaseFlags};
use super::check::graded::{Graded, Task};
use super::output::Output;
use super::progress::Progress;
use super::{Failure, Outcome, Status, file_failure};
use crate::base::disk;
use crate::base::locale::Text;
use crate::base::sync::lock;
use crate::program::source::Language;
use crate::text::commands::{self, progress};
use crate::text::usage::{grade as usage, long};
use submissions::Submission;

#[derive(clap::Args)]
#[command(about = usage::ABOUT, long_about = long(usage::ABOUT, usage::DETAILS))]
#[command(after_help = "Examples:\n  tempter grade class\n  \
                        tempter grade class late.cpp --csv marks.csv --reports feedback")]
#[command(mut_args(cases::as_options))]
pub struct Args {
    #[arg(required = true, value_name = "PATH", help = usage::PATHS)]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = usage::CSV)]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = usage::REPORTS)]
    reports: Option<PathBuf>,
    #[arg(long, help = usage::JSON)]
    json: bool,
    #[command(flatten)]
    cases: CaseFlags,
}

#[derive(Serialize)]
struct Row {
    name: String,
    cases: usize,
    #[serde(flatten)]
    graded: Graded,
}

pub fn run(args: &Args) -> Outcome {
    let submissions = submissions::find(&args.paths, args.reports.as_deref())?;
    args.guard_own_files()?;
    let Some(batches) = args.cases.batches()? else { return Ok(Status::GaveUp) };
    let mut rows = grade_all(
        &submissions,
        &Task { batches, timeout: args.cases.timeout, is_usual: args.cases.are_usual() },
    )?;

    // A file that cannot be written must not cost the table, nor a closed pipe the files.
    let written = args.write_files(&rows);
    let out = Output::new();
    let printed = if args.json {
        rows.iter_mut().try_for_each(|row| {
            row.graded.prose = None;
            out.json(row)
        })
    } else {
        write!(out, "{}", table::text(&rows))
    };
    let printed = printed.and_then(|()| out.flush());
    written?;
    Ok(printed.map(|()| Status::Done)?)
}

fn grade_all(submissions: &[Submission], task: &Task) -> io::Result<Vec<Row>> {
    let cases = task.batches.iter().map(|batch| batch.answers.len()).sum();
    let task = serde_json::to_vec(task)?;
    let progress = Progress::bar(progress::GRADING, submissions.len() as u64);
    let (waiting, rows) = (Mutex::new(submissions.iter().enumerate()), Mutex::new(Vec::new()));
    let next = || lock(&waiting).next();
    let work = || {
        while let Some((place, Submission { name, source })) = next() {
            let graded = source
                .clone()
                .and_then(|source| Graded::of(&source, &task).map_err(|error| Text::from(&error)))
                .unwrap_or_else(Graded::not_run);
            lock(&rows).push((place, Row { name: name.clone(), cases, graded }));
            progress.bar.inc(1);
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    let mut rows = std::mem::take(&mut *lock(&rows));
    rows.sort_by_key(|(place, _)| *place);
    Ok(rows.into_iter().map(|(_, row)| row).collect())
}

impl Args {
    fn is_input(&self, path: &Path) -> bool {
        self.cases.input.path().is_some_and(|input| disk::is_same_file(input, path))
    }

    fn guard_own_files(&self) -> Result<(), Failure> {
        match &self.csv {
            Some(csv) if self.is_input(csv) || (Language::of(csv).is_some() && csv.exists()) => {
                Err(Failure::Usage(commands::would_overwrite("--csv", csv)))
            }
            _ => Ok(()),
        }
    }

    fn write_files(&self, rows: &[Row]) -> Result<(), Failure> {
        let write = |path: &Path, bytes: &[u8]| {
            disk::write_atomically(path, |out| out.write_all(bytes))
                .map_err(|error| file_failure(commands::WRITE, path, &error))
        };
        if let Some(path) = &self.csv {
            write(path, &table::csv(rows)?)?;
        }
        let Some(folder) = &self.reports else { return Ok(()) };
        fs::create_dir_all(folder)
            .map_err(|error| file_failure(commands::CREATE, folder, &error))?;
        rows.iter().try_for_each(|row| {
            write(
                &folder.join(format!("{}.report.txt", row.name)),
                row.graded.prose().report.as_bytes(),
            )
        })
    }
}
