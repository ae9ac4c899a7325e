//! Questions that are answered by typing a line.

use std::path::PathBuf;

use tui_input::{Input, InputRequest};

use crate::app::action::Change;
use crate::app::{Action, Effect, Intent, Key, PromptKind, Purpose, Transition, Workspace, files};
use crate::base::locale::{Label, Text};
use crate::base::printable::{folded, is_control_code, narrow};
use crate::maze::document::Source;
use crate::maze::read::Missing;
use crate::maze::{Cell, Maze};
use crate::playback::{Breakpoint, Move};
use crate::text::dialogs as text;

pub struct Prompt {
    kind: PromptKind,
    pub input: Input,
    /// What is wrong with the last answer, or with the file that is being opened.
    pub complaint: Option<Text>,
    /// The text is a suggestion, which typing replaces.
    is_suggestion: bool,
    /// The file that cannot be opened without this answer, and the case to show.
    waiting: Option<(Source, usize)>,
}

impl Prompt {
    pub fn new(kind: PromptKind, workspace: &Workspace) -> Self {
        let puzzle = workspace.puzzle();
        let suggestion = match kind {
            PromptKind::Steps => puzzle.steps.to_string(),
            PromptKind::Order => workspace.lanes().pop().unwrap_or_default().order.to_string(),
            PromptKind::Size => format!("{} {}", puzzle.maze.rows(), puzzle.maze.cols()),
            PromptKind::SavePath => {
                save_path(workspace).to_string_lossy().replace(is_control_code, "?")
            }
            _ => String::new(),
        };
        let input = Input::new(suggestion);
        Self { kind, input, complaint: None, is_suggestion: true, waiting: None }
    }

    /// Asks for what `source` lacks, and then opens its case `index`.
    pub fn about(missing: Missing, source: Source, index: usize, complaint: Text) -> Self {
        Self {
            kind: PromptKind::Missing(missing),
            input: Input::default(),
            complaint: Some(complaint),
            is_suggestion: true,
            waiting: Some((source, index)),
        }
    }

    /// The title, and what is asked.
    pub fn question(&self) -> (Label, Label) {
        match self.kind {
            PromptKind::Steps => text::ASK_STEPS,
            PromptKind::GoTo => text::ASK_EVENT,
            PromptKind::Breakpoint => text::ASK_BREAKPOINT,
            PromptKind::CallBreakpoint => text::ASK_CALL_BREAKPOINT,
            PromptKind::Order => text::ASK_ORDER,
            PromptKind::Size => text::ASK_SIZE,
            PromptKind::SavePath => text::ASK_SAVE_PATH,
            PromptKind::Missing(missing) => text::ask_missing(missing),
        }
    }

    /// False if the key does not edit text.
    pub fn type_key(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(symbol) if is_control_code(symbol) => return true,
            Key::Char(symbol) => InputRequest::InsertChar(symbol),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            _ => return false,
        };
        if std::mem::take(&mut self.is_suggestion) && matches!(key, Key::Char(_)) {
            self.input.reset();
        }
        self.input.handle(request);
        true
    }

    pub fn paste(&mut self, pasted: &str) {
        const LONGEST_PATH: usize = 4096;
        for symbol in pasted.chars().take(LONGEST_PATH) {
            self.type_key(Key::Char(symbol));
        }
    }

    pub fn is_suggestion(&self) -> bool {
        self.is_suggestion
    }

    /// An answer that will not do leaves the prompt open, with a complaint.
    pub(super) fn submit(&mut self, workspace: &mut Workspace) -> Transition {
        self.take_answer(workspace).unwrap_or_else(|complaint| {
            (self.complaint, self.is_suggestion) = (Some(complaint), true);
            Transition::Stay
        })
    }

    fn take_answer(&mut self, workspace: &mut Workspace) -> Result<Transition, Text> {
        let exact = self.input.value().trim();
        let typed = &*folded(self.input.value());
        Ok(Transition::Submit(match self.kind {
            PromptKind::Steps => Action::SetSteps(number(typed)?),
            PromptKind::GoTo => Action::Move(Move::To(number(typed)?)),
            PromptKind::Breakpoint => breakpoint(typed, workspace)?,
            PromptKind::CallBreakpoint => call_breakpoint(typed, workspace)?,
            PromptKind::Order => Action::SetOrder(typed.parse().or(Err(text::NOT_AN_ORDER))?),
            PromptKind::Size => {
                let (rows, cols) =
                    typed.split_once([' ', ',', 'x', '×']).ok_or(text::NOT_A_SIZE)?;
                let (rows, cols) = (number(rows)?, number(cols.trim())?);
                Maze::check_size(rows, cols).map_err(|_| text::size_out_of_range())?;
                Action::Change(Change::Size(rows, cols))
            }
            PromptKind::SavePath if typed.is_empty() => return Err(text::NO_FILE_NAME.into()),
            PromptKind::SavePath => {
                // The suggestion may only resemble a name that is not plain text.
                let is_kept = self.is_suggestion && self.complaint.is_none();
                let path = if is_kept { save_path(workspace) } else { exact.into() };
                workspace.request(Effect::Read(
                    path,
                    Purpose::Save { own: workspace.document.path.clone() },
                ));
                return Ok(Transition::Stay);
            }
            PromptKind::Missing(missing) => {
                let cell = || Cell::parse(typed).ok_or(text::NOT_A_CELL);
                let (mut source, index) = self.waiting.clone().unwrap_or_default();
                match missing {
                    Missing::Start => source.options.start = Some(cell()?),
                    Missing::Door => source.options.door = Some(cell()?),
                    Missing::Wall if typed.is_empty() => return Err(text::NO_WALL_GIVEN.into()),
                    Missing::Wall => {
                        source.options.wall = Some(exact.chars().map(narrow).collect())
                    }
                }
                return Ok(files::open(source, index, Intent::Open));
            }
        }))
    }
}

fn save_path(workspace: &Workspace) -> PathBuf {
    workspace.document.path.clone().unwrap_or_else(|| "maze.txt".into())
}

/// A whole number, which may be written in groups as the screen shows it.
fn number<T: std::str::FromStr>(typed: &str) -> Result<T, Text> {
    typed.replace([',', '_'], "").parse().map_err(|_| text::NOT_A_NUMBER.into())
}

fn breakpoint(typed: &str, workspace: &Workspace) -> Result<Action, Text> {
    let point = match typed {
        "clear" => return Ok(Action::ClearBreakpoints),
        "" => Breakpoint::Cell(workspace.head()),
        _ => Breakpoint::parse(typed).ok_or(text::NOT_A_BREAKPOINT)?,
    };
    match point.is_possible_in(&workspace.puzzle().maze) {
        true => Ok(Action::ToggleBreakpoint(point)),
        false => Err(text::not_floor(point)),
    }
}

fn call_breakpoint(typed: &str, workspace: &Workspace) -> Result<Action, Text> {
    Ok(Action::ToggleBreakpoint(match (typed, Breakpoint::parse(typed)) {
        ("clear", _) => return Ok(Action::ClearBreakpoints),
        ("", _) => Breakpoint::Depth(workspace.run().path_len().saturating_sub(1)),
        (_, Some(point @ (Breakpoint::Depth(_) | Breakpoint::Backtrack))) => point,
        _ => return Err(text::NOT_A_BREAKPOINT.into()),
    }))
}
