//! Cutting a line of C, C++, Java or Python into pieces to colour. It looks at no other line.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Keyword,
    /// A number, a string, true or false.
    Literal,
    Comment,
    Other,
}

const KEYWORDS: &[&str] = &[
    "and", "auto", "bool", "boolean", "break", "case", "char", "class", "const", "continue", "def",
    "do", "elif", "else", "for", "global", "if", "import", "in", "int", "lambda", "long", "new",
    "nonlocal", "not", "or", "private", "public", "return", "static", "struct", "switch", "var",
    "void", "while", "yield",
];

/// `comment` is what begins one in the line's language.
pub fn tokens<'a>(line: &'a str, comment: &str) -> Vec<(&'a str, Token)> {
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let (mut rest, mut pieces) = (line, Vec::new());
    while let Some(first) = rest.chars().next() {
        let up_to = |end: &str, from| rest[from..].find(end).map(|at| from + at + end.len());
        let (end, token) = match first {
            _ if rest.starts_with(comment) => (None, Token::Comment),
            _ if rest.starts_with("/*") => (up_to("*/", 2), Token::Comment),
            '"' | '\'' => (up_to(&rest[..1], 1), Token::Literal),
            _ if is_in_word(first) => (rest.find(|symbol| !is_in_word(symbol)), Token::Other),
            _ => (Some(first.len_utf8()), Token::Other),
        };
        let piece;
        (piece, rest) = rest.split_at(end.unwrap_or(rest.len()));
        let token = match piece {
            "true" | "false" | "True" | "False" => Token::Literal,
            _ if first.is_ascii_digit() => Token::Literal,
            _ if KEYWORDS.contains(&piece) => Token::Keyword,
            _ => token,
        };
        pieces.push((piece, token));
    }
    pieces
}
