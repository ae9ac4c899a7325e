//! What the learner is doing. Each mode owns its state, its keys and its hints.
//!
//! ```text
//!              ┌─ c ─ Race ─────┐
//!              ├─ p ─ Predict ──┤
//!     Watch ───┼─ w ─ Walk ─────┼─ Esc ─ Watch
//!              ├─ e ─ Edit ─────┤
//!              ├─ L ─ Study ────┤
//!              └─ P ─ Debugging ┘
//!
//!     `tempter debug` begins in Debugging, which then leads to no other.
//!     A Study holds a Debugging while it shows a program that the learner has saved.
//!     a and y lay a Replay over the mode, which the next key returns to.
//! ```

pub mod debug;
pub mod edit;
pub mod lesson;
pub mod predict;
mod race;
mod replay;
pub mod walk;
pub mod watch;

use std::time::Duration;

pub use debug::Debugging;
pub use lesson::Study;
pub use replay::{Replay, Subject};
pub use watch::Watch;

use super::keys::Keys;
use super::{Action, Assignment, Dialog, Menu, News, Prompt, Transition, View, Workspace};
use crate::maze::Cell;
use crate::playback::{Move, Panel};

/// Asked between batches of work; false once a frame or a key is due.
pub type HasTime<'a> = &'a mut dyn FnMut() -> bool;

pub trait Mode {
    fn keys(&self) -> Keys;
    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition;
    fn view<'a>(&'a self, workspace: &'a Workspace) -> View<'a>;

    /// Whether a maze that is pasted may take the screen.
    fn can_open_mazes(&self) -> bool {
        true
    }

    /// The cell that a scrolled maze keeps in view.
    fn focus(&self, workspace: &Workspace) -> Cell {
        workspace.head()
    }

    /// The chosen panel, which may need work in the background.
    fn panel(&self, _workspace: &Workspace) -> Option<Panel> {
        None
    }

    /// The file that is to be judged each time that it is saved.
    fn assignment(&self) -> Option<&Assignment> {
        None
    }

    fn receive(&mut self, _news: News, _workspace: &mut Workspace) -> Transition {
        Transition::Stay
    }

    /// Called as time passes, and when a result arrives from the background.
    fn tick(&mut self, _elapsed: Duration, _workspace: &mut Workspace, _has_time: HasTime) {}

    /// How long until [`tick`](Self::tick) has something to do.
    fn idle_for(&self) -> Option<Duration> {
        None
    }
}

/// What an action does in every mode that has a key for it.
fn common(action: Action, workspace: &mut Workspace) -> Transition {
    let panels = workspace.panels();
    let player = &mut workspace.player;
    let display = &mut workspace.display;
    match action {
        Action::Help => return Transition::Show(Dialog::Help),
        Action::Ask(kind) => return Transition::Show(Dialog::Prompt(Prompt::new(kind, workspace))),
        Action::Lessons => return Transition::Show(Dialog::Menu(Menu::lessons(None, workspace))),
        Action::Problems => return Transition::Show(Dialog::Menu(Menu::problems(workspace))),
        Action::TrueAnswer => return Transition::Replay(Subject::TrueAnswer),
        Action::Cancel => return Transition::Enter(Box::new(Watch::default())),
        Action::Move(wanted @ Move::Line(_)) => {
            display.panel = Panel::Code;
            player.apply(wanted);
        }
        Action::Move(wanted) => player.apply(wanted),
        Action::NextLanguage => {
            (display.panel, display.language) = (Panel::Code, display.language.next());
        }
        Action::Faster => player.speed = player.speed.faster(),
        Action::Slower => player.speed = player.speed.slower(),
        Action::NextPanel(heading) => display.next_panel(heading, panels),
        Action::ShowPanel(panel) => display.panel = panel,
        Action::Heat => display.has_heat ^= true,
        Action::ToggleBreakpoint(point) => watch::toggle_breakpoint(point, workspace),
        Action::ClearBreakpoints => {
            player.breakpoints.clear();
            workspace.notice = Some(crate::text::notices::breakpoints(&[]));
        }
        Action::Zoom => display.is_zoomed_in ^= true,
        _ => {}
    }
    Transition::Stay
}
