//! Python 3.

use std::ffi::OsString;
use std::path::PathBuf;

use serde::Deserialize;

use super::{ToolError, Toolchain, ask, first_that_works, parts_of};
use crate::program::source::Language;

/// Python 2 has no `base_prefix`, and so fails on it.
const QUESTION: &str = "import json, os, site, sys; print(json.dumps(dict(\
    executable=sys.executable, prefixes=[sys.prefix, sys.base_prefix, sys.base_exec_prefix], \
    library=os.path.dirname(os.__file__), \
    user_base=site.getuserbase(), user_packages=site.getusersitepackages())))";

#[derive(Deserialize)]
struct Installation {
    executable: PathBuf,
    /// A virtual environment has a prefix of its own, and that of the Python which made it.
    prefixes: Vec<PathBuf>,
    library: PathBuf,
    /// Where `pip install --user` puts things.
    user_base: PathBuf,
    user_packages: PathBuf,
}

pub fn find() -> Result<Toolchain, ToolError> {
    let names: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
    first_that_works(Language::Python, names, examine)
}

fn examine(command: Vec<OsString>) -> Result<Toolchain, String> {
    let answer = ask(&command, &["-c", QUESTION])?;
    let found: Installation =
        answer.lines().find_map(|line| serde_json::from_str(line).ok()).ok_or(&answer)?;
    let mut readable = vec![found.executable.clone(), found.library, found.user_packages];
    for prefix in &found.prefixes {
        readable.extend(parts_of(prefix));
        // The last two are parts of a framework on macOS.
        readable.extend(["pyvenv.cfg", "Python", "Resources"].map(|part| prefix.join(part)));
    }
    Ok(Toolchain {
        command: vec![found.executable.into()],
        readable,
        variables: vec![("PYTHONUSERBASE", found.user_base.into())],
        ..Toolchain::default()
    })
}
