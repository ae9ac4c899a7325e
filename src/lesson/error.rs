//! What can be wrong with a lesson file.

use std::io;

use super::Fact;
use crate::base::locale::Text;
use crate::base::printable::excerpt;
use crate::diagnose;
use crate::maze::ReadError;
use crate::search::SettingsError;

#[derive(Debug)]
pub enum LessonError {
    /// The parser's own message, at its place in the file.
    Toml(ReadError),
    UnknownFormat(u32),
    NoPages,
    TooLong {
        key: &'static str,
        characters: usize,
        most: usize,
    },
    /// Words in two languages are measured as the screen measures them.
    WideText {
        key: &'static str,
        columns: usize,
        most: usize,
    },
    LongCode(usize),
    /// The key belongs to this format, and the file is in another.
    OtherFormat {
        key: &'static str,
        format: u32,
    },
    /// Two keys that cannot go together, and a key that lacks another.
    Clash(&'static str, &'static str),
    Needs(&'static str, &'static str),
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
    /// This one, and those down to `NoSearch`, have the name as the lesson gives it.
    NoSuchProgram(String),
    NoSuchProblem(String),
    NoSuchVariant(String),
    BadProblem(String, Text),
    NoSolution(String),
    NotRead(String, io::Error),
    MayNotRun(String),
    NotRecorded(String, Box<diagnose::maze::Error>),
    NoSearch(String),
    BadCall(Text),
    /// A case of an exercise's problem has no answer.
    NoAnswer(String),
    NoAsk,
    ChoiceCount,
    BadAnswer {
        choices: usize,
    },
    NoWhy,
    NotOneCorrect,
    NoReply,
    ReplyToTheAnswer,
    NotAnAnswer(String),
    NoRoute,
    NoSuchPart,
    WrongSlip,
    HarmlessSlip,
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

impl LessonError {
    /// The parser would quote the whole line, however long.
    pub(super) fn of_toml(error: &toml::de::Error, text: &str) -> Self {
        let message = ReadError::new(translated(excerpt(error.message(), 300)));
        let Some(before) = error.span().and_then(|span| text.get(..span.start)) else {
            return Self::Toml(message);
        };
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        Self::Toml(message.at(
            before.matches('\n').count() + 1,
            line,
            before[start..].chars().count(),
        ))
    }
}

/// The parser words its messages only in English. Those about keys and values have a fixed form.
fn translated(en: String) -> Text {
    let quoted = Vec::from_iter(en.split('`').skip(1).step_by(2));
    let is = |beginning| en.starts_with(beginning);
    let zh = match &quoted[..] {
        [key, known @ ..] if is("unknown field") => {
            format!("不认识 `{key}` 这个键，可用的有 {}", known.join("、"))
        }
        [word, known @ ..] if is("unknown variant") => {
            format!("不认识 `{word}` 这个值，可用的有 {}", known.join("、"))
        }
        [key] if is("missing field") => format!("缺少 `{key}`"),
        _ if is("duplicate key") => "这个键重复了".into(),
        _ if is("invalid type") || is("invalid value") || is("a whole number") => {
            format!("值的类型或范围不对（{en}）")
        }
        _ => format!("TOML 语法有误（{en}）"),
    };
    Text { en, zh }
}
