//! `--problem` and `--against`, and what is meant without them.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};

use crate::base::disk;
use crate::base::locale::Text;
use crate::base::printable::printable_path;
use crate::cli::Failure;
use crate::judge::Chosen;
use crate::judge::maze::NAME as MAZE;
use crate::judge::problem::{self, Identity, Problem, Sitting, Until};
use crate::program::BuildError;
use crate::program::confine::Confinement;
use crate::program::source::{Language, Source};
use crate::text::usage::problem as usage;
use crate::text::{self, commands, problem as words};

#[derive(clap::Args)]
pub struct ProblemFlags {
    #[arg(long, value_name = "NAME|DIR", value_parser = NameOrFolder, hide_possible_values = true)]
    #[arg(help = usage::PROBLEM)]
    pub problem: Option<OsString>,
    #[arg(long, value_name = "SOURCE", requires = "problem", help = usage::AGAINST)]
    pub against: Option<PathBuf>,
}

/// It takes any word, and offers the built-in names for completion.
#[derive(Clone)]
pub struct NameOrFolder;

impl TypedValueParser for NameOrFolder {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(word.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(problem::built_in_names().chain([MAZE]).map(PossibleValue::new)))
    }
}

/// A built-in problem, or a teacher's folder.
pub fn problem_named(word: &OsStr) -> Result<Chosen, Failure> {
    let found = Chosen::find(word, Path::new(""))
        .map_err(|cause| Failure::Input(commands::in_file(word.as_ref(), cause)))?;
    found.ok_or_else(|| Failure::Input(words::no_such_problem(&word.to_string_lossy())))
}

/// The error says that it cannot be told, and names `--problem`.
pub fn problem_told_by(source: &Source) -> Result<Chosen, Text> {
    let name = printable_path(&source.path);
    match problem::identify(source) {
        Identity::Known(problem) => Ok(Chosen::Other(problem.into())),
        Identity::MayBeMaze => Ok(Chosen::Maze),
        Identity::Several(names) => Err(words::not_told(&name, &names)),
        Identity::Unknown => Err(words::not_told(&name, &[])),
    }
}

impl ProblemFlags {
    /// Those that were given, for a command that is to choose the same problem.
    pub fn given(&self) -> Vec<(&'static str, &Path)> {
        let problem = self.problem.as_ref().map(|word| ("--problem", Path::new(word)));
        problem
            .into_iter()
            .chain(self.against.as_deref().map(|model| ("--against", model)))
            .collect()
    }

    /// Whether `path` is the model solution, or lies in the problem's folder.
    pub fn owns(&self, path: &Path) -> bool {
        let Ok(path) = std::path::absolute(path) else { return false };
        let mut owned = self.given().into_iter().map(|(_, value)| value);
        owned.any(|own| path.ancestors().any(|above| disk::is_same_file(above, own)))
    }

    /// The problem that the flags name, with all its answers.
    pub fn named(
        &self,
        confinement: Confinement,
        timeout: Duration,
    ) -> Result<Option<Chosen>, Failure> {
        let Some(word) = &self.problem else { return Ok(None) };
        let mut problem = match problem_named(word)? {
            Chosen::Maze if self.against.is_some() => {
                return Err(Failure::Usage(words::AGAINST_NEEDS_A_PROBLEM.into()));
            }
            Chosen::Maze => return Ok(Some(Chosen::Maze)),
            Chosen::Other(problem) => Arc::unwrap_or_clone(problem),
        };
        if let Some(model) = &self.against {
            let answers = answers_of(model, &problem, confinement, timeout)
                .map_err(|why| Failure::Input(words::bad_model(&model.to_string_lossy(), why)))?;
            for (case, answer) in problem.cases.iter_mut().zip(answers) {
                case.answer.get_or_insert(answer);
            }
        }
        match problem.cases.iter().find(|case| case.answer.is_none()) {
            Some(case) => {
                Err(Failure::Input(commands::in_file(word.as_ref(), words::no_answer(&case.name))))
            }
            None => Ok(Some(Chosen::Other(problem.into()))),
        }
    }
}

/// What the model solution gives for each case. It must be right where the answer is known.
fn answers_of(
    model: &Path,
    problem: &Problem,
    confinement: Confinement,
    timeout: Duration,
) -> Result<Vec<serde_json::Value>, Text> {
    let name = printable_path(model);
    let language = Language::of(model).ok_or_else(|| commands::not_debuggable(model))?;
    let not_built = |why: BuildError| {
        let messages = Text::verbatim(why.messages().unwrap_or_default());
        Text::join([text::building::not_built(&name, &why), messages], text::NEW_LINE)
    };
    let mut source = Source::read(model, language).map_err(|error| not_built(error.into()))?;
    problem.prepare(&mut source).map_err(|why| text::harness::call_error(&why, &name))?;
    let mut program = source.build(confinement).map_err(not_built)?;
    let mut sitting = Sitting::new(problem, &mut program, timeout);
    let failure = sitting.run(Until::AFailure, drop).and_then(|()| sitting.failure());
    match failure.map_err(|error| Text::from(&error))? {
        Some(failure) => Err(words::model_fails(&failure)),
        None => Ok(sitting.into_results()),
    }
}
