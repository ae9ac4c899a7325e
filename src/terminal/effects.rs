//! Doing what the app asks for: files at once, solving, counting and recording in the background.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use super::experiments::Experiments;
use super::judging;
use super::shared::{Deliver, SharedSession};
use crate::app::{Effect, Entry, News, Purpose, Reply};
use crate::base::disk;
use crate::base::sync::lock;
use crate::diagnose::DebugSession;
use crate::maze::read::decode::is_text;
use crate::solve::{self, Limits};
use crate::text;

/// Enough for the first case of any judge input, and quick enough to read at each key.
const PREVIEW_BYTES: u64 = 4 << 20;
/// Enough of a file to tell whether it is text.
const SNIFF_BYTES: u64 = 1 << 10;

pub struct Worker {
    deliver: Deliver,
    solving: Job,
    counting: Job,
    judging: Job,
    session: SharedSession,
    experiments: Option<Experiments>,
}

/// Work on another thread, which is cancelled when this is dropped.
#[derive(Default)]
struct Job(Arc<AtomicBool>);

impl Drop for Job {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Worker {
    /// `deliver` is given the replies that are not ready at once.
    pub fn new(
        deliver: impl Fn(Reply) + Send + Sync + 'static,
        session: Option<DebugSession>,
    ) -> Self {
        Self {
            deliver: Arc::new(deliver),
            solving: Job::default(),
            counting: Job::default(),
            judging: Job::default(),
            session: Arc::new(Mutex::new(session)),
            experiments: None,
        }
    }

    pub fn perform(&mut self, effect: Effect) -> Option<Reply> {
        match effect {
            Effect::Read(path, purpose) => {
                let path = disk::expand_home(path);
                let path = match &purpose {
                    Purpose::Save { own: Some(own) } if disk::is_same_file(own, &path) => {
                        own.clone()
                    }
                    _ => path,
                };
                let limit = if purpose == Purpose::Preview { PREVIEW_BYTES } else { u64::MAX };
                let bytes = read_up_to(&path, limit);
                return Some(Reply::Read(path, purpose, bytes));
            }
            Effect::List(folder) => {
                let folder = fs::canonicalize(&folder).unwrap_or(folder);
                let entries = list(&folder);
                return Some(Reply::Listed(folder, entries));
            }
            Effect::Write { path, old, bytes } => {
                let now = read_up_to(&path, u64::MAX);
                if now.as_ref().ok() != old.as_ref() {
                    return Some(Reply::Changed(now));
                }
                return Some(Reply::Written(disk::write_atomically(&path, |out| {
                    out.write_all(&bytes)
                })));
            }
            Effect::Solve(puzzle) => {
                self.solving = self.start(move |limits| {
                    let answer = solve::solve(&puzzle, limits);
                    Reply::Solved(puzzle, answer)
                });
            }
            Effect::Count(maze) => {
                self.counting = self.start(move |limits| {
                    let counts = solve::count(&maze, limits);
                    Reply::Counted(maze, counts)
                });
            }
            Effect::Experiment => {
                self.experiments = Experiments::start(self.session.clone(), self.deliver.clone());
                return self.experiments.is_some().then_some(Reply::Program(News::Trying(Some(0))));
            }
            Effect::StopExperiments => self.experiments = None,
            Effect::Record(request) => {
                self.experiments = None;
                let session = self.session.clone();
                let deliver = self.deliver.clone();
                thread::spawn(move || {
                    let mut session = lock(&session);
                    let Some(session) = session.as_mut() else { return };
                    let recorded = session.record(request).map(Box::new);
                    let name = session.path().file_name().unwrap_or_default().to_string_lossy();
                    let recorded =
                        recorded.map_err(|why| text::recording::brief_error(&why, &name));
                    deliver(Reply::Program(News::Recorded(recorded)));
                });
            }
            Effect::Create { name, text } => {
                return Some(Reply::Program(News::Created(disk::create_new(&name, &text))));
            }
            Effect::Judge(assignment) => {
                self.experiments = None;
                self.judging = Job::default();
                let is_stopped = self.judging.0.clone();
                judging::start(assignment?, self.session.clone(), self.deliver.clone(), is_stopped);
            }
            Effect::Quit | Effect::Suspend | Effect::Tick(..) => {}
        }
        None
    }

    fn start(&self, work: impl FnOnce(&Limits) -> Reply + Send + 'static) -> Job {
        let job = Job::default();
        let cancelled = job.0.clone();
        let deliver = self.deliver.clone();
        thread::spawn(move || {
            let reply = work(&Limits { cancelled: Some(cancelled.clone()), ..Limits::default() });
            if !cancelled.load(Ordering::Relaxed) {
                deliver(reply);
            }
        });
        job
    }
}

fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    disk::read_all(disk::open_plain(path)?.take(limit))
}

/// Folders, then text files, each by name. Hidden ones are left out.
fn list(folder: &Path) -> io::Result<Vec<Entry>> {
    let is_shown = |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let paths = fs::read_dir(folder)?.flatten().filter(is_shown).map(|entry| entry.path());
    let entry = |path: PathBuf| match path.is_dir() {
        true => Some(Entry::Folder(path)),
        false => may_be_text(&path).then_some(Entry::File(path)),
    };
    let mut entries: Vec<_> = paths.filter_map(entry).collect();
    entries.sort();
    Ok(entries)
}

/// A file that cannot be read stays in the list, where choosing it says why.
fn may_be_text(path: &Path) -> bool {
    read_up_to(path, SNIFF_BYTES).map_or(path.is_file(), |head| is_text(&head))
}
