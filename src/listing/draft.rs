//! `walk` as a learner writes it: a part at a time, and perhaps with a slip in the latest.

use serde::Deserialize;

use super::Statement::{self, *};
use super::{Language, SourceLine, listing};
use crate::search::Settings;

/// The parts that a learner is asked for, in order. Each is named by its first statement.
const PARTS: [&[Statement]; 5] =
    [&[IfSpent, Arrive], &[Choose], &[Explore, Succeed], &[Undo], &[Fail]];

/// A wrong way to write one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    AnyTime,
    AnyCell,
    NoMark,
    UnmarkedStart,
    FirstOnly,
    Unheard,
    SameTodo,
    NoUnmark,
    UnmarkAtStart,
    DoorAtEnd,
    TrueAtEnd,
}

impl Slip {
    /// The part that it takes the place of, and its text in Python and in C++ or Java.
    #[rustfmt::skip]
    fn spelling(self) -> (Statement, [&'static str; 2]) {
        match self {
            Self::AnyTime => (IfSpent, ["if (r, c) == door: return True", "if (isDoor(r, c)) return true;"]),
            Self::AnyCell => (IfSpent, ["if todo == 0: return True", "if (todo == 0) return true;"]),
            Self::NoMark => (Choose, ["", ""]),
            Self::UnmarkedStart => (Choose, ["if todo < T: seen[r][c] = True", "if (todo < T) seen[r][c] = true;"]),
            Self::FirstOnly => (Explore, ["return walk(nr, nc, todo-1)", "return walk(nr, nc, todo-1);"]),
            Self::Unheard => (Explore, ["walk(nr, nc, todo-1)", "walk(nr, nc, todo-1);"]),
            Self::SameTodo => (Explore, ["if walk(nr, nc, todo): return True", "if (walk(nr, nc, todo)) return true;"]),
            Self::NoUnmark => (Undo, ["", ""]),
            Self::UnmarkAtStart => (Undo, ["if todo == T: seen[r][c] = False", "if (todo == T) seen[r][c] = false;"]),
            Self::DoorAtEnd => (Fail, ["return (r, c) == door", "return isDoor(r, c);"]),
            Self::TrueAtEnd => (Fail, ["return True", "return true;"]),
        }
    }

    pub fn part(self) -> Statement {
        self.spelling().0
    }

    /// It is empty if the slip is to write nothing.
    pub fn text(self, language: Language) -> &'static str {
        self.spelling().1[usize::from(language != Language::Python)]
    }
}

/// The statements of the part that begins with `first`. There are none if no part does.
pub fn part(first: Statement) -> &'static [Statement] {
    PARTS.into_iter().find(|part| part[0] == first).unwrap_or_default()
}

fn is_in(line: &SourceLine, first: Statement) -> bool {
    line.statement.is_some_and(|statement| part(first).contains(&statement))
}

/// The listing's first function.
pub fn walk(language: Language, settings: Settings) -> Vec<SourceLine> {
    let lines = listing(language, settings).into_iter();
    lines.take_while(|line| !line.text.is_empty()).collect()
}

/// The right text of a part, on one line.
pub fn right_text(language: Language, first: Statement) -> String {
    let lines = walk(language, Settings::default());
    Vec::from_iter(lines.iter().filter(|line| is_in(line, first)).map(|line| line.text.trim()))
        .join(" ")
}

/// `lines` with `text` in place of the part that begins with `first`.
pub fn rewritten(mut lines: Vec<SourceLine>, first: Statement, text: &str) -> Vec<SourceLine> {
    lines.retain(|line| !is_in(line, first) || line.statement == Some(first));
    let Some(at) = lines.iter().position(|line| line.statement == Some(first)) else {
        return lines;
    };
    let indent = " ".repeat(lines[at].text.len() - lines[at].text.trim_start().len());
    // The listing is narrow, so a `return` goes under its test.
    let text = indent.clone() + &text.replace(" return ", &format!("\n{indent}  return "));
    lines.splice(
        at..=at,
        text.split('\n').map(|text| SourceLine { text: text.into(), statement: Some(first) }),
    );
    lines
}

/// `walk` as far as the part that begins with `first`, with its loop and its closing braces.
pub fn so_far(language: Language, first: Statement) -> Vec<SourceLine> {
    let mut lines = walk(language, Settings::default());
    let end = lines.iter().rposition(|line| is_in(line, first)).map_or(0, |last| last + 1);
    let count =
        |brace| lines[..end].iter().map(|line| line.text.matches(brace).count()).sum::<usize>();
    let open = count('{') - count('}');
    let mut closing: Vec<_> = lines.drain(end..).filter(|line| line.statement.is_none()).collect();
    lines.extend(closing.drain(closing.len().saturating_sub(open)..));
    lines
}

/// The name and the text of a program that lacks only `walk`.
pub fn starter(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::Python => ("walk.py", include_str!("../../assets/starters/walk.py")),
        Language::Cpp => ("walk.cpp", include_str!("../../assets/starters/walk.cpp")),
        Language::Java => ("Main.java", include_str!("../../assets/starters/Main.java")),
    }
}
