//! Each variable as a picture. A list or a string is a row of tiles, a list of lists or of strings is
//! a grid, a set or a map is chips, and a record is a picture for each field.

use super::marks::Marker;
use super::{Form, Mark, Picture, StateScene, Tile};
use crate::base::columns::shortened;
use crate::base::printable::printable;
use crate::record::backtracking::Backtracking;
use crate::record::heap::{Item, ObjectKind};
use crate::record::trace::CallId;
use crate::record::value::Value;

const MAX_TILE_WIDTH: usize = 16;
/// No screen shows more rows of a grid, so those near the latest change are taken.
const MAX_ROWS: usize = 64;
/// An array that is longer is likely declared larger than it is used.
const LONGEST_UNTRIMMED: usize = 10;

/// A variable, or a field of one.
struct Subject<'a> {
    name: String,
    variable: &'a str,
    path: Vec<usize>,
    value: Value<'a>,
    /// What it was as the search began.
    given: Option<Value<'a>>,
}

pub fn add_to<'a>(
    mut scene: StateScene,
    state: &[(&'a str, Value<'a>)],
    marker: &Marker<'a>,
) -> StateScene {
    for &(variable, value) in state {
        let name = name_on_stage(variable);
        let subject =
            Subject { name, variable, path: Vec::new(), value, given: marker.given(variable) };
        match value.kind() {
            Some(ObjectKind::Record) => {
                subject.fields().iter().for_each(|it| add(&mut scene, it, marker))
            }
            _ => add(&mut scene, &subject, marker),
        }
    }
    add_chessboard(&mut scene, marker);
    scene
}

fn add<'a>(scene: &mut StateScene, subject: &Subject<'a>, marker: &Marker<'a>) {
    let Subject { name, value, given, .. } = subject;
    let is_unknowable = value.is_unknown() && given.is_none_or(Value::is_unknown);
    let is_a_constant = name.len() > 1
        && !name.contains(char::is_lowercase)
        && !subject.is_changing(marker)
        && given.is_some_and(|it| it.is_like(*value));
    // Python's string of one letter is not an object.
    let is_text = value.letter().is_some() && given.is_some_and(Value::has_parts);
    // A word that is only ever replaced, such as a name, is no row of letters.
    let is_a_word = value.text().is_some()
        && !subject.is_changing(marker)
        && !given.is_some_and(|it| it.is_like(*value));
    if let Some((mask, width)) = value.number().zip(marker.search.mask_width(subject.variable)) {
        scene.pictures.push(subject.bits(mask, width, marker));
    } else if subject.is_a_grid() {
        scene.pictures.push(subject.grid(marker));
    } else if !is_a_word
        && (is_text || value.has_parts())
        && value.kind() != Some(ObjectKind::Record)
    {
        scene.pictures.push(subject.row(marker));
    } else if !is_unknowable && !is_a_constant {
        let mark = marker.just_now(subject.variable, &subject.path).unwrap_or_default();
        let text = shortened(&value.to_string(), 2 * MAX_TILE_WIDTH);
        scene.numbers.push((name.clone(), Tile { text, mark, ..Tile::default() }));
    }
}

fn is_blank(value: Value) -> bool {
    value.truth() == Some(false)
        || value.number() == Some(0)
        || value.item == Item::NOTHING
        || value.letter().is_some_and(|letter| ['.', ' ', '\0'].contains(&letter))
}

fn tile(value: Value, mark: Mark) -> Tile {
    let text = match (value.truth(), value.letter()) {
        (Some(true), _) => "✓".into(),
        (Some(false), _) | (_, Some('\0')) => "·".into(),
        _ if value.has_parts() && value.text().is_none() => value.to_string().replace(", ", ","),
        _ => value.bare(),
    };
    Tile { text: shortened(&text, MAX_TILE_WIDTH), mark, is_blank: is_blank(value), is_gone: false }
}

/// How many of an array's items are ever used. C is full of `int path[1000]`.
fn used_length(holder: Value, items: &[Value]) -> usize {
    let written = holder.object().map_or(0, |id| holder.heap.reach_of(id));
    let filled = items.iter().rposition(|it| !it.item.is_zero()).map_or(0, |last| last + 1);
    written.max(filled).min(items.len())
}

impl<'a> Subject<'a> {
    fn fields(&self) -> Vec<Self> {
        let given = self.given.map_or(Vec::new(), Value::entries);
        let field = |(index, (name, value)): (usize, (Value, Value<'a>))| Self {
            name: format!("{}.{}", self.name, name.bare()),
            variable: self.variable,
            path: vec![index],
            value,
            given: given.get(index).map(|it| it.1),
        };
        self.value.entries().into_iter().enumerate().map(field).collect()
    }

    /// A list that starts empty and collects words or pairs is a row. One that collects `.Q..` is a board.
    fn is_a_grid(&self) -> bool {
        let is_a_row = |it: &Value| {
            matches!(it.kind(), Some(ObjectKind::List | ObjectKind::Text | ObjectKind::Set))
        };
        let is_drawn =
            |it: &Value| it.text().is_some_and(|text| text.len() > 2 && text.contains('.'));
        let rows = self.value.items();
        let was_empty = self.given.is_some_and(|given| given.items().is_empty());
        let is_list = matches!(self.value.kind(), Some(ObjectKind::List));
        let are_rows = rows.iter().any(is_a_row)
            && rows.iter().all(|it| is_a_row(it) || it.letter().is_some() || it.is_unknown());
        let are_words = rows.iter().all(|it| it.text().is_some())
            && rows.iter().any(|it| it.items().len() != rows[0].items().len());
        is_list && are_rows && !are_words && (!was_empty || rows.iter().all(is_drawn))
    }

    fn is_changing(&self, marker: &Marker) -> bool {
        marker.search.is_ever_changed(self.variable)
    }

    /// The tiles of `holder`, which is at `path`. What has just been taken out of it is still drawn.
    fn tiles(
        &self,
        holder: Value,
        given: Option<Value>,
        path: &[usize],
        marker: &Marker,
    ) -> Vec<Tile> {
        let items = if holder.letter().is_some() { vec![holder] } else { holder.items() };
        let marks = marker.of_items(self.variable, holder, &items, given);
        let mark = |position: usize, at: usize| {
            marker.just_now(self.variable, &[path, &[position]].concat()).unwrap_or(marks[at])
        };
        if holder.kind() == Some(ObjectKind::Map) {
            let chip = |at: usize| {
                let text = format!("{}: {}", tile(items[at - 1], Mark::Given).text, items[at]);
                Tile {
                    text: shortened(&text, 2 * MAX_TILE_WIDTH),
                    mark: mark(at / 2, at),
                    ..Tile::default()
                }
            };
            return (1..items.len()).step_by(2).map(chip).collect();
        }
        let mut tiles: Vec<_> = (0..items.len()).map(|at| tile(items[at], mark(at, at))).collect();
        for (at, taken) in marker.just_taken(self.variable, path) {
            tiles.insert(
                at.min(tiles.len()),
                Tile { is_gone: true, ..tile(taken, Mark::JustUndone) },
            );
        }
        tiles
    }

    fn row(&self, marker: &Marker) -> Picture {
        let (items, more) = self.value.parts();
        let mut tiles = self.tiles(self.value, self.given, &self.path, marker);
        let is_fixed = self.value.kind() == Some(ObjectKind::List)
            && self.given.is_some_and(|given| given.parts().0.len() == items.len())
            && !marker.search.is_ever_resized(self.variable);
        let is_trimmed = is_fixed && !self.value.heap.is_python && items.len() > LONGEST_UNTRIMMED;
        if is_trimmed {
            tiles.truncate(used_length(self.value, &items).max(1));
        }
        let is_keyed = matches!(self.value.kind(), Some(ObjectKind::Set | ObjectKind::Map));
        Picture {
            name: self.name.clone(),
            form: if is_keyed { Form::Chips } else { Form::Row(is_fixed) },
            is_cut: more > 0 || (is_trimmed && tiles.len() < items.len()),
            rows: vec![tiles],
            is_changing: self.is_changing(marker),
        }
    }

    fn bits(&self, mask: i64, width: u32, marker: &Marker) -> Picture {
        let given = self.given.and_then(Value::number).unwrap_or(0);
        let bit = |index: u32| {
            let is_set = mask >> index & 1 == 1;
            let mark = if (mask ^ given) >> index & 1 == 1 { Mark::Chosen } else { Mark::Given };
            let mark = marker.just_now_in_mask(self.variable, index).unwrap_or(mark);
            Tile { text: u8::from(is_set).to_string(), mark, is_blank: !is_set, is_gone: false }
        };
        let rows = vec![(0..width).map(bit).collect()];
        Picture {
            name: self.name.clone(),
            form: Form::Row(true),
            rows,
            is_cut: false,
            is_changing: true,
        }
    }

    fn grid(&self, marker: &Marker) -> Picture {
        let (mut rows, more) = self.value.parts();
        let mut is_cut = more > 0 || rows.len() > MAX_ROWS;
        rows.truncate(MAX_ROWS);
        let contents: Vec<_> = rows.iter().map(|row| row.items()).collect();
        let mut cols = contents.iter().map(Vec::len).max().unwrap_or(0);
        if !self.value.heap.is_python && rows.len().max(cols) > LONGEST_UNTRIMMED {
            let used: Vec<_> =
                rows.iter().zip(&contents).map(|(&row, items)| used_length(row, items)).collect();
            let all_rows = rows.len();
            let all_cols = cols;
            rows.truncate(used.iter().rposition(|&length| length > 0).unwrap_or(0) + 1);
            cols = used.into_iter().max().unwrap_or(0).max(1);
            is_cut |= rows.len() < all_rows || cols < all_cols;
        }
        let given = self.given.map_or(Vec::new(), Value::items);
        let row = |(index, &row): (usize, &Value)| {
            let path = [&self.path[..], &[index]].concat();
            let mut tiles = self.tiles(row, given.get(index).copied(), &path, marker);
            // A whole row can be added, or replaced, as a string is.
            let is_new = !given.is_empty() || self.given.is_none();
            let whole = marker.just_now(self.variable, &path).or((!is_new).then_some(Mark::Chosen));
            for tile in tiles.iter_mut().filter(|tile| !tile.is_blank) {
                tile.mark = whole
                    .filter(|_| tile.mark != Mark::Given || given.is_empty())
                    .unwrap_or(tile.mark);
            }
            tiles.truncate(cols);
            tiles
        };
        let tiles: Vec<Vec<Tile>> = rows.iter().enumerate().map(row).collect();
        let cells = || contents.iter().flatten().copied();
        let is_digit =
            |it: Value| is_blank(it) || it.bare().parse::<u8>().is_ok_and(|digit| digit < 10);
        let is_sudoku = tiles.len() == 9
            && tiles.iter().all(|row| row.len() == 9)
            && cells().all(is_digit)
            && tiles
                .iter()
                .flatten()
                .any(|it| it.mark == Mark::Given && !it.is_blank && it.text != "1");
        let blank = cells().find(|&it| is_blank(it)).map(|it| it.to_string());
        Picture {
            name: self.name.clone(),
            form: Form::Grid { box_side: if is_sudoku { 3 } else { 1 }, blank },
            rows: tiles,
            is_cut,
            is_changing: self.is_changing(marker),
        }
    }
}

/// Marks the cell that `call` is on, if its arguments say and nothing has just been written.
pub fn mark_the_cell(scene: &mut StateScene, search: &Backtracking, call: CallId) -> Option<()> {
    let (grid, [row, col]) = search.cell_of(call)?;
    let picture = scene.pictures.iter_mut().find(|it| it.name == name_on_stage(grid))?;
    let is_new = |tile: &Tile| matches!(tile.mark, Mark::JustChosen | Mark::JustUndone);
    if !picture.rows.iter().flatten().any(is_new) {
        picture.rows.get_mut(row)?.get_mut(col)?.mark = Mark::LookedAt;
    }
    Some(())
}

fn name_on_stage(variable: &str) -> String {
    printable(variable.trim_start_matches("self."))
}

/// A program about queens often keeps only the column of each. This draws the board that they mean.
fn add_chessboard(scene: &mut StateScene, marker: &Marker) -> Option<()> {
    let (variable, columns) = marker.search.columns_of_queens()?;
    let name = name_on_stage(variable);
    let list =
        scene.pictures.iter().find(|it| it.name == name && matches!(it.form, Form::Row(_)))?;
    let empty = Tile { is_blank: true, ..Tile::default() };
    let mut rows = vec![vec![empty; columns.clone().count()]; columns.clone().count()];
    let placed = list.rows[0].iter().filter(|it| !matches!(it.mark, Mark::Given | Mark::Left));
    for (row, queen) in rows.iter_mut().zip(placed) {
        let column = queen.text.parse().ok().filter(|column| columns.contains(column));
        if let Some(column) = column.map(|column: i64| (column - columns.start) as usize) {
            row[column] = Tile { text: "Q".into(), is_blank: false, ..queen.clone() };
        }
    }
    let form = Form::Grid { box_side: 1, blank: None };
    scene
        .pictures
        .insert(0, Picture { name: String::new(), form, rows, is_cut: false, is_changing: true });
    Some(())
}
