//! A recording in memory, as the tree of the calls of one function: the search.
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
//! calls take some tens of megabytes.

use std::io::{self, Read};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::outline::{Outline, Role, SiteId, VariableId};
use super::words::{self, HookRecord, Value};

pub const MAX_CALLS: usize = 2_000_000;
const MAX_SEGMENT_BYTES: usize = 64 << 20;
/// Of a longer segment, only about this many words are kept from each end.
const KEPT_WORDS: usize = 1 << 14;
/// Stands for no call or no mark. An `Option<u32>` would take twice the memory.
const NONE: u32 = u32::MAX;

/// Calls are numbered from 0, in the order that they were made.
pub type CallId = usize;

pub struct Trace {
    segments: Vec<Arc<[u16]>>,
    /// The start of the program, and then each call and each return.
    marks: Vec<Mark>,
    calls: Vec<Call>,
    /// It reached a limit before the program ended.
    pub is_cut: bool,
    /// The middle of a very long segment was dropped.
    pub has_gaps: bool,
    /// How many words were recorded after the last mark.
    pub words_at_end: usize,
}

#[derive(Clone, Copy)]
struct Mark {
    call: u32,
    /// What ran from it to the next mark, as an index into `segments`.
    segment: u32,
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

/// Builds a trace as the words of a recording are read.
struct Loader<'a> {
    trace: Trace,
    outline: &'a Outline,
    /// The index of each segment that has been kept.
    known: FxHashMap<Arc<[u16]>, u32>,
    /// The memory that those segments take.
    bytes: usize,
    /// The words since the last mark.
    segment: Vec<u16>,
    /// The part of a long `segment` to drop next, once `KEPT_WORDS` more have come after it.
    middle: Option<std::ops::Range<usize>>,
    /// The innermost call that has not returned.
    running: u32,
}

impl Loader<'_> {
    fn push(&mut self, words: &[u16]) {
        let length = self.segment.len();
        if length >= KEPT_WORDS {
            let middle = self.middle.get_or_insert(length..length);
            if length >= middle.end + KEPT_WORDS {
                self.trace.has_gaps |= self.segment.drain(middle.clone()).len() > 0;
                middle.end = self.segment.len();
            }
        }
        self.segment.extend_from_slice(words);
        self.trace.words_at_end += words.len();
    }

    fn end_segment(&mut self) {
        const OVERHEAD: usize = 80;
        let segments = &mut self.trace.segments;
        let id = self.known.get(&self.segment[..]).copied().unwrap_or_else(|| {
            // A program that writes out of bounds can overwrite its own recording.
            if !words::records(&self.segment).all(|record| record.is_in(self.outline)) {
                self.trace.is_cut = true;
                self.segment.clear();
            }
            let kept = Arc::<[u16]>::from(&self.segment[..]);
            let id = segments.len() as u32;
            self.bytes += size_of_val(&*kept) + OVERHEAD;
            segments.push(kept.clone());
            self.known.insert(kept, id);
            id
        });
        self.trace.marks.last_mut().expect("the start is a mark").segment = id;
        self.segment.clear();
        self.middle = None;
    }

    fn mark(&mut self, call: u32) -> u32 {
        self.end_segment();
        self.trace.words_at_end = 0;
        self.trace.marks.push(Mark { call, segment: 0 });
        self.trace.marks.len() as u32 - 1
    }

    fn enter(&mut self) {
        let call = self.trace.calls.len() as u32;
        let parent = self.running;
        let depth = unpack(parent).map_or(0, |parent| self.trace.calls[parent].depth + 1);
        let entered = self.mark(call);
        self.trace.calls.push(Call { parent, depth, entered, returned: NONE });
        self.running = call;
    }

    fn leave(&mut self) {
        if let Some(call) = unpack(self.running) {
            self.trace.calls[call].returned = self.mark(self.running);
            self.running = self.trace.calls[call].parent;
        }
    }
}

impl Trace {
    /// Reads a recording, with a mark at each call and each return of `function`.
    ///
    /// To get only the last of several cases, pass as `earlier` the trace of a run on the cases
    /// before it. As many calls and returns as that has are skipped.
    pub fn load(
        file: impl Read,
        outline: &Outline,
        function: Option<SiteId>,
        earlier: Option<&Self>,
    ) -> io::Result<Self> {
        let trace = Self {
            segments: Vec::new(),
            marks: vec![Mark { call: NONE, segment: 0 }],
            calls: Vec::new(),
            is_cut: false,
            has_gaps: false,
            words_at_end: 0,
        };
        let mut loader = Loader {
            trace,
            outline,
            known: FxHashMap::default(),
            bytes: 0,
            segment: Vec::new(),
            middle: None,
            running: NONE,
        };
        let mut to_skip = earlier.map_or(0, |earlier| earlier.marks.len() - 1);
        let is_search = |site| Some(site) == function;
        let is_full = words::scan(file, is_search, |words| {
            match words::first(words) {
                Some((HookRecord::Enter(site) | HookRecord::Leave(site), _))
                    if is_search(site) && to_skip > 0 =>
                {
                    to_skip -= 1
                }
                _ if to_skip > 0 => {}
                Some((HookRecord::Enter(site), _)) if is_search(site) => {
                    let calls = loader.trace.calls.len();
                    loader.trace.is_cut |= calls == MAX_CALLS || loader.bytes > MAX_SEGMENT_BYTES;
                    if !loader.trace.is_cut {
                        loader.enter();
                        loader.push(words);
                    }
                }
                Some((HookRecord::Leave(site), _)) if is_search(site) => loader.leave(),
                _ => loader.push(words),
            }
            !loader.trace.is_cut
        })?;
        loader.end_segment();
        let mut trace = loader.trace;
        trace.is_cut |= is_full;
        if let Some(earlier) = earlier {
            trace.drop_start_shared_with(earlier.segment(earlier.marks.len() - 1));
        }
        Ok(trace)
    }

    /// Drops the lines at the start that still belong to the case before, such as printing its
    /// answer. `other` is the last segment of the run that stopped after that case, so the two are
    /// equal up to the line that reads the next case.
    fn drop_start_shared_with(&mut self, other: &[u16]) {
        let own = self.segment(0);
        let mut at = 0;
        let mut last_line = 0;
        while let Some((record, length)) = words::first(&own[at..])
            && other.get(at..at + length) == Some(&own[at..at + length])
        {
            if let HookRecord::Line(_) = record {
                last_line = at;
            }
            at += length;
        }
        self.segments.push(own[last_line..].into());
        self.marks[0].segment = self.segments.len() as u32 - 1;
    }

    /// Makes the trace end at the line that threw an exception. On its way out the exception left
    /// every running function, and the hooks recorded each of those as a return.
    pub fn drop_unwinding(&mut self) {
        for last in (1..self.marks.len()).rev() {
            let (call, is_entered) = self.mark(last);
            let has_line =
                words::records(self.segment(last)).any(|it| matches!(it, HookRecord::Line(_)));
            if is_entered || has_line {
                break;
            }
            self.calls[call].returned = NONE;
            self.marks.pop();
        }
        let last = self.marks.len() - 1;
        let segment = self.segment(last);
        let mut at = 0;
        let mut end = 0;
        while let Some((record, length)) = words::first(&segment[at..]) {
            let has_run = match record {
                HookRecord::Line(_) | HookRecord::Enter(_) => true,
                HookRecord::Value(..) => end == at,
                HookRecord::Leave(_) => false,
            };
            at += length;
            if has_run {
                end = at;
            }
        }
        self.segments.push(segment[..end].into());
        self.marks[last].segment = self.segments.len() as u32 - 1;
    }

    /// Adds a call 0 that runs no line and is the parent of all the outermost calls. It stands for
    /// the start in a program whose `main` tries the first steps itself.
    pub fn wrap_in_a_call(&mut self) {
        let next = |index: u32| if index == NONE { NONE } else { index + 1 };
        self.segments.push([].into());
        let wrapper = Mark { call: 0, segment: self.segments.len() as u32 - 1 };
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
            self.marks.push(wrapper);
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
        &self.segments[self.segment_id(mark)]
    }

    /// Equal for marks after which the same lines run with the same values.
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

    /// The arguments of `call`, and the globals and fields that it changes, as they were when it began.
    pub fn arguments(&self, call: CallId) -> impl Iterator<Item = (VariableId, Value<'_>)> {
        let records = words::records(self.segment(self.entered(call))).skip(1);
        records.map_while(|record| match record {
            HookRecord::Value(variable, value) => Some((variable, value)),
            _ => None,
        })
    }

    pub fn result(&self, call: CallId, outline: &Outline) -> Option<Value<'_>> {
        match words::records(self.segment(self.returned(call)? - 1)).last()? {
            HookRecord::Value(variable, value) if outline[variable].role == Role::Result => {
                Some(value)
            }
            _ => None,
        }
    }
}

/// The functions that were called while they were running, the one with the most such calls first.
pub fn recursive_functions(file: impl Read) -> io::Result<Vec<SiteId>> {
    // For each function: how many of its calls are running, and how many began while one was.
    let mut running = vec![0u32; words::MAX_IDS];
    let mut nested = vec![0u64; words::MAX_IDS];
    words::scan(
        file,
        |_| true,
        |words| {
            let Some((record, _)) = words::first(words) else { return true };
            match record {
                HookRecord::Enter(SiteId(site)) => {
                    nested[usize::from(site)] += u64::from(running[usize::from(site)] > 0);
                    running[usize::from(site)] += 1;
                }
                HookRecord::Leave(SiteId(site)) => {
                    running[usize::from(site)] = running[usize::from(site)].saturating_sub(1);
                }
                _ => {}
            }
            true
        },
    )?;
    let mut functions: Vec<_> = (0..nested.len()).filter(|&site| nested[site] > 0).collect();
    functions.sort_by_key(|&site| std::cmp::Reverse(nested[site]));
    Ok(functions.into_iter().map(|site| SiteId(site as u16)).collect())
}
