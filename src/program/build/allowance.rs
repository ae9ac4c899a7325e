//! What had to be forgiven for a source to build and run here.

use crate::program::source::Language;

/// A habit that some judge or compiler in real use accepts, and others do not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowance {
    /// Headers, functions and forms that only some compilers have, such as `conio.h` or `void main`.
    StandIns(Vec<String>),
    /// A C++ function can end with no `return`.
    MissingReturn { line: usize },
    /// What C forbids and GCC let by until version 14, such as a pointer of the wrong type.
    OldC { line: usize },
    /// A C function is `inline` and not `static`, which links only when it is optimised.
    PlainInline,
    /// It uses this name of the library without including its header.
    MissingHeader(String),
    /// It has global names that the library has too, such as `next` or `y1`.
    NameClash(Vec<String>),
    /// It compares a stream with `NULL`, as C++98 allowed.
    StreamAsPointer,
    /// It imports this class from inside the JDK, and does not use it.
    UnusedImport(String),
    /// It builds only under this value of `-std`.
    Standard(&'static str),
    /// It is in this language, though its extension says another.
    OtherLanguage(Language),
    /// It has a `main` that Java allows only from version 25.
    InstanceMain,
}
