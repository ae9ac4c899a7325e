//! Results go to stdout; everything else goes to stderr.

use std::cell::RefCell;
use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;

use super::locale;
use crate::base::locale::Text;
use crate::base::printable::excerpt;
use crate::maze::Puzzle;
use crate::text::commands;

/// Longer than any line of our own, so only what a message quotes is ever cut.
const MAX_LINE: usize = 600;

pub fn tell_error(cause: Text) {
    tell(&commands::error(cause)[locale::chosen()]);
}

pub fn tell_note(remark: Text) {
    tell(&commands::note(remark)[locale::chosen()]);
}

/// A message on stderr, which is safe to show whatever it quotes.
pub fn tell(message: &str) {
    let lines: Vec<String> = message.lines().map(|line| excerpt(line, MAX_LINE)).collect();
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// Buffered stdout, which the input can flush while a command writes to it.
pub struct Output(RefCell<BufWriter<StdoutLock<'static>>>);

impl Output {
    pub fn new() -> Self {
        Self(RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout().lock())))
    }

    /// So that `writeln!` works on a shared reference.
    pub fn write_fmt(&self, text: std::fmt::Arguments) -> io::Result<()> {
        self.0.borrow_mut().write_fmt(text)
    }

    pub fn json(&self, value: &impl Serialize) -> io::Result<()> {
        json_line(&mut *self.0.borrow_mut(), value)
    }

    pub fn flush(&self) -> io::Result<()> {
        self.0.borrow_mut().flush()
    }

    /// An error here is not lost: the next write meets it again.
    pub fn flusher(&self) -> impl Fn() {
        || drop(self.flush())
    }

    /// One case of judge input, or of JSON.
    pub fn puzzle(&self, case: usize, puzzle: &Puzzle, is_json: bool) -> io::Result<()> {
        if is_json { self.json(&PuzzleJson::new(case, puzzle)) } else { write!(self, "{puzzle}") }
    }
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

#[derive(Serialize)]
struct PuzzleJson {
    case: usize,
    rows: usize,
    cols: usize,
    steps: usize,
    grid: Vec<String>,
}

impl PuzzleJson {
    fn new(case: usize, Puzzle { maze, steps }: &Puzzle) -> Self {
        let grid = maze.to_string().lines().map(String::from).collect();
        Self { case, rows: maze.rows(), cols: maze.cols(), steps: *steps, grid }
    }
}
