//! Reading mazes in whatever form they come.
//!
//! ```text
//! bytes ─ decode ─ lines ─ detect ─┬─ judge ─────────────────────────────┬─ Case
//!                                  ├─ block ─ grid ─┐                    │
//!                                  ├─ matrix ───────┼─ sheet ─ legend ───┘
//!                                  └─ movingai ─────┘
//! ```
//!
//! The judge's format streams, a case at a time. The others hold one maze: their readers lay its
//! symbols out as a sheet, and the legend says what each symbol means.

mod block;
mod clean;
pub(crate) mod decode;
mod detect;
mod error;
mod grid;
mod header;
mod judge;
mod legend;
mod lines;
mod matrix;
mod movingai;
mod prose;
mod sheet;
mod split;

use std::io::Read;
use std::ops::Range;

use super::{Cell, Maze, Puzzle};
use crate::base::locale::{label, say};
use decode::Decoder;
use detect::Format;
pub(crate) use error::Missing;
pub use error::{Note, ReadError};
use judge::Judge;
use lines::Lines;

/// What to assume where the input is silent, or in place of what it says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// T for every case.
    pub steps: Option<usize>,
    /// Where the start is. A start symbol is then floor.
    pub start: Option<Cell>,
    /// Where the door is. A door symbol is then floor.
    pub door: Option<Cell>,
    /// The characters that are walls. Other unknown characters are then floor.
    pub wall: Option<String>,
    /// The input is typed or piped, so the reader must not wait for what follows `0 0 0`.
    pub live: bool,
}

impl ReadOptions {
    fn wall_symbols(&self) -> &str {
        self.wall.as_deref().unwrap_or_default()
    }
}

/// A maze as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The grid.
    pub maze: Maze,
    /// T, unless neither the format nor the options give one.
    pub steps: Option<usize>,
    /// Where it was written, unless it is a matrix or a map, which take the whole file.
    pub(crate) span: Option<Range<Spot>>,
}

/// A place in the input: a line from 1, and how many of its characters come before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    pub line: usize,
    pub column: usize,
}

impl Case {
    /// The maze together with its T.
    ///
    /// # Errors
    ///
    /// If it has no T.
    pub fn into_puzzle(self) -> Result<Puzzle, ReadError> {
        let Some(steps) = self.steps else {
            let hint = match self.maze.shortest_route() {
                Some(steps) => say!(
                    "give T with --steps; the shortest route has {steps} steps",
                    "请用 --steps 给出 T；最短路线是 {steps} 步"
                ),
                None => say!("give T with --steps", "请用 --steps 给出 T"),
            };
            return Err(ReadError::new(label(
                "this format does not say how many steps to take",
                "这种格式里没有写要走几步",
            ))
            .hint(hint));
        };
        Ok(Puzzle { maze: self.maze, steps })
    }
}

/// An iterator over the cases of an input, whose encoding and format it detects.
///
/// Judge input is streamed: a case is yielded as soon as its last row has arrived. The iterator
/// ends after its first error.
#[must_use = "a reader reads nothing until it is iterated"]
pub struct Reader<'a> {
    /// The input, until the first case is asked for; `lines` from then on.
    unopened: Option<Box<dyn Read + 'a>>,
    lines: Option<Lines<'a>>,
    /// Present while there may be more cases.
    judge: Option<Judge>,
    is_judge_input: bool,
    options: ReadOptions,
}

impl<'a> Reader<'a> {
    /// A reader of `input`, which it buffers itself.
    pub fn new(input: impl Read + 'a, options: ReadOptions) -> Self {
        Self {
            unopened: Some(Box::new(input)),
            lines: None,
            judge: None,
            is_judge_input: false,
            options,
        }
    }

    /// What was skipped or assumed since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        self.lines.as_mut().map(|lines| lines.notes.take()).unwrap_or_default()
    }

    /// Known once the first case has been asked for, even if that is damaged.
    pub(crate) fn is_judge_input(&self) -> bool {
        self.is_judge_input
    }

    fn read_case(&mut self) -> Result<Option<Case>, ReadError> {
        let options = &self.options;
        if let Some(input) = self.unopened.take() {
            let slash_is_wall = options.wall_symbols().contains('/');
            let lines = self.lines.insert(Lines::new(Decoder::open(input)?, slash_is_wall));
            let format = detect::format(lines, options)?;
            self.is_judge_input = matches!(format, Format::Judge);
            let sheet = match format {
                Format::Judge => None,
                Format::Grid => Some(grid::read(lines, options)?),
                Format::Matrix { offset } => Some(matrix::read(lines, offset, options)?),
                Format::MovingAi => Some(movingai::read(lines)?),
            };
            if let Some(sheet) = sheet {
                let maze = legend::interpret(&sheet, options, &mut lines.notes)?;
                return Ok(Some(Case { maze, steps: options.steps, span: sheet.span }));
            }
            self.judge = Some(Judge::default());
        }
        match (&mut self.judge, &mut self.lines) {
            (Some(judge), Some(lines)) => judge.read_case(lines, options),
            _ => Ok(None),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.read_case().transpose();
        if !matches!(item, Some(Ok(_))) {
            self.judge = None;
        }
        item
    }
}

impl std::iter::FusedIterator for Reader<'_> {}
