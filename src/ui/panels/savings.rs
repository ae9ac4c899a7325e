//! Where the calls of a learner's right program went, and how many each rule would have saved.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::presenter::Presenter;
use crate::base::columns::left_aligned;
use crate::text::{self, debug as words, grouped};
use crate::ui::screen::{Screen, row};

const MAX_WIDTH: u16 = 50;
/// For a rule's name and its count. The bar has the rest.
const WORDS_WIDTH: usize = 22;

pub fn draw(screen: &mut Screen, area: Rect, presenter: &dyn Presenter) {
    let Some((savings, calls)) = presenter.savings().zip(presenter.total_calls()) else { return };
    let (theme, locale) = (screen.theme, screen.locale);
    let area = Rect { width: area.width.min(MAX_WIDTH), ..area };
    let mut put = |index, left: Line, right: Span| {
        screen.widget(row(area, index), left);
        screen.widget(row(area, index), Line::from(right).right_aligned());
    };
    let counts = [
        (words::ALL_CALLS, calls),
        (words::PROBES, savings.probes),
        (words::AFTER_ROUTE, savings.after_route),
    ];
    for (index, (name, count)) in counts.into_iter().enumerate() {
        put(index, Line::raw(name[locale]), Span::styled(grouped(count), theme.strong()));
    }
    let [name, count] = words::SAVINGS_HEAD.map(|text| Span::styled(text[locale], theme.faint()));
    put(counts.len() + 1, name.into(), count);
    for (index, &(rule, saved)) in (counts.len() + 2..).zip(&savings.by_rule) {
        let share = saved.unwrap_or(0) as f64 / calls.max(1) as f64;
        let bar = super::bar(share, usize::from(area.width).saturating_sub(WORDS_WIDTH));
        let left = Line::from_iter([
            Span::raw(left_aligned(text::rule(rule)[locale], 10)),
            Span::styled(bar, theme.cut()),
        ]);
        put(
            index,
            left,
            Span::styled(saved.map_or(words::NOT_COUNTED[locale].into(), grouped), theme.strong()),
        );
    }
}
