//! Finding a route by taking the shortest one and making it longer. This can never prove a NO.
//!
//! ```text
//! a bump    . .      c─d      a detour   a─x─b      a . b
//!           a─b  →   a b                 . X .  →   │ X │
//!                                        . . .      └───┘
//! ```
//!
//! Bumps fill open ground in linear time. When none is left, random detours that are no shorter
//! than what they replace get round walls, and shake free cells into pairs for more bumps. A
//! route that has stopped growing is thrown away for a random one, which may pass other walls.

use std::collections::VecDeque;

use super::survey::Survey;
use crate::maze::Route;
use crate::maze::generate::Random;

/// A detour replaces at most this many steps, and is looked for among this many cells.
const MAX_REPLACED: usize = 16;
const MAX_TRIED: usize = 200;
/// A route is thrown away after this many turns without growth, and more each time.
const FIRST_PATIENCE: usize = 2;

pub struct Stretch<'a> {
    survey: &'a Survey,
    steps: usize,
    /// The cell after each cell of the route.
    next: Vec<u32>,
    is_free: Vec<bool>,
    /// How many more steps the route needs; always even.
    missing: usize,
    /// Cells of the route whose step may have room for a bump.
    unbumped: VecDeque<usize>,
    /// The cell of the route where the next detour begins.
    cursor: usize,
    random: Random,
    idle_turns: usize,
    restarts: usize,
}

impl<'a> Stretch<'a> {
    /// `steps` passes the parity check, and `survey` has no objection to it.
    pub fn new(steps: usize, survey: &'a Survey) -> Self {
        let Survey { grid, start, .. } = *survey;
        let nearer = |&at: &usize| {
            let wanted = survey.distance(at)?.checked_sub(1)?;
            grid.neighbours(at).into_iter().find(|&next| survey.distance(next) == Some(wanted))
        };
        let shortest: Vec<usize> = std::iter::successors(Some(start), nearer).collect();
        let mut stretch = Self {
            survey,
            steps,
            next: vec![0; grid.len()],
            is_free: Vec::new(),
            missing: 0,
            unbumped: VecDeque::new(),
            cursor: start,
            random: Random::new(0),
            idle_turns: 0,
            restarts: 0,
        };
        stretch.begin_with(&shortest);
        stretch
    }

    /// Goes on until it has touched about `work` cells.
    pub fn run(&mut self, work: usize) -> Option<Route> {
        if self.idle_turns > FIRST_PATIENCE + self.restarts / 8
            && let Some(route) = self.random_route()
        {
            self.restarts += 1;
            self.begin_with(&route);
        }
        let (missing, mut done) = (self.missing, 0);
        while self.missing > 0 && done < work {
            match self.unbumped.pop_front() {
                Some(from) => self.bump(from),
                None => done += self.try_detour(),
            }
        }
        self.idle_turns = if self.missing == missing { self.idle_turns + 1 } else { 0 };
        let cells = self.route_from(self.survey.start).map(|at| self.survey.grid.cell(at));
        (self.missing == 0).then(|| Route::through(cells))
    }

    fn begin_with(&mut self, route: &[usize]) {
        self.is_free = (0..self.survey.grid.len()).map(|at| self.survey.is_usable(at)).collect();
        (self.missing, self.cursor, self.idle_turns) =
            (self.steps + 1 - route.len(), self.survey.start, 0);
        self.unbumped.clear();
        self.lay(route);
    }

    /// A route of at most T steps, by a random search that never unmarks and so may miss it.
    fn random_route(&mut self) -> Option<Vec<usize>> {
        let (mut path, mut is_seen) =
            (vec![self.survey.start], vec![false; self.survey.grid.len()]);
        while let Some(&at) = path.last().filter(|&&at| at != self.survey.door) {
            is_seen[at] = true;
            let mut exits = self.survey.grid.neighbours(at);
            self.random.choose(&mut exits, 3);
            let is_near =
                |next| self.survey.distance(next).is_some_and(|n| path.len() + n <= self.steps);
            match exits.into_iter().find(|&next| !is_seen[next] && is_near(next)) {
                Some(next) => path.push(next),
                None => drop(path.pop()),
            }
        }
        (!path.is_empty()).then_some(path)
    }

    fn route_from(&self, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), |&at| {
            (at != self.survey.door).then(|| self.next[at] as usize)
        })
    }

    /// Makes `cells` a part of the route.
    fn lay(&mut self, cells: &[usize]) {
        for &at in cells {
            self.is_free[at] = false;
        }
        for pair in cells.windows(2) {
            self.next[pair[0]] = pair[1] as u32;
            self.unbumped.push_back(pair[0]);
        }
    }

    /// Pushes the step after `from` sideways for as far as it goes. Straight bumps leave no gaps.
    fn bump(&mut self, mut from: usize) {
        while self.missing > 0 {
            let to = self.next[from] as usize;
            let mut sides =
                self.survey.grid.neighbours(from).into_iter().zip(self.survey.grid.neighbours(to));
            let Some((out, back)) = sides.find(|&(a, b)| self.is_free[a] && self.is_free[b]) else {
                return;
            };
            self.lay(&[from, out, back, to]);
            self.missing -= 2;
            from = out;
        }
    }

    /// Lifts a few steps at the cursor, and lays them or a detour. Returns the cells touched.
    fn try_detour(&mut self) -> usize {
        let cells = 2 + self.random.below(MAX_REPLACED);
        let old: Vec<usize> = self.route_from(self.cursor).take(cells).collect();
        for &at in &old[1..] {
            self.is_free[at] = true;
        }
        let (new, tried) = self.wander(&old);
        let new = new.as_ref().unwrap_or(&old);
        self.missing -= new.len() - old.len();
        self.lay(new);
        let onward = new[1 + self.random.below(old.len() - 1)];
        self.cursor = if onward == self.survey.door { self.survey.start } else { onward };
        old.len() + tried
    }

    /// A brief random search for another way between the ends of `old`, no shorter than it.
    fn wander(&mut self, old: &[usize]) -> (Option<Vec<usize>>, usize) {
        let (goal, most) = (old[old.len() - 1], old.len() + self.missing);
        // Each cell with the direction that it tries first, and how many it has tried.
        let mut path = vec![(old[0], self.random.below(4), 0)];
        let (mut found, mut tried) = (None, 0);
        while let Some((at, first, turns)) = path.last_mut() {
            if *turns == 4 || tried == MAX_TRIED || found.is_some() {
                self.is_free[*at] = true;
                path.pop();
                continue;
            }
            let next = self.survey.grid.neighbours(*at)[(*first + *turns) % 4];
            *turns += 1;
            if next == goal {
                let cells = || path.iter().map(|&(at, ..)| at).chain([goal]);
                let is_new = path.len() + 1 >= old.len() && !cells().eq(old.iter().copied());
                found = is_new.then(|| cells().collect());
            } else if self.is_free[next]
                && path.len() + self.survey.grid.cell(next).distance(self.survey.grid.cell(goal))
                    < most
            {
                self.is_free[next] = false;
                path.push((next, self.random.below(4), 0));
                tried += 1;
            }
        }
        (found, tried)
    }
}
