//! "Building" Python: checking its syntax, so that an error in that is told from a crash.

use super::{BuildError, Builder, with};
use crate::program::Program;

impl Builder<'_> {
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
