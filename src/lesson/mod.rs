//! Guided lessons: pages that drive the real search, stop where it matters, and ask.

mod cursor;
mod error;
mod example;
mod facts;
mod file;

pub use error::LessonError;
pub use example::Example;
pub use facts::Fact;
pub use file::{FORMAT, MAX_CHOICES};

use crate::base::locale::Text;
use crate::listing::draft::{self, Slip};
use crate::listing::{Language, SourceLine, Statement};
use crate::maze::{Cell, Puzzle, Route};
use crate::playback::{Live, Panel, Recorded, Run};
use crate::search::Settings;

#[derive(Clone, Debug)]
pub struct Lesson {
    /// Only a built-in lesson has one.
    pub name: Option<&'static str>,
    pub title: Text,
    pub about: Text,
    /// Never empty.
    pub pages: Vec<Page>,
}

/// What is played on a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Maze(Puzzle, Settings),
    Program(Example),
}

impl Subject {
    pub fn start(&self) -> Box<dyn Run> {
        match self {
            Self::Maze(puzzle, settings) => Live::start(puzzle.clone().into(), *settings),
            Self::Program(example) => Box::new(Recorded::start(example.diagnosis())),
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Maze(puzzle, _) = self { Some(puzzle) } else { None }
    }

    /// The code that a line is picked from.
    pub fn lines(&self, language: Language) -> Vec<SourceLine> {
        match self {
            Self::Maze(_, settings) => draft::walk(language, *settings),
            Self::Program(example) => example.lines(),
        }
    }
}

/// A page with all that it takes from earlier pages filled in, so it can be opened on its own.
#[derive(Clone, Debug)]
pub struct Page {
    /// `None` until a page has given a maze or a program.
    pub subject: Option<Subject>,
    /// False for a page of only text or code.
    pub shows_subject: bool,
    pub beside: Beside,
    pub has_heat: bool,
    pub has_colours: bool,
    /// T would give the answer away.
    pub hides_steps: bool,
    pub offers_starter: bool,
    /// Where the search stands while the page is read. The verdict is `u64::MAX`.
    pub event: u64,
    pub text: Text,
    pub question: Option<Question>,
    /// What the page says about its search, which [`Lesson::verify`] checks.
    claims: Vec<facts::Claim>,
}

impl Page {
    pub fn has_tabs(&self) -> bool {
        matches!(self.beside, Beside::Tabs(_))
    }

    /// Whether it is about a program that has no maze.
    pub fn has_program(&self) -> bool {
        matches!(self.subject, Some(Subject::Program(_)))
    }
}

/// What stands beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Beside {
    Nothing,
    Proof,
    Panel(Panel),
    /// This panel with tabs for the others, on a page whose search the learner is free to move.
    Tabs(Panel),
    /// The lesson's own lines.
    Code(Vec<String>),
    /// `walk`, as far as the part that begins with this statement.
    Draft(Statement),
}

#[derive(Clone, Debug)]
pub struct Question {
    pub text: Text,
    /// There are none if it is answered by doing.
    pub choices: Vec<Choice>,
    pub answer: Answer,
    /// What is said to each wrong answer that is expected, and to any other.
    pub replies: Vec<(Answer, Text)>,
    pub otherwise: Text,
    pub why: Text,
    /// Where the search goes once the question is answered.
    pub then: u64,
    /// The parity verdict would give the answer away.
    pub hides_verdict: bool,
}

#[derive(Clone, Debug)]
pub enum Choice {
    Words(Text),
    /// The part of `walk` that begins with this statement, rightly or with a slip.
    Code(Statement, Option<Slip>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// An index into the choices.
    Choice(usize),
    Cell(Cell),
    Number(i64),
    /// Only a wrong answer can be a line with no name.
    Line(Option<Statement>),
    /// One of those that are right.
    Route(Route),
}

impl Question {
    pub fn is_answered_by(&self, given: &Answer, page: &Page) -> bool {
        match (given, page.subject.as_ref().and_then(Subject::puzzle)) {
            (Answer::Route(route), Some(puzzle)) => route.solves(puzzle),
            _ => *given == self.answer,
        }
    }

    pub fn reply_to(&self, wrong: &Answer) -> &Text {
        let expected = self.replies.iter().find(|(answer, _)| answer == wrong);
        expected.map_or(&self.otherwise, |(_, reply)| reply)
    }
}

macro_rules! lessons {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../assets/lessons/", $name, ".toml")))),*]
    };
}

#[rustfmt::skip]
const BUILT_IN: &[(&str, &str)] = lessons![
    "exactly", "backtrack", "unmark", "checkerboard", "even", "once", "rules", "order", "write", "pattern"
];

/// The lessons that are compiled in, with their names, in teaching order.
pub fn built_in() -> impl Iterator<Item = (&'static str, Lesson)> {
    let parse = |text| Lesson::parse(text).expect("a test plays every built-in lesson");
    BUILT_IN.iter().map(move |&(name, text)| (name, Lesson { name: Some(name), ..parse(text) }))
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    use super::*;
    use crate::base::locale::Locale;

    #[test]
    fn the_built_in_questions_cannot_be_guessed() {
        let pages: Vec<_> = built_in().flat_map(|(_, lesson)| lesson.pages).collect();
        let all: Vec<_> = pages.iter().filter_map(|page| page.question.as_ref()).collect();
        let right = |question: &Question| {
            if let Answer::Choice(at) = question.answer { Some(at) } else { None }
        };
        let chosen: Vec<_> = all.iter().filter_map(|&it| Some((&it.choices, right(it)?))).collect();
        assert!(3 * (all.len() - chosen.len()) >= all.len(), "a third are answered by doing");

        let is_rare = |count: usize| 10 * count <= 4 * chosen.len();
        for place in 0..MAX_CHOICES {
            assert!(
                is_rare(chosen.iter().filter(|it| it.1 == place).count()),
                "choice {}",
                place + 1
            );
        }
        assert!(
            is_rare(chosen.iter().filter(|(choices, at)| at + 1 == choices.len()).count()),
            "the last"
        );
        let languages = [Language::Python, Language::Cpp];
        let locales = [Locale::English, Locale::Chinese];
        for (language, locale) in languages.into_iter().flat_map(|it| locales.map(|to| (it, to))) {
            let length = |choice| crate::text::lesson::choice(choice, language)[locale].width();
            let lengths = chosen
                .iter()
                .map(|(choices, at)| (Vec::from_iter(choices.iter().map(length)), *at));
            let is_longest = |(all, at): &(Vec<usize>, usize)| all.iter().max() == Some(&all[*at]);
            let is_shortest = |(all, at): &(Vec<usize>, usize)| all.iter().min() == Some(&all[*at]);
            assert!(is_rare(lengths.clone().filter(is_longest).count()), "the longest");
            assert!(is_rare(lengths.filter(is_shortest).count()), "the shortest");
        }
    }
}
