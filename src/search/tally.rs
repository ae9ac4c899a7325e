//! Counting the visits of a whole search, a little at a time.

use super::{Search, Settings};
use crate::maze::Puzzle;

/// A count gives up after this many batches: about 67 million visits without a flood.
const MAX_BATCHES: u64 = 1 << 12;
/// Where one flood is more work than a batch should be, it gives up after this many.
const MAX_HUGE_BATCHES: u64 = 1 << 8;

/// How many visits a search takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Total {
    pub visits: u64,
    /// If false, it takes more than `visits`.
    pub is_finished: bool,
}

#[derive(Clone, Debug)]
pub struct Tally {
    pub settings: Settings,
    /// Made when the work begins and dropped when it ends, as it can be large.
    search: Option<Search>,
    batches: u64,
    total: Option<Total>,
}

impl Tally {
    pub fn new(settings: Settings) -> Self {
        Self { settings, search: None, batches: 0, total: None }
    }

    /// `None` until it has finished or given up.
    pub fn total(&self) -> Option<Total> {
        self.total
    }

    /// Does one batch of the work of the first of `tallies` that has any; false if none has.
    pub fn advance<'a>(tallies: impl IntoIterator<Item = &'a mut Self>, puzzle: &Puzzle) -> bool {
        let Some(tally) = tallies.into_iter().find(|tally| tally.total.is_none()) else {
            return false;
        };
        let search = tally.search.get_or_insert_with(|| Search::new(puzzle, tally.settings));
        let limit = if search.batch() == 1 { MAX_HUGE_BATCHES } else { MAX_BATCHES };
        tally.batches += 1;
        let goal = tally.batches * search.batch().div_ceil(2);
        let is_finished = search.run_within(goal).is_some();
        if is_finished || tally.batches == limit {
            tally.total = Some(Total { visits: search.visits().min(goal), is_finished });
            tally.search = None;
        }
        true
    }
}
