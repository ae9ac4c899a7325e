//! The words around a lesson's pages.

use super::units::CALL;
use super::{NEW_LINE, SPACE, code, counted};
use crate::base::columns::shortened;
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::printable;
use crate::diagnose::maze::Diagnosis;
use crate::lesson::{Answer, Choice, NamedLine, Question, Tick};
use crate::listing::{Language, draft};
use crate::maze::Puzzle;

/// Of a compiler's messages, and of each of their lines.
const MAX_ERROR_LINES: usize = 7;
const MAX_ERROR_WIDTH: usize = 130;
const MAX_CHANGED_LINES: usize = 2;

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

pub fn in_list(number: usize, title: &Text, tick: Option<Tick>) -> Text {
    match tick {
        Some(Tick::Done) => say!("✓ {number:2} {title}", "✓ {number:2} {title}", title),
        Some(Tick::Seen) => {
            say!("  {number:2} {title} (seen)", "  {number:2} {title}（看过）", title)
        }
        None => say!("  {number:2} {title}", "  {number:2} {title}", title),
    }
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
pub fn answer(question: &Question, language: Language, lines: &[NamedLine]) -> Text {
    match &question.answer {
        Answer::Choice(index) => choice(&question.choices[*index], language),
        Answer::Cell(cell) => Text::verbatim(cell),
        Answer::Number(number) => Text::verbatim(number),
        Answer::Line(line) => {
            say!(
                "line {number}",
                "第 {number} 行",
                number = 1 + lines.iter().take_while(|it| it.name != *line).count()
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

/// Above a run that shows what a wrong answer would have done.
pub const WHAT_IF: Label = label("what that answer would do", "照这个答案会怎样");

pub const ANOTHER_PROGRAM: Label =
    label("This run is of another program.", "这次运行的是另一个程序。");

/// Each with its number.
pub fn changed_lines(lines: &[(usize, String)]) -> Text {
    let line = |(number, code): &(usize, String)| {
        say!("In this run, line {number} is: {code}", "这次运行的第 {number} 行是：{code}")
    };
    Text::join(lines.iter().take(MAX_CHANGED_LINES).map(line), NEW_LINE)
}

pub fn calls_so_far(calls: u64, has_ended: bool) -> Text {
    let calls = counted(calls, CALL);
    match has_ended {
        true => say!("{calls} in all", "共 {calls}", calls),
        false => say!("{calls} so far", "已有 {calls}", calls),
    }
}

pub fn calls_in_a_race(calls: u64, has_ended: bool) -> Text {
    let calls = counted(calls, CALL);
    if has_ended { say!("{calls}, finished", "{calls}，已结束", calls) } else { calls }
}

/// Where a learner's own program stands.
pub enum Work {
    NotBegun,
    /// The starter could not be saved, for this reason.
    NotSaved(Text),
    Begun,
    Judging,
    /// It did not build, or the like.
    NotRun(Text),
    Failed(Text),
    Accepted,
}

pub const FIX_AND_SAVE: Label = label("Edit your file, and save it again.", "改好后再保存一次。");

/// How a program failed, in a sentence or two.
pub fn failure(diagnosis: &Diagnosis) -> Text {
    let Some(failure) = diagnosis.case_failure() else { return Text::default() };
    let case = shortened(&printable(diagnosis.input_name.as_deref().unwrap_or_default()), 60);
    say!("On {case}: {how}", "对于 {case}：{how}", how = super::problem::summary(failure))
}

pub fn no_file_yet(name: &str) -> Text {
    say!("There is no {name} in this folder.", "当前文件夹里没有 {name}。")
}

/// A page with an exercise. `file` is the learner's, once there is one.
pub fn exercise(text: &Text, language: Language, file: Option<&str>, work: &Work) -> PageText {
    let name = printable(file.unwrap_or_default());
    let language = code::language(language);
    let how_to_begin = say!(
        "Press s to save a starter in {language}, in this folder. No file is overwritten. To go \
         on with one that you began before, press r.",
        "按 s 把 {language} 的代码框架保存到当前文件夹，不会覆盖已有的文件。要接着写以前的文件，请按 r。"
    );
    let how_to_go_on = say!(
        "Edit {name} in another window, and leave this one open. Each time that you save, it is \
         judged here. While you write, Backspace shows the earlier pages.",
        "请在另一个窗口里编辑 {name}，这个窗口不要关。每保存一次，这里就评测一次。写的时候可以按 \
         Backspace 回看前面的页。"
    );
    let (news, next) = match work {
        Work::NotBegun => return after(text, [(how_to_begin, Voice::Question)]),
        Work::NotRun(why) if file.is_none() => ((why.clone(), Voice::Wrong), how_to_begin),
        // The messages need the page's room.
        Work::NotRun(why) => {
            let lines = |whole: &String| {
                let lines = whole.lines().filter(|line| !line.trim().is_empty());
                let lines = lines.map(|line| shortened(&printable(line), MAX_ERROR_WIDTH) + "\n");
                lines.take(MAX_ERROR_LINES).collect::<String>()
            };
            return PageText::of([(why.map(lines), Voice::Wrong), (how_to_go_on, Voice::Plain)]);
        }
        Work::NotSaved(error) => {
            let news = say!(
                "It cannot be saved in this folder: {error}.",
                "无法保存到当前文件夹：{error}。",
                error
            );
            ((news, Voice::Wrong), Text::default())
        }
        Work::Begun => {
            ((say!("Saved as {name}.", "已保存为 {name}。"), Voice::Right), how_to_go_on)
        }
        Work::Judging => (
            (say!("Judging {name}…", "正在评测 {name}，请稍候。"), Voice::Question),
            Text::default(),
        ),
        Work::Failed(how) => {
            let news = say!("{name} is not right yet. {how}", "{name} 还不对。{how}", how);
            let next = say!(
                "Edit it and save again, or press r to watch it fail once more.",
                "改好后再保存一次；或者按 r 再看一遍它是怎么错的。"
            );
            ((news, Voice::Wrong), next)
        }
        Work::Accepted => {
            let news =
                say!("ACCEPTED. {name} passes every case.", "通过！{name} 答对了所有测试数据。");
            let next = say!(
                "To watch it search: tempter debug {name}",
                "要观看它的搜索过程：tempter debug {name}"
            );
            ((news, Voice::Right), next)
        }
    };
    after(text, [news, (next, Voice::Plain)])
}

/// `text`, a blank line, and then `more`.
fn after(text: &Text, more: impl IntoIterator<Item = (Text, Voice)>) -> PageText {
    let mut paragraphs = vec![(text.clone() + NEW_LINE, Voice::Plain)];
    paragraphs.extend(more);
    PageText::of(paragraphs)
}

pub fn score(correct: usize, asked: usize, tick: Tick, has_exercise: bool) -> Text {
    let plural = if asked == 1 { "" } else { "s" };
    let score = say!(
        "{correct} of {asked} answer{plural} correct at the first try.",
        "共 {asked} 道题，一次答对 {correct} 道。"
    );
    match (tick, has_exercise) {
        (Tick::Done, _) => say!("Lesson done, with {score}", "本课完成。{score}", score),
        (Tick::Seen, true) => say!(
            "Lesson seen, with {score} It is done when your program is accepted.",
            "本课已看完。{score}程序通过评测才算完成。",
            score
        ),
        (Tick::Seen, false) => say!(
            "Lesson seen, with {score} It is done when you give every answer yourself.",
            "本课已看完。{score}每道题都自己答对才算完成。",
            score
        ),
    }
}
