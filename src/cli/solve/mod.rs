//! `tempter solve`.

mod pool;

use std::io::{self, Write};

use serde::Serialize;

use super::flags::{LimitFlags, SearchFlags};
use super::input::InputFlags;
use super::{Outcome, Status, output};
use crate::app::words;
use crate::maze::Puzzle;
use crate::solve::{self, Answer, Limits};
use pool::Pool;

/// Print YES or NO for each case, as the judge wants
///
/// With --prune or --order, the step-wise search gives the answers in place of the fast solver,
/// so that the route is the one that the visualizer finds.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tempter solve < input.txt\n  \
                        tempter solve maze.txt --route --explain")]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    /// Follow each YES with its route, such as RDDRR
    #[arg(long)]
    route: bool,
    /// Follow each NO with the reason
    #[arg(long)]
    explain: bool,
    /// Print a line of JSON for each case
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    search: SearchFlags,
}

#[derive(Default, Serialize)]
struct Record {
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
    fn answer(&self, puzzle: &Puzzle, limits: &Limits) -> Answer {
        if !self.search.is_given() {
            return solve::solve(puzzle, limits);
        }
        let began = std::time::Instant::now();
        let mut search = crate::search::Search::new(puzzle, self.search.settings());
        while search.run_within(search.visits() + search.batch()).is_none() {
            if began.elapsed() > limits.time {
                return Answer::Unknown(solve::GaveUp::Time);
            }
        }
        let proof = solve::quick_proof(puzzle).unwrap_or(solve::Proof::Exhausted);
        search.route().map_or(Answer::No(proof), Answer::Yes)
    }

    fn print(&self, out: &mut impl Write, case: usize, answer: &Answer) -> io::Result<()> {
        let verdict = answer.is_yes().map_or("UNKNOWN", words::yes_no);
        let mut record = Record { case, answer: verdict, ..Record::default() };
        match answer {
            Answer::Yes(route) => {
                record.route = (self.route || self.json).then(|| route.to_string())
            }
            Answer::No(proof) if self.explain => {
                (record.reason, record.explanation) = (Some(proof.name()), Some(proof.to_string()));
            }
            Answer::No(_) => {}
            Answer::Unknown(why) => {
                record.reason = Some(if *why == solve::GaveUp::Time { "time" } else { "memory" });
                out.flush()?;
                output::tell(&format!("note: gave up on case {case}: {why}"));
            }
        }
        if self.json {
            return output::json_line(out, &record);
        }
        match record.route.or(record.explanation) {
            Some(detail) => writeln!(out, "{verdict} {detail}"),
            None => writeln!(out, "{verdict}"),
        }
    }
}
