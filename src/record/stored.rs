//! Keeping a recording as JSON, so that a lesson can play a Python program where there is no Python.
//!
//! `assets/programs/queens.json` is an example. Only our own tests write such files, so the format
//! may change freely.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::outline::{Outline, SiteId};
use super::recording::{Code, End, Recording};
use super::trace::Trace;
use crate::program::source::Language;

/// What the JSON holds. `O` is `Outline` for reading and `&Outline` for writing, which saves a copy.
#[derive(Serialize, Deserialize)]
struct StoredRecording<O> {
    outline: O,
    /// The search.
    function: Option<SiteId>,
    /// What the hooks wrote, without the 0 at the end.
    words: Vec<u16>,
    /// What the program printed.
    output: String,
}

impl Recording {
    /// Reads the JSON that `store` wrote. The source is not in it, and is given as `lines`. The
    /// program is taken to be Python, and to have run to its end.
    pub fn restore(name: &str, lines: Vec<String>, json: &str) -> std::io::Result<Self> {
        let StoredRecording { outline, function, words, output }: StoredRecording<Outline> =
            serde_json::from_str(json)?;
        let bytes: Vec<u8> = words.into_iter().chain([0]).flat_map(u16::to_ne_bytes).collect();
        let trace = Trace::load(&bytes[..], &outline, function, None)?;
        let code = Code { name: name.into(), language: Language::Python, lines, outline };
        Ok(Self { code: Arc::new(code), function, trace, output, end: End::Finished })
    }

    /// The recording as JSON.
    #[cfg(test)]
    pub fn store(&self) -> String {
        let mut words = Vec::new();
        for mark in 0..self.trace.mark_count() {
            // Loading turned each return of the search into a mark, and dropped its word.
            let is_return = mark > 0 && !self.trace.mark(mark).1;
            if is_return && let Some(function) = self.function {
                words.push(super::words::leave(function));
            }
            words.extend(self.trace.segment(mark));
        }
        let stored = StoredRecording {
            outline: &self.code.outline,
            function: self.function,
            words,
            output: self.output.replace('\r', ""),
        };
        serde_json::to_string(&stored).unwrap()
    }
}
