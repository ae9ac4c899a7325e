//! The parity card: the colours of S and D, the arithmetic, and the verdict.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::Workspace;
use crate::maze::{Cell, Colour};
use crate::text::{Tone, panels as label};
use crate::ui::screen::Screen;
use crate::ui::theme::Ink;

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace, hides_verdict: bool) {
    let (theme, puzzle) = (screen.theme, workspace.puzzle());
    let inside = screen.text_frame(area, label::CHECK);
    let end = |name, cell: Cell| {
        let ink = Ink::Floor { is_light: cell.colour() == Colour::Light, is_strong: true };
        let fill = theme.texture(ink);
        let swatch = Span::styled(format!("{fill}{name}{fill}"), theme.on(ink).bold());
        Line::from_iter([swatch, Span::raw(format!("  {}", label::end_colour(name, cell)))])
    };
    let sums = label::sums(puzzle, hides_verdict).map(|(name, sum)| {
        let name = Span::styled(format!("{name:14}"), theme.faint());
        Line::from_iter([name, Span::styled(sum, theme.strong())])
    });
    let refusal = workspace.player.run().refusal();
    let (verdict, tone) = match hides_verdict {
        true => (label::VERDICT_HIDDEN, Tone::Plain),
        false => label::check_verdict(puzzle, refusal),
    };
    let paragraphs = [
        vec![Line::raw(label::WHY_COLOURS)],
        vec![end('S', puzzle.maze.start()), end('D', puzzle.maze.door())],
        vec![Line::raw(label::colours_need(puzzle))],
        sums.into(),
        vec![Line::from(Span::styled(format!(" {verdict} "), theme.badge(tone)))],
    ];

    let is_spaced = usize::from(inside.height) >= paragraphs.iter().map(|p| p.len() + 1).sum();
    let gap = || is_spaced.then(Line::default);
    let lines: Vec<Line> =
        paragraphs.into_iter().flat_map(|p| gap().into_iter().chain(p)).collect();
    let cut = lines.len().saturating_sub(inside.height.into());
    screen.lines(inside, lines.into_iter().skip(cut));
}
