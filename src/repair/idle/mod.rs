//! Clears away what a patch has made idle: functions and labels that nothing names any more,
//! variables that are only written, and a branch or a loop with nothing left to do.

mod variables;

use std::iter::successors;

use super::trials::Trials;
use super::{Edit, Patch, Rank, Why};
use crate::syntax::{Node, Splice, Tree};

/// What goes may have been the last to use something else.
const MOST_SWEEPS: usize = 6;
/// Methods that a container or a print may call.
const FOR_LIBRARIES: [&str; 5] = ["equals", "hashCode", "compareTo", "compare", "toString"];

pub fn cleared(trials: &mut Trials, patch: Patch) -> Patch {
    let language = trials.source.language;
    let Some(before) = Tree::study(&trials.source.original, language) else { return patch };
    // A function that only drew the board may be wanted again.
    let with_functions =
        !patch.has(|why| *why == Why::Debugging) || patch.has(Why::writes_whole_steps);
    let swept = |patch: &Patch| {
        let after = Tree::study(&trials.text(patch), language)?;
        let functions = with_functions.then(|| uncalled(&before, &after)).flatten();
        let edit = functions.or_else(|| variables::unread(&before, &after));
        let edit = edit.or_else(|| labels(&before, &after));
        let edit = edit.or_else(|| emptied(&before, &after)).or_else(|| wrapper(&before, &after));
        Some(patch.then(&after.text, &[edit?]))
    };
    let mut stages = Vec::from_iter(successors(Some(patch), swept).take(1 + MOST_SWEEPS));
    let holds = trials.pass(&stages[1..], &trials.ladder.clone());
    stages.swap_remove(holds.iter().rposition(|&it| it).map_or(0, |at| at + 1))
}

fn uncalled(before: &Tree, after: &Tree) -> Option<Edit> {
    let spare = Vec::from_iter(before.unmentioned_functions());
    let was_called = |name: &Node| {
        let in_use = before.nodes().filter(|it| it.is_function() && !spare.contains(it));
        in_use.filter_map(Node::function_name).any(|it| it.reads_as(*name))
    };
    let removal = |it: Node<'_>| {
        let name = it
            .function_name()
            .filter(|it| !FOR_LIBRARIES.contains(&it.text()) && was_called(it))?;
        Some((name.to_string(), it.whole_removal()))
    };
    edit(after.unmentioned_functions().filter_map(removal).collect())
}

fn labels(before: &Tree, after: &Tree) -> Option<Edit> {
    let count =
        |tree: &Tree, name: Node| tree.nodes().filter(|it| it.text() == name.text()).count();
    let removal = |statement: Node<'_>| {
        let (name, bare) = (*statement.children().first()?, statement.unlabelled());
        let is_idle = bare != statement && count(after, name) == 1 && count(before, name) > 1;
        is_idle.then(|| (name.to_string(), Splice::over(statement.start()..bare.start(), "")))
    };
    edit(after.nodes().filter_map(removal).collect())
}

fn emptied(before: &Tree, after: &Tree) -> Option<Edit> {
    let is_new = |_: &Node| !before.nodes().any(is_empty_branch);
    let branch = after.nodes().find(|&it| is_empty_branch(it)).filter(is_new)?;
    if branch.is_if() {
        return edit(vec![("if".into(), branch.removal())]);
    }
    // In Java the word is no part of the branch.
    let above = after.text[..branch.start()].trim_end();
    let start = above.strip_suffix("else").unwrap_or(above).trim_end().len();
    edit(vec![("else".into(), Splice::over(start..branch.end(), ""))])
}

/// Whether this is an `else`, or an `if` without one, that has nothing to do.
fn is_empty_branch(node: Node) -> bool {
    let body = match node.is_if_without_else() {
        true => node.field("consequence"),
        false => node.fills(&["alternative"]).then_some(node),
    };
    body.is_some_and(|it| it.statements().iter().all(|it| it.kind() == "pass_statement"))
}

/// An endless loop that has nothing left but another one.
fn wrapper(before: &Tree, after: &Tree) -> Option<Edit> {
    let is_new = |_: &(Node, Node)| before.nodes().find_map(wrapped_loop).is_none();
    let (outer, inner) =
        after.nodes().find_map(|it| Some((it, wrapped_loop(it)?))).filter(is_new)?;
    let splices = vec![outer.replace(&inner.lifted())];
    Some(Edit { why: Why::OuterLoop, splices, rank: Rank::Sure })
}

fn wrapped_loop(outer: Node) -> Option<Node> {
    let [inner] = outer.field("body")?.statements()[..] else { return None };
    (outer.is_endless() && inner.is_endless()).then_some(inner)
}

/// From each removal, with the name that it is for.
fn edit(removals: Vec<(String, Splice)>) -> Option<Edit> {
    let (mut names, mut splices): (Vec<_>, Vec<_>) = removals.into_iter().unzip();
    names.dedup();
    splices.sort_by_key(|splice| splice.range.start);
    splices.dedup();
    let why = Why::Unused(names.join(", "));
    (!splices.is_empty()).then_some(Edit { why, splices, rank: Rank::Sure })
}

#[test]
fn a_branch_that_was_emptied_goes() {
    use crate::program::Language::{Cpp, Java, Python};
    let cases = [
        (Python, "f()\nif a:\n    pass\ng()\n", "f()\ng()\n"),
        (Python, "if a:\n    f()\nelse:\n    pass\n", "if a:\n    f()\n"),
        (Cpp, "void g() { if (a) f(); else {} }", "void g() { if (a) f(); }"),
        (Java, "class A { A() { if (a) f(); else {} } }", "class A { A() { if (a) f(); } }"),
    ];
    for (language, text, tidy) in cases {
        let [after, before] = [text, tidy].map(|it| Tree::parse(it, language).unwrap());
        assert_eq!(Splice::apply(text, &emptied(&before, &after).unwrap().splices), tidy);
        assert!(emptied(&after, &after).is_none(), "the learner's own stays");
    }
}

#[test]
fn an_endless_loop_around_nothing_but_another_goes() {
    let tree = |text| Tree::parse(text, crate::program::Language::Python).unwrap();
    let before = tree("while True:\n    f()\n    while True:\n        g()\n");
    let after = tree("while True:\n    while True:\n        g()\n");
    let splices = wrapper(&before, &after).unwrap().splices;
    assert_eq!(Splice::apply(&after.text, &splices), "while True:\n    g()\n");
    assert!(wrapper(&before, &before).is_none() && wrapper(&after, &after).is_none());
}

#[test]
fn a_method_goes_though_a_class_has_its_name() {
    let class = |body| {
        format!(
            "class A {{\nclass Go {{ Go() {{}} }}\nstatic void Go() {{}}\nA() {{ new Go(); {body} }}\n}}"
        )
    };
    let [before, after] = ["Go();", ""]
        .map(|body| Tree::parse(&class(body), crate::program::Language::Java).unwrap());
    let tidy = Splice::apply(&after.text, &uncalled(&before, &after).unwrap().splices);
    assert_eq!(tidy, after.text.replace("static void Go() {}\n", ""));
}

#[test]
fn a_method_goes_with_its_last_call_and_one_for_a_library_stays() {
    let class = |body| {
        let methods = "void add(int x, int y) {}\nboolean equals() {}";
        format!("class A {{\n{methods}\nA() {{ list.add(1); {body} }}\n}}")
    };
    let [before, after] = ["add(1, 2); equals();", ""]
        .map(|body| Tree::parse(&class(body), crate::program::Language::Java).unwrap());
    assert_eq!(uncalled(&before, &after).unwrap().why, Why::Unused("add".into()));
}
