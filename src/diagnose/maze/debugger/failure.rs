//! From a failure that `check` found to the recording that best shows its cause.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::cases::{Cases, FEW_CASES};
use super::{Debugger, Error, Options};
use crate::diagnose::maze::diagnosis::Diagnosis;
use crate::diagnose::maze::fault::{Evidence, Fault, Pointer};
use crate::diagnose::maze::judged;
use crate::judge::maze::{self as judge, Failure, Suspect, suite};
use crate::program::Program;
use crate::program::source::Source;
use crate::record::history::Ran;
use crate::search::Mistake;

/// A program that is known to be stuck on a tiny maze is not waited for again.
const TIME_FOR_A_STUCK_RUN: Duration = Duration::from_millis(300);

/// The recording that shows why `source` failed its check, if the cause is in its search and it can be
/// recorded. A suspect that the recording clears is taken from `failure`.
pub fn explain_failure(
    source: &Source,
    plain: Program,
    failure: &mut Arc<Failure>,
) -> Option<Diagnosis> {
    if !judged::is_in_the_search(failure) {
        return None;
    }
    let options = Options::with_timeout(failure.timeout);
    let mut debugger = Debugger::new(source, plain, options).ok()?;
    let no_unmark = Suspect::Classic(Mistake::NoUnmark);
    if failure.suspects.contains(&no_unmark) && debugger.is_seen_to_unmark().ok()? {
        Arc::get_mut(failure)?.suspects.retain(|suspect| *suspect != no_unmark);
    }
    let (_, diagnosis) = debugger.record_failure(failure).ok()?;
    Some(diagnosis)
}

/// Attaches `failure` to `diagnosis`. If the audit found nothing, or the cause lies outside the
/// search, the verdict of `check` is shown as the fault.
pub(super) fn add_failure(diagnosis: &mut Diagnosis, failure: &Arc<Failure>) {
    diagnosis.failure = Some(failure.clone());
    if diagnosis.fault.is_some() && judged::is_in_the_search(failure) {
        return;
    }
    let lines = judged::lines(failure, diagnosis.code.lines.iter().map(String::as_str));
    // It opens on the first of those lines that ran, or else at the end.
    let history = diagnosis.history(None);
    let is_named = |ran: &Ran| lines.contains(&diagnosis.code.outline[ran.site].line);
    let index = history.lines.iter().position(is_named).unwrap_or(usize::MAX);
    let pointer = Pointer { lines, call: None, index };
    let evidence = Evidence::Judged(failure.fault.verdict());
    diagnosis.fault = Some(Fault { evidence, call: None, pointer, route: Vec::new() });
}

impl Debugger {
    /// The failure that `check` finds with its usual cases.
    pub fn check(&mut self) -> Result<Option<Arc<Failure>>, Error> {
        let batches = suite::seeded(suite::USUAL_SEED, false);
        let failure =
            judge::run(&mut self.recorder.plain, &batches, self.recorder.timeout, drop)?.failure;
        self.is_faulty = Some(failure.as_ref().is_some_and(judged::is_in_the_search));
        Ok(failure.map(Arc::new))
    }

    /// Whether its search goes on from a cell that it went on from in an earlier branch. If so it does
    /// unmark, whatever its answers look like.
    fn is_seen_to_unmark(&mut self) -> Result<bool, Error> {
        let door_shut = "4 4 10 S... .... ...X ..XD".parse().expect("it is a maze");
        let cases = self.run_on(vec![door_shut])?;
        self.is_faulty = Some(true);
        let diagnosis = self.record_case(&cases, 0)?;
        let Some(walk) = &diagnosis.walk else { return Ok(false) };
        let goes_on =
            |&call: &usize| walk.flaws[call].is_none() && diagnosis.trace.descendants(call) > 0;
        let mut seen = HashSet::new();
        let mut points = (0..walk.points.len()).filter(goes_on).map(|call| walk.points[call]);
        Ok(points.any(|point| !seen.insert((point.row, point.col))))
    }

    /// Records the case that `failure` is about. If a wrong answer shows no fault there, other small
    /// cases are tried: a program that reads an uninitialised variable may behave differently once
    /// it has hooks.
    pub fn record_failure(&mut self, failure: &Arc<Failure>) -> Result<(Cases, Diagnosis), Error> {
        self.is_faulty = Some(judged::is_in_the_search(failure));
        if failure.suspects.contains(&Suspect::NeverEnds) {
            self.recorder.timeout = self.recorder.timeout.min(TIME_FOR_A_STUCK_RUN);
        }
        // Of a batch that is too slow as a whole, one case shows as much as all.
        let (puzzles, index) =
            match failure.trials.len() > FEW_CASES && failure.fault == judge::Symptom::TooSlow {
                true => (vec![failure.trials[failure.index].puzzle.clone()], 0),
                false => (failure.puzzles(), failure.index),
            };
        let mut cases = self.run_on(puzzles)?;
        cases.failure = Some((failure.clone(), index));
        let diagnosis = self.record_case(&cases, index)?;
        let is_judged = diagnosis.fault.iter().all(|it| matches!(it.evidence, Evidence::Judged(_)));
        let is_hidden = matches!(failure.fault, judge::Symptom::WrongAnswer { .. })
            && judged::is_in_the_search(failure)
            && is_judged
            && diagnosis.function().is_some();
        let other = if is_hidden { self.case_with_a_fault()? } else { None };
        Ok(other.unwrap_or((cases, diagnosis)))
    }

    fn case_with_a_fault(&mut self) -> Result<Option<(Cases, Diagnosis)>, Error> {
        const MAX_TRIED: usize = 20;
        let trials = suite::survey();
        let all = self.run_on(trials.iter().map(|trial| trial.puzzle.clone()).collect())?;
        let wrong =
            trials.iter().enumerate().filter(|(at, it)| all.answer(*at) == Some(!it.is_yes));
        for (_, trial) in wrong.take(MAX_TRIED) {
            let alone = self.run_on(vec![trial.puzzle.clone()])?;
            let diagnosis = self.record_case(&alone, 0)?;
            if diagnosis.fault.is_some() && !diagnosis.is_right() {
                return Ok(Some((alone, diagnosis)));
            }
        }
        Ok(None)
    }
}
