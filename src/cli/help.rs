//! Help and usage errors. The parser has only English for its own words, so for Chinese help it is
//! given a command with those words replaced.

use std::error::Error as _;
use std::io::{self, Write};
use std::num::ParseIntError;

use clap::builder::StyledStr;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Command};
use textwrap::WordSeparator;
use unicode_width::UnicodeWidthStr;

use super::{Status, locale, output};
use crate::base::locale::{Bilingual, Complaint, Locale};
use crate::base::printable::is_control_code;
use crate::search::SettingsError;
use crate::text::parser as words;

pub const MAX_WIDTH: usize = 100;

/// So that a flag's `help` can be given in both languages.
impl<T: Into<String>> From<Bilingual<T>> for StyledStr {
    fn from(words: Bilingual<T>) -> Self {
        words.pick(locale::chosen()).into().into()
    }
}

/// Prints help, the version or a usage error. An error quotes arguments, which may be long or unsafe.
pub fn explain(outcome: &clap::Error, mut root: Command) -> Status {
    let is_unsafe = std::env::args_os()
        .any(|arg| arg.len() > 500 || arg.to_string_lossy().contains(is_control_code));
    root.build();
    match (locale::chosen(), outcome.use_stderr()) {
        (Locale::Chinese, true) => output::tell(&error(outcome, &mut meant(root))),
        (Locale::Chinese, _) if outcome.kind() == ErrorKind::DisplayHelp => {
            let _ = io::stdout().write_all(chinese_help(meant(root)).as_bytes());
        }
        (_, true) if is_unsafe => output::tell(&outcome.to_string()),
        _ => _ = outcome.print(),
    }
    if outcome.use_stderr() { Status::BadUsage } else { Status::Done }
}

/// The command that the arguments name.
fn meant(root: Command) -> Command {
    let name = locale::arguments().into_iter().skip(1).find(|word| word != "help");
    name.and_then(|name| root.find_subcommand(name).cloned()).unwrap_or(root)
}

/// The ways to call `command`, a line each, indented to follow the heading.
fn usage(command: &mut Command) -> String {
    let english = command.render_usage().to_string();
    let forms =
        english.trim_start_matches("Usage:").lines().map(|it| words::placeholders(it.trim()));
    let indent = format!("\n{}", " ".repeat(words::USAGE.width()));
    Vec::from_iter(forms).join(&indent)
}

/// `-h` and `--help` give the same page: the long description, and the flags as a table.
fn chinese_help(mut command: Command) -> String {
    let usage = usage(&mut command);
    let about = command.get_long_about().or(command.get_about());
    let about = breakable(&text_of(about));
    let examples = words::examples(&text_of(command.get_after_help()));
    let template = ["{about}\n\n", words::USAGE, "{usage}\n\n{all-args}{after-help}"].concat();
    // Under a heading of our own, the parser would sort `<SOURCE> [FILE]` by name.
    let mut position = 0;
    let in_defined_order = |arg: Arg| {
        position += 1;
        arg.display_order(position)
    };
    let page = command
        .help_template(template)
        .about(about)
        .override_usage(usage)
        .subcommand_help_heading(words::COMMANDS)
        .mut_subcommands(chinese_subcommand)
        .mut_args(chinese_arg)
        .mut_args(in_defined_order)
        .after_help(examples)
        .render_help();
    // The colon after a heading is not a setting of the parser's.
    page.to_string().replace(":\n", "：\n")
}

fn chinese_subcommand(command: Command) -> Command {
    let about = match command.get_name() {
        "help" => words::HELP.into(),
        _ => text_of(command.get_about()),
    };
    command.about(breakable(&about))
}

fn chinese_arg(mut arg: Arg) -> Arg {
    if arg.get_help_heading().is_none() {
        let heading = if arg.is_positional() { words::ARGUMENTS } else { words::OPTIONS };
        arg = arg.help_heading(heading);
    }
    let help = match arg.get_action() {
        ArgAction::Help => words::HELP.into(),
        ArgAction::Version => words::VERSION.into(),
        _ => text_of(arg.get_help()),
    };
    if !arg.get_action().takes_values() {
        return arg.help(breakable(&help));
    }
    if let Some([name]) = arg.get_value_names()
        && let Some(chinese) = words::placeholder(name)
    {
        arg = arg.value_name(chinese);
    }
    // The parser would add its own remarks in English, so those are hidden.
    let help = help + &remarks(&arg);
    arg.help(breakable(help.trim_start()))
        .hide_default_value(true)
        .hide_possible_values(true)
        .visible_alias(None)
}

/// An argument's default, its possible values and its aliases, in Chinese.
fn remarks(arg: &Arg) -> String {
    let defaults = arg.get_default_values().iter().map(|it| it.display().to_string());
    let values = arg.get_possible_values().into_iter().map(|it| it.get_name().to_owned());
    let aliases = arg.get_visible_aliases().into_iter().flatten().map(|it| format!("--{it}"));
    [
        words::remark(words::DEFAULT, defaults),
        words::remark(words::VALUES, values),
        words::remark(words::ALIASES, aliases),
    ]
    .concat()
}

/// The parser breaks a line only at a space or where the style changes, and Chinese has no spaces.
/// So this resets the style wherever else a line may break. The page is printed without its styles.
fn breakable(text: &str) -> String {
    const RESET_STYLE: &str = "\x1b[0m";
    let mut marked = String::new();
    for word in WordSeparator::UnicodeBreakProperties.find_words(text) {
        if !marked.is_empty() && !marked.ends_with(char::is_whitespace) {
            marked += RESET_STYLE;
        }
        marked += word.word;
        marked += word.whitespace;
    }
    marked
}

fn text_of(styled: Option<&StyledStr>) -> String {
    styled.map(ToString::to_string).unwrap_or_default()
}

fn error(error: &clap::Error, command: &mut Command) -> String {
    let fact = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let cause = error.source().and_then(|cause| {
        let own = cause.downcast_ref().map(|Complaint(words)| &words.zh);
        let setting = cause.downcast_ref::<SettingsError>().map(|error| &error.text.zh);
        own.or(setting).cloned().or(cause.downcast_ref::<ParseIntError>().map(words::not_a_number))
    });
    words::usage_error(error.kind(), fact, cause, &usage(command))
}
