//! Telling text that is safe to skip from a maze that has been damaged.

use super::error::Notes;
use super::lines::Line;

/// Symbols that rows are made of, in any format but a matrix of numbers.
const ROW_SYMBOLS: &str = ".XxSsDd#%*@";

/// How many cells `text` has, if it looks like a row with at most a slip in it.
pub fn row_width(text: &str, wall: &str) -> Option<usize> {
    // Markdown's headings and bold text borrow the symbols of walls.
    let text = text.trim();
    let heading = text.split_once(' ').filter(|(marks, _)| marks.bytes().all(|mark| mark == b'#'));
    let bold = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let inner = heading.map(|(_, title)| title).or(bold).filter(|inner| !inner.is_empty());
    let has_digits = wall.contains(['0', '1']);
    let is_known = |symbol: char| {
        ROW_SYMBOLS.contains(symbol)
            || wall.contains(symbol)
            || (has_digits && "01".contains(symbol))
    };
    let cells = |text: &str| {
        Vec::from_iter(text.chars().filter(|&symbol| !" \t,;".contains(symbol)).take(1 << 12))
    };
    let judged = cells(inner.unwrap_or(text));
    let (known, all) = (judged.iter().filter(|&&symbol| is_known(symbol)).count(), judged.len());
    let is_damaged =
        all >= 4 && 3 * known >= 2 * all && judged.iter().any(|&symbol| ".#X%@*".contains(symbol));
    let width = if all == 1 { 1 } else { cells(text).len() };
    (all > 0 && (known == all || is_damaged)).then_some(width)
}

/// The text round a maze. Under a heading such as "Output" anything may stand, even a drawing.
#[derive(Default)]
pub struct Surroundings {
    pub is_in_answer: bool,
}

impl Surroundings {
    /// Skips `text` of `line`, with a note, unless it `could_be_maze`; false if it does not.
    pub fn skip(
        &mut self,
        line: &Line,
        text: &str,
        could_be_maze: bool,
        notes: &mut Notes,
    ) -> bool {
        let start = text.chars().take(24).collect::<String>().to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| start.contains(word));
        self.is_in_answer &= !has(&["input", "example", "sample", "case", "输入", "例"]);
        self.is_in_answer |= has(&["output", "explanation", "输出", "解释"]);
        let is_skipped = self.is_in_answer || !could_be_maze;
        if is_skipped {
            notes.skipped(line.number, text);
        }
        is_skipped
    }
}

/// Whether `text` is a title, a code fence, a ruled line or an answer, and could not be a row in
/// any alphabet. `wall` holds the characters given as walls.
pub fn is_prose(text: &str, wall: &str) -> bool {
    let text = text.trim();
    let is_row_symbol = |symbol: char| {
        ROW_SYMBOLS.contains(symbol) || "01".contains(symbol) || wall.contains(symbol)
    };
    if text.starts_with("```") || (matches!(text, "/*" | "/**" | "*/") && !wall.contains('/')) {
        return true;
    }
    let is_made_of = |symbols: &str| text.chars().all(|symbol| symbols.contains(symbol));
    if (text.len() >= 3 && is_made_of("-=~\"'")) || (is_made_of("]});") && !is_made_of(";")) {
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
