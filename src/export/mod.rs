//! Pictures of a search, made with no terminal and no other program.

pub mod dot;
mod font;
pub mod gif;
pub mod svg;

use crate::app::App;
use crate::{text, ui};

/// The line above a picture: which maze, and which mistake if one is on.
fn title(app: &App) -> String {
    let workspace = &app.workspace;
    let name = ui::name(&app.view());
    if app.view().stage.scenes().is_empty() {
        return name;
    }
    let mistake = workspace.run().settings().mistake.map(text::bars::mistake).unwrap_or_default();
    let mistake = mistake.pick(workspace.display.locale);
    format!("{name}  {}  {mistake}", text::bars::size(workspace.puzzle())).trim_end().into()
}

fn caption(app: &App) -> String {
    app.view().caption.plain().pick(app.workspace.display.locale)
}

/// Whether a file that begins with `head` is a picture of ours, and not one that came from elsewhere.
pub fn is_ours(head: &[u8]) -> bool {
    gif::is_ours(head) || svg::is_ours(head) || dot::is_ours(head)
}
