//! Saving a maze into a file without disturbing what else the file holds.

use std::ops::RangeInclusive;

use super::read::decode::Decoder;
use super::{Case, Puzzle, ReadOptions, Reader};

/// What ends judge input.
pub const TERMINATOR: &str = "0 0 0\n";

/// `puzzles` as a whole file of judge input.
pub fn judge_input<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> String {
    puzzles.into_iter().map(Puzzle::to_string).chain([TERMINATOR.to_owned()]).collect()
}

/// The new text for a file that already exists, and what it does to the old.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    pub text: String,
    /// Where the saved maze is among the file's cases, from 0.
    pub index: usize,
    pub change: Change,
    /// How many other cases the file keeps.
    pub kept: usize,
    /// Whether titles and comments are kept as well.
    pub keeps_text: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    ReplacesCase,
    AddsCase,
    /// The file was not judge input.
    ReplacesFile,
}

/// Puts `new` into the file `existing`: in place of the case `old` if the file still has it at
/// that index, and otherwise after the last case.
pub fn rewrite(existing: &[u8], old: Option<(usize, &Puzzle)>, new: &Puzzle) -> Rewrite {
    let Some((mut puzzles, spans)) = judge_cases(existing) else {
        let text = judge_input([new]);
        return Rewrite {
            text,
            index: 0,
            change: Change::ReplacesFile,
            kept: 0,
            keeps_text: false,
        };
    };
    let (index, change, span) = match old {
        Some((index, old)) if puzzles.get(index) == Some(old) => {
            puzzles[index] = new.clone();
            (index, Change::ReplacesCase, spans[index].clone())
        }
        _ => {
            puzzles.push(new.clone());
            let end = spans.last().map_or(0, |span| *span.end());
            (spans.len(), Change::AddsCase, end + 1..=end)
        }
    };
    // Cases that share a line, or a count above them, defeat a splice; reading it back tells.
    let spliced = splice(existing, span, new)
        .filter(|text| judge_cases(text.as_bytes()).is_some_and(|(read, _)| read == puzzles));
    let keeps_text = spliced.is_some();
    let text = spliced.unwrap_or_else(|| judge_input(&puzzles));
    Rewrite { text, index, change, kept: puzzles.len() - 1, keeps_text }
}

/// The cases of a file and the lines that each is on, if all of it reads as judge input.
fn judge_cases(bytes: &[u8]) -> Option<(Vec<Puzzle>, Vec<RangeInclusive<usize>>)> {
    let with_lines = |case: Case| Some((case.clone().into_puzzle().ok()?, case.lines?));
    Reader::new(bytes, ReadOptions::default()).map(|case| with_lines(case.ok()?)).collect()
}

/// The file as UTF-8, with `new` in place of the lines in `span`, whose comments move above it.
fn splice(existing: &[u8], span: RangeInclusive<usize>, new: &Puzzle) -> Option<String> {
    let mut decoder = Decoder::open(Box::new(existing)).ok()?;
    let (mut before, mut after) = (String::new(), String::new());
    while let Some(line) = decoder.next_line().ok()? {
        let (target, kept) = match decoder.lines_read {
            number if number < *span.start() => (&mut before, Some(line.as_str())),
            number if number > *span.end() => (&mut after, Some(line.as_str())),
            _ => (&mut before, line.find("//").map(|comment| &line[comment..])),
        };
        target.extend(kept.into_iter().flat_map(|text| [text, "\n"]));
    }
    let text = format!("{before}{new}{after}");
    Some(if existing.contains(&b'\r') { text.replace('\n', "\r\n") } else { text })
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "Week 1\n1 2 1 // easy\nSD\n\n// hard\n1 3 2\nS.D\n0 0 0\nYES\n";

    fn puzzle(text: &str) -> Puzzle {
        text.parse().unwrap()
    }

    #[test]
    fn a_case_is_replaced_and_all_else_stays() {
        let saved = rewrite(FILE.as_bytes(), Some((0, &puzzle("1 2 1 SD"))), &puzzle("1 2 9 DS"));
        assert_eq!(saved.text, "Week 1\n// easy\n1 2 9\nDS\n\n// hard\n1 3 2\nS.D\n0 0 0\nYES\n");
        assert_eq!((saved.change, saved.kept, saved.keeps_text), (Change::ReplacesCase, 1, true));
    }

    #[test]
    fn a_case_that_changed_on_disk_is_not_replaced() {
        let saved = rewrite(FILE.as_bytes(), Some((0, &puzzle("1 2 5 SD"))), &puzzle("1 2 9 DS"));
        assert_eq!(saved.text, FILE.replace("0 0 0", "1 2 9\nDS\n0 0 0"));
        assert_eq!((saved.change, saved.index), (Change::AddsCase, 2));
    }

    #[test]
    fn cases_on_one_line_are_all_kept() {
        let old = puzzle("1 2 1 SD");
        let saved = rewrite(b"1 2 1 SD 1 3 2 S.D", Some((0, &old)), &puzzle("1 2 9 DS"));
        assert_eq!(saved.text, "1 2 9\nDS\n1 3 2\nS.D\n0 0 0\n");
        assert!(!saved.keeps_text);
    }

    #[test]
    fn another_kind_of_file_is_said_to_be_replaced() {
        assert_eq!(rewrite(b"A# \n  B", None, &puzzle("1 2 1 SD")).change, Change::ReplacesFile);
    }
}
