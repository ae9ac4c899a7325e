//! The search tree, with depth across and a row for each leaf.
//!
//! ```text
//! 0         5 steps   10    T = 13
//! ●┬●─●─●─●─●┬●─●─● × dead end
//!  │         ╰●─●┬●─●─●─●─●─● × out of steps
//!  │             ╰●─◉
//!  ╰○ not tried yet
//! ```

mod choices;
mod columns;
mod sketch;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::{Action, Workspace};
use crate::base::columns::shortened;
use crate::playback::{Event, Move, Run};
use crate::text::Tone;
use crate::text::panels::{self as text, Nodes};
use crate::ui::screen::{Screen, Target, row};
use crate::ui::theme::{Ink, Theme};
use columns::Columns;
use sketch::{Sketch, Twig};

fn has_cells(run: &dyn Run) -> bool {
    run.grid().is_some()
}

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let theme = screen.theme;
    let run = workspace.run();
    let nodes = workspace.presenter.nodes();
    let tree = match &workspace.player.lanes()[0].now().tallies.tree {
        None => return screen.prose(area, text::TREE_IS_REBUILDING, theme.faint()),
        Some(_) if workspace.presenter.total_calls() == Some(0) => {
            return screen.prose(area, text::NO_TREE, theme.text());
        }
        Some(_) if run.visits() == 0 => {
            return screen.prose(area, text::TREE_IS_EMPTY, theme.faint());
        }
        Some(_) if area.height < 2 => return,
        Some(tree) => tree,
    };
    let presenter = &workspace.presenter;
    let has_choices = presenter.choice(1).is_some();
    let columns = match has_choices {
        true => choices::columns(tree, workspace, area),
        false => Columns::for_steps(run, area.width),
    };
    // Choices need no ruler while their root is in view.
    let has_ruler = !has_choices || columns.first > 0;
    let mut top = usize::from(has_ruler);
    let sketch = Sketch::of(tree, run, columns.depths(), usize::from(area.height) - top);
    if has_ruler && has_choices {
        let note = text::calls_to_the_left(columns.first).pick(screen.locale);
        screen.widget(row(area, 0), Line::styled(note, theme.faint()));
    } else if has_ruler {
        ruler(screen, area, &columns, run, nodes);
    }
    if sketch.hidden_visits > 0 {
        let note =
            Line::styled(nodes.earlier(sketch.hidden_visits).pick(screen.locale), theme.faint());
        screen.widget(row(area, top), note);
        top += 1;
    }
    for node in &sketch.earlier {
        let choice = presenter.choice(node.number).map(|choice| choice.label);
        let words = nodes.earlier_branch(node.depth(), node.visits, choice).pick(screen.locale);
        screen.widget(row(area, top), Line::styled(format!("├ {words}"), theme.faint()));
        screen.targets.add(row(area, top), Target::Button(Action::Move(Move::To(node.event()))));
        top += 1;
    }
    for twig in sketch.shown.iter().map(|&at| &sketch.twigs[at]) {
        let place = columns.place(area, twig.depth, top + twig.row);
        let own_width = columns.width_at(twig.depth);
        let mut line = match twig.node.and_then(|node| presenter.choice(node.number)) {
            Some(choice) => choices::node(twig, &choice, workspace, own_width - 1, area, screen),
            None => node(twig, run, own_width - 1, theme).into(),
        };
        match twig.children.is_empty() {
            true => {
                let room = usize::from(place.width).saturating_sub(line.width());
                let ending = ending(twig, workspace, screen);
                line.extend(ending.map(|it| Span::styled(shortened(&it.content, room), it.style)));
            }
            false => fork(screen, area, &columns, top, twig, &sketch, line_style(run, theme)),
        }
        let width = if twig.children.is_empty() { line.width() } else { own_width };
        if let Some(node) = twig.node {
            let place = Rect { width: place.width.min(width as u16), ..place };
            screen.targets.add(place, Target::Button(Action::Move(Move::To(node.event()))));
        }
        screen.widget(place, line);
    }
}

/// Every fifth depth, and T.
fn ruler(screen: &mut Screen, area: Rect, columns: &Columns, run: &dyn Run, nodes: Nodes) {
    let steps = if has_cells(run) { run.depth_limit() } else { usize::MAX };
    let theme = screen.theme;
    let mut free_from = 0;
    for depth in columns.depths() {
        let width = columns.width_at(depth);
        let is_named = depth == columns.first && !has_cells(run);
        let middle = " ".repeat(if is_named { 0 } else { (width - 2) / 2 });
        let x = columns.indent(depth);
        let number = nodes.depth(depth).pick(screen.locale);
        let to_last = steps.saturating_sub(depth).saturating_mul(width);
        let mark = match depth {
            _ if depth == steps => Span::styled(text::last_depth(steps), theme.strong()),
            0 if !has_cells(run) => Span::styled(text::DEEPER[screen.locale], theme.faint()),
            _ if is_named => {
                Span::styled(text::from_depth(depth).pick(screen.locale), theme.faint())
            }
            _ if depth % 5 == 0
                && depth <= run.depth_limit().max(run.path_len())
                && x >= free_from
                && to_last > number.width() =>
            {
                Span::styled(number, theme.faint())
            }
            _ => continue,
        };
        free_from = x + middle.len() + mark.width() + 1;
        screen.widget(columns.place(area, depth, 0), Line::from_iter([Span::raw(&middle), mark]));
    }
}

fn line_style(run: &dyn Run, theme: Theme) -> Style {
    if run.answer() == Some(true) { theme.gold() } else { theme.accent() }
}

/// A dot, or the cell's name in `width` characters.
fn node(twig: &Twig, run: &dyn Run, width: usize, theme: Theme) -> Span<'static> {
    let latest = |ink, tone| if width > 1 { theme.plate(ink) } else { theme.tone(tone).bold() };
    let (dot, style) = match run.last_event() {
        Event::Call { .. } if twig.is_latest(run) => ('◉', latest(Ink::Head, Tone::Good)),
        // Without a maze, nothing says that a call which returns has failed.
        Event::Return { .. } if twig.is_latest(run) && !has_cells(run) => ('◉', theme.text()),
        Event::Return { .. } if twig.is_latest(run) => ('⊗', latest(Ink::GivenUp, Tone::Bad)),
        _ if twig.is_on_path() => ('●', line_style(run, theme).bold()),
        _ if twig.node.is_none() => ('○', theme.faint()),
        _ if theme.is_mono() || theme.is_ascii => ('·', theme.faint()),
        _ => ('●', theme.faint()),
    };
    let name = format!("{},{}", twig.at.row, twig.at.col);
    match width {
        1 => Span::styled(dot.to_string(), style),
        _ => {
            let style = if theme.is_mono() && twig.is_on_path() { style.reversed() } else { style };
            let name =
                if twig.children.is_empty() { name } else { format!("{name:─<width$.width$}") };
            Span::styled(name, style)
        }
    }
}

/// What follows a leaf: how its branch ended, or its size if it is folded.
fn ending(twig: &Twig, workspace: &Workspace, screen: &Screen) -> Option<Span<'static>> {
    let (theme, locale) = (screen.theme, screen.locale);
    let presenter = &workspace.presenter;
    let unfolded = twig.node.filter(|node| node.visits < 2);
    if let Some((words, tone)) =
        unfolded.and_then(|it| presenter.leaf(it.number, !twig.is_on_path()))
    {
        let style = if tone == Tone::Plain { theme.faint() } else { theme.tone(tone) };
        return Some(Span::styled(format!(" {}", words[locale]), style));
    }
    let (words, style) = match twig.node.map(|node| (node.visits, node.reason)) {
        None => (text::NOT_TRIED.into(), theme.faint()),
        Some((_, None)) if workspace.run().answer() == Some(true) => {
            (text::ARRIVED.into(), theme.gold().bold())
        }
        Some((_, None)) => return None,
        Some((visits @ 2.., _)) => (presenter.nodes().folded(visits), theme.faint()),
        Some((_, Some(reason))) if reason.rule().is_some() => (text::ended(reason), theme.cut()),
        Some((_, Some(reason))) => (text::ended(reason), theme.tone(Tone::Bad)),
    };
    Some(Span::styled(format!(" {}", words[locale]), style))
}

/// The line from `twig` down to each of its children, in `on_path` as far as the path follows it.
fn fork(
    screen: &mut Screen,
    area: Rect,
    columns: &Columns,
    top: usize,
    twig: &Twig,
    sketch: &Sketch,
    on_path: Style,
) {
    let children = || twig.children.iter().map(|&child| &sketch.twigs[child]);
    let last = children().map(|child| child.row).max().unwrap_or(twig.row);
    let path_row = children().find(|child| child.is_on_path()).map(|child| child.row);
    for line in twig.row..=last {
        let glyph = match (line == twig.row, line == last) {
            (true, true) => '─',
            (true, false) => '┬',
            (false, true) => '╰',
            _ if children().any(|child| child.row == line) => '├',
            _ => '│',
        };
        let style = if Some(line) <= path_row { on_path } else { screen.theme.border() };
        let place = columns.place(area, twig.depth, top + line);
        let width = columns.width_at(twig.depth);
        if usize::from(place.width) >= width {
            screen.put(i32::from(place.x) + width as i32 - 1, place.y.into(), glyph, style);
        }
    }
}
