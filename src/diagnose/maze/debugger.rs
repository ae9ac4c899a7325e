//! From a built program and an input to a recording that has been read and audited.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Seek};
use std::sync::Arc;
use std::time::Duration;

use super::blame::{Blame, Ways};
use super::diagnosis::{Case, Diagnosis, Note, Savings};
use super::fault::{Evidence, Fault, Pointer};
use super::reading::{self, Reading, Sample};
use super::walk::Walk;
use super::{audit, judged, signal};
use crate::judge::Verdict;
use crate::judge::maze::{self as judge, Failure, NotRun, Suspect, suite};
use crate::maze::Puzzle;
use crate::maze::write::judge_input;
use crate::program::source::Source;
use crate::program::{BuildError, Program};
use crate::record::history::Ran;
use crate::record::instrument::Detail;
use crate::record::outline::SiteId;
use crate::record::recorder::{Outcome, Recorder};
use crate::record::recording::{End, Recording};
use crate::record::trace::{self, Trace};
use crate::record::words::MAX_IDS;
use crate::search::Mistake;
use crate::solve::{self, Limits};

/// In so short an input, each beginning is run to see where a failed run goes wrong.
const FEW_CASES: usize = 4;
/// A program that is known to be stuck on a tiny maze is not waited for again.
const TIME_FOR_A_STUCK_RUN: Duration = Duration::from_millis(300);

/// What the learner says of the program, where it cannot be told.
#[derive(Clone)]
pub struct Options {
    pub function: Option<String>,
    /// The names of the row and the column.
    pub cell: Option<[String; 2]>,
    pub timeout: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    NotBuilt(#[from] BuildError),
    /// It builds as it is, but not with hooks.
    #[error(transparent)]
    NotProbed(BuildError),
    #[error(transparent)]
    NotRun(#[from] NotRun),
    /// It has more statements than a recording can number.
    #[error("too long")]
    TooLong,
    /// It fails as a solution of the maze, and shows no sign of being meant as one.
    #[error("not for the maze")]
    NotForTheMaze,
    /// With the names that there are.
    #[error("no such function")]
    NoSuchFunction(String, Vec<String>),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Debugger {
    recorder: Recorder,
    options: Options,
    /// Learned when the first maze is recorded.
    habits: Option<Habits>,
    /// Whether its search is wrong on any case of `check`, once that is known.
    is_faulty: Option<bool>,
    mentions_the_maze: bool,
}

/// How a program searches a maze.
#[derive(Clone, Default)]
struct Habits {
    function: Option<SiteId>,
    reading: Option<Reading>,
    ways: Ways,
}

/// Cases, and what the program does when it is given them all.
pub struct Cases {
    pub puzzles: Vec<Puzzle>,
    whole: Outcome,
    answers: Vec<bool>,
    has_wrong_format: bool,
    /// What `check` found, if these are its cases, and on which of them.
    failure: Option<(Arc<Failure>, usize)>,
}

impl Cases {
    pub fn answer(&self, index: usize) -> Option<bool> {
        self.answers.get(index).copied().filter(|_| self.whole.end == End::Finished)
    }
}

fn answers_of(outcome: &Outcome) -> Vec<bool> {
    judge::answers_among(outcome.output.as_bytes())
}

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
    let options = Options { function: None, cell: None, timeout: failure.timeout };
    let mut debugger = Debugger::new(source, plain, options).ok()?;
    let no_unmark = Suspect::Classic(Mistake::NoUnmark);
    if failure.suspects.contains(&no_unmark) && debugger.is_seen_to_unmark().ok()? {
        Arc::get_mut(failure)?.suspects.retain(|suspect| *suspect != no_unmark);
    }
    let (_, diagnosis) = debugger.record_failure(failure).ok()?;
    Some(diagnosis)
}

fn rewound(mut file: &File) -> io::Result<&File> {
    file.rewind().map(|()| file)
}

/// Where the search has no fault to show, or is not to blame, the failure itself is the fault.
fn add_failure(diagnosis: &mut Diagnosis, failure: &Arc<Failure>) {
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
    /// `plain` is `source`, built.
    pub fn new(source: &Source, plain: Program, options: Options) -> Result<Self, Error> {
        let variable = |name: &String| name.split(['.', '[', '-']).next().map(String::from);
        let watched: Vec<_> = options.cell.iter().flatten().filter_map(variable).collect();
        let recorder =
            Recorder::new(source, plain, &watched, options.timeout).map_err(Error::NotProbed)?;
        let outline = &recorder.code.outline;
        if outline.sites.len().max(outline.variables.len()) > MAX_IDS {
            return Err(Error::TooLong);
        }
        let debugger = Self {
            recorder,
            options,
            habits: None,
            is_faulty: None,
            mentions_the_maze: judged::mentions_the_maze(&source.text),
        };
        if let Some(name) =
            debugger.options.function.clone().filter(|_| debugger.candidates(&[]).is_empty())
        {
            let outline = &debugger.recorder.code.outline;
            return Err(Error::NoSuchFunction(
                name,
                outline.functions().map(|it| outline[it].name.clone()).collect(),
            ));
        }
        Ok(debugger)
    }

    /// The failure that `check` finds with its usual cases.
    pub fn check(&mut self) -> Result<Option<Arc<Failure>>, Error> {
        let batches = suite::seeded(suite::USUAL_SEED, false);
        let checked = judge::run(&mut self.recorder.plain, &batches, self.recorder.timeout, drop);
        let has_answered = checked.as_ref().is_ok_and(|report| {
            report.failure.iter().all(|it| !judge::answers_among(&it.first_run.stdout).is_empty())
        });
        if !has_answered && !self.mentions_the_maze {
            return Err(Error::NotForTheMaze);
        }
        let failure = checked?.failure;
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

    /// The input of `failure` and the recording of its case, unless that shows no fault and another
    /// small case does. A program that reads what it never set may be wrong on one only when it has
    /// no hooks.
    pub fn record_failure(&mut self, failure: &Arc<Failure>) -> Result<(Cases, Diagnosis), Error> {
        self.is_faulty = Some(judged::is_in_the_search(failure));
        if failure.suspects.contains(&Suspect::NeverEnds) {
            self.recorder.timeout = self.recorder.timeout.min(TIME_FOR_A_STUCK_RUN);
        }
        // Of a batch that is too slow as a whole, one case shows as much as all.
        let (puzzles, index) =
            match failure.trials.len() > FEW_CASES && failure.fault == judge::Fault::TooSlow {
                true => (vec![failure.trials[failure.index].puzzle.clone()], 0),
                false => (failure.puzzles(), failure.index),
            };
        let cases = Cases { failure: Some((failure.clone(), index)), ..self.run_on(puzzles)? };
        let diagnosis = self.record_case(&cases, index)?;
        let is_judged = diagnosis.fault.iter().all(|it| matches!(it.evidence, Evidence::Judged(_)));
        let is_hidden = matches!(failure.fault, judge::Fault::WrongAnswer { .. })
            && judged::is_in_the_search(failure)
            && is_judged
            && diagnosis.function.is_some();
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

    pub fn run_on(&mut self, puzzles: Vec<Puzzle>) -> io::Result<Cases> {
        let run = self.recorder.plain.run(&judge_input(&puzzles), self.recorder.timeout)?;
        let has_wrong_format =
            run.ending.is_success() && judge::wrong_format(&run, puzzles.len()).is_some();
        let whole = Outcome::of(&run);
        Ok(Cases { puzzles, answers: answers_of(&whole), whole, has_wrong_format, failure: None })
    }

    /// A program that is not about the maze.
    pub fn record_any(&mut self, input: &str) -> Result<Diagnosis, Error> {
        let plain = self.recorder.run_plain(input)?;
        let (recorded, file) = self.recorder.record(input, plain.end == End::Stopped)?;
        let function =
            self.candidates(&trace::recursive_functions(rewound(&file)?)?).first().copied();
        let trace = self.load(&file, function, None, &recorded)?;
        let mut diagnosis = self.diagnosis(function, trace, Some(&plain), recorded);
        diagnosis.fault = audit::first_fault(&diagnosis, &Blame::new(&diagnosis, &Ways::default()));
        Ok(diagnosis)
    }

    /// Case `index`, alone if the program then does as it does among the others.
    pub fn record_case(&mut self, cases: &Cases, index: usize) -> Result<Diagnosis, Error> {
        let mut habits = match &self.habits {
            Some(habits) => habits.clone(),
            None => self.learn_habits()?,
        };
        let puzzle = &cases.puzzles[index];
        let (first, plain) = self.context(cases, index)?;
        let mut load = |puzzles: &[Puzzle], earlier: Option<&Trace>| {
            let (outcome, file) =
                self.recorder.record(&judge_input(puzzles), plain.end == End::Stopped)?;
            self.load(&file, habits.function, earlier, &outcome).map(|trace| (outcome, trace))
        };
        let earlier =
            (first < index).then(|| load(&cases.puzzles[first..index], None)).transpose()?;
        let (recorded, trace) =
            load(&cases.puzzles[first..=index], earlier.as_ref().map(|it| &it.1))?;

        let answers =
            [&plain, &recorded].map(|outcome| answers_of(outcome).get(index - first).copied());
        let mut diagnosis = self.diagnosis(habits.function, trace, Some(&plain), recorded);
        [diagnosis.answer, diagnosis.recorded_answer] = answers;
        if diagnosis.trace.is_cut {
            diagnosis.recorded_answer = None;
        }
        let route = solve::find_route(puzzle, &Limits::default()).ok();
        let is_yes = route.as_ref().map(Option::is_some);
        let count = cases.puzzles.len();
        diagnosis.case =
            Some(Case { puzzle: puzzle.clone(), index, count, is_yes, route: route.flatten() });
        let reading =
            habits.reading.or_else(|| self.read(&[Sample::new(puzzle, &diagnosis.trace)]));
        diagnosis.walk =
            reading.map(|reading| Walk::of(&mut diagnosis.recording.trace, puzzle, reading));
        let (trace, outline) = (&diagnosis.trace, &diagnosis.code.outline);
        diagnosis.signal = habits.function.and_then(|it| signal::first(trace, outline, it));

        let no_cell = self.options.cell.clone().map_or(Note::NoCell, Note::NoSuchCell);
        if reading.is_none() && diagnosis.calls() > 0 {
            diagnosis.notes.push(no_cell);
        }
        if diagnosis.answer.is_none() && plain.end == End::Finished {
            diagnosis.notes.push(Note::NoAnswer);
        }
        if first < index {
            diagnosis.notes.push(Note::AfterEarlierCases);
        }
        habits.ways.learn(&diagnosis);
        self.judge(&mut diagnosis, &habits.ways)?;
        match &cases.failure {
            Some((failure, failed)) if *failed == index => add_failure(&mut diagnosis, failure),
            None if cases.has_wrong_format && diagnosis.answer.is_some() => {
                diagnosis.notes.push(Note::WrongFormat);
            }
            _ => {}
        }
        Ok(diagnosis)
    }

    fn judge(&mut self, diagnosis: &mut Diagnosis, ways: &Ways) -> Result<(), Error> {
        diagnosis.fault = audit::first_fault(diagnosis, &Blame::new(diagnosis, ways));
        // Only a program that is known to be wrong somewhere is blamed where it is right.
        let is_proven = diagnosis.case.as_ref().is_some_and(|case| match diagnosis.end {
            End::Finished => {
                diagnosis.answer.zip(case.is_yes).is_some_and(|(said, truth)| said != truth)
            }
            End::Crashed { .. } => true,
            // On a hard maze, a right program may only be slow.
            End::Stopped => suite::is_light(&case.puzzle),
        });
        if diagnosis.fault.is_some() && !is_proven {
            if self.is_faulty.is_none() {
                let plain = &mut self.recorder.plain;
                let batches = suite::usual_answers();
                let report = judge::first_failure(plain, &batches, self.recorder.timeout, drop)?;
                let verdict = report.failure.map(|failure| failure.fault.verdict());
                self.is_faulty = Some(verdict.is_some_and(|it| it != Verdict::WrongFormat));
            }
            diagnosis.fault.take_if(|_| self.is_faulty == Some(false));
        }
        if diagnosis.fault.is_none() && (diagnosis.is_right() || diagnosis.end == End::Stopped) {
            diagnosis.savings = diagnosis.walk.as_ref().map(|walk| Savings::of(diagnosis, walk));
        }
        Ok(())
    }

    /// The first case that must be run for case `index` to go as it does among the others, and the
    /// plain run from there.
    fn context(&mut self, cases: &Cases, index: usize) -> io::Result<(usize, Outcome)> {
        let count = cases.puzzles.len();
        let mut run = |first: usize, last: usize| match last + 1 - first == count {
            true => Ok(cases.whole.clone()),
            false => self.recorder.run_plain(&judge_input(&cases.puzzles[first..=last])),
        };
        // What it says to the case, or that it does not get through it.
        let said = |outcome: &Outcome, first: usize| {
            (outcome.end == End::Finished).then(|| answers_of(outcome).get(index - first).copied())
        };
        let alone = run(index, index)?;
        let among_others = match cases.whole.end {
            End::Finished => Some(cases.answers.get(index).copied()),
            _ if (1..FEW_CASES).contains(&index) && run(0, index - 1)?.end == End::Finished => {
                said(&run(0, index)?, 0)
            }
            _ => said(&alone, index),
        };
        if said(&alone, index) != among_others {
            for first in index.checked_sub(1).into_iter().chain((index > 1).then_some(0)) {
                let outcome = run(first, index)?;
                if said(&outcome, first) == among_others {
                    return Ok((first, outcome));
                }
            }
        }
        Ok((index, alone))
    }

    /// Runs it on a few small mazes, to find its search and how that names a cell.
    fn learn_habits(&mut self) -> io::Result<Habits> {
        let (mut runs, mut nested) = (Vec::new(), Vec::new());
        for puzzle in reading::sample_mazes() {
            if runs.len() == reading::USUAL_SAMPLES && !nested.is_empty() {
                break;
            }
            let (outcome, file) = self.recorder.record(&judge_input([&puzzle]), true)?;
            nested.extend(trace::recursive_functions(rewound(&file)?)?);
            let is_stuck = outcome.end == End::Stopped;
            runs.push((puzzle, outcome, file));
            if is_stuck {
                break;
            }
        }
        let mut best: Option<(Habits, f64)> = None;
        for function in self.candidates(&nested).into_iter().map(Some) {
            let load = |(_, outcome, file): &(_, _, _)| self.load(file, function, None, outcome);
            let traces = runs.iter().map(load).collect::<io::Result<Vec<_>>>()?;
            let samples: Vec<_> =
                runs.iter().zip(&traces).map(|(run, trace)| Sample::new(&run.0, trace)).collect();
            let reading = self.read(&samples);
            let score = if reading::is_flood(&traces, reading) {
                -1.0
            } else {
                reading.map_or(0.0, |it| it.score)
            };
            if best.as_ref().is_some_and(|best| best.1 >= score) {
                continue;
            }
            let mut ways = Ways::default();
            for ((puzzle, outcome, _), trace) in runs.iter().zip(traces) {
                let mut diagnosis = self.diagnosis(function, trace, None, outcome.clone());
                diagnosis.walk =
                    reading.map(|it| Walk::of(&mut diagnosis.recording.trace, puzzle, it));
                ways.learn(&diagnosis);
            }
            best = Some((Habits { function, reading, ways }, score));
        }
        Ok(self.habits.insert(best.unwrap_or_default().0).clone())
    }

    /// The functions that may be the search, the likeliest first. `nested` were seen to recurse.
    fn candidates(&self, nested: &[SiteId]) -> Vec<SiteId> {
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

    fn read(&self, samples: &[Sample]) -> Option<Reading> {
        Reading::find(samples, &self.recorder.code.outline, self.options.cell.as_ref())
    }

    fn load(
        &self,
        file: &File,
        function: Option<SiteId>,
        earlier: Option<&Trace>,
        outcome: &Outcome,
    ) -> io::Result<Trace> {
        let mut trace =
            Trace::load(rewound(file)?, &self.recorder.code.outline, function, earlier)?;
        trace.is_cut |= outcome.end == End::Stopped;
        if matches!(outcome.end, End::Crashed { .. }) {
            trace.drop_unwinding();
        }
        Ok(trace)
    }

    fn diagnosis(
        &self,
        function: Option<SiteId>,
        trace: Trace,
        plain: Option<&Outcome>,
        recorded: Outcome,
    ) -> Diagnosis {
        let plain = plain.unwrap_or(&recorded);
        let mut notes = Vec::new();
        if !trace.is_cut && !plain.is_like(&recorded) {
            notes.push(Note::Differs);
        }
        if function.is_none() {
            notes.push(Note::NoRecursion);
        }
        if self.recorder.detail == Detail::CallsAlone {
            notes.push(Note::CallsAlone);
        }
        if trace.is_cut {
            notes.push(Note::Cut);
        } else if trace.has_gaps {
            notes.push(Note::Gaps);
        }
        let code = self.recorder.code.clone();
        let Outcome { output, end } = plain.clone();
        Diagnosis { notes, ..Diagnosis::of(Recording { code, function, trace, output, end }) }
    }
}
