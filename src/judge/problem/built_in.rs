//! The problems in `assets/problems`, which the binary holds.

use super::{Files, Problem, file};

/// The problem, the name and the text of each file. `build.rs` lists them.
const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/problem_files.rs"));

fn files_of(name: &str) -> Files {
    let own = FILES.iter().filter(|(problem, ..)| *problem == name);
    own.map(|&(_, file, text)| (file.into(), text.into())).collect()
}

/// In the order of the alphabet.
pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    FILES.iter().filter(|(_, file, _)| *file == file::DESCRIPTION).map(|&(problem, ..)| problem)
}

/// All of them, the easiest first.
pub fn built_in() -> Vec<Problem> {
    let mut all: Vec<_> = built_in_names().filter_map(Problem::named).collect();
    all.sort_by_key(|problem| problem.rank);
    all
}

/// The name of each, with that of its method. It is quick, as no cases are read.
pub(super) fn methods() -> impl Iterator<Item = (&'static str, String)> {
    let descriptions = FILES.iter().filter(|(_, file, _)| *file == file::DESCRIPTION);
    descriptions.filter_map(|&(problem, _, text)| Some((problem, file::method_in(text)?)))
}

impl Problem {
    pub fn is_built_in(&self) -> bool {
        built_in_names().any(|name| name == self.name)
    }

    pub fn named(name: &str) -> Option<Self> {
        let files = Some(files_of(name)).filter(|files| !files.is_empty())?;
        Some(file::problem(name, files, Vec::new()).expect("a test reads each"))
    }
}
