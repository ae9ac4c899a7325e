//! Finding `ROWS COLS T` in a line that has other text too, such as `Input: 4 4 5` or `> **4 4 5**`.

use super::lines::{Line, Lines};
use super::prose::row_width;
use super::{ReadError, ReadOptions};

/// The punctuation round a header, which its rows may have too.
#[derive(Clone, Default)]
pub struct Dress {
    before: String,
    after: String,
}

impl Dress {
    /// Turns it into blanks, where `line` has it.
    pub fn remove_from(&self, line: &mut Line) {
        let start = line.text.len() - line.text.trim_start().len();
        let end = line.text.trim_end().len();
        let inner = line.text.get(start..end).and_then(|text| text.strip_prefix(&self.before));
        if inner.is_some_and(|inner| inner.ends_with(&self.after)) {
            line.blank(end - self.after.len()..end);
            line.blank(start..start + self.before.len());
        }
    }
}

/// Whether `text` only closes a quotation, a comment or bold text. One `*` may be a wall.
pub fn is_closer(text: &str) -> bool {
    text != "*" && text.chars().all(|symbol| "*/`'\"”)".contains(symbol))
}

/// Where three numbers begin and end after byte `from`, if they are `0 0 0` or rows follow them.
pub fn find(
    line: &Line,
    from: usize,
    lines: &mut Lines,
    options: &ReadOptions,
) -> Result<Option<(usize, usize, Dress)>, ReadError> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let words: Vec<_> = line.words_from(from).take(64).collect();
    for (index, three) in words.windows(3).enumerate() {
        let label = three[0].text.trim_end_matches(is_digit);
        let closer = three[2].text.trim_start_matches(is_digit);
        let is_header = label.len() < three[0].text.len()
            && !label.ends_with(|last: char| last.is_ascii_alphabetic() || "-.".contains(last))
            && three[1].is_integer()
            && closer.len() < three[2].text.len()
            && is_closer(closer);
        if !is_header {
            continue;
        }
        let (start, end) = (three[0].offset + label.len(), three[2].end() - closer.len());
        let (before, after) = (line.text[from..start].trim_start(), line.text[end..].trim());
        let is_plain = |text: &str| !text.contains(char::is_alphanumeric);
        let dress = Dress {
            before: if is_plain(before) { before.into() } else { String::new() },
            after: if is_closer(after) { after.into() } else { String::new() },
        };
        // Rows of digits look like any other numbers, so they must be as wide as the header says.
        let is_row = |text: &str| {
            let width =
                row_width(text.trim_end_matches(['*', '/', '`', '"']), options.wall_symbols());
            width.is_some() && (width == three[1].text.parse().ok() || !text.contains(is_digit))
        };
        let fits = match words.get(index + 3) {
            _ if line.text[start..end].split_whitespace().all(|number| number == "0") => {
                is_plain(before) && is_closer(after) && before.len() + after.len() > 0
            }
            Some(next) if !is_closer(after) => is_row(next.text) && !next.is_integer(),
            _ => lines.peek(true, |next| {
                let mut next = next.clone();
                dress.remove_from(&mut next);
                is_row(&next.text)
            })?,
        };
        if fits {
            return Ok(Some((start, end, dress)));
        }
    }
    Ok(None)
}
