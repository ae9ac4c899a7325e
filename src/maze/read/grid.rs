//! One maze with a row on each line, and perhaps a line `ROWS COLS` above.

use super::error::Notes;
use super::lines::{Line, Lines};
use super::sheet::{self, Sheet};
use super::{ReadError, ReadOptions, block, split};
use crate::base::locale::{label, say};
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
            .error_at_start(say!(
                "this says {said_rows} rows of {said_cols} cells, but {rows} rows of {cols} follow",
                "这里写的是 {said_rows} 行 {said_cols} 列，后面却是 {rows} 行 {cols} 列",
                said_rows = header.rows,
                said_cols = header.cols
            ))
            .hint(label(
                "the first line is `ROWS COLS`, or `ROWS COLS T`, or can be left out",
                "第一行应是“行数 列数”或“行数 列数 T”，也可以不写",
            ))),
        Some(_) => Ok(sheet),
        None => {
            note_blank_sides(&sheet, &mut lines.notes);
            Ok(sheet)
        }
    }
}

/// A side with nothing written on it may be floor, or only stray blanks or delimiters.
fn note_blank_sides(sheet: &Sheet, notes: &mut Notes) {
    let rows = &sheet.rows;
    let last = sheet.cols() - 1;
    let column = |col: usize| rows.iter().map(|row| row[col]).collect::<Vec<_>>();
    let sides = [
        (label("first row", "第一行"), &rows[0]),
        (label("last row", "最后一行"), &rows[rows.len() - 1]),
        (label("first column", "第一列"), &column(0)),
        (label("last column", "最后一列"), &column(last)),
    ];
    for (side, marks) in sides {
        if marks.iter().all(|mark| mark.symbol == sheet::EMPTY) {
            let note = say!(
                "the {side} is all blank, and is taken as floor",
                "{side}全是空白，按空地处理",
                side
            );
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
        let cause = say!(
            "this maze is {rows} by {cols}, but {error}",
            "这个迷宫是 {rows} 行 {cols} 列，但{error}",
            error = error.text()
        );
        return Err(line
            .error_at_start(cause)
            .hint(label("the first line is `ROWS COLS`", "第一行应是“行数 列数”")));
    }
    if body.iter().all(Line::is_blank) {
        return Err(line
            .error_at_start(label("no rows follow this size", "这里给出了大小，后面却没有迷宫"))
            .hint(super::judge::SHAPE));
    }
    Ok(Some(Header { rows, cols, line }))
}
