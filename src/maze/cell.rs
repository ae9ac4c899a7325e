//! Places on the grid, and the ways to move between them.

use std::fmt;

/// A place on the grid. `(0,0)` is the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// Rows count down from 0.
    pub row: usize,
    /// Columns count right from 0.
    pub col: usize,
}

impl Cell {
    /// The cell in this row and column.
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The Manhattan distance: the fewest steps to `other` if there were no walls.
    #[must_use]
    pub const fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The cell's colour on a checkerboard whose top left corner is light.
    #[must_use]
    pub const fn colour(self) -> Colour {
        if (self.row + self.col).is_multiple_of(2) { Colour::Light } else { Colour::Dark }
    }

    /// Reads `ROW,COL`, with or without the brackets that a cell is shown in.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = crate::base::printable::folded(text);
        let (row, col) = text.trim_matches(['(', ')']).split_once(',')?;
        Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// A colour of the checkerboard. Every step changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Row plus column is even.
    Light,
    /// Row plus column is odd.
    Dark,
}

impl Colour {
    /// The colour that one step leads to.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
        }
    }
}

/// One step's direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the column before.
    Left,
    /// To the column after.
    Right,
    /// To the row before.
    Up,
    /// To the row after.
    Down,
}

impl Direction {
    /// All four, in the order that the textbook search tries them.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// `L`, `R`, `U` or `D`.
    #[must_use]
    pub const fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Up => 'U',
            Self::Down => 'D',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    /// The direction of the step between two neighbours.
    pub(crate) fn between(from: Cell, to: Cell) -> Self {
        match (to.row == from.row, to > from) {
            (true, false) => Self::Left,
            (true, true) => Self::Right,
            (false, false) => Self::Up,
            (false, true) => Self::Down,
        }
    }
}
