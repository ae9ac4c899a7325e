//! Playback: moving one search, or two in a race, through time.
//!
//! All long work is done in batches between looks at the clock, so the screen stays live and any
//! key can stop it.

use std::time::Duration;

use super::speed::{Metronome, Speed};
use super::{Breakpoint, Event, Line, Place, Run, Timeline};

/// Which way time runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Forwards,
    Backwards,
}

/// A way to move through a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Play(Heading),
    Event(Heading),
    /// One line of the code.
    Line(Heading),
    /// Through the next call, to its return.
    Over,
    /// To the return of the current call.
    Out,
    To(u64),
    FirstDifference,
}

impl Move {
    pub const HOME: Self = Self::To(1);
    pub const END: Self = Self::To(u64::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Paused,
    Playing(Heading),
    /// Playing forwards, as far as this event.
    PlayingTo(u64),
    Seeking(Goal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Event(u64),
    /// The backtrack out of the frame at this depth.
    Return(usize),
    /// The first event that the two lanes do not share.
    Difference,
    /// The player's [`Place`].
    Place,
}

pub struct Player {
    /// One search, or two on the same clock. One that has ended waits there for the other.
    lanes: Vec<Timeline>,
    /// The event that a quick run ahead got to, and whether that is the last.
    scouted: (u64, bool),
    metronome: Metronome,
    /// How many of the lines between this event and the next have been run.
    lines_run: usize,
    place: Option<Place>,
    pub motion: Motion,
    pub speed: Speed,
    pub breakpoints: Vec<Breakpoint>,
    /// The breakpoint that play has just stopped at.
    pub stopped_by: Option<Breakpoint>,
}

impl Player {
    /// Paused on the check of each of `runs`, of which there is at least one.
    pub fn new(runs: Vec<Box<dyn Run>>) -> Self {
        let scout = |run: &dyn Run| {
            if let Some(length) = run.length() {
                return (length, true);
            }
            let mut ahead = run.duplicate();
            (1..2 * run.batch()).map_while(|_| ahead.forward()).for_each(drop);
            (ahead.position(), ahead.answer().is_some())
        };
        let scouts: Vec<_> = runs.iter().map(|run| scout(&**run)).collect();
        let furthest = scouts.iter().map(|scout| scout.0).fold(1, u64::max);
        Self {
            scouted: (furthest, scouts.iter().all(|scout| scout.1)),
            lanes: runs.into_iter().map(Timeline::new).collect(),
            metronome: Metronome::default(),
            lines_run: 0,
            place: None,
            motion: Motion::Paused,
            speed: Speed::default(),
            breakpoints: Vec::new(),
            stopped_by: None,
        }
    }

    /// Starts afresh, with the same speed and breakpoints.
    pub fn restart(&mut self, runs: Vec<Box<dyn Run>>) {
        let breakpoints = std::mem::take(&mut self.breakpoints);
        *self = Self { speed: self.speed, breakpoints, ..Self::new(runs) };
    }

    pub fn lanes(&self) -> &[Timeline] {
        &self.lanes
    }

    pub fn run(&self) -> &dyn Run {
        self.lanes[0].run()
    }

    pub fn position(&self) -> u64 {
        self.lanes.iter().map(Timeline::position).fold(1, u64::max)
    }

    /// How many events the run has at least.
    pub fn known_events(&self) -> u64 {
        self.lanes.iter().map(|lane| lane.furthest().position()).fold(self.scouted.0, u64::max)
    }

    /// The last event, once that is known.
    pub fn total(&self) -> Option<u64> {
        let has_ended = self.lanes.iter().all(|lane| lane.furthest().answer().is_some());
        (self.scouted.1 || has_ended).then(|| self.known_events())
    }

    pub fn is_done(&self) -> bool {
        self.lanes.iter().all(|lane| lane.run().answer().is_some())
    }

    /// Whether two lanes have just had different events.
    pub fn lanes_differ(&self) -> bool {
        self.lanes.iter().any(|lane| lane.run().last_event() != self.run().last_event())
    }

    pub fn apply(&mut self, wanted: Move) {
        let was = std::mem::replace(&mut self.motion, Motion::Paused);
        self.stopped_by = None;
        let was_between = self.is_between_events();
        if !matches!(wanted, Move::Line(_)) {
            self.return_to_event();
        }
        match wanted {
            Move::Line(heading) => self.move_by_line(heading),
            Move::Event(Heading::Backwards) if was_between => {}
            Move::Play(heading) if was == Motion::Paused => {
                self.metronome = Metronome::READY;
                self.motion = Motion::Playing(heading);
            }
            Move::Play(_) => {}
            Move::Event(heading) => self.move_once(heading),
            Move::Over => {
                self.move_once(Heading::Forwards);
                if let Event::Call { depth, .. } = self.run().last_event() {
                    self.motion = Motion::Seeking(Goal::Return(depth));
                }
            }
            Move::Out => {
                let depth = self.run().path_len().saturating_sub(1);
                self.motion = Motion::Seeking(Goal::Return(depth));
            }
            Move::To(goal) => self.motion = Motion::Seeking(Goal::Event(goal)),
            Move::FirstDifference => {
                self.jump(1);
                self.motion = Motion::Seeking(Goal::Difference);
            }
        }
    }

    /// Runs on from the check to where another run of the same puzzle stood.
    pub fn seek_place(&mut self, place: Place) {
        (self.place, self.motion) = (Some(place), Motion::Seeking(Goal::Place));
    }

    /// The line of code that ran last.
    pub fn line(&self) -> Option<Line> {
        match self.lines_run.checked_sub(1) {
            Some(index) => self.run().lines_ahead().into_iter().nth(index),
            None => self.run().line(),
        }
    }

    pub fn lines_run(&self) -> usize {
        self.lines_run
    }

    pub fn is_between_events(&self) -> bool {
        self.lines_run > 0
    }

    /// Takes back the lines that have been run since the last event.
    pub fn return_to_event(&mut self) {
        self.lines_run = 0;
    }

    fn move_by_line(&mut self, heading: Heading) {
        match heading {
            Heading::Forwards if self.lines_run < self.run().line_count() => self.lines_run += 1,
            Heading::Forwards => self.apply(Move::Event(heading)),
            Heading::Backwards if self.lines_run > 0 => self.lines_run -= 1,
            Heading::Backwards if self.position() > 1 => {
                self.apply(Move::Event(heading));
                self.lines_run = self.run().line_count();
            }
            Heading::Backwards => {}
        }
    }

    fn move_once(&mut self, heading: Heading) {
        self.travel(heading, 1, |_, _| false);
    }

    /// Goes to event `goal`, however long that takes.
    pub fn jump(&mut self, goal: u64) {
        self.return_to_event();
        while !self.approach(goal) {}
    }

    /// Pauses at event `goal`, and `lines` lines after it.
    pub fn jump_to_line(&mut self, goal: u64, lines: usize) {
        self.jump(goal);
        (self.motion, self.stopped_by, self.lines_run) = (Motion::Paused, None, lines);
    }

    /// How long until there is something to do, if there ever is.
    pub fn idle_for(&self) -> Option<Duration> {
        match (self.motion, self.speed.rate()) {
            _ if self.needs_tree() => Some(Duration::ZERO),
            (Motion::Paused, _) => None,
            (Motion::Seeking(_), _) | (_, None) => Some(Duration::ZERO),
            (_, Some(rate)) => Some(self.metronome.until_next(rate)),
        }
    }

    /// Does the work that `elapsed` has made due, for as long as `has_time`.
    pub fn tick(&mut self, elapsed: Duration, has_time: &mut impl FnMut() -> bool) {
        let mut due = match (self.motion, self.speed.rate()) {
            (Motion::Playing(_) | Motion::PlayingTo(_), Some(rate)) => {
                self.metronome.beats(elapsed, rate)
            }
            _ => u64::MAX,
        };
        while due > 0 && self.motion != Motion::Paused {
            let batch = self.lanes.iter().map(|lane| lane.run().batch()).fold(due, u64::min);
            due -= batch;
            if self.advance(batch) {
                self.motion = Motion::Paused;
            }
            if !has_time() {
                break;
            }
        }
        while self.needs_tree() && !self.lanes[0].rebuild_tree() && has_time() {}
    }

    /// A seek would undo the work at once.
    fn needs_tree(&self) -> bool {
        self.lanes[0].now().tallies.tree.is_none() && !matches!(self.motion, Motion::Seeking(_))
    }

    /// Runs up to `events` events of the current motion; true when the motion is over.
    fn advance(&mut self, events: u64) -> bool {
        match self.motion {
            Motion::Paused => true,
            Motion::Playing(heading) => self.play(heading, events, None),
            Motion::PlayingTo(goal) => {
                let events = events.min(goal.saturating_sub(self.position()));
                self.travel(Heading::Forwards, events, |_, _| false);
                self.position() >= goal || self.is_done()
            }
            Motion::Seeking(Goal::Event(goal)) => self.approach(goal),
            Motion::Seeking(Goal::Return(depth)) => {
                self.play(Heading::Forwards, events, Some(depth))
            }
            Motion::Seeking(Goal::Place) => {
                let Some(place) = &mut self.place else { return true };
                self.lanes[0].forward(events, |event| place.is_reached_by(event)) || self.is_done()
            }
            Motion::Seeking(Goal::Difference) => (0..events).any(|_| {
                self.move_once(Heading::Forwards);
                self.lanes_differ() || self.is_done()
            }),
        }
    }

    /// Moves until a breakpoint, an end, or the return from `frame`; true if it met one.
    fn play(&mut self, heading: Heading, events: u64, frame: Option<usize>) -> bool {
        let breakpoints = self.breakpoints.clone();
        let mut hit = None;
        let is_stopped = self.travel(heading, events, |lane, event| {
            hit = hit.or_else(|| breakpoints.iter().copied().find(|point| point.stops_at(event)));
            let returns = matches!(event, Event::Return { depth, .. } if Some(depth) == frame);
            hit.is_some() || (returns && lane == 0)
        });
        self.stopped_by = hit;
        is_stopped
            || match heading {
                Heading::Forwards => self.is_done(),
                Heading::Backwards => self.position() == 1,
            }
    }

    fn approach(&mut self, goal: u64) -> bool {
        let arrived = self.lanes.iter_mut().map(|lane| lane.approach(goal));
        arrived.filter(|&is_there| is_there).count() == self.lanes.len()
    }

    /// Moves all lanes together; true if `stop`, given a lane's number and event, said so.
    fn travel(
        &mut self,
        heading: Heading,
        events: u64,
        mut stop: impl FnMut(usize, Event) -> bool,
    ) -> bool {
        let mut go = |number, lane: &mut Timeline, events| match heading {
            Heading::Forwards => lane.forward(events, |event| stop(number, event)),
            Heading::Backwards => lane.backward(events, |event| stop(number, event)),
        };
        if let [only] = &mut self.lanes[..] {
            return go(0, only, events);
        }
        (0..events).any(|_| {
            let clock = self.position();
            let on_time = self.lanes.iter_mut().enumerate().filter(|(_, l)| l.position() == clock);
            on_time.fold(false, |is_stopped, (number, lane)| go(number, lane, 1) | is_stopped)
        })
    }

    /// Ends a seek where it is. The lanes of a race may be far apart, so they meet first.
    pub fn stop(&mut self) {
        // A lesson's words are about the event that it was playing to.
        if let Motion::PlayingTo(goal) = self.motion {
            return self.apply(Move::To(goal));
        }
        let running = self.lanes.iter().filter(|lane| lane.run().answer().is_none());
        let behind = running.map(Timeline::position).min().filter(|&goal| goal < self.position());
        self.motion = behind.map_or(Motion::Paused, |goal| Motion::Seeking(Goal::Event(goal)));
    }
}
