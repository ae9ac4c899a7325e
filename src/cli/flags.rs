//! Flags that mean the same in every command.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use crate::base::locale::Complaint;
use crate::base::printable::folded;
use crate::listing::Language;
use crate::maze::Cell;
use crate::program::confine::{self, Confinement};
use crate::search::{Mistake, Order, Rules, Settings};
use crate::solve::Limits;
use crate::text::building;
use crate::text::commands::expected;
use crate::text::usage::flags as usage;
use crate::ui::{Palette, Theme};

#[derive(clap::Args)]
pub struct SearchFlags {
    #[arg(long, value_name = "RULES", help = usage::PRUNE)]
    prune: Option<Rules>,
    #[arg(long, help = usage::ORDER)]
    order: Option<Order>,
}

impl SearchFlags {
    pub fn is_given(&self) -> bool {
        self.prune.is_some() || self.order.is_some()
    }

    pub fn settings(&self) -> Settings {
        let rules = self.prune.unwrap_or_default();
        let order = self.order.unwrap_or_default();
        Settings::default().with_rules(rules).with_order(order)
    }
}

/// For the commands that show a search, and so can show a faulty one.
#[derive(clap::Args)]
pub struct ShowFlags {
    #[command(flatten)]
    search: SearchFlags,
    #[arg(long, value_name = "BUG", value_parser = mistakes(), help = usage::MISTAKE)]
    mistake: Option<Mistake>,
}

impl ShowFlags {
    pub fn settings(&self) -> Settings {
        self.search.settings().with_mistake(self.mistake)
    }
}

fn mistakes() -> impl TypedValueParser<Value = Mistake> {
    PossibleValuesParser::new(Mistake::ALL.iter().map(|mistake| mistake.name()))
        .try_map(|name| name.parse::<Mistake>())
}

#[derive(clap::Args)]
pub struct LimitFlags {
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(help = usage::TIMEOUT)]
    timeout: Duration,
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = bytes)]
    #[arg(help = usage::MEMORY)]
    memory: usize,
}

impl LimitFlags {
    pub fn limits(&self) -> Limits {
        Limits::default().with_time(self.timeout).with_memory(self.memory)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ThemeName {
    Dark,
    Light,
    #[value(help = usage::MONO)]
    Mono,
}

impl ThemeName {
    /// `is_on_light` says whether the background that no theme paints is a light one.
    pub fn palette(self, is_on_light: bool) -> Palette {
        match self {
            Self::Dark => Palette::Dark,
            Self::Light => Palette::Light,
            Self::Mono => Palette::Mono { is_on_light },
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LanguageName {
    Python,
    #[value(alias = "c++")]
    Cpp,
    Java,
}

#[derive(clap::Args)]
pub struct CodeFlag {
    #[arg(long, value_name = "LANGUAGE", default_value = "python", ignore_case = true)]
    #[arg(help = usage::CODE)]
    code: LanguageName,
}

impl CodeFlag {
    pub fn language(&self) -> Language {
        match self.code {
            LanguageName::Python => Language::Python,
            LanguageName::Cpp => Language::Cpp,
            LanguageName::Java => Language::Java,
        }
    }
}

#[derive(clap::Args)]
pub struct ScreenFlags {
    #[arg(long, help = usage::THEME)]
    theme: Option<ThemeName>,
    #[command(flatten)]
    pub code: CodeFlag,
    #[arg(long, help = usage::ASCII)]
    pub ascii: bool,
    #[arg(long, help = usage::NO_MOUSE)]
    pub no_mouse: bool,
}

impl ScreenFlags {
    pub fn theme(&self) -> Theme {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let is_on_light = matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15"));
        let name = match self.theme {
            Some(name) => name,
            None if !variable("NO_COLOR").is_empty() => ThemeName::Mono,
            None if has_few_colours(&variable("TERM")) && variable("COLORTERM").is_empty() => {
                ThemeName::Mono
            }
            None if is_on_light => ThemeName::Light,
            None => ThemeName::Dark,
        };
        Theme { palette: name.palette(is_on_light), is_ascii: self.ascii }
    }
}

/// Digits may be full-width, as a Chinese input method types them.
pub fn number<T: FromStr>(text: &str) -> Result<T, T::Err> {
    folded(text).parse()
}

pub fn within<T: FromStr + PartialOrd + Display + Clone>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, Complaint> + Clone {
    move |text| {
        let given = number(text).ok().filter(|number| range.contains(number));
        given.ok_or_else(|| Complaint(expected::between(range.start(), range.end())))
    }
}

pub fn cell(text: &str) -> Result<Cell, Complaint> {
    Cell::parse(text).ok_or(Complaint::of(expected::CELL))
}

/// Whether a terminal of this name is known to lack the 256 colours that the themes use. A bare
/// `xterm` or `screen` nearly always has them.
fn has_few_colours(term: &str) -> bool {
    ["linux", "vt", "ansi", "cons", "sun", "cygwin"].iter().any(|start| term.starts_with(start))
        && !term.contains("256")
        && !term.starts_with("vte")
        || ["-color", "-8color", "-16color", "-mono"].iter().any(|end| term.ends_with(end))
}

pub fn size(text: &str) -> Result<(usize, usize), Complaint> {
    let text = &*folded(text);
    let (first, second) = text.split_once(['x', '×', ',']).unwrap_or((text, text));
    first.parse().ok().zip(second.parse().ok()).ok_or(Complaint::of(expected::SIZE))
}

pub fn seconds(text: &str) -> Result<Duration, Complaint> {
    let seconds =
        folded(text).parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|time| !time.is_zero()).ok_or(Complaint::of(expected::SECONDS))
}

fn bytes(text: &str) -> Result<usize, Complaint> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let shift = match unit {
        "K" | "KB" | "KIB" => Some(10),
        "" | "M" | "MB" | "MIB" => Some(20),
        "G" | "GB" | "GIB" => Some(30),
        _ => None,
    };
    let size = number.trim().parse::<f64>().ok().zip(shift).map(|(n, s)| n * f64::from(1 << s));
    size.filter(|&size| size >= 1.0).map(|size| size as usize).ok_or(Complaint::of(expected::BYTES))
}

#[derive(Clone, clap::Args)]
pub struct FixFlags {
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds_or_0)]
    #[arg(help = crate::text::usage::fix::TIME)]
    pub fix_time: Duration,
    #[arg(long, help = crate::text::usage::fix::SHOW)]
    pub show_fix: bool,
}

fn seconds_or_0(text: &str) -> Result<Duration, Complaint> {
    if folded(text).parse() == Ok(0.0) { Ok(Duration::ZERO) } else { seconds(text) }
}

#[derive(clap::Args)]
pub struct ConfinementFlag {
    #[arg(long, help = crate::text::usage::confinement::UNCONFINED)]
    pub unconfined: bool,
}

impl ConfinementFlag {
    /// The user's own file is still run on a system that cannot confine it.
    pub fn for_own_file(&self) -> Confinement {
        if self.unconfined { Confinement::Unconfined } else { Confinement::where_possible() }
    }

    /// Other people's files are not, unless the flag says so.
    pub fn for_others(&self) -> Result<Confinement, Failure> {
        if self.unconfined {
            return Ok(Confinement::Unconfined);
        }
        confine::availability().map_err(|why| Failure::Usage(building::cannot_confine(&why)))?;
        Ok(Confinement::Confined)
    }
}
