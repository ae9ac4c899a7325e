//! Which run a lesson plays, and how that gets to an event.

use super::Study;
use crate::app::Workspace;
use crate::lesson::{Aside, Beside, Page, Subject};
use crate::playback::{Live, Motion, Move, Panel};
use crate::search::Settings;

/// A page further ahead than this is jumped to, since playing there would be a wait.
const MAX_EVENTS_PLAYED: u64 = 40;
/// The same for a program, whose events do not tell a story as a path does.
const MAX_CALLS_AND_RETURNS_PLAYED: u64 = 8;
/// The longest that a program's run takes, when it is the answer to a question or an aside.
pub const SECONDS_FOR_AN_ANSWER: u64 = 7;
const SECONDS_FOR_AN_ASIDE: u64 = 3;

impl Study {
    /// Puts the page's own run on the stage, at its start.
    pub(super) fn load(&self, workspace: &mut Workspace) {
        let title = &self.lesson.title;
        let language = workspace.display.language;
        let (puzzle, settings) = match &self.page().subject {
            Some(Subject::Program(example)) => {
                workspace.play_program(title, example.start(language));
                if let Some(race) = &self.page().race {
                    workspace.add_rival(race.rival.example.start(language));
                }
                return;
            }
            Some(Subject::Maze(puzzle, settings)) => (puzzle.clone(), *settings),
            // The page shows no search, so the open maze stays, out of sight.
            None => (workspace.puzzle().clone(), Settings::default()),
        };
        let run = Live::start(puzzle.clone().into(), settings);
        workspace.play_search(title, puzzle, run);
    }

    /// Whether the page's run is on the stage already, as `before` has left it.
    pub(super) fn is_loaded(&self, before: &Page, workspace: &Workspace) -> bool {
        let page = self.page();
        let run = workspace.run();
        match &page.subject {
            Some(Subject::Maze(puzzle, settings)) => {
                workspace.puzzle() == puzzle && run.settings() == *settings && run.line().is_some()
            }
            subject => *subject == before.subject && page.race.is_none() && before.race.is_none(),
        }
    }

    pub(super) fn choose_panel(&self, workspace: &mut Workspace) {
        match self.page().beside {
            Beside::Panel(panel) | Beside::Tabs(panel) | Beside::First(panel) => {
                workspace.display.panel = panel;
            }
            _ if self.page().example().is_some() => workspace.display.panel = Panel::Tree,
            _ => {}
        }
    }

    /// Plays to `event` if that is near, and otherwise goes straight there.
    pub(super) fn head_for(&mut self, event: u64, workspace: &mut Workspace) {
        self.restore_speed(workspace);
        let is_a_program = self.page().example().is_some();
        let most = if is_a_program { MAX_CALLS_AND_RETURNS_PLAYED } else { MAX_EVENTS_PLAYED };
        let player = &mut workspace.player;
        let event = event.min(player.total().unwrap_or(u64::MAX));
        let ahead = event.checked_sub(player.position());
        player.apply(Move::To(event));
        match ahead {
            Some(0) => player.motion = Motion::Paused,
            Some(ahead) if ahead <= most => player.motion = Motion::PlayingTo(event),
            _ => {}
        }
    }

    /// The same, but a program is watched all the way, however fast that has to be.
    pub(super) fn play_to(&mut self, event: u64, seconds: u64, workspace: &mut Workspace) {
        self.head_for(event, workspace);
        let player = &mut workspace.player;
        let event = event.min(player.total().unwrap_or(u64::MAX));
        if self.page().example().is_some() && event > player.position() {
            self.own_speed = Some(player.speed);
            player.speed = player.speed.enough_for(event - player.position(), seconds);
            player.motion = Motion::PlayingTo(event);
        }
    }

    pub(super) fn restore_speed(&mut self, workspace: &mut Workspace) {
        if let Some(speed) = self.own_speed.take() {
            workspace.player.speed = speed;
        }
    }

    pub(super) fn show_aside(&mut self, aside: &Aside, workspace: &mut Workspace) {
        let language = workspace.display.language;
        workspace.play_program(&self.lesson.title, aside.example.start(language));
        workspace.display.panel = aside.panel;
        // The page's own run goes on from where it stands.
        if Some(&aside.example) == self.page().example() {
            workspace.player.jump(self.page().event.min(aside.event));
        }
        self.play_to(aside.event, SECONDS_FOR_AN_ASIDE, workspace);
        self.is_showing_aside = true;
    }

    /// Goes back to the question, with the answer that was being made.
    pub(super) fn close_aside(&mut self, workspace: &mut Workspace) {
        if std::mem::take(&mut self.is_showing_aside) {
            self.load(workspace);
            self.choose_panel(workspace);
            workspace.player.jump(self.page().event);
        }
    }

    /// A program stays at the same event.
    pub(super) fn switch_language(&mut self, workspace: &mut Workspace) {
        let language = workspace.display.language.next();
        workspace.display.language = language;
        if self.page().example().is_none() {
            return;
        }
        let position = workspace.player.position();
        let motion = workspace.player.motion;
        match self.aside() {
            Some(aside) => {
                workspace.play_program(&self.lesson.title, aside.example.start(language))
            }
            None => self.load(workspace),
        }
        workspace.player.jump(position);
        workspace.player.motion = motion;
        self.clear_entry(workspace);
    }
}
