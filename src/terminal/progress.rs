//! Which lessons have been seen or done. It is a convenience, so nothing here ever fails aloud.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use crate::base::disk;
use crate::lesson::{Tick, Ticks};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Progress {
    format: u32,
    finished: BTreeSet<String>,
    /// Those that were read to the end, and not done.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    seen: BTreeSet<String>,
}

impl Progress {
    fn of(ticks: &Ticks) -> Self {
        let names = |wanted| {
            ticks.iter().filter(|(_, tick)| **tick == wanted).map(|it| it.0.clone()).collect()
        };
        Self { format: FORMAT, finished: names(Tick::Done), seen: names(Tick::Seen) }
    }

    fn ticks(self) -> Ticks {
        let seen = self.seen.into_iter().map(|name| (name, Tick::Seen));
        seen.chain(self.finished.into_iter().map(|name| (name, Tick::Done))).collect()
    }
}

fn path() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(folders.state_dir().unwrap_or(folders.data_dir()).join("tempter").join("progress.json"))
}

/// What was found where progress is kept.
enum Stored {
    Whole(Ticks),
    /// With the names that can still be made out in it.
    Damaged(Ticks),
    /// It cannot be read, or a later version wrote it, so it must be left alone.
    NotOurs,
}

fn read(path: &Path) -> Stored {
    match disk::open_plain(path).and_then(disk::read_all) {
        Ok(bytes) => parse(&UTF_8.decode(&bytes).0),
        Err(error) if error.kind() == ErrorKind::NotFound => Stored::Whole(Ticks::new()),
        Err(_) => Stored::NotOurs,
    }
}

fn parse(json: &str) -> Stored {
    let value: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
    if value["format"].as_u64() > Some(FORMAT.into()) {
        return Stored::NotOurs;
    }
    if let Ok(progress @ Progress { format: FORMAT, .. }) = serde_json::from_value(value) {
        return Stored::Whole(progress.ticks());
    }
    let finished = names_after(json, "\"finished\"");
    let seen = names_after(json, "\"seen\"");
    Stored::Damaged(Progress { format: FORMAT, finished, seen }.ticks())
}

/// In `…"finished":["exactly","un`, every second piece between quotes is a name.
fn names_after(json: &str, key: &str) -> BTreeSet<String> {
    let rest = json.split_once(key).map_or("", |(_, rest)| rest);
    let list = rest.split(']').next().unwrap_or_default();
    let quoted = list.split_inclusive('"').skip(1).step_by(2);
    quoted.filter_map(|name| name.strip_suffix('"')).map(String::from).collect()
}

pub fn ticks() -> Ticks {
    match path().map(|path| read(&path)) {
        Some(Stored::Whole(ticks) | Stored::Damaged(ticks)) => ticks,
        Some(Stored::NotOurs) | None => Ticks::new(),
    }
}

/// It reads the file again, as another window may have added to it. A lesson that is done stays so.
pub fn add(lesson: &str, tick: Tick) -> Option<()> {
    let path = path()?;
    let mut ticks = match read(&path) {
        Stored::Whole(ticks) => ticks,
        Stored::Damaged(ticks) => {
            std::fs::copy(&path, path.with_extension("json.damaged")).ok()?;
            ticks
        }
        Stored::NotOurs => return None,
    };
    let best = ticks.entry(lesson.into()).or_insert(tick);
    *best = tick.max(*best);
    std::fs::create_dir_all(path.parent()?).ok()?;
    let progress = Progress::of(&ticks);
    disk::write_atomically(&path, |out| Ok(serde_json::to_writer(out, &progress)?)).ok()
}
