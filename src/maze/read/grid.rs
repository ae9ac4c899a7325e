//! One maze with a row on each line, and perhaps a line `ROWS COLS` above.

use super::error::Notes;
use super::lines::{Line, Lines};
use super::sheet::{self, Sheet};
use super::{ReadError, ReadOptions, block, split};
use crate::maze::Maze;

/// The size that is declared above the rows.
struct Header {
    rows: usize,
    cols: usize,
    line: Line,
}

pub fn read(lines: &mut Lines, options: &ReadOptions) -> Result<Sheet, ReadError> {
    let block::Block { mut body, is_numeric } = block::find(lines, options)?;
    let header = loop {
        let header = take_header(&mut body, is_numeric)?;
        let first = body.iter().position(|line| !line.is_blank()).unwrap_or(0);
        // A number that is no size is a title.
        let is_last = body[first + 1..].iter().all(Line::is_blank);
        if header.is_some() || is_numeric || is_last || !block::is_size(&body[first]) {
            break header;
        }
        lines.notes.skipped(body[first].number, &body[first].text);
        body.drain(..=first);
    };
    remove_brackets(&mut body);
    let size = header.as_ref().map(|header| (header.rows, header.cols));
    let mut sheet = split::into_cells(body, size, options, &mut lines.notes)?;
    let ends =
        header.as_ref().map(|header| &header.line).or(sheet.lines.first()).zip(sheet.lines.last());
    sheet.span = ends.map(|(first, last)| first.spot(0)..last.spot(last.text.len()));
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

/// Rows copied from source code without their outer bracket, such as `{0, 1},`, lose their own.
fn remove_brackets(body: &mut [Line]) {
    let brackets = |line: &Line| {
        let inner = line
            .text
            .trim_end_matches([' ', ',', ';'])
            .trim_start()
            .strip_prefix(['[', '{', '('])?
            .strip_suffix([']', '}', ')'])?;
        let open = line.text.len() - line.text.trim_start().len();
        inner.contains([',', ' ']).then_some((open, open + 1 + inner.len()))
    };
    if body.iter().all(|line| line.is_blank() || brackets(line).is_some()) {
        for line in body {
            if let Some((open, close)) = brackets(line) {
                line.blank(open..open + 1);
                line.blank(close..line.text.len());
            }
        }
    }
}

/// Removes `ROWS COLS`, which may be on two lines, or one number for a square.
fn take_header(body: &mut Vec<Line>, is_numeric: bool) -> Result<Option<Header>, ReadError> {
    let mut filled = body.iter().enumerate().filter(|(_, line)| !line.is_blank());
    let Some((mut index, first)) = filled.next() else { return Ok(None) };
    let (second_index, second) = filled.next().unzip();
    let rest: Vec<&Line> = filled.map(|(_, line)| line).collect();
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
        (Some(&[rows]), Some(next))
            if next.lone_number().is_some()
                && rest.first().is_some_and(|row| match is_numeric {
                    true => rows == rest.len() && row.text.trim().len() != next.text.trim().len(),
                    false => !block::is_size(row),
                }) =>
        {
            index = second_index.unwrap_or(index);
            (rows, next.lone_number().unwrap_or(0))
        }
        // `0110` is a row if the next line is as long.
        (Some(&[side]), Some(next))
            if next.text.trim().len() != first.text.trim().len()
                && !first.text.trim().starts_with('0')
                && side == rest.len() + 1
                && (is_numeric || !block::is_size(next)) =>
        {
            (side, side)
        }
        _ => return Ok(None),
    };
    let line = body.drain(..=index).find(|line| !line.is_blank()).unwrap_or_default();
    if let Err(error) = Maze::check_size(rows, cols) {
        let cause = format!("this maze is {rows} by {cols}, but {error}");
        return Err(line.error_at_start(cause).hint("the first line is `ROWS COLS`"));
    }
    if body.iter().all(Line::is_blank) {
        return Err(line.error_at_start("no rows follow this size").hint(super::judge::SHAPE));
    }
    Ok(Some(Header { rows, cols, line }))
}
