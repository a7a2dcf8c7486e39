//! Finds the variables that hold the body.

use std::cmp::Reverse;

use super::drills::{EARLY_MEAL, PLAIN_SECONDS};
use super::head::chain_shape;
use super::play::{Play, path};
use super::reading::{Axes, Point, Reading, Shape, board, on_grid};
use super::trace::Value;

pub struct Body {
    pub reading: Reading,
    /// Some programs keep the head apart.
    has_head: bool,
    /// Whether its tail was seen to follow. If not, it is either a body whose tail is never taken
    /// off, or a record of where the head has been.
    pub is_proven: bool,
}

impl Body {
    /// What it should hold once `second` is over.
    pub fn expected<'a>(&self, play: &Play<'a>, second: usize) -> &'a [Point] {
        &play.game.bodies[second][usize::from(!self.has_head)..]
    }

    pub fn is_right(&self, play: &Play, second: usize) -> bool {
        let expected = self.expected(play, second);
        play.cells(&self.reading, second).is_some_and(|held| {
            held.len() == expected.len() && expected.iter().all(|cell| held.contains(cell))
        })
    }

    pub fn streak(&self, play: &Play) -> usize {
        play.streak(|second| self.is_right(play, second))
    }

    fn follows(&self, drills: &[Play], heads: &[Reading]) -> bool {
        let (drill, meal) = EARLY_MEAL;
        if self.has_head {
            self.streak(&drills[0]) >= PLAIN_SECONDS
                && drills.iter().any(|play| self.is_more_than_a_head(play, heads))
        } else {
            self.streak(&drills[drill]) > meal
        }
    }

    fn is_more_than_a_head(&self, play: &Play, heads: &[Reading]) -> bool {
        let path = path(&play.walk(heads));
        // The last move may have been fatal, and never made.
        let differs = (1..path.len() - 1).any(|second| {
            play.cells(&self.reading, second).is_some_and(|held| held != [path[second]])
        });
        // A list that gains the head before it loses the tail is a body, even if it never eats.
        let is_long =
            |step| play.cells_before(&self.reading, step).is_some_and(|held| held.len() > 1);
        differs || !self.reading.is_grid() && play.steps(2).any(is_long)
    }

    fn gains_each_head(&self, play: &Play) -> bool {
        let holds = |step, second| {
            let held = play.cells_before(&self.reading, step + 1).unwrap_or_default();
            play.game.head(second).is_some_and(|head| held.contains(&head))
        };
        let gains = |second| {
            let mut steps = play.steps(second);
            !holds(steps.start.saturating_sub(1), second) && steps.any(|step| holds(step, second))
        };
        self.has_head
            && !matches!(self.reading.shape, Shape::MarkedOtherThan(_))
            && (1..=PLAIN_SECONDS).all(gains)
    }
}

/// The best reading of each variable that has one, the surest first.
pub fn bodies(drills: &[Play], heads: &[Reading]) -> Vec<Body> {
    let rank = |body: &Body| {
        let streaks: usize = drills.iter().map(|play| body.streak(play)).sum();
        (!body.is_proven, Reverse(streaks), body.reading.is_grid() == body.is_proven)
    };
    let best_for = |variable: &String| {
        let readings = Axes::ALL.into_iter().flat_map(|axes| {
            let shapes = shapes(drills, variable, axes).into_iter();
            shapes.map(move |shape| Reading { variable: variable.clone(), shape, axes })
        });
        let bodies = readings.flat_map(|reading| {
            [true, false].map(|has_head| {
                let body = Body { reading: reading.clone(), has_head, is_proven: false };
                Body { is_proven: body.follows(drills, heads), ..body }
            })
        });
        bodies.filter(|body| body.is_proven || body.gains_each_head(&drills[0])).min_by_key(rank)
    };
    let trace = drills[0].trace;
    let holds_many = |variable: &&String| {
        let history = trace.history(variable);
        let last = history.last().map(|change| &change.value);
        history.len() > PLAIN_SECONDS && matches!(last, Some(Value::List(_) | Value::Set(_)))
    };
    let mut bodies: Vec<Body> =
        trace.variables.iter().filter(holds_many).filter_map(best_for).collect();
    bodies.sort_by_cached_key(rank);
    bodies
}

fn shapes(drills: &[Play], variable: &str, axes: Axes) -> Vec<Shape> {
    let (drill, meal) = EARLY_MEAL;
    let held = |play: &Play, second: usize, cell: Point| {
        let grid = play.trace.value_before(variable, *play.ends.get(second)?)?;
        on_grid(grid, axes.write(cell)).cloned()
    };
    let mut shapes = vec![chain_shape(drills[0].trace, variable)];
    // A list of pairs is a grid too, but a narrow one.
    if held(&drills[0], 0, [5, 5]).is_none() {
        return shapes;
    }
    let mut blanks: Vec<Value> = Vec::new();
    for blank in board(drills[0].game.size()).skip(1).filter_map(|cell| held(&drills[0], 0, cell)) {
        if !blanks.contains(&blank) {
            blanks.push(blank);
        }
    }
    let (head, neck) = (held(&drills[0], 1, [1, 2]), held(&drills[drill], meal, [1, meal as i64]));
    shapes.extend([head, neck].into_iter().flatten().map(Shape::Marked));
    shapes.dedup();
    shapes.push(Shape::MarkedOtherThan(blanks));
    shapes
}
