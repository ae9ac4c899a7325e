//! The lines that one call ran, and how they bear on each other.

use std::collections::BTreeSet;

use super::{Blame, MAX_LINES, Pointer};
use crate::diagnose::maze::values;
use crate::program::syntax;
use crate::record::history::{History, Ran};
use crate::record::outline::{Kind, Site, SiteId};
use crate::record::trace::CallId;

/// One call's history, with the questions that blame asks of it.
pub struct Story<'a> {
    pub blame: &'a Blame<'a>,
    pub call: Option<CallId>,
    pub history: History<'a>,
}

impl Story<'_> {
    pub fn indices(&self) -> std::ops::Range<usize> {
        0..self.history.lines.len()
    }

    pub fn last(&self) -> usize {
        self.history.lines.len().saturating_sub(1)
    }

    pub fn ran(&self, index: usize) -> Ran {
        self.history.lines[index]
    }

    pub fn site(&self, index: usize) -> &Site {
        &self.blame.outline[self.ran(index).site]
    }

    pub fn statement(&self, index: usize) -> SiteId {
        self.blame.outline.statement(self.ran(index).site)
    }

    pub fn kind(&self, index: usize) -> Kind {
        self.blame.outline[self.statement(index)].kind
    }

    pub fn is_search_code(&self, index: usize) -> bool {
        self.blame.is_search_code(self.ran(index).site)
    }

    pub fn index_of_call(&self, call: CallId) -> Option<usize> {
        self.history.lines.iter().position(|ran| ran.call == Some(call))
    }

    /// Whether it is where a test of the search itself came to its outcome.
    pub fn is_decision(&self, index: usize) -> bool {
        self.ran(index).outcome.is_some()
            && self.kind(index) == Kind::Test
            && self.is_search_code(index)
    }

    /// The run of the test that line `index` is directly under.
    pub fn guard(&self, index: usize) -> Option<usize> {
        let (guard, _) = self.blame.outline.guards(self.ran(index).site).next()?;
        let found = (0..index).rev().find(|&at| self.statement(at) == guard);
        found.filter(|&at| self.kind(at) == Kind::Test)
    }

    /// The line at `index` and, if it has just called a helper, the helper's line that decided the
    /// result. The helper's line comes first if the result is not a number, as with `is_free(r, c)`.
    pub fn with_helper(&self, index: usize) -> Vec<usize> {
        let own = self.site(index).line;
        let helper = index
            .checked_sub(1)
            .filter(|&at| self.ran(index).is_resumed && !self.is_search_code(at));
        let Some(helper) = helper else { return vec![own] };
        let deciding = self.site(self.guard(helper).unwrap_or(helper)).line;
        let is_yes_or_no = self.history.result(helper).is_some_and(|it| it.number().is_none());
        if is_yes_or_no { vec![deciding, own] } else { vec![own, deciding] }
    }

    /// The lines that last gave values to the plain variables that line `index` reads.
    pub fn last_assignments(&self, index: usize) -> Vec<usize> {
        let Some(ran) = self.history.lines.get(index) else { return Vec::new() };
        let statement = self.statement(index);
        let mut found = Vec::new();
        let mut wanted: Vec<_> = self.blame.outline[ran.site].words.iter().collect();
        wanted.retain(|name| values::is_plain_variable(self.blame.diagnosis, name));
        for at in (0..index).rev().filter(|&at| self.statement(at) != statement) {
            let site = self.site(at);
            if site.kind == Kind::Plain && wanted.iter().any(|name| site.writes.contains(name)) {
                wanted.retain(|name| !site.writes.contains(name));
                found.push(site.line);
            }
        }
        found
    }

    /// The lines that list the directions, if this call reads such a list.
    pub fn direction_tables(&self) -> Vec<usize> {
        let code = &self.blame.diagnosis.code;
        let is_list = |text: &str| {
            text.contains('=')
                && text.matches(',').count() >= 3
                && text.matches('1').count() >= 1
                && text.contains(['{', '['])
        };
        let definition = |name: &String| {
            let has_it = |text: &String| syntax::words(text).any(|word| word == name);
            let first = code.lines.iter().position(has_it)?;
            (is_list(&code.lines[first]) && !name.starts_with(|it: char| it.is_ascii_digit()))
                .then_some(first + 1)
        };
        let words = self.indices().take(100).flat_map(|at| &self.site(at).words);
        let is_table = |name: &&String| {
            self.blame.searching_sites().filter(|it| it.writes.contains(name)).count() <= 1
        };
        let lines: BTreeSet<_> = words.filter(is_table).filter_map(definition).collect();
        lines.into_iter().collect()
    }

    /// Points at the first few of `lines`, without repeats. With none, it points at the search's header.
    pub fn pointer(&self, index: usize, lines: impl IntoIterator<Item = usize>) -> Pointer {
        let diagnosis = self.blame.diagnosis;
        let function = diagnosis.function().map(|function| self.blame.outline[function].line);
        let mut chosen = Vec::new();
        for line in lines.into_iter().filter(|&line| line <= diagnosis.code.lines.len()) {
            if !chosen.contains(&line) && chosen.len() < MAX_LINES {
                chosen.push(line);
            }
        }
        if chosen.is_empty() {
            chosen.extend(function);
        }
        Pointer { lines: chosen, call: self.call, index }
    }
}
