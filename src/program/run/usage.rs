//! What a run and its children have used so far.

use std::time::Duration;

#[derive(Default)]
pub struct Usage {
    pub cpu_time: Duration,
    /// Whether any of its threads is on a core, or would be if one were free.
    pub is_runnable: bool,
    pub resident_bytes: u64,
    pub processes: usize,
}
