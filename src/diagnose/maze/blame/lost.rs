//! Which lines to point at when a call could have found a route, and returned without it.
//!
//! The call needed to step to a certain neighbour. There are three ways to miss that step:
//!
//! - A test refused it, as `if (seen[r][c]) continue;` does when a mark was never cleared.
//! - A `return` or a `break` ended the call before it came to that direction.
//! - No line ever considered it, as when the loop is `i < 3`.
//!
//! A *turn* is one pass through the loop over the directions. An `index`, an `at`, a `test` and an
//! `exit` are positions in the call's history, and a `line` is a line number in the source.

use std::ops::Range;

use super::ways::{Way, offset};
use super::{Blame, Pointer, Story};
use crate::diagnose::maze::fault::Loss;
use crate::diagnose::maze::values;
use crate::maze::Point;
use crate::record::history::Sighting;
use crate::record::outline::{Kind, SiteId};
use crate::record::trace::CallId;

const DIRECTIONS: usize = 4;

impl Blame<'_> {
    /// Explains why `call` took none of `steps`, each of which leads to a route. The explanation is
    /// about one of them, which is returned with it: if possible, one that a test was seen to refuse.
    pub fn lost_route(&self, call: CallId, steps: &[Point]) -> Option<(Point, Loss, Pointer)> {
        let story = self.story(Some(call));
        let here = self.diagnosis.walk.as_ref()?.points[call];
        for &step in steps {
            if let Some(test) = story.refusal(here, step) {
                let (loss, pointer) = self.refused_step(&story, call, step, test);
                return Some((step, loss, pointer));
            }
        }
        // Prefer a step in a direction that the program has never been seen to take.
        let step = *steps.iter().find(|&&it| !self.ways.has(offset(here, it))).or(steps.first())?;
        let (loss, pointer) = match story.early_exit() {
            Some(exit) => self.left_early(&story, call, here, exit),
            None => (Loss::default(), story.never_tried()),
        };
        Some((step, loss, pointer))
    }

    /// `test` kept `call` from stepping to `step`.
    fn refused_step(
        &self,
        story: &Story,
        call: CallId,
        step: Point,
        test: usize,
    ) -> (Loss, Pointer) {
        let test_line = story.site(test).line;
        let mut loss = Loss { refused_at: Some(test_line), ..Loss::default() };
        let mut lines = Vec::new();
        if let Some(&marking_line) = story.marks_read_by(test).last()
            && self.was_entered_before(step, call)
        {
            loss.stale = Some(step);
            // These go before any helper's line, as a helper that reads a stale mark is not at fault.
            lines.extend([test_line, marking_line]);
        }
        lines.extend(story.with_helper(test));
        (loss, story.pointer(test, lines))
    }

    /// `exit` ended `call`, which is on the cell `here`, before it had tried every direction.
    fn left_early(&self, story: &Story, call: CallId, here: Point, exit: usize) -> (Loss, Pointer) {
        let exit_line = story.site(exit).line;
        let mut loss = Loss::default();
        if story.kind(exit) == Kind::Return {
            loss.left_at = Some(exit_line);
        }
        // `return walk(...)` is at fault itself. Any other exit is decided by the test above it.
        let is_a_call = self.callers.contains(&story.statement(exit));
        let deciding = if is_a_call { exit } else { story.guard(exit).unwrap_or(exit) };

        let mut lines = story.with_helper(deciding);
        if let Some(&marking_line) = story.marks_read_by(deciding).last()
            && self.was_entered_before(here, call)
        {
            loss.stale = Some(here);
            lines.push(marking_line);
        }
        lines.push(exit_line);
        (loss, story.pointer(exit, lines))
    }

    /// Whether another call entered `point` before `call` returned, and so may have left a mark there.
    fn was_entered_before(&self, point: Point, call: CallId) -> bool {
        let Some(walk) = &self.diagnosis.walk else { return false };
        let last = call + self.diagnosis.trace.descendants(call);
        let mut others = (0..=last).filter(|&other| other != call);
        others.any(|other| walk.points[other] == point && walk.flaws[other].is_none())
    }
}

impl Story<'_> {
    /// The `break` or the `return` that ended the call before it had tried every direction.
    pub(super) fn early_exit(&self) -> Option<usize> {
        if let Some(mut last_turn) = self.turns().pop()
            && let Some(end) = last_turn.rfind(|&at| self.is_search_code(at))
            && self.kind(end) == Kind::Break
        {
            return Some(end);
        }
        self.indices().last().filter(|&at| self.is_early_return(at))
    }

    /// A `return` is early if it is inside the loop over the directions, or if it makes no call of
    /// the search and one comes later in its function.
    fn is_early_return(&self, index: usize) -> bool {
        let Blame { outline, callers, .. } = self.blame;
        let site = self.statement(index);
        let is_in_the_loop = self.search_loop().is_some_and(|it| outline.is_under(site, it));
        let comes_later =
            |call: &SiteId| outline[*call].function == outline[site].function && call.0 > site.0;
        let skips_a_call = !callers.contains(&site) && callers.iter().any(comes_later);
        self.kind(index) == Kind::Return && (is_in_the_loop || skips_a_call)
    }

    /// The test that refused the step from `here` to `step`.
    fn refusal(&self, here: Point, step: Point) -> Option<usize> {
        let ways = self.blame.ways;
        let wanted = offset(here, step);

        // With a loop, it is the last test of the turn that was about this step and made no call.
        let is_turn_known = ways.turns_are_directions() && ways.has(wanted);
        for (number, mut turn) in self.turns().into_iter().enumerate() {
            if turn.clone().any(|at| self.ran(at).call.is_some()) {
                continue;
            }
            let is_about_the_step = if is_turn_known {
                ways.of(Way::Turn(number)) == Some(wanted)
            } else {
                self.names_cell(&turn, step)
            };
            if is_about_the_step {
                return turn.rfind(|&at| self.is_decision(at));
            }
        }

        // With a call written out for each direction, it is the test in front of that call.
        let calls = self.blame.callers.iter().copied();
        let mut calls = calls.filter(|&call| ways.of(Way::Call(call)) == Some(wanted));
        calls.find_map(|call| self.test_that_skipped(call))
    }

    /// Whether `turn` begins by setting variables to the row and the column of `point`, as
    /// `int nr = r + dr[i], nc = c + dc[i];` does.
    fn names_cell(&self, turn: &Range<usize>, point: Point) -> bool {
        let Some(walk) = &self.blame.diagnosis.walk else { return false };
        let [row, col] = walk.reading.in_own_terms(point);
        let wanted = if walk.reading.has_col_first() { [col, row] } else { [row, col] };

        let sightings = self.history.sightings.iter().filter(|it| turn.contains(&it.after));
        let is_loop_counter =
            |it: &&Sighting| it.after == turn.start && it.value.number().is_some();
        let first_two = sightings.skip_while(is_loop_counter).take(2);
        let numbers: Vec<_> = first_two.flat_map(|it| values::numbers(it.value)).collect();
        numbers.starts_with(&wanted)
    }

    /// What kept the call at the site `call` from being made: an `if` above it, or its own line, as
    /// in `is_free(r, c) && walk(r, c)`. `None` if the call was made.
    fn test_that_skipped(&self, call: SiteId) -> Option<usize> {
        let outline = self.blame.outline;
        if self.history.lines.iter().any(|ran| ran.site == call && ran.call.is_some()) {
            return None;
        }
        // A true test skips its `else` side, and a false test skips the other.
        let took_the_other_side = |at: usize| {
            let skips_else = self.ran(at).outcome.unwrap_or_default();
            let skipped_side = (self.statement(at), skips_else);
            self.is_decision(at) && outline.guards(call).any(|guard| guard == skipped_side)
        };
        self.indices().rfind(|&at| took_the_other_side(at) || self.ran(at).site == call)
    }

    /// The lines that set or clear the marks which the test at `index` reads, itself or in a helper.
    fn marks_read_by(&self, index: usize) -> Vec<usize> {
        let mut readers = vec![index];
        if self.ran(index).is_resumed {
            readers.extend((0..index).rev().take_while(|&at| !self.is_search_code(at)));
        }
        readers.into_iter().flat_map(|at| self.blame.marking_lines(self.ran(at).site)).collect()
    }

    /// No line considered the step, so this points at where the directions come from: the loop, the
    /// tables such as `dr` and `dc`, and the line that works out the neighbour.
    fn never_tried(&self) -> Pointer {
        let Some(repeated) = self.search_loop() else { return self.wrong_call() };
        let outline = self.blame.outline;
        let index = self.indices().rfind(|&at| self.statement(at) == repeated).unwrap_or(0);

        let mut loop_lines = vec![outline[repeated].line];
        if !self.blame.ways.turns_are_directions() {
            // The loop goes through a list of neighbours, so what made the list may have left one out.
            let is_helpers_test =
                |&at: &usize| !self.is_search_code(at) && self.kind(at) == Kind::Test;
            loop_lines
                .extend((0..index).rev().filter(is_helpers_test).map(|at| self.site(at).line));
            loop_lines.extend(self.last_assignments(index));
        }
        let mut step_lines = self.lines_that_choose_a_step(repeated);
        step_lines.truncate(2);

        // If the loop had a turn for every direction, the fault is more likely in what a turn does.
        let lines = if self.turns().len() >= DIRECTIONS {
            [step_lines, loop_lines]
        } else {
            [loop_lines, step_lines]
        };
        self.pointer(index, lines.concat())
    }

    /// The lines that decide where a turn of the loop `repeated` goes, the likeliest to be wrong first.
    fn lines_that_choose_a_step(&self, repeated: SiteId) -> Vec<usize> {
        let Blame { outline, ways, callers, .. } = self.blame;
        let turns = self.turns();
        let mut lines = self.direction_tables();
        lines.truncate(2);
        // The first line inside the loop usually works out the neighbour.
        if let Some(at) = turns.first().and_then(|turn| turn.clone().nth(1)) {
            lines.push(self.site(at).line);
        }
        // A turn that has never made a call may always be stopped by its last test.
        for (number, mut turn) in turns.into_iter().enumerate() {
            if ways.is_unseen(Way::Turn(number))
                && let Some(test) = turn.rfind(|&at| self.is_decision(at))
            {
                lines.push(self.site(test).line);
            }
        }
        let calls = callers.iter().filter(|&&call| outline.is_under(call, repeated));
        lines.extend(calls.map(|&call| outline[call].line));
        lines
    }

    /// For a search that writes out a call for each direction, in place of a loop. It points at a
    /// call that goes to the wrong cell, or else at the tests that kept a call from being made.
    fn wrong_call(&self) -> Pointer {
        let Blame { diagnosis, outline, ways, callers } = self.blame;
        let is_in_the_search =
            |call: &SiteId| Some(outline[*call].function) == diagnosis.function();
        let calls: Vec<_> = callers.iter().copied().filter(is_in_the_search).collect();
        let line = |at: usize| self.site(at).line;

        let astray = calls.iter().filter(|&&call| self.goes_astray(call, &calls));
        let mut lines: Vec<_> = astray.map(|&call| outline[call].line).collect();

        // A helper may list the neighbours, and have left one out.
        let is_helpers_false_test = |&at: &usize| {
            !self.is_search_code(at)
                && self.kind(at) == Kind::Test
                && self.ran(at).outcome == Some(false)
        };
        lines.extend(self.indices().filter(is_helpers_false_test).map(line));

        // A call that has never been made is more suspect than one that was skipped only here.
        let never_made = calls.iter().filter(|&&call| ways.is_unseen(Way::Call(call)));
        let tests = never_made.chain(&calls).filter_map(|&call| self.test_that_skipped(call));
        lines.extend(tests.map(line));
        lines.extend(calls.iter().map(|&call| outline[call].line));

        // Open on the last time that the likeliest line ran.
        let mut pointer = self.pointer(self.last(), lines);
        if let Some(index) = self.indices().rfind(|&at| Some(&line(at)) == pointer.lines.first()) {
            pointer.index = index;
        }
        pointer
    }

    /// Whether `call`, one of `calls`, fails to move by one cell in a direction of its own.
    fn goes_astray(&self, call: SiteId, calls: &[SiteId]) -> bool {
        let ways = self.blame.ways;
        let Some((rows, cols)) = ways.of(Way::Call(call)) else {
            // It has gone in several directions, which is wrong if each direction has its own call.
            return !ways.is_unseen(Way::Call(call)) && calls.len() >= DIRECTIONS;
        };
        let is_one_step = rows.abs().saturating_add(cols.abs()) == 1;
        let goes_the_same_way =
            |&other: &SiteId| other != call && ways.of(Way::Call(other)) == Some((rows, cols));
        !is_one_step || calls.iter().any(goes_the_same_way)
    }
}
