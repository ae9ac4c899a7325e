//! Trying variants of a program on cases. A *variant* is the program with some of its changes made.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::cases::{Cases, Credit, NEARLY_RIGHT, RIGHT};
use super::change::{Change, patched};
use super::code::Code;
use super::switches::Switchboard;
use super::{Experiment, Watch, steps};
use crate::program::BuildError;
use crate::program::source::{Language, Source};
use crate::program::trials::{MAX_SWITCHES, Runner, TrialInput, TrialResult};

/// After each failed build the changes that the compiler names are left out.
const MAX_BUILDS: usize = 6;
/// So that the search can be stopped, a runner is started afresh after this long.
const LONGEST_RUN: Duration = Duration::from_millis(1500);
/// A runner is worth starting for so many trials.
const TRIALS_PER_RUNNER: usize = 40;

/// The numbers of its changes.
pub type Variant = Vec<usize>;

/// How a variant did on some cases.
#[derive(Clone, Default)]
pub struct Score {
    /// For each case up to the one that stopped it.
    pub credits: Vec<Credit>,
    pub steps: u64,
    pub is_out_of_steps: bool,
}

impl Score {
    pub fn total(&self) -> Credit {
        self.credits.iter().sum()
    }

    pub fn is_right_on(&self, position: usize) -> bool {
        self.credits.get(position) == Some(&RIGHT)
    }

    /// Where in `count` cases it first fails. A variant that is right on half of them, and then runs out
    /// of steps, may only be slow, and the proof is left to decide.
    pub fn first_failure(&self, count: usize) -> Option<usize> {
        let first = (0..count).find(|&position| !self.is_right_on(position))?;
        let may_be_slow = self.is_out_of_steps && first == self.credits.len() && 2 * first >= count;
        (!may_be_slow).then_some(first)
    }
}

pub struct Lab<'a> {
    experiment: &'a Experiment,
    watch: &'a Watch,
    pub changes: &'a [Change],
    /// `None` for Python, whose runner is given each variant's text.
    switchboard: Option<Switchboard<'a>>,
    /// One for each core.
    runners: Vec<Runner>,
    /// The variants of Python, as its runner takes them.
    texts: FxHashMap<Variant, String>,
}

/// The lines of the learner's file that the compiler's errors are on, or lead back to.
fn lines_in(messages: &str, source: &Source) -> Vec<usize> {
    let name = format!("{}:", source.path.file_name().unwrap_or_default().to_string_lossy());
    let errors = messages.lines().filter(|line| {
        ["error", "required from here", "requested here"].iter().any(|it| line.contains(it))
    });
    errors.filter_map(|line| line.strip_prefix(&name)?.split(':').next()?.parse().ok()).collect()
}

fn build_with_switches(
    experiment: &Experiment,
    watch: &Watch,
    switchboard: &mut Switchboard,
) -> Option<Runner> {
    let source = &experiment.source;
    for _ in (0..MAX_BUILDS).take_while(|_| watch.has_time()) {
        let switched = switchboard.render();
        let text = steps::counted(&switched.text, source.language)?;
        let messages = match Runner::build(&experiment.recipe, &Source { text, ..source.clone() }) {
            Err(BuildError::Rejected { messages, .. }) => messages,
            built => return built.ok(),
        };
        let blamed = lines_in(&messages, source)
            .into_iter()
            .filter_map(|line| switched.changes_on_line.get(line.wrapping_sub(1)));
        // An error on a host's own line is often only the echo of one in a variant.
        let (single, shared): (Vec<_>, Vec<_>) = blamed.partition(|changes| changes.len() == 1);
        let left_out: Vec<_> =
            if single.is_empty() { shared } else { single }.into_iter().flatten().collect();
        left_out.first()?;
        left_out.into_iter().for_each(|&change| switchboard.leave_out(change));
    }
    None
}

impl<'a> Lab<'a> {
    /// It has no runners if none can be built, and then each change needs a build of its own.
    pub fn open(
        experiment: &'a Experiment,
        watch: &'a Watch,
        code: &'a Code<'a>,
        changes: &'a [Change],
    ) -> Self {
        let source = &experiment.source;
        let mut switchboard = (!code.is_python()).then(|| Switchboard::of(code, changes));
        debug_assert!(3 * changes.len() < MAX_SWITCHES);
        let first = match &mut switchboard {
            // Its runner makes copies of a process, which Windows cannot do.
            Some(_) if cfg!(windows) && source.language != Language::Java => None,
            Some(switchboard) => build_with_switches(experiment, watch, switchboard),
            None => Runner::build(&experiment.recipe, source).ok(),
        };
        let others = first
            .iter()
            .flat_map(|first| (1..watch.cores).map_while(|_| first.duplicate(source).ok()));
        let mut runners: Vec<_> = others.collect();
        runners.extend(first);
        Self { experiment, watch, changes, switchboard, runners, texts: FxHashMap::default() }
    }

    pub fn cases(&self) -> &'a dyn Cases {
        &*self.experiment.cases
    }

    /// Whether `change` can be tried with no build.
    pub fn can_switch(&self, change: usize) -> bool {
        !self.runners.is_empty() && self.switchboard.as_ref().is_none_or(|it| it.has(change))
    }

    /// One that the compiler has refused does not.
    pub fn needs_a_build(&self, change: usize) -> bool {
        self.runners.is_empty() || self.switchboard.as_ref().is_some_and(|it| it.never_had(change))
    }

    pub fn can_add(&self, change: usize, to: &[usize]) -> bool {
        let is_apart = |&other: &usize| {
            other != change
                && !self.changes[other].clashes_with(&self.changes[change])
                && self.switchboard.as_ref().is_none_or(|it| it.can_combine(other, change))
        };
        to.iter().all(is_apart)
    }

    pub fn source_of(&self, variant: &[usize]) -> Source {
        let source = &self.experiment.source;
        Source {
            text: patched(&source.text, variant.iter().map(|&it| &self.changes[it])),
            ..source.clone()
        }
    }

    /// The line of a runner's plan.
    fn trial_of(&mut self, variant: &Variant) -> String {
        if let Some(switchboard) = &self.switchboard {
            let switches: Vec<_> = variant
                .iter()
                .flat_map(|&it| switchboard.switches_for(it))
                .map(|it| it.to_string())
                .collect();
            return format!("{} {}", switches.len(), switches.join(" "));
        }
        if !self.texts.contains_key(variant) {
            let text = steps::counted(&self.source_of(variant).text, Language::Python);
            self.texts.insert(
                variant.clone(),
                serde_json::Value::from(text.unwrap_or("?".into())).to_string(),
            );
        }
        self.texts[variant].clone()
    }

    /// Scores each variant on `cases`, within `steps`. Once time is up, the rest score nothing.
    pub fn score(
        &mut self,
        variants: &[Variant],
        cases: &[usize],
        steps: u64,
    ) -> io::Result<Vec<Score>> {
        if !self.watch.has_time() {
            return Ok(vec![Score::default(); variants.len()]);
        }
        let trials: Vec<_> = variants.iter().map(|variant| self.trial_of(variant)).collect();
        self.texts.retain(|variant, _| variant.len() < 2);
        let problem = self.cases();
        let mut scores = vec![Score::default(); variants.len()];
        let mut done = 0;
        for group in cases.chunks(if problem.can_share_a_run() { cases.len() } else { 1 }) {
            // One that was stopped by a case is given no more.
            let going: Vec<_> =
                (0..scores.len()).filter(|&it| scores[it].credits.len() == done).collect();
            let own: Vec<_> = going.iter().map(|&it| trials[it].clone()).collect();
            let results = self.run(&problem.input(group), &own, steps)?;
            for (index, result) in going.into_iter().zip(results) {
                add_to(&mut scores[index], problem, group, &result);
            }
            done += group.len();
        }
        Ok(scores)
    }

    /// The runners take every so many trials each, so the likeliest are run first.
    fn run(
        &mut self,
        input: &TrialInput,
        trials: &[String],
        steps: u64,
    ) -> io::Result<Vec<TrialResult>> {
        let watch = self.watch;
        let lanes = self.runners.len().min(trials.len().div_ceil(TRIALS_PER_RUNNER));
        let results = Mutex::new(vec![TrialResult::default(); trials.len()]);
        let work = |lane: usize, runner: &mut Runner| {
            let own: Vec<_> = trials.iter().skip(lane).step_by(lanes).cloned().collect();
            let mut done = 0;
            while done < own.len() && watch.has_time() {
                for result in runner.run(input, &own[done..], steps, LONGEST_RUN)? {
                    crate::base::sync::lock(&results)[lane + done * lanes] = result;
                    watch.trials.fetch_add(1, Ordering::Relaxed);
                    done += 1;
                }
            }
            io::Result::Ok(())
        };
        thread::scope(|scope| {
            let runners = self.runners.iter_mut().take(lanes).enumerate();
            let threads: Vec<_> =
                runners.map(|(lane, runner)| scope.spawn(move || work(lane, runner))).collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("a lane does not panic"))
        })?;
        Ok(results.into_inner().unwrap_or_default())
    }
}

fn add_to(score: &mut Score, problem: &dyn Cases, cases: &[usize], result: &TrialResult) {
    let mut credits = problem.credits(cases, result);
    // It gave every answer, and then failed all the same.
    if credits.len() == cases.len() && !result.has_finished {
        credits.iter_mut().for_each(|credit| *credit = credit.min(NEARLY_RIGHT));
    }
    score.credits.extend(credits);
    score.steps += result.steps;
    score.is_out_of_steps = result.is_out_of_steps;
}
