//! Finding, in a batch that ran out of time, a small input that is too slow by itself.

use std::io;
use std::time::Duration;

use super::answers::{Symptom, judge};
use super::{Trial, input_of};
use crate::program::{Ending, Program, TimeLimit};

/// A batch is cut into this many parts, and so is the first of them that is slow. A part that hangs
/// costs a whole wait, and one that does not costs little, so halving would take longer.
const PARTS: usize = 8;
const CASES_TRIED_ALONE: usize = 6;
const MIN_PATIENCE: Duration = Duration::from_millis(150);

/// What it gives has been seen to pass the whole `timeout`: it is one case if there is such a case,
/// and at worst all of `batch`.
pub fn slow_input(
    program: &mut Program,
    batch: &[Trial],
    timeout: Duration,
) -> io::Result<Vec<Trial>> {
    let mut suspects = batch;
    while let Some(part) = slow_part(program, suspects, timeout)? {
        suspects = part;
    }
    let is_proven = suspects.len() == batch.len()
        || program.run(&input_of(suspects), timeout)?.ending == Ending::OutOfTime;
    Ok(if is_proven { suspects } else { batch }.to_vec())
}

/// One of the first cases of `batch` that have a route, if it fails by itself, and not by time.
pub fn wrong_alone(
    program: &mut Program,
    batch: &[Trial],
    timeout: Duration,
) -> io::Result<Option<(Trial, Symptom)>> {
    for trial in batch.iter().filter(|trial| trial.is_yes).take(CASES_TRIED_ALONE) {
        let alone = std::slice::from_ref(trial);
        let run = program.run(&input_of(alone), patience(timeout))?;
        if let Some(fault) = judge(&run, alone).filter(|fault| *fault != Symptom::TooSlow) {
            return Ok(Some((trial.clone(), fault)));
        }
    }
    Ok(None)
}

/// A part's share of `timeout`.
fn patience(timeout: Duration) -> TimeLimit {
    TimeLimit { cpu: (timeout / PARTS as u32).max(MIN_PATIENCE), waiting: Duration::ZERO }
}

/// The first part of `trials` that takes more than its share of `timeout`.
fn slow_part<'a>(
    program: &mut Program,
    trials: &'a [Trial],
    timeout: Duration,
) -> io::Result<Option<&'a [Trial]>> {
    let share = patience(timeout).cpu;
    // A case may hang only after another, so pairs are tried last.
    let pairs = trials.windows(2).filter(|_| trials.len() <= PARTS);
    let parts = trials.chunks(trials.len().div_ceil(PARTS)).chain(pairs);
    let mut time_of_the_quick = Duration::ZERO;
    for part in parts.filter(|part| part.len() < trials.len()) {
        let run = program.run(&input_of(part), patience(timeout))?;
        if run.ending == Ending::OutOfTime {
            return Ok(Some(part));
        }
        // Every part takes a good while, so no one of them is to blame.
        time_of_the_quick += program.time_of_work(&run);
        if time_of_the_quick > share * PARTS as u32 / 2 {
            break;
        }
    }
    Ok(None)
}
