//! Help and usage errors. The parser has only English for its own words, and wraps only at spaces,
//! so the Chinese is laid out here, from the same definitions.

use std::error::Error as _;
use std::io::{self, IsTerminal, Write};
use std::num::ParseIntError;

use clap::builder::StyledStr;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Command};
use unicode_width::UnicodeWidthStr;

use super::{Status, locale, output};
use crate::base::columns::{fill, left_aligned, wrap};
use crate::base::locale::{Bilingual, Complaint, Locale};
use crate::base::printable::is_command;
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
        .any(|arg| arg.len() > 500 || arg.to_string_lossy().contains(is_command));
    root.build();
    match (locale::chosen(), outcome.use_stderr()) {
        (Locale::Chinese, true) => output::tell(&error(outcome, &mut meant(root))),
        (Locale::Chinese, _) if outcome.kind() == ErrorKind::DisplayHelp => {
            let _ = io::stdout().write_all(page(&mut meant(root)).as_bytes());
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

fn usage(command: &mut Command) -> String {
    let english = command.render_usage().to_string();
    let forms =
        english.trim_start_matches("Usage:").lines().map(|it| words::placeholders(it.trim()));
    let indent = format!("\n{}", " ".repeat(words::USAGE.width()));
    format!("{}{}", words::USAGE, Vec::from_iter(forms).join(&indent))
}

fn page(command: &mut Command) -> String {
    let terminal = crossterm::terminal::size().ok().filter(|_| io::stdout().is_terminal());
    let width =
        terminal.map_or(MAX_WIDTH, |(columns, _)| usize::from(columns).clamp(60, MAX_WIDTH));
    let about = command.get_long_about().or(command.get_about()).cloned().unwrap_or_default();
    let mut paragraphs = vec![fill(&about.to_string(), width), usage(command)];

    let commands = command.get_subcommands().map(|it| {
        let about = it.get_about().filter(|_| it.get_name() != "help");
        (
            words::COMMANDS,
            it.get_name().into(),
            about.map_or(words::HELP.into(), ToString::to_string),
        )
    });
    let mut args = Vec::from_iter(command.get_arguments().filter(|arg| !arg.is_hide_set()));
    args.sort_by_key(|arg| (arg.get_help_heading().is_some(), !arg.is_positional()));
    let rows = Vec::from_iter(commands.chain(args.into_iter().map(row)));
    let mut headings = Vec::new();
    for (heading, ..) in &rows {
        if !headings.contains(heading) {
            headings.push(*heading);
            let own = rows.iter().filter(|row| row.0 == *heading);
            paragraphs.push(table(
                heading,
                &Vec::from_iter(own.map(|row| [&*row.1, &row.2])),
                width,
            ));
        }
    }
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    paragraphs.extend(
        examples.split_once('\n').map(|(_, lines)| format!("{}\n{lines}", words::EXAMPLES)),
    );
    paragraphs.join("\n\n") + "\n"
}

/// An argument's heading, how it is written, and what it does.
fn row(arg: &Arg) -> (&str, String, String) {
    let heading = if arg.is_positional() { words::ARGUMENTS } else { words::OPTIONS };
    let short = arg.get_short().map_or("    ".into(), |letter| format!("-{letter}, "));
    let written = format!(
        "{}{}",
        if arg.is_positional() { "" } else { &short },
        words::placeholders(&arg.to_string())
    );
    let mut does = match arg.get_action() {
        ArgAction::Help => words::HELP.into(),
        ArgAction::Version => words::VERSION.into(),
        _ => arg.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    if arg.get_action().takes_values() {
        let defaults = arg.get_default_values().iter().map(|it| it.display().to_string());
        let values = arg.get_possible_values().into_iter().map(|it| it.get_name().to_owned());
        let aliases = arg.get_visible_aliases().into_iter().flatten().map(|it| format!("--{it}"));
        does += &words::remark(words::DEFAULT, defaults);
        does += &words::remark(words::VALUES, values);
        does += &words::remark(words::ALIASES, aliases);
    }
    (arg.get_help_heading().unwrap_or(heading), written, does.trim_start().into())
}

fn table(heading: &str, rows: &[[&str; 2]], width: usize) -> String {
    let indent = rows.iter().map(|[name, _]| name.width()).max().unwrap_or(0) + 4;
    let mut text = format!("{heading}：");
    for [name, does] in rows {
        for (index, line) in wrap(does, width.saturating_sub(indent)).iter().enumerate() {
            let name = if index == 0 { format!("  {name}") } else { String::new() };
            text += &format!("\n{}{line}", left_aligned(&name, indent));
        }
    }
    text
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
