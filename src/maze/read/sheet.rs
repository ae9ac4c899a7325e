//! A rectangle of symbols whose meaning is still to be settled.

use std::ops::Range;

use super::lines::Line;
use super::{ReadError, Spot};
use crate::base::locale::{Label, Text, label, say};
use crate::maze::{Cell, MAX_SIDE};

/// Stands for the number -1, the only cell that is written with two characters.
pub const MINUS_ONE: char = '\u{e000}';
/// Stands for a cell of a spreadsheet that holds nothing.
pub const EMPTY: char = ' ';

/// One cell's symbol, and where it was written.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub symbol: char,
    /// An index into [`Sheet::lines`], and a byte of that line.
    line: u32,
    offset: u32,
}

impl Mark {
    pub fn new(symbol: char, line: usize, offset: usize) -> Self {
        // The limits on input keep both far below 2^32.
        Self { symbol, line: line as u32, offset: offset as u32 }
    }
}

#[derive(Debug, Default)]
pub struct Sheet {
    pub rows: Vec<Vec<Mark>>,
    pub lines: Vec<Line>,
    /// The wall symbols, if the format itself defines them.
    pub known_walls: Option<&'static str>,
    pub span: Option<Range<Spot>>,
}

impl Sheet {
    pub fn cols(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.rows.iter().enumerate().flat_map(|(row, marks)| {
            marks.iter().enumerate().map(move |(col, &mark)| (Cell::new(row, col), mark))
        })
    }

    pub fn error(&self, mark: Mark, cause: impl Into<Text>) -> ReadError {
        self.lines[mark.line as usize].error(mark.offset as usize, cause)
    }

    pub fn line_number(&self, mark: Mark) -> usize {
        self.lines[mark.line as usize].number
    }

    /// Adds a row, which must have a cell. At most one mark past the limit is taken from `marks`.
    pub fn push_row(&mut self, marks: impl IntoIterator<Item = Mark>) -> Result<(), ReadError> {
        let row: Vec<Mark> = marks.into_iter().take(MAX_SIDE + 1).collect();
        if let Some(&extra) = row.get(MAX_SIDE) {
            return Err(self.error(extra, too_many(label("columns", "列"))).hint(TOO_MANY_HINT));
        }
        if self.rows.len() == MAX_SIDE {
            return Err(self.error(row[0], too_many(label("rows", "行"))).hint(TOO_MANY_HINT));
        }
        self.rows.push(row);
        Ok(())
    }

    /// Checks that every row is as wide as most are, so that the error names the odd one.
    pub fn check_rectangle(&self) -> Result<(), ReadError> {
        let rows_of = |width| self.rows.iter().filter(|row| row.len() == width).count();
        let widths = self.rows.iter().rev().map(Vec::len);
        let usual = widths.max_by_key(|&width| rows_of(width)).unwrap_or(0);
        let Some(odd) = self.rows.iter().find(|row| row.len() != usual) else { return Ok(()) };
        let cause = say!(
            "this row has {found} cells, but others have {usual}",
            "这一行有 {found} 格，其他行却是 {usual} 格",
            found = odd.len()
        );
        Err(self.error(odd[usual.min(odd.len() - 1)], cause).hint(label(
            "rows must be equally long; if this line is no row, begin it with //",
            "各行必须一样长；如果这一行不属于迷宫，请在行首加上 //",
        )))
    }
}

pub const TOO_MANY_HINT: Label = label("cut the maze down", "请把迷宫改小一些");

pub fn too_many(what: Label) -> Text {
    say!(
        "the maze has more than {MAX_SIDE} {what}, which is the limit",
        "迷宫超过了 {MAX_SIDE} {what}的上限",
        what
    )
}

/// The symbol for a cell of a table: one character, perhaps in quotes, or -1, or nothing.
pub fn symbol_of(field: &str) -> Option<char> {
    let field = field.trim_ascii();
    let unquote = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    let bare = unquote('"').or_else(|| unquote('\'')).unwrap_or(field);
    // A table of floating-point numbers writes 1 as `1.0` or `1.`.
    let bare = bare
        .strip_suffix(".0")
        .or(bare.strip_suffix('.'))
        .filter(|whole| whole.parse::<i8>().is_ok())
        .unwrap_or(bare);
    let mut symbols = bare.chars();
    match (symbols.next(), symbols.next()) {
        _ if bare == "-1" => Some(MINUS_ONE),
        (symbol, None) => Some(symbol.unwrap_or(EMPTY)),
        _ => None,
    }
}

/// The error for a field that [`symbol_of`] refuses.
pub fn not_one_symbol(line: &Line, offset: usize, field: &str) -> ReadError {
    let shown = crate::base::printable::excerpt(field.trim(), 20);
    line.error(offset, say!("`{shown}` is not one cell", "`{shown}` 不能作为一个格子"))
        .hint(label("a cell is one character, or -1", "一个格子是一个字符，或者 -1"))
}
