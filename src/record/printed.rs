//! What a recorded program printed, and when.

use std::ops::Range;

use super::heap::{Heap, ObjectId, Time};
use super::value::Value;

/// The times at which it printed, within `times`.
pub fn times_within(heap: &Heap, times: Range<Time>) -> &[Time] {
    let all = heap.times_of(ObjectId::PRINTED);
    let index = |time| all.partition_point(|&printed| printed < time);
    &all[index(times.start)..index(times.end.max(times.start))]
}

/// What it printed within `times`. It is not yet safe to print.
pub fn between(heap: &Heap, times: Range<Time>) -> String {
    let piece = |&time: &Time| Value { heap, item: heap.change_at(time).item, time }.bytes();
    let bytes: Vec<u8> = times_within(heap, times).iter().flat_map(piece).collect();
    String::from_utf8_lossy(&bytes).replace("\r\n", "\n")
}
