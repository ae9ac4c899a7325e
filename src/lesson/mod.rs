//! Guided lessons: pages that drive the real search, stop where it matters, and ask.

mod cursor;
mod error;
mod facts;
mod file;
mod program;

use std::collections::BTreeMap;

pub use error::LessonError;
pub use facts::Fact;
pub use file::{FORMAT, MAX_CHOICES};
pub use program::{Example, Studio};

use crate::base::locale::Text;
use crate::judge::Chosen;
use crate::listing::draft::{self, Slip};
use crate::listing::{Language, SourceLine, Statement};
use crate::maze::{Cell, Puzzle, Route};
use crate::playback::{Live, Panel, Run};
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

/// How far a learner has got with a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tick {
    /// They have been to its end.
    Seen,
    /// Their program was accepted or, where it has no exercise, they answered every question.
    Done,
}

/// By the lesson's name.
pub type Ticks = BTreeMap<String, Tick>;

/// What is played on a page.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Maze(Puzzle, Settings),
    Program(Example),
}

/// A line of code, and what a question calls it in every language.
#[derive(Clone)]
pub struct NamedLine {
    pub text: String,
    pub name: Option<String>,
}

impl From<SourceLine> for NamedLine {
    fn from(line: SourceLine) -> Self {
        Self { text: line.text, name: line.statement.map(Statement::name) }
    }
}

impl Subject {
    /// Its events are the same in every language.
    fn start(&self) -> Box<dyn Run> {
        match self {
            Self::Maze(puzzle, settings) => Live::start(puzzle.clone().into(), *settings),
            Self::Program(example) => Box::new(example.start(Language::default())),
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Maze(puzzle, _) = self { Some(puzzle) } else { None }
    }

    pub fn example(&self) -> Option<&Example> {
        if let Self::Program(example) = self { Some(example) } else { None }
    }

    /// The code that a line is picked from.
    pub fn lines(&self, language: Language) -> Vec<NamedLine> {
        match self {
            Self::Maze(_, settings) => {
                draft::walk(language, *settings).into_iter().map(NamedLine::from).collect()
            }
            Self::Program(example) => example.lines(language),
        }
    }
}

/// A run other than the page's own: what a wrong answer would have done, or a rival in a race.
#[derive(Clone, Debug)]
pub struct Aside {
    pub example: Example,
    /// The event that it is played to.
    pub event: u64,
    pub panel: Panel,
    claims: Vec<facts::Claim>,
}

/// The page's program and another, side by side on one clock.
#[derive(Clone, Debug)]
pub struct Race {
    pub rival: Aside,
    pub titles: [Text; 2],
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
    pub race: Option<Race>,
    /// The problem that the learner writes a program for.
    pub exercise: Option<Chosen>,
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

    /// Its program, if it is about one.
    pub fn example(&self) -> Option<&Example> {
        self.subject.as_ref()?.example()
    }

    fn asides(&self) -> impl Iterator<Item = &Aside> {
        let shown = self.question.iter().flat_map(|question| &question.shown);
        shown.map(|(_, aside)| aside).chain(self.race.iter().map(|race| &race.rival))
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
    /// This panel of a program, with tabs for the others.
    First(Panel),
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
    /// What some of the wrong answers would have done.
    pub shown: Vec<(Answer, Aside)>,
    pub why: Text,
    /// Where the search goes once the question is answered.
    pub then: u64,
    /// The panel that a program is then watched in, if it is another.
    pub then_panel: Option<Panel>,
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
    Line(Option<String>),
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

    pub fn aside_for(&self, wrong: &Answer) -> Option<&Aside> {
        self.shown.iter().find(|(answer, _)| answer == wrong).map(|(_, aside)| aside)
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
    "exactly", "backtrack", "unmark", "checkerboard", "even", "once", "rules", "order", "write", "pattern",
    "subsets", "permutations", "duplicates", "queens", "one-or-all"
];

/// The lessons that are compiled in, with their names, in teaching order.
pub fn built_in() -> impl Iterator<Item = (&'static str, Lesson)> {
    let mut studio = Studio::default();
    BUILT_IN.iter().map(move |&(name, text)| {
        let lesson = Lesson::parse(text, &mut studio).expect("a test plays every built-in lesson");
        (name, Lesson { name: Some(name), ..lesson })
    })
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    use super::*;
    use crate::base::locale::Locale;

    /// The lessons about the maze come before this one.
    const BRIDGE: usize = 9;

    #[test]
    fn the_built_in_questions_cannot_be_guessed() {
        let lessons: Vec<_> = built_in().map(|(_, lesson)| lesson).collect();
        for week in [&lessons[..=BRIDGE], &lessons[BRIDGE..]] {
            assert_cannot_be_guessed(week);
        }
    }

    #[test]
    fn each_lesson_of_the_second_week_shows_wrong_answers_has_a_slip_and_ends_in_writing() {
        for (name, lesson) in built_in().skip(BRIDGE + 1) {
            let questions = || lesson.pages.iter().filter_map(|page| page.question.as_ref());
            for question in questions() {
                let is_shown = |(wrong, _): &(Answer, Text)| question.aside_for(wrong).is_some();
                assert!(!question.replies.is_empty(), "{name}: {}", question.text.en);
                assert!(question.replies.iter().all(is_shown), "{name}: {}", question.text.en);
            }
            let has_slip = |page: &Page| {
                page.example().is_some_and(|it| !it.recipe.variants.is_empty())
                    && page.question.as_ref().is_some_and(|it| matches!(it.answer, Answer::Line(_)))
            };
            let slip = lesson.pages.iter().find(|page| has_slip(page)).expect(name);
            // An aside that mended the slip would show which line it is on.
            let planted = &slip.example().unwrap().recipe.variants[0];
            assert!(slip.asides().all(|it| it.example.recipe.variants.contains(planted)), "{name}");
            assert!(lesson.pages.last().unwrap().exercise.is_some(), "{name}");
            assert!(lesson.pages.iter().filter_map(Page::example).all(Example::has_languages));
        }
    }

    fn assert_cannot_be_guessed(lessons: &[Lesson]) {
        let pages: Vec<_> = lessons.iter().flat_map(|lesson| &lesson.pages).collect();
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
