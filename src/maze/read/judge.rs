//! The judge's format: any number of cases, each `ROWS COLS T` and then its rows.

use super::lines::{Line, Lines, Word};
use super::prose::is_prose;
use super::{Case, Missing, ReadError, ReadOptions, clean};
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
}

struct Header {
    rows: usize,
    cols: usize,
    steps: usize,
    line: usize,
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
        self.cases_read += 1;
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
        Ok(Some(Case { maze, steps, lines: Some(header.line..=self.line.number) }))
    }

    fn read_clean_case(&mut self, lines: &mut Lines, options: &ReadOptions) -> Option<Case> {
        let is_plain = options.wall.is_none() && options.start.or(options.door).is_none();
        let decoder =
            lines.decoder().filter(|_| is_plain && self.offset == self.line.text.len())?;
        let (Puzzle { maze, steps }, length) = clean::case(decoder.arrived())?;
        let first = decoder.lines_read + 1;
        decoder.skip(length, maze.rows() + 1);
        self.cases_read += 1;
        let lines = Some(first..=decoder.lines_read);
        Some(Case { maze, steps: options.steps.or(Some(steps)), lines })
    }

    fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.line.words_from(self.offset)
    }

    /// Moves on until there is a word to read; false at the end of the input.
    fn find_word(&mut self, lines: &mut Lines) -> Result<bool, ReadError> {
        if self.words().next().is_none() {
            let Some(line) = lines.next_filled()? else { return Ok(false) };
            (self.line, self.offset) = (line, 0);
        }
        Ok(true)
    }

    /// Skips prose up to the next `ROWS COLS T`; `None` at `0 0 0` or the end of the input.
    fn read_header(
        &mut self,
        lines: &mut Lines,
        options: &ReadOptions,
    ) -> Result<Option<Header>, ReadError> {
        while self.find_word(lines)? {
            let numbers = self.words().take(4).take_while(Word::is_integer).count();
            let is_first = self.cases_read == 0 && self.announced.is_none();
            if is_first && (numbers == 4 || (numbers == 1 && self.words().count() == 1)) {
                let count = self.read_number("the number of cases")?;
                self.announced = Some((count, self.line.clone()));
            } else if numbers >= 3 {
                return self.read_sizes(lines, options);
            } else {
                let end = after_label(&self.line, self.offset);
                let rest = &self.line.text[self.offset..end.unwrap_or(self.line.text.len())];
                if end.is_none() && !is_prose(rest, options.wall_symbols()) {
                    return Err(self.not_a_header(numbers));
                }
                lines.notes.skipped(self.line.number, rest);
                self.offset += rest.len();
            }
        }
        Ok(None)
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
        Ok(Some(Header { rows, cols, steps, line: self.line.number }))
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

    fn not_a_header(&self, numbers: usize) -> ReadError {
        let at = self.words().nth(numbers).map_or(self.line.text.len(), |word| word.offset);
        let begins_with_digit = self
            .words()
            .next()
            .is_some_and(|word| word.text.starts_with(|c: char| c.is_ascii_digit()));
        if begins_with_digit || self.cases_read == 0 {
            return self.line.error(at, "expected three numbers: ROWS COLS T").hint(SHAPE);
        }
        let cause = format!("this looks like a row, but case {} has all its rows", self.cases_read);
        self.line.error(at, cause).hint(
            "check that case's size, or start a new one with `ROWS COLS T`; \
             begin the line with // to skip it",
        )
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
        if self.offset > 0 && self.line.number != line && is_spaced() {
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
                if col == header.cols {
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

/// Where the numbers begin in a line such as `Sample Input 4 4 5 S.X. …` or `Input: 4 4 5`.
pub fn after_label(line: &Line, from: usize) -> Option<usize> {
    let first = line.words_from(from).take(8).find(Word::is_integer)?.offset;
    let label = line.text[from..first].trim();
    let mut rest = line.words_from(first);
    let has_sizes = rest.by_ref().take(3).filter(Word::is_integer).count() == 3;
    let is_case = match rest.next() {
        Some(row) => row.text.chars().all(|symbol| ".XxSsDd#".contains(symbol)),
        None => label.to_lowercase().trim_end_matches(':').ends_with("input"),
    };
    (has_sizes && is_case && is_prose(label, "")).then_some(first)
}
