//! The right form of a turn. Which part of the learner's containers is a second, and which a side,
//! shows in what they hold when the first drill begins.

use super::Cast;
use super::heading::Heading;
use crate::observe::{Kind, Value, spelling};
use crate::puzzle::Side;
use crate::repair::Scene;
use crate::repair::directions;
use crate::syntax::{End, Node, Use, fill};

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
    let turned = |by: usize| directions::turned(tree, index, by as i64);
    [4 - right_turn, *right_turn].map(|by| cast.assignment(index, turned(by)))
}

/// The learner's containers of turns, with what they hold once all are read.
fn containers<'a>(cast: &Cast<'a, '_>) -> Vec<(&'a String, &'a Value)> {
    let keys = cast.scene.roles.turns.iter().filter(|key| cast.has(key));
    let drill = cast.scene.drill;
    let fullest = |key: &String| {
        let changes = drill.trace.history(key).iter();
        let early = changes.take_while(|it| it.step <= drill.end_of(0, true));
        early.map(|it| &it.value).max_by_key(|it| it.items().count())
    };
    keys.filter_map(|key| Some((key, fullest(key)?))).collect()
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
            Letter { left: left_of(scene, &sides)?.clone(), code: scene.indexed(key, &cast.now()) };
        if let Value::Group(Kind::Map, _) = held {
            let is_due = fill(scene.words.has_key, &[spelling(key), &cast.now()]);
            return Some(tree.compound("if", &is_due, &rotation(cast, heading, &letter)));
        }
        let [left, right] = quarter_turns(cast, heading);
        let on_left = tree.compound("if", &scene.equal(&letter.code, &letter.left), &left);
        let on_right =
            tree.compound(scene.words.else_if, &scene.equal(&letter.code, sides[0]), &right);
        Some(format!("{on_left}\n{on_right}"))
    })
}

/// What a container holds for each turn of the drill: its items, or one part of each.
struct Column<'a> {
    key: &'a String,
    /// An item, and the number of that part.
    part: Option<(&'a Value, usize)>,
    values: Vec<&'a Value>,
}

fn columns<'a>(cast: &Cast<'a, '_>) -> Vec<Column<'a>> {
    let mut columns = Vec::new();
    for (key, held) in containers(cast) {
        let items = Vec::from_iter(held.items().take(cast.scene.drill.puzzle.turns().len()));
        let Some(&first) = items.first() else { continue };
        for at in 0..first.items().count() {
            let values = items.iter().filter_map(|it| it.items().nth(at)).collect();
            columns.push(Column { key, part: Some((first, at)), values });
        }
        columns.push(Column { key, part: None, values: items });
    }
    columns
}

/// The statements before the game that take the first turn out, and those that go on with it.
fn taking_first<'a>(cast: &Cast<'a, '_>, takes_one: impl Fn(Node) -> bool) -> Vec<Node<'a>> {
    let (mut statements, mut taken) = (cast.statement().siblings(), Vec::new());
    statements.retain(|it| it.id < cast.game.id && it.is_simple());
    statements.retain(|statement| {
        let only_sets = statement.has(|it| it.setting().is_some_and(|it| it.1.number().is_some()));
        let goes = statement.has(&takes_one)
            || !only_sets && statement.variables().any(|it| taken.contains(&it));
        let set = statement.subtree().filter(|it| goes && it.is_assigned());
        taken.extend(set.filter_map(Node::variable));
        goes
    });
    statements
}

/// A queue, a list, or a list for the seconds and one for the sides.
fn one_by_one(cast: &mut Cast, heading: &Heading) -> Option<String> {
    let (scene, tree, words, all) = (cast.scene, cast.scene.tree, cast.scene.words, columns(cast));
    let given = scene.drill.puzzle.turns().iter().map(|it| Some(it.second() as i64));
    let seconds = all.iter().find(|it| it.values.iter().map(|it| it.figure()).eq(given.clone()))?;
    let (sides, left) =
        all.iter().find_map(|it| Some((it, left_of(scene, &it.values)?.clone())))?;

    let takes_one = |it: Node| it.does(Use::Take) && scene.mentions(it, &scene.roles.turns);
    let is_queue =
        tree.root().has(takes_one) || scene.declared(seconds.key).to_lowercase().contains("que");
    cast.splices.extend(taking_first(cast, takes_one).into_iter().map(Node::removal));
    let index = (!is_queue).then(|| cast.new_number("turned", 0));
    let next = |column: &Column| {
        let item = match &index {
            Some(index) => scene.indexed(column.key, index),
            None => scene.at_end(column.key, Use::Look, End::Front)?,
        };
        Some(column.part.map_or(item.clone(), |(sample, at)| scene.part(&item, sample, at)))
    };
    let (has_next, advance) = match &index {
        Some(index) => {
            let count = scene.holder(cast.top(), |game| game.puzzle.turns().len());
            let count = count.map_or(scene.length(seconds.key), |it| it.to_string());
            (tree.join(index, "<", count), scene.statement(words.increment, &[index]))
        }
        None => {
            let take =
                |it: &Column| Some(tree.sentence(scene.at_end(it.key, Use::Take, End::Front)?));
            let mut takes = vec![take(seconds)?, take(sides)?];
            takes.dedup();
            (fill(words.is_filled, &[spelling(seconds.key)]), takes.join("\n"))
        }
    };
    let second = scene.as_number(&next(seconds)?, seconds.values[0]);
    let is_due = tree.join(has_next, words.and, tree.join(second, "==", cast.now()));
    let rotation = rotation(cast, heading, &Letter { code: next(sides)?, left });
    Some(tree.compound("if", &is_due, &format!("{rotation}\n{advance}")))
}
