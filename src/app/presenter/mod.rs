//! What the panels show of a run. A presenter says it, so that no panel asks whose run it has.
//!
//! There is one for [our own search](search), one for [a recorded program](program) in a maze, and one
//! for [any other](backtracking).

mod backtracking;
mod program;
mod search;

use std::ops::Range;

pub use backtracking::BacktrackingPresenter;
pub use program::ProgramPresenter;
pub use search::SearchPresenter;

use super::state::StateScene;
use crate::base::locale::{Label, Text};
use crate::diagnose::maze::Savings;
use crate::listing::Language;
use crate::maze::Direction;
use crate::playback::{Panel, Player};
use crate::search::Reason;
use crate::search::inspect::Attempt;
use crate::text::Tone;
use crate::text::panels::Nodes;

pub trait Presenter {
    /// Those that have something to show of the run.
    fn panels(&self) -> &'static [Panel];

    /// The code, at the line that has just run. `None` if no line has.
    fn code(&self, player: &Player, language: Language) -> Option<CodeView>;
    /// The language or the file's name, for the heading of the code.
    fn code_title(&self, language: Language) -> &str;
    fn code_height(&self, player: &Player, language: Language) -> CodeHeight;
    /// The columns of its widest line. `None` if it is written to fit any code panel.
    fn code_width(&self) -> Option<u16> {
        None
    }

    /// The stack, with no more than its newest `frames` frames.
    fn stack(&self, player: &Player, frames: usize) -> Stack;

    /// The state of a program that has no maze.
    fn state(&self, _player: &Player) -> Option<StateScene> {
        None
    }

    /// What the tree calls its nodes.
    fn nodes(&self) -> Nodes;

    // A node of the tree is known by its number, from 1. With the defaults below, its cell names it
    // and the reason for its backtrack ends it.

    /// The name of a node that stands on no cell.
    fn node_name(&self, _number: u64) -> Option<Text> {
        None
    }

    /// The choice that leads to a node, if it is not a step in a maze.
    fn choice(&self, _number: u64) -> Option<Choice> {
        None
    }

    /// What follows a node that has made no call, on the screen.
    fn leaf(&self, _number: u64, _has_returned: bool) -> Option<(Text, Tone)> {
        None
    }

    /// How a node that made no call ended, for the exported tree.
    fn ending(&self, _number: u64, reason: Reason) -> Text {
        crate::text::reason(reason)
    }

    /// How many calls the whole run makes, if that is known without running it.
    fn total_calls(&self) -> Option<usize> {
        None
    }

    fn savings(&self) -> Option<&Savings> {
        None
    }

    /// Whether the run opens on a fault that was found in it.
    fn has_fault(&self) -> bool {
        false
    }
}

pub struct Choice {
    pub label: Text,
    /// Whether its call makes a result before it makes other calls.
    pub has_result: bool,
    /// Whether its call returns true.
    pub succeeds: bool,
}

/// What the code panel shows. Lines are counted from 0.
#[derive(Default)]
pub struct CodeView {
    pub lines: Vec<CodeLine>,
    /// What begins a comment in it.
    pub comment: &'static str,
    /// The line that is kept in view.
    pub focus: usize,
    /// If the lines do not all fit, those of the function come first, and then its surroundings.
    pub function: Range<usize>,
    pub surroundings: Range<usize>,
    /// Whether its indents mean something, as Python's do, and so may not be halved.
    pub keeps_indents: bool,
    /// The spaces that may be taken off the start of each line.
    pub margin: usize,
    /// Whether there is a column for the marks of suspect lines.
    pub can_suspect: bool,
    pub variables: Vec<ShownVariable>,
    /// The rows that are kept for the variables, if the panel can spare them.
    pub variable_rows: usize,
    /// A click on a line gives it as the answer.
    pub is_pickable: bool,
}

#[derive(Default)]
pub struct CodeLine {
    pub text: String,
    pub mark: Option<LineMark>,
    pub is_suspect: bool,
    pub remark: Option<Remark>,
}

/// What points at a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineMark {
    /// The line has just run.
    Running,
    /// The learner is choosing it.
    Cursor,
    Right,
    Wrong,
}

/// What stands at the end of a line.
#[derive(Clone, Copy)]
pub enum Remark {
    /// What its test came to.
    Outcome(bool),
    Bug,
    /// It belongs to this rule.
    Rule(Label),
    /// The part of the pattern that it is: choose, explore or undo.
    Part(Label),
}

pub struct ShownVariable {
    pub name: String,
    pub value: Text,
    /// The line that has just run gave it.
    pub is_new: bool,
}

/// The rows that the code panel wants, with its heading and its variables.
#[derive(Clone, Copy)]
pub struct CodeHeight {
    pub min_rows: u16,
    pub rows: u16,
}

/// What the stack panel shows.
#[derive(Default)]
pub struct Stack {
    /// How many calls it holds, which may be more than there are `frames`.
    pub calls: usize,
    /// The newest first.
    pub frames: Vec<StackFrame>,
    /// The call that has just been taken off it.
    pub returned: Option<String>,
    /// If there are any, the stack is a table with a column for each.
    pub directions: Vec<Direction>,
}

pub struct StackFrame {
    pub call: Text,
    /// For a panel that is too narrow for `call`.
    pub short_call: Text,
    pub detail: FrameDetail,
}

/// What follows a call on the stack.
pub enum FrameDetail {
    /// What it has done about each direction.
    Attempts(Vec<(Direction, Attempt)>),
    Note(Label),
    /// The variables that the calls share, as they were when it was made.
    Variables(Vec<(String, String)>),
}
