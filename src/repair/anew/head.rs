//! The head, as the right forms use it.

use super::Cast;
use super::snake::Snake;
use crate::observe::{Reading, Shape, root_name, spelling};
use crate::repair::forms::Spelt;
use crate::repair::{Scene, Step};
use crate::syntax::{Node, Tree, Use, Variable};

pub struct Head {
    pub next: Spelt,
    /// The statements that work `next` out, and those that then make it the head.
    pub movement: String,
    pub storing: Vec<String>,
}

/// The learner's variables for the next cell.
fn next_cell<'a>(scene: &Scene<'a>) -> Option<(&'a Reading, [&'a str; 2])> {
    let next = scene.roles.next.as_ref().filter(|it| it.shape == Shape::Coordinates)?;
    are_read_together(scene.tree, names(next)).then(|| (next, names(next)))
}

/// Where no head moves rightly, the heading and the clock may pass for one. But nothing looks at both.
fn are_read_together(tree: &Tree, coordinates: [&str; 2]) -> bool {
    let reads_both = |statement: Node| {
        let read = statement.own_parts().filter(|it| it.is_name() && !it.is_assigned());
        coordinates.iter().all(|name| read.clone().any(|it| it.text() == root_name(name)))
    };
    tree.root().has(|it| (it.is_statement() || it.kind() == "elif_clause") && reads_both(it))
}

/// Of the row, and of the column.
fn names(cell: &Reading) -> [&str; 2] {
    cell.axes.ordered([0, 1].map(|at| spelling(&cell.variables[at])))
}

/// The row and the column that the learner's move starts from, if they outlive a round: `r` in
/// `nr = r + dr[d]`, and in `r += dr[d]`.
pub fn stored_head<'a>(scene: &Scene<'a>) -> Option<[Node<'a>; 2]> {
    let (_, next) = next_cell(scene)?;
    let is_stride =
        |it: Node| scene.roles.heading.iter().any(|way| scene.mentions(it, &way.variables));
    let is_head_term = |it: &Node| outlives_round(scene, *it) && !is_stride(*it);
    let from = |name: &str| {
        let mut parts = scene.in_play().filter(|it| it.statement().is_some_and(Node::is_simple));
        let values = parts.clone().flat_map(Node::settings).filter(|(it, _)| it.text() == name);
        let sum = values.filter_map(|(_, value)| value.operation(&["+", "-"])).next();
        // A loop over both axes assigns neither by its name.
        let is_head = scene.roles.head == scene.roles.next;
        let mut in_place = || {
            let assigned = parts.find(|it| it.is_assigned() && it.text() == name);
            assigned.or_else(|| scene.in_play().find(|it| is_head && it.text() == name))
        };
        match sum {
            Some(sum) => [sum.left, sum.right].into_iter().find(is_head_term),
            None => in_place().filter(|&it| outlives_round(scene, it)),
        }
    };
    // A function may work the move out from its parameters, or both coordinates be one value.
    let as_seen = || {
        let head = scene.roles.head.as_ref().filter(|it| it.shape == Shape::Coordinates)?;
        let [row, column] = names(head)
            .map(|name| scene.in_play().find(|it| it.text() == name && outlives_round(scene, *it)));
        Some([row?, column?])
    };
    from(next[0]).zip(from(next[1])).map(Into::into).or_else(as_seen)
}

/// `head = (nr, nc)`, where the head is one value that may not be changed in parts.
pub fn store_as_pair<'a>(scene: &Scene<'a>) -> Option<Node<'a>> {
    let (head, (_, next)) = (stored_head(scene)?, next_cell(scene)?);
    let stores = |statement: &Node| {
        let Some((whole, value)) = statement.children().first().and_then(|it| it.setting()) else {
            return false;
        };
        head.iter().all(|part| root_name(part.text()) == whole.text())
            && next.iter().all(|&name| value.has(|it| it.text() == name))
    };
    let moves = scene.statements(Step::Move);
    scene.in_play().filter(|it| it.is_simple() && !moves.contains(it)).find(stores)
}

/// The learner's own store of a pair, or else one for each of `parts`, given as old and new.
fn storing_of<'a>(cast: &Cast, parts: impl Iterator<Item = [&'a str; 2]>) -> Vec<String> {
    match store_as_pair(cast.scene) {
        Some(store) => vec![store.to_string()],
        None => parts.map(|[old, new]| cast.assignment(old, new)).collect(),
    }
}

/// Whether `code` is a variable, or a part of one, that no round declares or reads from the body.
fn outlives_round(scene: &Scene, code: Node) -> bool {
    let item = code.subscript().filter(|(_, index)| index.number().is_some());
    let whole = item.or(code.member()).map_or(code, |(whole, _)| whole);
    let mut settings = scene.in_play().flat_map(Node::settings);
    let is_loaded = settings.any(|(it, value)| match it.is_pattern() {
        true => it.has(|it| it.reads_as(whole)) && value.does(Use::Take),
        false => whole != code && it.reads_as(whole) && value.call().is_some(),
    });
    let round = scene.loops.first().and_then(|it| it.field("body"));
    let is_lasting = |(variable, round): (Variable, Node)| {
        !round.contains(variable.name) && variable.function().is_none_or(|it| it.contains(round))
    };
    whole.variable().zip(round).is_some_and(is_lasting) && !is_loaded
}

impl Head {
    pub fn kept(cast: &Cast) -> Option<Self> {
        let (movement, storing) = Default::default();
        let Some((reading, next)) = next_cell(cast.scene) else {
            let is_needed = [Step::Wall, Step::Body, Step::Eat].iter().any(|&it| cast.replaces(it));
            return (!is_needed).then_some(Self { next: Spelt::start(), movement, storing });
        };
        let head = stored_head(cast.scene).into_iter().flatten().zip(next);
        // A function that calls itself hands the new cell on.
        let stores = head.filter(|(old, new)| old.text() != *new && !cast.game.is_recursive());
        let storing = storing_of(cast, stores.map(|(old, new)| [old.text(), new]));
        let next = Spelt { coordinates: next.map(String::from), origin: reading.axes.origin };
        Some(Self { next, movement, storing })
    }

    pub fn moved(cast: &mut Cast, strides: &[String; 2], snake: &Snake) -> Option<Self> {
        let (scene, origin) = (cast.scene, cast.axes.origin);
        let own =
            stored_head(scene).and_then(|[row, column]| Some([cast.key(row)?, cast.key(column)?]));
        let listed = snake.head(scene).filter(|_| own.is_none());
        let head = match (&own, &listed) {
            (Some(own), _) => own.each_ref().map(|key| cast.started(key, origin)),
            (_, Some(listed)) => listed.coordinates.clone(),
            // With neither the learner's head nor their body, it would be another program.
            _ if snake.has_new_queue() && scene.grid().is_none() => return None,
            _ => ["row", "col"].map(|wish| cast.new_number(wish, origin)),
        };
        let is_usable = |it: &&str| root_name(it) == *it || cast.has(it);
        let next = match next_cell(scene).filter(|(_, names)| names.iter().all(is_usable)) {
            Some((_, names)) if own.is_some() || listed.is_some() => names.map(String::from),
            _ if listed.is_some() => ["nr", "nc"].map(|wish| cast.fresh(wish)),
            _ => head.clone(),
        };
        let line = |at: usize| {
            let sum = scene.tree.join(&head[at], "+", &strides[at]);
            match cast.has(&next[at]) {
                _ if next == head => {
                    scene.tree.sentence(scene.tree.join(&head[at], "+=", &strides[at]))
                }
                true => cast.assignment(&next[at], sum),
                false => cast.declaration(&next[at], sum),
            }
        };
        let stores = [0, 1].into_iter().filter(|_| next != head);
        let storing = match own {
            Some(_) => storing_of(cast, stores.map(|at| [&*head[at], &*next[at]])),
            None => Vec::new(),
        };
        let movement = [0, 1].map(line).join("\n");
        Some(Self { movement, storing, next: Spelt { coordinates: next, origin } })
    }
}

#[test]
fn two_numbers_that_are_only_set_together_are_no_head() {
    let text = "way, time = 0, 0\nif way == 1:\n    time += 1\nprint(time, board[y][at.x])\n";
    let tree = Tree::parse(text, crate::program::Language::Python).unwrap();
    assert!(are_read_together(&tree, ["y", "at.x"]) && !are_read_together(&tree, ["way", "time"]));
}
