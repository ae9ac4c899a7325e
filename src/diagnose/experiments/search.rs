//! The search for a variant that passes every case.
//!
//! It *extends* a variant, at first the program itself, by trying each change on a case that the variant
//! fails. Those that do better there are scored on a sample of small cases. One that is right on all
//! goes on to further cases and to the proof. The best of the others are extended in their turn.

use std::io;
use std::sync::atomic::Ordering;

use rustc_hash::{FxHashMap, FxHashSet};

use super::lab::{Lab, Score, Variant};
use super::{Experiment, Fix, Found, Lead, Watch};

const MAX_CHANGES: usize = 3;
/// The likeliest changes are tried, and followed up, before the rest.
const FIRST_ROUND: usize = 350;
/// A variant may take so many steps, and so many for each case, or else ten times what the program does.
const STEPS: [u64; 2] = [4_000, 4_000];
const MOST_STEPS: u64 = 3_000_000;
/// Of the changes that need a build each, so many are tried with a variant.
const BUILDS_PER_VARIANT: usize = 6;
/// The costs of dropping `static`, and of the other likely changes to a declaration.
const COST_OF_STATIC: u8 = 1;
const LIKELY_COST: u8 = 2;
/// So many variants that pass the sample are given further cases at once.
const FINALISTS: usize = 6;

#[derive(Clone)]
struct Candidate {
    variant: Variant,
    /// How much there is to hope from extending it.
    promise: f64,
}

pub struct Search<'a> {
    experiment: &'a Experiment,
    watch: &'a Watch,
    lab: Lab<'a>,
    sample: Vec<usize>,
    /// How the program itself does on the sample.
    original: Score,
    /// All the changes, in the order to try them.
    order: Vec<usize>,
    waiting: Vec<Candidate>,
    /// How each that has been kept behaved, so that one which behaves alike is not.
    seen: FxHashSet<(Vec<u64>, u64)>,
    /// Those that have been built plainly.
    built: FxHashSet<Variant>,
    lead: Option<(f64, Lead)>,
}

impl<'a> Search<'a> {
    pub fn new(experiment: &'a Experiment, watch: &'a Watch, lab: Lab<'a>) -> Self {
        let mut search = Self {
            experiment,
            watch,
            sample: lab.cases().sample(),
            original: Score::default(),
            order: Vec::new(),
            lab,
            waiting: Vec::new(),
            seen: FxHashSet::default(),
            built: FxHashSet::default(),
            lead: None,
        };
        let mut order = Vec::from_iter(0..search.lab.changes.len());
        order.sort_by_key(|&change| search.cost(&[change]));
        search.order = order;
        search
    }

    /// A change on a line that other evidence names is a little likelier.
    fn cost(&self, variant: &[usize]) -> usize {
        let cost = |&number: &usize| {
            let change = &self.lab.changes[number];
            let is_suspected = change.lines().any(|line| self.experiment.suspects.contains(&line));
            2 * usize::from(change.cost) + if is_suspected { 0 } else { 3 }
        };
        variant.iter().map(cost).sum()
    }

    fn budget(&self, cases: &[usize]) -> u64 {
        let own = if self.original.is_out_of_steps {
            0
        } else {
            self.original.steps * cases.len() as u64 / self.sample.len() as u64
        };
        (STEPS[0] + STEPS[1] * cases.len() as u64).max(10 * own).min(MOST_STEPS)
    }

    fn score(&mut self, variants: &[Variant], cases: &[usize]) -> io::Result<Vec<Score>> {
        self.lab.score(variants, cases, self.budget(cases))
    }

    fn score_on_sample(&mut self, variants: &[Variant]) -> io::Result<Vec<Score>> {
        self.score(variants, &self.sample.clone())
    }

    pub fn run(mut self) -> io::Result<Found> {
        self.original = self.lab.score(&[Vec::new()], &self.sample, MOST_STEPS / 10)?.remove(0);
        if self.original.is_out_of_steps {
            self.original = self.score_on_sample(&[Vec::new()])?.remove(0);
        }
        let found = self.find()?;
        Ok(match (found, self.lead) {
            (Some(fix), _) => Found::Fix(fix.into()),
            (None, Some((_, lead))) => Found::Lead(lead),
            (None, None) => Found::Nothing,
        })
    }

    fn find(&mut self) -> io::Result<Option<Fix>> {
        if self.experiment.outlives_a_case
            && let Some(fix) = self.try_declarations(&[], COST_OF_STATIC)?
        {
            return Ok(Some(fix));
        }
        // If the program itself passes all that can be tried quickly, so would any harmless change.
        let passes_the_sample = self.original.first_failure(self.sample.len()).is_none();
        if passes_the_sample && !self.screen(vec![Vec::new()])?.is_empty() {
            return Ok(None);
        }
        if let Some(fix) = self.extend(&[])? {
            return Ok(Some(fix));
        }
        if let Some(fix) = self.try_declarations(&[], LIKELY_COST)? {
            return Ok(Some(fix));
        }
        // A change may mend other cases than the one that it was tried on.
        let all = self.extensions(&[], &self.order);
        if let Some(fix) = self.sift(all)? {
            return Ok(Some(fix));
        }
        self.find_with_several_changes()
    }

    /// Extends the most promising variants in turn. Two in three of those have a single change, so that
    /// fixes of two changes are looked for harder than fixes of three.
    fn find_with_several_changes(&mut self) -> io::Result<Option<Fix>> {
        for (turn, length) in [1, 1, 2].into_iter().cycle().enumerate() {
            let base = self.take_most_promising(length);
            let mut found = None;
            if let Some(base) = &base {
                found = self.extend(base)?;
            }
            // A build is slow, so the declarations get only the first turn.
            if found.is_none() && turn == 0 {
                found = self.try_declarations(&[], u8::MAX)?;
            }
            if let Some(base) = base.as_ref().filter(|_| found.is_none() && turn == 0) {
                found = self.try_declarations(base, LIKELY_COST)?;
            }
            if found.is_some() || base.is_none() || !self.watch.has_time() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// One with so many changes, if there is any.
    fn take_most_promising(&mut self, length: usize) -> Option<Variant> {
        let has_length = |candidate: &Candidate| candidate.variant.len() == length;
        self.waiting.sort_by(|a, b| {
            has_length(a).cmp(&has_length(b)).then(a.promise.total_cmp(&b.promise))
        });
        self.waiting.pop().map(|candidate| candidate.variant)
    }

    fn extensions(&self, base: &[usize], changes: &[usize]) -> Vec<Variant> {
        let fitting =
            changes.iter().filter(|&&it| self.lab.can_switch(it) && self.lab.can_add(it, base));
        fitting.map(|&change| [base, &[change]].concat()).collect()
    }

    /// The fewest cases of the sample that `base` fails on, and its score on them.
    fn target_of(&mut self, base: &[usize]) -> io::Result<Option<(Vec<usize>, Score)>> {
        let score = self.score_on_sample(&[base.into()])?.remove(0);
        let Some(first) = score.first_failure(self.sample.len()) else { return Ok(None) };
        let with_the_one_before = self.sample[first.saturating_sub(1)..=first].to_vec();
        for cases in [vec![self.sample[first]], with_the_one_before, self.sample[..=first].to_vec()]
        {
            let score = self.score(&[base.into()], &cases)?.remove(0);
            if !(0..cases.len()).all(|position| score.is_right_on(position)) {
                return Ok(Some((cases, score)));
            }
        }
        Ok(Some((self.sample.clone(), score)))
    }

    fn extend(&mut self, base: &[usize]) -> io::Result<Option<Fix>> {
        let Some((target, before)) = self.target_of(base)? else { return Ok(None) };
        let order = self.order.clone();
        let (likeliest, others) = order.split_at(order.len().min(FIRST_ROUND));
        for changes in [likeliest, others] {
            let variants = self.extensions(base, changes);
            let scores = self.score(&variants, &target)?;
            let better =
                variants.into_iter().zip(scores).filter(|it| it.1.total() > before.total());
            if let Some(fix) = self.sift(better.map(|it| it.0).collect())? {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    /// Scores `variants` on the sample, tries to prove those that pass it, and keeps the promising.
    fn sift(&mut self, variants: Vec<Variant>) -> io::Result<Option<Fix>> {
        let scores = self.score_on_sample(&variants)?;
        let mut passing = Vec::new();
        for (variant, score) in variants.into_iter().zip(scores) {
            match score.first_failure(self.sample.len()) {
                None => passing.push((variant, score)),
                Some(_) => self.keep(variant, score),
            }
        }
        // Deleting a test that prunes "mends" a wrong one, and makes the search larger.
        let fewest_steps = passing.iter().map(|it| it.1.steps).min().unwrap_or(0);
        passing.sort_by_key(|(variant, score)| {
            (score.steps > fewest_steps + fewest_steps / 2, self.cost(variant))
        });
        let mut passing: Vec<_> = passing.into_iter().map(|it| it.0).collect();
        while !passing.is_empty() && self.watch.has_time() {
            let finalists = passing.drain(..passing.len().min(FINALISTS)).collect();
            for variant in self.screen(finalists)? {
                let variant = self.without_needless_changes(variant)?;
                if let Some(fix) = self.prove(&variant)? {
                    return Ok(Some(fix));
                }
            }
        }
        Ok(None)
    }

    /// Those of `variants` that pass the further cases. A case that one fails joins the sample.
    fn screen(&mut self, mut variants: Vec<Variant>) -> io::Result<Vec<Variant>> {
        let mut failed = Vec::new();
        let mut telling = Vec::new();
        let mut steps = FxHashMap::default();
        for cases in self.lab.cases().further() {
            let scores = self.score(&variants, &cases)?;
            for (variant, score) in std::mem::take(&mut variants).into_iter().zip(scores) {
                match score.first_failure(cases.len()) {
                    None => {
                        steps.insert(variant.clone(), score.steps);
                        variants.push(variant);
                    }
                    Some(position) => {
                        telling.push(cases[position]);
                        failed.push(variant);
                    }
                }
            }
        }
        if variants.is_empty() && self.watch.has_time() {
            for case in telling {
                if !self.sample.contains(&case) {
                    self.sample.push(case);
                }
            }
            self.original = self.score_on_sample(&[Vec::new()])?.remove(0);
            let scores = self.score_on_sample(&failed)?;
            failed.into_iter().zip(scores).for_each(|(variant, score)| self.keep(variant, score));
        }
        // Larger cases show better which variants have only switched some pruning off.
        let fewest_steps =
            variants.iter().filter_map(|it| steps.get(it)).min().copied().unwrap_or(0);
        variants.sort_by_key(|it| {
            steps.get(it).is_some_and(|&own| own > fewest_steps + fewest_steps / 20)
        });
        Ok(variants)
    }

    fn without_needless_changes(&mut self, variant: Variant) -> io::Result<Variant> {
        if variant.len() < 2 {
            return Ok(variant);
        }
        let without =
            |&left_out: &usize| variant.iter().copied().filter(|&it| it != left_out).collect();
        let mut shorter: Vec<Variant> = variant.iter().map(without).collect();
        let mut scores = self.score_on_sample(&shorter)?.into_iter();
        shorter.retain(|_| {
            scores.next().is_some_and(|it| it.first_failure(self.sample.len()).is_none())
        });
        Ok(self.screen(shorter)?.into_iter().next().unwrap_or(variant))
    }

    fn keep(&mut self, variant: Variant, score: Score) {
        let count = self.sample.len();
        let original = &self.original;
        // The program itself never came to the cases after one that stopped it.
        let tried = count.min(original.credits.len() + 1);
        let mended =
            (0..tried).filter(|&it| score.is_right_on(it) && !original.is_right_on(it)).count();
        let broken =
            (0..count).filter(|&it| !score.is_right_on(it) && original.is_right_on(it)).count();
        let gain = (score.total() - original.total()) / count as f64;
        // A variant that hardly searches is right wherever a constant answer is.
        let has_given_up = 2 * score.steps < original.steps && !original.is_out_of_steps;
        let promise = gain
            - 0.5 * broken as f64 / count as f64
            - 0.01 * self.cost(&variant) as f64
            - if has_given_up { 0.25 } else { 0.0 };
        let is_new =
            (score.credits != original.credits || score.steps != original.steps) && gain >= 0.0;
        let behaviour = (score.credits.iter().map(|it| it.to_bits()).collect(), score.steps);
        if !is_new || variant.len() == MAX_CHANGES || !self.seen.insert(behaviour) {
            return;
        }
        // A constant answer is right for half of some problems' cases.
        let is_more_than_luck =
            5 * (0..count).filter(|&it| score.is_right_on(it)).count() > 3 * count;
        if let [change] = variant[..]
            && mended > 0
            && is_more_than_luck
            && broken == 0
            && promise > 0.0
            && self.lead.as_ref().is_none_or(|best| promise > best.0)
        {
            let failing = (0..tried).filter(|&it| !original.is_right_on(it)).count();
            self.lead = Some((promise, Lead { lines: self.lines_of(&[change]), mended, failing }));
        }
        self.waiting.push(Candidate { variant, promise });
    }

    /// Tries, each with a build of its own, the changes that no switch can make, up to a cost.
    fn try_declarations(&mut self, base: &[usize], most_cost: u8) -> io::Result<Option<Fix>> {
        let is_cheap_to_build =
            self.experiment.source.language == crate::program::source::Language::C;
        let count = BUILDS_PER_VARIANT * if is_cheap_to_build { 8 } else { 1 };
        let needs_a_build = |it: &usize| {
            self.lab.needs_a_build(*it)
                && self.lab.changes[*it].cost <= most_cost
                && self.lab.can_add(*it, base)
        };
        let changes: Vec<_> = self.order.iter().copied().filter(needs_a_build).collect();
        let variants = changes.into_iter().map(|change| [base, &[change]].concat());
        let untried: Vec<_> = variants.filter(|it| !self.built.contains(it)).take(count).collect();
        for variant in untried {
            if self.watch.has_time()
                && let Some(fix) = self.prove(&variant)?
            {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    fn lines_of(&self, variant: &[usize]) -> Vec<usize> {
        let last_line = self.experiment.source.text.lines().count();
        let mut seen = FxHashSet::default();
        let all = variant.iter().flat_map(|&it| self.lab.changes[it].lines());
        all.map(|line| line.min(last_line)).filter(|&line| seen.insert(line)).collect()
    }

    /// Makes the changes in the text, builds that plainly, and judges it.
    fn prove(&mut self, variant: &Variant) -> io::Result<Option<Fix>> {
        if !self.built.insert(variant.clone()) || self.watch.is_stopped() {
            return Ok(None);
        }
        self.watch.trials.fetch_add(1, Ordering::Relaxed);
        let mut source = self.lab.source_of(variant);
        let Ok(mut program) = source.build(self.experiment.recipe.confinement) else {
            return Ok(None);
        };
        let seed = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ());
        let Some(cases) = self.lab.cases().prove(&mut program, seed)? else { return Ok(None) };
        let lines = self.lines_of(variant);
        Ok(Some(Fix {
            lines,
            changes: variant.len(),
            cases,
            before: self.experiment.source.text.clone(),
            after: source,
        }))
    }
}
