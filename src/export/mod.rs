//! Pictures of a search, made with no terminal and no other program.

pub mod dot;
mod font;
pub mod gif;
pub mod svg;

use crate::app::App;
use crate::{text, ui};

/// The line above a picture: which maze, and which mistake if one is on.
fn title(app: &App) -> String {
    let (workspace, place) = (&app.workspace, ui::place(&app.view()));
    let mistake = workspace.run().settings().mistake.map(text::bars::mistake).unwrap_or_default();
    let (name, size) = (&workspace.document.name, text::bars::size(workspace.puzzle()));
    format!("{name}{place}  {size} {mistake}").trim_end().into()
}
