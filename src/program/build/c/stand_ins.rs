//! Stand-ins for the headers and functions that only some compilers have.

use crate::program::source::{Language, Source, included_by};
use crate::program::syntax::{self, words};

macro_rules! headers {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../assets/build/headers/", $name)))),*]
    };
}

const HEADERS: [(&str, &str); 4] = headers!["bits/stdc++.h", "conio.h", "iostream.h", "windows.h"];
/// Other headers, and what stands in for each.
const ALIASES: [(&str, &str); 11] = [
    ("iomanip.h", "iostream.h"),
    ("fstream.h", "iostream.h"),
    ("stdafx.h", "conio.h"),
    ("pch.h", "conio.h"),
    ("tchar.h", "conio.h"),
    ("targetver.h", "conio.h"),
    ("sdkddkver.h", "conio.h"),
    ("io.h", "conio.h"),
    ("dos.h", "conio.h"),
    ("process.h", "windows.h"),
    ("malloc.h", "windows.h"),
];

/// Each name, and what is put before a source that uses it. None includes a header, as that could
/// clash with one of the learner's names. `support.c` has the function `scanf_s`.
const NAMES: [(&str, &str); 12] = [
    ("scanf_s", "TEMPTER_C int scanf_s(const char *, ...);"),
    ("printf_s", "#define printf_s printf"),
    ("gets_s", "TEMPTER_C char *gets(char *);\n#define gets_s(line, ...) gets(line)"),
    ("strcpy_s", "#define strcpy_s(to, ...) __builtin_strcpy(to, (__VA_ARGS__))"),
    ("__int64", "#define __int64 long long"),
    ("_int64", "#define _int64 long long"),
    ("__max", "#define __max(a, b) ((a) > (b) ? (a) : (b))"),
    ("__min", "#define __min(a, b) ((a) < (b) ? (a) : (b))"),
    ("_countof", "#define _countof(array) (sizeof(array) / sizeof((array)[0]))"),
    ("_tmain", "#define _tmain main"),
    ("_TCHAR", "#define _TCHAR char"),
    ("gets", "TEMPTER_C char *gets(char *);"),
];
/// The rest of them MinGW has itself.
const MISSING_ON_WINDOWS: [&str; 4] = ["_int64", "_tmain", "_TCHAR", "gets"];

/// Before C++11 a stream turned into a pointer, so `(cin >> n) != NULL` tested it.
pub const STREAM_AS_POINTER: &str = "#include <istream>
inline bool operator!=(const std::istream &stream, const void *) { return !stream.fail(); }
inline bool operator==(const std::istream &stream, const void *) { return stream.fail(); }
";

/// The name and the text of a stand-in for each header that `source` includes, where we have one.
/// The compiler looks at them only after its own.
pub fn headers_for(source: &Source) -> Vec<(&str, String)> {
    let names = texts(source).flat_map(str::lines).filter_map(included_by);
    let with_text = |name| {
        let text = header_text(name)?;
        Some((name, format!("#pragma once\n#warning stand-in for {name}\n{text}")))
    };
    names.filter_map(with_text).collect()
}

fn header_text(name: &str) -> Option<String> {
    // Windows finds `<String.h>`, and `<bits\stdc++.h>`.
    let plain = name.to_ascii_lowercase().replace('\\', "/");
    let alias = ALIASES.iter().find(|(alias, _)| *alias == plain);
    let wanted = alias.map_or(&*plain, |(_, header)| header);
    if let Some((_, text)) = HEADERS.iter().find(|(header, _)| *header == wanted) {
        return Some((*text).into());
    }
    let is_simple = plain.chars().all(|symbol| symbol.is_ascii_alphabetic() || symbol == '.');
    let is_misspelled = is_simple && plain != name && !plain.starts_with('.');
    is_misspelled.then(|| format!("#include <{plain}>\n"))
}

/// What goes before `source`, and the names that this stands in for.
pub fn prelude_for(source: &Source) -> (String, Vec<String>) {
    let linkage = if source.language == Language::Cpp { "extern \"C\"" } else { "" };
    // Few sources have any of the names, and the rest need not be parsed.
    let with_names = texts(source).filter(|text| NAMES.iter().any(|(name, _)| text.contains(name)));
    let code: String =
        with_names.map(|text| syntax::without_comments(text, source.language) + "\n").collect();
    let mut prelude = String::new();
    let mut names = Vec::new();
    for (name, definition) in NAMES {
        let has_it = |line: &&str| words(line).any(|word| word == name);
        let is_used = code.lines().any(|line| has_it(&line));
        let is_defined = code.lines().filter(has_it).any(|line| defines(line, name));
        let is_missing = !cfg!(windows) || MISSING_ON_WINDOWS.contains(&name);
        if is_used && is_missing && !is_defined {
            prelude += &format!("{}\n", definition.replace("TEMPTER_C", linkage));
            names.push(name.into());
        }
    }
    (prelude, names)
}

/// What one header or another brought with it, under older compilers.
pub fn usual_headers(language: Language) -> &'static str {
    match language {
        Language::C => "#include <limits.h>\n#include <stdbool.h>\n#include <stdio.h>\n",
        _ => {
            "#include <algorithm>\n#include <cctype>\n#include <climits>\n#include <cmath>\n\
             #include <cstdio>\n#include <cstdlib>\n#include <cstring>\n#include <string>\n"
        }
    }
}

/// All the usual headers of C++, under any compiler.
pub fn all_headers() -> String {
    header_text("bits/stdc++.h").unwrap_or_default()
}

fn texts(source: &Source) -> impl Iterator<Item = &str> {
    [&*source.text].into_iter().chain(source.headers.iter().map(|(_, text)| &**text))
}

/// Whether `line` is such as `typedef long long NAME;`, `using NAME = …` or `#define NAME …`.
pub fn defines(line: &str, name: &str) -> bool {
    line.split(';').any(|statement| match Vec::from_iter(words(statement))[..] {
        ["typedef", .., last] => last == name,
        ["using" | "define", first, ..] => first == name,
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gets_a_stand_in_only_if_it_is_used_and_not_defined() {
        let names = |text: &str| {
            prelude_for(&Source::new("a.cpp".as_ref(), Language::Cpp, text.as_bytes())).1
        };
        assert_eq!(names("typedef _int64 big; // _tmain\nint my_gets;"), ["_int64"]);
        assert!(names("typedef long long _int64; _int64 a;").is_empty());
    }
}
