//! `tempter solve`.

mod pool;

use std::io::{self, Write};

use serde::Serialize;

use super::flags::{LimitFlags, SearchFlags};
use super::input::InputFlags;
use super::{Outcome, Status, output};
use crate::maze::{Puzzle, Route};
use crate::search::{Search, Settings};
use crate::solve::{self, GaveUp, Limits, Meter, Proof};
use crate::text::commands;
use crate::text::usage::{long, solve as usage};
use pool::Pool;

#[derive(clap::Args)]
#[command(about = usage::ABOUT, long_about = long(usage::ABOUT, usage::DETAILS))]
#[command(after_help = "Examples:\n  tempter solve < input.txt\n  \
                        tempter solve maze.txt --route --explain")]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[arg(long, help = usage::ROUTE)]
    route: bool,
    #[arg(long, help = usage::EXPLAIN)]
    explain: bool,
    #[arg(long, help = usage::JSON)]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    search: SearchFlags,
}

enum Verdict {
    Yes(Route),
    /// The reason is worked out only if it is to be printed.
    No(Option<Proof>),
}

type Finding = Result<Verdict, GaveUp>;

#[derive(Default, Serialize)]
struct AnswerRecord {
    case: usize,
    answer: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

pub fn run(args: &Args) -> Outcome {
    let pool = Pool::new(args);
    let read = pool.run(|submit| {
        args.input.each_puzzle(|| pool.flush(), |case, puzzle| Ok(submit(case, puzzle)?))
    });
    let gave_up = pool.finish()?;
    read.map(|()| if gave_up { Status::GaveUp } else { Status::Done })
}

impl Args {
    fn find(&self, puzzle: &Puzzle, limits: &Limits) -> Finding {
        let route = match self.search.is_given() {
            true => search_step_by_step(puzzle, self.search.settings(), limits),
            false => solve::find_route(puzzle, limits),
        }?;
        let no = || Verdict::No(self.explain.then(|| solve::why_not(puzzle)));
        Ok(route.map_or_else(no, Verdict::Yes))
    }

    fn print(&self, out: &mut impl Write, case: usize, finding: &Finding) -> io::Result<()> {
        let mut record = AnswerRecord { case, ..AnswerRecord::default() };
        match finding {
            Ok(Verdict::Yes(route)) => {
                record.answer = "YES";
                record.route = (self.route || self.json).then(|| route.to_string());
            }
            Ok(Verdict::No(proof)) => {
                record.answer = "NO";
                record.reason = proof.map(Proof::name);
                record.explanation = proof.map(|proof| proof.to_string());
            }
            Err(why) => {
                record.answer = "UNKNOWN";
                record.reason = Some(if *why == GaveUp::Time { "time" } else { "memory" });
                out.flush()?;
                output::tell_note(commands::gave_up(case, *why));
            }
        }
        if self.json {
            return output::json_line(out, &record);
        }
        out.write_all(record.answer.as_bytes())?;
        if let Some(detail) = record.route.or(record.explanation) {
            write!(out, " {detail}")?;
        }
        out.write_all(b"\n")
    }
}

fn search_step_by_step(
    puzzle: &Puzzle,
    settings: Settings,
    limits: &Limits,
) -> Result<Option<Route>, GaveUp> {
    let meter = Meter::start(limits);
    let mut search = Search::new(puzzle, settings);
    while search.run_within(search.visits() + search.batch()).is_none() {
        meter.check_time()?;
    }
    Ok(search.route())
}
