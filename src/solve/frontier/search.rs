//! Sweeping for one route of T steps.
//!
//! T fixes how many cells of each colour the route leaves out. Each state carries a bit for each
//! number of light cells that it can have left out so far, and is dropped once it has left out too
//! many of either colour. That is why a T near the longest route, the worst for backtracking, is
//! the quickest here.

use rustc_hash::FxHashMap;

use super::plugs::{Choice, MAX_PLUGS, State, choices};
use super::sweep::{Stop, Sweep};
use super::{STATES_PER_CHECK, TABLE_BYTES_PER_STATE};
use crate::maze::{Colour, Puzzle, Route};
use crate::solve::limits::Meter;
use crate::solve::{GaveUp, Progress};

/// A sweep that is wider than is safe seldom finishes, so it gets only this much memory.
const MAX_SAFE_WIDTH: usize = 15;
const GAMBLE_BYTES: usize = 128 << 20;

/// The states of the line at one place.
#[derive(Default)]
struct Layer {
    states: Vec<State>,
    /// The same number of words for each state.
    skips: Vec<u64>,
}

struct Program<'a> {
    sweep: &'a Sweep,
    /// How many cells of each colour the route leaves out.
    spare_light: usize,
    spare_dark: usize,
    words: usize,
    /// Before each stop, and after the last.
    layers: Vec<Layer>,
    /// For each state of the last layer, how many more dark cells than light it has left out. The
    /// plugs fix that, since every piece of a route alternates in colour.
    excess_dark: Vec<isize>,
    bytes: usize,
}

pub fn search(sweep: &Sweep, puzzle: &Puzzle, meter: &Meter) -> Result<Progress, GaveUp> {
    if sweep.width > MAX_PLUGS {
        return Ok(Progress::Undecided);
    }
    let is_gamble = sweep.width > MAX_SAFE_WIDTH;
    let memory = if is_gamble { meter.memory().min(GAMBLE_BYTES) } else { meter.memory() };
    let Some(mut program) = Program::new(sweep, puzzle.steps) else {
        return Ok(Progress::Impossible);
    };
    let mut numbers = FxHashMap::default();
    let check = |bytes| if bytes > memory { Err(GaveUp::Memory) } else { meter.check_time() };
    match sweep.stops.iter().try_for_each(|stop| program.advance(stop, &mut numbers, check)) {
        Err(GaveUp::Memory) if is_gamble => Ok(Progress::Undecided),
        Err(limit) => Err(limit),
        Ok(()) => Ok(program.route(puzzle).map_or(Progress::Impossible, Progress::Found)),
    }
}

impl<'a> Program<'a> {
    fn new(sweep: &'a Sweep, steps: usize) -> Option<Self> {
        let light = sweep.stops.iter().filter(|stop| stop.is_light).count();
        let light_used = (steps + 1 + usize::from(sweep.ends[0] == Colour::Light)) / 2;
        let spare_light = light.checked_sub(light_used)?;
        let spare_dark = (sweep.stops.len() - light).checked_sub(steps + 1 - light_used)?;
        let words = spare_light / 64 + 1;
        let mut first = Layer { states: vec![0], skips: vec![0; words] };
        first.skips[0] = 1;
        let (layers, excess_dark) = (vec![first], vec![0]);
        Some(Self { sweep, spare_light, spare_dark, words, layers, excess_dark, bytes: 0 })
    }

    fn advance(
        &mut self,
        stop: &Stop,
        numbers: &mut FxHashMap<State, usize>,
        check: impl Fn(usize) -> Result<(), GaveUp>,
    ) -> Result<(), GaveUp> {
        let (last, words) = (&self.layers[self.layers.len() - 1], self.words);
        let (mut next, mut excess_dark) = (Layer::default(), Vec::new());
        let mut kept = vec![0; words];
        numbers.clear();
        for (index, (&state, skips)) in last.states.iter().zip(last.skips.chunks(words)).enumerate()
        {
            if index % STATES_PER_CHECK == 0 {
                check(self.bytes + next.states.len() * (TABLE_BYTES_PER_STATE + 16 * words))?;
            }
            choices(state, stop, |choice| {
                let skips_light = !choice.uses_cell && stop.is_light;
                let skips_dark = !choice.uses_cell && !stop.is_light;
                let excess =
                    self.excess_dark[index] + isize::from(skips_dark) - isize::from(skips_light);
                let Some(most) = self.spare_dark.checked_add_signed(-excess) else { return };
                if !shift(skips, skips_light, most.min(self.spare_light), &mut kept) {
                    return;
                }
                let number = *numbers.entry(choice.state).or_insert(next.states.len());
                if number == next.states.len() {
                    next.states.push(choice.state);
                    next.skips.extend(&kept);
                    excess_dark.push(excess);
                } else {
                    let merged = next.skips[number * words..].iter_mut().zip(&kept);
                    merged.for_each(|(word, more)| *word |= more);
                }
            });
        }
        next.states.shrink_to_fit();
        next.skips.shrink_to_fit();
        self.bytes += size_of::<Layer>() + 8 * (next.states.len() + next.skips.len());
        self.layers.push(next);
        self.excess_dark = excess_dark;
        Ok(())
    }

    /// Goes back through the layers, finding at each a choice that led to the finished route.
    fn route(&self, puzzle: &Puzzle) -> Option<Route> {
        let Sweep { grid, down, right, .. } = *self.sweep;
        // Each cell's neighbours on the route, XORed together: given one, this gives the other.
        let mut links = vec![0; grid.len()];
        let (mut state, mut skipped) = (0, self.spare_light);
        for (stop, layer) in self.sweep.stops.iter().zip(&self.layers).rev() {
            let choice;
            (state, skipped, choice) = self.origin(layer, stop, state, skipped)?;
            for (_, offset) in
                [(choice.goes_down, down), (choice.goes_right, right)].iter().filter(|way| way.0)
            {
                let other = stop.at.wrapping_add_signed(*offset);
                links[stop.at] ^= other;
                links[other] ^= stop.at;
            }
        }
        let start = (0, grid.index(puzzle.maze.start()));
        let steps = std::iter::successors(Some(start), |&(from, at)| Some((at, links[at] ^ from)));
        Some(Route::through(steps.take(puzzle.steps + 1).map(|(_, at)| grid.cell(at))))
    }

    /// A state of `layer`, and its light cells left out, from which `stop` leads to `goal`.
    fn origin(
        &self,
        layer: &Layer,
        stop: &Stop,
        goal: State,
        skipped: usize,
    ) -> Option<(State, usize, Choice)> {
        layer.states.iter().zip(layer.skips.chunks(self.words)).find_map(|(&state, skips)| {
            let mut found = None;
            choices(state, stop, |choice| {
                let before = skipped.checked_sub((!choice.uses_cell && stop.is_light).into());
                let before = before.filter(|&bit| skips[bit / 64] >> (bit % 64) & 1 == 1);
                if let (true, Some(before)) = (choice.state == goal, before) {
                    found = Some((state, before, choice));
                }
            });
            found
        })
    }
}

/// Copies `bits` to `out`, one place up if asked, without those above `most`; false if none is left.
#[inline]
fn shift(bits: &[u64], is_moved: bool, most: usize, out: &mut [u64]) -> bool {
    let (mut carry, mut any) = (0, 0);
    for (index, (&word, out)) in bits.iter().zip(out).enumerate() {
        let mask = most.checked_sub(64 * index).map_or(0, |top| u64::MAX >> (63 - top.min(63)));
        *out = mask & if is_moved { word << 1 | carry } else { word };
        carry = word >> 63;
        any |= *out;
    }
    any != 0
}
