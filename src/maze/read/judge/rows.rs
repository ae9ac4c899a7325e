//! The rows of one case, once its header has given their size.

use super::{Header, Judge};
use crate::base::locale::{Text, label, say};
use crate::maze::Cell;
use crate::maze::read::lines::Lines;
use crate::maze::read::{Missing, ReadError, ReadOptions, header};

/// The cells of a case, as far as they have been read.
pub(super) struct Cells {
    pub walls: Vec<bool>,
    pub start: Option<Cell>,
    pub door: Option<Cell>,
}

impl Judge {
    /// Moves to where row number `row` begins.
    pub(super) fn find_row(
        &mut self,
        row: usize,
        header: &Header,
        lines: &mut Lines,
    ) -> Result<(), ReadError> {
        let Header { rows, line, .. } = *header;
        let hint = || {
            say!(
                "line {line} says that this case has {rows} rows",
                "第 {line} 行写明这组数据有 {rows} 行"
            )
        };
        if !self.find_word(lines)? {
            let cause = say!(
                "the input ends after {row} of this case's {rows} rows",
                "这组数据应有 {rows} 行，读到 {row} 行输入就结束了"
            );
            return Err(self.line.error(self.offset, cause).hint(hint()));
        }
        // Spaced cells show no end of row, so a second row on their line means a wrong width.
        let is_spaced = || self.words().next().is_some_and(|word| word.text.len() < header.cols);
        let has_row = !self.line.text[..self.offset].trim().is_empty();
        if has_row && self.line.number != line && is_spaced() {
            let at = self.words().next().map_or(0, |word| word.offset);
            let cause = say!(
                "this row has more than {cols} cells",
                "这一行超过了 {cols} 格",
                cols = header.cols
            );
            return Err(self.line.error(at, cause).hint(width_hint(header)));
        }
        Ok(())
    }

    /// Reads one word of `cols` cells, or `cols` words of one cell.
    pub(super) fn read_row(
        &mut self,
        row: usize,
        header: &Header,
        cells: &mut Cells,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        let mut col = 0;
        let mut end = self.offset;
        for word in self.words() {
            let is_one_cell = word.text.chars().nth(1).is_none();
            if col > 0 && !is_one_cell {
                break;
            }
            for (within, symbol) in word.text.char_indices() {
                let at = word.offset + within;
                if col == header.cols
                    && row + 1 == header.rows
                    && header::is_closer(&word.text[within..])
                    && !options.wall_symbols().contains(symbol)
                {
                    break;
                } else if col == header.cols {
                    return Err(self.wrong_width(at, word.text.chars().count(), header));
                }
                cells
                    .add(symbol, Cell::new(row, col), options)
                    .map_err(|fault| self.explain(fault, at, row, header))?;
                col += 1;
            }
            end = word.end();
            if col == header.cols || !is_one_cell {
                break;
            }
        }
        if col < header.cols {
            return Err(self.wrong_width(end, col, header));
        }
        self.offset = end;
        Ok(())
    }

    fn wrong_width(&self, at: usize, found: usize, header: &Header) -> ReadError {
        let cause = say!(
            "this row has {found} cells, but should have {cols}",
            "这一行应有 {cols} 格，实际有 {found} 格",
            cols = header.cols
        );
        self.line.error(at, cause).hint(width_hint(header))
    }

    fn explain(&self, fault: RowFault, at: usize, row: usize, header: &Header) -> ReadError {
        let error = |cause: Text| self.line.error(at, cause);
        match fault {
            RowFault::Second(first, missing) => {
                let what = missing.name();
                let flag = missing.flag();
                error(say!(
                    "this is a second {what}; the first is at {first}",
                    "出现了第二个{what}，第一个在 {first}",
                    what
                ))
                .hint(say!(
                    "keep one, or choose with {flag} ROW,COL",
                    "请只留一个，或用 {flag} 行,列 指定"
                ))
                .needs(missing)
            }
            RowFault::Unknown('0'..='9')
                if row > 0 && self.words().take(3).all(|word| word.is_integer()) =>
            {
                error(say!(
                    "a row is missing: this case has {row} of its {rows} rows",
                    "少了一行：这组数据应有 {rows} 行，实际只有 {row} 行",
                    rows = header.rows
                ))
                .hint(say!(
                    "its size is on line {line}",
                    "它的大小写在第 {line} 行",
                    line = header.line
                ))
            }
            RowFault::Unknown('0'..='9') => error(say!(
                "expected a row of cells, but found numbers",
                "这里应该是迷宫的一行，读到的却是数字"
            ))
            .hint(label(
                "rows are made of S, D, X and .; lists of coordinates are not read; for rows of \
                 0 and 1, name the wall with --wall",
                "迷宫由 S、D、X 和 . 组成，不支持坐标列表；如果是 0 和 1 写成的迷宫，\
                 请用 --wall 指明哪个是墙",
            ))
            .needs(Missing::Wall),
            RowFault::Unknown(symbol) => {
                error(say!("`{symbol}` is not a maze symbol", "不认识的迷宫符号：`{symbol}`")).hint(
                    label(
                        "rows are made of S (start), D (door), X (wall) and . (floor); name \
                         other walls with --wall",
                        "迷宫由 S（起点）、D（门）、X（墙）和 .（空地）组成；别的字符作墙时，\
                         请用 --wall 指明",
                    ),
                )
            }
        }
    }
}

fn width_hint(header: &Header) -> Text {
    say!(
        "line {line} gives the size as {rows} rows of {cols} cells",
        "第 {line} 行给出的大小是 {rows} 行 {cols} 列",
        line = header.line,
        rows = header.rows,
        cols = header.cols
    )
}

/// Why a symbol cannot be added to a case.
enum RowFault {
    Unknown(char),
    /// A start or a door, and where the first one is.
    Second(Cell, Missing),
}

impl Cells {
    fn add(&mut self, symbol: char, cell: Cell, options: &ReadOptions) -> Result<(), RowFault> {
        let is_named = options.wall.as_ref().is_some_and(|wall| wall.contains(symbol));
        let is_wall = is_named || matches!(symbol, 'X' | 'x' | '#');
        match symbol {
            _ if is_wall => {}
            'S' | 's' => {
                if let (Some(first), None) = (self.start.replace(cell), options.start) {
                    return Err(RowFault::Second(first, Missing::Start));
                }
            }
            'D' | 'd' => {
                if let (Some(first), None) = (self.door.replace(cell), options.door) {
                    return Err(RowFault::Second(first, Missing::Door));
                }
            }
            '.' => {}
            '0' | '1' if options.wall_symbols().contains(['0', '1']) => {}
            _ => return Err(RowFault::Unknown(symbol)),
        }
        self.walls.push(is_wall);
        Ok(())
    }
}
