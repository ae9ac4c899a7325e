//! Building a program in each language, and calling it.

use std::io::Write;
use std::time::Duration;

use serde_json::{Value, json};

use super::{call, harness, source};
use crate::program::confine::Confinement;
use crate::program::source::Source;
use crate::program::{BuildError, Builder, Program, RunResult, ToolError};

pub const PROGRAMS: [(&str, &str); 4] =
    [("a.c", C), ("a.cpp", CPP), ("A.java", JAVA), ("a.py", PYTHON)];

const C: &str = r#"
char ***mix(char **board, int boardSize, int *boardColSize, const char *word, double g[][2],
            bool flag, int *returnSize, int **returnColumnSizes) {
    if (!flag) abort();
    printf("%d %d\n", boardSize, boardColSize[1]);
    board[1][0] = 'Q';
    g[0][1] *= 2;
    char ***all = malloc(sizeof *all);
    all[0] = malloc(sizeof **all);
    all[0][0] = strdup(word);
    *returnSize = 1;
    *returnColumnSizes = malloc(sizeof(int));
    **returnColumnSizes = 1;
    return all;
}
int main() { puts("main"); }
"#;

const CPP: &str = r#"
#define int long long
typedef vector<pair<int, char>> Pairs;
int y1, next = 1;
struct Node {};
class Solution {
    int calls = 0;
    auto mix(Pairs &pairs, const set<string> words, vector<bool> bits, int step = 1) {
        cout << abs(calls += next) << endl;
        partial_sort(pairs.begin(), pairs.end(), pairs.end());
        return make_tuple(*words.begin(), bits, Node(), step);
    }
};
signed main() { puts("main"); }
"#;

const JAVA: &str = r#"package course.week2;
public class Solution {
    int calls;
    private Object mix(char[][] board, List<Set<Long>> sets, StringBuilder word, double half) {
        System.out.println(++calls);
        board[0][0] = word.charAt(0);
        return Arrays.asList(sets.get(0), word.append('"'), half * 2, this, null);
    }
    public static void main(String[] all) { System.out.println("main"); }
}
"#;

const PYTHON: &str = r#"
class Solution:
    calls = 0
    def __mix(self, nums: List[int], seen: Set[Tuple[int, int]], extra=None):
        self.calls += 1
        print(self.calls)
        heappush(nums, nums[0])
        yield from [(0, 1) in seen, deque(combinations("ab", 2)), pow(2, 70), extra, self]
if __name__ == "__main__":
    print("main")
"#;

/// `None` if the language's compiler is missing. CI allows none to be.
fn build(file: &str, code: &str, text: &str) -> Option<(Source, Result<Program, BuildError>)> {
    let mut source = source(file, code);
    source.harness = Some(harness(&source, text).unwrap());
    match source.build(Confinement::where_possible()) {
        Err(BuildError::Tool(ToolError::Missing { name, .. })) => {
            assert!(std::env::var_os("CI").is_none(), "{name} is not installed");
            // The test harness would hide `eprintln!`.
            writeln!(std::io::stderr(), "skipped: {name} is not installed").unwrap();
            None
        }
        built => Some((source, built)),
    }
}

/// Gives the run, and for each call that finished, its result and then its arguments.
fn run(program: &mut Program, calls: &[&str]) -> (RunResult, Vec<Value>) {
    program.set_calls(&Vec::from_iter(calls.iter().map(|text| call(text).arguments))).unwrap();
    let run = program.run("", Duration::from_secs(10)).unwrap();
    let returned = program.returned().unwrap();
    (run, returned.into_iter().map(|it| json!([it.value, it.arguments])).collect())
}

fn printed(run: &RunResult) -> String {
    String::from_utf8_lossy(&run.stdout).replace('\r', "")
}

#[test]
fn c_is_called_as_leetcode_calls_it_and_results_outlive_a_crash() {
    let good = "mix([['a'], ['b', 'c']], '迷\\n', [[0.1, 2]], true)";
    let Some((_, program)) = build("a.c", C, good) else { return };
    let mut program = program.unwrap();
    let crash = "mix([], '', [], false)";
    let (first, returned) = run(&mut program, &[good, crash, good]);
    let arguments = json!([[["a"], ["Q", "c"]], "迷\n", [[0.1, 4.0]], true]);
    assert_eq!(returned, [json!([[["迷\n"]], arguments])]);
    assert_eq!(printed(&first), "2 2\n");
    assert!(!first.ending.is_success());
    assert!(run(&mut program, &[crash]).1.is_empty());
    assert!(program.set_calls(&[vec![json!(1)]]).is_err());
}

#[test]
fn a_runtime_can_allocate_the_arrays() {
    let Some((source, plain)) = build("a.c", "void f(short a[]) {}", "f([])") else { return };
    let builder = Builder::like(&plain.unwrap(), &source).unwrap();
    let expanded = builder.preprocess().unwrap();
    let runtime =
        r#"void *tempter_allocate(unsigned long n) { printf("%lu", n); return malloc(n); }"#;
    let mut program = builder.build_c(&expanded, "", runtime).unwrap();
    assert_eq!(printed(&run(&mut program, &["f([1, 2, 3])"]).0), "6");
}

#[test]
fn cpp_is_called_plainly_and_after_the_preprocessor() {
    let text = "mix([[5000000000, 'b'], [-1, 'a']], ['y', 'x'], [true, false])";
    let Some((source, plain)) = build("a.cpp", CPP, text) else { return };
    let plain = plain.unwrap();
    let builder = Builder::like(&plain, &source).unwrap();
    let expanded = builder.preprocess().unwrap();
    let mut markers = expanded[..expanded.rfind("tempter_call").unwrap()].rsplit("\n# ");
    assert!(markers.next().unwrap().contains("\"tempter\""));

    for mut program in [builder.build_c(&expanded, "", "").unwrap(), plain] {
        let (run, returned) = run(&mut program, &[text, text]);
        assert_eq!(printed(&run), "1\n1\n");
        assert!(returned[1][0][2].as_str().unwrap().ends_with("Node"));
        let result = json!(["x", [true, false], returned[1][0][2], 1]);
        let arguments = json!([[[-1, "a"], [5000000000_i64, "b"]], ["x", "y"], [true, false]]);
        assert_eq!(returned[1], json!([result, arguments]));
    }
}

#[test]
fn java_is_called_on_a_new_object_each_time() {
    let text = "mix([['a'], 'bc'], [[5000000000]], '迷😀', 0.25)";
    let Some((_, program)) = build("A.java", JAVA, text) else { return };
    let (run, returned) = run(&mut program.unwrap(), &[text, text, "mix([], [], 'a', 0)"]);
    let result = json!([[5000000000_i64], "迷😀\"", 0.5, "Solution", null]);
    let arguments = json!([[["迷"], ["b", "c"]], [[5000000000_i64]], "迷😀\"", 0.25]);
    assert_eq!(returned, vec![json!([result, arguments]); 2]);
    assert_eq!(printed(&run), "1\n1\n1\n");
    assert!(run.exception().unwrap().contains("ArrayIndexOutOfBoundsException"));
}

#[test]
fn python_is_called_with_the_usual_names() {
    let text = "__mix([3], [[0, 1]])";
    let Some((_, program)) = build("a.py", PYTHON, text) else { return };
    let mut program = program.unwrap();
    let (run, returned) = run(&mut program, &[text, "f([1], [], {'a': null})", "f([], [])"]);
    let result = json!([true, [["a", "b"]], "1180591620717411303424", null, "Solution"]);
    assert_eq!(returned[0], json!([result, [[3, 3], [[0, 1]]]]));
    assert_eq!(returned[1][0][3], json!({"a": null}));
    assert_eq!(printed(&run), "1\n1\n1\n");
    assert!(run.exception().unwrap().starts_with("IndexError"));

    #[cfg(unix)]
    {
        let path = program.path_of("tempter-returned");
        std::fs::rename(&path, program.path_of("moved")).unwrap();
        std::os::unix::fs::symlink("moved", path).unwrap();
        assert!(program.returned().is_err());
    }
}

#[test]
fn a_compiler_s_message_has_the_learner_s_line() {
    for (file, code, place) in [
        ("a.c", "int f() {\n  return missing;\n}", "a.c:2:"),
        ("a.cpp", "struct A {\n  void f() {}\n}", "a.cpp:3:"),
        ("A.java", "class A {\n  int f() { return missing; }\n}", "A.java:2:"),
        ("A.java", "class A { B b;\n  void f() {}\n}", "\nclass A { B b;\n          ^"),
    ] {
        let Some((_, built)) = build(file, code, "f") else { continue };
        let messages = built.err().unwrap().to_string();
        assert!(messages.contains(place), "{messages}");
    }
}
