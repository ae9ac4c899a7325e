//! What is wrong with a run, if anything is.

use std::process::ExitStatus;

use super::Trial;
use crate::base::decode::decode_lines;
use crate::judge::Verdict;
use crate::program::{Ending, RunResult};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    WrongAnswer {
        index: usize,
    },
    WrongFormat(Format),
    TooSlow,
    OutOfMemory,
    TooManyProcesses,
    Crashed {
        status: ExitStatus,
        exception: Option<String>,
        stderr: String,
        lines: usize,
        is_stack_full: bool,
    },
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

impl Symptom {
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

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::WrongAnswer { .. } => Verdict::WrongAnswer,
            Self::WrongFormat(_) => Verdict::WrongFormat,
            Self::TooSlow => Verdict::TooSlow,
            Self::Crashed { .. } | Self::OutOfMemory | Self::TooManyProcesses => Verdict::Crashed,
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

/// Each YES and NO that it printed, in any case and whatever else it did.
pub fn answers_among(output: &[u8]) -> Vec<bool> {
    let mut answers = Vec::new();
    for word in output.split(|byte| !byte.is_ascii_alphabetic()).map(<[u8]>::to_ascii_uppercase) {
        // With no newline between them, they make one word: `NOYESNO`.
        let mut rest = &word[..];
        let mut in_word = Vec::new();
        while let Some(after) = rest.strip_prefix(b"YES").or(rest.strip_prefix(b"NO")) {
            in_word.push(rest[0] == b'Y');
            rest = after;
        }
        if rest.is_empty() {
            answers.extend(in_word);
        }
    }
    answers
}

pub fn judge(run: &RunResult, trials: &[Trial]) -> Option<Symptom> {
    match run.ending {
        Ending::OutOfTime => return Some(Symptom::TooSlow),
        Ending::OutOfMemory => return Some(Symptom::OutOfMemory),
        Ending::TooManyProcesses => return Some(Symptom::TooManyProcesses),
        Ending::Flooded => return Some(Symptom::WrongFormat(Format::Flood)),
        Ending::Exited(status) if !status.success() => {
            return Some(Symptom::Crashed {
                status,
                exception: run.exception(),
                stderr: decode_lines(&run.stderr_tail),
                lines: lines(run).len(),
                is_stack_full: run.is_stack_full(),
            });
        }
        Ending::Exited(_) => {}
    }
    // The format comes first: one line too few would make every later answer look wrong.
    let fault = wrong_format(run, trials.len()).map(Symptom::WrongFormat).or_else(|| {
        let mut pairs = answers(run).into_iter().zip(trials);
        let index = pairs.position(|(is_yes, trial)| is_yes != trial.is_yes)?;
        Some(Symptom::WrongAnswer { index })
    })?;
    Some(if run.has_read { fault } else { Symptom::WrongFormat(Format::Unread) })
}

/// What is wrong with the output of a run on so many `cases`, whatever its answers are.
pub fn wrong_format(run: &RunResult, cases: usize) -> Option<Format> {
    let lines = lines(run);
    if let Some(index) = lines.iter().position(|&line| line != b"YES" && line != b"NO") {
        Some(Format::NotAnAnswer { index, text: decode_lines(lines[index]) })
    } else if lines.len() != cases {
        Some(Format::Lines { printed: lines.len(), wanted: cases })
    } else if !run.stdout[run.stdout.trim_ascii_end().len()..].contains(&b'\n') {
        Some(Format::NoNewline)
    } else {
        None
    }
}
