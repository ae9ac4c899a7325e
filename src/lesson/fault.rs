//! What can be wrong with a lesson file.

use super::Fact;
use crate::maze::ReadError;
use crate::search::SettingsError;

#[derive(Debug)]
pub enum Fault {
    /// The parser's own message, which names the line.
    Toml(String),
    UnknownFormat(u32),
    NoPages,
    TooLong {
        key: &'static str,
        characters: usize,
    },
    /// A fault of the page with this number, from 1, which begins on this line.
    OnPage {
        line: usize,
        number: usize,
        fault: Box<Self>,
    },
    NoFirstMaze,
    BadMaze(ReadError),
    ManyMazes(usize),
    NoSteps,
    BadSetting {
        key: &'static str,
        error: SettingsError,
    },
    NoAsk,
    ChoiceCount,
    BadAnswer {
        choices: usize,
    },
    NoWhy,
    BadPlace(String),
    PlaceNotReached(String),
    TooLongToCheck {
        page: usize,
        fact: Fact,
    },
    FalseClaim {
        page: usize,
        fact: Fact,
        claimed: String,
        truth: String,
    },
}
