//! A line that is missing, where the program has its twin: for the other axis, or in another branch.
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
        ideas.likely(Why::OneAxisOnly, for_other_axis(statement).map(|(_, splice)| splice));
        for splice in in_other_branches(statement) {
            ideas.add(Rank::Common, Why::OneBranchOnly, [splice]);
        }
    }
}

/// The twin of a statement that sets a row or a column, and what it sets, if nothing near sets that.
pub fn for_other_axis(statement: Node) -> Option<(String, Splice)> {
    let tree = statement.tree;
    let [target] = Vec::from_iter(statement.subtree().filter(|it| it.is_assigned()))[..] else {
        return None;
    };
    let is_word = |it: &Node| it.kind().ends_with("identifier");
    let counterpart = |part: Node| {
        let is_last_index =
            part.parent().is_some_and(|it| it.text().ends_with(&format!("[{part}]")));
        if let Some(index @ 0..=1) = part.number().filter(|_| is_last_index) {
            return Some((1 - index).to_string());
        }
        let mut names = respellings(part.text()).filter(|_| is_word(&part));
        names.find(|name| tree.nodes().any(|it| is_word(&it) && it.text() == name))
    };
    let swap = |part: Node| Some(Splice::of(part, counterpart(part)?));
    let swaps = Vec::from_iter(statement.subtree().filter_map(swap));
    let other = target.rewritten(&swaps);

    // One name alone may have such a letter by chance.
    let is_of_axis = swaps.len() > 1 && other != target.text();
    let around = statement.loop_around().or(statement.function())?;
    let count =
        |text: &str| around.subtree().filter(|it| it.is_assigned() && it.text() == text).count();
    let is_missing = count(&other) < count(target.text())
        && !statement.parent()?.has(|it| it.is_assigned() && it.text() == other);
    let twin = statement.at_margin(&statement.rewritten(&swaps));
    (is_of_axis && is_missing).then(|| (other, statement.put_after(&twin)))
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
    let is_plain = !statement.is_declaration() && !statement.is_print();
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
