//! The cases and the time limit, as `check` and `grade` are told them.

use std::fs::File;
use std::io::{BufReader, Read};
use std::time::Duration;

use crate::cli::input::InputFlags;
use crate::cli::output::{tell_error, tell_note};
use crate::cli::problem::ProblemFlags;
use crate::cli::{Failure, flags, locale};
use crate::judge::Chosen;
use crate::judge::maze::{Batch, Trial, suite};
use crate::maze::write::TERMINATOR;
use crate::text::commands;
use crate::text::feedback;
use crate::text::problem::FLAGS_OF_THE_MAZE;
use crate::text::usage::cases as usage;

#[derive(clap::Args)]
pub struct CaseFlags {
    #[arg(long, default_value_t = suite::USUAL_SEED, conflicts_with = "file", help = usage::SEED)]
    seed: u64,
    #[arg(long, conflicts_with = "file", help = usage::HARD)]
    hard: bool,
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = flags::seconds)]
    #[arg(help = usage::TIMEOUT)]
    pub timeout: Duration,
    #[command(flatten)]
    pub problem: ProblemFlags,
    #[command(flatten, next_help_heading = usage::OWN_CASES[locale::chosen()])]
    pub input: InputFlags,
}

/// Here the file comes after `--input`, and the flags about reading it need it.
pub fn as_options(arg: clap::Arg) -> clap::Arg {
    match arg.get_id().as_str() {
        "file" => arg.long("input").help(usage::INPUT),
        "case" | "steps" | "start" | "door" | "wall" => arg.requires("file"),
        _ => arg,
    }
}

impl CaseFlags {
    /// Refuses the flags that only the maze has.
    pub fn suit(&self, chosen: &Chosen) -> Result<(), Failure> {
        match chosen {
            Chosen::Other(_) if self.hard || !self.are_usual() => {
                Err(Failure::Usage(FLAGS_OF_THE_MAZE.into()))
            }
            _ => Ok(()),
        }
    }

    /// Whether they are the cases that `debug` tries too.
    pub fn are_usual(&self) -> bool {
        self.input.file.is_none() && self.seed == suite::USUAL_SEED
    }

    /// `None` if a given case is too hard to know the answer of.
    pub fn batches(&self) -> Result<Option<Vec<Batch>>, Failure> {
        if self.input.file.is_none() {
            return Ok(Some(suite::seeded(self.seed, self.hard)));
        }
        let mut batches = Vec::new();
        let mut trials = Vec::new();
        let mut is_known = true;
        self.input.each_puzzle(
            || {},
            |case, puzzle| {
                match Trial::new(puzzle) {
                    Ok(trial) => trials.push(trial),
                    Err(why) => {
                        tell_error(commands::unknown_answer(case, why));
                        is_known = false;
                    }
                }
                if trials.len() == suite::MAX_CASES_PER_BATCH {
                    batches.push(Batch::of(&std::mem::take(&mut trials), false));
                }
                Ok(())
            },
        )?;
        batches.extend((!trials.is_empty()).then(|| Batch::of(&trials, false)));
        if batches.is_empty() && is_known {
            return Err(self.input.no_such_case(0));
        }
        if self.was_cleaned(&batches) {
            tell_note(feedback::cleaned(&self.input.name()));
        }
        Ok(is_known.then_some(batches))
    }

    /// Whether the program gets other bytes than the file has. A pipe cannot be read again to tell.
    fn was_cleaned(&self, batches: &[Batch]) -> bool {
        let path = self.input.path().filter(|_| self.input.case.is_none());
        let Some(Ok(file)) = path.filter(|path| path.is_file()).map(File::open) else {
            return false;
        };
        let cases =
            batches.iter().map(|batch| batch.input.strip_suffix(TERMINATOR).unwrap_or_default());
        let mut bytes = BufReader::new(file).bytes().map_while(Result::ok);
        let mut given = cases.chain([TERMINATOR.trim_end()]).flat_map(str::bytes);
        !(given.all(|byte| bytes.next() == Some(byte)) && bytes.all(|byte| byte == b'\n'))
    }
}
