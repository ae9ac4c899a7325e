//! Writing judge input.

use super::{Puzzle, ReadOptions, Reader};

/// What ends judge input.
pub const TERMINATOR: &str = "0 0 0\n";

/// `puzzles` as a whole file of judge input.
pub fn judge_input<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> String {
    puzzles.into_iter().map(Puzzle::to_string).chain([TERMINATOR.to_owned()]).collect()
}

/// Whether a file is as [`judge_input`] writes it, to the byte. A file that a
/// person has typed seldom is: it has a title, a blank line, other line ends or no `0 0 0`.
pub fn is_judge_input(bytes: &[u8]) -> bool {
    let cases = Reader::new(bytes, ReadOptions::default());
    let puzzles: Vec<_> = cases.map_while(|case| case.ok()?.into_puzzle().ok()).collect();
    !puzzles.is_empty() && judge_input(&puzzles).as_bytes() == bytes
}
