//! Problems as data: a statement, how a solution is called, how results are compared, and cases.
//!
//! | file | does |
//! |---|---|
//! | `built_in`, `folder` | find the files of one of ours, and of a teacher's |
//! | `file`, `pairs` | read `problem.toml` and `cases.jsonl`, and `X.in` beside `X.out` |
//! | `identify` | tell from a source which problem it is for |
//! | `compare` | say how a result differs from the right one |
//! | `sitting` | run the cases, and find the smallest that fails |
//! | `mark` | mark a solution that is not accepted |

mod built_in;
mod compare;
mod file;
mod folder;
mod identify;
mod mark;
mod pairs;
mod sitting;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

pub use built_in::{built_in, built_in_names};
pub use compare::{Difference, Mismatch, lines_of, result_key};
pub use identify::{Identity, identify};
pub use mark::mark;
pub use sitting::{CaseFailure, Mishap, Sitting, Until};

use crate::base::locale::Text;
use crate::program::harness::{Call, CallError, Harness, Returned};
use crate::program::source::{Language, Source};

/// The name of a case that was given by `--expect`.
const EXPECTED: &str = "expect";

/// The files of a problem's folder, by their names in lower case.
type Files = BTreeMap<String, Cow<'static, str>>;

#[derive(Clone)]
pub struct Problem {
    /// That of a built-in problem, or the path of a teacher's folder.
    pub name: String,
    pub title: Text,
    /// It is safe to print. A blank line parts paragraphs.
    pub statement: Text,
    /// Its place in the list.
    pub rank: u32,
    /// `None` if a solution is a whole program.
    pub method: Option<Method>,
    pub order: Order,
    /// From the smallest up, or for pairs of files in natural order. There is at least one.
    pub cases: Vec<Case>,
    /// Which of them is the example.
    pub example: usize,
    files: Files,
}

#[derive(Clone)]
pub struct Method {
    pub name: String,
    pub parameters: Vec<String>,
    /// The argument that is the result, for a method that changes it.
    pub in_place: Option<usize>,
}

/// Which order matters, in a list of results or in the lines of an output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    #[default]
    Kept,
    /// That of the results does not, but that inside each does.
    Any,
    AnyInside,
}

#[derive(Clone, Debug)]
pub struct Case {
    /// Such as `tests/3.in` or `cases.jsonl:7`.
    pub name: String,
    pub given: Given,
    /// What is returned, or as a string what is printed. `None` until a model solution has said.
    pub answer: Option<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    Call(Call),
    Stdin(String),
}

impl Method {
    pub fn result_of(&self, returned: Returned) -> Value {
        match self.in_place {
            Some(index) => returned.arguments.into_iter().nth(index).unwrap_or_default(),
            None => returned.value,
        }
    }
}

impl Given {
    /// The call as it would be typed, or the input as it is.
    pub fn text(&self) -> String {
        match self {
            Self::Call(call) => call.to_string(),
            Self::Stdin(text) => text.clone(),
        }
    }
}

impl Problem {
    /// A problem with one more case, and that case's index. It is `known` if the case is of that problem.
    pub fn with_case(known: Option<&Self>, given: Given, answer: Value) -> (Self, usize) {
        let call = if let Given::Call(call) = &given { Some(call) } else { None };
        let is_its =
            |problem: &&Self| problem.method.as_ref().map(|it| &it.name) == call.map(|it| &it.name);
        // A list of lists or of strings is taken for the results of a search.
        let is_results = answer
            .as_array()
            .is_some_and(|all| all.iter().all(|it| it.is_array() || it.is_string()));
        let mut problem = known.filter(is_its).cloned().unwrap_or_else(|| Self {
            name: EXPECTED.into(),
            title: Text::default(),
            statement: Text::default(),
            rank: 0,
            method: call.map(|call| Method {
                name: call.name.clone(),
                parameters: Vec::new(),
                in_place: None,
            }),
            order: if is_results { Order::Any } else { Order::Kept },
            cases: Vec::new(),
            example: 0,
            files: Files::new(),
        });
        problem.cases.retain(|case| case.given != given);
        problem.cases.push(Case { name: EXPECTED.into(), given, answer: Some(answer) });
        let index = problem.cases.len() - 1;
        (problem, index)
    }

    /// For finding the smallest. A method's cases are in order already.
    pub fn size_of_case(&self, index: usize) -> usize {
        let case = &self.cases[index];
        match (&case.given, &case.answer) {
            (Given::Stdin(input), Some(Value::String(answer))) => input.len() + answer.len(),
            _ => index,
        }
    }

    /// The text of `starter.py`, `solution.cpp` and the like.
    pub fn file(&self, stem: &str, language: Language) -> Option<&str> {
        self.files.get(&format!("{stem}.{}", language.extension())).map(|text| &**text)
    }

    pub fn solution(&self, language: Language) -> Option<Source> {
        let name = format!("solution.{}", language.extension());
        Some(Source::new(name.as_ref(), language, self.file("solution", language)?.as_bytes()))
    }

    /// What the hooks wrote as the solution ran on the example.
    pub fn recording(&self, language: Language) -> Option<&str> {
        self.files.get(&format!("solution.{}.json", language.extension())).map(|text| &**text)
    }

    /// Gives `source` the harness that calls its method, if the problem has one.
    pub fn prepare(&self, source: &mut Source) -> Result<(), CallError> {
        for case in &self.cases {
            if let Given::Call(call) = &case.given {
                // Each case is tried, as a type can be too narrow for a later one.
                match &source.harness {
                    Some(harness) if harness.takes(&call.arguments) => {}
                    _ => source.harness = Some(Harness::for_call(source, call)?),
                }
            }
        }
        Ok(())
    }
}
