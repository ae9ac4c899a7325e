//! A search that can be moved to any step, with the tallies that go with it.
//!
//! Single steps need no memory, since the search can undo itself. Far jumps start from the nearest
//! of a bounded number of checkpoints, which are spread further apart as the search grows.

use super::tree::Tree;
use crate::maze::{Cell, Puzzle};
use crate::search::{Event, Reason, Search, Settings};

const MAX_CHECKPOINTS: usize = 128;
const MAX_CHECKPOINT_BYTES: usize = 32 << 20;
const FIRST_SPACING: u64 = 1 << 12;

/// All that is known at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub search: Search,
    /// Visits to each cell, row by row.
    heat: Vec<u64>,
    cols: usize,
    /// Backtracks for each reason.
    backtracks: [u64; Reason::ALL.len()],
    /// Missing after a step back, which cannot unfold a branch, until [`Timeline::rebuild_tree`].
    pub tree: Option<Tree>,
}

impl Snapshot {
    fn first(puzzle: &Puzzle, settings: Settings) -> Self {
        let mut snapshot = Self {
            search: Search::new(puzzle, settings),
            heat: vec![0; puzzle.maze.area()],
            cols: puzzle.maze.cols(),
            backtracks: Default::default(),
            tree: Some(Tree::default()),
        };
        snapshot.forward();
        snapshot
    }

    pub fn visits_to(&self, cell: Cell) -> u64 {
        self.heat[cell.row * self.cols + cell.col]
    }

    pub fn max_heat(&self) -> u64 {
        self.heat.iter().copied().max().unwrap_or(0)
    }

    pub fn backtracks_for(&self, reason: Reason) -> u64 {
        self.backtracks[reason as usize]
    }

    fn step(&self) -> u64 {
        self.search.step()
    }

    #[inline]
    fn counter(&mut self, event: Event) -> Option<&mut u64> {
        match event {
            Event::Visit { cell, .. } => Some(&mut self.heat[cell.row * self.cols + cell.col]),
            Event::Backtrack { reason, .. } => Some(&mut self.backtracks[reason as usize]),
            Event::Parity(_) | Event::Done { .. } => None,
        }
    }

    #[inline]
    fn forward(&mut self) -> Option<Event> {
        let event = self.search.next()?;
        if let Some(counter) = self.counter(event) {
            *counter += 1;
        }
        if let Some(tree) = &mut self.tree {
            tree.record(event, self.search.visits());
        }
        Some(event)
    }

    /// Runs at most `events` events; true if `stop` asked for one to be the last.
    fn run(&mut self, events: u64, stop: &mut impl FnMut(Event) -> bool) -> bool {
        (0..events).map_while(|_| self.forward()).any(stop)
    }

    fn backward(&mut self) {
        self.tree = None;
        if let Some(counter) = self.search.step_back().and_then(|event| self.counter(event)) {
            *counter -= 1;
        }
    }

    fn bytes(&self) -> usize {
        self.search.bytes()
            + size_of_val(&self.heat[..])
            + self.tree.as_ref().map_or(0, Tree::bytes)
    }
}

/// A search and its place in time, which is never before the parity check at step 1.
#[derive(Clone, Debug)]
pub struct Timeline {
    now: Snapshot,
    /// At step 1 and at multiples of `spacing`, in order. Each has its tree.
    checkpoints: Vec<Snapshot>,
    spacing: u64,
    /// The furthest snapshot reached, while `now` is before it. New ground is only ever broken from
    /// here, which is why checkpoints have trees.
    furthest: Option<Snapshot>,
    /// A replay on its way to `now`, to bring it a tree.
    rebuilding: Option<Snapshot>,
}

impl Timeline {
    pub fn new(puzzle: &Puzzle, settings: Settings) -> Self {
        let now = Snapshot::first(puzzle, settings);
        Self {
            checkpoints: vec![now.clone()],
            now,
            spacing: FIRST_SPACING,
            furthest: None,
            rebuilding: None,
        }
    }

    pub fn now(&self) -> &Snapshot {
        &self.now
    }

    pub fn search(&self) -> &Search {
        &self.now.search
    }

    pub fn step(&self) -> u64 {
        self.now.step()
    }

    /// The search as far as it has ever been run.
    pub fn furthest(&self) -> &Search {
        &self.furthest.as_ref().unwrap_or(&self.now).search
    }

    /// Runs at most `events` events; true if `stop` asked for one to be the last.
    pub fn forward(&mut self, mut events: u64, mut stop: impl FnMut(Event) -> bool) -> bool {
        while events > 0 && self.search().answer().is_none() {
            let next_checkpoint = (self.step() / self.spacing + 1) * self.spacing;
            let milestone = self.furthest.as_ref().map_or(next_checkpoint, Snapshot::step);
            let stretch = events.min(milestone - self.step());
            let is_stopped = self.now.run(stretch, &mut stop);
            events -= stretch;
            if self.step() == milestone {
                match self.furthest.take() {
                    Some(furthest) => self.now = furthest,
                    None => self.add_checkpoint(),
                }
            }
            if is_stopped {
                return true;
            }
        }
        false
    }

    /// Undoes at most `events` events; true if `stop` asked to stay at the one before.
    pub fn backward(&mut self, events: u64, mut stop: impl FnMut(Event) -> bool) -> bool {
        (0..events.min(self.step() - 1)).any(|_| {
            self.furthest.get_or_insert_with(|| self.now.clone());
            self.now.backward();
            self.search().last_event().is_some_and(&mut stop)
        })
    }

    /// Does one batch of the work of getting to `step`; true once there, or at an earlier end.
    pub fn approach(&mut self, step: u64) -> bool {
        let step = step.max(1);
        let nearest = self.nearest(step);
        if step - nearest.step() < step.abs_diff(self.step()) {
            let nearest = nearest.clone();
            let left = std::mem::replace(&mut self.now, nearest);
            let furthest = self.furthest.take().unwrap_or(left);
            self.furthest = (furthest.step() > self.step()).then_some(furthest);
        }
        let events = step.abs_diff(self.step()).min(self.search().batch());
        if step < self.step() {
            self.backward(events, |_| false);
        } else {
            self.forward(events, |_| false);
        }
        step == self.step() || (step > self.step() && self.search().answer().is_some())
    }

    /// Does one batch of the work of restoring the tree; true once it is there.
    pub fn rebuild_tree(&mut self) -> bool {
        if self.now.tree.is_none() {
            let (step, nearest) = (self.step(), self.nearest(self.step()).step());
            let usable =
                self.rebuilding.take().filter(|replay| (nearest..=step).contains(&replay.step()));
            let mut replay = usable.unwrap_or_else(|| self.nearest(step).clone());
            replay.run((step - replay.step()).min(replay.search.batch()), &mut |_| false);
            if replay.step() == step {
                self.now = replay;
            } else {
                self.rebuilding = Some(replay);
            }
        }
        self.now.tree.is_some()
    }

    /// The latest saved snapshot that is not after `step`.
    fn nearest(&self, step: u64) -> &Snapshot {
        let saved = self.checkpoints.iter().chain(&self.furthest);
        saved.rev().find(|snapshot| snapshot.step() <= step).unwrap_or(&self.checkpoints[0])
    }

    fn add_checkpoint(&mut self) {
        let room = (MAX_CHECKPOINT_BYTES / self.now.bytes()).clamp(1, MAX_CHECKPOINTS);
        if self.checkpoints.len() >= room {
            self.spacing *= 2;
            self.checkpoints.retain(|snapshot| {
                snapshot.step() == 1 || snapshot.step().is_multiple_of(self.spacing)
            });
        }
        if self.checkpoints.len() < room && self.step().is_multiple_of(self.spacing) {
            self.checkpoints.push(self.now.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::generate::Random;
    use crate::search::Rules;

    fn long_search() -> Timeline {
        let puzzle = "5 6 28 S..... ...... ...... ...... .....D".parse().unwrap();
        Timeline::new(&puzzle, Settings::default().with_rules(Rules::NONE))
    }

    #[test]
    fn any_way_of_reaching_a_step_gives_the_same_moment() {
        let (mut timeline, mut random) = (long_search(), Random::new(1));
        for _ in 0..25 {
            let jump = 1 + random.below(700_000) as u64;
            while !timeline.approach(jump) {}
            timeline.backward(random.below(50) as u64, |_| false);
            timeline.forward(random.below(50) as u64, |_| false);
            while !timeline.rebuild_tree() {}
            let mut straight = long_search().now;
            straight.run(timeline.step() - 1, &mut |_| false);
            assert_eq!(timeline.now, straight);
        }
    }

    #[test]
    fn checkpoints_are_bounded_and_the_outline_adds_up() {
        let mut timeline = long_search();
        while !timeline.approach(u64::MAX) {
            let tree = timeline.now.tree.as_ref().unwrap();
            let depth = timeline.search().path().len();
            let folded: u64 = (0..depth).flat_map(|d| tree.finished(d)).map(|b| b.visits).sum();
            assert_eq!(folded + depth as u64, timeline.search().visits());
        }
        assert!(timeline.step() > FIRST_SPACING * MAX_CHECKPOINTS as u64);
        assert!((MAX_CHECKPOINTS / 2..=MAX_CHECKPOINTS).contains(&timeline.checkpoints.len()));
        assert_eq!(timeline.now.heat.iter().sum::<u64>(), timeline.search().visits());
    }
}
