//! What one call did to the state, itself or through its helpers.
//!
//! ```text
//! taken[i] = true;       a choice, for the child that comes next
//! fill(nums, taken);
//! taken[i] = false;      an undo, as it puts back what an earlier deed found
//! ```

use super::Backtracking;
use super::places::{self, Effect, Place, Whereabouts};
use crate::record::history::History;
use crate::record::outline::{Kind, Role, SiteId};
use crate::record::trace::CallId;
use crate::record::value::Value;

/// Of one line no more changes are looked at, and of one call no more deeds.
const MAX_CHANGES_OF_A_LINE: usize = 64;
const MAX_DEEDS: usize = 4096;

#[derive(Clone)]
pub struct Deed<'a> {
    pub place: Place,
    pub effect: Effect<'a>,
    /// The line that did it, as an index into the history.
    pub line: usize,
    /// The statement of the call's own function that ran that line.
    pub site: SiteId,
    /// How many children had been made before it.
    pub children_before: usize,
    /// The deed that it puts back, and the one that puts it back, as indices.
    pub undoes: Option<usize>,
    pub undone_by: Option<usize>,
    /// It is no change, but how an argument differs from the caller's own.
    pub is_in_a_copy: bool,
    /// It is done first, for all the call's children, as when a call marks the cell that it is on.
    pub is_opening: bool,
}

pub struct Doings<'a> {
    pub search: &'a Backtracking,
    pub history: History<'a>,
    pub deeds: Vec<Deed<'a>>,
    /// Each child, and the line of the history that made it.
    pub children: Vec<(CallId, usize)>,
}

impl<'a> Doings<'a> {
    pub fn of(search: &'a Backtracking, call: CallId) -> Self {
        let history = search.history(Some(call));
        let lines = history.lines.iter().enumerate();
        let children = lines.filter_map(|(index, ran)| Some((ran.call?, index))).collect();
        let mut doings = Self { search, history, deeds: Vec::new(), children };
        doings.find_deeds(search.state_at_entry(call));
        doings
    }

    fn find_deeds(&mut self, mut state: Vec<(&'a str, Value<'a>)>) {
        let outline = &self.search.recording.code.outline;
        let Some(&(_, any)) = state.first() else { return };
        let mut whereabouts = None;
        let mut children_before = 0;
        let mut site = SiteId(0);
        let mut next_sighting = 0;
        for line in 0..self.history.lines.len() {
            let ran = self.history.lines[line];
            if ran.frame == 0 {
                site = outline.statement(ran.site);
            }
            let mut found = Vec::new();
            // At the head of a function, the hooks only catch up with what lies at an address.
            if outline[ran.site].kind != Kind::Function {
                for time in (ran.began..ran.ended).take(MAX_CHANGES_OF_A_LINE) {
                    let known = whereabouts.get_or_insert_with(|| Whereabouts::in_state(&state));
                    found.extend(known.of_change(any, time));
                }
            }
            // What is seen just after a child is the child's doing.
            let follows_a_child = line > 0 && self.history.lines[line - 1].call.is_some();
            while let Some(&seen) =
                self.history.sightings.get(next_sighting).filter(|it| it.after == line)
            {
                next_sighting += 1;
                let variable = &outline[seen.variable];
                let known = state
                    .iter_mut()
                    .find(|it| it.0 == variable.name && it.1.item != seen.value.item);
                let Some((name, old)) =
                    known.filter(|_| seen.frame == 0 && variable.role != Role::Local)
                else {
                    continue;
                };
                if !follows_a_child && !self.search.results.is_counted_in(name) {
                    found.extend(self.differences(name, old.at(ran.began), seen.value));
                }
                *old = seen.value;
                whereabouts.take_if(|_| seen.value.has_parts());
            }
            for (place, effect) in found {
                if self.deeds.len() < MAX_DEEDS
                    && !self.search.results.is_counted_in(&place.written)
                {
                    self.add(Self::deed(place, effect, line, site, children_before));
                }
            }
            children_before += usize::from(ran.call.is_some());
        }
    }

    fn deed(
        place: Place,
        effect: Effect<'a>,
        line: usize,
        site: SiteId,
        children_before: usize,
    ) -> Deed<'a> {
        Deed {
            place,
            effect,
            line,
            site,
            children_before,
            undoes: None,
            undone_by: None,
            is_in_a_copy: false,
            is_opening: false,
        }
    }

    fn differences(&self, name: &str, old: Value<'a>, new: Value<'a>) -> Vec<(Place, Effect<'a>)> {
        let place = Place::of_variable(name);
        if old.has_parts() || new.has_parts() {
            return places::differences(&place, old, new);
        }
        let effect = Effect::between(old, new, self.search.mask_width(name).is_some());
        Vec::from_iter((!old.is_like(new)).then_some((place, effect)))
    }

    fn add(&mut self, mut deed: Deed<'a>) {
        deed.is_opening =
            deed.children_before == 0 && self.search.roles.opening.contains(&deed.site);
        // A line that overwrites its own earlier choice makes a new one, whatever the value.
        let is_undone = |earlier: &Deed| {
            earlier.undoes.is_none()
                && earlier.undone_by.is_none()
                && earlier.site != deed.site
                && earlier.place.written == deed.place.written
                && deed.effect.reverses(earlier.effect)
        };
        deed.undoes = self.deeds.iter().rposition(is_undone);
        if let Some(earlier) = deed.undoes {
            self.deeds[earlier].undone_by = Some(self.deeds.len());
        }
        self.deeds.push(deed);
    }

    pub fn line_number(&self, index: usize) -> usize {
        self.search.recording.code.outline[self.history.lines[index].site].line
    }

    /// How many brothers come before `child`.
    fn rank_of(&self, child: CallId) -> Option<usize> {
        self.children.binary_search_by_key(&child, |&(call, _)| call).ok()
    }

    pub fn calling_index(&self, child: CallId) -> Option<usize> {
        Some(self.children[self.rank_of(child)?].1)
    }

    /// What it does first, for all its children.
    pub fn opening(&self) -> impl Iterator<Item = Deed<'a>> {
        self.deeds.iter().filter(|deed| deed.is_opening).cloned()
    }

    /// What puts that back.
    pub fn closing(&self) -> impl Iterator<Item = Deed<'a>> {
        self.opening().filter_map(|deed| Some(self.deeds[deed.undone_by?].clone()))
    }

    /// The changes that were made for `child`, and still stand when it is called.
    pub fn made_for(&self, child: CallId) -> impl Iterator<Item = Deed<'a>> {
        let rank = self.rank_of(child);
        let window: Vec<_> =
            self.deeds.iter().filter(|it| Some(it.children_before) == rank).collect();
        let stands = move |index: usize| {
            let deed = window[index];
            let is_overwritten = matches!(deed.effect, Effect::Set { .. })
                && window[index + 1..].iter().any(|later| later.place == deed.place);
            let is_put_back =
                deed.undone_by.is_some_and(|it| Some(self.deeds[it].children_before) == rank);
            let is_choice = deed.undoes.is_none() && !deed.is_opening;
            (is_choice && !is_put_back && !is_overwritten).then(|| deed.clone())
        };
        let count = self.deeds.iter().filter(|it| Some(it.children_before) == rank).count();
        (0..count).filter_map(stands)
    }

    /// What is put back just after `child` returns, but for the call's own opening.
    pub fn undoing_of(&self, child: CallId) -> impl Iterator<Item = Deed<'a>> {
        let next = self.rank_of(child).map(|rank| rank + 1);
        let is_it = move |deed: &&Deed| {
            let earlier = deed.undoes.map(|it| &self.deeds[it]);
            Some(deed.children_before) == next
                && earlier
                    .is_some_and(|it| it.children_before < deed.children_before && !it.is_opening)
        };
        self.deeds.iter().filter(is_it).cloned()
    }

    /// How the lists, strings and masks that `child` is passed differ from the caller's own.
    pub fn passed_to(&self, child: CallId) -> Vec<Deed<'a>> {
        let (Some(rank), Some(line)) = (self.rank_of(child), self.calling_index(child)) else {
            return Vec::new();
        };
        let own = self.search.state_after(&self.history, line);
        let site = self.history.lines[line].site;
        let mut deeds = Vec::new();
        for (name, new) in self.search.arguments(child) {
            let Some(&(_, old)) = own.iter().find(|it| it.0 == name) else { continue };
            for (place, effect) in self.differences(name, old, new) {
                let is_plain_argument =
                    place.path.is_empty() && matches!(effect, Effect::Set { .. });
                if !is_plain_argument {
                    deeds.push(Deed {
                        is_in_a_copy: true,
                        ..Self::deed(place, effect, line, site, rank)
                    });
                }
            }
        }
        deeds
    }

    /// All that makes the state of `child` differ from that of its brothers.
    pub fn choice_for(&self, child: CallId) -> Vec<Deed<'a>> {
        let mut deeds: Vec<_> = self.made_for(child).chain(self.passed_to(child)).collect();
        if !self.search.roles.opening.is_empty() {
            deeds.extend(Self::of(self.search, child).opening());
        }
        deeds
    }
}
