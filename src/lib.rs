//! Backtracking, one step at a time.
//!
//! The problem is HDU 1010, "Tempter of the Bone": can you walk from `S` to `D` in exactly T
//! steps, entering no cell twice?
//!
//! - [`maze`] holds the grid, and reads it from files.
//! - [`search`] is the textbook depth-first search, as an iterator that can also run backwards.
//! - [`solve`] finds the answer fast, and counts the routes of every length.
//!
//! ```
//! use tempter::maze::Puzzle;
//! use tempter::search::{Event, Search, Settings};
//!
//! let puzzle: Puzzle = "3 4 5\nS.X.\n..X.\n...D\n".parse()?;
//! let mut search = Search::new(&puzzle, Settings::default());
//!
//! for event in &mut search {
//!     match event {
//!         Event::Visit { cell, depth, .. } => println!("{:depth$}enter {cell}", ""),
//!         Event::Backtrack { cell, depth, .. } => println!("{:depth$}leave {cell}", ""),
//!         _ => {}
//!     }
//! }
//! assert_eq!(search.visits(), 11);
//! assert_eq!(search.route().unwrap().to_string(), "RDDRR");
//!
//! // Nothing was logged, and yet every event can be undone.
//! while search.step_back().is_some() {}
//! assert_eq!(search, Search::new(&puzzle, Settings::default()));
//! # Ok::<(), tempter::maze::ReadError>(())
//! ```

pub mod maze;
pub mod search;
pub mod solve;

mod app;
mod base;
mod cli;
mod diagnose;
mod export;
mod judge;
mod lesson;
mod listing;
mod playback;
mod program;
mod record;
mod report;
mod terminal;
mod text;
mod ui;

/// The binary's entry point. It is no part of the library's interface.
#[doc(hidden)]
pub use cli::run;

/// For the targets in `.fuzz`, which need what is private.
#[cfg(fuzzing)]
#[doc(hidden)]
pub fn load_lesson(toml: &str) -> Result<(), String> {
    let lesson = lesson::Lesson::parse(toml, &mut lesson::Studio::default())
        .and_then(|lesson| lesson.verify());
    lesson.map_err(|found| text::lesson_file::fault(&found).en)
}
