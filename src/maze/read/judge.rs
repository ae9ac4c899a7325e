//! The judge's format: any number of cases, each `ROWS COLS T` and then its rows.

use super::header::{self, Dress};
use super::lines::{Line, Lines, Word};
use super::prose::{Surroundings, row_width};
use super::{Case, Missing, ReadError, ReadOptions, Spot, clean};
use crate::maze::{Cell, Maze, Puzzle};

pub const SHAPE: &str = "a case is a line `ROWS COLS T`, then its rows of S, D, X and .";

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

/// The cells of a case, as far as they have been read.
struct Cells {
    walls: Vec<bool>,
    start: Option<Cell>,
    door: Option<Cell>,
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
        let lacks = |what: &str, symbol: char, missing| {
            let (case, line) = (self.cases_read, header.line);
            let cause = format!("case {case}, which begins on line {line}, has no {what}");
            let hint = format!("mark it with {symbol}, or give it with --{what} ROW,COL");
            self.line.error(self.offset, cause).hint(hint).needs(missing)
        };
        let start =
            options.start.or(cells.start).ok_or_else(|| lacks("start", 'S', Missing::Start))?;
        let door = options.door.or(cells.door).ok_or_else(|| lacks("door", 'D', Missing::Door))?;
        let is_wall = |cell: Cell| cells.walls[cell.row * header.cols + cell.col];
        let maze = Maze::new(header.rows, header.cols, start, door, is_wall).map_err(|error| {
            ReadError::new(format!("in the case on line {}, {error}", header.line))
                .hint("--start and --door count rows and columns from 0")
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
                let count = self.read_number("the number of cases")?;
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
        let (text, gap) = (self.line.text[self.offset..end].trim(), &mut self.gap);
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
                let cause =
                    format!("this looks like a row, but case {} has all its rows", self.cases_read);
                return Err(self.line.error(at, cause).hint("check that case's size, or start a new one with `ROWS COLS T`; if the line is no row, begin it with //"));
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
        let rows = self.read_number("the number of rows")?;
        let cols = self.read_number("the number of columns")?;
        let steps = self.read_number("T")?;
        if (rows, cols, steps) == (0, 0, 0) {
            self.skip_tail(lines, options);
            return Ok(None);
        }
        Maze::check_size(rows, cols).map_err(|error| {
            self.line.error(at, format!("this case is {rows} by {cols}, but {error}")).hint(SHAPE)
        })?;
        Ok(Some(Header { rows, cols, steps, line: self.line.number, start: self.line.spot(at) }))
    }

    fn read_number(&mut self, what: &str) -> Result<usize, ReadError> {
        let word = self.words().next().unwrap_or(Word { text: "", offset: self.offset });
        let number = word.text.parse().map_err(|_| {
            let fault =
                if word.text.starts_with('-') { "cannot be negative" } else { "is too large" };
            let shown = crate::maze::printable::excerpt(word.text, 30);
            let limits = "sides run from 1 to 1000, and T from 0";
            self.line.error(word.offset, format!("{what} {fault}: {shown}")).hint(limits)
        })?;
        self.offset = word.end();
        Ok(number)
    }

    /// The judge stops reading at `0 0 0`, so what follows is no error, but it gets a note.
    fn skip_tail(&mut self, lines: &mut Lines, options: &ReadOptions) {
        let (mut line, mut offset) = (std::mem::take(&mut self.line), self.offset);
        while line.words_from(offset).next().is_none() {
            let Ok(Some(next)) = lines.next_arrived(!options.live) else { return };
            (line, offset) = (next, 0);
        }
        let first = crate::maze::printable::excerpt(line.text[offset..].trim(), 40);
        lines
            .notes
            .add(line.number, format!("skipped all that follows `0 0 0`, from \"{first}\" on"));
    }

    fn check_count(&self) -> Result<(), ReadError> {
        match &self.announced {
            Some((count, line)) if *count != self.cases_read => Err(line
                .error_at_start(format!(
                    "this announces {count} cases, but {} follow",
                    self.cases_read
                ))
                .hint("correct the number or remove it")),
            _ => Ok(()),
        }
    }

    /// Moves to where row number `row` begins.
    fn find_row(
        &mut self,
        row: usize,
        header: &Header,
        lines: &mut Lines,
    ) -> Result<(), ReadError> {
        let Header { rows, line, .. } = *header;
        let hint = || format!("line {line} says that this case has {rows} rows");
        if !self.find_word(lines)? {
            let cause = format!("the input ends after {row} of this case's {rows} rows");
            return Err(self.line.error(self.offset, cause).hint(hint()));
        }
        // Spaced cells show no end of row, so a second row on their line means a wrong width.
        let is_spaced = || self.words().next().is_some_and(|word| word.text.len() < header.cols);
        let has_row = !self.line.text[..self.offset].trim().is_empty();
        if has_row && self.line.number != line && is_spaced() {
            let at = self.words().next().map_or(0, |word| word.offset);
            let cause = format!("this row has more than {} cells", header.cols);
            return Err(self.line.error(at, cause).hint(width_hint(header)));
        }
        Ok(())
    }

    /// Reads one word of `cols` cells, or `cols` words of one cell.
    fn read_row(
        &mut self,
        row: usize,
        header: &Header,
        cells: &mut Cells,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        let (mut col, mut end) = (0, self.offset);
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
        let cause = format!("this row has {found} cells, but should have {}", header.cols);
        self.line.error(at, cause).hint(width_hint(header))
    }

    fn explain(&self, fault: Fault, at: usize, row: usize, header: &Header) -> ReadError {
        let error = |cause: String| self.line.error(at, cause);
        match fault {
            Fault::Second(what, first, missing) => {
                error(format!("this is a second {what}; the first is at {first}"))
                    .hint(format!("keep one, or choose with --{what} ROW,COL"))
                    .needs(missing)
            }
            Fault::Unknown('0'..='9') if row > 0 && self.words().take(3).all(|word| word.is_integer()) => {
                error(format!("a row is missing: this case has {row} of its {} rows", header.rows))
                    .hint(format!("its size is on line {}", header.line))
            }
            Fault::Unknown('0'..='9') => error("expected a row of cells, but found numbers".into())
                .hint("rows are made of S, D, X and .; lists of coordinates are not read; for rows of 0 and 1, name the wall with --wall")
                .needs(Missing::Wall),
            Fault::Unknown(symbol) => error(format!("`{symbol}` is not a maze symbol"))
                .hint("rows are made of S (start), D (door), X (wall) and . (floor); name other walls with --wall"),
        }
    }
}

fn not_a_header(line: &Line) -> ReadError {
    let at =
        line.words().find(|word| !word.is_integer()).map_or(line.text.len(), |word| word.offset);
    line.error(at, "expected three numbers: ROWS COLS T").hint(SHAPE)
}

fn width_hint(header: &Header) -> String {
    format!("line {} gives the size as {} rows of {} cells", header.line, header.rows, header.cols)
}

/// Why a symbol cannot be added to a case.
enum Fault {
    Unknown(char),
    /// A start or a door, and where the first one is.
    Second(&'static str, Cell, Missing),
}

impl Cells {
    fn add(&mut self, symbol: char, cell: Cell, options: &ReadOptions) -> Result<(), Fault> {
        let is_named = options.wall.as_ref().is_some_and(|wall| wall.contains(symbol));
        let is_wall = is_named || matches!(symbol, 'X' | 'x' | '#');
        match symbol {
            _ if is_wall => {}
            'S' | 's' => {
                if let (Some(first), None) = (self.start.replace(cell), options.start) {
                    return Err(Fault::Second("start", first, Missing::Start));
                }
            }
            'D' | 'd' => {
                if let (Some(first), None) = (self.door.replace(cell), options.door) {
                    return Err(Fault::Second("door", first, Missing::Door));
                }
            }
            '.' => {}
            '0' | '1' if options.wall_symbols().contains(['0', '1']) => {}
            _ => return Err(Fault::Unknown(symbol)),
        }
        self.walls.push(is_wall);
        Ok(())
    }
}
