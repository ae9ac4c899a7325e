//! The judge's format: any number of cases, each `ROWS COLS T` and then its rows.
//! This file finds each case amid other text, and `rows` reads its cells.

mod rows;

use super::header::{self, Dress};
use super::lines::{Line, Lines, Word};
use super::prose::{Surroundings, row_width};
use super::{Case, Missing, ReadError, ReadOptions, Spot, clean};
use crate::base::locale::{Label, label, say};
use crate::maze::{Cell, Maze, Puzzle};
use rows::Cells;

pub const SHAPE: Label = label(
    "a case is a line `ROWS COLS T`, then its rows of S, D, X and .",
    "每组数据先是一行“行数 列数 T”，然后是由 S、D、X 和 . 组成的迷宫",
);

/// A place in the input, kept between cases because one line can hold many.
#[derive(Default)]
pub struct Judge {
    line: Line,
    /// How many bytes of `line` have been read.
    offset: usize,
    /// The number of cases that the input said it has, and the line that said so.
    announced: Option<(usize, Line)>,
    cases_read: usize,
    dress: Dress,
    /// What has been passed since the last case.
    gap: Gap,
}

#[derive(Default)]
struct Gap {
    /// The width of the case before.
    cols: usize,
    surroundings: Surroundings,
    /// The line that was skipped last, if it has two numbers or could be a very short row.
    doubtful: Option<Line>,
}

struct Header {
    rows: usize,
    cols: usize,
    steps: usize,
    line: usize,
    start: Spot,
}

impl Judge {
    pub fn read_case(
        &mut self,
        lines: &mut Lines,
        options: &ReadOptions,
    ) -> Result<Option<Case>, ReadError> {
        if let Some(case) = self.read_clean_case(lines, options) {
            return Ok(Some(case));
        }
        let Some(header) = self.read_header(lines, options)? else {
            return self.check_count().map(|()| None);
        };
        self.count_case(header.cols);
        let walls = Vec::with_capacity(header.rows * header.cols);
        let mut cells = Cells { walls, start: None, door: None };
        for row in 0..header.rows {
            self.find_row(row, &header, lines)?;
            self.read_row(row, &header, &mut cells, options)?;
        }
        let lacks = |symbol: char, missing: Missing| {
            let what = missing.name();
            let flag = missing.flag();
            let case = self.cases_read;
            let line = header.line;
            let cause = say!(
                "case {case}, which begins on line {line}, has no {what}",
                "第 {case} 组数据（从第 {line} 行开始）没有{what}",
                what
            );
            let hint = say!(
                "mark it with {symbol}, or give it with {flag} ROW,COL",
                "请用 {symbol} 标出，或用 {flag} 行,列 指定"
            );
            self.line.error(self.offset, cause).hint(hint).needs(missing)
        };
        let start = options.start.or(cells.start).ok_or_else(|| lacks('S', Missing::Start))?;
        let door = options.door.or(cells.door).ok_or_else(|| lacks('D', Missing::Door))?;
        let is_wall = |cell: Cell| cells.walls[cell.row * header.cols + cell.col];
        let maze = Maze::new(header.rows, header.cols, start, door, is_wall).map_err(|error| {
            ReadError::new(say!(
                "in the case on line {line}, {error}",
                "第 {line} 行开始的那组数据中，{error}",
                line = header.line,
                error = error.text()
            ))
            .hint(label(
                "--start and --door count rows and columns from 0",
                "--start 和 --door 的行列都从 0 数起",
            ))
        })?;
        let steps = Some(options.steps.unwrap_or(header.steps));
        Ok(Some(Case { maze, steps, span: Some(header.start..self.line.spot(self.offset)) }))
    }

    fn read_clean_case(&mut self, lines: &mut Lines, options: &ReadOptions) -> Option<Case> {
        let is_plain = options.wall.is_none() && options.start.or(options.door).is_none();
        let decoder =
            lines.decoder().filter(|_| is_plain && self.offset == self.line.text.len())?;
        let (Puzzle { maze, steps }, length) = clean::case(decoder.arrived())?;
        let first = decoder.lines_read + 1;
        decoder.skip(length, maze.rows() + 1);
        self.count_case(maze.cols());
        self.dress = Dress::default();
        let span = Some(
            Spot { line: first, column: 0 }..Spot { line: decoder.lines_read, column: maze.cols() },
        );
        Some(Case { maze, steps: options.steps.or(Some(steps)), span })
    }

    fn count_case(&mut self, cols: usize) {
        self.cases_read += 1;
        self.gap = Gap { cols, ..Gap::default() };
    }

    fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.line.words_from(self.offset)
    }

    /// Moves on until there is a word to read; false at the end of the input.
    fn find_word(&mut self, lines: &mut Lines) -> Result<bool, ReadError> {
        while self.words().next().is_none() {
            let Some(mut line) = lines.next_filled()? else { return Ok(false) };
            self.dress.remove_from(&mut line);
            (self.line, self.offset) = (line, 0);
        }
        Ok(true)
    }

    /// Skips text up to the next `ROWS COLS T`; `None` at `0 0 0` or the end of the input.
    fn read_header(
        &mut self,
        lines: &mut Lines,
        options: &ReadOptions,
    ) -> Result<Option<Header>, ReadError> {
        self.dress = Dress::default();
        while self.find_word(lines)? {
            let numbers = self.words().take(4).take_while(Word::is_integer).count();
            let is_first = self.cases_read == 0 && self.announced.is_none();
            if is_first && (numbers == 4 || (numbers == 1 && self.words().count() == 1)) {
                let count = self.read_number(label("the number of cases", "数据组数"))?;
                self.announced = Some((count, self.line.clone()));
            } else if numbers >= 3 {
                return self.read_sizes(lines, options);
            } else if let Some((start, end, dress)) =
                header::find(&self.line, self.offset, lines, options)?
            {
                let label = &self.line.text[self.offset..start];
                if label.contains(char::is_alphanumeric) {
                    self.skip_text(start, lines, options)?;
                }
                let closer =
                    self.line.words_from(end).next().filter(|word| header::is_closer(word.text));
                self.line.blank(end..closer.map_or(end, |word| word.end()));
                (self.offset, self.dress) = (start, dress);
                return self.read_sizes(lines, options);
            } else {
                self.skip_text(self.line.text.len(), lines, options)?;
            }
        }
        // The input may have been cut off in a header.
        let is_cut_off =
            |line: &&Line| line.words().count() == 2 && line.words().all(|word| word.is_integer());
        self.gap
            .doubtful
            .as_ref()
            .filter(is_cut_off)
            .filter(|_| !self.gap.surroundings.is_in_answer)
            .map_or(Ok(None), |line| Err(not_a_header(line)))
    }

    /// Anything between cases is skipped, unless it could be a row of one.
    fn skip_text(
        &mut self,
        end: usize,
        lines: &mut Lines,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        let text = self.line.text[self.offset..end].trim();
        let gap = &mut self.gap;
        let width = row_width(text, options.wall_symbols());
        // Titles such as `D.`, and banners, are rows only if they fit the case above.
        let is_banner = text.chars().all(|symbol| "#*".contains(symbol));
        let is_row = width.is_some_and(|width| {
            width == gap.cols || !(is_banner || (width <= 2 && gap.doubtful.is_none()))
        });
        let numbers =
            text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let is_slipped_header =
            text.starts_with(|first: char| first.is_ascii_digit()) && numbers.count() > 1;
        let has_rows = is_slipped_header
            && self
                .line
                .words_from(self.offset)
                .any(|word| row_width(word.text, "") > Some(1) && word.text.contains(['S', 's']));
        let at = self.line.words_from(self.offset).next().map_or(0, |word| word.offset);
        match &gap.doubtful {
            Some(line) if is_row => return Err(not_a_header(line)),
            _ if has_rows => return Err(not_a_header(&self.line)),
            _ if gap.surroundings.skip(&self.line, text, is_row, &mut lines.notes) => {}
            _ if self.cases_read == 0 => return Err(not_a_header(&self.line)),
            _ => {
                let cause = say!(
                    "this looks like a row, but case {case} has all its rows",
                    "这一行像是迷宫的一部分，但第 {case} 组数据的行数已经够了",
                    case = self.cases_read
                );
                return Err(self.line.error(at, cause).hint(label(
                    "check that case's size, or start a new one with `ROWS COLS T`; if the line \
                     is no row, begin it with //",
                    "请核对那组数据的大小，或用“行数 列数 T”另起一组；如果这一行不属于迷宫，\
                     请在行首加上 //",
                )));
            }
        }
        let is_short_row = width.is_some_and(|width| width <= 2) && !is_banner;
        gap.doubtful = (is_slipped_header || is_short_row).then(|| self.line.clone());
        // A 1 above the first case was its number, not a count, if the next case has a 2.
        self.announced.take_if(|(count, _)| *count == 1 && text == "2");
        self.offset = end;
        Ok(())
    }

    fn read_sizes(
        &mut self,
        lines: &mut Lines,
        options: &ReadOptions,
    ) -> Result<Option<Header>, ReadError> {
        let at = self.words().next().map_or(0, |word| word.offset);
        let rows = self.read_number(label("the number of rows", "行数"))?;
        let cols = self.read_number(label("the number of columns", "列数"))?;
        let steps = self.read_number(label("T", "步数 T "))?;
        if (rows, cols, steps) == (0, 0, 0) {
            self.skip_tail(lines, options);
            return Ok(None);
        }
        Maze::check_size(rows, cols).map_err(|error| {
            self.line
                .error(
                    at,
                    say!(
                        "this case is {rows} by {cols}, but {error}",
                        "这组数据是 {rows} 行 {cols} 列，但{error}",
                        error = error.text()
                    ),
                )
                .hint(SHAPE)
        })?;
        Ok(Some(Header { rows, cols, steps, line: self.line.number, start: self.line.spot(at) }))
    }

    fn read_number(&mut self, what: Label) -> Result<usize, ReadError> {
        let word = self.words().next().unwrap_or(Word { text: "", offset: self.offset });
        let number = word.text.parse().map_err(|_| {
            let shown = crate::base::printable::excerpt(word.text, 30);
            let limits =
                label("sides run from 1 to 1000, and T from 0", "边长为 1 到 1000，T 不小于 0");
            let cause = match word.text.starts_with('-') {
                true => {
                    say!("{what} cannot be negative: {shown}", "{what}不能是负数：{shown}", what)
                }
                false => say!("{what} is too large: {shown}", "{what}太大了：{shown}", what),
            };
            self.line.error(word.offset, cause).hint(limits)
        })?;
        self.offset = word.end();
        Ok(number)
    }

    /// The judge stops reading at `0 0 0`, so what follows is no error, but it gets a note.
    fn skip_tail(&mut self, lines: &mut Lines, options: &ReadOptions) {
        let mut line = std::mem::take(&mut self.line);
        let mut offset = self.offset;
        while line.words_from(offset).next().is_none() {
            let Ok(Some(next)) = lines.next_arrived(!options.live) else { return };
            (line, offset) = (next, 0);
        }
        let first = crate::base::printable::excerpt(line.text[offset..].trim(), 40);
        lines.notes.add(
            line.number,
            say!(
                "skipped all that follows `0 0 0`, from \"{first}\" on",
                "`0 0 0` 之后的内容（从“{first}”起）已全部跳过"
            ),
        );
    }

    fn check_count(&self) -> Result<(), ReadError> {
        match &self.announced {
            Some((count, line)) if *count != self.cases_read => Err(line
                .error_at_start(say!(
                    "this announces {count} cases, but {found} follow",
                    "这里说有 {count} 组数据，实际有 {found} 组",
                    found = self.cases_read
                ))
                .hint(label("correct the number or remove it", "请改正这个数，或者删掉它"))),
            _ => Ok(()),
        }
    }
}

fn not_a_header(line: &Line) -> ReadError {
    let at =
        line.words().find(|word| !word.is_integer()).map_or(line.text.len(), |word| word.offset);
    line.error(at, label("expected three numbers: ROWS COLS T", "这里应该是三个数：行数 列数 T"))
        .hint(SHAPE)
}
