//! Which of a program's variables and statements are which part of the game. Any may be unknown.

use super::reading::Reading;
use super::trace::{Trace, spelling};
use super::value::Value;
use crate::puzzle::Heading;
use crate::syntax::Id;

/// Variables are named as in a [`Trace`].
#[derive(Default)]
pub struct Roles {
    /// The loops, or the function that calls itself, of which each round is a second.
    pub loops: Vec<Id>,
    pub clock: Option<String>,
    /// Where the head is kept from one second to the next.
    pub head: Option<Reading>,
    /// Where its next cell is first worked out, which may be the same.
    pub next: Option<Reading>,
    /// Everything that follows the head, as the parameters of a function that tests it do.
    pub followers: Vec<Reading>,
    pub heading: Option<Compass>,
    /// At most a list and marks on a grid, the surer first.
    pub bodies: Vec<Body>,
    pub apples: Option<Apples>,
    pub turns: Vec<String>,
    pub statements: Statements,
}

pub struct Compass {
    /// One, or a step for each coordinate.
    pub variables: Vec<String>,
    /// The way that the head was seen to go for each of their values.
    pub ways: Vec<(Vec<Value>, Heading)>,
}

#[derive(Clone)]
pub struct Body {
    pub reading: Reading,
    /// Some programs keep the head apart.
    pub has_head: bool,
    /// Some bring the body up to date only in the next round, just before they move again.
    pub is_late: bool,
    /// Whether its tail was seen to follow. If not, it is either a body whose tail is never taken
    /// off, or a record of where the head has been.
    pub is_proven: bool,
}

pub struct Apples {
    /// As the head meets them.
    pub reading: Reading,
    /// How far from the input's cell each lies, after its row and column are `swapped` or not.
    pub shift: i64,
    pub swapped: bool,
}

/// Each list is in the order of the text.
#[derive(Default)]
pub struct Statements {
    pub ticks: Vec<Id>,
    /// Those that work out the head's next cell.
    pub moves: Vec<Id>,
    /// Those that compare it with the walls, look for it in the body, and among the apples.
    pub wall_tests: Vec<Id>,
    pub body_tests: Vec<Id>,
    pub apple_tests: Vec<Id>,
    /// Those that add it to a body.
    pub growths: Vec<Id>,
    /// Those that take an apple away.
    pub meals: Vec<Id>,
    /// Those that take a cell off a body.
    pub tails: Vec<Id>,
    pub turns: Vec<Id>,
    /// Those that put the input's apples and turns away.
    pub apple_stores: Vec<Id>,
    pub turn_stores: Vec<Id>,
}

impl Roles {
    /// Each role with its variables, as the program spells them.
    pub fn names(&self) -> [(&'static str, Vec<&str>); 7] {
        fn spelt<'a>(variables: impl IntoIterator<Item = &'a String>) -> Vec<&'a str> {
            variables.into_iter().map(|variable| spelling(variable)).collect()
        }
        let bodies = || self.bodies.iter().map(|body| &body.reading);
        let apples = self.apples.as_ref().map(|apples| &apples.reading);
        let mut board = Vec::from_iter(
            bodies().chain(apples).filter(|it| it.is_grid()).flat_map(Reading::names),
        );
        board.dedup();
        [
            ("clock", spelt(&self.clock)),
            ("head", self.head.iter().flat_map(Reading::names).collect()),
            ("heading", spelt(self.heading.iter().flat_map(|compass| &compass.variables))),
            ("body", bodies().flat_map(Reading::names).collect()),
            ("board", board),
            ("apples", apples.into_iter().flat_map(Reading::names).collect()),
            ("turns", spelt(&self.turns)),
        ]
    }

    /// The variables of the clock, the head, the heading and the bodies, in that order.
    pub fn variables(&self) -> Vec<&String> {
        let head = self.head.iter().flat_map(|head| &head.variables);
        let heading = self.heading.iter().flat_map(|compass| &compass.variables);
        let bodies = self.bodies.iter().flat_map(|body| &body.reading.variables);
        self.clock.iter().chain(head).chain(heading).chain(bodies).collect()
    }

    /// Whether `variable` is a part of something that follows the head.
    pub fn is_head(&self, variable: &String) -> bool {
        self.followers.iter().any(|follower| follower.variables.contains(variable))
    }

    /// Whether the program counts rows and columns from 0 or from 1, if that is known.
    pub fn origin(&self) -> Option<i64> {
        self.head.as_ref().map(|head| head.axes.origin)
    }
}

impl Compass {
    pub fn values(&self, trace: &Trace, step: usize) -> Option<Vec<Value>> {
        self.variables.iter().map(|variable| trace.value(variable, step).cloned()).collect()
    }

    /// None for a value with which the head was never seen to move.
    pub fn way(&self, trace: &Trace, step: usize) -> Option<Heading> {
        let values = self.values(trace, step)?;
        self.ways.iter().find(|(known, _)| *known == values).map(|&(_, way)| way)
    }
}
