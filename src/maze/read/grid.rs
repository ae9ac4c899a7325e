//! One maze with a row on each line, and perhaps a line `ROWS COLS` above.

use super::error::Notes;
use super::lines::{Line, Lines};
use super::prose::is_prose;
use super::sheet::{self, Sheet};
use super::{Missing, ReadError, ReadOptions, split};
use crate::maze::{MAX_SIDE, Maze};

/// Enough for the largest maze, with quotes and commas around its cells.
const MAX_ROW_BYTES: usize = 8 * MAX_SIDE;

/// The size that a line above the rows declares.
struct Header {
    rows: usize,
    cols: usize,
    line: Line,
}

/// `title` is the line just above, which was skipped as prose.
pub fn read(
    lines: &mut Lines,
    title: Option<Line>,
    options: &ReadOptions,
) -> Result<Sheet, ReadError> {
    let mut body = read_body(lines, options)?;
    if options.wall.is_none() {
        refuse_thin_walls(&body)?;
    }
    let header = take_header(&mut body)?;
    if let (Some(title), None) = (title, &header)
        && could_be_row(&title, &body)
    {
        return Err(title
            .error_at_start("this line could be a title or a damaged row")
            .hint("begin a title with //, or put a blank line under it"));
    }
    let size = header.as_ref().map(|header| (header.rows, header.cols));
    let sheet = split::into_cells(body, size, options, &mut lines.notes)?;
    sheet.check_rectangle()?;
    let (rows, cols) = (sheet.rows.len(), sheet.cols());
    match header {
        Some(header) if size != Some((rows, cols)) => Err(header
            .line
            .error_at_start(format!(
                "this says {} rows of {} cells, but {rows} rows of {cols} follow",
                header.rows, header.cols
            ))
            .hint("the first line is `ROWS COLS`, or `ROWS COLS T`, or can be left out")),
        Some(_) => Ok(sheet),
        None => {
            note_blank_sides(&sheet, &mut lines.notes);
            Ok(sheet)
        }
    }
}

/// A side with nothing written on it may be floor, or only stray blanks or delimiters.
fn note_blank_sides(sheet: &Sheet, notes: &mut Notes) {
    let (rows, last) = (&sheet.rows, sheet.cols() - 1);
    let column = |col: usize| rows.iter().map(|row| row[col]).collect::<Vec<_>>();
    let sides = [
        ("first row", &rows[0]),
        ("last row", &rows[rows.len() - 1]),
        ("first column", &column(0)),
        ("last column", &column(last)),
    ];
    for (side, marks) in sides {
        if marks.iter().all(|mark| mark.symbol == sheet::EMPTY) {
            let note = format!("the {side} is all blank, and is taken as floor");
            notes.add(sheet.line_number(marks[0]), note);
        }
    }
}

/// The lines up to the first prose, blank ones included. Only prose may follow.
fn read_body(lines: &mut Lines, options: &ReadOptions) -> Result<Vec<Line>, ReadError> {
    let mut body: Vec<Line> = Vec::new();
    let mut first_prose: Option<Line> = None;
    let mut filled = 0;
    while let Some(line) = lines.next()? {
        if line.is_blank() {
            // More blank lines than this cannot all be rows; the row limit reports them.
            if first_prose.is_none()
                && body.len() <= 4 * MAX_SIDE
                && line.text.len() <= MAX_ROW_BYTES
            {
                body.push(line);
            }
            continue;
        }
        let is_row = filled == 0
            || !is_prose(&line.text, options.wall_symbols())
            || (first_prose.is_none() && continues(&line, &body, options));
        if !is_row {
            lines.notes.skipped(line.number, &line.text);
            first_prose.get_or_insert(line);
        } else if let Some(prose) = first_prose {
            let cause = format!("this could be a row, but line {} above it is text", prose.number);
            return Err(line.error_at_start(cause).hint("begin a line with // to skip it"));
        } else if line.text.len() > MAX_ROW_BYTES || filled > MAX_SIDE {
            let what = if filled > MAX_SIDE { "rows" } else { "columns" };
            return Err(line.error_at_start(sheet::too_many(what)).hint(sheet::TOO_MANY_HINT));
        } else {
            filled += 1;
            body.push(line);
        }
    }
    Ok(body)
}

/// Whether a line that reads as prose is better taken as the next row.
fn continues(line: &Line, body: &[Line], options: &ReadOptions) -> bool {
    let Some(above) = body.last().filter(|above| !above.is_blank()) else { return false };
    let is_word = line.words().count() == 1 && !line.text.contains('`');
    let is_as_wide = line.text.trim().len() == above.text.trim().len();
    let follows_size = above.words().all(|word| word.is_integer()) && body.len() == 1;
    (options.wall.is_some() && is_word && (is_as_wide || follows_size)) || could_be_row(line, body)
}

/// Whether `line` is as wide as the rows and shares their walls or floor.
fn could_be_row(line: &Line, body: &[Line]) -> bool {
    let width = |line: &Line| line.text.trim_end().chars().count();
    let is_shared = |symbol: char| {
        (symbol == 'X' || !(symbol.is_alphabetic() || symbol.is_whitespace()))
            && body.iter().any(|row| row.text.contains(symbol))
    };
    let shared = line.text.chars().filter(|&symbol| is_shared(symbol)).take(MAX_SIDE).count();
    body.iter().any(|row| width(row) == width(line)) && 4 * shared >= width(line)
}

fn refuse_thin_walls(body: &[Line]) -> Result<(), ReadError> {
    let has_bars = body.iter().any(|line| line.text.contains('|'));
    for line in body {
        let drawn = line.text.find("+-").or_else(|| line.text.find(|c| matches!(c, '─'..='╿')));
        if let Some(at) = drawn.or_else(|| line.text.find('_').filter(|_| has_bars)) {
            return Err(line
                .error(
                    at,
                    "the walls are drawn as thin lines between cells, but here a wall fills a cell",
                )
                .hint("redraw it with # for walls, or make each character a cell with --wall '+-|'")
                .needs(Missing::Wall));
        }
    }
    Ok(())
}

/// Removes a first line of `ROWS COLS`, or of one number for a square.
fn take_header(body: &mut Vec<Line>) -> Result<Option<Header>, ReadError> {
    let mut filled = body.iter().enumerate().filter(|(_, line)| !line.is_blank());
    let Some((index, first)) = filled.next() else { return Ok(None) };
    let second = filled.next().map(|(_, line)| line);
    let numbers: Option<Vec<usize>> = first.words().map(|word| word.text.parse().ok()).collect();
    let (rows, cols) = match (numbers.as_deref(), second) {
        // In a matrix two cells wide, `0 1` is a row.
        (Some(&[rows, cols]), next)
            if rows.max(cols) <= 2
                && (rows, cols) != (2, 2)
                && next.is_none_or(|next| {
                    next.words().count() == 2 && next.words().all(|word| word.is_integer())
                }) =>
        {
            return Ok(None);
        }
        (Some(&[rows, cols]), _) => (rows, cols),
        // `0110` is a row if the next line is as long.
        (Some(&[side]), Some(next))
            if next.text.trim().len() != first.text.trim().len()
                && !first.text.trim().starts_with('0')
                && side == filled.count() + 1 =>
        {
            (side, side)
        }
        _ => return Ok(None),
    };
    let line = body.drain(..=index).next_back().unwrap_or_default();
    if let Err(error) = Maze::check_size(rows, cols) {
        let cause = format!("this maze is {rows} by {cols}, but {error}");
        return Err(line.error_at_start(cause).hint("the first line is `ROWS COLS`"));
    }
    if body.iter().all(Line::is_blank) {
        return Err(line.error_at_start("no rows follow this size").hint(super::judge::SHAPE));
    }
    Ok(Some(Header { rows, cols, line }))
}
