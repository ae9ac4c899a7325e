//! Opening and saving, and making sure that neither loses any work.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::lesson::Lesson;
use super::{
    App, Dialog, Document, Effect, Mode, Prompt, PromptKind, Purpose, Source, gallery, words,
};
use crate::app::modes::edit::Editor;
use crate::maze::ReadOptions;
use crate::maze::read::Missing;
use crate::maze::write::{self, Rewrite};
use crate::search::{Mistake, Settings};

/// Something that takes the puzzle off the screen, and so must wait while edits are unsaved.
pub enum Intent {
    Quit,
    Case(usize),
    Open(Box<Document>),
    /// Open, and offer the list if there are many cases.
    Browse(Box<Document>),
    Expose(Mistake),
    Lesson(Box<Lesson>),
}

pub struct Save {
    pub path: PathBuf,
    pub rewrite: Rewrite,
}

impl App {
    pub fn intend(&mut self, intent: Intent) {
        self.intent = Some(intent);
        if self.is_unsaved() { self.show(Dialog::Unsaved) } else { self.go_on() }
    }

    /// Carries out the intent, dropping any edits.
    pub fn go_on(&mut self) {
        match self.intent.take() {
            None => {}
            Some(Intent::Quit) => self.effects.push(Effect::Quit),
            Some(Intent::Case(index)) => {
                self.document.index = index.min(self.document.cases().len() - 1);
                self.present();
            }
            Some(Intent::Open(document)) => self.adopt(*document),
            Some(Intent::Browse(document)) => {
                self.adopt(*document);
                if self.document.cases().len() > 1 {
                    self.list_cases();
                }
            }
            Some(Intent::Expose(mistake)) => {
                self.settings = Settings::default().with_mistake(Some(mistake));
                self.rival = None;
                self.adopt(gallery::exposing(mistake).document());
            }
            Some(Intent::Lesson(lesson)) => self.begin_lesson(*lesson),
        }
    }

    pub fn adopt(&mut self, document: Document) {
        self.document = document;
        self.present();
    }

    fn present(&mut self) {
        (self.mode, self.unedited, self.editor) = (Mode::Watch, None, Editor::default());
        self.set_puzzle(self.document.puzzle());
        self.notice = words::on_opening(&self.document, &self.puzzle);
    }

    /// Shows case `index` of `source`, asking for anything that its format leaves open.
    pub fn open(&mut self, source: Source, index: usize) {
        self.open_then(source, index, Intent::Open);
    }

    fn open_then(&mut self, source: Source, index: usize, intent: fn(Box<Document>) -> Intent) {
        let error = match source.read() {
            Ok(mut document) => {
                document.index = index.min(document.cases().len() - 1);
                return self.intend(intent(Box::new(document)));
            }
            Err(error) => error.in_file(&source.name),
        };
        let kind = match error.missing() {
            None => return self.complain(words::CANNOT_OPEN, error.to_string()),
            Some(Missing::Wall) => PromptKind::Wall,
            Some(Missing::Start) => PromptKind::Start,
            Some(Missing::Door) => PromptKind::Door,
        };
        self.show(Dialog::Prompt(Prompt::about(kind, source, index, error.without_hint())));
    }

    pub fn reload(&mut self) {
        match &self.document.path {
            Some(path) => self.effects.push(Effect::Read(path.clone(), Purpose::Reload)),
            None => self.notice = Some(words::NO_FILE.into()),
        }
    }

    pub fn save_path(&self) -> PathBuf {
        self.document.path.clone().unwrap_or_else(|| "maze.txt".into())
    }

    pub fn file_was_read(&mut self, path: PathBuf, why: Purpose, read: io::Result<Vec<u8>>) {
        match (why, read) {
            (Purpose::Preview, read) => self.preview(path, read),
            (Purpose::Open, Ok(bytes)) => {
                self.open_then(
                    Source::file(path, bytes, ReadOptions::default()),
                    0,
                    Intent::Browse,
                );
            }
            (Purpose::Reload, Ok(bytes)) => {
                let source = Source::file(path, bytes, self.document.options.clone());
                self.open(source, self.document.index);
            }
            (Purpose::Save, Ok(bytes)) => {
                let is_own = self.document.path.as_ref() == Some(&path);
                // The file's own T counts here, not one that --steps put in its place.
                let old = self.document.as_written(&bytes).filter(|_| is_own);
                let old = old.as_ref().map(|puzzle| (self.document.index, puzzle));
                let rewrite = write::rewrite(&bytes, old, &self.puzzle);
                self.show(Dialog::Overwrite(Save { path, rewrite }));
            }
            (Purpose::Save, Err(error)) if error.kind() == ErrorKind::NotFound => {
                self.write(Save { path, rewrite: write::rewrite(&[], None, &self.puzzle) });
            }
            (Purpose::Save, Err(error)) => {
                self.complain(words::CANNOT_SAVE, words::unreadable(&path, &error));
            }
            (_, Err(error)) => self.complain(words::CANNOT_OPEN, words::unreadable(&path, &error)),
        }
    }

    pub fn file_was_written(&mut self, outcome: io::Result<()>) {
        let Some(Dialog::Saving(Save { path, rewrite })) = self.dialog.take() else { return };
        if let Err(error) = outcome {
            return self.complain(words::CANNOT_SAVE, words::unreadable(&path, &error));
        }
        self.notice = Some(words::saved(&path));
        let saved = Source::file(path, rewrite.text.into(), ReadOptions::default());
        if let Ok(document) = saved.read() {
            self.document = document;
            self.document.index = rewrite.index;
        }
        self.unedited = matches!(self.mode, Mode::Edit).then(|| self.puzzle.clone());
        self.go_on();
    }
}
