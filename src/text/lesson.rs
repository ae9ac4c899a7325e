//! The words around a lesson's pages, and what is wrong with a lesson file.

use std::io;

use super::{NEW_LINE, SPACE, code};
use crate::lesson::{Answer, Choice, FORMAT, Fact, Fault, MAX_CHOICES, Question};
use crate::listing::{Language, SourceLine, draft};
use crate::locale::{Label, Text, label, say};
use crate::maze::Puzzle;
use crate::maze::printable::excerpt;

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

pub fn correct(answer: Option<&Text>) -> Text {
    answer.map_or(say!("Correct.", "答对了。"), |answer| {
        say!("Correct: {answer}", "答对了：{answer}", answer)
    })
}

pub fn shown(answer: &Text) -> Text {
    say!("The answer is: {answer}", "答案：{answer}", answer)
}

pub fn missed(answer: &Text) -> Text {
    say!("Not quite. The answer is: {answer}", "不对。答案：{answer}", answer)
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
    let (name, language) = (draft::starter(language).0, code::language(language));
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
                "If it is wrong, watch it search, and land on the line:",
                "如果答错了，可以观看它的搜索过程，直接找到出错的那一行："
            ),
            Voice::Plain,
        ),
        (Text::verbatim(format!("    tempter debug {name}")), Voice::Command),
    ]);
    PageText::of(paragraphs)
}

pub fn score(correct: usize, asked: usize, has_one_try: bool) -> Text {
    let plural = if asked == 1 { "" } else { "s" };
    let how =
        if has_one_try { label("", "答对") } else { label(" at the first try", "一次答对") };
    say!(
        "Lesson finished, with {correct} of {asked} answer{plural} correct{how}.",
        "本课结束。共 {asked} 道题，{how} {correct} 道。",
        how
    )
}

/// The name and the text of the starter file, whose comments alone differ with the locale.
pub fn starter_file(language: Language) -> (&'static str, Text) {
    const COMMENTS: [Label; 4] = [
        label(
            "Can you walk from S to D in exactly T steps, entering no cell twice?",
            "从 S 出发，每个格子最多走一次，能否恰好用 T 步到达 D？",
        ),
        label(
            "Test it with `tempter check` and this file's name, and watch it with `tempter debug`.",
            "用 `tempter check 文件名` 测试，用 `tempter debug 文件名` 观看搜索过程。",
        ),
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

pub fn fault(found: &Fault) -> Text {
    let key =
        |fact: &Fact| format!("{fact:?}").to_lowercase().replace("othercolour", "other-colour");
    match found {
        Fault::Toml(message) => message.text(),
        Fault::UnknownFormat(format) => {
            say!(
                "this is format {format}, but this version reads formats 1 to {FORMAT}",
                "这个文件是格式 {format}，而本版本只支持格式 1 到 {FORMAT}"
            )
        }
        Fault::NoPages => {
            say!("a lesson needs at least one [[page]]", "一节课至少要有一个 [[page]]")
        }
        Fault::TooLong { key, characters, most } => {
            say!(
                "`{key}` has {characters} characters, and the most is {most}",
                "`{key}` 有 {characters} 个字符，最多只能有 {most} 个"
            )
        }
        Fault::OnPage { line, number, fault: inner } => {
            say!(
                "line {line}, page {number}: {inner}",
                "第 {line} 行，第 {number} 页：{inner}",
                inner = fault(inner)
            )
        }
        Fault::NoFirstMaze => say!(
            "this page needs a `maze`, as none comes before it",
            "前面还没有出现过迷宫，所以这一页必须有 `maze`"
        ),
        Fault::BadMaze(error) => {
            say!("in `maze`, {error}", "`maze` 有误，{error}", error = error.clone().without_hint())
        }
        Fault::ManyMazes(cases) => say!(
            "`maze` holds {cases} cases, but a page shows one",
            "`maze` 里有 {cases} 组数据，但一页只能显示一组"
        ),
        Fault::NoSteps => say!("this `maze` needs `steps`", "这个 `maze` 还需要 `steps`"),
        Fault::BadSetting { key, error } => {
            say!("`{key}`: {error}", "`{key}`：{error}", error = error.text)
        }
        Fault::NoAsk => say!(
            "the parts of a question, such as `answer` and `why`, need an `ask`",
            "`answer`、`why` 等是问题的一部分，必须先有 `ask`"
        ),
        Fault::ChoiceCount => say!(
            "a question needs 2 to {MAX_CHOICES} choices",
            "一道题要有 2 到 {MAX_CHOICES} 个选项"
        ),
        Fault::BadAnswer { choices } => {
            say!(
                "`answer` must be the number of a choice, from 1 to {choices}",
                "`answer` 必须是选项的序号，从 1 到 {choices}"
            )
        }
        Fault::WideText { key, columns, most } => say!(
            "`{key}` takes {columns} columns, of which a Chinese character has two, and the most \
             is {most}",
            "`{key}` 占 {columns} 列（一个汉字占两列），最多只能占 {most} 列"
        ),
        Fault::LongCode(most) => say!("`code` holds at most {most} lines", "`code` 最多 {most} 行"),
        Fault::OtherFormat { key: "choices", .. } => label(
            "`choices` is for format 1. Format 2 has `choice`, with a `reply` for each wrong one",
            "`choices` 是格式 1 的写法。格式 2 用 `choice`，每个错误选项都要带 `reply`",
        )
        .into(),
        Fault::OtherFormat { key, format } => {
            say!("`{key}` needs format = {format}", "`{key}` 需要 format = {format}")
        }
        Fault::Clash(one, other) => {
            say!("`{one}` cannot go with this `{other}`", "`{one}` 不能与这里的 `{other}` 同时使用")
        }
        Fault::Needs(one, other) => {
            say!("this `{one}` needs `{other}`", "这里的 `{one}` 还需要 `{other}`")
        }
        Fault::NotOneCorrect => say!(
            "exactly one `choice` must have correct = true",
            "必须恰好有一个 `choice` 写着 correct = true"
        ),
        Fault::NoReply => {
            say!("each wrong `choice` needs a `reply`", "每个错误的 `choice` 都要有 `reply`")
        }
        Fault::ReplyToTheAnswer => {
            say!(
                "a reply is for a wrong answer, and `why` for the correct one",
                "reply 是写给错误答案的，正确答案请用 `why`"
            )
        }
        Fault::NotAnAnswer(text) => say!(
            "\"{text}\" is no answer to this `kind` of question on this page",
            "在这一页，“{text}”不能作为这种 `kind` 的问题的答案",
            text = excerpt(text, 40)
        ),
        Fault::NoRoute => {
            say!("the solver found no route of T steps here", "求解器在这里没有找到 T 步的路线")
        }
        Fault::NoSuchPart => {
            say!(
                "`write` takes if-spent, choose, explore, undo or fail, on a page with a maze",
                "`write` 只能是 if-spent、choose、explore、undo 或 fail，而且这一页要有迷宫"
            )
        }
        Fault::WrongSlip => {
            say!(
                "each wrong `choice` needs a `slip` in the part that `write` names",
                "每个错误的 `choice` 都要有 `slip`，并且属于 `write` 所指的那一部分"
            )
        }
        Fault::HarmlessSlip => say!(
            "a `slip` must soon give a wrong answer on this maze",
            "`slip` 必须在这个迷宫上很快得出错误的答案"
        ),
        Fault::NoWhy => say!("a question needs a `why`", "每道题都要有 `why`"),
        Fault::BadPlace(text) => {
            say!(
                "\"{text}\" is not an event's number, start, next, end, or a breakpoint",
                "“{text}”既不是事件序号，也不是 start、next、end 或断点"
            )
        }
        Fault::PlaceNotReached(text) => {
            say!("the search does not come to \"{text}\" soon", "搜索不能很快到达“{text}”")
        }
        Fault::TooLongToCheck { page, fact } => {
            say!(
                "page {page}: the search is too long to check {fact}",
                "第 {page} 页：搜索太长，无法核对 {fact}",
                fact = key(fact)
            )
        }
        Fault::FalseClaim { page, fact, claimed, truth } => {
            say!(
                "page {page} says {claimed}, but {fact} is {truth}",
                "第 {page} 页写的是 {claimed}，但 {fact} 实际是 {truth}",
                fact = key(fact)
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Lesson;

    const HEAD: &str = "format = 1\ntitle = 'T'\n[[page]]\nmaze = '1 3 2 S.D'\nsay = 'Hi'\n";

    #[test]
    fn faults_are_named_with_their_place() {
        let faults = [
            ("prune = 'parity,magic'", "line 3, page 1: `prune`: expected none, all"),
            ("go = 'backtrack'", "does not come to \"backtrack\""),
            ("ask = '?'\nchoices = ['a', 'b']\nanswer = 3", "from 1 to 2"),
            ("why = 'because'", "need an `ask`"),
            ("sey = 'x'", "unknown field `sey`"),
            ("[[page]]\nsay = ''\nmaze = 'S.D'", "line 6, page 2: this `maze` needs `steps`"),
        ];
        for (tail, expected) in faults {
            let error = fault(&Lesson::parse(&format!("{HEAD}{tail}")).unwrap_err()).en;
            assert!(error.contains(expected), "{error}");
        }
        assert!(fault(&Lesson::parse("format = 3\nnew = 1").unwrap_err()).en.contains("format 3"));
    }

    #[test]
    fn format_2_refuses_what_would_mislead() {
        let asked = format!("{}ask = '?'\nwhy = ''\n", HEAD.replace("= 1", "= 2"));
        let faults = [
            ("choices = ['a', 'b']", "is for format 1"),
            ("choice = [{ say = 'a', correct = true }, { say = 'b' }]", "needs a `reply`"),
            ("choice = [{ say = 'a', reply = '' }, { say = 'b', reply = '' }]", "exactly one"),
            (
                "check = 'answer'\nchoice = [{ say = 'YES', correct = true }, { say = 'b', reply = '' }]",
                "needs `value`",
            ),
            ("kind = 'number'\nanswer = 2", "needs `check`"),
            ("kind = 'number'\nanswer = 3\ncheck = 'shortest'", "says 3, but shortest is 2"),
            (
                "kind = 'number'\nanswer = 2\ncheck = 'shortest'\nreplies = { 2 = '' }",
                "for a wrong answer",
            ),
            ("kind = 'cell'\nanswer = '5,5'\ncheck = 'visit'", "is no answer"),
            ("kind = 'cell'\nanswer = '0,2'\ncheck = 'visit'\ngo = 2", "but visit is (0,1)"),
            ("kind = 'line'\nanswer = 'cut-door'", "is no answer"),
            ("kind = 'route'\nsteps = 4", "no route"),
            (
                "write = 'undo'\nchoice = [{ correct = true }, { slip = 'no-unmark', reply = '' }]",
                "a wrong answer",
            ),
            (
                "write = 'undo'\nchoice = [{ correct = true }, { slip = 'no-mark', reply = '' }]",
                "in the part",
            ),
        ];
        for (tail, expected) in faults {
            let lesson = Lesson::parse(&format!("{asked}{tail}")).and_then(|it| it.verify());
            assert!(fault(&lesson.unwrap_err()).en.contains(expected), "{tail}");
        }
        assert!(
            fault(&Lesson::parse(&format!("{HEAD}board = false")).unwrap_err())
                .en
                .contains("format = 2")
        );
        let chinese = "check = 'answer'\nchoice = [{ say = '能', correct = true, value = 'YES' \
                       }, { say = '不能', reply = '' }]";
        Lesson::parse(&format!("{asked}{chinese}")).unwrap().verify().unwrap();
    }

    #[test]
    fn a_translation_needs_both_languages_and_must_fit() {
        let parse =
            |say: &str| Lesson::parse(&HEAD.replace("say = 'Hi'", say)).map_err(|it| fault(&it));
        assert_eq!(parse("say.en = 'Hi'\nsay.zh = '你好'").unwrap().pages[0].text.zh, "你好");
        assert!(parse("say.zh = '你好'").unwrap_err().zh.contains("缺少 `en`"));
        let long = format!("say = {{ en = 'Hi', zh = '{}' }}", "好".repeat(201));
        assert!(parse(&long).unwrap_err().en.contains("402 columns"));
    }

    #[test]
    fn only_the_comments_of_a_starter_file_are_translated() {
        for language in [Language::Python, Language::Cpp, Language::Java] {
            let (Text { en, zh }, comment) =
                (starter_file(language).1, format!("{} ", language.comment()));
            for (en, zh) in en.lines().zip(zh.lines()) {
                assert_eq!(en.split(&comment).next(), zh.split(&comment).next());
                assert_eq!(en.contains(&comment), !zh.is_ascii(), "{zh}");
            }
        }
    }

    #[test]
    fn keywords_may_be_in_any_case_or_full_width() {
        let page = "go = 'ＥＮＤ'\npanel = 'Tree'\nprune = 'ＡＬＬ'\nmistake = 'NONE'\norder = \
                    'ｒｌｕｄ'\nask = '?'\nchoices = ['ＹＥＳ：\
                    好', 'no']\nanswer = 1\nwhy = ''\ncheck = 'Answer'\nfacts = { VISITS = '３' }";
        let lesson = Lesson::parse(&format!("{HEAD}{page}")).unwrap();
        assert_eq!((lesson.pages[0].event, lesson.verify().is_ok()), (u64::MAX, true));
    }

    #[test]
    fn a_false_claim_is_refused() {
        let verify = |tail| {
            Lesson::parse(&format!("{HEAD}{tail}"))
                .unwrap()
                .verify()
                .map_err(|found| fault(&found).en)
        };
        assert_eq!(verify("facts = { visits = 3, route = 'RR' }"), Ok(()));
        assert!(verify("facts = { visits = 4 }").unwrap_err().contains("visits is 3"));
        let wrong = "ask = '?'\nchoices = ['YES', 'NO']\nanswer = 2\nwhy = ''\ncheck = 'answer'";
        assert!(verify(wrong).unwrap_err().contains("answer is YES"));
    }
}
