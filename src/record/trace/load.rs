//! Building a trace as the words of a recording are read.

use std::hash::BuildHasher;
use std::io::{self, Read};

use rustc_hash::FxBuildHasher;

use super::{Call, LOOSE, Mark, NONE, Trace, unpack};
use crate::record::heap::{Heap, Item, Time, Unpacked};
use crate::record::outline::{Outline, SiteId};
use crate::record::words::{self, HookRecord};

const MAX_CALLS: usize = 2_000_000;
/// For the segments and the heap together.
const MAX_BYTES: usize = 256 << 20;
/// Of a longer segment, only about this many words are kept from each end.
const KEPT_WORDS: usize = 1 << 14;
/// The objects that are seen first are mostly the state, which all calls share.
const FIRST_OBJECTS: u32 = 64;
const SMALL_NUMBERS: std::ops::Range<i32> = -8..54;
const RECENT_SEGMENTS: usize = 1 << 16;

struct Loader<'a> {
    trace: Trace,
    outline: &'a Outline,
    /// Whether each site is a function of the search.
    is_search: Vec<bool>,
    /// How many calls and returns of the search are still to be passed over.
    marks_to_skip: usize,
    /// By its hash, a segment that has been kept. One that is seen again is not kept twice.
    recent: Vec<u32>,
    /// The words since the last mark.
    segment: Vec<u16>,
    /// The changes since the last of those words.
    changes: Time,
    /// The innermost call that has not returned.
    running: u32,
    words_at_mark: usize,
}

impl Trace {
    /// Reads a recording, with a mark at each call and each return of the functions in `search`.
    ///
    /// To get only the last of several cases, pass as `earlier` the trace of a run on the cases
    /// before it. As many calls and returns as that has are skipped.
    pub fn load(
        file: impl Read,
        outline: &Outline,
        search: &[SiteId],
        earlier: Option<&Self>,
    ) -> io::Result<Self> {
        let trace = Self {
            heap: Heap::new(outline.is_python),
            words: Vec::new(),
            segment_ends: vec![0],
            loose_items: Vec::new(),
            marks: vec![Mark { call: NONE, segment: 0, time: 0, loose: 0 }],
            calls: Vec::new(),
            is_cut: false,
            has_gaps: false,
            words_read: 0,
            words_at_end: 0,
        };
        let mut loader = Loader {
            trace,
            outline,
            is_search: outline.ids().map(|site| search.contains(&site)).collect(),
            marks_to_skip: earlier.map_or(0, |earlier| earlier.marks.len() - 1),
            recent: vec![0; RECENT_SEGMENTS],
            segment: Vec::new(),
            changes: 0,
            running: NONE,
            words_at_mark: 0,
        };
        let is_full = words::scan(file, |record, words| {
            loader.trace.words_read += words.len();
            loader.trace.is_cut = !loader.take(record, words);
            !loader.trace.is_cut
        })?;
        loader.end_segment();
        let mut trace = loader.trace;
        trace.is_cut |= is_full;
        trace.words_at_end = trace.words_read - loader.words_at_mark;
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
        let shared = own.iter().zip(other).take_while(|(own, other)| own == other).count();
        let lines = words::records(&own[..shared]).filter(|it| matches!(it.1, HookRecord::Line(_)));
        let (dropped, kept) = own.split_at(lines.last().map_or(0, |(at, _)| at));
        let time = self.time(0) + changes_in(dropped);
        let loose = self.marks[0].loose + loose_items_in(dropped) as u32;
        let segment = self.add_segment(&Vec::from(kept));
        self.marks[0] = Mark { call: NONE, segment, time, loose };
    }
}

fn changes_in(words: &[u16]) -> Time {
    let count = |(_, record)| if let HookRecord::Changes(count) = record { count } else { 0 };
    words::records(words).map(count).map(Time::from).sum()
}

fn loose_items_in(words: &[u16]) -> usize {
    words::records(words).filter(|it| matches!(it.1, HookRecord::Value(_, LOOSE))).count()
}

/// Whether a variable's item is likely to be another at each call.
fn is_loose(item: Item) -> bool {
    match item.unpack() {
        Unpacked::Number(number) => !SMALL_NUMBERS.contains(&number),
        Unpacked::Object(id) => id.0 >= FIRST_OBJECTS,
        _ => item == LOOSE,
    }
}

/// The words that stand for `count` changes.
fn change_words(count: Time) -> impl Iterator<Item = u16> {
    let most = Time::from(words::MAX_COUNT);
    (0..count.div_ceil(most))
        .map(move |word| words::changes((count - word * most).min(most) as u16))
}

impl Loader<'_> {
    /// False if the trace must end before `record`. That is at a limit, or if it makes no sense: a
    /// program that writes out of bounds can overwrite its own recording.
    #[inline(always)]
    fn take(&mut self, record: HookRecord, words: &[u16]) -> bool {
        if !record.is_in(self.outline) {
            return false;
        }
        match record {
            HookRecord::New(new) => {
                return self.trace.heap.add(new.id, new.kind, new.more, new.items())
                    && self.has_room();
            }
            HookRecord::Change(change) => {
                let fits = self.trace.heap.change(change);
                self.changes += Time::from(fits);
                return fits && self.has_room();
            }
            HookRecord::Changes(_) => return false,
            HookRecord::Enter(site) | HookRecord::Leave(site)
                if self.is_search[usize::from(site.0)] =>
            {
                return self.enter_or_leave(record, words[0]);
            }
            _ => {}
        }
        if self.changes > 0 {
            self.note_changes();
        }
        match (record, words) {
            (_, [only]) => self.segment.push(*only),
            (HookRecord::Value(_, item), _) if is_loose(item) => {
                self.trace.loose_items.push(item);
                self.segment.extend([words[0], u16::MAX, u16::MAX]);
            }
            _ => self.segment.extend_from_slice(words),
        }
        if self.segment.len() > 4 * KEPT_WORDS {
            self.drop_middle();
        }
        true
    }

    fn has_room(&self) -> bool {
        let Trace { heap, words, loose_items, .. } = &self.trace;
        heap.bytes + size_of_val(&words[..]) + size_of_val(&loose_items[..]) < MAX_BYTES
    }

    fn note_changes(&mut self) {
        self.segment.extend(change_words(std::mem::take(&mut self.changes)));
    }

    #[cold]
    fn drop_middle(&mut self) {
        let length = self.segment.len();
        let record_from = |index| {
            let mut starts = words::records(&self.segment).map(|(at, _)| at);
            starts.find(|&at| at >= index).unwrap_or(length)
        };
        let middle = record_from(KEPT_WORDS)..record_from(length - KEPT_WORDS);
        let changes = changes_in(&self.segment[middle.clone()]);
        let loose_after =
            |index: usize| self.trace.loose_items.len() - loose_items_in(&self.segment[index..]);
        let loose = loose_after(middle.start)..loose_after(middle.end);
        self.trace.loose_items.drain(loose);
        self.segment.splice(middle, change_words(changes));
        self.trace.has_gaps |= self.marks_to_skip == 0;
    }

    fn enter_or_leave(&mut self, record: HookRecord, word: u16) -> bool {
        if self.marks_to_skip > 0 {
            self.marks_to_skip -= 1;
            self.segment.clear();
            self.changes = 0;
            self.trace.loose_items.clear();
            self.trace.marks[0].time = self.trace.heap.now();
            self.words_at_mark = self.trace.words_read;
        } else if let HookRecord::Enter(_) = record {
            if self.trace.calls.len() == MAX_CALLS || !self.has_room() {
                return false;
            }
            let call = self.trace.calls.len() as u32;
            let parent = self.running;
            let depth = unpack(parent).map_or(0, |parent| self.trace.calls[parent].depth + 1);
            let entered = self.mark(call);
            self.trace.calls.push(Call { parent, depth, entered, returned: NONE });
            self.running = call;
            self.segment.push(word);
        } else if let Some(call) = unpack(self.running) {
            self.trace.calls[call].returned = self.mark(self.running);
            self.running = self.trace.calls[call].parent;
        }
        true
    }

    fn mark(&mut self, call: u32) -> u32 {
        self.end_segment();
        self.words_at_mark = self.trace.words_read;
        let loose = self.trace.loose_items.len() as u32;
        self.trace.marks.push(Mark { call, segment: 0, time: self.trace.heap.now(), loose });
        self.trace.marks.len() as u32 - 1
    }

    fn end_segment(&mut self) {
        self.note_changes();
        let hash = FxBuildHasher.hash_one(&self.segment) as usize;
        let recent = &mut self.recent[hash % RECENT_SEGMENTS];
        if self.trace.segment_words(*recent as usize) != self.segment {
            *recent = self.trace.add_segment(&self.segment);
        }
        self.trace.marks.last_mut().expect("the start is a mark").segment = *recent;
        self.segment.clear();
    }
}
