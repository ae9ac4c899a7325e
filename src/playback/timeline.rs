//! A run that can be moved to any event, with the tallies that go with it.
//!
//! Going one event on or back needs no memory, since a run can undo itself. A far jump starts from
//! the nearest of a bounded number of checkpoints, which are spread out as the search grows.

use super::{Event, Run, Tallies};

const MAX_CHECKPOINTS: usize = 128;
const MAX_CHECKPOINT_BYTES: usize = 32 << 20;
const FIRST_SPACING: u64 = 1 << 12;

/// All that is known at one event.
#[derive(Clone)]
pub struct Snapshot {
    pub run: Box<dyn Run>,
    pub tallies: Tallies,
}

impl Snapshot {
    fn first(run: Box<dyn Run>) -> Self {
        Self { tallies: Tallies::new(run.grid()), run }
    }

    fn position(&self) -> u64 {
        self.run.position()
    }

    /// Runs at most `events` events; true if `stop` asked for one to be the last.
    fn forward(&mut self, events: u64, stop: &mut Option<impl FnMut(Event) -> bool>) -> bool {
        let Some(stop) = stop else {
            self.run.skip(events, &mut self.tallies);
            return false;
        };
        let happened = (0..events).map_while(|_| self.run.forward());
        happened.inspect(|&event| self.tallies.record(event)).any(stop)
    }

    fn back(&mut self) {
        self.tallies.undo(self.run.last_event());
        self.run.back();
    }
}

/// A run and its place in time, which is never before the parity check at event 1.
pub struct Timeline {
    now: Snapshot,
    /// At event 1 and at multiples of `spacing`, in order. Each has its tree.
    checkpoints: Vec<Snapshot>,
    spacing: u64,
    /// The furthest event reached, while `now` is before it. On getting there again `now` is
    /// replaced by it, so that new checkpoints are always made from a snapshot with a tree.
    furthest: Option<Snapshot>,
    /// A copy of a checkpoint on its way to `now`, whose tree is missing.
    rebuilding: Option<Snapshot>,
}

impl Timeline {
    /// `run` stands on its check.
    pub fn new(run: Box<dyn Run>) -> Self {
        Self {
            checkpoints: vec![Snapshot::first(run.clone())],
            now: Snapshot::first(run),
            spacing: FIRST_SPACING,
            furthest: None,
            rebuilding: None,
        }
    }

    pub fn now(&self) -> &Snapshot {
        &self.now
    }

    pub fn run(&self) -> &dyn Run {
        &*self.now.run
    }

    pub fn position(&self) -> u64 {
        self.now.position()
    }

    /// The run at its first event.
    pub fn beginning(&self) -> &dyn Run {
        &*self.checkpoints[0].run
    }

    /// The run as far as it has ever gone.
    pub fn furthest(&self) -> &dyn Run {
        &*self.furthest.as_ref().unwrap_or(&self.now).run
    }

    /// Runs at most `events` events; true if `stop` asked for one to be the last.
    pub fn forward(&mut self, events: u64, stop: impl FnMut(Event) -> bool) -> bool {
        self.advance(events, Some(stop))
    }

    fn advance(&mut self, mut events: u64, mut stop: Option<impl FnMut(Event) -> bool>) -> bool {
        while events > 0 && self.run().answer().is_none() {
            let next_checkpoint = (self.position() / self.spacing + 1) * self.spacing;
            let milestone = self.furthest.as_ref().map_or(next_checkpoint, Snapshot::position);
            let stretch = events.min(milestone - self.position());
            let is_stopped = self.now.forward(stretch, &mut stop);
            events -= stretch;
            if self.position() == milestone {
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
        (0..events.min(self.position() - 1)).any(|_| {
            self.furthest.get_or_insert_with(|| self.now.clone());
            self.now.back();
            stop(self.run().last_event())
        })
    }

    /// Does one batch of the work of getting to event `goal`; true once there, or at the verdict.
    pub fn approach(&mut self, goal: u64) -> bool {
        let goal = goal.max(1);
        let nearest = self.nearest(goal);
        if goal - nearest.position() < goal.abs_diff(self.position()) {
            let nearest = nearest.clone();
            let before = std::mem::replace(&mut self.now, nearest);
            let furthest = self.furthest.take().unwrap_or(before);
            self.furthest = (furthest.position() > self.position()).then_some(furthest);
        }
        let events = goal.abs_diff(self.position()).min(self.run().batch());
        if goal < self.position() {
            self.backward(events, |_| false);
        } else {
            self.advance(events, None::<fn(Event) -> bool>);
        }
        goal == self.position() || (goal > self.position() && self.run().answer().is_some())
    }

    /// Does one batch of the work of restoring the tree; true once it is there.
    pub fn rebuild_tree(&mut self) -> bool {
        if self.now.tallies.tree.is_none() {
            let goal = self.position();
            let useful = self.nearest(goal).position()..=goal;
            let begun = self.rebuilding.take().filter(|copy| useful.contains(&copy.position()));
            let mut copy = begun.unwrap_or_else(|| self.nearest(goal).clone());
            let events = (goal - copy.position()).min(copy.run.batch());
            copy.run.skip(events, &mut copy.tallies);
            if copy.position() == goal {
                self.now = copy;
            } else {
                self.rebuilding = Some(copy);
            }
        }
        self.now.tallies.tree.is_some()
    }

    /// The latest saved snapshot that is not after event `goal`.
    fn nearest(&self, goal: u64) -> &Snapshot {
        let saved = self.checkpoints.iter().chain(&self.furthest);
        saved.rev().find(|saved| saved.position() <= goal).unwrap_or(&self.checkpoints[0])
    }

    /// When there is no room for another, every second checkpoint is dropped.
    fn add_checkpoint(&mut self) {
        let room = (MAX_CHECKPOINT_BYTES / (self.now.run.bytes() + self.now.tallies.bytes()))
            .clamp(1, MAX_CHECKPOINTS);
        if self.checkpoints.len() >= room {
            self.spacing *= 2;
            let is_kept = |position: u64| position == 1 || position.is_multiple_of(self.spacing);
            self.checkpoints.retain(|saved| is_kept(saved.position()));
        }
        if self.checkpoints.len() < room && self.position().is_multiple_of(self.spacing) {
            self.checkpoints.push(self.now.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::maze::Puzzle;
    use crate::maze::generate::Random;
    use crate::playback::Live;
    use crate::search::{Reason, Rules, Settings};

    fn puzzle() -> Puzzle {
        "5 6 28 S..... ...... ...... ...... .....D".parse().unwrap()
    }

    fn long_search() -> Timeline {
        Timeline::new(Live::start(Rc::new(puzzle()), Settings::default().with_rules(Rules::NONE)))
    }

    #[test]
    fn any_way_of_reaching_an_event_gives_the_same_snapshot() {
        let mut timeline = long_search();
        let mut random = Random::new(1);
        for _ in 0..25 {
            let jump = 1 + random.below(700_000) as u64;
            while !timeline.approach(jump) {}
            timeline.backward(random.below(3000) as u64, |_| false);
            timeline.forward(random.below(50) as u64, |_| false);
            while !timeline.rebuild_tree() {}
            let now = &timeline.now;
            let mut straight = long_search().now;
            straight.forward(timeline.position() - 1, &mut Some(|_| false));
            assert!(now.run.path().eq(straight.run.path()));
            let maze = puzzle().maze;
            let mut cells = maze.cells();
            let now = &now.tallies;
            let straight = &straight.tallies;
            assert_eq!(now.tree, straight.tree);
            assert!(cells.all(|cell| now.visits_to(cell) == straight.visits_to(cell)));
            assert!(
                Reason::all().all(|why| now.backtracks_for(why) == straight.backtracks_for(why))
            );
        }
    }

    #[test]
    fn checkpoints_are_bounded_and_the_tree_adds_up() {
        let mut timeline = long_search();
        while !timeline.approach(u64::MAX) {
            // A node without children stands for its whole branch.
            let nodes = timeline.now.tallies.tree.as_ref().unwrap().nodes();
            let has_children =
                |at: usize| nodes.get(at + 1).is_some_and(|next| next.depth() > nodes[at].depth());
            let visits = |at| if has_children(at) { 1 } else { nodes[at].visits.max(1) };
            assert_eq!((0..nodes.len()).map(visits).sum::<u64>(), timeline.run().visits());
            assert!(nodes.len() < 1500);
        }
        assert!(timeline.position() > FIRST_SPACING * MAX_CHECKPOINTS as u64);
        assert!((MAX_CHECKPOINTS / 2..=MAX_CHECKPOINTS).contains(&timeline.checkpoints.len()));
        let maze = puzzle().maze;
        let heat = maze.cells().map(|cell| timeline.now.tallies.visits_to(cell));
        assert_eq!(heat.sum::<u64>(), timeline.run().visits());
    }
}
