//! `tempter convert`.

use super::input::InputFlags;
use super::output::Output;
use super::{Outcome, Status};
use crate::maze::write::TERMINATOR;
use crate::text::usage::convert as usage;

#[derive(clap::Args)]
#[command(about = usage::ABOUT)]
#[command(after_help = "Examples:\n  tempter convert pasted.txt\n  \
                        tempter convert matrix.json --wall 1 --steps 8")]
pub struct Args {
    #[command(flatten)]
    input: InputFlags,
    #[arg(long, help = usage::JSON)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let out = Output::new();
    args.input
        .each_puzzle(out.flusher(), |case, puzzle| Ok(out.puzzle(case, &puzzle, args.json)?))?;
    if !args.json {
        write!(out, "{TERMINATOR}")?;
    }
    out.flush()?;
    Ok(Status::Done)
}
