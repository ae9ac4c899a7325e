//! The words around a lesson's pages.

use std::io;

use super::{NEW_LINE, SPACE, code};
use crate::base::locale::{Label, Text, label, say};
use crate::lesson::{Answer, Choice, Question};
use crate::listing::{Language, SourceLine, draft};
use crate::maze::Puzzle;

pub const TITLE: Label = label("Lesson", "课程");
/// Where a line of code is to go.
pub const BLANK: &str = "? ? ?";

/// The words of a page at one moment.
#[derive(Default)]
pub struct PageText {
    pub paragraphs: Vec<(Text, Voice)>,
    /// Each with whether it has been tried.
    pub choices: Vec<(Text, bool)>,
    /// Each choice has a row of its own.
    pub is_stacked: bool,
    /// What has been typed, if a number is asked for.
    pub entry: Option<String>,
    /// What is said to the last wrong answer.
    pub reply: Option<Text>,
}

#[derive(Clone, Copy)]
pub enum Voice {
    Plain,
    Question,
    Right,
    Wrong,
    Command,
}

impl PageText {
    pub fn of(paragraphs: impl Into<Vec<(Text, Voice)>>) -> Self {
        Self { paragraphs: paragraphs.into(), ..Self::default() }
    }
}

pub fn page(number: usize, pages: usize) -> Text {
    say!("page {number} of {pages}", "第 {number}/{pages} 页")
}

pub fn in_list(number: usize, title: &Text, is_finished: bool) -> Text {
    title.map(|title| format!("{} {number:2} {title}", if is_finished { '✓' } else { ' ' }))
}

pub fn choice(choice: &Choice, language: Language) -> Text {
    match *choice {
        Choice::Words(ref words) => words.clone(),
        Choice::Code(first, None) => Text::verbatim(draft::right_text(language, first)),
        Choice::Code(_, Some(slip)) if slip.text(language).is_empty() => {
            say!("(no line at all)", "（什么也不写）")
        }
        Choice::Code(_, Some(slip)) => Text::verbatim(slip.text(language)),
    }
}

/// `lines` are those that a line is picked from.
pub fn answer(question: &Question, language: Language, lines: &[SourceLine]) -> Text {
    match &question.answer {
        Answer::Choice(index) => choice(&question.choices[*index], language),
        Answer::Cell(cell) => Text::verbatim(cell),
        Answer::Number(number) => Text::verbatim(number),
        Answer::Line(line) => {
            say!(
                "line {number}",
                "第 {number} 行",
                number = 1 + lines.iter().take_while(|it| it.statement != *line).count()
            )
        }
        Answer::Route(_) => say!("the route on the board", "图中的这条路线"),
    }
}

pub const CORRECT: Label = label("Correct.", "答对了。");

pub fn shown(answer: &Text) -> Text {
    say!("The answer is: {answer}", "答案：{answer}", answer)
}

/// What is said to a wrong answer, with the lesson's own `reply`.
pub fn retry(wrong: &Answer, reply: &Text, Puzzle { steps, .. }: &Puzzle) -> Text {
    let own = match wrong {
        Answer::Choice(_) | Answer::Line(_) => say!("Not quite.", "不对。"),
        Answer::Cell(cell) => say!("Not {cell}.", "不是 {cell}。"),
        Answer::Number(number) => say!("Not {number}.", "不是 {number}。"),
        Answer::Route(route) if route.directions().len() < *steps => {
            say!(
                "Too early: that is step {taken} of {steps}. Step back, and try another way.",
                "到早了：才走了 {taken} 步，应该走 {steps} 步。退回去，换条路试试。",
                taken = route.directions().len()
            )
        }
        Answer::Route(_) => {
            say!(
                "The steps are spent, and this is not the door. Step back, and try another way.",
                "步数用完了，却没有到门。退回去，换条路试试。"
            )
        }
    };
    Text::join([own, reply.clone()], SPACE)
}

/// The page that offers a starter file, and what became of saving it.
pub fn starter(text: &Text, language: Language, saved: Option<&io::Result<String>>) -> PageText {
    let name = draft::starter(language).0;
    let language = code::language(language);
    let mut paragraphs = vec![(text.clone() + NEW_LINE, Voice::Plain)];
    paragraphs.push(match saved {
        None => (
            say!(
                "Press s to save it in this folder, in {language}. No file is overwritten.",
                "按 s 把 {language} 的代码框架保存到当前文件夹，不会覆盖已有的文件。"
            ),
            Voice::Question,
        ),
        Some(Err(error)) => (
            say!(
                "It cannot be saved in this folder: {error}.",
                "无法保存到当前文件夹：{error}。",
                error = Text::from(error)
            ),
            Voice::Wrong,
        ),
        Some(Ok(name)) => (say!("Saved as {name}.", "已保存为 {name}。"), Voice::Right),
    });
    let name = saved.and_then(|saved| saved.as_deref().ok()).unwrap_or(name);
    paragraphs.extend([
        (
            say!(
                "\nWrite walk in it. Then test it on over 2,000 mazes:",
                "\n把其中的 walk 写完，再用 2,000 多个迷宫来测试："
            ),
            Voice::Plain,
        ),
        (Text::verbatim(format!("    tempter check {name}")), Voice::Command),
        (
            say!(
                "If it is wrong, watch it search, and see where it goes astray:",
                "如果答错了，可以观看它的搜索过程，看看它在哪里出了岔子："
            ),
            Voice::Plain,
        ),
        (Text::verbatim(format!("    tempter debug {name}")), Voice::Command),
    ]);
    PageText::of(paragraphs)
}

pub fn score(correct: usize, asked: usize) -> Text {
    let plural = if asked == 1 { "" } else { "s" };
    say!(
        "Lesson finished, with {correct} of {asked} answer{plural} correct at the first try.",
        "本课结束。共 {asked} 道题，一次答对 {correct} 道。"
    )
}
