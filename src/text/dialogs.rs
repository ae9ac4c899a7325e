//! Lists, prompts and questions, and complaints about their answers.

use std::io;
use std::path::Path;

use super::grouped;
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::printable_path;
use crate::maze::read::Missing;
use crate::maze::rewrite::{Change, Refusal, Rewrite};
use crate::maze::{Case, MAX_SIDE};
use crate::playback::Breakpoint;
use crate::search::Mistake;

pub const PASTED: Label = label("pasted maze", "粘贴的迷宫");
pub const MISTAKES: Label = label("Classic mistakes", "常见错误");
pub const LESSONS: Label = label("Lessons", "课程");
pub const NO_MISTAKE: Label = label("No mistake", "不犯错");
pub const ON_ITS_MAZE: Label = label("  on a maze that exposes it", "  换一个能暴露它的迷宫");
pub const RANDOM_MAZE: Label =
    label("A new maze each time, with a route in it.", "每次生成一个新迷宫，保证有解。");
pub const TYPE_TO_FILTER: Label = label("Type to filter", "输入文字可以筛选");
pub const NO_MATCH: Label = label(
    "No name holds that. Backspace takes a letter away.",
    "没有匹配的名字。按 Backspace 删去一个字。",
);
pub const FOLDER: Label = label("A folder.", "这是文件夹。");
pub const KEYS: Label = label("Keys", "按键");
pub const MOUSE_HELP: Label = label(
    "Click a tab, a node, a cell or the timeline. Paste a maze to open it.",
    "可以点击标签、树的结点、格子和进度条。粘贴迷宫即可打开。",
);
pub const COMMANDS_HELP: Label = label(
    "For your own program: tempter check, tempter debug",
    "测试自己的程序：tempter check、tempter debug",
);
pub const SAVE: Label = label("Save", "保存");
pub const CANNOT_OPEN: Label = label("Cannot open it", "无法打开");
pub const CANNOT_SAVE: Label = label("Not saved", "没有保存");
pub const UNSAVED: Label = label(
    "This maze has edits that are not saved. Save them first?",
    "迷宫的修改还没有保存，要先保存吗？",
);

pub const NOT_A_NUMBER: Label = label(
    "That is not a whole number from 0 up, or it is too large.",
    "请输入不小于 0 的整数，也不要太大。",
);
pub const NOT_A_SIZE: Label = label("Give two numbers, such as 6 8.", "请输入两个数，例如 6 8。");
pub const NOT_AN_ORDER: Label =
    label("Give each of the four letters once, such as DRUL.", "四个字母要各写一次，例如 DRUL。");
pub const NOT_A_CELL: Label =
    label("Give a row and a column, such as 0,3.", "请输入行和列，例如 0,3。");
pub const NOT_A_BREAKPOINT: Label =
    label("That is none of the kinds above.", "请按上面列出的写法输入。");
pub const NO_FILE_NAME: Label = label("Give a file name.", "请输入文件名。");
pub const NO_WALL_GIVEN: Label = label("Give at least one character.", "请至少输入一个字符。");

// The title of each prompt, and what it asks for.
pub const ASK_STEPS: (Label, Label) =
    (label("Set T", "修改 T"), label("How many steps must the route take?", "要求恰好走几步？"));
pub const ASK_EVENT: (Label, Label) = (
    label("Go to an event", "跳到指定事件"),
    label("Which event? The parity check is event 1.", "跳到第几个事件？奇偶检查是第 1 个。"),
);
pub const ASK_BREAKPOINT: (Label, Label) = (
    label("Breakpoint", "断点"),
    label(
        "Stop at a cell (2,3), a depth (depth 5), any backtrack (backtrack), or one reason \
         (door, distance, reach, balance, dead-end, out-of-steps). Empty means the head's cell. \
         The same again removes it, and clear removes all.",
        "可以停在某个格子（2,3）、某个深度（depth 5）、任何回退（backtrack），或某一种回退：\
         早到（door）、距离（distance）、连通（reach）、颜色（balance）、走不通（dead-end）、步数用完（out-of-steps）。留空表示当前格。再输一次即可取消，输入 clear 则全部清除。",
    ),
);
pub const ASK_CALL_BREAKPOINT: (Label, Label) = (
    label("Breakpoint", "断点"),
    label(
        "Stop at each call at a depth (depth 5), or at each return (backtrack). Empty means this \
         depth. The same again removes it, and clear removes all.",
        "可以停在某个深度的每次调用（depth 5），或每次返回（backtrack）。留空表示当前深度。\
         再输一次即可取消，输入 clear 则全部清除。",
    ),
);
pub const ASK_ORDER: (Label, Label) = (
    label("Direction order", "方向顺序"),
    label(
        "The letters L, R, U and D, in the order to try them.",
        "按尝试的先后输入 L（左）、R（右）、U（上）、D（下）四个字母。",
    ),
);
pub const ASK_SIZE: (Label, Label) = (
    label("Size", "大小"),
    label("Rows and columns, such as 6 8.", "请输入行数和列数，例如 6 8。"),
);
pub const ASK_SAVE_PATH: (Label, Label) =
    (label("Save", "保存"), label("Save as which file?", "保存到哪个文件？"));

pub fn ask_missing(missing: Missing) -> (Label, Label) {
    match missing {
        Missing::Wall => (
            label("Which are the walls?", "哪些是墙？"),
            label("Type the characters that are walls, such as 1.", "请输入表示墙的字符，例如 1。"),
        ),
        Missing::Start => (
            label("Where is the start?", "起点在哪里？"),
            label(
                "Type its row and column from 0, such as 0,0.",
                "请输入行和列，从 0 数起，例如 0,0。",
            ),
        ),
        Missing::Door => (
            label("Where is the door?", "门在哪里？"),
            label(
                "Type its row and column from 0, such as 4,5.",
                "请输入行和列，从 0 数起，例如 4,5。",
            ),
        ),
    }
}

pub fn size_out_of_range() -> Text {
    say!(
        "A maze has 1 to {MAX_SIDE} rows and 1 to {MAX_SIDE} columns.",
        "迷宫的行数和列数都必须在 1 到 {MAX_SIDE} 之间。"
    )
}

pub fn built_in(name: &Text) -> Text {
    name.map(|name| format!("★ {name}"))
}

pub fn mistake_name(mistake: Mistake) -> Label {
    let en = match mistake {
        Mistake::NoUnmark => "Forgetting to unmark",
        Mistake::UnmarkedStart => "Not marking S",
        Mistake::EarlyArrival => "Accepting an early arrival",
    };
    label(en, super::mistake(mistake).zh)
}

pub fn mistake_effect(mistake: Option<Mistake>) -> Label {
    match mistake {
        None => label("The correct search.", "正确的搜索。"),
        Some(Mistake::NoUnmark) => label(
            "Cells that were given up stay marked, so routes are missed.",
            "回退之后格子还留着标记，于是会漏掉路线。",
        ),
        Some(Mistake::UnmarkedStart) => label(
            "The path may cross S again, so false routes are found.",
            "路径可能再次经过 S，于是会找到不合法的路线。",
        ),
        Some(Mistake::EarlyArrival) => label(
            "Reaching D counts even with steps to go.",
            "只要到了 D 就算成功，哪怕步数还没用完。",
        ),
    }
}

pub fn not_floor(cell: Breakpoint) -> Text {
    say!("{cell} is not a floor cell.", "{cell} 不是空地。")
}

pub fn open_title(folder: &Path) -> Text {
    say!(
        "Open · {folder}",
        "打开：{folder}",
        folder = printable_path(folder.file_name().map_or(folder, Path::new))
    )
}

pub fn unreadable(path: &Path, error: &io::Error) -> Text {
    say!(
        "{path}: {error}",
        "{path}：{error}",
        path = printable_path(path),
        error = Text::from(error)
    )
}

pub fn overwrite(path: &Path, rewrite: &Rewrite, has_changed: bool) -> Text {
    let path = printable_path(path);
    let number = rewrite.index + 1;
    let question = match rewrite.change {
        Change::ReplacesCase => {
            say!(
                "Overwrite case {number} of {path}? The rest of the file stays as it is.",
                "要覆盖 {path} 中的第 {number} 组数据吗？文件的其余部分不变。"
            )
        }
        Change::AddsCase => say!(
            "{path} exists. Add this maze to it, as case {number}?",
            "{path} 已存在。要把这个迷宫追加为第 {number} 组数据吗？"
        ),
        Change::ReplacesFile => {
            say!(
                "{path} exists, and is not judge input. Overwrite all of it with this maze?",
                "{path} 已存在，而且不是评测输入的格式。要用这个迷宫覆盖整个文件吗？"
            )
        }
    };
    if has_changed {
        say!(
            "The file has just changed, so nothing was written.\n{question}",
            "文件刚刚被改动过，所以没有写入。\n{question}",
            question
        )
    } else {
        question
    }
}

pub fn refusal(path: &Path, refusal: Refusal) -> Text {
    let path = printable_path(path);
    match refusal {
        Refusal::Damaged(error) => say!(
            "{path} has a damaged case, so it was left alone. Mend it, or save under another \
             name.\n{error}",
            "{path} 中有一组数据已损坏，所以没有改动它。请先修好，或换个名字保存。\n{error}",
            error = error.without_hint()
        ),
        Refusal::DoesNotFit => say!(
            "{path} would not read back with this maze in it, so it was left alone. Save under \
             another name.",
            "把这个迷宫写进 {path} 之后将无法正确读回，所以没有改动它。请换个名字保存。"
        ),
    }
}

pub fn case_label(index: usize, case: &Case) -> Text {
    let steps = case.steps.map(|steps| format!("  T = {steps}")).unwrap_or_default();
    say!(
        "case {number}  {rows}×{cols}{steps}",
        "第 {number} 组  {rows}×{cols}{steps}",
        number = grouped(index + 1),
        rows = case.maze.rows(),
        cols = case.maze.cols()
    )
}
