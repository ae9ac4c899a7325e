//! The lines that one call of the search ran, in order.
//!
//! The lines of a *helper*, which is any other function that it calls, are included. Those of its
//! recursive calls are not: each has a history of its own. A line that calls a function is listed
//! twice, before the call and after it.

use super::outline::{Kind, Outline, Role, SiteId, VariableId};
use super::trace::{CallId, Trace};
use super::words::{self, HookRecord, Value};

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
}

/// A variable getting a value.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub variable: VariableId,
    pub value: Value<'a>,
    pub frame: usize,
    /// The latest line that had run, as an index into the history.
    pub after: usize,
}

pub struct History<'a> {
    pub lines: Vec<Ran>,
    pub changes: Vec<Change<'a>>,
    outline: &'a Outline,
    /// The frames that are open, the innermost last.
    open: Vec<Frame>,
    frames: usize,
}

struct Frame {
    number: usize,
    function: SiteId,
    /// The line of it that ran last.
    last: Option<usize>,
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
        let mut history =
            Self { lines: Vec::new(), changes: Vec::new(), outline, open: Vec::new(), frames: 0 };
        let call = call.filter(|&call| call > 0 || !has_stand_in);
        history.follow(trace, call.map_or(0, |call| trace.entered(call)));
        for child in trace.children(call.or(has_stand_in.then_some(0))) {
            if let Some(line) = history.lines.last_mut() {
                line.call = Some(child);
            }
            match trace.returned(child) {
                Some(mark) if history.lines.len() < MAX_LINES => {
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
        for record in words::records(trace.segment(mark)) {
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
                HookRecord::Value(variable, value) => {
                    let frame = self.open.last().map_or(0, |frame| frame.number);
                    let after = self.lines.len().saturating_sub(1);
                    self.changes.push(Change { variable, value, frame, after });
                }
            }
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
        self.open.push(Frame { number: self.frames, function, last: None });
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
        self.lines.push(Ran { site, mark, frame, is_resumed, outcome: None, call: None });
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

    /// The variables that are in scope just after line `index`, each with its latest value.
    pub fn variables(&self, index: usize) -> Vec<Change<'a>> {
        let ran = self.lines[index];
        let mut known = Vec::<Change>::new();
        let so_far = self.changes.iter().take_while(|change| change.after <= index);
        for &change in so_far.filter(|change| change.frame == ran.frame) {
            match known.iter_mut().find(|earlier| earlier.variable == change.variable) {
                Some(earlier) => *earlier = change,
                None => known.push(change),
            }
        }
        known.retain(|change| {
            let variable = &self.outline[change.variable];
            let site = &self.outline[ran.site];
            let [first, last] = variable.lines;
            let exists = variable.function == site.function && (first..=last).contains(&site.line);
            exists && variable.role != Role::Result && !change.value.is_hidden()
        });
        known
    }

    /// What line `index` returned, if it is a `return`.
    pub fn result(&self, index: usize) -> Option<Value<'a>> {
        let mut changes = self.changes.iter().filter(|change| change.after == index);
        changes.find(|change| self.outline[change.variable].role == Role::Result).map(|c| c.value)
    }
}
