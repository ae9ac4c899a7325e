//! Boxes that lie over the screen and take the keys.

pub mod menu;
mod prompt;

pub use menu::Menu;
pub use prompt::Prompt;

use super::files::Save;
use super::keys::{Keys, group, row};
use super::{Action, Hint, Key, PromptKind, Transition, Workspace};
use crate::base::locale::{Label, Text};
use crate::text::keys::{help, hint};

pub const QUESTION_KEYS: Keys = Keys(&[group(
    help::AT_A_QUESTION,
    &[row(help::YES_NO, &[(Key::Char('y'), Action::Accept), (Key::Char('n'), Action::Decline)])],
)]);

pub enum Dialog {
    Help,
    Message {
        title: Label,
        text: Text,
    },
    Prompt(Prompt),
    Menu(Menu),
    /// Save the edits before going on?
    Unsaved,
    Overwrite(Save),
    /// The write has been asked for, and its outcome is awaited.
    Saving(Save),
}

impl Dialog {
    pub fn keys(&self) -> Keys {
        match self {
            Self::Menu(menu) => menu.keys,
            Self::Unsaved | Self::Overwrite(_) => QUESTION_KEYS,
            _ => Keys::default(),
        }
    }

    pub(super) fn hints(&self) -> Vec<Hint> {
        let question = |yes, no| {
            let cancel = Hint::of(Action::Cancel, hint::CANCEL);
            vec![Hint::of(Action::Accept, yes), Hint::of(Action::Decline, no), cancel]
        };
        let close = Hint::of(Action::Cancel, hint::CLOSE);
        match self {
            Self::Menu(menu) => {
                let scroll = Hint(vec![Action::Scroll(-1), Action::Scroll(1)], hint::MOVE);
                let open = menu.keys.key(Action::Open).map(|_| Hint::of(Action::Open, hint::OPEN));
                [scroll, Hint::of(Action::Accept, hint::CHOOSE), close]
                    .into_iter()
                    .chain(open)
                    .collect()
            }
            Self::Unsaved => question(hint::SAVE, hint::DISCARD),
            Self::Overwrite(_) => question(hint::YES, hint::OTHER_NAME),
            _ => vec![close],
        }
    }

    /// What `key` asks for, unless it is typed into the dialog.
    pub(super) fn press(&mut self, key: Key) -> Option<Action> {
        let bound = self.keys().action(key);
        match self {
            Self::Prompt(_) if key == Key::Enter => Some(Action::Accept),
            Self::Prompt(prompt) => {
                if prompt.type_key(key) {
                    None
                } else {
                    bound
                }
            }
            Self::Menu(menu) => menu.action(key),
            Self::Message { .. } if key == Key::Char('o') => Some(Action::Open),
            Self::Help | Self::Message { .. } => bound.or(Some(Action::Cancel)),
            _ => bound,
        }
    }

    pub(super) fn act(&mut self, action: Action, workspace: &mut Workspace) -> Transition {
        match (self, action) {
            (Self::Message { .. }, Action::Open) => Transition::Submit(action),
            (_, Action::Cancel) | (Self::Help | Self::Message { .. }, _) => Transition::Close,
            (Self::Unsaved, Action::Accept) | (Self::Overwrite(_), Action::Decline) => {
                Transition::Show(Self::Prompt(Prompt::new(PromptKind::SavePath, workspace)))
            }
            (Self::Unsaved, Action::Decline) => Transition::Proceed,
            (Self::Overwrite(save), Action::Accept) => save.clone().write(workspace),
            (Self::Prompt(prompt), Action::Accept) => prompt.submit(workspace),
            (Self::Menu(menu), _) => menu.act(action, workspace),
            _ => Transition::Stay,
        }
    }
}
