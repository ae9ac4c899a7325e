//! What each line and each number of a search is for, learned from a sample of its calls.

use rustc_hash::{FxHashMap, FxHashSet};

use super::places::Effect;
use super::{Backtracking, CALLS_STUDIED, Doings};
use crate::record::outline::SiteId;
use crate::record::trace::CallId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRole {
    Choose,
    Explore,
    Undo,
    Result,
}

#[derive(Default)]
pub struct Roles {
    pub lines: FxHashMap<usize, LineRole>,
    /// The statements that change the state once for all of a call's children.
    pub opening: FxHashSet<SiteId>,
    /// The outermost test above each statement that makes a result.
    pub goals: FxHashSet<SiteId>,
    /// The numbers that are rows of bits, each with the most bits that it was seen to have.
    pub masks: FxHashMap<String, u32>,
    /// A grid, and the arguments that are the row and the column of the cell that a call marks in it.
    pub cell_arguments: Option<(String, [String; 2])>,
    /// The variables that are changed, those of them that grow or shrink, and those that are put back.
    pub changed: FxHashSet<String>,
    pub resized: FxHashSet<String>,
    pub undone: FxHashSet<String>,
    /// The statements whose changes are put back, at least sometimes.
    pub undone_sites: FxHashSet<SiteId>,
}

impl Roles {
    pub fn learned_from(search: &Backtracking) -> Self {
        let mut roles = Self { masks: search.roles.masks.clone(), ..Self::default() };
        let sample: Vec<_> =
            search.studied().map(|call| (call, Doings::of(search, call))).collect();
        let outline = &search.recording.code.outline;
        let mut repeated = FxHashSet::default();
        for (_, doings) in &sample {
            roles.learn_lines(doings);
            roles.learn_variables(doings);
            let calling = doings.children.first().map(|&(_, line)| doings.history.lines[line].site);
            let calling_loop = calling.and_then(|site| outline.innermost_loop(site));
            for deed in doings.deeds.iter().filter(|deed| deed.undoes.is_none()) {
                let undone = deed.undone_by.map(|it| doings.deeds[it].children_before);
                let outlasts_a_child = doings.children.len() > 1 && undone.is_none_or(|it| it > 1);
                let is_before_the_loop =
                    calling_loop.is_some_and(|it| !outline.is_under(deed.site, it));
                if deed.children_before > 0 {
                    repeated.insert(deed.site);
                } else if outlasts_a_child || is_before_the_loop {
                    roles.opening.insert(deed.site);
                }
            }
        }
        roles.opening.retain(|site| !repeated.contains(site));
        roles.learn_results(search);
        roles.cell_arguments = roles.find_cell_arguments(search, &sample);
        roles
    }

    fn learn_lines(&mut self, doings: &Doings) {
        let outline = &doings.search.recording.code.outline;
        for deed in &doings.deeds {
            let is_before_a_child = deed.children_before < doings.children.len();
            let role = match deed.undoes {
                Some(_) => LineRole::Undo,
                None if is_before_a_child => LineRole::Choose,
                None => continue,
            };
            self.lines.entry(outline[deed.site].line).or_insert(role);
        }
        for &(_, index) in &doings.children {
            self.lines.insert(doings.line_number(index), LineRole::Explore);
        }
    }

    fn learn_variables(&mut self, doings: &Doings) {
        let children = doings.children.iter().take(2);
        let passed: Vec<_> = children.flat_map(|&(child, _)| doings.passed_to(child)).collect();
        for deed in doings.deeds.iter().chain(&passed) {
            let variable = &deed.place.variable;
            self.changed.insert(variable.clone());
            if matches!(deed.effect, Effect::Added(_) | Effect::Removed(_)) {
                self.resized.insert(variable.clone());
            }
            if deed.undoes.is_some() {
                self.undone.insert(variable.clone());
            }
            if deed.undone_by.is_some() {
                self.undone_sites.insert(deed.site);
            }
        }
    }

    fn learn_results(&mut self, search: &Backtracking) {
        let (trace, outline) = (&search.recording.trace, &search.recording.code.outline);
        for index in 0..search.results.len().min(CALLS_STUDIED) {
            let history = search.history(trace.running_at(search.results.mark_of(index)));
            let line = search.results.line_of(index, &history, search);
            let own = history.lines.iter().take(line + 1).rfind(|ran| ran.frame == 0);
            if let Some(site) = own.map(|ran| ran.site) {
                self.lines.entry(outline[site].line).or_insert(LineRole::Result);
                self.goals.extend(outline.guards(site).last().map(|(test, _)| test));
            }
        }
    }

    fn find_cell_arguments(
        &self,
        search: &Backtracking,
        sample: &[(CallId, Doings)],
    ) -> Option<(String, [String; 2])> {
        let mut possible: Option<Vec<(String, [String; 2])>> = None;
        for (call, doings) in sample {
            let arguments: Vec<_> = search.arguments(*call).collect();
            let names_of = |index: usize| {
                let equal = arguments.iter().filter(move |it| it.1.number() == Some(index as i64));
                equal.map(|it| String::from(it.0))
            };
            let mut fitting = Vec::new();
            for deed in doings.deeds.iter().filter(|deed| self.opening.contains(&deed.site)) {
                if let ([row, col], Effect::Set { .. }) = (&deed.place.path[..], deed.effect) {
                    let pairs = names_of(*row)
                        .flat_map(|row| names_of(*col).map(move |col| [row.clone(), col]));
                    fitting.extend(pairs.map(|pair| (deed.place.variable.clone(), pair)));
                }
            }
            possible.get_or_insert(fitting.clone()).retain(|it| fitting.contains(it));
        }
        possible?.into_iter().find(|(_, [row, col])| row != col)
    }
}

/// The numbers of the state that change, and that the source puts beside `|`, `^` or a single `&`.
pub fn masks(search: &Backtracking) -> FxHashMap<String, u32> {
    let trace = &search.recording.trace;
    let source: String = search.recording.code.lines.join("\n").split_whitespace().collect();
    let source = source.replace("&&", ",").replace("||", ",");
    let is_in_a_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let is_used_as_bits = |name: &str| {
        source.match_indices(name).any(|(at, _)| {
            let (before, after) = (&source[..at], &source[at + name.len()..]);
            let is_alone = !before.ends_with(is_in_a_word) && !after.starts_with(is_in_a_word);
            // In `1 << i | mask` and `mask >> i & 1`, `i` is no mask.
            let is_a_shift = before.ends_with("<<") || before.ends_with(">>");
            let is_beside = after.starts_with(['|', '^', '&']) || before.ends_with(['|', '^']);
            is_alone && is_beside && !is_a_shift
        })
    };
    let calls = (0..trace.call_count().min(CALLS_STUDIED)).chain(search.studied());
    let mut seen = FxHashMap::<&str, Vec<i64>>::default();
    for (name, value) in calls.flat_map(|call| search.state_at_entry(call)) {
        value.number().into_iter().for_each(|number| seen.entry(name).or_default().push(number));
    }
    seen.retain(|name, numbers| {
        let varies = numbers.iter().any(|&number| number != numbers[0]);
        varies && numbers.iter().all(|&number| number >= 0) && is_used_as_bits(name)
    });
    let bits = |numbers: &[i64]| 64 - numbers.iter().fold(0, |all, it| all | it).leading_zeros();
    seen.into_iter().map(|(name, numbers)| (name.into(), bits(&numbers))).collect()
}
