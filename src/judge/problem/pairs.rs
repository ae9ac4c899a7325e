//! Cases as judges keep them: `X.in` beside `X.out` or `X.ans`, or Polygon's `01` beside `01.a`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::compare::lines_of;
use super::file::{MAX_CASES, too_many_cases};
use super::{Case, Given};
use crate::base::locale::{Text, say};
use crate::base::printable::printable_path;

/// The files of one case. There may be several of a kind, as `1.out` and `1.ans`.
#[derive(Default)]
struct Pair<'a> {
    inputs: Vec<&'a Path>,
    answers: Vec<&'a Path>,
}

/// A run of digits or of other characters. By these, `2` comes before `10`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    /// How many digits it has without its first zeros, then those digits, then all its digits.
    Number(usize, String, String),
    Letters(String),
}

fn natural_key(name: &str) -> Vec<Piece> {
    let symbols: Vec<char> = name.chars().collect();
    let runs = symbols.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let piece = |run: &[char]| {
        let text = String::from_iter(run);
        let digits = text.trim_start_matches('0');
        match run[0].is_ascii_digit() {
            true => Piece::Number(digits.len(), digits.into(), text),
            false => Piece::Letters(text),
        }
    };
    runs.map(piece).collect()
}

/// The name that a file shares with its partner, and whether it is the input.
fn role_of(path: &Path) -> Option<(String, bool)> {
    let whole = path.to_string_lossy().to_lowercase();
    let name = whole.strip_suffix(".txt").filter(|it| it.contains('.')).unwrap_or(&whole);
    let is_a_number = |name: &str| {
        let last = name.rsplit(['/', '\\']).next().unwrap_or(name);
        !last.is_empty() && last.bytes().all(|byte| byte.is_ascii_digit())
    };
    match name.rsplit_once('.') {
        _ if is_a_number(name) => Some((name.into(), true)),
        Some((stem, "in")) => Some((stem.into(), true)),
        Some((stem, "out" | "ans")) => Some((stem.into(), false)),
        Some((stem, "a")) if is_a_number(stem) => Some((stem.into(), false)),
        _ => None,
    }
}

/// The cases among `paths`, in natural order. `read` gives the text of a file.
pub fn read(
    paths: &[PathBuf],
    mut read: impl FnMut(&Path) -> Result<String, Text>,
) -> Result<Vec<Case>, Text> {
    let mut pairs = BTreeMap::<_, Pair>::new();
    for path in paths {
        if let Some((stem, is_input)) = role_of(path) {
            let pair = pairs.entry(natural_key(&stem)).or_default();
            if is_input { pair.inputs.push(path) } else { pair.answers.push(path) }
        }
    }
    // A compiler leaves an `a.out`.
    pairs.retain(|_, pair| !pair.inputs.is_empty() || !pair.answers[0].ends_with("a.out"));
    if pairs.len() > MAX_CASES {
        return Err(too_many_cases());
    }
    let mut cases = Vec::new();
    for Pair { inputs, answers } in pairs.into_values() {
        let Some(mut input) = one_text(&inputs, &mut read)? else {
            let name = printable_path(answers[0]);
            return Err(say!(
                "{name} is an answer with no input beside it",
                "{name} 是答案，但旁边没有对应的输入"
            ));
        };
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        let answer = one_text(&answers, &mut read)?.map(Into::into);
        cases.push(Case { name: printable_path(inputs[0]), given: Given::Stdin(input), answer });
    }
    Ok(cases)
}

/// The text that all of `paths` have.
fn one_text(
    paths: &[&Path],
    read: &mut impl FnMut(&Path) -> Result<String, Text>,
) -> Result<Option<String>, Text> {
    let Some((first, others)) = paths.split_first() else { return Ok(None) };
    let text = read(first)?;
    for other in others {
        if lines_of(&read(other)?) != lines_of(&text) {
            let mut names = [first, other].map(printable_path);
            names.sort();
            let [one, other] = names;
            return Err(say!(
                "{one} and {other} are for the same case, and differ",
                "{one} 和 {other} 属于同一组数据，内容却不同"
            ));
        }
    }
    Ok(Some(text))
}
