//! The `.map` files of the Moving AI pathfinding benchmarks.

use super::ReadError;
use super::lines::{Line, Lines};
use super::prose::is_prose;
use super::sheet::{Mark, Sheet};
use crate::base::locale::{Label, label, say};
use crate::maze::MAX_SIDE;

/// Out of bounds (`@`, `O`), trees, and water, which cannot be entered from land.
const WALLS: &str = "@OTW";
const SHAPE: Label = label(
    "a map has the lines `type octile`, `height H`, `width W` and `map`, then its rows",
    "地图文件应先有 `type octile`、`height H`、`width W`、`map` 四行，然后才是地图",
);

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
                let cause =
                    say!("the map has more than its {height} rows", "地图超过了所说的 {height} 行");
                return Err(line.error_at_start(cause).hint(SHAPE));
            }
            lines.notes.skipped(line.number, row);
            continue;
        }
        let cells = row.chars().count();
        if cells != width {
            let cause = say!(
                "this row has {cells} cells, but the map is {width} wide",
                "这一行有 {cells} 格，但地图的宽度是 {width}"
            );
            return Err(line.error_at_start(cause).hint(SHAPE));
        }
        let index = sheet.lines.len();
        let indent = line.text.len() - line.text.trim_start().len();
        sheet.rows.push(
            row.char_indices().map(|(at, symbol)| Mark::new(symbol, index, indent + at)).collect(),
        );
        sheet.lines.push(line);
    }
    if sheet.rows.len() < height {
        let cause = say!(
            "only {found} of the map's {height} rows follow",
            "地图应有 {height} 行，实际只有 {found} 行",
            found = sheet.rows.len()
        );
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
            let cause = say!(
                "a side must be a number from 1 to {MAX_SIDE}",
                "边长必须是 1 到 {MAX_SIDE} 之间的整数"
            );
            side.ok_or_else(|| line.error_at_start(cause).hint(SHAPE))
        };
        match (&words[..], height, width) {
            (["type", _], ..) => {}
            (["height", number], ..) => height = Some(side(number)?),
            (["width", number], ..) => width = Some(side(number)?),
            (["map"], Some(height), Some(width)) => return Ok((height, width, line)),
            _ => {
                return Err(line
                    .error_at_start(label("the map's header is incomplete", "地图的文件头不完整"))
                    .hint(SHAPE));
            }
        }
    }
    Err(ReadError::new(label(
        "the input ends in the map's header",
        "地图的文件头还没写完，输入就结束了",
    ))
    .hint(SHAPE))
}
