//! The question that is asked of a maze, and the check that answers half of them.

use std::fmt;
use std::str::FromStr;

use super::{Maze, ReadError, ReadOptions, Reader};

/// Is there a route from the start to the door of exactly `steps` steps?
///
/// It displays as one case of judge input, and parses from the first case of any text that
/// [`Reader`] takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// Where to walk.
    pub maze: Maze,
    /// T in the problem statement.
    pub steps: usize,
}

impl Puzzle {
    /// The checkerboard check.
    #[must_use]
    pub fn parity(&self) -> Parity {
        Parity { steps: self.steps, distance: self.maze.start().distance(self.maze.door()) }
    }

    /// The same maze with another T.
    pub(crate) fn with_steps(&self, steps: usize) -> Self {
        Self { maze: self.maze.clone(), steps }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}\n{}", self.maze.rows(), self.maze.cols(), self.steps, self.maze)
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let first = Reader::new(text.as_bytes(), ReadOptions::default()).next();
        first.unwrap_or_else(|| Err(ReadError::no_cases()))?.into_puzzle()
    }
}

/// The numbers of the parity check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parity {
    /// T.
    pub steps: usize,
    /// The Manhattan distance from the start to the door.
    pub distance: usize,
}

impl Parity {
    /// Whether T minus the distance is even. If it is odd there is no route; if it is even there
    /// may be one.
    #[must_use]
    pub const fn passes(self) -> bool {
        // The popular `(steps - distance) % 2 == 1` misses odd differences below zero.
        self.steps % 2 == self.distance % 2
    }
}
