//! Python's logical lines, each split into words. That is enough to find its definitions.

/// A statement or the heading of a block, with the lines that brackets or `\` join to it.
pub struct Line<'a> {
    pub indent: usize,
    /// Each name, number and whole string, and each other symbol by itself. There is at least one.
    pub words: Vec<&'a str>,
    /// For each word, whether a blank comes before it.
    spaced: Vec<bool>,
}

impl Line<'_> {
    /// Its first `count` words as they were written, on one line and with no comments.
    pub fn text(&self, count: usize) -> String {
        let mut text = String::new();
        for (word, &is_spaced) in self.words.iter().zip(&self.spaced).take(count) {
            if is_spaced {
                text.push(' ');
            }
            text += word;
        }
        super::on_one_line(&text)
    }
}

pub fn lines(code: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    let mut open_brackets = 0_usize;
    let mut is_new_line = true;
    let mut blanks = 0;
    let mut rest = code;
    while let Some(word) = next_word(rest) {
        rest = &rest[word.len()..];
        match word {
            "\n" => {
                is_new_line |= open_brackets == 0;
                blanks = 0;
                continue;
            }
            _ if word.starts_with('#') => continue,
            _ if word == "\\\n" || word.trim().is_empty() => {
                blanks += 1;
                continue;
            }
            "(" | "[" | "{" => open_brackets += 1,
            ")" | "]" | "}" => open_brackets = open_brackets.saturating_sub(1),
            // These are never in brackets, so one that was left open hides nothing after it.
            "def" | "class" if open_brackets > 0 => {
                open_brackets = 0;
                is_new_line = true;
            }
            _ => {}
        }
        if is_new_line {
            lines.push(Line { indent: blanks, words: Vec::new(), spaced: Vec::new() });
        }
        if let Some(line) = lines.last_mut() {
            line.words.push(word);
            line.spaced.push(blanks > 0);
        }
        is_new_line = false;
        blanks = 0;
    }
    lines
}

/// The name, string, comment or symbol that `code` begins with.
fn next_word(code: &str) -> Option<&str> {
    let is_in_a_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let length = match code.chars().next()? {
        '#' => code.find('\n').unwrap_or(code.len()),
        '"' | '\'' => string_length(code),
        '\\' if code.starts_with("\\\n") => 2,
        first if is_in_a_name(first) => code.len() - code.trim_start_matches(is_in_a_name).len(),
        first => first.len_utf8(),
    };
    Some(&code[..length])
}

/// `code` begins with a quote. Even in a raw string, a backslash keeps the next quote from ending it.
fn string_length(code: &str) -> usize {
    let is_long = code.starts_with("\"\"\"") || code.starts_with("'''");
    let quotes = &code[..if is_long { 3 } else { 1 }];
    let mut symbols = code.char_indices().skip(quotes.len());
    while let Some((at, symbol)) = symbols.next() {
        if symbol == '\\' {
            symbols.next();
        } else if code[at..].starts_with(quotes) {
            return at + quotes.len();
        } else if symbol == '\n' && !is_long {
            return at;
        }
    }
    code.len()
}

/// The parts of `words` between each `separator` that is in no brackets.
pub fn split<'w, 'a>(words: &'w [&'a str], separator: &str) -> Vec<&'w [&'a str]> {
    super::split_outside_brackets(words, separator, [&["(", "[", "{"], &[")", "]", "}"]])
}
