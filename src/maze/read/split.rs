//! Cutting the lines of a grid into cells.

use super::error::Notes;
use super::lines::Line;
use super::sheet::{self, EMPTY, Mark, Sheet};
use super::{ReadError, ReadOptions};
use crate::base::locale::{label, say};
use crate::maze::Cell;

/// How cells are told apart on a line.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// `S,X,,`: a spreadsheet.
    Delimited(char),
    /// `S # . .`
    Spaced,
    /// `S#..`
    Packed,
    /// `A#  #`: blanks are floor.
    OpenFloor,
}

/// `size` is the rows and columns that the file declares. At least one line is not blank.
pub fn into_cells(
    mut lines: Vec<Line>,
    size: Option<(usize, usize)>,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Sheet, ReadError> {
    let style = style_of(&lines, size, options);
    if style == Style::OpenFloor {
        return open_floor(lines, size, notes);
    }
    // A row of empty cells between tabs looks blank, but is a row.
    let is_row = |line: &Line| {
        !line.is_blank() || (style == Style::Delimited('\t') && line.text.contains('\t'))
    };
    lines.retain(is_row);
    let mut sheet = Sheet { lines, ..Sheet::default() };
    for index in 0..sheet.lines.len() {
        let line = &sheet.lines[index];
        let mark = |offset: usize, field: &str| match sheet::symbol_of(field) {
            Some(symbol) => Ok(Mark::new(symbol, index, offset)),
            None => Err(sheet::not_one_symbol(line, offset, field)),
        };
        let row: Result<Vec<Mark>, ReadError> = match style {
            Style::Delimited(delimiter) => {
                let mut next = 0;
                let fields = line.text.split(delimiter).map(|field| {
                    next += field.len() + 1;
                    mark(next - field.len() - 1, field)
                });
                fields.collect()
            }
            Style::Spaced => line.words().map(|word| mark(word.offset, word.text)).collect(),
            Style::Packed | Style::OpenFloor => packed(line, index),
        };
        sheet.push_row(row?)?;
    }
    drop_stray_delimiters(&mut sheet);
    Ok(sheet)
}

fn style_of(lines: &[Line], size: Option<(usize, usize)>, options: &ReadOptions) -> Style {
    let filled = || lines.iter().filter(|line| !line.is_blank());
    let has = |symbols: &[char]| filled().any(|line| line.text.contains(symbols));
    let most_have =
        |symbol| 2 * filled().filter(|line| line.text.contains(symbol)).count() > filled().count();
    for delimiter in [',', ';'] {
        if most_have(delimiter) && !options.wall_symbols().contains(delimiter) {
            return Style::Delimited(delimiter);
        }
    }
    let is_pacman = has(&['%']) && has(&['P']);
    let has_floor_symbol = (has(&['.']) && !is_pacman) || has(&['0', '1']);
    let words_are_cells =
        filled().all(|line| line.words().all(|word| sheet::symbol_of(word.text).is_some()));
    let has_gaps = filled().any(|line| line.words().count() > 1);
    let are_numbers = filled().all(|line| line.words().all(|word| word.is_integer()));
    let fills_size =
        size.is_some_and(|(_, cols)| filled().all(|line| line.words().count() == cols));
    let has_empty_fields =
        !has_floor_symbol || filled().any(|line| line.text.trim().contains("\t\t"));
    let gaps_are_not_floor = has_floor_symbol || fills_size || is_evenly_spaced(lines, options);
    if words_are_cells && most_have('\t') && has_empty_fields {
        Style::Delimited('\t')
    } else if has_gaps && (are_numbers || (words_are_cells && gaps_are_not_floor)) {
        Style::Spaced
    } else if has_floor_symbol && !(has_gaps && options.wall.is_some()) {
        Style::Packed
    } else {
        Style::OpenFloor
    }
}

/// With `--wall`, floor can be any letter, and only the even spacing shows that blanks are gaps.
fn is_evenly_spaced(lines: &[Line], options: &ReadOptions) -> bool {
    let mut widths = lines.iter().filter(|line| !line.is_blank()).map(|line| {
        let words = line.words().count();
        (line.text.trim().chars().count() == 2 * words - 1).then_some(words)
    });
    let first = widths.next().flatten();
    options.wall.is_some() && first.is_some() && widths.all(|width| width == first)
}

fn packed(line: &Line, index: usize) -> Result<Vec<Mark>, ReadError> {
    let mut words = line.words();
    let Some(row) = words.next() else { return Ok(Vec::new()) };
    if words.next().is_some() {
        return Err(line
            .error(
                row.end(),
                label(
                    "a blank in a row whose floor is not blank",
                    "这一行夹着空格，而这个迷宫的空地并不用空格表示",
                ),
            )
            .hint(label(
                "remove it, or put // before what is no part of the row",
                "请删掉空格，或在不属于迷宫的内容前加上 //",
            )));
    }
    let marks =
        row.text.char_indices().map(|(at, symbol)| Mark::new(symbol, index, row.offset + at));
    Ok(marks.collect())
}

/// Where floor has a symbol of its own, the empty rows and columns round the maze are no part of it.
fn drop_stray_delimiters(sheet: &mut Sheet) {
    let filled = || sheet.marks().filter(|(_, mark)| mark.symbol != EMPTY).map(|(cell, _)| cell);
    let span = |part: fn(Cell) -> usize| {
        filled().map(part).min().unwrap_or(0)..filled().map(part).max().map_or(0, |last| last + 1)
    };
    let (rows, cols) = (span(|cell| cell.row), span(|cell| cell.col));
    let is_inside = |cell: Cell| rows.contains(&cell.row) && cols.contains(&cell.col);
    let has_floor_symbol = sheet.marks().any(|(_, mark)| matches!(mark.symbol, '.' | '0'));
    if has_floor_symbol
        && !sheet.marks().any(|(cell, mark)| mark.symbol == EMPTY && is_inside(cell))
        && sheet.rows[rows.clone()].iter().all(|row| row.len() > cols.start)
    {
        let cut = |row: &Vec<Mark>| row[cols.start..cols.end.min(row.len())].to_vec();
        sheet.rows = sheet.rows[rows].iter().map(cut).collect();
    }
}

/// Blanks are floor, so leading ones count, and trailing ones may have been trimmed.
fn open_floor(
    mut lines: Vec<Line>,
    size: Option<(usize, usize)>,
    notes: &mut Notes,
) -> Result<Sheet, ReadError> {
    if let Some((line, tab)) =
        lines.iter().find_map(|line| Some((line, line.text.trim().find('\t')?)))
    {
        let at = line.text.len() - line.text.trim_start().len() + tab;
        return Err(line
            .error(
                at,
                label(
                    "a tab, which could stand for any number of floor cells",
                    "这里有制表符，无法确定它代表几格空地",
                ),
            )
            .hint(label("replace tabs with spaces", "请把制表符换成空格")));
    }
    let (indent, width) = extent(&lines, size);
    drop_spacing(&mut lines, indent + width, size, notes);
    if let Some(short) = lines.iter().find(|line| line.text.chars().count() < indent + width) {
        notes.add(
            short.number,
            say!(
                "short rows are filled up to {width} cells with floor",
                "较短的行已用空地补足到 {width} 格"
            ),
        );
    }
    let mut sheet = Sheet { lines, ..Sheet::default() };
    for index in 0..sheet.lines.len() {
        let text = &sheet.lines[index].text;
        let written = text.trim_end().char_indices().skip(indent);
        let mut row: Vec<Mark> = written.map(|(at, symbol)| Mark::new(symbol, index, at)).collect();
        if row.len() < width {
            row.resize(width, Mark::new(EMPTY, index, text.len()));
        }
        sheet.push_row(row)?;
    }
    Ok(sheet)
}

/// Whether `symbols` are all one symbol that is not blank, as a side of a frame is.
fn is_solid(mut symbols: impl Iterator<Item = char>) -> bool {
    symbols.next().is_some_and(|first| !first.is_whitespace() && symbols.all(|next| next == first))
}

/// How many blanks before each row are an indent, and how wide the rows are.
///
/// Blanks outside a solid side wall cannot be walked to, so they are margin. Others are floor.
fn extent(lines: &[Line], size: Option<(usize, usize)>) -> (usize, usize) {
    let filled = || lines.iter().filter(|line| !line.is_blank()).map(|line| line.text.as_str());
    let column = |col: usize| filled().map(move |text| text.chars().nth(col).unwrap_or(' '));
    let blanks = filled().map(|text| text.len() - text.trim_start().len()).min().unwrap_or(0);
    let inked = filled().map(|text| text.trim_end().chars().count()).max().unwrap_or(1);
    if let Some((_, cols)) = size {
        let is_indented = inked > cols || is_solid(column(blanks)) && inked - blanks == cols;
        return (if is_indented { blanks } else { 0 }, cols);
    }
    let has_tab = filled().any(|text| text.starts_with('\t'));
    let indent = if has_tab || is_solid(column(blanks)) { blanks } else { 0 };
    // Trailing blanks are floor only if they square every row off.
    let mut lengths = filled().map(|text| text.chars().count());
    let squared = lengths.next().filter(|&first| lengths.all(|length| length == first));
    let end = if is_solid(column(inked - 1)) { inked } else { squared.unwrap_or(inked) };
    (indent, end - indent)
}

/// Removes the blank lines that are spacing. Any others are rows of floor.
fn drop_spacing(
    lines: &mut Vec<Line>,
    width: usize,
    size: Option<(usize, usize)>,
    notes: &mut Notes,
) {
    let filled: Vec<usize> = (0..lines.len()).filter(|&index| !lines[index].is_blank()).collect();
    let first = filled[0];
    let last = filled[filled.len() - 1];
    let is_double_spaced =
        filled.len() > 2 && filled.windows(2).all(|pair| lines[pair[0] + 1].text.is_empty());
    if size.map_or(is_double_spaced, |(rows, _)| rows == filled.len()) {
        if size.is_none() {
            notes.add(
                lines[first + 1].number,
                label(
                    "the blank line after each row is taken as spacing",
                    "每行后面的空行按行距处理",
                ),
            );
        }
        lines.retain(|line| !line.is_blank() || (size.is_none() && line.text.len() == width));
        return;
    }
    // At the top and bottom, only a row of blanks that is written out in full counts.
    let is_in_full = |line: &&Line| line.text.len() == width;
    let above = lines[..first].iter().rev().take_while(is_in_full).count();
    let below = lines[last + 1..].iter().take_while(is_in_full).count();
    let (mut from, mut to) = (first - above, last + 1 + below);
    if let Some((rows, _)) = size.filter(|&(rows, _)| to - from < rows) {
        // Trimmed rows of floor are empty lines, and the declared size says how many there are.
        from = 0;
        to = rows.clamp(last + 1, lines.len());
    }
    lines.truncate(to);
    lines.drain(..from);
}
