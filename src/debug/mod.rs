//! Recording a learner's own program, and finding the first fault in what it did.
//!
//! ```text
//! source ─ probes ─ recorder ─ words ─ trace ─┬─ reading ─ walk ─ audit ─ blame
//!                                             └─ history: the lines and variables of one call
//! ```

mod audit;
mod blame;
mod debugger;
mod history;
pub mod judged;
mod outline;
mod probes;
mod reading;
mod recorder;
mod recording;
mod savings;
mod session;
mod signal;
mod stored;
mod trace;
mod walk;
mod words;

pub use audit::{Evidence, Fault};
pub use blame::Loss;
pub use debugger::{Debugger, Error, Options};
pub use history::Ran;
pub use outline::Kind;
pub use recording::{End, Note, Recording};
pub use session::{Input, Request, Session};
pub use trace::CallId;
pub use walk::Flaw;
