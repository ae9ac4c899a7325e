//! The lesson file: TOML, as `docs/lessons.md` describes it.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use serde::Deserialize;

use super::facts::{Claim, Fact};
use super::{Lesson, Page, Question};
use crate::maze::Puzzle;
use crate::maze::document::Source;
use crate::maze::printable::printable;
use crate::playback::{Breakpoint, Live, Panel};
use crate::search::Settings;

const FORMAT: u32 = 1;
/// So that a page fits an 80×24 screen under its maze.
const MAX_CHARACTERS: usize = 400;
const MAX_CHOICES: usize = 5;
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
    #[serde(default)]
    panel: Panel,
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
    check: Option<Fact>,
    #[serde(default)]
    facts: BTreeMap<Fact, Scalar>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a whole number or a string")]
enum Scalar {
    Number(u64),
    Text(String),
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
    /// An error names the line and the cause.
    pub fn parse(text: &str) -> Result<Self, String> {
        let Version { format } = toml::from_str(text).map_err(|error| error.to_string())?;
        if format != FORMAT {
            return Err(format!("this is format {format}, but this version reads format {FORMAT}"));
        }
        let file: LessonFile = toml::from_str(text).map_err(|error| error.to_string())?;
        let mut pages: Vec<Page> = Vec::new();
        for (number, page) in (1..).zip(&file.page) {
            let line = text[..page.span().start].matches('\n').count() + 1;
            let resolved = page.get_ref().resolve(pages.last());
            pages.push(resolved.map_err(|cause| format!("line {line}, page {number}: {cause}"))?);
        }
        if pages.is_empty() {
            return Err("a lesson needs at least one [[page]]".into());
        }
        Ok(Self { title: prose("title", &file.title)?, about: prose("about", &file.about)?, pages })
    }
}

/// Text on one line, for the screen to wrap.
fn prose(key: &str, text: &str) -> Result<String, String> {
    let text = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    match text.chars().count() {
        ..=MAX_CHARACTERS => Ok(text),
        count => Err(format!("`{key}` has {count} characters, and the most is {MAX_CHARACTERS}")),
    }
}

fn setting<T: FromStr<Err: Display>>(key: &str, text: Option<&str>) -> Result<Option<T>, String> {
    text.map(str::parse).transpose().map_err(|error| format!("`{key}`: {error}"))
}

impl PageFile {
    fn resolve(&self, before: Option<&Page>) -> Result<Page, String> {
        let puzzle = self.puzzle(before)?;
        let settings = self.settings(before.map(|page| page.settings).unwrap_or_default())?;
        let same_run = before.filter(|page| page.puzzle == puzzle && page.settings == settings);
        let from = same_run.map_or(1, |page| page.question.as_ref().map_or(page.event, |q| q.then));
        let event = locate(self.go.as_ref(), from, &puzzle, settings)?;
        let question = self.question(locate(self.then.as_ref(), event, &puzzle, settings)?)?;
        let facts = self.facts.iter();
        let mut claims: Vec<_> = facts.map(|(&fact, value)| Claim::new(fact, value)).collect();
        if let (Some(fact), Some(question)) = (self.check, &question) {
            claims.push(Claim::new(fact, &question.choices[question.answer]));
        }
        let (panel, has_heat, text) = (self.panel, self.heat, prose("say", &self.say)?);
        Ok(Page { puzzle, settings, panel, has_heat, event, text, question, claims })
    }

    fn puzzle(&self, before: Option<&Page>) -> Result<Puzzle, String> {
        let Some(maze) = &self.maze else {
            let before = &before.ok_or("the first page needs a `maze`")?.puzzle;
            return Ok(before.with_steps(self.steps.unwrap_or(before.steps)));
        };
        let read = Source::named("maze", maze).read();
        match read.map_err(|error| format!("in `maze`, {}", error.without_hint()))?.cases() {
            [case] => {
                let steps = self.steps.or(case.steps).ok_or("this `maze` needs `steps`")?;
                Ok(Puzzle { maze: case.maze.clone(), steps })
            }
            cases => Err(format!("`maze` holds {} cases, but a page shows one", cases.len())),
        }
    }

    fn settings(&self, before: Settings) -> Result<Settings, String> {
        let mistake = match self.mistake.as_deref() {
            Some("none") => None,
            name => setting("mistake", name)?.or(before.mistake),
        };
        Ok(before
            .with_rules(setting("prune", self.prune.as_deref())?.unwrap_or(before.rules))
            .with_order(setting("order", self.order.as_deref())?.unwrap_or(before.order))
            .with_mistake(mistake))
    }

    fn question(&self, then: u64) -> Result<Option<Question>, String> {
        let Some(ask) = &self.ask else {
            let has_parts = self.answer.is_some() || self.why.is_some() || self.then.is_some();
            return if has_parts || self.check.is_some() || !self.choices.is_empty() {
                Err("`choices`, `answer`, `why`, `then` and `check` need an `ask`".into())
            } else {
                Ok(None)
            };
        };
        let count = self.choices.len();
        if !(2..=MAX_CHOICES).contains(&count) {
            return Err(format!("a question needs 2 to {MAX_CHOICES} `choices`"));
        }
        let Some(answer) = self.answer.filter(|answer| (1..=count).contains(answer)) else {
            return Err(format!("`answer` must be the number of a choice, from 1 to {count}"));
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
            why: prose("why", self.why.as_deref().ok_or("a question needs a `why`")?)?,
            then,
            hides_verdict: self.check == Some(Fact::Parity),
        }))
    }
}

/// The step that `go` or `then` names, for a search that stands at step `from`.
fn locate(
    place: Option<&Scalar>,
    from: u64,
    puzzle: &Puzzle,
    settings: Settings,
) -> Result<u64, String> {
    let text = match place {
        None => return Ok(from),
        Some(&Scalar::Number(step)) => return Ok(step.max(1)),
        Some(Scalar::Text(text)) => text.as_str(),
    };
    let point = match text {
        "start" => return Ok(1),
        "next" => return Ok(from.saturating_add(1)),
        "end" => return Ok(u64::MAX),
        _ => Breakpoint::parse(text).ok_or_else(|| {
            format!("\"{text}\" is not a step number, start, next, end, or a breakpoint")
        })?,
    };
    let mut run = Live::start(puzzle.clone().into(), settings);
    let limit = run.batch() * MAX_BATCHES;
    let events = std::iter::from_fn(|| run.forward());
    let found = (2..=limit).zip(events).find(|&(step, event)| step > from && point.stops_at(event));
    let (step, _) = found.ok_or_else(|| format!("the search does not come to \"{text}\" soon"))?;
    Ok(step)
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = "format = 1\ntitle = 'T'\n[[page]]\nmaze = '1 3 2 S.D'\nsay = 'Hi'\n";

    #[test]
    fn faults_are_named_with_their_place() {
        let faults = [
            ("prune = 'parity,magic'", "line 3, page 1: `prune`: expected none, all"),
            ("go = 'backtrack'", "does not come to \"backtrack\""),
            ("ask = '?'\nchoices = ['a', 'b']\nanswer = 3", "from 1 to 2"),
            ("why = 'because'", "need an `ask`"),
            ("sey = 'x'", "unknown field `sey`"),
            ("[[page]]\nsay = ''\nmaze = 'S.D'", "line 6, page 2: this `maze` needs `steps`"),
        ];
        for (tail, expected) in faults {
            let error = Lesson::parse(&format!("{HEAD}{tail}")).unwrap_err();
            assert!(error.contains(expected), "{error}");
        }
        assert!(Lesson::parse("format = 2\nnew = 1").unwrap_err().contains("format 2"));
    }

    #[test]
    fn a_false_claim_is_refused() {
        let verify = |tail| Lesson::parse(&format!("{HEAD}{tail}")).unwrap().verify();
        assert_eq!(verify("facts = { visits = 3, route = 'RR' }"), Ok(()));
        assert!(verify("facts = { visits = 4 }").unwrap_err().contains("visits is 3"));
        let wrong = "ask = '?'\nchoices = ['YES', 'NO']\nanswer = 2\nwhy = ''\ncheck = 'answer'";
        assert!(verify(wrong).unwrap_err().contains("answer is YES"));
    }
}
