//! The files that a learner begins a solution from.

use std::path::Path;

use crate::base::columns::wrap;
use crate::base::locale::{Label, Locale, Text, label};
use crate::judge::Chosen;
use crate::judge::problem::Problem;
use crate::listing::{self, draft};
use crate::program::source::Language;

const WIDTH: usize = 80;
const HOW_TO_TEST: Label = label(
    "Test it with `tempter check` and this file's name, and watch it with `tempter debug`.",
    "用 `tempter check 文件名` 测试，用 `tempter debug 文件名` 观看搜索过程。",
);

/// The name and the text of the file that a lesson saves. A problem may have no starter in
/// `language`, and then the file has only the statement.
pub fn file(chosen: &Chosen, language: listing::Language, locale: Locale) -> (String, String) {
    let Chosen::Other(problem) = chosen else {
        let (name, text) = of_the_maze(language);
        return (name.into(), text.pick(locale));
    };
    let language = Language::from(language);
    let folder = Path::new(&problem.name).file_name().unwrap_or("solution".as_ref());
    let is_plain = |symbol: char| symbol.is_alphanumeric() || symbol == '-';
    let stem = folder.to_string_lossy().replace(|symbol| !is_plain(symbol), "_");
    let text = of_problem(problem, language, locale);
    let text = text.unwrap_or_else(|| statement(problem, language, locale));
    (format!("{}.{}", stem.trim_start_matches('-'), language.extension()), text)
}

/// The problem's starter, under its statement as a comment.
pub fn of_problem(problem: &Problem, language: Language, locale: Locale) -> Option<String> {
    let code = problem.file("starter", language)?;
    Some(format!("{}\n{code}", statement(problem, language, locale)))
}

fn statement(problem: &Problem, language: Language, locale: Locale) -> String {
    let sign = language.comment();
    let parts = [&problem.title, &problem.statement, &Text::from(HOW_TO_TEST)];
    let mut comment = String::new();
    for paragraph in
        parts.iter().flat_map(|part| part[locale].split("\n\n")).filter(|it| !it.is_empty())
    {
        // A backslash can join the next line to a comment in C++, and begin an escape in Java.
        for line in wrap(&paragraph.replace('\\', "/"), WIDTH - 3) {
            comment += &format!("{sign} {line}\n");
        }
        comment += &format!("{sign}\n");
    }
    comment.trim_end_matches(&format!("{sign}\n")).into()
}

/// The name and the text of the starter file, whose comments alone differ with the locale.
pub fn of_the_maze(language: listing::Language) -> (&'static str, Text) {
    const COMMENTS: [Label; 4] = [
        label(
            "Can you walk from S to D in exactly T steps, entering no cell twice?",
            "从 S 出发，每个格子最多走一次，能否恰好用 T 步到达 D？",
        ),
        HOW_TO_TEST,
        label(
            "Can a route go on from (r, c), and be on the door after exactly `todo` more steps?",
            "从 (r, c) 出发，能否恰好再走 todo 步到门？",
        ),
        label(
            "Yours to write: stop, choose, explore, undo.",
            "这里由你来写：终止条件、选择、探索、撤销。",
        ),
    ];
    let (name, source) = draft::starter(language);
    let zh = COMMENTS.iter().fold(source.to_owned(), |text, it| text.replace(it.en, it.zh));
    (name, Text { en: source.into(), zh })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::listing::Language::{Cpp, Java, Python};

    #[test]
    fn only_the_comments_of_a_starter_file_are_translated() {
        for language in [Python, Cpp, Java] {
            let (Text { en, zh }, comment) =
                (of_the_maze(language).1, format!("{} ", language.comment()));
            for (en, zh) in en.lines().zip(zh.lines()) {
                assert_eq!(en.split(&comment).next(), zh.split(&comment).next());
                assert_eq!(en.contains(&comment), !zh.is_ascii(), "{zh}");
            }
        }
    }
}
