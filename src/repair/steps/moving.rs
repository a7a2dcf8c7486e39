//! The head moves one cell the way it faces, which is right at the start, and stays there.
//!
//! ```text
//! dr = [0, 0, -1, 1]       dr = [0, 1, 0, -1]
//! dc = [1, -1, 0, 0]       dc = [1, 0, -1, 0]
//! ```

use super::Check;
use crate::observe::spelling;
use crate::puzzle::Heading;
use crate::repair::directions::{CLOCKWISE, Table, seen_right_turn};
use crate::repair::{Ideas, Scene, Step, Why};
use crate::syntax::{Node, Splice};

pub const CHECKS: &[Check] = &[table, same_move_twice, not_stored];

fn table(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    scene.games.iter().find_map(|game| game.wrong_move())?;
    let (table, key) = (Table::find(scene)?, &scene.roles.heading.as_ref()?.variables[0]);
    let (first, turn) =
        (scene.at_start(key)?.number()?.rem_euclid(4) as usize, seen_right_turn(scene));
    let right = (0..4).find(|&index| table.way(index) == Some(Heading::Right));

    let is_start =
        |(name, value): &(Node, Node)| name.text() == spelling(key) && value.number().is_some();
    let start =
        scene.first_values().rfind(is_start).zip(right).filter(|&(_, right)| right != first);
    let is_all =
        table.right_turn().is_some() && turn.is_none_or(|by| Some(by) == table.right_turn());
    ideas.sure_if(
        is_all,
        Why::StartHeading,
        start.map(|((_, value), right)| Splice::of(value, right)),
    );

    // A table that is only the wrong way round is mended at the letters.
    let is_seen = turn.is_some()
        && !(is_all && start.is_some())
        && (table.right_turn().is_none() || right != Some(first));
    for by in turn.map_or(vec![1, 3], |by| vec![by]) {
        let entries = (0..4)
            .flat_map(|turns| table.0[(first + turns * by) % 4].into_iter().zip(CLOCKWISE[turns]));
        let wrong = entries.filter(|(old, new)| old.number() != Some(*new));
        ideas.sure_if(is_seen, Why::Table, wrong.map(|(old, new)| Splice::of(old, new)));
    }
    Some(())
}

/// Of four branches with a move each, one was copied from another and left as it was.
fn same_move_twice(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let [row, column] = &scene.roles.next.as_ref()?.variables[..] else { return None };
    let names = [row, column].map(|key| spelling(key));
    let signs = [["+=", "-="], ["++", "--"]];
    let parts = |statement: Node<'_>| {
        let name = statement.find(Node::is_assigned).filter(|it| names.contains(&it.text()))?;
        Some([name.id, statement.find(|it| it.is(signs.as_flattened()))?.id])
    };
    let moves = Vec::from_iter(scene.in_play().filter(|&it| it.is_simple() && parts(it).is_some()));
    let copies = |statement: &Node| moves.iter().filter(|it| it.reads_as(*statement)).count();
    for &copy in moves.iter().filter(|it| moves.len() == 4 && copies(it) == 2) {
        let [name, sign] = parts(copy)?.map(|id| scene.tree.node(id));
        let both = signs.into_iter().find(|both| sign.is(both))?;
        for (new_name, new_sign) in names.into_iter().flat_map(|name| both.map(|sign| (name, sign)))
        {
            let splices = [Splice::of(name, new_name), Splice::of(sign, new_sign)];
            let why = Why::Slip {
                step: Some(Step::Move),
                old: copy.to_string(),
                new: copy.rewritten(&splices),
            };
            ideas.likely(why, splices);
        }
    }
    Some(())
}

/// `nx = x + dx[d]`, with no `x = nx` anywhere.
fn not_stored(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let moves = scene.statements(Step::Move);
    let is_stuck = |old: &Node| {
        let Some(whole) = old.variables().next().filter(|_| old.variables().count() == 1) else {
            return false;
        };
        let sets_it = |it: Node| it.is_assigned() && (it.reads_as(*old) || it.reads_as(whole.name));
        !scene.is_in_play(whole.name) && !scene.in_play().any(sets_it)
    };
    let store = |(new, value): (Node, Node)| {
        let old = value
            .operation(&["+"])
            .and_then(|sum| [sum.left, sum.right].into_iter().find(is_stuck))?;
        Some(scene.tree.sentence(scene.tree.join(old, "=", new)))
    };
    let stores = Vec::from_iter(
        moves.iter().flat_map(|it| it.subtree()).flat_map(Node::settings).filter_map(store),
    );
    // At the end of the round, before any statement there that only turns.
    let only_turns =
        |it: Node| scene.holds_any(it, &[Step::Turn]) && !scene.holds_any(it, &[Step::Grow]);
    let last =
        moves.last()?.siblings().into_iter().rfind(|&it| !only_turns(it) && !it.is_jump())?;
    ideas
        .sure(Why::HeadNotStored, (!stores.is_empty()).then(|| last.put_after(&stores.join("\n"))));
    Some(())
}
