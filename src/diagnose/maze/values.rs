//! What the audit asks of a learner's values: which numbers are in one, and whether it says YES.

use crate::record::heap::ObjectKind;
use crate::record::outline::Role;
use crate::record::recording::Recording;
use crate::record::value::Value;
use crate::record::words::HookRecord;

/// Of a longer list only the first and the last three items are looked at.
const LONGEST_LIST: usize = 12;
const ENDS: usize = 3;
/// A value with more numbers is a grid, and says nothing of where one call is.
const MAX_NUMBERS: usize = 20;
const MAX_NESTING: usize = 3;

/// The whole numbers in `value`, in order, each with the name of the field that holds it, if one does.
pub fn named_numbers(value: Value) -> Vec<(i32, String)> {
    let mut found = Vec::new();
    gather(value, "", MAX_NESTING, &mut found);
    if found.len() > MAX_NUMBERS { Vec::new() } else { found }
}

pub fn numbers(value: Value) -> Vec<i32> {
    named_numbers(value).into_iter().map(|(number, _)| number).collect()
}

fn gather(value: Value, name: &str, nesting: usize, found: &mut Vec<(i32, String)>) {
    if let Some(number) = value.number() {
        return found.extend(i32::try_from(number).map(|number| (number, name.into())));
    }
    match value.kind().filter(|_| nesting > 0 && found.len() <= MAX_NUMBERS) {
        Some(ObjectKind::Record) => {
            for (name, field) in value.entries() {
                gather(field, &name.bare(), nesting - 1, found);
            }
        }
        Some(ObjectKind::List | ObjectKind::Tuple | ObjectKind::Set) => {
            let mut items = value.items();
            if items.len() > LONGEST_LIST {
                items.drain(ENDS..items.len() - ENDS);
            }
            items.into_iter().for_each(|item| gather(item, "", nesting - 1, found));
        }
        _ => {}
    }
}

pub fn is_list(value: Value) -> bool {
    matches!(value.kind(), Some(ObjectKind::List | ObjectKind::Set))
}

/// Whether it is true, above 0 or YES, or is a list of just that.
pub fn says_yes(value: Value) -> bool {
    let alone = match value.items()[..] {
        [only] if is_list(value) => only,
        _ => value,
    };
    alone.truth() == Some(true)
        || alone.number().is_some_and(|number| number > 0)
        || alone.text().is_some_and(|text| text == "YES")
}

/// What a statement that wrote to `variable` has just set: the variable, or one field of it.
pub fn just_set(variable: Value) -> Value {
    let last = variable.time.checked_sub(1).map(|time| variable.heap.change_at(time));
    match last.filter(|change| Some(change.object) == variable.object()) {
        Some(change) if variable.kind().is_some_and(ObjectKind::has_keys) => {
            variable.with(change.item)
        }
        _ => variable,
    }
}

/// Whether `name` was seen to hold one number or truth value, and so is no table or set.
pub fn is_plain_variable(recording: &Recording, name: &str) -> bool {
    const MARKS_STUDIED: usize = 50;
    let trace = &recording.trace;
    let is_plain = |(record, time)| {
        let HookRecord::Value(variable, item) = record else { return false };
        let variable = &recording.code.outline[variable];
        let value = trace.value(item, time);
        variable.role != Role::Context
            && variable.name.rsplit('.').next() == Some(name)
            && (value.number().is_some() || value.truth().is_some())
    };
    (0..trace.mark_count()).take(MARKS_STUDIED).flat_map(|mark| trace.records(mark)).any(is_plain)
}
