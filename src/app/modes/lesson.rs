//! Taking a lesson.

use super::{Mode, Watch, common};
use crate::app::keys::{self, Key::*, Keys, group, row};
use crate::app::{Action, Dialog, Hint, Menu, Reveal, Scene, Side, Transition, View, Workspace};
use crate::lesson::{Lesson, Page, Question, built_in};
use crate::maze::document::Document;
use crate::playback::{Motion, Move, Panel, Player};
use crate::text::keys::{help, hint};
use crate::text::{self, Caption};

/// A page further ahead than this is jumped to, since playing there would be a wait.
const MAX_EVENTS_PLAYED: u64 = 40;

#[rustfmt::skip]
pub const KEYS: Keys = Keys(&[
    group(help::IN_A_LESSON, &[
        row(help::ANSWER, &[
            (Char('1'), Action::Pick(0)), (Char('2'), Action::Pick(1)), (Char('3'), Action::Pick(2)),
            (Char('4'), Action::Pick(3)), (Char('5'), Action::Pick(4)),
        ]),
        row(help::NEXT_PAGE, &[(Enter, Action::Accept)]),
        row(help::PREVIOUS_PAGE, &[(Backspace, Action::Back)]),
        keys::LESSONS,
    ]),
    group(help::ITS_SEARCH, &[
        keys::PLAY, keys::EVENTS, keys::SPEED, keys::ENDS, keys::PANELS, keys::LINES, keys::LANGUAGE,
    ]),
]);

pub struct Study {
    lesson: Lesson,
    index: usize,
    /// The choice made on each page.
    picks: Vec<Option<usize>>,
}

impl Study {
    pub fn begin(lesson: Lesson, workspace: &mut Workspace) -> Self {
        workspace.player.breakpoints.clear();
        let mut study = Self { picks: vec![None; lesson.pages.len()], lesson, index: 0 };
        study.load_maze(workspace);
        study.turn_to(0, workspace);
        study
    }

    fn page(&self) -> &Page {
        &self.lesson.pages[self.index]
    }

    /// The page's question, until it has been answered.
    fn open_question(&self) -> Option<&Question> {
        self.page().question.as_ref().filter(|_| self.picks[self.index].is_none())
    }

    fn load_maze(&self, workspace: &mut Workspace) {
        let Page { puzzle, settings, .. } = self.page();
        workspace.open(Document::of(&self.lesson.title, puzzle.clone()), Some(*settings));
    }

    fn turn_to(&mut self, index: usize, workspace: &mut Workspace) {
        self.index = index;
        let page = self.page();
        if page.puzzle != *workspace.puzzle() || page.settings != workspace.run().settings() {
            self.load_maze(workspace);
        }
        (workspace.display.panel, workspace.display.has_heat) = (page.panel, page.has_heat);
        head_for(page.event, &mut workspace.player);
    }

    /// Gives the score, and offers the next lesson if this is a built-in one.
    fn finish(&self, workspace: &mut Workspace) -> Transition {
        let pages = self.lesson.pages.iter().zip(&self.picks);
        let marks = pages.filter_map(|(page, &pick)| Some(pick? == page.question.as_ref()?.answer));
        let score = text::lesson::score(marks.clone().filter(|&mark| mark).count(), marks.count());
        let dialog = match built_in().position(|(_, lesson)| lesson.title == self.lesson.title) {
            Some(index) => Dialog::Menu(Menu::lessons(index + 1, workspace)),
            None => Dialog::Message { title: text::lesson::TITLE, text: score.clone() },
        };
        (workspace.notice, workspace.display.panel) = (Some(score), Panel::default());
        Transition::Finish(Box::new(Watch::default()), dialog)
    }
}

fn head_for(event: u64, player: &mut Player) {
    let event = event.min(player.total().unwrap_or(u64::MAX));
    let ahead = event.checked_sub(player.position());
    player.apply(Move::To(event));
    if ahead.is_some_and(|events| events <= MAX_EVENTS_PLAYED) {
        player.motion = Motion::PlayingTo(event);
    }
}

impl Mode for Study {
    fn keys(&self) -> Keys {
        KEYS
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        let is_last = self.index + 1 == self.lesson.pages.len();
        match (action, self.open_question()) {
            (Action::Cancel, _) if matches!(workspace.player.motion, Motion::Seeking(_)) => {
                workspace.player.stop();
            }
            (Action::Cancel, _) => {
                workspace.display.panel = Panel::default();
                return common(action, workspace);
            }
            (Action::Pick(choice), Some(question)) if choice < question.choices.len() => {
                head_for(question.then, &mut workspace.player);
                self.picks[self.index] = Some(choice);
            }
            (Action::Accept, None) if is_last => return self.finish(workspace),
            (Action::Accept, None) => self.turn_to(self.index + 1, workspace),
            (Action::Back, _) => self.turn_to(self.index.saturating_sub(1), workspace),
            _ => return common(action, workspace),
        }
        Transition::Stay
    }

    fn view<'a>(&'a self, workspace: &'a Workspace) -> View<'a> {
        let (run, panel) = (workspace.run(), workspace.display.panel);
        let question = self.open_question();
        let side = match question {
            _ if run.visits() > 0 || panel != Panel::Stack => Side::Panels(panel),
            Some(asked) if asked.hides_verdict => Side::Check(Reveal::Nothing),
            Some(_) => Side::Check(Reveal::Verdict),
            None => Side::Check(Reveal::All),
        };
        let first = match question {
            Some(asked) => Hint((0..asked.choices.len()).map(Action::Pick).collect(), hint::ANSWER),
            None => Hint::of(Action::Accept, hint::NEXT_PAGE),
        };
        let [play, events, _] = keys::playback_hints(&workspace.player);
        let page_back = Hint::of(Action::Back, hint::PAGE_BACK);
        View {
            side,
            page: Some((self.page(), self.picks[self.index])),
            place: Some(text::lesson::page(self.index + 1, self.lesson.pages.len())),
            counters: text::bars::counters(run),
            hints: vec![first, keys::leave_hint(), play, events, page_back],
            ..View::new(workspace, Scene::of_lane(workspace, 0), Caption::default())
        }
    }

    fn panel(&self, workspace: &Workspace) -> Option<Panel> {
        Some(workspace.display.panel)
    }
}
