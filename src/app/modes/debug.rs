//! Watching a learner's own program, from its recording.

use std::sync::Arc;

use super::watch::{self, toggle_breakpoint};
use super::{Mode, common};
use crate::app::keys::{self, Group, Key::*, Keys, Row, group, row};
use crate::app::{
    Action, Dialog, Effect, Hint, Intent, News, PromptKind, Scene, Side, Stage, Transition, View,
    Workspace,
};
use crate::base::locale::{Label, Text};
use crate::base::printable::printable;
use crate::diagnose::Request;
use crate::diagnose::experiments::{Fix, Outcome};
use crate::diagnose::maze::{Diagnosis, Judgement, Sight, Standing};
use crate::judge::problem::Problem;
use crate::playback::Heading::{Backwards, Forwards};
use crate::playback::{Breakpoint, Move, Panel, Recorded};
use crate::search::gallery::GALLERY;
use crate::text::keys::{help, hint};
use crate::text::{self, debug, evidence, notices};

#[rustfmt::skip]
const RESULTS: Row =
    row(help::RESULTS, &[(Char('s'), Action::NextResult(Forwards)), (Char('S'), Action::NextResult(Backwards))]);

#[rustfmt::skip]
const RECORDING: Group = group(help::ITS_RECORDING, &[
    keys::PLAY, keys::EVENTS, keys::SPEED,
    keys::START_AND_END,
    keys::PANELS, watch::PLAY_BACKWARDS, watch::GO_TO, watch::BREAKPOINT, watch::HEAT_AND_ZOOM,
]);

#[rustfmt::skip]
pub const KEYS: Keys = Keys(&[
    group(help::YOUR_PROGRAM, &[
        row(help::FIRST_FAULT, &[(Char('f'), Action::FirstFault)]),
        row(help::SHOW_FIX, &[(Char('F'), Action::ShowFix)]),
        row(help::RUN_AGAIN, &[(Char('r'), Action::Reload)]),
        RESULTS, keys::LINES, watch::LINES_TOO, watch::CALLS, watch::CASES, keys::TRUE_ANSWER,
    ]),
    RECORDING,
]);

/// For a problem's own solution.
#[rustfmt::skip]
pub const EXAMPLE_KEYS: Keys = Keys(&[
    group(help::OUR_SOLUTION, &[
        RESULTS, keys::LINES, watch::LINES_TOO, watch::CALLS, keys::LANGUAGE, watch::PROBLEMS,
    ]),
    RECORDING,
]);

pub struct Debugging {
    /// The run at its start.
    run: Recorded,
    /// The event of each of its sights, and how many lines after it.
    places: Vec<(u64, usize)>,
    /// The sight that `f` went to last.
    sight: usize,
}

fn place(workspace: &Workspace) -> (u64, usize) {
    (workspace.player.position(), workspace.player.lines_run())
}

fn dialog_of(fix: &Fix) -> Dialog {
    Dialog::Message { title: evidence::A_FIX, text: evidence::fix_in_full(fix) }
}

impl Debugging {
    /// It opens on the first fault, if there is one.
    pub fn begin(diagnosis: Diagnosis, workspace: &mut Workspace) -> Self {
        let run = Recorded::start(diagnosis.into());
        let places: Vec<_> = run
            .diagnosis
            .sights()
            .into_iter()
            .map(|(_, call, index)| run.place_of_line(call, index))
            .collect();
        let diagnosis = &run.diagnosis;
        let call = diagnosis.input_name.iter().map(|input| format!("  {}", printable(input)));
        let name = diagnosis.code.name.clone() + &String::from_iter(call);
        workspace.play_program(&Text::verbatim(name), run.clone());
        // A run to the end leaves the checkpoints from which any later seek is quick.
        workspace.player.jump(u64::MAX);
        workspace.player.jump(1);
        workspace.notice = text::recording::notes(diagnosis);
        if let Some(&(event, lines)) = places.first() {
            workspace.player.jump_to_line(event, lines);
        }
        workspace.place_of_evidence = place(workspace);
        workspace.trials = None;
        workspace.request(Effect::Experiment);
        if !places.is_empty()
            || (diagnosis.walk.is_none() && diagnosis.case.is_some())
            || diagnosis.calls() == 0
            || !workspace.panels().contains(&workspace.display.panel)
        {
            workspace.display.panel = Panel::Code;
        }
        Self { run, places, sight: 0 }
    }

    /// `diagnosis` is of the run on show. A learner who has moved in that is left where they are.
    fn take_outcome(&mut self, diagnosis: Diagnosis, workspace: &mut Workspace) -> Transition {
        let (event, lines) = place(workspace);
        let has_moved = (event, lines) != workspace.place_of_evidence;
        let panel = workspace.display.panel;
        *self = Self::begin(diagnosis, workspace);
        let outcome = self.run.diagnosis.outcome.as_ref();
        let fix = outcome.and_then(Outcome::fix);
        if has_moved {
            workspace.player.jump_to_line(event, lines);
            workspace.display.panel = panel;
        }
        if has_moved || fix.is_none() {
            workspace.notice = outcome.map(evidence::outcome);
        }
        let dialog = fix.filter(|_| workspace.display.shows_fix).map(dialog_of);
        dialog.map_or(Transition::Stay, Transition::Show)
    }

    /// The problem, if this is its own solution.
    fn example_of(&self) -> Option<&Arc<Problem>> {
        match &self.run.diagnosis.judgement {
            Some(Judgement { problem, standing: Standing::Model, .. }) => Some(problem),
            _ => None,
        }
    }

    /// The sight whose moment is on show. Several may have one moment.
    fn sight_on_show(&self, workspace: &Workspace) -> Option<usize> {
        let is_here = |&sight: &usize| self.places.get(sight) == Some(&place(workspace));
        [self.sight].into_iter().chain(0..self.places.len()).find(is_here)
    }

    /// To the first sight, or from one to the next.
    fn go_to_a_sight(&mut self, workspace: &mut Workspace) {
        self.sight =
            self.sight_on_show(workspace).map_or(0, |sight| (sight + 1) % self.places.len());
        let (event, lines) = self.places[self.sight];
        workspace.display.panel = Panel::Code;
        workspace.player.jump_to_line(event, lines);
        workspace.place_of_evidence = (event, lines);
    }

    fn hints(&self, workspace: &Workspace, diagnosis: &Diagnosis) -> Vec<Hint> {
        let [play, events, speed] = keys::playback_hints(&workspace.player);
        let lines = keys::lines_hint();
        let again = match self.example_of() {
            Some(_) => Hint::of(Action::Problems, hint::PROBLEMS),
            None => Hint::of(Action::Reload, hint::RUN_AGAIN),
        };
        let panel = Hint::of(Action::NextPanel(Forwards), hint::PANEL);
        let mut hints = match self.places.first() {
            Some(_) => vec![
                events,
                lines,
                Hint::of(Action::FirstFault, hint::FIRST_FAULT),
                again,
                panel,
                play,
            ],
            None => vec![
                play,
                events,
                lines,
                panel,
                Hint::of(Action::Move(Move::END), hint::END),
                again,
            ],
        };
        if diagnosis.case.as_ref().is_some_and(|case| case.count > 1) {
            hints.insert(4, keys::cases_hint());
        }
        if diagnosis.backtracking.as_ref().is_some_and(|search| !search.results.is_empty()) {
            hints.insert(
                if self.places.is_empty() { 3 } else { 4 },
                Hint::of(Action::NextResult(Forwards), hint::RESULT),
            );
        }
        if diagnosis.outcome.as_ref().is_some_and(|outcome| outcome.fix().is_some()) {
            hints.insert(3, Hint::of(Action::ShowFix, hint::SHOW_FIX));
        }
        if workspace.trials.is_some() {
            hints.insert(3, Hint::of(Action::Cancel, hint::STOP_TRYING));
        }
        hints.push(speed);
        hints
    }
}

impl Mode for Debugging {
    fn keys(&self) -> Keys {
        if self.example_of().is_some() { EXAMPLE_KEYS } else { KEYS }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        match (action, self.example_of()) {
            (Action::NextLanguage, Some(problem)) => {
                workspace.display.language = workspace.display.language.next();
                return Transition::Intend(Intent::Example(problem.clone()));
            }
            (Action::Cancel, Some(_)) => {
                return Transition::Intend(Intent::Open(GALLERY[0].document().into()));
            }
            _ => {}
        }
        let diagnosis = &self.run.diagnosis;
        let mut record = |request, notice: Label| {
            workspace.request(Effect::Record(request));
            workspace.trials = None;
            workspace.notice = Some(notice.into());
        };
        match (action, &diagnosis.case) {
            (Action::Reload, _) => record(Request::Again, text::recording::BUILDING),
            (Action::Case(heading), Some(case)) => {
                let next = case.index.checked_add_signed(if heading == Forwards { 1 } else { -1 });
                match next.filter(|&index| index < case.count) {
                    Some(index) => record(Request::Case(index), text::recording::RECORDING),
                    None => workspace.notice = Some(notices::NO_MORE_CASES.into()),
                }
            }
            (Action::Case(_) | Action::TrueAnswer, None) => {
                workspace.notice = Some(debug::NO_MAZE.into())
            }
            (Action::FirstFault, _) if self.places.is_empty() => {
                workspace.notice = Some(debug::no_fault(diagnosis).into())
            }
            (Action::FirstFault, _) => self.go_to_a_sight(workspace),
            (Action::ShowFix, _) => match diagnosis.outcome.as_ref().and_then(Outcome::fix) {
                Some(fix) => return Transition::Show(dialog_of(fix)),
                None if workspace.trials.is_some() => {
                    workspace.notice = Some(evidence::STILL_TRYING.into())
                }
                None => {
                    workspace.notice = Some(
                        diagnosis
                            .outcome
                            .as_ref()
                            .map_or(evidence::NO_FIX.into(), evidence::outcome),
                    )
                }
            },
            (Action::NextResult(heading), _) => {
                let player = &mut workspace.player;
                match self.run.at(player.position()).place_of_result(player.lines_run(), heading) {
                    Some((event, lines)) => player.jump_to_line(event, lines),
                    None => workspace.notice = Some(text::backtracking::NO_MORE_RESULTS.into()),
                }
            }
            (Action::Ask(PromptKind::Breakpoint), None) => {
                return common(Action::Ask(PromptKind::CallBreakpoint), workspace);
            }
            (Action::Cancel, _) => {
                workspace.player.stop();
                if workspace.trials.take().is_some() {
                    workspace.request(Effect::StopExperiments);
                    workspace.notice = Some(evidence::STOPPED.into());
                }
            }
            (Action::Press(cell), _) => toggle_breakpoint(Breakpoint::Cell(cell), workspace),
            _ => return common(action, workspace),
        }
        Transition::Stay
    }

    fn view<'a>(&'a self, workspace: &'a Workspace) -> View<'a> {
        let run = &self.run.at(workspace.player.position());
        let diagnosis = &*run.diagnosis;
        let sight = self.sight_on_show(workspace).map(|sight| diagnosis.sights()[sight].0);
        let fault = if let Some(Sight::Fault(fault)) = sight { Some(fault) } else { None };
        let caption = match sight {
            Some(sight) => text::fault::of_sight(diagnosis, sight),
            None => text::modes::debugging(&workspace.player, run),
        };
        let case = diagnosis.case.as_ref();
        let stage = match case {
            Some(_) => Stage::Maze(Scene::of_recording(workspace, run, fault)),
            None => {
                workspace.presenter.state(&workspace.player).map_or(Stage::Empty, Stage::Program)
            }
        };
        View {
            side: Side::Panels(workspace.display.panel),
            place: case
                .filter(|it| it.count > 1)
                .map(|it| text::bars::case(it.index + 1, it.count)),
            counters: workspace.trials.map(evidence::progress).or_else(|| debug::counters(run)),
            caption_rows: 2 + u16::from(case.is_some()) + u16::from(!self.places.is_empty()),
            has_timeline: true,
            hints: self.hints(workspace, diagnosis),
            standing: debug::standing(diagnosis),
            has_mouse_help: false,
            ..View::on(workspace, stage, caption)
        }
    }

    fn receive(&mut self, news: News, workspace: &mut Workspace) -> Transition {
        match news {
            News::Recorded(Ok(diagnosis)) => *self = Self::begin(*diagnosis, workspace),
            News::Recorded(Err(why)) => workspace.notice = Some(why),
            News::Trying(trials) => {
                // A count may come after they were stopped.
                workspace.trials = trials.filter(|&count| count == 0 || workspace.trials.is_some());
            }
            News::Tested(diagnosis) => return self.take_outcome(*diagnosis, workspace),
            News::Created(_) | News::Judging(_) | News::Judged(_) => {}
        }
        Transition::Stay
    }

    fn can_open_mazes(&self) -> bool {
        false
    }
}
