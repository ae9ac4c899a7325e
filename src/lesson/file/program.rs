//! The keys that put a program on the stage: on a page, for a wrong answer, or as a rival.

use std::str::FromStr;

use super::place::locate;
use super::{AsideFile, Keyword, PageFile, PanelName, RaceFile};
use crate::base::locale::Complaint;
use crate::base::printable::folded;
use crate::judge::Chosen;
use crate::judge::problem::Given;
use crate::lesson::cursor::Cursor;
use crate::lesson::facts::Claim;
use crate::lesson::program::{Origin, Recipe};
use crate::lesson::{Aside, Example, LessonError, Race, Studio, Subject};
use crate::playback::Panel;
use crate::program::harness::Call;

pub(super) struct ProgramKeys<'a> {
    program: &'a Option<String>,
    problem: &'a Option<String>,
    variant: &'a Option<String>,
    call: &'a Option<String>,
    input: &'a Option<String>,
}

impl ProgramKeys<'_> {
    pub fn are_given(&self) -> bool {
        let Self { program, problem, variant, call, input } = self;
        [program, problem, variant, call, input].iter().any(|key| key.is_some())
    }

    /// A new program takes nothing from `before`. Otherwise each key changes only its own part.
    pub fn example(
        &self,
        before: Option<&Example>,
        studio: &mut Studio,
    ) -> Result<Example, LessonError> {
        let plain = |origin| Recipe { origin, variants: Vec::new(), given: None };
        let mut recipe = match (self.program, self.problem, before) {
            (Some(_), Some(_), _) => return Err(LessonError::Clash("problem", "program")),
            (Some(name), ..) => plain(Origin::Program(name.clone())),
            (_, Some(name), _) => plain(Origin::Problem(name.clone())),
            (.., Some(before)) => before.recipe.clone(),
            _ => return Err(LessonError::Needs("variant`, `call` or `input", "program")),
        };
        if let Some(names) = self.variant {
            let names = folded(names);
            let names = names.split([',', ' ']).filter(|&name| !["", "none"].contains(&name));
            recipe.variants = names.map(String::from).collect();
        }
        match (self.call, self.input) {
            (Some(_), Some(_)) => return Err(LessonError::Clash("input", "call")),
            (Some(text), None) => {
                let call =
                    Call::from_str(text).map_err(|Complaint(it)| LessonError::BadCall(it))?;
                recipe.given = Some(Given::Call(call));
            }
            (None, Some(text)) => recipe.given = Some(Given::Stdin(text.replace("\r\n", "\n"))),
            (None, None) => {}
        }
        studio.example(recipe)
    }
}

/// The panels that a program has.
pub(super) fn panel(name: PanelName) -> Result<Panel, LessonError> {
    match name {
        PanelName::Tree => Ok(Panel::Tree),
        PanelName::Code => Ok(Panel::Code),
        PanelName::Stack => Ok(Panel::Stack),
        PanelName::Results => Ok(Panel::Results),
        _ => Err(LessonError::Clash("program", "panel")),
    }
}

impl PageFile {
    pub(super) fn program_keys(&self) -> ProgramKeys<'_> {
        let Self { program, problem, variant, call, input, .. } = self;
        ProgramKeys { program, problem, variant, call, input }
    }

    pub(super) fn exercise(&self, studio: &Studio) -> Result<Option<Chosen>, LessonError> {
        let chosen = self.exercise.as_ref().map(|word| studio.problem(word)).transpose()?;
        if let Some(Chosen::Other(problem)) = &chosen
            && let Some(case) = problem.cases.iter().find(|case| case.answer.is_none())
        {
            return Err(LessonError::NoAnswer(case.name.clone()));
        }
        Ok(chosen)
    }
}

impl AsideFile {
    /// `own` is the page's program.
    pub(super) fn resolve(
        &self,
        own: Option<&Example>,
        studio: &mut Studio,
    ) -> Result<Aside, LessonError> {
        let Self { program, problem, variant, call, input, .. } = self;
        let own = own.ok_or(LessonError::Needs("shows` or `race", "program"))?;
        let example =
            ProgramKeys { program, problem, variant, call, input }.example(Some(own), studio)?;
        let subject = Subject::Program(example.clone());
        let event = match &self.go {
            Some(place) => locate(Some(place), 1, Some(&subject), &mut Cursor::default())?,
            None => u64::MAX,
        };
        let panel = self.panel.map_or(Ok(Panel::Tree), |Keyword(name)| panel(name))?;
        let claims = self.facts.iter().map(|(fact, value)| Claim::new(fact.0, value)).collect();
        Ok(Aside { example, event, panel, claims })
    }
}

impl RaceFile {
    pub(super) fn resolve(
        &self,
        own: Option<&Example>,
        studio: &mut Studio,
    ) -> Result<Race, LessonError> {
        if self.rival.go.is_some() || self.rival.panel.is_some() {
            return Err(LessonError::Clash("go` or `panel", "rival"));
        }
        let titles = [self.left.prose("left")?, self.right.prose("right")?];
        Ok(Race { rival: self.rival.resolve(own, studio)?, titles })
    }
}
