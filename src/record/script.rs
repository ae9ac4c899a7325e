//! For tests: a recording of a C program that is written step by step, with no compiler.

use std::sync::Arc;

use super::heap::Item;
use super::instrument::{self, Detail};
use super::outline::{Kind, Outline, SiteId};
use super::recording::{Code, End, Recording};
use super::trace::Trace;
use super::words::{self, written};
use crate::program::source::Language;

/// Each step adds the word that a hook would write.
pub struct Script {
    source: String,
    pub outline: Outline,
    words: Vec<u16>,
    /// The functions that have been entered and not left, the innermost last.
    running: Vec<SiteId>,
}

impl Script {
    pub fn new(source: &str) -> Self {
        let (_, outline) = instrument::with_hooks(source, Language::C, Detail::Lines);
        Self { source: source.into(), outline, words: Vec::new(), running: Vec::new() }
    }

    pub fn function(&self, name: &str) -> SiteId {
        self.outline.functions().find(|&site| self.outline[site].name == name).unwrap()
    }

    pub fn enter(&mut self, name: &str) -> &mut Self {
        let function = self.function(name);
        self.running.push(function);
        self.word(written::enter(function))
    }

    pub fn leave(&mut self) -> &mut Self {
        let function = self.running.pop().unwrap();
        self.word(written::leave(function))
    }

    /// The first statement on line `number` begins.
    pub fn line(&mut self, number: usize) -> &mut Self {
        let mut sites = self.outline.sites.iter();
        let site = sites.position(|site| site.line == number && site.kind != Kind::Function);
        self.word(site.unwrap() as u16)
    }

    /// A variable of the running function gets a value.
    pub fn set(&mut self, name: &str, value: i32) -> &mut Self {
        self.set_item(name, Item::number(value))
    }

    pub fn set_item(&mut self, name: &str, item: Item) -> &mut Self {
        let function = *self.running.last().unwrap();
        let mut variables = self.outline.variables.iter();
        let variable = variables.position(|it| it.name == name && it.function == function);
        self.record(written::value(variable.unwrap() as u16, item))
    }

    pub fn give_back(&mut self, result: i32) -> &mut Self {
        self.record(written::value(0, Item::number(result))).leave()
    }

    pub fn record(&mut self, words: Vec<u16>) -> &mut Self {
        self.words.extend(words);
        self
    }

    pub fn word(&mut self, word: u16) -> &mut Self {
        self.words.push(word);
        self
    }

    /// What the recording's file would hold.
    pub fn bytes(&self) -> Vec<u8> {
        self.words.iter().copied().chain(words::ending()).flat_map(u16::to_ne_bytes).collect()
    }

    /// The trace, cut at the calls of the function `search`.
    pub fn trace(&self, search: &str) -> Trace {
        Trace::load(&self.bytes()[..], &self.outline, &[self.function(search)], None).unwrap()
    }

    pub fn into_recording(self, search: &str) -> Recording {
        let trace = self.trace(search);
        let search = vec![self.function(search)];
        let lines = self.source.lines().map(String::from).collect();
        let outline = self.outline;
        let code = Arc::new(Code { name: "test.c".into(), language: Language::C, lines, outline });
        Recording { code, search, trace, output: String::new(), end: End::Finished }
    }
}
