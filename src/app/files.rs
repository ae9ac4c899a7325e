//! Opening and saving, and making sure that neither loses any work.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Dialog, Effect, Intent, Menu, Prompt, Purpose, Reply, Transition, Workspace};
use crate::maze::ReadOptions;
use crate::maze::document::{Document, Source};
use crate::maze::write::{self, Rewrite};
use crate::text::{dialogs as text, notices};

#[derive(Clone)]
pub struct Save {
    pub path: PathBuf,
    pub rewrite: Rewrite,
}

impl Save {
    pub fn write(self, workspace: &mut Workspace) -> Transition {
        workspace.request(Effect::Write(self.path.clone(), self.rewrite.text.clone()));
        Transition::Show(Dialog::Saving(self))
    }

    /// From now on the document is the file that was written.
    fn finish(&self, workspace: &mut Workspace) -> Transition {
        let bytes = self.rewrite.text.clone().into();
        if let Ok(saved) = Source::file(self.path.clone(), bytes, ReadOptions::default()).read() {
            workspace.document = saved;
            workspace.document.index = self.rewrite.index;
        }
        workspace.notice = Some(notices::saved(&self.path));
        workspace.mark_saved();
        Transition::Proceed
    }
}

/// Reads `source` and intends to show its case `index`, or asks for what its format leaves open.
pub fn open(source: Source, index: usize, intent: fn(Box<Document>) -> Intent) -> Transition {
    let error = match source.read() {
        Ok(mut document) => {
            document.index = index.min(document.cases().len() - 1);
            return Transition::Intend(intent(Box::new(document)));
        }
        Err(error) => error.in_file(&source.name),
    };
    Transition::Show(match error.missing() {
        Some(missing) => {
            Dialog::Prompt(Prompt::about(missing, source, index, error.without_hint()))
        }
        None => Dialog::Message { title: text::CANNOT_OPEN, text: error.to_string() },
    })
}

/// Takes the outcome of work on a file or a folder, which `dialog` may be waiting for.
pub fn receive(reply: Reply, dialog: Option<&mut Dialog>, workspace: &mut Workspace) -> Transition {
    match (reply, dialog) {
        (Reply::Listed(folder, entries), dialog) => {
            workspace.folder = folder;
            Transition::Show(Dialog::Menu(Menu::files(entries, dialog.is_some(), workspace)))
        }
        (Reply::Read(path, Purpose::Preview, bytes), dialog) => {
            if let Some(Dialog::Menu(menu)) = dialog {
                menu.show_preview(path, bytes);
            }
            Transition::Stay
        }
        (Reply::Read(path, Purpose::Save, existing), _) => plan_save(path, existing, workspace),
        (Reply::Read(path, Purpose::Open, Ok(bytes)), _) => {
            open(Source::file(path, bytes, ReadOptions::default()), 0, Intent::Browse)
        }
        (Reply::Read(path, Purpose::Reload, Ok(bytes)), _) => {
            let Document { options, index, .. } = &workspace.document;
            open(Source::file(path, bytes, options.clone()), *index, Intent::Open)
        }
        (Reply::Read(path, _, Err(error)), _) => failure(text::CANNOT_OPEN, &path, &error),
        (Reply::Written(outcome), Some(Dialog::Saving(save))) => match outcome {
            Ok(()) => save.finish(workspace),
            Err(error) => failure(text::CANNOT_SAVE, &save.path, &error),
        },
        _ => Transition::Stay,
    }
}

/// A new file is written at once; one that exists is asked about.
fn plan_save(
    path: PathBuf,
    existing: io::Result<Vec<u8>>,
    workspace: &mut Workspace,
) -> Transition {
    let (document, puzzle) = (&workspace.document, workspace.puzzle());
    match existing {
        Ok(bytes) => {
            let is_own = document.path.as_ref() == Some(&path);
            // The file's own T counts here, not one that --steps put in its place.
            let old = document.as_written(&bytes).filter(|_| is_own);
            let rewrite = write::rewrite(&bytes, Some(document.index).zip(old.as_ref()), puzzle);
            Transition::Show(Dialog::Overwrite(Save { path, rewrite }))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Save { path, rewrite: write::rewrite(&[], None, puzzle) }.write(workspace)
        }
        Err(error) => failure(text::CANNOT_SAVE, &path, &error),
    }
}

fn failure(title: &'static str, path: &Path, error: &io::Error) -> Transition {
    Transition::Show(Dialog::Message { title, text: text::unreadable(path, error) })
}
