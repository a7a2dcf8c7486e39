//! What the grammars of C and C++ misread gets a stand-in: two kinds of macro that are common in
//! contests, a test of the walls that looks like a template, and a new array of pointers. Code under
//! `#if 0` is blanked.
//!
//! ```text
//! FASTIO                   x    ;
//! REP(i, n) cin >> a[i];   if (i, n) cin >> a[i];
//! (x < 0 || x >= n)        (x < 0 || x <= n)
//! new int*[n]              new int [n]
//! ```

use super::{Node, Splice, Tree};

/// The text with stand-ins of the same length. None if it needs none.
pub fn masked(tree: &Tree) -> Option<String> {
    let mut splices =
        [macros(tree), comparisons(tree), pointers(tree), switched_off(tree)].concat();
    splices.sort_by_key(|splice| splice.range.start);
    splices.dedup();
    (!splices.is_empty()).then(|| Splice::apply(&tree.text, &splices))
}

/// Another `main` is in force. With none, the switch is the fault to mend.
fn switched_off(tree: &Tree) -> Vec<Splice> {
    let is_off = |it: &Node| {
        it.kind() == "preproc_if"
            && it.field("alternative").is_none()
            && it.condition().and_then(Node::number) == Some(0)
            && tree.nodes().any(|main| main.is_main() && !it.contains(main))
    };
    let blank = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
    let blanked = |it: Node| Splice::of(it, String::from_iter(it.text().bytes().map(blank)));
    tree.nodes().filter(is_off).map(blanked).collect()
}

fn comparisons(tree: &Tree) -> Vec<Splice> {
    let is_misread = |it: &Node| {
        it.kind() == "template_argument_list" && it.has(|it| it.is(&["||", "&&", "or", "and"]))
    };
    let closes_type = |sign: Node| {
        sign.parent().is_some_and(|it| it.kind() == "template_argument_list" && !is_misread(&it))
    };
    let parts =
        tree.nodes().filter(is_misread).filter_map(Node::statement).flat_map(Node::own_parts);
    let signs = parts.filter(|&it| it.is(&[">", ">="]) && !closes_type(it));
    signs.map(|sign| Splice::over(sign.start()..sign.start() + 1, "<")).collect()
}

fn pointers(tree: &Tree) -> Vec<Splice> {
    let is_before_size = |star: &Node| tree.text[star.end()..].trim_start().starts_with('[');
    // Python's `n * [0]` is a list.
    let stars = tree.nodes().filter(|it| it.kind() == "*" && tree.dialect.is_typed());
    stars.filter(is_before_size).map(|star| Splice::of(star, " ")).collect()
}

fn macros(tree: &Tree) -> Vec<Splice> {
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
    splices
}

#[test]
fn a_test_of_the_walls_is_no_template() {
    let text = "bool out(int x, int y) { return (x < 0 || x >= n || y < 0 || y >= n); }";
    let tree = Tree::parse(text, crate::program::Language::Cpp).unwrap();
    let tests = tree.nodes().filter_map(Node::binary).filter(|it| it.orders());
    assert_eq!(Vec::from_iter(tests.map(|it| it.operator.kind())), ["<", ">=", "<", ">="]);
}

#[test]
fn what_follows_a_new_array_of_pointers_is_read() {
    let text = "int main() { int** map = new int* [n]; queue<pair<int, int>> body; }";
    let tree = Tree::parse(text, crate::program::Language::Cpp).unwrap();
    assert_eq!(Vec::from_iter(tree.variables().map(|it| it.name.text())), ["map", "body"]);
}

#[test]
fn a_repeated_list_keeps_its_star() {
    let tree = Tree::parse("row = n * [0]", crate::program::Language::Python).unwrap();
    assert!(tree.nodes().any(|it| it.operation(&["*"]).is_some()));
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
