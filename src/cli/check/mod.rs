//! `tempter check`.

pub mod cases;
pub mod exam;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::{Args as _, CommandFactory, FromArgMatches};

use super::flags::{ConfinementFlag, FixFlags};
use super::output::Output;
use super::problem::problem_told_by;
use super::progress::Progress;
use super::{Failure, Outcome, Status, file_failure, guard_replacing, locale};
use crate::base::disk;
use crate::judge::Chosen;
use crate::maze::write::is_judge_input;
use crate::program::Program;
use crate::program::source::{Language, Source};
use crate::report::check::CheckRecord;
use crate::text::commands::{self, progress};
use crate::text::problem::METHOD_NEEDS_A_SOURCE;
use crate::text::usage::{check as usage, long};
use cases::CaseFlags;
use exam::Exam;

#[derive(clap::Args)]
#[command(about = usage::ABOUT, long_about = long(usage::ABOUT, usage::DETAILS))]
#[command(after_help = "Examples:\n  tempter check sol.cpp\n  \
                        tempter check Solution.java\n  tempter check ring.c --problem ring-cases\n  \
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
    fix: FixFlags,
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
    let name = &args.program();
    let confinement = args.confinement.for_own_file();
    let mut source = language.map(|language| Source::read(name, language)).transpose();
    let chosen = match (args.cases.problem.named(confinement, args.cases.timeout)?, &source) {
        (Some(chosen), _) => chosen,
        (None, Ok(Some(source))) => match problem_told_by(source) {
            Err(_) if args.cases.input.file.is_some() => Chosen::Maze,
            told => told.map_err(Failure::Input)?,
        },
        (None, _) => Chosen::Maze,
    };
    args.cases.suit(&chosen)?;
    args.guard_own_files(&chosen)?;
    if language.is_none() && matches!(&chosen, Chosen::Other(problem) if problem.method.is_some()) {
        return Err(Failure::Usage(METHOD_NEEDS_A_SOURCE.into()));
    }
    let Some(exam) = Exam::of(chosen, &args.cases, confinement)? else { return Ok(Status::GaveUp) };

    let progress = Progress::bar(progress::BUILDING, exam.case_count() as u64);
    let program = match &mut source {
        Ok(Some(source)) => exam.build(source),
        Ok(None) => Ok(Program::of_command([&[name.into()], &args.command[1..]].concat())),
        Err(error) => {
            let error = std::mem::replace(error, ErrorKind::Other.into());
            Err(CheckRecord::not_built(name, error.into()).into())
        }
    };
    progress.set_message(progress::TESTING);
    let mut saved = Ok(());
    let save = |input: &str| {
        let path = args.save.as_deref()?;
        saved = disk::write_atomically(path, |out| out.write_all(input.as_bytes()))
            .map_err(|error| file_failure(commands::WRITE, path, &error));
        saved.is_ok().then_some(path)
    };
    let source = source.ok().flatten();
    let mut record = match program {
        Ok(program) => exam
            .check(program, source.as_ref(), &progress, save)
            .unwrap_or_else(|why| CheckRecord::not_run(name, why)),
        Err(record) => *record,
    };
    record.problem = exam.problem_name().into();
    drop(progress);
    let out = Output::new();
    let locale = locale::chosen();
    // The verdict does not wait for the experiments, unless it shares their line of JSON.
    let mut printed = if args.json {
        Ok(())
    } else {
        write!(out, "{}", record.report(locale)).and_then(|()| out.flush())
    };
    if printed.is_ok() && record.experiment.is_some() && !args.fix.fix_time.is_zero() {
        Progress::of_experiments(args.fix.fix_time, |watch| record.run_experiments(watch));
    }
    printed = printed.and_then(|()| match args.json {
        true => out.json(&record),
        false => write!(out, "{}", record.report_of_experiments(args.fix.show_fix, locale)),
    });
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

    fn guard_own_files(&self, chosen: &Chosen) -> Result<(), Failure> {
        let Some(save) = &self.save else { return Ok(()) };
        let program = self.program();
        let mut own =
            self.command.iter().map(Path::new).chain([&*program]).chain(self.cases.input.path());
        if own.any(|path| disk::is_same_file(path, save)) || self.cases.problem.owns(save) {
            return Err(Failure::Usage(commands::would_overwrite("--save", save)));
        }
        guard_replacing("--save", save, |head| match chosen {
            Chosen::Maze => is_judge_input(head),
            Chosen::Other(problem) => {
                problem.cases.iter().map(|case| case.given.text()).any(|text| {
                    let is_first_of_several = problem.method.is_some()
                        && head.starts_with(format!("{text}\n").as_bytes());
                    text.as_bytes().starts_with(head) || is_first_of_several
                })
            }
        })
    }
}
