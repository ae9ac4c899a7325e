//! A state of the line, and the ways in which one cell can change it.
//!
//! Each passage that crosses the line holds a *plug*. Pieces of a route cannot cross, so their
//! ends nest like brackets:
//!
//! ```text
//!   ┌───────┐   S
//!   │ ┌─┐   │   │
//!   ( ( ) . )   *
//! ```

use super::sweep::Stop;

/// Two bits for each plug, the first lowest.
pub type State = u64;
pub const MAX_PLUGS: usize = 31;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plug {
    Empty,
    Open,
    Close,
    /// The other end of its piece is S or D.
    Loose,
}

use Plug::{Close, Empty, Loose, Open};

fn plug(plugs: u64, index: u32) -> Plug {
    [Empty, Open, Close, Loose][(plugs >> (2 * index) & 3) as usize]
}

/// What a route does at a cell.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The state that it leads to.
    pub state: State,
    pub uses_cell: bool,
}

/// The plugs on either side of those that lead into the cell.
#[derive(Clone, Copy)]
struct Others {
    before: u64,
    after: u64,
}

/// Calls `take` with each way, of two at most, to go on from `state` at `stop`.
#[inline]
pub fn choices(state: State, stop: &Stop, mut take: impl FnMut(Choice)) {
    let mut rest = state >> (2 * stop.place);
    let mut next_plug = |is_there: bool| {
        let next = if is_there { plug(rest, 0) } else { Empty };
        rest >>= 2 * u32::from(is_there);
        next
    };
    let (left, up) = (next_plug(stop.has_left), next_plug(stop.has_up));
    let others = Others { before: state & ((1 << (2 * stop.place)) - 1), after: rest };

    let mut offer = |Others { before, after }, down: Plug, right: Plug, uses_cell| {
        if (stop.has_down || down == Empty) && (stop.has_right || right == Empty) {
            let rest = after << (2 * u32::from(stop.has_right)) | right as u64;
            let rest = rest << (2 * u32::from(stop.has_down)) | down as u64;
            take(Choice { state: rest << (2 * stop.place) | before, uses_cell });
        }
    };

    // S and D act as if a loose plug led into them.
    let arriving = match (left, up) {
        pair if !stop.is_end => pair,
        (only, Empty) | (Empty, only) => (only, Loose),
        _ => return,
    };
    let joined = match arriving {
        (Empty, Empty) => {
            offer(others, Empty, Empty, false);
            let is_finished = stop.is_after_ends && state == 0;
            return if !is_finished {
                offer(others, Open, Close, true)
            };
        }
        (only, Empty) | (Empty, only) => {
            offer(others, only, Empty, true);
            return offer(others, Empty, only, true);
        }
        // A loop, and a route with pieces left over.
        (Open, Close) => return,
        (Loose, Loose) if others.before | others.after != 0 => return,
        (Close, Open) | (Loose, Loose) => others,
        (Open, new) | (new, Open) => others.with_next_close(new),
        (Close, new) | (new, Close) => others.with_last_open(new, stop.place),
    };
    offer(joined, Empty, Empty, true);
}

impl Others {
    /// Replaces the first bracket after the cell that nothing after the cell opens.
    fn with_next_close(self, new: Plug) -> Self {
        Self { after: replace_unmatched(self.after, 0..MAX_PLUGS as u32, Close, new), ..self }
    }

    fn with_last_open(self, new: Plug, place: u32) -> Self {
        Self { before: replace_unmatched(self.before, (0..place).rev(), Open, new), ..self }
    }
}

fn replace_unmatched(plugs: u64, places: impl Iterator<Item = u32>, old: Plug, new: Plug) -> u64 {
    let mut depth = 0;
    for place in places {
        match plug(plugs, place) {
            Empty | Loose => {}
            bracket if bracket != old => depth += 1,
            _ if depth > 0 => depth -= 1,
            _ => return plugs ^ (old as u64 ^ new as u64) << (2 * place),
        }
    }
    unreachable!("brackets come in pairs")
}
