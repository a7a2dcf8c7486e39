//! The right form of the look for an apple.

use super::Cast;
use crate::observe::{Axes, Kind, Reading, Shape, Value};
use crate::repair::Scene;
use crate::repair::forms::{Spelt, name};
use crate::syntax::fill;

/// Whether or not the head meets them there.
pub fn as_stored(scene: &Scene) -> Option<Reading> {
    let apples = scene.roles.apples.as_ref();
    // A cell that holds several things cannot be written as one.
    let apples =
        apples.filter(|it| !matches!(it.reading.shape, Shape::Marked(Value::Group(..))))?;
    let Axes { origin, column_first } = apples.reading.axes;
    let axes = Axes { origin: origin + apples.shift, column_first: column_first != apples.swapped };
    Some(Reading { axes, ..apples.reading.clone() })
}

/// The branch for an apple, which is taken away, and that for none.
pub fn look(cast: &Cast, next: &Spelt, is_shared: bool, otherwise: &str) -> Option<String> {
    let (scene, tree, words) = (cast.scene, cast.scene.tree, cast.scene.words);
    let apples = as_stored(scene).filter(|it| cast.has(&it.variables[0]))?;
    let (test, eating) = match &apples.shape {
        // The head's mark takes the apple's place.
        Shape::Marked(apple) if is_shared => {
            return Some(tree.compound(
                "if",
                &scene.on_grid(&apples, next, "!=", apple),
                otherwise,
            ));
        }
        Shape::Marked(apple) => (
            scene.on_grid(&apples, next, "==", apple),
            scene.write(&apples, next, scene.blank(&apples)?),
        ),
        _ if words.lacks.is_empty() => return look_in_list(cast, &apples, next, otherwise),
        _ => {
            let parts = [name(&apples), &scene.pair(&apples, next)];
            let is_map =
                matches!(scene.at_start(&apples.variables[0])?, Value::Group(Kind::Map, _));
            let removal = if is_map { words.remove_at } else { words.remove };
            (fill(words.has_key, &parts), scene.statement(removal, &parts))
        }
    };
    Some(tree.choice(&test, &eating, otherwise))
}

/// The same, where a list cannot be searched in a word.
fn look_in_list(cast: &Cast, apples: &Reading, next: &Spelt, otherwise: &str) -> Option<String> {
    let (scene, tree, words) = (cast.scene, cast.scene.tree, cast.scene.words);
    let (at, list) = (cast.fresh("at"), name(apples));
    let apple = scene.parts_of(apples, &scene.indexed(&apples.variables[0], &at))?;
    let differs = |axis: usize| {
        let sought = tree.plus(&next.coordinates[axis], apple.origin - next.origin);
        tree.join(&apple.coordinates[axis], "!=", sought)
    };
    let is_listed = tree.join(&at, "<", fill(words.length, &[list]));
    let goes_on =
        format!("{is_listed} {} ({})", words.and, tree.join(differs(0), words.or, differs(1)));
    let search = tree.compound("while", &goes_on, &scene.statement(words.increment, &[&at]));
    let meal = tree.choice(&is_listed, &scene.statement(words.remove_at, &[list, &at]), otherwise);
    Some([cast.declaration(&at, 0), search, meal].join("\n"))
}
