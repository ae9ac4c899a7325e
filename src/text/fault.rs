//! The first fault of a learner's program, in a sentence of evidence.

use super::units::{CALL, STEP};
use super::{
    Caption, FULL_STOP, NOTHING, SPACE, Tone, arrow, counted, evidence, feedback, problem,
};
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::printable;
use crate::diagnose::maze::{Diagnosis, Evidence, Fault, Flaw, Loss, Sight};
use crate::judge::Verdict;
use crate::judge::maze::{self as judge, Failure, Suspect};
use crate::maze::{Point, Puzzle};
use crate::record::recording::End;

/// More steps than this are not spelled out.
const MAX_ARROWS: usize = 12;

pub fn caption(diagnosis: &Diagnosis, fault: &Fault) -> Caption {
    let (badge, caption) = match fault.evidence {
        Evidence::IllegalStep(flaw) => {
            (label("ILLEGAL STEP", "非法走步"), illegal_step(diagnosis, fault, flaw))
        }
        Evidence::LostRoute(loss) => {
            (label("ROUTE LOST", "漏掉路线"), lost_route(diagnosis, fault, loss))
        }
        Evidence::NotSearched => {
            (label("NOT SEARCHED", "没有搜索"), not_searched(diagnosis, fault))
        }
        Evidence::IgnoredRoute => {
            (label("ROUTE IGNORED", "找到却没用"), ignored_route(diagnosis, fault))
        }
        Evidence::FalseArrival => {
            (label("FALSE ARRIVAL", "误判到达"), false_arrival(diagnosis, fault))
        }
        Evidence::Crash { line, read_before } => {
            (label("CRASH", "崩溃"), crash(diagnosis, line, read_before))
        }
        Evidence::Judged(verdict) => {
            let sentence = diagnosis.failure.as_deref().map(judged).unwrap_or_default();
            (judged_badge(verdict), Caption::new(sentence, NOTHING))
        }
        Evidence::WrongResult | Evidence::NoResult => match diagnosis.case_failure() {
            Some(failure) => (judged_badge(failure.verdict()), problem::caption(failure)),
            None => (NOTHING, Caption::default()),
        },
        Evidence::FullStack => (label("STACK FULL", "栈溢出"), full_stack(diagnosis, fault)),
        Evidence::EndlessLoop => (label("NO END", "死循环"), endless_loop(fault)),
    };
    caption.badged(badge, Tone::Bad).advising(where_to_look(&fault.pointer.lines))
}

/// Whatever the evidence, with what experiments have added to it.
pub fn of_sight(diagnosis: &Diagnosis, sight: Sight) -> Caption {
    let caption = match sight {
        Sight::Fix(fix) => {
            return evidence::tested(fix, diagnosis.parting.as_ref().map(|it| &it.0));
        }
        Sight::Fault(fault) => caption(diagnosis, fault),
        Sight::Finding(finding) => evidence::finding(finding),
    };
    diagnosis.outcome.iter().fold(caption, evidence::with_outcome)
}

/// The same with no badge and no keys.
pub fn sentence(diagnosis: &Diagnosis, fault: &Fault) -> Text {
    Caption { badge: None, ..caption(diagnosis, fault) }.plain()
}

pub fn report_head(kind: &str, other_maze: Option<&Puzzle>) -> Text {
    match other_maze.map(|puzzle| puzzle.to_string().trim_end().replace('\n', " ")) {
        Some(maze) => say!(
            "A fault ({kind}) shows on another maze, \"{maze}\":",
            "在另一个迷宫“{maze}”上发现了错误（{kind}）："
        ),
        None => say!("The first fault ({kind}):", "首个错误（{kind}）："),
    }
}

fn where_to_look(lines: &[usize]) -> Text {
    match lines {
        [] => Text::default(),
        [only] => say!("Look at line {only}.", "请检查第 {only} 行。"),
        [first, second] => say!(
            "Look at line {first}, and then at line {second}.",
            "请先检查第 {first} 行，再看第 {second} 行。"
        ),
        [first, second, third, ..] => {
            say!(
                "Look at line {first}, and then at lines {second} and {third}.",
                "请先检查第 {first} 行，再看第 {second} 行和第 {third} 行。"
            )
        }
    }
}

fn first_line(fault: &Fault) -> usize {
    fault.pointer.lines.first().copied().unwrap_or(1)
}

/// The letters of where it starts and where it must end.
fn ends(diagnosis: &Diagnosis) -> (&'static str, &'static str) {
    let is_from_door = diagnosis.walk.as_ref().is_some_and(|walk| walk.reading.is_from_door);
    if is_from_door { ("D", "S") } else { ("S", "D") }
}

fn arrows(route: &[Point]) -> String {
    let steps = route.windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
    let shown: Vec<_> = steps.map(arrow).take(MAX_ARROWS).collect();
    shown.join(" ") + if route.len() > MAX_ARROWS + 1 { " …" } else { "" }
}

fn illegal_step(diagnosis: &Diagnosis, fault: &Fault, flaw: Flaw) -> Caption {
    let path = diagnosis.path(fault.call);
    let [behind @ .., at] = &path[..] else { return Caption::default() };
    let step = behind.len();
    let headline = match (flaw, behind.last()) {
        (_, None) => say!(
            "The search begins at {at}, which is not {start}.",
            "搜索从 {at} 开始，但那里不是 {start}。",
            start = ends(diagnosis).0
        ),
        (Flaw::Wall, _) => {
            say!("Step {step} goes into the wall at {at}.", "第 {step} 步走进了 {at} 的墙里。")
        }
        (Flaw::OffGrid, _) => {
            say!("Step {step} goes off the grid, to {at}.", "第 {step} 步走到 {at}，出界了。")
        }
        (Flaw::Jump, Some(from)) => {
            say!(
                "Step {step} jumps from {from} to {at}, which is not beside it.",
                "第 {step} 步从 {from} 跳到了并不相邻的 {at}。"
            )
        }
        (Flaw::OnPath, _) => {
            say!("Step {step} enters {at} a second time.", "第 {step} 步重复进入了 {at}。")
        }
    };
    let has_gone_on = fault.call.is_some_and(|call| diagnosis.trace.descendants(call) > 0);
    let detail = match behind.iter().position(|point| point == at) {
        _ if step == 0 => Text::default(),
        _ if !has_gone_on => say!("The program takes that for success.", "程序却把这当成了成功。"),
        Some(0) => say!(
            "The path began there, and the search goes on from it. Is {start} marked?",
            "那是路径的起点，搜索却从那里继续了下去。{start} 标记了吗？",
            start = ends(diagnosis).0
        ),
        Some(first) => {
            say!(
                "The path was there at step {first}, and the search goes on from it.",
                "第 {first} 步已经走过那里，搜索却从那里继续了下去。"
            )
        }
        None => say!("The search goes on from there.", "搜索还从那里继续了下去。"),
    };
    Caption::new(headline, detail)
}

fn lost_route(diagnosis: &Diagnosis, fault: &Fault, loss: Loss) -> Caption {
    let rest = &fault.route[fault.call.map_or(0, |call| diagnosis.trace.depth(call))..];
    let at = rest[0];
    let next = rest[1];
    let to_go = counted(rest.len() - 1, STEP);
    let headline = say!(
        "From {at}, with {to_go} to go, {arrows} reaches {goal}.",
        "在 {at} 还剩 {to_go}，沿 {arrows} 走正好到 {goal}。",
        arrows = arrows(rest),
        goal = ends(diagnosis).1,
        to_go
    );
    let detail = match loss {
        _ if diagnosis.walk.is_none() => {
            say!("The search ends, and the program says NO.", "可是搜索结束后，程序输出了 NO。")
        }
        Loss { stale: Some(cell), .. } if cell == at => {
            say!(
                "This call returns at once. An earlier branch entered {at}: is it still marked?",
                "可这次调用立刻就返回了。之前的分支走过 {at}，它的标记是不是没有取消？"
            )
        }
        Loss { stale: Some(cell), .. } => {
            say!(
                "{cell} is not on the path, but an earlier branch entered it: is it still marked?",
                "{cell} 不在当前路径上，但之前的分支走过它，标记是不是没有取消？"
            )
        }
        Loss { refused_at: Some(line), .. } => {
            say!(
                "Line {line} turns the step to {next} away.",
                "可是第 {line} 行拦下了走向 {next} 的这一步。"
            )
        }
        Loss { left_at: Some(line), .. } => {
            say!(
                "This call returns at line {line} without trying it.",
                "可这次调用没有试这条路，就在第 {line} 行返回了。"
            )
        }
        _ => say!(
            "This call returns without having stepped to {next}.",
            "可这次调用没有走向 {next} 就返回了。"
        ),
    };
    Caption::new(headline, detail)
}

fn not_searched(diagnosis: &Diagnosis, fault: &Fault) -> Caption {
    let function = printable(diagnosis.function_name().unwrap_or_default());
    Caption::new(
        say!("It says NO without calling {function}.", "程序没有调用 {function} 就输出了 NO。"),
        say!(
            "But from S, {arrows} reaches D in exactly {steps}.",
            "其实从 S 沿 {arrows} 走，恰好 {steps}到 D。",
            arrows = arrows(&fault.route),
            steps = counted(fault.route.len() - 1, STEP)
        ),
    )
}

fn ignored_route(diagnosis: &Diagnosis, fault: &Fault) -> Caption {
    let goal = ends(diagnosis).1;
    let steps = fault.route.len() - 1;
    let headline = match diagnosis.path(fault.call).len() == fault.route.len() {
        true => say!(
            "The path is on {goal} at step {steps}, and yet it says NO.",
            "第 {steps} 步正好走到了 {goal}，程序却输出 NO。"
        ),
        false => say!(
            "The path is beside {goal} with 1 step to go, and yet it says NO.",
            "还剩 1 步时正好在 {goal} 旁边，程序却输出 NO。"
        ),
    };
    let has_told = diagnosis.signal.is_some_and(|signal| Some(signal.call) == fault.call);
    let detail = if has_told {
        label(
            "That call reports success, which is lost afterwards.",
            "那次调用报告了成功，但这个结果后来被丢掉了。",
        )
    } else {
        NOTHING
    };
    Caption::new(headline, detail)
}

fn false_arrival(diagnosis: &Diagnosis, fault: &Fault) -> Caption {
    let steps = diagnosis.case.as_ref().map_or(0, |case| case.puzzle.steps);
    let headline = say!(
        "It says YES, but no path is on {goal} at step {steps}.",
        "程序输出 YES，但没有哪条路径在第 {steps} 步到达 {goal}。",
        goal = ends(diagnosis).1
    );
    let path = diagnosis.path(fault.call);
    let deed =
        diagnosis.signal.map(|signal| match (signal.flag, diagnosis.trace.result(signal.call)) {
            (Some(flag), _) => say!(
                "sets {flag}",
                "给 {flag} 赋了值",
                flag = printable(&diagnosis.code.outline[flag].name)
            ),
            (None, result) => {
                say!(
                    "returns {result}",
                    "返回了 {result}",
                    result = result.map(|it| it.to_string()).unwrap_or_default()
                )
            }
        });
    let detail = match (path.last(), deed) {
        (Some(at), Some(deed)) => say!(
            "The call on {at} {deed}, at step {step}.",
            "走到第 {step} 步时，{at} 处的调用{deed}。",
            step = path.len() - 1,
            deed
        ),
        _ if diagnosis.calls() == 0 && diagnosis.function().is_some() => {
            say!("It did not search at all.", "它根本没有搜索。")
        }
        _ => Text::default(),
    };
    Caption::new(headline, detail)
}

fn crash(diagnosis: &Diagnosis, line: usize, read_before: Option<usize>) -> Caption {
    let cause = match &diagnosis.end {
        End::Crashed { message, .. } if !message.is_empty() => {
            Text::verbatim(message.trim_end_matches('.')) + FULL_STOP
        }
        End::Crashed { status, .. } => {
            say!("It ended with {status}.", "程序以{status} 结束。", status = Text::from(*status))
        }
        _ => Text::default(),
    };
    let earlier_read = read_before.map(|before| {
        say!(
            "That line reads a number. Did line {before} take too much input, or too little?",
            "这一行要读一个数。第 {before} 行是不是多读或少读了？"
        )
    });
    Caption::new(
        say!("It died after it began line {line}.", "程序执行到第 {line} 行时崩溃。"),
        Text::join([cause].into_iter().chain(earlier_read), SPACE),
    )
}

fn judged_badge(verdict: Verdict) -> Label {
    match verdict {
        Verdict::WrongAnswer => label("WRONG ANSWER", "答案错误"),
        Verdict::WrongFormat => label("WRONG FORMAT", "格式错误"),
        Verdict::TooSlow => label("TOO SLOW", "超时"),
        _ => label("CRASH", "崩溃"),
    }
}

/// A failure that is not in the search: what was found out about it, or else the check's own words.
pub fn judged(failure: &Failure) -> Text {
    match (&failure.facts[..], &failure.suspects[..], &failure.fault) {
        ([fact, ..], ..) => feedback::fact(*fact).into(),
        (_, [suspect @ (Suspect::Freopen | Suspect::Bom)], _) => feedback::suspect(*suspect).into(),
        (.., judge::Symptom::WrongAnswer { .. }) => say!(
            "Its answer here is wrong, but the recording does not show where it goes astray.",
            "程序在这里答错了，但从记录中看不出错在哪一步。"
        ),
        _ => say!("The check fails: {why}", "测试没有通过：{why}", why = feedback::fault(failure)),
    }
}

fn full_stack(diagnosis: &Diagnosis, fault: &Fault) -> Caption {
    let detail = match fault.call.map(|call| diagnosis.trace.depth(call) + 1) {
        Some(depth @ 100..) => say!(
            "{calls} were waiting for each other. What should stop them?",
            "栈里压着 {calls}没有返回。递归该在什么时候停下？",
            calls = counted(depth, CALL)
        ),
        _ => Text::default(),
    };
    Caption::new(label("The calls went too deep.", "递归太深了。"), detail)
}

fn endless_loop(fault: &Fault) -> Caption {
    Caption::new(
        label("It did not end.", "程序没有结束。"),
        say!(
            "It was still going round line {line} when it was stopped.",
            "被强行终止时，它还在第 {line} 行打转。",
            line = first_line(fault)
        ),
    )
}
