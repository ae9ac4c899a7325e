//! What `--help` says of each command and flag, under the name of the file that defines it.

use crate::base::locale::{Label, Text, label};

/// A command's one line, and the paragraph that `--help` adds to it.
pub fn long(about: Label, details: Label) -> Text {
    Text::join([about.into(), details.into()], label("\n\n", "\n\n"))
}

pub mod cases {
    use super::{Label, label};

    pub const INPUT: Label = label(
        "Use the cases of this file in place of the seeded ones",
        "用这个文件里的数据代替自动生成的数据",
    );
    pub const OWN_CASES: Label = label("Your own cases", "自备数据");
    pub const SEED: Label = label("Another seed gives other cases", "换一个种子，就换一批测试数据");
    pub const HARD: Label =
        label("Add cases that need stronger rules than parity", "加入只靠奇偶剪枝过不了的数据");
    pub const TIMEOUT: Label = label("The CPU time for each batch of cases", "每批数据的 CPU 时限");
}

pub mod check {
    use super::{Label, label};

    pub const ABOUT: Label = label(
        "Test your own program, and see the smallest input that it fails on",
        "测试你自己的程序，找出让它出错的最小输入",
    );
    pub const DETAILS: Label = label(
        "A solution of the maze reads judge input and prints YES or NO for each case. One of a \
         classic problem is a class Solution. A source file is built \
         and run confined to a folder of its own, where the system can do that. A command runs as \
         it is, with all your rights.",
        "迷宫程序应读入评测格式的输入，对每组数据输出 YES 或 NO；经典题只需写 Solution 类。\
         只要系统支持，源文件就在单独的文件夹里\
         隔离编译和运行。命令则原样运行，拥有你的全部权限。",
    );
    pub const COMMAND: Label = label(
        "A C, C++, Java or Python file; or, after --, a program and its arguments, which no \
         shell reads",
        "C、C++、Java 或 Python 源文件；也可以在 -- 之后写一个程序及其参数（不经过 shell）",
    );
    pub const SAVE: Label =
        label("Write the failing input to this file", "把出错的输入保存到这个文件");
    pub const JSON: Label = label("Print the report as a line of JSON", "以一行 JSON 输出报告");
}

pub mod confinement {
    use super::{Label, label};

    pub const UNCONFINED: Label = label(
        "Build and run with all your rights, so that the program can read and change your files",
        "不做隔离，以你的全部权限编译和运行，程序可以读取和改动你的文件",
    );
}

pub mod convert {
    use super::{Label, label};

    pub const ABOUT: Label =
        label("Print any maze file as clean judge input", "把任意格式的迷宫文件转成标准的评测输入");
    pub const JSON: Label = label("Print a line of JSON for each case", "每组数据输出一行 JSON");
}

pub mod count {
    use super::{Label, label};

    pub const ABOUT: Label =
        label("Count the routes of every length", "统计每种长度的路线各有多少条");
    pub const JSON: Label = label(
        "Print a line of JSON for each length that has a route",
        "每种有解的长度输出一行 JSON",
    );
}

pub mod debug {
    use super::{Label, label};

    pub const ABOUT: Label = label(
        "Watch any backtracking program of your own, and see where it goes wrong",
        "观看你自己写的任何回溯程序，找到它出错的地方",
    );
    pub const DETAILS: Label = label(
        "Without FILE it finds the smallest input that the program fails on. The source is not \
         changed. A copy runs confined to a folder of its own, where the system can do that.",
        "不给迷宫文件时，会自动寻找让程序出错的最小输入。源文件不会被改动。\
         只要系统支持，它的副本就在单独的文件夹里隔离运行。",
    );
    pub const SOURCE: Label =
        label("A C, C++, Java or Python file", "C、C++、Java 或 Python 源文件");
    pub const TIMEOUT: Label = label(
        "The CPU time for a run of the program as it is; a recorded run gets ten times that",
        "直接运行一次的 CPU 时限；记录运行过程时放宽到十倍",
    );
    pub const JSON: Label = label(
        "Print a line of JSON for each case, in place of the screen",
        "不显示画面，每组数据输出一行 JSON",
    );
    pub const STDIN: Label = label(
        "Run any recursive program on this file, with no maze",
        "以这个文件为输入运行任意递归程序，与迷宫无关",
    );
    pub const CALL: Label = label(
        "Call a function, or a method of Solution, with arguments in JSON: 'permute([1,2,3])'",
        "调用一个函数或 Solution 的方法，参数用 JSON 写：'permute([1,2,3])'",
    );
    pub const EXPECT: Label = label(
        "The right result of --call, in JSON, or else the right output",
        "--call 的正确结果（用 JSON 写），或者正确的输出",
    );
    pub const TRACE: Label = label(
        "Print a line of JSON for each call, result, output and return, in place of the screen",
        "不显示画面，每次调用、得到结果、输出和返回各打印一行 JSON",
    );
    pub const FUNCTION: Label = label("The function that searches", "负责搜索的函数");
    pub const CELL: Label = label(
        "The two arguments, fields or globals that say where that function is",
        "存放当前格行、列的两个参数、字段或全局变量",
    );
}

pub mod export {
    use super::{Label, label};

    pub const YOUR_PROGRAM: Label = label("Your program", "你的程序");
    pub const ABOUT: Label = label(
        "Make a GIF of the animation, an SVG of the maze, or a Graphviz file of the search tree",
        "导出 GIF 动画、迷宫的 SVG 图，或搜索树的 Graphviz 文件",
    );
    pub const OUTPUT: Label = label(
        "The file to write. Its extension chooses the kind: .gif, .svg or .dot",
        "要写入的文件，格式由扩展名决定：.gif、.svg 或 .dot",
    );
    pub const AT: Label = label(
        "The event to show, or to end at; the parity check is event 1 [default: the verdict]",
        "画到第几个事件为止，奇偶检查是第 1 个 [默认：得出结论]",
    );
    pub const TIMEOUT: Label = label(
        "Give up on a search that takes longer than this to get there",
        "搜索超过这么久还没到那里，就放弃",
    );
    pub const PROGRAM: Label = label(
        "Show this C, C++, Java or Python program, as far as its first fault, in place of our \
         search",
        "改为展示这个 C、C++、Java 或 Python 程序的搜索，直到它的首个错误",
    );
    pub const FROM: Label =
        label("The event that follows the parity check", "先画奇偶检查，再从第几个事件接着画");
    pub const SPEED: Label = label("Frames a second", "每秒的帧数");
    pub const SIZE: Label = label(
        "The screen in characters, each of 9x18 pixels times --scale",
        "画面的大小，以字符计；每个字符是 9x18 像素再乘以 --scale",
    );
    pub const FRAMES: Label = label(
        "A search with more events is sampled down to this many frames",
        "事件多于这个数时，均匀抽取这么多帧",
    );
    pub const SCALE: Label = label(
        "How many times to enlarge the picture, as for a projector",
        "画面放大的倍数，便于投影",
    );
    pub const THEME: Label = label("The colours", "配色");
    pub const BLANK: Label =
        label("A handout: only the maze and the question", "做成讲义，只有迷宫和题目");
    pub const NODES: Label = label(
        "In a tree with more nodes, deep branches are folded to their counts",
        "结点多于这个数时，深处的分支折叠成一个计数",
    );
}

pub mod flags {
    use super::{Label, label};

    pub const PRUNE: Label = label(
        "The rules that cut branches: none, all, or some of \
         parity,cells,door,distance,reach,balance [default: parity]",
        "使用哪些剪枝：none（不剪）、all（全部），或从 \
         parity（奇偶）、cells（格数）、door（早到）、distance（距离）、reach（连通）、balance（颜色）中选几个，用逗号隔开 [默认：parity]",
    );
    pub const ORDER: Label = label(
        "The order in which directions are tried [default: LRUD]",
        "尝试各方向的顺序，L、R、U、D 依次是左、右、上、下 [默认：LRUD]",
    );
    pub const MISTAKE: Label =
        label("Run the search with a classic bug in it", "在搜索中故意犯一种常见错误");
    pub const TIMEOUT: Label =
        label("Give up on a case after this long", "一组数据超过这么久就放弃");
    pub const MEMORY: Label = label(
        "Give up on a case that needs more memory: MiB, or a size such as 512M or 2G",
        "一组数据需要的内存超过这个数就放弃：单位是 MiB，也可以写 512M、2G",
    );
    pub const MONO: Label = label("No colours", "不用颜色");
    pub const CODE: Label = label("The language of the code", "示例代码的语言");
    pub const THEME: Label = label(
        "The colours [default: mono under NO_COLOR or with few colours, light if COLORFGBG says \
         so, else dark]",
        "配色 [默认：设置了 NO_COLOR 或终端颜色太少时用 mono，\
         COLORFGBG 表明是浅色背景时用 light，否则用 dark]",
    );
    pub const ASCII: Label =
        label("Draw with ASCII characters only", "只用 ASCII 字符画图，汉字不受影响");
    pub const NO_MOUSE: Label = label(
        "Leave the mouse to the terminal, for selecting text",
        "不接管鼠标，以便在终端里选择文字",
    );
}

pub mod generate {
    use super::{Label, label};

    pub const ABOUT: Label = label(
        "Print seeded random mazes as judge input",
        "按种子生成随机迷宫，以评测输入的格式输出",
    );
    pub const SIZE: Label = label(
        "Rows and columns, such as 6x8, or one number for a square",
        "行数和列数，例如 6x8；只写一个数就是正方形",
    );
    pub const DENSITY: Label = label(
        "The share of the cells that are walls, such as 0.2 or 20%",
        "墙占的比例，例如 0.2 或 20%",
    );
    pub const STEPS: Label = label("The number of steps [default: random]", "步数 [默认：随机]");
    pub const CASES: Label = label("How many cases", "生成几组数据");
    pub const SEED: Label = label(
        "The same seed and flags give the same mazes, everywhere [default: from the clock]",
        "种子和选项相同，生成的迷宫就相同 [默认：取自时钟]",
    );
    pub const ANSWER: Label = label("Only cases with this answer", "只要这种答案的数据");
    pub const JSON: Label = label("Print a line of JSON for each case", "每组数据输出一行 JSON");
}

pub mod grade {
    use super::{Label, label};

    pub const ABOUT: Label = label(
        "Check a whole class's programs, and see its most common mistakes",
        "批改全班的程序，统计最常见的错误",
    );
    pub const DETAILS: Label = label(
        "Each is confined to a folder of its own, with no network, and with limits on time, memory \
         and output. On a system that cannot do that, grade stops.",
        "每个程序都被隔离在单独的文件夹里，不能联网，时间、内存和输出量都有限制。\
         系统做不到这一点时，grade 不会开始批改。",
    );
    pub const PATHS: Label = label(
        "Source files, and folders in which each source file or subfolder is a submission",
        "源文件或文件夹；文件夹里的每个源文件或子文件夹算一份作业",
    );
    pub const CSV: Label = label(
        "Write the table to this file, for a spreadsheet",
        "把成绩表写入这个文件，可用电子表格打开",
    );
    pub const REPORTS: Label = label(
        "Write each submission's full report in this folder",
        "把每份作业的完整报告写入这个文件夹",
    );
    pub const JSON: Label =
        label("Print a line of JSON for each submission", "每份作业输出一行 JSON");
}

pub mod input {
    use super::{Label, label};

    pub const FILE: Label = label(
        "A maze file in any format that is read, or a built-in maze's name; - is standard input",
        "任意支持格式的迷宫文件，或内置迷宫的名称；- 表示标准输入",
    );
    pub const CASE: Label = label("Only this case, counting from 1", "只处理这一组数据，从 1 数起");
    pub const STEPS: Label =
        label("The number of steps, in place of the file's", "步数，代替文件里的 T");
    pub const START: Label = label("Where the start is, counting from 0", "起点的位置，从 0 数起");
    pub const DOOR: Label = label("Where the door is, counting from 0", "门的位置，从 0 数起");
    pub const WALL: Label = label("The characters that are walls", "哪些字符是墙");
}

pub mod lesson {
    use super::{Label, label};

    pub const ABOUT: Label = label("Take a guided lesson", "跟着课程一步步学");
    pub const NAME: Label = label(
        "A built-in lesson's name or number, or a lesson file [default: choose from a list]",
        "内置课程的名称或序号，或者课程文件 [默认：从列表中选]",
    );
    pub const LIST: Label = label("Print the names of the built-in lessons", "列出内置课程");
    pub const VERIFY: Label = label(
        "Check the lesson and its facts, without taking it. A program of its own is run",
        "不上课，只检查课程文件并核对其中的数据；课程自带的程序会被运行",
    );
}

pub mod manual {
    use super::{Label, label};

    pub const COMPLETIONS: Label =
        label("Print a completion script for a shell", "输出 shell 的自动补全脚本");
    pub const MAN: Label = label("Print the man page", "输出手册页");
    pub const DIR: Label = label(
        "Write a page for each command into this folder instead",
        "改为给每个命令生成一页，写入这个文件夹",
    );
}

pub mod fix {
    use super::{Label, label};

    pub const TIME: Label = label(
        "How long to try small changes to a source that fails; 0 tries none",
        "源文件没通过时，花多长时间试验各种小改动；0 表示不试验",
    );
    pub const SHOW: Label = label(
        "Show a change that passes, and not only its line",
        "显示能通过测试的改法，而不只是行号",
    );
}

pub mod problem {
    use super::{Label, label};

    pub const ABOUT: Label = label(
        "List the classic problems, read one, begin it, or watch it solved",
        "列出经典回溯题；查看题面、获取起步代码或观看解法",
    );
    pub const DETAILS: Label = label(
        "check, debug and grade know each of them by the name of its method.",
        "check、debug 和 grade 能根据方法名认出是哪道题。",
    );
    pub const NAME: Label =
        label("A problem's name, or a teacher's folder", "题目的名称，或老师出题的文件夹");
    pub const STARTER: Label = label(
        "Print a file to begin from, in the language of --code",
        "输出起步代码，语言由 --code 指定",
    );
    pub const WATCH: Label =
        label("Play our solution, which needs no compiler", "播放内置的解法，不需要编译器");
    pub const PROBLEM: Label = label(
        "The problem, or a folder with X.in beside X.out [default: told by the source]",
        "题目名称，或放有 X.in 和 X.out 的文件夹 [默认：根据源文件判断]",
    );
    pub const AGAINST: Label = label(
        "A right solution, which gives the answers that the folder lacks",
        "一份正确的解法，用来补上文件夹里缺少的答案",
    );
}

pub mod root {
    use super::{Label, label};

    pub const LANG: Label = label(
        "The language of all that a person reads [default: TEMPTER_LANG, or the system's]",
        "界面语言 [默认：环境变量 TEMPTER_LANG，其次是系统语言]",
    );
    pub const ABOUT: Label = label(
        "Learn backtracking by watching it: can you walk from S to D in exactly T steps, \
         entering no cell twice? (HDU 1010, \"Tempter of the Bone\")",
        "看着搜索学回溯：从 S 出发，每个格子最多走一次，能否恰好用 T 步到达 D？（HDU 1010，\
         Tempter of the Bone）",
    );
    pub const DETAILS: Label = label(
        "Without a command it opens the visualizer, on FILE or on a built-in maze.",
        "不带命令时进入演示画面，打开指定的文件或内置的迷宫。",
    );
}

pub mod solve {
    use super::{Label, label};

    pub const ABOUT: Label = label(
        "Print YES or NO for each case, as the judge wants",
        "按评测的要求，对每组数据输出 YES 或 NO",
    );
    pub const DETAILS: Label = label(
        "With --prune or --order, the step-wise search gives the answers in place of the fast \
         solver, so that the route is the one that the visualizer finds.",
        "指定 --prune 或 --order 时，不再使用快速求解器，改用逐步的深度优先搜索，\
         这样得到的路线与演示画面中的一致。",
    );
    pub const ROUTE: Label =
        label("Follow each YES with its route, such as RDDRR", "在 YES 后面给出路线，例如 RDDRR");
    pub const EXPLAIN: Label = label("Follow each NO with the reason", "在 NO 后面给出原因");
    pub const JSON: Label = label("Print a line of JSON for each case", "每组数据输出一行 JSON");
}

pub mod trace {
    use super::{Label, label};

    pub const ABOUT: Label =
        label("Print the events of the search, a line each", "输出搜索的各个事件，每行一个");
    pub const SUMMARY: Label =
        label("Print only each case's last event", "每组数据只输出最后一个事件");
    pub const LADDER: Label = label(
        "Print how many visits the search takes as each rule is added",
        "输出逐条加上剪枝后的尝试次数",
    );
    pub const JSON: Label = label("Print JSON Lines", "每行输出一个 JSON 对象");
}

pub mod watch {
    use super::{Label, label};

    pub const AT: Label = label(
        "Open at this event; the parity check is event 1",
        "从第几个事件开始看，奇偶检查是第 1 个",
    );
    pub const PUZZLE: Label = label(
        "Open on the maze alone, to be walked by hand. Esc then shows the parity check",
        "先只显示迷宫，可以自己走走看；按 Esc 再看奇偶检查",
    );
}
