//! Building a copy of a learner's source, in a folder of its own.

mod allowance;
mod c;
mod java;
mod python;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use super::confine::{Confinement, Sandbox};
use super::folder::Folder;
use super::harness::Exchange;
use super::run::{self, Ending, TimeLimit};
use super::source::{Language, Source};
use super::toolchain::{ToolError, Toolchain};
use super::{Program, Recipe, USUAL_START};
use crate::base::decode::decode_lines;
pub use allowance::Allowance;

const TIME_TO_BUILD: TimeLimit =
    TimeLimit { cpu: Duration::from_secs(30), waiting: Duration::from_secs(10) };
/// Of a compiler's messages, this many lines are kept.
const MESSAGE_LINES: usize = 30;

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error(transparent)]
    Tool(#[from] ToolError),
    #[error("{messages}")]
    Rejected {
        /// The compiler's first.
        messages: String,
        /// The learner's names that the library has too, if that is among the errors.
        clashes: Vec<String>,
    },
    /// The compiler passed a limit of time or memory.
    #[error("the compiler was stopped")]
    Stopped,
    #[error("no main method")]
    NoMain,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl BuildError {
    /// What the compiler said, if it said anything.
    pub fn messages(&self) -> Option<&str> {
        match self {
            Self::Rejected { messages, .. } | Self::Tool(ToolError::Broken { messages, .. }) => {
                Some(messages)
            }
            _ => None,
        }
    }
}

/// Builds one program: the source as it is, or a changed copy of it.
pub struct Builder<'a> {
    source: &'a Source,
    toolchain: &'static Toolchain,
    confinement: Confinement,
    folder: Folder,
    allowances: Vec<Allowance>,
    /// What the program is expected to take to start.
    start: TimeLimit,
    /// Then every one of the compiler's errors is wanted.
    is_for_trials: bool,
}

impl Source {
    /// Its language is changed if it builds only as C++ and is called `.c`, or the other way round.
    pub fn build(&mut self, confinement: Confinement) -> Result<Program, BuildError> {
        let built = Builder::new(self, confinement)?.build_plain();
        if !matches!(built, Err(BuildError::Rejected { .. })) {
            return built;
        }
        prove_toolchain(self.language, confinement)?;
        let Some(language) = self.other_language() else { return built };
        let other = Self { language, ..self.clone() };
        let Ok(mut program) = Builder::new(&other, confinement).and_then(Builder::build_plain)
        else {
            return built;
        };
        program.allowances.push(Allowance::OtherLanguage(language));
        *self = other;
        Ok(program)
    }

    /// Judges take C as C++, and to Windows `.C` and `.c` are the same.
    fn other_language(&self) -> Option<Language> {
        match self.language {
            Language::C => Some(Language::Cpp),
            Language::Cpp if self.path.extension()? == "C" => Some(Language::C),
            _ => None,
        }
    }
}

impl<'a> Builder<'a> {
    fn new(source: &'a Source, confinement: Confinement) -> Result<Self, BuildError> {
        let toolchain = Toolchain::of(source.language)?;
        let mut folder = Folder::unconfined()?;
        folder.variables = toolchain.variables.clone();
        if confinement == Confinement::Confined {
            folder.sandbox = Some(Sandbox::new(folder.path(), &toolchain.readable)?);
        }
        Ok(Self {
            source,
            toolchain,
            confinement,
            folder,
            allowances: Vec::new(),
            start: USUAL_START,
            is_for_trials: false,
        })
    }

    /// For a changed copy of `source`, to be built in the way that `plain` was.
    pub fn like(plain: &Program, source: &'a Source) -> Result<Self, BuildError> {
        Self::by(&plain.recipe(), source)
    }

    pub fn by(recipe: &Recipe, source: &'a Source) -> Result<Self, BuildError> {
        let start = TimeLimit { cpu: 2 * recipe.start.cpu, ..recipe.start };
        let allowances = recipe.allowances.clone();
        Ok(Self { allowances, start, ..Self::new(source, recipe.confinement)? })
    }

    /// Builds the source with the runner of its [trials](super::trials).
    pub(super) fn build_runner(mut self) -> Result<Program, BuildError> {
        self.is_for_trials = true;
        match self.source.language {
            Language::C | Language::Cpp => self.build_c_runner(),
            Language::Java => self.build_java_runner(),
            Language::Python => self.build_python_runner(),
        }
    }

    /// The same program as `built`, which has not been run yet, in this builder's folder.
    pub(super) fn copy_of(self, built: &Program) -> Result<Program, BuildError> {
        let from = built.path_of("");
        let mut folders = vec![from.clone()];
        while let Some(folder) = folders.pop() {
            for entry in std::fs::read_dir(folder)? {
                let path = entry?.path();
                match path.strip_prefix(&from) {
                    _ if path.is_dir() => folders.push(path),
                    Ok(name) => self.folder.copy(&path, name)?,
                    Err(_) => {}
                }
            }
        }
        let moved = |word: &OsString| {
            Path::new(word)
                .strip_prefix(&from)
                .map_or(word.clone(), |name| self.folder.path().join(name).into())
        };
        let command = built.command.iter().map(moved).collect();
        Ok(self.finish(command))
    }

    fn build_plain(self) -> Result<Program, BuildError> {
        let text = &self.source.text;
        match self.source.language {
            Language::C | Language::Cpp => self.build_plain_c(),
            Language::Java => self.build_java(text, &[]),
            Language::Python => self.build_plain_python(),
        }
    }

    /// Runs the compiler with `arguments`, and gives what it said. The learner's text is in `file`,
    /// which the messages call by the learner's own name for it.
    fn compile(&self, arguments: &[impl AsRef<str>], file: &str) -> Result<String, BuildError> {
        let command = with(self.toolchain.command.clone(), arguments);
        let run = run::execute(&command, Some(&self.folder), "", TIME_TO_BUILD, run::USUAL_OUTPUT)?;
        let name = self.source.path.file_name().unwrap_or_default().to_string_lossy();
        let messages = decode_lines(&run.stderr_head)
            .replace(&format!("{file}:"), &format!("{name}:"))
            .replace(&format!("\"{file}\""), &format!("\"{name}\""));
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(messages),
            Ending::Exited(_) if self.is_for_trials => {
                Err(BuildError::Rejected { messages, clashes: Vec::new() })
            }
            Ending::Exited(_) => Err(rejection(&messages)),
            _ => Err(BuildError::Stopped),
        }
    }

    fn finish(self, command: Vec<OsString>) -> Program {
        let exchange = self.source.harness.as_ref().map(|harness| Exchange {
            folder: self.folder.path().into(),
            language: self.source.language,
            signature: harness.signature.clone(),
        });
        Program {
            exchange,
            folder: Some(self.folder),
            confinement: self.confinement,
            allowances: self.allowances,
            start: self.start,
            ..Program::of_command(command)
        }
    }
}

/// The first of `messages`, without the warnings that may come before the first error.
fn rejection(messages: &str) -> BuildError {
    let mut lines = Vec::new();
    let mut is_in_warning = false;
    // Such as `In function 'dfs':`, which belongs to the message after it.
    let mut heading = None;
    for line in messages.split_inclusive('\n') {
        if line.contains(": warning: ") {
            is_in_warning = true;
            heading = None;
        } else if ["error", "undefined", "Undefined"].iter().any(|sign| line.contains(sign)) {
            // The code that a message quotes is indented.
            is_in_warning &= line.starts_with(' ');
        }
        if [": In ", ": At top level", ": At global scope"].iter().any(|sign| line.contains(sign)) {
            heading = Some(line);
        } else if !is_in_warning {
            lines.extend(heading.take());
            lines.push(line);
        }
    }
    lines.truncate(MESSAGE_LINES);
    BuildError::Rejected { messages: lines.concat(), clashes: Vec::new() }
}

/// A learner is blamed for a failed build only if a program that is surely right does build.
fn prove_toolchain(language: Language, confinement: Confinement) -> Result<(), ToolError> {
    static PROVEN: [OnceLock<Result<(), ToolError>>; 4] = [const { OnceLock::new() }; 4];
    let (name, text) = match language {
        Language::C => ("a.c", "#include <stdio.h>\nint main(void) { return 0; }"),
        Language::Cpp => ("a.cpp", "#include <cstdio>\nint main() {}"),
        Language::Java => ("A.java", "class A { public static void main(String[] all) {} }"),
        Language::Python => ("a.py", "pass"),
    };
    let prove = || {
        let source = Source::new(name.as_ref(), language, text.as_bytes());
        match Builder::new(&source, confinement).and_then(Builder::build_plain) {
            Err(BuildError::Rejected { messages, .. }) => Err(broken(language, messages)),
            _ => Ok(()),
        }
    };
    PROVEN[language as usize].get_or_init(prove).clone()
}

/// The toolchain has failed on code of ours.
fn broken(language: Language, messages: String) -> ToolError {
    let name = Toolchain::of(language).map(|it| it.command[0].display().to_string());
    ToolError::Broken { language, name: name.unwrap_or_default(), messages }
}

fn with(mut command: Vec<OsString>, words: &[impl AsRef<str>]) -> Vec<OsString> {
    command.extend(words.iter().map(|word| word.as_ref().into()));
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rejection_leaves_out_all_that_belongs_to_a_warning() {
        let warning = "a.c: In function 'dfs':\na.c:3:1: warning: no return\n}\n^\n";
        let error = "a.c: At top level:\na.c:9:1: error: stray 'x'\n    9 | x\n";
        let BuildError::Rejected { messages, .. } = rejection(&format!("{warning}{error}")) else {
            panic!("it is a rejection");
        };
        assert_eq!(messages, error);
    }
}
