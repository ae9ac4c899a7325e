//! The lines for a fault in what the program concludes: a search that is skipped, a route that is
//! ignored, or an arrival that is none.

use super::{Blame, Pointer, Story};
use crate::diagnose::maze::signal::Signal;
use crate::diagnose::maze::values;
use crate::record::outline::{Kind, SiteId};
use crate::record::trace::CallId;

impl Blame<'_> {
    /// The first test that led away from a call of the search.
    pub fn skipped_search(&self) -> Pointer {
        let story = self.story(None);
        let outline = self.outline;
        let leads_away = |index: usize| {
            let test = story.statement(index);
            let outcome = story.ran(index).outcome;
            let in_function =
                self.callers.iter().filter(|it| outline[**it].function == outline[test].function);
            let mut calls = in_function.filter(|call| call.0 >= test.0);
            let ways_out = (index + 1..story.indices().end).take_while(|&at| {
                outline.is_under(story.ran(at).site, test) || !story.is_search_code(at)
            });
            let exit = ways_out
                .filter(|&at| story.is_search_code(at))
                .last()
                .map(|at| story.statement(at));
            calls.any(|&call| {
                let is_other_side = |(guard, is_else)| guard == test && outcome == Some(is_else);
                outline.guards(call).any(is_other_side)
                    || exit.is_some_and(|exit| self.jumps_over(exit, call))
            })
        };
        // A call that is the last of several conditions is skipped by its own line.
        let is_cut_short = |index: usize| {
            let calls = &story.site(index).calls;
            let is_direct =
                self.diagnosis.function().is_some_and(|it| calls.contains(&outline[it].name));
            is_direct && !story.ran(index).is_resumed
        };
        let skips =
            |&index: &usize| is_cut_short(index) || story.is_decision(index) && leads_away(index);
        let Some(index) = story.indices().find(skips) else { return self.last_line(None) };
        story.pointer(index, story.with_helper(index))
    }

    fn jumps_over(&self, exit: SiteId, call: SiteId) -> bool {
        let mut loops =
            self.outline.guards(exit).filter(|(it, _)| self.outline[*it].kind == Kind::Loop);
        match self.outline[exit].kind {
            Kind::Return => true,
            Kind::Continue | Kind::Break => {
                loops.next().is_some_and(|(it, _)| self.outline.is_under(call, it))
            }
            _ => false,
        }
    }

    /// The call `arrival` had a route. Either it did not report that, or a caller ignored the report.
    pub fn ignored_route(&self, arrival: CallId) -> Pointer {
        let trace = &self.diagnosis.trace;
        let story = self.story(Some(arrival));
        let has_told = |call| trace.result(call).is_some_and(values::says_yes);
        match self.diagnosis.signal {
            _ if has_told(arrival) => {
                let mut told =
                    trace.path(arrival).into_iter().rev().take_while(|&call| has_told(call));
                let last = told.by_ref().last().unwrap_or(arrival);
                self.after_the_call(last)
            }
            Some(Signal { flag: Some(flag), mark, .. }) if trace.returned(arrival) > Some(mark) => {
                let name = &self.outline[flag].name;
                let mut pointer = self.after_the_call(trace.path(arrival)[0]);
                let told_at =
                    self.diagnosis.signal.and_then(|it| it.site).map(|it| self.outline[it].line);
                let clears = self
                    .searching_sites()
                    .filter(|it| it.writes.contains(name) && Some(it.line) != told_at);
                pointer.lines.splice(..0, clears.map(|it| it.line).take(1));
                pointer.lines.truncate(super::MAX_LINES);
                pointer
            }
            _ => story.unreported_arrival(),
        }
    }

    /// The line that made `call`, and those that ran next.
    fn after_the_call(&self, call: CallId) -> Pointer {
        let story = self.story(self.diagnosis.trace.parent(call));
        let index =
            story.index_of_call(call).map_or(story.last(), |index| (index + 1).min(story.last()));
        let next = (index..story.indices().end).filter(|&at| story.site(at).kind != Kind::Loop);
        story.pointer(index, next.map(|at| story.site(at).line))
    }

    /// The test that was taken for success, and the call that it is in.
    pub fn false_arrival(&self, signal: Option<Signal>) -> (Option<CallId>, Pointer) {
        let trace = &self.diagnosis.trace;
        let last_mark = trace.mark_count() - 1;
        // With no signal, a program may still have left its search by `exit` or an exception.
        let abandoned = trace.running_at(last_mark).or_else(|| {
            let last = trace.call_count().checked_sub(1)?;
            let story = self.story(Some(last));
            let throws =
                |word| self.diagnosis.code.line(story.site(story.last()).line).contains(word);
            (throws("throw") || throws("raise")).then_some(last)
        });
        let Some(call) = signal.map(|signal| signal.call).or(abandoned) else {
            return (None, self.unfounded_yes());
        };
        let story = self.story(Some(call));
        let is_signal = |&at: &usize| {
            signal.is_some_and(|it| {
                it.flag.is_some()
                    && (it.mark, it.site) == (story.ran(at).mark, Some(story.ran(at).site))
            })
        };
        let Some(index) = story.indices().find(is_signal).or(story.indices().last()) else {
            return (Some(call), self.last_line(Some(call)));
        };
        let guards = std::iter::successors(story.guard(index), |&at| story.guard(at));
        let mut lines: Vec<_> = guards.flat_map(|at| story.with_helper(at)).collect();
        // `return todo == 0` is a test itself, and `return true` is not.
        let is_test = story.site(index).words.len() > 1 + story.site(index).writes.len();
        let place = if is_test { 0 } else { lines.len().min(2) };
        lines.splice(place..place, story.with_helper(index));
        let stop = if is_test { index } else { story.guard(index).unwrap_or(index) };
        (Some(call), story.pointer(stop, lines))
    }

    /// The program printed YES though no call reported success. This points at the test that chose
    /// YES.
    fn unfounded_yes(&self) -> Pointer {
        let story = self.story(None);
        if self.diagnosis.calls() == 0 && self.diagnosis.function().is_some() {
            return self.skipped_search();
        }
        let says_yes = |&at: &usize| self.diagnosis.code.line(story.site(at).line).contains("YES");
        let Some(said) = story.indices().rfind(says_yes) else { return self.last_line(None) };
        let index = story.guard(said).unwrap_or(said);
        let lines = story.with_helper(index).into_iter().chain([story.site(said).line]);
        story.pointer(index, lines)
    }
}

impl Story<'_> {
    /// The lines that kept a call on the door at step T from reporting success.
    fn unreported_arrival(&self) -> Pointer {
        let outline = self.blame.outline;
        let tells = |site: SiteId| {
            let site = &outline[site];
            let is_yes = site.words.iter().any(|word| ["true", "True", "1"].contains(&&**word));
            let is_flag = site
                .writes
                .iter()
                .any(|name| values::is_plain_variable(self.blame.diagnosis, name));
            (site.kind == Kind::Return && site.words.len() == 1 && is_yes)
                || (is_flag && is_yes && site.words.len() <= 3)
        };
        let hides_success = |&at: &usize| {
            self.is_decision(at)
                && self.ran(at).outcome == Some(false)
                && !self.blame.callers.contains(&self.statement(at))
                && outline
                    .ids()
                    .any(|site| outline.is_under(site, self.statement(at)) && tells(site))
        };
        let missed = self.indices().find(hides_success);
        let exit = self.early_exit();
        let mut lines = missed.map_or(Vec::new(), |at| self.with_helper(at));
        if let Some(exit) = exit {
            let guard = self.guard(exit).unwrap_or(exit);
            lines.extend(self.with_helper(guard));
            lines.extend((guard..=exit).map(|at| self.site(at).line));
        }
        self.pointer(missed.or(exit).unwrap_or(self.last()), lines)
    }
}
