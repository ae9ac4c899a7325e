//! Finding the programs and the problems that a lesson names, and getting their recordings.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::script::Script;
use super::{Example, Origin, Recipe, Restore, Version, kept};
use crate::base::printable::folded;
use crate::diagnose::problem::{self, record_given};
use crate::judge::Chosen;
use crate::judge::problem::Given;
use crate::lesson::LessonError;
use crate::listing;
use crate::program::confine::Confinement;
use crate::program::source::{Language, Source};

/// The default one runs nothing, and so has only the recordings that we keep.
#[derive(Default)]
pub struct Studio {
    /// That of the lesson's file.
    folder: PathBuf,
    /// Of a program that must be run and has several languages, only this one is run.
    language: listing::Language,
    /// `None` if no program may be run.
    confinement: Option<Confinement>,
    /// So that each is recorded once.
    pub(super) made: Vec<Example>,
}

/// A program in one language, with its recording if we keep one.
struct Candidate {
    script: Script,
    kept: Option<String>,
}

impl Studio {
    pub fn new(
        folder: &Path,
        language: listing::Language,
        confinement: Option<Confinement>,
    ) -> Self {
        Self { folder: folder.into(), language, confinement, made: Vec::new() }
    }

    /// A built-in problem, or a folder beside the lesson.
    pub fn problem(&self, word: &str) -> Result<Chosen, LessonError> {
        let found = Chosen::find(word.as_ref(), &self.folder)
            .map_err(|cause| LessonError::BadProblem(word.into(), cause))?;
        found.ok_or_else(|| LessonError::NoSuchProblem(word.into()))
    }

    pub fn example(&mut self, recipe: Recipe) -> Result<Example, LessonError> {
        if let Some(known) = self.made.iter().find(|example| example.recipe == recipe) {
            return Ok(known.clone());
        }
        let (Origin::Program(name) | Origin::Problem(name)) = &recipe.origin;
        let (candidates, given) = match recipe.origin {
            Origin::Program(_) => self.of_a_program(name, &recipe)?,
            Origin::Problem(_) => self.of_a_problem(name, &recipe)?,
        };
        let versions = match candidates.iter().all(|candidate| candidate.kept.is_some()) {
            true => candidates.into_iter().map(restored).collect(),
            false => [self.recorded(candidates, &given, name)?].into(),
        };
        let example = Example { recipe, versions };
        self.made.push(example.clone());
        Ok(example)
    }

    /// One of ours has no extension in its name, and a teacher's has.
    fn of_a_program(
        &self,
        name: &str,
        recipe: &Recipe,
    ) -> Result<(Vec<Candidate>, Given), LessonError> {
        let given = recipe.given.clone().unwrap_or(Given::Stdin(String::new()));
        let mut candidates = Vec::new();
        for source in kept::sources(&folded(name)) {
            let kept = kept::recording(&source, &recipe.variants, &given).map(String::from);
            candidates.push(Candidate { script: Script::of(&source, &recipe.variants)?, kept });
        }
        if candidates.is_empty() {
            let path = self.folder.join(name);
            let language = Language::of(&path).ok_or(LessonError::NoSuchProgram(name.into()))?;
            let source = Source::read(&path, language)
                .map_err(|error| LessonError::NotRead(name.into(), error))?;
            let mut script = Script::of(&source, &recipe.variants)?;
            // It has one language, so a line's number will do for a name.
            for (number, name) in (1_usize..).zip(&mut script.names) {
                name.get_or_insert(number.to_string());
            }
            candidates.push(Candidate { script, kept: None });
        }
        Ok((candidates, given))
    }

    fn of_a_problem(
        &self,
        name: &str,
        recipe: &Recipe,
    ) -> Result<(Vec<Candidate>, Given), LessonError> {
        let Chosen::Other(problem) = self.problem(name)? else {
            return Err(LessonError::Needs("problem = \"maze\"", "maze"));
        };
        let example = &problem.cases[problem.example].given;
        let given = recipe.given.as_ref().unwrap_or(example);
        let is_kept = problem.is_built_in() && given == example && recipe.variants.is_empty();
        let mut candidates = Vec::new();
        for language in kept::LANGUAGES.into_iter().chain([Language::C]) {
            if let Some(source) = problem.solution(language) {
                let kept = problem.recording(language).filter(|_| is_kept).map(String::from);
                candidates.push(Candidate { script: Script::of(&source, &recipe.variants)?, kept });
            }
        }
        if candidates.is_empty() {
            return Err(LessonError::NoSolution(name.into()));
        }
        Ok((candidates, given.clone()))
    }

    /// Runs the one in the learner's language, or else the first.
    fn recorded(
        &self,
        mut candidates: Vec<Candidate>,
        given: &Given,
        name: &str,
    ) -> Result<Version, LessonError> {
        let confinement = self.confinement.ok_or_else(|| LessonError::MayNotRun(name.into()))?;
        let is_own = |it: &Candidate| it.script.source.language == self.language.into();
        let index = candidates.iter().position(is_own).unwrap_or(0);
        let Script { source, names } = candidates.swap_remove(index).script;
        let language = source.language;
        let diagnosis = record_given(source, given, confinement)
            .map_err(|why| LessonError::NotRecorded(name.into(), why.into()))?;
        if diagnosis.calls() == 0 {
            return Err(LessonError::NoSearch(name.into()));
        }
        let restore: Restore = Box::new(move || Arc::new(diagnosis));
        Ok(Version { language, names, diagnosis: LazyCell::new(restore) })
    }
}

fn restored(Candidate { script: Script { source, names }, kept }: Candidate) -> Version {
    let language = source.language;
    let restore: Restore = Box::new(move || {
        let run = kept.and_then(|json| problem::restore(&source, &json));
        Arc::new(run.expect("a test keeps it true"))
    });
    Version { language, names, diagnosis: LazyCell::new(restore) }
}
