//! The Chinese for what the argument parser says by itself in English.

use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ErrorKind};

pub const USAGE: &str = "用法：";
pub const COMMANDS: &str = "命令";
pub const ARGUMENTS: &str = "参数";
pub const OPTIONS: &str = "选项";
pub const HELP: &str = "显示帮助";
pub const VERSION: &str = "显示版本号";
pub const DEFAULT: &str = "默认";
pub const VALUES: &str = "可选";
pub const ALIASES: &str = "别名";

/// The names that stand for values, as in `--timeout <SECONDS>`.
#[rustfmt::skip]
const PLACEHOLDERS: [(&str, &str); 29] = [
    ("ANSWER", "答案"), ("BUG", "错误"), ("CALL", "调用"), ("CHARS", "字符"), ("COLSxROWS", "列x行"),
    ("COMMAND", "命令"), ("NAME|DIR", "名称|文件夹"),
    ("DIR", "文件夹"), ("FILE", "文件"), ("LANGUAGE", "语言"), ("NAME", "名称"), ("OPTIONS", "选项"),
    ("ORDER", "顺序"), ("OUT", "输出文件"), ("PATH", "路径"), ("R,C", "行,列"), ("RATE", "帧率"),
    ("ROW,COL", "行,列"), ("RULES", "剪枝"), ("RxC", "行x列"), ("SECONDS", "秒数"), ("SEED", "种子"),
    ("SHARE", "比例"), ("SHELL", "shell"), ("SIZE", "大小"), ("SOURCE", "源文件"),
    ("SOURCE|COMMAND", "源文件|命令"), ("TEXT", "文本"), ("THEME", "配色"),
];

/// The Chinese for one such name, if it needs any.
pub fn placeholder(english: &str) -> Option<&'static str> {
    PLACEHOLDERS.iter().find(|(en, _)| *en == english).map(|(_, zh)| *zh)
}

pub fn placeholders(text: &str) -> String {
    PLACEHOLDERS.iter().fold(text.into(), |text: String, (en, zh)| {
        text.replace(&format!("<{en}>"), &format!("<{zh}>"))
            .replace(&format!("[{en}]"), &format!("[{zh}]"))
    })
}

/// A command's examples, with the heading on their first line in Chinese.
pub fn examples(english: &str) -> String {
    let commands = english.split_once('\n').map_or("", |(_heading, commands)| commands);
    format!("示例：\n{commands}")
}

/// ` [默认：10]`, or nothing if there are no values.
pub fn remark(name: &str, values: impl Iterator<Item = String>) -> String {
    let values = Vec::from_iter(values).join("、");
    if values.is_empty() { values } else { format!(" [{name}：{values}]") }
}

pub fn not_a_number(error: &ParseIntError) -> String {
    match error.kind() {
        IntErrorKind::PosOverflow => "这个数太大了",
        IntErrorKind::Zero => "不能是 0",
        _ => "应为不小于 0 的整数",
    }
    .into()
}

/// `fact` gives what the parser knows of the error, and is empty for the rest.
pub fn usage_error(
    kind: ErrorKind,
    fact: impl Fn(ContextKind) -> String,
    cause: Option<String>,
    usage: &str,
) -> String {
    let [arg, prior] =
        [ContextKind::InvalidArg, ContextKind::PriorArg].map(|it| placeholders(&fact(it)));
    let value = fact(ContextKind::InvalidValue);
    let command = fact(ContextKind::InvalidSubcommand);
    let what = match kind {
        ErrorKind::InvalidValue if value.is_empty() => format!("{arg} 后面缺少一个值"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let cause = cause.map(|cause| format!("：{cause}")).unwrap_or_default();
            format!("{arg} 不能取“{value}”{cause}")
        }
        ErrorKind::TooManyValues => format!("{arg} 后面不该有“{value}”"),
        ErrorKind::UnknownArgument => format!("不认识的参数“{arg}”"),
        ErrorKind::InvalidSubcommand => format!("没有“{command}”这个命令"),
        ErrorKind::ArgumentConflict if arg == prior => format!("{arg} 只能出现一次"),
        ErrorKind::ArgumentConflict if arg.is_empty() => {
            format!("命令 {command} 必须写在 {prior} 之前")
        }
        ErrorKind::ArgumentConflict => format!("{arg} 不能与 {prior} 同时使用"),
        ErrorKind::MissingRequiredArgument => format!("缺少 {arg}"),
        ErrorKind::InvalidUtf8 => "参数中有不是 UTF-8 的内容".into(),
        _ => format!("参数有误 {arg}"),
    };
    let mut lines = vec![format!("错误：{what}")];
    let suggested =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let given = |kind| Some(fact(kind)).filter(|text| !text.is_empty());
    lines.extend(given(ContextKind::ValidValue).map(|values| format!("提示：可选的值有 {values}")));
    lines.extend(
        suggested.into_iter().find_map(given).map(|it| format!("提示：你是不是想写 {it}？")),
    );
    format!("{}\n\n{USAGE}{usage}\n\n加上 --help 可以查看详细说明。", lines.join("\n"))
}
