//! How many visits a search takes as the rules are added one by one.

use super::tally::{Tally, Total};
use super::{Order, Rule, Rules, Settings};
use crate::maze::Puzzle;

/// The search with one more rule than the rung before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    /// `None` on the first rung, which has no rules.
    pub added: Option<Rule>,
    pub rules: Rules,
    pub visits: u64,
    /// If false, the search takes more than `visits`.
    pub is_finished: bool,
}

/// A tally for each rung, from no rules to all.
#[derive(Clone, Debug)]
pub struct Ladder(Vec<Tally>);

impl Ladder {
    pub fn new(order: Order) -> Self {
        let rules = |count| Rule::ALL[..count].iter().copied().fold(Rules::NONE, Rules::with);
        let settings = |count| Settings::default().with_order(order).with_rules(rules(count));
        Self((0..=Rule::ALL.len()).map(settings).map(Tally::new).collect())
    }

    /// The whole ladder at once.
    pub fn of(puzzle: &Puzzle, order: Order) -> Vec<Rung> {
        let mut ladder = Self::new(order);
        while ladder.advance(puzzle) {}
        ladder.rungs().map(|(rung, _)| rung).collect()
    }

    /// Each rung, and whether it has been counted yet.
    pub fn rungs(&self) -> impl Iterator<Item = (Rung, bool)> {
        self.0.iter().map(|tally| {
            let (rules, Total { visits, is_finished }) =
                (tally.settings.rules, tally.total().unwrap_or_default());
            (
                Rung { added: rules.iter().last(), rules, visits, is_finished },
                tally.total().is_some(),
            )
        })
    }

    pub fn is_complete(&self) -> bool {
        self.rungs().all(|(_, is_counted)| is_counted)
    }

    /// Does one batch of work; false if there was none. The most rules are the quickest to count,
    /// so they go first.
    pub fn advance(&mut self, puzzle: &Puzzle) -> bool {
        Tally::advance(self.0.iter_mut().rev(), puzzle)
    }
}
