//! The `.map` files of the Moving AI pathfinding benchmarks.

use super::ReadError;
use super::lines::{Line, Lines};
use super::prose::is_prose;
use super::sheet::{Mark, Sheet};
use crate::maze::MAX_SIDE;

/// Out of bounds (`@`, `O`), trees, and water, which cannot be entered from land.
const WALLS: &str = "@OTW";
const SHAPE: &str =
    "a map has the lines `type octile`, `height H`, `width W` and `map`, then its rows";

pub fn starts_at(line: &Line) -> bool {
    line.words().map(|word| word.text).eq(["type", "octile"])
}

pub fn read(lines: &mut Lines) -> Result<Sheet, ReadError> {
    let (height, width, map) = read_header(lines)?;
    let mut sheet = Sheet { known_walls: Some(WALLS), ..Sheet::default() };
    while let Some(line) = lines.next_filled()? {
        let row = line.text.trim();
        if sheet.rows.len() == height {
            if !is_prose(row, WALLS) {
                let cause = format!("the map has more than its {height} rows");
                return Err(line.error_at_start(cause).hint(SHAPE));
            }
            lines.notes.skipped(line.number, row);
            continue;
        }
        let cells = row.chars().count();
        if cells != width {
            let cause = format!("this row has {cells} cells, but the map is {width} wide");
            return Err(line.error_at_start(cause).hint(SHAPE));
        }
        let (index, indent) = (sheet.lines.len(), line.text.len() - line.text.trim_start().len());
        sheet.rows.push(
            row.char_indices().map(|(at, symbol)| Mark::new(symbol, index, indent + at)).collect(),
        );
        sheet.lines.push(line);
    }
    if sheet.rows.len() < height {
        let cause = format!("only {} of the map's {height} rows follow", sheet.rows.len());
        return Err(map.error_at_start(cause).hint(SHAPE));
    }
    Ok(sheet)
}

/// The height, the width and the line `map`.
fn read_header(lines: &mut Lines) -> Result<(usize, usize, Line), ReadError> {
    let (mut height, mut width) = (None, None);
    while let Some(line) = lines.next_filled()? {
        let words: Vec<&str> = line.words().map(|word| word.text).take(3).collect();
        let side = |number: &str| {
            let side = number.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
            let cause = format!("a side must be a number from 1 to {MAX_SIDE}");
            side.ok_or_else(|| line.error_at_start(cause).hint(SHAPE))
        };
        match (&words[..], height, width) {
            (["type", _], ..) => {}
            (["height", number], ..) => height = Some(side(number)?),
            (["width", number], ..) => width = Some(side(number)?),
            (["map"], Some(height), Some(width)) => return Ok((height, width, line)),
            _ => return Err(line.error_at_start("the map's header is incomplete").hint(SHAPE)),
        }
    }
    Err(ReadError::new("the input ends in the map's header").hint(SHAPE))
}
