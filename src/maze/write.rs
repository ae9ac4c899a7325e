//! Writing judge input.

use super::Puzzle;

/// What ends judge input.
pub const TERMINATOR: &str = "0 0 0\n";

/// `puzzles` as a whole file of judge input.
pub fn judge_input<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> String {
    puzzles.into_iter().map(Puzzle::to_string).chain([TERMINATOR.to_owned()]).collect()
}
