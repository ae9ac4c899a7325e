//! Questions about a paused search, which the screen needs to explain it.

pub use super::flood::Room;
use super::square::Square;
use super::walk::Stage;
use super::{Mistake, Reason, Rule, Search, Settings};
use crate::maze::{Cell, Direction, Maze};

/// Why a direction cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Edge,
    Wall,
    OnPath,
    /// The cell is off the path, but a faulty search left its mark on it.
    StaleMark,
}

/// What a frame has done, or will do, about one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Blocked(Obstacle),
    /// Entered, and given up.
    Failed,
    /// The path goes this way.
    Taken,
    /// Free, and still to be tried.
    Waiting,
}

impl Search {
    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    /// The rule that answers NO before any cell is entered, if one does.
    pub(crate) fn refusal(&self) -> Option<Rule> {
        self.refusal
    }

    /// YES or NO, once the search has ended.
    pub(crate) fn answer(&self) -> Option<bool> {
        matches!(self.stage, Stage::Found | Stage::Failed).then_some(self.stage == Stage::Found)
    }

    /// The path's cell at `depth`.
    pub(crate) fn cell_at(&self, depth: usize) -> Cell {
        self.grid.cell(self.stack[depth].at())
    }

    pub(crate) fn is_marked(&self, cell: Cell) -> bool {
        matches!(self.squares[self.grid.index(cell)], Square::Marked(_))
    }

    /// The flood that the rules made last. After a cut by `reach` or `balance` it is the one that
    /// caused the cut, also if that event was reached backwards, as a rewind repeats the tests.
    pub(crate) fn last_flood(&self) -> (Room, impl Iterator<Item = Cell>) {
        (self.flood.room, self.flood.cells().map(|at| self.grid.cell(at)))
    }

    /// The four directions of the call at `depth`, in the order that it tries them. The call is on
    /// the stack, or has just returned from a dead end.
    pub(crate) fn attempts(&self, maze: &Maze, depth: usize) -> Option<[(Direction, Attempt); 4]> {
        let (at, tried) = match (self.stack.get(depth), self.stage) {
            (Some(frame), _) => (frame.at(), usize::from(frame.tried)),
            (None, Stage::Returned(at, Reason::DeadEnd)) => (at, 4),
            _ => return None,
        };
        let has_child = depth + 1 < self.stack.len();
        Some(std::array::from_fn(|rank| {
            let direction = self.settings.order.directions()[rank];
            let attempt = match self.obstacle(maze, self.grid.cell(at), direction, depth) {
                _ if has_child && rank + 1 == tried => Attempt::Taken,
                Some(Obstacle::StaleMark) if self.was_entered(at, rank) => Attempt::Failed,
                Some(obstacle) => Attempt::Blocked(obstacle),
                None if rank < tried => Attempt::Failed,
                None => Attempt::Waiting,
            };
            (direction, attempt)
        }))
    }

    /// What stops a step from `from`, the path's cell at `depth`. Deeper cells of the path do not:
    /// they will have been given back by the time that this call goes on.
    fn obstacle(
        &self,
        maze: &Maze,
        from: Cell,
        direction: Direction,
        depth: usize,
    ) -> Option<Obstacle> {
        let Some(next) = maze.neighbour(from, direction) else { return Some(Obstacle::Edge) };
        let at = self.grid.index(next);
        let depth_on_path = || self.stack.iter().take(depth).rposition(|frame| frame.at() == at);
        match self.squares[at] {
            Square::Free => None,
            Square::Wall => Some(Obstacle::Wall),
            Square::Marked(_) => match depth_on_path() {
                Some(0) if self.makes(Mistake::UnmarkedStart) => None,
                Some(_) => Some(Obstacle::OnPath),
                None => self.makes(Mistake::NoUnmark).then_some(Obstacle::StaleMark),
            },
        }
    }

    /// How many events are quick enough to run between two looks at a clock.
    pub(crate) fn batch(&self) -> u64 {
        const CELLS_TOUCHED: usize = 1 << 15;
        let per_event = if self.settings.rules.floods() { self.squares.len() / 2 } else { 1 };
        (CELLS_TOUCHED / per_event).max(1) as u64
    }

    /// Runs until the search ends or has made more than `max_visits`; the visits if it ended.
    pub(crate) fn run_within(&mut self, max_visits: u64) -> Option<u64> {
        while self.visits <= max_visits && self.next().is_some() {}
        self.answer().map(|_| self.visits)
    }

    /// Roughly what a clone costs.
    pub(crate) fn bytes(&self) -> usize {
        let flood = if self.settings.rules.floods() { 5 * self.squares.len() } else { 0 };
        size_of_val(&self.squares[..]) + size_of_val(&self.stack[..]) + flood
    }
}
