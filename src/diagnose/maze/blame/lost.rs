//! The lines for a lost route: what turned the step away, or never tried it.

use std::ops::Range;

use super::ways::{Way, offset};
use super::{Blame, Pointer, Story};
use crate::diagnose::maze::fault::Loss;
use crate::maze::Point;
use crate::record::history::Change;
use crate::record::outline::{Kind, SiteId};
use crate::record::trace::CallId;

impl Blame<'_> {
    /// Each of `steps` would have led `call` to a route. It chooses the one that it can say most of.
    pub fn lost_route(&self, call: CallId, steps: &[Point]) -> Option<(Point, Loss, Pointer)> {
        let story = self.story(Some(call));
        let here = self.diagnosis.walk.as_ref()?.points[call];
        let refusal = |&step: &Point| Some((step, story.refusal(here, step)?));
        if let Some((step, test)) = steps.iter().find_map(refusal) {
            let marks = story.marks_read_by(test);
            let stale = self.entered_before(step, call).filter(|_| !marks.is_empty());
            let loss = Loss { refused_at: Some(story.site(test).line), stale, ..Loss::default() };
            let mut lines = story.with_helper(test);
            if let Some(&mark) = marks.last().filter(|_| stale.is_some()) {
                // A helper that reads a stale mark is not at fault.
                lines.splice(..0, [story.site(test).line, mark]);
            }
            // The door may have needed an earlier test to be true.
            let turn = story.turns().into_iter().find(|turn| turn.contains(&test)).unwrap_or(0..0);
            let earlier = (turn.start..test).rev().filter(|&at| story.is_decision(at));
            let is_door =
                self.diagnosis.walk.as_ref().is_some_and(|it| step == it.puzzle.maze.door().into());
            let about_door = earlier.filter(|_| is_door).map(|at| story.site(at).line);
            lines.extend(about_door.chain(story.sources(test)));
            return Some((step, loss, story.pointer_with_count(test, lines)));
        }
        let step = *steps.iter().find(|&&it| !self.ways.has(offset(here, it))).or(steps.first())?;
        let Some(exit) = story.early_exit() else {
            return Some((step, Loss::default(), story.never_tried()));
        };
        let guard = story.guard(exit).filter(|_| !self.callers.contains(&story.statement(exit)));
        let deciding = guard.unwrap_or(exit);
        let marks = story.marks_read_by(deciding);
        let stale = self.entered_before(here, call).filter(|_| !marks.is_empty());
        let left_at = Some(story.site(exit).line).filter(|_| story.kind(exit) == Kind::Return);
        let mut lines = story.with_helper(deciding);
        lines.extend(marks.last().filter(|_| stale.is_some()));
        lines.extend([story.site(exit).line].into_iter().chain(story.sources(deciding)));
        Some((
            step,
            Loss { left_at, stale, ..Loss::default() },
            story.pointer_with_count(exit, lines),
        ))
    }

    /// `point`, if a branch that had ended by the time that `call` did went there.
    fn entered_before(&self, point: Point, call: CallId) -> Option<Point> {
        let trace = &self.diagnosis.trace;
        let walk = self.diagnosis.walk.as_ref()?;
        let mut others = (0..=call + trace.descendants(call)).filter(|&other| other != call);
        others
            .any(|other| walk.points[other] == point && walk.flaws[other].is_none())
            .then_some(point)
    }
}

impl Story<'_> {
    /// The `return` or the `break` that ended the call before it had tried every way.
    pub(super) fn early_exit(&self) -> Option<usize> {
        let outline = self.blame.outline;
        let breaks = self.turns().pop().and_then(|mut turn| turn.rfind(|&at| self.is_central(at)));
        let is_early = |&at: &usize| {
            let site = self.statement(at);
            let is_before_a_call = |call: &SiteId| {
                outline[*call].function == outline[site].function && call.0 > site.0
            };
            let is_in_loop = self.search_loop().is_some_and(|it| outline.is_under(site, it));
            self.kind(at) == Kind::Return
                && (is_in_loop
                    || self.blame.callers.iter().any(is_before_a_call)
                        && !self.blame.callers.contains(&site))
        };
        breaks.filter(|&at| self.kind(at) == Kind::Break).or(self.indices().last().filter(is_early))
    }

    /// The test that was about the step from `here` to `step`, and came out against it.
    fn refusal(&self, here: Point, step: Point) -> Option<usize> {
        let ways = self.blame.ways;
        let wanted = offset(here, step);
        let turns = self.turns().into_iter().enumerate();
        let mut idle = turns.filter(|(_, turn)| turn.clone().all(|at| self.ran(at).call.is_none()));
        let is_it = |(number, turn): &(usize, Range<usize>)| match ways.turns_are_directions() {
            true if ways.has(wanted) => ways.of(Way::Turn(*number)) == Some(wanted),
            _ => self.names_cell(turn, step),
        };
        if let Some((_, mut turn)) = idle.find(is_it) {
            return turn.rfind(|&at| self.is_decision(at));
        }
        let calls = self.blame.callers.iter().copied();
        let mut calls = calls.filter(|&call| ways.of(Way::Call(call)) == Some(wanted));
        calls.find_map(|call| self.test_that_skipped(call))
    }

    /// Whether the variables that were set in `turn` hold the row and the column of `point`.
    fn names_cell(&self, turn: &Range<usize>, point: Point) -> bool {
        let Some(walk) = &self.blame.diagnosis.walk else { return false };
        let [row, col] = walk.reading.in_own_terms(point);
        let changes = self.history.changes.iter().filter(|change| turn.contains(&change.after));
        let is_count = |change: &&Change| change.after == turn.start && change.value.is_number();
        let numbers: Vec<_> =
            changes.skip_while(is_count).take(2).flat_map(|it| it.value.numbers()).collect();
        numbers.starts_with(&if walk.reading.has_col_first() { [col, row] } else { [row, col] })
    }

    /// The test round `call`, or the condition before it, that kept it from being made.
    fn test_that_skipped(&self, call: SiteId) -> Option<usize> {
        let outline = self.blame.outline;
        if self.history.lines.iter().any(|ran| ran.site == call && ran.call.is_some()) {
            return None;
        }
        let is_against = |at: usize| {
            let decision = (self.statement(at), self.ran(at).outcome.unwrap_or_default());
            self.is_decision(at) && outline.guards(call).any(|guard| guard == decision)
        };
        self.indices().rfind(|&at| is_against(at) || self.ran(at).site == call)
    }

    /// The lines that change the marks that the test at `index`, or its helper, reads.
    fn marks_read_by(&self, index: usize) -> Vec<usize> {
        let helpers =
            (0..index).rev().take_while(|&at| self.ran(index).is_resumed && !self.is_central(at));
        [index]
            .into_iter()
            .chain(helpers)
            .flat_map(|at| self.blame.markings(self.ran(at).site))
            .collect()
    }

    /// No line was seen to consider the step, so the directions themselves are in doubt.
    fn never_tried(&self) -> Pointer {
        let outline = self.blame.outline;
        let ways = self.blame.ways;
        let turns = self.turns();
        let line = |at: usize| self.site(at).line;
        let Some(repeated) = self.search_loop() else { return self.wrong_call() };
        let index = self.indices().rfind(|&at| self.statement(at) == repeated).unwrap_or(0);
        let unseen =
            turns.iter().enumerate().filter(|(number, _)| ways.is_unseen(Way::Turn(*number)));
        let tests = unseen.filter_map(|(_, turn)| turn.clone().rfind(|&at| self.is_decision(at)));
        let call = self.blame.callers.iter().filter(|&&call| outline.is_under(call, repeated));
        let moves = turns.iter().take(1).flat_map(|turn| turn.clone().skip(1).take(1)).map(line);
        let helpers =
            (0..index).rev().filter(|&at| !self.is_central(at) && self.kind(at) == Kind::Test);
        let mut lines = vec![outline[repeated].line];
        if !ways.turns_are_directions() {
            lines.extend(helpers.map(line).chain(self.sources(index)));
        }
        // With a turn for each direction, the loop itself is the least likely.
        let place = if turns.len() >= 4 { 0 } else { lines.len() };
        let others = self.tables().into_iter().take(2).chain(moves).chain(tests.map(line));
        lines.splice(place..place, others.chain(call.map(|&call| outline[call].line)).take(2));
        self.pointer(index, lines)
    }

    /// Of a call for each direction: one that goes astray or as another does, or is never made.
    fn wrong_call(&self) -> Pointer {
        let outline = self.blame.outline;
        let ways = self.blame.ways;
        let function = self.blame.diagnosis.function;
        let is_own = |call: &SiteId| Some(outline[*call].function) == function;
        let calls: Vec<_> = self.blame.callers.iter().copied().filter(is_own).collect();
        let goes = |call| ways.of(Way::Call(call));
        let is_astray = |&call: &SiteId| {
            goes(call).is_none() && !ways.is_unseen(Way::Call(call)) && calls.len() >= 4
                || goes(call).is_some_and(|(rows, cols)| rows.abs().saturating_add(cols.abs()) != 1)
                || calls.iter().any(|&other| {
                    other != call && goes(other).is_some() && goes(other) == goes(call)
                })
        };
        let unseen = calls.iter().filter(|&&call| ways.is_unseen(Way::Call(call)));
        let skipped = calls.iter().filter_map(|&call| self.test_that_skipped(call));
        let tests = unseen.filter_map(|&call| self.test_that_skipped(call)).chain(skipped);
        let lines = calls.iter().copied().filter(is_astray).map(|call| outline[call].line);
        // A helper may list the neighbours, and have left one out.
        let helpers = self.indices().filter(|&at| {
            !self.is_central(at)
                && self.kind(at) == Kind::Test
                && self.ran(at).outcome == Some(false)
        });
        let lines = lines.chain(helpers.chain(tests).map(|at| self.site(at).line));
        let pointer =
            self.pointer(self.last(), lines.chain(calls.iter().map(|&it| outline[it].line)));
        let index = self.indices().rfind(|&at| Some(&self.site(at).line) == pointer.lines.first());
        Pointer { index: index.unwrap_or(pointer.index), ..pointer }
    }
}
