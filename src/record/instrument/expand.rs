//! C or C++ after the preprocessor, in which a loop that came from a macro is an ordinary loop.

use tree_sitter::{Point, Range, Tree};

use crate::program::source::Language;
use crate::program::syntax;

pub struct Expanded {
    pub text: String,
    /// The same, with blanks in place of all that did not come from the learner's own file.
    pub own: String,
    /// The learner's line for each line of the text.
    pub lines: Vec<usize>,
}

impl Expanded {
    /// For a language that has no preprocessor.
    pub fn plain(text: String) -> Self {
        Self { own: text.clone(), lines: (1..=text.lines().count() + 1).collect(), text }
    }

    pub fn from_preprocessor(text: String) -> Self {
        let mut own = String::with_capacity(text.len());
        let mut lines = Vec::new();
        let mut main_file = None;
        let mut is_own = false;
        let mut line = 1;
        for row in text.split_inclusive('\n') {
            lines.push(line);
            line += 1;
            if let Some((next, file)) = marker(row) {
                line = next;
                is_own = *main_file.get_or_insert(file) == file;
            }
            if is_own && !row.starts_with('#') {
                own += row;
            } else {
                own += &" ".repeat(row.len() - 1);
                own.push('\n');
            }
        }
        lines.push(line);
        let mut expanded = Self { text, own, lines };
        expanded.write_out_implicit_int();
        expanded.hide_stars_of_new();
        expanded
    }

    /// The syntax tree of the learner's own part.
    pub fn parse(&self, language: Language) -> Tree {
        let mut parser = syntax::parser(language);
        // The headers have left a megabyte of blanks, which would take longer than the rest.
        let start_byte = self.own.len() - self.own.trim_start().len();
        let start_point = Point::new(self.own[..start_byte].matches('\n').count(), 0);
        let own = Range {
            start_byte,
            start_point,
            end_byte: self.own.len(),
            end_point: Point::new(self.lines.len(), 0),
        };
        parser.set_included_ranges(&[own]).expect("one range is in order");
        parser.parse(&self.own, None).expect("the parser has a language and no time limit")
    }

    /// The grammar cannot read `new int *[n]`, so it is shown `new int  [n]`.
    fn hide_stars_of_new(&mut self) {
        let is_in_a_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
        let is_in_a_type = |symbol: char| is_in_a_word(symbol) || " :<>,*".contains(symbol);
        let starts: Vec<_> = self.own.match_indices("new ").map(|(at, _)| at).collect();
        for start in starts {
            let rest = self.own[start..].trim_start_matches(is_in_a_type);
            if rest.starts_with('[') && !self.own[..start].ends_with(is_in_a_word) {
                let end = self.own.len() - rest.len();
                let first_star = self.own[..end].trim_end_matches(['*', ' ']).len();
                self.own.replace_range(first_star..end, &" ".repeat(end - first_star));
            }
        }
    }

    /// Old C may define `main() {…}` with no type, which the grammar takes for a call.
    fn write_out_implicit_int(&mut self) {
        let mut places = Vec::new();
        let mut depth = 0;
        let mut is_first = true;
        let mut quote = None;
        let mut bytes =
            self.own.bytes().enumerate().filter(|(_, byte)| !byte.is_ascii_whitespace());
        while let Some((at, byte)) = bytes.next() {
            match (quote, byte) {
                (Some(_), b'\\') => _ = bytes.next(),
                (Some(open), _) => quote = quote.filter(|_| byte != open),
                (None, b'"' | b'\'') => quote = Some(byte),
                (None, b'{') => depth += 1,
                (None, b'}') => depth -= 1,
                _ if depth == 0 && is_first && is_typeless_function(&self.own[at..]) => {
                    places.push(at)
                }
                _ => {}
            }
            is_first = matches!(byte, b';' | b'}');
        }
        for at in places.into_iter().rev() {
            self.text.insert_str(at, "int ");
            self.own.insert_str(at, "int ");
        }
    }
}

/// Whether `text` begins with a name, its parameters, and then more than a `;`.
fn is_typeless_function(text: &str) -> bool {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_alphanumeric() || symbol == '_');
    let after = rest.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')'));
    let is_keyword = ["static_assert", "_Static_assert", "__attribute__", "decltype"]
        .iter()
        .any(|word| text.starts_with(word));
    let has_body = |after: &str| {
        after.trim_start().starts_with(|next: char| next == '{' || next.is_alphabetic())
    };
    rest.len() < text.len() && !is_keyword && after.is_some_and(|(_, after)| has_body(after))
}

/// `# 12 "main.c" 2` says that line 12 of main.c comes next.
fn marker(row: &str) -> Option<(usize, &str)> {
    let (line, rest) = row.strip_prefix("# ")?.split_once(" \"")?;
    Some((line.parse().ok()?, rest.rsplit_once('"')?.0))
}
