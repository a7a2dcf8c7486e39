//! The learner's table of the four directions, and its index.

use super::Scene;
use crate::puzzle::{Heading, Side};
use crate::syntax::Node;

/// The steps in row and column of right, down, left and up.
pub const CLOCKWISE: [[i64; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/// The program's table of the four directions: for each, its step in row and in column.
pub struct Table<'a>(pub Vec<[Node<'a>; 2]>);

impl<'a> Table<'a> {
    pub fn find(scene: &Scene<'a>) -> Option<Self> {
        let mut entries = scene.tree.direction_table()?;
        // A move that was seen tells which of the two is the row's.
        let (values, way) = scene.roles.heading.as_ref()?.ways.first()?;
        let entry = entries[values.first()?.number()?.rem_euclid(4) as usize].map(Node::number);
        if entry != CLOCKWISE[*way as usize].map(Some) {
            entries.iter_mut().for_each(|entry| entry.reverse());
        }
        Some(Self(entries))
    }

    pub fn way(&self, index: usize) -> Option<Heading> {
        let step = self.0[index % 4].map(Node::number);
        Heading::CLOCKWISE.into_iter().find(|&way| CLOCKWISE[way as usize].map(Some) == step)
    }

    /// What must be added to the index to turn right, if the table is in turning order.
    pub fn right_turn(&self) -> Option<usize> {
        let turned = |index: usize| self.way(index).map(|way| way.turned(Side::Right));
        [1, 3]
            .into_iter()
            .find(|by| (0..4).all(|at| turned(at).is_some() && turned(at) == self.way(at + by)))
    }
}

/// What the program was seen to add to its index for D, if it takes as much off for L.
pub fn seen_right_turn(scene: &Scene) -> Option<usize> {
    let key = &scene.roles.heading.as_ref()?.variables[0];
    let added = |side| {
        let game = scene.seen.drills.iter().find(|game| game.puzzle.turns()[0].side() == side)?;
        let start = game.end_of(0, true);
        let turned = game.trace.history(key).iter().find(|change| change.step > start)?;
        Some((turned.value.number()? - game.trace.number(key, start)?).rem_euclid(4) as usize)
    };
    added(Side::Right).filter(|&by| by % 2 == 1 && added(Side::Left) == Some(4 - by))
}
