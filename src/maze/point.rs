//! A place that may be off the grid.

use std::fmt;

use super::{Cell, Direction, Maze};

/// A place on a path. Unlike a [`Cell`] it can be off the grid, where a faulty program may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub row: i32,
    pub col: i32,
}

impl Point {
    #[inline]
    pub fn cell_in(self, maze: &Maze) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        maze.contains(cell).then_some(cell)
    }

    pub fn beside(self, direction: Direction) -> Self {
        let Self { row, col } = self;
        match direction {
            Direction::Left => Self { row, col: col.saturating_sub(1) },
            Direction::Right => Self { row, col: col.saturating_add(1) },
            Direction::Up => Self { row: row.saturating_sub(1), col },
            Direction::Down => Self { row: row.saturating_add(1), col },
        }
    }

    /// `None` if getting to `other` takes a jump.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.beside(direction) == other)
    }
}

impl From<Cell> for Point {
    #[inline]
    fn from(Cell { row, col }: Cell) -> Self {
        Self { row: row as i32, col: col as i32 }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}
