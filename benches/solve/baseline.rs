//! The contest solution at its best: recursive, on a padded flat array, with parity, the count of
//! free cells, the Manhattan distance and no early door.

use std::io::{Read, Write};

struct Contest {
    free: Vec<bool>,
    /// The Manhattan distance from each cell to the door.
    distance: Vec<usize>,
    stride: usize,
}

impl Contest {
    fn walk(&mut self, at: usize, left: usize) -> bool {
        match self.distance[at] {
            0 => return left == 0,
            distance if distance > left => return false,
            _ => self.free[at] = false,
        }
        for next in [at - 1, at + 1, at - self.stride, at + self.stride] {
            if self.free[next] && self.walk(next, left - 1) {
                return true;
            }
        }
        self.free[at] = true;
        false
    }
}

/// Answers the judge input on stdin.
pub fn main() {
    let (mut input, mut output) = (String::new(), String::new());
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_ascii_whitespace();
    let mut contest = Contest { free: Vec::new(), distance: Vec::new(), stride: 0 };
    while let [rows @ 1..=1000, cols, steps] =
        [(); 3].map(|()| words.next().unwrap().parse().unwrap())
    {
        let (stride, mut start, mut door, mut open) = (cols + 2, 0, 0, 0);
        contest.free.clear();
        contest.free.resize((rows + 2) * stride, false);
        for row in 1..=rows {
            for (at, symbol) in (row * stride + 1..).zip(words.next().unwrap().bytes()) {
                contest.free[at] = symbol != b'X';
                open += usize::from(symbol != b'X');
                start = if symbol == b'S' { at } else { start };
                door = if symbol == b'D' { at } else { door };
            }
        }
        let (door_row, door_col) = (door / stride, door % stride);
        contest.stride = stride;
        contest.distance.clear();
        for row in 0..rows + 2 {
            let distance = |col: usize| row.abs_diff(door_row) + col.abs_diff(door_col);
            contest.distance.extend((0..stride).map(distance));
        }
        let may_be = steps < open && steps % 2 == contest.distance[start] % 2;
        output += if may_be && contest.walk(start, steps) { "YES\n" } else { "NO\n" };
    }
    std::io::stdout().write_all(output.as_bytes()).unwrap();
}
