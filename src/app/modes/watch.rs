//! What each action does in each mode.

use crate::app::files::Intent;
use crate::app::workspace::solver_cache::Replay;
use crate::app::{
    Action, App, Breakpoint, Dialog, Effect, Guess, Heading, Key, Mode, Motion, Walk,
};
use crate::app::{Move, Panel, Quiz, Source, words};
use crate::maze::{Cell, Direction};

impl App {
    pub fn press(&mut self, key: Key) {
        if let Some(Dialog::Prompt(prompt)) = &mut self.dialog
            && prompt.type_key(key)
        {
            return;
        }
        match (self.scope().action(key), &self.dialog) {
            (_, Some(Dialog::Prompt(_))) if key == Key::Enter => self.act(Action::Accept),
            (Some(action), _) => self.act(action),
            (None, Some(Dialog::Help | Dialog::Message { .. })) => self.act(Action::Cancel),
            (None, _) => {}
        }
    }

    /// Pasted text goes into the line being typed. Anywhere else it is taken as a maze.
    pub fn paste(&mut self, text: &str) {
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) => prompt.paste(text),
            _ => {
                self.cancel_dialog();
                self.open(Source::named(words::PASTED, text), 0);
            }
        }
    }

    pub fn act(&mut self, action: Action) {
        if action == Action::Suspend {
            return self.effects.push(Effect::Suspend);
        }
        if let Some(dialog) = self.dialog.take() {
            return self.act_in_dialog(dialog, action);
        }
        self.notice = None;
        let was_showing = self.replay.is_some() || self.view.shows_answer;
        if !matches!(action, Action::Zoom | Action::Help | Action::NextPanel(_)) {
            (self.replay, self.view.shows_answer) = (None, false);
        }
        match action {
            Action::Cancel if was_showing => {}
            Action::Quit => self.intend(Intent::Quit),
            Action::Help => self.show(Dialog::Help),
            Action::Ask(kind) => self.ask(kind),
            Action::Save => self.ask(crate::app::PromptKind::SavePath),
            Action::Lessons => self.list_lessons_from(0),
            Action::NextPanel(heading) => self.next_panel(heading),
            Action::ShowPanel(panel) => self.view.panel = panel,
            Action::Faster => self.player.speed = self.player.speed.faster(),
            Action::Slower => self.player.speed = self.player.speed.slower(),
            Action::TrueAnswer => {
                self.player.stop();
                self.view.shows_answer = !was_showing;
                self.replay_answer();
            }
            _ => match self.mode {
                Mode::Watch => self.act_in_watch(action),
                Mode::Predict(_) => self.act_in_predict(action),
                Mode::Walk(_) => self.act_in_walk(action),
                Mode::Edit => self.act_in_editor(action),
                Mode::Lesson(_) => self.act_in_lesson(action),
            },
        }
    }

    fn act_in_watch(&mut self, action: Action) {
        match action {
            Action::Move(Move::FirstDifference) if self.rival.is_none() => {
                self.notice = Some(words::NO_RACE.into());
            }
            Action::Move(wanted) => self.player.apply(wanted),
            Action::Cancel if self.player.motion != Motion::Paused => self.player.stop(),
            Action::Cancel | Action::Compare if self.rival.is_some() => {
                self.rival = None;
                self.restart();
            }
            Action::Compare => {
                (self.rival, self.view.panel) = (Some(self.first_rival()), Panel::Stack);
                self.restart();
            }
            Action::Toggle(rule) => {
                let settings = self.adjustable();
                settings.rules = settings.rules.toggled(rule);
                self.notice = Some(words::rule_switched(rule, self.adjustable().rules.has(rule)));
                self.searches_anyway = false;
                self.restart();
            }
            Action::SearchAnyway if self.player.run().refusal().is_some() => {
                self.searches_anyway = true;
                self.restart();
                self.player.apply(Move::Play(Heading::Forwards));
            }
            Action::SearchAnyway => self.notice = Some(words::NOTHING_REFUSED.into()),
            Action::SetSteps(steps) => self.set_steps(steps),
            Action::NextLength(heading) => self.next_length(heading),
            Action::Heat => self.view.has_heat ^= true,
            Action::Zoom => self.view.is_zoomed_in ^= true,
            Action::ReplayRoute => match self.player.run().route() {
                Some(route) => self.replay = Some(Replay::new(&route, &self.puzzle.maze)),
                None => self.notice = Some(words::NO_ROUTE_YET.into()),
            },
            Action::Press(cell) if !self.puzzle.maze.is_wall(cell) => {
                self.toggle_breakpoint(Breakpoint::Cell(cell));
            }
            Action::Case(heading) => self.next_case(heading),
            Action::Cases => self.list_cases(),
            Action::Mistakes => self.list_mistakes(),
            Action::Open => self.browse(self.folder.clone()),
            Action::Reload => self.reload(),
            Action::Predict | Action::Walk | Action::Edit => self.take_up(action),
            _ => {}
        }
    }

    /// Leaves watching for one of the things that a learner does by hand.
    fn take_up(&mut self, activity: Action) {
        if self.rival.take().is_some() {
            self.restart();
        }
        self.player.stop();
        self.mode = match activity {
            Action::Predict => Mode::Predict(Quiz::begin(&mut self.player)),
            Action::Walk => Mode::Walk(Walk::new(&self.puzzle.maze)),
            _ => {
                if !self.is_unsaved() {
                    self.unedited = Some(self.puzzle.clone());
                }
                Mode::Edit
            }
        };
    }

    fn act_in_predict(&mut self, action: Action) {
        let Mode::Predict(quiz) = &mut self.mode else { return };
        match action {
            Action::Guess(guess) => quiz.guess(guess, &self.puzzle, &mut self.player),
            Action::Steer(way) => quiz.guess(Guess::Go(way), &self.puzzle, &mut self.player),
            Action::Back => {
                self.player.jump(1);
                *quiz = Quiz::begin(&mut self.player);
            }
            Action::Cancel => self.mode = Mode::Watch,
            _ => {}
        }
    }

    fn act_in_walk(&mut self, action: Action) {
        let Mode::Walk(hand) = &mut self.mode else { return };
        let way_to = |cell: Cell| Direction::between(hand.head(), cell);
        match action {
            Action::Steer(direction) => hand.steer(&self.puzzle, direction),
            Action::Press(cell) | Action::Drag(cell) if cell.distance(hand.head()) == 1 => {
                hand.steer(&self.puzzle, way_to(cell));
            }
            Action::Undo => hand.undo(),
            Action::Back => *hand = Walk::new(&self.puzzle.maze),
            Action::Cancel => self.mode = Mode::Watch,
            _ => {}
        }
    }

    fn act_in_editor(&mut self, action: Action) {
        let (editor, puzzle) = (&mut self.editor, &mut self.puzzle);
        match action {
            Action::Steer(direction) => editor.steer(&puzzle.maze, direction),
            Action::Change(change) => self.notice = editor.change(puzzle, change).err(),
            Action::Press(cell) => editor.press(puzzle, cell),
            Action::Drag(cell) => editor.drag(puzzle, cell),
            Action::Undo => editor.undo(puzzle),
            Action::Redo => editor.redo(puzzle),
            Action::Cancel => {
                self.mode = Mode::Watch;
                if !self.is_unsaved() {
                    self.unedited = None;
                }
                self.forget_maze();
                self.set_puzzle(self.puzzle.clone());
            }
            _ => {}
        }
    }

    pub fn set_steps(&mut self, steps: usize) {
        let changed = self.puzzle.with_steps(steps);
        match self.mode {
            Mode::Edit => self.editor.commit(&mut self.puzzle, changed),
            _ => self.set_puzzle(changed),
        }
    }

    pub fn toggle_breakpoint(&mut self, point: Breakpoint) {
        let points = &mut self.player.breakpoints;
        match points.iter().position(|&set| set == point) {
            Some(index) => drop(points.remove(index)),
            None => points.push(point),
        }
        self.notice = Some(words::breakpoints(points));
    }

    /// A race has room for the ladder only.
    fn next_panel(&mut self, heading: Heading) {
        let panels =
            if self.rival.is_some() { &[Panel::Stack, Panel::Ladder][..] } else { &Panel::ALL };
        let now = panels.iter().position(|&panel| panel == self.view.panel).unwrap_or(0);
        let by = if heading == Heading::Forwards { 1 } else { panels.len() - 1 };
        self.view.panel = panels[(now + by) % panels.len()];
    }

    fn next_length(&mut self, heading: Heading) {
        self.view.panel = Panel::Routes;
        let Some(Ok(counts)) = self.solver.counts() else { return };
        let mut lengths = counts.iter().map(|(length, _)| length);
        let next = match heading {
            Heading::Forwards => lengths.find(|&length| length > self.puzzle.steps),
            Heading::Backwards => lengths.rfind(|&length| length < self.puzzle.steps),
        };
        drop(lengths);
        if let Some(steps) = next {
            self.set_steps(steps);
        }
    }

    fn next_case(&mut self, heading: Heading) {
        let next = match heading {
            Heading::Forwards => Some(self.document.index + 1),
            Heading::Backwards => self.document.index.checked_sub(1),
        };
        match next.filter(|&index| index < self.document.cases().len()) {
            Some(index) => self.intend(Intent::Case(index)),
            None => self.notice = Some(words::NO_MORE_CASES.into()),
        }
    }
}
