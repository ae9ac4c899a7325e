//! When to give up: the limits that a caller sets, and the meter that enforces them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::base::locale::{Text, say};

/// How much one call may use. The default is 10 seconds and 1 GiB.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The time that it may take.
    pub time: Duration,
    /// The bytes that its tables may hold.
    pub memory: usize,
    /// Another thread sets this to end the call as if its time were up.
    pub(crate) cancelled: Option<Arc<AtomicBool>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), memory: 1 << 30, cancelled: None }
    }
}

impl Limits {
    /// These limits with another time.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// These limits with another number of bytes.
    #[must_use]
    pub fn with_memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }
}

/// Why there is no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text().en)]
#[non_exhaustive]
pub enum GaveUp {
    /// [`Limits::time`] ran out.
    Time,
    /// [`Limits::memory`] ran out.
    Memory,
    /// The work would pass the limits by far, so it was ended early.
    #[non_exhaustive]
    TooWide {
        /// How many passages cross the sweep's line where it is widest.
        width: usize,
    },
}

impl GaveUp {
    pub(crate) fn text(self) -> Text {
        match self {
            Self::Time => say!("the time limit was reached", "时间用完了"),
            Self::Memory => say!("the memory limit was reached", "内存用完了"),
            Self::TooWide { width } => say!(
                "the maze is too wide: a line across it cuts {width} passages, and each one \
                 about triples the work",
                "迷宫太宽：横切一刀要切断 {width} 条通道，而每多一条，计算量就约为原来的三倍"
            ),
        }
    }
}

/// The limits of a call that has begun.
pub(crate) struct Meter<'a> {
    limits: &'a Limits,
    began: Instant,
}

impl<'a> Meter<'a> {
    pub fn start(limits: &'a Limits) -> Self {
        Self { limits, began: Instant::now() }
    }

    pub fn check_time(&self) -> Result<(), GaveUp> {
        let flag = self.limits.cancelled.as_ref();
        let is_cancelled = flag.is_some_and(|flag| flag.load(Ordering::Relaxed));
        if is_cancelled || self.began.elapsed() > self.limits.time {
            return Err(GaveUp::Time);
        }
        Ok(())
    }

    pub fn memory(&self) -> usize {
        self.limits.memory
    }

    /// Asks before `bytes` in all are held.
    pub fn check_memory(&self, bytes: usize) -> Result<(), GaveUp> {
        if bytes > self.limits.memory { Err(GaveUp::Memory) } else { Ok(()) }
    }
}
