//! The true answer and the counts, which are worked out in the background when first wanted.

use std::time::Duration;

use crate::app::Effect;
use crate::maze::{Cell, Maze, Puzzle, Route};
use crate::playback::Metronome;
use crate::solve::{Answer, Counts, GaveUp};

#[derive(Clone, Debug, Default)]
enum Inquiry<T> {
    #[default]
    Unasked,
    Waiting,
    Known(T),
}

impl<T> Inquiry<T> {
    /// True the first time only.
    fn ask(&mut self) -> bool {
        let is_new = matches!(self, Self::Unasked);
        if is_new {
            *self = Self::Waiting;
        }
        is_new
    }

    fn known(&self) -> Option<&T> {
        if let Self::Known(value) = self { Some(value) } else { None }
    }
}

#[derive(Clone, Debug, Default)]
pub struct SolverCache {
    answer: Inquiry<Answer>,
    counts: Inquiry<Result<Counts, GaveUp>>,
}

impl SolverCache {
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.known()
    }

    pub fn counts(&self) -> Option<&Result<Counts, GaveUp>> {
        self.counts.known()
    }

    pub fn want_answer(&mut self, puzzle: &Puzzle) -> Option<Effect> {
        self.answer.ask().then(|| Effect::Solve(puzzle.clone()))
    }

    pub fn want_counts(&mut self, maze: &Maze) -> Option<Effect> {
        self.counts.ask().then(|| Effect::Count(maze.clone()))
    }

    pub fn learn_answer(&mut self, answer: Answer) {
        self.answer = Inquiry::Known(answer);
    }

    pub fn learn_counts(&mut self, counts: Result<Counts, GaveUp>) {
        self.counts = Inquiry::Known(counts);
    }

    /// The counts hold for every T, so they outlive the answer.
    pub fn forget_answer(&mut self) {
        self.answer = Inquiry::Unasked;
    }
}

/// A route being drawn from S to D, with no search.
#[derive(Clone, Debug)]
pub struct Replay {
    cells: Vec<Cell>,
    shown: usize,
    metronome: Metronome,
}

impl Replay {
    pub fn new(route: &Route, maze: &Maze) -> Self {
        Self { cells: route.cells(maze).collect(), shown: 1, metronome: Metronome::default() }
    }

    pub fn path(&self) -> &[Cell] {
        &self.cells[..self.shown]
    }

    /// Cells a second: a walking pace, but never more than about two seconds in all.
    fn rate(&self) -> u64 {
        (self.cells.len() as u64 / 2).max(8)
    }

    pub fn idle_for(&self) -> Option<Duration> {
        (self.shown < self.cells.len()).then(|| self.metronome.until_next(self.rate()))
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let beats = self.metronome.beats(elapsed, self.rate()) as usize;
        self.shown = self.shown.saturating_add(beats).min(self.cells.len());
    }
}
