//! A route being drawn from S to D with no search, over whichever mode asked for it.

use std::time::Duration;

use super::{HasTime, Mode, Watch};
use crate::app::keys::Keys;
use crate::app::{Action, Assignment, News, Scene, Stage, Transition, View, Workspace};
use crate::maze::{Cell, Route};
use crate::playback::{Metronome, Panel};
use crate::solve::Answer;
use crate::text;

pub enum Subject {
    /// The route that the search has found.
    Found(Route),
    /// What the fast solver says, which may take a while, and may be NO.
    TrueAnswer,
}

pub struct Replay {
    beneath: Box<dyn Mode>,
    subject: Subject,
    /// Empty while there is no route to draw.
    cells: Vec<Cell>,
    shown: usize,
    metronome: Metronome,
}

impl Replay {
    pub fn over(beneath: Box<dyn Mode>, subject: Subject, workspace: &mut Workspace) -> Self {
        workspace.player.stop();
        workspace.player.return_to_event();
        if let Subject::TrueAnswer = subject {
            workspace.want_answer();
        }
        let metronome = Metronome::READY;
        let mut replay = Self { beneath, subject, cells: Vec::new(), shown: 0, metronome };
        replay.tick(Duration::ZERO, workspace, &mut || false);
        replay
    }

    /// Cells a second: a walking pace, but never more than about two seconds in all.
    fn rate(&self) -> u64 {
        (self.cells.len() as u64 / 2).max(8)
    }
}

impl Mode for Replay {
    fn keys(&self) -> Keys {
        self.beneath.keys()
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        if let Action::Zoom | Action::Help | Action::NextPanel(_) = action {
            return self.beneath.act(action, workspace);
        }
        let beneath = std::mem::replace(&mut self.beneath, Box::new(Watch::default()));
        match (action, &self.subject) {
            (Action::Cancel, _) | (Action::TrueAnswer, Subject::TrueAnswer) => {
                Transition::Enter(beneath)
            }
            _ => Transition::HandOver(beneath, action),
        }
    }

    fn view<'a>(&'a self, workspace: &'a Workspace) -> View<'a> {
        let caption = match self.subject {
            Subject::Found(_) => text::modes::replay(),
            Subject::TrueAnswer => text::narration::true_answer(workspace.solver.answer()),
        };
        let mut view = View { caption, counters: None, ..self.beneath.view(workspace) };
        if self.shown > 0 {
            let route = || Scene::of_path(workspace.puzzle(), &self.cells[..self.shown], true);
            view.stage = match view.stage {
                Stage::Maze(_) => Stage::Maze(route()),
                Stage::Race(_) => Stage::Race([route(), route()]),
                without_maze => without_maze,
            };
        }
        view
    }

    fn can_open_mazes(&self) -> bool {
        self.beneath.can_open_mazes()
    }

    fn assignment(&self) -> Option<&Assignment> {
        self.beneath.assignment()
    }

    /// A new run takes the route off the screen.
    fn receive(&mut self, news: News, workspace: &mut Workspace) -> Transition {
        let is_only_a_count = matches!(news, News::Trying(_));
        match self.beneath.receive(news, workspace) {
            Transition::Stay | Transition::Close if !is_only_a_count => {
                Transition::Enter(std::mem::replace(&mut self.beneath, Box::new(Watch::default())))
            }
            other => other,
        }
    }

    fn focus(&self, workspace: &Workspace) -> Cell {
        self.cells[..self.shown].last().copied().unwrap_or_else(|| self.beneath.focus(workspace))
    }

    fn panel(&self, workspace: &Workspace) -> Option<Panel> {
        self.beneath.panel(workspace)
    }

    fn tick(&mut self, mut elapsed: Duration, workspace: &mut Workspace, _: HasTime) {
        if self.cells.is_empty() {
            let route = match (&self.subject, workspace.solver.answer()) {
                (Subject::Found(route), _) | (_, Some(Answer::Yes(route))) => route,
                _ => return,
            };
            (self.cells, elapsed) =
                (route.cells(&workspace.puzzle().maze).collect(), Duration::ZERO);
        }
        let beats = self.metronome.beats(elapsed, self.rate()) as usize;
        self.shown = self.shown.saturating_add(beats).min(self.cells.len());
    }

    fn idle_for(&self) -> Option<Duration> {
        (self.shown < self.cells.len()).then(|| self.metronome.until_next(self.rate()))
    }
}
