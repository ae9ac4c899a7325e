//! Calling one function of an unedited source, with arguments in JSON.
//!
//! ```text
//! "permute([1,2])" ─ call ─┐
//!                          ├─ choose ─ Harness ─ build ─ Program ─ exchange ─ Returned
//!          source ─ read ──┘
//! ```
//!
//! The code that makes the calls is in `assets/harness`. Java and Python find the function as they
//! run. For C and C++, `c_call` writes a function that calls it.

mod c_call;
mod call;
mod check;
mod choose;
mod exchange;
mod read;
#[cfg(test)]
mod tests;

pub use super::signature::{Harness, Room, Shape, Signature, Type};
pub(super) use c_call::c_call;
pub use call::Call;
pub use check::{Misfit, Mismatch};
pub use choose::CallError;
pub use exchange::Returned;
pub(super) use exchange::{Exchange, RETURNED, returned_in};
pub use read::{has_main, signatures};
