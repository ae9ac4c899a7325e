//! Two programs side by side, each under a count of its calls.
//!
//! ```text
//! Test as you go                 Test at the end
//! 17 calls, finished  ■          120 calls           ■■■■■■
//! State ──────────────────────   State ──────────────────────
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::panels::bar;
use super::screen::Screen;
use super::state;
use crate::app::Lane;
use crate::base::columns::left_aligned;
use crate::text::lesson as words;

const GAP: u16 = 3;
/// What the bar leaves for the count.
const COUNT_WIDTH: usize = 22;

pub fn draw(screen: &mut Screen, area: Rect, lanes: &[Lane; 2]) {
    let theme = screen.theme;
    let areas: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(GAP).areas(area);
    for (lane, area) in lanes.iter().zip(areas) {
        let [title, count, rest] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(area);
        screen.widget(title, Line::styled(&*lane.title[screen.locale], theme.accent().bold()));
        let calls = words::calls_in_a_race(lane.calls, lane.has_ended).pick(screen.locale);
        let bar = bar(lane.share, usize::from(area.width).saturating_sub(COUNT_WIDTH));
        let calls = left_aligned(&calls, COUNT_WIDTH);
        let pieces = [Span::styled(calls, theme.strong()), Span::styled(bar, theme.accent())];
        screen.widget(count, Line::from_iter(pieces));
        state::draw(screen, rest, &lane.state);
    }
}
