//! The visualizer's state, and how keys change it. Nothing here draws or does I/O: work for the
//! world outside leaves as an [`Effect`], and its outcome returns as a [`Reply`].

mod action;
mod dialogs;
mod files;
mod keys;
pub mod modes;
mod workspace;

use std::path::PathBuf;
use std::time::Duration;

pub use crate::maze::document::{Document, Source};
pub use crate::playback::{Breakpoint, Goal, Heading, Motion, Move, Panel, Player};
pub use action::{Action, Change, Effect, Entry, Guess, PromptKind, Purpose, Reply};
pub use dialogs::Dialog;
pub use dialogs::menu::Menu;
pub use dialogs::prompt::Prompt;
pub use keys::{Key, Row, Scope};
pub use modes::predict::Quiz;
pub use modes::walk::{Standing, Walk};

use crate::maze::generate::Random;
use crate::maze::{Cell, Puzzle};
use crate::search::ladder::Ladder;
use crate::search::{Rules, Settings};
use crate::solve::Answer;
pub(crate) use crate::{lesson, maze::gallery, text as words};
use files::Intent;
use modes::edit::Editor;
use modes::lesson::Progress;
use workspace::solver_cache::{Replay, SolverCache};

/// What the learner is doing.
#[derive(Clone, Debug)]
pub enum Mode {
    Watch,
    Predict(Quiz),
    Walk(Walk),
    Edit,
    Lesson(Box<Progress>),
}

/// How the maze is shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub panel: Panel,
    pub has_heat: bool,
    /// A maze that is too large scrolls after the head, where it would otherwise shrink.
    pub is_zoomed_in: bool,
    /// The middle of a scrolled view. It trails the head, so that small moves do not scroll.
    pub anchor: Cell,
    pub shows_answer: bool,
}

pub struct App {
    pub document: Document,
    /// The document's case, with any edits and any other T.
    pub puzzle: Puzzle,
    pub settings: Settings,
    /// The second lane's settings, in a race.
    pub rival: Option<Settings>,
    /// The checks before the search are off for this puzzle, to show what they saved.
    pub searches_anyway: bool,
    pub player: Player,
    pub mode: Mode,
    pub dialog: Option<Dialog>,
    pub view: View,
    /// Shown until the next key.
    pub notice: Option<String>,
    pub editor: Editor,
    pub solver: SolverCache,
    pub replay: Option<Replay>,
    pub ladder: Ladder,
    /// The puzzle as it was before the edits that have not been saved.
    unedited: Option<Puzzle>,
    /// What to do once the question about unsaved edits is settled.
    intent: Option<Intent>,
    /// Where the file browser is.
    folder: PathBuf,
    random: Random,
    effects: Vec<Effect>,
}

impl App {
    /// Paused on the parity check. `seed` is for random mazes.
    pub fn new(document: Document, settings: Settings, seed: u64) -> Self {
        let puzzle = document.puzzle();
        let folder = document.path.as_ref().and_then(|path| path.parent());
        Self {
            player: Player::new(vec![crate::playback::Live::start(
                puzzle.clone().into(),
                settings,
            )]),
            view: View { anchor: puzzle.maze.start(), ..View::default() },
            notice: words::on_opening(&document, &puzzle),
            folder: folder.filter(|path| *path != "").unwrap_or(".".as_ref()).into(),
            document,
            puzzle,
            settings,
            rival: None,
            searches_anyway: false,
            mode: Mode::Watch,
            dialog: None,
            editor: Editor::default(),
            solver: SolverCache::default(),
            replay: None,
            ladder: Ladder::new(settings.order),
            unedited: None,
            intent: None,
            random: Random::new(seed),
            effects: Vec::new(),
        }
    }

    /// Whose keys apply, dialogs aside.
    pub fn mode_scope(&self) -> Scope {
        match self.mode {
            Mode::Watch => Scope::Watch,
            Mode::Predict(_) => Scope::Predict,
            Mode::Walk(_) => Scope::Walk,
            Mode::Edit => Scope::Edit,
            Mode::Lesson(_) => Scope::Lesson,
        }
    }

    pub fn scope(&self) -> Scope {
        self.dialog.as_ref().map_or(self.mode_scope(), Dialog::scope)
    }

    pub fn is_unsaved(&self) -> bool {
        self.unedited.as_ref().is_some_and(|unedited| *unedited != self.puzzle)
    }

    /// Whether the screen is about the checks that come before the search.
    pub fn is_at_check(&self) -> bool {
        self.player.run().visits() == 0
    }

    /// Whether the learner has yet to say what the parity check finds.
    pub fn hides_verdict(&self) -> bool {
        match &self.mode {
            Mode::Predict(quiz) => quiz.asks_parity,
            Mode::Lesson(class) => class.hides_verdict(),
            _ => false,
        }
    }

    /// The cell that the eye follows.
    pub fn focus(&self) -> Cell {
        let head = match (&self.replay, &self.mode) {
            (Some(replay), _) => replay.path().last().copied(),
            (_, Mode::Edit) => Some(self.editor.cursor),
            (_, Mode::Walk(hand)) => Some(hand.head()),
            _ => self.player.run().head().and_then(|head| head.cell_in(&self.puzzle.maze)),
        };
        head.unwrap_or(self.puzzle.maze.start())
    }

    /// What the world outside is to do, including the background work that the screen needs.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        if self.view.shows_answer || self.settings.mistake.is_some() {
            self.effects.extend(self.solver.want_answer(&self.puzzle));
        }
        if self.view.panel == Panel::Routes && !matches!(self.mode, Mode::Edit) {
            self.effects.extend(self.solver.want_counts(&self.puzzle.maze));
        }
        std::mem::take(&mut self.effects)
    }

    pub fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Read(path, purpose, bytes) => self.file_was_read(path, purpose, bytes),
            Reply::Listed(folder, entries) => self.folder_was_listed(folder, entries),
            Reply::Written(outcome) => self.file_was_written(outcome),
            Reply::Solved(puzzle, answer) if puzzle == self.puzzle => {
                self.solver.learn_answer(answer);
                self.replay_answer();
            }
            Reply::Counted(maze, counts) if maze == self.puzzle.maze => {
                self.solver.learn_counts(counts);
            }
            // The screen has moved on to another puzzle.
            Reply::Solved(..) | Reply::Counted(..) => {}
        }
    }

    /// How long until [`tick`](Self::tick) has something to do; `None` if only a key can change
    /// anything.
    pub fn idle_for(&self) -> Option<Duration> {
        let chores =
            (self.must_rebuild_tree() || self.must_count_visits()).then_some(Duration::ZERO);
        let replay = self.replay.as_ref().and_then(Replay::idle_for);
        [self.player.idle_for(), replay, chores].into_iter().flatten().min()
    }

    /// Lets `elapsed` pass, working only for as long as `has_time`.
    pub fn tick(&mut self, elapsed: Duration, mut has_time: impl FnMut() -> bool) {
        self.player.tick(elapsed, &mut has_time);
        if let Some(replay) = &mut self.replay {
            replay.tick(elapsed);
        }
        while self.must_rebuild_tree() && !self.player.rebuild_tree() && has_time() {}
        while self.must_count_visits() && !self.ladder.advance(&self.puzzle) && has_time() {}
        let trail = |anchor: usize, head: usize| anchor.clamp(head.saturating_sub(2), head + 2);
        let (anchor, head) = (self.view.anchor, self.focus());
        self.view.anchor = Cell::new(trail(anchor.row, head.row), trail(anchor.col, head.col));
    }

    fn must_rebuild_tree(&self) -> bool {
        self.player.lanes()[0].now().tree.is_none()
            && !matches!(self.player.motion, Motion::Seeking(_))
    }

    fn must_count_visits(&self) -> bool {
        self.view.panel == Panel::Ladder && !self.ladder.is_settled(0)
    }

    fn replay_answer(&mut self) {
        if let (true, Some(Answer::Yes(route))) = (self.view.shows_answer, self.solver.answer()) {
            self.replay = Some(Replay::new(route, &self.puzzle.maze));
        }
    }

    /// Back to the parity check, after a change of settings.
    fn restart(&mut self) {
        let rules = self.settings.rules;
        let rules = if self.searches_anyway { rules.during_search() } else { rules };
        let lanes = [self.settings.with_rules(rules)].into_iter().chain(self.rival);
        self.player.restart(
            lanes
                .map(|lane| crate::playback::Live::start(self.puzzle.clone().into(), lane))
                .collect(),
        );
        if self.ladder.order() != self.settings.order {
            self.ladder = Ladder::new(self.settings.order);
        }
        self.replay = None;
        self.view.shows_answer = false;
    }

    /// Puts another puzzle on the screen.
    fn set_puzzle(&mut self, puzzle: Puzzle) {
        if puzzle.maze != self.puzzle.maze {
            self.forget_maze();
        }
        self.puzzle = puzzle;
        self.solver.forget_answer();
        self.ladder = Ladder::new(self.settings.order);
        self.searches_anyway = false;
        if let Mode::Walk(hand) = &mut self.mode {
            *hand = Walk::new(&self.puzzle.maze);
        }
        self.restart();
    }

    fn forget_maze(&mut self) {
        self.solver = SolverCache::default();
        self.player.breakpoints.retain(|point| !matches!(point, Breakpoint::Cell(_)));
    }

    /// The settings that the rule and order keys change: in a race, the second lane's.
    fn adjustable(&mut self) -> &mut Settings {
        self.rival.as_mut().unwrap_or(&mut self.settings)
    }

    /// The most telling opponent for the current settings.
    fn first_rival(&self) -> Settings {
        let has_all = self.settings.rules == Rules::ALL;
        self.settings.with_rules(if has_all { Rules::default() } else { Rules::ALL })
    }
}
