//! The files of one submission, from its folder and from any zip in that.
//!
//! A zip is read in memory and never unpacked, so no name in it can lead anywhere on the disk.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::{NoProgram, is_clutter, name_of};
use crate::base::decode::decode_lines;
use crate::base::disk;
use crate::program::source::{self, Language, is_header};

/// For one submission. Only sources, headers and zips count towards the bytes.
pub const MAX_FILES: usize = 20_000;
pub const MAX_BYTES: u64 = 64 << 20;
/// A zip may hold zips, but those may not.
const MAX_ZIP_DEPTH: usize = 2;

#[derive(Default)]
pub struct Contents {
    /// Its sources and headers.
    pub code: Vec<CodeFile>,
    /// The names of the rest.
    pub others: Vec<String>,
    files: usize,
    bytes: u64,
}

pub struct CodeFile {
    /// Where it is on the disk, or else its path in its zip.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Contents {
    /// `path` is a folder or any file.
    pub fn of(path: &Path) -> Result<Self, NoProgram> {
        let mut contents = Self::default();
        if path.is_dir() {
            contents.add_folder(path)?;
        } else {
            contents.add_file(path)?;
        }
        Ok(contents)
    }

    /// A link is listed and not followed, as it could lead to any file of the teacher's.
    fn add_folder(&mut self, folder: &Path) -> Result<(), NoProgram> {
        let mut waiting = vec![folder.to_owned()];
        while let Some(next) = waiting.pop() {
            let entries = super::entries(&next).map_err(|error| unreadable(&next, error))?;
            if next != folder && entries.iter().any(|entry| marks_generated_folder(entry)) {
                continue;
            }
            self.count(entries.len(), 0)?;
            for entry in entries {
                if entry.is_symlink() {
                    self.others.push(format!("{} (→)", name_of(&entry)));
                } else if !entry.is_dir() {
                    self.add_file(&entry)?;
                } else if !is_generated_folder(&entry) {
                    waiting.push(entry);
                }
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path) -> Result<(), NoProgram> {
        let open =
            || -> Result<File, _> { disk::open_plain(path).map_err(|it| unreadable(path, it)) };
        if is_zip(path) {
            self.count(0, fs::metadata(path).map_err(|error| unreadable(path, error))?.len())?;
            self.add_zip(path, io::BufReader::new(open()?), 1)
        } else if is_code(path) {
            self.add_code(path, open()?)
        } else {
            self.others.push(name_of(path));
            Ok(())
        }
    }

    fn add_zip(
        &mut self,
        path: &Path,
        file: impl Read + Seek,
        depth: usize,
    ) -> Result<(), NoProgram> {
        let bad = |error| NoProgram::BadArchive { name: name_of(path), error };
        let mut archive = ZipArchive::new(file).map_err(bad)?;
        self.count(archive.len(), 0)?;
        let mut listing = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(bad)?;
            if entry.is_file() {
                listing.push((index, path_in_zip(entry.name_raw())));
            }
        }
        let markers = listing.iter().filter(|(_, path)| marks_generated_folder(path));
        let generated: Vec<&Path> = markers.filter_map(|(_, path)| path.parent()).collect();
        let is_left_out = |part: &Path| {
            let is_marked = generated.contains(&part) && part.iter().count() > 0;
            is_clutter(part) || is_generated_folder(part) || is_marked
        };
        for (index, inner) in listing.iter().filter(|(_, path)| !path.ancestors().any(is_left_out))
        {
            if is_code(inner) {
                self.add_code(inner, archive.by_index(*index).map_err(bad)?)?;
            } else if is_zip(inner) && depth < MAX_ZIP_DEPTH {
                let entry = archive.by_index(*index).map_err(bad)?;
                let bytes = disk::read_all(entry).map_err(|error| unreadable(inner, error))?;
                self.count(0, bytes.len() as u64)?;
                self.add_zip(inner, Cursor::new(bytes), depth + 1)?;
            } else {
                self.others.push(name_of(inner));
            }
        }
        Ok(())
    }

    fn add_code(&mut self, path: &Path, file: impl Read) -> Result<(), NoProgram> {
        let bytes = source::read_within_limit(file).map_err(|error| unreadable(path, error))?;
        self.count(0, bytes.len() as u64)?;
        self.code.push(CodeFile { path: path.into(), bytes });
        Ok(())
    }

    fn count(&mut self, files: usize, bytes: u64) -> Result<(), NoProgram> {
        self.files += files;
        self.bytes += bytes;
        if self.files > MAX_FILES || self.bytes > MAX_BYTES {
            Err(NoProgram::TooLarge)
        } else {
            Ok(())
        }
    }
}

fn is_generated_folder(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with("cmake-build-")
        || ["CMakeFiles", "site-packages", "node_modules", "venv"].contains(&&*name)
}

/// Whether this file shows its folder to be a virtual environment or a build, whatever its name.
fn marks_generated_folder(file: &Path) -> bool {
    file.ends_with("pyvenv.cfg") || file.ends_with("CMakeCache.txt")
}

/// Windows writes its own encoding and slashes into a zip.
fn path_in_zip(name: &[u8]) -> PathBuf {
    decode_lines(name).split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect()
}

fn is_code(path: &Path) -> bool {
    Language::of(path).is_some() || is_header(path)
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

fn unreadable(path: &Path, error: io::Error) -> NoProgram {
    NoProgram::Unreadable { name: name_of(path), error }
}
