//! Two searches on one clock. The keys for rules and order change the second.

use std::time::Duration;

use super::{HasTime, Mode, Watch, common};
use crate::app::keys::{self, Keys};
use crate::app::{Action, Hint, Scene, Side, Stage, Transition, View, Workspace};
use crate::playback::{Heading, Motion, Move, Panel};
use crate::search::Rules;
use crate::text::{self, keys::hint};

pub struct Race {
    /// Most keys do what they do with one search.
    watch: Watch,
    /// The only panel that two boards leave room for.
    shows_ladder: bool,
}

impl Race {
    /// The second lane gets the rules that differ most from those of the first.
    pub fn begin(workspace: &mut Workspace) -> Self {
        let own = workspace.run().settings();
        let rules = if own.rules == Rules::ALL { Rules::default() } else { Rules::ALL };
        workspace.restart(&[own, own.with_rules(rules)]);
        Self { watch: Watch::default(), shows_ladder: false }
    }
}

impl Mode for Race {
    fn keys(&self) -> Keys {
        self.watch.keys()
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        let mut end_with = |next| {
            workspace.restart(&workspace.lanes()[..1]);
            Transition::HandOver(Box::new(Watch::default()), next)
        };
        match action {
            Action::Compare => end_with(Action::Cancel),
            Action::Predict | Action::Walk | Action::Edit | Action::SetMistake(_) => {
                end_with(action)
            }
            Action::Cancel if workspace.player.motion == Motion::Paused => {
                self.act(Action::Compare, workspace)
            }
            // There is no code on show to go through.
            Action::Move(Move::Line(heading)) => {
                common(Action::Move(Move::Event(heading)), workspace)
            }
            Action::Move(_) => common(action, workspace),
            Action::NextPanel(_) => {
                self.shows_ladder ^= true;
                Transition::Stay
            }
            _ => self.watch.act(action, workspace),
        }
    }

    fn view<'a>(&'a self, workspace: &'a Workspace) -> View<'a> {
        let player = &workspace.player;
        let caption = text::modes::race(player, workspace.puzzle());
        let [play, events, speed] = keys::playback_hints(player);
        let differ = Hint::of(Action::Move(Move::FirstDifference), hint::DIFFERENCE);
        let ladder = Hint::of(Action::NextPanel(Heading::Forwards), hint::LADDER);
        let scenes = [0, 1].map(|lane| {
            let mut scene = Scene::of_lane(workspace, lane);
            scene.title = Some(text::board::lane(lane, player.lanes()[lane].run()));
            scene
        });
        View {
            side: if self.shows_ladder { Side::Only(Panel::Ladder) } else { Side::Nothing },
            has_timeline: true,
            caption_rows: 3,
            hints: vec![play, events, differ, ladder, keys::leave_hint(), speed],
            ..View::on(workspace, Stage::Race(scenes), caption)
        }
    }

    fn panel(&self, workspace: &Workspace) -> Option<Panel> {
        if self.shows_ladder { Some(Panel::Ladder) } else { self.watch.panel(workspace) }
    }

    fn tick(&mut self, elapsed: Duration, workspace: &mut Workspace, has_time: HasTime) {
        self.watch.tick(elapsed, workspace, has_time);
    }

    fn idle_for(&self) -> Option<Duration> {
        self.watch.idle_for()
    }
}
