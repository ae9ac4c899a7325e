//! `tempter debug`, and what `check` and `export` share with it.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use super::flags::{self, ConfinementFlag, FixFlags, ScreenFlags};
use super::input::InputFlags;
use super::output::{Output, tell_note};
use super::problem::{ProblemFlags, problem_told_by};
use super::progress::Progress;
use super::{Failure, Outcome, Status, file_failure, watch};
use crate::app::App;
use crate::base::decode::decode_file;
use crate::base::disk;
use crate::base::locale::{Complaint, Text};
use crate::base::printable::printable;
use crate::diagnose::maze::{Diagnosis, Note, Options};
use crate::diagnose::{self, DebugSession, Input, Request};
use crate::judge::Chosen;
use crate::judge::problem::{Given, Problem};
use crate::program::harness::Call;
use crate::program::source::{Language, Source};
use crate::record::backtracking::Backtracking;
use crate::record::recording::End;
use crate::report::debug::RecordingJson;
use crate::report::events;
use crate::search::Settings;
use crate::search::gallery::GALLERY;
use crate::text::commands::{self, expected, progress};
use crate::text::problem::FLAGS_OF_THE_MAZE;
use crate::text::usage::{debug as usage, long};
use crate::text::{self};

#[derive(clap::Args)]
#[command(about = usage::ABOUT, long_about = long(usage::ABOUT, usage::DETAILS))]
#[command(
    after_help = "Examples:\n  tempter debug sol.cpp\n  tempter debug sol.py maze.txt --json\n  \
                        tempter debug queens.py --call 'solveNQueens(4)'\n  \
                        tempter debug ring.c --stdin 6.txt --trace"
)]
pub struct Args {
    #[arg(help = usage::SOURCE)]
    source: PathBuf,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    program: ProgramFlags,
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = flags::seconds)]
    #[arg(help = usage::TIMEOUT)]
    timeout: Duration,
    #[arg(long, help = usage::JSON)]
    json: bool,
    #[arg(long, conflicts_with = "json", help = usage::TRACE)]
    trace: bool,
    #[command(flatten)]
    fix: FixFlags,
    #[command(flatten)]
    screen: ScreenFlags,
}

#[derive(clap::Args)]
pub struct ProgramFlags {
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "case", "steps", "start", "door", "wall", "cell"])]
    #[arg(help = usage::STDIN)]
    pub stdin: Option<PathBuf>,
    #[arg(long, value_name = "CALL", conflicts_with_all = ["file", "case", "steps", "start", "door", "wall", "cell"])]
    #[arg(value_parser = Call::from_str, help = usage::CALL)]
    call: Option<Call>,
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true, help = usage::EXPECT)]
    expect: Option<String>,
    #[command(flatten)]
    problem: ProblemFlags,
    #[arg(long, value_name = "NAME", help = usage::FUNCTION)]
    function: Option<String>,
    #[arg(long, value_name = "ROW,COL", value_parser = two_names, help = usage::CELL)]
    cell: Option<[String; 2]>,
    #[command(flatten)]
    confinement: ConfinementFlag,
}

fn two_names(text: &str) -> Result<[String; 2], Complaint> {
    let is_name = |name: &&str| {
        name.starts_with(|first: char| first.is_alphabetic() || first == '_')
            && name.chars().all(|symbol| symbol.is_alphanumeric() || "_.[]->".contains(symbol))
    };
    let names = text.split_once(',').map(|(row, col)| [row.trim(), col.trim()]);
    let names = names.filter(|names| names.iter().all(is_name) && names[0] != names[1]);
    names.map(|names| names.map(String::from)).ok_or(Complaint::of(expected::NAMES))
}

impl ProgramFlags {
    /// Builds `source`, for the input that the flags ask for.
    pub fn open(
        &self,
        source: &Path,
        input: &InputFlags,
        timeout: Duration,
    ) -> Result<DebugSession, Failure> {
        let language =
            Language::of(source).ok_or_else(|| Failure::Usage(commands::not_debuggable(source)))?;
        let confinement = self.confinement.for_own_file();
        let named = self.problem.named(confinement, timeout)?;
        // A file that cannot be read is told of when it is built.
        let told = || Source::read(source, language).ok().and_then(|it| problem_told_by(&it).ok());
        let input = match input.file {
            Some(_) if matches!(named, Some(Chosen::Other(_))) => {
                return Err(Failure::Usage(FLAGS_OF_THE_MAZE.into()));
            }
            Some(_) => mazes(input)?,
            None if input.is_about_a_file() => {
                return Err(Failure::Usage(commands::FLAGS_NEED_FILE.into()));
            }
            None => self.input_for(named.or_else(told))?,
        };
        let options = Options { function: self.function.clone(), cell: self.cell.clone(), timeout };
        let _progress = Progress::spinner(progress::BUILDING);
        DebugSession::open(source, language, confinement, options, input)
            .map_err(|why| failure(&why, source))
    }

    /// Where no file of mazes is given.
    fn input_for(&self, chosen: Option<Chosen>) -> Result<Input, Failure> {
        let stdin = self.stdin.as_deref().map(read_stdin).transpose()?;
        let given = match (&self.call, &stdin) {
            (Some(call), None) => Some(Given::Call(call.clone())),
            (None, Some(text)) => Some(Given::Stdin(text.clone())),
            _ => None,
        };
        if let Some(text) = &self.expect {
            let known =
                if let Some(Chosen::Other(problem)) = &chosen { Some(&**problem) } else { None };
            let (given, answer) = match &self.call {
                Some(call) => (Given::Call(call.clone()), value_of(text)?),
                None => (Given::Stdin(stdin.unwrap_or_default()), text.as_str().into()),
            };
            let (problem, index) = Problem::with_case(known, given, answer);
            return Ok(Input::Problem { problem: problem.into(), only: Some(index) });
        }
        if self.call.is_none() && stdin.is_none() {
            return Ok(match chosen {
                Some(Chosen::Other(problem)) => Input::Problem { problem, only: None },
                _ => Input::Failing {
                    otherwise: GALLERY[0].document().puzzle(),
                    for_the_maze: chosen.is_some(),
                },
            });
        }
        // If it is one of the problem's own cases, its answer is known.
        if let Some(Chosen::Other(problem)) = chosen
            && let Some(index) =
                problem.cases.iter().position(|case| Some(&case.given) == given.as_ref())
        {
            return Ok(Input::Problem { problem, only: Some(index) });
        }
        Ok(Input::Any { stdin: stdin.unwrap_or_default(), call: self.call.clone() })
    }
}

/// It may be written in any way that an argument of `--call` may.
fn value_of(text: &str) -> Result<serde_json::Value, Failure> {
    let failure = |cause| Failure::Usage(commands::bad_expectation(cause));
    let call = Call::from_str(&format!("f({text})")).map_err(|Complaint(cause)| failure(cause))?;
    let [value] =
        <[_; 1]>::try_from(call.arguments).map_err(|_| failure(Text::verbatim(printable(text))))?;
    Ok(value)
}

fn read_stdin(path: &Path) -> Result<String, Failure> {
    let bytes = match path.as_os_str() == "-" {
        true => disk::read_all(std::io::stdin()),
        false => std::fs::File::open(path).and_then(disk::read_all),
    };
    Ok(decode_file(&bytes.map_err(|error| file_failure(commands::READ, path, &error))?))
}

fn mazes(input: &InputFlags) -> Result<Input, Failure> {
    let puzzles = input.all_puzzles().map_err(|failure| match failure {
        Failure::Input(cause) => Failure::Input(cause.with_hint(commands::FOR_OTHER_PROGRAMS)),
        other => other,
    })?;
    Ok(Input::Cases(puzzles, input.case.map(|_| input.index())))
}

pub fn record(session: &mut DebugSession, request: Request) -> Result<Diagnosis, Failure> {
    let _progress = Progress::spinner(progress::RECORDING);
    session.record(request).map_err(|why| failure(&why, session.path()))
}

fn failure(why: &diagnose::maze::Error, source: &Path) -> Failure {
    Failure::Input(text::recording::error(why, &source.to_string_lossy()))
}

pub fn run(args: &Args) -> Outcome {
    if !args.json && !args.trace {
        watch::need_terminal(commands::FOR_JSON)?;
    }
    let mut session = args.program.open(&args.source, &args.input, args.timeout)?;
    session.fix_time = args.fix.fix_time;
    if args.json {
        return print(&mut session, &args.input);
    }
    let diagnosis = record(&mut session, Request::First)?;
    if args.trace {
        return print_events(&diagnosis);
    }
    let mut app = showing(diagnosis);
    app.workspace.display.shows_fix = args.fix.show_fix;
    watch::show_on_terminal(app, &args.screen, Some(session))
}

pub fn showing(diagnosis: Diagnosis) -> App {
    let mut app = watch::on_welcome(Settings::default());
    app.debug(diagnosis);
    app
}

fn print(session: &mut DebugSession, input: &InputFlags) -> Outcome {
    let out = Output::new();
    let mut request = if input.case.is_some() { Request::First } else { Request::Case(0) };
    loop {
        let mut diagnosis = record(session, request)?;
        if let Some(experiment) = session.experiment() {
            let outcome = Progress::of_experiments(session.fix_time, |watch| experiment.run(watch));
            session.learn(outcome.clone());
            diagnosis.outcome = Some(outcome);
        }
        let case = diagnosis.case.as_ref();
        for note in diagnosis.notes.iter().filter(|&note| *note != Note::Accepted) {
            let note = text::recording::note(note, &diagnosis);
            tell_note(case.iter().fold(note, |note, case| commands::in_case(case.index + 1, note)));
        }
        out.json(&RecordingJson::of(&diagnosis, session.verdict)).and_then(|()| out.flush())?;
        match case.filter(|case| input.case.is_none() && case.index + 1 < case.count) {
            Some(case) => request = Request::Case(case.index + 1),
            None => return Ok(Status::Done),
        }
    }
}

fn print_events(diagnosis: &Diagnosis) -> Outcome {
    let out = Output::new();
    // A program in a maze has not been read in this way yet.
    let read = LazyCell::new(|| Backtracking::of(diagnosis.recording.clone()));
    events::each(diagnosis.backtracking.as_ref().unwrap_or_else(|| &read), |event| {
        out.json(event)
    })?;
    out.flush()?;
    diagnosis.notes.iter().for_each(|note| tell_note(text::recording::note(note, diagnosis)));
    if diagnosis.end != End::Finished {
        let fault = diagnosis.fault.as_ref().map(|fault| text::fault::sentence(diagnosis, fault));
        fault.into_iter().for_each(tell_note);
    }
    Ok(Status::Done)
}
