//! Comparing results, and telling a source's problem. Nothing here is run.

use serde_json::{Value, json};

use super::*;

fn mismatch(name: &str, expected: Value, actual: Value) -> Option<Mismatch> {
    Problem::named(name).unwrap().compare(&expected, &actual)
}

#[test]
fn the_order_inside_a_result_matters_only_where_the_problem_says_so() {
    assert_eq!(mismatch("subsets", json!([[], [1, 2]]), json!([[2, 1], []])), None);
    assert_eq!(mismatch("permutations", json!([[1, 2], [2, 1]]), json!([[2, 1], [1, 2]])), None);
    assert!(mismatch("permutations", json!([[1, 2]]), json!([[2, 1]])).is_some());
}

#[test]
fn results_are_missing_extra_or_repeated() {
    let found =
        mismatch("subsets", json!([[1], [2], [1, 2]]), json!([[1, 2], [3], [2, 1], [3], [1]]));
    let Some(Mismatch::Results(found)) = found else { panic!("{found:?}") };
    assert_eq!(
        json!([found.missing, found.extra, found.repeated]),
        json!([[[2]], [[3]], [[2, 1]]])
    );
}

#[test]
fn a_board_differs_at_its_first_wrong_cell() {
    let board = json!([["1", "2"], ["2", "1"]]);
    assert_eq!(mismatch("sudoku", board.clone(), json!(["12", "21"])), None);
    let wrong = Mismatch::Value { path: vec![1, 0], expected: json!("2"), actual: json!(".") };
    assert_eq!(mismatch("sudoku", board, json!([["1", "2"], [".", "."]])), Some(wrong));
}

#[test]
fn an_output_is_read_as_a_judge_reads_it() {
    let whole = Problem { method: None, order: Order::Kept, ..Problem::named("subsets").unwrap() };
    let against = |actual: &str| whole.compare(&json!("1 2\n3 4\n"), &json!(actual));
    assert_eq!(against("1 2 \r\n3 4\n\n"), None);
    assert!(matches!(against("1  2\n3 4"), Some(Mismatch::Spacing { line: 1, .. })));
    assert!(matches!(against("3 4\n1 2"), Some(Mismatch::Order { line: 1, .. })));
    assert!(matches!(against("1 2"), Some(Mismatch::Results(it)) if it.missing == [json!("3 4")]));
}

fn identity(name: &str, text: &str) -> String {
    let language = Language::of(name.as_ref()).unwrap();
    match identify(&Source::new(name.as_ref(), language, text.as_bytes())) {
        Identity::Known(problem) => problem.name,
        Identity::Several(names) => names.join("+"),
        Identity::MayBeMaze => "maze".into(),
        Identity::Unknown => "unknown".into(),
    }
}

#[test]
fn a_problem_is_told_by_its_method_and_not_by_a_helper() {
    let class = |methods: &str| identity("a.java", &format!("class Solution {{ {methods} }}"));
    assert_eq!(
        class("public void subsets(int[] a) { combine(); } public void combine() {}"),
        "subsets"
    );
    assert_eq!(class("public void permute() {} public void subsets() {}"), "permutations+subsets");
    assert_eq!(class("public void twoSum() {}"), "unknown");
}

#[test]
fn a_whole_program_with_a_search_of_its_own_is_not_for_the_maze() {
    let search = "def permute(n):\n    if n:\n        permute(n - 1)\npermute(3)\n";
    assert_eq!(identity("a.py", search), "unknown");
    assert_eq!(identity("a.py", &format!("{search}print('S')")), "maze");
    assert_eq!(identity("a.c", "int main() { puts(\"NO\"); }"), "maze");
}
