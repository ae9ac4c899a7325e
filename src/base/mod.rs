//! What every other part needs, and that knows nothing of mazes or programs.

pub mod columns;
pub mod decode;
pub mod disk;
pub mod locale;
pub mod printable;
pub mod shutdown;
pub mod sync;
