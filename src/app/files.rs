//! Opening and saving, and making sure that neither loses any work.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::{Dialog, Effect, Intent, Menu, Prompt, Purpose, Reply, Transition, Workspace};
use crate::base::locale::Label;
use crate::maze::ReadOptions;
use crate::maze::document::{Document, Source};
use crate::maze::rewrite::Rewrite;
use crate::text::{dialogs as text, notices};

#[derive(Clone)]
pub struct Save {
    pub path: PathBuf,
    /// What the file held when the save was planned, if there was one.
    old: Option<Vec<u8>>,
    pub rewrite: Rewrite,
    /// It is asked about a second time, since the file changed during the first.
    pub is_replanned: bool,
}

impl Save {
    pub fn write(self, workspace: &mut Workspace) -> Transition {
        let Self { path, old, rewrite, .. } = self.clone();
        workspace.request(Effect::Write { path, old, bytes: rewrite.bytes });
        Transition::Show(Dialog::Saving(self))
    }

    /// From now on the document is the file that was written. If another case of that has a typo,
    /// it is the document's own text with the same change.
    fn finish(&self, workspace: &mut Workspace) -> Transition {
        let read = |Rewrite { bytes, options, index, .. }| {
            Source::file(self.path.clone(), bytes, options).read_at(index).ok()
        };
        let document = &workspace.document;
        let puzzle = workspace.puzzle();
        let own_text = || Rewrite::plan(&document.bytes, Some(document), puzzle).ok();
        if let Some(saved) = read(self.rewrite.clone()).or_else(|| read(own_text()?)) {
            workspace.document = saved;
        }
        workspace.notice = Some(notices::saved(&self.path));
        workspace.mark_saved();
        Transition::Proceed
    }
}

/// Opens pasted text as a maze, or else as the path that it may be.
pub fn paste(pasted: &str, workspace: &mut Workspace) -> Transition {
    let source = Source::named(text::PASTED, pasted);
    let line = pasted.trim();
    if line.is_empty() || line.contains(['\n', '\r']) || source.first_puzzle().is_ok() {
        return open(source, 0, Intent::Open);
    }
    workspace.request(Effect::Read(path_in(line), Purpose::Pasted(pasted.into())));
    Transition::Stay
}

/// A path as a file manager copies it, or as a terminal types it when a file is dropped on it.
fn path_in(line: &str) -> PathBuf {
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| line.strip_prefix(quote)?.strip_suffix(quote));
    match (unquoted, line.strip_prefix("file://")) {
        (Some(path), _) => path.into(),
        (_, Some(path)) => percent_decode_str(path).decode_utf8_lossy().into_owned().into(),
        _ if cfg!(windows) => line.into(),
        _ => line.replace('\\', "").into(),
    }
}

/// Reads `source` and intends to show its case `index`, or asks for what its format leaves open.
pub fn open(source: Source, index: usize, intent: fn(Box<Document>) -> Intent) -> Transition {
    let error = match source.read_at(index) {
        Ok(document) => return Transition::Intend(intent(Box::new(document))),
        Err(error) => error.in_source(source.name.clone()),
    };
    Transition::Show(match error.missing() {
        Some(missing) => {
            Dialog::Prompt(Prompt::about(missing, source, index, error.without_hint()))
        }
        None => Dialog::Message { title: text::CANNOT_OPEN, text: error.text() },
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
        (Reply::Read(path, Purpose::Save { .. }, existing), _) => {
            plan_save(path, existing, false, workspace)
        }
        (Reply::Changed(existing), Some(Dialog::Saving(save))) => {
            plan_save(save.path.clone(), existing, true, workspace)
        }
        // Text that names no file, and has no folder in it, was meant as a maze.
        (Reply::Read(_, Purpose::Pasted(pasted), Err(_)), _) if !pasted.contains(['/', '\\']) => {
            open(Source::named(text::PASTED, &pasted), 0, Intent::Open)
        }
        (Reply::Read(path, Purpose::Open | Purpose::Pasted(_), Ok(bytes)), _) => {
            open(Source::file(path, bytes, ReadOptions::default()), 0, Intent::Browse)
        }
        (Reply::Read(path, Purpose::Reload, Ok(bytes)), _) => {
            let document = &workspace.document;
            open(
                Source::file(path, bytes, document.options.clone()),
                document.index(),
                Intent::Open,
            )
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
    is_replanned: bool,
    workspace: &mut Workspace,
) -> Transition {
    let document = &workspace.document;
    let puzzle = workspace.puzzle();
    let own = Some(document).filter(|document| document.path.as_ref() == Some(&path));
    match existing.map(|old| (Rewrite::plan(&old, own, puzzle), old)) {
        Ok((Ok(rewrite), old)) => Transition::Show(Dialog::Overwrite(Save {
            path,
            old: Some(old),
            rewrite,
            is_replanned,
        })),
        Ok((Err(refusal), _)) => Transition::Show(Dialog::Message {
            title: text::CANNOT_SAVE,
            text: text::refusal(&path, refusal),
        }),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Save { path, old: None, rewrite: Rewrite::of_whole_file(puzzle), is_replanned }
                .write(workspace)
        }
        Err(error) => failure(text::CANNOT_SAVE, &path, &error),
    }
}

fn failure(title: Label, path: &Path, error: &io::Error) -> Transition {
    Transition::Show(Dialog::Message { title, text: text::unreadable(path, error) })
}
