//! Which lines to point at for a fault. The audit's facts are certain, and these are best guesses.

mod answer;
mod lost;
mod story;
mod ways;

use super::fault::Pointer;
use story::Story;
pub use ways::Ways;

use super::diagnosis::Diagnosis;
use super::judged::{self, Read};
use crate::diagnose::maze::values;
use crate::record::outline::{Kind, Outline, Site, SiteId};
use crate::record::trace::CallId;

const MAX_LINES: usize = 3;

pub struct Blame<'a> {
    diagnosis: &'a Diagnosis,
    outline: &'a Outline,
    ways: &'a Ways,
    /// The sites that lead to a call of the search.
    callers: Vec<SiteId>,
}

impl<'a> Blame<'a> {
    pub fn new(diagnosis: &'a Diagnosis, ways: &'a Ways) -> Self {
        let outline = &diagnosis.code.outline;
        let callers = diagnosis.function().map_or(Vec::new(), |function| outline.callers(function));
        Self { diagnosis, outline, ways, callers }
    }

    fn story(&self, call: Option<CallId>) -> Story<'_> {
        // The call that stands for the start has no lines, as the program tries its steps outside.
        let is_own = |&call: &CallId| !self.diagnosis.is_stand_in(call);
        let call = call.filter(is_own);
        Story { blame: self, call, history: self.diagnosis.history(call) }
    }

    /// Whether `site` is in the search or on the way to it, and not in a helper.
    fn is_search_code(&self, site: SiteId) -> bool {
        let function = self.outline[site].function;
        Some(function) == self.diagnosis.function()
            || self.callers.iter().any(|&caller| self.outline[caller].function == function)
    }

    fn searching_sites(&self) -> impl DoubleEndedIterator<Item = &Site> {
        let sites = self.diagnosis.function().into_iter().flat_map(|it| self.outline.sites_in(it));
        sites.map(|site| &self.outline[site])
    }

    /// The lines of the search that change a table or a set that `site` reads: its marks.
    fn marking_lines(&self, site: SiteId) -> Vec<usize> {
        let is_mark = |name: &String| {
            let writers = || self.searching_sites().filter(|it| it.writes.contains(name));
            let is_plain = values::is_plain_variable(self.diagnosis, name);
            self.outline[site].words.contains(name)
                && !is_plain
                && writers().all(|it| it.kind == Kind::Plain)
        };
        self.searching_sites()
            .filter(|it| it.writes.iter().any(is_mark))
            .map(|it| it.line)
            .collect()
    }

    /// The line that made `call`.
    fn calling_line(&self, call: CallId) -> Option<usize> {
        let story = self.story(self.diagnosis.trace.parent(call));
        story.index_of_call(call).map(|index| story.site(index).line)
    }

    /// For a search whose cells are not known: how its first call ended, and how it was made.
    pub fn fruitless_search(&self) -> Pointer {
        let first = self.story(Some(0));
        let exit = first.early_exit().map(|exit| first.guard(exit).unwrap_or(exit));
        let lines = exit.map(|at| first.site(at).line).into_iter().chain(self.calling_line(0));
        first.pointer(exit.unwrap_or(0), lines)
    }

    /// The line that made `call`, and the tests before it that might have ended its caller.
    pub fn call_and_tests_before(&self, call: CallId) -> Pointer {
        let story = self.story(self.diagnosis.trace.parent(call));
        let Some(index) = story.index_of_call(call) else { return self.last_line(story.call) };
        let tests = (0..index).filter(|&at| story.is_decision(at));
        story.pointer(index, [index].into_iter().chain(tests).map(|at| story.site(at).line))
    }

    pub fn last_line(&self, call: Option<CallId>) -> Pointer {
        let story = self.story(call);
        let last = story.last();
        story.pointer(last, story.history.lines.get(last).map(|ran| self.outline[ran.site].line))
    }

    /// If the program died reading the numbers that begin a case: the line that read the cells of the
    /// case before. Taking too much or too little there is what leaves no number to read.
    pub fn cells_read_before_the_crash(&self, call: Option<CallId>) -> Option<usize> {
        let story = self.story(call);
        let read_on = |line| judged::read_in(self.diagnosis.code.line(line));
        let mut lines_run = story.indices().rev().map(|at| story.site(at).line);
        let last = lines_run.next().filter(|&line| read_on(line) == Some(Read::Numbers))?;
        // If the same line has read numbers since the cells, the numbers were there.
        let mut earlier =
            lines_run.skip_while(|&line| line == last).take_while(|&line| line != last);
        earlier.find(|&line| read_on(line) == Some(Read::Cells))
    }

    /// The loop that ran most recently, of those whose condition has not lately been false.
    pub fn stuck_loop(&self, call: Option<CallId>) -> Pointer {
        const LATEST: usize = 2000;
        let story = self.story(call);
        let latest = || story.indices().rev().take(LATEST);
        let ends = |site| {
            latest().any(|at| story.ran(at).site == site && story.ran(at).outcome == Some(false))
        };
        let is_stuck = |&at: &usize| story.site(at).kind == Kind::Loop && !ends(story.ran(at).site);
        match latest().find(is_stuck) {
            Some(index) => story.pointer(index, [story.site(index).line]),
            None => self.last_line(call),
        }
    }

    /// The line that made `call`, and then the test that let it by.
    pub fn illegal_step(&self, call: CallId) -> Pointer {
        let caller = self.story(self.diagnosis.trace.parent(call));
        let index = caller.index_of_call(call).unwrap_or(caller.last());
        let calling = caller.indices().contains(&index).then_some(index);
        let test = (0..index).rfind(|&at| caller.is_decision(at));
        caller.pointer(index, calling.into_iter().chain(test).map(|at| caller.site(at).line))
    }
}
