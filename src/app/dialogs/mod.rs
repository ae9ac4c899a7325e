//! Boxes that lie over the screen and take the keys.

pub mod menu;
pub mod prompt;

use crate::app::files::{Intent, Save};
use crate::app::{Action, App, Effect, Menu, Prompt, Scope};

pub enum Dialog {
    Help,
    Message {
        title: &'static str,
        text: String,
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
    pub fn scope(&self) -> Scope {
        match self {
            Self::Menu(_) => Scope::Menu,
            Self::Unsaved | Self::Overwrite(_) => Scope::Question,
            _ => Scope::Everywhere,
        }
    }
}

impl App {
    /// Play stops, so that nothing is missed behind the dialog.
    pub fn show(&mut self, dialog: Dialog) {
        self.player.stop();
        self.dialog = Some(dialog);
    }

    pub fn complain(&mut self, title: &'static str, text: String) {
        self.intent = None;
        self.show(Dialog::Message { title, text });
    }

    pub fn cancel_dialog(&mut self) {
        (self.dialog, self.intent) = (None, None);
    }

    /// `dialog` has been taken off the screen, and stays off unless it is put back.
    pub fn act_in_dialog(&mut self, dialog: Dialog, action: Action) {
        match (dialog, action) {
            (Dialog::Unsaved, Action::Accept) => self.ask(crate::app::PromptKind::SavePath),
            (Dialog::Unsaved, Action::Decline) => self.go_on(),
            (_, Action::Quit) => self.intend(Intent::Quit),
            (_, Action::Cancel) | (Dialog::Help | Dialog::Message { .. }, _) => {
                self.cancel_dialog();
            }
            (Dialog::Overwrite(save), Action::Accept) => self.write(save),
            (Dialog::Overwrite(_), Action::Decline) => self.ask(crate::app::PromptKind::SavePath),
            (Dialog::Prompt(prompt), Action::Accept) => self.submit(prompt),
            (Dialog::Menu(menu), _) => self.act_in_menu(menu, action),
            (dialog, _) => self.dialog = Some(dialog),
        }
    }

    pub fn write(&mut self, save: Save) {
        self.effects.push(Effect::Write(save.path.clone(), save.rewrite.text.clone()));
        self.dialog = Some(Dialog::Saving(save));
    }
}
