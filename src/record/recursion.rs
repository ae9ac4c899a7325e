//! Finding the search: which functions of a recorded run call themselves.

use std::cmp::Reverse;
use std::io::{self, Read};

use rustc_hash::{FxHashMap, FxHashSet};

use super::outline::SiteId;
use super::words::{self, HookRecord};

/// Once a function has been seen to recurse, no more than this many words are read.
const WORDS_STUDIED: usize = 1 << 22;

/// Who called whom.
#[derive(Default)]
pub struct Recursion {
    /// Each caller and callee.
    calls: FxHashSet<(SiteId, SiteId)>,
    /// For each function, how many of its calls began while another was running.
    nested: FxHashMap<SiteId, u64>,
}

impl Recursion {
    pub fn in_recording(file: impl Read) -> io::Result<Self> {
        let mut found = Self::default();
        let mut stack = Vec::new();
        let mut running = vec![0u32; words::MAX_IDS];
        let mut words_read = 0;
        words::scan(file, |record, words| {
            match record {
                HookRecord::Enter(function) => {
                    found.calls.extend(stack.last().map(|&caller| (caller, function)));
                    if running[usize::from(function.0)] > 0 {
                        *found.nested.entry(function).or_default() += 1;
                    }
                    running[usize::from(function.0)] += 1;
                    stack.push(function);
                }
                HookRecord::Leave(_) => {
                    stack.pop().into_iter().for_each(|left| running[usize::from(left.0)] -= 1);
                }
                _ => {}
            }
            words_read += words.len();
            words_read < WORDS_STUDIED || found.nested.is_empty()
        })?;
        Ok(found)
    }

    /// Those that were called while they ran, the likeliest search first. That is the one with the
    /// most such calls, unless it only helps another, as a recursive `is_palindrome` does.
    pub fn functions(&self) -> Vec<SiteId> {
        let mut functions: Vec<_> = self.nested.keys().copied().collect();
        let helps = |helper, other| self.leads(other, helper) && !self.leads(helper, other);
        functions.sort_by_cached_key(|&function| {
            let is_helper = self.nested.keys().any(|&other| helps(function, other));
            (is_helper, Reverse(self.nested[&function]), function.0)
        });
        functions
    }

    /// `function`, and then those that it calls and that call it.
    pub fn circle_of(&self, function: SiteId) -> Vec<SiteId> {
        let mut others = self.reached_from(function);
        others.retain(|&other| other != function && self.leads(other, function));
        others.sort_by_key(|other| other.0);
        [function].into_iter().chain(others).collect()
    }

    fn leads(&self, from: SiteId, to: SiteId) -> bool {
        self.reached_from(from).contains(&to)
    }

    fn reached_from(&self, function: SiteId) -> Vec<SiteId> {
        let mut reached = Vec::new();
        let mut waiting = vec![function];
        while let Some(next) = waiting.pop() {
            for &(caller, callee) in &self.calls {
                if caller == next && !reached.contains(&callee) {
                    reached.push(callee);
                    waiting.push(callee);
                }
            }
        }
        reached
    }
}
