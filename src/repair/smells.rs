//! Code that does nothing. An edit that adds some has only covered a fault up.
//!
//! ```text
//! grid[r][c] = 0    if x == x:    break
//! grid[r][c] = 2        …         time += 1
//! ```

use crate::syntax::{Node, Tree, Variable};

pub fn count(tree: &Tree) -> usize {
    let blocks = tree.nodes().filter(|it| it.is_block()).map(Node::statements);
    let idle_statements =
        |all: Vec<Node>| all.windows(2).filter(|two| is_idle(two[0], two[1])).count();
    let is_vain = |node: &Node| {
        let sides =
            node.binary().filter(|it| it.compares() || it.joins()).map(|it| (it.left, it.right));
        let is_pure = !node.has(|it| it.call().is_some());
        is_pure && sides.into_iter().chain(node.settings()).any(|(one, other)| one.reads_as(other))
    };
    let tests = tree.nodes().filter_map(Node::condition);
    let settled_tests = tests.filter(|&it| is_settled(it) || is_just_set(it));
    blocks.map(idle_statements).sum::<usize>()
        + tree.nodes().filter(is_vain).count()
        + settled_tests.count()
}

/// Whether `test` asks about a variable that is given one number, and is then only compared.
fn is_settled(test: Node) -> bool {
    let is_compared = |name: Node| {
        let comparison = name.parent().and_then(Node::binary);
        comparison.is_some_and(|it| it.compares() && it.right.number().is_some())
    };
    let Some(asked) = test.binary().filter(|it| is_compared(it.left)) else { return false };
    asked.left.variable().is_some_and(|own| {
        let first = own.name.parent().and_then(Node::setting);
        first.is_some_and(|(_, value)| value.number().is_some())
            && own.uses().all(|it| it == own.name || is_compared(it))
    })
}

/// Whether the `test` of an `if` compares what was given a number right above it.
fn is_just_set(test: Node) -> bool {
    let above = || {
        let choice = test.statement().filter(|it| it.is_if())?;
        let only_adds = |it: &Node| it.is_simple() && it.has(Node::adds);
        let above = choice.siblings().into_iter().rfind(|it| it.id < choice.id && !only_adds(it));
        above.filter(|it| it.is_simple())?.children().first()?.setting()
    };
    let asked = test.binary().filter(|it| it.compares() && it.right.number().is_some());
    asked
        .zip(above())
        .is_some_and(|(asked, (set, value))| set.reads_as(asked.left) && value.number().is_some())
}

/// Whether `tree` has a test that `original` has not, with two terms of which one makes the other
/// idle, as in `at < l and at <= l`.
pub fn has_new_twin_terms(tree: &Tree, original: &str) -> bool {
    let are_twins = |one: Node, other: Node| {
        let both = one.binary().zip(other.binary()).filter(|(it, _)| it.orders());
        both.is_some_and(|(one, other)| {
            let is_same_way = other.operator.kind().starts_with(&one.operator.kind()[..1]);
            is_same_way && one.left.reads_as(other.left) && one.right.reads_as(other.right)
        })
    };
    let new = tree.nodes().filter_map(Node::condition).filter(|it| !original.contains(it.text()));
    new.map(Node::terms).any(|terms| {
        (0..terms.len()).any(|at| terms[..at].iter().any(|&other| are_twins(terms[at], other)))
    })
}

/// Whether a test still looks into a list or a set that is no longer added to.
pub fn has_abandoned_search(before: &Tree, after: &Tree) -> bool {
    let is_added_to = |name: Node| {
        let mut additions = name.ancestors().take(2).filter(|it| it.adds()).filter_map(Node::call);
        additions.any(|call| call.receiver == Some(name))
    };
    let is_filled = |list: Variable| list.uses().any(is_added_to);
    let is_asked = |name: Node| name.statement().is_some_and(|it| it.is_if() || it.is_jump());
    let filled = Vec::from_iter(before.variables().filter(|&it| is_filled(it)).map(Variable::key));
    let mut left = after.variables().filter(|&it| filled.contains(&it.key()) && !is_filled(it));
    left.any(|it| it.uses().any(is_asked))
}

/// Whether a number that the game kept up is still read, but now stays at its first value. What it
/// did wrong is then only out of sight, as in `x += dx * length`.
pub fn has_frozen_number(before: &Tree, after: &Tree) -> bool {
    let is_frozen = |it: Variable| {
        let first = it.name.parent().and_then(Node::setting);
        first.is_some_and(|(_, value)| value.number().is_some())
            && it.writes().all(|name| name == it.name)
    };
    let changes_in_loop =
        |it: &Variable| it.writes().any(|name| name != it.name && name.loop_around().is_some());
    let kept_up = Vec::from_iter(before.variables().filter(changes_in_loop).map(Variable::key));
    let is_worked_with = |name: Node| {
        name.parent().and_then(Node::binary).is_some_and(|it| !it.compares() && !it.joins())
    };
    let mut frozen = after.variables().filter(|&it| kept_up.contains(&it.key()) && is_frozen(it));
    frozen.any(|it| it.uses().any(is_worked_with))
}

/// Whether `second` is never reached, or at once overwrites what `first` has set.
fn is_idle<'a>(first: Node<'a>, second: Node<'a>) -> bool {
    let set = |it: Node<'a>| it.children().first().filter(|_| it.is_simple())?.setting();
    let overwrites = set(second).is_some_and(|(new, value)| {
        let may_read_it = |it: Node| {
            it.call().is_some() || new.leading_name().is_some_and(|name| it.reads_as(name))
        };
        let is_lost_in_branch = |old: Node| {
            let mut later = first.subtree().filter(|it| it.start() >= old.end());
            old.is_assigned()
                && old.reads_as(new)
                && !later.any(|it| it.is_jump() || may_read_it(it))
        };
        let is_lost = set(first).is_some_and(|(old, _)| old.reads_as(new))
            || first.is_if() && new.is_name() && first.has(is_lost_in_branch);
        is_lost && !value.has(may_read_it)
    });
    overwrites || first.is_jump() && second.is_statement() && second.kind() != "labeled_statement"
}

#[test]
fn only_what_does_nothing_counts() {
    let in_python = |text| count(&Tree::parse(text, crate::program::Language::Python).unwrap());
    for idle in ["a[1] = 0\na[1] = 2", "x = x", "if x < x:\n f()", "while x:\n break\n x = 1"] {
        assert_eq!(in_python(idle), 1, "{idle}");
    }
    assert_eq!(in_python("x, y = z, y"), 1);
    assert_eq!(in_python("if a:\n x = b\n y = c\nx = d"), 1);
    assert_eq!(in_python("if a:\n x = b\n y = x\nx = d"), 0);
    assert_eq!(in_python("x = -1\nif (x != 1):\n f()"), 1);
    assert_eq!(in_python("x = -1\nwhile x != 1:\n x += 1"), 0);
    assert_eq!(in_python("a[r] = 2\nq.append(r)\nif a[r] == 1:\n f()"), 1);
    assert_eq!(in_python("a[r] = 2\nr += 1\nif a[r] == 1:\n f()"), 0);
    for needed in
        ["x = 0\nx = x + 1", "a[1] = 0\na[2] = 2", "x = 0\nx = f()", "if f() < f():\n g()"]
    {
        assert_eq!(in_python(needed), 0, "{needed}");
    }
}

#[test]
fn a_set_that_is_still_searched_must_still_be_filled() {
    let tree = |text| Tree::parse(text, crate::program::Language::Python).unwrap();
    let before = tree("s = set()\ns.add(x)\nif x in s:\n f()");
    assert!(has_abandoned_search(&before, &tree("s = set()\nif x in s:\n f()")));
    assert!(!has_abandoned_search(&before, &tree("s = set()\nf()")));
    assert!(!has_abandoned_search(&before, &before));
}

#[test]
fn a_number_that_is_still_worked_with_must_still_be_kept_up() {
    let tree = |body| {
        Tree::parse(&format!("size = 1\nwhile a:\n{body}"), crate::program::Language::Python)
            .unwrap()
    };
    let before = tree(" size += 1\n x += dx * size");
    assert!(has_frozen_number(&before, &tree(" x += dx * size")));
    assert!(!has_frozen_number(&before, &tree(" x += dx")));
    assert!(!has_frozen_number(&before, &before));
}
