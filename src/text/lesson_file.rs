//! What is wrong with a lesson file, for the teacher who wrote it.

use super::{commands, problem, recording};
use crate::base::locale::{Text, label, say};
use crate::base::printable::excerpt;
use crate::lesson::{FORMAT, Fact, LessonError, MAX_CHOICES};

pub fn fault(found: &LessonError) -> Text {
    let key = |fact: &Fact| serde_json::to_string(fact).unwrap_or_default().replace('"', "");
    let shown = |name: &String| excerpt(name, 100);
    match found {
        LessonError::Toml(message) => message.text(),
        LessonError::UnknownFormat(format) => {
            say!(
                "this is format {format}, but this version reads formats 1 to {FORMAT}",
                "这个文件是格式 {format}，而本版本只支持格式 1 到 {FORMAT}"
            )
        }
        LessonError::NoPages => {
            say!("a lesson needs at least one [[page]]", "一节课至少要有一个 [[page]]")
        }
        LessonError::TooLong { key, characters, most } => {
            say!(
                "`{key}` has {characters} characters, and the most is {most}",
                "`{key}` 有 {characters} 个字符，最多只能有 {most} 个"
            )
        }
        LessonError::OnPage { line, number, fault: inner } => {
            say!(
                "line {line}, page {number}: {inner}",
                "第 {line} 行，第 {number} 页：{inner}",
                inner = fault(inner)
            )
        }
        LessonError::NoFirstMaze => say!(
            "this page needs a `maze`, as none comes before it",
            "前面还没有出现过迷宫，所以这一页必须有 `maze`"
        ),
        LessonError::BadMaze(error) => {
            say!("in `maze`, {error}", "`maze` 有误，{error}", error = error.clone().without_hint())
        }
        LessonError::ManyMazes(cases) => say!(
            "`maze` holds {cases} cases, but a page shows one",
            "`maze` 里有 {cases} 组数据，但一页只能显示一组"
        ),
        LessonError::NoSteps => say!("this `maze` needs `steps`", "这个 `maze` 还需要 `steps`"),
        LessonError::BadSetting { key, error } => {
            say!("`{key}`: {error}", "`{key}`：{error}", error = error.text)
        }
        LessonError::NoSuchProgram(name) => say!(
            "`program` takes a .py, .c, .cpp or .java file beside the lesson, and not \"{name}\"",
            "`program` 应该是课程文件旁边的 .py、.c、.cpp 或 .java 文件，而不是“{name}”",
            name = shown(name)
        ),
        LessonError::NoSuchProblem(name) => problem::no_such_problem(name),
        LessonError::NoSuchVariant(name) => say!(
            "no line of the program has a variant \"{name}\"",
            "程序里没有哪一行带有“{name}”这个变体",
            name = shown(name)
        ),
        LessonError::BadProblem(name, cause) => commands::in_file(name.as_ref(), cause.clone()),
        LessonError::NoSolution(name) => say!(
            "{name} has no solution to play, such as solution.py",
            "{name} 里没有可以播放的参考程序，例如 solution.py",
            name = shown(name)
        ),
        LessonError::NotRead(name, error) => say!(
            "cannot read {name}: {error}",
            "无法读取 {name}：{error}",
            name = shown(name),
            error = Text::from(error)
        ),
        LessonError::MayNotRun(name) => say!(
            "{name} must be run, and this system cannot confine it. If you trust the lesson, add \
             --unconfined",
            "需要运行 {name}，但这个系统无法隔离它。如果信得过这节课，可以加上 --unconfined",
            name = shown(name)
        ),
        LessonError::NotRecorded(name, why) => recording::error(why, &shown(name)),
        LessonError::NoSearch(name) => say!(
            "{name} made no recursive call. It may need a `call` or an `input`",
            "{name} 没有进行递归调用，可能还需要 `call` 或 `input`",
            name = shown(name)
        ),
        LessonError::BadCall(cause) => say!("in `call`, {cause}", "`call` 有误，{cause}", cause),
        LessonError::NoAnswer(case) => say!(
            "in `exercise`, the case {case} has no answer",
            "`exercise` 的测试数据 {case} 没有答案",
            case = shown(case)
        ),
        LessonError::NoAsk => say!(
            "the parts of a question, such as `answer` and `why`, need an `ask`",
            "`answer`、`why` 等是问题的一部分，必须先有 `ask`"
        ),
        LessonError::ChoiceCount => say!(
            "a question needs 2 to {MAX_CHOICES} choices",
            "一道题要有 2 到 {MAX_CHOICES} 个选项"
        ),
        LessonError::BadAnswer { choices } => {
            say!(
                "`answer` must be the number of a choice, from 1 to {choices}",
                "`answer` 必须是选项的序号，从 1 到 {choices}"
            )
        }
        LessonError::WideText { key, columns, most } => say!(
            "`{key}` takes {columns} columns, of which a Chinese character has two, and the most \
             is {most}",
            "`{key}` 占 {columns} 列（一个汉字占两列），最多只能占 {most} 列"
        ),
        LessonError::LongCode(most) => {
            say!("`code` holds at most {most} lines", "`code` 最多 {most} 行")
        }
        LessonError::OtherFormat { key: "choices", .. } => label(
            "`choices` is for format 1. Later formats have `choice`, with a `reply` for each wrong one",
            "`choices` 是格式 1 的写法。之后的格式用 `choice`，每个错误选项都要带 `reply`",
        )
        .into(),
        LessonError::OtherFormat { key: "starter", format: 2 } => label(
            "`starter` is for format = 2 alone. Format 3 has exercise = \"maze\"",
            "`starter` 只用于 format = 2。格式 3 写作 exercise = \"maze\"",
        )
        .into(),
        LessonError::OtherFormat { key, format } => {
            say!("`{key}` needs format = {format}", "`{key}` 需要 format = {format}")
        }
        LessonError::Clash(one, other) => {
            say!("`{one}` cannot go with this `{other}`", "`{one}` 不能与这里的 `{other}` 同时使用")
        }
        LessonError::Needs(one, other) => {
            say!("this `{one}` needs `{other}`", "这里的 `{one}` 还需要 `{other}`")
        }
        LessonError::NotOneCorrect => say!(
            "exactly one `choice` must have correct = true",
            "必须恰好有一个 `choice` 写着 correct = true"
        ),
        LessonError::NoReply => {
            say!("each wrong `choice` needs a `reply`", "每个错误的 `choice` 都要有 `reply`")
        }
        LessonError::ReplyToTheAnswer => {
            say!(
                "a reply is for a wrong answer, and `why` for the correct one",
                "reply 是写给错误答案的，正确答案请用 `why`"
            )
        }
        LessonError::NotAnAnswer(text) => say!(
            "\"{text}\" is no answer to this `kind` of question on this page",
            "在这一页，“{text}”不能作为这种 `kind` 的问题的答案",
            text = excerpt(text, 40)
        ),
        LessonError::NoRoute => {
            say!("the solver found no route of T steps here", "求解器在这里没有找到 T 步的路线")
        }
        LessonError::NoSuchPart => {
            say!(
                "`write` takes if-spent, choose, explore, undo or fail, on a page with a maze",
                "`write` 只能是 if-spent、choose、explore、undo 或 fail，而且这一页要有迷宫"
            )
        }
        LessonError::WrongSlip => {
            say!(
                "each wrong `choice` needs a `slip` in the part that `write` names",
                "每个错误的 `choice` 都要有 `slip`，并且属于 `write` 所指的那一部分"
            )
        }
        LessonError::HarmlessSlip => say!(
            "a `slip` must soon give a wrong answer on this maze",
            "`slip` 必须在这个迷宫上很快得出错误的答案"
        ),
        LessonError::NoWhy => say!("a question needs a `why`", "每道题都要有 `why`"),
        LessonError::BadPlace(text) => {
            say!(
                "\"{text}\" is not an event's number, start, next, end, or a breakpoint",
                "“{text}”既不是事件序号，也不是 start、next、end 或断点"
            )
        }
        LessonError::PlaceNotReached(text) => {
            say!("the search does not come to \"{text}\" soon", "搜索不能很快到达“{text}”")
        }
        LessonError::TooLongToCheck { page, fact } => {
            say!(
                "page {page}: the search is too long to check {fact}",
                "第 {page} 页：搜索太长，无法核对 {fact}",
                fact = key(fact)
            )
        }
        LessonError::FalseClaim { page, fact, claimed, truth } => {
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
    use crate::lesson::{Lesson, Studio};

    const HEAD: &str = "format = 1\ntitle = 'T'\n[[page]]\nmaze = '1 3 2 S.D'\nsay = 'Hi'\n";

    fn parse(text: &str) -> Result<Lesson, LessonError> {
        Lesson::parse(text, &mut Studio::default())
    }

    #[test]
    fn format_3_refuses_what_would_mislead() {
        let head = "format = 3\ntitle = 'T'\n[[page]]\nsay = 'Hi'\n";
        let asked = "ask = '?'\nwhy = ''\nkind = 'number'\nanswer = 2\ncheck = 'results'";
        let faults = [
            ("program = 'notes.txt'".into(), "a .py, .c, .cpp or .java file"),
            ("program = 'absent.py'".into(), "cannot read absent.py"),
            ("problem = 'queen'".into(), "queen"),
            ("problem = 'maze'".into(), "needs `maze`"),
            ("problem = 'queens'\nprogram = 'queens'".into(), "cannot go with"),
            ("problem = 'queens'\nvariant = 'lazy'".into(), "a variant \"lazy\""),
            ("problem = 'queens'\ncall = 'solveNQueens(5'".into(), "in `call`"),
            ("problem = 'queens'\ncall = 'solveNQueens(5)'".into(), "--unconfined"),
            ("problem = 'queens'\nfacts = { different-sets = 2 }".into(), "different-sets is 1"),
            ("problem = 'queens'\npanel = 'ladder'".into(), "cannot go with"),
            ("call = 'f(1)'".into(), "needs `program`"),
            ("starter = true".into(), "exercise = \"maze\""),
            (format!("problem = 'queens'\n{asked}\nshows.2 = {{}}"), "for a wrong answer"),
            (format!("problem = 'queens'\n{asked}\nshows.3.facts.results = 3"), "results is 2"),
            (format!("maze = '1 3 2 S.D'\n{asked}\nshows.3 = {{}}"), "needs `program`"),
        ];
        for (tail, expected) in faults {
            let lesson = parse(&format!("{head}{tail}")).and_then(|it| it.verify());
            let error = fault(&lesson.unwrap_err()).en;
            assert!(error.contains(expected), "{tail}: {error}");
        }
        let older = parse(&format!("{}exercise = 'queens'", head.replace('3', "2")));
        assert!(fault(&older.unwrap_err()).en.contains("`exercise` needs format = 3"));
    }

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
            let error = fault(&parse(&format!("{HEAD}{tail}")).unwrap_err()).en;
            assert!(error.contains(expected), "{error}");
        }
        assert!(fault(&parse("format = 4\nnew = 1").unwrap_err()).en.contains("format 4"));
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
            let lesson = parse(&format!("{asked}{tail}")).and_then(|it| it.verify());
            assert!(fault(&lesson.unwrap_err()).en.contains(expected), "{tail}");
        }
        assert!(
            fault(&parse(&format!("{HEAD}board = false")).unwrap_err()).en.contains("format = 2")
        );
        let chinese = "check = 'answer'\nchoice = [{ say = '能', correct = true, value = 'YES' \
                       }, { say = '不能', reply = '' }]";
        parse(&format!("{asked}{chinese}")).unwrap().verify().unwrap();
    }

    #[test]
    fn a_translation_needs_both_languages_and_must_fit() {
        let parse = |say: &str| parse(&HEAD.replace("say = 'Hi'", say)).map_err(|it| fault(&it));
        assert_eq!(parse("say.en = 'Hi'\nsay.zh = '你好'").unwrap().pages[0].text.zh, "你好");
        assert!(parse("say.zh = '你好'").unwrap_err().zh.contains("缺少 `en`"));
        let long = format!("say = {{ en = 'Hi', zh = '{}' }}", "好".repeat(201));
        assert!(parse(&long).unwrap_err().en.contains("402 columns"));
    }

    #[test]
    fn keywords_may_be_in_any_case_or_full_width() {
        let page = "go = 'ＥＮＤ'\npanel = 'Tree'\nprune = 'ＡＬＬ'\nmistake = 'NONE'\norder = \
                    'ｒｌｕｄ'\nask = '?'\nchoices = ['ＹＥＳ：\
                    好', 'no']\nanswer = 1\nwhy = ''\ncheck = 'Answer'\nfacts = { VISITS = '３' }";
        let lesson = parse(&format!("{HEAD}{page}")).unwrap();
        assert_eq!((lesson.pages[0].event, lesson.verify().is_ok()), (u64::MAX, true));
    }

    #[test]
    fn a_false_claim_is_refused() {
        let verify = |tail| {
            parse(&format!("{HEAD}{tail}")).unwrap().verify().map_err(|found| fault(&found).en)
        };
        assert_eq!(verify("facts = { visits = 3, route = 'RR' }"), Ok(()));
        assert!(verify("facts = { visits = 4 }").unwrap_err().contains("visits is 3"));
        let wrong = "ask = '?'\nchoices = ['YES', 'NO']\nanswer = 2\nwhy = ''\ncheck = 'answer'";
        assert!(verify(wrong).unwrap_err().contains("answer is YES"));
    }
}
