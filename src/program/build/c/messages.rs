//! Reading what GCC and Clang say: what to try next, and what they have let by.

use crate::program::build::Allowance;
use crate::program::source::{Language, Source};
use crate::program::syntax;

/// Names that one header or another brought with it, in the libraries of older compilers.
const USUAL_NAMES: &str = "printf scanf puts gets getchar putchar sscanf sprintf fgets EOF stdin \
    stdout NULL memset memcpy strlen strcpy strcmp strchr abs fabs sqrt exit system malloc free \
    INT_MAX INT_MIN isalpha isspace min max swap sort fill find reverse string bool true false";

/// The next thing to try after `errors`, given what has been `tried`.
pub fn remedy(errors: &str, source: &Source, tried: &[Allowance]) -> Option<Allowance> {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| errors.contains(sign));
    let mut remedies = Vec::new();
    let clashes = clashing_names(errors);
    if !clashes.is_empty() {
        remedies.push(Allowance::NameClash(clashes));
    }
    if let Some(name) = undeclared_name(errors, source) {
        remedies.push(Allowance::MissingHeader(name));
    }
    let compares_a_stream = |error: &str| {
        let signs = ["operator!=", "operator==", "invalid operands"];
        error.contains("istream") && signs.iter().any(|sign| error.contains(sign))
    };
    // `!= EOF` has never built, and the stand-in does not let it.
    if each_error(errors).any(compares_a_stream) {
        remedies.push(Allowance::StreamAsPointer);
    }
    if source.language == Language::C {
        if source.text.contains("inline") && mentions(&["undefined", "Undefined"]) {
            remedies.push(Allowance::PlainInline);
        }
    } else if mentions(&["C++17", "C++1z"]) {
        remedies.push(Allowance::Standard("gnu++14"));
    } else if mentions(&["++20", "++2a", "member", "has not been declared", "'auto'", "ranges"]) {
        remedies.push(Allowance::Standard("gnu++2a"));
    }
    let kind = std::mem::discriminant::<Allowance>;
    remedies.into_iter().find(|remedy| !tried.iter().any(|done| kind(done) == kind(remedy)))
}

/// The names that are declared twice, or that could mean two things.
pub fn clashing_names(errors: &str) -> Vec<String> {
    let signs = ["different kind of", "conflicting types for", "conflicting declaration"];
    let is_clash = |error: &&str| {
        (error.starts_with("reference to") && error.ends_with("is ambiguous"))
            || signs.iter().any(|sign| error.contains(sign))
    };
    let mut names = Vec::new();
    for name in each_error(errors).filter(is_clash).filter_map(quoted_name) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// A name that is not declared, and that a header which is put in for `source` may have.
fn undeclared_name(errors: &str, source: &Source) -> Option<String> {
    let mut signs =
        vec!["not declared", "undeclared", "member", "unknown type", "does not name a type"];
    // With a harness, C++ may use any name of the library.
    let gets_all_headers = source.harness.is_some() && source.language == Language::Cpp;
    if gets_all_headers {
        signs.extend(["template", "incomplete type", "has not been declared"]);
    }
    let is_undeclared = |error: &&str| signs.iter().any(|sign| error.contains(sign));
    let mut names = each_error(errors).filter(is_undeclared).filter_map(quoted_name);
    names.find(|name| gets_all_headers || USUAL_NAMES.split_whitespace().any(|usual| usual == name))
}

/// What the `warnings` of a build that succeeded show to have been forgiven. `stand_ins` are those
/// that were put in before it.
pub fn forgiven(warnings: &str, language: Language, stand_ins: Vec<String>) -> Vec<Allowance> {
    let mut allowances = Vec::new();
    // Each header of ours announces itself, as it is used only if the system has none of that name.
    let announced = warnings.lines().filter_map(|line| {
        let (_, rest) = line.split_once("warning: ")?.1.split_once("stand-in for ")?;
        rest.split_whitespace().next().map(String::from)
    });
    let stand_ins: Vec<String> = announced.chain(stand_ins).collect();
    if !stand_ins.is_empty() {
        allowances.push(Allowance::StandIns(stand_ins));
    }
    let first_line_with = |signs: &[&str]| {
        let mut found = warnings.lines().filter(|it| signs.iter().any(|sign| it.contains(sign)));
        found.find_map(line_number)
    };
    if language == Language::Cpp {
        if let Some(line) = first_line_with(&["[-Wreturn-type]"]) {
            allowances.push(Allowance::MissingReturn { line });
        }
    } else if let Some(line) = first_line_with(&[
        "[-Wimplicit-",
        "[-Wint-conversion]",
        "[-Wincompatible-pointer-types]",
        "[-Wreturn-mismatch]",
        "with no value",
        "should return a value",
    ]) {
        allowances.push(Allowance::OldC { line });
    }
    allowances
}

fn each_error(messages: &str) -> impl Iterator<Item = &str> {
    messages.lines().filter_map(|line| Some(line.split_once(": error: ")?.1))
}

/// The name in the first quotes: `y1` for `‘int y1’`, and `index` for `'int index []'`.
fn quoted_name(error: &str) -> Option<String> {
    let quoted = error.split(['\'', '‘', '’']).nth(1)?;
    let declaration = quoted.split(['[', '(']).next()?;
    syntax::words(declaration).next_back().map(String::from)
}

/// 12 for `sol.c:12:5: warning: …`.
fn line_number(warning: &str) -> Option<usize> {
    let (place, _) = warning.split_once(": warning: ")?;
    place.rsplit(':').nth(1)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn remedy_for(errors: &str, tried: &[Allowance]) -> Option<Allowance> {
        remedy(errors, &Source::new("a.cpp".as_ref(), Language::Cpp, b""), tried)
    }

    #[test]
    fn clashes_are_read_from_either_compiler() {
        let errors = "a.cpp:7:5: error: ‘int index []’ redeclared as different kind of entity
a.cpp:9:5: error: redefinition of 'y1' as different kind of symbol
a.cpp:11:5: error: reference to ‘next’ is ambiguous
a.cpp:12:5: error: reference to 'next' is ambiguous
a.cpp:13:5: error: call of overloaded ‘abs(unsigned int)’ is ambiguous";
        assert_eq!(clashing_names(errors), ["index", "y1", "next"]);
        let first = remedy_for(errors, &[]).unwrap();
        assert_eq!(remedy_for(errors, &[first]), None);
    }

    #[test]
    fn a_missing_header_is_tried_and_a_typing_error_is_not() {
        let undeclared =
            |name| format!("a.cpp:3:1: error: ‘{name}’ was not declared in this scope");
        let wanted = Allowance::MissingHeader("memset".into());
        assert_eq!(remedy_for(&undeclared("memset"), &[]), Some(wanted));
        assert_eq!(remedy_for(&undeclared("fond"), &[]), None);
    }
}
