//! A ceiling on the length of a route, and what each choice at a cell loses of it.
//!
//! Every step of a route pays 1, which the two cells at its ends split at a fixed price. A cell
//! takes two of its passages or none, and S and D take one. If each cell could choose for itself,
//! it would earn the most that it can, and the sum of that is the *ceiling*. What a cell earns less
//! than its most is its *waste*, so for any route
//!
//! ```text
//! steps = ceiling − the waste of all cells
//! ```
//!
//! That holds at any prices; good ones only make the ceiling lower. To give every step to its dark
//! cell is to count colours. The name of the method is Lagrangian relaxation.

use super::GaveUp;
use super::limits::Meter;
use super::survey::Survey;
use crate::maze::Colour;

/// A number of small parts of a step. A NO rests on these, so they are never rounded.
pub type Amount = i64;
pub const STEP: Amount = 1 << 16;

/// A set of a cell's sides, with a bit for each of its neighbours: left, right, up and down.
pub type Sides = u8;

/// The share of a passage that is not there: so low that no cell would choose it.
const NO_PASSAGE: f64 = -1e9;
/// Prices are adjusted for this many rounds at each blur, which is halved from 1 step to 1/256.
const ROUNDS: usize = 60;
const BLURS: i32 = 9;
/// A price moves nearly twice as far as would balance it, which spreads changes much faster.
const OVERSHOOT: f64 = 1.9;

pub struct Prices {
    pub ceiling: Amount,
    /// By index in the survey's grid.
    cells: Vec<Earnings>,
}

#[derive(Clone, Copy, Default)]
struct Earnings {
    open: Sides,
    is_end: bool,
    shares: [Amount; 4],
    most: Amount,
}

/// One end of a passage.
#[derive(Clone, Copy)]
struct Mouth {
    at: usize,
    side: usize,
    is_end: bool,
}

/// The side of a neighbour that faces back.
pub fn opposite(side: usize) -> usize {
    side ^ 1
}

impl Prices {
    /// The door is not cut off.
    pub fn settle(survey: &Survey, meter: &Meter) -> Result<Self, GaveUp> {
        let passages = passages(survey);
        let shares = bargain(&passages, survey.grid.len(), meter)?;
        let mut cells = vec![Earnings::default(); survey.grid.len()];
        for [light, dark] in passages {
            let share = (shares[light.at][light.side] * STEP as f64) as Amount;
            for (Mouth { at, side, is_end }, share) in [(light, share), (dark, STEP - share)] {
                cells[at].open |= 1 << side;
                cells[at].is_end = is_end;
                cells[at].shares[side] = share;
            }
        }
        for cell in &mut cells {
            cell.most = cell.choices().map(|(_, earned)| earned).max().unwrap_or(0);
        }
        Ok(Self { ceiling: cells.iter().map(|cell| cell.most).sum(), cells })
    }

    /// Each set of sides by which a route can pass the cell, with its waste.
    pub fn choices(&self, at: usize) -> impl Iterator<Item = (Sides, Amount)> {
        let cell = self.cells[at];
        cell.choices().map(move |(sides, earned)| (sides, cell.most - earned))
    }
}

impl Earnings {
    fn choices(self) -> impl Iterator<Item = (Sides, Amount)> {
        let counts: &[u32] = if self.is_end { &[1] } else { &[0, 2] };
        let is_allowed =
            move |sides: &Sides| sides & !self.open == 0 && counts.contains(&sides.count_ones());
        (0..16).filter(is_allowed).map(move |sides| {
            let taken = (0..4).filter(|side| sides >> side & 1 == 1);
            (sides, taken.map(|side| self.shares[side]).sum())
        })
    }
}

/// Each passage, light end first. Those of one direction come together: they share no cell, so the
/// processor can work on several at once.
fn passages(survey: &Survey) -> Vec<[Mouth; 2]> {
    let mouth = |at, side| Mouth { at, side, is_end: survey.is_end(at) };
    let mut passages = Vec::new();
    for side in 0..4 {
        for at in (0..survey.grid.len()).filter(|&at| survey.is_usable(at)) {
            let next = survey.grid.neighbours(at)[side];
            if survey.grid.colour(at) == Colour::Light && survey.is_usable(next) {
                passages.push([mouth(at, side), mouth(next, opposite(side))]);
            }
        }
    }
    passages
}

/// Moves each price towards where both of its cells want the passage equally, over and over, and
/// returns each cell's share at each side.
fn bargain(passages: &[[Mouth; 2]], cells: usize, meter: &Meter) -> Result<Vec<[f64; 4]>, GaveUp> {
    let mut shares = vec![[NO_PASSAGE; 4]; cells];
    for mouth in passages.as_flattened() {
        shares[mouth.at][mouth.side] = 0.5;
    }
    for blur in (0..BLURS).map(|halvings| 0.5f64.powi(halvings)) {
        for _ in 0..ROUNDS {
            meter.check_time()?;
            for &[light, dark] in passages {
                let gap = gain(&shares[light.at], light, blur) - gain(&shares[dark.at], dark, blur);
                // A cell with no other way out would pay anything.
                let shift = (OVERSHOOT * gap / 2.0).clamp(-1.0, 1.0);
                shares[light.at][light.side] -= shift;
                shares[dark.at][dark.side] += shift;
            }
        }
    }
    Ok(shares)
}

/// How much more a cell can earn with a passage than without it.
///
/// With a true maximum, prices stick wherever two choices tie. So choices that are within `blur`
/// of each other both count for something.
#[inline]
fn gain(shares: &[f64; 4], Mouth { side, is_end, .. }: Mouth, blur: f64) -> f64 {
    let max = |a: f64, b: f64| {
        let overlap = (blur - (a - b).abs()).max(0.0);
        a.max(b) + overlap * overlap * (0.25 / blur)
    };
    let [a, b, c] = [1, 2, 3].map(|other| shares[side ^ other]);
    let one_other = max(a, max(b, c));
    if is_end {
        return shares[side] - one_other;
    }
    let none_or_two_others = max(max(0.0, b + c), a + max(b, c));
    shares[side] + one_other - none_or_two_others
}
