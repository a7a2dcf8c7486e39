//! An apple is given as row, then column, and both count from 1.
//!
//! ```text
//! board[c][r] = 1          board[r - 1][c - 1] = 1
//! ```

use super::Check;
use crate::repair::forms::name;
use crate::repair::{Ideas, Scene, Step, Why};
use crate::syntax::{Node, Splice};

pub const CHECKS: &[Check] = &[as_stored, as_sought, sought_behind, half_shifted, never_stored];

/// Moves a pair of coordinates by `shift`, and makes them trade places if `swapped`.
fn placed(pair: [Node; 2], shift: i64, swapped: bool) -> [Splice; 2] {
    [0, 1].map(|at| Splice::of(pair[at], pair[at ^ usize::from(swapped)].shifted(shift).text))
}

fn why(swapped: bool) -> Why {
    if swapped { Why::ApplesSwapped } else { Why::ApplesShifted }
}

fn as_stored(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let apples = scene.roles.apples.as_ref().filter(|it| it.shift != 0 || it.swapped)?;
    let pair = scene.statements(Step::ReadApples).first()?.own_parts().find_map(Node::pair)?;
    ideas.sure(why(apples.swapped), placed(pair, -apples.shift, apples.swapped));
    Some(())
}

/// Two calls that each read a number cannot trade places, but the apples can be sought as they lie.
fn as_sought(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let apples = scene.roles.apples.as_ref().filter(|it| it.shift != 0 || it.swapped)?;
    let sought = |node: Node<'_>| {
        let (holder, pair) = match (node.cell(), node.binary(), node.call()) {
            (Some(cell), ..) => cell,
            (_, Some(test), _) => (test.right, test.left.pair()?),
            (.., call) => {
                call.and_then(|call| call.receiver.zip(call.arguments.first()?.pair()))?
            }
        };
        (holder.text() == name(&apples.reading)).then(|| placed(pair, apples.shift, apples.swapped))
    };
    ideas.likely(why(apples.swapped), scene.in_play().filter_map(sought).flatten());
    Some(())
}

/// `board[r][c]`, though the head has come to `nr, nc`.
fn sought_behind(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let apples = &scene.roles.apples.as_ref()?.reading;
    let moves = scene.statements(Step::Move).into_iter().flat_map(Node::subtree);
    let terms = moves.filter_map(|it| it.operation(&["+"])).flat_map(|it| [it.left, it.right]);
    let is_left_behind = |index: &Node| terms.clone().any(|it| it.reads_as(*index));
    for look in scene.in_play().filter(|it| !it.is_assigned()) {
        let Some((grid, indices)) = look.cell() else { continue };
        if grid.text() == name(apples) && indices.iter().all(is_left_behind) {
            let head = scene.in_terms_of(apples, &scene.new_head(look)?);
            let same = look.statement()?.subtree().filter(|it| it.reads_as(look));
            let old = same.filter_map(Node::cell).flat_map(|(_, indices)| indices);
            let splices = old.zip(head.iter().cycle()).map(|(old, new)| Splice::of(old, new));
            // A head that moves in place leaves no variables behind.
            let is_behind = indices.iter().all(|it| !head.contains(&it.to_string()));
            ideas.likely(Why::AppleSoughtBehind, splices.filter(|_| is_behind));
        }
    }
    Some(())
}

/// `board[r - 1][c]`
fn half_shifted(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let is_reading = |&it: &Node| !scene.is_in_play(it) && it.loop_around().is_some();
    for pair in scene.tree.nodes().filter(is_reading).filter_map(Node::pair) {
        let [row, column] = pair.map(|index| index.as_sum().1);
        if row + column == -1 {
            ideas.likely(Why::ApplesShifted, [pair[0].shifted(column - row)]);
            ideas.likely(Why::ApplesShifted, [pair[1].shifted(row - column)]);
        }
    }
    Some(())
}

/// An apple on the last row falls outside a board that is counted from 0.
fn never_stored(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (_, pair) =
        scene.crash.filter(|&it| !scene.is_in_play(it))?.own_parts().find_map(Node::cell)?;
    ideas.likely(Why::ApplesShifted, placed(pair, -1, false));
    Some(())
}
