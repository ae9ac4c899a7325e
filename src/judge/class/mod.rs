//! Finding the submissions among a teacher's files and folders.
//!
//! Whatever was handed in is a submission, even if it cannot be run, so that nobody is left out.

mod contents;
mod names;
mod project;

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::base::decode::decode_lines;
use crate::program::source::{self, Language, Source};
use contents::Contents;
pub use contents::{MAX_BYTES, MAX_FILES, is_zip};

pub struct Submission {
    /// No two are alike, even to a disk that ignores case, and each can be a file's name.
    pub name: String,
    path: PathBuf,
    /// It is a file with other students' sources beside it, so the headers there are not its own.
    has_neighbours: bool,
}

/// Why a submission has no one source to check.
#[derive(Debug, thiserror::Error)]
pub enum NoProgram {
    /// With the names of the files that it does have.
    #[error("no source")]
    NoSource(Vec<String>),
    #[error("several sources")]
    SeveralSources(Vec<String>),
    #[error("too large")]
    TooLarge,
    #[error("it is a link to something else")]
    StrayLink,
    #[error("{name}: {error}")]
    BadArchive { name: String, error: zip::result::ZipError },
    #[error("{name}: {error}")]
    Unreadable { name: String, error: io::Error },
}

/// The submissions in `paths`, or the path that could not be read. `is_ours` tells the files and
/// folders that are the teacher's or our own, such as the reports of an earlier run.
pub fn find(
    paths: &[PathBuf],
    is_ours: impl Fn(&Path) -> bool,
) -> Result<Vec<Submission>, (&Path, io::Error)> {
    // `grade class/*` names students' folders, but `grade class late.cpp` names the class's.
    let may_be_students =
        paths.len() > 2 || (paths.len() == 2 && paths.iter().all(|it| it.is_dir()));
    let mut found = Vec::new();
    for path in paths.iter().filter(|path| !is_ours(path)) {
        let unreadable = |error| (path.as_path(), error);
        fs::symlink_metadata(path).map_err(unreadable)?;
        if !path.is_dir() || is_a_project(path) || (may_be_students && holds_one_student(path)) {
            found.push(path.clone());
        } else {
            found.extend(entries(path).map_err(unreadable)?.into_iter().filter(|it| !is_ours(it)));
        }
    }
    found.retain(|path| paths.len() == 1 || !is_clutter(path));
    let mut seen = std::collections::HashSet::new();
    found.retain(|path| seen.insert(path.clone()));

    let has_neighbours = |path: &PathBuf| {
        let is_beside = |other: &&PathBuf| *other != path && other.parent() == path.parent();
        found.iter().filter(is_beside).any(|other| Language::of(other).is_some())
    };
    let submission = |(path, name): (&PathBuf, String)| Submission {
        name,
        path: path.clone(),
        has_neighbours: has_neighbours(path),
    };
    Ok(found.iter().zip(names::of(&found)).map(submission).collect())
}

impl Submission {
    pub fn source(&self) -> Result<Source, NoProgram> {
        let path = &self.path;
        // The teacher may link a student's file into the class, but that must be a source too.
        let target = path.canonicalize().unwrap_or_else(|_| path.clone());
        match Language::of(path).filter(|_| !path.is_dir()) {
            Some(_) if Language::of(&target).is_none() => Err(NoProgram::StrayLink),
            Some(language) => {
                let source = match self.has_neighbours {
                    true => source::read_bytes(path).map(|it| Source::new(path, language, &it)),
                    false => Source::read(path, language),
                };
                source.map_err(|error| NoProgram::Unreadable { name: name_of(path), error })
            }
            None => project::real_source(Contents::of(path)?),
        }
    }
}

/// A folder whose only code lies in `src` is one student's, however many files that holds.
fn is_a_project(folder: &Path) -> bool {
    let Ok(entries) = entries(folder) else { return false };
    let is_src = |entry: &PathBuf| entry.ends_with("src") && entry.is_dir();
    let is_work = |entry: &&PathBuf| {
        let is_output = ["bin", "out", "target", "build"].iter().any(|name| entry.ends_with(name));
        !is_output && (entry.is_dir() || is_zip(entry) || Language::of(entry).is_some())
    };
    entries.iter().any(is_src) && entries.iter().filter(is_work).count() == 1
}

/// Whether a folder has no more than one program in it, and so is no class.
fn holds_one_student(folder: &Path) -> bool {
    let Ok(contents) = Contents::of(folder) else {
        return entries(folder).is_ok_and(|it| it.len() == 1);
    };
    let is_packed = |name: &&String| is_other_archive(name) || name.ends_with(".ipynb");
    let packed = contents.others.iter().filter(is_packed).count();
    match project::real_source(contents) {
        Ok(_) => packed == 0,
        Err(NoProgram::NoSource(_)) => packed <= 1,
        Err(_) => false,
    }
}

/// Whether it is an archive of a kind that is not opened.
pub fn is_other_archive(name: &str) -> bool {
    [".rar", ".7z", ".tar", ".gz"].iter().any(|end| name.to_lowercase().ends_with(end))
}

/// In order, without the clutter.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_clutter(path));
    paths.sort();
    Ok(paths)
}

/// What systems and editors leave in any folder, and nobody hands in.
fn is_clutter(path: &Path) -> bool {
    let name = name_of(path);
    let is_hidden =
        name.starts_with("._") || (name.starts_with('.') && Language::of(path).is_none());
    is_hidden || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&&*name)
}

/// An archive from a Chinese Windows unpacks with its names in GBK.
fn name_of(path: &Path) -> String {
    decode_lines(path.file_name().unwrap_or_default().as_encoded_bytes())
}
