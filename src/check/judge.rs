//! What is wrong with a run, if anything is.

use std::process::ExitStatus;

use super::Trial;
use super::program::{Ending, Run};
use crate::maze::read::decode::decode_line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer { index: usize },
    WrongFormat(Format),
    TooSlow,
    Crashed { status: ExitStatus, stderr: String, lines: usize },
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
            Self::WrongFormat(_) | Self::TooSlow => None,
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

/// Without the blanks at the end of each line, or the blank lines at the end.
fn lines(run: &Run) -> Vec<&[u8]> {
    let lines = run.stdout.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end).collect()
}

pub fn answers(run: &Run) -> Vec<bool> {
    lines(run).into_iter().map(|line| line == b"YES").collect()
}

pub fn judge(run: &Run, trials: &[Trial]) -> Option<Fault> {
    // A Chinese Windows writes its messages in GBK.
    let text = |bytes: &[u8]| {
        bytes
            .split_inclusive(|&byte| byte == b'\n')
            .map(|line| decode_line(line.into()).0)
            .collect()
    };
    let lines = lines(run);
    match run.ending {
        Ending::OutOfTime => return Some(Fault::TooSlow),
        Ending::Flooded => return Some(Fault::WrongFormat(Format::Flood)),
        Ending::Exited(status) if !status.success() => {
            return Some(Fault::Crashed { status, stderr: text(&run.stderr), lines: lines.len() });
        }
        Ending::Exited(_) => {}
    }
    // The format comes first: one line too few would make every later answer look wrong.
    let format = if !run.has_read {
        Format::Unread
    } else if let Some(index) = lines.iter().position(|&line| line != b"YES" && line != b"NO") {
        Format::NotAnAnswer { index, text: text(lines[index]) }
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
