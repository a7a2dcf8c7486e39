//! The heading, as the right forms use it: an index into a table of the four directions.

use super::Cast;
use crate::repair::Step;
use crate::repair::directions::{Table, clockwise};
use crate::syntax::fill;

pub struct Heading {
    /// The variable that numbers the directions, and what a right turn adds to it.
    pub index: String,
    pub right_turn: usize,
    /// The code for the step in row and in column, if there is a table.
    pub strides: Option<[String; 2]>,
}

impl Heading {
    /// A table that is not in turning order is put so, unless the learner's turn is kept.
    pub fn find(cast: &mut Cast) -> Option<Self> {
        let scene = cast.scene;
        let (moves, turns) = (cast.replaces(Step::Move), cast.replaces(Step::Turn));
        let own = scene.heading_index().filter(|it| cast.has(it));
        let first = own.as_ref().and_then(|it| scene.at_start(it)?.number());
        let table = Table::find(scene);
        let in_order = table.as_ref().and_then(Table::right_turn);
        let right_turn = in_order.or(scene.seen_right_turn()).unwrap_or(1);
        let right = table.as_ref().and_then(Table::right).filter(|_| in_order.is_some() || !turns);
        let start = right.unwrap_or(first.filter(|it| (0..4).contains(it)).unwrap_or(0) as usize);

        let index = match own {
            Some(own) if moves || turns => cast.started(&own, start as i64),
            None if moves && turns => cast.new_number("way", start as i64),
            _ => return None,
        };
        let steps = clockwise(start, right_turn);
        // One that is set up within the old move goes with it.
        let is_in_sight = scene.tree.direction_names().iter().all(|it| cast.has(it.text()));
        let strides = match table.filter(|_| is_in_sight || !moves) {
            Some(table) => {
                cast.splices.extend(table.set_to(steps).into_iter().filter(|_| right.is_none()));
                table.spelt(scene, &index)
            }
            None => moves.then(|| {
                [("dr", 0), ("dc", 1)].map(|(wish, axis)| {
                    let (name, all) = (cast.fresh(wish), steps.map(|step| step[axis].to_string()));
                    cast.declare(fill(scene.words.new_table, &[&name, &all.join(", ")]));
                    format!("{name}[{index}]")
                })
            }),
        };
        Some(Self { index, right_turn, strides })
    }
}
