//! The search as real code, cut from the whole programs in `assets/programs`.
//!
//! A line of those that ends in a comment such as `#: choose` is a [`Statement`]. The settings
//! decide which statements the program has, and the listing is the paragraphs that hold one.

pub mod draft;
mod statement;
mod token;

pub use statement::{Origin, Statement};
pub use token::{Token, tokens};

use crate::search::{Order, Settings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Python,
    Cpp,
    Java,
}

impl Language {
    pub fn next(self) -> Self {
        match self {
            Self::Python => Self::Cpp,
            Self::Cpp => Self::Java,
            Self::Java => Self::Python,
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../assets/programs/walk.py"),
            Self::Cpp => include_str!("../../assets/programs/walk.cpp"),
            Self::Java => include_str!("../../assets/programs/Walk.java"),
        }
    }

    pub fn comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }
}

/// A line of a program, without its name.
#[derive(Clone, Debug)]
pub struct SourceLine {
    pub text: String,
    pub statement: Option<Statement>,
}

/// The lines of `source`, each without the comment that names it.
fn named_lines(source: &str, comment: &str) -> impl Iterator<Item = SourceLine> {
    let marker = format!("{comment}: ");
    source.lines().map(move |line| match line.rsplit_once(&marker) {
        Some((code, name)) => {
            let statement = Statement::named(name).expect("a test reads every program");
            SourceLine { text: code.trim_end().into(), statement: Some(statement) }
        }
        None => SourceLine { text: line.into(), statement: None },
    })
}

/// The whole program that searches with `settings`.
pub fn program(language: Language, settings: Settings) -> Vec<SourceLine> {
    let comment = format!("{} ", language.comment());
    let line = |line: SourceLine| {
        let Some(statement) = line.statement else { return Some(line) };
        let code = line.text.replacen(&comment, "", 1);
        let text = match statement {
            Statement::Moves => code.replace(&moves(Order::default()), &moves(settings.order)),
            _ if statement.is_in(settings) => code,
            // The line that is missing is the mistake, so it stays in view as a comment.
            Statement::Undo => code.replacen("seen", &format!("{comment}seen"), 1),
            _ => return None,
        };
        Some(SourceLine { text, statement: Some(statement) })
    };
    named_lines(language.source(), language.comment()).filter_map(line).collect()
}

/// The functions of [`program`] that make up the search, with a blank line between them.
pub fn listing(language: Language, settings: Settings) -> Vec<SourceLine> {
    let program = program(language, settings);
    let is_shown = |lines: &&[SourceLine]| lines.iter().any(|line| line.statement.is_some());
    let functions: Vec<_> = program.split(|line| line.text.is_empty()).filter(is_shown).collect();
    let mut lines = functions.join(&SourceLine { text: String::new(), statement: None });
    // Java's are indented by their class.
    let indent = lines[0].text.len() - lines[0].text.trim_start().len();
    for line in &mut lines {
        line.text.drain(..indent.min(line.text.len()));
    }
    lines
}

/// `LEFT, RIGHT, UP, DOWN`.
fn moves(order: Order) -> String {
    order.directions().map(|direction| format!("{direction:?}").to_uppercase()).join(", ")
}
