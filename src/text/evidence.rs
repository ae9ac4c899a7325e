//! What a recording shows of a fault, and what experiments on it found.

use super::units::CASE;
use super::{Caption, NOTHING, SPACE, Tone, counted, grouped};
use crate::base::columns::indent;
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::excerpt;
use crate::diagnose::experiments::{Fix, Found, Lead, Outcome};
use crate::diagnose::findings::{Fact, Finding};
use crate::diagnose::maze::{Next, Parting};

pub const A_FIX: Label = label("A change that passes", "能通过测试的改法");
pub const NO_FIX: Label = label("There is no fix to show.", "没有可以显示的改法。");
pub const STILL_TRYING: Label =
    label("Small changes are still being tried.", "还在逐个试验小改动。");
pub const STOPPED: Label = label("No more changes are tried.", "已停止试验。");
pub const SHOW_IT: Label = label(
    "Try to find it yourself. --show-fix shows it.",
    "先自己找找看。加上 --show-fix 可以看到改法。",
);
pub const FOR_THE_TEACHER: Label = label("Changes that pass:", "能通过测试的改法：");
const NOT_A_PROOF: Label = label(
    "Passing the cases does not prove it right. Your file has not been changed.",
    "通过测试并不能证明程序正确。你的文件没有被改动。",
);

/// `line 7`, or `lines 7, 9`.
fn lines(numbers: &[usize]) -> Text {
    match numbers {
        [only] => say!("line {only}", "第 {only} 行"),
        _ => say!("lines {all}", "第 {all} 行", all = Text::list(numbers)),
    }
}

pub fn finding(finding: &Finding) -> Caption {
    let line = finding.lines.first().copied().unwrap_or(0);
    let (badge, headline, detail) = match &finding.fact {
        Fact::ChangedAfterSaving { name, saved, now } => (
            label("A SAVED RESULT CHANGED", "保存的结果变了"),
            say!(
                "Line {line} saved the list {name} itself, and not a copy of it.",
                "第 {line} 行保存的是 {name} 本身，而不是它的副本。"
            ),
            say!("So the result {saved} has become {now}.", "所以结果 {saved} 变成了 {now}。"),
        ),
        Fact::NotUndone { place, now } => (
            label("NOT UNDONE", "没有撤销"),
            say!(
                "Line {line} changed {place} for a branch that is over.",
                "第 {line} 行为一个分支改动了 {place}，那个分支已经结束。"
            ),
            say!(
                "Nothing put it back, so it is {now} as the search goes on.",
                "改动没有恢复，搜索继续时它是 {now}。"
            ),
        ),
        Fact::ResultDropped => (
            label("SUCCESS DROPPED", "成功被丢掉了"),
            say!("The call on line {line} reported success.", "第 {line} 行的调用报告了成功。"),
            say!(
                "Its caller goes on, and does not report it.",
                "调用它的函数却继续往下执行，没有把成功传上去。"
            ),
        ),
        Fact::SolutionUndone => (
            label("SOLUTION UNDONE", "解被撤销了"),
            say!("The call on line {line} had the solution.", "第 {line} 行的调用已经得到了解。"),
            say!("Its caller goes on, and undoes it.", "调用它的函数却继续往下执行，把解撤销了。"),
        ),
        Fact::SameResultTwice { value, numbers: [first, second] } => (
            label("SAME RESULT TWICE", "结果重复"),
            say!(
                "Result {second}, {value}, repeats result {first}.",
                "第 {second} 个结果 {value} 与第 {first} 个重复。"
            ),
            say!("Two branches lead to it.", "有两个分支都走到了它。"),
        ),
        Fact::KeptBetweenCases { name } => (
            label("KEPT BETWEEN CASES", "上一组的残留"),
            say!(
                "This case is right alone, and wrong after the one before.",
                "这组数据单独运行是对的，跟在前一组之后就错了。"
            ),
            match name {
                Some(name) => say!(
                    "It begins with what that left in {name}.",
                    "它开始时，{name} 里还留着前一组的内容。"
                ),
                None => Text::default(),
            },
        ),
    };
    Caption::new(headline, detail).badged(badge, Tone::Bad)
}

/// The same with no badge.
pub fn sentence(found: &Finding) -> Text {
    let case = found.other_case.as_ref().map(|call| {
        say!("This is on {call}.", "这是在 {call} 上看到的。", call = excerpt(call, 60))
    });
    Text::join([Caption { badge: None, ..finding(found) }.plain()].into_iter().chain(case), SPACE)
}

pub fn progress(trials: usize) -> Text {
    match trials {
        0 => say!("preparing small changes to try", "正在准备试验"),
        _ => say!(
            "trying small changes: {count} runs",
            "正在试验小改动：已运行 {count} 次",
            count = grouped(trials)
        ),
    }
}

/// It says what was seen, and never that the program is then correct.
pub fn outcome(outcome: &Outcome) -> Text {
    match &outcome.found {
        Found::Fix(fix) => passes(fix),
        Found::Lead(Lead { lines: numbers, mended, failing }) => say!(
            "No small change was found that passes every case. One on {place} mends {mended} of {failing} small cases that fail.",
            "没有找到能通过全部数据的小改动。改动{place}，可以改对 {failing} 组出错的小数据中的 {mended} 组。",
            place = lines(numbers)
        ),
        Found::Nothing if outcome.trials == 0 => {
            say!("No small change could be tried.", "没能试验任何改动。")
        }
        Found::Nothing => say!(
            "No small change was found that passes every case.",
            "没有找到能通过全部数据的小改动。"
        ),
    }
}

fn passes(fix: &Fix) -> Text {
    let changes =
        [label("one change", "一处"), label("two changes", "两处"), label("three changes", "三处")]
            [fix.changes - 1];
    let cases = match fix.cases {
        1 => say!("the one case", "这一组数据"),
        count => say!("all {cases}", "全部 {cases}", cases = counted(count, CASE)),
    };
    say!(
        "With {changes} on {place} it passes {cases}.",
        "在{place}做{changes}改动，就能通过{cases}。",
        changes,
        place = lines(&fix.lines),
        cases
    )
}

/// The lines that go and come, without the indent that they share.
pub fn changed_lines(fix: &Fix) -> String {
    let all = fix.changed_lines();
    let expanded = |text: &str| text.replace('\t', "    ");
    let margin = all.iter().map(|it| indent(&expanded(it.2))).min().unwrap_or(0);
    let line = |&(sign, number, text): &(char, usize, &str)| {
        format!("{sign}{number:>5} | {}\n", excerpt(&expanded(text)[margin..], 300))
    };
    all.iter().map(line).collect()
}

pub fn fix_in_full(fix: &Fix) -> Text {
    passes(fix) + Text::verbatim(format!("\n\n{}\n", changed_lines(fix))) + NOT_A_PROOF
}

/// At the moment where the two runs part, if that was found.
pub fn tested(fix: &Fix, parting: Option<&Parting>) -> Caption {
    let does = |next: Next| match next {
        Next::Line(line) => say!("goes on to line {line}", "接着执行第 {line} 行"),
        Next::Call => say!("makes a call", "发起调用"),
        Next::Return => say!("returns", "就此返回"),
        Next::End => say!("ends", "就此结束"),
    };
    let detail = match parting {
        Some(Parting::Next([yours, other])) => say!(
            "The two runs part here: yours {yours}, and the changed one {other}.",
            "两次运行在这里分开：你的程序{yours}，改过的程序{other}。",
            yours = does(*yours),
            other = does(*other)
        ),
        Some(Parting::State { name, values: [yours, other] }) if yours != other => say!(
            "The two runs part here: {name} is {yours} in yours, and {other} in the changed one.",
            "两次运行在这里分开：你的程序里 {name} 是 {yours}，改过的程序里是 {other}。"
        ),
        Some(Parting::State { name, .. }) => {
            say!("The two runs part here: {name} differs.", "两次运行在这里分开：{name} 不同。")
        }
        None => NOTHING.into(),
    };
    Caption::new(passes(fix), detail)
        .badged(label("TESTED", "已试验"), Tone::Good)
        .advising(label("`F` shows the change.", "按 `F` 查看改法。"))
}

/// `caption` is that of other evidence, to which the experiments add.
pub fn with_outcome(caption: Caption, found: &Outcome) -> Caption {
    let keys = label(
        "`F` shows it, and `f` goes to other evidence.",
        "按 `F` 查看改法，按 `f` 看其他证据。",
    );
    match &found.found {
        Found::Fix(fix) => caption.advising(Text::join([passes(fix), keys.into()], SPACE)),
        Found::Lead(_) => caption.advising(outcome(found)),
        Found::Nothing => caption,
    }
}

pub fn result_now(saved: Text, now: &str) -> Text {
    say!("{saved}, now {now}", "{saved}，现在是 {now}", saved)
}
