//! Why a function of a learner's source cannot be called as it was asked.

use crate::base::locale::{Text, label, say};
use crate::base::printable::{excerpt, printable};
use crate::program::harness::{CallError, Misfit, Mismatch, Room, Shape, Signature, Type};

use super::NEW_LINE;

/// How much is shown of a value, and of a signature.
const VALUE_LENGTH: usize = 40;
const SIGNATURE_LENGTH: usize = 200;
const MAX_LISTED: usize = 20;

pub fn call_error(error: &CallError, file_name: &str) -> Text {
    let file = printable(file_name);
    match error {
        CallError::NoSuchFunction { name, known, unread_line } => {
            let message = no_such_function(&file, &printable(name), known);
            match unread_line {
                Some(line) => message.with_hint(say!(
                    "line {line} could not be read. A syntax error there may hide the function.",
                    "第 {line} 行无法解析。那里的语法错误可能使这个函数没被找到。"
                )),
                None => message,
            }
        }
        CallError::Misfits(misfits) => {
            let reasons = misfits.iter().take(MAX_LISTED).map(|(signature, misfit)| {
                why_not(signature, misfit) + NEW_LINE + shown(signature)
            });
            Text::join(reasons, NEW_LINE)
        }
        CallError::Ambiguous(signatures) => say!(
            "the call suits more than one function of {file}. Put the class before the name, or \
             rename one of them:\n{list}",
            "这个调用与 {file} 中的多个函数都相符。请在函数名前加上类名，或给其中一个改名：\n{list}",
            list = listed(signatures)
        ),
    }
}

fn no_such_function(file: &str, name: &str, known: &[Signature]) -> Text {
    let list = listed(known);
    if known.is_empty() {
        say!("{file} has no function that can be called.", "{file} 中没有可以调用的函数。")
    } else if name.is_empty() {
        say!(
            "the call must name a function, as in `name(1, 2)`. {file} has:\n{list}",
            "调用必须写出函数名，例如 `name(1, 2)`。{file} 中有：\n{list}",
            list
        )
    } else {
        say!(
            "{file} has no function `{name}` that can be called. It has:\n{list}",
            "{file} 中没有可以调用的函数 `{name}`。它有：\n{list}",
            list
        )
    }
}

fn listed(signatures: &[Signature]) -> Text {
    let mut lines: Vec<Text> = signatures.iter().take(MAX_LISTED).map(shown).collect();
    let more = signatures.len() - lines.len();
    if more > 0 {
        lines.push(say!("    and {more} more", "    还有 {more} 个"));
    }
    Text::join(lines, NEW_LINE)
}

/// A line with the signature, and with its class unless that is the usual one.
fn shown(signature: &Signature) -> Text {
    let text = excerpt(&signature.text, SIGNATURE_LENGTH);
    match signature.owner.name().filter(|owner| *owner != "Solution").map(printable) {
        Some(owner) => say!("    {text}  (in {owner})", "    {text}（在 {owner} 中）"),
        None => Text::verbatim(format!("    {text}")),
    }
}

fn why_not(signature: &Signature, misfit: &Misfit) -> Text {
    let function = printable(&signature.name);
    let parameter = |argument: &usize| {
        signature.parameter_for(*argument).map_or(String::new(), |it| printable(&it.name))
    };
    match misfit {
        Misfit::Count { given } => wrong_count(signature, *given),
        Misfit::Label { argument, label } => say!(
            "argument {number} of `{function}` is `{name}`, not `{label}`. Give them in this order:",
            "`{function}` 的第 {number} 个参数是 `{name}`，不是 `{label}`。请按这个顺序给出：",
            number = argument + 1,
            name = parameter(argument),
            label = printable(label)
        ),
        Misfit::Unsupported { argument } => say!(
            "`{function}` cannot be called, as its parameter {number}, `{name}`, cannot be given \
             in JSON:",
            "无法调用 `{function}`，因为它的第 {number} 个参数 `{name}` 无法用 JSON 给出：",
            number = argument + 1,
            name = parameter(argument)
        ),
        Misfit::Type { argument, mismatch } => {
            let Mismatch { path, wanted, found } = &**mismatch;
            say!(
                "in argument {number} of `{function}`, `{place}` must be {wanted}, and is {found}:",
                "`{function}` 的第 {number} 个参数中，`{place}` 必须是{wanted}，实际是 {found}：",
                number = argument + 1,
                place = parameter(argument) + &excerpt(path, VALUE_LENGTH),
                wanted = described(wanted),
                found = excerpt(&found.to_string(), VALUE_LENGTH)
            )
        }
        Misfit::Constructor => say!(
            "`{function}` needs an object, and its class cannot be made without arguments:",
            "调用 `{function}` 需要一个对象，而它的类不能不带参数地创建："
        ),
    }
}

fn wrong_count(signature: &Signature, given: usize) -> Text {
    let function = printable(&signature.name);
    let wanted = match signature.counts().into_inner() {
        (1, 1) => say!("1 argument", " 1 个参数"),
        (least, most) if least == most => say!("{least} arguments", " {least} 个参数"),
        (least, usize::MAX) => say!("{least} or more arguments", "至少 {least} 个参数"),
        (least, most) => say!("{least} to {most} arguments", " {least} 到 {most} 个参数"),
    };
    let filled = signature.parameters.iter().filter(|parameter| !parameter.is_typed());
    let names = Text::list(filled.map(|parameter| printable(&parameter.name)));
    if names.is_empty() {
        return say!(
            "`{function}` takes {wanted}, and the call has {given}:",
            "`{function}` 需要{wanted}，而调用给了 {given} 个：",
            wanted
        );
    }
    say!(
        "`{function}` takes {wanted}, and the call has {given}. Leave out {names}, which tempter \
         fills in:",
        "`{function}` 需要{wanted}，而调用给了 {given} 个。{names} 会自动填入，不必写：",
        wanted,
        names
    )
}

/// What a value of this type is, such as "a list in which each item is a string".
fn described(kind: &Type) -> Text {
    match &kind.shape {
        Shape::Whole(range) if *range.end() == i128::MAX => say!("a whole number", "整数"),
        Shape::Whole(range) => say!(
            "a whole number from {least} to {most}",
            "从 {least} 到 {most} 的整数",
            least = range.start(),
            most = range.end()
        ),
        Shape::Real { largest } if *largest == f64::MAX => say!("a number", "数"),
        Shape::Real { largest } => {
            say!("a number from -{largest:.1e} to {largest:.1e}", "绝对值不超过 {largest:.1e} 的数")
        }
        Shape::Truth => say!("true or false", "真值 true 或 false"),
        Shape::Char { last } if last.is_ascii() => {
            say!("one ASCII character in quotes", "带引号的单个 ASCII 字符")
        }
        Shape::Char { .. } => say!("one character in quotes", "带引号的单个字符"),
        Shape::Text => say!("a string", "字符串"),
        Shape::Pointer { room: Some(Room::Known(most)), .. }
        | Shape::Array { room: Room::Known(most), .. } => {
            if kind.is_c_string() {
                say!("a string of at most {most} bytes", "最多 {most} 个字节的字符串")
            } else {
                say!("a list of at most {most} items", "最多 {most} 项的列表")
            }
        }
        Shape::Pointer { .. } | Shape::Array { .. } if kind.is_c_string() => {
            say!("a string", "字符串")
        }
        Shape::List(item) if item.shape == Shape::Any => say!("a list", "列表"),
        Shape::List(item) | Shape::Pointer { item, .. } | Shape::Array { item, .. } => {
            say!("a list (each item {item})", "列表（每项是{item}）", item = described(item))
        }
        Shape::Tuple(parts) => {
            say!("a list of exactly {count} items", "恰好 {count} 项的列表", count = parts.len())
        }
        Shape::Map { key, .. } => say!(
            "a map in braces (each key {key})",
            "花括号中的映射（每个键是{key}）",
            key = described(key)
        ),
        Shape::Either(choices) => Text::join(choices.iter().map(described), label(" or ", "或")),
        Shape::Nothing => say!("null", "空值 null"),
        Shape::Any | Shape::Unknown => say!("of any kind", "任意值"),
    }
}
