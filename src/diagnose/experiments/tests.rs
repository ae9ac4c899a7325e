//! The list of changes. Nothing here is built.

use super::*;
use crate::program::source::Language::{self, *};

/// The text of each variant.
fn variants(text: &str, language: Language) -> Vec<String> {
    let tree = syntax::parse(text, language);
    changes::all(&Code::new(text, language, &tree))
        .iter()
        .map(|it| change::patched(text, [it]))
        .collect()
}

#[track_caller]
fn assert_mends(language: Language, right: &str, slips: &[(&str, &str)]) {
    for (meant, typed) in slips {
        let wrong = right.replacen(meant, typed, 1);
        assert_ne!(wrong, right);
        assert!(
            variants(&wrong, language).iter().any(|it| it == right),
            "no change gives back {meant:?}"
        );
    }
}

#[test]
fn slips_in_python_are_undone() {
    let right = "def go(nums, start, path, found):\n    found.append(list(path))\n    for i in range(start, len(nums)):\n        \
                 path.append(nums[i])\n        go(nums, i + 1, path, found)\n        path.pop()\n";
    let undo = "        path.pop()\n";
    assert_mends(
        Python,
        right,
        &[
            ("list(path)", "path"),
            ("i + 1", "start + 1"),
            ("i + 1", "i"),
            (undo, ""),
            (undo, "    path.pop()\n"),
        ],
    );
}

#[test]
fn slips_in_c_are_undone() {
    let right = "int seen[9], n;\nint go(int k) {\n  if ((k & 1) == 0 && k >= n) return 1;\n  for (int i = 0; i < n; i++) {\n    \
                 if (seen[i]) continue;\n    seen[i] = 1;\n    if (go(k + 1)) return 1;\n    seen[i] = 0;\n  }\n  return 0;\n}\n";
    let call = "if (go(k + 1)) return 1;";
    assert_mends(
        C,
        right,
        &[
            ("(k & 1)", "k & 1"),
            ("continue", "break"),
            ("    seen[i] = 0;\n", ""),
            (call, "go(k + 1);"),
            ("k + 1", "k++"),
            ("seen[i] = 0", "seen[i] == 0"),
        ],
    );
}

#[test]
fn a_variable_that_each_call_needs_for_itself_is_declared_there() {
    let right = "int i, n;\nset<int> tried;\nvoid go(int k) {\n  set<int> tried;\n  \
                 for (int i = 0; i < n; i++)\n    if (tried.insert(i).second) go(k + 1);\n}\n";
    assert_mends(Cpp, right, &[("int i = 0", "i = 0"), ("  set<int> tried;", "  tried.clear();")]);
}

#[test]
fn a_string_is_undone_and_brackets_are_added_alike() {
    let right = "def go(word, a, b):\n    for c in 'ab':\n        word += c\n        \
                 go(word, (a | 4) << 1, (b | 4) >> 1)\n        word = word[:-1]\n";
    let bare = ("(a | 4) << 1, (b | 4) >> 1", "a | 4 << 1, b | 4 >> 1");
    assert_mends(Python, right, &[("        word = word[:-1]\n", ""), bare]);
}

#[test]
fn a_name_is_changed_only_to_one_in_scope_and_of_its_type() {
    let all =
        variants("class A { int f(int a, boolean b) { int c = a; int d = 1; return c; } }", Java)
            .concat();
    assert!(all.contains("return d;") && !all.contains("return b;") && !all.contains("c = d;"));
}

#[test]
fn what_goes_to_the_system_is_left_alone() {
    let call = r#"system(n > 1 ? "ls a" : "ls b")"#;
    let all = variants(&format!("int main() {{ int n = 2; {call}; }}"), C);
    assert!(all.len() > 1 && all.iter().all(|it| it.contains(call) || !it.contains("system")));
}
