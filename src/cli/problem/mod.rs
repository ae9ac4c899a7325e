//! `tempter problem`, and the flags by which other commands choose a problem.

mod flags;

use std::ffi::OsString;

pub use flags::{ProblemFlags, problem_told_by};

use super::flags::ScreenFlags;
use super::output::Output;
use super::{Failure, Outcome, Status, locale, watch};
use crate::diagnose;
use crate::judge::Chosen;
use crate::judge::problem::Problem;
use crate::program::source::Language;
use crate::report::problem as page;
use crate::search::Settings;
use crate::text::usage::{long, problem as usage};
use crate::text::{self, commands};

#[derive(clap::Args)]
#[command(about = usage::ABOUT, long_about = long(usage::ABOUT, usage::DETAILS))]
#[command(after_help = "Examples:\n  tempter problem\n  tempter problem sudoku --watch\n  \
                        tempter problem queens --starter --code java > Solution.java")]
pub struct Args {
    #[arg(value_name = "NAME|DIR", value_parser = flags::NameOrFolder, hide_possible_values = true)]
    #[arg(help = usage::NAME)]
    name: Option<OsString>,
    #[arg(long, requires = "name", help = usage::STARTER)]
    starter: bool,
    #[arg(long, requires = "name", conflicts_with = "starter", help = usage::WATCH)]
    watch: bool,
    #[command(flatten)]
    screen: ScreenFlags,
}

pub fn run(args: &Args) -> Outcome {
    let locale = locale::chosen();
    let language = Language::from(args.screen.code.language());
    let chosen = args.name.as_deref().map(flags::problem_named).transpose()?;
    let text = match &chosen {
        Some(chosen) if args.watch => return watch_solution(chosen, args),
        None => page::list(locale),
        Some(Chosen::Maze) if args.starter => {
            text::starter::of_the_maze(args.screen.code.language()).1.pick(locale)
        }
        Some(Chosen::Maze) => page::maze_statement(language, locale),
        Some(Chosen::Other(problem)) if args.starter => {
            text::starter::of_problem(problem, language, locale)
                .ok_or_else(|| missing(problem, "starter", language))?
        }
        Some(Chosen::Other(problem)) => page::statement(problem, language, locale),
    };
    let out = Output::new();
    write!(out, "{text}").and_then(|()| out.flush())?;
    Ok(Status::Done)
}

fn missing(problem: &Problem, stem: &str, language: Language) -> Failure {
    let file = format!("{stem}.{}", language.extension());
    Failure::Input(text::problem::no_file(&problem.name, &file))
}

fn watch_solution(chosen: &Chosen, args: &Args) -> Outcome {
    watch::need_terminal(commands::FOR_A_STATEMENT)?;
    let language = Language::from(args.screen.code.language());
    let mut app = watch::on_welcome(Settings::default());
    if let Chosen::Other(problem) = chosen {
        let diagnosis = match diagnose::problem::stored_example(problem, language) {
            Some(diagnosis) => diagnosis,
            None => {
                let source = problem
                    .solution(language)
                    .ok_or_else(|| missing(problem, "solution", language))?;
                diagnose::problem::record_example(problem, source)
                    .map_err(|why| Failure::Input(text::recording::error(&why, &problem.name)))?
            }
        };
        app.debug(diagnosis);
    }
    watch::show_on_terminal(app, &args.screen, None)
}
