//! Reading signatures, and checking calls against them. These need no compiler.

use super::{harness, source};
use crate::program::harness::{has_main, signatures};
use crate::program::source::Source;
use crate::text::harness::call_error;

/// The signature that the call goes to, or else the error.
fn answer(source: &Source, call: &str) -> String {
    match harness(source, call) {
        Ok(harness) => harness.signature.text,
        Err(error) => call_error(&error, "a").en,
    }
}

fn assert_answers(source: &Source, cases: &[(&str, &str)]) {
    for (call, wanted) in cases {
        let answer = answer(source, call);
        assert!(answer.contains(wanted), "{call}: {answer}");
    }
}

#[test]
fn an_error_shows_the_signature_and_what_is_wrong() {
    let code = "class Solution { public: int sum(vector<vector<int>>& rows, // all\n int k) {} };";
    let source = source("a.cpp", code);
    let signature = "\n    int sum(vector<vector<int>>& rows, int k)";
    for (call, wanted) in [
        ("add(1)", "a has no function `add` that can be called. It has:"),
        ("sum([])", "`sum` takes 2 arguments, and the call has 1:"),
        (
            "sum([[1], [2, 3000000000]], 1)",
            "in argument 1 of `sum`, `rows[1][1]` must be a whole number from -2147483648 to \
             2147483647, and is 3000000000:",
        ),
        ("k = 1, rows = []", "argument 1 of `sum` is `rows`, not `k`. Give them in this order:"),
    ] {
        assert_eq!(answer(&source, call), format!("{wanted}{signature}"));
    }
}

#[test]
fn overloads_are_told_apart_by_count_and_type() {
    let code = "class Solution { void f(long a) {} void f(int a) {} void f(double a) {}
        void f(int a, int b) {} void f(char a) {} void f(String a) {} void g(TreeNode t) {} }
        class Other { Other(int n) {} void f(int b) {} static void h(int... all) {} }";
    let cases = [
        ("f(1)", "void f(int a)"),
        ("f(3000000000)", "void f(long a)"),
        ("f(0.5)", "void f(double a)"),
        ("f(1, 2)", "void f(int a, int b)"),
        ("f('ab')", "void f(String a)"),
        ("f('a')", "more than one function"),
        ("g([1])", "`t`, cannot be given in JSON"),
        ("Other.f(1)", "cannot be made without arguments"),
        ("h([1, 2])", "static void h(int... all)"),
    ];
    assert_answers(&source("A.java", code), &cases);
}

#[test]
fn c_types_are_followed_through_macros_and_typedefs() {
    let code = "#define N 2\ntypedef unsigned char byte; typedef byte Board[N][N + 1];
        void fill(Board b) {}
        int **all(int *nums, int numsSize, int *returnSize, int **returnColumnSizes) {}";
    let cases = [
        ("fill([[1, 2, 3]])", "void fill(Board b)"),
        ("fill([[256]])", "from 0 to 255"),
        ("fill([[1, 2, 3, 4]])", "`b[0]` must be a list of at most 3 items"),
        ("all([1], 1)", "Leave out numsSize, returnSize, returnColumnSizes"),
    ];
    assert_answers(&source("a.c", code), &cases);
}

#[test]
fn python_s_definitions_are_found_amid_strings_and_comments() {
    let code = r#"
Grid = List[List[str]]
HELP = """
def fake(): (
"""
class Solution:
    def walk(self, grid: Grid,  # the board (
             at: "Tuple[int, int]" = (0, 0), key=lambda a, b: a, *, loud=False) -> int:
        def inner(): pass
    @staticmethod
    def _sum(*all: int): return "'("
def free(x, y: int = None): pass
if __name__ == "__main__":
    def late(): pass
"#;
    let source = source("a.py", code);
    let found = signatures(&source);
    let found =
        Vec::from_iter(found.iter().map(|it| (&*it.name, it.is_public_method_of_solution())));
    assert_eq!(found, [("walk", true), ("_sum", false), ("free", false)]);
    let cases = [
        ("walk([['a']])", "def walk(self, grid: Grid, at: \"Tuple[int, int]\" = (0, 0), key="),
        ("walk([[1]])", "`grid[0][0]` must be a string"),
        ("walk([], [1])", "exactly 2 items"),
        ("walk", "takes 1 to 3 arguments"),
        ("_sum(1, 2, 0.5)", "argument 3"),
        ("free({'a': null}, null)", "def free(x, y: int = None)"),
    ];
    assert_answers(&source, &cases);
}

#[test]
fn a_file_has_a_main_if_it_does_something_by_itself() {
    for (file, code, wanted) in [
        ("a.c", "main() { return 0; }", true),
        ("a.cpp", "int main() {}", true),
        ("a.cpp", "class A { int main() {} }; // int main() {}", false),
        ("A.java", "class A { public static void main(String[] all) {} }", true),
        ("A.java", "class A { void f() {} }", false),
        ("a.py", "def f():\n    print(1)\nseen = set()\nsys.setrecursionlimit(9)", false),
        ("a.py", "def f(): pass\nfound = f()", true),
        ("a.py", "for n in range(3):\n    print(n)", true),
    ] {
        assert_eq!(has_main(&source(file, code)), wanted, "{code}");
    }
}

#[test]
fn a_source_that_is_cut_anywhere_can_be_read() {
    for (file, code) in super::calling::PROGRAMS {
        for (end, _) in code.char_indices() {
            let source = source(file, &code[..end]);
            has_main(&source);
            answer(&source, "mix([1], 2)");
        }
    }
}
