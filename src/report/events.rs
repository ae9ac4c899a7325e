//! What `debug --trace` prints: a line of JSON for each call, result, output and return of a search.

use std::io;

use serde::{Serialize, Serializer};
use serde_json::Value as Json;

use crate::base::locale::Text;
use crate::record::backtracking::{Backtracking, ChoiceLabel, Found};
use crate::record::heap::Time;
use crate::record::outline::Kind;
use crate::record::printed;
use crate::record::trace::CallId;
use crate::record::words::HookRecord;
use crate::text;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum EventJson<'a> {
    Call {
        function: &'a str,
        depth: usize,
        /// The line that made it, or for a call from the harness that of its function.
        line: usize,
        choice: Option<Text>,
        #[serde(serialize_with = "in_order")]
        values: Vec<(&'a str, Json)>,
    },
    Result {
        line: usize,
        value: Json,
    },
    Output {
        line: usize,
        text: String,
    },
    Return {
        depth: usize,
        line: usize,
        value: Json,
    },
}

/// As an object, whose keys stay in the order of the function's parameters.
fn in_order<S: Serializer>(values: &[(&str, Json)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|(name, value)| (name, value)))
}

/// Follows a recording from its start, and knows the line that each running function is on.
struct Reader<'a> {
    search: &'a Backtracking,
    /// The innermost last, each with whether it is a `return`.
    lines: Vec<(usize, bool)>,
}

/// Gives each event to `take`, in order.
pub fn each(
    search: &Backtracking,
    mut take: impl FnMut(&EventJson) -> io::Result<()>,
) -> io::Result<()> {
    let trace = &search.recording.trace;
    let mut reader = Reader { search, lines: vec![(0, false)] };
    for mark in 0..trace.mark_count() {
        if mark > 0 {
            let (call, is_entered) = trace.mark(mark);
            take(&if is_entered { reader.call(call) } else { reader.leave(call) })?;
        }
        let mut events = reader.output_after(mark);
        events.extend(reader.results_after(mark));
        events.sort_by_key(|&(time, _)| time);
        events.iter().try_for_each(|(_, event)| take(event))?;
    }
    Ok(())
}

impl<'a> Reader<'a> {
    fn line(&self) -> (usize, bool) {
        self.lines.last().copied().unwrap_or_default()
    }

    fn call(&self, call: CallId) -> EventJson<'a> {
        let recording = &self.search.recording;
        let own = recording.trace.function(call).map_or(0, |it| recording.code.outline[it].line);
        let state = self.search.state_at_entry(call).into_iter();
        let label = self.search.label(call);
        let is_a_choice = !matches!(label, ChoiceLabel::Start | ChoiceLabel::Nothing);
        EventJson::Call {
            function: recording.name_of_call(call),
            depth: recording.trace.depth(call),
            line: Some(self.line().0).filter(|&line| line > 0).unwrap_or(own),
            choice: is_a_choice.then(|| text::backtracking::choice(&label)),
            values: state.map(|(name, value)| (name, value.json())).collect(),
        }
    }

    fn leave(&mut self, call: CallId) -> EventJson<'a> {
        let recording = &self.search.recording;
        let (line, is_a_return) = self.line();
        self.lines.pop();
        let last = || *recording.code.lines_of(recording.trace.function(call)).end();
        EventJson::Return {
            depth: recording.trace.depth(call),
            line: if is_a_return { line } else { last() },
            value: recording.trace.result(call).map_or(Json::Null, |value| value.json()),
        }
    }

    /// Follows the lines up to the next mark. What one line prints there is one event.
    fn output_after(&mut self, mark: usize) -> Vec<(Time, EventJson<'a>)> {
        let (trace, outline) = (&self.search.recording.trace, &self.search.recording.code.outline);
        // For each line that prints in turn: its number, and the times.
        let mut runs = Vec::<(usize, Time, Time)>::new();
        for (record, time) in trace.records(mark) {
            match record {
                HookRecord::Enter(function) => self.lines.push((outline[function].line, false)),
                HookRecord::Leave(_) => _ = self.lines.pop(),
                HookRecord::Line(site) => {
                    let is_a_return = outline[outline.statement(site)].kind == Kind::Return;
                    self.lines.pop();
                    self.lines.push((outline[site].line, is_a_return));
                }
                HookRecord::Changes(count) => {
                    let times = printed::times_within(&trace.heap, time - Time::from(count)..time);
                    let (Some(&first), Some(&last)) = (times.first(), times.last()) else {
                        continue;
                    };
                    match runs.last_mut().filter(|run| run.0 == self.line().0) {
                        Some(run) => run.2 = last,
                        None => runs.push((self.line().0, first, last)),
                    }
                }
                _ => {}
            }
        }
        let event = |(line, first, last)| {
            (
                first,
                EventJson::Output { line, text: printed::between(&trace.heap, first..last + 1) },
            )
        };
        runs.into_iter().map(event).collect()
    }

    fn results_after(&self, mark: usize) -> Vec<(Time, EventJson<'a>)> {
        let search = self.search;
        let recording = &search.recording;
        let indices = search.results.after_mark(mark);
        if indices.is_empty() {
            return Vec::new();
        }
        let history = search.history(recording.trace.running_at(mark));
        let event = |index| {
            let ran = history.lines.get(search.results.line_of(index, &history, search));
            let line = ran.map_or(0, |ran| recording.code.outline[ran.site].line);
            let value = match search.results.get(index, recording) {
                Found::Value(value) | Found::Count(_, value) | Found::Success(value) => {
                    value.json()
                }
                Found::Printed(text) => text.trim_end().into(),
            };
            (ran.map_or(0, |ran| ran.ended), EventJson::Result { line, value })
        };
        indices.map(event).collect()
    }
}
