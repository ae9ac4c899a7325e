//! The search tree, with depth across and a row for each leaf.
//!
//! ```text
//! 0         5 steps   10    T = 13
//! ●┬●─●─●─●─●┬●─●─● × dead end
//!  │         ╰●─●┬●─●─●─●─●─● × out of steps
//!  │             ╰●─◉
//!  ╰○ not tried yet
//! ```

mod sketch;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::presenter::Choice;
use crate::app::{Action, Workspace};
use crate::base::columns::shortened;
use crate::playback::{Event, Move, Run};
use crate::text::Tone;
use crate::text::panels::{self as text, Nodes};
use crate::ui::screen::{Screen, Target, row};
use crate::ui::theme::{Ink, Theme};
use sketch::{Sketch, Twig};

/// Room after the deepest node, for the reason that its branch ended.
const LABEL_WIDTH: usize = 14;
const MAX_CHOICE_WIDTH: usize = 12;

/// Where each depth goes.
#[derive(Clone, Copy)]
struct Columns {
    first: usize,
    count: usize,
    /// The characters for a node and the line after it. With 2, nodes are dots.
    width: usize,
    /// The same for the first depth on show. The name of a root may be longer than a choice.
    first_width: usize,
}

impl Columns {
    /// For a tree of choices. They get a space at each side if the whole depth then fits.
    fn for_choices(run: &dyn Run, width: u16, choice: usize, root: usize) -> Self {
        let choice = choice.clamp(1, MAX_CHOICE_WIDTH);
        let root_width = root.min(MAX_CHOICE_WIDTH) + 2;
        let room = usize::from(width).saturating_sub(LABEL_WIDTH + root_width);
        let depths = run.depth_limit() + 1;
        let width = if run.depth_limit() * (choice + 3) <= room { choice + 3 } else { choice + 2 };
        let columns = Self::scrolled(run, depths, 1 + room / width, width);
        Self { first_width: if columns.first == 0 { root_width } else { width }, ..columns }
    }

    /// Nodes are named if the whole depth then fits. If it does not even as dots, it scrolls.
    fn fitting(run: &dyn Run, width: u16) -> Self {
        // Without cells, the label of a leaf is its whole call.
        let label =
            if has_cells(run) { LABEL_WIDTH } else { LABEL_WIDTH.max(usize::from(width) / 2) };
        let room = usize::from(width).saturating_sub(label);
        let depths = run.depth_limit().saturating_add(1).max(run.path_len());
        let named = run.grid().map(|(rows, cols)| format!("{},{}─", rows - 1, cols - 1).width());
        let width = named.filter(|named| depths <= room / named).unwrap_or(2);
        Self::scrolled(run, depths, room / width, width)
    }

    /// `count` of the `depths`, with the head among them.
    fn scrolled(run: &dyn Run, depths: usize, count: usize, width: usize) -> Self {
        let count = count.max(2);
        let head = run.path_len().saturating_sub(1);
        // It moves by several depths at a time, and keeps some room ahead of the head.
        let first =
            (head + count / 4 + 1).saturating_sub(count).next_multiple_of(count.div_ceil(5));
        let first = first.min(depths.saturating_sub(count)).min(head);
        Self { first, count, width, first_width: width }
    }

    fn width_at(self, depth: usize) -> usize {
        if depth == self.first { self.first_width } else { self.width }
    }

    fn place(self, area: Rect, depth: usize, line: usize) -> Rect {
        let area = row(area, line);
        let indent = (self.first..depth).map(|before| self.width_at(before)).sum::<usize>() as u16;
        Rect { x: area.x + indent, width: area.width.saturating_sub(indent), ..area }
    }
}

fn has_cells(run: &dyn Run) -> bool {
    run.grid().is_some()
}

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let theme = screen.theme;
    let run = workspace.run();
    let nodes = workspace.presenter.nodes();
    let tree = match &workspace.player.lanes()[0].now().tallies.tree {
        None => return screen.prose(area, text::TREE_IS_REBUILDING, theme.faint()),
        Some(_) if run.visits() == 0 => {
            return screen.prose(area, text::TREE_IS_EMPTY, theme.faint());
        }
        Some(_) if area.height < 2 => return,
        Some(tree) => tree,
    };
    let presenter = &workspace.presenter;
    let columns = match presenter.choice_width() {
        Some(width) => {
            let root = tree.nodes().iter().rfind(|node| node.depth() == 0);
            let root = root.and_then(|root| presenter.choice(root.number));
            let root = root.map_or(0, |root| root.label[screen.locale].width());
            Columns::for_choices(run, area.width, width, root)
        }
        None => Columns::fitting(run, area.width),
    };
    let depths = columns.first..=columns.first + columns.count - 1;
    // Choices need no ruler while their root is in view.
    let has_ruler = presenter.choice_width().is_none() || columns.first > 0;
    let mut top = usize::from(has_ruler);
    let sketch = Sketch::of(tree, run, depths, usize::from(area.height) - top);
    if has_ruler {
        ruler(screen, area, columns, run, nodes);
    }
    if sketch.hidden_visits > 0 {
        let note =
            Line::styled(nodes.earlier(sketch.hidden_visits).pick(screen.locale), theme.faint());
        screen.widget(row(area, top), note);
        top += 1;
    }
    for node in &sketch.earlier {
        let words = nodes.earlier_branch(node.depth(), node.visits).pick(screen.locale);
        screen.widget(row(area, top), Line::styled(format!("├ {words}"), theme.faint()));
        screen.targets.add(row(area, top), Target::Button(Action::Move(Move::To(node.event()))));
        top += 1;
    }
    for twig in sketch.shown.iter().map(|&at| &sketch.twigs[at]) {
        let place = columns.place(area, twig.depth, top + twig.row);
        let own_width = columns.width_at(twig.depth);
        let mut line = match twig.node.and_then(|node| presenter.choice(node.number)) {
            Some(choice) => {
                let is_padded = own_width > presenter.choice_width().unwrap_or(0) + 2;
                choice_node(twig, &choice, run, own_width - 1, is_padded && twig.depth > 0, screen)
            }
            None => node(twig, run, own_width - 1, theme).into(),
        };
        match twig.children.is_empty() {
            true => line.extend(ending(twig, workspace, screen)),
            false => fork(screen, area, columns, top, twig, &sketch, line_style(run, theme)),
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
fn ruler(screen: &mut Screen, area: Rect, columns: Columns, run: &dyn Run, nodes: Nodes) {
    let steps = if has_cells(run) { run.depth_limit() } else { usize::MAX };
    let theme = screen.theme;
    let middle = " ".repeat((columns.width - 2) / 2);
    let mut free_from = 0;
    for depth in columns.first..columns.first + columns.count {
        let x = (depth - columns.first) * columns.width;
        let number = nodes.depth(depth).pick(screen.locale);
        let to_last = steps.saturating_sub(depth).saturating_mul(columns.width);
        let mark = match depth {
            _ if depth == steps => Span::styled(text::last_depth(steps), theme.strong()),
            0 if !has_cells(run) => Span::styled(text::DEEPER[screen.locale], theme.faint()),
            _ if depth % 5 == 0
                && depth <= run.depth_limit().max(run.path_len())
                && x >= free_from
                && to_last > number.width() =>
            {
                Span::styled(number, theme.faint())
            }
            _ => continue,
        };
        free_from = x + mark.width() + 1;
        screen.widget(columns.place(area, depth, 0), Line::from_iter([Span::raw(&middle), mark]));
    }
}

fn line_style(run: &dyn Run, theme: Theme) -> Style {
    if run.answer() == Some(true) { theme.gold() } else { theme.accent() }
}

/// Whether `twig` is the call that the last event entered or left.
fn is_latest(twig: &Twig, run: &dyn Run) -> bool {
    let (Event::Call { at, depth, .. } | Event::Return { at, depth, .. }) = run.last_event() else {
        return false;
    };
    let is_newest = twig.node.is_some_and(|node| node.number + node.visits.max(1) > run.visits());
    (depth, at) == (twig.depth, twig.at) && is_newest
}

/// A choice, and a line from it to the end of `width` if the tree goes on.
fn choice_node(
    twig: &Twig,
    choice: &Choice,
    run: &dyn Run,
    width: usize,
    is_padded: bool,
    screen: &Screen,
) -> Line<'static> {
    let theme = screen.theme;
    let line_style = if twig.is_on_path() { theme.accent() } else { theme.border() };
    let style = match run.last_event() {
        Event::Call { .. } if is_latest(twig, run) => theme.plate(Ink::Head),
        _ if is_latest(twig, run) => theme.plate(Ink::GivenUp),
        _ if twig.is_on_path() && theme.is_mono() => theme.strong().underlined(),
        _ if twig.is_on_path() => theme.accent().bold(),
        _ => theme.faint(),
    };
    let space = if is_padded { " " } else { "" };
    let label = shortened(&choice.label[screen.locale], width - 1 - space.len());
    let mut line = Line::from_iter([Span::styled(space, theme.text()), Span::styled(label, style)]);
    if choice.has_result {
        line.push_span(Span::styled("★", theme.gold()));
    } else if !twig.children.is_empty() && (is_padded || twig.depth == 0) {
        line.push_span(Span::styled(" ", theme.text()));
    }
    if !twig.children.is_empty() {
        line.push_span(Span::styled("─".repeat(width.saturating_sub(line.width())), line_style));
    }
    line
}

/// A dot, or the cell's name in `width` characters.
fn node(twig: &Twig, run: &dyn Run, width: usize, theme: Theme) -> Span<'static> {
    let latest = |ink, tone| if width > 1 { theme.plate(ink) } else { theme.tone(tone).bold() };
    let (dot, style) = match run.last_event() {
        Event::Call { .. } if is_latest(twig, run) => ('◉', latest(Ink::Head, Tone::Good)),
        // Without a maze, nothing says that a call which returns has failed.
        Event::Return { .. } if is_latest(twig, run) && !has_cells(run) => ('◉', theme.text()),
        Event::Return { .. } if is_latest(twig, run) => ('⊗', latest(Ink::GivenUp, Tone::Bad)),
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
    columns: Columns,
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
