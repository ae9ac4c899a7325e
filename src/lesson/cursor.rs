//! One search that is carried from page to page, so that a long lesson does not run it afresh for
//! each.

use super::Subject;
use crate::playback::Run;

#[derive(Default)]
pub struct Cursor(Option<(Subject, Box<dyn Run>)>);

impl Cursor {
    /// This search at `event`, or at its verdict if that is earlier. `None` if that is more than
    /// `batches` of its batches from its start.
    pub fn at(&mut self, subject: &Subject, event: u64, batches: u64) -> Option<&mut Box<dyn Run>> {
        // Going back is no quicker than starting again, if the start is nearer.
        self.0.take_if(|(known, run)| known != subject || run.position() / 2 > event);
        let (_, run) = self.0.get_or_insert_with(|| (subject.clone(), subject.start()));
        let (position, limit) = (run.position(), run.batch() * batches);
        (event..position).for_each(|_| run.back());
        let ahead = event.min(limit).saturating_sub(position);
        (0..ahead).map_while(|_| run.forward()).for_each(drop);
        (run.position() == event || run.answer().is_some()).then_some(run)
    }
}
