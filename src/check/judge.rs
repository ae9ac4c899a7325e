//! What is wrong with a run, if anything is.

use std::process::ExitStatus;

use super::Trial;
use crate::base::decode::decode_lines;
use crate::program::{Ending, RunResult};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer { index: usize },
    WrongFormat(Format),
    TooSlow,
    OutOfMemory,
    TooManyProcesses,
    Crashed { status: ExitStatus, stderr: String, lines: usize, is_stack_full: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Format {
    NotAnAnswer {
        index: usize,
        text: String,
    },
    NoNewline,
    Lines {
        printed: usize,
        wanted: usize,
    },
    Flood,
    /// Whatever it printed, it did not look at the cases.
    Unread,
}

impl Fault {
    /// The case at which the output first goes wrong, where that can be told.
    pub fn index(&self) -> Option<usize> {
        match *self {
            Self::WrongAnswer { index }
            | Self::WrongFormat(Format::NotAnAnswer { index, .. })
            | Self::WrongFormat(Format::Lines { printed: index, .. })
            | Self::Crashed { lines: index, .. } => Some(index),
            Self::WrongFormat(_) | Self::TooSlow | Self::OutOfMemory | Self::TooManyProcesses => {
                None
            }
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

/// Without the blanks at the end of each line, or the blank lines at the end.
pub fn lines(run: &RunResult) -> Vec<&[u8]> {
    let lines = run.stdout.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end).collect()
}

pub fn answers(run: &RunResult) -> Vec<bool> {
    lines(run).into_iter().map(|line| line == b"YES").collect()
}

/// How many lines are the right answer. What a stopped run has printed is chance, and counts nothing.
pub fn count_right(run: &RunResult, answers: &[bool]) -> usize {
    let is_right =
        |&(line, &is_yes): &(&[u8], &bool)| line == if is_yes { &b"YES"[..] } else { b"NO" };
    match run.ending {
        Ending::Exited(_) => lines(run).into_iter().zip(answers).filter(is_right).count(),
        _ => 0,
    }
}

pub fn judge(run: &RunResult, trials: &[Trial]) -> Option<Fault> {
    let lines = lines(run);
    match run.ending {
        Ending::OutOfTime => return Some(Fault::TooSlow),
        Ending::OutOfMemory => return Some(Fault::OutOfMemory),
        Ending::TooManyProcesses => return Some(Fault::TooManyProcesses),
        Ending::Flooded => return Some(Fault::WrongFormat(Format::Flood)),
        Ending::Exited(status) if !status.success() => {
            let (stderr, is_stack_full) = (decode_lines(&run.stderr_tail), run.is_stack_full());
            return Some(Fault::Crashed { status, stderr, lines: lines.len(), is_stack_full });
        }
        Ending::Exited(_) => {}
    }
    // The format comes first: one line too few would make every later answer look wrong.
    let format = if !run.has_read {
        Format::Unread
    } else if let Some(index) = lines.iter().position(|&line| line != b"YES" && line != b"NO") {
        Format::NotAnAnswer { index, text: decode_lines(lines[index]) }
    } else if lines.len() != trials.len() {
        Format::Lines { printed: lines.len(), wanted: trials.len() }
    } else if !run.stdout[run.stdout.trim_ascii_end().len()..].contains(&b'\n') {
        Format::NoNewline
    } else {
        let mut pairs = answers(run).into_iter().zip(trials);
        let wrong = pairs.position(|(is_yes, trial)| is_yes != trial.is_yes);
        return wrong.map(|index| Fault::WrongAnswer { index });
    };
    Some(Fault::WrongFormat(format))
}
