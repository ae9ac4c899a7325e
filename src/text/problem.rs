//! The problems: their list and statements, and how a solution of one fails.

use serde_json::Value;

use super::units::CASE;
use super::{Caption, NOTHING, SPACE, Tone, counted, grouped, seconds};
use crate::base::columns::shortened;
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::{excerpt, printable};
use crate::diagnose::maze::Standing;
use crate::judge::Verdict;
use crate::judge::problem::{CaseFailure, Difference, Given, Mishap, Mismatch, Problem};
use crate::program::{Ending, MAX_MEMORY, MAX_PROCESSES};

pub const PROBLEMS: Label = label("Problems", "题目");
pub const MAZE_TITLE: Label = label("Tempter of the Bone", "骨头的诱惑");
pub const MAZE_STATEMENT: Label = label(
    "A grid has a start S, a door D, walls X and floor. Is there a route from S to D of exactly T \
     steps, left, right, up or down, that enters no cell twice?\n\nWrite a whole program. It reads \
     any number of cases, each ROWS COLS T and then the rows, ended by 0 0 0, and prints YES or NO \
     for each.\n\nLimits: each side is from 2 to 6, and T is below 50.",
    "迷宫里有起点 S、门 D、墙 X 和空地。每步向上下左右走一格，每个格子最多走一次，能否恰好用 T 步从 S \
     到达 D？\n\n请写一个完整的程序：读入若干组数据，每组先是行数、列数和 T，再是各行，以 0 0 0 结束；\
     对每组输出 YES 或 NO。\n\n范围：边长在 2 到 6 之间，T 小于 50。",
);
pub const A_WHOLE_PROGRAM: Label = label("(a whole program)", "（完整的程序）");
pub const LIST_HINT: Label = label(
    "tempter problem NAME prints a statement. Add --starter for a file to begin from, or --watch to \
     see it solved.",
    "tempter problem 名称 显示题面。加 --starter 得到起步代码，加 --watch 观看解法。",
);
pub const EXAMPLE: Label = label("Example:", "样例：");
pub const INPUT: Label = label("Input:", "输入：");
pub const GIVES: Label = label("gives", "得到");
pub const OUTPUT: Label = label("Output:", "输出：");
pub const BEGIN: Label = label("Begin:  ", "开始写：");
pub const TEST: Label = label("Test:   ", "测试：  ");
pub const WATCH: Label = label("Watch:  ", "观看：  ");
pub const HOW_MARKED: Label = label(
    "The mark is 100 if accepted, and otherwise up to 90, by the cases that are right beyond those \
     that one constant answer would get.",
    "通过得 100 分；否则最高 90 分，看答对的数据比总给同一个答案多出多少。",
);
pub const NAME_IT: Label = label(
    "name it with --problem NAME or --problem DIR; `tempter problem` lists the names",
    "请用 --problem 名称 或 --problem 文件夹 指明；`tempter problem` 会列出所有名称",
);
pub const FLAGS_OF_THE_MAZE: Label = label(
    "--seed, --hard and a file of mazes are for the maze alone",
    "--seed、--hard 和迷宫文件只能用于迷宫问题",
);
pub const AGAINST_NEEDS_A_PROBLEM: Label =
    label("--against is for a problem other than the maze", "--against 只能用于迷宫以外的题目");
pub const METHOD_NEEDS_A_SOURCE: Label = label(
    "this problem calls a method, and so needs a source file, not a command",
    "这道题要调用一个方法，所以需要源文件，不能是命令",
);

/// So many results are named, of those that are missing, extra or repeated.
const RESULTS_NAMED: usize = 3;
const MAX_VALUE_WIDTH: usize = 64;
const RESULT: Label = label("result", "个结果");
const LINE: Label = label("line", "行");

pub fn not_told(name: &str, candidates: &[&str]) -> Text {
    let name = printable(name);
    match candidates {
        [] => say!("it is not clear which problem {name} is for", "看不出 {name} 做的是哪道题"),
        _ => say!(
            "{name} has the methods of several problems: {names}",
            "{name} 里有好几道题的方法：{names}",
            names = Text::list(candidates)
        ),
    }
    .with_hint(NAME_IT)
}

pub fn mixed_class(names: &[&str]) -> Text {
    say!(
        "as many submissions are for each of these problems: {names}",
        "做这几道题的作业一样多：{names}",
        names = Text::list(names)
    )
    .with_hint(NAME_IT)
}

pub fn no_such_problem(wanted: &str) -> Text {
    say!(
        "there is no problem called {wanted}, and no such folder",
        "没有名为 {wanted} 的题目，也没有这个文件夹",
        wanted = printable(wanted)
    )
    .with_hint(label("`tempter problem` lists the problems", "`tempter problem` 会列出所有题目"))
}

pub fn no_answer(case: &str) -> Text {
    say!("{case} has no answer", "{case} 没有答案").with_hint(label(
        "add its answer, or give a right solution with --against SOURCE",
        "请补上它的答案，或者用 --against 源文件 给出一份正确的解法",
    ))
}

pub fn bad_model(name: &str, why: Text) -> Text {
    say!(
        "the model solution {name} cannot be used: {why}",
        "标准解法 {name} 不能用：{why}",
        name = printable(name),
        why
    )
}

pub fn model_fails(failure: &CaseFailure) -> Text {
    say!(
        "it fails on {case}. {how}",
        "它在 {case} 上出错了。{how}",
        case = failure.case.name,
        how = summary(failure)
    )
}

pub fn no_file(problem: &str, file: &str) -> Text {
    say!("{problem} has no {file}", "{problem} 没有 {file}")
}

/// Compact JSON, cut to a line. A line of output is written as it is.
pub fn value(value: &Value, is_a_line: bool) -> String {
    let written = match value {
        Value::String(line) if is_a_line && !line.is_empty() => line.clone(),
        _ => value.to_string(),
    };
    shortened(&excerpt(&written, 2 * MAX_VALUE_WIDTH), MAX_VALUE_WIDTH)
}

fn is_printed(failure: &CaseFailure) -> bool {
    matches!(failure.case.given, Given::Stdin(_))
}

/// What follows the verdict.
pub fn detail(failure: &CaseFailure) -> Text {
    match &failure.mishap {
        Mishap::Wrong { mismatch: Mismatch::Spacing { .. }, .. } => say!(
            "the words are right, but not the spaces or the line breaks between them.",
            "输出的内容是对的，但其间的空格或换行不对。"
        ),
        Mishap::Wrong { .. } if failure.after.is_empty() => {
            say!("on this input.", "程序在下面的输入上答错了。")
        }
        Mishap::Wrong { .. } => {
            say!("on the last of these calls.", "下面的几次调用中，最后一次答错了。")
        }
        Mishap::Crashed { is_stack_full: true, .. } => {
            say!("it filled its stack with calls.", "调用层数太多，栈溢出了。")
        }
        Mishap::Crashed { exception: Some(exception), .. } => {
            say!(
                "it ended with {exception}",
                "程序因异常而结束：{exception}",
                exception = excerpt(exception, 120)
            )
        }
        Mishap::Crashed { status, .. } => {
            say!("it ended with {status}.", "程序以{status} 结束。", status = Text::from(*status))
        }
        Mishap::Exited => {
            say!("it ended the program before it returned.", "方法还没返回，程序就退出了。")
        }
        Mishap::Stopped(Ending::OutOfMemory) => {
            say!(
                "it took more than {most} MiB of memory.",
                "占用内存超过了 {most} MiB。",
                most = MAX_MEMORY >> 20
            )
        }
        Mishap::Stopped(Ending::TooManyProcesses) => {
            say!(
                "it started more than {MAX_PROCESSES} processes.",
                "启动的进程超过了 {MAX_PROCESSES} 个。"
            )
        }
        Mishap::Stopped(Ending::Flooded) => say!("it floods its output.", "程序在不停地输出。"),
        Mishap::Stopped(_) => say!(
            "it ran out of time on this input. Each has {timeout}.",
            "程序在下面的输入上超时了，每组的时限是 {timeout}。",
            timeout = seconds(failure.timeout)
        ),
    }
}

/// Each way in which the results are wrong: a word for it, and the first few of them.
fn kinds(difference: &Difference, is_printed: bool) -> Vec<(Label, Text)> {
    let listed = |results: &[Value]| {
        let named =
            results.iter().take(RESULTS_NAMED).map(|it| Text::verbatim(value(it, is_printed)));
        let more = results.len().saturating_sub(RESULTS_NAMED);
        let more =
            (more > 0).then(|| say!("and {more} more", "还有 {more} 个", more = grouped(more)));
        Text::join(named.chain(more), label("\n", "\n"))
    };
    let all = [
        (label("Missing:  ", "缺少：    "), &difference.missing),
        (label("Extra:    ", "多出：    "), &difference.extra),
        (label("Repeated: ", "重复：    "), &difference.repeated),
    ];
    all.into_iter()
        .filter(|it| !it.1.is_empty())
        .map(|(word, results)| (word, listed(results)))
        .collect()
}

fn counts(difference: &Difference, is_printed: bool) -> Text {
    let unit = if is_printed { LINE } else { RESULT };
    say!(
        "It gave {actual}, and the answer has {expected}.",
        "程序给出了 {actual}，正确答案有 {expected}。",
        actual = counted(difference.actual_count, unit),
        expected = counted(difference.expected_count, unit)
    )
}

/// The lines of a report that say how the result is wrong.
pub fn comparison(failure: &CaseFailure) -> Vec<Text> {
    let Mishap::Wrong { mismatch, .. } = &failure.mishap else { return Vec::new() };
    let is_printed = is_printed(failure);
    let both = |expected: &Value, actual: &Value| {
        let [expected, actual] = [expected, actual].map(|it| value(it, is_printed));
        [
            say!("Expected: {expected}", "正确答案：{expected}"),
            say!("Got:      {actual}", "你的结果：{actual}"),
        ]
    };
    let quoted = |line: &str| Value::from(format!("\"{line}\""));
    let (heading, rest) = match mismatch {
        Mismatch::Results(difference) => {
            let row = |(word, results): (Label, Text)| {
                Text::from(word) + results.map(|it| it.replace('\n', "\n          "))
            };
            (
                counts(difference, is_printed),
                kinds(difference, is_printed).into_iter().map(row).collect(),
            )
        }
        Mismatch::Order { line, expected, actual } => (
            say!(
                "It has the right lines in another order. Line {line} differs first:",
                "各行都对，但顺序不对。第 {line} 行最先出现不同："
            ),
            both(&quoted(expected), &quoted(actual)).into(),
        ),
        Mismatch::Spacing { line, expected, actual } => (
            say!("Line {line} differs first:", "第 {line} 行最先出现不同："),
            both(&quoted(expected), &quoted(actual)).into(),
        ),
        Mismatch::Value { path, expected, actual } if path.is_empty() => {
            return both(expected, actual).into();
        }
        Mismatch::Value { path, expected, actual } => (
            say!("It differs first at {place}:", "最先出现不同的是 {place}：", place = place(path)),
            both(expected, actual).into(),
        ),
    };
    [vec![heading], rest].concat()
}

fn place(path: &[usize]) -> String {
    path.iter().map(|index| format!("[{index}]")).collect()
}

/// How it fails, in a sentence or two.
pub fn summary(failure: &CaseFailure) -> Text {
    let Mishap::Wrong { mismatch, .. } = &failure.mishap else {
        let Text { en, zh } = detail(failure);
        return Text { en: en.replacen("it ", "It ", 1), zh };
    };
    let is_printed = is_printed(failure);
    let show = |it: &Value| shortened(&value(it, is_printed), MAX_VALUE_WIDTH / 2);
    match mismatch {
        Mismatch::Results(Difference { missing, extra, repeated, .. }) => {
            let parts = [
                missing.first().map(|it| say!("{it} is missing.", "缺少 {it}。", it = show(it))),
                extra.first().map(|it| {
                    say!("{it} is not in the answer.", "{it} 不是正确的结果。", it = show(it))
                }),
                repeated
                    .first()
                    .map(|it| say!("{it} comes too often.", "{it} 重复了。", it = show(it))),
            ];
            Text::join(parts.into_iter().flatten(), SPACE)
        }
        Mismatch::Order { .. } => {
            say!("The right lines come in another order.", "各行都对，但顺序不对。")
        }
        Mismatch::Spacing { line, .. } => {
            say!("The spacing of line {line} is wrong.", "第 {line} 行的空格或换行不对。")
        }
        Mismatch::Value { path, expected, actual } => {
            let [expected, actual] = [expected, actual].map(show);
            match &path[..] {
                [] => say!(
                    "It gives {actual}, and must give {expected}.",
                    "程序给出 {actual}，应为 {expected}。"
                ),
                _ => say!(
                    "At {place} it has {actual}, and must have {expected}.",
                    "{place} 处是 {actual}，应为 {expected}。",
                    place = place(path)
                ),
            }
        }
    }
}

/// The same under the stage.
pub fn caption(failure: &CaseFailure) -> Caption {
    match failure.after.is_empty() {
        true => Caption::new(summary(failure), NOTHING),
        false => Caption::new(
            summary(failure),
            label(
                "That call is right alone, and wrong after another.",
                "这次调用单独运行是对的，跟在别的调用之后就错了。",
            ),
        ),
    }
}

/// How a result is wrong, if that can be said in a few columns.
fn in_a_word(failure: &CaseFailure) -> Option<Text> {
    const MAX_WIDTH: usize = 14;
    let Mishap::Wrong { mismatch, .. } = &failure.mishap else { return None };
    let short =
        |it: &Value| Some(value(it, is_printed(failure))).filter(|it| it.len() <= MAX_WIDTH);
    match mismatch {
        Mismatch::Results(Difference { missing, extra, repeated, .. }) => {
            match (missing.first(), extra.first()) {
                (Some(it), _) => Some(say!("misses {it}", "缺少 {it}", it = short(it)?)),
                (_, Some(it)) => Some(say!("has extra {it}", "多出 {it}", it = short(it)?)),
                _ => Some(say!("repeats {it}", "重复 {it}", it = short(repeated.first()?)?)),
            }
        }
        Mismatch::Value { path, expected, actual } if path.is_empty() => Some(say!(
            "gave {actual}, must be {expected}",
            "给出 {actual}，应为 {expected}",
            actual = short(actual)?,
            expected = short(expected)?
        )),
        _ => None,
    }
}

/// For the header.
pub fn standing(standing: &Standing) -> Option<(Text, Tone)> {
    let failure = match standing {
        Standing::Model => return None,
        Standing::Accepted => return Some((say!("accepted", "已通过"), Tone::Good)),
        Standing::RightHere => return Some((say!("right here", "本组正确"), Tone::Good)),
        Standing::Failed(failure) => failure,
    };
    let words = match failure.verdict() {
        Verdict::WrongAnswer => in_a_word(failure).unwrap_or(say!("wrong result", "结果错误")),
        Verdict::WrongFormat => say!("wrong format", "格式错误"),
        Verdict::TooSlow => say!("too slow", "超时"),
        _ => say!("crashed", "运行时崩溃"),
    };
    Some((words, Tone::Bad))
}

/// The first paragraph of its statement.
pub fn gist(problem: &Problem) -> Text {
    problem.statement.map(|statement| statement.lines().next().unwrap_or_default().into())
}

pub fn in_menu(problem: &Problem) -> Text {
    say!(
        "{gist}\n\nEnter plays our solution. To write your own, run:\ntempter problem {name}",
        "{gist}\n\n按 Enter 观看解法。想自己写，请运行：\ntempter problem {name}",
        gist = gist(problem),
        name = problem.name
    )
}

pub fn for_another_problem(own: &str, class_s: &str) -> Text {
    say!(
        "it is for {own}, and the class's problem is {class_s}.",
        "这份作业做的是 {own}，而全班做的是 {class_s}。"
    )
}

pub fn not_for(class_s: &str) -> Text {
    say!(
        "it does not seem to be for {class_s}. To judge it all the same, add --problem {class_s}.",
        "这份作业不像是做 {class_s} 的。如果仍要评测，请加上 --problem {class_s}。"
    )
}

pub fn kept_between_cases(earlier: usize) -> Text {
    say!(
        "Alone, that call is answered rightly. Each call gets a new Solution, so something outlives \
         it from the {calls} before: look for a static, a global or a default argument.",
        "单独调用时它是对的。每次调用都用一个新的 Solution，所以一定有东西从前面的 {calls}留了下来：\
         请检查静态变量、全局变量和默认参数。",
        calls = if earlier == 1 {
            say!("call", "那次调用")
        } else {
            counted(earlier, label("call", "次调用"))
        }
    )
}

/// What went wrong, for grouping a class: a name that scripts read, and what it means.
pub fn group(failure: &CaseFailure) -> Option<(&'static str, Label)> {
    let Mishap::Wrong { mismatch, .. } = &failure.mishap else { return None };
    let (name, en, zh) = match mismatch {
        _ if !failure.after.is_empty() => (
            "kept-between-cases",
            "right alone, wrong after another call",
            "单独调用是对的，连续调用就错",
        ),
        Mismatch::Results(it) if it.actual_count == 0 => {
            ("no-results", "finds nothing", "什么也没找到")
        }
        Mismatch::Results(it) if it.are_all_alike && !it.missing.is_empty() => {
            ("all-alike", "every result is the same", "所有结果都一样")
        }
        Mismatch::Results(it) if !it.extra.is_empty() => {
            ("wrong-results", "gives results that are not right", "给出了不正确的结果")
        }
        Mismatch::Results(it) if !it.missing.is_empty() => {
            ("missing-results", "misses results", "漏掉了结果")
        }
        Mismatch::Results(_) => ("repeated-results", "gives a result more than once", "结果有重复"),
        Mismatch::Order { .. } => {
            ("wrong-order", "the right lines in another order", "内容都对，顺序不对")
        }
        Mismatch::Spacing { .. } => return None,
        Mismatch::Value { expected, actual, .. } => {
            match (expected.as_bool(), expected.as_f64().zip(actual.as_f64())) {
                (Some(true), _) => (
                    "misses-a-solution",
                    "does not say true where there is a solution",
                    "有解却没答 true",
                ),
                (Some(false), _) => (
                    "invents-a-solution",
                    "does not say false where there is none",
                    "无解却没答 false",
                ),
                (_, Some((right, given))) if given < right => {
                    ("too-low", "its number is too low", "算出的数偏小")
                }
                (_, Some(_)) => ("too-high", "its number is too high", "算出的数偏大"),
                _ => ("wrong-value", "its result has a wrong value", "结果里有错误的值"),
            }
        }
    };
    Some((name, label(en, zh)))
}

pub fn accepted(problem: &str, passed: usize) -> Text {
    say!(
        "{cases} of {problem} answered rightly.",
        "{problem} 的 {cases}全部答对。",
        cases = counted(passed, CASE)
    )
}

pub fn case_name(name: &str) -> Text {
    say!("(the input of {name})", "（{name} 的输入）")
}

pub fn more_lines(count: usize) -> Text {
    say!("… and {lines} more", "… 还有 {lines}", lines = counted(count, LINE))
}

pub fn wrong_only_after_another(call: &str) -> Text {
    say!(
        "{call} is right alone, and wrong after another call.",
        "{call} 单独调用是对的，在别的调用之后就错了。"
    )
}
