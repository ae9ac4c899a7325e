//! Running another program within a time, and keeping only so much of what it writes.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Trial;
use super::cleanup::Cleanup;
use crate::maze::write::judge_input;
use crate::sync::lock;

/// Far more than the answers of any batch.
const MAX_OUTPUT: usize = 1 << 20;
const KEPT_OF_STDERR: usize = 2000;
/// How long to wait for the pipes to close, in case a process that escaped is holding them.
const LAST_WORDS: Duration = Duration::from_millis(500);

pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    cleanup: Cleanup,
    /// The least time that a run has taken, which is about what it needs to start.
    pub quickest: Option<Duration>,
    /// Whether it has ever ended with processes of its own still running.
    pub leaves_children: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Only its end.
    pub stderr: Vec<u8>,
    pub has_read: bool,
}

impl Program {
    pub fn new(name: OsString, arguments: Vec<OsString>) -> io::Result<Self> {
        Ok(Self {
            name,
            arguments,
            cleanup: Cleanup::new()?,
            quickest: None,
            leaves_children: false,
        })
    }

    pub(super) fn run(&mut self, trials: &[Trial], timeout: Duration) -> io::Result<Run> {
        let input = judge_input(trials.iter().map(|trial| &trial.puzzle));
        let (length, (mut unread, mut writer)) = (input.len() as u64, io::pipe()?);
        thread::spawn(move || writer.write_all(input.as_bytes()));
        let mut command = Command::new(&self.name);
        command.args(&self.arguments).stdin(unread.try_clone()?);
        let mut child =
            self.cleanup.spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        let began = Instant::now();
        let stdout = Capture::of(child.stdout.take(), MAX_OUTPUT);
        let stderr = Capture::of(child.stderr.take(), KEPT_OF_STDERR);

        let ending = loop {
            match child.try_wait().transpose() {
                _ if stdout.is_full() => break Ok(Ending::Flooded),
                Some(status) => break status.map(Ending::Exited),
                None if began.elapsed() > timeout => break Ok(Ending::OutOfTime),
                None => thread::sleep(Duration::from_micros(500)),
            }
        };
        let (taken, had_children) = (began.elapsed(), self.cleanup.end(&mut child));
        if let Ok(Ending::Exited(_)) = ending {
            self.quickest = Some(self.quickest.map_or(taken, |quickest| quickest.min(taken)));
            self.leaves_children |= had_children;
        }
        let (stdout, mut stderr) = (stdout.finish(), stderr.finish());
        // A line that was cut may begin in the middle of a character.
        if let Some(end) = memchr::memchr(b'\n', stderr.trim_ascii_end())
            .filter(|_| stderr.len() == KEPT_OF_STDERR)
        {
            stderr.drain(..=end);
        }
        let ending = if stdout.len() == MAX_OUTPUT { Ending::Flooded } else { ending? };
        // Emptying the pipe frees the writer, and tells whether the program took anything.
        let has_read = io::copy(&mut unread, &mut io::sink())? < length;
        Ok(Run { ending, stdout, stderr, has_read })
    }
}

/// The last bytes of a pipe, which a thread keeps drained.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    limit: usize,
    reader: JoinHandle<()>,
}

impl Capture {
    fn of(pipe: Option<impl Read + Send + 'static>, limit: usize) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut chunk) = (pipe, [0; 1 << 14]) else { return };
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut kept = lock(&shared);
                kept.extend(&chunk[..length]);
                let excess = kept.len().saturating_sub(limit);
                kept.drain(..excess);
            }
        });
        Self { kept, limit, reader }
    }

    fn is_full(&self) -> bool {
        lock(&self.kept).len() == self.limit
    }

    fn finish(self) -> Vec<u8> {
        let began = Instant::now();
        while !self.reader.is_finished() && began.elapsed() < LAST_WORDS {
            thread::sleep(Duration::from_micros(100));
        }
        std::mem::take(&mut lock(&self.kept))
    }
}
