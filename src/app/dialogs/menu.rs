//! Lists to choose from: mazes and files, cases, mistakes, lessons and problems.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::keys::{Group, Key::*, Keys, group, row};
use crate::app::{Action, Effect, Entry, Intent, Key, Purpose, Transition, Workspace};
use crate::base::locale::Text;
use crate::base::printable::{is_control_code, printable_path};
use crate::judge::problem::{self, Problem};
use crate::lesson::{self, Lesson};
use crate::maze::document::{Document, Source, puzzle_of};
use crate::maze::{Puzzle, ReadOptions};
use crate::search::Mistake;
use crate::search::gallery::{self, BuiltIn, GALLERY};
use crate::text::dialogs as text;
use crate::text::keys::help;
use crate::text::lesson::in_list;
use crate::text::problem::{PROBLEMS, in_menu};

#[rustfmt::skip]
const LIST: Group = group(help::IN_A_LIST, &[
    row(help::UP_DOWN, &[
        (Up, Action::Scroll(-1)), (Down, Action::Scroll(1)),
        (Char('k'), Action::Scroll(-1)), (Char('j'), Action::Scroll(1)),
    ]),
    row(help::PAGE_UP_DOWN, &[(PageUp, Action::Scroll(-10)), (PageDown, Action::Scroll(10))]),
    row(help::FIRST_LAST, &[(Home, Action::Scroll(isize::MIN)), (End, Action::Scroll(isize::MAX))]),
    row(help::CHOOSE, &[(Enter, Action::Accept)]),
    row(help::FOLDER_ABOVE, &[(Backspace, Action::Back), (Left, Action::Back)]),
]);

pub const KEYS: Keys = Keys(&[LIST]);
pub const LESSON_KEYS: Keys = Keys(&[
    LIST,
    group(help::AFTER_A_LESSON, &[row(help::OPEN_A_MAZE, &[(Char('o'), Action::Open)])]),
]);

pub struct Menu {
    pub title: Text,
    pub keys: Keys,
    items: Vec<Item>,
    /// What has been typed into the file list. The other lists have no filter.
    pub filter: Option<String>,
    /// An index among the items that pass the filter.
    pub selected: usize,
    /// The selected item's maze, and some words about it.
    pub preview: Option<Puzzle>,
    pub caption: Text,
}

pub struct Item {
    pub label: Text,
    choice: Choice,
}

enum Choice {
    BuiltIn(BuiltIn),
    Random(Box<Document>),
    Entry(Entry),
    Case(usize),
    Mistake(Option<Mistake>),
    Exposing(Mistake),
    Lesson(Box<Lesson>),
    Problem(Arc<Problem>),
}

fn item(label: impl Into<Text>, choice: Choice) -> Item {
    Item { label: label.into(), choice }
}

impl Menu {
    fn new(
        title: impl Into<Text>,
        items: Vec<Item>,
        selected: usize,
        workspace: &mut Workspace,
    ) -> Self {
        let title = title.into();
        let caption = Text::default();
        let mut menu =
            Self { title, keys: KEYS, items, filter: None, selected, preview: None, caption };
        menu.select(selected, workspace);
        menu
    }

    /// The built-in mazes, and then what is in the workspace's folder.
    pub fn files(
        listed: io::Result<Vec<Entry>>,
        has_moved: bool,
        workspace: &mut Workspace,
    ) -> Self {
        let folder = workspace.folder.clone();
        let built_in =
            |&one: &BuiltIn| item(text::built_in(&one.name.into()), Choice::BuiltIn(one));
        let mut items: Vec<Item> = GALLERY.iter().map(built_in).collect();
        let random = Box::new(gallery::random(&mut workspace.random));
        items.push(item(text::built_in(&random.name), Choice::Random(random)));
        let selected = if has_moved { items.len() } else { 0 };
        items.push(item(Text::verbatim("../"), Choice::Entry(Entry::Folder(folder.join("..")))));
        let name = |path: &Path| printable_path(path.file_name().unwrap_or_default());
        let failure = listed.as_ref().err().map(|error| text::unreadable(&folder, error));
        items.extend(listed.unwrap_or_default().into_iter().map(|entry| match &entry {
            Entry::Folder(path) => item(Text::verbatim(name(path) + "/"), Choice::Entry(entry)),
            Entry::File(path) => item(Text::verbatim(name(path)), Choice::Entry(entry)),
        }));
        let menu = Self::new(text::open_title(&folder), items, selected, workspace);
        Self { caption: failure.unwrap_or(menu.caption), filter: Some(String::new()), ..menu }
    }

    pub fn cases(workspace: &mut Workspace) -> Self {
        let document = &workspace.document;
        let cases = || document.cases_at_hand();
        let items = cases().map(|(at, case)| item(text::case_label(at, case), Choice::Case(at)));
        let selected = cases().position(|(at, _)| at == document.index()).unwrap_or(0);
        Self::new(document.name.clone(), items.collect(), selected, workspace)
    }

    pub fn mistakes(workspace: &mut Workspace) -> Self {
        let mut items = vec![item(text::NO_MISTAKE, Choice::Mistake(None))];
        for &mistake in Mistake::ALL {
            items.push(item(text::mistake_name(mistake), Choice::Mistake(Some(mistake))));
            items.push(item(text::ON_ITS_MAZE, Choice::Exposing(mistake)));
        }
        let selected = usize::from(workspace.run().settings().mistake.is_none());
        Self::new(text::MISTAKES, items, selected, workspace)
    }

    /// It opens on the next that has not been taken, from the top or from the one just `ended`.
    pub fn lessons(ended: Option<&str>, workspace: &mut Workspace) -> Self {
        let (names, lessons): (Vec<_>, Vec<_>) = lesson::built_in().unzip();
        let tick = |index: usize| workspace.ticks.get(names[index]).copied();
        let from = names.iter().position(|&name| Some(name) == ended).unwrap_or(0);
        // The next that is new, or else the next that has only been seen.
        let selected = (from..names.len()).chain(0..from).min_by_key(|&index| tick(index));
        let items = lessons.into_iter().enumerate().map(|(index, lesson)| {
            item(in_list(index + 1, &lesson.title, tick(index)), Choice::Lesson(Box::new(lesson)))
        });
        let menu = Self::new(text::LESSONS, items.collect(), selected.unwrap_or(from), workspace);
        Self { keys: LESSON_KEYS, ..menu }
    }

    pub fn problems(workspace: &mut Workspace) -> Self {
        let items = problem::built_in()
            .into_iter()
            .map(|it| item(it.title.clone(), Choice::Problem(it.into())));
        Self::new(PROBLEMS, items.collect(), 0, workspace)
    }

    /// The items whose labels hold the filter, in any letter case and either language.
    pub fn shown(&self) -> impl Iterator<Item = &Item> {
        let filter = self.filter.as_deref().unwrap_or_default().to_lowercase();
        let holds = move |label: &str| filter.is_empty() || label.to_lowercase().contains(&filter);
        self.items.iter().filter(move |item| holds(&item.label.en) || holds(&item.label.zh))
    }

    /// What `key` asks for. The letters of the key table keep their meaning until a filter is begun.
    pub(super) fn action(&self, key: Key) -> Option<Action> {
        let (Some(filter), bound) = (&self.filter, KEYS.exact_action(key)) else {
            return self.keys.action(key);
        };
        // Too many names begin with an `i`, as `input.txt` does.
        let is_free = bound.is_none_or(|action| action == Action::SwitchLocale);
        match key {
            Char(symbol) if !is_control_code(symbol) && (is_free || !filter.is_empty()) => {
                Some(Action::Type(symbol))
            }
            Backspace if !filter.is_empty() => Some(Action::Erase),
            _ => bound,
        }
    }

    fn change_filter(&mut self, change: impl FnOnce(&mut String), workspace: &mut Workspace) {
        change(self.filter.get_or_insert_default());
        self.select(0, workspace);
    }

    pub(super) fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        match action {
            Action::Scroll(by) => self.select(self.selected.saturating_add_signed(by), workspace),
            Action::Pick(index) if index != self.selected => self.select(index, workspace),
            Action::Pick(_) | Action::Accept => return self.choose(workspace),
            Action::Open => return Transition::Submit(action),
            Action::Type(symbol) => self.change_filter(|filter| filter.push(symbol), workspace),
            Action::Erase => self.change_filter(|filter| _ = filter.pop(), workspace),
            Action::Back if self.filter.is_some() => {
                workspace.request(Effect::List(workspace.folder.join("..")));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn select(&mut self, index: usize, workspace: &mut Workspace) {
        self.selected = index.min(self.shown().count().saturating_sub(1));
        let Some(item) = self.shown().nth(self.selected) else {
            return (self.preview, self.caption) = (None, text::NO_MATCH.into());
        };
        let built_in = |one: BuiltIn| (Some(one.document().puzzle()), one.caption.into());
        (self.preview, self.caption) = match &item.choice {
            Choice::BuiltIn(one) => built_in(*one),
            Choice::Exposing(mistake) => built_in(gallery::exposing(*mistake)),
            Choice::Random(document) => (Some(document.puzzle()), text::RANDOM_MAZE.into()),
            Choice::Case(index) => {
                let chosen = workspace.document.cases_at_hand().find(|(at, _)| at == index);
                (chosen.map(|(_, case)| puzzle_of(case)), Text::default())
            }
            Choice::Mistake(mistake) => {
                (Some(workspace.puzzle().clone()), text::mistake_effect(*mistake).into())
            }
            Choice::Lesson(lesson) => {
                let first = lesson.pages.iter().find_map(|page| page.subject.as_ref()?.puzzle());
                (first.cloned(), lesson.about.clone())
            }
            Choice::Problem(problem) => (None, in_menu(problem)),
            Choice::Entry(Entry::Folder(_)) => (None, text::FOLDER.into()),
            Choice::Entry(Entry::File(path)) => {
                workspace.request(Effect::Read(path.clone(), Purpose::Preview));
                (None, Text::default())
            }
        };
    }

    /// Shows the first maze of the selected file, which has just been read.
    pub fn show_preview(&mut self, path: PathBuf, bytes: io::Result<Vec<u8>>) {
        let source = match bytes {
            Ok(bytes) => Source::file(path, bytes, ReadOptions::default()),
            Err(error) => return self.caption = text::unreadable(&path, &error),
        };
        match source.first_puzzle() {
            Ok(puzzle) => self.preview = Some(puzzle),
            Err(error) => self.caption = error.cause().clone(),
        }
    }

    fn choose(&self, workspace: &mut Workspace) -> Transition {
        let Some(item) = self.shown().nth(self.selected) else { return Transition::Stay };
        Transition::Intend(match &item.choice {
            Choice::BuiltIn(one) => Intent::Open(Box::new(one.document())),
            Choice::Random(document) => Intent::Open(document.clone()),
            Choice::Case(index) => Intent::Case(*index),
            Choice::Exposing(mistake) => Intent::Expose(*mistake),
            Choice::Lesson(lesson) => Intent::Lesson(lesson.clone()),
            Choice::Problem(problem) => Intent::Example(problem.clone()),
            Choice::Mistake(mistake) => return Transition::Submit(Action::SetMistake(*mistake)),
            Choice::Entry(entry) => {
                workspace.request(match entry.clone() {
                    Entry::Folder(path) => Effect::List(path),
                    Entry::File(path) => Effect::Read(path, Purpose::Open),
                });
                return Transition::Stay;
            }
        })
    }
}
