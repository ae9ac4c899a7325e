//! An order of the cells in which few passages lead from those behind to those ahead.
//!
//! Row by row is a poor order where there are walls: a line that bends can run along them, and
//! finish one room before it enters the next. So several lines grow from one cell, a cell at a
//! time, and those that have been narrowest go on.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::MAX_WIDTH;
use crate::solve::GaveUp;
use crate::solve::limits::Meter;
use crate::solve::survey::Survey;

/// How many lines grow side by side.
const RIVALS: usize = 16;

pub struct Order {
    pub cells: Vec<usize>,
    /// The most passages that cross the line at once.
    pub width: usize,
    /// A rough number of partial routes, for choosing between orders.
    work: f64,
}

/// A line between the cells behind and those ahead.
#[derive(Default)]
struct Front {
    /// Each passage across it, as the cell ahead and the cell behind; sorted.
    crossing: Vec<(usize, usize)>,
    /// A hash of the set of cells behind. A collision loses a rival, and nothing more.
    fingerprint: u64,
    /// The sum of the squares of its widths so far.
    cost: usize,
    width: usize,
    work: f64,
}

/// A front, by its index, takes in one more cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    front: u32,
    at: u32,
}

/// Orders from each corner, from S and from D, the narrowest first; none is wider than [`MAX_WIDTH`].
pub fn narrow(survey: &Survey, meter: &Meter) -> Result<Vec<Order>, GaveUp> {
    let corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().filter_map(|(down, right)| {
        survey.usable().iter().copied().min_by_key(|&at| {
            let cell = survey.grid.cell(at);
            down * cell.row as isize + right * cell.col as isize
        })
    });
    let firsts = BTreeSet::from_iter(corners.chain([survey.start, survey.door]));
    let mut orders = Vec::new();
    for first in firsts {
        orders.extend(grow(first, survey, meter)?);
    }
    orders.sort_by(|a, b| a.work.total_cmp(&b.work));
    Ok(orders)
}

fn grow(first: usize, survey: &Survey, meter: &Meter) -> Result<Option<Order>, GaveUp> {
    let mut fronts = vec![Front::default().past(first, survey)];
    // For each cell after the first, the move that made each front.
    let mut history: Vec<Vec<Move>> = Vec::new();
    let mut moves = Vec::new();
    for _ in 1..survey.usable().len() {
        meter.check_time()?;
        moves.clear();
        for (index, front) in (0..).zip(&fronts) {
            front
                .offer(survey, |at, cost| moves.push((cost, Move { front: index, at: at as u32 })));
        }
        moves.sort_unstable();
        let (mut next, mut made) = (Vec::<Front>::new(), Vec::new());
        for &(_, one) in &moves {
            let (front, at) = (&fronts[one.front as usize], one.at as usize);
            if next.iter().all(|rival| rival.fingerprint != front.fingerprint_with(at)) {
                next.push(front.past(at, survey));
                made.push(one);
            }
            if next.len() == RIVALS {
                break;
            }
        }
        if next.is_empty() {
            return Ok(None);
        }
        fronts = next;
        history.push(made);
    }

    let (mut cells, mut front) = (Vec::new(), 0);
    for made in history.iter().rev() {
        cells.push(made[front].at as usize);
        front = made[front].front as usize;
    }
    cells.push(first);
    cells.reverse();
    Ok(Some(Order { cells, width: fronts[0].width, work: fronts[0].work }))
}

fn exits(at: usize, survey: &Survey) -> impl Iterator<Item = usize> {
    survey.grid.neighbours(at).into_iter().filter(|&next| survey.is_usable(next))
}

impl Front {
    /// Calls `take` with each cell worth passing next, and the cost after it.
    fn offer(&self, survey: &Survey, mut take: impl FnMut(usize, usize)) {
        let widths = self.crossing.chunk_by(|a, b| a.0 == b.0).map(|into| {
            let at = into[0].0;
            (at, self.crossing.len() + exits(at, survey).count() - 2 * into.len())
        });
        let take = |(at, width): (usize, usize)| take(at, self.cost + width * width);
        // To put off a cell that narrows the line gains nothing.
        match widths.clone().find(|&(_, width)| width < self.crossing.len()) {
            Some(narrowing) => [narrowing].into_iter().for_each(take),
            None => widths.filter(|&(_, width)| width <= MAX_WIDTH).for_each(take),
        }
    }

    fn fingerprint_with(&self, at: usize) -> u64 {
        self.fingerprint ^ FxBuildHasher.hash_one(FxBuildHasher.hash_one(at))
    }

    fn past(&self, at: usize, survey: &Survey) -> Self {
        let mut crossing = Vec::with_capacity(self.crossing.len() + 4);
        crossing.extend(self.crossing.iter().filter(|passage| passage.0 != at));
        for next in exits(at, survey).filter(|&next| !self.crossing.contains(&(at, next))) {
            let place = crossing.partition_point(|&passage| passage < (next, at));
            crossing.insert(place, (next, at));
        }
        let width = crossing.len();
        Self {
            crossing,
            fingerprint: self.fingerprint_with(at),
            cost: self.cost + width * width,
            width: self.width.max(width),
            work: self.work + 2f64.powi(width as i32),
        }
    }
}
