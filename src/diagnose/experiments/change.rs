//! One small change to a source, and the text that it gives.

use std::ops::Range;

use super::code::overlap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
    /// The line to point at, from 1. For a new statement it is the one that the statement would get.
    pub line: usize,
}

#[derive(Clone, Debug)]
pub struct Change {
    /// Most have one. Moving a statement takes two.
    pub edits: Vec<Edit>,
    /// How unlikely a learner is to have meant it: 1 for `<` in place of `<=`, and up to 9.
    pub cost: u8,
    /// Changes with the same, in one function, are also tried all at once.
    pub family: Option<String>,
    /// It has a second edit only to put back what its first takes away.
    pub is_a_move: bool,
}

impl Change {
    pub fn lines(&self) -> impl Iterator<Item = usize> {
        self.edits.iter().take(if self.is_a_move { 1 } else { usize::MAX }).map(|edit| edit.line)
    }

    pub fn clashes_with(&self, other: &Self) -> bool {
        self.edits.iter().any(|own| other.edits.iter().any(|it| overlap(&own.range, &it.range)))
    }
}

/// The part `within` of `text`, with `edits` made. They must not overlap.
pub fn edited<'a>(
    text: &str,
    within: Range<usize>,
    edits: impl IntoIterator<Item = &'a Edit>,
) -> String {
    let mut edits: Vec<_> = edits.into_iter().collect();
    edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    let mut result = String::new();
    let mut copied = within.start;
    for edit in edits {
        result += &text[copied..edit.range.start.max(copied)];
        result += &edit.text;
        copied = copied.max(edit.range.end);
    }
    result + &text[copied..within.end]
}

/// The whole of `text` with `changes` made. A line from which all is deleted goes too.
pub fn patched<'a>(text: &str, changes: impl IntoIterator<Item = &'a Change>) -> String {
    /// It marks where something was deleted, and is in no source that builds.
    const GAP: &str = "\0";
    let marked = |edit: &Edit| {
        if edit.text.is_empty() { Edit { text: GAP.into(), ..edit.clone() } } else { edit.clone() }
    };
    let edits: Vec<_> = changes.into_iter().flat_map(|change| &change.edits).map(marked).collect();
    let whole = edited(text, 0..text.len(), &edits);
    whole
        .split_inclusive('\n')
        .filter(|line| line.trim() != GAP)
        .collect::<String>()
        .replace(GAP, "")
}
