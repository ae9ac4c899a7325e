//! What `tempter problem` prints: the list, and a statement.

use serde_json::Value;

use super::check::lines_of;
use crate::base::columns::{fill, left_aligned};
use crate::base::locale::Locale;
use crate::base::printable::excerpt;
use crate::judge::problem::{self, Problem};
use crate::program::source::Language;
use crate::text::problem as words;

const WIDTH: usize = 80;
const MAX_LINES: usize = 20;
const MAZE_EXAMPLE: [&str; 2] = ["3 4 5\nS.X.\n..X.\n...D\n0 0 0", "YES"];

pub fn list(locale: Locale) -> String {
    let row = |name: &str, title: &str, method: &str| {
        format!("{}{}{method}\n", left_aligned(name, 27), left_aligned(title, 34))
    };
    let whole = words::A_WHOLE_PROGRAM[locale];
    let mut text = row("maze", words::MAZE_TITLE[locale], whole);
    for Problem { name, title, method, .. } in problem::built_in() {
        text += &row(&name, &title[locale], method.as_ref().map_or(whole, |it| &it.name));
    }
    format!("{text}\n{}\n", fill(words::LIST_HINT[locale], WIDTH))
}

fn indented(lines: impl IntoIterator<Item = impl AsRef<str>>, locale: Locale) -> String {
    let mut lines: Vec<_> = lines.into_iter().map(|line| excerpt(line.as_ref(), 300)).collect();
    if lines.len() > MAX_LINES {
        let more = words::more_lines(lines.len() - MAX_LINES).pick(locale);
        lines.splice(MAX_LINES.., [more]);
    }
    lines.iter().map(|line| format!("    {line}\n")).collect()
}

fn input_and_output(input: &str, output: &str, locale: Locale) -> String {
    let [input, output] = [input, output].map(|text| indented(text.lines(), locale));
    format!("{}\n{input}{}\n{output}", words::INPUT[locale], words::OUTPUT[locale])
}

fn example(problem: &Problem, locale: Locale) -> String {
    let case = &problem.cases[problem.example];
    let answer = case.answer.as_ref();
    if problem.method.is_none() {
        let output = answer.and_then(Value::as_str).unwrap_or("?");
        return input_and_output(&case.given.text(), output, locale);
    }
    let mut answer = answer.map_or("?".into(), Value::to_string);
    if answer.len() > WIDTH - 4 {
        answer = answer.replace("],[", "],\n [");
    }
    let call = indented(lines_of(case), locale);
    let answer = indented(answer.lines(), locale);
    format!("{}\n{call}{}\n{answer}", words::EXAMPLE[locale], words::GIVES[locale])
}

/// The title, the statement and the example.
fn page(title: &str, statement: &str, example: &str) -> String {
    let paragraphs =
        statement.split("\n\n").filter(|it| !it.is_empty()).map(|it| fill(it, WIDTH) + "\n\n");
    format!("{title}\n\n{}{example}", String::from_iter(paragraphs))
}

/// The commands to go on with, for the built-in problem `name`.
fn next_steps(name: &str, language: Language, locale: Locale) -> String {
    let file = format!("Solution.{}", language.extension());
    let code = if language == Language::Python { "python" } else { language.extension() };
    format!(
        "\n{}tempter problem {name} --starter --code {code} > {file}\n{}tempter check {file}\n\
         {}tempter problem {name} --watch\n",
        words::BEGIN[locale],
        words::TEST[locale],
        words::WATCH[locale],
    )
}

pub fn statement(problem: &Problem, language: Language, locale: Locale) -> String {
    let page = page(&problem.title[locale], &problem.statement[locale], &example(problem, locale));
    if problem.is_built_in() { page + &next_steps(&problem.name, language, locale) } else { page }
}

pub fn maze_statement(language: Language, locale: Locale) -> String {
    let example = input_and_output(MAZE_EXAMPLE[0], MAZE_EXAMPLE[1], locale);
    page(words::MAZE_TITLE[locale], words::MAZE_STATEMENT[locale], &example)
        + &next_steps("maze", language, locale)
}
