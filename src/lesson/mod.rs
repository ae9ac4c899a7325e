//! Guided lessons: pages that drive the real search, stop where it matters, and ask.

mod cursor;
mod facts;
mod fault;
mod file;

pub use facts::Fact;
pub use fault::Fault;
pub use file::{FORMAT, MAX_CHARACTERS, MAX_CHOICES};

use crate::maze::Puzzle;
use crate::playback::Panel;
use crate::search::Settings;

#[derive(Clone, Debug)]
pub struct Lesson {
    pub title: String,
    pub about: String,
    /// Never empty.
    pub pages: Vec<Page>,
}

/// A page with all that it takes from earlier pages filled in, so it can be opened on its own.
#[derive(Clone, Debug)]
pub struct Page {
    pub puzzle: Puzzle,
    pub settings: Settings,
    pub panel: Panel,
    pub has_heat: bool,
    /// Where the search stands while the page is read. The verdict is `u64::MAX`.
    pub event: u64,
    pub text: String,
    pub question: Option<Question>,
    /// What the page says about its search, which [`Lesson::verify`] checks.
    claims: Vec<facts::Claim>,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub text: String,
    pub choices: Vec<String>,
    /// An index into `choices`.
    pub answer: usize,
    pub why: String,
    /// Where the search goes once the question is answered.
    pub then: u64,
    /// The parity verdict would give the answer away.
    pub hides_verdict: bool,
}

macro_rules! lessons {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../assets/lessons/", $name, ".toml")))),*]
    };
}

const BUILT_IN: &[(&str, &str)] =
    lessons!["exactly", "backtrack", "unmark", "checkerboard", "even", "once", "rules", "order"];

/// The lessons that are compiled in, with their names, in teaching order.
pub fn built_in() -> impl Iterator<Item = (&'static str, Lesson)> {
    let parse = |text| Lesson::parse(text).expect("a test plays every built-in lesson");
    BUILT_IN.iter().map(move |&(name, text)| (name, parse(text)))
}
