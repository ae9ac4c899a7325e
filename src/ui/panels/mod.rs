//! The panels beside the board, a file each, and how they share their part of the screen.
//!
//! A panel that any run has draws what the [presenter](crate::app::presenter) gives it, as `code` and
//! `stack` do. One that is about our search alone, such as `ladder`, reads the workspace. A panel has a
//! tab once a presenter lists it.

mod code;
mod ladder;
mod proof;
mod results;
mod routes;
mod rules;
mod savings;
mod stack;
mod tree;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

pub use proof::draw as proof;

use super::screen::{Screen, Target, row};
use crate::app::presenter::CodeHeight;
use crate::app::{Action, Listing, Side, View, Workspace};
use crate::playback::Panel;
use crate::text;

/// The chosen panel keeps this many rows, or the code does not go under it.
const MIN_UPPER_HEIGHT: u16 = 12;
/// Longer code scrolls in this many rows.
const MIN_CODE_HEIGHT: u16 = 14;
/// The longest line of the code fits a panel this wide.
pub const CODE_WIDTH: u16 = 43;
/// With fewer rows, one panel has them all.
const MIN_STACKED_HEIGHT: u16 = 22;
const MAX_STACK_WIDTH: u16 = 44;
const MIN_STACK_WIDTH: u16 = 16;

/// The columns that the code wants.
pub fn code_width(workspace: &Workspace) -> u16 {
    workspace.presenter.code_width().unwrap_or(0).max(CODE_WIDTH)
}

/// The panel that the view has chosen, and those that it has tabs for.
fn choice(view: &View) -> (Panel, Vec<Panel>) {
    match view.side {
        Side::Only(panel) => (panel, vec![panel]),
        _ => (view.workspace.display.panel, view.workspace.panels().to_vec()),
    }
}

/// Code that a lesson shows, or asks about.
pub fn listing(screen: &mut Screen, area: Rect, listing: &Listing) {
    let [title, inside] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    heading(screen, title, &[Panel::Code], Panel::Code, listing.title);
    code::draw(screen, inside, &listing.code);
}

/// A lesson's code, or one panel, in the middle of the screen.
pub fn centred(screen: &mut Screen, area: Rect, view: &View) {
    let area = area.centered_horizontally(Length(CODE_WIDTH * 3 / 2));
    match (&view.listing, view.side) {
        (Some(shown), _) => {
            let height = shown.code.lines.len() as u16 + 1;
            listing(screen, area.centered_vertically(Length(height)), shown);
        }
        (_, Side::Check(reveal)) => proof(screen, area, view.workspace, reveal, area),
        _ => {
            let (chosen, tabs) = choice(view);
            tabbed(screen, area, view.workspace, &tabs, chosen);
        }
    }
}

/// Beside a program's state: the chosen panel, and under it the code. They share the rows by need.
pub fn program(screen: &mut Screen, area: Rect, view: &View) {
    const MIN_ROWS: u16 = 6;
    const MIN_TREE_ROWS: u16 = 9;
    let workspace = view.workspace;
    let (chosen, mut tabs) = choice(view);
    let Workspace { presenter, player, display, .. } = workspace;
    let code_rows = presenter.code_height(player, display.language).rows;
    let is_one_at_a_time = match view.side {
        Side::Tabs(_) => area.height < code_rows + MIN_TREE_ROWS,
        _ => area.height < 2 * MIN_ROWS && view.listing.is_none(),
    };
    match &view.listing {
        _ if !is_one_at_a_time => {}
        Some(shown) if chosen == Panel::Code => {
            let [title, inside] = Layout::vertical([Length(1), Fill(1)]).areas(area);
            heading(screen, title, &tabs, chosen, None);
            return code::draw(screen, inside, &shown.code);
        }
        _ => return tabbed(screen, area, workspace, &tabs, chosen),
    }
    let gap = u16::from(area.height >= MIN_STACKED_HEIGHT);
    // No tree has more rows than calls.
    let calls = presenter.total_calls().unwrap_or(usize::MAX).min(area.height.into()) as u16;
    let (wanted, left_above) = match &view.listing {
        Some(shown) if matches!(view.side, Side::Only(_)) => (shown.code.lines.len() as u16 + 1, 0),
        None if chosen == Panel::Code => (code_rows, MIN_ROWS - 1),
        _ => (code_rows, (area.height / 2).min(calls + 2)),
    };
    let height = wanted.min(area.height.saturating_sub(left_above + gap));
    let [upper, lower] = Layout::vertical([Fill(1), Length(height)]).spacing(gap).areas(area);
    tabs.retain(|&tab| tab != Panel::Code);
    let above = if chosen == Panel::Code { Panel::Tree } else { chosen };
    if upper.height > 2 {
        tabbed(screen, upper, workspace, &tabs, above);
    }
    match &view.listing {
        Some(shown) => listing(screen, lower, shown),
        None => code_and_stack(screen, lower, workspace, chosen),
    }
}

/// The chosen panel with its tabs, and under it the code and the stack if there is room.
pub fn arrange(screen: &mut Screen, area: Rect, workspace: &Workspace, chosen: Panel) {
    let CodeHeight { min_rows: least, rows: whole } =
        workspace.presenter.code_height(&workspace.player, workspace.display.language);
    // The tree of a short recording needs few rows, so the source can have the rest.
    let calls = workspace.presenter.total_calls().filter(|_| chosen == Panel::Code);
    let upper =
        calls.map_or(MIN_UPPER_HEIGHT, |calls| (calls + 3).min(MIN_UPPER_HEIGHT.into()) as u16);
    let spare = area.height.saturating_sub(upper + 1);
    if spare < least.min(MIN_CODE_HEIGHT)
        || area.height < MIN_STACKED_HEIGHT
        || area.width < CODE_WIDTH
    {
        return tabbed(screen, area, workspace, workspace.panels(), chosen);
    }
    let height =
        if chosen == Panel::Code { whole } else { least.max(whole.min(area.height * 2 / 5)) };
    let [upper, lower] =
        Layout::vertical([Fill(1), Length(height.min(spare))]).spacing(1).areas(area);
    let tabs = workspace.panels().iter().copied().filter(|&panel| panel != Panel::Code);
    let above = if chosen == Panel::Code { Panel::Tree } else { chosen };
    tabbed(screen, upper, workspace, &Vec::from_iter(tabs), above);
    code_and_stack(screen, lower, workspace, chosen);
}

/// The code, and beside it the stack if there is room and it is not on show already.
fn code_and_stack(screen: &mut Screen, area: Rect, workspace: &Workspace, chosen: Panel) {
    let stack_width = area.width.saturating_sub(code_width(workspace) + 6).min(MAX_STACK_WIDTH);
    if stack_width < MIN_STACK_WIDTH || chosen == Panel::Stack {
        return alone(screen, area, workspace, Panel::Code);
    }
    let [code, stack] = Layout::horizontal([Fill(1), Length(stack_width)]).spacing(3).areas(area);
    alone(screen, code, workspace, Panel::Code);
    alone(screen, stack, workspace, Panel::Stack);
}

pub fn alone(screen: &mut Screen, area: Rect, workspace: &Workspace, panel: Panel) {
    tabbed(screen, area, workspace, &[panel], panel);
}

fn tabbed(screen: &mut Screen, area: Rect, workspace: &Workspace, tabs: &[Panel], shown: Panel) {
    let [title, inside] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let Workspace { presenter, player, display, .. } = workspace;
    let remark = (tabs == [Panel::Code]).then(|| presenter.code_title(display.language));
    heading(screen, title, tabs, shown, remark);
    match shown {
        _ if inside.is_empty() => {}
        Panel::Tree => tree::draw(screen, inside, workspace),
        Panel::Code => match presenter.code(player, display.language) {
            Some(running) => code::draw(screen, inside, &running),
            None => screen.prose(inside, text::debug::NO_LINES, screen.theme.faint()),
        },
        Panel::Stack => stack::draw(screen, inside, &presenter.stack(player, inside.height.into())),
        Panel::Rules => rules::draw(screen, inside, workspace),
        Panel::Savings => savings::draw(screen, inside, &**presenter),
        Panel::Results => results::draw(screen, inside, workspace),
        Panel::Ladder => ladder::draw(screen, inside, workspace),
        Panel::Routes => routes::draw(screen, inside, workspace),
    }
}

/// The names of `tabs`, as many as fit from `shown` back, and then `remark` and a line.
fn heading(screen: &mut Screen, area: Rect, tabs: &[Panel], shown: Panel, remark: Option<&str>) {
    let (theme, locale) = (screen.theme, screen.locale);
    let name = |tab| text::panels::panel(tab)[locale];
    let width = |tabs: &[Panel]| tabs.iter().map(|&tab| name(tab).width() + 2).sum::<usize>();
    let chosen = tabs.iter().position(|&tab| tab == shown).unwrap_or(0);
    let first = (0..chosen).find(|&first| width(&tabs[first..=chosen]) <= area.width.into());
    let mut line = Line::default();
    for &tab in &tabs[first.unwrap_or(chosen)..] {
        let style = match tab == shown {
            true if tabs.len() > 1 && theme.is_mono() => theme.highlight(),
            true => theme.strong(),
            false => theme.faint(),
        };
        if line.width() + name(tab).width() > area.width.into() {
            break;
        }
        let place =
            Rect { x: area.x + line.width() as u16, width: name(tab).width() as u16, ..area };
        screen.targets.add(place, Target::Button(Action::ShowPanel(tab)));
        line.extend([Span::styled(name(tab), style), Span::raw("  ")]);
    }
    line.extend(remark.map(|remark| Span::styled(format!("{remark} "), theme.faint())));
    screen.rule(row(area, 0), line);
}

/// A bar that fills `share` of `width`, padded to it. A share above 0 always shows.
pub fn bar(share: f64, width: usize) -> String {
    let filled = ((share * width as f64).round() as usize).min(width);
    let bar = if filled == 0 && share > 0.0 { "▏".into() } else { "■".repeat(filled) };
    format!("{bar:width$}")
}

fn tick(is_on: bool) -> &'static str {
    if is_on { "[x]" } else { "[ ]" }
}
