//! Watching one search. The other modes are entered from here.

use std::time::Duration;

use super::edit::Edit;
use super::predict::Predict;
use super::race::Race;
use super::walk::Walk;
use super::{Mode, Subject, common};
use crate::app::keys::{self, Key::*, Keys, row};
use crate::app::{Action, Dialog, Effect, Hint, Intent, Menu, PromptKind, Purpose};
use crate::app::{Scene, Side, Transition, View, Workspace};
use crate::playback::Heading::{self, Backwards, Forwards};
use crate::playback::{Breakpoint, Motion, Move, Panel};
use crate::search::Rule;
use crate::text::keys::{help, hint};
use crate::text::{self, Caption, notices};

#[rustfmt::skip]
pub const KEYS: Keys = Keys(&[
    keys::PLAY,
    row(help::PLAY_BACKWARDS, &[(Char('v'), Action::Move(Move::Play(Backwards)))]),
    keys::NEXT,
    keys::PREVIOUS,
    keys::FASTER,
    keys::SLOWER,
    keys::ENDS,
    row(help::CALLS, &[(Char('n'), Action::Move(Move::Over)), (Char('u'), Action::Move(Move::Out))]),
    row(help::GO_TO, &[(Char('g'), Action::Ask(PromptKind::GoTo))]),
    row(help::BREAKPOINT, &[(Char('b'), Action::Ask(PromptKind::Breakpoint))]),
    row(help::SEARCH_ANYWAY, &[(Char('s'), Action::SearchAnyway)]),
    keys::SET_STEPS,
    row(help::LENGTHS, &[
        (Char(','), Action::NextLength(Backwards)), (Char('.'), Action::NextLength(Forwards)),
    ]),
    row(help::RULES, &[
        (Char('1'), Action::Toggle(Rule::Parity)), (Char('2'), Action::Toggle(Rule::Cells)),
        (Char('3'), Action::Toggle(Rule::Door)), (Char('4'), Action::Toggle(Rule::Distance)),
        (Char('5'), Action::Toggle(Rule::Reach)), (Char('6'), Action::Toggle(Rule::Balance)),
    ]),
    row(help::ORDER, &[(Char('d'), Action::Ask(PromptKind::Order))]),
    keys::NEXT_PANEL,
    row(help::PREVIOUS_PANEL, &[(BackTab, Action::NextPanel(Backwards))]),
    row(help::HEAT_AND_ZOOM, &[(Char('x'), Action::Heat), (Char('z'), Action::Zoom)]),
    keys::TRUE_ANSWER,
    row(help::REPLAY, &[(Char('y'), Action::ReplayRoute)]),
    row(help::RACE, &[(Char('c'), Action::Compare)]),
    row(help::DIFFERENCE, &[(Char('f'), Action::Move(Move::FirstDifference))]),
    row(help::MISTAKES, &[(Char('m'), Action::Mistakes)]),
    row(help::PREDICT, &[(Char('p'), Action::Predict)]),
    row(help::WALK, &[(Char('w'), Action::Walk)]),
    keys::LESSONS,
    row(help::CASES, &[(Char('['), Action::Case(Backwards)), (Char(']'), Action::Case(Forwards))]),
    row(help::LIST_CASES, &[(Char('/'), Action::Cases)]),
    row(help::OPEN, &[(Char('o'), Action::Open), (Char('r'), Action::Reload)]),
    row(help::EDIT, &[(Char('e'), Action::Edit)]),
    row(help::SAVE, &[(Ctrl('s'), Action::Ask(PromptKind::SavePath))]),
]);

#[derive(Default)]
pub struct Watch {
    /// `,` or `.` has been pressed, and waits for the routes to be counted.
    next_length: Option<Heading>,
}

impl Mode for Watch {
    fn keys(&self) -> Keys {
        KEYS
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        self.next_length = None;
        let mut say = |notice: &str| workspace.notice = Some(notice.into());
        match action {
            Action::Move(Move::FirstDifference) => say(notices::NO_RACE),
            Action::Cancel => workspace.player.stop(),
            Action::Toggle(rule) => {
                let is_on = workspace.toggle(rule);
                workspace.notice = Some(notices::rule_switched(rule, is_on));
            }
            Action::SetOrder(order) => workspace.adjust(|settings| settings.with_order(order)),
            Action::SetMistake(bug) => workspace.adjust(|settings| settings.with_mistake(bug)),
            Action::SetSteps(steps) => workspace.set_steps(steps),
            Action::SearchAnyway => search_anyway(workspace),
            Action::NextLength(heading) => {
                (self.next_length, workspace.display.panel) = (Some(heading), Panel::Routes);
                self.tick(Duration::ZERO, workspace);
            }
            Action::Heat => workspace.display.has_heat ^= true,
            Action::Press(cell) => toggle_breakpoint(Breakpoint::Cell(cell), workspace),
            Action::ToggleBreakpoint(point) => toggle_breakpoint(point, workspace),
            Action::ClearBreakpoints => {
                say(&notices::breakpoints(&[]));
                workspace.player.breakpoints.clear();
            }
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
        let (run, panel) = (workspace.run(), workspace.display.panel);
        let board = Scene::of_lane(workspace, 0);
        View {
            side: Side::Panels(panel),
            counters: text::bars::counters(run),
            has_timeline: true,
            hints: hints(workspace),
            ..View::new(workspace, board, caption(workspace))
        }
    }

    fn panel(&self, workspace: &Workspace) -> Option<Panel> {
        Some(workspace.display.panel)
    }

    fn tick(&mut self, _: Duration, workspace: &mut Workspace) {
        let (Some(heading), Some(Ok(counts))) = (self.next_length, workspace.solver.counts())
        else {
            return;
        };
        self.next_length = None;
        let (lengths, steps) = (counts.iter().map(|(length, _)| length), workspace.puzzle().steps);
        let next = match heading {
            Forwards => lengths.filter(|&length| length > steps).min(),
            Backwards => lengths.filter(|&length| length < steps).max(),
        };
        match next {
            Some(length) => workspace.set_steps(length),
            None => workspace.notice = Some(notices::no_other_length(heading).into()),
        }
    }
}

/// The actions that lead to a dialog, another case or another mode.
fn leave(action: Action, workspace: &mut Workspace) -> Transition {
    match action {
        Action::Case(heading) => {
            let by = if heading == Forwards { 1 } else { -1 };
            let next = workspace.document.index.checked_add_signed(by);
            match next.filter(|&index| index < workspace.document.cases().len()) {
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

fn refuse(notice: &str, workspace: &mut Workspace) -> Transition {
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

fn toggle_breakpoint(point: Breakpoint, workspace: &mut Workspace) {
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

fn caption(workspace: &Workspace) -> Caption {
    let player = &workspace.player;
    match player.motion {
        Motion::Seeking(_) => text::modes::seeking(player),
        _ => text::modes::watch(player, workspace.solver.answer()),
    }
}

fn hints(workspace: &Workspace) -> Vec<Hint> {
    let run = workspace.run();
    let go = |wanted, word| Hint::of(Action::Move(wanted), word);
    let [play, next, back, speed] = keys::playback_hints(&workspace.player);
    let panel = Hint::of(Action::NextPanel(Forwards), hint::PANEL);
    let (open, again) = (Hint::of(Action::Open, hint::OPEN), go(Move::HOME, hint::AGAIN));
    let set_steps = Hint::of(Action::Ask(PromptKind::Steps), hint::SET_STEPS);
    let mut hints = match run.answer() {
        _ if run.refusal().is_some() => {
            vec![Hint::of(Action::SearchAnyway, hint::SEARCH_ANYWAY), set_steps]
        }
        Some(true) => vec![Hint::of(Action::ReplayRoute, hint::REPLAY), back, again, set_steps],
        Some(false) => vec![back, again, set_steps, panel],
        None if run.visits() == 0 => {
            let lessons = Hint::of(Action::Lessons, hint::LESSONS);
            return vec![play, next, lessons, open, Hint::of(Action::Edit, hint::EDIT), set_steps];
        }
        None => {
            let race = Hint::of(Action::Compare, hint::COMPARE);
            return vec![play, next, back, speed, panel, go(Move::END, hint::VERDICT), race];
        }
    };
    if workspace.document.cases().len() > 1 {
        hints.push(Hint(vec![Action::Case(Backwards), Action::Case(Forwards)], hint::CASE));
    }
    hints.push(open);
    hints
}
