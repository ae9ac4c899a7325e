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

    /// Whether it was stopped while it slept or waited, and not while it worked.
    pub fn was_waiting(&self) -> bool {
        self.ending == Ending::OutOfTime && self.waited > self.time
    }

    /// The exception that ended it or one of its threads, with any message.
    pub fn exception(&self) -> Option<String> {
        exception_in(&self.stderr())
    }

    /// Both ends of its stderr, which overlap if it is short.
    fn stderr(&self) -> String {
        decode_lines(&[&self.stderr_head[..], b"\n", &self.stderr_tail].concat())
    }
}

fn exception_in(stderr: &str) -> Option<String> {
    let java = stderr
        .lines()
        .find_map(|line| Some(line.split_once("Exception in thread \"")?.1.split_once("\" ")?.1));
    // The calls of a traceback are indented, and the exception comes after them.
    let python = stderr
        .rsplit_once("\n  File \"")
        .and_then(|(_, last_call)| last_call.lines().skip(1).find(|line| !line.starts_with(' ')));
    let cpp = stderr.lines().find_map(|line| {
        let after = |words| Some(line.split_once(words)?.1.trim_matches('\''));
        after("throwing an instance of ").or(after("uncaught exception of type "))
    });
    java.or(python).or(cpp).map(|exception| exception.trim().into())
}

#[cfg(test)]
mod tests {
    use super::exception_in;

    #[test]
    fn each_language_s_exception_is_found_amid_other_output() {
        let java = "at 3\nException in thread \"main\" java.util.InputMismatchException\n\tat A.b";
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 1\n    int(x)\n\
                      ValueError: bad\nbye";
        let cpp = "terminate called after throwing an instance of 'std::out_of_range'\n  what(): a";
        let found = [java, python, cpp, "at 3"].map(|text| exception_in(text).unwrap_or_default());
        assert_eq!(
            found,
            ["java.util.InputMismatchException", "ValueError: bad", "std::out_of_range", ""]
        );
    }
}
