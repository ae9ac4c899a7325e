//! The search tree near the path. The path is the trunk, and each frame's other directions branch
//! off it: finished ones folded to their size, and those still to try.
//!
//! ```text
//! ● (0,0)  5 left
//! ├─ → × 3 visits, dead-end
//! ├─ ↓ to try
//! ● (0,1)  4 left
//! ```

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::arrow;
use crate::app::Workspace;
use crate::playback::Point;
use crate::playback::tree::{Branch, Tree};
use crate::search::inspect::Attempt;
use crate::text::{Tone, panels as label};
use crate::ui::Theme;
use crate::ui::screen::Screen;

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let (theme, now) = (screen.theme, workspace.player.lanes()[0].now());
    let Some(tree) = &now.tree else {
        return screen.prose(area, label::TREE_IS_REBUILDING, theme.faint());
    };
    if let Some((root, branches)) = tree.root() {
        let whole = format!("× S {}  {}", root.at, label::branch(*root));
        let twigs = branches.iter().map(|&branch| failed(root.at, branch, theme));
        return screen.lines(area, [Line::styled(whole, theme.strong())].into_iter().chain(twigs));
    }
    if workspace.run().visits() == 0 {
        return screen.prose(area, label::TREE_IS_EMPTY, theme.faint());
    }
    // From the head upwards, for as many levels as there is room.
    let (mut lines, mut hidden) = (Vec::new(), now.run.path_len());
    while hidden > 0 {
        let level = level(workspace, tree, hidden - 1, theme);
        let needed = lines.len() + level.len() + usize::from(hidden > 1);
        if needed > area.height.into() && !lines.is_empty() {
            break;
        }
        lines.splice(..0, level);
        hidden -= 1;
    }
    if hidden > 0 {
        let summary = label::folded_levels(hidden, tree.visits_above(hidden));
        lines.insert(0, Line::styled(summary, theme.faint()));
    }
    screen.lines(area, lines);
}

fn level(workspace: &Workspace, tree: &Tree, depth: usize, theme: Theme) -> Vec<Line<'static>> {
    let search = workspace.player.run();
    let (cell, left) = (search.point_at(depth), workspace.puzzle().steps - depth);
    let style = if depth + 1 == search.path_len() { theme.highlight() } else { theme.accent() };
    let way_in =
        depth.checked_sub(1).and_then(|up| search.point_at(up).direction_to(cell)).map(arrow);
    let mut lines = vec![Line::from_iter([
        Span::styled(format!("● {} {cell}", way_in.unwrap_or('S')), style),
        Span::styled(format!("  {}", label::steps_left(left)), theme.faint()),
    ])];
    lines.extend(tree.finished(depth).iter().map(|&branch| failed(cell, branch, theme)));
    let attempts = search.attempts(depth).into_iter();
    let waiting = attempts.filter(|&(_, attempt)| attempt == Attempt::Waiting && left > 0);
    let ways: String = waiting.flat_map(|(direction, _)| [arrow(direction), ' ']).collect();
    if !ways.is_empty() && search.answer().is_none() {
        lines.push(twig(Span::styled(ways + label::TO_TRY, theme.faint()), theme));
    }
    lines
}

fn failed(from: Point, branch: Branch, theme: Theme) -> Line<'static> {
    let way = from.direction_to(branch.at).map_or('?', arrow);
    twig(Span::styled(format!("{way} × {}", label::branch(branch)), theme.tone(Tone::Bad)), theme)
}

fn twig(text: Span, theme: Theme) -> Line {
    Line::from_iter([Span::styled("├─ ", theme.accent()), text])
}
