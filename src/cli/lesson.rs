//! `tempter lesson`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::flags::{ConfinementFlag, ScreenFlags};
use super::output::Output;
use super::progress::Progress;
use super::{Failure, Outcome, Status, file_failure, locale, watch};
use crate::app::Action;
use crate::base::disk;
use crate::base::locale::Text;
use crate::lesson::{Lesson, Studio, built_in};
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
    confinement: ConfinementFlag,
    #[command(flatten)]
    screen: ScreenFlags,
}

pub fn run(args: &Args) -> Outcome {
    let out = Output::new();
    let mut app = watch::on_welcome(Settings::default());
    app.workspace.display.language = args.screen.code.language();
    app.workspace.is_unconfined = args.confinement.unconfined;
    match &args.name {
        Some(name) if args.verify => {
            let lesson = find(name, args)?;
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
                Some(name) => app.begin_lesson(find(name, args)?),
                None => {
                    app.workspace.ticks = progress::ticks();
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

fn find(wanted: &Path, args: &Args) -> Result<Lesson, Failure> {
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
    // A teacher's program is someone else's, so it is run only if it can be confined.
    let confinement = args.confinement.for_others().ok();
    let folder = wanted.parent().unwrap_or("".as_ref());
    let mut studio = Studio::new(folder, args.screen.code.language(), confinement);
    let _progress = Progress::spinner(commands::progress::RECORDING);
    let lesson =
        Lesson::parse(&toml, &mut studio).and_then(|lesson| lesson.verify().map(|()| lesson));
    lesson.map_err(|found| fault(wanted, text::lesson_file::fault(&found)))
}
