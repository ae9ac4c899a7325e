//! How fast play goes.

use std::time::Duration;

/// Events a second. One notch past the last is as fast as the machine goes.
const RATES: [u64; 11] = [1, 2, 4, 8, 15, 30, 100, 1_000, 10_000, 100_000, 1_000_000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

impl Speed {
    pub fn faster(self) -> Self {
        Self((self.0 + 1).min(RATES.len()))
    }

    pub fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// This speed or, if it would take longer than `seconds` over `events`, the slowest that does not.
    pub fn enough_for(mut self, events: u64, seconds: u64) -> Self {
        while self.rate().is_some_and(|rate| rate * seconds < events) {
            self = self.faster();
        }
        self
    }

    /// Events a second, or `None` for no limit.
    pub fn rate(self) -> Option<u64> {
        RATES.get(self.0).copied()
    }
}

/// Turns passing time into whole events, and keeps the fraction that is left over.
#[derive(Clone, Copy, Debug, Default)]
pub struct Metronome {
    owed: f64,
}

impl Metronome {
    /// One whose first beat is at once.
    pub const READY: Self = Self { owed: 1.0 };

    pub fn beats(&mut self, elapsed: Duration, rate: u64) -> u64 {
        self.owed += elapsed.as_secs_f64() * rate as f64;
        let beats = self.owed.floor();
        self.owed -= beats;
        beats as u64
    }

    pub fn until_next(self, rate: u64) -> Duration {
        Duration::from_secs_f64((1.0 - self.owed).max(0.0) / rate as f64)
    }
}
