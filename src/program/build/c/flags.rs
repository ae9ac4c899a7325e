//! The flags under which GCC and Clang, old and new, treat a program alike.

use crate::program::build::Allowance;
use crate::program::source::Language;
use crate::program::toolchain::{Compiler, Toolchain};

/// Before version 2.34, glibc keeps threads and `dlsym` in libraries of their own.
pub const LIBRARIES: &[&str] =
    if cfg!(target_os = "linux") { &["-lm", "-ldl", "-pthread"] } else { &["-lm"] };

/// No optimising: it turns a forgotten `return`, which the judge forgives, into a crash. Hidden
/// visibility keeps the C++ library from calling a learner's global `read` or `write` as a function.
const ALWAYS: &str = "-O0 -fvisibility=hidden -DONLINE_JUDGE \
                      -iquote own -idirafter stand-ins -include prelude.h";

/// Every error in a line of its own, and no warning.
pub fn for_all_errors(toolchain: &Toolchain) -> &'static str {
    match toolchain.compiler {
        Compiler::Clang => "-w -fno-caret-diagnostics -ferror-limit=0",
        _ => "-w -fno-diagnostics-show-caret -ftrack-macro-expansion=0",
    }
}

pub fn of(toolchain: &Toolchain, language: Language, allowances: &[Allowance]) -> Vec<String> {
    let lenient = match (language, toolchain.compiler) {
        // Old C is an error in newer compilers. It stays a warning, which we read.
        (Language::C, Compiler::Gcc(14..)) => "-fpermissive",
        (Language::C, Compiler::Clang) => {
            "-Wno-unknown-warning-option -Wno-error=implicit-int -Wno-error=return-type \
             -Wno-error=return-mismatch -Wno-error=implicit-function-declaration \
             -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
             -Wno-error=incompatible-function-pointer-types"
        }
        (Language::C, _) => "",
        // They put a trap where a function ends with no `return`, even if nobody uses its value.
        (_, Compiler::Gcc(13..)) => "-fno-unreachable-traps",
        (_, Compiler::Clang) => "-fno-strict-return -Wno-c++11-narrowing -Wno-register",
        _ => "-Wreturn-type",
    };
    let mut flags: Vec<String> =
        ALWAYS.split_whitespace().chain(lenient.split_whitespace()).map(Into::into).collect();

    let mut standard = match (language, toolchain.compiler) {
        (Language::C, _) => "gnu11",
        (_, Compiler::Gcc(..7)) => "gnu++11",
        _ => "gnu++17",
    };
    for allowance in allowances {
        match allowance {
            Allowance::Standard(other) => standard = other,
            // Strict C hides what its headers have beyond the standard, such as `index` and `y1`.
            Allowance::NameClash(_) if language == Language::C => standard = "c11",
            Allowance::PlainInline => flags.push("-fgnu89-inline".into()),
            _ => {}
        }
    }
    // One that is named in `CC` or `CXX` is the user's choice.
    if !toolchain.command.iter().any(|word| word.as_encoded_bytes().starts_with(b"-std=")) {
        flags.push(format!("-std={standard}"));
    }
    flags
}
