//! What goes into the app, and what it asks of the world outside.

use std::path::PathBuf;

use crate::maze::{Cell, Direction, Maze, Puzzle};
use crate::playback::{Heading, Move, Panel};
use crate::search::Rule;
use crate::solve::{Answer, Counts, GaveUp};

/// Something that a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    Faster,
    Slower,
    Case(Heading),
    Ask(PromptKind),
    SetSteps(usize),
    /// To the next or previous T that has a route.
    NextLength(Heading),
    Toggle(Rule),
    SearchAnyway,
    NextPanel(Heading),
    ShowPanel(Panel),
    Heat,
    Zoom,
    TrueAnswer,
    ReplayRoute,
    Compare,
    Mistakes,
    Open,
    Cases,
    Reload,
    Lessons,
    Predict,
    Guess(Guess),
    Walk,
    Steer(Direction),
    Undo,
    Redo,
    Edit,
    Change(Change),
    Save,
    /// A press on a cell, and a drag onto one.
    Press(Cell),
    Drag(Cell),
    /// The entry of a menu, or the answer to a question, with this index.
    Pick(usize),
    Scroll(isize),
    Accept,
    Decline,
    Back,
    Cancel,
    Help,
    Suspend,
    Quit,
}

/// What a line of typed text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptKind {
    Steps,
    GoTo,
    Breakpoint,
    Order,
    Size,
    SavePath,
    Wall,
    Start,
    Door,
}

/// What a learner thinks comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Passes(bool),
    Go(Direction),
    Backtrack,
}

/// An edit at the cursor, or of T.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Wall,
    Start,
    Door,
    Steps(isize),
}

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
