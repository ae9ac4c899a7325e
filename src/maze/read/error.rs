//! What a reader says about its input: errors, and notes on text that it skipped.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::{excerpt, printable};

/// How many characters of a long line are shown on each side of the fault.
const CONTEXT: usize = 36;

/// Why input could not be read. It displays as the place, the cause, the line and a hint, and
/// holds no control characters from the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    file: Option<Text>,
    place: Option<Place>,
    cause: Text,
    hint: Option<Text>,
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

impl Missing {
    pub(super) fn name(self) -> Label {
        match self {
            Self::Wall => label("wall", "墙"),
            Self::Start => label("start", "起点"),
            Self::Door => label("door", "门"),
        }
    }

    pub(super) fn flag(self) -> String {
        format!("--{}", self.name().en)
    }
}

fn safe(text: impl Into<Text>) -> Text {
    text.into().map(|text| printable(text))
}

impl ReadError {
    pub(crate) fn new(cause: impl Into<Text>) -> Self {
        Self(Box::new(Details { cause: safe(cause), ..Details::default() }))
    }

    pub(crate) fn no_cases() -> Self {
        Self::new(label(
            "there is no case before the closing `0 0 0`",
            "结束标志 `0 0 0` 之前没有任何数据",
        ))
    }

    /// Points the error at the character of `text` that has `skip` characters before it.
    pub(crate) fn at(mut self, line: usize, text: &str, skip: usize) -> Self {
        let byte = |chars| text.char_indices().nth(chars).map_or(text.len(), |(byte, _)| byte);
        let from = byte(skip.saturating_sub(CONTEXT));
        let fault = byte(skip);
        let cut = if from > 0 { "[...] " } else { "" };
        self.0.place = Some(Place {
            line,
            column: skip + 1,
            before: format!("{cut}{}", printable(&text[from..fault])),
            after: excerpt(&text[fault..], CONTEXT),
        });
        self
    }

    pub(crate) fn hint(mut self, hint: impl Into<Text>) -> Self {
        self.0.hint = Some(safe(hint));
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
    pub fn in_file(self, name: &str) -> Self {
        self.in_source(Text::verbatim(name))
    }

    /// The same for input that is no file, whose name is translated.
    pub(crate) fn in_source(mut self, name: Text) -> Self {
        self.0.file = Some(safe(name));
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
    pub(crate) fn without_hint(mut self) -> Text {
        self.0.hint = None;
        self.text()
    }

    /// The cause alone, without place or hint.
    pub(crate) fn cause(&self) -> &Text {
        &self.0.cause
    }

    /// All that it displays, in both languages.
    pub(crate) fn text(&self) -> Text {
        let Details { file, place, cause, hint, .. } = &*self.0;
        let mut text = match (file, place) {
            (Some(file), Some(at)) => {
                file.map(|file| format!("{file}:{}:{}: ", at.line, at.column))
            }
            (None, Some(Place { line, column, .. })) => {
                say!("line {line}, column {column}: ", "第 {line} 行第 {column} 列：")
            }
            (Some(file), None) => say!("{file}: ", "{file}：", file),
            (None, None) => Text::default(),
        } + cause.clone();
        if let Some(Place { line, before, after, .. }) = place {
            let margin = line.to_string().len().max(5);
            let indent = before.width();
            let quoted = format!("\n{line:>5} | {before}{after}\n{:margin$} | {:indent$}^", "", "");
            text = text + Text::verbatim(quoted);
        }
        hint.iter().fold(text, |text, hint| text.with_hint(hint.clone()))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text().en)
    }
}

impl std::error::Error for ReadError {}

/// Something that a reader skipped or assumed, which its user should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    line: usize,
    text: Text,
}

impl Note {
    pub(crate) fn text(&self) -> Text {
        let Self { line, text } = self;
        say!("line {line}: {text}", "第 {line} 行：{text}", text)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text().en)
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

    pub fn add(&mut self, line: usize, text: impl Into<Text>) {
        self.waiting.push(Note { line, text: safe(text) });
    }

    pub fn skipped(&mut self, line: usize, text: &str) {
        self.skips += 1;
        if self.skips <= Self::MAX_SKIPS {
            self.add(
                line,
                say!("skipped \"{text}\"", "已跳过“{text}”", text = excerpt(text.trim(), 50)),
            );
        } else if self.skips == Self::MAX_SKIPS + 1 {
            self.add(
                line,
                label(
                    "skipped more text; from here on it is not listed",
                    "还跳过了其他文字，后面不再逐条列出",
                ),
            );
        }
    }

    pub fn take(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.waiting)
    }
}
