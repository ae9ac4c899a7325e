//! A recording in memory, as the tree of the calls of the search.
//!
//! A *mark* is a moment of the run: its start, or a call or a return of the search. What runs from
//! one mark to the next is a *segment*. If `main` calls `walk`, which calls itself once:
//!
//! ```text
//! mark      0        1         2         3           4
//!           start    call 0    call 1    return 1    return 0
//! segment   main     call 0    call 1    call 0      main
//! ```
//!
//! A search runs the same few thousand segments over and over, so each is kept once, and a million
//! calls take some tens of megabytes. What it does to its lists and objects is in the [`Heap`].

mod load;

use super::heap::{Heap, Item, Time};
use super::outline::{Outline, Role, SiteId, VariableId};
use super::value::Value;
use super::words::{self, HookRecord};

/// Stands for no call or no mark. An `Option<u32>` would take twice the memory.
const NONE: u32 = u32::MAX;

/// What a segment has in place of a loose item. It is no item that a hook writes.
const LOOSE: Item = Item::from_bits(u32::MAX);

/// Calls are numbered from 0, in the order that they were made.
pub type CallId = usize;

pub struct Trace {
    pub heap: Heap,
    /// The words of all the segments, and the index at which each segment ends.
    words: Vec<u16>,
    segment_ends: Vec<u32>,
    /// The large numbers and the new objects that variables held, in order. They are kept apart, as a
    /// count of calls or a fresh copy would make each segment unlike all others.
    loose_items: Vec<Item>,
    /// The start of the program, and then each call and each return.
    marks: Vec<Mark>,
    calls: Vec<Call>,
    /// It reached a limit before the program ended.
    pub is_cut: bool,
    /// The middle of a very long segment was dropped.
    pub has_gaps: bool,
    /// How many words were recorded in all, and how many after the last mark.
    pub words_read: usize,
    pub words_at_end: usize,
}

#[derive(Clone, Copy)]
struct Mark {
    call: u32,
    /// What ran from it to the next mark, as an index into `segment_ends`.
    segment: u32,
    time: Time,
    /// Where its segment's loose items begin.
    loose: u32,
}

struct Call {
    parent: u32,
    depth: u32,
    /// The marks at which it was entered and at which it returned.
    entered: u32,
    returned: u32,
}

fn unpack(index: u32) -> Option<usize> {
    (index != NONE).then_some(index as usize)
}

impl Trace {
    /// Makes the trace end at the line that threw an exception. On its way out the exception left
    /// every running function, and the hooks recorded each of those as a return.
    pub fn drop_unwinding(&mut self) {
        for last in (1..self.marks.len()).rev() {
            let (call, is_entered) = self.mark(last);
            let has_line = self.records(last).any(|(it, _)| matches!(it, HookRecord::Line(_)));
            if is_entered || has_line {
                break;
            }
            self.calls[call].returned = NONE;
            self.marks.pop();
        }
        let last = self.marks.len() - 1;
        let segment = self.segment(last);
        let mut end = segment.len();
        for (at, record) in words::records(segment) {
            match record {
                HookRecord::Line(_) | HookRecord::Enter(_) => end = segment.len(),
                HookRecord::Leave(_) => end = end.min(at),
                _ => {}
            }
        }
        let kept = segment[..end].to_vec();
        self.marks[last].segment = self.add_segment(&kept);
    }

    fn add_segment(&mut self, words: &[u16]) -> u32 {
        self.words.extend_from_slice(words);
        self.segment_ends.push(self.words.len() as u32);
        self.segment_ends.len() as u32 - 1
    }

    /// Adds a call 0 that runs no line and is the parent of all the outermost calls. It stands for
    /// the start in a program whose `main` tries the first steps itself.
    pub fn wrap_in_a_call(&mut self) {
        let next = |index: u32| if index == NONE { NONE } else { index + 1 };
        let wrapper = Mark { call: 0, segment: self.add_segment(&[]), ..self.marks[1] };
        let has_ended = self.calls.iter().all(|call| call.returned != NONE);
        self.marks.iter_mut().for_each(|mark| mark.call = next(mark.call));
        for Call { parent, depth, entered, returned } in &mut self.calls {
            *parent = if *parent == NONE { 0 } else { *parent + 1 };
            *depth += 1;
            *entered += 1;
            *returned = next(*returned);
        }
        self.marks.insert(1, wrapper);
        let returned = if has_ended { self.marks.len() as u32 } else { NONE };
        if has_ended {
            self.marks.push(Mark {
                time: self.heap.now(),
                loose: self.loose_items.len() as u32,
                ..wrapper
            });
        }
        self.calls.insert(0, Call { parent: NONE, depth: 0, entered: 1, returned });
    }

    pub fn call_count(&self) -> usize {
        self.calls.len()
    }

    pub fn mark_count(&self) -> usize {
        self.marks.len()
    }

    /// The call that is entered (true) or that returns (false) at `mark`, which must not be 0.
    #[inline]
    pub fn mark(&self, mark: usize) -> (CallId, bool) {
        let call = self.marks[mark].call as usize;
        (call, self.calls[call].entered as usize == mark)
    }

    /// The call that is running just after `mark`.
    pub fn running_at(&self, mark: usize) -> Option<CallId> {
        let (call, is_entered) = unpack(self.marks[mark].call).map(|_| self.mark(mark))?;
        if is_entered { Some(call) } else { self.parent(call) }
    }

    pub fn segment(&self, mark: usize) -> &[u16] {
        self.segment_words(self.segment_id(mark))
    }

    #[inline]
    fn segment_words(&self, id: usize) -> &[u16] {
        let start = id.checked_sub(1).map_or(0, |before| self.segment_ends[before]);
        &self.words[start as usize..self.segment_ends[id] as usize]
    }

    /// The records from `mark` to the next, each with the time just after it.
    pub fn records(&self, mark: usize) -> impl Iterator<Item = (HookRecord<'_>, Time)> {
        let mut time = self.time(mark);
        let mut loose = self.loose_items[self.marks[mark].loose as usize..].iter().copied();
        words::records(self.segment(mark)).map(move |(_, mut record)| {
            match &mut record {
                HookRecord::Changes(count) => time += Time::from(*count),
                HookRecord::Value(_, item) if *item == LOOSE => {
                    *item = loose.next().unwrap_or(Item::UNKNOWN);
                }
                _ => {}
            }
            (record, time)
        })
    }

    /// Whether any variable gets a large number or a new object in the segment after `mark`.
    pub fn has_loose_items(&self, mark: usize) -> bool {
        let end =
            self.marks.get(mark + 1).map_or(self.loose_items.len(), |next| next.loose as usize);
        end > self.marks[mark].loose as usize
    }

    /// Past the last mark, it is the time at the end.
    pub fn time(&self, mark: usize) -> Time {
        self.marks.get(mark).map_or(self.heap.now(), |mark| mark.time)
    }

    /// The mark whose segment made the change at `time`.
    pub fn mark_of_change(&self, time: Time) -> usize {
        self.marks.partition_point(|mark| mark.time <= time).saturating_sub(1)
    }

    pub fn value(&self, item: Item, time: Time) -> Value<'_> {
        Value { heap: &self.heap, item, time }
    }

    /// If it is equal for two marks, the same lines run after both, and give their variables the
    /// same small numbers and truths.
    pub fn segment_id(&self, mark: usize) -> usize {
        self.marks[mark].segment as usize
    }

    pub fn parent(&self, call: CallId) -> Option<CallId> {
        unpack(self.calls[call].parent)
    }

    #[inline]
    pub fn depth(&self, call: CallId) -> usize {
        self.calls[call].depth as usize
    }

    pub fn entered(&self, call: CallId) -> usize {
        self.calls[call].entered as usize
    }

    pub fn returned(&self, call: CallId) -> Option<usize> {
        unpack(self.calls[call].returned)
    }

    /// How many calls were made under `call`.
    pub fn descendants(&self, call: CallId) -> usize {
        let by_marks = |returned| (returned - self.entered(call)) / 2;
        self.returned(call).map_or(self.calls.len() - 1 - call, by_marks)
    }

    /// The calls that `parent` made, or with `None` those made from outside the function.
    pub fn children(&self, parent: Option<CallId>) -> impl Iterator<Item = CallId> {
        let own = move |call: CallId| {
            (call < self.calls.len() && self.parent(call) == parent).then_some(call)
        };
        let first = own(parent.map_or(0, |parent| parent + 1));
        std::iter::successors(first, move |&call| own(call + 1 + self.descendants(call)))
    }

    /// `call` and those that it is under, the outermost first.
    pub fn path(&self, call: CallId) -> Vec<CallId> {
        let mut path: Vec<_> = std::iter::successors(Some(call), |&at| self.parent(at)).collect();
        path.reverse();
        path
    }

    /// The function that `call` is a call of. One that [`wrap_in_a_call`](Self::wrap_in_a_call) added
    /// has none.
    pub fn function(&self, call: CallId) -> Option<SiteId> {
        match words::first(self.segment(self.entered(call)))? {
            (HookRecord::Enter(function), _) => Some(function),
            _ => None,
        }
    }

    /// The arguments of `call`, and the variables from outside that it uses, as they were when it
    /// began.
    pub fn at_entry(&self, call: CallId) -> impl Iterator<Item = (VariableId, Value<'_>)> {
        let records = self.records(self.entered(call)).skip(1);
        let records = records.filter(|(record, _)| !matches!(record, HookRecord::Changes(_)));
        records.map_while(|(record, time)| match record {
            HookRecord::Value(variable, item) if variable != VariableId::RESULT => {
                Some((variable, self.value(item, time)))
            }
            _ => None,
        })
    }

    /// The same, without those from outside that it only reads, or that are grids.
    pub fn arguments<'a>(
        &'a self,
        call: CallId,
        outline: &'a Outline,
    ) -> impl Iterator<Item = (VariableId, Value<'a>)> {
        self.at_entry(call).filter(|&(variable, _)| outline[variable].role != Role::Context)
    }

    /// What `call` returned, if it returned a value.
    pub fn result(&self, call: CallId) -> Option<Value<'_>> {
        let records = self.records(self.returned(call)? - 1);
        match records.filter(|(record, _)| !matches!(record, HookRecord::Changes(_))).last()? {
            (HookRecord::Value(VariableId::RESULT, item), time) => Some(self.value(item, time)),
            _ => None,
        }
    }
}
