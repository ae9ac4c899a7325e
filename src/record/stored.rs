//! A recording as JSON, for the few that come with the program. It is no format for users' files.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::outline::{Outline, SiteId};
use super::trace::Trace;
use crate::diagnose::maze::diagnosis::{Code, Recording};
use crate::program::source::Language;

#[derive(Serialize, Deserialize)]
struct Stored<O> {
    outline: O,
    function: Option<SiteId>,
    words: Vec<u16>,
    output: String,
}

impl Recording {
    /// That of a Python program which ran to its end.
    pub fn restore(name: &str, lines: Vec<String>, json: &str) -> std::io::Result<Self> {
        let Stored { outline, function, words, output }: Stored<Outline> =
            serde_json::from_str(json)?;
        let bytes: Vec<u8> = words.into_iter().chain([0]).flat_map(u16::to_ne_bytes).collect();
        let trace = Trace::load(&bytes[..], &outline, function, None)?;
        let code = Code { name: name.into(), language: Language::Python, lines, outline };
        Ok(Self { output, ..Self::new(Arc::new(code), function, trace) })
    }

    #[cfg(test)]
    pub fn store(&self) -> String {
        let words = (0..self.trace.mark_count()).flat_map(|mark| {
            let is_return = mark > 0 && !self.trace.mark(mark).1;
            let leave = self.function.filter(|_| is_return).map(super::words::leave);
            leave.into_iter().chain(self.trace.segment(mark).iter().copied())
        });
        let (outline, function, output) =
            (&self.code.outline, self.function, self.output.replace('\r', ""));
        serde_json::to_string(&Stored { outline, function, words: words.collect(), output })
            .unwrap()
    }
}
