//! Mazes: the grid, its cells and routes, and reading and writing them.
//!
//! ```
//! use tempter::maze::{Cell, Puzzle};
//!
//! let puzzle: Puzzle = "3 4 5\nS.X.\n..X.\n...D\n".parse()?;
//! assert_eq!(puzzle.maze.door(), Cell::new(2, 3));
//! assert!(puzzle.parity().passes());
//! # Ok::<(), tempter::maze::ReadError>(())
//! ```

mod cell;
pub(crate) mod document;
pub(crate) mod generate;
mod grid;
pub(crate) mod padded;
mod point;
mod puzzle;
pub(crate) mod read;
pub(crate) mod rewrite;
mod route;
pub(crate) mod write;

pub use cell::{Cell, Colour, Direction};
pub use grid::{MAX_SIDE, Maze, MazeError};
pub(crate) use point::Point;
pub use puzzle::{Parity, Puzzle};
pub use read::{Case, Note, ReadError, ReadOptions, Reader};
pub use route::Route;
