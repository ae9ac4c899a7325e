//! `tempter count`.

use std::io;

use serde::Serialize;

use super::flags::LimitFlags;
use super::input::InputFlags;
use super::output::{Output, tell_error};
use super::progress::Progress;
use super::{Outcome, Status};
use crate::solve::{self, Counts};
use crate::text::commands::{self, progress};
use crate::text::usage::count as usage;

const BAR_WIDTH: f64 = 30.0;

#[derive(clap::Args)]
#[command(about = usage::ABOUT)]
#[command(after_help = "Examples:\n  tempter count maze.txt\n  tempter count maze.txt --json")]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long, help = usage::JSON)]
    json: bool,
}

#[derive(Serialize)]
struct CountRecord {
    case: usize,
    length: usize,
    /// A string, since many readers of JSON round numbers past 2^53.
    routes: String,
}

pub fn run(args: &Args) -> Outcome {
    let out = Output::new();
    let limits = args.limits.limits();
    let mut status = Status::Done;
    args.input.each_case(out.flusher(), |case, read| {
        out.flush()?;
        let progress = Progress::spinner(progress::of_case(progress::COUNTING, case));
        let counted = solve::count(&read.maze, &limits);
        drop(progress);
        match counted {
            Ok(counts) if args.json => counts.iter().try_for_each(|(length, routes)| {
                out.json(&CountRecord { case, length, routes: routes.to_string() })
            })?,
            Ok(counts) => print_table(&out, case, &counts)?,
            Err(why) => {
                tell_error(commands::not_counted(case, why));
                status = Status::GaveUp;
            }
        }
        Ok(())
    })?;
    out.flush()?;
    Ok(status)
}

fn print_table(out: &Output, case: usize, counts: &Counts) -> io::Result<()> {
    let total = counts.total().to_string();
    let peak = counts.peak();
    let width = total.len().max(6);
    writeln!(out, "case {case}\nlength  {:>width$}", "routes")?;
    for (length, routes) in counts.iter() {
        let bar = "#".repeat((routes.share_of(&peak) * BAR_WIDTH).round() as usize);
        writeln!(out, "{}", format!("{length:>6}  {routes:>width$}  {bar}").trim_end())?;
    }
    writeln!(out, " total  {total:>width$}")
}
