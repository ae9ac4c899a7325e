//! What the modes work on: the open document, the playback, and what is known about them.
//!
//! The search's settings are not a field here. Their one home is the run that is being played.
//! Changing them, or the puzzle, means starting another run.

mod display;
mod history;
mod solver_cache;

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::Effect;
use super::presenter::{BacktrackingPresenter, Presenter, ProgramPresenter, SearchPresenter};
use crate::base::locale::Text;
use crate::lesson::Ticks;
use crate::maze::document::Document;
use crate::maze::generate::Random;
use crate::maze::{Cell, Puzzle};
use crate::playback::{Breakpoint, Live, OnMaze, Panel, Player, Recorded, Run};
use crate::search::ladder::Ladder;
use crate::search::{Rule, Rules, Settings};
use crate::text;
use display::Display;
use history::History;
use solver_cache::SolverCache;

pub struct Workspace {
    pub document: Document,
    /// The open maze. A program that is not about a maze leaves it as it was, out of sight.
    puzzle: Rc<Puzzle>,
    pub player: Player,
    /// What the panels show of the player's run.
    pub presenter: Box<dyn Presenter>,
    pub display: Display,
    /// Shown until the next key.
    pub notice: Option<Text>,
    pub solver: SolverCache,
    pub ladder: Ladder,
    /// Where the file list is.
    pub folder: PathBuf,
    pub random: Random,
    pub ticks: Ticks,
    /// Whether a program that is written in a lesson runs with all of the user's rights.
    pub is_unconfined: bool,
    /// While experiments are running, how many variants they have run.
    pub trials: Option<usize>,
    /// The event and the line that a learner's program was last taken to, to show some evidence.
    pub place_of_evidence: (u64, usize),
    history: History,
    /// Checks that were switched off for this puzzle only, to show what they saved.
    waived: Vec<Rule>,
    effects: Vec<Effect>,
}

impl Workspace {
    pub fn new(document: Document, settings: Settings, seed: u64) -> Self {
        let puzzle = Rc::new(document.puzzle());
        let folder = document.path.as_ref().and_then(|path| path.parent());
        Self {
            player: Player::new(vec![Live::start(puzzle.clone(), settings)]),
            presenter: Box::new(SearchPresenter(puzzle.clone())),
            display: Display::around(puzzle.maze.start()),
            notice: text::notices::on_opening(&document, &puzzle),
            solver: SolverCache::default(),
            ladder: Ladder::new(settings.order),
            folder: folder
                .filter(|path| !path.as_os_str().is_empty())
                .unwrap_or(".".as_ref())
                .into(),
            random: Random::new(seed),
            history: History::starting_at(puzzle.clone()),
            puzzle,
            ticks: Ticks::new(),
            is_unconfined: false,
            trials: None,
            place_of_evidence: (1, 0),
            waived: Vec::new(),
            effects: Vec::new(),
            document,
        }
    }

    /// The run on the screen; in a race, the first.
    pub fn run(&self) -> &dyn Run {
        self.player.run()
    }

    /// The document's case, with any edits and any other T.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The run on the screen, as a search of the open maze.
    pub fn on_maze(&self) -> OnMaze<'_> {
        OnMaze { run: self.run(), puzzle: &self.puzzle }
    }

    /// The settings of each lane.
    pub fn lanes(&self) -> Vec<Settings> {
        self.player.lanes().iter().map(|lane| lane.run().settings()).collect()
    }

    /// The head of the path, or else the start.
    pub fn head(&self) -> Cell {
        let maze = &self.puzzle().maze;
        self.run().head().and_then(|head| head.cell_in(maze)).unwrap_or(maze.start())
    }

    /// Starts the same puzzle again, with these settings for each lane.
    pub fn restart(&mut self, lanes: &[Settings]) {
        self.start(self.puzzle.clone(), lanes);
    }

    /// Changes the last lane's settings and starts again. Returns them before and after.
    pub fn adjust(&mut self, change: impl FnOnce(Settings) -> Settings) -> [Settings; 2] {
        let mut lanes = self.lanes();
        let before = lanes.pop().unwrap_or_default();
        let after = change(before);
        lanes.push(after);
        self.restart(&lanes);
        [before, after]
    }

    pub fn toggle(&mut self, rule: Rule) -> [Settings; 2] {
        self.waived.retain(|&waived| waived != rule);
        self.adjust(|settings| settings.with_rules(settings.rules.toggled(rule)))
    }

    /// Switches off the checks that come before the search, until the puzzle changes.
    pub fn waive_checks(&mut self) {
        let mut lanes = self.lanes();
        let all = lanes[0].rules;
        let kept = lanes[0].rules.during_search();
        self.waived.extend(all.iter().filter(|&rule| !kept.has(rule)));
        lanes[0].rules = kept;
        self.restart(&lanes);
    }

    /// Shows another document in one lane, with other settings or else the same.
    pub fn open(&mut self, document: Document, settings: Option<Settings>) {
        self.document = document;
        let same = self.lanes_for_next_puzzle()[0];
        self.load_case(&[settings.unwrap_or(same)]);
    }

    /// Plays a search of `puzzle`, which comes from no maze file.
    pub fn play_search(&mut self, name: &Text, puzzle: Puzzle, run: Box<dyn Run>) {
        let puzzle = Rc::new(puzzle);
        self.presenter = Box::new(SearchPresenter(puzzle.clone()));
        self.play(name, puzzle, run);
    }

    /// Plays a recorded program, on the maze that it was given, if it was given one.
    pub fn play_program(&mut self, name: &Text, run: Recorded) {
        let case = run.diagnosis.case.as_ref();
        let puzzle = case.map_or(self.puzzle.clone(), |case| case.puzzle.clone().into());
        self.presenter = match BacktrackingPresenter::of(&run) {
            Some(presenter) => Box::new(presenter),
            None => Box::new(ProgramPresenter(run.clone())),
        };
        self.play(name, puzzle, Box::new(run));
    }

    /// Plays `rival` beside the program that is being played, from the start of both.
    pub fn add_rival(&mut self, rival: Recorded) {
        self.player.jump(1);
        self.player.restart(vec![self.run().duplicate(), Box::new(rival)]);
    }

    fn play(&mut self, name: &Text, puzzle: Rc<Puzzle>, run: Box<dyn Run>) {
        self.document = Document::of(name, Puzzle::clone(&puzzle));
        self.history = History::starting_at(puzzle.clone());
        self.notice = None;
        self.ladder = Ladder::new(run.settings().order);
        self.waived.clear();
        self.solver.keep_only(&puzzle);
        self.player.breakpoints.retain(|point| point.is_possible_in(&puzzle.maze));
        self.player.restart(vec![run]);
        self.puzzle = puzzle;
    }

    /// Those that have something to show of the run.
    pub fn panels(&self) -> &'static [Panel] {
        self.presenter.panels()
    }

    pub fn show_case(&mut self, index: usize) {
        self.document.go_to(index);
        let lanes = self.lanes_for_next_puzzle();
        self.load_case(&lanes);
        // The notes are about the whole file, and have been shown.
        self.notice = None;
    }

    /// Another T is only a question to ask of the maze, so it is no edit that needs saving.
    pub fn set_steps(&mut self, steps: usize) {
        let was_saved = !self.is_unsaved();
        self.edit(self.puzzle().with_steps(steps));
        if was_saved {
            self.mark_saved();
        }
    }

    /// Makes `changed` the puzzle, as one step of undo.
    pub fn edit(&mut self, changed: Puzzle) {
        if changed != *self.puzzle() {
            self.history.remember(self.puzzle.clone());
            self.set_puzzle(changed.into());
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.history.undo(&self.puzzle) {
            self.set_puzzle(earlier);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.history.redo(&self.puzzle) {
            self.set_puzzle(later);
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.history.saved != self.puzzle
    }

    pub fn mark_saved(&mut self) {
        self.history.saved = self.puzzle.clone();
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Has the fast solver start on the puzzle, unless it already has.
    pub fn want_answer(&mut self) {
        self.effects.extend(self.solver.want_answer(&self.puzzle));
    }

    /// `panel` is the one on show, here and below. Only it is worth background work.
    pub(super) fn take_effects(&mut self, panel: Option<Panel>) -> Vec<Effect> {
        // A faulty search's verdict is shown beside the true one, and a NO with its reason.
        let run = self.run();
        if run.settings().mistake.is_some() || (run.answer() == Some(false) && run.visits() > 0) {
            self.want_answer();
        }
        if panel == Some(Panel::Routes) {
            self.effects.extend(self.solver.want_counts(&self.puzzle));
        }
        std::mem::take(&mut self.effects)
    }

    pub(super) fn idle_for(&self, panel: Option<Panel>) -> Option<Duration> {
        if self.needs_ladder(panel) { Some(Duration::ZERO) } else { self.player.idle_for() }
    }

    pub(super) fn tick(
        &mut self,
        elapsed: Duration,
        panel: Option<Panel>,
        mut has_time: impl FnMut() -> bool,
    ) {
        self.player.tick(elapsed, &mut has_time);
        let puzzle = self.puzzle.clone();
        while self.needs_ladder(panel) && self.ladder.advance(&puzzle) && has_time() {}
    }

    fn needs_ladder(&self, panel: Option<Panel>) -> bool {
        panel == Some(Panel::Ladder) && !self.ladder.is_complete()
    }

    fn lanes_for_next_puzzle(&mut self) -> Vec<Settings> {
        let mut lanes = self.lanes();
        lanes[0].rules = self.waived.drain(..).fold(lanes[0].rules, Rules::with);
        lanes
    }

    fn load_case(&mut self, lanes: &[Settings]) {
        let puzzle = Rc::new(self.document.puzzle());
        if puzzle.maze != self.puzzle().maze {
            self.player.breakpoints.retain(|point| !matches!(point, Breakpoint::Cell(_)));
        }
        self.notice = text::notices::on_opening(&self.document, &puzzle);
        self.history = History::starting_at(puzzle.clone());
        self.start(puzzle, lanes);
    }

    fn set_puzzle(&mut self, puzzle: Rc<Puzzle>) {
        self.player.breakpoints.retain(|point| point.is_possible_in(&puzzle.maze));
        let lanes = self.lanes_for_next_puzzle();
        self.start(puzzle, &lanes);
    }

    fn start(&mut self, puzzle: Rc<Puzzle>, lanes: &[Settings]) {
        if puzzle != self.puzzle || lanes[0].order != self.run().settings().order {
            self.ladder = Ladder::new(lanes[0].order);
        }
        self.solver.keep_only(&puzzle);
        self.player.restart(lanes.iter().map(|&lane| Live::start(puzzle.clone(), lane)).collect());
        self.presenter = Box::new(SearchPresenter(puzzle.clone()));
        self.puzzle = puzzle;
    }
}
