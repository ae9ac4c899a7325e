//! Making text from a file, a file name or another program safe to show, and typed text plain.

/// `text` with every character that a terminal would obey, rather than show, spelled out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '\t' => shown.push(' '),
            _ if is_control_code(symbol) => shown.extend(symbol.escape_default()),
            _ => shown.push(symbol),
        }
    }
    shown
}

pub fn printable_path(path: impl AsRef<std::path::Path>) -> String {
    printable(&path.as_ref().to_string_lossy())
}

/// Like [`printable`], but cut to at most `limit` characters of `text`.
pub fn excerpt(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => printable(&text[..end]) + " [...]",
        None => printable(text),
    }
}

/// The key that gives `symbol` under a Chinese input method.
pub fn key_of(symbol: char) -> char {
    match symbol {
        '【' => '[',
        '】' => ']',
        '、' => '/',
        _ => narrow(symbol),
    }
}

/// The ASCII form of a full-width character, or else `symbol`.
pub fn narrow(symbol: char) -> char {
    /// From a full-width form down to its ASCII character.
    const FULL_WIDTH_SHIFT: u32 = 0xfee0;
    match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - FULL_WIDTH_SHIFT).unwrap_or(symbol),
        '\u{3000}' => ' ',
        '。' => '.',
        _ => symbol,
    }
}

/// A keyword or a number as it was meant: in ASCII and lower case, with no blanks round it.
pub fn folded(text: &str) -> String {
    text.trim().chars().map(narrow).collect::<String>().to_ascii_lowercase()
}

/// Control characters, those that reorder or break the text around them, and the two that no
/// XML file may hold.
pub fn is_control_code(symbol: char) -> bool {
    symbol.is_control()
        || matches!(
            symbol,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
                | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}'
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_spelled_out_and_text_is_kept() {
        assert_eq!(printable("a\x1b[2J\n\u{9b}\u{202e}迷宫"), r"a\u{1b}[2J\n\u{9b}\u{202e}迷宫");
        assert_eq!(excerpt("迷宫迷宫", 2), "迷宫 [...]");
    }
}
