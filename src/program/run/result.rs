//! What a run did, and how it ended.

use std::process::ExitStatus;
use std::time::Duration;

use crate::base::decode::decode_lines;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooManyProcesses,
    /// It printed more than is kept.
    Flooded,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

pub struct RunResult {
    pub ending: Ending,
    /// CPU time where the system tells it, and otherwise time by the clock.
    pub time: Duration,
    /// The time in which it had no work for a core.
    pub waited: Duration,
    pub stdout: Vec<u8>,
    pub stderr_head: Vec<u8>,
    pub stderr_tail: Vec<u8>,
    /// Whether it took any of its input.
    pub has_read: bool,
    /// Whether it ended with processes of its own still running. They have been stopped.
    pub has_left_children: bool,
}

impl RunResult {
    /// Whether it died of too many calls.
    pub fn is_stack_full(&self) -> bool {
        const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();
        let Ending::Exited(status) = self.ending else { return false };
        let stderr = self.stderr();
        let signs = ["RecursionError", "StackOverflowError", "stack overflow"];
        status.code() == Some(WINDOWS_STACK_OVERFLOW)
            || signs.iter().any(|sign| stderr.contains(sign))
    }

    /// Both ends of its stderr, which overlap if it is short.
    fn stderr(&self) -> String {
        decode_lines(&[&self.stderr_head[..], b"\n", &self.stderr_tail].concat())
    }
}
