//! Cutting a line of a listing into pieces to colour. The listings have no strings, and no comment
//! that follows code.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Keyword,
    /// A number, true or false.
    Literal,
    Comment,
    Other,
}

const KEYWORDS: &[&str] =
    &["bool", "boolean", "def", "for", "if", "in", "int", "new", "not", "or", "return", "var"];

pub fn tokens(line: &str) -> Vec<(&str, Token)> {
    if line.trim_start().starts_with(['#', '/']) {
        return vec![(line, Token::Comment)];
    }
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let (mut rest, mut pieces) = (line, Vec::new());
    while let Some(first) = rest.chars().next() {
        let end = rest.find(|symbol| is_in_word(symbol) != is_in_word(first));
        let piece;
        (piece, rest) = rest.split_at(end.unwrap_or(rest.len()));
        let token = match piece {
            "true" | "false" | "True" | "False" => Token::Literal,
            _ if first.is_ascii_digit() => Token::Literal,
            _ if KEYWORDS.contains(&piece) => Token::Keyword,
            _ => Token::Other,
        };
        pieces.push((piece, token));
    }
    pieces
}
