//! A lesson in progress.

use crate::app::{Action, App, Dialog, Document, Mode, Motion, Move, words};
use crate::lesson::{Lesson, Page, built_in};

/// A page further ahead than this is jumped to, since playing there would be a wait.
const MAX_EVENTS_PLAYED: u64 = 40;

#[derive(Clone, Debug)]
pub struct Progress {
    pub lesson: Lesson,
    pub index: usize,
    /// The choice made on each page.
    picks: Vec<Option<usize>>,
}

impl Progress {
    pub fn page(&self) -> &Page {
        &self.lesson.pages[self.index]
    }

    pub fn pick(&self) -> Option<usize> {
        self.picks[self.index]
    }

    pub fn is_asking(&self) -> bool {
        self.page().question.is_some() && self.pick().is_none()
    }

    pub fn hides_verdict(&self) -> bool {
        self.is_asking() && self.page().question.as_ref().is_some_and(|q| q.hides_verdict)
    }

    /// How many answers were right, and how many questions there are.
    fn score(&self) -> (usize, usize) {
        let marks = || {
            let pages = self.lesson.pages.iter().zip(&self.picks);
            pages.filter_map(|(page, &pick)| Some(pick == Some(page.question.as_ref()?.answer)))
        };
        (marks().filter(|&is_right| is_right).count(), marks().count())
    }
}

impl App {
    pub fn begin_lesson(&mut self, lesson: Lesson) {
        self.rival = None;
        self.player.breakpoints.clear();
        let class = Progress { picks: vec![None; lesson.pages.len()], lesson, index: 0 };
        self.set_up(&class);
        self.open_page(Box::new(class));
    }

    pub fn act_in_lesson(&mut self, action: Action) {
        let Mode::Lesson(mut class) = std::mem::replace(&mut self.mode, Mode::Watch) else {
            return;
        };
        match action {
            Action::Cancel if !matches!(self.player.motion, Motion::Seeking(_)) => return,
            Action::Cancel => self.player.stop(),
            Action::Move(wanted) => self.player.apply(wanted),
            Action::Pick(choice) if class.is_asking() => {
                let question = class.page().question.as_ref();
                if let Some(then) = question.filter(|q| choice < q.choices.len()).map(|q| q.then) {
                    class.picks[class.index] = Some(choice);
                    self.head_for(then);
                }
            }
            Action::Accept if class.is_asking() => {}
            Action::Accept if class.index + 1 == class.lesson.pages.len() => {
                return self.end_lesson(&class);
            }
            Action::Accept => {
                class.index += 1;
                return self.open_page(class);
            }
            Action::Back => {
                class.index = class.index.saturating_sub(1);
                return self.open_page(class);
            }
            _ => {}
        }
        self.mode = Mode::Lesson(class);
    }

    fn set_up(&mut self, class: &Progress) {
        self.settings = class.page().settings;
        self.adopt(Document::of(&class.lesson.title, class.page().puzzle.clone()));
    }

    fn open_page(&mut self, class: Box<Progress>) {
        let page = class.page();
        if page.puzzle != self.puzzle || page.settings != self.settings {
            self.set_up(&class);
        }
        (self.view.panel, self.view.has_heat) = (page.panel, page.has_heat);
        self.head_for(page.step);
        self.mode = Mode::Lesson(class);
    }

    fn head_for(&mut self, step: u64) {
        let step = step.min(self.player.total().unwrap_or(u64::MAX));
        let is_near =
            step.checked_sub(self.player.position()).is_some_and(|n| n <= MAX_EVENTS_PLAYED);
        self.player.apply(Move::To(step));
        if is_near {
            self.player.motion = Motion::PlayingTo(step);
        }
    }

    fn end_lesson(&mut self, class: &Progress) {
        let (right, asked) = class.score();
        let text = words::lesson_over(right, asked);
        match built_in().position(|(_, lesson)| lesson.title == class.lesson.title) {
            Some(index) => self.list_lessons_from(index + 1),
            None => self.show(Dialog::Message { title: words::LESSON, text: text.clone() }),
        }
        self.notice = Some(text);
    }
}
