//! What matters about a partial route, and the ways in which one cell can change that.
//!
//! Behind the line lie pieces of a route. Each passage that crosses the line has a *slot*, and a
//! slot where a piece ends names the slot of its other end:
//!
//! ```text
//!          ┌───────┐   S
//!          │ ┌─┐   │   │
//! slot     0 1 2 3 4   5
//! holds    4 2 1 . 0   loose
//! ```

use super::MAX_WIDTH;
use crate::solve::prices::{Amount, Prices, Sides, opposite};
use crate::solve::survey::Survey;

type Slot = u8;
/// No piece uses the passage.
const EMPTY: Slot = Slot::MAX;
/// The other end of the piece is S or D.
const LOOSE: Slot = Slot::MAX - 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Line<const WIDTH: usize>([Slot; WIDTH]);

/// One cell, as the line meets it.
pub struct Stop {
    at: usize,
    /// The sides whose neighbours the line has passed.
    behind: Sides,
    /// The slot of the passage at each side.
    slots: [Slot; 4],
    choices: Vec<(Sides, Amount)>,
    /// Both S and D are behind the line.
    is_after_ends: bool,
}

/// The stops for `cells`, in that order. A passage takes the first slot that is free.
pub fn stops(cells: &[usize], survey: &Survey, prices: &Prices) -> Vec<Stop> {
    let (mut passages, mut ends_passed) = ([None; MAX_WIDTH], 0);
    let stop = |&at: &usize| {
        let (mut behind, mut slots) = (0, [EMPTY; 4]);
        let exits = survey.grid.neighbours(at).into_iter().enumerate();
        let exits = exits.filter(|&(_, next)| survey.is_usable(next));
        for (side, next) in exits.clone() {
            if let Some(slot) = passages.iter().position(|&held| held == Some((next, at))) {
                (passages[slot], slots[side]) = (None, slot as Slot);
                behind |= 1 << side;
            }
        }
        for (side, next) in exits.filter(|(side, _)| behind >> side & 1 == 0) {
            let slot = passages.iter().position(Option::is_none).expect("the order is narrow");
            (passages[slot], slots[side]) = (Some((at, next)), slot as Slot);
        }
        let is_after_ends = ends_passed == 2;
        ends_passed += u8::from(survey.is_end(at));
        Stop { at, behind, slots, choices: prices.choices(at).collect(), is_after_ends }
    };
    cells.iter().map(stop).collect()
}

/// The cells of the route that makes these `choices`, one for each stop.
pub fn follow(stops: &[Stop], choices: &[Sides], survey: &Survey) -> Vec<usize> {
    let mut unwalked = vec![0; survey.grid.len()];
    for (stop, &sides) in stops.iter().zip(choices) {
        unwalked[stop.at] = sides;
    }
    let onward = |&at: &usize| {
        let side = each_side(unwalked[at]).next()?;
        let next = survey.grid.neighbours(at)[side];
        unwalked[next] &= !(1 << opposite(side));
        Some(next)
    };
    std::iter::successors(Some(survey.start), onward).collect()
}

fn each_side(mut sides: Sides) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let side = (sides != 0).then(|| sides.trailing_zeros() as usize)?;
        sides &= sides - 1;
        Some(side)
    })
}

impl<const WIDTH: usize> Line<WIDTH> {
    pub const CLEAR: Self = Self([EMPTY; WIDTH]);

    /// How many passages across the line are in use.
    pub fn crossings(&self) -> usize {
        self.0.iter().filter(|&&slot| slot != EMPTY).count()
    }

    /// Calls `take` with each way to pass `stop` that wastes at most `spare`.
    #[inline]
    pub fn pass(&self, stop: &Stop, spare: Amount, mut take: impl FnMut(Self, Sides, Amount)) {
        let is_used = |&side: &usize| self.0[usize::from(stop.slots[side])] != EMPTY;
        let arriving = each_side(stop.behind).filter(is_used).fold(0, |all, side| all | 1 << side);
        for &(sides, waste) in &stop.choices {
            if sides & stop.behind == arriving
                && waste <= spare
                && let Some(next) = self.joined(stop, sides)
            {
                take(next, sides, waste);
            }
        }
    }

    /// The line after a piece is laid through the cell by `sides`, if a route can still come of it.
    #[inline]
    fn joined(mut self, stop: &Stop, sides: Sides) -> Option<Self> {
        if sides == 0 {
            return Some(self);
        }
        let is_finished = stop.is_after_ends && self == Self::CLEAR;
        // The far ends of the piece. S and D have one side only, and leave the other end loose.
        let mut ends = [LOOSE; 2];
        let mut first_arrival = EMPTY;
        for (end, side) in ends.iter_mut().zip(each_side(sides)) {
            *end = stop.slots[side];
            if stop.behind >> side & 1 == 1 {
                let slot = *end;
                *end = std::mem::replace(&mut self.0[usize::from(slot)], EMPTY);
                if *end == first_arrival {
                    // Both arrivals are ends of one piece, which would close a loop.
                    return None;
                }
                first_arrival = slot;
            }
        }
        // A whole route leaves room for no other piece, now or later.
        if is_finished || (ends == [LOOSE; 2] && self != Self::CLEAR) {
            return None;
        }
        let [a, b] = ends;
        for (end, other) in [(a, b), (b, a)] {
            if end != LOOSE {
                self.0[usize::from(end)] = other;
            }
        }
        Some(self)
    }
}
