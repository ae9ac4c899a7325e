//! The visualizer's state, and how keys change it.
//!
//! [`App`] only routes. A key becomes an [`Action`] through the key table, the open dialog or else
//! the mode acts on the [`Workspace`], and its [`Transition`] says what is on the screen next.
//! Nothing here draws or does I/O: what is to be drawn leaves as a [`View`], and work for the world
//! outside as an [`Effect`], whose outcome returns as a [`Reply`].

mod action;
mod dialogs;
mod effect;
mod files;
mod keys;
mod modes;
pub mod presenter;
mod scene;
pub mod state;
mod view;
mod workspace;

use std::sync::Arc;
use std::time::Duration;

pub use action::{Action, PromptKind};
pub use dialogs::{Dialog, Menu, Prompt};
pub use effect::{Assignment, Effect, Entry, FirstJudged, Judged, News, Purpose, Reply};
pub use keys::{Group, Key, key_names};
pub use scene::{Flag, Scene};
pub use view::{Hint, Lane, Listing, Reveal, Side, Stage, View};
pub use workspace::Workspace;

use crate::diagnose::maze::Diagnosis;
use crate::diagnose::problem::stored_example;
use crate::judge::problem::Problem;
use crate::lesson::Lesson;
use crate::maze::document::{Document, Source};
use crate::search::gallery;
use crate::search::{Mistake, Settings};
use modes::walk::Walk;
use modes::{Debugging, Mode, Replay, Study, Subject, Watch};

pub struct App {
    pub workspace: Workspace,
    mode: Box<dyn Mode>,
    dialog: Option<Dialog>,
    /// What to do once the question about unsaved edits is settled.
    pending: Option<Intent>,
    /// The maze that is being opened is to be shown with no answer beside it.
    hides_next_answer: bool,
    /// The file that the world outside was last asked to judge.
    assignment: Option<Assignment>,
}

/// What a mode or a dialog answers to an action.
pub enum Transition {
    Stay,
    Enter(Box<dyn Mode>),
    /// Enter this mode, and let it have the action.
    HandOver(Box<dyn Mode>, Action),
    /// Draw a route over the current mode.
    Replay(Subject),
    Show(Dialog),
    /// Enter this mode, with this dialog open.
    Finish(Box<dyn Mode>, Dialog),
    Close,
    /// Close the dialog, and give its result to the mode.
    Submit(Action),
    /// Do this, but first ask about any unsaved edits.
    Intend(Intent),
    /// Do what was intended, since the edits are saved or not wanted.
    Proceed,
}

/// Something that takes the puzzle off the screen.
pub enum Intent {
    Quit,
    Case(usize),
    Open(Box<Document>),
    /// Open, and offer the list if there are many cases.
    Browse(Box<Document>),
    /// Make this mistake, on the maze that exposes it.
    Expose(Mistake),
    Lesson(Box<Lesson>),
    /// Play our solution of this problem.
    Example(Arc<Problem>),
}

impl App {
    /// Paused on the parity check. `seed` is for random mazes.
    pub fn new(document: Document, settings: Settings, seed: u64) -> Self {
        let workspace = Workspace::new(document, settings, seed);
        let mode = Box::new(Watch::default());
        Self {
            workspace,
            mode,
            dialog: None,
            pending: None,
            hides_next_answer: false,
            assignment: None,
        }
    }

    /// Shows case `index` of `source`, asking for anything that its format leaves open.
    pub fn open(&mut self, source: Source, index: usize) {
        self.follow(files::open(source, index, Intent::Open));
    }

    /// Shows the maze with nothing that answers it, for the learner to walk.
    pub fn pose_the_puzzle(&mut self) {
        self.mode = Box::new(Walk::begin(&mut self.workspace));
        // A dialog is open only if the file still lacks something, such as T.
        self.hides_next_answer = self.dialog.is_some();
    }

    pub fn begin_lesson(&mut self, lesson: Lesson) {
        self.follow(Transition::Intend(Intent::Lesson(Box::new(lesson))));
        self.mode.tick(Duration::ZERO, &mut self.workspace, &mut || false);
    }

    pub fn debug(&mut self, diagnosis: Diagnosis) {
        self.mode = Box::new(Debugging::begin(diagnosis, &mut self.workspace));
    }

    pub fn press(&mut self, key: Key) {
        let action = match &mut self.dialog {
            Some(dialog) => dialog.press(key),
            None => self.mode.keys().action(key),
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    /// Pasted text goes into the line being typed. Anywhere else it is a maze, or the path of one.
    pub fn paste(&mut self, pasted: &str) {
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) => prompt.paste(pasted),
            _ if !self.mode.can_open_mazes() => {}
            _ => {
                self.follow(Transition::Close);
                let next = files::paste(pasted, &mut self.workspace);
                self.follow(next);
            }
        }
    }

    pub fn act(&mut self, action: Action) {
        let next = match (&mut self.dialog, action) {
            (_, Action::Suspend) => return self.workspace.request(Effect::Suspend),
            (_, Action::SwitchLocale) => return self.workspace.display.switch_locale(),
            (_, Action::Quit) => Transition::Intend(Intent::Quit),
            (Some(dialog), _) => dialog.act(action, &mut self.workspace),
            (None, _) => {
                self.workspace.notice = None;
                self.mode.act(action, &mut self.workspace)
            }
        };
        self.follow(next);
        self.mode.tick(Duration::ZERO, &mut self.workspace, &mut || false);
    }

    pub fn receive(&mut self, reply: Reply) {
        let workspace = &mut self.workspace;
        let next = match (reply, &mut self.dialog) {
            (Reply::Solved(puzzle, answer), _) => {
                workspace.solver.learn_answer(&puzzle, answer);
                Transition::Stay
            }
            (Reply::Counted(maze, counts), _) => {
                workspace.solver.learn_counts(&maze, counts);
                Transition::Stay
            }
            (Reply::Program(news), _) => self.mode.receive(news, workspace),
            (reply, dialog) => files::receive(reply, dialog.as_mut(), workspace),
        };
        self.follow(next);
        self.mode.tick(Duration::ZERO, &mut self.workspace, &mut || false);
    }

    /// What the world outside is to do, including the background work that the screen needs.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        if self.mode.assignment() != self.assignment.as_ref() {
            self.assignment = self.mode.assignment().cloned();
            self.workspace.request(Effect::Judge(self.assignment.clone()));
        }
        self.workspace.take_effects(self.mode.panel(&self.workspace))
    }

    /// How long until [`tick`](Self::tick) has something to do; `None` if only a key can change
    /// anything.
    pub fn idle_for(&self) -> Option<Duration> {
        let panel = self.mode.panel(&self.workspace);
        [self.workspace.idle_for(panel), self.mode.idle_for()].into_iter().flatten().min()
    }

    /// Lets `elapsed` pass, working only for as long as `has_time`.
    pub fn tick(&mut self, elapsed: Duration, mut has_time: impl FnMut() -> bool) {
        self.workspace.tick(elapsed, self.mode.panel(&self.workspace), &mut has_time);
        self.mode.tick(elapsed, &mut self.workspace, &mut has_time);
        let focus = self.mode.focus(&self.workspace);
        self.workspace.display.follow(focus);
    }

    pub fn view(&self) -> View<'_> {
        let view = View { keys: self.mode.keys(), ..self.mode.view(&self.workspace) };
        match &self.dialog {
            Some(dialog) => View { dialog: Some(dialog), hints: dialog.hints(), ..view },
            None => view,
        }
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Enter(mode) => self.mode = mode,
            Transition::HandOver(mode, action) => {
                self.mode = mode;
                self.act(action);
            }
            Transition::Replay(subject) => {
                let beneath = std::mem::replace(&mut self.mode, Box::new(Watch::default()));
                self.mode = Box::new(Replay::over(beneath, subject, &mut self.workspace));
            }
            Transition::Show(dialog) => {
                // So that nothing is missed behind the dialog.
                self.workspace.player.stop();
                self.dialog = Some(dialog);
            }
            Transition::Finish(mode, dialog) => (self.mode, self.dialog) = (mode, Some(dialog)),
            Transition::Close => (self.dialog, self.pending) = (None, None),
            Transition::Submit(action) => {
                self.dialog = None;
                self.act(action);
            }
            Transition::Intend(intent) => {
                self.pending = Some(intent);
                self.follow(match self.workspace.is_unsaved() {
                    true => Transition::Show(Dialog::Unsaved),
                    false => Transition::Proceed,
                });
            }
            Transition::Proceed => {
                self.dialog = None;
                if let Some(intent) = self.pending.take() {
                    self.carry_out(intent);
                }
            }
        }
    }

    fn carry_out(&mut self, intent: Intent) {
        let workspace = &mut self.workspace;
        let settings = Settings::default();
        match intent {
            Intent::Quit => return workspace.request(Effect::Quit),
            Intent::Case(index) => return workspace.show_case(index),
            Intent::Lesson(lesson) => {
                return self.mode = Box::new(Study::begin(*lesson, workspace));
            }
            Intent::Example(problem) => {
                let language = workspace.display.language.into();
                return stored_example(&problem, language)
                    .into_iter()
                    .for_each(|it| self.debug(it));
            }
            Intent::Open(document) => workspace.open(*document, None),
            Intent::Browse(document) => {
                workspace.open(*document, None);
                let has_many = workspace.document.count > 1;
                self.dialog = has_many.then(|| Dialog::Menu(Menu::cases(workspace)));
            }
            Intent::Expose(mistake) => {
                let document = gallery::exposing(mistake).document();
                workspace.open(document, Some(settings.with_mistake(Some(mistake))));
            }
        }
        self.mode = match std::mem::take(&mut self.hides_next_answer) {
            true => Box::new(Walk::begin(workspace)),
            false => Box::new(Watch::default()),
        };
    }
}
