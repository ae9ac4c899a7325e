//! What is said about a key until the next one is pressed.

use std::path::Path;

use super::units::VISIT;
use super::{NEW_LINE, counted, grouped};
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::printable_path;
use crate::maze::document::Document;
use crate::maze::{Note, Puzzle};
use crate::playback::{Breakpoint, Heading};
use crate::search::Rule;
use crate::search::tally::Total;

pub const NO_RACE: Label =
    label("There is no race: press c to start one.", "现在没有比赛，按 c 开始一场。");
pub const NO_ROUTE_YET: Label = label(
    "There is no route to replay until the search says YES.",
    "搜索得出 YES 之后，才有路线可以重放。",
);
pub const NO_MORE_CASES: Label = label("There is no case that way.", "到头了，没有更多数据了。");
pub const NO_FILE: Label = label("This maze is not from a file.", "这个迷宫不是从文件打开的。");
pub const NOTHING_REFUSED: Label =
    label("No check has stopped this search.", "这次搜索并没有被事先的检查拦下。");
pub const ENDS_NEED_FLOOR: Label =
    label("S and D each need a floor cell of their own.", "S 和 D 必须各占一格空地。");

/// What was assumed or skipped while the document was read.
pub fn on_opening(document: &Document, puzzle: &Puzzle) -> Option<Text> {
    let no_steps = document.case().steps.is_none().then(|| match puzzle.maze.shortest_route() {
        Some(_) => {
            say!(
                "The file gives no T, so T = {steps}, the shortest route's length.",
                "文件里没有写 T，暂取最短路线的长度 T = {steps}。",
                steps = puzzle.steps
            )
        }
        None => say!(
            "The file gives no T, so T = {steps}, the distance to the door, which is cut off.",
            "文件里没有写 T，门又被墙隔开了，暂取到门的距离 T = {steps}。",
            steps = puzzle.steps
        ),
    });
    let notes = Text::join(document.notes.iter().map(Note::text), label("; ", "；"));
    let notes = match document.notes.len() {
        0 => None,
        1 => Some(say!("Note, {notes}.", "{notes}。", notes)),
        _ => Some(say!("Notes, {notes}.", "{notes}。", notes)),
    };
    no_steps.into_iter().chain(notes).reduce(|first, second| first + NEW_LINE + second)
}

/// `totals` are the visits of the whole search before and after, once they have been counted.
pub fn rule_switched(rule: Rule, is_on: bool, totals: Option<(Total, Total)>) -> Text {
    let visits = |Total { visits, is_finished }| match is_finished {
        true => Text::verbatim(grouped(visits)),
        false => say!("over {visits}", "超过 {visits}", visits = grouped(visits)),
    };
    let effect = match totals {
        None => say!("counting the visits…", "正在统计尝试次数。"),
        Some((before, after)) if before == after && before.is_finished => {
            say!("still {visits}.", "仍是 {visits}。", visits = counted(before.visits, VISIT))
        }
        Some((before, after)) if before.is_finished => {
            say!(
                "{before} → {after}.",
                "{before} → {after} 次。",
                before = counted(before.visits, VISIT),
                after = visits(after)
            )
        }
        Some((before, after)) => say!(
            "{before} visits → {after}.",
            "尝试次数 {before} → {after}。",
            before = visits(before),
            after = visits(after)
        ),
    };
    match is_on {
        true => say!(
            "Rule {rule} is on: {effect}",
            "已打开{rule}剪枝：{effect}",
            rule = super::rule(rule),
            effect
        ),
        false => say!(
            "Rule {rule} is off: {effect}",
            "已关闭{rule}剪枝：{effect}",
            rule = super::rule(rule),
            effect
        ),
    }
}

pub fn breakpoints(points: &[Breakpoint]) -> Text {
    let names = Text::join(points.iter().map(|&point| super::breakpoint(point)), label(", ", "、"));
    say!(
        "Breakpoints: {names}.",
        "断点：{names}。",
        names = if names.is_empty() { say!("none", "无") } else { names }
    )
}

pub fn saved(path: &Path) -> Text {
    say!("Saved as {path}.", "已保存为 {path}。", path = printable_path(path))
}

pub fn no_other_length(heading: Heading) -> Label {
    match heading {
        Heading::Forwards => label("No larger T has a route.", "再大的 T 都无解。"),
        Heading::Backwards => label("No smaller T has a route.", "再小的 T 都无解。"),
    }
}
