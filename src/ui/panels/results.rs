//! What a program has found and printed so far, with more room than the stage has for it.

use ratatui::layout::Rect;

use crate::app::Workspace;
use crate::text::backtracking as words;
use crate::ui::screen::Screen;
use crate::ui::state;

pub fn draw(screen: &mut Screen, area: Rect, workspace: &Workspace) {
    let scene = workspace.presenter.state(&workspace.player).unwrap_or_default();
    if scene.results.is_none() && scene.output.is_none() {
        return screen.prose(area, words::NO_RESULTS, screen.theme.faint());
    }
    state::results_and_output(screen, area, &scene);
}
