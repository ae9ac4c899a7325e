//! Sweeping for one route of T steps, with only the most promising partial routes kept.
//!
//! [`Prices`] put a ceiling on the length of a route, so a route of T steps can waste no more than
//! the ceiling less T: the *slack*. Near the longest route, where backtracking is at its worst, the
//! slack is a step or two, and nearly every partial route soon wastes more.
//!
//! A [`pass`] takes the cells in a narrow [`order`], and at each keeps a fixed number of partial
//! routes, those that have wasted least. If it finds no route and had to drop none, there is none.
//! Otherwise the next pass of that order keeps twice as many. It runs the other way, as the pass
//! before has shown how much the cells ahead must waste.
//!
//! Several orders take turns. What rules a route out is often one awkward spot, such as S beside a
//! wall, and a pass that begins there is over at once.

mod line;
mod order;
mod pass;

use std::collections::VecDeque;

use super::limits::Meter;
use super::prices::{Amount, Prices, STEP};
use super::survey::Survey;
use super::{GaveUp, Progress};
use crate::maze::Route;
use crate::maze::padded::Padded;
use line::Stop;
use order::Order;
use pass::Pass;

/// How many partial routes the first pass of each order keeps.
pub const FIRST_KEPT: usize = 100;
/// The most passages that may cross the line.
const MAX_WIDTH: usize = 64;
/// Planning is slow in a huge maze, where `stretch` nearly always succeeds.
const WAIT_PER_CELL: usize = 500;
/// About what the prices, or one sweep, hold for each cell.
const BYTES_PER_CELL: usize = 400;

pub struct Beam<'a> {
    steps: usize,
    survey: &'a Survey,
    first_kept: usize,
    plan: Option<Plan>,
}

struct Plan {
    slack: Amount,
    /// The next first. There is none if the maze is too wide.
    sweeps: VecDeque<Sweep>,
    bytes: usize,
    /// Set once a route was too long and could not be cut down to T.
    keeps_each_length: bool,
}

/// The passes of one order.
struct Sweep {
    width: usize,
    kept: usize,
    /// Its place among the orders, from 1 for the narrowest.
    rank: usize,
    /// The lowest goes next. A pass adds its `kept` times the square of `rank`, so the narrowest
    /// order gets two thirds of the time.
    due: usize,
    /// That of the next pass, and its reverse.
    ways: [Way; 2],
}

struct Way {
    stops: Vec<Stop>,
    /// For each number of stops, the least that a route of T steps can waste at those first ones.
    floors: Vec<Amount>,
}

impl<'a> Beam<'a> {
    /// `steps` passes the parity check.
    pub fn new(steps: usize, survey: &'a Survey, first_kept: usize) -> Self {
        Self { steps, survey, first_kept, plan: None }
    }

    /// The work that the next [`Self::run`] should wait for `stretch` to do. That is somewhat less
    /// than it will take itself.
    pub fn wait(&self) -> usize {
        match self.plan.as_ref().map(|plan| plan.sweeps.front()) {
            None => WAIT_PER_CELL * self.survey.usable().len(),
            Some(Some(next)) => next.kept.saturating_mul(next.ways[0].stops.len()) / 4,
            Some(None) => usize::MAX,
        }
    }

    /// Plans the passes, or makes the next one.
    pub fn run(&mut self, meter: &Meter) -> Result<Progress, GaveUp> {
        let Some(plan) = &mut self.plan else { return self.make_plan(meter) };
        let Some(mut sweep) = plan.sweeps.pop_front() else { return Ok(Progress::Undecided) };
        let [way, reverse] = &sweep.ways;
        let pass = Pass {
            stops: &way.stops,
            slack: plan.slack,
            floors_ahead: &reverse.floors,
            kept: sweep.kept,
            keeps_each_length: plan.keeps_each_length,
            other_bytes: plan.bytes,
        };
        // A line that fits fewer bytes is quicker to copy and to hash.
        let outcome = match sweep.width {
            ..=32 => pass.run::<32>(meter),
            _ => pass.run::<MAX_WIDTH>(meter),
        }?;

        let mut is_settled = outcome.dropped_none;
        if let Some(choices) = outcome.choices {
            let cells = line::follow(&way.stops, &choices, self.survey);
            if let Some(route) = cut_down(cells, self.steps, self.survey.grid) {
                return Ok(Progress::Found(route));
            }
            // A longer route may have hidden one of T steps.
            is_settled &= plan.keeps_each_length;
            plan.keeps_each_length = true;
        }
        sweep.turn_round(&outcome.floors);
        plan.sweeps.insert(plan.sweeps.partition_point(|other| other.due <= sweep.due), sweep);
        Ok(if is_settled { Progress::Impossible } else { Progress::Undecided })
    }

    fn make_plan(&mut self, meter: &Meter) -> Result<Progress, GaveUp> {
        let survey = &self.survey.within(self.steps);
        if survey.objection(self.steps).is_some() {
            return Ok(Progress::Impossible);
        }
        let bytes_each = BYTES_PER_CELL * survey.usable().len();
        meter.check_memory(bytes_each)?;
        let prices = Prices::settle(survey, meter)?;
        let slack = prices.ceiling - self.steps as Amount * STEP;
        if slack < 0 {
            return Ok(Progress::Impossible);
        }
        let orders = order::narrow(survey, meter)?;
        let bytes = bytes_each * orders.len();
        meter.check_memory(bytes)?;
        let sweep = |(order, rank)| Sweep::new(order, rank, self.first_kept, survey, &prices);
        let sweeps = orders.into_iter().zip(1..).map(sweep).collect();
        self.plan = Some(Plan { slack, sweeps, bytes, keeps_each_length: false });
        Ok(Progress::Undecided)
    }
}

impl Sweep {
    fn new(order: Order, rank: usize, kept: usize, survey: &Survey, prices: &Prices) -> Self {
        let backwards = order.cells.iter().rev().copied().collect();
        let ways = [order.cells, backwards].map(|cells| Way {
            stops: line::stops(&cells, survey, prices),
            floors: vec![0; cells.len() + 1],
        });
        Self { width: order.width, kept, rank, due: 0, ways }
    }

    /// Gets ready for the pass after the one that found these `floors`.
    fn turn_round(&mut self, floors: &[Amount]) {
        for (known, &found) in self.ways[0].floors.iter_mut().zip(floors) {
            *known = found.max(*known);
        }
        self.ways.reverse();
        self.due = self.due.saturating_add(self.kept.saturating_mul(self.rank * self.rank));
        self.kept = (2 * self.kept).min(pass::MAX_KEPT);
    }
}

/// Takes shortcuts between cells of a route that lie side by side, until it has `steps` steps.
fn cut_down(cells: Vec<usize>, steps: usize, grid: Padded) -> Option<Route> {
    let mut excess = cells.len() - 1 - steps;
    let mut route: Vec<usize> = Vec::new();
    let mut places = vec![usize::MAX; grid.len()];
    for at in cells {
        // The latest neighbour makes the smallest cut, which leaves the most ways to fit the rest.
        while let Some(cut) = (grid.neighbours(at).into_iter())
            .filter(|&near| route.get(places[near]) == Some(&near))
            .map(|near| route.len() - 1 - places[near])
            .filter(|cut| (1..=excess).contains(cut))
            .min()
        {
            route.truncate(route.len() - cut);
            excess -= cut;
        }
        places[at] = route.len();
        route.push(at);
    }
    (excess == 0).then(|| Route::through(route.into_iter().map(|at| grid.cell(at))))
}
