//! Flags that mean the same in every command.

use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::listing::Language;
use crate::locale::Complaint;
use crate::maze::Cell;
use crate::maze::printable::folded;
use crate::search::{Mistake, Order, Rules, Settings};
use crate::solve::Limits;
use crate::text::commands::expected;
use crate::ui::{Palette, Theme};

#[derive(clap::Args)]
pub struct SearchFlags {
    /// The rules that cut branches: none, all, or some of parity,cells,door,distance,reach,balance
    /// [default: parity]
    #[arg(long, value_name = "RULES")]
    prune: Option<Rules>,
    /// The order in which directions are tried [default: LRUD]
    #[arg(long)]
    order: Option<Order>,
}

impl SearchFlags {
    pub fn is_given(&self) -> bool {
        self.prune.is_some() || self.order.is_some()
    }

    pub fn settings(&self) -> Settings {
        let (rules, order) = (self.prune.unwrap_or_default(), self.order.unwrap_or_default());
        Settings::default().with_rules(rules).with_order(order)
    }
}

/// For the commands that show a search, and so can show a faulty one.
#[derive(clap::Args)]
pub struct ShowFlags {
    #[command(flatten)]
    search: SearchFlags,
    /// Run the search with a classic bug in it
    #[arg(long, value_name = "BUG", value_parser = mistakes())]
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
    /// Give up on a case after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Give up on a case that needs more memory: MiB, or a size such as 512M or 2G
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = bytes)]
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
    /// No colours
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
    /// The language of the code
    #[arg(long, value_name = "LANGUAGE", default_value = "python", ignore_case = true)]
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
    /// The colours [default: mono under NO_COLOR or with few colours, light if COLORFGBG says so, else dark]
    #[arg(long)]
    theme: Option<ThemeName>,
    #[command(flatten)]
    pub code: CodeFlag,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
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
