//! The command that opens a failing case in the visualizer.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use crate::base::printable::is_control_code;
use crate::judge::maze::{Failure, Symptom};
use crate::maze::write::judge_input;
use crate::search::{Order, Settings};

/// It displays in a form that sh, cmd and PowerShell all take. In JSON it is for a POSIX shell.
#[derive(Default)]
pub struct Opening {
    /// The case as judge input on one line.
    case: String,
    /// The file that it has been saved in, and the flag that chooses it there.
    file: Option<(String, String)>,
    settings: Settings,
    /// The source file to debug, in place of our search.
    program: Option<String>,
    /// Those that choose its problem, each with its value.
    flags: Vec<(&'static str, String)>,
}

/// What stands for a source file whose name no shell can be given safely.
const UNNAMED: &str = "SOURCE";

/// `path` so that it cannot be taken for a flag, unless it is not plain text.
fn argument(path: &Path) -> Option<String> {
    let name = path.to_str().filter(|name| !name.contains(is_control_code))?;
    Some(if name.starts_with('-') { format!("./{name}") } else { name.into() })
}

impl Opening {
    pub fn of(failure: &Failure, file: Option<&Path>, settings: Settings) -> Self {
        let case = failure.trials[failure.index].puzzle.to_string().trim_end().replace('\n', " ");
        let choice = (failure.trials.len() > 1).then(|| format!(" --case {}", failure.index + 1));
        let file = file.and_then(argument).map(|name| (name, choice.unwrap_or_default()));
        Self { case, file, settings, ..Self::default() }
    }

    /// `debug` finds the failure again by itself, if that is among the usual cases. `None`
    /// if the input is too long for a command.
    pub fn debugging(
        source: &Path,
        failure: &Failure,
        file: Option<&Path>,
        is_usual: bool,
    ) -> Option<Self> {
        const MAX_CASES_ECHOED: usize = 4;
        let program = Some(argument(source).unwrap_or(UNNAMED.into()));
        if is_usual {
            return Some(Self { program, ..Self::default() });
        }
        let mut opening = Self { program, ..Self::of(failure, file, Settings::default()) };
        if failure.trials.len() <= MAX_CASES_ECHOED {
            opening.case = judge_input(&failure.puzzles()).trim_end().replace('\n', " ");
        }
        Some(opening).filter(|_| {
            failure.trials.len() <= MAX_CASES_ECHOED || failure.fault == Symptom::TooSlow
        })
    }

    /// For another problem than the maze, whose failure `debug` finds again by itself.
    pub fn debugging_with(source: &Path, flags: &[(&'static str, PathBuf)]) -> Self {
        let named = |path: &Path| argument(path).unwrap_or(UNNAMED.into());
        let flags = flags.iter().map(|(flag, value)| (*flag, named(value))).collect();
        Self { program: Some(named(source)), flags, ..Self::default() }
    }

    /// `quote` makes one word of a text, if it can.
    fn spelled(&self, quote: fn(&str) -> Option<String>, quotes_lists: bool) -> String {
        let is_plain = |text: &str| {
            text.chars().all(|symbol| symbol.is_alphanumeric() || "./_-".contains(symbol))
        };
        let word = |text: &str| if is_plain(text) { Some(text.into()) } else { quote(text) };
        let program = self.program.as_ref().map(|name| word(name).unwrap_or(UNNAMED.into()));
        let (tempter, pipe) =
            program.map_or(("tempter".into(), ""), |name| (format!("tempter debug {name}"), " -"));
        let by_file = self
            .file
            .as_ref()
            .and_then(|(name, choice)| Some(format!("{tempter} {}{choice}", word(name)?)));
        let mut command = by_file.unwrap_or_else(|| match self.case.is_empty() {
            true => tempter,
            false => format!("echo {} | {tempter}{pipe}", word(&self.case).unwrap_or_default()),
        });
        for (flag, value) in &self.flags {
            command += &format!(" {flag} {}", word(value).unwrap_or(UNNAMED.into()));
        }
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
