//! The header, the counters and the timeline.

use super::units::{BACKTRACK, STEP, VISIT};
use super::{counted, grouped};
use crate::base::locale::{Label, Text, label, say};
use crate::maze::{Cell, Puzzle};
use crate::playback::{Heading, Motion, Run};
use crate::search::Mistake;

pub const EDITING: Label = label("editing", "编辑中");
pub const WALKING: Label = label("walking", "自己走");
pub const PREDICTING: Label = label("predicting", "预测中");
pub const NOT_SAVED: Label = label("not saved", "未保存");

/// The puzzle, in ever fewer words. The number goes between the two parts of each.
pub fn tasks(steps: usize) -> [(Label, Label); 4] {
    let (long, short) = if steps == 1 {
        (" step, no cell twice", " step")
    } else {
        (" steps, no cell twice", " steps")
    };
    [
        (
            label("Walk from S to the door D in exactly ", "从 S 出发，恰好用 "),
            label(long, " 步走到门 D，格子不能重复"),
        ),
        (label("S to door D in exactly ", "从 S 恰好走 "), label(long, " 步到 D，格子不重复")),
        (label("S to D in exactly ", "从 S 恰好走 "), label(short, " 步到 D")),
        (label("T = ", "T = "), label("", "")),
    ]
}

pub fn question(steps: usize) -> Text {
    say!(
        "Can you walk from S to D in exactly {steps}, entering no cell twice?",
        "从 S 出发，每个格子最多走一次，能否恰好用 {steps}到达 D？",
        steps = counted(steps, STEP)
    )
}

pub fn case(number: usize, cases: usize) -> Text {
    say!("case {number} of {cases}", "第 {number}/{cases} 组")
}

pub fn size(puzzle: &Puzzle) -> String {
    format!("{}×{}  T = {}", puzzle.maze.rows(), puzzle.maze.cols(), puzzle.steps)
}

pub fn mistake(mistake: Mistake) -> Text {
    say!("MISTAKE: {name}", "错误演示：{name}", name = super::mistake(mistake))
}

pub fn seeking(share: f64) -> Text {
    say!("seeking {percent:.0}%", "跳转中 {percent:.0}%", percent = 100.0 * share)
}

/// `rate` is in events a second, and `None` for no limit.
pub fn status(motion: Motion, is_done: bool, rate: Option<u64>) -> Text {
    let speed = rate
        .map_or(say!("max", "最快"), |rate| say!("{rate}/s", "{rate}/秒", rate = grouped(rate)));
    match motion {
        Motion::Seeking(_) => say!("seeking", "跳转中"),
        Motion::Playing(Heading::Backwards) => say!("rewinding {speed}", "倒放 {speed}", speed),
        Motion::Playing(_) | Motion::PlayingTo(_) => say!("playing {speed}", "播放 {speed}", speed),
        Motion::Paused if is_done => say!("done {speed}", "结束 {speed}", speed),
        Motion::Paused => say!("paused {speed}", "暂停 {speed}", speed),
    }
}

pub fn counters(run: &dyn Run) -> Option<Text> {
    let visits = counted(run.visits(), VISIT);
    let backtracks = counted(run.backtracks(), BACKTRACK);
    (run.visits() > 0).then(|| Text::join([visits, backtracks], label(" · ", "，")))
}

pub fn score(correct: usize, asked: usize) -> Text {
    say!("{correct} of {asked} correct", "猜对 {correct}/{asked}")
}

pub fn cursor(cell: Cell, puzzle: &Puzzle) -> Text {
    say!(
        "cursor {cell} · {rows}×{cols}",
        "光标 {cell} · {rows}×{cols}",
        rows = puzzle.maze.rows(),
        cols = puzzle.maze.cols()
    )
}

pub fn event(number: u64, total: Option<u64>) -> Text {
    say!(
        "event {number} of {total}",
        "事件 {number}/{total}",
        number = grouped(number),
        total = total.map_or("?".into(), grouped)
    )
}
