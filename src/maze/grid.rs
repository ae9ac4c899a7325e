//! The grid of walls, with its start and door.

use std::collections::VecDeque;
use std::fmt;

use super::{Cell, Direction};
use crate::base::locale::{Text, say};

/// The most rows, and the most columns, that a maze can have.
pub const MAX_SIDE: usize = 1000;

/// A grid of walls and floor. The start and the door are two different floor cells.
///
/// It displays as the judge's rows: `S`, `D`, `X` and `.`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    rows: usize,
    cols: usize,
    /// Row by row; never true at `start` or `door`.
    walls: Vec<bool>,
    start: Cell,
    door: Cell,
}

/// Why some parts do not make a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text().en)]
#[non_exhaustive]
pub enum MazeError {
    /// A side is 0 or more than [`MAX_SIDE`].
    Size,
    /// The start or the door is off the grid.
    Outside(Cell),
    /// The start or the door is on a wall.
    OnWall(Cell),
    /// The start is the door.
    SameCell(Cell),
}

impl MazeError {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Size => say!(
                "a maze has 1 to {MAX_SIDE} rows and 1 to {MAX_SIDE} columns",
                "迷宫的行数和列数都必须在 1 到 {MAX_SIDE} 之间"
            ),
            Self::Outside(cell) => say!("{cell} is outside the maze", "{cell} 在迷宫之外"),
            Self::OnWall(cell) => say!(
                "{cell} is a wall, so it cannot be the start or the door",
                "{cell} 是墙，不能作为起点或门"
            ),
            Self::SameCell(cell) => {
                say!("the start and the door are both at {cell}", "起点和门都在 {cell}")
            }
        }
    }
}

impl Maze {
    /// Builds a maze, asking `is_wall` about each cell, row by row.
    ///
    /// # Errors
    ///
    /// If the size is out of range, or the start and the door are not two floor cells.
    pub fn new(
        rows: usize,
        cols: usize,
        start: Cell,
        door: Cell,
        mut is_wall: impl FnMut(Cell) -> bool,
    ) -> Result<Self, MazeError> {
        Self::check_size(rows, cols)?;
        let mut walls = vec![false; rows * cols];
        for (row, line) in walls.chunks_exact_mut(cols).enumerate() {
            for (col, wall) in line.iter_mut().enumerate() {
                *wall = is_wall(Cell::new(row, col));
            }
        }
        let maze = Self { rows, cols, walls, start, door };
        for end in [start, door] {
            if !maze.contains(end) {
                return Err(MazeError::Outside(end));
            }
            if maze.is_wall(end) {
                return Err(MazeError::OnWall(end));
            }
        }
        if start == door { Err(MazeError::SameCell(start)) } else { Ok(maze) }
    }

    pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), MazeError> {
        let sides = 1..=MAX_SIDE;
        if sides.contains(&rows) && sides.contains(&cols) { Ok(()) } else { Err(MazeError::Size) }
    }

    /// The height in cells.
    #[must_use]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width in cells.
    #[must_use]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Where `S` is.
    #[must_use]
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where `D` is.
    #[must_use]
    pub fn door(&self) -> Cell {
        self.door
    }

    /// Whether `cell` is a wall. Cells off the grid are not.
    #[must_use]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.contains(cell) && self.walls[self.index(cell)]
    }

    /// The cell one step away, wall or not, or `None` past the edge.
    #[must_use]
    pub fn neighbour(&self, Cell { row, col }: Cell, direction: Direction) -> Option<Cell> {
        let next = match direction {
            Direction::Left => Cell::new(row, col.checked_sub(1)?),
            Direction::Right => Cell::new(row, col.checked_add(1)?),
            Direction::Up => Cell::new(row.checked_sub(1)?, col),
            Direction::Down => Cell::new(row.checked_add(1)?, col),
        };
        self.contains(next).then_some(next)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// How many cells there are, walls included.
    pub(crate) fn area(&self) -> usize {
        self.walls.len()
    }

    /// Where `cell` goes in a table that has an entry for each cell, row by row.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// Whether each cell is a wall, row by row.
    pub(crate) fn walls(&self) -> &[bool] {
        &self.walls
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// How many cells are not walls, the start and the door included.
    pub(crate) fn open_cells(&self) -> usize {
        self.walls.iter().filter(|&&wall| !wall).count()
    }

    /// The cells beside `cell` that are not walls.
    pub(crate) fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let beside = Direction::ALL.into_iter().filter_map(move |way| self.neighbour(cell, way));
        beside.filter(|&next| !self.is_wall(next))
    }

    /// The length of the shortest route, by breadth-first search; `None` if the door is cut off.
    pub(crate) fn shortest_route(&self) -> Option<usize> {
        let mut seen = vec![false; self.area()];
        seen[self.index(self.start)] = true;
        let mut queue = VecDeque::from([(self.start, 0)]);
        while let Some((cell, steps)) = queue.pop_front() {
            if cell == self.door {
                return Some(steps);
            }
            for next in self.exits(cell) {
                if !std::mem::replace(&mut seen[self.index(next)], true) {
                    queue.push_back((next, steps + 1));
                }
            }
        }
        None
    }

    /// The judge's symbol for `cell`.
    pub(crate) fn symbol(&self, cell: Cell) -> char {
        match cell {
            _ if cell == self.start => 'S',
            _ if cell == self.door => 'D',
            _ if self.is_wall(cell) => 'X',
            _ => '.',
        }
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = String::with_capacity(self.cols);
        for row in 0..self.rows {
            line.clear();
            line.extend((0..self.cols).map(|col| self.symbol(Cell::new(row, col))));
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
