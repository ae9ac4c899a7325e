//! The first place where a learner's program does something that no right one would.

use super::walk::Flaw;
use crate::judge::Verdict;
use crate::judge::problem::{CaseFailure, Mishap};
use crate::maze::Point;
use crate::record::trace::CallId;

#[derive(Clone, Debug)]
pub struct Fault {
    pub evidence: Evidence,
    /// The call that it is in, if it is in one.
    pub call: Option<CallId>,
    pub pointer: Pointer,
    /// The route that was missed, from its first cell.
    pub route: Vec<Point>,
}

/// What the run shows. Unlike the lines that are pointed at, it is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    IllegalStep(Flaw),
    LostRoute(Loss),
    NotSearched,
    IgnoredRoute,
    FalseArrival,
    Crash {
        line: usize,
        /// It died while reading a number, and this line had just read cells.
        read_before: Option<usize>,
    },
    FullStack,
    EndlessLoop,
    /// The check failed with this verdict, and the search shows nothing.
    Judged(Verdict),
    /// On a case of another problem, it gave a wrong result, or none.
    WrongResult,
    NoResult,
}

impl Evidence {
    pub fn of(failure: &CaseFailure) -> Self {
        match failure.mishap {
            Mishap::Wrong { .. } => Self::WrongResult,
            _ => Self::NoResult,
        }
    }

    pub fn kind(self) -> &'static str {
        match self {
            Self::IllegalStep(_) => "illegal-step",
            Self::LostRoute(_) => "lost-route",
            Self::NotSearched => "not-searched",
            Self::IgnoredRoute => "ignored-route",
            Self::FalseArrival => "false-arrival",
            Self::Judged(Verdict::WrongAnswer) => "wrong-answer",
            Self::Judged(Verdict::WrongFormat) => "wrong-format",
            Self::Judged(Verdict::TooSlow) => "too-slow",
            Self::WrongResult => "wrong-result",
            Self::NoResult
            | Self::Crash { .. }
            | Self::FullStack
            | Self::EndlessLoop
            | Self::Judged(_) => "crash",
        }
    }
}

/// How a call came to return without the step that it needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loss {
    /// The line that it returned at, if that was before it had tried every way.
    pub left_at: Option<usize>,
    /// The line of the test that turned the step away.
    pub refused_at: Option<usize>,
    /// A cell that the deciding test looked up among its marks, and that an earlier branch entered.
    pub stale: Option<Point>,
}

/// The lines to look at, and the moment of the run to show with them.
#[derive(Clone, Debug)]
pub struct Pointer {
    /// The likeliest first.
    pub lines: Vec<usize>,
    /// Where to open: a call, and one of the lines of its history.
    pub call: Option<CallId>,
    pub index: usize,
}
