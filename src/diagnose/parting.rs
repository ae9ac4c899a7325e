//! Where the run of a learner's program first differs from that of the same program with its fix.

use super::experiments::Fix;
use super::maze::{Diagnosis, Next, Parting, Pointer};
use crate::record::outline::Kind;
use crate::record::recording::Recording;
use crate::record::trace::CallId;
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

/// The moment after `mark` at which `own` has run `count` lines that are not `changed`, and then any that are.
fn moment_after(
    own: &Diagnosis,
    mark: usize,
    count: usize,
    changed: &[usize],
) -> (Option<CallId>, usize) {
    let call = own.trace.running_at(mark);
    let history = own.history(call);
    let line_of = |index: usize| own.code.outline[history.lines[index].site].line;
    let mut index = history.lines.iter().position(|ran| ran.mark == mark).unwrap_or(0);
    let mut counted = 0;
    while history.lines.get(index + 1).is_some_and(|ran| ran.mark == mark) {
        let next = line_of(index + 1);
        counted += usize::from(next != line_of(index) && !changed.contains(&next));
        if counted > count {
            break;
        }
        index += 1;
    }
    (call, index)
}

/// What a run does once it has run `count` of its `lines` after `mark`.
fn next_of(run: &Recording, mark: usize, lines: &[usize], count: usize) -> Next {
    match lines.get(count) {
        Some(&line) => Next::Line(line),
        None if mark + 1 == run.trace.mark_count() => Next::End,
        None if run.trace.mark(mark + 1).1 => Next::Call,
        None => Next::Return,
    }
}

/// What differs first, and the moment of `own` that shows it.
pub fn find(own: &Diagnosis, fixed: &Diagnosis, fix: &Fix) -> Option<(Parting, Pointer)> {
    let old_numbers = fix.old_numbers();
    let changed: Vec<_> =
        fix.changed_lines().into_iter().filter(|it| it.0 == '-').map(|it| it.1).collect();
    // The lines that the fix changes may come and go, and so are not compared.
    let unchanged = |line: usize| Some(line).filter(|line| !changed.contains(line));
    let as_numbered_before = |line: usize| unchanged((*old_numbers.get(line.checked_sub(1)?)?)?);
    let pointer = |(call, index)| Pointer { lines: fix.lines.clone(), call, index };
    for mark in 0..own.trace.mark_count().min(fixed.trace.mark_count()).min(MAX_MARKS) {
        if mark > 0
            && let (call, true) = own.trace.mark(mark)
            && let Some([name, yours, other]) = unlike_state(own, fixed, call)
        {
            return Some((
                Parting::State { name, values: [yours, other] },
                pointer((Some(call), 0)),
            ));
        }
        let yours = lines_after(own, mark, unchanged);
        let others = lines_after(fixed, mark, as_numbered_before);
        let alike = yours.iter().zip(&others).take_while(|(a, b)| a == b).count();
        let next = [next_of(own, mark, &yours, alike), next_of(fixed, mark, &others, alike)];
        if next[0] != next[1] {
            return Some((Parting::Next(next), pointer(moment_after(own, mark, alike, &changed))));
        }
    }
    None
}
