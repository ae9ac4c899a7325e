//! `tempter [FILE]`: the visualizer.

use std::io::{self, IsTerminal};
use std::time::SystemTime;

use super::flags::{ScreenFlags, ShowFlags};
use super::input::InputFlags;
use super::{Failure, Outcome, Status};
use crate::app::App;
use crate::base::locale::Label;
use crate::diagnose::DebugSession;
use crate::maze::document::Source;
use crate::playback::Move;
use crate::search::Settings;
use crate::search::gallery::GALLERY;
use crate::terminal;
use crate::text::commands;
use crate::text::usage::watch as usage;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    show: ShowFlags,
    #[arg(long, value_name = "N", value_parser = super::flags::number::<u64>, help = usage::AT)]
    at: Option<u64>,
    #[arg(long, conflicts_with = "at", help = usage::PUZZLE)]
    puzzle: bool,
    #[command(flatten)]
    screen: ScreenFlags,
}

pub fn run(args: Args) -> Outcome {
    let Args { input, show, at, puzzle, screen } = args;
    let source = source(&input)?;
    let mut app = match source.read_at(input.index()) {
        Ok(document) => App::new(input.check_case(document)?, show.settings(), clock_seed()),
        Err(error) if error.missing().is_some() && io::stdout().is_terminal() => {
            let mut app = on_welcome(show.settings());
            app.open(source, input.index());
            app
        }
        Err(error) => return Err(error.in_source(input.name()).into()),
    };
    if let Some(event) = at {
        app.workspace.player.apply(Move::To(event));
    }
    if puzzle {
        app.pose_the_puzzle();
    }
    show_on_terminal(app, &screen, None)
}

/// The file, or what is piped in, or else the first built-in maze.
fn source(input: &InputFlags) -> Result<Source, Failure> {
    let built_in = || Source { options: input.options(), ..GALLERY[0].source() };
    if input.file.is_none() && (io::stdin().is_terminal() || !io::stdout().is_terminal()) {
        return Ok(built_in());
    }
    let source = input.source()?;
    Ok(if input.file.is_none() && source.bytes.is_empty() { built_in() } else { source })
}

pub fn on_welcome(settings: Settings) -> App {
    App::new(GALLERY[0].document(), settings, clock_seed())
}

pub fn clock_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64)
}

pub fn need_terminal(advice: Label) -> Result<(), Failure> {
    if !io::stdout().is_terminal() || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return Err(Failure::Usage(commands::no_terminal(advice)));
    }
    Ok(())
}

pub fn show_on_terminal(
    mut app: App,
    screen: &ScreenFlags,
    debugged: Option<DebugSession>,
) -> Outcome {
    app.workspace.display.language = screen.code.language();
    app.workspace.display.locale = super::locale::chosen();
    app.workspace.display.lacks_unicode = screen.ascii;
    app.workspace.ticks = terminal::progress::ticks();
    need_terminal(commands::FOR_TEXT)?;
    // The theme has dealt with NO_COLOR. Crossterm's own way cancels bold and reverse as well.
    crossterm::style::force_color_output(true);
    terminal::run(app, screen.theme(), !screen.no_mouse, debugged)
        .map_err(|error| Failure::Input(commands::terminal_failed(&error)))?;
    Ok(Status::Done)
}
