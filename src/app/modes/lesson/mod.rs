//! Taking a lesson.

mod attempt;
mod view;

use std::time::Duration;

use super::{HasTime, Mode, Watch, common, watch};
use crate::app::keys::{self, Group, Key::*, Keys, group, row};
use crate::app::{Action, Dialog, Effect, Menu, Transition, View, Workspace};
use crate::lesson::{Answer, Beside, Choice, Lesson, Page, Question, Subject};
use crate::listing::{Language, SourceLine};
use crate::maze::Cell;
use crate::playback::Heading::{self, Backwards, Forwards};
use crate::playback::{Live, Motion, Move, Panel, Player, Recorded, Slipped};
use crate::search::Settings;
use crate::search::gallery::GALLERY;
use crate::text;
use crate::text::keys::help;
use attempt::{Attempts, Entry, Settlement};

/// A page further ahead than this is jumped to, since playing there would be a wait.
const MAX_EVENTS_PLAYED: u64 = 40;

#[rustfmt::skip]
const PAGES: Group = group(help::IN_A_LESSON, &[
    row(help::NEXT_PAGE, &[(Enter, Action::Accept)]),
    row(help::PREVIOUS_PAGE, &[(Backspace, Action::Back)]),
    row(help::SHOW_ANSWER, &[(Char('a'), Action::TrueAnswer)]),
    row(help::SAVE_STARTER, &[(Char('s'), Action::SaveStarter)]),
    keys::LANGUAGE, keys::LESSONS,
]);

#[rustfmt::skip]
pub const KEYS: Keys = Keys(&[
    PAGES,
    group(help::AMONG_CHOICES, &[row(help::ANSWER, &[
        (Char('1'), Action::Pick(0)), (Char('2'), Action::Pick(1)), (Char('3'), Action::Pick(2)),
        (Char('4'), Action::Pick(3)), (Char('5'), Action::Pick(4)),
    ])]),
    group(help::ITS_SEARCH, &[
        keys::PLAY, keys::EVENTS, keys::SPEED, keys::ENDS, keys::PANELS, keys::LINES,
        row(help::LENGTHS, &[(Char(','), Action::NextLength(Backwards)), (Char('.'), Action::NextLength(Forwards))]),
    ]),
]);

pub const POINTING_KEYS: Keys =
    Keys(&[PAGES, group(help::POINTING, &[row(help::POINT, keys::ARROWS)])]);

#[rustfmt::skip]
pub const NUMBER_KEYS: Keys = Keys(&[PAGES, group(help::TYPING, &[
    row(help::DIGITS, &[
        (Char('0'), Action::Type('0')), (Char('1'), Action::Type('1')), (Char('2'), Action::Type('2')),
        (Char('3'), Action::Type('3')), (Char('4'), Action::Type('4')), (Char('5'), Action::Type('5')),
        (Char('6'), Action::Type('6')), (Char('7'), Action::Type('7')), (Char('8'), Action::Type('8')),
        (Char('9'), Action::Type('9')),
    ]),
    row(help::MINUS, &[(Char('-'), Action::Type('-'))]),
])]);

pub struct Study {
    lesson: Lesson,
    index: usize,
    /// For each page.
    attempts: Vec<Attempts>,
    /// The answer that is being made, while a question that is answered by doing is open.
    entry: Option<Entry>,
    /// The search is on its way to the page's event, and the page's words wait for it.
    is_arriving: bool,
    /// `,` or `.` has been pressed, and waits for the routes to be counted.
    next_length: Option<Heading>,
}

impl Study {
    pub fn begin(lesson: Lesson, workspace: &mut Workspace) -> Self {
        workspace.player.breakpoints.clear();
        let attempts = vec![Attempts::default(); lesson.pages.len()];
        let mut study =
            Self { attempts, lesson, index: 0, entry: None, is_arriving: false, next_length: None };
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

    /// A page that does not show the search at work is not about it. While a question is open, the
    /// search would answer it.
    fn can_move_the_search(&self) -> bool {
        let page = self.page();
        let is_at_work = page.question.as_ref().map_or(page.event, |it| it.then) > 1
            || page.beside == Beside::Panel(Panel::Routes);
        page.has_tabs() || (page.shows_subject && is_at_work && self.open_question().is_none())
    }

    fn lines(&self, language: Language) -> Vec<SourceLine> {
        self.page().subject.as_ref().map_or(Vec::new(), |subject| subject.lines(language))
    }

    fn load(&self, workspace: &mut Workspace) {
        let title = &self.lesson.title;
        let (puzzle, settings) = match &self.page().subject {
            Some(Subject::Program(example)) => {
                return workspace.play_program(title, Recorded::start(example.diagnosis()));
            }
            Some(Subject::Maze(puzzle, settings)) => (puzzle.clone(), *settings),
            // The page shows no search, so the open maze stays, out of sight.
            None => (workspace.puzzle().clone(), Settings::default()),
        };
        let run = Live::start(puzzle.clone().into(), settings);
        workspace.play_search(title, puzzle, run);
    }

    fn turn_to(&mut self, index: usize, workspace: &mut Workspace) {
        let before = std::mem::replace(&mut self.index, index);
        let page = &self.lesson.pages[index];
        let run = workspace.run();
        let is_playing_it = match &page.subject {
            Some(Subject::Maze(puzzle, settings)) => {
                workspace.puzzle() == puzzle && run.settings() == *settings && run.line().is_some()
            }
            subject => *subject == self.lesson.pages[before].subject,
        };
        if !is_playing_it {
            self.load(workspace);
        }
        if let Beside::Panel(panel) | Beside::Tabs(panel) = page.beside {
            workspace.display.panel = panel;
        }
        (workspace.display.has_heat, workspace.starter) = (page.has_heat, None);
        head_for(page.event, &mut workspace.player);
        if !page.shows_subject {
            workspace.player.stop();
        }
        self.is_arriving = true;
        self.clear_entry(workspace);
    }

    fn clear_entry(&mut self, workspace: &Workspace) {
        self.entry =
            self.open_question().and_then(|question| Entry::of(&question.answer, workspace));
    }

    fn answer(&mut self, given: Answer, workspace: &mut Workspace) {
        let page = &self.lesson.pages[self.index];
        let Some(question) = &page.question else { return };
        if question.is_answered_by(&given, page) {
            return self.settle(Settlement::Solved(given), workspace);
        }
        if let (Answer::Choice(index), Some(puzzle)) =
            (&given, page.subject.as_ref().and_then(Subject::puzzle))
            && let Choice::Code(_, Some(slip)) = question.choices[*index]
            && let Some(run) = Slipped::start(puzzle, slip)
        {
            workspace.play_search(&self.lesson.title, puzzle.clone(), Box::new(run));
            head_for(u64::MAX, &mut workspace.player);
        }
        self.attempts[self.index].wrong.push(given);
    }

    fn settle(&mut self, outcome: Settlement, workspace: &mut Workspace) {
        if matches!(self.page().beside, Beside::Draft(_)) {
            self.load(workspace);
        }
        let then = self.page().question.as_ref().map_or(1, |question| question.then);
        head_for(then, &mut workspace.player);
        (self.attempts[self.index].outcome, self.entry) = (Some(outcome), None);
    }

    /// The search of the last maze stays, to be watched freely.
    fn leave(&self, workspace: &mut Workspace) -> Box<Watch> {
        if workspace.run().line().is_none() || self.page().subject.is_none() {
            workspace.open(GALLERY[0].document(), Some(Settings::default()));
        }
        workspace.display.panel = Panel::default();
        Box::default()
    }

    /// Gives the score, and offers the next lesson if this is a built-in one.
    fn finish(&self, workspace: &mut Workspace) -> Transition {
        let settled = self.attempts.iter().filter(|attempts| attempts.outcome.is_some());
        let correct = settled.clone().filter(|attempts| attempts.was_right_at_once()).count();
        let score = text::lesson::score(correct, settled.count());
        let watch = self.leave(workspace);
        let dialog = match self.lesson.name {
            Some(name) => {
                workspace.finished.insert(name.into());
                workspace.request(Effect::Finished(name));
                Dialog::Menu(Menu::lessons(Some(name), workspace))
            }
            None => Dialog::Message { title: text::lesson::TITLE, text: score.clone() },
        };
        workspace.notice = Some(score);
        Transition::Finish(watch, dialog)
    }
}

fn head_for(event: u64, player: &mut Player) {
    let event = event.min(player.total().unwrap_or(u64::MAX));
    let ahead = event.checked_sub(player.position());
    player.apply(Move::To(event));
    match ahead {
        Some(0) => player.motion = Motion::Paused,
        Some(..=MAX_EVENTS_PLAYED) => player.motion = Motion::PlayingTo(event),
        _ => {}
    }
}

impl Mode for Study {
    fn keys(&self) -> Keys {
        match &self.entry {
            None => KEYS,
            Some(Entry::Number(_)) => NUMBER_KEYS,
            Some(_) => POINTING_KEYS,
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        let is_last = self.index + 1 == self.lesson.pages.len();
        let page = &self.lesson.pages[self.index];
        let choices = self.open_question().map(|question| question.choices.len());
        let lines = self.lines(workspace.display.language);
        self.next_length = None;
        if let Some(entry) = self.entry.as_mut().filter(|_| !self.is_arriving)
            && let Some(given) = entry.act(action, &lines, workspace.puzzle())
        {
            given.into_iter().for_each(|given| self.answer(given, workspace));
            return Transition::Stay;
        }
        match (action, choices) {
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
            (Action::NextLanguage, _) => {
                workspace.display.language = workspace.display.language.next()
            }
            _ if self.is_arriving => workspace.player.stop(),
            (Action::Pick(choice), Some(count)) if choice < count => {
                self.answer(Answer::Choice(choice), workspace)
            }
            (Action::TrueAnswer, Some(_)) => self.settle(Settlement::Shown, workspace),
            (Action::Accept, None) if is_last => return self.finish(workspace),
            (Action::Accept, None) => self.turn_to(self.index + 1, workspace),
            (Action::SaveStarter, _) if page.offers_starter => {
                let (name, text) = text::starter::of_the_maze(workspace.display.language);
                let text = text.pick(workspace.display.locale);
                workspace.request(Effect::Create { name, text });
            }
            (Action::TrueAnswer, _) => {}
            (Action::NextLength(heading), None) if workspace.display.panel == Panel::Routes => {
                self.next_length = Some(heading)
            }
            (Action::SetSteps(steps), None) => workspace.set_steps(steps),
            _ if page.has_tabs() => return common(action, workspace),
            (Action::Move(wanted), _) if self.can_move_the_search() => {
                workspace.player.apply(wanted)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn view<'a>(&'a self, workspace: &'a Workspace) -> View<'a> {
        view::of(self, workspace)
    }

    fn focus(&self, workspace: &Workspace) -> Cell {
        self.entry.as_ref().and_then(Entry::cell).unwrap_or(workspace.head())
    }

    fn panel(&self, workspace: &Workspace) -> Option<Panel> {
        matches!(self.page().beside, Beside::Panel(_) | Beside::Tabs(_))
            .then_some(workspace.display.panel)
    }

    fn tick(&mut self, _: Duration, workspace: &mut Workspace, _: HasTime) {
        if self.is_arriving && workspace.player.motion == Motion::Paused {
            self.is_arriving = false;
            self.clear_entry(workspace);
        }
        watch::choose_length(&mut self.next_length, workspace);
    }
}
