//! Our own programs, in `assets/lessons/programs`, and their recordings, so that a built-in lesson
//! needs no compiler.
//!
//! Beside `word.py` lies `word.py.runs`. It has a line for each run that a lesson shows: the
//! variants and the call, a tab, and the recording.

use crate::judge::problem::Given;
use crate::program::source::{Language, Source};

/// The folder, the name and the text of each file. `build.rs` lists them.
const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/lesson_programs.rs"));

pub const LANGUAGES: [Language; 3] = [Language::Python, Language::Cpp, Language::Java];

fn file(wanted: &str) -> Option<&'static str> {
    FILES.iter().find(|(_, name, _)| *name == wanted).map(|&(.., text)| text)
}

/// The program `name`, in each language that we have it in.
pub fn sources(name: &str) -> Vec<Source> {
    let source = |language: Language| {
        let name = format!("{name}.{}", language.extension());
        Some(Source::new(name.as_ref(), language, file(&name)?.as_bytes()))
    };
    LANGUAGES.into_iter().filter_map(source).collect()
}

fn key(variants: &[String], given: &Given) -> String {
    format!("{} {}\t", variants.join(","), given.text())
}

pub fn recording(source: &Source, variants: &[String], given: &Given) -> Option<&'static str> {
    let runs = file(&format!("{}.runs", source.path.display()))?;
    let key = key(variants, given);
    runs.lines().find_map(|line| line.strip_prefix(&key))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::path::Path;

    use super::super::script::Script;
    use super::super::{Origin, Recipe, Studio};
    use super::*;
    use crate::diagnose::keeping::{self, story};
    use crate::diagnose::problem;
    use crate::lesson::{BUILT_IN, Lesson};
    use crate::listing;
    use crate::program::confine::Confinement;
    use crate::program::harness::Harness;

    /// Those of the built-in lessons, and those that a lesson of format 2 can name.
    fn recipes() -> Vec<Recipe> {
        let confinement = Some(Confinement::where_possible());
        let mut studio = Studio::new("".as_ref(), listing::Language::Python, confinement);
        let older = "format = 2\ntitle = ''\npage = [{ program = 'subsets', say = '' }, \
                     { program = 'queens', say = '' }]";
        for text in BUILT_IN.iter().map(|it| it.1).chain([older]) {
            Lesson::parse(text, &mut studio).unwrap();
        }
        studio.made.into_iter().map(|example| example.recipe).collect()
    }

    #[test]
    fn the_stored_recordings_are_those_of_their_programs() {
        let can_build = |mut source: Source| {
            let call = "subsets([1])".parse().unwrap();
            source.harness = Harness::for_call(&source, &call).ok();
            source.build(Confinement::where_possible()).is_ok()
        };
        if !sources("from-start").into_iter().all(can_build) {
            return assert!(std::env::var_os("CI").is_none(), "a compiler is missing");
        }
        let mut files = BTreeMap::<String, String>::new();
        for Recipe { origin, variants, given } in recipes() {
            let Origin::Program(name) = origin else { continue };
            let given = given.unwrap_or(Given::Stdin(String::new()));
            let mut shapes = Vec::new();
            for source in sources(&name) {
                let script = Script::of(&source, &variants).unwrap().source;
                let restore = |json| problem::restore(&script, json).unwrap();
                let json = keeping::json(script.clone(), &given);
                let fresh = restore(&json);
                let calls = 0..fresh.calls();
                shapes.push(Vec::from_iter(calls.map(|call| fresh.trace.depth(call))));

                let kept = recording(&source, &variants, &given);
                let json = kept.filter(|it| story(&restore(it)) == story(&fresh)).unwrap_or(&json);
                let runs = files.entry(format!("{}.runs", source.path.display())).or_default();
                *runs += &format!("{}{json}\n", key(&variants, &given));
            }
            assert!(shapes.iter().all(|shape| *shape == shapes[0]), "{name} {variants:?}");
        }
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/lessons/programs");
        for (name, runs) in files {
            if file(&name) != Some(&runs) {
                keeping::assert_may_store(&name);
                std::fs::write(folder.join(name), runs).unwrap();
            }
        }
    }
}
