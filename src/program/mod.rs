//! Running another program within limits of time, memory and output.

mod cleanup;
#[cfg(unix)]
mod processes;
pub mod source;
pub mod syntax;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::base::sync::lock;
use crate::check::Trial;
use crate::maze::write::judge_input;
use cleanup::Cleanup;

/// Far more than the answers of any batch.
const MAX_OUTPUT: usize = 1 << 20;
const KEPT_OF_STDERR: usize = 2000;
/// How long to wait for the pipes to close, in case a process that escaped is holding them.
const LAST_WORDS: Duration = Duration::from_millis(500);

/// A program that we built may hold this much memory, and write files this large.
pub const MAX_MEMORY: u64 = 1 << 30;
#[cfg(target_os = "linux")]
const MAX_FILE: u64 = 64 << 20;
/// The CPU time allowed for starting, until that has been measured.
const MAX_STARTUP: Duration = Duration::from_secs(4);
/// A program may use no CPU for this long, and twice its limit more.
const MIN_SLEEP: Duration = Duration::from_secs(2);
/// The clock ends a run only after this many times its limit, so a busy machine fails nobody.
const MAX_SLOWDOWN: u32 = 20;
const MEASURE_EVERY: Duration = Duration::from_millis(25);

pub struct Program {
    /// Its name, then its arguments.
    pub command: Vec<OsString>,
    cleanup: Cleanup,
    /// Where it was built, and runs.
    folder: Option<TempDir>,
    /// The time that it takes with no cases, which no limit counts.
    pub startup: Duration,
    /// The time of all runs so far, and of each sleep that ended one.
    pub spent: Duration,
    /// Whether it has ever ended with processes of its own still running.
    pub leaves_children: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

pub struct Run {
    pub ending: Ending,
    /// CPU time, where the system tells it.
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr_head: Vec<u8>,
    pub stderr_tail: Vec<u8>,
    pub has_read: bool,
}

impl Program {
    pub fn new(command: Vec<OsString>) -> io::Result<Self> {
        Self::with(command, None)
    }

    /// One that is yet to be built, and so has no command.
    pub fn in_folder(folder: TempDir) -> io::Result<Self> {
        Self::with(Vec::new(), Some(folder))
    }

    fn with(command: Vec<OsString>, folder: Option<TempDir>) -> io::Result<Self> {
        let cleanup = Cleanup::new(folder.as_ref().map(|folder| folder.path().into()))?;
        let (startup, spent) = (MAX_STARTUP, Duration::ZERO);
        Ok(Self { command, cleanup, folder, startup, spent, leaves_children: false })
    }

    /// Where a file of this name is, for the program.
    pub fn path_of(&self, file: &str) -> PathBuf {
        self.folder.as_ref().map_or(file.into(), |folder| folder.path().join(file))
    }

    /// Runs it with no cases, to learn whether it starts and how long that takes.
    pub fn start_up(&mut self, timeout: Duration) -> io::Result<Run> {
        // What the compiler left running is not the program's doing.
        self.leaves_children = false;
        let run = self.run(&[], timeout)?;
        let has_ended = matches!(run.ending, Ending::Exited(_));
        self.startup = if has_ended { run.time } else { Duration::ZERO };
        Ok(run)
    }

    /// Whether it is a compiled program that names this function of the C library.
    pub fn imports(&self, function: &str) -> bool {
        let [file] = &self.command[..] else { return false };
        let bytes =
            crate::base::disk::open_plain(file.as_ref()).and_then(crate::base::disk::read_all);
        let symbol = format!("{function}\0");
        bytes.is_ok_and(|bytes| memchr::memmem::find(&bytes, symbol.as_bytes()).is_some())
    }

    pub fn run(&mut self, trials: &[Trial], timeout: Duration) -> io::Result<Run> {
        self.run_on(judge_input(trials.iter().map(|trial| &trial.puzzle)), timeout)
    }

    pub fn run_on(&mut self, input: String, timeout: Duration) -> io::Result<Run> {
        self.execute(&self.command.clone(), input, timeout)
    }

    /// Runs any command, such as the compiler, where the program runs and under its limits.
    pub fn execute(
        &mut self,
        words: &[OsString],
        input: String,
        timeout: Duration,
    ) -> io::Result<Run> {
        let (length, (mut unread, mut writer)) = (input.len() as u64, io::pipe()?);
        thread::spawn(move || writer.write_all(input.as_bytes()));
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(unread.try_clone()?);
        if let Some(folder) = &self.folder {
            command.current_dir(folder).env("TMPDIR", folder.path());
        }
        let mut spawn =
            || self.cleanup.spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
        let mut child = if self.folder.is_some() { with_file_limit(spawn) } else { spawn() }?;
        let began = Instant::now();
        let stdout = Capture::of(child.stdout.take(), MAX_OUTPUT);
        let stderr = Capture::of(child.stderr.take(), KEPT_OF_STDERR);

        let ending = self.watch(&mut child, &stdout, timeout);
        let time = self.cleanup.usage().map_or(began.elapsed(), |usage| usage.cpu_time);
        let had_children = self.cleanup.end(&mut child);
        self.spent += time;
        self.leaves_children |= had_children && matches!(ending, Ok(Ending::Exited(_)));
        let (stdout, Kept { head: stderr_head, tail: mut stderr }) =
            (stdout.finish().tail, stderr.finish());
        // A line that was cut may begin in the middle of a character.
        if let Some(end) = memchr::memchr(b'\n', stderr.trim_ascii_end())
            .filter(|_| stderr.len() == KEPT_OF_STDERR)
        {
            stderr.drain(..=end);
        }
        let ending = if stdout.len() == MAX_OUTPUT { Ending::Flooded } else { ending? };
        // Emptying the pipe frees the writer, and tells whether the program took anything.
        let has_read = io::copy(&mut unread, &mut io::sink())? < length;
        Ok(Run { ending, time, stdout, stderr_head, stderr_tail: stderr, has_read })
    }

    /// Waits until `child` ends or passes a limit.
    fn watch(
        &mut self,
        child: &mut Child,
        stdout: &Capture,
        timeout: Duration,
    ) -> io::Result<Ending> {
        let limit = timeout.saturating_add(self.startup);
        let max_sleep = timeout.saturating_mul(2).saturating_add(MIN_SLEEP);
        let max_wait = limit.saturating_mul(MAX_SLOWDOWN).saturating_add(max_sleep);
        let began = Instant::now();
        let (mut measured, mut last_worked, mut time) = (began, began, Duration::ZERO);
        while !stdout.is_full() {
            if let Some(status) = child.try_wait()? {
                return Ok(Ending::Exited(status));
            }
            // A short run is seen to end at once, and a long one costs little to watch.
            thread::sleep((began.elapsed() / 16).min(MEASURE_EVERY / 4));
            if measured.elapsed() < MEASURE_EVERY {
                continue;
            }
            measured = Instant::now();
            let usage = self.cleanup.usage();
            let now = usage.as_ref().map_or(began.elapsed(), |usage| usage.cpu_time);
            if now > time {
                (time, last_worked) = (now, measured);
            }
            if self.folder.is_some() && usage.is_some_and(|used| used.resident_bytes > MAX_MEMORY) {
                return Ok(Ending::OutOfMemory);
            }
            if time > limit || last_worked.elapsed() > max_sleep || began.elapsed() > max_wait {
                self.spent += last_worked.elapsed();
                return Ok(Ending::OutOfTime);
            }
        }
        Ok(Ending::Flooded)
    }
}

/// Starts a child that can write no file larger than `MAX_FILE`. It lowers this whole process's
/// limit for a moment, so two threads must not call it at once.
#[cfg(target_os = "linux")]
fn with_file_limit(spawn: impl FnOnce() -> io::Result<Child>) -> io::Result<Child> {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit, setrlimit};

    // A quick child would write before a limit could be put on it, so it inherits one from us.
    let ours = getrlimit(Resource::Fsize);
    let current = Some(ours.current.map_or(MAX_FILE, |bytes| bytes.min(MAX_FILE)));
    let _ = setrlimit(Resource::Fsize, Rlimit { current, ..ours });
    let child = spawn();
    let _ = setrlimit(Resource::Fsize, ours);
    // A lowered maximum cannot be raised again, so only the child's is lowered.
    child.inspect(|child| {
        let limit = Rlimit { current, maximum: current };
        let _ = prlimit(Some(Pid::from_child(child)), Resource::Fsize, limit);
    })
}

#[cfg(not(target_os = "linux"))]
fn with_file_limit(spawn: impl FnOnce() -> io::Result<Child>) -> io::Result<Child> {
    spawn()
}

#[derive(Default)]
struct Kept {
    head: Vec<u8>,
    tail: Vec<u8>,
}

/// The first and the last bytes of a pipe, which a thread keeps drained.
struct Capture {
    kept: Arc<Mutex<Kept>>,
    limit: usize,
    reader: JoinHandle<()>,
}

impl Capture {
    fn of(pipe: Option<impl Read + Send + 'static>, limit: usize) -> Self {
        let kept = Arc::new(Mutex::new(Kept::default()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut chunk) = (pipe, [0; 1 << 14]) else { return };
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let Kept { head, tail } = &mut *lock(&shared);
                head.extend(&chunk[..length.min(KEPT_OF_STDERR - head.len())]);
                tail.extend(&chunk[..length]);
                tail.drain(..tail.len().saturating_sub(limit));
            }
        });
        Self { kept, limit, reader }
    }

    fn is_full(&self) -> bool {
        lock(&self.kept).tail.len() == self.limit
    }

    fn finish(self) -> Kept {
        let began = Instant::now();
        while !self.reader.is_finished() && began.elapsed() < LAST_WORDS {
            thread::sleep(Duration::from_micros(100));
        }
        std::mem::take(&mut lock(&self.kept))
    }
}
