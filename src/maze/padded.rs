//! The layout that the searches run on.

use super::{Cell, Colour, Direction, Maze};

/// Numbers the cells of a maze as if it had a ring of walls around it. A neighbour is then one
/// addition away, and the edge needs no test of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Padded {
    /// A row is `1 << shift` entries long, so turning an index back into a cell needs no division.
    shift: u32,
    len: usize,
}

impl Padded {
    pub fn around(maze: &Maze) -> Self {
        let stride = (maze.cols() + 2).next_power_of_two();
        Self { shift: stride.trailing_zeros(), len: (maze.rows() + 2) * stride }
    }

    /// How many entries a table needs.
    pub fn len(self) -> usize {
        self.len
    }

    /// A table with `floor` for each open cell, and `wall` for walls and padding.
    pub fn table<T: Copy>(self, maze: &Maze, floor: T, wall: T) -> Vec<T> {
        let mut table = vec![wall; self.len];
        for (row, walls) in maze.walls().chunks(maze.cols()).enumerate() {
            let entries = &mut table[self.index(Cell::new(row, 0))..];
            for (entry, &is_wall) in entries.iter_mut().zip(walls) {
                *entry = if is_wall { wall } else { floor };
            }
        }
        table
    }

    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        ((cell.row + 1) << self.shift) + cell.col + 1
    }

    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        Cell::new((index >> self.shift) - 1, (index & ((1 << self.shift) - 1)) - 1)
    }

    #[inline]
    pub fn colour(self, index: usize) -> Colour {
        self.cell(index).colour()
    }

    /// What a step in `direction` adds to an index.
    #[inline]
    pub fn offset(self, direction: Direction) -> isize {
        match direction {
            Direction::Left => -1,
            Direction::Right => 1,
            Direction::Up => -(1 << self.shift),
            Direction::Down => 1 << self.shift,
        }
    }

    #[inline]
    pub fn neighbours(self, index: usize) -> [usize; 4] {
        Direction::ALL.map(|direction| index.wrapping_add_signed(self.offset(direction)))
    }
}
