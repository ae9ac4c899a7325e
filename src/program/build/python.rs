//! "Building" Python: checking its syntax, so that an error in that is told from a crash.

use super::{BuildError, Builder, with};
use crate::program::Program;

const HARNESS_FILE: &str = "tempter_harness.py";
const HARNESS: &str = include_str!("../../../assets/harness/tempter_harness.py");
const RUNNER: &str = include_str!("../../../assets/trials/tempter_trials.py");

impl Builder<'_> {
    pub(super) fn build_plain_python(self) -> Result<Program, BuildError> {
        let script = if self.source.harness.is_some() { HARNESS_FILE } else { "main.py" };
        self.build_python(&[], &["-m", "py_compile", "main.py"], script)
    }

    pub(super) fn build_python_runner(self) -> Result<Program, BuildError> {
        self.build_python(&[("tempter_trials.py", RUNNER)], &["-S", "-c", ""], "tempter_trials.py")
    }

    /// Writes the source as `main.py` beside `files`, each a name and a text. Python is run once with
    /// `preparation` as its arguments, and the program is then `script`.
    pub fn build_python(
        self,
        files: &[(&str, &str)],
        preparation: &[&str],
        script: &str,
    ) -> Result<Program, BuildError> {
        for (name, text) in files {
            self.folder.write(name, text)?;
        }
        if self.source.harness.is_some() {
            self.folder.write(HARNESS_FILE, HARNESS)?;
        }
        self.folder.write("main.py", without_coding_line(&self.source.text))?;
        self.compile(preparation, "main.py")?;
        let command = with(self.toolchain.command.clone(), &[script]);
        Ok(self.finish(command))
    }
}

/// The copy is UTF-8, whatever a comment in its first two lines declares.
fn without_coding_line(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    lines
        .map(|(index, line)| if index < 2 && line.starts_with('#') { "#\n" } else { line })
        .collect()
}
