//! The head moves one cell the way it faces, which is right at the start, and stays there.
//!
//! ```text
//! dr = [0, 0, -1, 1]       dr = [0, 1, 0, -1]
//! dc = [1, -1, 0, 0]       dc = [1, 0, -1, 0]
//! ```

use super::Check;
use crate::puzzle::Heading;
use crate::repair::directions::{Table, clockwise};
use crate::repair::{Ideas, Scene, Step, Why};
use crate::syntax::{Node, Splice, Use};

pub const CHECKS: &[Check] = &[backwards, table, first_heading, one_table_twice, not_stored];

/// `x - dx[d]`, beside `y + dy[d]`.
fn backwards(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    scene.games.iter().find_map(|game| game.wrong_move())?;
    let tables = scene.tree.direction_names();
    let is_step =
        |it: Node| it.leading_name().is_some_and(|name| tables.iter().any(|it| it.reads_as(name)));
    for node in scene.in_play() {
        let Some(sum) = node.operation(&["-"]).filter(|it| is_step(it.right)) else { continue };
        let splices = [Splice::of(sum.operator, "+")];
        ideas.likely(Why::slip(Some(Step::Move), node, &splices), splices);
    }
    Some(())
}

fn table(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    scene.games.iter().find_map(|game| game.wrong_move())?;
    let (table, key) = (Table::find(scene)?, &scene.roles.heading.as_ref()?.variables[0]);
    let (first, turn) =
        (scene.at_start(key)?.number()?.rem_euclid(4) as usize, scene.seen_right_turn());
    let right = table.right();

    let start = scene.first_number(key).zip(right).filter(|&(_, right)| right != first);
    let is_all =
        table.right_turn().is_some() && turn.is_none_or(|by| Some(by) == table.right_turn());
    ideas.sure_if(is_all, Why::StartHeading, start.map(|(value, right)| Splice::of(value, right)));

    // A table that is only the wrong way round is mended at the letters.
    let is_mirrored = table.right_turn().is_some() && right == Some(first);
    let is_seen = turn.is_some() && !(is_all && start.is_some()) && !is_mirrored;
    let why = if is_mirrored { Why::SidesSwapped } else { Why::Table };
    for by in turn.map_or(vec![1, 3], |by| vec![by]) {
        ideas.sure_if(is_seen, why.clone(), table.set_to(clockwise(first, by)));
    }
    Some(())
}

/// With no table to go by, the number with which it was later seen to go right.
fn first_heading(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let compass = scene.roles.heading.as_ref().filter(|_| scene.drill.wrong_move() == Some(1))?;
    let start = scene.first_number(&compass.variables[0])?;
    let (values, _) = compass.ways.iter().find(|(_, way)| *way == Heading::Right)?;
    let right = values.first()?.number()?.rem_euclid(4);
    ideas.sure_if(Table::find(scene).is_none(), Why::StartHeading, [Splice::of(start, right)]);
    Some(())
}

/// `x + dx[d]` and `y + dx[d]`, with `dy` never looked at.
fn one_table_twice(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let [one, other] = scene.tree.direction_names()[..] else { return None };
    let looks = |table: Node| {
        let indexed = scene.in_play().filter_map(Node::subscript).map(|(name, _)| name);
        Vec::from_iter(indexed.filter(|name| name.reads_as(table)))
    };
    let (twice, idle) = match (&looks(one)[..], &looks(other)[..]) {
        (&[first, second], []) => ([second, first], other),
        ([], &[first, second]) => ([first, second], one),
        _ => return None,
    };
    for (is_likelier, name) in [true, false].into_iter().zip(twice) {
        ideas.sure_if(is_likelier, Why::OneTableTwice, [Splice::of(name, idle)]);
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
        let sets_it = |it: Node| {
            let is_added_to =
                it.does(Use::Add) && it.leading_name().is_some_and(|it| it.reads_as(whole.name));
            is_added_to || it.is_assigned() && (it.reads_as(*old) || it.reads_as(whole.name))
        };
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
