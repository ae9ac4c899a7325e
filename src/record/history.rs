//! The lines that one call of the search ran, in order.
//!
//! The lines of a *helper*, which is any other function that it calls, are included. Those of its
//! recursive calls are not: each has a history of its own. A line that calls a function is listed
//! twice, before the call and after it.

use super::heap::{Item, Time};
use super::outline::{Kind, Outline, Role, SiteId, VariableId};
use super::trace::{CallId, Trace};
use super::value::Value;
use super::words::HookRecord;

/// A history stops at the first call after this many lines, in case its loop never ends.
const MAX_LINES: usize = 200_000;

/// One run of one line.
#[derive(Clone, Copy, Debug)]
pub struct Ran {
    pub site: SiteId,
    /// The mark of the trace that it comes after.
    pub mark: usize,
    /// Which run of a function it is in. The call's own is 0.
    pub frame: usize,
    /// It had begun before, and goes on now that what it called has returned.
    pub is_resumed: bool,
    /// Whether the condition of a test or a loop was true.
    pub outcome: Option<bool>,
    /// The call of the search that it made.
    pub call: Option<CallId>,
    /// The time when it began and when it ended. The changes between them are its own.
    pub began: Time,
    pub ended: Time,
}

/// A variable being seen to have a value.
#[derive(Clone, Copy)]
pub struct Sighting<'a> {
    pub variable: VariableId,
    pub value: Value<'a>,
    pub frame: usize,
    /// The latest line that had run, as an index into the history.
    pub after: usize,
}

pub struct History<'a> {
    pub lines: Vec<Ran>,
    pub sightings: Vec<Sighting<'a>>,
    outline: &'a Outline,
    /// The frames that are open, the innermost last.
    open: Vec<Frame>,
    frames: usize,
    time: Time,
}

struct Frame {
    number: usize,
    function: SiteId,
    /// The line of it that ran last.
    last: Option<usize>,
    /// It stands for a caller, which runs while a generator waits.
    is_borrowed: bool,
}

impl<'a> History<'a> {
    /// The history of `call`, or with `None` the lines that ran outside the search, as in `main`.
    ///
    /// `has_stand_in` says that call 0 was added by [`Trace::wrap_in_a_call`]. It has no lines of its
    /// own, so it is given those outside the search.
    pub fn of(
        trace: &'a Trace,
        outline: &'a Outline,
        call: Option<CallId>,
        has_stand_in: bool,
    ) -> Self {
        let mut history = Self {
            lines: Vec::new(),
            sightings: Vec::new(),
            outline,
            open: Vec::new(),
            frames: 0,
            time: 0,
        };
        let call = call.filter(|&call| call > 0 || !has_stand_in);
        history.follow(trace, call.map_or(0, |call| trace.entered(call)));
        for child in trace.children(call.or(has_stand_in.then_some(0))) {
            if let Some(line) = history.lines.last_mut() {
                line.call = Some(child);
            }
            match trace.returned(child) {
                Some(mark) if history.lines.len() < MAX_LINES => {
                    history.time = trace.time(mark);
                    history.resume(mark);
                    history.follow(trace, mark);
                }
                _ => return history,
            }
        }
        // If the last line was a test, nothing under it ran, so it was false.
        if call.is_some_and(|call| trace.returned(call).is_some()) {
            history.decide(None);
        }
        history
    }

    fn follow(&mut self, trace: &'a Trace, mark: usize) {
        for (record, time) in trace.records(mark) {
            self.time = time;
            match record {
                HookRecord::Enter(function) => {
                    self.open_frame(function);
                    self.add(function, mark, false);
                }
                HookRecord::Leave(function) if self.return_to(function) => {
                    self.decide(None);
                    self.open.pop();
                    self.resume(mark);
                }
                HookRecord::Leave(_) => {}
                HookRecord::Line(site) => self.begin(site, mark),
                HookRecord::Value(variable, item) => {
                    let value = trace.value(item, time);
                    let frame = self.open.last().map_or(0, |frame| frame.number);
                    let after = self.lines.len().saturating_sub(1);
                    self.sightings.push(Sighting { variable, value, frame, after });
                }
                HookRecord::Changes(_) => {
                    self.lines.last_mut().into_iter().for_each(|line| line.ended = time);
                }
                HookRecord::HandOver { is_to_newest } => self.hand_over(is_to_newest),
                HookRecord::New(_) | HookRecord::Change(_) => {}
            }
        }
    }

    /// While a generator waits at its `yield`, its caller runs. Those lines get a frame of their own.
    fn hand_over(&mut self, is_to_newest: bool) {
        if is_to_newest {
            self.open.retain(|frame| !frame.is_borrowed);
        } else if let Some(function) = self.open.last().map(|frame| frame.function) {
            self.open.push(Frame { number: self.frames, function, last: None, is_borrowed: true });
            self.frames += 1;
        }
    }

    fn begin(&mut self, site: SiteId, mark: usize) {
        let outline = self.outline;
        // A gap in the trace, or a generator, can change the function with no call or return.
        if !self.return_to(outline[site].function) {
            self.open_frame(outline[site].function);
        }
        let last = self.last_in_frame().map(|line| self.lines[line].site);
        if last == Some(site) && outline[site].kind == Kind::Loop {
            return;
        }
        let goes_on = last
            .is_some_and(|last| outline.statement(last) == outline.statement(site) && last != site);
        if !goes_on {
            self.decide(Some(site));
        }
        self.add(site, mark, goes_on && outline[site].kind != Kind::Part);
    }

    fn open_frame(&mut self, function: SiteId) {
        let is_borrowed = self.open.last().is_some_and(|frame| frame.is_borrowed);
        self.open.push(Frame { number: self.frames, function, last: None, is_borrowed });
        self.frames += 1;
    }

    /// Closes frames until the innermost is one of `function`. If none is, it closes nothing and
    /// returns false.
    fn return_to(&mut self, function: SiteId) -> bool {
        let found = self.open.iter().rposition(|frame| frame.function == function);
        found.inspect(|&index| self.open.truncate(index + 1)).is_some()
    }

    fn last_in_frame(&self) -> Option<usize> {
        self.open.last()?.last
    }

    fn add(&mut self, site: SiteId, mark: usize, is_resumed: bool) {
        let Some(frame) = self.open.last_mut() else { return };
        frame.last = Some(self.lines.len());
        let frame = frame.number;
        self.lines.push(Ran {
            site,
            mark,
            frame,
            is_resumed,
            outcome: None,
            call: None,
            began: self.time,
            ended: self.time,
        });
    }

    fn resume(&mut self, mark: usize) {
        if let Some(line) = self.last_in_frame() {
            self.add(self.lines[line].site, mark, true);
        }
    }

    /// If the line that ran last is a test, notes its outcome. No hook records that: the test was
    /// true if `next`, the line that runs after it, is in its body.
    fn decide(&mut self, next: Option<SiteId>) {
        let Some(line) = self.last_in_frame() else { return };
        let outline = self.outline;
        let test = outline.statement(self.lines[line].site);
        if matches!(outline[test].kind, Kind::Test | Kind::Loop) {
            let is_under = |next| outline.guards(next).any(|guard| guard == (test, false));
            self.lines[line].outcome = Some(next.is_some_and(is_under));
        }
    }

    /// The variables that are in scope just after line `index`, each with its value then.
    pub fn variables(&self, index: usize) -> Vec<Sighting<'a>> {
        let ran = self.lines[index];
        let mut known = self.latest(index, ran.frame);
        known.retain(|sighting| {
            let variable = &self.outline[sighting.variable];
            let site = &self.outline[ran.site];
            let [first, last] = variable.lines;
            let exists = variable.function == site.function && (first..=last).contains(&site.line);
            exists
                && !matches!(variable.role, Role::Result | Role::Context)
                && !sighting.value.is_unknown()
        });
        known
    }

    /// The call's own arguments, and the variables from outside that it uses, just after line `index`.
    pub fn state(&self, index: usize) -> Vec<Sighting<'a>> {
        let mut known = self.latest(index, 0);
        known.retain(|it| !matches!(self.outline[it.variable].role, Role::Local | Role::Result));
        known
    }

    /// Each variable of `frame` that has been seen up to line `index`, with its value then.
    fn latest(&self, index: usize, frame: usize) -> Vec<Sighting<'a>> {
        let outline = self.outline;
        let is_shared = |it: &Sighting| outline[it.variable].role == Role::Shared;
        let mut known = Vec::<Sighting>::new();
        for &new in self.sightings.iter().take_while(|sighting| sighting.after <= index) {
            // A helper has a variable of its own for a global that it changes.
            let is_it = |old: &&mut Sighting| match new.frame == frame {
                true => old.variable == new.variable,
                false => {
                    is_shared(old)
                        && is_shared(&new)
                        && outline[old.variable].name == outline[new.variable].name
                }
            };
            match known.iter_mut().find(is_it) {
                Some(old) => *old = Sighting { variable: old.variable, frame, ..new },
                None if new.frame == frame => known.push(new),
                None => {}
            }
        }
        // A call of the search may have changed a shared number, so it must have been seen since.
        let last_call = self.lines[..index].iter().rposition(|ran| ran.call.is_some());
        for sighting in &mut known {
            sighting.value = sighting.value.at(self.lines[index].ended);
            let can_change = is_shared(sighting) || outline[sighting.variable].is_alias;
            let is_old = last_call.is_some_and(|call| sighting.after <= call);
            if can_change && is_old && !sighting.value.has_parts() {
                sighting.value = sighting.value.with(Item::UNKNOWN);
            }
        }
        known
    }

    /// What line `index` returned, if it is a `return`.
    pub fn result(&self, index: usize) -> Option<Value<'a>> {
        let is_it = |it: &&Sighting| it.after == index && it.variable == VariableId::RESULT;
        self.sightings.iter().find(is_it).map(|sighting| sighting.value)
    }
}
