//! Telling a student's own source from those that an IDE or a build tool made.

use super::contents::{CodeFile, Contents};
use super::{NoProgram, name_of};
use crate::program::source::{Language, Source};
use crate::program::syntax;

/// Without their extensions. Visual Studio, Eclipse, VS Code and Python's tools make them.
const GENERATED_FILES: [&str; 8] = [
    "stdafx",
    "pch",
    "module-info",
    "package-info",
    "tempCodeRunnerFile",
    "__init__",
    "setup",
    "AppTest",
];
/// What the first file of a new project prints, in lower case and with only its letters.
const GREETINGS: [&str; 3] = ["helloworld", "helloandwelcome", "printhi"];
const WORDS_OF_READING: [&str; 7] =
    ["scanf", "scanf_s", "cin", "input", "stdin", "Scanner", "BufferedReader"];

/// The one source that is left when the generated ones and the copies have been set aside.
pub fn real_source(contents: Contents) -> Result<Source, NoProgram> {
    let Contents { code, mut others, .. } = contents;
    let mut sources: Vec<Source> = Vec::new();
    for CodeFile { path, bytes } in &code {
        match Language::of(path) {
            Some(language) => sources.push(Source::new(path, language, bytes)),
            None => others.push(name_of(path)),
        }
    }
    if !sources.iter().all(is_generated) {
        sources.retain(|source| !is_generated(source));
        sources.dedup_by(|one, other| one.text == other.text);
    }
    if sources.len() > 1 {
        return Err(NoProgram::SeveralSources(
            sources.iter().map(|it| name_of(&it.path)).collect(),
        ));
    }
    let mut source = sources.into_iter().next().ok_or(NoProgram::NoSource(others))?;
    let folder = source.path.with_file_name("");
    source.gather_headers(|name| {
        // A project may keep its headers in a folder of their own, and Windows ignores case.
        let beside = code.iter().find(|file| file.path == folder.join(name));
        let anywhere =
            code.iter().find(|it| name_of(&it.path).eq_ignore_ascii_case(&name_of(name)));
        Some(beside.or(anywhere)?.bytes.clone())
    });
    Ok(source)
}

fn is_generated(source: &Source) -> bool {
    let stem = source.path.file_stem().unwrap_or_default();
    let letters: String = source.text.chars().filter(char::is_ascii_alphabetic).collect();
    let letters = letters.to_ascii_lowercase();
    let mut words = syntax::words(&source.text);
    let is_template = GREETINGS.iter().any(|greeting| letters.contains(greeting))
        && !words.any(|word| WORDS_OF_READING.contains(&word));
    is_template
        || letters.is_empty()
        || GENERATED_FILES.iter().any(|name| stem.eq_ignore_ascii_case(name))
}
