//! What the stage shows of a program that is not about a maze: its state, and its results so far.

mod marks;
mod pictures;

use std::cell::LazyCell;

use crate::base::locale::{Label, Text};
use crate::base::printable::printable;
use crate::playback::{Event, Moment, Player, Recorded, Run};
use crate::record::backtracking::{Backtracking, Deed, Doings, Found, Giving};
use crate::record::heap::Time;
use crate::record::printed;
use crate::record::trace::CallId;
use crate::text::{backtracking as words, evidence};
use marks::Marker;

/// No screen has room for more results, or for more lines of output.
const MAX_LINES: usize = 200;
/// Output is recorded in pieces, of which so many are read to find its last lines.
const MAX_PIECES: usize = 2000;

#[derive(Default)]
pub struct StateScene {
    pub title: Label,
    pub pictures: Vec<Picture>,
    /// Each variable that is one number, truth or character.
    pub numbers: Vec<(String, Tile)>,
    /// `None` if the program never has any.
    pub results: Option<Lines>,
    /// `None` if it never prints, or if what it prints is its results.
    pub output: Option<Lines>,
    /// Whether the program has come to its end.
    pub is_over: bool,
}

/// A list that grows as the program runs.
pub struct Lines {
    pub count: usize,
    /// The newest last.
    pub latest: Vec<Text>,
    /// Whether the last has only just come.
    pub is_last_new: bool,
}

/// A list, a string, a set or a map.
pub struct Picture {
    pub name: String,
    pub form: Form,
    /// All but a grid have one.
    pub rows: Vec<Vec<Tile>>,
    /// Whether it has more items than are shown.
    pub is_cut: bool,
    /// Whether the search ever changes it. If not, it is input.
    pub is_changing: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Form {
    /// A list. With true its length is fixed, and so its indices matter.
    Row(bool),
    /// A set or a map.
    Chips,
    Grid {
        /// The side of the boxes that are shaded alike: 3 for a Sudoku, and otherwise 1.
        box_side: usize,
        /// What an empty tile stands for.
        blank: Option<String>,
    },
}

/// Its text is safe to print.
#[derive(Clone, Default)]
pub struct Tile {
    pub text: String,
    pub mark: Mark,
    /// Such as 0, false and `.`, which mostly mean that nothing is there.
    pub is_blank: bool,
    /// It has just been taken out, and only its place is shown.
    pub is_gone: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    /// It is as the search found it.
    #[default]
    Given,
    /// A call that is still running put it there.
    Chosen,
    /// A call that has returned put it there.
    Left,
    JustChosen,
    JustUndone,
    /// The running call is on this cell.
    LookedAt,
}

impl StateScene {
    /// `run` is where `player` is.
    pub fn of(run: &Recorded, player: &Player, search: &Backtracking) -> Self {
        let trace = &search.recording.trace;
        let Some(moment) = run.moment(player.lines_run()) else { return Self::default() };
        let is_over = matches!(run.last_event(), Event::End { .. });
        let time = if is_over { trace.heap.now() } else { moment.ran.ended };
        let scene = Self {
            results: results(
                search,
                &moment,
                is_over,
                run.event_call().filter(|_| !player.is_between_events()),
            ),
            output: output(search, time, moment.ran.began),
            is_over: is_over && !trace.is_cut,
            ..Self::default()
        };
        let Some(call) = moment.call else { return scene.outside(search, &moment) };

        let doings = Doings::of(search, call);
        let (chosen, undone) = match (run.event_call(), run.last_event()) {
            (Some(call), Event::Call { .. }) if !player.is_between_events() => {
                (search.arrival(call).chosen, Vec::new())
            }
            (Some(call), _) if !player.is_between_events() => {
                let departure = search.departure(call);
                (Vec::new(), [departure.undone, departure.dropped].concat())
            }
            _ => {
                let own = doings.deeds.iter().filter(|deed| deed.line == moment.index).cloned();
                own.partition(|deed: &Deed| deed.undoes.is_none())
            }
        };
        let state = search.state_after(&doings.history, moment.index);
        let marker = Marker::new(search, call, Some(call), chosen, undone);
        let mut scene = Self { title: words::STATE, ..pictures::add_to(scene, &state, &marker) };
        let tried = match run.last_event() {
            _ if player.is_between_events() => Some(call),
            Event::Call { .. } => run.event_call(),
            _ => None,
        };
        tried.and_then(|call| pictures::mark_the_cell(&mut scene, search, call));
        scene
    }

    /// Outside the search, it shows the state as the search will find it, or else as it left it.
    fn outside(self, search: &Backtracking, moment: &Moment) -> Self {
        let trace = &search.recording.trace;
        let (root, state, title) = match moment.ran.mark {
            0 if trace.call_count() == 0 => return Self { title: words::STATE, ..self },
            0 => (0, search.state_at_entry(0), words::STATE_TO_COME),
            mark => {
                let (root, _) = trace.mark(mark);
                let history = search.history(Some(root));
                let state = search.state_after(&history, history.lines.len().saturating_sub(1));
                (root, state, words::STATE_LEFT)
            }
        };
        let marker = Marker::new(search, root, None, Vec::new(), Vec::new());
        Self { title, ..pictures::add_to(self, &state, &marker) }
    }
}

/// `event_call` is the call that has just been entered or left, if that is what is on show.
fn results(
    search: &Backtracking,
    moment: &Moment,
    is_over: bool,
    event_call: Option<CallId>,
) -> Option<Lines> {
    let results = Some(&search.results).filter(|results| !results.is_empty())?;
    let time = if is_over { search.recording.trace.heap.now() } else { moment.ran.ended };
    let here = results.after_mark(moment.ran.mark);
    let history = LazyCell::new(|| search.history(moment.call));
    let line_of = |index| results.line_of(index, &history, search);
    let made = here.clone().take_while(|&index| line_of(index) <= moment.index).count();
    let count = if is_over { results.len() } else { here.start + made };
    let is_its_own = event_call.is_none_or(|call| Some(call) == moment.call);
    let line = |index| {
        let found = results.get(index, &search.recording);
        match found {
            // What was saved is the working list itself.
            Found::Value(saved)
                if results.are_collected()
                    && !saved.is_like(saved.at(time))
                    && saved.time < time =>
            {
                evidence::result_now(words::result(&found), &saved.at(time).brief())
            }
            _ => words::result(&found),
        }
    };
    Some(Lines {
        count,
        latest: (count.saturating_sub(MAX_LINES)..count).map(line).collect(),
        is_last_new: made > 0 && is_its_own && line_of(count - 1) == moment.index,
    })
}

fn output(search: &Backtracking, time: Time, line_began: Time) -> Option<Lines> {
    let trace = &search.recording.trace;
    let all = printed::times_within(&trace.heap, 0..trace.heap.now());
    let is_all_results = search.results.giving == Giving::Printed
        && [all.first(), all.last()]
            .into_iter()
            .flatten()
            .all(|&it| trace.running_at(trace.mark_of_change(it)).is_some());
    if all.is_empty() || is_all_results {
        return None;
    }
    let so_far = printed::times_within(&trace.heap, 0..time);
    let first = so_far.get(so_far.len().saturating_sub(MAX_PIECES)).copied().unwrap_or(time);
    let text = printed::between(&trace.heap, first..time);
    let lines: Vec<_> = text.lines().collect();
    let latest = lines[lines.len().saturating_sub(MAX_LINES)..].iter();
    Some(Lines {
        count: lines.len(),
        latest: latest.map(|line| Text::verbatim(printable(line))).collect(),
        is_last_new: so_far.last().is_some_and(|&last| last >= line_began),
    })
}
