//! `tempter check`.

mod opening;
mod report;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::input::InputFlags;
use super::output::{Output, tell};
use super::progress::Progress;
use super::{Failure, Outcome, Status, file_failure, flags};
use crate::check::{self, Batch, Program, Stage, Trial, suite};
use crate::disk;
use report::Record;

/// Test your own program, and see the smallest maze that it fails on
///
/// The program reads judge input and prints YES or NO for each case. It runs with all your rights:
/// this is no sandbox.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tempter check -- ./a.out\n  \
                        tempter check --save failed.txt -- python3 sol.py\n  \
                        tempter check --input class.txt --json -- java Main")]
#[command(mut_args(as_options))]
pub struct Args {
    /// The program and its arguments. No shell reads them
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// Another seed gives other cases
    #[arg(long, default_value_t = 1, conflicts_with = "file")]
    seed: u64,
    /// Add cases that need stronger rules than parity
    #[arg(long, conflicts_with = "file")]
    hard: bool,
    /// The time for each batch of cases
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = flags::seconds)]
    timeout: Duration,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the report as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "Your own cases")]
    input: InputFlags,
}

/// Here the file comes after `--input`, and the flags about reading it need it.
fn as_options(arg: clap::Arg) -> clap::Arg {
    match arg.get_id().as_str() {
        "file" => arg.long("input").help("Use the cases of this file in place of the seeded ones"),
        "case" | "steps" | "start" | "door" | "wall" => arg.requires("file"),
        _ => arg,
    }
}

pub fn run(args: &Args) -> Outcome {
    args.guard_own_files()?;
    let Some(batches) = args.batches()? else { return Ok(Status::GaveUp) };
    let cases: usize = batches.iter().map(|batch| batch.answers.len()).sum();
    let progress = Progress::bar("testing", cases as u64);
    let announce = |stage| match stage {
        Stage::Testing(passed) => progress.bar.set_position(passed as u64),
        Stage::Shrinking => progress.bar.set_message("shrinking a failure"),
    };
    let name = &args.program();
    let checked = Program::new(name.into(), args.command[1..].to_vec()).and_then(|mut program| {
        let report = check::run(&mut program, &batches, args.timeout, announce)?;
        Ok((report, program.leaves_children))
    });

    let mut saved = Ok(());
    let record = match checked {
        Ok((report, leaves_children)) => {
            let mut file = None;
            if let (Some(path), Some(failure)) = (&args.save, &report.failure) {
                let text = report::input(failure);
                saved = disk::write_atomically(path, |out| out.write_all(text.as_bytes()))
                    .map_err(|error| file_failure("write", path, &error));
                file = saved.is_ok().then_some(path.as_path());
            }
            Record { leaves_children, ..Record::of(&report, args.timeout, file) }
        }
        Err(error) => Record::not_run(name, &error),
    };
    drop(progress);
    let out = Output::new();
    let printed = if args.json { out.json(&record) } else { write!(out, "{record}") };
    saved?;
    match printed.and_then(|()| out.flush()) {
        // A closed pipe must not turn a failed check into status 0.
        _ if !record.is_accepted() => Ok(Status::Failed),
        printed => Ok(printed.map(|()| Status::Done)?),
    }
}

impl Args {
    /// The file that is run. Windows finds `OK` as `OK.exe`, in the current folder first.
    fn program(&self) -> PathBuf {
        let name = &self.command[0];
        let with_suffix = [name.as_os_str(), EXE_SUFFIX.as_ref()].into_iter().collect::<OsString>();
        let here = [&with_suffix, name].map(|name| Path::new(".").join(name));
        here.into_iter().find(|path| cfg!(windows) && path.is_file()).unwrap_or(name.into())
    }

    fn guard_own_files(&self) -> Result<(), Failure> {
        let program = self.program();
        let mut own =
            self.command.iter().map(Path::new).chain([&*program]).chain(self.input.path());
        match &self.save {
            Some(save) if own.any(|path| disk::is_same_file(path, save)) => {
                Err(Failure::Usage(format!("--save would overwrite {}", save.display())))
            }
            _ => Ok(()),
        }
    }

    /// `None` if a given case is too hard to know the answer of.
    fn batches(&self) -> Result<Option<Vec<Batch>>, Failure> {
        if self.input.file.is_none() {
            return Ok(Some(suite::seeded(self.seed, self.hard)));
        }
        let (mut batches, mut trials, mut is_known) = (Vec::new(), Vec::new(), true);
        self.input.each_puzzle(
            || {},
            |case, puzzle| {
                match Trial::new(puzzle) {
                    Ok(trial) => trials.push(trial),
                    Err(why) => {
                        tell(&format!("error: the answer of case {case} is not known: {why}"));
                        is_known = false;
                    }
                }
                if trials.len() == suite::MAX_CASES_PER_BATCH {
                    batches.push(Batch::of(&std::mem::take(&mut trials), false));
                }
                Ok(())
            },
        )?;
        batches.extend((!trials.is_empty()).then(|| Batch::of(&trials, false)));
        if batches.is_empty() && is_known {
            return Err(self.input.no_such_case(0));
        }
        Ok(is_known.then_some(batches))
    }
}
