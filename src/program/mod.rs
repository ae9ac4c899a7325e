//! A learner's program: building it from its source, and running it confined and within limits.
//!
//! ```text
//! source ─ build ─ Program ─ run
//!            │                │
//!        toolchain ─────── folder ─ confine
//! ```

mod build;
pub mod confine;
mod folder;
pub mod harness;
mod run;
mod signature;
pub mod source;
pub mod syntax;
mod toolchain;
pub mod trials;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;

use crate::base::disk;
use crate::base::locale::{Complaint, say};
pub use build::{Allowance, BuildError, Builder};
use confine::Confinement;
use folder::Folder;
use harness::{Exchange, Returned};
pub use run::{Ending, MAX_MEMORY, MAX_PROCESSES, RunResult, TimeLimit};
pub use toolchain::ToolError;

/// The CPU time that is allowed for starting, until that has been measured.
const USUAL_START: TimeLimit = TimeLimit { cpu: Duration::from_secs(1), waiting: Duration::ZERO };
/// However small the limit, a program may take this long with nothing to do.
const SLOWEST_START: Duration = Duration::from_secs(2);

pub struct Program {
    /// Its name, then its arguments.
    command: Vec<OsString>,
    /// Where it was built, and runs. The user's own command has none.
    folder: Option<Folder>,
    confinement: Confinement,
    /// For a program that was built with a harness.
    exchange: Option<Exchange>,
    /// What had to be forgiven for it to build.
    pub allowances: Vec<Allowance>,
    /// What it takes with nothing to do, which no limit counts.
    start: TimeLimit,
    /// It is stopped once it has printed so many bytes.
    max_output: usize,
    /// The time of all its runs so far, with their waiting.
    pub spent: Duration,
    /// Whether it has ever ended with processes of its own still running.
    pub leaves_children: bool,
}

/// How a program was built, so that changed copies of its source can be built alike.
#[derive(Clone)]
pub struct Recipe {
    pub confinement: Confinement,
    allowances: Vec<Allowance>,
    start: TimeLimit,
}

impl Program {
    pub fn recipe(&self) -> Recipe {
        Recipe {
            confinement: self.confinement,
            allowances: self.allowances.clone(),
            start: self.start,
        }
    }

    /// The user's own command, which runs as it is.
    pub fn of_command(command: Vec<OsString>) -> Self {
        Self {
            command,
            folder: None,
            confinement: Confinement::Unconfined,
            exchange: None,
            allowances: Vec::new(),
            start: USUAL_START,
            max_output: run::USUAL_OUTPUT,
            spent: Duration::ZERO,
            leaves_children: false,
        }
    }

    pub fn allow_output(&mut self, bytes: usize) {
        self.max_output = bytes.max(run::USUAL_OUTPUT);
    }

    /// Where a file of this name is, for the program.
    pub fn path_of(&self, file: &str) -> PathBuf {
        self.folder.as_ref().map_or(file.into(), |folder| folder.path().join(file))
    }

    /// Runs it on an input that asks for no work, to learn whether it starts and how long that takes.
    pub fn measure_start(&mut self, input: &str, timeout: Duration) -> io::Result<RunResult> {
        self.start = TimeLimit::default();
        let run = self.run(input, timeout.max(SLOWEST_START))?;
        if matches!(run.ending, Ending::Exited(_)) {
            self.start = TimeLimit { cpu: run.time, waiting: run.waited };
        }
        Ok(run)
    }

    pub fn run(&mut self, input: &str, limit: impl Into<TimeLimit>) -> io::Result<RunResult> {
        let mut limit = limit.into();
        limit.cpu = limit.cpu.saturating_add(self.start.cpu);
        limit.waiting += self.start.waiting;
        if let Some(exchange) = &self.exchange {
            exchange.forget_returned()?;
        }
        let run = run::execute(&self.command, self.folder.as_ref(), input, limit, self.max_output)?;
        self.spent += run.time + run.waited;
        self.leaves_children |= run.has_left_children;
        Ok(run)
    }

    /// Sets the arguments of each call that its harness makes, from the next run on. It is an error
    /// if some do not suit the function.
    pub fn set_calls(&mut self, calls: &[Vec<Value>]) -> io::Result<()> {
        self.exchange()?.set_calls(calls)
    }

    /// What came of each call that finished in the last run.
    pub fn returned(&self) -> io::Result<Vec<Returned>> {
        self.exchange()?.returned()
    }

    fn exchange(&self) -> io::Result<&Exchange> {
        let missing = || say!("it was not built to call a function", "它不是为调用函数而编译的");
        self.exchange.as_ref().ok_or_else(|| Complaint(missing()).into())
    }

    /// The CPU time of `run`, less that of starting.
    pub fn time_of_work(&self, run: &RunResult) -> Duration {
        run.time.saturating_sub(self.start.cpu)
    }

    /// Whether it is a compiled program that names this function of the C library.
    pub fn imports(&self, function: &str) -> bool {
        let [file] = &self.command[..] else { return false };
        let bytes = disk::open_plain(file.as_ref()).and_then(disk::read_all);
        let symbol = format!("{function}\0");
        bytes.is_ok_and(|bytes| memchr::memmem::find(&bytes, symbol.as_bytes()).is_some())
    }
}
