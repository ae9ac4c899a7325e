//! Where the run of a learner's program first differs from that of the same program with its fix.

use super::experiments::Fix;
use super::maze::{Diagnosis, Parting, Pointer};
use crate::record::outline::Kind;
use crate::record::recording::Recording;
use crate::record::words::HookRecord;

/// A failing case is small, so runs that are alike for this long are not followed further.
const MAX_MARKS: usize = 20_000;

/// The numbers of the lines that ran after `mark`, with no line twice running.
fn lines_after(
    recording: &Recording,
    mark: usize,
    renumber: impl Fn(usize) -> Option<usize>,
) -> Vec<usize> {
    let outline = &recording.code.outline;
    let line = |(record, _)| match record {
        HookRecord::Line(site) if outline[site].kind != Kind::Part => renumber(outline[site].line),
        _ => None,
    };
    let mut lines: Vec<_> = recording.trace.records(mark).filter_map(line).collect();
    lines.dedup();
    lines
}

/// The first variable that `call` begins with differently in the two runs, with both values.
fn unlike_state(own: &Recording, fixed: &Recording, call: usize) -> Option<[String; 3]> {
    own.trace.at_entry(call).find_map(|(variable, value)| {
        let name = &own.code.outline[variable].name;
        let (_, other) =
            fixed.trace.at_entry(call).find(|it| fixed.code.outline[it.0].name == *name)?;
        let differs = value.json() != other.json() && !value.is_unknown() && !other.is_unknown();
        differs.then(|| [crate::base::printable::printable(name), value.brief(), other.brief()])
    })
}

/// What differs first, and the moment of `own` that shows it.
pub fn find(own: &Diagnosis, fixed: &Diagnosis, fix: &Fix) -> Option<(Parting, Pointer)> {
    let old_numbers = fix.old_numbers();
    // The lines of the fix itself may come and go.
    let unchanged = |line: usize| Some(line).filter(|line| !fix.lines.contains(line));
    let as_numbered_before = |line: usize| unchanged((*old_numbers.get(line.checked_sub(1)?)?)?);
    let marks = own.trace.mark_count().min(fixed.trace.mark_count()).min(MAX_MARKS);
    let pointer = |mark: usize, lines_alike: Option<usize>| {
        let call = own.trace.running_at(mark);
        let history = own.history(call);
        let line_of = |index: usize| own.code.outline[history.lines[index].site].line;
        let first = history.lines.iter().position(|ran| ran.mark == mark).unwrap_or(0);
        // The last line that both ran, and then any of the fix's own.
        let mut index = first;
        let mut left = lines_alike.unwrap_or(0);
        while lines_alike.is_some()
            && history.lines.get(index + 1).is_some_and(|it| it.mark == mark)
        {
            let is_counted =
                line_of(index + 1) != line_of(index) && unchanged(line_of(index + 1)).is_some();
            if is_counted && left == 0 {
                break;
            }
            left -= usize::from(is_counted);
            index += 1;
        }
        Pointer { lines: fix.lines.clone(), call, index }
    };
    for mark in 0..marks {
        if mark > 0
            && let (call, true) = own.trace.mark(mark)
            && let Some([name, yours, fixed]) = unlike_state(own, fixed, call)
        {
            return Some((Parting::State { name, values: [yours, fixed] }, pointer(mark, None)));
        }
        let yours = lines_after(own, mark, unchanged);
        let theirs = lines_after(fixed, mark, as_numbered_before);
        let alike = yours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
        let calls_next =
            |run: &Recording| mark + 1 < run.trace.mark_count() && run.trace.mark(mark + 1).1;
        let calls = [calls_next(own), calls_next(fixed)];
        if yours != theirs || calls[0] != calls[1] {
            let parting = Parting::Lines {
                next: [yours.get(alike).copied(), theirs.get(alike).copied()],
                calls,
            };
            return Some((parting, pointer(mark, Some(alike))));
        }
    }
    None
}
