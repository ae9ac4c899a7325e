//! Where a search first tells of success: by what a call returns, or by setting a flag.

use super::values::{just_set, numbers, says_yes};
use crate::record::outline::{Kind, Outline, Role, SiteId, VariableId};
use crate::record::trace::{CallId, Trace};
use crate::record::value::Value;
use crate::record::words::HookRecord;

#[derive(Clone, Copy, Debug)]
pub struct Signal {
    pub call: CallId,
    /// The mark that it comes after.
    pub mark: usize,
    /// The last line before it. A recording of calls alone has none.
    pub site: Option<SiteId>,
    /// The flag that was set, or `None` if the call returned its success.
    pub flag: Option<VariableId>,
}

pub fn first(trace: &Trace, outline: &Outline, function: SiteId) -> Option<Signal> {
    let callers = outline.callers(function);
    let mut seen = rustc_hash::FxHashSet::default();
    // `found = 1` sets a flag, but `steps++` does not, though both give 1. A number is taken for a
    // flag only if each line that changes it is under an `if` whose body makes no call of the
    // search, or whose condition makes one.
    let is_apart = |site: SiteId| {
        let guard =
            outline.guards(site).next().filter(|(guard, _)| outline[*guard].kind == Kind::Test);
        guard.is_some_and(|(guard, _)| {
            callers.contains(&guard) || !callers.iter().any(|&call| outline.is_under(call, guard))
        })
    };
    let is_flag = |variable: VariableId, value: Value, site: SiteId| {
        let writes_it = |site: &SiteId| outline.writes(*site, variable);
        let mut writers = outline.sites_in(outline[site].function).filter(writes_it);
        writes_it(&site)
            && says_yes(just_set(value))
            && (numbers(just_set(value)).is_empty() || writers.all(is_apart))
    };
    for mark in 1..trace.mark_count() {
        let Some(call) = trace.running_at(mark) else { continue };
        let is_last = trace.returned(call) == Some(mark + 1);
        if !seen.insert((trace.segment_id(mark), is_last)) {
            continue;
        }
        let mut site = None;
        for (record, time) in trace.records(mark) {
            match record {
                HookRecord::Line(line) => site = Some(line),
                HookRecord::Value(variable, item)
                    if matches!(outline[variable].role, Role::Shared | Role::Argument)
                        && site.is_some_and(|site| {
                            is_flag(variable, trace.value(item, time), site)
                        }) =>
                {
                    return Some(Signal { call, mark, site, flag: Some(variable) });
                }
                _ => {}
            }
        }
        if is_last && trace.result(call).is_some_and(says_yes) {
            return Some(Signal { call, mark, site, flag: None });
        }
    }
    None
}
