//! Keeping a recording as JSON, so that a lesson can play a Python program where there is no Python.
//!
//! `assets/programs/queens.json` is one. The layout may change freely, as users never store it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::outline::{Outline, SiteId};
use super::recording::{Code, End, Recording};
use super::trace::Trace;
use crate::program::source::Language;

/// `O` is the outline when it is read, and a reference to it when it is written.
#[derive(Serialize, Deserialize)]
struct StoredRecording<O> {
    outline: O,
    function: Option<SiteId>,
    words: Vec<u16>,
    output: String,
}

impl Recording {
    /// Reads what `store` wrote for a Python program that ran to its end. `lines` are its source.
    pub fn restore(name: &str, lines: Vec<String>, json: &str) -> std::io::Result<Self> {
        let StoredRecording { outline, function, words, output }: StoredRecording<Outline> =
            serde_json::from_str(json)?;
        let bytes: Vec<u8> = words.into_iter().chain([0]).flat_map(u16::to_ne_bytes).collect();
        let trace = Trace::load(&bytes[..], &outline, function, None)?;
        let code = Code { name: name.into(), language: Language::Python, lines, outline };
        Ok(Self { code: Arc::new(code), function, trace, output, end: End::Finished })
    }

    /// Writes the words that the hooks wrote. The trace keeps no word for a return of the search, so
    /// each of those is put back.
    #[cfg(test)]
    pub fn store(&self) -> String {
        let words = (0..self.trace.mark_count()).flat_map(|mark| {
            let is_return = mark > 0 && !self.trace.mark(mark).1;
            let leave = self.function.filter(|_| is_return).map(super::words::leave);
            leave.into_iter().chain(self.trace.segment(mark).iter().copied())
        });
        let outline = &self.code.outline;
        let function = self.function;
        let output = self.output.replace('\r', "");
        serde_json::to_string(&StoredRecording {
            outline,
            function,
            words: words.collect(),
            output,
        })
        .unwrap()
    }
}
