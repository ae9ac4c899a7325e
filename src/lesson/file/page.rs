//! What a page of the file shows, and where its search stands.

use std::str::FromStr;

use super::place::locate;
use super::{Hidden, Keyword, PageFile, PanelName, program};
use crate::base::locale::Text;
use crate::base::printable::{folded, printable};
use crate::lesson::cursor::Cursor;
use crate::lesson::facts::Claim;
use crate::lesson::{Beside, LessonError, Page, Studio, Subject};
use crate::listing::draft;
use crate::maze::Puzzle;
use crate::maze::document::Source;
use crate::playback::Panel;
use crate::search::{Settings, SettingsError};

/// What an 80×24 screen has room for, above a page's words.
const MAX_CODE_LINES: usize = 12;

fn setting<T: FromStr<Err = SettingsError>>(
    key: &'static str,
    text: Option<&str>,
) -> Result<Option<T>, LessonError> {
    text.map(str::parse).transpose().map_err(|error| LessonError::BadSetting { key, error })
}

impl PageFile {
    pub fn resolve(
        &self,
        before: Option<&Page>,
        cursor: &mut Cursor,
        studio: &mut Studio,
    ) -> Result<Page, LessonError> {
        if self.choices.is_some() {
            return Err(LessonError::OtherFormat { key: "choices", format: 1 });
        }
        if self.starter.is_some() {
            return Err(LessonError::OtherFormat { key: "starter", format: 2 });
        }
        let subject = self.subject(before.and_then(|page| page.subject.as_ref()), studio)?;
        let example = subject.as_ref().and_then(Subject::example);
        let race = self.race.as_ref().map(|race| race.resolve(example, studio)).transpose()?;
        let needs_subject = self.go.is_some()
            || self.then.is_some()
            || self.panel.is_some()
            || self.write.is_some();
        if subject.is_none() && needs_subject {
            return Err(LessonError::NoFirstMaze);
        }
        let same_run = before.filter(|page| page.subject == subject && page.race.is_none());
        let from = same_run.map_or(1, |page| page.question.as_ref().map_or(page.event, |q| q.then));
        // A draft is run only once it has been written, and a race begins level.
        let from = if self.write.is_some() || race.is_some() { 1 } else { from };
        let event = locate(self.go.as_ref(), from, subject.as_ref(), cursor)?;
        let then = locate(self.then.as_ref(), event, subject.as_ref(), cursor)?;
        let beside = self.beside(subject.as_ref())?;
        let exercise = self.exercise(studio)?;
        let shows_subject =
            subject.is_some() && self.board.unwrap_or(self.code.is_none() && exercise.is_none());
        let text = match (shows_subject, &beside, &self.ask) {
            (false, Beside::Nothing, None) => self.say.paragraphs("say")?,
            _ => self.say.prose("say")?,
        };
        let facts = self.facts.iter();
        let mut page = Page {
            subject,
            shows_subject,
            has_heat: self.heat,
            has_colours: self.colours.unwrap_or(beside == Beside::Proof),
            hides_steps: self.hide.iter().flatten().any(|hidden| hidden.0 == Hidden::Steps),
            beside,
            race,
            exercise,
            event,
            text,
            question: None,
            claims: facts.map(|(fact, value)| Claim::new(fact.0, value)).collect(),
        };
        self.add_question(then, &mut page, studio)?;
        Ok(page)
    }

    fn subject(
        &self,
        before: Option<&Subject>,
        studio: &mut Studio,
    ) -> Result<Option<Subject>, LessonError> {
        let settings = [&self.prune, &self.order, &self.mistake];
        let is_about_a_maze =
            self.maze.is_some() || self.steps.is_some() || settings.iter().any(|it| it.is_some());
        let keys = self.program_keys();
        match before {
            _ if keys.are_given() && is_about_a_maze => Err(LessonError::Clash("program", "maze")),
            _ if keys.are_given() => {
                let example = keys.example(before.and_then(Subject::example), studio)?;
                Ok(Some(Subject::Program(example)))
            }
            Some(Subject::Maze(puzzle, settings)) => {
                Ok(Some(Subject::Maze(self.puzzle(Some(puzzle))?, self.settings(*settings)?)))
            }
            _ if is_about_a_maze => {
                Ok(Some(Subject::Maze(self.puzzle(None)?, self.settings(Settings::default())?)))
            }
            _ => Ok(before.cloned()),
        }
    }

    fn puzzle(&self, before: Option<&Puzzle>) -> Result<Puzzle, LessonError> {
        let Some(maze) = &self.maze else {
            let before = before.ok_or(LessonError::NoFirstMaze)?;
            return Ok(before.with_steps(self.steps.unwrap_or(before.steps)));
        };
        let read = Source::named(Text::default(), maze).read();
        let document = read.map_err(LessonError::BadMaze)?;
        match (document.case(), document.count) {
            (case, 1) => {
                let steps = self.steps.or(case.steps).ok_or(LessonError::NoSteps)?;
                Ok(Puzzle { maze: case.maze.clone(), steps })
            }
            (_, cases) => Err(LessonError::ManyMazes(cases)),
        }
    }

    fn settings(&self, before: Settings) -> Result<Settings, LessonError> {
        let mistake = match self.mistake.as_deref().map(folded).as_deref() {
            Some("none") => None,
            name => setting("mistake", name)?.or(before.mistake),
        };
        Ok(before
            .with_rules(setting("prune", self.prune.as_deref())?.unwrap_or(before.rules))
            .with_order(setting("order", self.order.as_deref())?.unwrap_or(before.order))
            .with_mistake(mistake))
    }

    fn beside(&self, subject: Option<&Subject>) -> Result<Beside, LessonError> {
        let is_program = matches!(subject, Some(Subject::Program(_)));
        if self.race.is_some() && (self.panel.is_some() || self.code.is_some()) {
            return Err(LessonError::Clash("race", "panel` or `code"));
        }
        let panel = match (self.panel.map(|name| name.0), &self.code, self.write) {
            (Some(_), Some(_), _) | (_, Some(_), Some(_)) => {
                return Err(LessonError::Clash("code", "panel` or `write"));
            }
            (Some(_), _, Some(_)) => return Err(LessonError::Clash("write", "panel")),
            (_, Some(code), _) if code.lines().count() > MAX_CODE_LINES => {
                return Err(LessonError::LongCode(MAX_CODE_LINES));
            }
            (_, Some(code), _) => {
                return Ok(Beside::Code(
                    code.lines().map(|line| printable(&line.replace('\t', "    "))).collect(),
                ));
            }
            (.., Some(Keyword(first))) if is_program || draft::part(first).is_empty() => {
                return Err(LessonError::NoSuchPart);
            }
            (.., Some(Keyword(first))) => return Ok(Beside::Draft(first)),
            (None, ..) => return Ok(Beside::Nothing),
            (Some(name), ..) if is_program => {
                let beside = if self.keeps_code_in_view { Beside::Panel } else { Beside::First };
                return program::panel(name).map(beside);
            }
            (Some(PanelName::Tree), ..) => Panel::Tree,
            (Some(PanelName::Code), ..) => Panel::Code,
            (Some(PanelName::Stack), ..) => Panel::Stack,
            (Some(PanelName::Results), ..) => return Err(LessonError::Needs("panel", "program")),
            (Some(PanelName::Rules), ..) => Panel::Rules,
            (Some(PanelName::Ladder), ..) => Panel::Ladder,
            (Some(PanelName::Routes), ..) => Panel::Routes,
            (Some(PanelName::Proof), ..) => return Ok(Beside::Proof),
        };
        Ok(if self.has_tabs { Beside::Tabs(panel) } else { Beside::Panel(panel) })
    }
}
