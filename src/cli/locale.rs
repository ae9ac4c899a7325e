//! Which language this run speaks: that of `--lang`, or else of `TEMPTER_LANG`, or else the system's.
//!
//! Help and usage errors are in it too, so it is settled before the arguments are parsed.

use std::ffi::OsString;
use std::sync::LazyLock;

use clap::Arg;

use crate::base::locale::{Complaint, Locale, Text};
use crate::text::commands::{self, expected};
use crate::text::usage;

const VARIABLE: &str = "TEMPTER_LANG";

pub fn chosen() -> Locale {
    static CHOSEN: LazyLock<Locale> = LazyLock::new(|| {
        let words = Vec::from_iter(std::env::args_os().take_while(|word| word != "--"));
        let by_flag = (1..words.len()).rev().find_map(|at| Some(flag_in(&words[at..])?.0));
        by_flag
            .or_else(|| Locale::of_tag(&std::env::var(VARIABLE).ok()?))
            .or_else(|| Locale::of_tag(&sys_locale::get_locale()?))
            .unwrap_or_default()
    });
    *CHOSEN
}

/// What to say if the variable is set, and names no language.
pub fn about_a_wrong_variable() -> Option<Text> {
    let value = std::env::var_os(VARIABLE).unwrap_or_default().to_string_lossy().into_owned();
    let is_wrong = !value.is_empty() && Locale::of_tag(&value).is_none();
    is_wrong.then(|| commands::unknown_locale(VARIABLE, &value))
}

/// The language, if `words` begin with the flag, and how many of them that takes.
fn flag_in(words: &[OsString]) -> Option<(Locale, usize)> {
    match words.first()?.to_str()?.strip_prefix("--lang")? {
        "" => Some((Locale::of_tag(words.get(1)?.to_str()?)?, 2)),
        rest => Some((Locale::of_tag(rest.strip_prefix('=')?)?, 1)),
    }
}

/// The arguments, without a `--lang` that the parser would trip on: one before a command, which it
/// would then take for a file, or one after `help`.
pub fn arguments() -> Vec<OsString> {
    let mut words = Vec::from_iter(std::env::args_os());
    let mut at = 1;
    while at < words.len() {
        match flag_in(&words[at..]) {
            Some((_, length)) if at == 1 || words[1] == "help" => {
                drop(words.drain(at..at + length))
            }
            _ => at += 1,
        }
    }
    words
}

/// The flag, so that the parser lists it and refuses a wrong value.
pub fn flag() -> Arg {
    let parse = |tag: &str| Locale::of_tag(tag).ok_or(Complaint::of(expected::LOCALE));
    Arg::new("lang")
        .long("lang")
        .value_name("zh|en")
        .global(true)
        .display_order(100)
        .overrides_with("lang")
        .value_parser(parse)
        .help(usage::root::LANG)
}
