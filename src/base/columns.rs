//! Fitting text to a terminal, where a Chinese character takes two columns.

use textwrap::{Options, WordSeparator};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::printable::printable;

pub fn is_wide(symbol: char) -> bool {
    symbol.width() == Some(2)
}

/// Chinese has no spaces, so it breaks where Unicode allows, which is never before a `，`. Other
/// text breaks only at spaces, which keeps a path or a piece of code whole.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let separator = match text.contains(is_wide) {
        true => WordSeparator::UnicodeBreakProperties,
        false => WordSeparator::AsciiSpace,
    };
    let options = Options::new(width.max(1)).word_separator(separator);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

pub fn fill(text: &str, width: usize) -> String {
    wrap(text, width).join("\n")
}

/// `format!` pads by characters, and these two by columns.
pub fn left_aligned(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub fn right_aligned(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}

/// Cut to `width` with a `…`, if it is wider.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let fits = |&(end, _): &(usize, char)| text[..end].width() < width;
    let end = text.char_indices().take_while(fits).last().map_or(0, |(end, _)| end);
    format!("{}…", &text[..end])
}

/// Lines as one line. A break becomes a space, except inside Chinese text.
pub fn unwrapped(text: &str) -> String {
    let is_punctuation = |symbol| is_wide(symbol) && !symbol.is_alphanumeric();
    let is_chinese = |symbol| is_wide(symbol) || "“”‘’…—".contains(symbol);
    let mut whole = String::new();
    for line in text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")) {
        if let (Some(last), Some(next)) = (whole.chars().last(), line.chars().next()) {
            let is_inside = [(last, next), (next, last)]
                .into_iter()
                .any(|(one, other)| is_punctuation(one) || (is_wide(one) && is_chinese(other)));
            whole += if is_inside { "" } else { " " };
        }
        whole += &line;
    }
    whole
}

/// Each paragraph as one line that is safe to print, with a blank line between them.
pub fn paragraphs(text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    let paragraphs = lines.split(|line| line.trim().is_empty()).filter(|it| !it.is_empty());
    Vec::from_iter(paragraphs.map(|it| printable(&unwrapped(&it.join("\n"))))).join("\n\n")
}

/// The spaces that `line` begins with.
pub fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_fills_its_lines_and_none_begins_with_a_stop() {
        let text = "从 S 出发，每走一步就换一种颜色（深色、浅色），所以第 13 步一定落在深色格上。";
        for width in 8..text.width() {
            let lines = wrap(text, width);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            for (index, line) in lines.iter().enumerate() {
                assert!(line.width() <= width, "{lines:?}");
                assert!(line.width() + 6 >= width || index + 1 == lines.len(), "{lines:?}");
                assert!(!line.starts_with(['，', '。', '、', '）']) && !line.ends_with('（'));
            }
        }
        assert_eq!(wrap("see a/b/c.txt", 10), ["see", "a/b/c.txt"]);
    }

    #[test]
    fn padding_and_cutting_count_columns() {
        assert_eq!([left_aligned("墙", 4), right_aligned("墙", 4)], ["墙  ", "  墙"]);
        assert_eq!(shortened("迷宫迷宫", 6), "迷宫…");
    }

    #[test]
    fn a_line_break_is_a_space_only_where_one_would_be_typed() {
        assert_eq!(unwrapped("one\n  two\n\nthree “a”\n“b”"), "one two three “a” “b”");
        assert_eq!(
            unwrapped("走到\r\n门口，\nT 是\n“五”\n步，从\nS 走"),
            "走到门口，T 是“五”步，从 S 走"
        );
    }
}
