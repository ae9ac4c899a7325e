//! A recording of a learner's program, as a run.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;
use std::sync::Arc;

use super::{Event, Heading, Run};
use crate::diagnose::maze::Diagnosis;
use crate::maze::Point;
use crate::record::history::Ran;
use crate::record::outline::Role;
use crate::record::trace::CallId;
use crate::search::{Reason, Settings};

/// Where a call is if its cell is not known.
const NOWHERE: Point = Point { row: -1, col: -1 };

#[derive(Clone)]
pub struct Recorded {
    pub diagnosis: Arc<Diagnosis>,
    /// T, or for a program that is not about the maze, the depth of its deepest call.
    depth_limit: usize,
    /// A trace numbers each entry to a call and each return, and calls these its *marks*. This is the
    /// mark of the last event: 0 at the start, and one past `last_mark` at the end.
    mark: usize,
    /// Once it has a route, the returns that only carry that up are lines, and no backtracks.
    last_mark: usize,
    has_route: bool,
    visits: u64,
    path: Vec<u32>,
    /// Each panel asks for the same moment, so the latest is kept, with its mark and its lines run.
    latest: Rc<RefCell<Option<KeptMoment>>>,
}

type KeptMoment = ([usize; 2], Rc<Moment>);

/// A line in the history of a call.
type Spot = (Option<CallId>, usize);

/// The program just after one line.
pub struct Moment {
    /// The call of the search that is running.
    pub call: Option<CallId>,
    /// The line, and its index in that call's history.
    pub ran: Ran,
    pub index: usize,
    pub variables: Vec<Shown>,
    pub result: Option<String>,
}

pub struct Shown {
    pub name: String,
    pub value: String,
    pub is_local: bool,
    /// This line gave it.
    pub is_new: bool,
}

impl Recorded {
    /// A run that stands at the start of the program.
    pub fn start(diagnosis: Arc<Diagnosis>) -> Self {
        let trace = &diagnosis.trace;
        let calls = 0..trace.call_count();
        let depth_limit = match &diagnosis.case {
            Some(case) => case.puzzle.steps,
            None => calls.clone().map(|call| trace.depth(call)).max().unwrap_or(0),
        };
        let found = diagnosis.found().filter(|_| diagnosis.fault.is_none());
        let is_the_end = |&(call, mark): &(CallId, usize)| {
            calls.clone().last().is_some_and(|last| trace.entered(last) <= mark)
                && trace.returned(call).is_none_or(|returned| mark < returned)
        };
        let last_mark = found.filter(is_the_end).map_or(trace.mark_count() - 1, |(_, mark)| mark);
        Self {
            has_route: found.is_some(),
            diagnosis,
            depth_limit,
            mark: 0,
            last_mark,
            visits: 0,
            path: Vec::new(),
            latest: Rc::default(),
        }
    }

    /// The same run at event `position`. A recording can go straight there.
    pub fn at(&self, position: u64) -> Self {
        let trace = &self.diagnosis.trace;
        let mark = position as usize - 1;
        let marks_passed = mark.min(self.last_mark);
        let callers = successors(trace.running_at(marks_passed), |&call| trace.parent(call));
        let mut path: Vec<u32> = callers.map(|call| call as u32).collect();
        path.reverse();
        // Each call that has returned has passed two marks, and each on the path only one.
        let visits = (marks_passed + path.len()) as u64 / 2;
        Self { mark, visits, path, ..self.clone() }
    }

    /// The call that the last event entered or left.
    pub fn event_call(&self) -> Option<CallId> {
        (1..=self.last_mark).contains(&self.mark).then(|| self.diagnosis.trace.mark(self.mark).0)
    }

    /// Whether a route had been found by the last event.
    pub fn is_past_the_route(&self) -> bool {
        self.diagnosis.found().is_some_and(|(_, mark)| self.mark > mark)
    }

    fn point(&self, call: CallId) -> Point {
        self.diagnosis.walk.as_ref().map_or(NOWHERE, |walk| walk.points[call])
    }

    /// The lines from the event at `mark` up to the next.
    fn spots(&self, mark: usize) -> Vec<Spot> {
        let trace = &self.diagnosis.trace;
        let marks = mark..if mark == self.last_mark { trace.mark_count() } else { mark + 1 };
        let after = |mark| {
            let call = trace.running_at(mark);
            let lines = self.diagnosis.history(call).lines.into_iter().enumerate();
            lines.filter(move |(_, ran)| ran.mark == mark).map(move |(index, _)| (call, index))
        };
        marks.flat_map(after).collect()
    }

    /// An event is shown at a line. This gives which of those after its mark, from 0. With `None` it
    /// is the last line before its mark, as for the end, or for a return in a maze.
    fn line_of_event(&self, mark: usize) -> Option<usize> {
        match &self.diagnosis.backtracking {
            _ if mark == 0 => Some(0),
            _ if mark > self.last_mark => None,
            Some(search) => search.telling_line(mark),
            None => self.diagnosis.trace.mark(mark).1.then_some(0),
        }
    }

    /// The lines between the event at `mark` and the next, without those that are events.
    fn spots_between(&self, mark: usize) -> Vec<Spot> {
        if mark > self.last_mark {
            return Vec::new();
        }
        let mut spots = self.spots(mark);
        let next = self.line_of_event(mark + 1);
        if next.is_none() {
            spots.pop();
        }
        let shown = self.line_of_event(mark).map_or(0, |line| line + 1);
        let before_next = next.filter(|&line| line > 0).into_iter();
        let before_next = before_next.flat_map(|line| self.spots(mark + 1).into_iter().take(line));
        spots.into_iter().skip(shown).chain(before_next).collect()
    }

    fn spot_of_event(&self, mark: usize) -> Option<Spot> {
        let own = self.line_of_event(mark).and_then(|line| self.spots(mark).get(line).copied());
        // A search that begins with a loop over the first steps is given a made-up call on S. That
        // has no lines of its own, so the last line that ran may lie one mark further back.
        own.or_else(|| (0..mark).rev().take(2).find_map(|earlier| self.spots(earlier).pop()))
    }

    /// The event at or before `spot`, which comes after `mark`, and how many lines after it that is.
    fn place_of(&self, spot: Spot, mark: usize) -> (u64, usize) {
        let mark = mark.min(self.last_mark);
        let between = |mark: usize| {
            let line = self.spots_between(mark).iter().position(|&between| between == spot)?;
            Some((mark as u64 + 1, line + 1))
        };
        let is_next =
            || self.spot_of_event(mark) != Some(spot) && self.spot_of_event(mark + 1) == Some(spot);
        let found = between(mark).or_else(|| between(mark.checked_sub(1)?));
        found.unwrap_or_else(|| (mark as u64 + 1 + u64::from(is_next()), 0))
    }

    /// The same for the first result after the moment `lines_run` lines from the last event, or the
    /// last result before it.
    pub fn place_of_result(&self, lines_run: usize, heading: Heading) -> Option<(u64, usize)> {
        let search = self.diagnosis.backtracking.as_ref()?;
        let results = &search.results;
        let place = |index| {
            let mark = results.mark_of(index);
            let call = self.diagnosis.trace.running_at(mark);
            self.place_of((call, results.line_of(index, &search.history(call), search)), mark)
        };
        let now = (self.mark as u64 + 1, lines_run);
        match heading {
            Heading::Forwards => {
                (results.before_mark(self.mark)..results.len()).map(place).find(|&it| it > now)
            }
            Heading::Backwards => {
                (0..results.before_mark(self.mark + 2)).rev().map(place).find(|&it| it < now)
            }
        }
    }

    /// The program after `lines_run` lines from the last event. `None` if it has recorded no line.
    pub fn moment(&self, lines_run: usize) -> Option<Rc<Moment>> {
        let key = [self.mark, lines_run];
        if let Some((_, moment)) = self.latest.borrow().as_ref().filter(|(known, _)| *known == key)
        {
            return Some(moment.clone());
        }
        let (call, index) = match lines_run.checked_sub(1) {
            Some(line) => *self.spots_between(self.mark).get(line)?,
            None => self.spot_of_event(self.mark)?,
        };
        let history = self.diagnosis.history(call);
        let outline = &self.diagnosis.code.outline;
        let ran = history.lines[index];
        let shown = history.variables(index).into_iter().map(|change| Shown {
            name: outline[change.variable].name.clone(),
            value: change.value.brief(),
            is_local: outline[change.variable].role == Role::Local,
            is_new: change.after == index && outline.writes(ran.site, change.variable),
        });
        let result = history.result(index).map(|value| value.to_string());
        let moment = Rc::new(Moment { call, ran, index, variables: shown.collect(), result });
        *self.latest.borrow_mut() = Some((key, moment.clone()));
        Some(moment)
    }

    /// The same for line `index` of the history of `call`. If it has no such line, it is the end.
    pub fn place_of_line(&self, call: Option<CallId>, index: usize) -> (u64, usize) {
        match self.diagnosis.history(call).lines.get(index) {
            Some(ran) => {
                self.place_of((self.diagnosis.trace.running_at(ran.mark), index), ran.mark)
            }
            None => (self.last_mark as u64 + 2, 0),
        }
    }

    /// Enters or leaves the call of the current mark, or with `is_undone` takes that back.
    #[inline]
    fn follow_mark(&mut self, is_undone: bool) {
        let Some(call) = self.event_call() else { return };
        let is_entered = self.diagnosis.trace.mark(self.mark).1;
        if is_entered {
            self.visits = call as u64 + u64::from(!is_undone);
        }
        if is_entered == is_undone { _ = self.path.pop() } else { self.path.push(call as u32) }
    }
}

impl Run for Recorded {
    fn grid(&self) -> Option<(usize, usize)> {
        let maze = &self.diagnosis.walk.as_ref()?.puzzle.maze;
        Some((maze.rows(), maze.cols()))
    }

    fn depth_limit(&self) -> usize {
        self.depth_limit
    }

    fn settings(&self) -> Settings {
        Settings::default()
    }

    #[inline]
    fn forward(&mut self) -> Option<Event> {
        (self.mark <= self.last_mark).then(|| {
            self.mark += 1;
            self.follow_mark(false);
            self.last_event()
        })
    }

    fn back(&mut self) {
        self.follow_mark(true);
        self.mark -= 1;
    }

    #[inline]
    fn last_event(&self) -> Event {
        let Some(call) = self.event_call() else {
            return if self.mark == 0 {
                Event::Start
            } else {
                Event::End { found: self.has_route }
            };
        };
        let at = self.point(call);
        let depth = self.diagnosis.trace.depth(call);
        if self.diagnosis.trace.mark(self.mark).1 {
            return Event::Call { at, depth, is_probe: self.diagnosis.probe(call).is_some() };
        }
        let reason = if depth == self.depth_limit { Reason::OutOfSteps } else { Reason::DeadEnd };
        Event::Return { at, depth, reason }
    }

    fn visits(&self) -> u64 {
        self.visits
    }

    fn path_len(&self) -> usize {
        self.path.len()
    }

    fn point_at(&self, depth: usize) -> Point {
        self.point(self.path[depth] as usize)
    }

    fn duplicate(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.path[..])
    }

    fn batch(&self) -> u64 {
        1 << 14
    }

    fn length(&self) -> Option<u64> {
        Some(self.last_mark as u64 + 2)
    }

    fn line_count(&self) -> usize {
        self.spots_between(self.mark).len()
    }
}
