//! Our own format: `problem.toml` and `cases.jsonl`, as `docs/problems.md` describes them.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Case, Files, Given, Method, Order, Problem};
use crate::base::columns::paragraphs;
use crate::base::locale::{Text, say};
use crate::base::printable::{excerpt, printable};
use crate::program::harness::Call;

pub const DESCRIPTION: &str = "problem.toml";
pub const CASES: &str = "cases.jsonl";
const FORMAT: u32 = 1;
pub const MAX_CASES: usize = 10_000;

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Description {
    #[serde(rename = "format")]
    _format: u32,
    title: Text,
    #[serde(default)]
    statement: Text,
    #[serde(default)]
    rank: u32,
    method: Option<String>,
    #[serde(default)]
    parameters: Vec<String>,
    in_place: Option<String>,
    #[serde(default)]
    order: Order,
    example: Option<Vec<Value>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseLine {
    arguments: Vec<Value>,
    /// `null` is an answer like any other.
    #[serde(default, deserialize_with = "is_there")]
    answer: Option<Value>,
}

fn is_there<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

fn at_line(file: &str, line: usize, cause: Text) -> Text {
    say!("{file}, line {line}: {cause}", "{file} 第 {line} 行：{cause}", cause)
}

fn in_description(cause: Text) -> Text {
    say!("{DESCRIPTION}: {cause}", "{DESCRIPTION}：{cause}", cause)
}

fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, Text> {
    toml::from_str(text).map_err(|error| {
        let cause = Text::verbatim(excerpt(error.message(), 300));
        match error.span().and_then(|span| text.get(..span.start)) {
            Some(before) => at_line(DESCRIPTION, before.matches('\n').count() + 1, cause),
            None => in_description(cause),
        }
    })
}

fn description(text: &str) -> Result<Description, Text> {
    match from_toml::<Version>(text)?.format {
        FORMAT => from_toml(text),
        other => Err(in_description(say!(
            "this is format {other}, but this version reads only format {FORMAT}",
            "这个文件是格式 {other}，而本版本只支持格式 {FORMAT}"
        ))),
    }
}

pub fn method_in(text: &str) -> Option<String> {
    description(text).ok()?.method
}

/// The problem that `files` describe. `pairs` are the cases that were in files of their own.
pub fn problem(name: &str, files: Files, pairs: Vec<Case>) -> Result<Problem, Text> {
    let described = match files.get(DESCRIPTION) {
        Some(text) => description(text)?,
        None => Description { title: Text::verbatim(name), ..Description::default() },
    };
    let method = described.method()?;
    let cases = match (&method, files.get(CASES)) {
        (Some(method), Some(lines)) if pairs.is_empty() => calls(lines, method)?,
        (None, None) => pairs,
        (Some(_), _) => {
            return Err(in_description(say!(
                "it names a `method`, so its cases must all be in {CASES}",
                "这里写了 `method`，所以全部数据都必须放在 {CASES} 里"
            )));
        }
        (None, Some(_)) => {
            return Err(say!(
                "{CASES} needs a {DESCRIPTION} that names the `method` to call",
                "有 {CASES} 时，必须在 {DESCRIPTION} 里用 `method` 写明要调用的方法"
            ));
        }
    };
    if cases.is_empty() {
        return Err(say!("it has no cases", "里面没有测试数据").with_hint(say!(
            "put each input in a file X.in, with its answer in X.out or X.ans",
            "请把每组输入放在 X.in 里，答案放在 X.out 或 X.ans 里"
        )));
    }
    let is_example = |case: &Case| match (&case.given, &described.example) {
        (Given::Call(call), Some(arguments)) => call.arguments == *arguments,
        (_, example) => example.is_none(),
    };
    let example = cases.iter().position(is_example).ok_or_else(|| {
        in_description(say!(
            "`example` must be the arguments of one of the cases in {CASES}",
            "`example` 必须是 {CASES} 里某一组数据的参数"
        ))
    })?;
    Ok(Problem {
        name: name.into(),
        title: described.title.map(|title| printable(title)),
        statement: described.statement.map(|statement| paragraphs(statement)),
        rank: described.rank,
        method,
        order: described.order,
        cases,
        example,
        files,
    })
}

impl Description {
    fn method(&self) -> Result<Option<Method>, Text> {
        let position = |name: &String| {
            self.parameters.iter().position(|it| it == name).ok_or_else(|| {
                in_description(say!(
                    "`in_place` must be one of the `parameters`",
                    "`in_place` 必须是 `parameters` 之一"
                ))
            })
        };
        let in_place = self.in_place.as_ref().map(position).transpose()?;
        match &self.method {
            Some(name) => {
                let parameters = self.parameters.iter().map(|it| printable(it)).collect();
                Ok(Some(Method { name: printable(name), parameters, in_place }))
            }
            None if self.parameters.is_empty() => Ok(None),
            None => Err(in_description(say!(
                "`parameters` needs a `method`",
                "有 `parameters` 就必须有 `method`"
            ))),
        }
    }
}

fn calls(text: &str, method: &Method) -> Result<Vec<Case>, Text> {
    let mut cases = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let fault = |cause| at_line(CASES, number, cause);
        let CaseLine { arguments, answer } = serde_json::from_str(line).map_err(|error| {
            // The parser is given one line, and so counts it as the first.
            fault(Text::verbatim(excerpt(&error.to_string().replace(" line 1 ", " "), 300)))
        })?;
        let given = arguments.len();
        let wanted = method.parameters.len();
        if given != wanted {
            return Err(fault(say!(
                "it has {given} arguments, and `parameters` names {wanted}",
                "这一组有 {given} 个参数，而 `parameters` 列出了 {wanted} 个"
            )));
        }
        if cases.len() == MAX_CASES {
            return Err(too_many_cases());
        }
        let call = Call { name: method.name.clone(), arguments, ..Call::default() };
        cases.push(Case { name: format!("{CASES}:{number}"), given: Given::Call(call), answer });
    }
    Ok(cases)
}

pub fn too_many_cases() -> Text {
    say!("a problem may have {MAX_CASES} cases at most", "一道题最多只能有 {MAX_CASES} 组数据")
}
