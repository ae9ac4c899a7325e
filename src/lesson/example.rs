//! Programs that are not about the maze. Their recordings are kept beside them in `assets/programs`,
//! so that a lesson needs no Python.

use std::sync::Arc;

use serde::Deserialize;

use crate::diagnose::maze::Diagnosis;
use crate::listing::{self, SourceLine};
use crate::record::recording::Recording;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Example {
    Subsets,
    Queens,
}

macro_rules! files {
    ($name:literal) => {
        [
            concat!($name, ".py"),
            include_str!(concat!("../../assets/lessons/programs/", $name, ".py")),
            include_str!(concat!("../../assets/lessons/programs/", $name, ".py.runs")),
        ]
    };
}

impl Example {
    /// Its name, its source and its recording.
    fn files(self) -> [&'static str; 3] {
        match self {
            Self::Subsets => files!("subsets"),
            Self::Queens => files!("queens"),
        }
    }

    pub fn lines(self) -> Vec<SourceLine> {
        listing::named_lines(self.files()[1], "#").collect()
    }

    pub fn diagnosis(self) -> Arc<Diagnosis> {
        let ([name, _, json], lines) =
            (self.files(), self.lines().into_iter().map(|line| line.text));
        let recording = Recording::restore(
            name,
            crate::program::source::Language::Python,
            lines.collect(),
            json,
        );
        Diagnosis::of(recording.expect("a test keeps it true")).with_backtracking().into()
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::time::Duration;

    use super::*;
    use crate::program::confine::Confinement;
    use crate::program::source::{Language, Source};
    use crate::record::recorder::Recorder;
    use crate::record::stored;

    #[test]
    fn the_stored_recordings_are_those_of_their_programs() {
        for [name, _, kept] in [Example::Subsets, Example::Queens].map(Example::files) {
            let path =
                Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/lessons/programs").join(name);
            let mut source = Source::read(&path, Language::Python).unwrap();
            let Ok(plain) = source.build(Confinement::where_possible()) else {
                return assert!(std::env::var_os("CI").is_none(), "{name} was not built");
            };
            let mut recorder = Recorder::new(&source, plain, &[], Duration::from_secs(2)).unwrap();
            let (_, file) = recorder.record("", true).unwrap();
            let fresh = stored::store(&recorder.code.outline, file);
            if std::env::var_os("INSTA_UPDATE").is_some_and(|when| when == "always") {
                std::fs::write(path.with_extension("py.runs"), &fresh).unwrap();
                continue;
            }
            assert!(fresh == kept.trim_end(), "{name} has changed; INSTA_UPDATE=always records it");
        }
    }
}
