//! `tempter check`.

pub mod cases;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;

use clap::{Args as _, CommandFactory, FromArgMatches};

use super::flags::ConfinementFlag;
use super::output::Output;
use super::progress::Progress;
use super::{Failure, Outcome, Status, file_failure, guard_replacing, locale};
use crate::base::disk;
use crate::judge::maze::{self as judge, Phase};
use crate::maze::write::is_judge_input;
use crate::program::source::{Language, Source};
use crate::program::{BuildError, Program};
use crate::report::check::CheckRecord;
use crate::text::commands::{self, progress};
use crate::text::usage::{check as usage, long};
use cases::CaseFlags;

#[derive(clap::Args)]
#[command(about = usage::ABOUT, long_about = long(usage::ABOUT, usage::DETAILS))]
#[command(after_help = "Examples:\n  tempter check sol.cpp\n  \
                        tempter check sol.py --save failed.txt\n  \
                        tempter check --input class.txt --json -- ./a.out")]
#[command(mut_args(cases::as_options))]
pub struct Args {
    #[arg(required = true, trailing_var_arg = true, value_name = "SOURCE|COMMAND")]
    #[arg(help = usage::COMMAND)]
    command: Vec<OsString>,
    #[arg(long, value_name = "FILE", help = usage::SAVE)]
    save: Option<PathBuf>,
    #[arg(long, help = usage::JSON)]
    json: bool,
    #[command(flatten)]
    confinement: ConfinementFlag,
    #[command(flatten)]
    cases: CaseFlags,
}

pub fn run(args: &Args) -> Outcome {
    // The command is the last of the words, and only they tell whether `--` stands before it.
    let mut words = locale::arguments().split_off(1);
    let first = words.len().saturating_sub(args.command.len());
    let follows_double_dash = words[..first].last().is_some_and(|word| word == "--");
    let Some(language) = Language::of(args.command[0].as_ref()).filter(|_| !follows_double_dash)
    else {
        return check(args, None);
    };
    // What follows a source file is ours, so read it again with the file last.
    words[first..].rotate_left(1);
    let parser = Args::augment_args(clap::Command::new("check").bin_name("tempter check"))
        .arg(locale::flag());
    match parser.try_get_matches_from(words).and_then(|found| Args::from_arg_matches(&found)) {
        Ok(args) if args.command.len() == 1 => check(&args, Some(language)),
        Ok(_) => Err(Failure::Usage(commands::ONE_SOURCE.into())),
        Err(usage) => Ok(super::help::explain(&usage, super::Cli::command())),
    }
}

fn check(args: &Args, language: Option<Language>) -> Outcome {
    args.guard_own_files()?;
    // The sandbox is tried while the cases are made.
    let (batches, confinement) = thread::scope(|scope| {
        let trial = scope.spawn(|| language.map(|_| args.confinement.for_own_file()));
        (args.cases.batches(), trial.join().expect("the trial does not panic"))
    });
    let Some(batches) = batches? else { return Ok(Status::GaveUp) };
    let cases: usize = batches.iter().map(|batch| batch.answers.len()).sum();
    let progress = Progress::bar(progress::BUILDING, cases as u64);
    let timeout = args.cases.timeout;
    let announce = |stage| match stage {
        Phase::Testing(passed) => progress.bar.set_position(passed as u64),
        Phase::Shrinking => progress.set_message(progress::SHRINKING),
    };
    let name = &args.program();
    let not_run = |why| Box::new(CheckRecord::not_run(name, why));
    let program = match language.zip(confinement) {
        Some((language, confinement)) => Source::read(name, language)
            .map_err(BuildError::from)
            .and_then(|mut source| {
                let program = source.build(confinement)?;
                Ok((Some(source), program))
            })
            .map_err(|why| Box::new(CheckRecord::not_built(name, why))),
        None => Ok((None, Program::of_command([&[name.into()], &args.command[1..]].concat()))),
    };
    progress.set_message(progress::TESTING);
    let checked = program.and_then(|(source, mut program)| {
        let report = judge::run(&mut program, &batches, timeout, announce).map_err(not_run)?;
        Ok((report, source, program))
    });

    let mut saved = Ok(());
    let record = match checked {
        Ok((report, source, program)) => {
            let mut file = None;
            if let (Some(path), Some(failure)) = (&args.save, &report.failure) {
                let text = judge::input_of(&failure.trials);
                saved = disk::write_atomically(path, |out| out.write_all(text.as_bytes()))
                    .map_err(|error| file_failure(commands::WRITE, path, &error));
                file = saved.is_ok().then_some(path.as_path());
            }
            progress.set_message(progress::AUDITING);
            CheckRecord::audited(report, program, source.as_ref(), file, args.cases.are_usual())
        }
        Err(record) => *record,
    };
    drop(progress);
    let out = Output::new();
    let printed = if args.json {
        out.json(&record)
    } else {
        write!(out, "{}", record.report(locale::chosen()))
    };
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
            self.command.iter().map(Path::new).chain([&*program]).chain(self.cases.input.path());
        match &self.save {
            Some(save) if own.any(|path| disk::is_same_file(path, save)) => {
                Err(Failure::Usage(commands::would_overwrite("--save", save)))
            }
            Some(save) => guard_replacing("--save", save, is_judge_input),
            None => Ok(()),
        }
    }
}
