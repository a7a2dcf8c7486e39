//! Where the program's snake parts from the right one.
//!
//! A variable may be wrong and do no harm, such as marks that nothing reads. So this starts from
//! how the game failed, and names only a variable that accounts for it.

use super::Observation;
use super::reading::{Point, are_same_cells, point};
use super::trace::spelling;
use crate::puzzle::End;

/// Where a variable first holds what it should not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Divergence {
    pub second: u64,
    pub variable: String,
    /// The line that gave it the wrong value. A missing statement has none.
    pub line: Option<usize>,
    pub sight: Sight,
}

/// What was seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sight {
    /// The head is on the wrong cell.
    Head { held: Point, expected: Point, went_straight: bool },
    /// The same, in `head`, just after the variable changed the heading.
    Turn { head: String, held: Point, expected: Point },
    /// A list of cells, or the marks on a grid, are not the snake. Those of `rival` are.
    Body {
        held: Vec<Point>,
        expected: Vec<Point>,
        is_grid: bool,
        eats: bool,
        rival: Option<String>,
    },
    /// The head makes the fatal move, and the game goes on. `body` is seen to hold that cell.
    PlaysOn { hit: Point, end: End, body: Option<String> },
    /// The head's last move is to a cell that is neither wall nor body.
    Stops { at: Point, has_apple: bool, answer: u64 },
}

impl Observation {
    /// None if its answer is right, or its snake is right to the end and only counted wrongly.
    pub fn divergence(&self) -> Option<Divergence> {
        let (game, answer) = (&self.game, self.game.answer());
        let (has_ended, path) = (game.has_ended(), game.path());
        if has_ended && game.is_answered() || path.len() < 2 {
            return None;
        }
        match (1..path.len().min(answer + 1)).find(|&it| Some(path[it]) != game.right_head(it)) {
            Some(second) => self.wrong_move(second, path[second]),
            None if game.seconds.len() > answer + 1 => self.plays_on(),
            None if path.len() <= answer && has_ended => self.stops(&path),
            None => None,
        }
    }

    /// The first second at which one of its variables differs from the right snake.
    pub fn parting(&self) -> Option<u64> {
        self.first_difference().into_iter().chain(self.divergence().map(|it| it.second)).min()
    }

    /// The first second in which the two boards differ, or else the last that both games have.
    pub fn visible_parting(&self) -> u64 {
        self.first_difference().unwrap_or(self.game.last_second().min(self.game.answer()) as u64)
    }

    /// The second to look at, if anything went wrong: where it parts, or else where it ends.
    pub fn focus(&self) -> Option<usize> {
        let is_right = self.game.has_ended() && self.game.is_answered();
        self.parting().map(|it| it as usize).or((!is_right).then(|| self.game.last_second()))
    }

    /// Of the head, or of every body.
    fn first_difference(&self) -> Option<u64> {
        let (game, bodies) = (&self.game, 0..self.roles.bodies.len());
        let strays = |second: usize| {
            game.seconds[second].target.is_some_and(|it| Some(it) != game.right_head(second))
        };
        // In the fatal second, and in one cut short, a body may be half done.
        let last = game.last_second().min(game.answer());
        let is_misshapen = |second: usize| {
            second < last
                && !bodies.is_empty()
                && bodies.clone().all(|it| self.is_wrong(it, second))
        };
        (1..=last).find(|&second| strays(second) || is_misshapen(second)).map(|it| it as u64)
    }

    fn wrong_move(&self, second: usize, held: Point) -> Option<Divergence> {
        let (game, head) = (&self.game, self.roles.next.as_ref()?.name());
        let (expected, way) = (game.right_head(second)?, game.way(second));
        // A head that was not stored goes the right way, from the wrong cell.
        let is_astray = way.is_some_and(|it| it != game.right.moment(second as u64 - 1).heading);
        let went_straight = second > 1 && is_astray && way == game.way(second - 1);

        let since = game.seconds[second - 1].moved_at.unwrap_or(game.seconds[0].steps.end);
        let compass = self.roles.heading.as_ref().filter(|_| way.is_some() && !went_straight);
        let turn = compass.into_iter().flat_map(|it| &it.variables).find_map(|variable| {
            let change = game.trace.last_change(variable, game.seconds[second].moved_at?)?;
            let cause = game
                .trace
                .cause(&self.tree, variable, change.step)
                .filter(|_| change.step > since)?;
            Some((spelling(variable).to_owned(), cause.line()))
        });
        let (variable, line, sight) = match turn {
            Some((heading, line)) => (heading, Some(line), Sight::Turn { head, held, expected }),
            // The line that moves the head only follows the heading, so it is not blamed.
            None => (head, None, Sight::Head { held, expected, went_straight }),
        };
        Some(Divergence { second: second as u64, variable, line, sight })
    }

    fn plays_on(&self) -> Option<Divergence> {
        let (answer, variable) = (self.game.answer(), self.roles.next.as_ref()?.name());
        let outcome = self.game.right.moment(answer as u64).outcome?;
        let hit = point(outcome.hit);
        let bodies = || (0..self.roles.bodies.len()).filter(|_| outcome.end == End::Body);
        let lacking = bodies().filter(|&body| self.holds(body, answer - 1, hit) == Some(false));
        self.earliest(lacking, answer - 1).or_else(|| {
            let body = bodies().find(|&body| self.holds(body, answer - 1, hit) == Some(true));
            let body = body.map(|body| self.roles.bodies[body].reading.name());
            let sight = Sight::PlaysOn { hit, end: outcome.end, body };
            Some(Divergence { second: outcome.second, variable, line: None, sight })
        })
    }

    fn stops(&self, path: &[Point]) -> Option<Divergence> {
        let (game, last) = (&self.game, path.len() - 1);
        // If its answer is far from the moves that were seen, it played on out of sight.
        if game.trace.run.number().is_some_and(|printed| printed.abs_diff(last as i64) > 1) {
            return None;
        }
        let in_the_way = (0..self.roles.bodies.len())
            .filter(|&body| self.holds(body, last - 1, path[last]) == Some(true));
        self.earliest(in_the_way, last - 1).or_else(|| {
            // The fatal move may be tested and never stored, and then only the count is wrong.
            let is_stored = self.roles.head == self.roles.next && game.seconds.len() > path.len();
            let has_apple = game.right.moment(last as u64).ate;
            let sight = Sight::Stops { at: path[last], has_apple, answer: game.answer() as u64 };
            let variable = self.roles.next.as_ref()?.name();
            (!is_stored).then_some(Divergence { second: last as u64, variable, line: None, sight })
        })
    }

    fn held(&self, body: usize, second: usize) -> Option<&Vec<Point>> {
        self.game.seconds.get(second)?.bodies.get(body)?.as_ref()
    }

    fn holds(&self, body: usize, second: usize, cell: Point) -> Option<bool> {
        Some(self.held(body, second)?.contains(&cell))
    }

    fn is_wrong(&self, body: usize, second: usize) -> bool {
        let expected = self.game.right_body(&self.roles.bodies[body], second);
        self.held(body, second).is_some_and(|held| !are_same_cells(held, &expected))
    }

    /// Of `bodies`, which are wrong at second `last`, the one that has been so for longest.
    fn earliest(&self, bodies: impl Iterator<Item = usize>, last: usize) -> Option<Divergence> {
        let wrong_since = |body| (0..=last).rev().take_while(|&it| self.is_wrong(body, it)).last();
        let (second, index) = bodies.filter_map(|body| Some((wrong_since(body)?, body))).min()?;
        let (body, held) = (&self.roles.bodies[index], self.held(index, second)?);
        let expected = self.game.right_body(body, second);
        let is_right =
            |&other: &usize| self.held(other, second).is_some() && !self.is_wrong(other, second);
        let rival = (0..self.roles.bodies.len()).find(is_right);
        let line = self.culprit(index, second, held, &expected);
        let sight = Sight::Body {
            held: body.reading.in_own_order(held.clone()),
            expected: body.reading.in_own_order(expected),
            is_grid: body.reading.is_grid(),
            eats: self.game.right.moment(second as u64).ate,
            rival: rival.map(|other| self.roles.bodies[other].reading.name()),
        };
        Some(Divergence { second: second as u64, variable: body.reading.name(), line, sight })
    }

    /// The line that, within `second`, took out a cell that belongs or put in one that does not.
    fn culprit(
        &self,
        body: usize,
        second: usize,
        held: &[Point],
        expected: &[Point],
    ) -> Option<usize> {
        let (game, reading) = (&self.game, &self.roles.bodies[body].reading);
        let count =
            |cells: &[Point], cell: &Point| cells.iter().filter(|&other| other == cell).count();
        let wrong = || {
            held.iter().chain(expected).filter(|cell| count(held, cell) != count(expected, cell))
        };
        let spoils = |&step: &usize| {
            let [before, after] = [step, step + 1].map(|at| game.cells(reading, at));
            let (Some(before), Some(after)) = (before, after) else { return false };
            wrong().any(|cell| {
                count(&before, cell) == count(expected, cell)
                    && count(&after, cell) == count(held, cell)
            })
        };
        let step = game.seconds[second].steps.clone().rfind(spoils)?;
        Some(game.trace.cause(&self.tree, &reading.variables[0], step + 1)?.line())
    }
}
