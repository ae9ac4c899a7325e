//! Finding the wrong line by experiment: making each small change that a learner might have meant, and
//! running it. Nothing here knows what the program is for.
//!
//! | file | does |
//! |---|---|
//! | `code`, `scope` | answer questions about the source, in any of the four languages |
//! | `change`, `changes` | say what a change is, and list them all |
//! | `switches`, `steps` | make one program of all the variants, which stops when it has gone on too long |
//! | `cases` | say what a variant is tried on, and how it is proved |
//! | `lab` | build that program, and run variants on all cores |
//! | `search` | choose which variants to try |

pub mod cases;
mod change;
mod changes;
mod code;
mod lab;
mod scope;
mod search;
mod steps;
mod switches;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use similar::{DiffTag, TextDiff};

use crate::program::source::Source;
use crate::program::{Recipe, syntax};
use cases::Cases;
use code::Code;
use lab::Lab;
use search::Search;

/// A longer source is no exercise, and listing its changes would take longer than the search may.
const MAX_SOURCE_BYTES: usize = 16 << 10;

/// A program that has failed, and what it is to pass.
#[derive(Clone)]
pub struct Experiment {
    pub source: Source,
    pub recipe: Recipe,
    pub cases: Arc<dyn Cases>,
    /// The lines that the audit or a finding names.
    pub suspects: Vec<usize>,
    /// Whether it is right on a case alone, and wrong on it after another.
    pub outlives_a_case: bool,
}

/// The limits of a search, and how far it has come. Another thread may read it, and stop it.
pub struct Watch {
    deadline: Option<Instant>,
    cores: usize,
    trials: AtomicUsize,
    is_stopped: AtomicBool,
}

#[derive(Clone)]
pub struct Outcome {
    /// How many times a variant was run.
    pub trials: usize,
    pub found: Found,
}

#[derive(Clone)]
pub enum Found {
    Fix(Box<Fix>),
    Lead(Lead),
    Nothing,
}

/// Changes with which the program, built plainly, has passed every case.
#[derive(Clone)]
pub struct Fix {
    pub lines: Vec<usize>,
    pub changes: usize,
    pub cases: usize,
    before: String,
    pub after: Source,
}

/// A change that is no fix, but mends some of the small cases that fail and breaks none.
#[derive(Clone)]
pub struct Lead {
    pub lines: Vec<usize>,
    pub mended: usize,
    pub failing: usize,
}

impl Watch {
    /// More runners than this would take more memory than they save time.
    const MAX_CORES: usize = 8;

    pub fn on_all_cores(time: Duration) -> Self {
        Self::new(
            time,
            std::thread::available_parallelism().map_or(1, usize::from).min(Self::MAX_CORES),
        )
    }

    pub fn new(time: Duration, cores: usize) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            cores,
            trials: AtomicUsize::new(0),
            is_stopped: AtomicBool::new(false),
        }
    }

    pub fn trials(&self) -> usize {
        self.trials.load(Ordering::Relaxed)
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }

    fn has_time(&self) -> bool {
        !self.is_stopped() && self.deadline.is_none_or(|deadline| Instant::now() < deadline)
    }
}

impl Experiment {
    /// The file itself is never written. If the variants cannot be run, nothing is found.
    pub fn run(&self, watch: &Watch) -> Outcome {
        let Source { text, language, .. } = &self.source;
        if text.len() > MAX_SOURCE_BYTES {
            return Outcome { trials: 0, found: Found::Nothing };
        }
        let tree = syntax::parse(text, *language);
        let code = Code::new(text, *language, &tree);
        let changes = changes::all(&code);
        let lab = Lab::open(self, watch, &code, &changes);
        let found = Search::new(self, watch, lab).run().unwrap_or(Found::Nothing);
        Outcome { trials: watch.trials(), found }
    }
}

impl Outcome {
    pub fn fix(&self) -> Option<&Fix> {
        if let Found::Fix(fix) = &self.found { Some(fix) } else { None }
    }

    /// The lines that it points at, and then those of `others` that are not among them.
    pub fn lines_before(&self, others: &[usize]) -> Vec<usize> {
        let own = match &self.found {
            Found::Fix(fix) => &fix.lines[..],
            Found::Lead(lead) => &lead.lines[..],
            Found::Nothing => &[],
        };
        own.iter().chain(others.iter().filter(|line| !own.contains(line))).copied().collect()
    }
}

impl Fix {
    /// A unified diff of the file, with the line ends that it was saved with.
    pub fn patch(&self) -> String {
        let name = self.after.path.file_name().unwrap_or_default().to_string_lossy();
        let [before, after] =
            [&self.before, &self.after.text].map(|text| text.replace('\n', self.after.line_end));
        TextDiff::from_lines(&before, &after).unified_diff().header(&name, &name).to_string()
    }

    /// Each line that goes or comes: `-` or `+`, its number in the learner's file, and its text.
    pub fn changed_lines(&self) -> Vec<(char, usize, &str)> {
        let [before, after] =
            [&self.before, &self.after.text].map(|text| Vec::from_iter(text.lines()));
        let mut lines = Vec::new();
        for operation in similar::capture_diff_slices(similar::Algorithm::Myers, &before, &after) {
            if let (DiffTag::Delete | DiffTag::Insert | DiffTag::Replace, old, new) =
                operation.as_tag_tuple()
            {
                lines.extend(old.clone().map(|index| ('-', index + 1, before[index])));
                lines.extend(
                    new.zip(old.start + 1..).map(|(index, number)| ('+', number, after[index])),
                );
            }
        }
        lines
    }

    /// For each line of the changed text, from 0, its number in the learner's file, unless it is new.
    pub fn old_numbers(&self) -> Vec<Option<usize>> {
        let diff = TextDiff::from_lines(&self.before, &self.after.text);
        let numbers = |operation: &similar::DiffOp| {
            let (_, old, new) = operation.as_tag_tuple();
            (0..new.len()).map(move |offset| (offset < old.len()).then_some(old.start + offset + 1))
        };
        diff.ops().iter().flat_map(numbers).collect()
    }
}
