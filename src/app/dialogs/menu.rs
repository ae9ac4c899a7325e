//! Lists to choose from: mazes and files, cases, mistakes and lessons.

use std::io;
use std::path::{Path, PathBuf};

use crate::app::files::Intent;
use crate::app::gallery::{self, BuiltIn, GALLERY};
use crate::app::lesson::{self, Lesson};
use crate::app::{Action, App, Dialog, Document, Effect, Entry, Purpose, Source, words};
use crate::maze::printable::printable_path;
use crate::maze::{Puzzle, ReadOptions};
use crate::search::Mistake;

pub struct Menu {
    pub title: String,
    pub items: Vec<Item>,
    pub selected: usize,
    /// The selected item's maze, and some words about it.
    pub preview: Option<Puzzle>,
    pub caption: String,
}

pub struct Item {
    pub label: String,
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
}

fn item(label: impl Into<String>, choice: Choice) -> Item {
    Item { label: label.into(), choice }
}

impl App {
    fn offer(&mut self, title: impl Into<String>, items: Vec<Item>, selected: usize) {
        let menu =
            Menu { title: title.into(), items, selected, preview: None, caption: String::new() };
        self.select(menu, selected);
    }

    pub fn browse(&mut self, folder: PathBuf) {
        self.effects.push(Effect::List(folder));
    }

    pub fn folder_was_listed(&mut self, folder: PathBuf, listed: io::Result<Vec<Entry>>) {
        let has_moved = matches!(self.dialog, Some(Dialog::Menu(_)));
        let mut items: Vec<Item> =
            GALLERY.iter().map(|&one| item(format!("★ {}", one.0), Choice::BuiltIn(one))).collect();
        items.push(item("★ random", Choice::Random(Box::new(gallery::random(&mut self.random)))));
        let first_file = items.len();
        items.push(item("../", Choice::Entry(Entry::Folder(folder.join("..")))));
        let name = |path: &Path| printable_path(path.file_name().unwrap_or_default());
        let failure = listed.as_ref().err().map(|error| words::unreadable(&folder, error));
        items.extend(listed.unwrap_or_default().into_iter().map(|entry| match &entry {
            Entry::Folder(path) => item(name(path) + "/", Choice::Entry(entry)),
            Entry::File(path) => item(name(path), Choice::Entry(entry)),
        }));
        self.offer(words::open_title(&folder), items, if has_moved { first_file } else { 0 });
        if let (Some(Dialog::Menu(menu)), Some(failure)) = (&mut self.dialog, failure) {
            menu.caption = failure;
        }
        self.folder = folder;
    }

    pub fn list_cases(&mut self) {
        let cases = self.document.cases().iter().enumerate();
        let items = cases.map(|(at, case)| item(words::case_label(at, case), Choice::Case(at)));
        self.offer(self.document.name.clone(), items.collect(), self.document.index);
    }

    pub fn list_mistakes(&mut self) {
        let mut items = vec![item(words::NO_MISTAKE, Choice::Mistake(None))];
        for &mistake in Mistake::ALL {
            items.push(item(words::mistake_name(mistake), Choice::Mistake(Some(mistake))));
            items.push(item(words::ON_ITS_MAZE, Choice::Exposing(mistake)));
        }
        self.offer(words::MISTAKES, items, usize::from(self.settings.mistake.is_none()));
    }

    pub fn list_lessons_from(&mut self, selected: usize) {
        let lessons = lesson::built_in().enumerate().map(|(at, (_, lesson))| {
            item(format!("{} {}", at + 1, lesson.title), Choice::Lesson(Box::new(lesson)))
        });
        self.offer(words::LESSONS, lessons.collect(), selected);
    }

    pub fn act_in_menu(&mut self, menu: Menu, action: Action) {
        let is_browser = matches!(menu.items[0].choice, Choice::BuiltIn(_));
        let selected = menu.selected;
        match action {
            Action::Scroll(by) => self.select(menu, selected.saturating_add_signed(by)),
            Action::Pick(index) if index != selected => self.select(menu, index),
            Action::Pick(_) | Action::Accept => self.choose(menu),
            Action::Back if is_browser => {
                self.browse(self.folder.join(".."));
                self.dialog = Some(Dialog::Menu(menu));
            }
            _ => self.dialog = Some(Dialog::Menu(menu)),
        }
    }

    fn select(&mut self, mut menu: Menu, index: usize) {
        menu.selected = index.min(menu.items.len() - 1);
        let built_in = |one: BuiltIn| (Some(one.document().puzzle()), one.caption().to_owned());
        (menu.preview, menu.caption) = match &menu.items[menu.selected].choice {
            Choice::BuiltIn(one) => built_in(*one),
            Choice::Exposing(mistake) => built_in(gallery::exposing(*mistake)),
            Choice::Random(document) => (Some(document.puzzle()), words::RANDOM_MAZE.into()),
            Choice::Case(index) => (Some(self.document.puzzle_at(*index)), String::new()),
            Choice::Mistake(mistake) => {
                (Some(self.puzzle.clone()), words::mistake_effect(*mistake).into())
            }
            Choice::Lesson(lesson) => (Some(lesson.pages[0].puzzle.clone()), lesson.about.clone()),
            Choice::Entry(Entry::Folder(_)) => (None, words::FOLDER.into()),
            Choice::Entry(Entry::File(path)) => {
                self.effects.push(Effect::Read(path.clone(), Purpose::Preview));
                (None, String::new())
            }
        };
        self.show(Dialog::Menu(menu));
    }

    pub fn preview(&mut self, path: PathBuf, bytes: io::Result<Vec<u8>>) {
        let Some(Dialog::Menu(menu)) = &mut self.dialog else { return };
        let source = match bytes {
            Ok(bytes) => Source::file(path, bytes, ReadOptions::default()),
            Err(error) => return menu.caption = words::unreadable(&path, &error),
        };
        match source.read_some(1) {
            Ok(document) => menu.preview = Some(document.puzzle()),
            Err(error) => menu.caption = error.cause().into(),
        }
    }

    fn choose(&mut self, mut menu: Menu) {
        if let Choice::Entry(Entry::Folder(folder)) = &menu.items[menu.selected].choice {
            self.browse(folder.clone());
            return self.dialog = Some(Dialog::Menu(menu));
        }
        match menu.items.swap_remove(menu.selected).choice {
            Choice::BuiltIn(one) => self.intend(Intent::Open(Box::new(one.document()))),
            Choice::Random(document) => self.intend(Intent::Open(document)),
            Choice::Entry(Entry::File(path) | Entry::Folder(path)) => {
                self.effects.push(Effect::Read(path, Purpose::Open));
            }
            Choice::Case(index) => self.intend(Intent::Case(index)),
            Choice::Mistake(mistake) => {
                (self.settings.mistake, self.rival) = (mistake, None);
                self.restart();
            }
            Choice::Exposing(mistake) => self.intend(Intent::Expose(mistake)),
            Choice::Lesson(lesson) => self.intend(Intent::Lesson(lesson)),
        }
    }
}
