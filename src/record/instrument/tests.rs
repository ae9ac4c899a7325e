//! Where the hooks go, and what the outline says. Nothing here is compiled.

use super::expand::Expanded;
use super::{Detail, with_hooks};
use crate::program::source::Language;
use crate::record::outline::{Kind, Role, SiteId};

const COUNT: &str = "\
int found;
void count(int n) {
  if (n == 0)
    found++;
  else
    count(n - 1);
}
";

/// Each line with its hooks, and with no spaces.
fn hooked_lines(source: &str, language: Language, detail: Detail) -> Vec<String> {
    let (text, _) = with_hooks(source, language, detail);
    text.lines().map(|line| line.replace(' ', "")).collect()
}

#[test]
fn each_statement_gets_a_hook_and_stays_on_its_line() {
    let expected = [
        "intfound;",
        "voidcount(intn){TEMPTER_ENTER(1,0);tempter_number(1,n);tempter_number(2,found);",
        "tempter_line(2);if(n==0)",
        "{tempter_line(3);found++;tempter_number(2,found);}",
        "else",
        "{tempter_line(4);count(n-1);tempter_number(2,found);}",
        "}",
    ];
    assert_eq!(hooked_lines(COUNT, Language::C, Detail::Lines), expected);
}

#[test]
fn with_calls_alone_only_the_top_of_a_function_gets_hooks() {
    let lines = hooked_lines(COUNT, Language::C, Detail::CallsAlone);
    assert!(lines[1].contains("TEMPTER_ENTER(1,0);tempter_number(1,n);"), "{}", lines[1]);
    assert_eq!(lines[2..], ["if(n==0)", "found++;", "else", "count(n-1);", "}"]);
}

#[test]
fn java_records_a_return_in_a_finally_block() {
    let lines = hooked_lines("class A { void f() { } }", Language::Java, Detail::Lines);
    let line = lines[0].replace("tempter_hooks.TempterHooks.", "");
    assert_eq!(line, "classA{voidf(){enter(1,true);try{}finally{leave(1);}}}");
}

#[test]
fn the_outline_says_what_each_statement_is_under_and_what_it_does() {
    let (_, outline) = with_hooks(COUNT, Language::C, Detail::Lines);
    let sites: Vec<_> = outline.sites[1..].iter().map(|site| (site.line, site.kind)).collect();
    assert_eq!(sites, [(2, Kind::Function), (3, Kind::Test), (4, Kind::Plain), (6, Kind::Plain)]);

    let [function, test, increment, call] = [1, 2, 3, 4].map(SiteId);
    assert_eq!(outline.guards(increment).collect::<Vec<_>>(), [(test, false)]);
    assert_eq!(outline.guards(call).collect::<Vec<_>>(), [(test, true)]);
    assert_eq!(outline[increment].writes, ["found"]);
    assert_eq!(outline.callers(function), [call]);

    let roles: Vec<_> = outline.variables[1..].iter().map(|it| (&*it.name, it.role)).collect();
    assert_eq!(roles, [("n", Role::Argument), ("found", Role::Shared)]);
}

#[test]
fn what_came_from_a_header_is_blanked_and_the_lines_keep_their_numbers() {
    let output = "# 1 \"a.c\"\n# 1 \"stdio.h\" 1\nint puts();\n# 7 \"a.c\" 2\nint own;\n";
    let expanded = Expanded::from_preprocessor(output.into());
    assert_eq!(expanded.own.trim(), "int own;");
    assert_eq!(expanded.own.len(), output.len());
    assert_eq!(expanded.lines[4], 7);
}

#[test]
fn a_function_with_no_type_is_given_int() {
    let expanded = Expanded::from_preprocessor("# 1 \"a.c\"\nmain() { f(); }\n".into());
    assert_eq!(expanded.text, "# 1 \"a.c\"\nint main() { f(); }\n");
}
