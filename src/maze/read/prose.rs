//! Telling text that is safe to skip from a maze that has been damaged.

/// Symbols that rows are made of, in any format.
const ROW_SYMBOLS: &str = ".XxSsDd#%*@01";

/// Whether `text` is a title, a code fence, a ruled line or an answer, and could not be a row or
/// a case's first line with a slip in it. `wall` holds the characters given as walls.
pub fn is_prose(text: &str, wall: &str) -> bool {
    let text = text.trim();
    let is_row_symbol = |symbol: char| ROW_SYMBOLS.contains(symbol) || wall.contains(symbol);
    if text.starts_with("```") {
        return true;
    }
    if text.len() >= 3 && text.chars().all(|symbol| "-=~".contains(symbol)) {
        return !text.contains(is_row_symbol);
    }
    let mut words = text.split_whitespace();
    if words.by_ref().take(2).filter(|word| word.parse::<i64>().is_ok()).count() == 2 {
        return false;
    }
    // Markdown headings, bold text and trailing dots borrow the symbols of rows.
    let bare = text.trim_matches(['#', '*', '.', ' ']);
    let is_dressed =
        text.contains(' ') || text.starts_with("**") || text.starts_with(char::is_alphabetic);
    let judged = if is_dressed
        && bare.starts_with(|first: char| !is_row_symbol(first) || "SsDd".contains(first))
    {
        bare
    } else {
        text
    };
    let marks = || judged.chars().filter(|symbol| !symbol.is_whitespace());
    let is_mostly_row =
        2 * marks().filter(|&symbol| is_row_symbol(symbol)).count() >= marks().count();
    let mut runs = text.split(|symbol: char| !symbol.is_alphabetic());
    !is_mostly_row && runs.any(is_word)
}

/// Whether a run of letters reads as language.
fn is_word(letters: &str) -> bool {
    let foreign = letters.chars().filter(|&letter| !"XxSsDdAB".contains(letter));
    let mut kinds = foreign.map(|letter| letter.to_ascii_lowercase());
    match kinds.next() {
        Some(first) if !first.is_ascii() && letters.chars().count() > 1 => true,
        // `WWWW` is a row in an alphabet of its own.
        Some(first) => kinds.any(|letter| letter != first),
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::is_prose;

    #[test]
    fn titles_fences_and_answers_are_prose() {
        let lines = [
            "Sample Input",
            "### Input",
            "**Sample Output**",
            "NO",
            "-> YES",
            "```text",
            "-----",
            "Week 3 maze",
            "样例输入:",
            "1. First maze",
            "Case #1:",
            "# test 1",
            "Test...",
        ];
        for line in lines {
            assert!(is_prose(line, ""), "{line}");
        }
    }

    #[test]
    fn damaged_rows_and_headers_are_not() {
        let lines = [
            "S..?X",
            "..ab..",
            "S . o .",
            "4 5",
            "4 5 seven",
            "4,5,7",
            "4 S 7",
            "WWWW",
            "+--+--+",
            "#A  B#",
            "####",
            "****",
            "7",
            "...oops...",
            "....X no",
        ];
        for line in lines {
            assert!(!is_prose(line, ""), "{line}");
        }
        assert!(!is_prose("-----", "-"));
    }
}
