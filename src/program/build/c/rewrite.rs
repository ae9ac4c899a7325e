//! Changes to the text of C and C++ that keep each statement on its line.

use tree_sitter::Node;

use crate::program::source::Language;
use crate::program::syntax::{self, field, text};

/// It is `int`, in a word that survives a `#define int long long`.
const TYPE_OF_MAIN: &str = "signed";

/// With a standard `main`, and without a `system("pause")` that would run a command. What was found is
/// added to `found`.
pub fn to_standard(code: &str, language: Language, found: &mut Vec<String>) -> String {
    let mut code = String::from(code);
    for command in ["pause", "PAUSE", "Pause", "cls"] {
        let call = format!("system(\"{command}\")");
        if code.contains(&call) && syntax::without_comments(&code, language).contains(&call) {
            code = code.replace(&call, "system(\"\")");
            found.push(call);
        }
    }

    if language == Language::Cpp
        && code.contains("\nmain")
        && let Some(at) = typeless_main(&syntax::without_comments(&code, language))
    {
        code.insert_str(at, &format!("{TYPE_OF_MAIN} "));
        found.push("main()".into());
    }

    let tree = syntax::parse(&code, language);
    let Some(main) = main_in(tree.root_node(), &code) else { return code };
    let result = field(main, &["type"]).filter(|&result| text(result, &code) == "void");
    let (Some(result), Some(body)) = (result, field(main, &["body"])) else { return code };
    found.push("void main".into());
    // From the end, so that the places of the rest stay as they are.
    for statement in syntax::outside_functions(body).into_iter().rev() {
        if statement.kind() == "return_statement" && syntax::children(statement).is_empty() {
            code.replace_range(statement.byte_range(), "return 0;");
        }
    }
    code.replace_range(result.byte_range(), TYPE_OF_MAIN);
    code
}

/// With a `return 0;` at the end of `main`. Only the real `main` may leave that out.
pub fn with_final_return(code: &str, language: Language) -> String {
    let tree = syntax::parse(code, language);
    let body = main_in(tree.root_node(), code).and_then(|main| field(main, &["body"]));
    let mut code = String::from(code);
    if let Some(body) = body.filter(|&body| text(body, &code).ends_with('}')) {
        code.insert_str(body.end_byte() - 1, "return 0;");
    }
    code
}

/// C++ with all but its `#include` lines in a namespace. There the learner's `next` or `y1` hides
/// the library's, where as a global it would clash with it.
pub fn in_namespace(code: &str) -> String {
    const OPENING: &str = "namespace tempter_own {";
    let mut wrapped = format!("{OPENING}\n#line 1\n");
    for (number, line) in (1..).zip(code.lines()) {
        let directive = line.trim_start().strip_prefix('#').map_or("", str::trim_start);
        if directive.starts_with("include") {
            wrapped += &format!("}}\n#line {number}\n{line}\n{OPENING}\n#line {}\n", number + 1);
        } else if directive.starts_with("endif") || directive.starts_with("el") {
            // The `#line` after an `#include` that was skipped has been skipped too.
            wrapped += &format!("{line}\n#line {}\n", number + 1);
        } else {
            wrapped += &format!("{line}\n");
        }
    }
    wrapped + "}\n"
}

/// The real `main` for `code`, once that has been put [`in_namespace`].
pub fn outer_main(code: &str) -> String {
    let tree = syntax::parse(code, Language::Cpp);
    let main = main_in(tree.root_node(), code);
    let takes_arguments = main.is_some_and(|main| syntax::parameters(main).len() == 2);
    let arguments = if takes_arguments { "tempter_count, tempter_words" } else { "" };
    format!(
        "#line 1 \"tempter\"\n{TYPE_OF_MAIN} main(signed tempter_count, char **tempter_words) \
         {{ return tempter_own::main({arguments}); }}\n"
    )
}

/// Where a line begins with `main(`, after a statement, a function or a line for the preprocessor.
fn typeless_main(code: &str) -> Option<usize> {
    let (at, _) = code.match_indices("\nmain").find(|&(at, name)| {
        let line_before = code[..at].trim_end().rsplit('\n').next().unwrap_or_default();
        let has_no_type = line_before.ends_with([';', '}']) || line_before.starts_with('#');
        has_no_type && code[at + name.len()..].trim_start().starts_with('(')
    })?;
    Some(at + 1)
}

fn main_in<'t>(root: Node<'t>, code: &str) -> Option<Node<'t>> {
    syntax::outside_functions(root).into_iter().find(|&node| {
        node.kind() == "function_definition"
            && matches!(syntax::function_name(node, code), "main" | "_tmain")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_void_main_returns_zero_and_a_comment_is_no_habit() {
        let code = "// void main() { system(\"pause\"); }\nvoid main() { if (1) return; }";
        let mut found = Vec::new();
        let standard = to_standard(code, Language::C, &mut found);
        assert_eq!(standard.lines().last(), Some("signed main() { if (1) return 0; }"));
        assert_eq!(found, ["void main"]);
    }
}
