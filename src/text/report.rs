//! The fixed words of the reports of `check` and `grade`. The advice in them is in `feedback`.

use super::units::CASE;
use super::{SPACE, counted, grouped};
use crate::base::columns::fill;
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::excerpt;
use crate::judge::Verdict;
use crate::judge::class::{self, NoProgram};
use crate::judge::maze::{Fact, Suspect};
use crate::maze::Route;

/// Above the grids of a case that failed.
pub const THE_INPUT: Label = label("The input:", "输入：");
pub const INPUT_AND_ROUTE: Label = label(
    "The input, and on its right a route, with each step numbered:",
    "左边是输入；右边是一条路线，数字表示第几步：",
);

/// Each is followed by a command.
pub const WATCH_SEARCH: Label = label("Watch the search:   ", "观看正确的搜索：");
pub const WATCH_MISTAKE: Label = label("Watch the mistake:  ", "观看这种错误：  ");
pub const WATCH_PROGRAM: Label = label("Watch your program: ", "观看你的程序：  ");

pub const WHERE_TO_LOOK: Label = label("Where to look:", "请检查：");

/// The CSV has the English in every locale.
pub const COLUMNS: [Label; 7] = [
    label("name", "名称"),
    label("verdict", "结果"),
    label("right", "正确率"),
    label("seconds", "用时/秒"),
    label("explanation", "说明"),
    label("line", "行号"),
    label("mark", "得分"),
];
pub const HOW_MARKED: Label = label(
    "The mark is 100 if accepted, and otherwise up to 90, by how well the program tells a maze with a \
     route from its twin, which has the walls moved and none.",
    "通过得 100 分；否则最高 90 分，看程序能否分清成对的迷宫：两个迷宫只有墙的位置不同，一个有解，一个无解。",
);
pub const COMMON_MISTAKES: Label = label("The most common mistakes:", "最常见的错误：");
pub const UNREACHED: Label =
    label("grading was stopped before this one was done.", "批改被中断，这一份还没有批完。");

pub fn no_program(why: &NoProgram) -> Text {
    const MAX_NAMES: usize = 4;
    let listed = |names: &[String]| {
        let shown = names.iter().take(MAX_NAMES).map(|name| excerpt(name, 40));
        Text::list(shown.chain((names.len() > MAX_NAMES).then(|| "...".into())))
    };
    match why {
        NoProgram::NoSource(names) if names.is_empty() => say!("it is empty.", "里面是空的。"),
        NoProgram::NoSource(names) => {
            let found = say!(
                "there is no .c, .cpp, .java or .py file, only {names}.",
                "没有 .c、.cpp、.java 或 .py 文件，只有 {names}。",
                names = listed(names)
            );
            match names.iter().any(|name| class::is_other_archive(name)) {
                true => found + say!(" Of archives, only .zip is opened.", "压缩包只支持 .zip。"),
                false => found,
            }
        }
        NoProgram::SeveralSources(names) => say!(
            "it has {count} source files ({names}), and must have one. A zip of a whole class must be \
             unpacked first.",
            "里面有 {count} 个源文件（{names}），只能有一个。如果这是全班的压缩包，请先解压。",
            count = names.len(),
            names = listed(names)
        ),
        NoProgram::TooLarge => say!(
            "it passes the limit of {files} files, or of {size} MiB of zips and code.",
            "超出了限制：最多 {files} 个文件，压缩包和代码合计 {size} MiB。",
            files = grouped(class::MAX_FILES),
            size = class::MAX_BYTES >> 20
        ),
        NoProgram::StrayLink => {
            say!("it is a link to a file that is no source.", "它是一个链接，指向的不是源文件。")
        }
        NoProgram::BadArchive { name, error } => say!(
            "{name} cannot be opened as a zip: {error}.",
            "{name} 无法作为 zip 打开：{error}。",
            name = excerpt(name, 40)
        ),
        NoProgram::Unreadable { name, error } => say!(
            "cannot read {name}: {error}.",
            "无法读取 {name}：{error}。",
            name = excerpt(name, 40),
            error = Text::from(error)
        ),
    }
}

pub fn accepted(passed: usize) -> Text {
    say!("{cases} answered rightly.", "{cases}全部答对。", cases = counted(passed, CASE))
}

pub fn class_total(accepted: usize, all: usize) -> Text {
    say!("{accepted} of {all} accepted.", "共 {all} 份，通过 {accepted} 份。")
}

pub fn which_case(number: usize, cases: usize) -> Text {
    say!("(case {number} of {cases})", "（第 {number} 组，共 {cases} 组）")
}

pub fn by_route(route: &Route) -> Text {
    let ways =
        Vec::from_iter(route.directions().iter().map(|&way| super::direction(way).zh)).concat();
    say!("By the route {route}.", "路线：{ways}。")
}

pub fn expected(answer: &str, why: Text) -> Text {
    say!("Expected: {answer}.", "正确答案：{answer}。") + SPACE + why
}

pub fn actual(answer: &str) -> Text {
    say!("Got:      {answer}.", "你的输出：{answer}。")
}

/// Wrapped. Chinese could break anywhere, so a command that it refers to gets a line of its own.
pub fn advice(advice: &Text) -> Text {
    advice.map(|text| fill(&text.replace("参见：", "\n参见："), 80))
}

/// A name that scripts read, with a gloss after it in Chinese.
fn glossed(name: &str, gloss: &str) -> Text {
    say!("{name}", "{name}（{gloss}）")
}

pub fn verdict_name(verdict: Verdict) -> Text {
    let gloss = match verdict {
        Verdict::Accepted => "通过",
        Verdict::WrongAnswer => "答案错误",
        Verdict::WrongFormat => "格式错误",
        Verdict::TooSlow => "超时",
        Verdict::Crashed => "运行错误",
        Verdict::CompileError => "编译错误",
        Verdict::NotRun => "未能运行",
    };
    glossed(&verdict.name(), gloss)
}

pub fn suspect_name(suspect: Suspect) -> Text {
    let gloss = match suspect {
        Suspect::ShortestOnly => "只找了最短路",
        Suspect::Classic(mistake) => super::mistake(mistake).zh,
        Suspect::ParitySuffices => "以为通过奇偶检查就有解",
        Suspect::ParityBackwards => "奇偶判断写反了",
        Suspect::CarriedState => "多组数据之间没有重置",
        Suspect::EndlessRecursion => "无穷递归",
        Suspect::NeverEnds => "停不下来",
        Suspect::Freopen => "重定向了输入输出",
        Suspect::Bom => "输出了字节顺序标记",
    };
    glossed(suspect.name(), gloss)
}

pub fn fact_name(fact: Fact) -> Text {
    let gloss = match fact {
        Fact::NeverYes => "从不输出 YES",
        Fact::NeverNo => "从不输出 NO",
        Fact::RightForOneMore => "答的是 T + 1 步",
        Fact::RightForOneLess => "答的是 T - 1 步",
        Fact::RightWhenSwapped => "行列读反了",
        Fact::RightWithNoLineEnds => "把换行读成了格子",
        Fact::RightWithSpaces => "把一整行读成了一格",
        Fact::EndlessWithNoCases => "没有数据时也停不下来",
        Fact::RightOnSquares => "只在正方形迷宫上正确",
        Fact::FirstCaseOnly => "只处理了第一组数据",
        Fact::MissesEveryCell => "漏掉走遍空地的路线",
        Fact::MissesNoSpareStep => "漏掉不绕路的路线",
        Fact::MissesStep(_) => "漏掉一个方向",
        Fact::MissesEdge(_) | Fact::MissesAnyEdge => "漏掉边界上的格子",
        Fact::OnlyMissesRoutes => "有解却答 NO",
        Fact::OnlyInventsRoutes => "无解却答 YES",
    };
    glossed(fact.name(), gloss)
}
