//! The lesson file: TOML, as `docs/lessons.md` describes it.

mod format_1;
mod format_2;
mod page;
mod place;
mod program;
mod question;
mod words;

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::cursor::Cursor;
use super::{Fact, Lesson, LessonError, Page, Studio};
use crate::base::printable::folded;
use crate::listing::Statement;
use crate::listing::draft::Slip;
use words::Words;

/// The latest. Every earlier one is read too.
pub const FORMAT: u32 = 3;
pub const MAX_CHOICES: usize = 5;

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    #[serde(rename = "format")]
    _format: u32,
    title: Words,
    #[serde(default)]
    about: Words,
    #[serde(default)]
    page: Vec<toml::Spanned<PageFile>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PageFile {
    maze: Option<String>,
    steps: Option<usize>,
    prune: Option<String>,
    order: Option<String>,
    mistake: Option<String>,
    panel: Option<Keyword<PanelName>>,
    #[serde(default)]
    heat: bool,
    go: Option<Scalar>,
    say: Words,
    ask: Option<Words>,
    answer: Option<Scalar>,
    why: Option<Words>,
    then: Option<Scalar>,
    check: Option<Keyword<Fact>>,
    #[serde(default)]
    facts: BTreeMap<Keyword<Fact>, Scalar>,

    program: Option<String>,
    board: Option<bool>,
    colours: Option<bool>,
    hide: Option<Vec<Keyword<Hidden>>>,
    code: Option<String>,
    write: Option<Keyword<Statement>>,
    kind: Option<Keyword<Kind>>,
    choice: Option<Vec<ChoiceFile>>,
    replies: Option<BTreeMap<String, Words>>,
    otherwise: Option<Words>,

    problem: Option<String>,
    variant: Option<String>,
    call: Option<String>,
    input: Option<String>,
    race: Option<RaceFile>,
    shows: Option<BTreeMap<String, AsideFile>>,
    exercise: Option<String>,
    #[serde(rename = "then-panel")]
    then_panel: Option<Keyword<PanelName>>,

    /// A key of format 1, which [`format_1::upgrade`] takes out.
    choices: Option<Vec<Words>>,
    /// A key of format 2, which [`format_2::upgrade`] takes out.
    starter: Option<bool>,
    // These three are no keys. Only the upgrades set them.
    #[serde(skip)]
    has_tabs: bool,
    #[serde(skip)]
    shows_verdict: bool,
    #[serde(skip)]
    keeps_code_in_view: bool,
}

/// A run other than the page's own. What it does not say is as on the page.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AsideFile {
    program: Option<String>,
    problem: Option<String>,
    variant: Option<String>,
    call: Option<String>,
    input: Option<String>,
    go: Option<Scalar>,
    panel: Option<Keyword<PanelName>>,
    #[serde(default)]
    facts: BTreeMap<Keyword<Fact>, Scalar>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RaceFile {
    rival: AsideFile,
    left: Words,
    right: Words,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChoiceFile {
    say: Option<Words>,
    slip: Option<Keyword<Slip>>,
    #[serde(default)]
    correct: bool,
    value: Option<Scalar>,
    reply: Option<Words>,
    shows: Option<AsideFile>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PanelName {
    Tree,
    Code,
    Stack,
    Rules,
    Ladder,
    Routes,
    Proof,
    Results,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Hidden {
    Steps,
}

/// How a question without choices is answered.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Cell,
    Number,
    Route,
    Line,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a whole number or a string")]
enum Scalar {
    Number(u64),
    Negative(i64),
    Text(String),
}

/// A word of a fixed set, in any letter case or in full-width letters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Keyword<T>(T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Keyword<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(folded(&String::deserialize(deserializer)?).into_deserializer()).map(Self)
    }
}

impl Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Negative(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// A page of `format`, taken through each later format to the latest.
fn upgraded(mut page: PageFile, format: u32) -> Result<PageFile, LessonError> {
    if format <= 1 {
        page = format_1::upgrade(page)?;
    }
    if format <= 2 {
        page = format_2::upgrade(page)?;
    }
    Ok(page)
}

impl Lesson {
    pub fn parse(text: &str, studio: &mut Studio) -> Result<Self, LessonError> {
        let Version { format } =
            toml::from_str(text).map_err(|error| LessonError::of_toml(&error, text))?;
        if !(1..=FORMAT).contains(&format) {
            return Err(LessonError::UnknownFormat(format));
        }
        let file: LessonFile =
            toml::from_str(text).map_err(|error| LessonError::of_toml(&error, text))?;
        let mut pages = Vec::<Page>::new();
        let mut cursor = Cursor::default();
        for (number, page) in (1..).zip(file.page) {
            let start = page.span().start;
            let page = page.into_inner();
            let resolved =
                upgraded(page, format).and_then(|it| it.resolve(pages.last(), &mut cursor, studio));
            pages.push(resolved.map_err(|fault| LessonError::OnPage {
                line: text[..start].matches('\n').count() + 1,
                number,
                fault: fault.into(),
            })?);
        }
        if pages.is_empty() {
            return Err(LessonError::NoPages);
        }
        let title = file.title.prose("title")?;
        let about = file.about.prose("about")?;
        Ok(Self { name: None, title, about, pages })
    }
}
