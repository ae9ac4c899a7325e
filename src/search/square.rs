//! What the search knows of one cell of its grid.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Square {
    Free,
    Wall,
    /// It holds the caller's `tried`, which tells from which side the cell was entered. Only a
    /// rewind under `Mistake::NoUnmark` needs that.
    Marked(u8),
}
