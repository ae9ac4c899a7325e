//! What a reader says about its input: errors, and notes on text that it skipped.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::maze::printable::{excerpt, printable};

/// How many characters of a long line are shown on each side of the fault.
const CONTEXT: usize = 36;

/// Why input could not be read. It displays as the place, the cause, the line and a hint, and
/// holds no control characters from the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    file: Option<String>,
    place: Option<Place>,
    cause: String,
    hint: Option<String>,
    missing: Option<Missing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    /// The line's text before the fault, and from the fault on.
    before: String,
    after: String,
}

/// An option that would settle an error, so that a program can ask its user for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Wall,
    Start,
    Door,
}

impl ReadError {
    pub(crate) fn new(cause: impl AsRef<str>) -> Self {
        Self(Box::new(Details { cause: printable(cause.as_ref()), ..Details::default() }))
    }

    pub(crate) fn no_cases() -> Self {
        Self::new("there is no case before the closing `0 0 0`")
    }

    /// Points the error at the character of `text` that has `skip` characters before it.
    pub(crate) fn at(mut self, line: usize, text: &str, skip: usize) -> Self {
        let byte = |chars| text.char_indices().nth(chars).map_or(text.len(), |(byte, _)| byte);
        let (from, fault) = (byte(skip.saturating_sub(CONTEXT)), byte(skip));
        let cut = if from > 0 { "[...] " } else { "" };
        self.0.place = Some(Place {
            line,
            column: skip + 1,
            before: format!("{cut}{}", printable(&text[from..fault])),
            after: excerpt(&text[fault..], CONTEXT),
        });
        self
    }

    pub(crate) fn hint(mut self, hint: impl AsRef<str>) -> Self {
        self.0.hint = Some(printable(hint.as_ref()));
        self
    }

    pub(super) fn needs(mut self, missing: Missing) -> Self {
        self.0.missing = Some(missing);
        self
    }

    pub(crate) fn missing(&self) -> Option<Missing> {
        self.0.missing
    }

    /// Names the file that was being read.
    #[must_use]
    pub fn in_file(mut self, name: &str) -> Self {
        self.0.file = Some(printable(name));
        self
    }

    /// The line of the fault, from 1, if it has one.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The column of the fault, in characters from 1, if it has one.
    #[must_use]
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.column)
    }

    /// The message for a place where the hint's flags cannot be given.
    pub(crate) fn without_hint(mut self) -> String {
        self.0.hint = None;
        self.to_string()
    }

    /// The cause alone, without place or hint.
    pub(crate) fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, place, cause, hint, .. } = &*self.0;
        match (file, place) {
            (Some(file), Some(at)) => write!(f, "{file}:{}:{}: ", at.line, at.column)?,
            (None, Some(at)) => write!(f, "line {}, column {}: ", at.line, at.column)?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, None) => {}
        }
        f.write_str(cause)?;
        if let Some(Place { line, before, after, .. }) = place {
            write!(f, "\n{line:>5} | {before}{after}")?;
            let (margin, indent) = (line.to_string().len().max(5), before.width());
            write!(f, "\n{:margin$} | {:indent$}^", "", "")?;
        }
        hint.iter().try_for_each(|hint| write!(f, "\nhint: {hint}"))
    }
}

impl std::error::Error for ReadError {}

/// Something that a reader skipped or assumed, which its user should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    line: usize,
    text: String,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.text)
    }
}

/// The notes that are waiting to be shown.
#[derive(Debug, Default)]
pub struct Notes {
    waiting: Vec<Note>,
    skips: usize,
}

impl Notes {
    /// A comment on each of a million cases should cost neither memory nor a million lines.
    const MAX_SKIPS: usize = 20;

    pub fn add(&mut self, line: usize, text: impl AsRef<str>) {
        self.waiting.push(Note { line, text: printable(text.as_ref()) });
    }

    pub fn skipped(&mut self, line: usize, text: &str) {
        self.skips += 1;
        if self.skips <= Self::MAX_SKIPS {
            self.add(line, format!("skipped \"{}\"", excerpt(text.trim(), 50)));
        } else if self.skips == Self::MAX_SKIPS + 1 {
            self.add(line, "skipped more text; from here on it is not listed");
        }
    }

    pub fn take(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.waiting)
    }
}
