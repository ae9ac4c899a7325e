//! The lesson file: TOML, as `docs/lessons.md` describes it.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::cursor::Cursor;
use super::facts::{Claim, Fact};
use super::{Fault, Lesson, Page, Question};
use crate::maze::Puzzle;
use crate::maze::document::Source;
use crate::maze::printable::{folded, printable};
use crate::playback::{Breakpoint, Panel};
use crate::search::{Settings, SettingsError};

pub const FORMAT: u32 = 1;
/// So that a page fits an 80×24 screen under its maze.
pub const MAX_CHARACTERS: usize = 400;
pub const MAX_CHOICES: usize = 5;
/// How many of the search's batches `go` may look through for its event.
const MAX_BATCHES: u64 = 1 << 10;

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    #[serde(rename = "format")]
    _format: u32,
    title: String,
    #[serde(default)]
    about: String,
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
    panel: Option<Keyword<Panel>>,
    #[serde(default)]
    heat: bool,
    go: Option<Scalar>,
    say: String,
    ask: Option<String>,
    #[serde(default)]
    choices: Vec<String>,
    answer: Option<usize>,
    why: Option<String>,
    then: Option<Scalar>,
    check: Option<Keyword<Fact>>,
    #[serde(default)]
    facts: BTreeMap<Keyword<Fact>, Scalar>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a whole number or a string")]
enum Scalar {
    Number(u64),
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
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl Lesson {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let Version { format } =
            toml::from_str(text).map_err(|error| Fault::of_toml(&error, text))?;
        if format != FORMAT {
            return Err(Fault::UnknownFormat(format));
        }
        let file: LessonFile =
            toml::from_str(text).map_err(|error| Fault::of_toml(&error, text))?;
        let (mut pages, mut cursor) = (Vec::<Page>::new(), Cursor::default());
        for (number, page) in (1..).zip(&file.page) {
            let line = || text[..page.span().start].matches('\n').count() + 1;
            let resolved = page.get_ref().resolve(pages.last(), &mut cursor);
            pages.push(resolved.map_err(|fault| Fault::OnPage {
                line: line(),
                number,
                fault: fault.into(),
            })?);
        }
        if pages.is_empty() {
            return Err(Fault::NoPages);
        }
        Ok(Self { title: prose("title", &file.title)?, about: prose("about", &file.about)?, pages })
    }
}

/// Text on one line, for the screen to wrap.
fn prose(key: &'static str, text: &str) -> Result<String, Fault> {
    let text = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    match text.chars().count() {
        ..=MAX_CHARACTERS => Ok(text),
        characters => Err(Fault::TooLong { key, characters }),
    }
}

fn setting<T: FromStr<Err = SettingsError>>(
    key: &'static str,
    text: Option<&str>,
) -> Result<Option<T>, Fault> {
    text.map(str::parse).transpose().map_err(|error| Fault::BadSetting { key, error })
}

impl PageFile {
    fn resolve(&self, before: Option<&Page>, cursor: &mut Cursor) -> Result<Page, Fault> {
        let puzzle = self.puzzle(before)?;
        let settings = self.settings(before.map(|page| page.settings).unwrap_or_default())?;
        let same_run = before.filter(|page| page.puzzle == puzzle && page.settings == settings);
        let from = same_run.map_or(1, |page| page.question.as_ref().map_or(page.event, |q| q.then));
        let event = locate(self.go.as_ref(), from, &puzzle, settings, cursor)?;
        let question =
            self.question(locate(self.then.as_ref(), event, &puzzle, settings, cursor)?)?;
        let facts = self.facts.iter();
        let mut claims: Vec<_> = facts.map(|(fact, value)| Claim::new(fact.0, value)).collect();
        if let (Some(Keyword(fact)), Some(question)) = (self.check, &question) {
            claims.push(Claim::new(fact, &question.choices[question.answer]));
        }
        let (panel, has_heat, text) =
            (self.panel.map_or(Panel::Stack, |panel| panel.0), self.heat, prose("say", &self.say)?);
        Ok(Page { puzzle, settings, panel, has_heat, event, text, question, claims })
    }

    fn puzzle(&self, before: Option<&Page>) -> Result<Puzzle, Fault> {
        let Some(maze) = &self.maze else {
            let before = &before.ok_or(Fault::NoFirstMaze)?.puzzle;
            return Ok(before.with_steps(self.steps.unwrap_or(before.steps)));
        };
        let read = Source::named("maze", maze).read();
        let document = read.map_err(Fault::BadMaze)?;
        match (document.case(), document.count) {
            (case, 1) => {
                let steps = self.steps.or(case.steps).ok_or(Fault::NoSteps)?;
                Ok(Puzzle { maze: case.maze.clone(), steps })
            }
            (_, cases) => Err(Fault::ManyMazes(cases)),
        }
    }

    fn settings(&self, before: Settings) -> Result<Settings, Fault> {
        let mistake = match self.mistake.as_deref().map(folded).as_deref() {
            Some("none") => None,
            name => setting("mistake", name)?.or(before.mistake),
        };
        Ok(before
            .with_rules(setting("prune", self.prune.as_deref())?.unwrap_or(before.rules))
            .with_order(setting("order", self.order.as_deref())?.unwrap_or(before.order))
            .with_mistake(mistake))
    }

    fn question(&self, then: u64) -> Result<Option<Question>, Fault> {
        let Some(ask) = &self.ask else {
            let has_parts = self.answer.is_some() || self.why.is_some() || self.then.is_some();
            return if has_parts || self.check.is_some() || !self.choices.is_empty() {
                Err(Fault::NoAsk)
            } else {
                Ok(None)
            };
        };
        let count = self.choices.len();
        if !(2..=MAX_CHOICES).contains(&count) {
            return Err(Fault::ChoiceCount);
        }
        let Some(answer) = self.answer.filter(|answer| (1..=count).contains(answer)) else {
            return Err(Fault::BadAnswer { choices: count });
        };
        prose("say, ask and choices", &[&self.say, ask, &*self.choices.join(" ")].concat())?;
        Ok(Some(Question {
            text: prose("ask", ask)?,
            choices: self
                .choices
                .iter()
                .map(|one| prose("choices", one))
                .collect::<Result<_, _>>()?,
            answer: answer - 1,
            why: prose("why", self.why.as_deref().ok_or(Fault::NoWhy)?)?,
            then,
            hides_verdict: self.check == Some(Keyword(Fact::Parity)),
        }))
    }
}

/// The event that `go` or `then` names, for a search that stands at event `from`.
fn locate(
    place: Option<&Scalar>,
    from: u64,
    puzzle: &Puzzle,
    settings: Settings,
    cursor: &mut Cursor,
) -> Result<u64, Fault> {
    let text = match place {
        None => return Ok(from),
        Some(&Scalar::Number(number)) => return Ok(number.max(1)),
        Some(Scalar::Text(text)) => text.as_str(),
    };
    let point = match folded(text).as_str() {
        "start" => return Ok(1),
        "next" => return Ok(from.saturating_add(1)),
        "end" => return Ok(u64::MAX),
        _ => Breakpoint::parse(text).ok_or_else(|| Fault::BadPlace(text.into()))?,
    };
    let found = cursor.at(puzzle, settings, from, MAX_BATCHES).and_then(|run| {
        let mut events = (from..run.batch() * MAX_BATCHES).map_while(|_| run.forward());
        events.any(|event| point.stops_at(event)).then(|| run.position())
    });
    found.ok_or_else(|| Fault::PlaceNotReached(text.into()))
}
