//! Judging a learner's program, and finding the smallest input on which it fails.

mod cleanup;
mod judge;
mod program;
mod shrink;
pub mod suite;
mod suspects;

use std::io;
use std::time::Duration;

pub use judge::{Fault, Format};
pub use program::Program;
pub use suspects::Suspect;

use crate::maze::write::judge_input;
use crate::maze::{Case, Puzzle, ReadOptions, Reader};
use crate::search::{Rule, Rules, Search, Settings};
use crate::solve::{self, Answer, GaveUp, Limits};

/// How many answers from the batches that passed are held against each suspect.
const MAX_EARLIER_ANSWERS: usize = 20_000;

/// A puzzle with its true answer.
#[derive(Clone, Debug)]
pub struct Trial {
    pub puzzle: Puzzle,
    pub is_yes: bool,
}

impl Trial {
    pub fn new(puzzle: Puzzle) -> Result<Self, GaveUp> {
        let is_yes = solve::find_route(&puzzle, &Limits::default())?.is_some();
        Ok(Self { puzzle, is_yes })
    }

    /// The route, or the reason that there is none.
    pub fn evidence(&self) -> Answer {
        solve::solve(&self.puzzle, &Limits::default())
    }
}

/// The cases of one run of the program. They are kept as text, as a teacher's file can have millions.
pub struct Batch {
    input: Box<str>,
    pub answers: Vec<bool>,
    /// It is slow only as a whole, so running out of time on it is not shrunk.
    is_about_speed: bool,
}

impl Batch {
    pub fn of(trials: &[Trial], is_about_speed: bool) -> Self {
        let input = judge_input(trials.iter().map(|trial| &trial.puzzle)).into();
        Self { input, answers: trials.iter().map(|trial| trial.is_yes).collect(), is_about_speed }
    }

    fn trials(&self) -> Vec<Trial> {
        let cases = Reader::new(self.input.as_bytes(), ReadOptions::default());
        let puzzles = cases.map(|case| case.and_then(Case::into_puzzle).expect("we wrote it"));
        puzzles.zip(&self.answers).map(|(puzzle, &is_yes)| Trial { puzzle, is_yes }).collect()
    }
}

pub struct Report {
    /// The cases of the batches that passed.
    pub passed: usize,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub fault: Fault,
    /// The smallest input found that gives the fault.
    pub trials: Vec<Trial>,
    /// Which of them to show.
    pub index: usize,
    pub suspects: Vec<Suspect>,
}

/// What is being done, for a progress bar.
pub enum Stage {
    /// This many cases have passed.
    Testing(usize),
    Shrinking,
}

/// Runs the batches in order, as far as the first that fails.
///
/// # Errors
///
/// If the program cannot be started.
pub fn run(
    program: &mut Program,
    batches: &[Batch],
    timeout: Duration,
    announce: impl Fn(Stage),
) -> io::Result<Report> {
    let mut passed = 0;
    for (number, batch) in batches.iter().enumerate() {
        announce(Stage::Testing(passed));
        let all = batch.trials();
        let run = program.run(&all, timeout)?;
        let Some(fault) = judge::judge(&run, &all) else {
            passed += all.len();
            continue;
        };
        announce(Stage::Shrinking);
        let mut suspects = Vec::new();
        if let Fault::WrongAnswer { .. } = fault {
            let earlier = batches[..number].iter().flat_map(Batch::trials);
            let earlier = Vec::from_iter(earlier.take(MAX_EARLIER_ANSWERS));
            let earlier = earlier.iter().map(|trial| (&trial.puzzle, trial.is_yes));
            let now = all.iter().map(|trial| &trial.puzzle).zip(judge::answers(&run));
            suspects = suspects::fitting(&now.chain(earlier).collect::<Vec<_>>());
        }
        let (trials, fault) = match fault {
            Fault::TooSlow if batch.is_about_speed => (all, fault),
            _ => shrink::shrink(program, &all, fault, timeout)?,
        };
        if shrink::needs_both(program, &trials, &fault, timeout)? {
            suspects = vec![Suspect::CarriedState];
        }
        let index = fault.index().unwrap_or_else(|| hardest(&trials)).min(trials.len() - 1);
        return Ok(Report { passed, failure: Some(Failure { fault, trials, index, suspects }) });
    }
    Ok(Report { passed, failure: None })
}

/// The case that is likely to take longest: by a brief search, and then by size.
fn hardest(trials: &[Trial]) -> usize {
    let weight = |&index: &usize| {
        let puzzle = &trials[index].puzzle;
        let rules = Rules::NONE.with(Rule::Door).with(Rule::Reach);
        let mut search = Search::new(puzzle, Settings::default().with_rules(rules));
        (search.run_within(search.batch()).unwrap_or(u64::MAX), puzzle.maze.open_cells())
    };
    (0..trials.len()).max_by_key(weight).unwrap_or(0)
}
