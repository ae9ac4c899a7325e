//! Findings about state that outlives what it was for.

use super::{Fact, Finding, Known, MAX_LOOKED_AT};
use crate::base::printable::printable;
use crate::program::syntax::words;
use crate::record::backtracking::{Backtracking, Deed, Doings, Effect};
use crate::record::heap::ObjectKind;
use crate::record::history::Ran;
use crate::record::outline::{Kind, Role, Site};
use crate::record::trace::CallId;
use crate::record::value::Value;

/// `path` for `self.path`.
fn bare(name: &str) -> &str {
    words(name).next_back().unwrap_or(name)
}

/// The first choice that is never undone, and that the search goes on with after its branch.
pub fn not_undone(search: &Backtracking, known: &Known) -> Option<Finding> {
    let trace = &search.recording.trace;
    let most_calls = if known.is_wrong { MAX_LOOKED_AT } else { MAX_LOOKED_AT / 10 };
    let says_yes = |call| {
        trace.result(call).is_some_and(|it| it.truth() == Some(true) || it.number() == Some(1))
    };
    let mut first: Option<(usize, Finding)> = None;
    for call in 0..trace.call_count().min(most_calls) {
        let doings = Doings::of(search, call);
        for deed in doings.deeds.iter().filter(|deed| is_a_choice_that_stays(&doings, deed, known))
        {
            // What a call does for all its children is meant to last until it returns.
            let child = doings.children.get(deed.children_before).map(|it| it.0);
            let branch = child.filter(|_| !deed.is_opening).unwrap_or(call);
            let is_earlier = |mark: &usize| first.as_ref().is_none_or(|it| *mark < it.0);
            let Some(over) = trace.returned(branch).filter(is_earlier) else { continue };
            // A search that has succeeded need undo nothing, but one that counts must.
            let has_succeeded =
                says_yes(branch) && says_yes(call) && trace.parent(call).is_none_or(says_yes);
            let Some((later, index)) =
                next_use(search, &deed.place.variable, over).filter(|_| !has_succeeded)
            else {
                continue;
            };
            let is_in_this_search = trace.path(later)[0] == trace.path(call)[0];
            if let Some(now) = still_there(search, deed, later, index)
                .filter(|_| known.is_wrong || is_in_this_search)
            {
                let fact = Fact::NotUndone { place: printable(&deed.place.written), now };
                let lines = vec![search.recording.code.outline[deed.site].line];
                first = Some((
                    over,
                    Finding { fact, lines, call: Some(later), index, other_case: None },
                ));
            }
        }
    }
    first.map(|(_, finding)| finding)
}

fn tests(site: &Site, variable: &str) -> bool {
    matches!(site.kind, Kind::Test | Kind::Part | Kind::Loop | Kind::Return)
        && site.words.iter().any(|word| word == bare(variable))
}

/// The first moment after `mark` at which a call tests `variable`, or a new call begins.
fn next_use(search: &Backtracking, variable: &str, mark: usize) -> Option<(CallId, usize)> {
    let (trace, outline) = (&search.recording.trace, &search.recording.code.outline);
    (mark..trace.mark_count()).find_map(|mark| {
        let call = trace.running_at(mark)?;
        if trace.mark(mark).1 {
            return Some((call, 0));
        }
        let history = search.history(Some(call));
        let is_a_use =
            |ran: &Ran| ran.mark == mark && !ran.is_resumed && tests(&outline[ran.site], variable);
        Some((call, history.lines.iter().position(is_a_use)?))
    })
}

fn is_a_choice_that_stays(doings: &Doings, deed: &Deed, known: &Known) -> bool {
    let search = doings.search;
    let outline = &search.recording.code.outline;
    let variable = &deed.place.variable;
    // A memo and a best-so-far are written after the calls that they are about.
    let is_a_choice =
        deed.undoes.is_none() && (deed.children_before < doings.children.len() || deed.is_opening);
    // A flood fill never undoes. With no answer to go by, this must undo on its other ways out.
    let is_meant_to_be_undone = known.is_wrong || search.is_undone_at(deed.site);
    if !is_a_choice || deed.undone_by.is_some() || !is_meant_to_be_undone {
        return false;
    }
    let is_shared = outline
        .variables
        .iter()
        .any(|it| it.name == *variable && (it.role == Role::Shared || it.is_alias));
    let is_tested = outline.sites.iter().any(|site| tests(site, variable));
    match deed.effect {
        Effect::Added(_) => true,
        Effect::Set { after, .. } if deed.place.path.is_empty() => {
            is_tested && is_shared && after.is_some_and(|it| it.number().is_some())
        }
        Effect::Set { .. } => is_tested && !is_overwritten(search, deed),
        Effect::Bit { .. } => is_shared,
        Effect::Removed(_) => false,
    }
}

/// `ring[k] = v` needs no undo, as each depth has a place of its own, which it writes before any is read.
/// A mark such as `used[k] = 1` is another matter, though a small case may make it look alike.
fn is_overwritten(search: &Backtracking, deed: &Deed) -> bool {
    const CALLS_STUDIED: usize = 50;
    let (trace, outline) = (&search.recording.trace, &search.recording.code.outline);
    let is_a_mark = outline[deed.site]
        .words
        .last()
        .is_some_and(|word| ["true", "True", "1"].contains(&&**word));
    let mut offsets = (0..trace.call_count().min(CALLS_STUDIED)).flat_map(|call| {
        let own = Doings::of(search, call)
            .deeds
            .into_iter()
            .filter(|it| it.place.variable == deed.place.variable);
        own.map(move |it| it.place.path.first().map(|&at| at.wrapping_sub(trace.depth(call))))
    });
    let first = offsets.next();
    deed.place.path.len() == 1 && !is_a_mark && offsets.all(|offset| Some(offset) == first)
}

/// What the place of `deed` holds at line `index` of `call`, if the deed still shows in it.
fn still_there(search: &Backtracking, deed: &Deed, call: CallId, index: usize) -> Option<String> {
    let history = search.history(Some(call));
    let (_, whole) = search
        .state_after(&history, index)
        .into_iter()
        .find(|it| it.0 == deed.place.variable && !it.1.is_unknown())?;
    let at =
        |path: &[usize]| path.iter().try_fold(whole, |holder, &at| holder.items().get(at).copied());
    let is_chosen_again =
        || index == 0 && search.arrival(call).chosen.iter().any(|it| it.place == deed.place);
    match deed.effect {
        Effect::Set { after: Some(after), .. } if !deed.place.path.is_empty() => {
            at(&deed.place.path)
                .filter(|it| it.is_like(after) && !is_chosen_again())
                .map(Value::brief)
        }
        Effect::Added(added) => {
            let (&position, path) = deed.place.path.split_last()?;
            let holder = at(path)?;
            let is_a_set = holder.kind() == Some(ObjectKind::Set);
            let is_there = holder
                .items()
                .iter()
                .enumerate()
                .any(|(at, it)| (is_a_set || at == position) && it.is_like(added));
            (is_there && !is_chosen_again()).then(|| holder.brief())
        }
        // Others may have changed a number since, but nobody ever puts it back.
        _ => (!search.is_ever_undone(&deed.place.variable)).then(|| whole.brief()),
    }
}

fn without_comment(line: &str) -> &str {
    let is_in_a_block = line.trim_start().starts_with(['*', '/', '#']);
    if is_in_a_block { "" } else { line.split("//").next().unwrap_or(line) }
}

/// The recording has the case before too, so its first and its last search are of two cases.
pub fn kept_between_cases(search: &Backtracking) -> Finding {
    let recording = &search.recording;
    let (trace, code) = (&recording.trace, &recording.code);
    let last = trace.children(None).last().filter(|&last| last > 0);
    let is_kept = |&(variable, first): &(_, Value)| {
        let later = trace.at_entry(last?).find(|it| it.0 == variable)?.1;
        // One that is filled afresh for each case is not kept.
        let before =
            trace.returned(trace.children(None).take_while(|&it| Some(it) != last).last()?)?;
        let is_as_it_was_left = later.is_like(later.at(trace.time(before)));
        let is_one_object = is_as_it_was_left && first.has_parts() && first.item == later.item;
        let is_counted_on = !first.has_parts() && code.outline[variable].role == Role::Shared;
        ((is_one_object || is_counted_on) && !first.is_like(later)).then_some(variable)
    };
    let first_state: Vec<_> = last.into_iter().flat_map(|_| trace.at_entry(0)).collect();
    let name =
        first_state.iter().find_map(is_kept).map(|variable| bare(&code.outline[variable].name));
    let declared = name.and_then(|name| {
        (1..=code.lines.len())
            .find(|&line| words(without_comment(code.line(line))).any(|word| word == name))
    });
    let fact = Fact::KeptBetweenCases { name: name.map(printable) };
    Finding {
        fact,
        lines: Vec::from_iter(declared),
        call: last,
        index: if last.is_some() { 0 } else { usize::MAX },
        other_case: None,
    }
}
