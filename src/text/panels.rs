//! The words of the panels.

use super::{brief, counted, grouped, units};
use crate::base::columns::{left_aligned, right_aligned};
use crate::base::locale::{Label, Text, label, say};
use crate::playback::Panel;
use crate::search::inspect::{Attempt, Obstacle};
use crate::search::ladder::Rung;
use crate::search::{Reason, Rule};
use crate::solve::{Counts, GaveUp};

pub const NOT_TRIED: Label = label("not tried", "还没试");
pub const DEEPER: Label = label("depth →", "深度 →");
pub const ARRIVED: Label = label("★ route", "★ 找到了");
pub const CALL: &str = "walk(r, c, todo)";
pub const STACK_IS_EMPTY: Label = label("No call is running.", "调用栈是空的。");
pub const RETURNS: Label = label("returns false", "返回 false");
pub const NO_STEPS_TO_GO: Label = label("no steps to go", "步数已用完");
pub const TREE_IS_EMPTY: Label = label(
    "The tree of all the paths tried will grow here, as the search runs.",
    "搜索开始后，试过的路径会在这里长成一棵树。",
);
pub const TREE_IS_REBUILDING: Label = label("Rebuilding the tree…", "正在重建搜索树，请稍候。");
pub const COUNTING: Label =
    label("Counting the routes of every length…", "正在统计各种长度的路线，请稍候。");
pub const LADDER_HEAD: Label =
    label("Visits as each rule is added (log scale)", "逐条加上剪枝后的尝试次数（对数刻度）");
pub const NO_TREE: Label = label(
    "There is no tree, as no function called itself in this run.",
    "这次运行中没有哪个函数调用了自己，所以没有搜索树。",
);
pub const LADDER_TICKS: Label = label("[x] is on in this search", "[x] 表示当前搜索已开启");
pub const RULES_HEAD: [Label; 2] = [label("key  rule", "键 剪枝"), label("cuts", "剪掉次数")];

pub fn panel(panel: Panel) -> Label {
    match panel {
        Panel::Code => label("Code", "代码"),
        Panel::Stack => label("Stack", "调用栈"),
        Panel::Tree => label("Tree", "搜索树"),
        Panel::Rules | Panel::Savings => label("Rules", "剪枝"),
        Panel::Ladder => label("Ladder", "效果"),
        Panel::Results => label("Results", "结果"),
        Panel::Routes => label("Routes", "路线数"),
    }
}

/// At most four letters, for a column of the stack.
pub fn attempt(attempt: Attempt) -> Label {
    match attempt {
        Attempt::Blocked(Obstacle::OnPath) => label("path", "路径"),
        Attempt::Blocked(Obstacle::StaleMark) => label("mark", "残留"),
        Attempt::Blocked(Obstacle::Edge) => label("edge", "出界"),
        Attempt::Blocked(Obstacle::Wall) => label("wall", "墙"),
        Attempt::Failed => label("fail", "失败"),
        Attempt::Taken => label("now", "在试"),
        Attempt::Waiting => label("next", "待试"),
    }
}

pub fn more_frames(count: usize) -> Text {
    say!("… {count} more", "… 还有 {count} 层", count = grouped(count))
}

/// What the tree's nodes are. A learner's calls need not be visits, nor their depths steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nodes {
    Visits,
    Calls,
}

impl Nodes {
    fn unit(self) -> Label {
        if self == Self::Visits { units::VISIT } else { units::CALL }
    }

    /// A mark on the tree's ruler.
    pub fn depth(self, depth: usize) -> Text {
        match (self, depth) {
            (Self::Visits, 5) => counted(depth, units::STEP),
            _ => Text::verbatim(depth),
        }
    }

    pub fn earlier(self, count: u64) -> Text {
        let unit = self.unit();
        let plural = if count == 1 { "" } else { "s" };
        say!(
            "… {count} earlier {unit}{plural}",
            "… 此前还有 {count} {unit}",
            count = grouped(count),
            unit
        )
    }

    /// A branch that left the path at a depth that is out of view.
    pub fn earlier_branch(self, depth: usize, count: u64, choice: Option<Text>) -> Text {
        let size = counted(count, self.unit());
        if let Some(choice) = choice {
            return say!(
                "tried {choice} at depth {depth}: {size}",
                "深度 {depth} 试过 {choice}：{size}",
                choice,
                size
            );
        }
        match self {
            Self::Visits => {
                say!("step {depth} failed: {size}", "第 {depth} 步的分支失败：{size}", size)
            }
            Self::Calls => say!("at depth {depth}: {size}", "深度 {depth} 的分支：{size}", size),
        }
    }

    pub fn folded(self, count: u64) -> Text {
        say!("… {count} {unit}s", "… {count} {unit}", count = brief(count), unit = self.unit())
    }
}

/// For a tree whose root is out of view.
pub fn calls_to_the_left(count: usize) -> Text {
    say!(
        "← {calls} out of view",
        "← 左边还有 {calls}",
        calls = super::counted(count, super::units::CALL)
    )
}

pub fn from_depth(depth: usize) -> Text {
    say!("depth {depth} →", "深度 {depth} →")
}

pub fn last_depth(steps: usize) -> String {
    format!("T = {steps}")
}

/// The end of a branch that failed.
pub fn ended(reason: Reason) -> Text {
    match reason {
        Reason::OutOfSteps => say!("× out of steps", "× 步数用完"),
        Reason::DeadEnd => say!("× dead end", "× 走不通"),
        cut => {
            let rule = cut.rule().map(super::rule).unwrap_or_default();
            say!("× rule {rule}", "× {rule}剪枝", rule)
        }
    }
}

pub fn rung_name(rung: Rung) -> Text {
    let added = |rule| say!("+ {rule}", "+ {rule}", rule = super::rule(rule));
    rung.added.map_or(say!("no rules", "不剪枝"), added)
}

pub fn rung_visits(rung: Rung) -> Text {
    let visits = grouped(rung.visits);
    if rung.is_finished {
        Text::verbatim(visits)
    } else {
        say!("more than {visits}", "超过 {visits}")
    }
}

/// A line of the ladder as a table of text.
pub fn ladder_row(name: &str, visits: &str) -> String {
    left_aligned(name, 12) + &right_aligned(visits, 22)
}

pub fn rung_row(rung: Rung) -> Text {
    Text::from_fn(|locale| ladder_row(&rung_name(rung)[locale], &rung_visits(rung)[locale]))
}

pub fn routes_head(counts: &Counts) -> Text {
    match counts.iter().next() {
        Some(_) => {
            say!("Routes by T. The keys , and . choose one", "各个 T 的路线数，按 , 和 . 切换")
        }
        None => say!("No route of any length reaches the door.", "无论走几步都到不了门。"),
    }
}

pub fn cannot_count(why: GaveUp) -> Text {
    say!("The routes cannot be counted: {why}.", "无法统计路线：{why}。", why = why.text())
}

/// A rule's name, and beside the Chinese the one that `--prune` takes.
pub fn rule_name(rule: Rule) -> Text {
    let name = super::rule(rule);
    let flag = rule.name();
    say!("{name}", "{name}剪枝 {flag}", name)
}

pub fn rule_summary(rule: Rule) -> Label {
    match rule {
        Rule::Parity => label("T − distance is odd", "T 减去距离是奇数"),
        Rule::Cells => label("T is more than the cells allow", "格子不够走 T 步"),
        Rule::Door => label("on the door too early", "步数没用完就到了门"),
        Rule::Distance => label("the door is too far away", "剩下的步数走不到门"),
        Rule::Reach => label("the flood is small or misses D", "可达区域太小，或不含 D"),
        Rule::Balance => label("the flood lacks one colour", "可达区域里某种颜色不够"),
    }
}
