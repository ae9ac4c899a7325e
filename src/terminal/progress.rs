//! Which lessons have been finished. It is a convenience, so nothing here ever fails aloud.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use crate::disk;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Progress {
    format: u32,
    finished: BTreeSet<String>,
}

fn path() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(folders.state_dir().unwrap_or(folders.data_dir()).join("tempter").join("progress.json"))
}

/// `None` for a file that must be left alone: it is damaged, or a later version wrote it.
fn read(path: &Path) -> Option<BTreeSet<String>> {
    match disk::open_plain(path).and_then(disk::read_all) {
        Err(error) => (error.kind() == ErrorKind::NotFound).then(BTreeSet::new),
        Ok(bytes) => {
            let progress: Progress = serde_json::from_slice(&bytes).ok()?;
            (progress.format == FORMAT).then_some(progress.finished)
        }
    }
}

pub fn finished() -> BTreeSet<String> {
    path().and_then(|path| read(&path)).unwrap_or_default()
}

/// It reads the file again, as another window may have added to it.
pub fn add(lesson: &str) -> Option<()> {
    let path = path()?;
    let mut finished = read(&path)?;
    finished.insert(lesson.into());
    std::fs::create_dir_all(path.parent()?).ok()?;
    let progress = Progress { format: FORMAT, finished };
    disk::write_atomically(&path, |out| Ok(serde_json::to_writer(out, &progress)?)).ok()
}
