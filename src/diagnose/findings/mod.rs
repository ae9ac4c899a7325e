//! Facts that a recording shows with no right answer at hand. Nothing here knows what the program is for.

mod results;
mod state;

use serde_json::Value as Json;

use crate::judge::problem::Order;
use crate::record::backtracking::Backtracking;
use crate::record::trace::CallId;

/// No more calls or results are looked at. A failing case is small.
const MAX_LOOKED_AT: usize = 2000;

pub struct Finding {
    pub fact: Fact,
    /// The likeliest to be at fault first.
    pub lines: Vec<usize>,
    /// The moment that shows it: a call, and a line of its history.
    pub call: Option<CallId>,
    pub index: usize,
    /// The case that it was seen on, if that is not the one on show. Then it has no moment.
    pub other_case: Option<String>,
}

/// Its values and names are safe to print.
pub enum Fact {
    /// The result that was `saved` is the variable `name` itself, and has since become `now`.
    ChangedAfterSaving { name: String, saved: String, now: String },
    /// A call left `place` changed, to `now`, and the search went on with it so.
    NotUndone { place: String, now: String },
    /// A call returned true, and its caller did not.
    ResultDropped,
    /// The board was solved, and the search went on and undid it.
    SolutionUndone,
    /// Results are numbered from 1.
    SameResultTwice { value: String, numbers: [usize; 2] },
    /// What is kept, if that is known.
    KeptBetweenCases { name: Option<String> },
}

impl Fact {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::ChangedAfterSaving { .. } => "changed-after-saving",
            Self::NotUndone { .. } => "not-undone",
            Self::ResultDropped | Self::SolutionUndone => "result-dropped",
            Self::SameResultTwice { .. } => "same-result-twice",
            Self::KeptBetweenCases { .. } => "kept-between-cases",
        }
    }
}

/// What is known of a run from outside it. A run that is known to be right has no findings.
#[derive(Default)]
pub struct Known<'a> {
    /// Otherwise it is not checked, and a finding needs more evidence.
    pub is_wrong: bool,
    /// It is wrong only after the case before it, which was recorded too.
    pub is_right_alone: bool,
    /// Whether its answer has a result twice that it should have once, and when two count as one.
    pub repeats: Option<Order>,
    /// What an argument must become, for a method that works in place.
    pub solved: Option<&'a Json>,
}

pub fn all(search: &Backtracking, known: &Known) -> Vec<Finding> {
    if known.is_right_alone {
        return vec![state::kept_between_cases(search)];
    }
    let changed = results::changed_after_saving(search);
    let dropped =
        results::dropped(search, known).or_else(|| results::solution_undone(search, known.solved?));
    // Results that are all one list are equal for that reason alone.
    let twice = known
        .repeats
        .filter(|_| changed.is_none())
        .and_then(|order| results::same_twice(search, order));
    [changed, dropped, state::not_undone(search, known), twice].into_iter().flatten().collect()
}
