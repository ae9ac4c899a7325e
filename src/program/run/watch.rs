//! Measuring a run until it ends or passes a limit.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use super::TimeLimit;
use super::capture::Capture;
use super::group::Group;
use super::result::Ending;

/// A program that we built may hold this much memory, in this many processes.
pub const MAX_MEMORY: u64 = 1 << 30;
pub const MAX_PROCESSES: usize = 64;
/// The clock is a backstop: it ends a run that has had no core for most of this many times its limit.
const MAX_SLOWDOWN: u32 = 30;
const MEASURE_EVERY: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Watched {
    /// `None` if it ended by itself, in time.
    pub limit_passed: Option<Ending>,
    pub cpu_time: Duration,
    pub waited: Duration,
}

/// With `has_size_limits` its memory and its processes are limited too.
pub fn until_it_stops(
    group: &mut Group,
    stdout: &Capture,
    limit: TimeLimit,
    has_size_limits: bool,
) -> io::Result<Watched> {
    let limit_with_waiting = limit.cpu.saturating_add(limit.waiting);
    let began = Instant::now();
    let mut watched = Watched::default();
    loop {
        let has_ended = wait_a_moment(group, stdout)?;
        let usage = group.usage();
        match &usage {
            Some(usage) => {
                let is_waiting = !has_ended && !usage.is_runnable;
                if is_waiting {
                    watched.waited += MEASURE_EVERY;
                }
                watched.cpu_time = watched.cpu_time.max(usage.cpu_time);
            }
            None => watched.cpu_time = began.elapsed(),
        }
        let size = usage.filter(|_| has_size_limits).unwrap_or_default();
        let is_overdue = watched.cpu_time + watched.waited > limit_with_waiting
            || began.elapsed() > limit_with_waiting.saturating_mul(MAX_SLOWDOWN);
        watched.limit_passed = if size.processes > MAX_PROCESSES {
            Some(Ending::TooManyProcesses)
        } else if size.resident_bytes > MAX_MEMORY {
            Some(Ending::OutOfMemory)
        } else if stdout.is_full() {
            Some(Ending::Flooded)
        } else if watched.cpu_time > limit.cpu || (is_overdue && !has_ended) {
            Some(Ending::OutOfTime)
        } else {
            None
        };
        if has_ended || watched.limit_passed.is_some() {
            return Ok(watched);
        }
    }
}

/// Waits until it is time to measure again. True as soon as the program has ended.
fn wait_a_moment(group: &mut Group, stdout: &Capture) -> io::Result<bool> {
    let began = Instant::now();
    // Its output closes just before it ends, and waiting for that takes no polling.
    stdout.wait(MEASURE_EVERY);
    while !group.has_ended()? {
        if began.elapsed() >= MEASURE_EVERY {
            return Ok(false);
        }
        thread::sleep(Duration::from_micros(200));
    }
    Ok(true)
}
