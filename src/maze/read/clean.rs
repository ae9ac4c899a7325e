//! The quick way through a case that is written just as the judge writes it.
//!
//! A small case takes longer to read than to solve, so this works on the bytes where they lie. It
//! reports no faults: anything unusual is left to the reader that can explain it.

use crate::maze::{Cell, Maze, Puzzle};

/// The case that `bytes` begin with, and its length to the end of its last line.
pub fn case(bytes: &[u8]) -> Option<(Puzzle, usize)> {
    let (rows, rest) = number(bytes)?;
    let (cols, rest) = number(rest.strip_prefix(b" ")?)?;
    let (steps, rest) = number(rest.strip_prefix(b" ")?)?;
    let ending = [&b"\n"[..], b"\r\n"].into_iter().find(|ending| rest.starts_with(ending))?;
    Maze::check_size(rows, cols).ok()?;
    let stride = cols + ending.len();
    let (grid, after) = rest[ending.len()..].split_at_checked(rows * stride)?;
    if !grid.chunks(stride).all(|line| line[cols] == ending[0] && line[stride - 1] == b'\n') {
        return None;
    }
    let place = |symbol| memchr::memchr(symbol, grid).map(|at| Cell::new(at / stride, at % stride));
    let mut others = 0;
    let is_wall = |Cell { row, col }| {
        let symbol = grid[row * stride + col];
        others += usize::from(symbol != b'X') & usize::from(symbol != b'.');
        symbol == b'X'
    };
    let maze = Maze::new(rows, cols, place(b'S')?, place(b'D')?, is_wall).ok()?;
    (others == 2).then_some((Puzzle { maze, steps }, bytes.len() - after.len()))
}

/// One to nine digits, and what follows them.
fn number(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let length =
        bytes.iter().take(10).position(|byte| !byte.is_ascii_digit()).filter(|&n| n > 0)?;
    let (digits, rest) = bytes.split_at(length);
    Some((digits.iter().fold(0, |value, digit| 10 * value + usize::from(digit - b'0')), rest))
}
