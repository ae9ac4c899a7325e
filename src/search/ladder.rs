//! How many visits a search takes as the rules are added one by one.

use super::{Order, Rule, Rules, Search, Settings};
use crate::maze::Puzzle;

/// A rung gives up after this many batches: about 67 million visits without a flood.
const MAX_BATCHES: u64 = 1 << 12;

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

#[derive(Clone, Debug)]
pub struct Ladder {
    /// From no rules to all. The strongest search is the quickest, so they fill in from the end.
    pub rungs: Vec<Rung>,
    order: Order,
    /// How many rungs are not done, and the search and batch count of the last of them.
    waiting: usize,
    running: Option<(Search, u64)>,
}

impl Ladder {
    pub fn new(order: Order) -> Self {
        let mut rungs =
            vec![Rung { added: None, rules: Rules::NONE, visits: 0, is_finished: false }];
        for (below, &rule) in Rule::ALL.iter().enumerate() {
            rungs.push(Rung {
                added: Some(rule),
                rules: rungs[below].rules.with(rule),
                ..rungs[below]
            });
        }
        Self { waiting: rungs.len(), rungs, order, running: None }
    }

    /// The whole ladder at once.
    pub fn of(puzzle: &Puzzle, order: Order) -> Self {
        let mut ladder = Self::new(order);
        while !ladder.advance(puzzle) {}
        ladder
    }

    /// Whether the rung at `index` is finished or has given up.
    pub fn is_settled(&self, index: usize) -> bool {
        index >= self.waiting
    }

    /// Does one batch of work; true once every rung is settled.
    pub fn advance(&mut self, puzzle: &Puzzle) -> bool {
        let Some(rung) = self.rungs[..self.waiting].last_mut() else { return true };
        let settings = Settings::default().with_rules(rung.rules).with_order(self.order);
        let (search, batches) =
            self.running.get_or_insert_with(|| (Search::new(puzzle, settings), 0));
        // A flood of a huge maze is more than a batch's work, and has to count as such.
        let (batch, most) =
            (search.batch(), if search.batch() == 1 { 1 << 8 } else { MAX_BATCHES });
        *batches += 1;
        let goal = *batches * batch.div_ceil(2);
        rung.is_finished = search.run_within(goal).is_some();
        rung.visits = search.visits().min(goal);
        if rung.is_finished || *batches == most {
            self.running = None;
            self.waiting -= 1;
        }
        self.waiting == 0
    }
}
