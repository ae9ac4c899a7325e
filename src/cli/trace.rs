//! `tempter trace`.

use std::io;

use serde::Serialize;

use super::flags::ShowFlags;
use super::input::InputFlags;
use super::output::Output;
use super::progress::Progress;
use super::{Outcome, Status};
use crate::maze::{Cell, Parity, Puzzle};
use crate::report::ladder::RungJson;
use crate::search::ladder::Ladder;
use crate::search::{Event, Search};
use crate::text::commands::progress;
use crate::text::usage::trace as usage;
use crate::text::{self, panels};

#[derive(clap::Args)]
#[command(about = usage::ABOUT)]
#[command(after_help = "Examples:\n  tempter trace maze.txt --case 2\n  \
                        tempter trace maze.txt --prune all --summary --json\n  \
                        tempter trace maze.txt --ladder")]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    show: ShowFlags,
    #[arg(long, help = usage::SUMMARY)]
    summary: bool,
    #[arg(long, conflicts_with_all = ["summary", "prune", "mistake"], help = usage::LADDER)]
    ladder: bool,
    #[arg(long, help = usage::JSON)]
    json: bool,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum EventRecord {
    Parity {
        case: usize,
        steps: usize,
        distance: usize,
        passes: bool,
    },
    Visit {
        row: usize,
        col: usize,
        depth: usize,
    },
    Backtrack {
        row: usize,
        col: usize,
        depth: usize,
        reason: &'static str,
    },
    Done {
        case: usize,
        answer: &'static str,
        visits: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        route: Option<String>,
    },
}

pub fn run(args: &Args) -> Outcome {
    let out = Output::new();
    args.input.each_puzzle(out.flusher(), |case, puzzle| {
        let print = if args.ladder { print_ladder } else { print_events };
        Ok(print(&out, args, case, &puzzle)?)
    })?;
    out.flush()?;
    Ok(Status::Done)
}

fn print_events(out: &Output, args: &Args, case: usize, puzzle: &Puzzle) -> io::Result<()> {
    let mut search = Search::new(puzzle, args.show.settings());
    if args.summary && search.run_within(search.batch()).is_none() {
        out.flush()?;
        let _progress = Progress::spinner(progress::of_case(progress::SEARCHING, case));
        search.run_within(u64::MAX);
    }
    let mut next = search.last_event().or_else(|| search.next());
    while let Some(event) = next {
        let route = search.route().map(|route| route.to_string());
        match args.json {
            true => out.json(&record(case, event, route))?,
            false => print_line(out, case, event, route)?,
        }
        next = search.next();
    }
    Ok(())
}

fn record(case: usize, event: Event, route: Option<String>) -> EventRecord {
    match event {
        Event::Parity(parity @ Parity { steps, distance }) => {
            EventRecord::Parity { case, steps, distance, passes: parity.passes() }
        }
        Event::Visit { cell: Cell { row, col }, depth } => EventRecord::Visit { row, col, depth },
        Event::Backtrack { cell: Cell { row, col }, depth, reason } => {
            EventRecord::Backtrack { row, col, depth, reason: reason.name() }
        }
        Event::Done { found, visits } => {
            EventRecord::Done { case, answer: text::yes_no(found), visits, route }
        }
    }
}

fn print_line(out: &Output, case: usize, event: Event, route: Option<String>) -> io::Result<()> {
    match event {
        Event::Parity(parity @ Parity { steps, distance }) => {
            let evenness = if parity.passes() { "even" } else { "odd" };
            writeln!(out, "parity    case {case}: T {steps}, distance {distance}, {evenness}")
        }
        Event::Visit { cell, depth } => writeln!(out, "visit     {cell} depth {depth}"),
        Event::Backtrack { cell, depth, reason } => {
            writeln!(out, "backtrack {cell} depth {depth}, {}", reason.name())
        }
        Event::Done { found, visits } => {
            let route = route.map(|route| format!(", route {route}")).unwrap_or_default();
            writeln!(out, "done      case {case}: {}, visits {visits}{route}", text::yes_no(found))
        }
    }
}

fn print_ladder(out: &Output, args: &Args, case: usize, puzzle: &Puzzle) -> io::Result<()> {
    out.flush()?;
    let progress = Progress::spinner(progress::of_case(progress::SEARCHING, case));
    let ladder = Ladder::of(puzzle, args.show.settings().order);
    drop(progress);
    if !args.json {
        writeln!(out, "{}", panels::ladder_row(&format!("case {case}"), "visits"))?;
    }
    ladder.iter().try_for_each(|&rung| match args.json {
        true => out.json(&RungJson::new(case, rung)),
        false => writeln!(out, "{}", panels::rung_row(rung).en),
    })
}
