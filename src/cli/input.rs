//! Where a command's mazes come from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::{Failure, file_failure, flags, locale, output};
use crate::base::disk;
use crate::base::locale::Text;
use crate::maze::document::{Document, Source};
use crate::maze::{Case, Cell, Puzzle, ReadOptions, Reader};
use crate::search::gallery;
use crate::text::commands;
use crate::text::usage::input as usage;

#[derive(Clone, clap::Args)]
pub struct InputFlags {
    #[arg(help = usage::FILE)]
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = flags::number::<NonZeroUsize>, help = usage::CASE)]
    pub case: Option<NonZeroUsize>,
    #[arg(long, value_name = "T", value_parser = flags::number::<usize>, help = usage::STEPS)]
    steps: Option<usize>,
    #[arg(long, value_name = "R,C", value_parser = flags::cell, help = usage::START)]
    start: Option<Cell>,
    #[arg(long, value_name = "R,C", value_parser = flags::cell, help = usage::DOOR)]
    door: Option<Cell>,
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help = usage::WALL)]
    wall: Option<String>,
}

/// Calls `before` ahead of each read, which may have to wait for someone to type.
struct Announced<R, F> {
    input: R,
    before: F,
}

impl<R: Read, F: FnMut()> Read for Announced<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.before)();
        self.input.read(buffer)
    }
}

impl InputFlags {
    /// The file, unless it is standard input.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }

    pub fn name(&self) -> Text {
        self.path().map_or(commands::STDIN.into(), |path| Text::verbatim(path.display()))
    }

    pub fn options(&self) -> ReadOptions {
        let Self { steps, start, door, .. } = *self;
        ReadOptions { steps, start, door, wall: self.wall.clone(), live: false }
    }

    /// Whether any flag is given that says how to read a file.
    pub fn is_about_a_file(&self) -> bool {
        self.case.is_some()
            || self.steps.is_some()
            || self.start.or(self.door).is_some()
            || self.wall.is_some()
    }

    /// The built-in maze that FILE names, unless there is such a file.
    fn built_in(&self) -> Option<Source> {
        let path = self.path().filter(|path| path.is_dir() || !path.exists())?;
        let maze = gallery::named(path.to_str()?)?;
        Some(Source { options: self.options(), ..maze.source() })
    }

    fn open(&self) -> Result<Box<dyn Read>, Failure> {
        if let Some(source) = self.built_in() {
            return Ok(Box::new(io::Cursor::new(source.bytes)));
        }
        match self.path() {
            Some(path) => match File::open(path) {
                Ok(file) => Ok(Box::new(file)),
                Err(error) => Err(file_failure(commands::OPEN, path, &error)),
            },
            None => {
                if io::stdin().is_terminal() {
                    output::tell_note(commands::type_the_cases());
                }
                Ok(Box::new(io::stdin()))
            }
        }
    }

    /// The whole input, for a command that shows one case among the others.
    pub fn source(&self) -> Result<Source, Failure> {
        if let Some(source) = self.built_in() {
            return Ok(source);
        }
        let name = self.name();
        let options = self.options();
        let bytes = disk::read_all(self.open()?);
        let bytes = bytes.map_err(|error| {
            file_failure(commands::READ, name[locale::chosen()].as_ref(), &error)
        })?;
        Ok(match self.path() {
            Some(path) => Source::file(path.into(), bytes, options),
            None => Source { name, path: None, bytes: bytes.into(), options },
        })
    }

    /// Where `--case` is among the cases, from 0.
    pub fn index(&self) -> usize {
        self.case.map_or(0, |case| case.get() - 1)
    }

    /// Refuses a document that has fewer cases than `--case` asks for.
    pub fn check_case(&self, document: Document) -> Result<Document, Failure> {
        if self.index() < document.count {
            Ok(document)
        } else {
            Err(self.no_such_case(document.count))
        }
    }

    pub fn no_such_case(&self, cases: usize) -> Failure {
        Failure::Input(commands::no_such_case(self.index() + 1, &self.name(), cases))
    }

    /// Streams the chosen cases to `take`, each with its number. `flush` is called whenever the
    /// input may block, so that each result appears as soon as its case has been typed.
    pub fn each_case(
        &self,
        flush: impl FnMut(),
        mut take: impl FnMut(usize, Case) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let name = self.name();
        let wanted = self.case.map(usize::from);
        let options =
            ReadOptions { live: !self.path().is_some_and(Path::is_file), ..self.options() };
        let mut reader = Reader::new(Announced { input: self.open()?, before: flush }, options);
        for number in 1.. {
            let case = reader.next();
            for note in reader.take_notes() {
                output::tell_note(commands::while_reading(&name, &note));
            }
            match case.transpose().map_err(|error| error.in_source(name.clone()))? {
                None if wanted.is_some() => return Err(self.no_such_case(number - 1)),
                None => break,
                Some(case) if wanted == Some(number) => return take(number, case),
                Some(case) if wanted.is_none() => take(number, case)?,
                Some(_) => {}
            }
        }
        Ok(())
    }

    /// Every case, as those before the chosen one can change what a program does with it.
    pub fn all_puzzles(&self) -> Result<Vec<Puzzle>, Failure> {
        let all = Self { case: None, ..self.clone() };
        let mut puzzles = Vec::new();
        all.each_puzzle(
            || {},
            |_, puzzle| {
                puzzles.push(puzzle);
                Ok(())
            },
        )?;
        if self.index() < puzzles.len() {
            Ok(puzzles)
        } else {
            Err(self.no_such_case(puzzles.len()))
        }
    }

    /// Like [`each_case`](Self::each_case), for a command that needs T.
    pub fn each_puzzle(
        &self,
        flush: impl FnMut(),
        mut take: impl FnMut(usize, Puzzle) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.each_case(flush, |number, case| {
            take(number, case.into_puzzle().map_err(|error| error.in_source(self.name()))?)
        })
    }
}
