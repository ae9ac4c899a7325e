//! Calls as people type them.

use super::{Call, call};

#[test]
fn a_call_is_read_in_each_usual_form() {
    for text in [
        r#"f([1,2],"a",true,null)"#,
        "Solution.f([1, 2,], 'a', True, None);",
        "Solution().f(nums = [1,2], s='a', true, null)",
        "new Solution().f([1,2], 'a', true, null)",
        "ｆ（【1，2】，“a”，true，null）；",
    ] {
        assert_eq!(call(text).to_string(), r#"f([1, 2], "a", true, null)"#, "{text}");
    }
    assert_eq!(call(" solve ").to_string(), "solve()");
    assert_eq!(call("n = 4, k = 2").labels, [(0, "n".into()), (1, "k".into())]);
    assert_eq!(call(r#"f('（"\'\n', "“，”")"#).arguments, ["（\"'\n", "“，”"]);
}

#[test]
fn anything_else_is_refused_with_its_place() {
    let deep = format!("f({})", "[".repeat(9999));
    for (text, wanted) in [
        ("", "at its end: expected the name of a function"),
        ("f([1,2)", "at character 7, `)`: expected `,` or `]`"),
        ("f(abc)", "at character 3, `abc)`: expected a value"),
        ("f(010)", "a number is written as"),
        ("f(99999999999999999999)", "does not fit in 64 bits"),
        ("f('a)", "no closing quote"),
        (r"f('\d')", "an escape"),
        ("f({1,2})", "a list is written as [1, 2]"),
        ("f({'a':1,'a':2})", "this key comes twice"),
        ("f(1) g", "expected the end of the call"),
        (&deep, "nested 32 deep at most"),
    ] {
        let message = text.parse::<Call>().unwrap_err().to_string();
        assert!(message.contains(wanted), "{message}");
    }
}
