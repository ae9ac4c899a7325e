//! The command that opens a failing case in the visualizer.

use std::fmt;
use std::path::Path;

use serde::{Serialize, Serializer};

use crate::check::Failure;
use crate::maze::printable::is_command;
use crate::search::{Order, Settings};

/// It displays in a form that sh, cmd and PowerShell all take. In JSON it is for a POSIX shell.
#[derive(Default)]
pub struct Opening {
    /// The case as judge input on one line.
    case: String,
    /// The file that it has been saved in, and the flag that chooses it there.
    file: Option<(String, String)>,
    settings: Settings,
}

impl Opening {
    pub fn of(failure: &Failure, file: Option<&Path>, settings: Settings) -> Self {
        let case = failure.trials[failure.index].puzzle.to_string().trim_end().replace('\n', " ");
        let file =
            file.and_then(Path::to_str).filter(|name| !name.contains(is_command)).map(|name| {
                let choice =
                    (failure.trials.len() > 1).then(|| format!(" --case {}", failure.index + 1));
                (
                    if name.starts_with('-') { format!("./{name}") } else { name.into() },
                    choice.unwrap_or_default(),
                )
            });
        Self { case, file, settings }
    }

    /// `quote` makes one word of a text, if it can.
    fn spelled(&self, quote: fn(&str) -> Option<String>, quotes_lists: bool) -> String {
        let is_plain = |text: &str| {
            text.chars().all(|symbol| symbol.is_alphanumeric() || "./_-".contains(symbol))
        };
        let word = |text: &str| if is_plain(text) { Some(text.into()) } else { quote(text) };
        let by_file = self
            .file
            .as_ref()
            .and_then(|(name, choice)| Some(format!("tempter {}{choice}", word(name)?)));
        let mut command = by_file
            .unwrap_or_else(|| format!("echo {} | tempter", word(&self.case).unwrap_or_default()));
        let Settings { rules, order, mistake, .. } = self.settings;
        command.extend(mistake.map(|mistake| format!(" --mistake {}", mistake.name())));
        if rules != Settings::default().rules {
            let names = rules.to_string();
            command +=
                &format!(" --prune {}", word(&names).filter(|_| quotes_lists).unwrap_or(names));
        }
        if order != Order::default() {
            command += &format!(" --order {order}");
        }
        command
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Each shell escapes these in its own way, so a file that has one is not named. Cmd's echo
        // passes the quotes on, and the reader skips them.
        let quote = |text: &str| {
            let is_safe =
                !text.contains(['"', '$', '`', '%', '!', '“', '”', '„']) && !text.contains(r"\\");
            (is_safe && !text.ends_with('\\')).then(|| format!("\"{text}\""))
        };
        // PowerShell takes a bare list with commas for several arguments.
        f.write_str(&self.spelled(quote, true))
    }
}

impl Serialize for Opening {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let quote = |text: &str| Some(format!("'{}'", text.replace('\'', r"'\''")));
        serializer.serialize_str(&self.spelled(quote, false))
    }
}
