//! Finding which of a function's numbers say what cell it is on, and how they count.
//!
//! Every way of reading them is tried on a few short searches. The right one begins on S or D,
//! moves a cell at a time, and goes on from no wall.

use rustc_hash::FxHashSet;

use super::values;
use crate::maze::{Maze, Point, Puzzle};
use crate::record::outline::{Outline, VariableId};
use crate::record::trace::{CallId, Trace};

/// The mazes that a program is run on to learn how it names a cell. They are not symmetric, so that
/// a row cannot be mistaken for a column. The first two have a route, and the third has none. The
/// last two fail the parity check, for a program that has that check backwards.
const SAMPLE_MAZES: [&str; 5] = [
    "4 6 6 ..X... X..S.X ..X... .D...X",
    "6 4 8 X..X ..D. .XX. ...X .S.. X..X",
    "6 4 4 X..X ..D. .XX. ...X .S.. X..X",
    "4 6 7 ..X... X..S.X ..X... .D...X",
    "6 4 7 X..X ..D. .XX. ...X .S.. X..X",
];
/// The later mazes are used only if these showed no recursion.
pub const USUAL_SAMPLES: usize = 3;
pub const CALLS_STUDIED: usize = 200;
/// What an argument that cannot be read stands for.
const NOWHERE: Point = Point { row: -9999, col: -9999 };

pub fn sample_mazes() -> impl Iterator<Item = Puzzle> {
    SAMPLE_MAZES.iter().map(|text| text.parse().expect("the samples are mazes"))
}

/// A variable, and the index of one of the numbers in it. A negative index counts from the end, for
/// a program that keeps its path in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot(VariableId, isize);

#[derive(Clone, Copy, Debug)]
enum Form {
    RowAndCol(Slot, Slot),
    /// `row * width + col`.
    Packed(Slot, Width),
}

#[derive(Clone, Copy, Debug)]
enum Width {
    ColsPlus(i32),
    Fixed(i32),
}

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    form: Form,
    /// What the program calls the top left cell.
    corner: Point,
    pub is_from_door: bool,
    /// Its first calls are already a step from where it starts.
    pub skips_start: bool,
    /// How well it suits what was seen.
    pub score: f64,
}

/// The numbers in each variable, as a call begins.
type Numbers = Vec<(VariableId, Vec<i32>)>;

impl Slot {
    fn of(self, numbers: &Numbers) -> Option<i32> {
        let (_, all) = numbers.iter().find(|(variable, _)| *variable == self.0)?;
        all.get(if self.1 < 0 { all.len().checked_add_signed(self.1)? } else { self.1 as usize })
            .copied()
    }
}

/// A short search.
pub struct Sample<'a> {
    maze: &'a Maze,
    trace: &'a Trace,
    calls: Vec<Numbers>,
}

impl<'a> Sample<'a> {
    pub fn new(puzzle: &'a Puzzle, trace: &'a Trace, outline: &Outline) -> Self {
        let numbers = |call| {
            let arguments = trace.arguments(call, outline);
            arguments.map(|(variable, value)| (variable, values::numbers(value))).collect()
        };
        let calls = (0..trace.call_count().min(CALLS_STUDIED)).map(numbers);
        Self { maze: &puzzle.maze, trace, calls: calls.collect() }
    }
}

/// How well a reading suits the samples. The shares are from 0 to 1.
struct Fit {
    /// The share of the samples whose first call is where the search should begin.
    beginnings: f64,
    /// The share of the calls that are beside their caller.
    steps: f64,
    /// Whether no call went on from a wall or from off the grid.
    keeps_to_floor: bool,
    /// The different places that it went on from.
    places: usize,
    /// Whether it has made no move, or has moved along both rows and columns.
    turns: bool,
}

impl Fit {
    /// So many steps, each to a neighbour and none through a wall, are no accident.
    fn is_a_clean_walk(&self) -> bool {
        self.steps > 0.9 && self.keeps_to_floor && self.places >= 12
    }

    fn score(&self) -> f64 {
        let floor = if self.is_a_clean_walk() { 5.0 } else { f64::from(self.keeps_to_floor) / 2.0 };
        4.0 * self.beginnings + 2.0 * self.steps + floor
    }

    /// A faulty program may get either its start or its steps wrong, but hardly both. So many
    /// readings are tried, though, that one of them begins on S in any one maze by chance. It must
    /// do so from `several_starts`, or else step like a search as well.
    fn is_convincing(&self, is_lopsided: bool, several_starts: bool) -> bool {
        let steps_well = self.turns && (self.steps > 0.9 || self.places == 0);
        let begins_well = self.beginnings > 0.9 && is_lopsided;
        self.is_a_clean_walk() || (begins_well && (several_starts || steps_well))
    }
}

impl Reading {
    /// `names` are those of the row and the column, if the learner has given them.
    pub fn find(
        samples: &[Sample],
        outline: &Outline,
        names: Option<&[String; 2]>,
    ) -> Option<Self> {
        let samples: Vec<_> = samples.iter().filter(|sample| !sample.calls.is_empty()).collect();
        let slots = slots(samples.first()?, outline);
        let named = |name: &String| slots.iter().find(|(_, names)| names.contains(name));
        let mut forms = Vec::new();
        if let Some([row, col]) = names {
            forms.push(Form::RowAndCol(named(row)?.0, named(col)?.0));
        } else {
            for (row, _) in &slots {
                let others = slots.iter().filter(|(col, _)| col != row);
                forms.extend(others.map(|(col, _)| Form::RowAndCol(*row, *col)));
            }
            let widths =
                (0..=2).map(Width::ColsPlus).chain((6..=20).chain([32, 100]).map(Width::Fixed));
            for width in widths {
                forms.extend(slots.iter().map(|(slot, _)| Form::Packed(*slot, width)));
            }
        }
        let has_many_roots = samples.iter().any(|it| it.trace.children(None).nth(1).is_some());
        // On the top row, any 0 would pass for the row of S.
        let is_lopsided = samples.iter().any(|it| {
            let ends = [it.maze.start(), it.maze.door()];
            ends.iter().all(|end| end.row != end.col && end.row.min(end.col) > 0)
        });
        let several_starts = samples.iter().any(|it| it.maze.start() != samples[0].maze.start());
        let mut best: Option<Self> = None;
        let place = |slot| slots.iter().position(|it| it.0 == slot).unwrap_or(0);
        for form in forms {
            let are_together =
                matches!(form, Form::RowAndCol(row, col) if place(row).abs_diff(place(col)) == 1);
            for (row, col) in [(0, 0), (1, 1), (1, 0), (0, 1), (2, 2)] {
                for (is_from_door, skips_start) in [(false, false), (true, false), (false, true)] {
                    let reading = Self {
                        form,
                        corner: Point { row, col },
                        is_from_door,
                        skips_start,
                        score: 0.0,
                    };
                    let fit = reading.fit(&samples);
                    let score = fit.score() + if are_together { 1.0 } else { 0.0 };
                    // One maze cannot tell an odd way of counting from a misplaced S.
                    let is_usual = row == col && row < 2;
                    let is_believed = (several_starts || is_usual)
                        && fit.is_convincing(is_lopsided, several_starts);
                    let is_possible =
                        (has_many_roots || !skips_start) && (names.is_some() || is_believed);
                    if is_possible && best.is_none_or(|best| score > best.score) {
                        best = Some(Self { score, ..reading });
                    }
                }
            }
        }
        best
    }

    fn fit(&self, samples: &[&Sample]) -> Fit {
        let mut beginnings = 0;
        let mut moves = 0u32;
        let mut steps = 0;
        let mut keeps_to_floor = true;
        let mut places = FxHashSet::default();
        let mut changes_row = false;
        let mut changes_col = false;
        for (sample, Sample { maze, trace, calls }) in samples.iter().enumerate() {
            let origin = Point::from(if self.is_from_door { maze.door() } else { maze.start() });
            let points: Vec<_> = calls.iter().map(|numbers| self.decode(numbers, maze)).collect();
            beginnings += u32::from(match self.skips_start {
                true => origin.direction_to(points[0]).is_some(),
                false => origin == points[0],
            });
            for (call, &point) in points.iter().enumerate() {
                let Some(from) = trace.parent(call).map(|parent| points[parent]) else { continue };
                moves += 1;
                changes_row |= from.row != point.row;
                changes_col |= from.col != point.col;
                places.insert((sample, from.row, from.col));
                steps += u32::from(from.direction_to(point).is_some());
                keeps_to_floor &= from.cell_in(maze).is_some_and(|cell| !maze.is_wall(cell));
            }
        }
        let steps = f64::from(steps) / f64::from(moves.max(1));
        let places = places.len();
        Fit {
            beginnings: f64::from(beginnings) / samples.len() as f64,
            steps,
            keeps_to_floor,
            places,
            turns: moves == 0 || (changes_row && changes_col),
        }
    }

    fn decode(&self, numbers: &Numbers, maze: &Maze) -> Point {
        let own = match self.form {
            Form::RowAndCol(row, col) => row.of(numbers).zip(col.of(numbers)),
            Form::Packed(slot, width) => {
                let width = match width {
                    Width::ColsPlus(more) => maze.cols() as i32 + more,
                    Width::Fixed(width) => width,
                };
                slot.of(numbers).map(|place| (place.div_euclid(width), place.rem_euclid(width)))
            }
        };
        own.map_or(NOWHERE, |(row, col)| Point {
            row: row.saturating_sub(self.corner.row),
            col: col.saturating_sub(self.corner.col),
        })
    }

    pub fn point(&self, trace: &Trace, call: CallId, maze: &Maze) -> Point {
        let slots = self.slots();
        let cell = trace.at_entry(call).filter(|it| slots.iter().any(|slot| slot.0 == it.0));
        self.decode(
            &cell.map(|(variable, value)| (variable, values::numbers(value))).collect(),
            maze,
        )
    }

    /// Those of the row and the column, which are one if they are packed.
    fn slots(&self) -> [Slot; 2] {
        let (Form::RowAndCol(first, second) | Form::Packed(first @ second, _)) = self.form;
        [first, second]
    }

    /// Whether the cell of `call` is told by plain numbers, and not by what a list or an object holds.
    pub fn is_in_numbers(&self, trace: &Trace, call: CallId) -> bool {
        let slots = self.slots();
        let mut cell = trace.at_entry(call).filter(|it| slots.iter().any(|slot| slot.0 == it.0));
        cell.all(|(_, value)| !value.has_parts())
    }

    /// The row and the column of `point` as the program counts them.
    pub fn in_own_terms(&self, point: Point) -> [i32; 2] {
        [point.row + self.corner.row, point.col + self.corner.col]
    }

    /// Whether it names the column before the row.
    pub fn has_col_first(&self) -> bool {
        matches!(self.form, Form::RowAndCol(row, col) if (col.0.0, col.1) < (row.0.0, row.1))
    }

    pub fn counts_from_zero(&self) -> bool {
        self.corner == Point { row: 0, col: 0 }
    }

    /// The numbers that `call` begins with that could count its steps: those in no list, and not
    /// its cell.
    pub fn other_numbers(
        &self,
        trace: &Trace,
        outline: &Outline,
        call: CallId,
    ) -> Vec<(VariableId, i32)> {
        let plain = trace.arguments(call, outline).filter(|&(_, value)| !values::is_list(value));
        let all = plain.flat_map(|(variable, value)| {
            (0..).zip(values::numbers(value)).map(move |it| (variable, it))
        });
        let others =
            all.filter(|&(variable, (index, _))| !self.slots().contains(&Slot(variable, index)));
        others.map(|(variable, (_, number))| (variable, number)).collect()
    }
}

/// Whether these traces, one for each sample maze, are of a flood fill and not of the search. A
/// flood fill counts no steps, and makes the same calls on the second and the third maze, which
/// differ only in T.
pub fn is_flood(traces: &[Trace], outline: &Outline, reading: Option<Reading>) -> bool {
    let [_, longer, shorter, ..] = traces else { return false };
    let counts = |reading: Reading| {
        let [before, after] = [0, 1].map(|call| reading.other_numbers(longer, outline, call));
        before.iter().zip(after).any(|(before, after)| before.1 != after.1)
    };
    longer.call_count() == shorter.call_count()
        && longer.call_count() > 8
        && !reading.is_some_and(counts)
}

/// The numbers that could be a row or a column, each with the names that it answers to.
fn slots(sample: &Sample, outline: &Outline) -> Vec<(Slot, Vec<String>)> {
    const MAX_PER_VARIABLE: usize = 4;
    const MAX_SLOTS: usize = 16;
    let mut slots = Vec::new();
    for (variable, value) in sample.trace.arguments(0, outline) {
        let name = &outline[variable].name;
        for (index, (_, field)) in (0..).zip(values::named_numbers(value)).take(MAX_PER_VARIABLE) {
            let last = name.rsplit(['.', '>']).next().unwrap_or(name);
            let part = ["first", "second"].get(index as usize).map(|part| format!("{name}.{part}"));
            let names = [
                name.clone(),
                last.into(),
                format!("{name}[{index}]"),
                format!("{name}.{field}"),
                format!("{name}->{field}"),
                field,
            ];
            slots.push((Slot(variable, index), names.into_iter().chain(part).collect()));
        }
        let count =
            |numbers: &Numbers| numbers.iter().find(|it| it.0 == variable).map(|it| it.1.len());
        if sample.calls.iter().any(|numbers| count(numbers) != count(&sample.calls[0])) {
            slots.extend([-2, -1].map(|index| (Slot(variable, index), Vec::new())));
        }
    }
    slots.truncate(MAX_SLOTS);
    slots
}
