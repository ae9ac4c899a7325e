//! The words round the board.

use super::units::{STEP, VISIT};
use super::{Tone, counted, grouped};
use crate::base::locale::{Label, Text, label, say};
use crate::playback::Run;
use crate::search::Rules;

pub const START: Label = label("start", "起点");
pub const DOOR: Label = label("door", "门");
pub const WALL: Label = label("wall", "墙");
pub const LIGHT: Label = label("light", "浅色");
pub const DARK: Label = label("dark", "深色");
pub const PATH: Label = label("path", "路径");
pub const ROUTE: Label = label("route", "路线");
pub const HEAD: Label = label("here now", "当前");
pub const GIVEN_BACK: Label = label("given back", "已回退");
pub const GIVEN_UP: Label = label("just failed", "刚失败");
pub const FLOOD: Label = label("flood", "可达区域");
pub const DISTANCE: Label = label("distance to D", "到 D 的距离");
pub const STALE: Label = label("still marked", "残留标记");
pub const LIT: Label = label("neighbour", "相邻格");
pub const BREAKPOINT: Label = label("breakpoint", "断点");
pub const PROBE: Label = label("probe", "试探");
pub const MISSED: Label = label("missed route", "漏掉的路线");
pub const MAYBE_STALE: Label = label("marked?", "还标记着？");

pub fn illegal(is_second_time: bool) -> Label {
    if is_second_time {
        label("entered twice", "重复进入")
    } else {
        label("illegal step", "非法的一步")
    }
}

pub fn heat(max: u64) -> Text {
    say!("visits, up to {max}", "尝试次数，最多 {max}", max = grouped(max))
}

pub fn shrunk(cells_per_dot: usize) -> Text {
    match cells_per_dot {
        1 => say!("z zooms in.", "按 z 放大"),
        cells => say!("1:{cells}, z zooms in.", "1:{cells}，按 z 放大"),
    }
}

pub fn steps_used(used: usize, steps: usize) -> Text {
    say!("{used} of {steps}", "已走 {used}/{steps}", steps = counted(steps, STEP))
}

/// The banner under the board.
pub fn verdict(found: bool, run: &dyn Run) -> (Text, Tone) {
    let steps = counted(run.depth_limit(), STEP);
    let is_faulty = run.is_faulty();
    match (found, is_faulty) {
        (true, false) => {
            (say!("YES: a route of {steps}", "YES：有 {steps}的路线", steps), Tone::Found)
        }
        (false, false) => {
            (say!("NO: no route of {steps}", "NO：没有 {steps}的路线", steps), Tone::Bad)
        }
        (true, true) => (say!("The faulty search says YES", "有错的搜索回答 YES"), Tone::Found),
        (false, true) => (say!("The faulty search says NO", "有错的搜索回答 NO"), Tone::Bad),
    }
}

/// The title of lane 0 or 1 of a race.
pub fn lane(lane: usize, run: &dyn Run) -> Text {
    let name = ["A", "B"][lane];
    let settings = run.settings();
    let rules = match settings.rules {
        Rules::NONE => say!("no rules", "不剪枝"),
        Rules::ALL => say!("all rules", "全部剪枝"),
        some => {
            Text::join(some.iter().map(|rule| super::rule(rule).into()), label(",", "、"))
                + label("", "剪枝")
        }
    };
    let order = settings.order.directions().map(|way| super::direction(way).zh).concat();
    let order = Text { en: settings.order.to_string(), zh: order };
    say!(
        "{name}: {visits} · {order} · {rules}",
        "{name}：{visits}，{order}，{rules}",
        visits = counted(run.visits(), VISIT),
        order,
        rules
    )
}
