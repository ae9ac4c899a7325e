//! One pass of the line over the maze.

use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::line::{Line, Stop};
use crate::solve::GaveUp;
use crate::solve::limits::Meter;
use crate::solve::prices::{Amount, STEP, Sides};

/// An [`Origin`] has room for no more.
pub const MAX_KEPT: usize = 1 << 28;
/// Each end of a piece has yet to be joined, at some waste, so it counts against a partial route.
const CROSSING_PENALTY: Amount = STEP / 20;
/// Ties are common, and a little noise keeps them from all going to partial routes of one family.
const MAX_NOISE: u64 = STEP as u64 / 50;
/// How many partial routes are handled between two looks at the limits.
const BATCH: usize = 1 << 12;

pub struct Pass<'a> {
    pub stops: &'a [Stop],
    pub slack: Amount,
    /// For each number of stops, the least that a route of T steps can waste at those last ones.
    pub floors_ahead: &'a [Amount],
    pub kept: usize,
    /// Of two partial routes that cross the line alike, keep the shorter too.
    pub keeps_each_length: bool,
    /// What is already held, against the memory limit.
    pub other_bytes: usize,
}

pub struct Outcome {
    /// For each stop, the sides that a route of at least T steps takes.
    pub choices: Option<Vec<Sides>>,
    /// There was always room for every partial route within the slack.
    pub dropped_none: bool,
    /// The `floors_ahead` of a pass the other way.
    pub floors: Vec<Amount>,
}

#[derive(Clone, Copy)]
struct Partial<const WIDTH: usize> {
    line: Line<WIDTH>,
    waste: Amount,
    origin: Origin,
}

/// The index of a partial route at the stop before, and the choice that led on from it. One is
/// stored for everything that is ever kept, so it is packed.
#[derive(Clone, Copy)]
struct Origin(u32);

impl Origin {
    fn new(index: usize, sides: Sides) -> Self {
        Self((index as u32) << 4 | u32::from(sides))
    }

    fn unpack(self) -> (usize, Sides) {
        (self.0 as usize >> 4, self.0 as Sides & 15)
    }
}

impl Pass<'_> {
    pub fn run<const WIDTH: usize>(&self, meter: &Meter) -> Result<Outcome, GaveUp> {
        let mut layer = vec![Partial { line: Line::<WIDTH>::CLEAR, waste: 0, origin: Origin(0) }];
        let (mut next, mut indices) = (Vec::new(), FxHashMap::default());
        let (mut history, mut bytes) = (Vec::<Vec<Origin>>::new(), self.other_bytes);
        let mut floors = vec![0];
        // No partial route that is kept wastes this much.
        let too_much = self.slack + 1;
        let mut least_dropped = too_much;

        for (stop, ahead) in self.stops.iter().zip(self.floors_ahead.iter().rev().skip(1)) {
            next.clear();
            indices.clear();
            for (index, old) in layer.iter().enumerate() {
                if index % BATCH == 0 {
                    meter.check_time()?;
                    // Both layers and the table, any of which may be growing.
                    let room = layer.capacity() + 2 * (next.capacity() + indices.capacity());
                    meter.check_memory(bytes + room * size_of_val(old))?;
                }
                old.line.pass(stop, self.slack - ahead - old.waste, |line, sides, waste| {
                    let (waste, origin) = (old.waste + waste, Origin::new(index, sides));
                    let new = Partial { line, waste, origin };
                    match indices.entry((line, if self.keeps_each_length { waste } else { 0 })) {
                        Entry::Vacant(entry) => {
                            entry.insert(next.len());
                            next.push(new);
                        }
                        Entry::Occupied(entry) if waste < next[*entry.get()].waste => {
                            next[*entry.get()] = new;
                        }
                        Entry::Occupied(_) => {}
                    }
                });
            }
            // Waste never falls, so whatever comes of a dropped route wastes as much as it did.
            floors.push(next.iter().map(|partial| partial.waste).fold(least_dropped, Amount::min));
            let dropped = self.select(&mut next, &mut layer);
            least_dropped = least_dropped.min(dropped.unwrap_or(too_much));
            history.push(layer.iter().map(|partial| partial.origin).collect());
            bytes += layer.len() * size_of::<Origin>();
        }

        let nearest_to_t = (0..layer.len()).max_by_key(|&index| layer[index].waste);
        let choices = nearest_to_t.map(|index| trace_back(&history, index));
        Ok(Outcome { choices, dropped_none: least_dropped == too_much, floors })
    }

    /// Fills `kept` with the most promising of `all`, and returns the least waste of the others.
    fn select<const WIDTH: usize>(
        &self,
        all: &mut Vec<Partial<WIDTH>>,
        kept: &mut Vec<Partial<WIDTH>>,
    ) -> Option<Amount> {
        if all.len() <= self.kept {
            std::mem::swap(all, kept);
            return None;
        }
        let rank = |Partial { line, waste, .. }: &Partial<WIDTH>| {
            let noise = FxBuildHasher.hash_one((line, self.kept)) % MAX_NOISE;
            waste + CROSSING_PENALTY * line.crossings() as Amount + noise as Amount
        };
        let mut ranks: Vec<(Amount, usize)> = all.iter().map(rank).zip(0..).collect();
        ranks.select_nth_unstable(self.kept);
        let (best, rest) = ranks.split_at(self.kept);
        kept.clear();
        kept.extend(best.iter().map(|&(_, index)| all[index]));
        rest.iter().map(|&(_, index)| all[index].waste).min()
    }
}

fn trace_back(history: &[Vec<Origin>], mut index: usize) -> Vec<Sides> {
    let mut choices = vec![0; history.len()];
    for (choice, origins) in choices.iter_mut().zip(history).rev() {
        (index, *choice) = origins[index].unpack();
    }
    choices
}
