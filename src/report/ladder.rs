//! One rung of the ladder of rules, as JSON.

use serde::Serialize;

use crate::search::ladder::Rung;

#[derive(Serialize)]
pub struct RungJson {
    case: usize,
    prune: String,
    visits: u64,
    finished: bool,
}

impl RungJson {
    pub fn new(case: usize, Rung { rules, visits, is_finished, .. }: Rung) -> Self {
        Self { case, prune: rules.to_string(), visits, finished: is_finished }
    }
}
