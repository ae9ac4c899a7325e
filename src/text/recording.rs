//! What became of recording a learner's program: the wait, what it lacks, or why it failed.

use super::units::CALL;
use super::{NEW_LINE, SPACE, building, counted, feedback};
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::{excerpt, printable};
use crate::diagnose::maze::{Diagnosis, Error, Note};
use crate::judge::maze::NotRun;
use crate::program::BuildError;

pub const BUILDING: Label =
    label("Building the file and running it again…", "正在重新编译并运行，请稍候。");
pub const RECORDING: Label = label("Recording that case…", "正在记录那组数据的运行过程，请稍候。");

pub fn notes(diagnosis: &Diagnosis) -> Option<Text> {
    let sentences = Text::join(diagnosis.notes.iter().map(|it| note(it, diagnosis)), SPACE);
    (!sentences.is_empty()).then_some(sentences)
}

pub fn note(note: &Note, diagnosis: &Diagnosis) -> Text {
    let function = printable(diagnosis.function_name().unwrap_or_default());
    match note {
        Note::NoRecursion => say!(
            "No function calls itself, so there are only lines to step through. --function NAME \
             chooses one.",
            "没有发现递归函数，所以只能逐行执行。可以用 --function 指定一个函数。"
        ),
        Note::NoCell => say!(
            "It is not clear which cell {function} is on, so its path is not drawn. Name its row \
             and column with --cell ROW,COL.",
            "看不出 {function} 位于哪一格，所以没有画出路径。请用 --cell 行变量,列变量 指明。"
        ),
        Note::NoSuchCell([row, col]) => say!(
            "{row} and {col} are not two numbers that {function} has when it is called.",
            "调用 {function} 时，找不到名为 {row} 和 {col} 的两个整数。",
            row = printable(row),
            col = printable(col)
        ),
        Note::NoAnswer => say!(
            "It printed neither YES nor NO for this case.",
            "对这组数据，程序既没有输出 YES，也没有输出 NO。"
        ),
        Note::CallsAlone => say!(
            "It does not build with a hook on each line, so only its calls are recorded.",
            "逐行插桩后无法编译，所以只记录了函数调用。"
        ),
        Note::Differs => say!(
            "The recorded run did not do what the plain run did, so what is shown may mislead.",
            "记录时的运行结果与直接运行时不同，所以这里显示的未必可靠。"
        ),
        Note::Cut => say!(
            "The recording is cut after {calls}.",
            "记录在 {calls}之后中断。",
            calls = counted(diagnosis.calls(), CALL)
        ),
        Note::Gaps => say!(
            "Where many thousands of lines ran between two calls, those in the middle are left \
             out.",
            "两次调用之间执行了成千上万行的地方，中间的部分已略去。"
        ),
        Note::HelpersLeftOut => say!(
            "Later in this long run, the lines inside helper functions are left out.",
            "这次运行很长，后面部分不再记录辅助函数内部的各行。"
        ),
        Note::AfterEarlierCases => say!(
            "It goes this way only after the case before it. Is something left over from that?",
            "只有先处理过前一组数据，程序才会这样走。是不是有什么变量忘了重置？"
        ),
        Note::WrongFormat => say!(
            "A judge would refuse its output, which must be YES or NO and a newline for each case.",
            "评测机不会接受它的输出：每组数据只能输出 YES 或 NO，再加一个换行。"
        ),
        Note::Accepted => say!("It passes tempter check.", "它通过了 tempter check 的测试。"),
    }
}

/// What went wrong, and then any lines of a compiler's.
pub fn error(error: &Error, name: &str) -> Text {
    match error {
        Error::NotBuilt(BuildError::Rejected { messages, clashes }) if clashes.is_empty() => {
            say!("{name} does not build.\n{messages}", "{name} 无法编译。\n{messages}")
        }
        Error::NotInstrumented(BuildError::Rejected { messages, .. }) => {
            say!(
                "{name} builds, but not with our hooks in it.\n{messages}",
                "{name} 本身可以编译，但插桩之后不行。\n{messages}"
            )
        }
        Error::NotBuilt(why) | Error::NotInstrumented(why) => {
            let cause = building::not_built(name, why);
            Text::join([cause, Text::verbatim(why.messages().unwrap_or_default())], NEW_LINE)
        }
        Error::ProblemNotTold => {
            super::problem::not_told(name, &[]).with_hint(super::commands::FOR_OTHER_PROGRAMS)
        }
        Error::BadCall(why) => super::harness::call_error(why, name),
        Error::NoCall(signatures) => {
            let public = signatures.iter().find(|it| it.is_public_method_of_solution());
            let signature = public.unwrap_or(&signatures[0]);
            let (function, text) = (printable(&signature.name), printable(&signature.text));
            say!(
                "{name} has no main, so it does nothing by itself",
                "{name} 没有主程序，自己什么也不会做"
            )
            .with_hint(say!(
                "add --call '{function}(...)', with the arguments of {text}",
                "请加上 --call '{function}(...)'，参数见 {text}"
            ))
            .with_hint(label(
                "or name its problem with --problem NAME or --problem DIR",
                "或者用 --problem 名称 或 --problem 文件夹 指明是哪道题",
            ))
        }
        Error::TooLong => {
            say!("{name} has too many statements to be recorded.", "{name} 的语句太多，无法记录。")
        }
        Error::NotRun(NotRun::FailedAtOnce { status, stderr }) => {
            say!(
                "{name}: {why}\n{stderr}",
                "{name}：{why}\n{stderr}",
                why = feedback::failed_at_once(*status)
            )
        }
        Error::NotRun(NotRun::Io(error)) | Error::Io(error) => {
            say!(
                "cannot record {name}: {error}",
                "无法记录 {name} 的运行过程：{error}",
                error = Text::from(error)
            )
        }
        Error::NoSuchFunction(wanted, names) if names.is_empty() => {
            say!(
                "{name} has no function {wanted}, nor any other",
                "{name} 里没有函数 {wanted}，也没有别的函数"
            )
        }
        Error::NoSuchFunction(wanted, names) => {
            say!(
                "{name} has no function {wanted}, only {names}",
                "{name} 里没有函数 {wanted}，只有 {names}",
                names = Text::list(names)
            )
        }
    }
}

/// The same in one line, for the screen.
pub fn brief_error(why: &Error, name: &str) -> Text {
    error(why, name).map(|whole| {
        let mut lines = whole.lines();
        let first = lines.next().unwrap_or_default();
        let cause = lines.find(|line| line.contains("error") || line.contains("Error"));
        excerpt(&format!("{first} {}", cause.unwrap_or_default()), 200)
    })
}
