mod calling;
mod choosing;
mod typing;

use super::{Call, CallError, Harness};
use crate::program::source::{Language, Source};

fn source(file: &str, code: &str) -> Source {
    Source::new(file.as_ref(), Language::of(file.as_ref()).unwrap(), code.as_bytes())
}

fn call(text: &str) -> Call {
    text.parse().unwrap()
}

fn harness(source: &Source, text: &str) -> Result<Harness, CallError> {
    Harness::for_call(source, &call(text))
}
