//! Sweeping for one route of T steps, with only the most promising partial routes kept.
//!
//! [`Prices`] put a ceiling on the length of a route, so a route of T steps can waste no more than
//! the ceiling less T: the *slack*. Near the longest route, where backtracking is at its worst, the
//! slack is a step or two, and nearly every partial route soon wastes more.
//!
//! A [`pass`] takes the cells in a narrow [`order`], and at each keeps a fixed number of partial
//! routes, those that have wasted least. If it finds no route and had to drop none, there is none.
//! Otherwise the next pass keeps twice as many. It runs the other way, as the pass before has shown
//! how much the cells ahead must waste.

mod line;
mod order;
mod pass;

use super::limits::Meter;
use super::prices::{Amount, Prices, STEP};
use super::survey::Survey;
use super::{GaveUp, Progress};
use crate::maze::Route;
use crate::maze::padded::Padded;
use line::Stop;
use pass::Pass;

/// How many partial routes the first pass keeps.
pub const FIRST_KEPT: usize = 100;
/// The most passages that may cross the line.
const MAX_WIDTH: usize = 64;
/// Planning is slow in a huge maze, where `stretch` nearly always succeeds.
const WAIT_PER_CELL: usize = 500;
/// About what the prices, the order and the stops hold for each cell.
const BYTES_PER_CELL: usize = 512;

pub struct Beam<'a> {
    steps: usize,
    survey: &'a Survey,
    kept: usize,
    stage: Stage,
}

enum Stage {
    Unplanned,
    Planned(Plan),
    TooWide,
}

struct Plan {
    slack: Amount,
    width: usize,
    /// That of the next pass, and its reverse.
    ways: [Way; 2],
    /// Set once a route was too long and could not be cut down to T.
    keeps_each_length: bool,
}

struct Way {
    stops: Vec<Stop>,
    /// For each number of stops, the least that a route of T steps can waste at those first ones.
    floors: Vec<Amount>,
}

impl<'a> Beam<'a> {
    /// `steps` passes the parity check. The first pass keeps `kept` partial routes.
    pub fn new(steps: usize, survey: &'a Survey, kept: usize) -> Self {
        Self { steps, survey, kept, stage: Stage::Unplanned }
    }

    /// The work that the next [`Self::run`] should wait for `stretch` to do. That is somewhat less
    /// than it will take itself.
    pub fn wait(&self) -> usize {
        match &self.stage {
            Stage::Unplanned => WAIT_PER_CELL * self.survey.usable().len(),
            Stage::Planned(plan) => self.kept.saturating_mul(plan.ways[0].stops.len()) / 4,
            Stage::TooWide => usize::MAX,
        }
    }

    /// Plans the passes, or makes the next one.
    pub fn run(&mut self, meter: &Meter) -> Result<Progress, GaveUp> {
        let plan = match &mut self.stage {
            Stage::Unplanned => return self.plan(meter),
            Stage::Planned(plan) => plan,
            Stage::TooWide => return Ok(Progress::Undecided),
        };
        let [way, reverse] = &mut plan.ways;
        let pass = Pass {
            stops: &way.stops,
            slack: plan.slack,
            floors_ahead: &reverse.floors,
            kept: self.kept,
            keeps_each_length: plan.keeps_each_length,
        };
        // A line that fits fewer bytes is quicker to copy and to hash.
        let outcome = match plan.width {
            ..=32 => pass.run::<32>(meter),
            _ => pass.run::<MAX_WIDTH>(meter),
        }?;

        let mut is_settled = outcome.dropped_none;
        if let Some(choices) = outcome.choices {
            let cells = line::follow(&way.stops, &choices, self.survey);
            if let Some(route) = cut_down(cells, self.steps, self.survey.grid) {
                return Ok(Progress::Found(route));
            }
            is_settled &= plan.keeps_each_length;
            plan.keeps_each_length = true;
        }
        for (known, found) in way.floors.iter_mut().zip(outcome.floors) {
            *known = found.max(*known);
        }
        plan.ways.reverse();
        self.kept = (2 * self.kept).min(pass::MAX_KEPT);
        Ok(if is_settled { Progress::Impossible } else { Progress::Undecided })
    }

    fn plan(&mut self, meter: &Meter) -> Result<Progress, GaveUp> {
        let survey = &self.survey.within(self.steps);
        if survey.objection(self.steps).is_some() {
            return Ok(Progress::Impossible);
        }
        meter.check_memory(BYTES_PER_CELL * survey.usable().len())?;
        let prices = Prices::settle(survey, meter)?;
        let slack = prices.ceiling - self.steps as Amount * STEP;
        if slack < 0 {
            return Ok(Progress::Impossible);
        }
        self.stage = order::narrow(survey, meter)?.map_or(Stage::TooWide, |order| {
            let backwards = order.cells.iter().rev().copied().collect();
            let ways = [order.cells, backwards].map(|cells| Way {
                stops: line::stops(&cells, survey, &prices),
                floors: vec![0; cells.len() + 1],
            });
            Stage::Planned(Plan { slack, width: order.width, ways, keeps_each_length: false })
        });
        Ok(Progress::Undecided)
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
