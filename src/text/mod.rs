//! Every sentence that a learner reads, in English and in Chinese.
//!
//! A function here takes facts and returns whole sentences. Nothing outside joins words together,
//! since another language would need them in another order.

pub mod backtracking;
pub mod bars;
pub mod board;
pub mod building;
pub mod code;
pub mod commands;
pub mod debug;
pub mod dialogs;
pub mod evidence;
pub mod fault;
pub mod feedback;
pub mod harness;
pub mod keys;
pub mod lesson;
pub mod lesson_file;
pub mod modes;
pub mod narration;
pub mod notices;
pub mod panels;
pub mod parser;
pub mod problem;
pub mod proof;
pub mod recording;
pub mod report;
pub mod starter;
pub mod usage;

use std::time::Duration;

use crate::base::locale::{Label, Text, label, say};
use crate::maze::{Colour, Direction, Parity};
use crate::playback::Breakpoint;
use crate::search::{Mistake, Reason, Rule};

pub const NOTHING: Label = label("", "");
/// What parts two sentences.
pub const SPACE: Label = label(" ", "");
pub const NEW_LINE: Label = label("\n", "\n");
pub const FULL_STOP: Label = label(".", "。");
pub const COMMA: Label = label(", ", "，");

/// How a sentence is to be taken, which its colour shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    /// There is a route, or a result.
    Found,
    /// A branch is cut.
    Cut,
}

/// The words under the maze.
#[derive(Clone, Debug, Default)]
pub struct Caption {
    /// A word that must not be missed, before the rest.
    pub badge: Option<Label>,
    pub tone: Tone,
    /// What happened, and why. They are shown as one paragraph.
    pub headline: Text,
    pub detail: Text,
    /// What to do next, with keys in backticks. It never holds a user's text.
    pub advice: Text,
}

impl Caption {
    fn new(headline: impl Into<Text>, detail: impl Into<Text>) -> Self {
        Self { headline: headline.into(), detail: detail.into(), ..Self::default() }
    }

    fn badged(self, badge: Label, tone: Tone) -> Self {
        Self { badge: Some(badge), tone, ..self }
    }

    /// With YES or NO as its badge.
    fn answering(self, found: bool) -> Self {
        let answer = yes_no(found);
        self.badged(label(answer, answer), if found { Tone::Found } else { Tone::Bad })
    }

    fn advising(self, advice: impl Into<Text>) -> Self {
        Self { advice: advice.into(), ..self }
    }

    /// For where there are no styles and no keys.
    pub fn plain(&self) -> Text {
        let badge = self.badge.map(|badge| say!("{badge}.", "{badge}。", badge));
        Text::join(badge.into_iter().chain([self.headline.clone(), self.detail.clone()]), SPACE)
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A count in at most four characters, such as `999`, `1.4k` or `12M`.
pub fn brief(count: u64) -> String {
    let thousands = count.max(1).ilog10() / 3;
    let scaled = count as f64 / 1000f64.powi(thousands as i32);
    match ["", "k", "M", "G", "T", "P", "E"][thousands as usize] {
        "" => count.to_string(),
        unit if scaled < 9.95 => format!("{scaled:.1}{unit}"),
        unit => format!("{}{unit}", scaled.round().min(999.0)),
    }
}

/// What is counted: the English noun, and what follows the number in Chinese.
pub mod units {
    use crate::base::locale::{Label, label};

    pub const BACKTRACK: Label = label("backtrack", "次回退");
    pub const CALL: Label = label("call", "次调用");
    pub const CASE: Label = label("case", "组数据");
    pub const CELL: Label = label("cell", "格");
    pub const COLUMN: Label = label("column", "列");
    pub const EVENT: Label = label("event", "个事件");
    pub const OPEN_CELL: Label = label("open cell", "格空地");
    pub const PAGE: Label = label("page", "页");
    pub const ROW: Label = label("row", "行");
    pub const STEP: Label = label("step", "步");
    pub const VISIT: Label = label("visit", "次尝试");
}

/// `1 step`, `2 steps`.
pub fn counted(number: impl ToString, unit: Label) -> Text {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    say!("{number} {unit}{plural}", "{number} {unit}", unit)
}

pub fn seconds(time: Duration) -> Text {
    let seconds = time.as_secs_f64();
    say!("{time:?}", "{seconds} 秒")
}

pub fn yes_no(found: bool) -> &'static str {
    if found { "YES" } else { "NO" }
}

pub fn direction(direction: Direction) -> Label {
    match direction {
        Direction::Left => label("left", "左"),
        Direction::Right => label("right", "右"),
        Direction::Up => label("up", "上"),
        Direction::Down => label("down", "下"),
    }
}

/// In English it is the name that `--prune` takes. In Chinese it can stand before 剪枝.
pub fn rule(rule: Rule) -> Label {
    let zh = match rule {
        Rule::Parity => "奇偶",
        Rule::Cells => "格数",
        Rule::Door => "早到",
        Rule::Distance => "距离",
        Rule::Reach => "连通",
        Rule::Balance => "颜色",
    };
    label(rule.name(), zh)
}

/// In English it is the name that `--mistake` takes.
pub fn mistake(mistake: Mistake) -> Label {
    let zh = match mistake {
        Mistake::NoUnmark => "忘记取消标记",
        Mistake::UnmarkedStart => "没有标记起点",
        Mistake::EarlyArrival => "提前到门也算成功",
    };
    label(mistake.name(), zh)
}

pub fn breakpoint(point: Breakpoint) -> Text {
    let zh = match point {
        Breakpoint::Cell(cell) => cell.to_string(),
        Breakpoint::Depth(depth) => format!("深度 {depth}"),
        Breakpoint::Backtrack => "任何回退".into(),
        Breakpoint::Reason(why) => reason(why).zh,
    };
    Text { en: point.to_string(), zh }
}

/// Why a branch ended. In English it is the name that `trace` prints.
pub fn reason(reason: Reason) -> Text {
    let zh = match reason.rule() {
        Some(cut) => format!("{}剪枝", rule(cut).zh),
        None if reason == Reason::OutOfSteps => "步数用完".into(),
        None => "走不通".into(),
    };
    Text { en: reason.name().into(), zh }
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => "←",
        Direction::Right => "→",
        Direction::Up => "↑",
        Direction::Down => "↓",
    }
}

pub fn colour(colour: Colour) -> Label {
    match colour {
        Colour::Light => board::LIGHT,
        Colour::Dark => board::DARK,
    }
}

/// `5 − 7 = −2`.
pub fn subtraction(Parity { steps, distance }: Parity) -> String {
    let sign = if steps < distance { "−" } else { "" };
    format!("{steps} − {distance} = {sign}{}", steps.abs_diff(distance))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_naturally() {
        assert_eq!([0, 999, 1000, 31_811_177].map(grouped), ["0", "999", "1,000", "31,811,177"]);
        assert_eq!([999, 1_449, 9_990, 999_999].map(brief), ["999", "1.4k", "10k", "999k"]);
        assert_eq!([1, 0].map(|steps| counted(steps, units::STEP).en), ["1 step", "0 steps"]);
        assert_eq!(subtraction(Parity { steps: 2, distance: 5 }), "2 − 5 = −3");
    }
}
