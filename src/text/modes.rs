//! The caption of each mode.

use super::backtracking;
use super::narration::{blocked, event};
use super::units::{BACKTRACK, STEP, VISIT};
use super::{Caption, NOTHING, Tone, code, counted, debug, grouped};
use crate::base::locale::{Text, label, say};
use crate::maze::Puzzle;
use crate::playback::{Breakpoint, Event, Motion, OnMaze, Player, Recorded};
use crate::search::Rule;
use crate::search::inspect::Obstacle;
use crate::solve::Answer;

/// How a prediction went.
pub struct Marking {
    pub is_correct: bool,
    /// Why the guess was wrong.
    pub why: Text,
}

/// How a learner who walks the maze is doing.
#[derive(Clone, Copy)]
pub enum Standing {
    Walking { to_go: usize },
    Blocked(Obstacle),
    Early { to_go: usize },
    OutOfSteps,
    Stuck,
    Won { backtracks: usize },
}

fn seeking(player: &Player) -> Option<Caption> {
    let Motion::Seeking(_) = player.motion else { return None };
    let visits = player.lanes().iter().map(|lane| lane.run().visits()).max().unwrap_or(0);
    let caption = Caption::new(
        label("Seeking.", "正在跳转。"),
        say!(
            "There have been {visits} so far.",
            "目前已有 {visits}。",
            visits = counted(visits, VISIT)
        ),
    );
    Some(caption.advising(label(
        "Press `Esc` to stop here, or `a` for the true answer.",
        "按 `Esc` 停在这里，按 `a` 查看正确答案。",
    )))
}

pub fn watch(player: &Player, run: OnMaze, truth: Option<&Answer>) -> Caption {
    let settings = run.settings();
    if let Some(line) = player.line().filter(|_| player.is_between_events()) {
        return code::line(&line, run);
    }
    let advice = match (run.last_event(), player.stopped_by) {
        (_, Some(point)) => stopped_at(point),
        _ if run.refusal().is_some() => say!(
            "Press `s` to search anyway, and see what the check saved.",
            "按 `s` 照样搜索一遍，看看剪枝省了多少事。"
        ),
        (Event::Start, _) => {
            say!(
                "Press `Space` to watch it, or `→` for one event. `L` has lessons, `P` more problems.",
                "按 `Space` 播放，按 `→` 前进一个事件。按 `L` 上课，按 `P` 看更多题目。"
            )
        }
        (Event::End { .. }, _) if settings.mistake.is_some() => Text::default(),
        (Event::End { found: true }, _) if !settings.rules.has(Rule::Distance) => {
            say!(
                "Press `4` to prune by distance, and see which branches vanish.",
                "按 `4` 打开距离剪枝，看看哪些分支会消失。"
            )
        }
        _ => Text::default(),
    };
    seeking(player).unwrap_or_else(|| event(run, truth).advising(advice))
}

pub fn debugging(player: &Player, run: &Recorded) -> Caption {
    let line = run.moment(player.lines_run()).filter(|_| player.is_between_events());
    let diagnosis = &run.diagnosis;
    let caption = match (&diagnosis.backtracking, line) {
        (Some(search), Some(line)) => backtracking::line(diagnosis, search, &line),
        (Some(search), None) => backtracking::event(run, search),
        (None, Some(line)) => debug::line(diagnosis, &line),
        (None, None) => debug::event(run),
    };
    match player.stopped_by {
        Some(point) => caption.advising(stopped_at(point)),
        None => caption,
    }
}

fn stopped_at(point: Breakpoint) -> Text {
    say!(
        "Stopped at the breakpoint {point}.",
        "停在断点：{point}。",
        point = super::breakpoint(point)
    )
}

pub fn replay() -> Caption {
    Caption::new(
        label("Replay.", "重放。"),
        label("This is just the route, with no search.", "只走一遍路线，不做搜索。"),
    )
}

pub fn edit() -> Caption {
    Caption::new(
        label("Edit the maze.", "编辑迷宫。"),
        label("The parity check follows each change.", "每改一处，奇偶检查都会随之更新。"),
    )
    .advising(label(
        "Move with the arrows and press `Space`, or drag with the mouse.",
        "用方向键移动，按 `Space` 切换墙与空地，也可以用鼠标拖动。",
    ))
}

pub fn race(player: &Player, puzzle: &Puzzle) -> Caption {
    let [a, b] = [0, 1].map(|lane| OnMaze { run: player.lanes()[lane].run(), puzzle });
    let wins = |name: char, fewer, more| {
        Caption::new(
            say!("{name} wins:", "{name} 获胜："),
            say!(
                "{fewer} against {more}.",
                "只用了 {fewer}，对手用了 {more} 次。",
                fewer = counted(fewer, VISIT),
                more = grouped(more)
            ),
        )
    };
    seeking(player).unwrap_or_else(|| match (a.visits(), b.visits()) {
        (a, b) if player.is_done() && a < b => wins('A', a, b),
        (a, b) if player.is_done() && b < a => wins('B', b, a),
        (a, _) if player.is_done() => Caption::new(
            label("A tie:", "平局："),
            say!("{visits} each.", "各用了 {visits}。", visits = counted(a, VISIT)),
        ),
        _ if player.lanes_differ() => {
            // There is room for one reason, and a backtrack's is the one that tells.
            let turns_back = |run: OnMaze| matches!(run.last_event(), Event::Return { .. });
            let explains_a = turns_back(a) && !turns_back(b);
            let (a, b) = (event(a, None), event(b, None));
            let (a, b) = if explains_a { (a.plain(), b.headline) } else { (a.headline, b.plain()) };
            Caption::new(NOTHING, say!("A: {a}\nB: {b}", "A：{a}\nB：{b}", a, b))
        }
        (0, _) => Caption::new(
            label("A race.", "比赛。"),
            label(
                "Two searches of the same maze run on one clock.",
                "两个搜索在同一个迷宫里同步进行。",
            ),
        )
        .advising(label(
            "Keys `1` to `6` and `d` change B. Press `f` to see where they first differ.",
            "按 `1` 到 `6` 或 `d` 调整 B，按 `f` 跳到两者第一次出现分歧的地方。",
        )),
        _ => {
            let both = event(a, None);
            Caption {
                headline: say!(
                    "Both: {headline}",
                    "双方都是：{headline}",
                    headline = both.headline
                ),
                ..both
            }
        }
    })
}

pub fn predict(run: OnMaze, asks_parity: bool, last: Option<&Marking>) -> Caption {
    let question = match run.head() {
        _ if asks_parity => {
            return Caption::new(
                label("Predict.", "猜一猜。"),
                label("Does the parity check pass?", "奇偶检查能通过吗？"),
            )
            .advising(label(
                "Press `y` if it passes, or `n` if it fails.",
                "能通过按 `y`，不能按 `n`。",
            ));
        }
        Some(head) if run.answer().is_none() => {
            say!(
                "What comes next at {head}? Press an arrow, or `b` for a backtrack.",
                "在 {head}，接下来会怎样？往前走就按方向键，回退就按 `b`。"
            )
        }
        _ => Text::default(),
    };
    let happened = event(run, None).plain();
    let caption = match last {
        None => Caption::new(label("Predict.", "猜一猜。"), happened),
        Some(Marking { is_correct: true, .. }) => {
            Caption::new(NOTHING, happened).badged(label("CORRECT", "猜对了"), Tone::Good)
        }
        Some(Marking { why, .. }) => {
            Caption::new(why.clone(), happened).badged(label("WRONG", "猜错了"), Tone::Bad)
        }
    };
    caption.advising(question)
}

pub fn walk(standing: Standing) -> Caption {
    let setback =
        |headline, detail: Text| Caption { tone: Tone::Bad, ..Caption::new(headline, detail) };
    let undo = label(
        "Press `u` to give the last cell back. That is a backtrack.",
        "按 `u` 退回上一格，这就是回退。",
    );
    match standing {
        Standing::Walking { to_go } => Caption::new(
            label("Walk it yourself.", "自己走一走。"),
            say!(
                "Reach D in exactly {steps} from here.",
                "从这里起，恰好再走 {steps}到达 D。",
                steps = counted(to_go, STEP)
            ),
        )
        .advising(label(
            "Steer with the arrows. Press `u` to take a step back.",
            "用方向键走，按 `u` 退一步。",
        )),
        Standing::Blocked(by) => {
            setback(label("You cannot go there.", "走不过去。"), blocked(by).into())
        }
        Standing::Early { to_go } => setback(
            label("Too early.", "到早了。"),
            say!(
                "This is the door, but you have {steps} to go.",
                "这里是门，可你还剩 {steps}没走。",
                steps = counted(to_go, STEP)
            ),
        )
        .advising(undo),
        Standing::OutOfSteps => setback(
            label("Out of steps.", "步数用完了。"),
            say!("This is not the door.", "这里不是门。"),
        )
        .advising(undo),
        Standing::Stuck => setback(
            label("A dead end.", "死胡同。"),
            say!("No neighbour is free.", "四周都不能走。"),
        )
        .advising(undo),
        Standing::Won { backtracks } => Caption::new(
            label("You did it.", "成功了！"),
            say!(
                "You are at the door on the last step, after {backtracks}.",
                "最后一步正好到门，途中有 {backtracks}。",
                backtracks = counted(backtracks, BACKTRACK)
            ),
        )
        .answering(true),
    }
}
