//! The cases that are open, and where they came from.

use std::path::PathBuf;

use crate::maze::printable::printable;
use crate::maze::{Case, Note, Puzzle, ReadError, ReadOptions, Reader};

/// Bytes that may hold mazes, and how to read them.
#[derive(Clone, Debug, Default)]
pub struct Source {
    pub name: String,
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
    pub options: ReadOptions,
}

#[derive(Clone, Debug)]
pub struct Document {
    /// Safe to print.
    pub name: String,
    pub path: Option<PathBuf>,
    pub options: ReadOptions,
    /// Never empty.
    cases: Vec<Case>,
    /// Which case is on the screen.
    pub index: usize,
    pub notes: Vec<Note>,
}

impl Source {
    pub fn named(name: &str, text: &str) -> Self {
        Self { name: name.into(), bytes: text.into(), ..Self::default() }
    }

    pub fn file(path: PathBuf, bytes: Vec<u8>, options: ReadOptions) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        Self { name, path: Some(path), bytes, options }
    }

    /// Reads at most `most` cases.
    pub fn read_some(&self, most: usize) -> Result<Document, ReadError> {
        let mut reader = Reader::new(&self.bytes[..], self.options.clone());
        let cases: Vec<Case> = reader.by_ref().take(most).collect::<Result<_, _>>()?;
        if cases.is_empty() {
            return Err(ReadError::no_cases());
        }
        Ok(Document {
            name: printable(&self.name),
            path: self.path.clone(),
            options: self.options.clone(),
            cases,
            index: 0,
            notes: reader.take_notes(),
        })
    }

    pub fn read(&self) -> Result<Document, ReadError> {
        self.read_some(usize::MAX)
    }
}

impl Document {
    /// One puzzle that is in no file.
    pub fn of(name: &str, puzzle: Puzzle) -> Self {
        Self {
            name: printable(name),
            path: None,
            options: ReadOptions::default(),
            cases: vec![Case { maze: puzzle.maze, steps: Some(puzzle.steps), lines: None }],
            index: 0,
            notes: Vec::new(),
        }
    }

    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// A case without a T gets the length of its shortest route, or else the distance.
    pub fn puzzle_at(&self, index: usize) -> Puzzle {
        let Case { maze, steps, .. } = &self.cases[index];
        let steps = steps.or_else(|| maze.shortest_route());
        Puzzle { steps: steps.unwrap_or(maze.start().distance(maze.door())), maze: maze.clone() }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle_at(self.index)
    }

    /// The current case as `bytes` spell it, if they still have its maze in its place.
    pub fn as_written(&self, bytes: &[u8]) -> Option<Puzzle> {
        let case = Reader::new(bytes, ReadOptions::default()).nth(self.index)?.ok()?;
        let loaded = &self.cases[self.index];
        let is_same = case.maze == loaded.maze
            && (case.steps == loaded.steps || self.options.steps.is_some());
        case.into_puzzle().ok().filter(|_| is_same)
    }

    pub fn has_steps(&self) -> bool {
        self.cases[self.index].steps.is_some()
    }
}
