//! What a key, a click or the answer to a dialog asks for.

use crate::maze::read::Missing;
use crate::maze::{Cell, Direction};
use crate::playback::{Breakpoint, Heading, Move, Panel};
use crate::search::{Mistake, Order, Rule};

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
    SetOrder(Order),
    SetMistake(Option<Mistake>),
    ToggleBreakpoint(Breakpoint),
    ClearBreakpoints,
    SearchAnyway,
    NextPanel(Heading),
    ShowPanel(Panel),
    NextLanguage,
    Heat,
    Zoom,
    TrueAnswer,
    ReplayRoute,
    Compare,
    Mistakes,
    Open,
    Cases,
    Reload,
    FirstFault,
    ShowFix,
    NextResult(Heading),
    Lessons,
    Problems,
    SaveStarter,
    GoToExercise,
    Predict,
    Guess(Guess),
    Walk,
    Steer(Direction),
    Undo,
    Redo,
    Edit,
    Change(Change),
    /// A press on a cell, and a drag onto one.
    Press(Cell),
    Drag(Cell),
    /// The entry of a menu, or the answer to a question, with this index.
    Pick(usize),
    Scroll(isize),
    /// A change to the filter of a list, or to a number that is being given.
    Type(char),
    Erase,
    Accept,
    Decline,
    Back,
    Cancel,
    Help,
    SwitchLocale,
    Suspend,
    Quit,
}

/// What a line of typed text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptKind {
    Steps,
    GoTo,
    Breakpoint,
    /// For a program that has no maze.
    CallBreakpoint,
    Order,
    Size,
    SavePath,
    /// What a file that is being opened does not say.
    Missing(Missing),
}

/// What a learner thinks comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Passes(bool),
    /// The next step, or `None` for a backtrack.
    Move(Option<Direction>),
}

/// An edit at the cursor, or of the whole puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Wall,
    Start,
    Door,
    Steps(isize),
    /// Rows and columns, which are within the limits.
    Size(usize, usize),
}
