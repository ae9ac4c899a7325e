//! Which lessons have been finished. It is a convenience, so nothing here ever fails aloud.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use crate::base::disk;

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

/// What was found where progress is kept.
enum Stored {
    Whole(BTreeSet<String>),
    /// With the names that can still be made out in it.
    Damaged(BTreeSet<String>),
    /// It cannot be read, or a later version wrote it, so it must be left alone.
    NotOurs,
}

fn read(path: &Path) -> Stored {
    match disk::open_plain(path).and_then(disk::read_all) {
        Ok(bytes) => parse(&UTF_8.decode(&bytes).0),
        Err(error) if error.kind() == ErrorKind::NotFound => Stored::Whole(BTreeSet::new()),
        Err(_) => Stored::NotOurs,
    }
}

fn parse(json: &str) -> Stored {
    let value: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
    if value["format"].as_u64() > Some(FORMAT.into()) {
        return Stored::NotOurs;
    }
    if let Ok(Progress { format: FORMAT, finished }) = serde_json::from_value(value) {
        return Stored::Whole(finished);
    }
    // In `…"finished":["exactly","un`, every second piece between quotes is a name.
    let list = json.split_once("\"finished\"").map_or("", |(_, list)| list);
    let quoted = list.split_inclusive('"').skip(1).step_by(2);
    Stored::Damaged(quoted.filter_map(|name| name.strip_suffix('"')).map(String::from).collect())
}

pub fn finished() -> BTreeSet<String> {
    match path().map(|path| read(&path)) {
        Some(Stored::Whole(finished) | Stored::Damaged(finished)) => finished,
        Some(Stored::NotOurs) | None => BTreeSet::new(),
    }
}

/// It reads the file again, as another window may have added to it.
pub fn add(lesson: &str) -> Option<()> {
    let path = path()?;
    let mut finished = match read(&path) {
        Stored::Whole(finished) => finished,
        Stored::Damaged(finished) => {
            std::fs::copy(&path, path.with_extension("json.damaged")).ok()?;
            finished
        }
        Stored::NotOurs => return None,
    };
    finished.insert(lesson.into());
    std::fs::create_dir_all(path.parent()?).ok()?;
    let progress = Progress { format: FORMAT, finished };
    disk::write_atomically(&path, |out| Ok(serde_json::to_writer(out, &progress)?)).ok()
}
