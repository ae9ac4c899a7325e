//! The two files by which arguments go to a harness, and results come back.
//!
//! `tempter-calls` is written in what each language reads most easily. For C, C++ and Java it is
//! whole numbers: how many calls there are, and then each argument. A list or a string is its length
//! and then its items, a character is its code, and a real is its 64 bits. So one call with
//! `[7, 8], "a"` is `1 2 7 8 1 97`. For Python it is a line with the function, and then a line for
//! each call, with a list in Python's own syntax.
//!
//! `tempter-returned` has a line for each call that finished: a JSON list of the result and then the
//! arguments.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::check;
use crate::base::locale::{Complaint, say};
use crate::program::signature::{Owner, Shape, Signature, Type};
use crate::program::source::Language;

const CALLS: &str = "tempter-calls";
pub const RETURNED: &str = "tempter-returned";
const MAX_RETURNED_BYTES: u64 = 32 << 20;

/// What came of a call that finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Returned {
    pub value: Value,
    /// As they were afterwards.
    pub arguments: Vec<Value>,
}

/// Our side of the files of one built program.
pub struct Exchange {
    pub folder: PathBuf,
    pub language: Language,
    pub signature: Signature,
}

impl Exchange {
    pub fn set_calls(&self, calls: &[Vec<Value>]) -> io::Result<()> {
        self.forget_returned()?;
        let mut text = match self.language {
            Language::Python => python_target(&self.signature),
            _ => calls.len().to_string(),
        };
        for (number, arguments) in (1..).zip(calls) {
            if check::arguments(&self.signature, arguments).is_err() {
                return Err(Complaint(say!(
                    "the arguments of call {number} do not suit the function",
                    "第 {number} 次调用的实参与函数不符"
                ))
                .into());
            }
            text.push('\n');
            text += &self.line_for(arguments);
        }
        // A rename replaces whatever the last run left under that name, and follows no link.
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        writeln!(file, "{text}")?;
        file.persist(self.folder.join(CALLS))?;
        Ok(())
    }

    fn line_for(&self, arguments: &[Value]) -> String {
        let parameters = (0..).map_while(|index| self.signature.parameter_for(index));
        let typed = arguments.iter().zip(parameters.map(|parameter| &parameter.kind));
        if self.language == Language::Python {
            return python_list(typed);
        }
        let mut numbers = Vec::new();
        for (value, kind) in typed {
            push_numbers(value, kind, self.language, &mut numbers);
        }
        Vec::from_iter(numbers.iter().map(i128::to_string)).join(" ")
    }

    pub fn forget_returned(&self) -> io::Result<()> {
        let path = self.folder.join(RETURNED);
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_dir() => fs::remove_dir_all(path),
            Ok(_) => fs::remove_file(path),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(error) => Err(error),
        }
    }

    pub fn returned(&self) -> io::Result<Vec<Returned>> {
        let bytes = match read_without_links(&self.folder.join(RETURNED)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        returned_in(&bytes).map(|returned| returned.ok_or_else(damaged)).collect()
    }
}

/// Each line of the file, or `None` for one that is damaged.
pub fn returned_in(bytes: &[u8]) -> impl Iterator<Item = Option<Returned>> {
    // A line with no end was being written when the program died.
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
    lines.map(|line| {
        let mut values =
            serde_json::from_str::<Vec<Value>>(&String::from_utf8_lossy(line)).ok()?.into_iter();
        Some(Returned { value: values.next()?, arguments: values.collect() })
    })
}

/// The program and all that it started have ended, so the file cannot change after it is looked at.
fn read_without_links(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::symlink_metadata(path)?.is_file() {
        return Err(damaged());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_RETURNED_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_RETURNED_BYTES {
        let most = MAX_RETURNED_BYTES >> 20;
        let cause = say!("its results are larger than {most} MiB", "它的结果超过了 {most} MiB");
        return Err(Complaint(cause).into());
    }
    Ok(bytes)
}

fn damaged() -> io::Error {
    Complaint(say!("the program damaged the file of its results", "程序损坏了存放结果的文件"))
        .into()
}

/// `value` has been checked against `kind`.
fn push_numbers(value: &Value, kind: &Type, language: Language, numbers: &mut Vec<i128>) {
    match (value, &kind.shape) {
        (Value::Bool(truth), _) => numbers.push((*truth).into()),
        (Value::Number(number), Shape::Real { .. }) => {
            numbers.extend(number.as_f64().map(|real| i128::from(real.to_bits().cast_signed())));
        }
        (Value::Number(number), _) => numbers.extend(number.as_i128()),
        (Value::String(text), _) => {
            let codes: Vec<i128> = match language {
                Language::Java => text.encode_utf16().map(i128::from).collect(),
                _ => text.bytes().map(i128::from).collect(),
            };
            if !kind.is_char() {
                numbers.push(codes.len() as i128);
            }
            numbers.extend(codes);
        }
        (Value::Array(items), Shape::Tuple(parts)) => {
            for (item, part) in items.iter().zip(parts) {
                push_numbers(item, part, language, numbers);
            }
        }
        (Value::Array(items), _) => {
            numbers.push(items.len() as i128);
            for item in items {
                push_numbers(item, kind.item().unwrap_or(kind), language, numbers);
            }
        }
        // Only Python's types take these.
        (Value::Null | Value::Object(_), _) => {}
    }
}

fn python_target(signature: &Signature) -> String {
    let name = &signature.name;
    match &signature.owner {
        Owner::File => name.clone(),
        Owner::Scope(class) => format!("{class}.{name}"),
        Owner::Object { class, .. } => format!("{class}().{name}"),
    }
}

fn python_list<'a>(items: impl Iterator<Item = (&'a Value, &'a Type)>) -> String {
    let items: Vec<String> = items.map(|(value, kind)| python_value(value, kind)).collect();
    format!("[{}]", items.join(","))
}

/// `value` has been checked against `kind`. All that is inside an `Any` is `Any` too.
fn python_value(value: &Value, kind: &Type) -> String {
    match (value, &kind.shape) {
        (_, Shape::Either(choices)) => {
            let choice = choices.iter().find(|choice| check::distance(value, choice).is_ok());
            choice.map_or(String::new(), |choice| python_value(value, choice))
        }
        (Value::Null, _) => "None".into(),
        (Value::Bool(true), _) => "True".into(),
        (Value::Bool(false), _) => "False".into(),
        (Value::Number(_), Shape::Truth | Shape::Real { .. }) => format!("{}({value})", kind.name),
        (Value::Number(_) | Value::String(_), _) => value.to_string(),
        (Value::Array(items), Shape::Tuple(parts)) => {
            format!("tuple({})", python_list(items.iter().zip(parts)))
        }
        (Value::Array(items), Shape::List(item)) => {
            format!("{}({})", kind.name, python_list(items.iter().map(|value| (value, &**item))))
        }
        (Value::Array(items), _) => python_list(items.iter().map(|value| (value, kind))),
        (Value::Object(entries), shape) => {
            let (key, item) = match shape {
                Shape::Map { key, value } => (&**key, &**value),
                _ => (kind, kind),
            };
            let entry = |(name, value): (&String, _)| {
                format!("{}:{}", check::key_of(name, key), python_value(value, item))
            };
            format!("{{{}}}", Vec::from_iter(entries.iter().map(entry)).join(","))
        }
    }
}
