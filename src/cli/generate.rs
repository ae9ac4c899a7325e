//! `tempter generate`.

use std::time::Duration;

use super::output::{Output, tell_note};
use super::{Failure, Outcome, Status, flags, watch};
use crate::base::locale::Complaint;
use crate::maze::Puzzle;
use crate::maze::generate::{Random, Shape, Unmeetable};
use crate::maze::write::TERMINATOR;
use crate::solve::{self, Answer, Limits};
use crate::text::commands::{self, expected};
use crate::text::usage::generate as usage;

/// Looking for a NO ends after this many mazes, or this many cells.
const MAX_TRIES: usize = 10_000;
const MAX_CELLS_TRIED: usize = 20_000_000;

#[derive(clap::Args)]
#[command(about = usage::ABOUT)]
#[command(after_help = "Examples:\n  tempter generate --seed 7\n  \
                        tempter generate --size 8x12 --density 0.25 --steps 30 --cases 5 --answer yes")]
pub struct Args {
    #[arg(long, value_name = "RxC", default_value = "6x6", value_parser = flags::size)]
    #[arg(help = usage::SIZE)]
    size: (usize, usize),
    #[arg(long, value_name = "SHARE", default_value = "0.2", value_parser = share)]
    #[arg(help = usage::DENSITY)]
    density: f64,
    #[arg(long, value_name = "T", help = usage::STEPS)]
    steps: Option<usize>,
    #[arg(long, value_name = "N", default_value_t = 1, help = usage::CASES)]
    cases: usize,
    #[arg(long, help = usage::SEED)]
    seed: Option<u64>,
    #[arg(long, ignore_case = true, help = usage::ANSWER)]
    answer: Option<Wanted>,
    #[arg(long, help = usage::JSON)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Wanted {
    Yes,
    No,
}

fn share(text: &str) -> Result<f64, Complaint> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let share = number.parse().ok().map(|number: f64| number / whole);
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or(Complaint::of(expected::SHARE))
}

impl From<Unmeetable> for Failure {
    fn from(error: Unmeetable) -> Self {
        Self::Input(commands::unmeetable(&error))
    }
}

pub fn run(args: &Args) -> Outcome {
    let (rows, cols) = args.size;
    let shape = Shape::new(rows, cols, (rows as f64 * cols as f64 * args.density) as usize)?;
    let seed = args.seed.unwrap_or_else(|| {
        let seed = watch::clock_seed() % 1_000_000;
        tell_note(commands::seed(seed));
        seed
    });
    let out = Output::new();
    let mut random = Random::new(seed);
    for case in 1..=args.cases {
        out.puzzle(case, &args.draw(shape, &mut random)?, args.json)?;
    }
    if !args.json {
        write!(out, "{TERMINATOR}")?;
    }
    out.flush()?;
    Ok(Status::Done)
}

impl Args {
    fn draw(&self, shape: Shape, random: &mut Random) -> Result<Puzzle, Failure> {
        let tries = MAX_TRIES.min(MAX_CELLS_TRIED / shape.area());
        for _ in 0..tries {
            let steps = self.steps.unwrap_or_else(|| shape.random_steps(random));
            if let Some(Wanted::Yes) = self.answer {
                return Ok(shape.plant(steps, random)?);
            }
            let puzzle = Puzzle { maze: shape.scatter(random), steps };
            if self.answer.is_none() || is_no(&puzzle)? {
                return Ok(puzzle);
            }
        }
        Err(Failure::Input(commands::never_no(tries)))
    }
}

/// Skipping an undecided maze would make the output depend on the machine's speed.
fn is_no(puzzle: &Puzzle) -> Result<bool, Failure> {
    match solve::solve(puzzle, &Limits::default().with_time(Duration::from_secs(5))) {
        Answer::Unknown(why) => Err(Failure::Input(commands::undecided(why))),
        answer => Ok(answer.is_yes() == Some(false)),
    }
}
