//! What a learner is told about their own program.

use std::io;
use std::process::ExitStatus;

use super::units::CASE;
use super::{counted, seconds};
use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::excerpt;
use crate::judge::maze::{Fact, Failure, Format, Suspect, Symptom};
use crate::maze::Direction;
use crate::program::{MAX_MEMORY, MAX_PROCESSES};
use crate::search::ladder::Rung;
use crate::search::{Mistake, Rule};

pub const LEFT_CHILDREN: Label = label(
    "It left processes running when it ended. They have been stopped.",
    "程序结束时留下了仍在运行的子进程，已将它们终止。",
);
pub const LADDER_HEAD: Label =
    label("Visits in this maze as each rule is added:", "在这个迷宫上逐条加上剪枝后的尝试次数：");

pub const LIMIT: Label = label(
    "The limit counts the program's own work, less its start. --timeout SECONDS sets another.",
    "时限只计程序自身的计算时间，不含启动时间。可以用 --timeout 秒数 另设。",
);

pub fn cleaned(file: &Text) -> Text {
    say!(
        "{file} is not plain judge input, so the program gets a cleaned copy: only the mazes, in \
         S D X and dots, with LF line ends and a last line of 0 0 0",
        "{file} 不是标准的评测输入，所以交给程序的是整理后的副本：只含迷宫，\
         由 S、D、X 和 . 组成，用 LF 换行，最后一行是 0 0 0",
        file
    )
}

pub fn failed_at_once(status: ExitStatus) -> Text {
    say!(
        "it ended with {status} before it read any input, so no maze is to blame.",
        "程序还没读入任何数据就以{status} 结束了，问题与迷宫无关。",
        status = Text::from(status)
    )
}

pub fn not_run(name: &str, error: &io::Error, is_in_this_folder: bool) -> Text {
    let hint = match error.kind() {
        _ if is_in_this_folder => say!(
            "For a program in this folder, write ./{name}",
            "程序在当前文件夹时，请写成 ./{name}"
        ),
        io::ErrorKind::NotFound if name.contains(' ') => {
            say!(
                "No shell reads the command, so leave out the quotes around it.",
                "这条命令不经过 shell，请去掉两边的引号。"
            )
        }
        io::ErrorKind::NotFound => say!(
            "There is no such program. Has it been compiled?",
            "没有这个程序。是不是还没编译？"
        ),
        _ => say!(
            "Compile it first, or name its interpreter, as in: -- python3 sol.py",
            "请先编译，或写明解释器，例如：-- python3 sol.py"
        ),
    };
    say!(
        "cannot start {name}: {error}.\n{hint}",
        "无法启动 {name}：{error}。\n{hint}",
        error = Text::from(error),
        hint
    )
}

pub fn fault(failure: &Failure) -> Text {
    let Failure { fault, trials, index, timeout, .. } = failure;
    let timeout = *timeout;
    match fault {
        Symptom::WrongAnswer { .. } if trials.len() == 1 => {
            say!("on this maze.", "程序在下面这个迷宫上答错了。")
        }
        Symptom::WrongAnswer { .. } => say!(
            "on case {case} of this input.",
            "下面的输入中，第 {case} 组答错了。",
            case = index + 1
        ),
        Symptom::WrongFormat(Format::NotAnAnswer { index, text }) => {
            say!(
                "line {line} is \"{text}\", but must be just YES or NO.",
                "第 {line} 行输出的是“{text}”，但只能是 YES 或 NO。",
                line = index + 1,
                text = excerpt(text, 40)
            )
        }
        Symptom::WrongFormat(Format::NoNewline) => {
            say!("a newline is missing after the answer.", "答案后面少了换行。")
        }
        Symptom::WrongFormat(Format::Lines { printed, wanted }) => {
            let too = if printed < wanted { label("few", "少") } else { label("many", "多") };
            say!(
                "too {too} lines: {printed} for {cases}.",
                "输出的行数太{too}：{cases}，却输出了 {printed} 行。",
                too,
                cases = counted(wanted, CASE)
            )
        }
        Symptom::WrongFormat(Format::Flood) => say!(
            "it floods its output. Does it stop at 0 0 0?",
            "程序在不停地输出。读到 0 0 0 时它停下了吗？"
        ),
        Symptom::WrongFormat(Format::Unread) => {
            say!(
                "it never reads its input. The cases come on standard input.",
                "程序没有读取输入。数据是从标准输入给出的。"
            )
        }
        Symptom::TooSlow if failure.first_run.was_waiting() => say!(
            "it does not end on this input. It sleeps or waits, and does no work.",
            "程序在下面的输入上一直不结束：它在休眠或等待，并没有在计算。"
        ),
        Symptom::TooSlow if trials.len() == 1 => say!(
            "this maze took more than {timeout}.",
            "程序在下面这个迷宫上用时超过 {timeout}。",
            timeout = seconds(timeout)
        ),
        Symptom::TooSlow if !failure.is_about_speed => say!(
            "these {cases} together took more than {timeout}. None was found that does so alone.",
            "这 {cases}合在一起用时超过了 {timeout}，但没有找到单独就超时的一组。",
            cases = counted(trials.len(), CASE),
            timeout = seconds(timeout)
        ),
        Symptom::TooSlow => {
            say!(
                "{cases} like this one took more than {timeout}.",
                "像下面这样的 {cases}，用时超过了 {timeout}。",
                cases = counted(trials.len(), CASE),
                timeout = seconds(timeout)
            )
        }
        Symptom::OutOfMemory => say!(
            "it took more than {most} MiB of memory.",
            "占用内存超过了 {most} MiB。",
            most = MAX_MEMORY >> 20
        ),
        Symptom::TooManyProcesses => say!(
            "it started more than {MAX_PROCESSES} processes.",
            "启动的进程超过了 {MAX_PROCESSES} 个。"
        ),
        Symptom::Crashed { exception: Some(exception), .. } => say!(
            "it ended with {exception}",
            "程序因异常而结束：{exception}",
            exception = excerpt(exception, 120)
        ),
        Symptom::Crashed { status, .. } => {
            say!("it ended with {status}.", "程序以{status} 结束。", status = Text::from(*status))
        }
    }
}

pub fn suspect(suspect: Suspect) -> Label {
    match suspect {
        Suspect::ShortestOnly => label(
            "Its answers are consistent with finding the shortest path only, as breadth-first \
             search does. A longer route may take exactly T steps. See: tempter lesson exactly",
            "从输出看，它可能像广度优先搜索那样只找了最短路。但恰好 T 步的，\
             也许是一条更长的路线。参见：tempter lesson exactly",
        ),
        Suspect::Classic(Mistake::EarlyArrival) => label(
            "Its answers are consistent with accepting an early arrival. The door opens at step \
             T only. A breadth-first search, or a path that may cross itself, can give the same \
             answers. See: tempter lesson exactly",
            "从输出看，它可能把提前到门也算作了成功，而门只在第 T 步打开。用了广度优先搜索，\
             或允许路径与自己交叉，也会得到同样的输出。参见：tempter lesson exactly",
        ),
        Suspect::Classic(Mistake::NoUnmark) => label(
            "Its answers are consistent with only one path to the door ever counting. That happens \
             if cells stay marked after a backtrack, or if one arrival overwrites another. See: \
             tempter lesson unmark",
            "从输出看，到门的路径可能只有一条算了数：也许回退后格子仍带着标记，\
             也许后一次到达覆盖了前一次的结果。参见：tempter lesson unmark",
        ),
        Suspect::Classic(Mistake::UnmarkedStart) => label(
            "Its answers are consistent with S not being marked. The path can then cross it a \
             second time. See: tempter lesson unmark",
            "从输出看，它可能没有标记 S，于是路径会再次经过起点。参见：tempter lesson unmark",
        ),
        Suspect::ParitySuffices => label(
            "Its answers are consistent with parity being taken as sufficient. Even means \
             possible, not certain. See: tempter lesson even",
            "从输出看，它可能以为通过奇偶检查就有解。差是偶数只说明可能有解，并不一定。参见：\
             tempter lesson even",
        ),
        Suspect::ParityBackwards => label(
            "Its answers are consistent with a parity check that is backwards. It is an odd \
             difference that means NO. See: tempter lesson checkerboard",
            "从输出看，奇偶判断可能写反了。差是奇数时才是 NO。参见：tempter lesson checkerboard",
        ),
        Suspect::CarriedState => label(
            "Each of the two cases passes alone, which is consistent with state carried between \
             cases: marks, a flag or a count that is not reset, or a `break` or `return` where \
             `continue` is meant.",
            "两组数据单独测都是对的，可能是前一组的状态带到了后一组：\
             标记、标志变量或计数没有重置，或者该写 `continue` 的地方写成了 `break` 或 `return`。",
        ),
        Suspect::EndlessRecursion => label(
            "It filled the stack in a maze where no path is long, as endless recursion does. Is \
             each cell marked when it is entered, so that the search cannot go back and forth? \
             See: tempter lesson unmark",
            "这个迷宫里并没有很长的路径，程序却栈溢出了，像是无穷递归。进入格子时做标记了吗？\
             否则搜索会在两格之间来回走。参见：tempter lesson unmark",
        ),
        Suspect::NeverEnds => label(
            "A plain search of this maze is over at once, so the program is stuck rather \
             than slow. Does each loop end, also at 0 0 0, and are the cells on the path marked?",
            "这么小的迷宫不剪枝也该瞬间算完，所以程序不是慢，而是卡住了。\
             每个循环都能结束吗（包括读到 0 0 0 时）？路径上的格子做标记了吗？",
        ),
        Suspect::Freopen => label(
            "It calls freopen, which puts a file in the place of standard input or output. Take \
             that call out, or put it inside #ifndef ONLINE_JUDGE.",
            "程序调用了 freopen，把标准输入或输出换成了文件。请删掉这一句，\
             或把它放进 #ifndef ONLINE_JUDGE 里。",
        ),
        Suspect::Bom => label(
            "It prints a byte order mark before its first answer. That is invisible, but a judge \
             sees it. Write plain UTF-8, not utf-8-sig.",
            "程序在第一个答案之前输出了字节顺序标记（BOM）。它虽然看不见，评测机却会读到。\
             请用普通的 UTF-8，不要用 utf-8-sig。",
        ),
    }
}

pub fn fact(fact: Fact) -> Label {
    match fact {
        Fact::NeverYes => label(
            "It never says YES: not once in over 2,000 mazes, half of them with a route.",
            "程序从不输出 YES：2,000 多个迷宫里一次也没有，而其中一半是有解的。",
        ),
        Fact::NeverNo => label(
            "It never says NO: not once in over 2,000 mazes, half of them with no route.",
            "程序从不输出 NO：2,000 多个迷宫里一次也没有，而其中一半是无解的。",
        ),
        Fact::RightForOneMore => label(
            "Where there are cells enough for T steps, each answer is the right one for T + 1. \
             At S, no step has been taken yet.",
            "只要格子够走 T 步，它的输出就都是 T + 1 步的正确答案。注意，站在 S 时还一步没走。",
        ),
        Fact::RightForOneLess => label(
            "Where there are cells enough for T steps, each answer is the right one for T - 1. \
             At S, no step has been taken yet.",
            "只要格子够走 T 步，它的输出就都是 T - 1 步的正确答案。注意，站在 S 时还一步没走。",
        ),
        Fact::RightWhenSwapped => label(
            "It is right when rows and columns are swapped in the first line of each case. That \
             line gives the rows first, then the columns.",
            "把每组数据第一行的行数和列数对调，它就答对了。那一行是先行数，后列数。",
        ),
        Fact::RightWithNoLineEnds => label(
            "It is right once the line ends are taken out of each maze, so it reads them as cells. \
             Skip white space before a cell, or read a whole row at a time.",
            "去掉迷宫里的换行，它就答对了，说明它把换行读成了格子。读格子之前请跳过空白，\
             或者一次读一整行。",
        ),
        Fact::RightWithSpaces => label(
            "It is right once there are spaces between the cells, so it reads a word for each cell. \
             In the input a whole row is one word.",
            "在格子之间加上空格，它就答对了，说明它每读一个词只当作一格。而输入里一整行才是一个词。",
        ),
        Fact::EndlessWithNoCases => label(
            "It does not end even when the input is only 0 0 0.",
            "即使输入只有 0 0 0，程序也不会结束。",
        ),
        Fact::RightOnSquares => {
            label("It failed only on mazes that are not square.", "它只在不是正方形的迷宫上出错。")
        }
        Fact::FirstCaseOnly => label(
            "It answers only the first case. Cases follow one another until 0 0 0.",
            "它只回答了第一组数据。输入有多组，直到 0 0 0 为止。",
        ),
        Fact::MissesEveryCell => label(
            "It failed only when the route needs every open cell.",
            "它只在路线必须走遍所有空地时出错。",
        ),
        Fact::MissesNoSpareStep => label(
            "It failed only when the route has no step to spare.",
            "它只在路线一步也不能绕时出错。",
        ),
        Fact::MissesStep(Direction::Left) => label(
            "It failed only when the route needs a step left.",
            "它只在路线必须向左走时出错。",
        ),
        Fact::MissesStep(Direction::Right) => label(
            "It failed only when the route needs a step right.",
            "它只在路线必须向右走时出错。",
        ),
        Fact::MissesStep(Direction::Up) => {
            label("It failed only when the route needs a step up.", "它只在路线必须向上走时出错。")
        }
        Fact::MissesStep(Direction::Down) => label(
            "It failed only when the route needs a step down.",
            "它只在路线必须向下走时出错。",
        ),
        Fact::MissesEdge(Direction::Left) => label(
            "It failed only when the route needs a cell of the first column.",
            "它只在路线必须经过第一列时出错。",
        ),
        Fact::MissesEdge(Direction::Right) => label(
            "It failed only when the route needs a cell of the last column.",
            "它只在路线必须经过最后一列时出错。",
        ),
        Fact::MissesEdge(Direction::Up) => label(
            "It failed only when the route needs a cell of the top row.",
            "它只在路线必须经过第一行时出错。",
        ),
        Fact::MissesEdge(Direction::Down) => label(
            "It failed only when the route needs a cell of the bottom row.",
            "它只在路线必须经过最后一行时出错。",
        ),
        Fact::MissesAnyEdge => label(
            "It failed only when the route needs a cell on the edge of the maze.",
            "它只在路线必须经过迷宫边上的格子时出错。",
        ),
        Fact::OnlyMissesRoutes => label(
            "Each wrong answer is a NO where there is a route: it misses some.",
            "答错的都是有解却输出 NO，说明它漏掉了一些路线。",
        ),
        Fact::OnlyInventsRoutes => label(
            "Each wrong answer is a YES where there is no route.",
            "答错的都是无解却输出 YES。",
        ),
    }
}

/// Which rule would help most, by the ladder of the slow maze. Nothing, if it needs none.
pub fn speed(rungs: &[Rung]) -> Option<Text> {
    /// Any language makes this many visits well within a second.
    const FEW_VISITS: u64 = 100_000;
    if rungs[0].is_finished && rungs[0].visits < FEW_VISITS {
        return None;
    }
    let gain = |pair: &&[Rung]| pair[0].visits / (pair[1].visits + 1);
    let best = rungs.windows(2).max_by_key(gain).filter(|pair| gain(pair) > 1);
    Some(match best.and_then(|pair| pair[1].added) {
        Some(rule) => {
            let when = super::panels::rule_summary(rule).map(|it| it.replace('−', "-"));
            let lesson = if rule == Rule::Parity { "once" } else { "rules" };
            say!(
                "The rule that would help most is {rule}: give up when {when}. See: tempter \
                 lesson {lesson}",
                "最管用的是{rule}剪枝：{when}，就不必再搜。参见：tempter lesson {lesson}",
                rule = super::rule(rule),
                when
            )
        }
        None => say!(
            "None of these rules helps much in this maze.",
            "在这个迷宫上，这几条剪枝都帮不上多少忙。"
        ),
    })
}
