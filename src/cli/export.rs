//! `tempter export`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::debug::{self, ProgramFlags};
use super::flags::{self, CodeFlag, ShowFlags, ThemeName};
use super::input::InputFlags;
use super::output::{tell_error, tell_note};
use super::progress::Progress;
use super::{Failure, Outcome, Status, file_failure, guard_replacing};
use crate::app::{App, Effect, Reply};
use crate::base::disk;
use crate::base::locale::Complaint;
use crate::diagnose::Request;
use crate::export::{self, dot, gif, svg};
use crate::playback::{Motion, Move};
use crate::solve::{self, Limits};
use crate::text;
use crate::text::commands::{self, expected, progress};
use crate::text::usage::export as usage;
use crate::ui::Theme;

#[derive(clap::Args)]
#[command(about = usage::ABOUT)]
#[command(after_help = "Examples:\n  tempter export maze.txt -o search.gif --speed 8\n  \
                        tempter export maze.txt -o handout.svg --blank\n  \
                        tempter export maze.txt -o tree.dot --prune all\n  \
                        tempter export --program sol.cpp -o fault.gif")]
#[command(mut_args(needing_program))]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[arg(short, long, value_name = "OUT", help = usage::OUTPUT)]
    output: PathBuf,
    #[command(flatten)]
    show: ShowFlags,
    #[arg(long, visible_alias = "to", value_name = "N", help = usage::AT)]
    at: Option<u64>,
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = flags::seconds)]
    #[arg(help = usage::TIMEOUT)]
    timeout: Duration,
    #[arg(long, value_name = "SOURCE", help_heading = your_program(), help = usage::PROGRAM)]
    #[arg(conflicts_with_all = ["prune", "order", "mistake", "blank"])]
    program: Option<PathBuf>,
    #[command(flatten, next_help_heading = your_program())]
    reading: ProgramFlags,
    #[arg(long, value_name = "N", default_value_t = 1, help_heading = "GIF", help = usage::FROM)]
    from: u64,
    #[arg(long, value_name = "RATE", default_value = "4", value_parser = rate, help_heading = "GIF")]
    #[arg(help = usage::SPEED)]
    speed: f64,
    #[arg(long, value_name = "COLSxROWS", default_value = "80x24", value_parser = screen, help_heading = "GIF")]
    #[arg(help = usage::SIZE)]
    size: Size,
    #[arg(long, value_name = "N", default_value_t = 200, help_heading = "GIF")]
    #[arg(value_parser = flags::within::<usize>(2..=100_000))]
    #[arg(help = usage::FRAMES)]
    frames: usize,
    #[arg(long, value_name = "N", default_value_t = 1, help_heading = "GIF", help = usage::SCALE)]
    #[arg(value_parser = flags::within::<u16>(1..=4))]
    scale: u16,
    #[command(flatten, next_help_heading = "GIF")]
    code: CodeFlag,
    #[arg(long, default_value = "dark", help_heading = "GIF", help = usage::THEME)]
    theme: ThemeName,
    #[arg(long, conflicts_with_all = ["at", "from"], help_heading = "SVG", help = usage::BLANK)]
    blank: bool,
    #[arg(long, value_name = "N", default_value = "300", help_heading = "Graphviz")]
    #[arg(help = usage::NODES)]
    nodes: NonZeroU64,
}

fn your_program() -> &'static str {
    usage::YOUR_PROGRAM[super::locale::chosen()]
}

fn needing_program(arg: clap::Arg) -> clap::Arg {
    if matches!(
        arg.get_id().as_str(),
        "stdin" | "call" | "expect" | "problem" | "function" | "cell" | "unconfined"
    ) {
        arg.requires("program")
    } else {
        arg
    }
}

/// Browsers show no frame for less than a fiftieth of a second.
fn rate(text: &str) -> Result<f64, Complaint> {
    text.parse()
        .ok()
        .filter(|rate| (0.1..=50.0).contains(rate))
        .ok_or(Complaint::of(expected::RATE))
}

fn screen(text: &str) -> Result<Size, Complaint> {
    match flags::size(text)? {
        (cols @ 20..=400, rows @ 6..=200) => Ok(Size::new(cols as u16, rows as u16)),
        _ => Err(Complaint::of(expected::SCREEN)),
    }
}

type Writer = fn(&Args, &mut App, &mut dyn Write) -> io::Result<()>;

fn writer(path: &Path, is_blank: bool) -> Result<Writer, Failure> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") if is_blank => Ok(|_, app, out| svg::write_blank(out, app)),
        _ if is_blank => Err(Failure::Usage(commands::BLANK_NEEDS_SVG.into())),
        Some("gif") => Ok(write_gif),
        Some("svg") => Ok(|_, app, out| svg::write(out, app)),
        Some("dot" | "gv") => Ok(write_dot),
        _ => Err(Failure::Usage(commands::unknown_extension(path))),
    }
}

pub fn run(args: &Args) -> Outcome {
    let write = writer(&args.output, args.blank)?;
    let output = &args.output;
    if args.input.path().is_some_and(|input| disk::is_same_file(input, output)) {
        return Err(Failure::Usage(commands::own_maze(output)));
    }
    if [&args.program, &args.reading.stdin]
        .into_iter()
        .flatten()
        .any(|own| disk::is_same_file(own, output))
    {
        return Err(Failure::Usage(commands::own_program(output)));
    }
    guard_replacing("--output", output, export::is_ours)?;
    let mut app =
        args.program.as_ref().map_or_else(|| args.open(), |source| args.record(source))?;
    let is_svg = output.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg"));
    if is_svg && app.view().stage.scenes().is_empty() {
        return Err(Failure::Usage(commands::SVG_NEEDS_MAZE.into()));
    }
    app.workspace.display.locale = super::locale::chosen();
    let is_at_fault = args.at.is_none() && app.workspace.presenter.has_fault();
    if !args.blank && !is_at_fault && !args.search(&mut app) {
        tell_error(commands::still_running(args.timeout, app.workspace.player.position()));
        return Ok(Status::GaveUp);
    }
    let last = app.workspace.player.position();
    if args.from > last {
        return Err(Failure::Usage(commands::from_past_the_end(last)));
    }
    if args.at.is_some_and(|at| at > last) {
        tell_note(commands::ends_at(last));
    }
    disk::write_atomically(output, |out| write(args, &mut app, out))
        .map_err(|error| file_failure(commands::WRITE, output, &error))?;
    Ok(Status::Done)
}

impl Args {
    fn open(&self) -> Result<App, Failure> {
        let input = &self.input;
        let name = self.input.name();
        let document = input
            .source()?
            .read_at(input.index())
            .map_err(|error| error.in_source(name.clone()))?;
        let document = input.check_case(document)?;
        document.case().clone().into_puzzle().map_err(|error| error.in_source(name.clone()))?;
        for note in &document.notes {
            tell_note(commands::while_reading(&name, note));
        }
        if input.case.is_none() && document.count > 1 {
            tell_note(commands::first_case(document.count));
        }
        let mut app = App::new(document, self.show.settings(), 0);
        app.workspace.notice = None;
        app.workspace.display.language = self.code.language();
        Ok(app)
    }

    fn record(&self, source: &Path) -> Result<App, Failure> {
        let mut session = self.reading.open(source, &self.input, self.timeout)?;
        let diagnosis = debug::record(&mut session, Request::First)?;
        for note in &diagnosis.notes {
            tell_note(text::recording::note(note, &diagnosis));
        }
        Ok(debug::showing(diagnosis))
    }

    /// Runs to the last event that is wanted; false if the time runs out first.
    fn search(&self, app: &mut App) -> bool {
        let _progress = Progress::spinner(progress::SEARCHING);
        let began = Instant::now();
        app.workspace.player.apply(self.at.map_or(Move::END, Move::To));
        app.tick(Duration::ZERO, || began.elapsed() < self.timeout);
        if app.workspace.player.motion != Motion::Paused {
            return false;
        }
        // A NO is shown with its reason, and a faulty search's verdict beside the true one.
        for effect in app.take_effects() {
            if let Effect::Solve(puzzle) = effect {
                let answer = solve::solve(&puzzle, &Limits::default().with_time(self.timeout));
                app.receive(Reply::Solved(puzzle, answer));
            }
        }
        true
    }
}

fn write_gif(args: &Args, app: &mut App, out: &mut dyn Write) -> io::Result<()> {
    let first = args.from.max(1);
    let last = app.workspace.player.position();
    let events = gif::sample(first..=last, args.frames);
    if last - first + 1 + u64::from(first > 1) > events.len() as u64 {
        tell_note(commands::sampled(last - first + 1, events.len()));
    }
    let progress = Progress::bar(progress::DRAWING, events.len() as u64);
    let theme = Theme { palette: args.theme.palette(true), is_ascii: false };
    let film = gif::Film {
        events,
        frames_per_second: args.speed,
        scale: args.scale,
        size: args.size,
        theme,
    };
    gif::write(out, app, &film, || progress.bar.inc(1))
}

fn write_dot(args: &Args, app: &mut App, out: &mut dyn Write) -> io::Result<()> {
    let progress = Progress::spinner(progress::DRAWING);
    let tree = dot::Tree::of(app, args.nodes.get());
    tree.write(out)?;
    drop(progress);
    if let Some(depth) = tree.folded_at {
        tell_note(commands::folded(app.workspace.run().visits(), depth));
    }
    Ok(())
}
