//! The question, and the parity proof: in colours first, and then as a sum.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::{Reveal, Workspace};
use crate::base::columns::left_aligned;
use crate::base::locale::Locale;
use crate::maze::{Colour, Puzzle};
use crate::text::{self, proof as words};
use crate::ui::screen::{Screen, styled_lines};
use crate::ui::theme::{Ink, Theme};

const MAX_WIDTH: u16 = 48;
const SWATCH_WIDTH: usize = 7;

/// It stands level with `board` where it can.
pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace, reveal: Reveal, board: Rect) {
    let theme = screen.theme;
    let puzzle = workspace.puzzle();
    let width = area.width.min(MAX_WIDTH);
    let locale = screen.locale;
    let prose = |text: &str, style| styled_lines(&[(text, style)], width);
    let end = (reveal != Reveal::Nothing).then(|| colour_after(puzzle, puzzle.steps));
    let [long, brief] = words::colours(puzzle.steps).map(|pair| pair.map(|it| it.pick(locale)));
    let [you, door] = if long[0].width() + SWATCH_WIDTH < width.into() { long } else { brief };
    let fact = |label: &str, colour| {
        let label = left_aligned(label, you.width().max(door.width()) + 1);
        Line::from_iter([Span::raw(label), swatch(colour, theme, locale)])
    };
    let (badge, tone, meaning) = words::verdict(puzzle, workspace.run().refusal());
    let verdict = match reveal {
        Reveal::Nothing => Line::styled(words::HIDDEN[locale], theme.strong()),
        _ => Line::from_iter([
            Span::styled(format!(" {} ", badge[locale]), theme.badge(tone)),
            Span::raw(format!(" {}", meaning[locale])),
        ]),
    };
    let rule = "─".repeat(usize::from(width).saturating_sub(words::TITLE[locale].width() + 1));
    let title = [
        Span::styled(words::TITLE[locale], theme.strong()),
        Span::styled(format!(" {rule}"), theme.border()),
    ];
    let mut paragraphs = vec![
        prose(&text::bars::question(puzzle.steps)[locale], theme.strong()),
        [vec![Line::from_iter(title)], prose(words::WHY[locale], theme.text())].concat(),
        Vec::from_iter((reveal == Reveal::All).then(|| strip(puzzle, width, theme))),
        vec![fact(&you, end), fact(&door, Some(puzzle.maze.door().colour()))],
        vec![verdict],
        prose(&words::sums(puzzle, reveal != Reveal::Nothing)[locale], theme.faint()),
    ];
    paragraphs.retain(|lines| !lines.is_empty());

    // Short of room, the gaps go first, and then the question, which the header has too.
    let height = usize::from(area.height);
    let is_spaced = paragraphs.iter().map(|lines| lines.len() + 1).sum::<usize>() <= height + 1;
    let lines = if is_spaced { paragraphs.join(&Line::default()) } else { paragraphs.concat() };
    let cut = if lines.len() > height { paragraphs[0].len() } else { 0 };
    let drop = board.height.saturating_sub(lines.len() as u16) / 2;
    screen.lines(
        Rect { y: area.y + drop, height: area.height - drop, ..area },
        lines.into_iter().skip(cut),
    );
}

fn colour_after(puzzle: &Puzzle, steps: usize) -> Colour {
    let start = puzzle.maze.start().colour();
    if steps.is_multiple_of(2) { start } else { start.other() }
}

fn square(colour: Colour) -> Ink {
    Ink::Floor { is_light: colour == Colour::Light, is_strong: true }
}

/// A colour's name on that colour, or a question mark.
fn swatch(colour: Option<Colour>, theme: Theme, locale: Locale) -> Span<'static> {
    let Some(colour) = colour else { return Span::styled("   ?   ", theme.highlight()) };
    let fill = theme.texture(square(colour));
    let name = text::colour(colour)[locale];
    let after = fill.to_string().repeat((SWATCH_WIDTH - 1).saturating_sub(name.width()));
    Span::styled(format!("{fill}{name}{after}"), theme.on(square(colour)).bold())
}

/// A square for each step from S to T. If they do not all fit, the middle ones are left out.
fn strip(puzzle: &Puzzle, width: u16, theme: Theme) -> Line<'static> {
    let steps = puzzle.steps;
    let width = usize::from(width);
    let side = (steps.to_string().len() + 1).max(3);
    let square = |step: usize| {
        let ink = square(colour_after(puzzle, step));
        let label = if step == 0 { "S".into() } else { step.to_string() };
        let text = format!("{label:^side$}").replace(' ', &theme.texture(ink).to_string());
        Span::styled(text, theme.on(ink))
    };
    let count = (width / side).max(4);
    if steps < count {
        return (0..=steps).map(square).collect();
    }
    let gap = Span::styled(format!("{:^side$}", "…"), theme.faint());
    (0..count - 3).map(square).chain([gap]).chain((steps - 1..=steps).map(square)).collect()
}
