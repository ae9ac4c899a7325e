//! `tempter grade`.

mod marker;
mod results;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;

use super::check::cases::{self, CaseFlags};
use super::check::exam::Exam;
use super::flags::ConfinementFlag;
use super::output::tell_error;
use super::progress::Progress;
use super::{Failure, Outcome, Status, file_failure};
use crate::base::sync::lock;
use crate::base::{disk, shutdown};
use crate::judge::Chosen;
use crate::judge::class::{self, Submission};
use crate::program::source::Language;
use crate::report::grade::GradeRow;
use crate::text::commands::{self, progress};
use crate::text::usage::{grade as usage, long};
use marker::Marker;
use results::ResultFlags;

#[derive(clap::Args)]
#[command(about = usage::ABOUT, long_about = long(usage::ABOUT, usage::DETAILS))]
#[command(after_help = "Examples:\n  tempter grade class\n  \
                        tempter grade class late.cpp --csv marks.csv --reports feedback\n  \
                        tempter grade class --problem ring-cases --against model.c")]
#[command(mut_args(cases::as_options))]
pub struct Args {
    #[arg(required = true, value_name = "PATH", help = usage::PATHS)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    results: ResultFlags,
    #[command(flatten)]
    confinement: ConfinementFlag,
    #[command(flatten)]
    cases: CaseFlags,
}

/// The rows so far, in the order of the submissions. One that is still to come is `None`.
type Finished = Arc<Mutex<Vec<Option<GradeRow>>>>;

pub fn run(args: &Args) -> Outcome {
    let submissions = args.submissions()?;
    args.results.guard_files(&submissions)?;
    let confinement = args.confinement.for_others()?;
    let named = args.cases.problem.named(confinement, args.cases.timeout)?;
    let is_named = named.is_some() || args.cases.input.file.is_some();
    let chosen = match named {
        Some(chosen) => chosen,
        None if is_named => Chosen::Maze,
        None => marker::problem_of(&submissions)?,
    };
    args.cases.suit(&chosen)?;
    let Some(exam) = Exam::of(chosen, &args.cases, confinement)? else { return Ok(Status::GaveUp) };
    let marker = Marker { exam, is_named, fix_time: args.results.fix_time() };

    let progress = Progress::bar(progress::GRADING, submissions.len() as u64);
    let finished: Finished = Arc::new(Mutex::new(submissions.iter().map(|_| None).collect()));
    let keep_on_signal = {
        let results = args.results.clone();
        let finished = finished.clone();
        let bar = progress.bar.clone();
        let unreached: Vec<_> = submissions.iter().map(|it| marker.unreached(&it.name)).collect();
        let unreached = Mutex::new(unreached);
        shutdown::before_exit(move || {
            bar.finish_and_clear();
            let mut finished = lock(&finished);
            let mut unreached = lock(&unreached);
            let pairs = finished.drain(..).zip(unreached.drain(..));
            let rows: Vec<_> = pairs.map(|(row, blank)| row.unwrap_or(blank)).collect();
            if let Err(Failure::Input(cause)) = results.give(&rows) {
                tell_error(cause);
            }
        })?
    };
    grade_all(&submissions, &marker, &finished, &progress);
    drop(keep_on_signal);
    shutdown::halt_if_ending();
    drop(progress);

    let rows: Vec<_> = lock(&finished).drain(..).flatten().collect();
    args.results.give(&rows)?;
    Ok(Status::Done)
}

/// Each core takes the next submission that nobody has begun.
fn grade_all(
    submissions: &[Submission],
    marker: &Marker,
    finished: &Finished,
    progress: &Progress,
) {
    let waiting = Mutex::new(submissions.iter().enumerate());
    let next = || lock(&waiting).next();
    let work = || {
        while let Some((place, submission)) = next() {
            let row = marker.grade(submission);
            shutdown::halt_if_ending();
            lock(finished)[place] = Some(row);
            progress.bar.inc(1);
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
}

impl Args {
    fn submissions(&self) -> Result<Vec<Submission>, Failure> {
        let is_ours = |path: &Path| self.is_input(path) || self.results.made(path);
        let found = class::find(&self.paths, is_ours)
            .map_err(|(path, error)| file_failure(commands::READ, path, &error))?;
        match (&self.paths[..], &found[..]) {
            (_, []) => Err(Failure::Input(commands::NOTHING_TO_GRADE.into())),
            // One file that is no program is more likely a slip than a class.
            ([path], _)
                if path.is_file() && !class::is_zip(path) && Language::of(path).is_none() =>
            {
                Err(Failure::Input(commands::not_gradable(path)))
            }
            _ => Ok(found),
        }
    }

    fn is_input(&self, path: &Path) -> bool {
        let mut given = self
            .cases
            .problem
            .given()
            .into_iter()
            .map(|(_, own)| own)
            .chain(self.cases.input.path());
        given.any(|input| disk::is_same_file(input, path))
    }
}
