//! The comments with which a lesson's program names its lines, and gives variants of them.
//!
//! ```python
//! path.pop()   #: undo   #? forgetful: pass
//! ```
//!
//! A question can call this line `undo`. In the variant `forgetful` it is `pass`.

use crate::lesson::LessonError;
use crate::program::source::Source;

/// A program as it is shown and run: without those comments.
pub struct Script {
    pub source: Source,
    /// For each line.
    pub names: Vec<Option<String>>,
}

fn is_a_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '-')
}

/// Takes the variant off the end of `line`: what is left, its name, and its text.
fn last_variant<'a>(line: &'a str, comment: &str) -> Option<(&'a str, &'a str, &'a str)> {
    let (rest, variant) = line.rsplit_once(&format!(" {comment}? "))?;
    let (name, text) = variant.split_once(':').filter(|(name, _)| is_a_name(name))?;
    Some((rest, name, text.trim()))
}

impl Script {
    pub fn of(source: &Source, variants: &[String]) -> Result<Self, LessonError> {
        let comment = source.language.comment();
        let mut unused: Vec<_> = variants.iter().collect();
        let mut text = String::new();
        let mut names = Vec::new();
        for mut line in source.text.lines() {
            let mut replacement = None;
            while let Some((rest, name, other_text)) = last_variant(line, comment) {
                if variants.iter().any(|wanted| wanted.eq_ignore_ascii_case(name)) {
                    unused.retain(|wanted| !wanted.eq_ignore_ascii_case(name));
                    replacement = Some(other_text);
                }
                line = rest.trim_end();
            }
            let named = line.rsplit_once(&format!(" {comment}: "));
            let named = named.filter(|(_, name)| is_a_name(name.trim()));
            names.push(named.map(|(_, name)| name.trim().to_lowercase()));
            let code = named.map_or(line, |(code, _)| code.trim_end());
            let indent = &code[..code.len() - code.trim_start().len()];
            text += indent;
            text += replacement.unwrap_or(code.trim_start());
            text.push('\n');
        }
        match unused.first() {
            Some(&name) => Err(LessonError::NoSuchVariant(name.clone())),
            None => Ok(Self { source: Source { text, ..source.clone() }, names }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::source::Language;

    fn script(text: &str, variants: &[&str]) -> Result<Script, LessonError> {
        let source = Source::new("a.py".as_ref(), Language::Python, text.as_bytes());
        Script::of(&source, &Vec::from_iter(variants.iter().map(|&it| it.into())))
    }

    #[test]
    fn a_variant_keeps_the_name_and_the_indent_of_its_line() {
        let text = "if a:  #? odd: if b: \r\n\tpop()  #: Undo  #? lazy: pass  #? odd: pop(0)\r\n";
        assert_eq!(script(text, &[]).unwrap().source.text, "if a:\n\tpop()\n");
        assert_eq!(script(text, &["lazy"]).unwrap().source.text, "if a:\n\tpass\n");
        let odd = script(text, &["odd"]).unwrap();
        assert_eq!(odd.source.text, "if b:\n\tpop(0)\n");
        assert_eq!(odd.names, [None, Some("undo".into())]);
        assert!(matches!(script(text, &["idle"]), Err(LessonError::NoSuchVariant(_))));
    }

    #[test]
    fn what_only_looks_like_a_marker_stays() {
        let text = "print(' #: ', n)\nn = 1  #: how many there are\nask(' #? ')\n";
        assert_eq!(script(text, &[]).unwrap().source.text, text);
    }
}
