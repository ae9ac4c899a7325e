//! Taking a lesson.
//!
//! | file | has |
//! |---|---|
//! | `attempt` | the tries at a question, and the answer that is being made |
//! | `stage` | which run is played, and how it gets to an event |
//! | `exercise` | the learner's own program |
//! | `keys`, `view`, `said` | the keys, the picture and the words |

mod attempt;
mod exercise;
mod keys;
mod said;
mod stage;
mod view;

use std::time::Duration;

pub use keys::{KEYS, NUMBER_KEYS, POINTING_KEYS};

use super::{Debugging, HasTime, Mode, Watch, common, watch};
use crate::app::keys::Keys;
use crate::app::{Action, Assignment, Dialog, Effect, Menu, News, Transition, View, Workspace};
use crate::lesson::{
    Answer, Aside, Beside, Choice, Lesson, NamedLine, Page, Question, Subject, Tick,
};
use crate::listing::Language;
use crate::maze::Cell;
use crate::playback::{Heading, Motion, Panel, Slipped, Speed};
use crate::search::Settings;
use crate::search::gallery::GALLERY;
use crate::text;
use crate::text::lesson::Work;
use attempt::{Attempts, Entry, Settlement};
use exercise::Exercise;

pub struct Study {
    lesson: Lesson,
    index: usize,
    /// For each page.
    attempts: Vec<Attempts>,
    /// The answer that is being made, while a question that is answered by doing is open.
    entry: Option<Entry>,
    /// The search is on its way to the page's event, and the page's words wait for it.
    is_arriving: bool,
    /// The stage shows what the last wrong answer would have done.
    is_showing_aside: bool,
    /// The learner's speed, while a long run is played faster than that.
    own_speed: Option<Speed>,
    /// `,` or `.` has been pressed, and waits for the routes to be counted.
    next_length: Option<Heading>,
    /// The one that was begun last.
    exercise: Option<Exercise>,
}

impl Study {
    pub fn begin(lesson: Lesson, workspace: &mut Workspace) -> Self {
        workspace.player.breakpoints.clear();
        let mut study = Self {
            attempts: vec![Attempts::default(); lesson.pages.len()],
            lesson,
            index: 0,
            entry: None,
            is_arriving: false,
            is_showing_aside: false,
            own_speed: None,
            next_length: None,
            exercise: None,
        };
        study.load(workspace);
        study.turn_to(0, workspace);
        study
    }

    fn page(&self) -> &Page {
        &self.lesson.pages[self.index]
    }

    /// The page's question, until it has been settled.
    fn open_question(&self) -> Option<&Question> {
        self.page().question.as_ref().filter(|_| self.attempts[self.index].outcome.is_none())
    }

    /// Whether the screen must keep an answer to itself.
    fn is_holding_back(&self) -> bool {
        self.open_question().is_some()
    }

    /// What the last wrong answer would have done, while that is on show.
    fn aside(&self) -> Option<&Aside> {
        let wrong = self.attempts[self.index].wrong.last().filter(|_| self.is_showing_aside)?;
        self.open_question()?.aside_for(wrong)
    }

    fn debugging(&self) -> Option<&Debugging> {
        self.exercise.as_ref()?.debugging.as_ref()
    }

    /// A page that does not show the search at work is not about it. While a question is open, the
    /// search would answer it.
    fn can_move_the_search(&self) -> bool {
        let page = self.page();
        let is_at_work = page.question.as_ref().map_or(page.event, |it| it.then) > 1
            || page.beside == Beside::Panel(Panel::Routes)
            || page.race.is_some();
        page.has_tabs()
            || self.is_showing_aside
            || (page.shows_subject && is_at_work && self.open_question().is_none())
    }

    fn has_program_tabs(&self) -> bool {
        self.is_showing_aside || matches!(self.page().beside, Beside::First(_))
    }

    fn lines(&self, language: Language) -> Vec<NamedLine> {
        self.page().subject.as_ref().map_or(Vec::new(), |subject| subject.lines(language))
    }

    fn turn_to(&mut self, index: usize, workspace: &mut Workspace) {
        let before = std::mem::replace(&mut self.index, index);
        let was_aside = std::mem::take(&mut self.is_showing_aside);
        if was_aside || !self.is_loaded(&self.lesson.pages[before], workspace) {
            self.load(workspace);
        }
        self.choose_panel(workspace);
        workspace.display.has_heat = self.page().has_heat;
        self.head_for(self.page().event, workspace);
        if !self.page().shows_subject {
            workspace.player.stop();
        }
        self.is_arriving = true;
        self.clear_entry(workspace);
    }

    fn clear_entry(&mut self, workspace: &Workspace) {
        let lines = self.lines(workspace.display.language);
        self.entry = self.open_question().and_then(|it| Entry::of(&it.answer, &lines, workspace));
    }

    fn answer(&mut self, given: Answer, workspace: &mut Workspace) {
        let page = &self.lesson.pages[self.index];
        let Some(question) = &page.question else { return };
        if question.is_answered_by(&given, page) {
            return self.settle(Settlement::Solved(given), workspace);
        }
        if let Some(aside) = question.aside_for(&given).cloned() {
            self.show_aside(&aside, workspace);
        } else if let Answer::Choice(index) = given
            && let Choice::Code(_, Some(slip)) = question.choices[index]
            && let Some(puzzle) = page.subject.as_ref().and_then(Subject::puzzle)
            && let Some(run) = Slipped::start(puzzle, slip)
        {
            workspace.play_search(&self.lesson.title, puzzle.clone(), Box::new(run));
            self.head_for(u64::MAX, workspace);
        }
        self.attempts[self.index].wrong.push(given);
    }

    fn settle(&mut self, outcome: Settlement, workspace: &mut Workspace) {
        if matches!(self.page().beside, Beside::Draft(_)) {
            self.load(workspace);
        }
        let then = self.page().question.as_ref().map_or(1, |question| question.then);
        if let Some(panel) = self.page().question.as_ref().and_then(|it| it.then_panel) {
            workspace.display.panel = panel;
        }
        self.play_to(then, stage::SECONDS_FOR_AN_ANSWER, workspace);
        self.attempts[self.index].outcome = Some(outcome);
        self.entry = None;
    }

    /// That of this page, if it has one.
    fn begin_exercise(&mut self) -> Option<&mut Exercise> {
        let problem = self.page().exercise.clone()?;
        self.exercise.take_if(|exercise| exercise.page != self.index);
        Some(self.exercise.get_or_insert(Exercise::new(self.index, problem)))
    }

    fn page_of_an_exercise(&self) -> Option<usize> {
        let pages = &self.lesson.pages;
        (self.index..pages.len()).find(|&index| pages[index].exercise.is_some())
    }

    /// Comes back from wherever the learner is, and from a failing run.
    fn return_to_exercise(&mut self, workspace: &mut Workspace) {
        let Some(exercise) = &mut self.exercise else { return };
        let page = exercise.page;
        if exercise.stop_debugging(workspace) {
            workspace.player.breakpoints.clear();
            self.load(workspace);
        }
        self.turn_to(page, workspace);
    }

    /// A lesson with exercises is done when they are. Any other is done when its questions are.
    fn is_done(&self) -> bool {
        let pages = || self.lesson.pages.iter().zip(&self.attempts);
        let mut exercises = pages().filter(|(page, _)| page.exercise.is_some()).peekable();
        if exercises.peek().is_some() {
            return exercises.all(|(_, attempts)| attempts.is_accepted);
        }
        let mut questions = pages().filter(|(page, _)| page.question.is_some());
        questions.all(|(_, attempts)| matches!(attempts.outcome, Some(Settlement::Solved(_))))
    }

    /// A tick is never taken back.
    fn give_tick(&self, tick: Tick, workspace: &mut Workspace) {
        if let Some(name) = self.lesson.name {
            let best = workspace.ticks.entry(name.into()).or_insert(tick);
            *best = tick.max(*best);
            workspace.request(Effect::Tick(name, tick));
        }
    }

    /// The search of the last maze stays, to be watched freely.
    fn leave(&mut self, workspace: &mut Workspace) -> Box<Watch> {
        self.restore_speed(workspace);
        if workspace.run().line().is_none() || self.page().subject.is_none() {
            workspace.open(GALLERY[0].document(), Some(Settings::default()));
        }
        workspace.display.panel = Panel::default();
        Box::default()
    }

    /// Gives the score, and offers the next lesson if this is a built-in one.
    fn finish(&mut self, workspace: &mut Workspace) -> Transition {
        let settled = self.attempts.iter().filter(|attempts| attempts.outcome.is_some());
        let correct = settled.clone().filter(|attempts| attempts.was_right_at_once()).count();
        let tick = if self.is_done() { Tick::Done } else { Tick::Seen };
        let has_exercise = self.lesson.pages.iter().any(|page| page.exercise.is_some());
        let score = text::lesson::score(correct, settled.count(), tick, has_exercise);
        let watch = self.leave(workspace);
        self.give_tick(tick, workspace);
        let dialog = match self.lesson.name {
            Some(name) => Dialog::Menu(Menu::lessons(Some(name), workspace)),
            None => Dialog::Message { title: text::lesson::TITLE, text: score.clone() },
        };
        workspace.notice = Some(score);
        Transition::Finish(watch, dialog)
    }

    /// `None` if no failing run is on show.
    fn act_on_failure(&mut self, action: Action, workspace: &mut Workspace) -> Option<Transition> {
        let exercise = self.exercise.as_mut()?;
        let debugging = exercise.debugging.as_mut()?;
        match action {
            Action::Cancel => self.return_to_exercise(workspace),
            Action::Reload => exercise.judge_now(workspace),
            _ => return Some(debugging.act(action, workspace)),
        }
        Some(Transition::Stay)
    }

    /// Whether the answer that is being made has taken the action.
    fn act_on_entry(&mut self, action: Action, workspace: &mut Workspace) -> bool {
        let lines = self.lines(workspace.display.language);
        let is_code_hidden = self.has_program_tabs() && workspace.display.panel != Panel::Code;
        match &mut self.entry {
            _ if self.is_arriving || self.is_showing_aside => false,
            // No line is picked unseen.
            Some(Entry::Line(_))
                if is_code_hidden && matches!(action, Action::Steer(_) | Action::Accept) =>
            {
                workspace.display.panel = Panel::Code;
                true
            }
            Some(entry) => {
                let Some(given) = entry.act(action, &lines, workspace.puzzle()) else {
                    return false;
                };
                given.into_iter().for_each(|given| self.answer(given, workspace));
                true
            }
            None => false,
        }
    }
}

impl Mode for Study {
    fn keys(&self) -> Keys {
        match (self.debugging(), &self.entry) {
            (Some(debugging), _) => debugging.keys(),
            (_, Some(Entry::Number(_))) if self.is_showing_aside => keys::WRONG_NUMBER_KEYS,
            _ if self.is_showing_aside => KEYS,
            (_, None) => KEYS,
            (_, Some(Entry::Number(_))) => NUMBER_KEYS,
            (_, Some(_)) => POINTING_KEYS,
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        self.next_length = None;
        if let Some(next) = self.act_on_failure(action, workspace) {
            return next;
        }
        if let Action::Type(_) = action {
            self.close_aside(workspace);
        }
        if self.act_on_entry(action, workspace) {
            return Transition::Stay;
        }
        let is_last = self.index + 1 == self.lesson.pages.len();
        let choices = self.open_question().map(|question| question.choices.len());
        match (action, choices) {
            (Action::Accept | Action::Back | Action::Cancel, _) if self.is_showing_aside => {
                self.close_aside(workspace);
            }
            (Action::Cancel, _) if matches!(workspace.player.motion, Motion::Seeking(_)) => {
                workspace.player.stop();
            }
            (Action::Cancel, _) => return Transition::Enter(self.leave(workspace)),
            (Action::Open, _) => return Transition::HandOver(self.leave(workspace), action),
            // One press too many, in taking back a step or a digit, must not turn the page.
            (Action::Back, _)
                if self
                    .entry
                    .as_ref()
                    .is_some_and(|it| it.is_begun(&self.attempts[self.index])) => {}
            (Action::Back, _) => self.turn_to(self.index.saturating_sub(1), workspace),
            (Action::Help | Action::Lessons | Action::Faster | Action::Slower, _) => {
                return common(action, workspace);
            }
            (Action::NextLanguage, _) => self.switch_language(workspace),
            (Action::GoToExercise, _) => {
                let page = self.page_of_an_exercise();
                page.into_iter().for_each(|page| self.turn_to(page, workspace));
            }
            _ if self.is_arriving => workspace.player.stop(),
            (Action::Pick(choice), Some(count)) if choice < count => {
                self.close_aside(workspace);
                self.answer(Answer::Choice(choice), workspace);
            }
            (Action::TrueAnswer, Some(_)) => {
                self.close_aside(workspace);
                self.settle(Settlement::Shown, workspace);
            }
            (Action::Accept, None) if is_last => return self.finish(workspace),
            (Action::Accept, None) => self.turn_to(self.index + 1, workspace),
            (Action::SaveStarter, _) => {
                self.begin_exercise().into_iter().for_each(|it| it.save_starter(workspace));
            }
            (Action::Reload, _) => {
                self.begin_exercise().into_iter().for_each(|it| it.judge_now(workspace));
            }
            (Action::TrueAnswer, _) => {}
            (Action::NextLength(heading), None) if workspace.display.panel == Panel::Routes => {
                self.next_length = Some(heading)
            }
            (Action::SetSteps(steps), None) => workspace.set_steps(steps),
            _ if self.page().has_tabs() => return common(action, workspace),
            (Action::NextPanel(_) | Action::ShowPanel(_), _) if self.has_program_tabs() => {
                return common(action, workspace);
            }
            (Action::Move(wanted), _) if self.can_move_the_search() => {
                workspace.player.apply(wanted)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn view<'a>(&'a self, workspace: &'a Workspace) -> View<'a> {
        match self.debugging() {
            Some(debugging) => view::of_a_failure(debugging.view(workspace)),
            None => view::of(self, workspace),
        }
    }

    /// What is pasted while a program is being written is meant for the editor.
    fn can_open_mazes(&self) -> bool {
        self.assignment().is_none()
    }

    fn focus(&self, workspace: &Workspace) -> Cell {
        self.entry.as_ref().and_then(Entry::cell).unwrap_or(workspace.head())
    }

    fn panel(&self, workspace: &Workspace) -> Option<Panel> {
        matches!(self.page().beside, Beside::Panel(_) | Beside::Tabs(_))
            .then_some(workspace.display.panel)
    }

    fn assignment(&self) -> Option<&Assignment> {
        self.exercise.as_ref()?.assignment.as_ref()
    }

    fn receive(&mut self, news: News, workspace: &mut Workspace) -> Transition {
        // A dialog that is open over the failing run is about the text as it was.
        let closes_dialog = self.debugging().is_some() && matches!(news, News::Judging(_));
        if let News::Judging(_) | News::Judged(_) = news {
            self.return_to_exercise(workspace);
        }
        let Some(exercise) = &mut self.exercise else { return Transition::Stay };
        let next = exercise.receive(news, workspace);
        if matches!(exercise.work, Work::Accepted) {
            self.attempts[exercise.page].is_accepted = true;
            if self.is_done() {
                self.give_tick(Tick::Done, workspace);
            }
        }
        if closes_dialog { Transition::Close } else { next }
    }

    fn tick(&mut self, _: Duration, workspace: &mut Workspace, _: HasTime) {
        if workspace.player.motion == Motion::Paused {
            self.restore_speed(workspace);
            if std::mem::take(&mut self.is_arriving) {
                self.clear_entry(workspace);
            }
        }
        watch::choose_length(&mut self.next_length, workspace);
    }
}
