//! A line that is missing or miscopied, where the program has its twin: for the other axis, or in another branch.
//!
//! ```text
//! nx = x + dx[d]           nx = x + dx[d]
//!                          ny = y + dy[d]
//! ```

use super::{Ideas, Rank, Scene, Why};
use crate::syntax::{Node, Splice};

/// What the names for a row and for a column differ in.
const AXES: [[&str; 2]; 8] = [
    ["row", "column"],
    ["row", "col"],
    ["Row", "Col"],
    ["x", "y"],
    ["X", "Y"],
    ["r", "c"],
    ["R", "C"],
    ["i", "j"],
];

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    for statement in scene.in_play().filter(|it| it.is_simple() && it.statement() == Some(*it)) {
        ideas.step = scene.step_of(statement);
        if let Some((_, why, splice)) = for_other_axis(statement) {
            ideas.likely(why, [splice]);
        }
        for splice in in_other_branches(statement) {
            // A copy would leave a line that stands in the wrong branch there.
            let why = Why::WrongBlock(scene.seen_step(statement, statement));
            ideas.add(Rank::Common, why, [statement.removal(), splice.clone()]);
            ideas.add(Rank::Common, Why::OneBranchOnly, [splice]);
        }
    }
    // `x < 0 or x < 0` was copied for the other axis, and then not changed.
    for test in scene.in_play().filter(|it| it.binary().is_some_and(|it| it.joins())) {
        if let [earlier @ .., last] = &test.terms()[..]
            && earlier.iter().any(|it| it.reads_as(*last))
        {
            let splices = to_other_axis(*last);
            ideas.step = test.statement().and_then(|it| scene.step_of(it));
            ideas.likely(Why::slip(None, *last, &splices), splices);
        }
    }
}

/// The twin of a statement that sets a row or a column, and what it sets, if nothing near sets that.
pub fn for_other_axis(statement: Node) -> Option<(String, Why, Splice)> {
    let [target] = Vec::from_iter(statement.subtree().filter(|it| it.is_assigned()))[..] else {
        return None;
    };
    let swaps = to_other_axis(statement);
    let other = target.rewritten(&swaps);

    // One name alone may have such a letter by chance.
    let is_of_axis = swaps.len() > 1 && other != target.text();
    let around = statement.loop_around().or(statement.function())?;
    let count =
        |text: &str| around.subtree().filter(|it| it.is_assigned() && it.text() == text).count();
    let is_missing = count(&other) < count(target.text())
        && !statement.parent()?.has(|it| it.is_assigned() && it.text() == other);
    (is_of_axis && is_missing).then_some(())?;

    // The twin may be there, and only set the wrong name.
    let twin = statement.rewritten(&swaps);
    let renamed = |line: Node| {
        let splice = Splice::of(line.find(Node::is_assigned)?, &other);
        let splices = std::slice::from_ref(&splice);
        let is_twin = line.rewritten(splices).replace(' ', "") == twin.replace(' ', "");
        is_twin.then(|| (Why::slip(None, line, splices), splice.clone()))
    };
    let mut later = statement.siblings().into_iter().filter(|it| it.id > statement.id);
    let (why, splice) = later
        .find_map(renamed)
        .unwrap_or((Why::OneAxisOnly, statement.put_after(&statement.at_margin(&twin))));
    Some((other, why, splice))
}

/// Gives each name in `code`, and each last index of 0 or 1, its counterpart on the other axis.
fn to_other_axis(code: Node) -> Vec<Splice> {
    let is_word = |it: &Node| it.kind().ends_with("identifier");
    let counterpart = |part: Node| {
        let is_last_index =
            part.parent().is_some_and(|it| it.text().ends_with(&format!("[{part}]")));
        if let Some(index @ 0..=1) = part.number().filter(|_| is_last_index) {
            return Some((1 - index).to_string());
        }
        let mut names = respellings(part.text()).filter(|_| is_word(&part));
        names.find(|name| code.tree.nodes().any(|it| is_word(&it) && it.text() == name))
    };
    code.subtree().filter_map(|part| Some(Splice::of(part, counterpart(part)?))).collect()
}

fn respellings(name: &str) -> impl Iterator<Item = String> {
    let both_ways = AXES.into_iter().flat_map(|[row, column]| [[row, column], [column, row]]);
    both_ways.flat_map(move |[old, new]| {
        name.match_indices(old)
            .map(move |(at, _)| [&name[..at], new, &name[at + old.len()..]].concat())
    })
}

/// `statement` once more, for each other branch of its `if` that goes on without it.
fn in_other_branches(statement: Node) -> Vec<Splice> {
    let Some(own) = statement.ancestors().find(|it| it.is_statement()) else { return Vec::new() };
    let is_else = |it: &Node| it.is_if() && it.is_lone_body() || it.kind() == "else_clause";
    let Some(chain) = own.outwards().find(|it| !is_else(it)).filter(|it| it.is_if()) else {
        return Vec::new();
    };
    let siblings = statement.siblings();
    let earlier = Vec::from_iter(siblings.iter().filter(|it| it.id < statement.id));
    let put = |branch: Vec<Node>| {
        let lacks_it =
            branch.iter().all(|it| !it.is_jump() && !it.has(|it| it.reads_as(statement)));
        let first = *branch.first().filter(|it| lacks_it && statement.makes_sense_at(**it))?;
        // It comes after what it follows in its own branch.
        let shared = branch.iter().rfind(|it| earlier.iter().any(|own| own.reads_as(**it)));
        let code = statement.at_margin(statement.text());
        Some(shared.map_or_else(|| first.put_before(&code), |it| it.put_after(&code)))
    };
    // Behind others at the very end of Python's `if`, it is rather indented too far.
    let is_last = statement.end() == chain.end() && !earlier.is_empty();
    let is_too_deep = is_last && !statement.tree.dialect.has_braces();
    let is_plain = !statement.is_declaration() && !statement.is_print() && !is_too_deep;
    branches(chain).into_iter().filter(|_| is_plain).filter_map(put).collect()
}

/// The statements of each branch of an `if`, with those of its `else if`s.
fn branches(choice: Node) -> Vec<Vec<Node>> {
    let of_part = |part| match Node::statements(part)[..] {
        [only] if part.fills(&["alternative"]) && only.is(&["if_statement", "elif_clause"]) => {
            branches(only)
        }
        ref all => vec![all.to_vec()],
    };
    choice.children().into_iter().filter(|it| it.is_branch()).flat_map(of_part).collect()
}

#[test]
fn the_last_statement_of_an_if_is_copied_only_where_it_cannot_be_dedented() {
    let copies = |text| {
        let tree = crate::syntax::Tree::parse(text, crate::program::Language::Python).unwrap();
        in_other_branches(tree.nodes().rfind(|it| it.is_simple()).unwrap()).len()
    };
    assert_eq!(copies("if a:\n    f()\nelse:\n    g()\n"), 1);
    assert_eq!(copies("if a:\n    f()\nelse:\n    h()\n    g()\n"), 0);
}
