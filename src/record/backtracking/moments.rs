//! The moments at which a search may have made a result.

use crate::record::heap::{Item, Time};
use crate::record::trace::Trace;

/// The moment of one result.
#[derive(Clone, Copy)]
pub struct Moment {
    /// The mark that it comes after.
    pub mark: u32,
    /// That of the change that made it, if a change did.
    pub time: Time,
    pub item: Item,
}

/// The changes at `times` that were made while the search ran.
pub fn moments_in_search(trace: &Trace, times: &[Time]) -> Vec<Moment> {
    let mut mark = times.first().map_or(0, |&time| trace.mark_of_change(time));
    let moment = |&time: &Time| {
        while mark + 1 < trace.mark_count() && trace.time(mark + 1) <= time {
            mark += 1;
        }
        trace.running_at(mark)?;
        Some(Moment { mark: mark as u32, time, item: trace.heap.change_at(time).item })
    };
    times.iter().filter_map(moment).collect()
}

pub fn is_in_a_leaf(trace: &Trace, moment: &Moment) -> bool {
    trace.running_at(moment.mark as usize).is_some_and(|call| trace.descendants(call) == 0)
}
