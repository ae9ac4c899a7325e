//! Pictures of a search, made with no terminal and no other program.

pub mod dot;
mod font;
pub mod gif;
pub mod svg;

use crate::app::App;
use crate::app::words::label;

/// The line above a picture: which maze, and which mistake if one is on.
fn title(app: &App) -> String {
    let mistake = app.settings.mistake.map(label::mistake).unwrap_or_default();
    let (name, place, size) = (&app.document.name, label::place(app), label::size(&app.puzzle));
    format!("{name}{place}  {size} {mistake}").trim_end().into()
}
