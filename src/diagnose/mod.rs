//! Where a learner's program went wrong. What belongs to one problem is in a folder of its own.

pub mod maze;
mod session;

pub use crate::record::history::Ran;
pub use crate::record::outline::Kind;
pub use crate::record::trace::CallId;
pub use maze::debugger::{Debugger, Error, Options};
pub use maze::diagnosis::{End, Note, Recording};
pub use maze::{Evidence, Fault, Flaw, Loss, judged};
pub use session::{Input, Request, Session};
