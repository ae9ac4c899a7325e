//! Learning from a few small mazes which function is a program's search, and how it moves.

use std::io;

use super::{Debugger, rewound};
use crate::diagnose::maze::blame::Ways;
use crate::diagnose::maze::reading::{self, Reading, Sample};
use crate::maze::write::judge_input;
use crate::record::outline::SiteId;
use crate::record::recording::End;
use crate::record::recursion::Recursion;

/// How a program searches a maze.
#[derive(Clone, Default)]
pub(super) struct Habits {
    pub(super) function: Option<SiteId>,
    pub(super) reading: Option<Reading>,
    pub(super) ways: Ways,
}

impl Debugger {
    /// Runs it on a few small mazes, to find its search and how that names a cell.
    pub(super) fn learn_habits(&mut self) -> io::Result<Habits> {
        let mut runs = Vec::new();
        let mut nested = Vec::new();
        for puzzle in reading::sample_mazes() {
            if runs.len() == reading::USUAL_SAMPLES && !nested.is_empty() {
                break;
            }
            let (outcome, file) = self.recorder.record(&judge_input([&puzzle]), true)?;
            nested.extend(Recursion::in_recording(rewound(&file)?)?.functions());
            let is_stuck = outcome.end == End::Stopped;
            runs.push((puzzle, outcome, file));
            if is_stuck {
                break;
            }
        }
        let mut best: Option<(Habits, f64)> = None;
        for function in self.candidates(&nested).into_iter().map(Some) {
            let load = |(_, outcome, file): &(_, _, _)| {
                self.load(file, function.as_slice(), None, outcome)
            };
            let traces = runs.iter().map(load).collect::<io::Result<Vec<_>>>()?;
            let outline = &self.recorder.code.outline;
            let samples: Vec<_> = runs
                .iter()
                .zip(&traces)
                .map(|(run, trace)| Sample::new(&run.0, trace, outline))
                .collect();
            let reading = self.find_reading(&samples);
            let score = if reading::is_flood(&traces, outline, reading) {
                -1.0
            } else {
                reading.map_or(0.0, |it| it.score)
            };
            if best.as_ref().is_some_and(|best| best.1 >= score) {
                continue;
            }
            let mut ways = Ways::default();
            for ((puzzle, outcome, _), trace) in runs.iter().zip(traces) {
                let mut diagnosis =
                    self.diagnosis(function.as_slice(), trace, None, outcome.clone());
                diagnosis.read_as_a_walk(puzzle, reading);
                ways.learn(&diagnosis);
            }
            best = Some((Habits { function, reading, ways }, score));
        }
        Ok(self.habits.insert(best.unwrap_or_default().0).clone())
    }

    /// The functions that may be the search, the likeliest first. `nested` were seen to recurse.
    pub(super) fn candidates(&self, nested: &[SiteId]) -> Vec<SiteId> {
        let outline = &self.recorder.code.outline;
        let is_wanted = |&function: &SiteId| match &self.options.function {
            Some(name) => name.rsplit(['.', ':']).next() == Some(&outline[function].name),
            None => nested.contains(&function) || outline.is_recursive(function),
        };
        let mut functions: Vec<_> = outline.functions().filter(is_wanted).collect();
        functions.sort_by_key(|function| {
            nested.iter().position(|it| it == function).unwrap_or(usize::MAX)
        });
        functions
    }

    pub(super) fn find_reading(&self, samples: &[Sample]) -> Option<Reading> {
        Reading::find(samples, &self.recorder.code.outline, self.options.cell.as_ref())
    }
}
