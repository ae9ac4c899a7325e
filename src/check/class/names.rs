//! Naming each submission by what tells it from the others.

use std::collections::HashSet;
use std::path::PathBuf;

use crate::base::decode::decode_lines;

/// The files' own names, if those all differ. Otherwise each is the shortest stretch of its path that
/// no other has, from where the paths part: `class/ann/main.c` and `class/bo/main.c` are `ann` and `bo`.
pub fn of(paths: &[PathBuf]) -> Vec<String> {
    let parts: Vec<Vec<String>> = paths.iter().map(parts_of).collect();
    let own: Vec<String> = parts.iter().map(|it| it.last().cloned().unwrap_or_default()).collect();
    if own.iter().collect::<HashSet<_>>().len() == own.len() {
        return numbered(own);
    }
    let in_common = |one: &[String], other: &[String]| {
        one.iter().zip(other).take_while(|(one, other)| one == other).count()
    };
    let shared_by_all = parts.iter().map(|it| in_common(it, &parts[0])).min().unwrap_or(0);
    let name = |(index, path): (usize, &Vec<String>)| {
        let others = parts.iter().enumerate().filter(|(other, _)| *other != index);
        let shared = others.map(|(_, other)| in_common(path, other)).max().unwrap_or(0);
        let last = shared.min(path.len() - 1);
        path[shared_by_all.min(last)..=last].join(" - ")
    };
    numbered(parts.iter().enumerate().map(name).collect())
}

fn parts_of(path: &PathBuf) -> Vec<String> {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.clone());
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
        assert_eq!(
            names("a/ann.c a/bo.c b/ann.c b/cy.c"),
            "a - ann.c, a - bo.c, b - ann.c, b - cy.c"
        );
        assert_eq!(names("Ann.c ann.c"), "Ann.c, ann.c (2)");
    }
}
