//! The grammar of C knows no macros, and two kinds of them are common in contests.
//!
//! ```text
//! FASTIO                   x    ;
//! REP(i, n) cin >> a[i];   if (i, n) cin >> a[i];
//! ```

use super::{Node, Splice, Tree};

/// The text with a stand-in of the same length for each such macro. None if it has none.
pub fn masked(tree: &Tree) -> Option<String> {
    let mut splices = Vec::new();
    for definition in tree.nodes().filter(|it| it.is(&["preproc_def", "preproc_function_def"])) {
        let Some((name, value)) = definition.field("name").zip(definition.field("value")) else {
            continue;
        };
        let (code, width) = (value.text().trim(), name.text().len());
        let stand_in = match definition.field("parameters") {
            _ if width < 2 => continue,
            None if code.ends_with(';') => format!("{:1$};", "x", width - 1),
            Some(_) if code.starts_with("for") && code.ends_with(')') => format!("{:width$}", "if"),
            _ => continue,
        };
        let is_use = |it: &Node| it.kind().ends_with("identifier") && it.text() == name.text();
        let is_ended = |it: &Node| tree.text[it.end()..].trim_start().starts_with(';');
        let uses = tree.nodes().filter(is_use).filter(|it| *it != name && !is_ended(it));
        splices.extend(uses.map(|it| Splice::of(it, &stand_in)));
    }
    (!splices.is_empty()).then(|| Splice::apply(&tree.text, &splices))
}

#[test]
fn a_macro_may_stand_for_a_statement_or_for_the_header_of_a_loop() {
    let text = "#define IO cin.tie(0);\n#define REP(i, n) for (int i = 0; i < n; i++)\n\
        int main() {\n  IO\n  int n;\n  REP(i, 3) { n++; }\n  IO;\n}\n";
    let tree = Tree::parse(text, crate::program::Language::Cpp).unwrap();
    let body = tree.nodes().find(|it| it.is_block()).unwrap();
    let statements = Vec::from_iter(body.statements().into_iter().map(Node::text));
    assert_eq!(statements, ["IO", "int n;", "REP(i, 3) { n++; }", "IO;"]);
    assert!(!tree.has_error);
}
