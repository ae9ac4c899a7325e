//! What a lesson says: a string, or a table with `en` and `zh`.
//!
//! A translation stands beside its original, and so shares its maze, its answer and its facts.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use unicode_width::UnicodeWidthStr;

use crate::base::columns::unwrapped;
use crate::base::locale::Text;
use crate::base::printable::printable;
use crate::lesson::LessonError;

/// So that a page fits an 80×24 screen under its maze.
const MAX_LENGTH: usize = 400;

/// A string is shown as it is in both locales, whatever its language.
#[derive(Default)]
pub struct Words(pub Text);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    en: String,
    zh: String,
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

// An untagged enum would not say which language is missing.
impl<'de> Visitor<'de> for Words {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self(Text::verbatim(text)))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self, A::Error> {
        let Table { en, zh } = Table::deserialize(MapAccessDeserializer::new(map))?;
        Ok(Self(Text { en, zh }))
    }
}

impl Words {
    /// Text for the screen to wrap.
    pub fn prose(&self, key: &'static str) -> Result<Text, LessonError> {
        within(key, self.0.map(|text| printable(&unwrapped(text))), MAX_LENGTH)
    }

    /// The text of a page that has nothing else, in which a blank line begins a paragraph.
    pub fn paragraphs(&self, key: &'static str) -> Result<Text, LessonError> {
        let text = self.0.map(|text| {
            let lines: Vec<_> = text.lines().collect();
            let paragraphs = lines.split(|line| line.trim().is_empty()).filter(|it| !it.is_empty());
            Vec::from_iter(paragraphs.map(|it| printable(&unwrapped(&it.join("\n"))))).join("\n\n")
        });
        within(key, text, 2 * MAX_LENGTH)
    }
}

/// A string has always been allowed `most` characters, however wide. The board makes room for them.
fn within(key: &'static str, text: Text, most: usize) -> Result<Text, LessonError> {
    let characters = text.en.chars().count();
    let columns = text.en.width().max(text.zh.width());
    match text.en == text.zh {
        true if characters > most => Err(LessonError::TooLong { key, characters, most }),
        false if columns > most => Err(LessonError::WideText { key, columns, most }),
        _ => Ok(text),
    }
}
