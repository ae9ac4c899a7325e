//! Watching one search. The other modes are entered from here.

use std::time::Duration;

use super::edit::Edit;
use super::predict::Predict;
use super::race::Race;
use super::walk::Walk;
use super::{HasTime, Mode, Subject, common};
use crate::app::keys::{self, Key::*, Keys, Row, group, row};
use crate::app::{Action, Dialog, Effect, Hint, Intent, Menu, PromptKind, Purpose};
use crate::app::{Reveal, Scene, Side, Transition, View, Workspace};
use crate::base::locale::Label;
use crate::playback::Heading::{self, Backwards, Forwards};
use crate::playback::{Breakpoint, Event, Move, Panel, Place};
use crate::search::Rule;
use crate::search::tally::Tally;
use crate::text::keys::{help, hint};
use crate::text::{self, notices};

// These rows also serve the debugging of a learner's program.
pub const LINES_TOO: Row = row(
    help::LINES_TOO,
    &[
        (ShiftRight, Action::Move(Move::Line(Forwards))),
        (ShiftLeft, Action::Move(Move::Line(Backwards))),
    ],
);
pub const CALLS: Row = row(
    help::CALLS,
    &[(Char('n'), Action::Move(Move::Over)), (Char('u'), Action::Move(Move::Out))],
);
pub const PLAY_BACKWARDS: Row =
    row(help::PLAY_BACKWARDS, &[(Char('v'), Action::Move(Move::Play(Backwards)))]);
pub const GO_TO: Row = row(help::GO_TO, &[(Char('g'), Action::Ask(PromptKind::GoTo))]);
pub const BREAKPOINT: Row =
    row(help::BREAKPOINT, &[(Char('b'), Action::Ask(PromptKind::Breakpoint))]);
pub const HEAT_AND_ZOOM: Row =
    row(help::HEAT_AND_ZOOM, &[(Char('x'), Action::Heat), (Char('z'), Action::Zoom)]);
pub const PROBLEMS: Row = row(help::PROBLEMS, &[(Char('P'), Action::Problems)]);
pub const CASES: Row =
    row(help::CASES, &[(Char('['), Action::Case(Backwards)), (Char(']'), Action::Case(Forwards))]);

#[rustfmt::skip]
pub const KEYS: Keys = Keys(&[
    group(help::START_HERE, &[
        keys::PLAY, keys::EVENTS, keys::SPEED, keys::ENDS, keys::PANELS, keys::LESSONS,
    ]),
    group(help::LOOK_CLOSER, &[
        keys::LINES,
        LINES_TOO,
        keys::LANGUAGE,
        CALLS,
        PLAY_BACKWARDS,
        GO_TO,
        BREAKPOINT,
        HEAT_AND_ZOOM,
    ]),
    group(help::LEARN_BY_DOING, &[
        row(help::WALK, &[(Char('w'), Action::Walk)]),
        row(help::PREDICT, &[(Char('p'), Action::Predict)]),
        PROBLEMS,
    ]),
    group(help::EXPERIMENT, &[
        row(help::RULES, &[
            (Char('1'), Action::Toggle(Rule::Parity)), (Char('2'), Action::Toggle(Rule::Cells)),
            (Char('3'), Action::Toggle(Rule::Door)), (Char('4'), Action::Toggle(Rule::Distance)),
            (Char('5'), Action::Toggle(Rule::Reach)), (Char('6'), Action::Toggle(Rule::Balance)),
        ]),
        row(help::STEPS_AND_ORDER, &[
            (Char('t'), Action::Ask(PromptKind::Steps)), (Char('d'), Action::Ask(PromptKind::Order)),
        ]),
        row(help::LENGTHS, &[
            (Char(','), Action::NextLength(Backwards)), (Char('.'), Action::NextLength(Forwards)),
        ]),
        row(help::SEARCH_ANYWAY, &[(Char('s'), Action::SearchAnyway)]),
        row(help::MISTAKES, &[(Char('m'), Action::Mistakes)]),
        row(help::RACE, &[(Char('c'), Action::Compare), (Char('f'), Action::Move(Move::FirstDifference))]),
        row(help::ANSWER_AND_REPLAY, &[(Char('a'), Action::TrueAnswer), (Char('y'), Action::ReplayRoute)]),
    ]),
    group(help::MAZES, &[
        row(help::OPEN, &[(Char('o'), Action::Open), (Char('r'), Action::Reload)]),
        row(help::EDIT, &[(Char('e'), Action::Edit), (Ctrl('s'), Action::Ask(PromptKind::SavePath))]),
        CASES,
        row(help::LIST_CASES, &[(Char('/'), Action::Cases)]),
    ]),
]);

#[derive(Default)]
pub struct Watch {
    /// `,` or `.` has been pressed, and waits for the routes to be counted.
    next_length: Option<Heading>,
    /// A rule has just been switched, and the visits before and after are being counted.
    comparison: Option<(Rule, [Tally; 2])>,
}

impl Watch {
    /// Switches `rule`, and goes to the same place in the search that results.
    fn switch(&mut self, rule: Rule, workspace: &mut Workspace) {
        let run = workspace.run();
        let player = &workspace.player;
        let was_cut =
            matches!(run.last_event(), Event::Return { reason, .. } if reason.rule() == Some(rule));
        // Without its cut, the branch is there to be watched from its beginning.
        let place = Place::of(run).map(|place| if was_cut { place.on_entering() } else { place });
        let is_alone = player.lanes().len() == 1;
        let was_done = player.is_done();
        self.comparison = Some((rule, workspace.toggle(rule).map(Tally::new)));
        match place {
            Some(place) if is_alone => workspace.player.seek_place(place),
            _ if was_done && is_alone => workspace.player.apply(Move::END),
            _ => {}
        }
    }

    fn compare(&mut self, workspace: &mut Workspace, has_time: HasTime) {
        let Some((rule, tallies)) = &mut self.comparison else { return };
        while has_time() && Tally::advance(&mut *tallies, workspace.puzzle()) {}
        let totals = tallies[0].total().zip(tallies[1].total());
        let is_on = tallies[1].settings.rules.has(*rule);
        workspace.notice = Some(notices::rule_switched(*rule, is_on, totals));
        self.comparison.take_if(|_| totals.is_some());
    }
}

/// Goes to the next T that has a route, if that is `wanted`, once the routes have been counted.
pub fn choose_length(wanted: &mut Option<Heading>, workspace: &mut Workspace) {
    let Some(counted) = workspace.solver.counts() else { return };
    let (Some(heading), Ok(counts)) = (wanted.take(), counted) else { return };
    let lengths = counts.iter().map(|(length, _)| length);
    let steps = workspace.puzzle().steps;
    let next = match heading {
        Forwards => lengths.filter(|&length| length > steps).min(),
        Backwards => lengths.filter(|&length| length < steps).max(),
    };
    match next {
        Some(length) => workspace.set_steps(length),
        None => workspace.notice = Some(notices::no_other_length(heading).into()),
    }
}

impl Mode for Watch {
    fn keys(&self) -> Keys {
        KEYS
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        *self = Self::default();
        let mut say = |notice: Label| workspace.notice = Some(notice.into());
        match action {
            Action::Move(Move::FirstDifference) => say(notices::NO_RACE),
            Action::Cancel => workspace.player.stop(),
            Action::Toggle(rule) => self.switch(rule, workspace),
            Action::SetOrder(order) => _ = workspace.adjust(|old| old.with_order(order)),
            Action::SetMistake(bug) => _ = workspace.adjust(|old| old.with_mistake(bug)),
            Action::SetSteps(steps) => workspace.set_steps(steps),
            Action::SearchAnyway => search_anyway(workspace),
            Action::NextLength(heading) => {
                (self.next_length, workspace.display.panel) = (Some(heading), Panel::Routes);
            }
            Action::Press(cell) => toggle_breakpoint(Breakpoint::Cell(cell), workspace),
            Action::Open => workspace.request(Effect::List(workspace.folder.clone())),
            Action::Reload => match workspace.document.path.clone() {
                Some(path) => workspace.request(Effect::Read(path, Purpose::Reload)),
                None => workspace.notice = Some(notices::NO_FILE.into()),
            },
            _ => return leave(action, workspace),
        }
        Transition::Stay
    }

    fn view<'a>(&'a self, workspace: &'a Workspace) -> View<'a> {
        let run = workspace.run();
        let panel = workspace.display.panel;
        let board = Scene::of_lane(workspace, 0);
        View {
            // Until the search begins there is no tree, and the proof has its place.
            side: if run.visits() == 0 && panel == Panel::Tree {
                Side::Check(Reveal::All)
            } else {
                Side::Panels(panel)
            },
            counters: text::bars::counters(run),
            has_timeline: true,
            hints: hints(workspace),
            ..View::new(
                workspace,
                board,
                text::modes::watch(
                    &workspace.player,
                    workspace.on_maze(),
                    workspace.solver.answer(),
                ),
            )
        }
    }

    fn panel(&self, workspace: &Workspace) -> Option<Panel> {
        Some(workspace.display.panel)
    }

    fn tick(&mut self, _: Duration, workspace: &mut Workspace, has_time: HasTime) {
        choose_length(&mut self.next_length, workspace);
        self.compare(workspace, has_time);
    }

    fn idle_for(&self) -> Option<Duration> {
        self.comparison.as_ref().map(|_| Duration::ZERO)
    }
}

/// The actions that lead to a dialog, another case or another mode.
fn leave(action: Action, workspace: &mut Workspace) -> Transition {
    match action {
        Action::Case(heading) => {
            let by = if heading == Forwards { 1 } else { -1 };
            let next = workspace.document.index().checked_add_signed(by);
            match next.filter(|&index| index < workspace.document.count) {
                Some(index) => Transition::Intend(Intent::Case(index)),
                None => refuse(notices::NO_MORE_CASES, workspace),
            }
        }
        Action::ReplayRoute => match workspace.run().route() {
            Some(route) => Transition::Replay(Subject::Found(route)),
            None => refuse(notices::NO_ROUTE_YET, workspace),
        },
        Action::Cases => Transition::Show(Dialog::Menu(Menu::cases(workspace))),
        Action::Mistakes => Transition::Show(Dialog::Menu(Menu::mistakes(workspace))),
        Action::Compare => Transition::Enter(Box::new(Race::begin(workspace))),
        Action::Predict => Transition::Enter(Box::new(Predict::begin(&mut workspace.player))),
        Action::Walk => Transition::Enter(Box::new(Walk::begin(workspace))),
        Action::Edit => Transition::Enter(Box::new(Edit::begin(workspace))),
        _ => common(action, workspace),
    }
}

fn refuse(notice: Label, workspace: &mut Workspace) -> Transition {
    workspace.notice = Some(notice.into());
    Transition::Stay
}

fn search_anyway(workspace: &mut Workspace) {
    if workspace.run().refusal().is_none() {
        return workspace.notice = Some(notices::NOTHING_REFUSED.into());
    }
    workspace.waive_checks();
    workspace.player.apply(Move::Play(Forwards));
}

pub fn toggle_breakpoint(point: Breakpoint, workspace: &mut Workspace) {
    if !point.is_possible_in(&workspace.puzzle().maze) {
        return;
    }
    let points = &mut workspace.player.breakpoints;
    match points.iter().position(|&set| set == point) {
        Some(index) => drop(points.remove(index)),
        None => points.push(point),
    }
    workspace.notice = Some(notices::breakpoints(points));
}

fn hints(workspace: &Workspace) -> Vec<Hint> {
    let run = workspace.run();
    let go = |wanted, word| Hint::of(Action::Move(wanted), word);
    let [play, events, speed] = keys::playback_hints(&workspace.player);
    let panel = Hint::of(Action::NextPanel(Forwards), hint::PANEL);
    let lines = keys::lines_hint();
    let rules = Hint(Rule::ALL.iter().map(|&rule| Action::Toggle(rule)).collect(), hint::RULES);
    let open = Hint::of(Action::Open, hint::OPEN);
    let set_steps = Hint::of(Action::Ask(PromptKind::Steps), hint::SET_STEPS);
    let back = go(Move::Event(Backwards), hint::BACK);
    let again = go(Move::HOME, hint::AGAIN);
    let locale = match workspace.display.lacks_unicode {
        true => Hint::of(Action::SwitchLocale, hint::OTHER_LOCALE_IN_ASCII),
        false => Hint::of(Action::SwitchLocale, hint::OTHER_LOCALE),
    };
    let mut hints = match run.answer() {
        _ if run.refusal().is_some() => {
            vec![Hint::of(Action::SearchAnyway, hint::SEARCH_ANYWAY), set_steps, locale]
        }
        Some(true) => vec![Hint::of(Action::ReplayRoute, hint::REPLAY), back, again, set_steps],
        Some(false) => vec![back, again, set_steps],
        None if workspace.display.panel == Panel::Code => {
            return vec![
                play,
                events,
                lines,
                Hint::of(Action::NextLanguage, hint::LANGUAGE),
                panel,
                speed,
            ];
        }
        None if run.visits() == 0 => {
            let lessons = Hint::of(Action::Lessons, hint::LESSONS);
            let edit = Hint::of(Action::Edit, hint::EDIT);
            return vec![
                play,
                go(Move::Event(Forwards), hint::NEXT),
                locale,
                lessons,
                open,
                edit,
                set_steps,
                Hint::of(Action::Problems, hint::PROBLEMS),
            ];
        }
        None => {
            return vec![play, events, speed, panel, go(Move::END, hint::VERDICT), lines, rules];
        }
    };
    if workspace.document.count > 1 {
        hints.push(keys::cases_hint());
    }
    hints.extend([open, panel, rules]);
    hints
}
