//! The command line: a file for each command, and what they share.

mod check;
mod convert;
mod count;
mod debug;
mod export;
mod flags;
mod generate;
mod grade;
mod help;
mod input;
mod lesson;
mod locale;
mod manual;
mod output;
mod problem;
mod progress;
mod solve;
mod trace;
mod watch;

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::base::disk;
use crate::base::locale::{Label, Text};
use crate::maze::ReadError;
use crate::text::commands;
use crate::text::usage::{long, root as usage};

#[derive(Parser)]
#[command(about = usage::ABOUT, long_about = long(usage::ABOUT, usage::DETAILS))]
#[command(name = "tempter", version, args_conflicts_with_subcommands = true)]
#[command(max_term_width = help::MAX_WIDTH, arg = locale::flag())]
#[command(after_help = "Examples:\n  tempter\n  tempter maze.txt --case 2 --prune all\n  \
                        tempter lesson\n  tempter problem")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    watch: watch::Args,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Trace(trace::Args),
    Convert(convert::Args),
    Count(count::Args),
    Generate(generate::Args),
    Problem(problem::Args),
    Check(check::Args),
    Debug(debug::Args),
    Grade(grade::Args),
    Export(export::Args),
    Lesson(lesson::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    /// Whatever the answer.
    Done = 0,
    /// Bad input, or a failed check.
    Failed = 1,
    BadUsage = 2,
    GaveUp = 3,
}

#[derive(Debug)]
enum Failure {
    Input(Text),
    Usage(Text),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Input(error.text())
    }
}

type Outcome = Result<Status, Failure>;

/// Runs the command that the process was given.
#[must_use]
pub fn run() -> ExitCode {
    if let Some(note) = locale::about_a_wrong_variable() {
        output::tell_note(note);
    }
    let status = match Cli::try_parse_from(locale::arguments()).map(dispatch) {
        Ok(Ok(status)) => status,
        // Whoever was reading, such as `head`, has all that they want.
        Ok(Err(Failure::Output(error))) if error.kind() == ErrorKind::BrokenPipe => Status::Done,
        Ok(Err(failure)) => {
            let (cause, status) = match failure {
                Failure::Input(cause) => (cause, Status::Failed),
                Failure::Usage(cause) => (cause, Status::BadUsage),
                Failure::Output(error) => (commands::cannot_print(&error), Status::Failed),
            };
            output::tell_error(cause);
            status
        }
        Err(usage) => help::explain(&usage, Cli::command()),
    };
    // A program that is still being recorded must not outlive us.
    crate::base::shutdown::run_hooks();
    ExitCode::from(status as u8)
}

fn dispatch(cli: Cli) -> Outcome {
    match cli.command {
        None => watch::run(cli.watch),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Trace(args)) => trace::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Count(args)) => count::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Problem(args)) => problem::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Debug(args)) => debug::run(&args),
        Some(Command::Grade(args)) => grade::run(&args),
        Some(Command::Export(args)) => export::run(&args),
        Some(Command::Lesson(args)) => lesson::run(&args),
        Some(Command::Completions(args)) => manual::completions(&args),
        Some(Command::Man(args)) => manual::man(&args),
    }
}

/// Refuses to let `flag` replace a file that is not of the kind that it writes. `is_ours` is given the
/// file's first bytes. It is asked before the work begins, so that no work is lost by a refusal.
fn guard_replacing(
    flag: &str,
    path: &Path,
    is_ours: impl Fn(&[u8]) -> bool,
) -> Result<(), Failure> {
    let is_replaceable = |head: Vec<u8>| head.is_empty() || is_ours(&head);
    if !path.is_file() || disk::head(path).is_ok_and(is_replaceable) {
        return Ok(());
    }
    Err(Failure::Usage(commands::not_ours(flag, path)))
}

/// A failure to do with a file, which names it.
fn file_failure(verb: Label, path: &Path, error: &io::Error) -> Failure {
    Failure::Input(commands::cannot(verb, path, error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_help_has_examples_that_parse() {
        let cli = Cli::command();
        for command in cli.get_subcommands().chain([&cli]) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  temp")).collect();
            assert!(!examples.is_empty(), "{}", command.get_name());
            for example in examples {
                let words = example.split_whitespace().take_while(|word| !"<>|".contains(word));
                let words = words.map(|word| word.trim_matches('\''));
                assert!(Cli::try_parse_from(words).is_ok(), "{example}");
            }
        }
    }
}
