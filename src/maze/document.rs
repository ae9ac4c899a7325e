//! The cases that are open, and where they came from.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;

use crate::base::locale::Text;
use crate::base::printable::printable;
use crate::maze::{Case, Note, Puzzle, ReadError, ReadOptions, Reader};

/// Bytes that may hold mazes, and how to read them.
#[derive(Clone, Debug, Default)]
pub struct Source {
    pub name: Text,
    pub path: Option<PathBuf>,
    pub bytes: Rc<[u8]>,
    pub options: ReadOptions,
}

/// How many cases on each side of the current one are kept read. A file can have millions.
const CASES_AT_HAND: usize = 5000;

#[derive(Clone, Debug)]
pub struct Document {
    /// Safe to print.
    pub name: Text,
    pub path: Option<PathBuf>,
    pub options: ReadOptions,
    /// What was read, in which a save looks for the current case.
    pub bytes: Rc<[u8]>,
    pub notes: Vec<Note>,
    /// How many cases there are; at least one.
    pub count: usize,
    /// The case on the screen. It is one of `at_hand`, which begin with case `first_at_hand`.
    index: usize,
    first_at_hand: usize,
    at_hand: VecDeque<Case>,
}

impl Source {
    pub fn named(name: impl Into<Text>, text: &str) -> Self {
        Self { name: name.into(), bytes: text.as_bytes().into(), ..Self::default() }
    }

    pub fn file(path: PathBuf, bytes: Vec<u8>, options: ReadOptions) -> Self {
        let name = Text::verbatim(path.file_name().unwrap_or(path.as_os_str()).display());
        Self { name, path: Some(path), bytes: bytes.into(), options }
    }

    /// The first case alone, which is quick whatever follows it.
    pub fn first_puzzle(&self) -> Result<Puzzle, ReadError> {
        let first = Reader::new(&self.bytes[..], self.options.clone()).next();
        first.unwrap_or_else(|| Err(ReadError::no_cases())).map(|case| puzzle_of(&case))
    }

    pub fn read(&self) -> Result<Document, ReadError> {
        self.read_at(0)
    }

    /// Reads all of it, and stands on case `index`, or on the last if there are fewer.
    pub fn read_at(&self, index: usize) -> Result<Document, ReadError> {
        let mut reader = Reader::new(&self.bytes[..], self.options.clone());
        let mut at_hand = VecDeque::new();
        let mut first_at_hand = 0;
        let mut count = 0;
        for case in &mut reader {
            let case = case?;
            if count <= index.saturating_add(CASES_AT_HAND) {
                at_hand.push_back(case);
            }
            if at_hand.len() > 2 * CASES_AT_HAND + 1 {
                at_hand.pop_front();
                first_at_hand += 1;
            }
            count += 1;
        }
        Ok(Document {
            name: self.name.map(|name| printable(name)),
            path: self.path.clone(),
            options: self.options.clone(),
            bytes: self.bytes.clone(),
            notes: reader.take_notes(),
            index: index.min(count.checked_sub(1).ok_or_else(ReadError::no_cases)?),
            count,
            first_at_hand,
            at_hand,
        })
    }
}

impl Document {
    /// One puzzle that is in no file.
    pub fn of(name: &Text, puzzle: Puzzle) -> Self {
        Self {
            name: name.map(|name| printable(name)),
            path: None,
            options: ReadOptions::default(),
            bytes: Rc::default(),
            notes: Vec::new(),
            count: 1,
            index: 0,
            first_at_hand: 0,
            at_hand: [Case { maze: puzzle.maze, steps: Some(puzzle.steps), span: None }].into(),
        }
    }

    /// The current case's place among the cases, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn case(&self) -> &Case {
        &self.at_hand[self.index - self.first_at_hand]
    }

    pub fn puzzle(&self) -> Puzzle {
        puzzle_of(self.case())
    }

    /// The cases round the current one, with their places. In all but a huge file, that is all.
    pub fn cases_at_hand(&self) -> impl Iterator<Item = (usize, &Case)> {
        (self.first_at_hand..).zip(&self.at_hand)
    }

    pub fn go_to(&mut self, index: usize) {
        if (self.first_at_hand..self.first_at_hand + self.at_hand.len()).contains(&index) {
            self.index = index;
        } else if let Ok(moved) = self.with_bytes(self.bytes.clone()).read_at(index) {
            *self = moved;
        }
    }

    /// Other contents under the same name, to be read in the same way.
    pub fn with_bytes(&self, bytes: Rc<[u8]>) -> Source {
        Source {
            name: self.name.clone(),
            path: self.path.clone(),
            bytes,
            options: self.options.clone(),
        }
    }
}

/// A case without a T gets the length of its shortest route, or else the distance.
pub fn puzzle_of(Case { maze, steps, .. }: &Case) -> Puzzle {
    let steps = steps.or_else(|| maze.shortest_route());
    Puzzle { steps: steps.unwrap_or(maze.start().distance(maze.door())), maze: maze.clone() }
}
