//! Our own search, shown as its listing and its calls of `walk`.

use std::ops::Range;
use std::rc::Rc;

use super::{
    CodeHeight, CodeLine, CodeView, FrameDetail, LineMark, Presenter, Remark, ShownVariable, Stack,
    StackFrame,
};
use crate::base::locale::Text;
use crate::listing::{Language, Origin, SourceLine, Statement, listing};
use crate::maze::{Point, Puzzle};
use crate::playback::{Event, OnMaze, Panel, Player, Run};
use crate::search::Settings;
use crate::text::panels::Nodes;
use crate::text::{self, code as words};

/// The heading above the listing, and the variables under it.
const OTHER_ROWS: u16 = 2;

pub struct SearchPresenter(pub Rc<Puzzle>);

impl Presenter for SearchPresenter {
    fn panels(&self) -> &'static [Panel] {
        &[Panel::Tree, Panel::Code, Panel::Stack, Panel::Rules, Panel::Ladder, Panel::Routes]
    }

    fn code(&self, player: &Player, language: Language) -> Option<CodeView> {
        let ran = player.line()?;
        let settings = player.run().settings();
        let source = listing(language, settings);
        let focus = source.iter().position(|line| line.statement == Some(ran.statement));
        let focus = focus.unwrap_or(0);
        let function = function_at(&source, focus);

        let line = |(index, SourceLine { text, statement }): (usize, SourceLine)| {
            // A line that an `if` guards runs only because the test was true.
            let is_guard = index + 1 == focus && text.trim_start().starts_with("if");
            let outcome = if index == focus { ran.outcome } else { is_guard.then_some(true) };
            CodeLine {
                text,
                mark: (index == focus).then_some(LineMark::Running),
                remark: statement.and_then(|statement| remark(statement, outcome, settings)),
                is_suspect: false,
            }
        };
        let variable =
            |(name, value): (&str, Text)| ShownVariable { name: name.into(), value, is_new: false };
        let variables = words::variables(&ran, OnMaze { run: player.run(), puzzle: &self.0 });
        Some(CodeView {
            lines: source.into_iter().enumerate().map(line).collect(),
            comment: language.comment(),
            focus,
            surroundings: 0..function.end,
            function,
            variables: variables.into_iter().map(variable).collect(),
            variable_rows: 1,
            ..CodeView::default()
        })
    }

    fn code_title(&self, language: Language) -> &str {
        words::language(language)
    }

    fn code_height(&self, player: &Player, language: Language) -> CodeHeight {
        let source = listing(language, player.run().settings());
        let walk = function_at(&source, 0);
        CodeHeight {
            min_rows: walk.len() as u16 + OTHER_ROWS,
            rows: source.len() as u16 + OTHER_ROWS + 1,
        }
    }

    fn stack(&self, player: &Player, frames: usize) -> Stack {
        let run = player.run();
        // Lines that return a YES leave the path as it is, but take their calls off the stack.
        let calls = match player.line().filter(|_| player.is_between_events()) {
            Some(line) => line.depth.map_or(0, |depth| depth + 1),
            None => run.path_len(),
        };
        let returned = match run.last_event() {
            Event::Return { at, depth, .. } if !player.is_between_events() => {
                Some(call(run, at, depth))
            }
            _ => None,
        };
        Stack {
            calls,
            frames: (0..calls).rev().take(frames).map(|depth| frame(run, depth)).collect(),
            returned,
            directions: run.settings().order.directions().into(),
        }
    }

    fn nodes(&self) -> Nodes {
        Nodes::Visits
    }
}

/// The lines of the function that holds line `index`. Blank lines part the functions.
fn function_at(lines: &[SourceLine], index: usize) -> Range<usize> {
    let is_blank = |line: &SourceLine| line.text.is_empty();
    let start = lines[..index].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
    let end = lines[index..].iter().position(is_blank).map_or(lines.len(), |blank| index + blank);
    start..end
}

/// The outcome of a line's test, or else what the line is for.
fn remark(statement: Statement, outcome: Option<bool>, settings: Settings) -> Option<Remark> {
    let is_bug = matches!(statement.origin(), Origin::Mistake(_)) || !statement.is_in(settings);
    match (outcome, statement.origin()) {
        _ if matches!(statement, Statement::FloodLoop | Statement::ExitLoop) => None,
        (Some(is_true), _) => Some(Remark::Outcome(is_true)),
        _ if is_bug => Some(Remark::Bug),
        (_, Origin::Rule(_)) => words::tag(statement).map(Remark::Rule),
        _ => words::tag(statement).map(Remark::Part),
    }
}

fn call(run: &dyn Run, Point { row, col }: Point, depth: usize) -> String {
    format!("walk({row}, {col}, {})", run.to_go(depth))
}

fn frame(run: &dyn Run, depth: usize) -> StackFrame {
    let call = Text::verbatim(call(run, run.point_at(depth), depth));
    // With no steps to go a call returns before its loop.
    let detail = match run.to_go(depth) {
        0 => FrameDetail::Note(text::panels::NO_STEPS_TO_GO),
        _ => FrameDetail::Attempts(run.attempts(depth)),
    };
    StackFrame { short_call: call.clone(), call, detail }
}
