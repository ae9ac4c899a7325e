//! A recorded program, shown as its own source and its own calls.

use std::iter::successors;

use unicode_width::UnicodeWidthStr;

use super::{
    CodeHeight, CodeLine, CodeView, FrameDetail, LineMark, Presenter, Remark, ShownVariable, Stack,
    StackFrame,
};
use crate::base::columns::indent;
use crate::base::locale::Text;
use crate::base::printable::printable;
use crate::diagnose::maze::{Diagnosis, Savings};
use crate::listing::Language;
use crate::playback::{Panel, Player, Recorded};
use crate::program::source;
use crate::record::trace::CallId;
use crate::search::Reason;
use crate::text::panels::Nodes;
use crate::text::{Tone, debug};

const VARIABLE_ROWS: usize = 2;
/// The heading, a blank row above the variables, and a line of the source to spare.
const OTHER_ROWS: usize = 3;
/// The pointer, the mark of a suspect line, and a space after the number.
const GUTTER: usize = 3;
/// The source scrolls, so it can do with this many rows.
const MIN_ROWS: u16 = 12;
/// The most columns or rows that it asks for.
const MAX_SIZE: usize = 100;

/// It holds the run at its start, and takes it to wherever the player is.
pub struct ProgramPresenter(pub Recorded);

impl ProgramPresenter {
    pub(super) fn diagnosis(&self) -> &Diagnosis {
        &self.0.diagnosis
    }

    fn has_cells(&self) -> bool {
        self.diagnosis().walk.is_some()
    }
}

pub(super) fn call_of(node_number: u64) -> CallId {
    node_number as usize - 1
}

impl Presenter for ProgramPresenter {
    fn panels(&self) -> &'static [Panel] {
        match self.savings() {
            Some(_) => &[Panel::Tree, Panel::Code, Panel::Stack, Panel::Savings],
            None => &[Panel::Tree, Panel::Code, Panel::Stack],
        }
    }

    fn code(&self, player: &Player, _: Language) -> Option<CodeView> {
        let moment = self.0.at(player.position()).moment(player.lines_run())?;
        let source = &self.diagnosis().code;
        let site = &source.outline[moment.ran.site];
        let function = source.lines_of(Some(site.function));
        let suspects = self.diagnosis().suspect_lines();

        let line = |number: usize| CodeLine {
            text: source.line(number).into(),
            mark: (number == site.line).then_some(LineMark::Running),
            is_suspect: suspects.contains(&number),
            remark: moment.ran.outcome.filter(|_| number == site.line).map(Remark::Outcome),
        };
        let variables = moment.variables.iter().map(|variable| ShownVariable {
            name: printable(&variable.name),
            value: Text::verbatim(&variable.value),
            is_new: variable.is_new,
        });
        Some(CodeView {
            lines: (1..=source.lines.len()).map(line).collect(),
            comment: source.language.comment(),
            focus: site.line - 1,
            function: function.start() - 1..*function.end(),
            surroundings: 0..source.lines.len(),
            keeps_indents: source.language == source::Language::Python,
            margin: indent(source.line(*function.start())),
            can_suspect: true,
            variables: variables.collect(),
            variable_rows: VARIABLE_ROWS,
            is_pickable: false,
        })
    }

    fn code_title(&self, _: Language) -> &str {
        &self.diagnosis().code.name
    }

    /// Enough for all of the search's function.
    fn code_height(&self, _: &Player, _: Language) -> CodeHeight {
        let function = self.diagnosis().code.lines_of(self.diagnosis().function());
        let rows = (function.count() + OTHER_ROWS + VARIABLE_ROWS).min(MAX_SIZE) as u16;
        CodeHeight { min_rows: rows.min(MIN_ROWS), rows }
    }

    fn code_width(&self) -> Option<u16> {
        let source = &self.diagnosis().code;
        let function = source.lines_of(self.diagnosis().function());
        let margin = indent(source.line(*function.start()));
        let widest = function.map(|line| source.line(line).width()).max()?;
        let digits = source.lines.len().to_string().len().max(2);
        Some((widest - margin + GUTTER + digits).min(MAX_SIZE) as u16)
    }

    fn stack(&self, player: &Player, frames: usize) -> Stack {
        let diagnosis = self.diagnosis();
        let moment = self.0.at(player.position()).moment(player.lines_run());
        let newest = moment.and_then(|moment| moment.call);
        let frame = |call| {
            let shared = diagnosis.shared(call);
            let shared = shared.map(|(name, value)| (printable(name), value.brief()));
            StackFrame {
                call: debug::call(diagnosis, call, true),
                short_call: debug::call(diagnosis, call, false),
                detail: FrameDetail::Variables(shared.collect()),
            }
        };
        let calls = successors(newest, |&call| diagnosis.trace.parent(call));
        Stack {
            calls: newest.map_or(0, |call| diagnosis.trace.depth(call) + 1),
            frames: calls.take(frames).map(frame).collect(),
            ..Stack::default()
        }
    }

    fn nodes(&self) -> Nodes {
        Nodes::Calls
    }

    fn node_name(&self, number: u64) -> Option<Text> {
        (!self.has_cells()).then(|| debug::call(self.diagnosis(), call_of(number), false))
    }

    fn leaf(&self, number: u64, has_returned: bool) -> Option<(Text, Tone)> {
        let call = call_of(number);
        if has_returned {
            return Some(debug::leaf(self.diagnosis(), call));
        }
        let arguments = || Text::verbatim(debug::arguments(self.diagnosis(), call));
        (!self.has_cells()).then(|| (arguments(), Tone::Good))
    }

    fn ending(&self, number: u64, _: Reason) -> Text {
        let call = call_of(number);
        if self.has_cells() {
            return debug::leaf(self.diagnosis(), call).0;
        }
        self.diagnosis().trace.result(call).map(Text::verbatim).unwrap_or_default()
    }

    fn total_calls(&self) -> Option<usize> {
        Some(self.diagnosis().calls())
    }

    fn savings(&self) -> Option<&Savings> {
        self.diagnosis().savings.as_ref()
    }

    fn has_fault(&self) -> bool {
        self.diagnosis().fault.is_some()
    }
}
