//! The right form of a turn. Which part of the learner's containers is a second, and which a side,
//! shows in what they hold when the first drill begins.

use super::Cast;
use super::heading::Heading;
use crate::observe::{Kind, Value, spelling};
use crate::puzzle::Side;
use crate::repair::Scene;
use crate::syntax::{End, Use, fill};

/// The code for a turn's side, and what that holds for a left turn.
pub struct Letter {
    pub code: String,
    pub left: Value,
}

pub fn when_due(cast: &mut Cast, heading: &Heading) -> Option<String> {
    by_second(cast, heading).or_else(|| one_by_one(cast, heading))
}

pub fn rotation(cast: &Cast, heading: &Heading, letter: &Letter) -> String {
    let [left, right] = quarter_turns(cast, heading);
    cast.scene.tree.choice(&cast.scene.equal(&letter.code, &letter.left), &left, &right)
}

/// To the left, and to the right.
fn quarter_turns(cast: &Cast, Heading { index, right_turn, .. }: &Heading) -> [String; 2] {
    let tree = cast.scene.tree;
    let turned = |by: usize| tree.join(format!("({})", tree.join(index, "+", by)), "%", 4);
    [4 - right_turn, *right_turn].map(|by| cast.assignment(index, turned(by)))
}

/// The learner's containers of turns, with what they hold.
fn containers<'a>(cast: &Cast<'a, '_>) -> Vec<(&'a String, &'a Value)> {
    let keys = cast.scene.roles.turns.iter().filter(|key| cast.has(key));
    keys.filter_map(|key| Some((key, cast.scene.at_start(key)?))).collect()
}

/// What `values`, one for each turn of the drill, hold for a left turn, if they tell the sides apart.
fn left_of<'a>(scene: &Scene, values: &[&'a Value]) -> Option<&'a Value> {
    let is_left =
        Vec::from_iter(scene.drill.puzzle.turns().iter().map(|it| it.side() == Side::Left));
    let left = *values.get(is_left.iter().position(|&it| it)?)?;
    values.iter().map(|&it| it == left).eq(is_left).then_some(left)
}

/// A table or a map, with the second as its key.
fn by_second(cast: &Cast, heading: &Heading) -> Option<String> {
    let (scene, tree) = (cast.scene, cast.scene.tree);
    containers(cast).into_iter().find_map(|(key, held)| {
        let turns = scene.drill.puzzle.turns().iter();
        let sides: Vec<_> = turns.map(|it| held.item(it.second() as i64)).collect::<Option<_>>()?;
        let letter =
            Letter { left: left_of(scene, &sides)?.clone(), code: scene.indexed(key, &cast.clock) };
        if let Value::Group(Kind::Map, _) = held {
            let is_due = fill(scene.words.has_key, &[spelling(key), &cast.clock]);
            return Some(tree.compound("if", &is_due, &rotation(cast, heading, &letter)));
        }
        let [left, right] = quarter_turns(cast, heading);
        let on_left = tree.compound("if", &scene.equal(&letter.code, &letter.left), &left);
        let on_right =
            tree.compound(scene.words.else_if, &scene.equal(&letter.code, sides[0]), &right);
        Some(format!("{on_left}\n{on_right}"))
    })
}

/// A queue, a list, or a list for the seconds and one for the sides.
fn one_by_one(cast: &mut Cast, heading: &Heading) -> Option<String> {
    let (scene, tree, turns) = (cast.scene, cast.scene.tree, cast.scene.drill.puzzle.turns());
    // Each container, and each part of its items, as a column of values.
    let mut columns = Vec::new();
    for (key, held) in containers(cast) {
        let items = Vec::from_iter(held.items().take(turns.len()));
        let parts = (0..items.first()?.items().count()).map(Some);
        for part in [None].into_iter().chain(parts) {
            let values =
                items.iter().filter_map(|&it| part.map_or(Some(it), |at| it.items().nth(at)));
            columns.push((key, part.map(|at| (items[0], at)), Vec::from_iter(values)));
        }
    }
    let seconds = turns.iter().map(|it| Some(it.second() as i64));
    let times = columns.iter().find(|it| it.2.iter().map(|it| it.figure()).eq(seconds.clone()))?;
    let (sides, left) = columns.iter().find_map(|it| Some((it, left_of(scene, &it.2)?.clone())))?;

    let take = |key: &String| Some(tree.sentence(scene.at_end(key, Use::Take, End::Front)?));
    let is_queue =
        scene.tree.nodes().any(|it| it.does(Use::Take) && scene.mentions(it, &scene.roles.turns))
            || scene.declared(times.0).to_lowercase().contains("que");
    let index = (!is_queue).then(|| cast.new_number("turned", 0));
    let spelt = |&(key, part, _): &(&String, Option<(&Value, usize)>, _)| {
        let item = match &index {
            Some(index) => scene.indexed(key, index),
            None => scene.at_end(key, Use::Look, End::Front)?,
        };
        Some(part.map_or(item.clone(), |(sample, at)| scene.part(&item, sample, at)))
    };
    let (is_left, advance) = match &index {
        Some(index) => {
            let count = scene.holder(cast.top(), |game| game.puzzle.turns().len());
            let count =
                count.map_or(fill(scene.words.length, &[spelling(times.0)]), |it| it.to_string());
            (tree.join(index, "<", count), scene.statement(scene.words.increment, &[index]))
        }
        None => {
            let mut takes = vec![take(times.0)?, take(sides.0)?];
            takes.dedup();
            (fill(scene.words.is_filled, &[spelling(times.0)]), takes.join("\n"))
        }
    };
    let second = scene.as_number(&spelt(times)?, times.2[0]);
    let is_due = tree.join(is_left, scene.words.and, tree.join(second, "==", &cast.clock));
    let rotation = rotation(cast, heading, &Letter { code: spelt(sides)?, left });
    Some(tree.compound("if", &is_due, &format!("{rotation}\n{advance}")))
}
