//! Running a learner's program twice on an input: as it is, and with hooks.

use std::fs::File;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::instrument::{self, Detail};
use super::outline::SiteId;
use super::recording::{Code, End};
use super::trace::Trace;
use crate::base::decode::decode_lines;
use crate::base::printable::excerpt;
use crate::program::source::{Language, Source};
use crate::program::{BuildError, Ending, Program, RunResult};

/// The size of the recording's file. The hooks end the program when it is full.
pub const MAX_RECORDING_BYTES: u64 = 512 << 20;
/// For a run that may never end, or of which only the beginning is wanted.
const SHORT_RECORDING_BYTES: u64 = 8 << 20;
/// After so many words, the hooks of C, C++ and Java record only what a helper writes.
const WORDS_WITH_HELPERS: usize = 4 << 20;
/// Hooks slow a program down, most of all in Python, so it is given this many times as long.
const RECORDING_TIMEOUTS: u32 = 10;

pub struct Recorder {
    pub plain: Program,
    instrumented: Program,
    pub code: Arc<Code>,
    pub detail: Detail,
    pub timeout: Duration,
}

/// What a run printed, and how it ended.
#[derive(Clone, PartialEq, Eq)]
pub struct RunSummary {
    pub output: String,
    pub end: End,
}

impl RunSummary {
    pub fn of(run: &RunResult) -> Self {
        // A thread that dies leaves the status at 0.
        let has_thread_died = run.stderr_head.starts_with(b"Exception in thread");
        let end = match run.ending {
            Ending::Exited(status) if status.success() && !has_thread_died => End::Finished,
            Ending::Exited(status) => {
                let stderr = decode_lines(&run.stderr_tail);
                let message = run.exception().unwrap_or(stderr.lines().last().unwrap_or("").into());
                let message = excerpt(message.trim().trim_start_matches("java.lang."), 80);
                End::Crashed { status, message, is_stack_full: run.is_stack_full() }
            }
            _ => End::Stopped,
        };
        Self { output: decode_lines(&run.stdout), end }
    }

    /// Whether both ended in the same way and, if they finished, printed the same.
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.end) == std::mem::discriminant(&other.end)
            && (self.end != End::Finished || self.output == other.output)
    }
}

impl Recorder {
    pub fn new(
        source: &Source,
        plain: Program,
        watched: &[String],
        timeout: Duration,
    ) -> Result<Self, BuildError> {
        let instrument::Instrumented { program: instrumented, outline, detail } =
            instrument::build(source, &plain, watched)?;
        Ok(Self {
            plain,
            instrumented,
            code: Arc::new(Code::new(source, outline)),
            detail,
            timeout,
        })
    }

    /// For a program with a harness: the arguments of each call that its next runs make.
    pub fn set_calls(&mut self, calls: &[Vec<serde_json::Value>]) -> io::Result<()> {
        self.plain.set_calls(calls)?;
        self.instrumented.set_calls(calls)
    }

    /// Whether the hooks stopped recording the functions that `search` calls to help it.
    pub fn has_left_out_helpers(&self, trace: &Trace, search: &[SiteId]) -> bool {
        let outline = &self.code.outline;
        let is_called = |helper: SiteId| {
            outline.callers(helper).iter().any(|&site| search.contains(&outline[site].function))
        };
        trace.words_read > WORDS_WITH_HELPERS
            && self.code.language != Language::Python
            && outline.functions().any(|it| !search.contains(&it) && is_called(it))
    }

    pub fn run_plain(&mut self, input: &str) -> io::Result<RunSummary> {
        self.plain.run(input, self.timeout).map(|run| RunSummary::of(&run))
    }

    /// Runs the copy with hooks. The file that it wrote is returned open and already deleted, so it
    /// is gone once it is closed.
    pub fn record(&mut self, input: &str, is_short: bool) -> io::Result<(RunSummary, File)> {
        // A rename replaces whatever the last run may have left under that name, and follows no link.
        let path = self.instrumented.path_of("recording");
        let file =
            tempfile::NamedTempFile::new_in(self.instrumented.path_of(""))?.persist(&path)?;
        file.set_len(if is_short { SHORT_RECORDING_BYTES } else { MAX_RECORDING_BYTES })?;
        let timeout = self.timeout.saturating_mul(if is_short { 1 } else { RECORDING_TIMEOUTS });
        let run = self.instrumented.run(input, timeout)?;
        // Windows may keep the name of a deleted file for as long as it is open.
        let spent =
            tempfile::NamedTempFile::new_in(self.instrumented.path_of(""))?.into_temp_path();
        std::fs::rename(path, &spent)?;
        Ok((RunSummary::of(&run), file))
    }
}
