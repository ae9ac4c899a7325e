//! A mark from 0 to 100, which no constant answer can earn.

use std::io;

use rustc_hash::FxHashMap;

use super::{CaseFailure, Sitting};
use crate::judge::{BEST_OF_THE_REST, FULL_MARK};

/// A method that fails only after other calls gets so many cases in a process each.
const CASES_RUN_ALONE: usize = 8;

/// `sitting` has been run to its end.
pub fn mark(sitting: &mut Sitting, failure: Option<&CaseFailure>) -> io::Result<u32> {
    let Some(failure) = failure else { return Ok(FULL_MARK) };
    let cases = &sitting.problem.cases;
    let mut counts = FxHashMap::<String, usize>::default();
    for answer in cases.iter().filter_map(|case| case.answer.as_ref()) {
        *counts.entry(answer.to_string()).or_default() += 1;
    }
    // The commonest answer is right for so many cases, with no work at all.
    let for_nothing = counts.into_values().max().unwrap_or(0);
    let share = |right: usize| {
        right.saturating_sub(for_nothing) as f64 / (cases.len() - for_nothing).max(1) as f64
    };
    let mut earned = share(sitting.right());
    if !failure.after.is_empty() {
        let spread =
            Vec::from_iter((0..cases.len()).rev().step_by(cases.len().div_ceil(CASES_RUN_ALONE)));
        let mut right_alone = 0;
        for &index in &spread {
            right_alone += sitting.try_together(&[index])?.iter().flatten().count();
        }
        earned = earned.max(share(right_alone * cases.len() / spread.len()) / 2.0);
    }
    Ok((earned * f64::from(BEST_OF_THE_REST)).ceil() as u32)
}
