//! `tempter lesson`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::flags::ScreenFlags;
use super::output::Output;
use super::{Failure, Outcome, Status, file_failure, locale, watch};
use crate::app::Action;
use crate::base::disk;
use crate::base::locale::Text;
use crate::lesson::{Lesson, built_in};
use crate::search::Settings;
use crate::terminal::progress;
use crate::text::usage::lesson as usage;
use crate::text::{self, commands};

#[derive(clap::Args)]
#[command(about = usage::ABOUT)]
#[command(after_help = "Examples:\n  tempter lesson\n  tempter lesson checkerboard\n  \
                        tempter lesson week1.toml --verify")]
pub struct Args {
    #[arg(help = usage::NAME)]
    name: Option<PathBuf>,
    #[arg(long, conflicts_with = "name", help = usage::LIST)]
    list: bool,
    #[arg(long, requires = "name", help = usage::VERIFY)]
    verify: bool,
    #[command(flatten)]
    screen: ScreenFlags,
}

pub fn run(args: &Args) -> Outcome {
    let out = Output::new();
    let mut app = watch::on_welcome(Settings::default());
    match &args.name {
        Some(name) if args.verify => {
            let lesson = find(name)?;
            lesson.verify().map_err(|found| fault(name, text::lesson_file::fault(&found)))?;
            let verified = commands::verified(&lesson.title, lesson.pages.len());
            writeln!(out, "{}", verified[locale::chosen()])?;
        }
        None if args.list || !io::stdout().is_terminal() => {
            for (number, (name, lesson)) in (1..).zip(built_in()) {
                writeln!(out, "{number:<2} {name:14}{}", lesson.title[locale::chosen()])?;
            }
        }
        name => {
            match name {
                Some(name) => app.begin_lesson(find(name)?),
                None => {
                    app.workspace.finished = progress::finished();
                    app.act(Action::Lessons);
                }
            }
            drop(out);
            return watch::show_on_terminal(app, &args.screen, None);
        }
    }
    out.flush()?;
    Ok(Status::Done)
}

fn fault(path: &Path, cause: impl Into<Text>) -> Failure {
    Failure::Input(commands::in_file(path, cause.into()))
}

fn find(wanted: &Path) -> Result<Lesson, Failure> {
    for (number, (name, lesson)) in (1..).zip(built_in()) {
        if [name, &number.to_string()].contains(&wanted.to_str().unwrap_or_default()) {
            return Ok(lesson);
        }
    }
    if !wanted.exists() {
        let names: Vec<_> = built_in().map(|(name, _)| name).collect();
        return Err(fault(wanted, commands::no_such_lesson(&names)));
    }
    let bytes = std::fs::File::open(wanted).and_then(disk::read_all);
    let toml =
        String::from_utf8(bytes.map_err(|error| file_failure(commands::READ, wanted, &error))?)
            .map_err(|_| fault(wanted, commands::NOT_UTF_8))?;
    let lesson = Lesson::parse(&toml).and_then(|lesson| lesson.verify().map(|()| lesson));
    lesson.map_err(|found| fault(wanted, text::lesson_file::fault(&found)))
}
