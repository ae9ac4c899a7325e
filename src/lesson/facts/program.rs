//! The facts of a recorded program.

use std::collections::BTreeSet;

use super::{Fact, or_none};
use crate::lesson::Example;
use crate::listing::Language;
use crate::playback::{Event, Recorded, Run};
use crate::record::backtracking::{Backtracking, ChoiceLabel, Found};

pub fn find(fact: Fact, example: &Example, language: Language, event: u64) -> String {
    let start = example.start(language);
    let Some(search) = &start.diagnosis.backtracking else { return "none".into() };
    let trace = &search.recording.trace;
    let last = start.length().unwrap_or(1);
    let here = start.at(event.min(last));
    let results = || (0..search.results.len()).map(|index| result(search, index));
    let next_call = || next(&here, |it| matches!(it, Event::Call { .. }))?.event_call();
    let next_return = || next(&here, |it| matches!(it, Event::Return { .. }))?.event_call();
    let leaves = |calls| (0..calls).filter(|&call| trace.descendants(call) == 0).count();
    match fact {
        Fact::Visits => start.at(last).visits().to_string(),
        Fact::Backtracks => (trace.call_count() - start.at(last).path_len()).to_string(),
        Fact::Results => search.results.len().to_string(),
        Fact::Leaves => leaves(trace.call_count()).to_string(),
        Fact::LeavesSoFar => leaves(here.visits() as usize).to_string(),
        Fact::Different => BTreeSet::from_iter(results()).len().to_string(),
        Fact::DifferentSets => {
            let sorted = |mut items: Vec<String>| {
                items.sort();
                items
            };
            BTreeSet::from_iter(results().map(sorted)).len().to_string()
        }
        // The event after the start is the first mark of the trace.
        Fact::Found => search.results.before_mark(event.min(last) as usize).to_string(),
        Fact::Returns => or_none(trace.children(None).last().and_then(|call| trace.result(call))),
        Fact::Choice => or_none(next_call().and_then(|call| match search.label(call) {
            ChoiceLabel::Words { short, .. } => Some(short.replace(',', "")),
            ChoiceLabel::Skip => Some("skip".into()),
            _ => None,
        })),
        Fact::Exit => {
            let line = next_return().and_then(|call| start.diagnosis.exit_line(call));
            or_none(line.and_then(|line| example.lines(language).get(line - 1)?.name.clone()))
        }
        Fact::Next => match here.clone().forward() {
            Some(Event::Return { .. }) => "backtrack".into(),
            Some(Event::End { .. }) => "done".into(),
            _ => "none".into(),
        },
        _ => "none".into(),
    }
}

/// The run at its next event that `is_wanted`.
fn next(run: &Recorded, is_wanted: fn(&Event) -> bool) -> Option<Recorded> {
    let mut run = run.clone();
    std::iter::from_fn(|| run.forward()).find(is_wanted)?;
    Some(run)
}

/// The items of a result, as they are when the program ends.
fn result(search: &Backtracking, index: usize) -> Vec<String> {
    let end = search.recording.trace.heap.now();
    match search.results.get(index, &search.recording) {
        Found::Value(saved) if saved.has_parts() => {
            let value = if search.results.are_collected() { saved.at(end) } else { saved };
            value.items().iter().map(ToString::to_string).collect()
        }
        Found::Value(value) | Found::Count(_, value) | Found::Success(value) => {
            vec![value.to_string()]
        }
        Found::Printed(text) => {
            let words =
                text.split(|symbol: char| symbol.is_whitespace() || "[](),".contains(symbol));
            words.filter(|word| !word.is_empty()).map(String::from).collect()
        }
    }
}
