//! How what a solution gave differs from the right answer.

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::{Order, Problem};

#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    /// In a list of results, or in the lines of an output.
    Results(Difference),
    /// The right lines in another order. This one, from 1, is the first that is out of place.
    Order { line: usize, expected: String, actual: String },
    /// The right words, with other spaces or line breaks between them.
    Spacing { line: usize, expected: String, actual: String },
    /// At these indices in the result. There are none if it is the result itself that differs.
    Value { path: Vec<usize>, expected: Value, actual: Value },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Difference {
    pub missing: Vec<Value>,
    pub extra: Vec<Value>,
    /// Right ones that came too often, each named once.
    pub repeated: Vec<Value>,
    pub expected_count: usize,
    pub actual_count: usize,
    /// Whether there are several results, and all are the same.
    pub are_all_alike: bool,
}

/// As a judge reads them: blanks at the end of a line, and blank lines at the end, do not count.
pub fn lines_of(text: &str) -> Vec<&str> {
    text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end).collect()
}

impl Problem {
    /// `None` if `actual` is right.
    pub fn compare(&self, expected: &Value, actual: &Value) -> Option<Mismatch> {
        match (expected, actual) {
            (Value::String(expected), Value::String(actual)) if self.method.is_none() => {
                outputs(expected, actual, self.order)
            }
            (Value::Array(expected), Value::Array(actual)) if self.order != Order::Kept => {
                difference(expected, actual, self.order).map(Mismatch::Results)
            }
            _ => first_difference(expected, actual, Vec::new()),
        }
    }
}

fn outputs(expected: &str, actual: &str, order: Order) -> Option<Mismatch> {
    let [right_lines, lines] = [expected, actual].map(lines_of);
    if right_lines == lines {
        return None;
    }
    let as_values = |lines: &[&str]| Vec::from_iter(lines.iter().map(|&line| Value::from(line)));
    let unlike = difference(&as_values(&right_lines), &as_values(&lines), order);
    let index = right_lines.iter().zip(&lines).take_while(|(right, given)| right == given).count();
    let has_the_words = expected.split_whitespace().eq(actual.split_whitespace());
    let line = index + 1;
    let [expected, actual] =
        [&right_lines, &lines].map(|it| String::from(*it.get(index).unwrap_or(&"")));
    match unlike {
        None if order != Order::Kept => None,
        _ if has_the_words => Some(Mismatch::Spacing { line, expected, actual }),
        None => Some(Mismatch::Order { line, expected, actual }),
        // An output of one line is no list.
        Some(_) if right_lines.len() == 1 && lines.len() == 1 => Some(Mismatch::Value {
            path: Vec::new(),
            expected: expected.into(),
            actual: actual.into(),
        }),
        Some(difference) => Some(Mismatch::Results(difference)),
    }
}

/// What two results have in common if they are to count as one.
pub fn result_key(result: &Value, order: Order) -> String {
    let mut parts: Vec<String> = match result {
        Value::Array(items) if order == Order::AnyInside => {
            items.iter().map(Value::to_string).collect()
        }
        Value::String(line) if order == Order::AnyInside => {
            line.split_whitespace().map(Into::into).collect()
        }
        _ => return result.to_string(),
    };
    parts.sort();
    format!("{}{parts:?}", result.is_array())
}

fn difference(expected: &[Value], actual: &[Value], order: Order) -> Option<Difference> {
    // How many more of each are wanted.
    let mut wanted = FxHashMap::<String, isize>::default();
    for result in expected {
        *wanted.entry(result_key(result, order)).or_default() += 1;
    }
    let mut found = Difference {
        expected_count: expected.len(),
        actual_count: actual.len(),
        are_all_alike: actual.len() > 1 && actual.iter().all(|result| *result == actual[0]),
        ..Difference::default()
    };
    let mut extra = rustc_hash::FxHashSet::default();
    for result in actual {
        let key = result_key(result, order);
        match wanted.get_mut(&key) {
            Some(count) => {
                *count -= 1;
                if *count == -1 {
                    found.repeated.push(result.clone());
                }
            }
            None if extra.insert(key) => found.extra.push(result.clone()),
            None => {}
        }
    }
    let is_missing =
        |result: &&Value| wanted.remove(&result_key(result, order)).is_some_and(|count| count > 0);
    found.missing = expected.iter().filter(is_missing).cloned().collect();
    let is_right = found.missing.is_empty() && found.extra.is_empty() && found.repeated.is_empty();
    (!is_right).then_some(found)
}

fn first_difference(expected: &Value, actual: &Value, path: Vec<usize>) -> Option<Mismatch> {
    match (expected, actual) {
        _ if expected == actual => None,
        // C has numbers for truths.
        (Value::Bool(truth), Value::Number(number)) if number.as_u64() == Some((*truth).into()) => {
            None
        }
        (Value::Number(right), Value::Number(given)) if right.is_f64() || given.is_f64() => {
            let [right, given] = [right, given].map(|it| it.as_f64().unwrap_or(f64::NAN));
            let is_close = (right - given).abs() <= 1e-9 * right.abs().max(1.0);
            (!is_close).then(|| Mismatch::Value {
                path,
                expected: expected.clone(),
                actual: actual.clone(),
            })
        }
        // A row of a board may be a string, as it is in C.
        (Value::Array(_), Value::String(row)) if !path.is_empty() => {
            first_difference(expected, &row.chars().map(String::from).collect(), path)
        }
        (Value::Array(right), Value::Array(given)) if right.len() == given.len() => {
            let mut pairs = right.iter().zip(given).enumerate();
            pairs.find_map(|(index, (right, given))| {
                first_difference(right, given, [&path[..], &[index]].concat())
            })
        }
        _ => Some(Mismatch::Value { path, expected: expected.clone(), actual: actual.clone() }),
    }
}
