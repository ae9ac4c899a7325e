//! Walk it yourself: a path that the learner steers.

use crate::maze::{Cell, Direction, Maze, Puzzle};
use crate::search::inspect::Obstacle;

#[derive(Clone, Debug)]
pub struct Walk {
    /// The start first; never empty.
    path: Vec<Cell>,
    pub undos: usize,
    /// Why the last step asked for was not taken.
    pub refusal: Option<(Direction, Obstacle)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Walking,
    Won,
    Early,
    OutOfSteps,
    Stuck,
}

impl Walk {
    pub fn new(maze: &Maze) -> Self {
        Self { path: vec![maze.start()], undos: 0, refusal: None }
    }

    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    pub fn head(&self) -> Cell {
        self.path[self.used()]
    }

    pub fn used(&self) -> usize {
        self.path.len() - 1
    }

    /// A step onto the cell before the head is an undo.
    pub fn steer(&mut self, puzzle: &Puzzle, direction: Direction) {
        self.refusal = None;
        match puzzle.maze.neighbour(self.head(), direction) {
            Some(next) if self.path.iter().rev().nth(1) == Some(&next) => self.undo(),
            _ if self.used() == puzzle.steps => {}
            None => self.refusal = Some((direction, Obstacle::Edge)),
            Some(next) if puzzle.maze.is_wall(next) => {
                self.refusal = Some((direction, Obstacle::Wall));
            }
            Some(next) if self.path.contains(&next) => {
                self.refusal = Some((direction, Obstacle::OnPath));
            }
            Some(next) => self.path.push(next),
        }
    }

    pub fn undo(&mut self) {
        self.refusal = None;
        if self.used() > 0 {
            self.path.pop();
            self.undos += 1;
        }
    }

    pub fn standing(&self, Puzzle { maze, steps }: &Puzzle) -> Standing {
        match (self.head() == maze.door(), self.used() == *steps) {
            (true, true) => Standing::Won,
            (true, false) => Standing::Early,
            (false, true) => Standing::OutOfSteps,
            _ if maze.exits(self.head()).all(|next| self.path.contains(&next)) => Standing::Stuck,
            _ => Standing::Walking,
        }
    }
}
