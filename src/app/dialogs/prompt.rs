//! Questions that are answered by typing a line.

use tui_input::{Input, InputRequest};

use crate::app::{App, Breakpoint, Dialog, Effect, Key, Move, PromptKind, Purpose, Source, words};
use crate::maze::Cell;
use crate::maze::printable::is_command;

pub struct Prompt {
    pub kind: PromptKind,
    pub input: Input,
    /// What is wrong with the last answer, or with the file that is being opened.
    pub complaint: Option<String>,
    /// The text is a suggestion, which typing replaces.
    is_suggestion: bool,
    /// The file that cannot be opened without this answer, and the case to show.
    waiting: Option<(Source, usize)>,
}

impl Prompt {
    pub fn about(kind: PromptKind, source: Source, index: usize, complaint: String) -> Self {
        let waiting = Some((source, index));
        Self { complaint: Some(complaint), waiting, ..Self::new(kind, String::new()) }
    }

    fn new(kind: PromptKind, suggestion: String) -> Self {
        let input = Input::new(suggestion);
        Self { kind, input, complaint: None, is_suggestion: true, waiting: None }
    }

    /// False if the key does not edit text.
    pub fn type_key(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(symbol) if is_command(symbol) => return true,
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

    pub fn paste(&mut self, text: &str) {
        const LONGEST_PATH: usize = 4096;
        for symbol in text.chars().take(LONGEST_PATH) {
            self.type_key(Key::Char(symbol));
        }
    }

    pub fn is_suggestion(&self) -> bool {
        self.is_suggestion
    }
}

/// A whole number, which may be written in groups as the screen shows it.
fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.replace([',', '_'], "").parse().map_err(|_| words::NOT_A_NUMBER.into())
}

impl App {
    pub fn ask(&mut self, kind: PromptKind) {
        let suggestion = match kind {
            PromptKind::Steps => self.puzzle.steps.to_string(),
            PromptKind::Order => self.adjustable().order.to_string(),
            PromptKind::Size => format!("{} {}", self.puzzle.maze.rows(), self.puzzle.maze.cols()),
            PromptKind::SavePath => self.save_path().to_string_lossy().replace(is_command, "?"),
            _ => String::new(),
        };
        self.show(Dialog::Prompt(Prompt::new(kind, suggestion)));
    }

    pub fn submit(&mut self, mut prompt: Prompt) {
        if let Err(complaint) = self.take_answer(&mut prompt) {
            (prompt.complaint, prompt.is_suggestion) = (Some(complaint), true);
            self.dialog = Some(Dialog::Prompt(prompt));
        }
    }

    fn take_answer(&mut self, prompt: &mut Prompt) -> Result<(), String> {
        let text = prompt.input.value().trim();
        match prompt.kind {
            PromptKind::Steps => self.set_steps(number(text)?),
            PromptKind::GoTo => self.player.apply(Move::To(number(text)?)),
            PromptKind::Breakpoint => self.take_breakpoint(text)?,
            PromptKind::Order => {
                self.adjustable().order = text.parse().map_err(|error| format!("{error}"))?;
                self.restart();
            }
            PromptKind::Size => {
                let (rows, cols) =
                    text.split_once([' ', ',', 'x', '×']).ok_or(words::NOT_A_SIZE)?;
                self.editor.resize(&mut self.puzzle, number(rows)?, number(cols.trim())?)?;
            }
            PromptKind::SavePath if text.is_empty() => return Err(words::NO_FILE_NAME.into()),
            PromptKind::SavePath => {
                // The suggestion may only resemble a name that is not plain text.
                let is_kept = prompt.is_suggestion && prompt.complaint.is_none();
                let path = if is_kept { self.save_path() } else { text.into() };
                self.effects.push(Effect::Read(path, Purpose::Save));
            }
            PromptKind::Wall | PromptKind::Start | PromptKind::Door => {
                let cell = || Cell::parse(text).ok_or(words::NOT_A_CELL);
                let Some((source, _)) = &mut prompt.waiting else { return Ok(()) };
                match prompt.kind {
                    PromptKind::Start => source.options.start = Some(cell()?),
                    PromptKind::Door => source.options.door = Some(cell()?),
                    _ if text.is_empty() => return Err(words::NO_WALL_GIVEN.into()),
                    _ => source.options.wall = Some(text.into()),
                }
                if let Some((source, index)) = prompt.waiting.take() {
                    self.open(source, index);
                }
            }
        }
        Ok(())
    }

    fn take_breakpoint(&mut self, text: &str) -> Result<(), String> {
        if text == "clear" {
            self.player.breakpoints.clear();
            self.notice = Some(words::breakpoints(&[]));
            return Ok(());
        }
        let here = text.is_empty().then(|| Breakpoint::Cell(self.focus()));
        let maze = &self.puzzle.maze;
        match here.or(Breakpoint::parse(text)).ok_or(words::NOT_A_BREAKPOINT)? {
            Breakpoint::Cell(cell) if !maze.contains(cell) || maze.is_wall(cell) => {
                Err(words::not_floor(cell))
            }
            point => {
                self.toggle_breakpoint(point);
                Ok(())
            }
        }
    }
}
