//! What a learner's own program is doing.

use super::units::CALL;
use super::{Caption, FULL_STOP, NOTHING, SPACE, Tone, counted, grouped, yes_no};
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::{excerpt, printable};
use crate::diagnose::maze::values::says_yes;
use crate::diagnose::maze::{Diagnosis, Flaw, Note};
use crate::judge::Verdict;
use crate::playback::{Event, Moment, Recorded, Run};
use crate::record::outline::Kind;
use crate::record::recording::End;
use crate::record::trace::CallId;
use crate::record::value::Value;

pub const NO_MAZE: Label = label("This program is not about a maze.", "这个程序与迷宫无关。");
pub const NO_LINES: Label =
    label("No line of this program was recorded.", "没有记录到这个程序的任何一行。");
pub const SAVINGS_HEAD: [Label; 2] =
    [label("rule", "剪枝"), label("calls that it would save", "可省下的调用")];
pub const NOT_COUNTED: Label = label("not counted", "未统计");
pub const AFTER_ROUTE: Label = label("made after the route was found", "找到路线之后的调用");
pub const PROBES: Label = label("probes", "试探（一进去就返回）");
pub const ALL_CALLS: Label = label("calls in all", "调用总数");

/// Why there is no fault to go to.
pub fn no_fault(diagnosis: &Diagnosis) -> Label {
    if !diagnosis.is_checked() {
        label(
            "This run is not checked, as its right answer is not known.",
            "不知道正确答案，所以这次运行未经检查。",
        )
    } else if diagnosis.is_right() && !diagnosis.notes.contains(&Note::WrongFormat) {
        label("No fault was found in this run.", "这次运行没有发现错误。")
    } else {
        label(
            "It fails here, but the recording does not show where.",
            "程序在这里出了错，但从记录中看不出错在哪一步。",
        )
    }
}

/// For the header: its answer against the true one.
pub fn standing(diagnosis: &Diagnosis) -> Option<(Text, Tone)> {
    if let Some(standing) = diagnosis.standing() {
        return super::problem::standing(standing);
    }
    let truth = diagnosis.case.as_ref().and_then(|case| case.is_yes);
    let verdict = diagnosis.failure.as_ref().map(|failure| failure.fault.verdict());
    Some(match (&diagnosis.end, diagnosis.answer, truth) {
        (End::Crashed { .. }, ..) => (say!("crashed", "运行时崩溃"), Tone::Bad),
        (End::Stopped, ..) => (say!("did not end", "没有结束"), Tone::Bad),
        _ if verdict == Some(Verdict::TooSlow) => (say!("too slow", "超时"), Tone::Bad),
        _ if verdict == Some(Verdict::WrongFormat)
            || diagnosis.notes.contains(&Note::WrongFormat) =>
        {
            (say!("wrong format", "格式错误"), Tone::Bad)
        }
        (_, Some(said), Some(truth)) if said != truth => (
            say!(
                "said {said}, must be {truth}",
                "输出 {said}，应为 {truth}",
                said = yes_no(said),
                truth = yes_no(truth)
            ),
            Tone::Bad,
        ),
        (_, Some(said), Some(_)) => {
            (say!("said {said}, correct", "输出 {said}，正确", said = yes_no(said)), Tone::Good)
        }
        (_, said, _) => (
            say!("said {said}, not checked", "输出 {said}，未经检查", said = yes_no(said?)),
            Tone::Plain,
        ),
    })
}

pub fn counters(run: &Recorded) -> Option<Text> {
    let all = run.diagnosis.calls();
    let made = run.visits().saturating_sub(run.diagnosis.is_stand_in(0).into());
    let is_shifted = run.diagnosis.walk.as_ref().is_some_and(|it| !it.reading.counts_from_zero());
    let counting = label(
        "the board counts from 0, unlike your program · ",
        "图中行列从 0 数起，与你的程序不同；",
    );
    let calls = say!(
        "call {made} of {all}",
        "第 {made}/{all} 次调用",
        made = grouped(made),
        all = grouped(all)
    );
    (all > 0).then(|| if is_shifted { Text::from(counting) + calls } else { calls })
}

/// `dfs(1, 2, 0)`, or with `has_names` `dfs(x=1, y=2, k=0)`.
pub fn call(diagnosis: &Diagnosis, call: CallId, has_names: bool) -> Text {
    if diagnosis.is_stand_in(call) {
        return say!("the start", "起点");
    }
    let argument = |(name, value): (&str, Value)| {
        let value = value.brief();
        if has_names { format!("{}={value}", printable(name)) } else { value }
    };
    let arguments: Vec<_> = diagnosis.arguments(call).map(argument).collect();
    let name = printable(diagnosis.name_of_call(call));
    Text::verbatim(format!("{name}({})", arguments.join(", ")))
}

/// `(1, 2, 0)`, where the function's name would only take room.
pub fn arguments(diagnosis: &Diagnosis, call: CallId) -> String {
    format!("({})", Vec::from_iter(diagnosis.arguments(call).map(|it| it.1.brief())).join(", "))
}

/// What follows a call that made no other, in the tree.
pub fn leaf(diagnosis: &Diagnosis, leaf: CallId) -> (Text, Tone) {
    let result = diagnosis.trace.result(leaf);
    let line = diagnosis.exit_line(leaf);
    if diagnosis.walk.is_none() {
        let returned = result.map(|value| format!(" → {value}")).unwrap_or_default();
        return (Text::verbatim(arguments(diagnosis, leaf) + &returned), Tone::Plain);
    }
    match (diagnosis.probe(leaf), line) {
        _ if diagnosis.found().is_some_and(|(call, _)| call == leaf) => {
            (super::panels::ARRIVED.into(), Tone::Found)
        }
        (Some(Flaw::Wall), _) => (say!("probe: wall", "试探：墙"), Tone::Plain),
        (Some(Flaw::OnPath), _) => (say!("probe: path", "试探：重复"), Tone::Plain),
        (Some(_), _) => (say!("probe: edge", "试探：出界"), Tone::Plain),
        (None, Some(line)) if result.is_some_and(says_yes) => {
            (say!("yes, line {line}", "第 {line} 行成功"), Tone::Good)
        }
        (None, Some(line)) => (say!("× line {line}", "× 第 {line} 行"), Tone::Bad),
        (None, None) => (Text::verbatim("×"), Tone::Bad),
    }
}

/// The last event.
pub fn event(run: &Recorded) -> Caption {
    let diagnosis = &*run.diagnosis;
    let event = run.last_event();
    let Some(this) = run.event_call() else {
        return if event == Event::Start { start(diagnosis) } else { end(diagnosis) };
    };
    let name = call(diagnosis, this, false);
    let walk = diagnosis.walk.as_ref();
    let at = walk.map(|walk| walk.points[this]);
    let Event::Call { depth, .. } = event else {
        let result =
            diagnosis.trace.result(this).map(|value| format!(" {value}")).unwrap_or_default();
        let headline = match diagnosis.exit_line(this) {
            Some(line) => say!(
                "{name} returns{result}, at line {line}.",
                "{name} 在第 {line} 行返回{result}。",
                name
            ),
            None => say!("{name} returns{result}.", "{name} 返回{result}。", name),
        };
        let back = walk.zip(run.path_len().checked_sub(1)).map(|(_, depth)| run.point_at(depth));
        let detail = match at.zip(back) {
            _ if diagnosis.is_stand_in(this) => {
                return Caption::new(
                    label("It tries no more first steps.", "第一步的各个方向都试完了。"),
                    NOTHING,
                );
            }
            _ if run.is_past_the_route() => {
                say!("It has a route by now.", "此时它已经找到了路线。")
            }
            Some((at, _)) if diagnosis.probe(this).is_some() => {
                say!("The probe never entered {at}.", "只是试探，没有真正走进 {at}。")
            }
            Some((at, back)) => say!("Backtrack from {at} to {back}.", "从 {at} 回退到 {back}。"),
            None => Text::default(),
        };
        return Caption::new(headline, detail);
    };
    let (Some(walk), Some(at)) = (walk, at) else {
        return Caption::new(
            say!("Call {name}.", "调用 {name}。", name = call(diagnosis, this, true)),
            say!("It is at depth {depth}.", "递归深度为 {depth}。"),
        );
    };
    let place = match walk.flaws[this] {
        Some(Flaw::OffGrid) => say!("{at} is off the grid", "{at} 出界了"),
        Some(Flaw::Wall) => say!("{at} is a wall", "{at} 是墙"),
        Some(Flaw::OnPath) => say!("{at} is on the path already", "{at} 已在路径上"),
        Some(Flaw::Jump) if depth > 0 => {
            say!(
                "It jumps to {at}, as step {depth} of {steps}",
                "第 {depth}/{steps} 步跳到了 {at}",
                steps = walk.puzzle.steps
            )
        }
        _ if depth == 0 => say!("The path begins at {at}", "路径从 {at} 开始"),
        _ => say!(
            "It visits {at}, as step {depth} of {steps}",
            "第 {depth}/{steps} 步，尝试 {at}",
            steps = walk.puzzle.steps
        ),
    };
    let remark = match diagnosis.probe(this) {
        _ if diagnosis.is_stand_in(this) => {
            return Caption::new(
                place + FULL_STOP,
                label(
                    "Its first calls are its first steps.",
                    "这个程序最初的几次调用，就是从起点迈出的第一步。",
                ),
            );
        }
        Some(_) => {
            label(": this is a probe, which returns at once.", "：这只是试探，马上就会返回。")
        }
        None if run.is_past_the_route() => {
            label(", though it has a route already.", "，尽管它已经找到了路线。")
        }
        None => FULL_STOP,
    };
    Caption::new(say!("Call {name}.", "调用 {name}。", name), place + remark)
}

pub(super) fn start(diagnosis: &Diagnosis) -> Caption {
    let Some(name) = diagnosis.function_name() else {
        return Caption::new(label("Your program starts.", "你的程序开始运行。"), NOTHING)
            .advising(label("Press `j` to go through it line by line.", "按 `j` 逐行执行。"));
    };
    let detail = say!(
        "It makes {calls} of {name}.",
        "{name} 共被调用 {calls}。",
        calls = counted(diagnosis.calls(), label("call", "次")),
        name = printable(name)
    );
    Caption::new(label("Your program starts.", "你的程序开始运行。"), detail).advising(label(
        "Press `Space` to watch it, `→` for one call, or `j` for one line.",
        "按 `Space` 播放，按 `→` 看下一次调用，按 `j` 执行一行。",
    ))
}

pub(super) fn end(diagnosis: &Diagnosis) -> Caption {
    let calls = counted(diagnosis.calls(), CALL);
    let caption = match (diagnosis.answer, &diagnosis.end) {
        _ if diagnosis.trace.is_cut => Caption::new(
            say!(
                "The recording is cut here, after {calls}.",
                "记录到此中断，共记下 {calls}。",
                calls
            ),
            NOTHING,
        ),
        (_, End::Crashed { .. }) => Caption::new(
            say!("It crashed, after {calls}.", "程序在 {calls}之后崩溃了。", calls),
            NOTHING,
        ),
        (Some(said), _) if diagnosis.is_right() && diagnosis.failure.is_none() => {
            Caption::new(say!("Correct, in {calls}.", "答案正确，共 {calls}。", calls), NOTHING)
                .answering(said)
        }
        (Some(said), _) => Caption::new(
            say!(
                "It says {said}, after {calls}.",
                "经过 {calls}，程序输出 {said}。",
                said = yes_no(said),
                calls
            ),
            NOTHING,
        ),
        (None, _) => {
            let printed = Vec::from_iter(diagnosis.output.lines().map(str::trim)).join(" · ");
            let detail = if printed.is_empty() {
                say!("It printed nothing.", "没有任何输出。")
            } else {
                say!("It printed: {printed}", "输出：{printed}", printed = excerpt(&printed, 120))
            };
            Caption::new(say!("It ends, after {calls}.", "程序结束，共 {calls}。", calls), detail)
        }
    };
    match (&diagnosis.fault, work(diagnosis)) {
        (Some(_), _) => {
            caption.advising(label("Press `f` for the first fault.", "按 `f` 跳到首个错误。"))
        }
        (None, Some(detail)) => Caption { detail, ..caption }.advising(label(
            "The Rules panel has each rule. Press `Tab` for it.",
            "按 `Tab` 切到剪枝面板，可以看到每条剪枝的效果。",
        )),
        (None, None) => caption,
    }
}

/// Where its calls went.
fn work(diagnosis: &Diagnosis) -> Option<Text> {
    let savings = diagnosis.savings.as_ref()?;
    let after = (savings.after_route > 0).then(|| {
        say!(
            "It made {calls} of them after it had the route.",
            "其中 {calls} 次发生在找到路线之后。",
            calls = grouped(savings.after_route)
        )
    });
    let best = savings
        .by_rule
        .iter()
        .rev()
        .filter_map(|&(rule, saved)| Some((rule, saved?)))
        .max_by_key(|it| it.1);
    let best = match best {
        Some((rule, saved @ 1..)) => {
            say!(
                "Rule {rule} would have saved {saved}.",
                "加上{rule}剪枝可以省下 {saved} 次。",
                rule = super::rule(rule),
                saved = grouped(saved)
            )
        }
        _ if savings.by_rule.iter().any(|it| it.1.is_none()) => Text::default(),
        _ => say!("None of our rules would have saved a call.", "这几条剪枝都省不下任何调用。"),
    };
    Some(Text::join(after.into_iter().chain([best]), SPACE))
}

/// A line that is no event of its own.
pub fn line(diagnosis: &Diagnosis, moment: &Moment) -> Caption {
    let outline = &diagnosis.code.outline;
    let site = &outline[moment.ran.site];
    let statement = &outline[outline.statement(moment.ran.site)];
    let new = moment.variables.iter().filter(|shown| shown.is_new);
    let new: Vec<_> = new
        .map(|shown| {
            say!(
                "{name} is {value}",
                "{name} 是 {value}",
                name = printable(&shown.name),
                value = shown.value
            )
        })
        .collect();
    let new = Text::join(new, label(", and ", "，"));
    let now = if new.is_empty() { new } else { say!("Now {new}.", "现在 {new}。", new) };
    let what = match (statement.kind, moment.ran.outcome, &moment.result) {
        _ if moment.ran.call.is_some() => say!("It is about to make a call.", "即将发起调用。"),
        (Kind::Function, ..) => {
            say!("{name} begins.", "进入 {name}。", name = printable(&site.name))
        }
        (Kind::Loop, Some(true), _) => say!("The loop goes round.", "进入新一轮循环。"),
        (Kind::Loop, Some(false), _) => say!("The loop is over.", "循环结束。"),
        (_, Some(is_true), _) => say!(
            "The test is {outcome}.",
            "条件{outcome}。",
            outcome = super::code::outcome(is_true)
        ),
        (_, _, Some(result)) => say!("It returns {result}.", "返回 {result}。"),
        (Kind::Continue, ..) => say!("It goes on to the loop's next turn.", "直接转到下一轮循环。"),
        _ if moment.ran.is_resumed => say!("It goes on with this line.", "回到这一行继续执行。"),
        _ => Text::default(),
    };
    Caption::new(
        say!("Line {line}.", "第 {line} 行。", line = site.line),
        Text::join([what, now], SPACE),
    )
}
