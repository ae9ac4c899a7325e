//! Why a branch ended: with a result, at a test that cut it, or with no choice left.

use super::{Backtracking, Doings};
use crate::record::heap::Item;
use crate::record::outline::{Kind, SiteId};
use crate::record::trace::CallId;
use crate::record::value::Value;

/// How a call that made no other ended.
pub enum Ending<'a> {
    /// The index of the last result that it made.
    Found(usize),
    /// It returned something that is no plain "no".
    Gave(Value<'a>),
    /// The test on this line sent it back before it looked at any choice.
    Cut(usize),
    /// It had choices, and these tests ruled them all out; or it had none.
    DeadEnd(Vec<RuledOut>),
    /// The recording ends inside it.
    Unfinished,
}

/// Turns of a loop that a test kept from making a call.
pub struct RuledOut {
    pub line: usize,
    /// The loop's variable, and its value in each such turn.
    pub variable: Option<String>,
    pub values: Vec<String>,
}

/// Nothing, false, 0, or an empty list.
fn is_no(value: Value) -> bool {
    value.truth() == Some(false)
        || value.number() == Some(0)
        || (value.has_parts() && value.parts().0.is_empty() && value.parts().1 == 0)
        || value.item == Item::NOTHING
}

impl Backtracking {
    pub fn ending(&self, leaf: CallId) -> Ending<'_> {
        let (trace, outline) = (&self.recording.trace, &self.recording.code.outline);
        if let Some(last) = self.results.after_mark(trace.entered(leaf)).last() {
            return Ending::Found(last);
        }
        if trace.returned(leaf).is_none() {
            return Ending::Unfinished;
        }
        if let Some(value) = trace.result(leaf).filter(|&value| !is_no(value)) {
            return Ending::Gave(value);
        }
        let doings = Doings::of(self, leaf);
        let own = Vec::from_iter(doings.history.lines.iter().filter(|ran| ran.frame == 0));
        let has_looked = own.iter().any(|ran| doings.is_a_loop_of_choices(ran.site));
        let guards =
            own.last().filter(|ran| outline[outline.statement(ran.site)].kind == Kind::Return);
        let guards = Vec::from_iter(guards.into_iter().flat_map(|ran| outline.guards(ran.site)));
        let is_at_the_goal = guards.iter().any(|(test, _)| self.roles.goals.contains(test));
        match guards.first() {
            Some(&(test, _)) if !has_looked && !is_at_the_goal => Ending::Cut(outline[test].line),
            _ => Ending::DeadEnd(doings.ruled_out_before(doings.history.lines.len())),
        }
    }
}

impl Doings<'_> {
    /// Whether `site` is a loop that is directly round a call of the search.
    fn is_a_loop_of_choices(&self, site: SiteId) -> bool {
        let recording = &self.search.recording;
        let outline = &recording.code.outline;
        let calls_the_search = |&inner: &SiteId| {
            recording.search.iter().any(|&it| outline[inner].calls.contains(&outline[it].name))
        };
        let mut calls = outline.sites_in(outline[site].function).filter(calls_the_search);
        outline[site].kind == Kind::Loop && calls.any(|it| outline.innermost_loop(it) == Some(site))
    }

    /// The turns that made no call, from the last child up to line `end` of the history.
    pub(super) fn ruled_out_before(&self, end: usize) -> Vec<RuledOut> {
        const MAX_LINES: usize = 5000;
        let outline = &self.search.recording.code.outline;
        let lines = &self.history.lines;
        let start = lines[..end].iter().rposition(|ran| ran.call.is_some()).map_or(0, |it| it + 1);
        let mut found = Vec::<RuledOut>::new();
        // The line at which the running turn began, and the last test in it.
        let mut turn = None;
        let mut test = None;
        for index in (start..lines.len()).take(MAX_LINES).filter(|&it| lines[it].frame == 0) {
            let site = outline.statement(lines[index].site);
            let is_last = index + 1 == lines.len();
            let is_loop = self.is_a_loop_of_choices(site);
            if outline[site].kind == Kind::Test {
                test = Some(outline[site].line);
            }
            if index >= end {
                break;
            }
            let is_break = outline[site].kind == Kind::Break;
            if (is_loop || is_break || is_last)
                && let (Some(began), Some(line)) = (turn.take(), test.take())
            {
                self.note_ruled_out(began, line, &mut found);
            }
            if is_loop && lines[index].outcome == Some(true) {
                turn = Some(index);
                test = None;
            }
        }
        found
    }

    /// Adds the turn that began at index `began` of the history, and that the test on `line` ended.
    fn note_ruled_out(&self, began: usize, line: usize, found: &mut Vec<RuledOut>) {
        let variables = self.loop_variables(began);
        let together = |parts: Vec<String>| match &parts[..] {
            [only] => only.clone(),
            _ => format!("({})", parts.join(",")),
        };
        let value = together(variables.iter().map(|it| it.1.bare()).collect());
        match found.last_mut().filter(|last| last.line == line) {
            Some(last) => last.values.push(value),
            None => {
                let names = together(variables.iter().map(|it| it.0.into()).collect());
                let variable = (!variables.is_empty()).then_some(names);
                found.push(RuledOut { line, variable, values: vec![value] });
            }
        }
    }
}
