//! Finding a language's compiler, and asking it where its own files are.
//!
//! What is on the PATH may be a link, a script of a version manager, or a stub that only offers to
//! install the real thing. So it is run once, unconfined and with none of a learner's code. Its answer
//! shows that it works, and gives the folders that a confined build must be able to read.

mod c;
mod java;
mod python;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use super::folder::Folder;
use super::run;
use super::source::Language;
use crate::base::decode::decode_lines;
pub use c::Compiler;

const TIME_TO_ANSWER: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Toolchain {
    /// The compiler with any flags of the user's, or Python.
    pub command: Vec<OsString>,
    /// For C and C++.
    pub compiler: Compiler,
    /// The files and folders that it is made of.
    pub readable: Vec<PathBuf>,
    /// What it needs in its environment.
    pub variables: Vec<(&'static str, OsString)>,
}

/// A fault of this machine, and never of a learner's program.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ToolError {
    #[error("{name} is missing")]
    Missing { language: Language, name: String },
    /// With what it said.
    #[error("{name} does not work")]
    Broken { language: Language, name: String, messages: String },
}

impl Toolchain {
    /// It is looked for once.
    pub fn of(language: Language) -> Result<&'static Self, ToolError> {
        static FOUND: [OnceLock<Result<Toolchain, ToolError>>; 4] = [const { OnceLock::new() }; 4];
        let found = FOUND[language as usize].get_or_init(|| match language {
            Language::C | Language::Cpp => c::find(language),
            Language::Java => java::find(),
            Language::Python => python::find(),
        });
        found.as_ref().map_err(ToolError::clone)
    }
}

fn on_the_path(name: &str) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

/// The toolchain that `examine` makes of the first of `names` that is installed and works. If none
/// does, the error is that of the first that is installed.
fn first_that_works(
    language: Language,
    names: &[&str],
    examine: impl Fn(Vec<OsString>) -> Result<Toolchain, String>,
) -> Result<Toolchain, ToolError> {
    let mut first_error = None;
    for tool in names.iter().filter_map(|name| on_the_path(name)) {
        match examine(vec![tool.clone().into()]) {
            Ok(toolchain) => return Ok(toolchain),
            Err(messages) => {
                let name = tool.display().to_string();
                first_error.get_or_insert(ToolError::Broken { language, name, messages });
            }
        }
    }
    Err(first_error.unwrap_or(ToolError::Missing { language, name: names[0].into() }))
}

/// All that `command` prints when it is given `arguments`. It is the error if the command fails.
fn ask(command: &[OsString], arguments: &[&str]) -> Result<String, String> {
    let words: Vec<_> = command.iter().cloned().chain(arguments.iter().map(Into::into)).collect();
    let run = Folder::unconfined()
        .and_then(|folder| {
            run::execute(&words, Some(&folder), "", TIME_TO_ANSWER.into(), run::USUAL_OUTPUT)
        })
        .map_err(|error| error.to_string())?;
    let printed = decode_lines(&[run.stdout, run.stderr_head].concat());
    if run.ending.is_success() { Ok(printed) } else { Err(printed) }
}

/// The parts of an installation under `prefix`. The prefix itself is never given away: for
/// `~/bin/gcc` it is the home folder, and a virtual environment may be made in the class's folder.
fn parts_of(prefix: &Path) -> impl Iterator<Item = PathBuf> {
    ["bin", "include", "lib", "lib64", "libexec"].into_iter().map(|part| prefix.join(part))
}
