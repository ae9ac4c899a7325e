//! A recorded program as the stage of a lesson: one of ours, a problem's solution, or a teacher's.

mod kept;
mod script;
mod studio;

use std::cell::LazyCell;
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

pub use studio::Studio;

use super::NamedLine;
use crate::diagnose::maze::Diagnosis;
use crate::judge::problem::Given;
use crate::listing::Language;
use crate::playback::Recorded;
use crate::program::source;

/// Where a program comes from, as the lesson's file words it.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Program(String),
    Problem(String),
}

/// All that decides a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub origin: Origin,
    pub variants: Vec<String>,
    /// With `None` a problem's solution gets the example, and any other program gets nothing.
    pub given: Option<Given>,
}

/// One run of a program, in each language that it is written in.
#[derive(Clone)]
pub struct Example {
    pub recipe: Recipe,
    /// Never empty. They all make the same calls, so an event has one number in all of them.
    versions: Rc<[Version]>,
}

type Restore = Box<dyn FnOnce() -> Arc<Diagnosis>>;

struct Version {
    language: source::Language,
    /// For each line, what a question calls it.
    names: Vec<Option<String>>,
    /// Lazy, so that the list of lessons opens at once.
    diagnosis: LazyCell<Arc<Diagnosis>, Restore>,
}

impl Example {
    /// The version in `language`, or else the first.
    fn version(&self, language: Language) -> &Version {
        let own = self.versions.iter().find(|version| version.language == language.into());
        own.unwrap_or(&self.versions[0])
    }

    pub fn has_languages(&self) -> bool {
        self.versions.len() > 1
    }

    pub fn diagnosis(&self, language: Language) -> &Arc<Diagnosis> {
        &self.version(language).diagnosis
    }

    pub fn start(&self, language: Language) -> Recorded {
        Recorded::start(self.diagnosis(language).clone())
    }

    pub fn lines(&self, language: Language) -> Vec<NamedLine> {
        let version = self.version(language);
        let line = |(number, name): (usize, &Option<String>)| NamedLine {
            text: version.diagnosis.code.line(number).into(),
            name: name.clone(),
        };
        (1..).zip(&version.names).map(line).collect()
    }

    /// The lines in which it differs from `other`. `None` if that is another program.
    pub fn lines_changed_from(
        &self,
        other: &Self,
        language: Language,
    ) -> Option<Vec<(usize, String)>> {
        if self.recipe.origin != other.recipe.origin {
            return None;
        }
        let mut changed = Vec::new();
        let pairs = self.lines(language).into_iter().zip(other.lines(language));
        for (number, (own, others)) in (1..).zip(pairs) {
            if own.text != others.text {
                changed.push((number, own.text.trim().to_owned()));
            }
        }
        Some(changed)
    }
}

impl PartialEq for Example {
    fn eq(&self, other: &Self) -> bool {
        self.recipe == other.recipe
    }
}

impl fmt::Debug for Example {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.recipe.fmt(f)
    }
}
