//! A call as a person types it, such as `permute([1,2,3])`.

use std::fmt;
use std::str::FromStr;

use serde_json::{Map, Value};

use crate::base::locale::{Complaint, Label, Text, label, say};
use crate::base::printable::{excerpt, narrow};

const MAX_NESTING: usize = 32;
/// How much of the text an error quotes.
const QUOTED: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    /// It is empty for `nums = [1,2], k = 2`, which names no function.
    pub name: String,
    pub arguments: Vec<Value>,
    /// `Solution` for `Solution.permute(…)`.
    pub owner: Option<String>,
    /// Each name that was typed as `name = …`, with the index of its argument.
    pub labels: Vec<(usize, String)>,
}

impl FromStr for Call {
    type Err = Complaint;

    fn from_str(text: &str) -> Result<Self, Complaint> {
        Reader { symbols: text.chars().collect(), at: 0 }.call()
    }
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let arguments: Vec<String> = self.arguments.iter().map(spaced).collect();
        write!(out, "{}({})", self.name, arguments.join(", "))
    }
}

/// JSON with a space after each comma and colon.
fn spaced(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(spaced)).join(", ")),
        Value::Object(entries) => {
            let entry = |(key, item): (&String, _)| {
                format!("{}: {}", Value::from(key.as_str()), spaced(item))
            };
            format!("{{{}}}", Vec::from_iter(entries.iter().map(entry)).join(", "))
        }
        _ => value.to_string(),
    }
}

/// What a symbol outside a string means, if it was typed under a Chinese input method.
fn meant(symbol: char) -> char {
    match symbol {
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => narrow(symbol),
    }
}

fn is_in_a_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || symbol == '$'
}

struct Reader {
    symbols: Vec<char>,
    /// The index of the next symbol.
    at: usize,
}

impl Reader {
    fn call(mut self) -> Result<Call, Complaint> {
        let mut call = Call::default();
        if self.has_label_next() {
            self.argument(&mut call)?;
            while self.take(",") || self.has_label_next() {
                self.argument(&mut call)?;
            }
        } else {
            self.function(&mut call)?;
            if self.take("(") {
                self.items(")", |reader| reader.argument(&mut call))?;
            } else if !matches!(self.peek(), None | Some(';')) {
                return Err(self.expected(label("`(`", " `(`")));
            }
        }
        self.take(";");
        match self.peek() {
            None => Ok(call),
            Some(_) => Err(self.expected(label("the end of the call", "调用的结尾"))),
        }
    }

    /// Reads `f`, `A.f`, `A::f`, `A().f` or `new A().f`.
    fn function(&mut self, call: &mut Call) -> Result<(), Complaint> {
        call.name = self.function_name()?;
        if call.name == "new" && self.peek().is_some_and(is_in_a_name) {
            call.name = self.function_name()?;
        }
        if self.take(".") || self.take("::") || self.take("().") {
            let method = self.function_name()?;
            call.owner = Some(std::mem::replace(&mut call.name, method));
        }
        Ok(())
    }

    fn function_name(&mut self) -> Result<String, Complaint> {
        self.name().ok_or_else(|| self.expected(label("the name of a function", "函数名")))
    }

    fn has_label_next(&mut self) -> bool {
        let start = self.at;
        let is_label = self.name().is_some() && self.take("=");
        self.at = start;
        is_label
    }

    fn argument(&mut self, call: &mut Call) -> Result<(), Complaint> {
        if self.has_label_next() {
            call.labels.push((call.arguments.len(), self.name().unwrap_or_default()));
            self.take("=");
        }
        call.arguments.push(self.value(0)?);
        Ok(())
    }

    /// Reads items with commas between them, and then `closing`.
    fn items(
        &mut self,
        closing: &str,
        mut item: impl FnMut(&mut Self) -> Result<(), Complaint>,
    ) -> Result<(), Complaint> {
        while !self.take(closing) {
            item(self)?;
            if self.take(closing) {
                break;
            }
            if !self.take(",") {
                return Err(self.expected(say!("`,` or `{closing}`", " `,` 或 `{closing}`")));
            }
        }
        Ok(())
    }

    fn value(&mut self, depth: usize) -> Result<Value, Complaint> {
        if depth > MAX_NESTING {
            return Err(self.error(say!(
                "lists may be nested {MAX_NESTING} deep at most",
                "列表最多只能嵌套 {MAX_NESTING} 层"
            )));
        }
        if self.take("[") {
            let mut items = Vec::new();
            self.items("]", |reader| reader.value(depth + 1).map(|item| items.push(item)))?;
            return Ok(items.into());
        }
        if self.take("{") {
            let mut entries = Map::new();
            self.items("}", |reader| reader.entry(&mut entries, depth))?;
            return Ok(entries.into());
        }
        match self.peek() {
            Some('"' | '\'') => self.string().map(Value::from),
            Some('0'..='9' | '-') => self.number(),
            _ => self.keyword(),
        }
    }

    fn entry(&mut self, entries: &mut Map<String, Value>, depth: usize) -> Result<(), Complaint> {
        if !matches!(self.peek(), Some('"' | '\'')) {
            return Err(self.expected(label(
                "a key in quotes (a list is written as [1, 2])",
                "带引号的键（列表要写成 [1, 2]）",
            )));
        }
        let start = self.at;
        let key = self.string()?;
        if entries.contains_key(&key) {
            self.at = start;
            return Err(self.error(say!("this key comes twice", "这个键出现了两次")));
        }
        if !self.take(":") {
            return Err(self.expected(label("`:`", " `:`")));
        }
        entries.insert(key, self.value(depth + 1)?);
        Ok(())
    }

    fn keyword(&mut self) -> Result<Value, Complaint> {
        const A_VALUE: Label = label(
            "a value, such as 3, \"text\", true or [1, 2]",
            "一个值，例如 3、\"text\"、true 或 [1, 2]",
        );
        let start = self.at;
        match self.name().as_deref() {
            Some("true" | "True") => Ok(true.into()),
            Some("false" | "False") => Ok(false.into()),
            Some("null" | "None") => Ok(Value::Null),
            _ => {
                self.at = start;
                Err(self.expected(A_VALUE))
            }
        }
    }

    fn number(&mut self) -> Result<Value, Complaint> {
        let start = self.at;
        let text = self.take_while(|symbol| is_in_a_name(symbol) || "+-.".contains(symbol));
        let is_whole = !text.contains(['.', 'e', 'E']);
        let cause = match serde_json::from_str::<Value>(&text) {
            Ok(_) if text == "-0" => return Ok(0.into()),
            // It would be rounded.
            Ok(number) if is_whole && number.is_f64() => {
                say!("this number does not fit in 64 bits", "这个数超出了 64 位")
            }
            Ok(number) => return Ok(number),
            Err(_) => say!(
                "a number is written as 12, -3, 0.5 or 1e9",
                "数要写成 12、-3、0.5 或 1e9 的形式"
            ),
        };
        self.at = start;
        Err(self.error(cause))
    }

    /// Reads a string in any quotes, by writing it as JSON has it.
    fn string(&mut self) -> Result<String, Complaint> {
        let mut rest = self.symbols[self.at..].iter().copied();
        let opening = rest.next().unwrap_or('"');
        // Between plain quotes, a Chinese one is part of the text.
        let is_closing = |symbol: char| {
            symbol == opening || (!opening.is_ascii() && meant(symbol) == meant(opening))
        };
        let mut json = String::from('"');
        loop {
            match rest.next() {
                None => {
                    let cause = say!("this string has no closing quote", "这个字符串缺少后引号");
                    return Err(self.error(cause));
                }
                Some(symbol) if is_closing(symbol) => break,
                Some('"') => json += "\\\"",
                Some('\\') => match rest.next() {
                    Some('\'') => json.push('\''),
                    escaped => json.extend(['\\'].into_iter().chain(escaped)),
                },
                Some(symbol) => json.push(symbol),
            }
        }
        json.push('"');
        let end = self.symbols.len() - rest.len();
        let text = serde_json::from_str(&json).map_err(|_| {
            self.error(say!(
                "this string has an escape or a control character that JSON does not allow",
                "这个字符串含有 JSON 不允许的转义或控制字符"
            ))
        })?;
        self.at = end;
        Ok(text)
    }

    fn name(&mut self) -> Option<String> {
        let first = self.peek()?;
        (is_in_a_name(first) && !first.is_numeric()).then(|| self.take_while(is_in_a_name))
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> String {
        let rest = self.symbols[self.at..].iter().map(|&symbol| meant(symbol));
        let taken: String = rest.take_while(|&symbol| is_wanted(symbol)).collect();
        self.at += taken.chars().count();
        taken
    }

    /// Passes over blanks, and gives the next symbol.
    fn peek(&mut self) -> Option<char> {
        self.take_while(char::is_whitespace);
        self.symbols.get(self.at).copied().map(meant)
    }

    /// Passes over `wanted`, if that comes next.
    fn take(&mut self, wanted: &str) -> bool {
        let start = self.at;
        for symbol in wanted.chars() {
            if self.peek() != Some(symbol) {
                self.at = start;
                return false;
            }
            self.at += 1;
        }
        true
    }

    fn expected(&mut self, wanted: impl Into<Text>) -> Complaint {
        self.peek();
        self.error(say!("expected {wanted}", "这里应当是{wanted}", wanted = wanted.into()))
    }

    /// `cause`, at the next symbol.
    fn error(&self, cause: Text) -> Complaint {
        let rest = excerpt(&String::from_iter(&self.symbols[self.at..]), QUOTED);
        let column = self.at + 1;
        Complaint(if rest.is_empty() {
            say!("at its end: {cause}", "在末尾：{cause}", cause)
        } else {
            say!(
                "at character {column}, `{rest}`: {cause}",
                "第 {column} 个字符 `{rest}`：{cause}",
                cause
            )
        })
    }
}
