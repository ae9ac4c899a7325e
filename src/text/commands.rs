//! What the commands say on stderr: errors, notes and progress.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::units::{CASE, EVENT, PAGE, VISIT};
use super::{counted, grouped, seconds};
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::printable_path;
use crate::maze::Note;
use crate::maze::generate::Unmeetable;
use crate::solve::GaveUp;

pub fn error(cause: Text) -> Text {
    say!("error: {cause}", "错误：{cause}", cause)
}

pub fn note(remark: Text) -> Text {
    say!("note: {remark}", "说明：{remark}", remark)
}

/// Beside a spinner or a bar.
pub mod progress {
    use crate::base::locale::{Label, Text, label, say};

    pub const BUILDING: Label = label("building", "正在编译");
    pub const TESTING: Label = label("testing", "正在测试");
    pub const SHRINKING: Label = label("shrinking a failure", "正在缩小出错的数据");
    pub const TRYING: Label = label("Trying small changes", "正在试验小改动");
    pub const AUDITING: Label = label("finding the fault", "正在查找错误");
    pub const GRADING: Label = label("grading", "正在批改");
    pub const RECORDING: Label = label("recording", "正在记录");
    pub const SEARCHING: Label = label("searching", "正在搜索");
    pub const DRAWING: Label = label("drawing", "正在绘制");
    pub const SOLVING: Label = label("solving", "正在求解");
    pub const COUNTING: Label = label("counting", "正在统计");

    pub fn of_case(work: Label, case: usize) -> Text {
        say!("{work} case {case}", "{work}第 {case} 组数据", work)
    }
}

/// What a flag's value should have been.
pub mod expected {
    use std::fmt::Display;

    use crate::base::locale::{Label, Text, label, say};

    pub fn between(least: impl Display, most: impl Display) -> Text {
        say!("expected {least} to {most}", "应为 {least} 到 {most} 之间的整数")
    }

    pub const LOCALE: Label = label("expected zh or en", "应为 zh 或 en");
    pub const CELL: Label =
        label("expected ROW,COL, counting from 0, such as 2,3", "应为“行,列”，从 0 数起，例如 2,3");
    pub const SIZE: Label = label("expected two numbers, such as 60x20", "应为两个数，例如 60x20");
    pub const SECONDS: Label = label("expected a number of seconds above 0", "应为大于 0 的秒数");
    pub const BYTES: Label = label("expected a size such as 512M", "应为内存大小，例如 512M");
    pub const SHARE: Label =
        label("expected 0 to 1, or 0% to 100%", "应在 0 到 1，或 0% 到 100% 之间");
    pub const RATE: Label = label("expected 0.1 to 50", "应在 0.1 到 50 之间");
    pub const SCREEN: Label =
        label("expected a size from 20x6 to 400x200", "应在 20x6 到 400x200 之间");
    pub const NAMES: Label = label(
        "expected two names, such as x,y or at.row,at.col",
        "应为两个变量名，例如 x,y 或 at.row,at.col",
    );
}

pub fn unknown_locale(variable: &str, value: &str) -> Text {
    say!(
        "{variable} is \"{value}\", and not zh or en, so it is ignored",
        "{variable} 的值“{value}”既不是 zh 也不是 en，已忽略"
    )
}

// Files, and reading mazes.

pub const STDIN: Label = label("standard input", "标准输入");
pub const OPEN: Label = label("open", "打开");
pub const READ: Label = label("read", "读取");
pub const WRITE: Label = label("write", "写入");
pub const WRITE_TO: Label = label("write to", "写入");
pub const CREATE: Label = label("create", "创建");

pub fn cannot(verb: Label, path: &Path, error: &io::Error) -> Text {
    let path = printable_path(path);
    let error = Text::from(error);
    say!("cannot {verb} {path}: {error}", "无法{verb} {path}：{error}", verb, error)
}

pub fn cannot_print(error: &io::Error) -> Text {
    say!("cannot write the output: {error}", "无法输出：{error}", error = Text::from(error))
}

pub fn in_file(path: &Path, cause: Text) -> Text {
    say!("{path}: {cause}", "{path}：{cause}", path = path.display(), cause)
}

pub fn while_reading(name: &Text, note: &Note) -> Text {
    say!("{name}, {note}", "{name}，{note}", name, note = note.text())
}

pub fn type_the_cases() -> Text {
    let end = if cfg!(windows) {
        label("Ctrl-Z and Enter", "Ctrl-Z 再按 Enter")
    } else {
        label("Ctrl-D", "Ctrl-D")
    };
    say!(
        "type or paste the cases, and end with 0 0 0 or {end}",
        "请键入或粘贴数据，最后输入 0 0 0 或按 {end} 结束",
        end
    )
}

pub fn no_such_case(wanted: usize, name: &Text, cases: usize) -> Text {
    say!(
        "there is no case {wanted}: {name} has {cases}",
        "没有第 {wanted} 组数据（{name}：共 {cases}）",
        name,
        cases = counted(cases, CASE)
    )
}

pub fn would_overwrite(flag: &str, path: &Path) -> Text {
    say!("{flag} would overwrite {path}", "{flag} 会覆盖 {path}", path = path.display())
}

pub fn not_ours(flag: &str, path: &Path) -> Text {
    say!(
        "{flag} would overwrite {path}, which is not a file that it wrote",
        "{flag} 会覆盖 {path}，而这不是它写出的文件",
        path = printable_path(path)
    )
    .with_hint(label(
        "choose another name, or remove the file first",
        "请换一个文件名，或者先删掉这个文件",
    ))
}

// The terminal.

pub const FOR_TEXT: Label = label(
    "for text, use `tempter solve FILE` or `tempter trace FILE`",
    "需要文字输出，请用 `tempter solve 文件` 或 `tempter trace 文件`",
);
pub const FOR_JSON: Label = label("for text, add --json", "需要文字输出，请加上 --json");
pub const FOR_A_STATEMENT: Label =
    label("for its statement, leave out --watch", "需要题面，请去掉 --watch");

pub fn bad_expectation(cause: Text) -> Text {
    say!(
        "--expect must be one value in JSON: {cause}",
        "--expect 必须是一个 JSON 值：{cause}",
        cause
    )
}

pub fn no_terminal(advice: Label) -> Text {
    say!("there is no terminal to draw on", "没有可以显示画面的终端").with_hint(advice)
}

pub fn terminal_failed(error: &io::Error) -> Text {
    say!("the terminal failed: {error}", "终端出错：{error}", error = Text::from(error))
        .with_hint(FOR_TEXT)
}

pub fn rescued(path: &Path) -> Text {
    say!("the unsaved maze is in {path}", "未保存的迷宫已存到 {path}", path = printable_path(path))
}

// solve, count and generate.

pub fn gave_up(case: usize, why: GaveUp) -> Text {
    say!("gave up on case {case}: {why}", "第 {case} 组数据没能解出：{why}", why = why.text())
}

pub fn not_counted(case: usize, why: GaveUp) -> Text {
    say!(
        "case {case} cannot be counted: {why}",
        "第 {case} 组数据无法统计：{why}",
        why = why.text()
    )
}

pub fn seed(seed: u64) -> Text {
    say!("--seed {seed} gives these mazes again", "加上 --seed {seed} 可以再次生成这些迷宫")
}

pub fn unmeetable(why: &Unmeetable) -> Text {
    match why {
        Unmeetable::Maze(error) => error.text(),
        Unmeetable::Crowded { walls, cells } => say!(
            "{walls} walls in {cells} cells leave no room for both S and D",
            "{cells} 个格子里有 {walls} 格墙，放不下 S 和 D"
        ),
        Unmeetable::NoSuchRoute { steps, open } => say!(
            "no maze with {open} open cells has a route of {steps} steps: T must be 1 to {most}",
            "只有 {open} 格空地的迷宫不可能有 {steps} 步的路线：T 必须在 1 到 {most} 之间",
            most = open - 1
        ),
    }
}

pub fn never_no(tries: usize) -> Text {
    say!(
        "none of {tries} such mazes had the answer NO",
        "试了 {tries} 个这样的迷宫，没有一个的答案是 NO"
    )
}

pub fn undecided(why: GaveUp) -> Text {
    say!("a maze could not be decided: {why}", "有一个迷宫没能解出：{why}", why = why.text())
        .with_hint(label(
            "try another --seed, or a smaller --size",
            "请换一个 --seed，或把 --size 改小",
        ))
}

// check, grade and debug.

pub const ONE_SOURCE: Label = label(
    "check takes one source file; grade takes many",
    "check 一次只测一个源文件，多个请用 grade",
);
pub const NOTHING_TO_GRADE: Label = label(
    "there is no C, C++, Java or Python file to grade",
    "没有找到可以批改的 C、C++、Java 或 Python 源文件",
);
pub const FOR_OTHER_PROGRAMS: Label = label(
    "for a program that is not about the maze, give its input with --stdin FILE",
    "如果程序与迷宫无关，请用 --stdin 文件 给出它的输入",
);
pub const FLAGS_NEED_FILE: Label =
    label("the flags about a maze need a FILE", "使用与迷宫有关的选项时，必须给出迷宫文件");

pub fn not_gradable(path: &Path) -> Text {
    say!(
        "{path} is not a C, C++, Java or Python file",
        "{path} 不是 C、C++、Java 或 Python 源文件",
        path = printable_path(path)
    )
}

pub fn not_debuggable(path: &Path) -> Text {
    say!(
        "{path} is not a .c, .cpp, .java or .py file",
        "{path} 不是 .c、.cpp、.java 或 .py 文件",
        path = path.display()
    )
}

pub fn unknown_answer(case: usize, why: GaveUp) -> Text {
    say!(
        "the answer of case {case} is not known: {why}",
        "求不出第 {case} 组数据的答案：{why}",
        why = why.text()
    )
}

pub fn in_case(case: usize, remark: Text) -> Text {
    say!("case {case}: {remark}", "第 {case} 组数据：{remark}", remark)
}

// export.

pub const BLANK_NEEDS_SVG: Label = label(
    "--blank makes an SVG\nhint: end OUT in .svg",
    "--blank 生成的是 SVG\n提示：输出文件请以 .svg 结尾",
);
pub const SVG_NEEDS_MAZE: Label = label(
    "an SVG shows a maze, and this program has none\nhint: end OUT in .gif or .dot",
    "SVG 画的是迷宫，而这个程序没有迷宫\n提示：输出文件请以 .gif 或 .dot 结尾",
);

pub fn unknown_extension(path: &Path) -> Text {
    say!("{path} has no known extension", "无法从扩展名判断 {path} 的格式", path = path.display())
        .with_hint(label("end it in .gif, .svg or .dot", "请以 .gif、.svg 或 .dot 结尾"))
}

pub fn own_maze(path: &Path) -> Text {
    say!("{path} is the maze's own file", "{path} 正是迷宫文件，不能覆盖", path = path.display())
}

pub fn own_program(path: &Path) -> Text {
    say!(
        "{path} is the program's own file",
        "{path} 正是程序自己的文件，不能覆盖",
        path = path.display()
    )
}

pub fn still_running(time: Duration, event: u64) -> Text {
    say!(
        "after {time} the search is still running, at event {event}",
        "{time}过去了，搜索仍未结束，目前在第 {event} 个事件",
        time = seconds(time),
        event = grouped(event)
    )
    .with_hint(label(
        "stop earlier with --at N, or shorten it with --prune all",
        "可以用 --at N 提前停下，或用 --prune all 缩短搜索",
    ))
}

pub fn from_past_the_end(last: u64) -> Text {
    say!("--from is past the last event, {last}", "--from 超过了最后一个事件 {last}")
}

pub fn ends_at(last: u64) -> Text {
    say!("the search ends at event {last}", "搜索在第 {last} 个事件就结束了")
}

pub fn first_case(cases: usize) -> Text {
    say!(
        "this is the first of {cases}; --case chooses another",
        "共有 {cases}，这里用的是第一组；可以用 --case 另选",
        cases = counted(cases, CASE)
    )
}

pub fn sampled(events: u64, frames: usize) -> Text {
    say!(
        "{events} are sampled down to {frames} frames; --frames changes that",
        "从 {events}中抽取了 {frames} 帧；可以用 --frames 调整",
        events = counted(events, EVENT)
    )
}

pub fn folded(visits: u64, depth: usize) -> Text {
    say!(
        "the tree has {visits}, so it is folded at depth {depth}; --nodes changes that",
        "搜索树共有 {visits}，已在深度 {depth} 处折叠；可以用 --nodes 调整",
        visits = counted(visits, VISIT)
    )
}

// lesson.

pub const NOT_UTF_8: Label =
    label("a lesson file must be saved as UTF-8", "课程文件必须以 UTF-8 编码保存");

pub fn verified(title: &Text, pages: usize) -> Text {
    say!(
        "{title}: {pages}, no faults",
        "{title}：共 {pages}，没有问题",
        title,
        pages = counted(pages, PAGE)
    )
}

pub fn no_such_lesson(names: &[&str]) -> Text {
    say!("no such lesson or file", "没有这节课，也没有这个文件").with_hint(say!(
        "the lessons are {names}",
        "内置的课程有 {names}",
        names = Text::list(names)
    ))
}
