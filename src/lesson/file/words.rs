//! What a lesson says: a string, or a table with `en` and `zh`.
//!
//! A translation stands beside its original, and so shares its maze, its answer and its facts.

use serde::Deserialize;
use unicode_width::UnicodeWidthStr;

use crate::base::columns::{paragraphs, unwrapped};
use crate::base::locale::Text;
use crate::base::printable::printable;
use crate::lesson::LessonError;

/// So that a page fits an 80×24 screen under its maze.
const MAX_LENGTH: usize = 400;

#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Words(pub Text);

impl Words {
    /// Text for the screen to wrap.
    pub fn prose(&self, key: &'static str) -> Result<Text, LessonError> {
        within(key, self.0.map(|text| printable(&unwrapped(text))), MAX_LENGTH)
    }

    /// The text of a page that has nothing else, in which a blank line begins a paragraph.
    pub fn paragraphs(&self, key: &'static str) -> Result<Text, LessonError> {
        within(key, self.0.map(|text| paragraphs(text)), 2 * MAX_LENGTH)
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
