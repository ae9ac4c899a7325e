//! What the app asks of the world outside, and what comes back.

use std::path::PathBuf;

use crate::maze::{Maze, Puzzle};
use crate::solve::{Answer, Counts, GaveUp};

/// Work that the app cannot do itself, since it has no I/O and no threads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    Read(PathBuf, Purpose),
    List(PathBuf),
    Write(PathBuf, String),
    /// Each of these two replaces any earlier request of its kind.
    Solve(Puzzle),
    Count(Maze),
}

/// Why a file is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Preview,
    Open,
    Reload,
    /// To see what a save would overwrite.
    Save,
}

/// The outcome of an [`Effect`].
#[derive(Debug)]
pub enum Reply {
    Read(PathBuf, Purpose, std::io::Result<Vec<u8>>),
    Listed(PathBuf, std::io::Result<Vec<Entry>>),
    Written(std::io::Result<()>),
    Solved(Puzzle, Answer),
    Counted(Maze, Result<Counts, GaveUp>),
}

/// Something in a folder. Folders sort first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Folder(PathBuf),
    File(PathBuf),
}
