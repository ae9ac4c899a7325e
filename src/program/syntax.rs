//! Questions about a syntax tree of C, C++, Java or Python. The four grammars are alike, but for names.

use tree_sitter::{Node, Parser, Tree};

use super::source::Language;

pub fn parser(language: Language) -> Parser {
    let grammar = match language {
        Language::C => tree_sitter_c::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        Language::Python => tree_sitter_python::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammars suit this version of the parser");
    parser
}

pub fn parse(code: &str, language: Language) -> Tree {
    parser(language).parse(code, None).expect("the parser has a language and no time limit")
}

/// `code` with blanks in place of its comments.
pub fn without_comments(code: &str, language: Language) -> String {
    let tree = parse(code, language);
    let mut bytes = Vec::from(code);
    let mut waiting = vec![tree.root_node()];
    while let Some(node) = waiting.pop() {
        if node.kind().ends_with("comment") {
            let comment = bytes[node.byte_range()].iter_mut();
            comment.filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
        waiting.extend(node.named_children(&mut node.walk()));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn text<'a>(node: Node, code: &'a str) -> &'a str {
    &code[node.byte_range()]
}

pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

pub fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(name, &mut node.walk()).collect()
}

/// The first of these fields that `node` has.
pub fn field<'t>(node: Node<'t>, names: &[&str]) -> Option<Node<'t>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

pub fn is_function(node: Node) -> bool {
    matches!(
        node.kind(),
        "function_definition"
            | "method_declaration"
            | "constructor_declaration"
            | "lambda_expression"
    )
}

/// Whether a declaration of Java has a keyword such as `static`.
pub fn has_modifier(declaration: Node, keyword: &str) -> bool {
    let modifiers = children(declaration).into_iter().find(|node| node.kind() == "modifiers");
    modifiers.is_some_and(|list| list.children(&mut list.walk()).any(|it| it.kind() == keyword))
}

pub fn is_loop(node: Node) -> bool {
    matches!(
        node.kind(),
        "for_statement"
            | "while_statement"
            | "do_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
    )
}

pub fn is_block(node: Node) -> bool {
    matches!(node.kind(), "compound_statement" | "block")
}

/// `node` and all that is in it, in order.
pub fn descendants(node: Node) -> Vec<Node> {
    nodes_under(node, |_| true)
}

/// The same, but for the insides of functions.
pub fn outside_functions(node: Node) -> Vec<Node> {
    nodes_under(node, |it| !is_function(it))
}

fn nodes_under(node: Node, is_opened: fn(Node) -> bool) -> Vec<Node> {
    let mut found = Vec::new();
    let mut waiting = vec![node];
    while let Some(next) = waiting.pop() {
        found.push(next);
        if is_opened(next) {
            waiting.extend(children(next).into_iter().rev());
        }
    }
    found
}

/// A declarator and those in it, down to the name: `*p[3]`, `p[3]`, `p`.
pub fn layers(declarator: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(declarator), |&outer| match outer.kind() {
        "reference_declarator" | "parenthesized_declarator" => outer.named_child(0),
        _ => field(outer, &["declarator", "name"]),
    })
}

/// A lambda goes by the name of the variable that it is put in.
pub fn function_name<'a>(function: Node, code: &'a str) -> &'a str {
    let holder = if function.kind() == "lambda_expression" { function.parent() } else { None };
    let named = holder.unwrap_or(function);
    let name = field(named, &["left", "declarator", "name"]).and_then(|node| layers(node).last());
    name.map_or("lambda", |name| text(name, code))
}

pub fn parameters(function: Node) -> Vec<Node> {
    let list = layers(function).find_map(|layer| field(layer, &["parameters"]));
    list.map_or(
        Vec::new(),
        |list| if list.kind() == "identifier" { vec![list] } else { children(list) },
    )
}

/// The name that a call is made by: `f` for `f()`, `a.f()` and `A::f<int>()`.
pub fn callee<'a>(node: Node, code: &'a str) -> Option<&'a str> {
    let called = match node.kind() {
        "call_expression" | "call" => field(node, &["function"])?,
        "method_invocation" => field(node, &["name"])?,
        _ => return None,
    };
    let names =
        std::iter::successors(Some(called), |&it| field(it, &["field", "name", "attribute"]));
    names.last().map(|name| text(name, code))
}

/// `x` for `((x))`, as a macro writes it.
pub fn without_parentheses(node: Node) -> Node {
    match children(node)[..] {
        [inner] if node.kind() == "parenthesized_expression" => without_parentheses(inner),
        _ => node,
    }
}

pub fn is_subscript(node: Node) -> bool {
    matches!(node.kind(), "subscript_expression" | "array_access" | "subscript")
}

/// The function or the lambda that `node` is directly in.
pub fn function_round(node: Node) -> Option<Node> {
    std::iter::successors(node.parent(), Node::parent).find(|&outer| is_function(outer))
}

/// Whether a declaration or a function has a keyword such as `static` or `const` before its name.
pub fn has_keyword(declaration: Node, keyword: &str, code: &str) -> bool {
    let kinds = ["modifiers", "storage_class_specifier", "type_qualifier"];
    let mut lists = children(declaration).into_iter().filter(|it| kinds.contains(&it.kind()));
    lists.any(|list| words(text(list, code)).any(|word| word == keyword))
}

/// The expression of a loop's condition, unless it has none or is always true.
pub fn changing_condition<'t>(statement: Node<'t>) -> Option<Node<'t>> {
    let mut condition = field(statement, &["condition"])?;
    while matches!(condition.kind(), "parenthesized_expression" | "condition_clause") {
        condition = *children(condition).last()?;
    }
    Some(condition).filter(|it| !matches!(it.kind(), "true" | "declaration"))
}

pub fn is_word(node: Node) -> bool {
    let kind = node.kind();
    matches!(kind, "identifier" | "field_identifier" | "true" | "false")
        || kind.ends_with("_literal")
}

/// Whether it is what follows `&&` or `||`.
pub fn is_second_condition(node: Node, code: &str) -> bool {
    let parent = node.parent().filter(|&parent| field(parent, &["right"]) == Some(node));
    let operator = parent.and_then(|parent| field(parent, &["operator"]));
    operator.is_some_and(|operator| matches!(text(operator, code), "&&" | "||" | "and" | "or"))
}

pub fn returns_a_literal(body: Node) -> bool {
    let returns = outside_functions(body).into_iter().filter(|it| it.kind() == "return_statement");
    let mut results = returns.filter_map(|statement| statement.named_child(0));
    results.any(|result| matches!(result.kind(), "true" | "false" | "number_literal"))
}

/// The names, keywords and numbers in `code`, in order.
pub fn words(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    let pieces = code.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    pieces.filter(|word| !word.is_empty())
}
