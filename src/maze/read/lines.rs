//! Normalised lines: what every format's reader works from.

use std::collections::VecDeque;
use std::ops::Range;

use super::Spot;
use super::decode::Decoder;
use super::error::{Notes, ReadError};
use crate::base::locale::Text;
use crate::base::printable::narrow;
use crate::maze::MAX_SIDE;

/// A line with look-alike characters made plain and any `//` comment removed.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// The line as it was written, where that differs, for error messages.
    written: Option<String>,
}

/// A run of non-blank characters.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    /// In bytes from the start of the line.
    pub offset: usize,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    pub fn is_integer(&self) -> bool {
        let digits = self.text.strip_prefix(['-', '+']).unwrap_or(self.text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }
}

impl Line {
    fn new(number: usize, written: String) -> Self {
        if written.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
            return Self { number, text: written, written: None };
        }
        Self { number, text: written.chars().flat_map(plain).collect(), written: Some(written) }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }

    /// The number that is all of the line.
    pub fn lone_number(&self) -> Option<usize> {
        self.text.trim().parse().ok()
    }

    /// Overwrites these bytes of the text, which keeps the places of the rest.
    pub fn blank(&mut self, range: Range<usize>) {
        if !range.is_empty() {
            self.written.get_or_insert_with(|| self.text.clone());
            self.text.replace_range(range.clone(), &" ".repeat(range.len()));
        }
    }

    pub fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.words_from(0)
    }

    pub fn words_from(&self, mut from: usize) -> impl Iterator<Item = Word<'_>> {
        std::iter::from_fn(move || {
            let bytes = self.text.as_bytes();
            let offset =
                from + bytes[from..].iter().position(|byte| !byte.is_ascii_whitespace())?;
            let length = bytes[offset..].iter().position(u8::is_ascii_whitespace);
            from = length.map_or(bytes.len(), |length| offset + length);
            Some(Word { text: &self.text[offset..from], offset })
        })
    }

    /// Byte `offset` of the text, as a place in the line as it was written.
    pub fn spot(&self, offset: usize) -> Spot {
        let Some(written) = &self.written else {
            return Spot { line: self.number, column: offset };
        };
        let mut bytes = 0;
        let before = written.chars().take_while(|&symbol| {
            bytes += plain(symbol).map(char::len_utf8).sum::<usize>();
            bytes <= offset
        });
        Spot { line: self.number, column: before.count() }
    }

    pub fn error(&self, offset: usize, cause: impl Into<Text>) -> ReadError {
        let written = self.written.as_ref().unwrap_or(&self.text);
        ReadError::new(cause).at(self.number, written, self.spot(offset).column)
    }

    /// An error at the line's first word.
    pub fn error_at_start(&self, cause: impl Into<Text>) -> ReadError {
        self.error(self.words().next().map_or(0, |word| word.offset), cause)
    }
}

/// What `symbol` was before a blog editor or an input method changed it.
fn plain(symbol: char) -> impl Iterator<Item = char> {
    let (plain, times) = match symbol {
        '…' => ('.', 3),
        '−' | '–' => ('-', 1),
        '“' | '”' => ('"', 1),
        '‘' | '’' => ('\'', 1),
        // A byte order mark, zero-width characters, and the end-of-file mark of DOS.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => (symbol, 0),
        _ if symbol != '\t' && symbol.is_whitespace() => (' ', 1),
        _ => (narrow(symbol), 1),
    };
    std::iter::repeat_n(plain, times)
}

/// Blank lines may be rows of floor, so they are kept. But no maze has this many rows or columns, so
/// a longer run of them, or a longer blank line, is cut to this.
const MAX_BLANKS: usize = MAX_SIDE + 1;

/// The lines of an input, with room to put some back.
pub struct Lines<'a> {
    decoder: Decoder<'a>,
    put_back: VecDeque<Line>,
    /// How many blank lines have been read since the last that was not.
    blank_lines: usize,
    /// Whether `//` is a pair of walls rather than the start of a comment.
    slash_is_wall: bool,
    pub notes: Notes,
}

impl<'a> Lines<'a> {
    pub fn new(decoder: Decoder<'a>, slash_is_wall: bool) -> Self {
        let put_back = VecDeque::new();
        Self { decoder, put_back, blank_lines: 0, slash_is_wall, notes: Notes::default() }
    }

    /// The next line. A line that holds only a comment is left out.
    pub fn next(&mut self) -> Result<Option<Line>, ReadError> {
        if let Some(line) = self.put_back.pop_front() {
            return Ok(Some(line));
        }
        while let Some(written) = self.decoder.next_line()? {
            let mut line = Line::new(self.decoder.lines_read, written);
            if let Some(comment) = self.comment_in(&line) {
                line.text.truncate(line.text[..comment].trim_ascii_end().len());
                if line.is_blank() {
                    continue;
                }
            }
            if !line.is_blank() {
                self.blank_lines = 0;
                return Ok(Some(line));
            }
            self.blank_lines += 1;
            if self.blank_lines <= MAX_BLANKS {
                let text = line.text.chars().take(MAX_BLANKS).collect();
                return Ok(Some(Line::new(line.number, text)));
            }
        }
        Ok(None)
    }

    fn comment_in(&self, line: &Line) -> Option<usize> {
        let has_slash = !self.slash_is_wall && line.text.as_bytes().contains(&b'/');
        has_slash.then(|| line.text.find("//")).flatten()
    }

    /// The next line that is not blank.
    pub fn next_filled(&mut self) -> Result<Option<Line>, ReadError> {
        loop {
            match self.next()? {
                Some(line) if line.is_blank() => {}
                other => return Ok(other),
            }
        }
    }

    /// The bytes, for a reader that needs no normalising, unless a line has been put back.
    pub fn decoder(&mut self) -> Option<&mut Decoder<'a>> {
        self.put_back.is_empty().then_some(&mut self.decoder)
    }

    /// Makes `line` the next one again.
    pub fn put_back(&mut self, line: Line) {
        self.put_back.push_front(line);
    }

    /// Whether there is a next line that is not blank, and it passes `test`.
    pub fn peek(
        &mut self,
        may_wait: bool,
        test: impl Fn(&Line) -> bool,
    ) -> Result<bool, ReadError> {
        let mut taken =
            Vec::from_iter(if may_wait { self.next()? } else { self.next_arrived(false)? });
        while may_wait && taken.last().is_some_and(Line::is_blank) {
            let Some(line) = self.next()? else { break };
            taken.push(line);
        }
        let passes = taken.last().is_some_and(test);
        taken.into_iter().rev().for_each(|line| self.put_back(line));
        Ok(passes)
    }

    /// The next line, comments and all, unless it has yet to arrive and `may_wait` is false.
    pub fn next_arrived(&mut self, may_wait: bool) -> Result<Option<Line>, ReadError> {
        if let Some(line) = self.put_back.pop_front() {
            return Ok(Some(line));
        }
        if !may_wait && !self.decoder.has_line() {
            return Ok(None);
        }
        Ok(self.decoder.next_line()?.map(|written| Line::new(self.decoder.lines_read, written)))
    }
}
