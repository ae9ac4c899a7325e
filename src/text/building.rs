//! What is said of building a learner's source: why it failed, and what was forgiven.

use crate::base::locale::{Label, Text, label, say};
use crate::base::printable::printable;
use crate::program::source::Language;
use crate::program::{Allowance, BuildError, ToolError};

pub fn not_built(name: &str, why: &BuildError) -> Text {
    match why {
        BuildError::Rejected { clashes, .. } if clashes.is_empty() => {
            say!("it does not build.", "编译没有通过。")
        }
        BuildError::Rejected { clashes, .. } => say!(
            "it does not build. The library has a name of yours too, so rename it: {names}.",
            "编译没有通过。你起的名字与标准库重名了，请改名：{names}。",
            names = listed(clashes)
        ),
        BuildError::Stopped => say!(
            "the compiler was stopped at its limit of time or memory.",
            "编译器超出了时间或内存限制，已被终止。"
        ),
        BuildError::NoMain => say!(
            "none of its classes has a `public static void main(String[] args)`.",
            "没有哪个类含有 `public static void main(String[] args)`。"
        ),
        BuildError::Tool(error) => tool_error(error),
        BuildError::Io(error) => say!(
            "cannot build {name}: {error}.",
            "无法编译 {name}：{error}。",
            error = Text::from(error)
        ),
    }
}

fn tool_error(error: &ToolError) -> Text {
    match error {
        ToolError::Missing { language, name } => say!(
            "{name} is not on the PATH. {advice}",
            "在 PATH 中找不到 {name}。{advice}",
            name = printable(name),
            advice = how_to_install(*language)
        ),
        ToolError::Broken { language, name, .. } => say!(
            "{name} does not work on this machine, which is no fault of the program. {advice} If it \
             works outside tempter, try --unconfined.",
            "{name} 在这台机器上无法正常工作，这不是程序的问题。{advice}\
             如果它在 tempter 之外能用，请试试 --unconfined。",
            name = printable(name),
            advice = how_to_install(*language)
        ),
    }
}

fn how_to_install(language: Language) -> Label {
    match language {
        Language::C | Language::Cpp => label(
            "Install GCC or Clang: `apt install g++` on Debian, `xcode-select --install` on \
             macOS, or MinGW-w64 on Windows. CC and CXX choose another.",
            "请安装 GCC 或 Clang：Debian 用 `apt install g++`，\
             macOS 用 `xcode-select --install`，Windows 装 MinGW-w64。\
             也可以用环境变量 CC 和 CXX 另行指定。",
        ),
        Language::Java => label(
            "Install a JDK: `apt install default-jdk`, or from adoptium.net.",
            "请安装 JDK：`apt install default-jdk`，或从 adoptium.net 下载。",
        ),
        Language::Python => label(
            "Install Python 3: `apt install python3`, or from python.org.",
            "请安装 Python 3：`apt install python3`，或从 python.org 下载。",
        ),
    }
}

/// One line.
pub fn allowance(allowance: &Allowance) -> Text {
    match allowance {
        Allowance::StandIns(names) => say!(
            "stand-ins were used for what not every compiler has: {names}.",
            "不是所有编译器都支持 {names}，已由 tempter 代为补上。",
            names = listed(names)
        ),
        Allowance::MissingReturn { line } => say!(
            "a function can end with no return (line {line}); on newer compilers that crashes.",
            "有个函数可能在第 {line} 行没有 return 就结束，在许多编译器上这会崩溃。"
        ),
        Allowance::OldC { line } => say!(
            "line {line} is old C, which GCC 14 and later refuse.",
            "第 {line} 行是老式的 C 写法，GCC 14 起不再接受。"
        ),
        Allowance::PlainInline => say!(
            "an inline function that is not static may not link; write `static inline`.",
            "不带 static 的 inline 函数可能链接不上，请写成 `static inline`。"
        ),
        Allowance::MissingHeader(name) => say!(
            "it uses {name} without including its header; the usual ones were added.",
            "用到了 {name}，却没有包含它的头文件，已补上常用的头文件。"
        ),
        Allowance::NameClash(names) => say!(
            "many compilers refuse a global name that the library has too: {names}.",
            "{names} 与标准库重名，在许多编译器上会冲突，请改名。",
            names = listed(names)
        ),
        Allowance::StreamAsPointer => say!(
            "since C++11 a stream cannot be compared with NULL; write `while (cin >> n)`.",
            "从 C++11 起，输入流不能再与 NULL 比较，请写成 `while (cin >> n)`。"
        ),
        Allowance::UnusedImport(name) => say!(
            "its unused import of {name} was left out, as not every JDK has that class.",
            "并非每个 JDK 都有 {name}，而程序也没有用到它，所以略去了这条 import。"
        ),
        Allowance::Standard(standard) => say!(
            "it does not build as C++17, so it was built with -std={standard}.",
            "按 C++17 无法编译，所以改用了 -std={standard}。"
        ),
        Allowance::OtherLanguage(Language::C) => say!(
            "a file that ends in .C is C++, but this one builds only as C.",
            "扩展名 .C 表示 C++，但这个文件只能按 C 编译。"
        ),
        Allowance::OtherLanguage(_) => say!(
            "a file that ends in .c is C, but this one builds only as C++.",
            "扩展名 .c 表示 C，但这个文件只能按 C++ 编译。"
        ),
        Allowance::InstanceMain => say!(
            "before Java 25, main must be `public static void main(String[] args)`.",
            "在 Java 25 之前，main 必须写成 `public static void main(String[] args)`。"
        ),
    }
}

pub fn cannot_confine(why: &std::io::Error) -> Text {
    say!(
        "this system cannot confine a program ({why}), so a submission could read or change your \
         files",
        "这个系统无法隔离程序（{why}），作业可能会读取或改动你的文件",
        why = Text::from(why)
    )
    .with_hint(label(
        "grade in a container or a virtual machine, or, if you trust every submission, add \
         --unconfined",
        "请在容器或虚拟机里批改；如果信得过每一份作业，可以加上 --unconfined",
    ))
}

fn listed(names: &[String]) -> Text {
    Text::list(names.iter().map(|name| printable(name)))
}
