//! Where in a run `go` and `then` point.

use super::Scalar;
use crate::base::printable::folded;
use crate::lesson::cursor::Cursor;
use crate::lesson::{LessonError, Subject};
use crate::playback::Breakpoint;

/// How many of the search's batches `go` may look through for its event.
const MAX_BATCHES: u64 = 1 << 10;

/// The event that `go` or `then` names, for a search that stands at event `from`.
pub(super) fn locate(
    place: Option<&Scalar>,
    from: u64,
    subject: Option<&Subject>,
    cursor: &mut Cursor,
) -> Result<u64, LessonError> {
    let (text, subject) = match (place, subject) {
        (Some(&Scalar::Number(number)), _) => return Ok(number.max(1)),
        (Some(place), Some(subject)) => (place.to_string(), subject),
        _ => return Ok(from),
    };
    let point = match folded(&text).as_str() {
        "start" => return Ok(1),
        "next" => return Ok(from.saturating_add(1)),
        "end" => return Ok(u64::MAX),
        _ => Breakpoint::parse(&text).ok_or_else(|| LessonError::BadPlace(text.clone()))?,
    };
    let found = cursor.at(subject, from, MAX_BATCHES).and_then(|run| {
        let mut events = (from..run.batch() * MAX_BATCHES).map_while(|_| run.forward());
        events.any(|event| point.stops_at(event)).then(|| run.position())
    });
    found.ok_or(LessonError::PlaceNotReached(text))
}
