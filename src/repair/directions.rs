//! The learner's table of the four directions, and its index.

use super::{Scene, Step};
use crate::puzzle::{Heading, Side};
use crate::syntax::{Node, Splice, Tree};

/// The steps in row and column of right, down, left and up.
const CLOCKWISE: [[i64; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/// The steps of a table that has right at index `first`, and turns right by adding `by`.
pub fn clockwise(first: usize, by: usize) -> [[i64; 2]; 4] {
    [0, 1, 2, 3].map(|at| CLOCKWISE[(at + 4 - first) * by % 4])
}

/// The code for the heading that is `by` places on from `way`: `(way + 3) % 4`.
pub fn turned(tree: &Tree, way: &str, by: i64) -> String {
    tree.join(format!("({})", tree.plus(way, by)), "%", 4)
}

/// For each direction, its step in row and in column.
pub struct Table<'a>(Vec<[Node<'a>; 2]>);

impl<'a> Table<'a> {
    pub fn find(scene: &Scene<'a>) -> Option<Self> {
        let mut entries = scene.tree.direction_table()?;
        // A move that was seen tells which of the two is the row's.
        let is_reversed = || {
            let (values, way) = scene.roles.heading.as_ref()?.ways.first()?;
            let entry = entries[values.first()?.number()?.rem_euclid(4) as usize].map(Node::number);
            Some(entry != CLOCKWISE[*way as usize].map(Some))
        };
        if is_reversed() == Some(true) {
            entries.iter_mut().for_each(|entry| entry.reverse());
        }
        Some(Self(entries))
    }

    fn way(&self, index: usize) -> Option<Heading> {
        let step = self.0[index % 4].map(Node::number);
        Heading::CLOCKWISE.into_iter().find(|&way| CLOCKWISE[way as usize].map(Some) == step)
    }

    /// The index of the way that the snake starts in.
    pub fn right(&self) -> Option<usize> {
        (0..4).find(|&index| self.way(index) == Some(Heading::Right))
    }

    /// What must be added to the index to turn right, if the table is in turning order.
    pub fn right_turn(&self) -> Option<usize> {
        let turned = |index: usize| self.way(index).map(|way| way.turned(Side::Right));
        [1, 3]
            .into_iter()
            .find(|by| (0..4).all(|at| turned(at).is_some() && turned(at) == self.way(at + by)))
    }

    pub fn set_to(&self, steps: [[i64; 2]; 4]) -> Vec<Splice> {
        let entries = self.0.iter().flatten().zip(steps.as_flattened());
        let wrong = entries.filter(|(old, new)| old.number() != Some(**new));
        wrong.map(|(old, new)| Splice::of(*old, new)).collect()
    }

    /// The code for the two steps of direction `index`.
    pub fn spelt(&self, scene: &Scene, index: &str) -> Option<[String; 2]> {
        let [row, column] = self.0[0];
        let spelt = |step: Node| {
            let name = step.owner()?;
            let entry = format!("{name}[{index}]");
            if row.parent() != column.parent() {
                return Some(entry);
            }
            let at = usize::from(step.id == row.id.max(column.id));
            let sample = name.variable().and_then(|it| scene.at_start(&it.key())?.item(0));
            Some(sample.map_or(format!("{entry}[{at}]"), |it| scene.part(&entry, it, at)))
        };
        Some([spelt(row)?, spelt(column)?])
    }
}

impl Scene<'_> {
    /// The variable that numbers the directions. If none was seen, the table's index is taken for it.
    pub fn heading_index(&self) -> Option<String> {
        if let Some(compass) = &self.roles.heading {
            let [key] = &compass.variables[..] else { return None };
            // A coordinate or a step may tell the way too, but is added to another number.
            let is_added = |it: Node| {
                let sum = it.parent().and_then(|it| {
                    it.operation(&["+"]).or(it.assignment().filter(|it| it.operator.kind() == "+="))
                });
                sum.is_some_and(|sum| {
                    sum.right.is_name()
                        || sum.left != it
                        || self.statements(Step::Move).iter().any(|own| own.contains(it))
                })
            };
            self.at_start(key)?.number()?;
            return (!self.variable(key)?.uses().any(is_added)).then(|| key.clone());
        }
        let table = *self.tree.direction_names().first()?;
        let mut looks = self.in_play().filter_map(Node::subscript);
        Some(looks.find(|(name, _)| name.reads_as(table))?.1.variable()?.key())
    }

    /// What the program was seen to add to its index for D, if it takes as much off for L.
    pub fn seen_right_turn(&self) -> Option<usize> {
        let key = &self.roles.heading.as_ref()?.variables[0];
        let added = |side| {
            let game = self.seen.drill_opening_with(side)?;
            let start = game.end_of(0, true);
            let turned = game.trace.history(key).iter().find(|change| change.step > start)?;
            Some((turned.value.number()? - game.trace.number(key, start)?).rem_euclid(4) as usize)
        };
        added(Side::Right).filter(|&by| by % 2 == 1 && added(Side::Left) == Some(4 - by))
    }
}
