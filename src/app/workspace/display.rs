//! How the learner has chosen to see the search. It outlasts modes and mazes.

use crate::base::locale::Locale;
use crate::listing::Language;
use crate::maze::Cell;
use crate::playback::{Heading, Panel};

#[derive(Clone, Copy, Debug, Default)]
pub struct Display {
    pub panel: Panel,
    pub language: Language,
    pub locale: Locale,
    /// `--ascii` was given, so the English screen must have no Chinese on it.
    pub lacks_unicode: bool,
    pub has_heat: bool,
    /// A fix is shown as soon as it is found, and not only when it is asked for.
    pub shows_fix: bool,
    /// A maze that is too large scrolls after the head, where it would otherwise shrink.
    pub is_zoomed_in: bool,
    /// The middle of a scrolled view.
    pub anchor: Cell,
}

impl Display {
    pub fn around(anchor: Cell) -> Self {
        Self { anchor, ..Self::default() }
    }

    pub fn switch_locale(&mut self) {
        self.locale = self.locale.other();
    }

    pub fn next_panel(&mut self, heading: Heading, all: &[Panel]) {
        let now = all.iter().position(|&panel| panel == self.panel).unwrap_or(0);
        let by = if heading == Heading::Forwards { 1 } else { all.len() - 1 };
        self.panel = all[(now + by) % all.len()];
    }

    /// The anchor trails `focus` by up to two cells, so that small moves do not scroll.
    pub fn follow(&mut self, focus: Cell) {
        let trail = |anchor: usize, focus: usize| anchor.clamp(focus.saturating_sub(2), focus + 2);
        self.anchor =
            Cell::new(trail(self.anchor.row, focus.row), trail(self.anchor.col, focus.col));
    }
}
