//! Sweeping for the number of routes of every length.
//!
//! Each state carries a row of counts, one for each number of light cells used so far. That fixes
//! the length in the end, and is half as long as a row by length would be.

use std::ops::Range;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::plugs::{MAX_PLUGS, State, choices};
use super::sweep::{Stop, Sweep};
use crate::maze::Colour;
use crate::solve::limits::Meter;
use crate::solve::{Count, Counts, GaveUp};

/// In a wider sweep the rows grow to about this size, so too many states is a reason to stop now,
/// and not when memory runs out. With few loops a wide maze has few states, and is counted.
const MAX_SAFE_WIDTH: usize = 14;
const WIDE_BYTES_PER_STATE: usize = 4096;
/// Fewer than 256 states lead into one, so a count with 8 bits to spare cannot overflow at a stop.
const SPARE_BITS: u32 = 8;
/// How many states are handled between two looks at the limits.
const STATES_PER_CHECK: usize = 1 << 12;
/// What the table that numbers one line's states takes for each, while it is growing.
const TABLE_BYTES_PER_STATE: usize = 64;

/// The states of the line at one place.
#[derive(Default)]
struct Layer {
    rows: Vec<Row>,
    /// All the rows' counts, each in `limbs` words, lowest first.
    words: Vec<u64>,
    limbs: usize,
}

struct Row {
    state: State,
    /// The numbers of light cells that it has counts for.
    lights: Range<usize>,
    /// How many counts come before its first.
    offset: usize,
}

/// One row is to be added to another, of the next layer.
struct Addition {
    from: u32,
    to: u32,
    uses_light: bool,
}

pub fn count(sweep: &Sweep, meter: &Meter) -> Result<Counts, GaveUp> {
    let too_wide = GaveUp::TooWide { width: sweep.width };
    if sweep.width > MAX_PLUGS {
        return Err(too_wide);
    }
    let nothing_yet = Row { state: 0, lights: 0..1, offset: 0 };
    let mut layer = Layer { rows: vec![nothing_yet], words: vec![1], limbs: 1 };
    let (mut next, mut numbers, mut additions) = Default::default();
    for stop in &sweep.stops {
        layer.plan(stop, &mut next, &mut numbers, &mut additions, meter)?;
        if sweep.width > MAX_SAFE_WIDTH && next.rows.len() > meter.memory() / WIDE_BYTES_PER_STATE {
            return Err(too_wide);
        }
        layer.carry_out(&additions, &mut next, meter)?;
        std::mem::swap(&mut layer, &mut next);
    }

    // A route has as many dark cells as light, give or take one for the colours of its ends.
    let dark_ends = sweep.ends.iter().filter(|&&end| end == Colour::Dark).count();
    let counts = layer.rows.iter().flat_map(|row| {
        let numbers = layer.counts(row).chunks(layer.limbs).map(|limbs| {
            Count(limbs.iter().rfold(BigUint::ZERO, |high, &limb| (high << 64u32) + limb))
        });
        row.lights.clone().map(|lights| 2 * lights + dark_ends - 2).zip(numbers)
    });
    Ok(Counts(counts.filter(|(_, count)| *count != Count::default()).collect()))
}

impl Layer {
    fn counts(&self, row: &Row) -> &[u64] {
        &self.words[row.offset * self.limbs..][..row.lights.len() * self.limbs]
    }

    /// Finds the rows of the `next` layer, and the `additions` that will fill them.
    fn plan(
        &self,
        stop: &Stop,
        next: &mut Self,
        numbers: &mut FxHashMap<State, u32>,
        additions: &mut Vec<Addition>,
        meter: &Meter,
    ) -> Result<(), GaveUp> {
        next.rows.clear();
        numbers.clear();
        additions.clear();
        for (from, row) in (0..).zip(&self.rows) {
            if (from as usize).is_multiple_of(STATES_PER_CHECK) {
                meter.check_time()?;
                meter.check_memory(self.bytes() + next.bytes())?;
            }
            choices(row.state, stop, |choice| {
                let uses_light = choice.uses_cell && stop.is_light;
                let more = usize::from(uses_light);
                let lights = row.lights.start + more..row.lights.end + more;
                let to = *numbers.entry(choice.state).or_insert(next.rows.len() as u32);
                match next.rows.get_mut(to as usize) {
                    None => next.rows.push(Row { state: choice.state, lights, offset: 0 }),
                    Some(Row { lights: known, .. }) => {
                        *known = known.start.min(lights.start)..known.end.max(lights.end);
                    }
                }
                additions.push(Addition { from, to, uses_light });
            });
        }
        Ok(())
    }

    fn carry_out(
        &self,
        additions: &[Addition],
        next: &mut Self,
        meter: &Meter,
    ) -> Result<(), GaveUp> {
        let highest =
            self.words.chunks(self.limbs).fold(0, |bits, count| bits | count[self.limbs - 1]);
        next.limbs = self.limbs + usize::from(highest.leading_zeros() < SPARE_BITS);
        let mut counts = 0;
        for row in &mut next.rows {
            row.offset = counts;
            counts += row.lights.len();
        }
        next.words.clear();
        let growth = (counts * next.limbs).saturating_sub(next.words.capacity());
        meter.check_memory(self.bytes() + next.bytes() + 8 * growth)?;
        next.words.reserve_exact(counts * next.limbs);
        next.words.resize(counts * next.limbs, 0);

        for batch in additions.chunks(STATES_PER_CHECK) {
            meter.check_time()?;
            for &Addition { from, to, uses_light } in batch {
                let (from, to) = (&self.rows[from as usize], &next.rows[to as usize]);
                let first =
                    to.offset + from.lights.start + usize::from(uses_light) - to.lights.start;
                let sums = &mut next.words[first * next.limbs..];
                if next.limbs == self.limbs {
                    // No count overflows into the next, so a row adds like one long number.
                    add(sums, self.counts(from));
                } else {
                    let pairs =
                        sums.chunks_mut(next.limbs).zip(self.counts(from).chunks(self.limbs));
                    for (sum, count) in pairs {
                        sum[self.limbs] += u64::from(add(sum, count));
                    }
                }
            }
        }
        Ok(())
    }

    fn bytes(&self) -> usize {
        let per_row = size_of::<Row>() + size_of::<Addition>() + TABLE_BYTES_PER_STATE;
        8 * self.words.capacity() + per_row * self.rows.len()
    }
}

/// Adds `number` to the lowest words of `sum`, and returns the carry out of them.
#[inline]
fn add(sum: &mut [u64], number: &[u64]) -> bool {
    let mut carry = false;
    for (word, &more) in sum.iter_mut().zip(number) {
        let wide = u128::from(*word) + u128::from(more) + u128::from(carry);
        (*word, carry) = (wide as u64, wide >> 64 != 0);
    }
    carry
}
