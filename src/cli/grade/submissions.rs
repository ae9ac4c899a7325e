//! Finding the submissions among a teacher's files and folders.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::base::decode::decode_lines;
use crate::base::disk;
use crate::base::locale::Text;
use crate::cli::{Failure, file_failure};
use crate::program::source::Language;
use crate::text::commands;
use crate::text::report;

/// Deep enough for a Java package, and an end to links that go round.
const MAX_DEPTH: usize = 8;

pub struct Submission {
    /// No two are alike, even to a disk that ignores case, and each can be a file's name.
    pub name: String,
    /// Or why there is no one file to check.
    pub source: Result<PathBuf, Text>,
}

/// `reports` is a folder of ours, and no submission.
pub fn find(paths: &[PathBuf], reports: Option<&Path>) -> Result<Vec<Submission>, Failure> {
    let mut found = Vec::new();
    for path in paths {
        let unreadable = |error| file_failure(commands::READ, path, &error);
        if fs::metadata(path).map_err(unreadable)?.is_dir() {
            let is_ours =
                |entry: &Path| reports.is_some_and(|ours| disk::is_same_file(ours, entry));
            let entries = entries(path).map_err(unreadable)?.into_iter();
            found.extend(
                entries.filter(|entry| is_source(entry) || (entry.is_dir() && !is_ours(entry))),
            );
        } else if is_source(path) {
            found.push(path.clone());
        } else {
            return Err(Failure::Input(commands::not_gradable(path)));
        }
    }
    if found.is_empty() {
        return Err(Failure::Input(commands::NOTHING_TO_GRADE.into()));
    }
    let mut taken = HashSet::new();
    let submission = |path: &PathBuf| {
        let plain = name_of(path);
        let numbered = (2..).map(|number| format!("{plain} ({number})"));
        let mut names = [plain.clone()].into_iter().chain(numbered);
        let name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        Submission { name, source: only_source(path) }
    };
    Ok(found.iter().map(submission).collect())
}

/// An archive from a Chinese Windows unpacks with its names in GBK.
fn name_of(path: &Path) -> String {
    decode_lines(path.file_name().unwrap_or_default().as_encoded_bytes())
}

fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() && !path.is_dir()
}

fn only_source(path: &Path) -> Result<PathBuf, Text> {
    match &sources(path, MAX_DEPTH)[..] {
        [source] => Ok(source.clone()),
        [] => Err(report::NO_SOURCE.into()),
        many => Err(report::many_sources(many.len())),
    }
}

fn sources(path: &Path, depth: usize) -> Vec<PathBuf> {
    if is_source(path) {
        return vec![path.into()];
    }
    let entries = entries(path).into_iter().flatten().filter(|_| depth > 0);
    entries.flat_map(|entry| sources(&entry, depth - 1)).collect()
}

/// In order, without what is hidden or what tools leave, such as `__MACOSX` and `__pycache__`.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let name = name_of(path);
        !name.starts_with('.') && name != "__MACOSX" && name != "__pycache__"
    });
    paths.sort();
    Ok(paths)
}
