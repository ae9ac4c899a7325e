//! What the threads that work behind the screen have in common.

use std::sync::{Arc, Mutex};

use crate::app::Reply;
use crate::diagnose::DebugSession;

/// Sends a reply to the app.
pub type Deliver = Arc<dyn Fn(Reply) + Send + Sync>;
/// The program that is being debugged, if one is.
pub type SharedSession = Arc<Mutex<Option<DebugSession>>>;
