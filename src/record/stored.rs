//! Keeping a recording as JSON, so that our own programs can be played where there is no compiler.
//!
//! `assets/problems/queens/solution.py.json` is an example. Only our own tests write such files, so the format
//! may change freely.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::outline::Outline;
use super::recording::{Code, End, Recording};
use super::recursion::Recursion;
use super::trace::Trace;
use super::words;
use crate::program::source::Language;

/// What the JSON holds. `O` is `Outline` for reading and `&Outline` for writing, which saves a copy.
#[derive(Serialize, Deserialize)]
struct StoredRecording<O> {
    outline: O,
    /// What the hooks wrote, without the zeros at the end.
    words: Vec<u16>,
}

impl Recording {
    /// Reads the JSON that `store` wrote. The source is not in it, and is given as `lines`. The
    /// program is taken to have run to its end.
    pub fn restore(
        name: &str,
        language: Language,
        lines: Vec<String>,
        json: &str,
    ) -> io::Result<Self> {
        let StoredRecording { outline, words }: StoredRecording<Outline> =
            serde_json::from_str(json)?;
        let words = words.into_iter().chain(words::ending());
        let bytes: Vec<u8> = words.flat_map(u16::to_ne_bytes).collect();
        let recursion = Recursion::in_recording(&bytes[..])?;
        let search = recursion.functions().first().map(|&it| recursion.circle_of(it));
        let search = search.unwrap_or_default();
        let trace = Trace::load(&bytes[..], &outline, &search, None)?;
        let output = super::printed::between(&trace.heap, 0..trace.heap.now());
        let code = Code { name: name.into(), language, lines, outline };
        Ok(Self { code: Arc::new(code), search, trace, output, end: End::Finished })
    }
}

/// The JSON for what the hooks wrote to `file`.
#[cfg(test)]
pub fn store(outline: &Outline, file: impl io::Read) -> String {
    let mut all = Vec::new();
    let keep = |_: words::HookRecord, words: &[u16]| {
        all.extend(words);
        true
    };
    words::scan(file, keep).unwrap();
    serde_json::to_string(&StoredRecording { outline, words: all }).unwrap()
}
