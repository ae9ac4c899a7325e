//! The program, with the line that has just run and the variables.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::Workspace;
use crate::base::locale::Text;
use crate::listing::{Origin, SourceLine, Statement, listing, tokens};
use crate::playback;
use crate::search::Settings;
use crate::text::{Tone, code as text};
use crate::ui::Theme;
use crate::ui::screen::{Screen, row};

/// The heading above the listing, and the variables under it.
const OTHER_ROWS: u16 = 2;

fn lines(workspace: &Workspace) -> Vec<SourceLine> {
    listing(workspace.display.language, workspace.run().settings())
}

/// The rows that the panel needs for `walk`, and for the whole listing.
pub fn heights(workspace: &Workspace) -> (u16, u16) {
    let lines = lines(workspace);
    (function_at(&lines, 0).len() as u16 + OTHER_ROWS, lines.len() as u16 + OTHER_ROWS + 1)
}

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let (theme, run, lines) = (screen.theme, workspace.run(), lines(workspace));
    let Some(ran) = workspace.player.line() else { return };
    let current = lines.iter().position(|line| line.statement == Some(ran.statement)).unwrap_or(0);
    let shown = window(&lines, current, usize::from(area.height - 1));
    for (place, index) in area.rows().zip(shown.clone()) {
        let is_current = index == current;
        let number = format!("{}{:2} ", if is_current { '▶' } else { ' ' }, index + 1);
        let code = tokens(&lines[index].text, workspace.display.language.comment())
            .into_iter()
            .map(|(piece, token)| Span::styled(piece, theme.token(token)));
        let line = Line::from_iter([Span::styled(number, theme.faint())].into_iter().chain(code));
        // A line that an `if` guards runs only because the test was true.
        let is_guard = index + 1 == current && lines[index].text.trim_start().starts_with("if");
        let outcome = if is_current { ran.outcome } else { is_guard.then_some(true) };
        let remark = remark(lines[index].statement, outcome, run.settings(), screen);
        let has_room = |remark: &Span| line.width() + remark.width() < place.width.into();
        if let Some(remark) = remark.filter(has_room) {
            screen.widget(place, Line::from(remark).right_aligned());
        }
        screen.widget(place, line);
        if is_current {
            screen.highlight(place);
        }
    }
    let gap = usize::from(shown.len() + 1 < area.height.into());
    screen.widget(row(area, shown.len() + gap), variables(&ran, workspace, theme));
}

/// The lines of the function that holds line `index`.
fn function_at(lines: &[SourceLine], index: usize) -> Range<usize> {
    let is_blank = |line: &SourceLine| line.text.is_empty();
    let first = lines[..index].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
    first..lines[index..].iter().position(is_blank).map_or(lines.len(), |blank| index + blank)
}

/// Everything if it fits, or else the current function, or else the lines round the pointer.
fn window(lines: &[SourceLine], current: usize, rows: usize) -> Range<usize> {
    let function = function_at(lines, current);
    if lines.len() <= rows {
        return 0..lines.len();
    }
    if function.len() <= rows {
        return if function.start == 0 {
            function
        } else {
            function.end.saturating_sub(rows)..function.end
        };
    }
    let first = current.saturating_sub(rows / 2).clamp(function.start, function.end - rows);
    first..first + rows
}

/// What stands at the end of a line: the outcome of its test, or what the line is for.
fn remark(
    statement: Option<Statement>,
    outcome: Option<bool>,
    settings: Settings,
    screen: &Screen,
) -> Option<Span<'static>> {
    let (theme, locale) = (screen.theme, screen.locale);
    let statement = statement?;
    let is_bug = matches!(statement.origin(), Origin::Mistake(_)) || !statement.is_in(settings);
    Some(match (outcome, statement.origin()) {
        _ if matches!(statement, Statement::FloodLoop | Statement::ExitLoop) => return None,
        (Some(is_true), _) => Span::styled(text::outcome(is_true)[locale], theme.strong()),
        _ if is_bug => Span::styled(text::BUG[locale], theme.badge(Tone::Bad)),
        (_, Origin::Rule(_)) => Span::styled(text::tag(statement)?[locale], theme.cut()),
        _ => Span::styled(text::tag(statement)?[locale], theme.tone(Tone::Good)),
    })
}

fn variables(ran: &playback::Line, workspace: &Workspace, theme: Theme) -> Line<'static> {
    let pair = |(name, value): (_, Text)| {
        [
            Span::styled(format!(" {name}="), theme.faint()),
            Span::styled(format!("{} ", value[workspace.display.locale]), theme.strong()),
        ]
    };
    text::variables(ran, workspace.run()).into_iter().flat_map(pair).collect()
}
