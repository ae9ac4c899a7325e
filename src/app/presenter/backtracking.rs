//! A recorded program that is not about a maze: its state, and a tree of its choices.

use super::program::{ProgramPresenter, call_of};
use super::{Choice, CodeHeight, CodeView, LineMark, Presenter, Remark, Stack};
use crate::app::state::StateScene;
use crate::base::locale::Text;
use crate::listing::Language;
use crate::playback::{Panel, Player, Recorded};
use crate::record::backtracking::Backtracking;
use crate::record::outline::Kind;
use crate::search::Reason;
use crate::text::panels::Nodes;
use crate::text::{Tone, backtracking as words, debug};

pub struct BacktrackingPresenter {
    /// It shows the source and the stack.
    program: ProgramPresenter,
}

impl BacktrackingPresenter {
    /// `None` for a program in a maze.
    pub fn of(run: &Recorded) -> Option<Self> {
        run.diagnosis.backtracking.as_ref().map(|_| Self { program: ProgramPresenter(run.clone()) })
    }

    fn search(&self) -> &Backtracking {
        self.program.diagnosis().backtracking.as_ref().expect("it was there when this was made")
    }
}

impl Presenter for BacktrackingPresenter {
    fn panels(&self) -> &'static [Panel] {
        &[Panel::Tree, Panel::Code, Panel::Stack, Panel::Results]
    }

    fn code(&self, player: &Player, language: Language) -> Option<CodeView> {
        let search = self.search();
        let source = &search.recording.code;
        let run = self.program.0.at(player.position());
        let moment = run.moment(player.lines_run())?;
        let mut code = self.program.code(player, language)?;
        // The stage has the other variables.
        let mut is_local = moment.variables.iter().map(|it| it.is_local || moment.ran.frame > 0);
        code.variables.retain(|_| moment.call.is_none() || is_local.next() == Some(true));
        code.variable_rows = 1;

        // A call that has done nothing yet is shown at the line that made it.
        let has_only_begun =
            source.outline[moment.ran.site].kind == Kind::Function && !player.is_between_events();
        let calling = run
            .event_call()
            .filter(|_| has_only_begun)
            .and_then(|it| search.arrival(it).calling_line);
        if let Some(line) = calling.filter(|line| code.function.contains(&(line - 1))) {
            code.lines[code.focus].mark = None;
            code.focus = line - 1;
            code.lines[code.focus].mark = Some(LineMark::Running);
        }
        for (number, line) in (1..).zip(&mut code.lines) {
            let role = search.role_of_line(number).map(|role| Remark::Part(words::role(role)));
            line.remark = line.remark.or(role);
        }
        Some(code)
    }

    fn code_title(&self, language: Language) -> &str {
        self.program.code_title(language)
    }

    fn code_height(&self, player: &Player, language: Language) -> CodeHeight {
        self.program.code_height(player, language)
    }

    fn code_width(&self) -> Option<u16> {
        // For the word at the end of a line, such as "explore".
        const REMARK: u16 = 8;
        self.program.code_width().map(|width| width + REMARK)
    }

    fn stack(&self, player: &Player, frames: usize) -> Stack {
        self.program.stack(player, frames)
    }

    fn state(&self, player: &Player) -> Option<StateScene> {
        Some(StateScene::of(&self.program.0.at(player.position()), player, self.search()))
    }

    fn nodes(&self) -> Nodes {
        Nodes::Calls
    }

    fn node_name(&self, number: u64) -> Option<Text> {
        Some(debug::call(self.program.diagnosis(), call_of(number), false))
    }

    fn choice(&self, number: u64) -> Option<Choice> {
        let search = self.search();
        let call = call_of(number);
        let trace = &search.recording.trace;
        let has_result = trace.descendants(call) > 0
            && !search.results.after_mark(trace.entered(call)).is_empty();
        let succeeds = trace.result(call).is_some_and(|value| value.truth() == Some(true));
        Some(Choice { label: words::choice(&search.label(call)), has_result, succeeds })
    }

    /// A result is made by the time that its call is on show, so it need not have returned.
    fn leaf(&self, number: u64, has_returned: bool) -> Option<(Text, Tone)> {
        let search = self.search();
        let call = call_of(number);
        if search.recording.trace.descendants(call) > 0 {
            return None;
        }
        words::leaf(search, &search.ending(call))
            .filter(|&(_, tone)| has_returned || tone == Tone::Found)
    }

    fn ending(&self, number: u64, _: Reason) -> Text {
        self.leaf(number, true).map(|(words, _)| words).unwrap_or_default()
    }

    fn total_calls(&self) -> Option<usize> {
        self.program.total_calls()
    }

    fn has_fault(&self) -> bool {
        self.program.has_fault()
    }
}
