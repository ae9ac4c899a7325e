//! A failure that is not in the search, such as a missing newline or too long a time.
//!
//! The audit has nothing to say of it. But it is a fault, and `debug` must not be silent where `check`
//! is not, so it is shown with the lines that have to do with it.

use crate::judge::maze::{Fact, Failure, Format, Suspect, Symptom};

/// Whether the cause of `failure` may show in a recording of the search.
pub fn is_in_the_search(failure: &Failure) -> bool {
    match failure.fault {
        Symptom::WrongAnswer { .. } | Symptom::Crashed { .. } => !misreads_cells(failure),
        Symptom::TooSlow => {
            failure.suspects.contains(&Suspect::NeverEnds) && !failure.first_run.was_waiting()
        }
        _ => false,
    }
}

fn misreads_cells(failure: &Failure) -> bool {
    matches!(failure.facts[..], [Fact::RightWithNoLineEnds | Fact::RightWithSpaces])
}

/// The numbers of the first few of `lines` that do what `failure` shows to be wrong.
pub fn lines<'a>(failure: &Failure, lines: impl IntoIterator<Item = &'a str>) -> Vec<usize> {
    let has_to_do_with_it = |line: &str| match failure.fault {
        _ if failure.suspects.contains(&Suspect::Freopen) => line.contains("freopen"),
        _ if misreads_cells(failure) => read_in(line) == Some(Read::Cells),
        Symptom::WrongFormat(Format::NoNewline) => line.contains("YES") || line.contains("NO"),
        Symptom::WrongFormat(Format::NotAnAnswer { ref text, .. }) => {
            let word = text.split(|symbol: char| !symbol.is_alphabetic()).find(|it| !it.is_empty());
            word.is_some_and(|word| {
                ['"', '\''].iter().any(|it| line.contains(&format!("{it}{word}")))
            })
        }
        _ => false,
    };
    let code = lines.into_iter().map(without_comment);
    (1..)
        .zip(code)
        .filter(|(_, line)| has_to_do_with_it(line))
        .map(|(number, _)| number)
        .take(3)
        .collect()
}

/// What a line takes from the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Read {
    Numbers,
    Cells,
}

pub fn read_in(line: &str) -> Option<Read> {
    let line = without_comment(line);
    let has = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
    let reads = ["scanf", "getchar", "gets(", "cin", ".next", "next(", ".read", "input("];
    let is_numbers = has(&["%d", "nextInt", "parseInt", "(int,", " int("])
        || (line.contains("cin") && line.matches(">>").count() == 3);
    match has(&reads) {
        true if is_numbers => Some(Read::Numbers),
        true => Some(Read::Cells),
        false => None,
    }
}

fn without_comment(line: &str) -> &str {
    let code = line.split("//").next().unwrap_or_default();
    if code.trim_start().starts_with('#') { "" } else { code }
}
