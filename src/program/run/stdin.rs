//! A run's input. It is a real file, as on a judge: programs ask for its size, map it and seek in it.

use std::fs::{File, FileTimes};
use std::io::{self, Seek, Write};
use std::time::{Duration, SystemTime};

use tempfile::{NamedTempFile, TempPath};

use crate::program::folder::Folder;

pub struct StdinFile {
    /// Open for reading only. The program shares its position with us.
    file: File,
    _path: TempPath,
}

/// The time of access that the file begins with, so that any reading moves it.
fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

impl StdinFile {
    /// It goes in the program's own folder, so that a confined program can open `/dev/stdin`.
    pub fn new(input: &str, folder: Option<&Folder>) -> io::Result<Self> {
        let mut written = match folder {
            Some(folder) => NamedTempFile::new_in(folder.path())?,
            None => NamedTempFile::new()?,
        };
        written.write_all(input.as_bytes())?;
        if cfg!(unix) {
            written.as_file().set_times(FileTimes::new().set_accessed(long_ago()))?;
        }
        let path = written.into_temp_path();
        Ok(Self { file: File::open(&path)?, _path: path })
    }

    pub fn handle(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    /// A program that maps the file, or opens it anew, moves its time of access but not its position.
    pub fn has_been_read(&self) -> io::Result<bool> {
        let has_moved = (&self.file).stream_position()? > 0;
        Ok(has_moved || (cfg!(unix) && self.file.metadata()?.accessed()? > long_ago()))
    }
}
