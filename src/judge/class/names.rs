//! Naming each submission by what tells it from the others.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::base::decode::decode_lines;

/// A file or a folder goes by its own name. If another has that name too, it goes by its path from
/// where the paths part, as far as tells it from the rest: `a - ann.c` and `b - ann.c`. And if each is
/// then alone in a folder, all go by their folders: `class/ann/main.c` is `ann`.
pub fn of(paths: &[PathBuf]) -> Vec<String> {
    let parts: Vec<Vec<String>> = paths.iter().map(|path| parts_of(path)).collect();
    let in_common = |one: &[String], other: &[String]| {
        one.iter().zip(other).take_while(|(one, other)| one == other).count()
    };
    let shared_by_all = parts.iter().map(|it| in_common(it, &parts[0])).min().unwrap_or(0);
    let mut stretches = Vec::new();
    let mut has_namesake = Vec::new();
    for (index, path) in parts.iter().enumerate() {
        let others = || parts[..index].iter().chain(&parts[index + 1..]);
        let shared = others().map(|other| in_common(path, other)).max().unwrap_or(0);
        let last = shared.min(path.len() - 1);
        stretches.push(&path[shared_by_all.min(last)..=last]);
        has_namesake.push(others().any(|other| other.last() == path.last()));
    }

    let goes_by_folders = has_namesake.contains(&true) && stretches.iter().all(|it| it.len() == 1);
    let name = |index: usize| match goes_by_folders || has_namesake[index] {
        true => stretches[index].join(" - "),
        false => parts[index].last().cloned().unwrap_or_default(),
    };
    numbered((0..paths.len()).map(name).collect())
}

fn parts_of(path: &Path) -> Vec<String> {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let parts = absolute.iter().map(|part| decode_lines(part.as_encoded_bytes()));
    // The root and a drive's letter could not be in a file's name.
    parts.map(|part| part.replace(['/', '\\'], "")).collect()
}

/// Names that differ only in case would share a report on some disks, so the later get a number.
fn numbered(names: Vec<String>) -> Vec<String> {
    let mut taken = HashSet::new();
    let unique = |plain: String| {
        let mut name = plain.clone();
        for number in 2.. {
            if taken.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{plain} ({number})");
        }
        name
    };
    names.into_iter().map(unique).collect()
}

#[cfg(test)]
mod tests {
    fn names(paths: &str) -> String {
        super::of(&Vec::from_iter(paths.split(' ').map(Into::into))).join(", ")
    }

    #[test]
    fn a_name_is_what_tells_a_path_from_the_others() {
        assert_eq!(names("class/ann.c class/bo late.cpp"), "ann.c, bo, late.cpp");
        assert_eq!(names("class/ann/src/main.c class/bo/main.c class/cy/sol.c"), "ann, bo, cy");
        assert_eq!(names("a/ann.c a/bo.c b/ann.c b/cy.c"), "a - ann.c, bo.c, b - ann.c, cy.c");
        assert_eq!(names("Ann.c ann.c"), "Ann.c, ann.c (2)");
    }
}
