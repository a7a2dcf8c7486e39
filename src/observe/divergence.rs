//! Where the program's snake parts from the right one.
//!
//! A variable may be wrong and do no harm, such as marks that nothing reads. So this starts from
//! how the game failed, and names only a variable that accounts for it.

use super::anatomy::Anatomy;
use super::body::Body;
use super::play::{Move, Play, difference, is_one_move, path, point};
use super::reading::Point;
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

/// A cell as the program writes it: from its origin, in its order.
pub type Written = [i64; 2];

/// What was seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sight {
    /// The head is on the wrong cell.
    Head { held: Written, expected: Written, went_straight: bool },
    /// The same, in `head`, just after the variable changed the heading.
    Turn { head: String, held: Written, expected: Written },
    /// A list of cells, or the marks on a grid, are not the snake.
    Body { held: Vec<Written>, expected: Vec<Written>, is_grid: bool, eats: bool },
    /// The head makes the fatal move, and then another. `body` is seen to hold that cell.
    PlaysOn { hit: Written, end: End, body: Option<String> },
    /// The head's last move is to a free cell. `turns` is whether the right snake turns there.
    Stops { at: Written, turns: bool, answer: u64 },
}

pub struct Comparison<'a> {
    pub anatomy: &'a Anatomy,
    pub heading: Option<String>,
    pub play: &'a Play<'a>,
    pub walk: &'a [Move<'a>],
}

impl Comparison<'_> {
    pub fn divergence(&self) -> Option<Divergence> {
        let (game, answer) = (self.play.game, self.play.game.bodies.len());
        let printed = self.play.trace.ending.as_ref().map(|run| run.number());
        if printed == Some(Some(answer as i64)) {
            return None;
        }
        let mut moves = (1..=answer).zip(self.walk);
        match moves.find(|&(second, made)| Some(made.to) != game.head(second)) {
            Some((second, made)) => self.wrong_move(second, made),
            None if self.walk.len() > answer => Some(self.plays_on()),
            None if self.walk.len() < answer => self.stops(printed?),
            None => None,
        }
    }

    fn wrong_move(&self, second: usize, made: &Move) -> Option<Divergence> {
        let (game, trace, path) = (self.play.game, self.play.trace, path(self.walk));
        let from = path[second - 1];
        let is_one_move = is_one_move(from, made.to);
        // A clock that misses a tick makes a right head seem to jump.
        if !is_one_move && (second + 1..second + 4).any(|later| game.head(later) == Some(made.to)) {
            return None;
        }
        let way_before =
            second.checked_sub(2).map_or([0, 1], |earlier| difference(path[earlier], from));
        let went_straight = difference(from, made.to) == way_before;
        let [held, expected] =
            [made.to, game.head(second)?].map(|cell| made.reading.axes.write(cell));

        let since =
            second.checked_sub(2).map_or(self.play.steps(1).start, |index| self.walk[index].step);
        let turn =
            self.heading.as_ref().filter(|_| is_one_move && !went_straight).and_then(|heading| {
                let change =
                    trace.last_change(heading, made.step).filter(|change| change.step > since)?;
                Some((spelling(heading).to_owned(), trace.line(change.step)?))
            });
        let head = made.reading.name();
        let (variable, line, sight) = match turn {
            Some((heading, line)) => (heading, Some(line), Sight::Turn { head, held, expected }),
            // The line that moves the head only follows the heading, so it is not blamed.
            None => (head, None, Sight::Head { held, expected, went_straight }),
        };
        Some(Divergence { second: second as u64, variable, line, sight })
    }

    fn plays_on(&self) -> Divergence {
        let outcome = self.play.game.outcome;
        let (before, hit) = (outcome.second as usize - 1, point(outcome.hit));
        let bodies = || self.anatomy.proven_bodies().filter(|_| outcome.end == End::Body);
        let lacking = bodies().filter(|body| self.holds(body, before, hit) == Some(false));
        self.earliest(lacking, before).unwrap_or_else(|| {
            let (head, body) = (self.walk[before].reading, bodies().next());
            let body = body.filter(|body| self.holds(body, before, hit) == Some(true));
            let (hit, body) = (head.axes.write(hit), body.map(|body| body.reading.name()));
            let sight = Sight::PlaysOn { hit, end: outcome.end, body };
            Divergence { second: outcome.second, variable: head.name(), line: None, sight }
        })
    }

    fn stops(&self, printed: Option<i64>) -> Option<Divergence> {
        let (game, last) = (self.play.game, self.walk.len());
        // If its answer is far from the moves that were seen, it played on out of sight.
        if printed.is_some_and(|printed| printed.abs_diff(last as i64) > 1) {
            return None;
        }
        let made = self.walk.last()?;
        // With no apples, no slip in counting the length can make a record of the path look full.
        let counts = |body: &&Body| body.is_proven || game.puzzle.apples().is_empty();
        let bodies = self.anatomy.bodies.iter().filter(counts);
        let in_the_way = bodies.filter(|body| self.holds(body, last - 1, made.to) == Some(true));
        self.earliest(in_the_way, last - 1).or_else(|| {
            // The fatal move may be tested and never stored, and then only the count is wrong.
            let was_cut_short = last == self.play.ends.len();
            (last + 1 < game.bodies.len() || was_cut_short).then(|| {
                let (at, answer) = (made.reading.axes.write(made.to), game.outcome.second);
                // Without a move in a variable, a missed turn at a wall looks like this.
                let turns = !was_cut_short
                    && game.puzzle.turns().iter().any(|turn| turn.second() == last as u64);
                let sight = Sight::Stops { at, turns, answer };
                Divergence { second: last as u64, variable: made.reading.name(), line: None, sight }
            })
        })
    }

    fn holds(&self, body: &Body, second: usize, cell: Point) -> Option<bool> {
        Some(self.play.cells(&body.reading, second)?.contains(&cell))
    }

    /// Of `bodies`, which are wrong at second `last`, the one that has been so for longest.
    fn earliest<'b>(
        &self,
        bodies: impl Iterator<Item = &'b Body>,
        last: usize,
    ) -> Option<Divergence> {
        let wrong_since = |body: &Body| {
            let is_wrong = |&second: &usize| {
                self.play.cells(&body.reading, second).is_some()
                    && !body.is_right(self.play, second)
            };
            (0..=last).rev().take_while(is_wrong).last()
        };
        let dated = bodies.filter_map(|body| Some((body, wrong_since(body)?)));
        let (body, second) = dated.min_by_key(|&(body, second)| (!body.is_proven, second))?;

        let (reading, bodies) = (&body.reading, &self.play.game.bodies);
        let (held, expected) =
            (self.play.cells(reading, second)?, body.expected(self.play, second));
        let sight = Sight::Body {
            held: reading.in_own_terms(&held),
            expected: reading.in_own_terms(expected),
            is_grid: reading.is_grid(),
            eats: second > 0 && bodies[second].len() > bodies[second - 1].len(),
        };
        let line = self.culprit(body, second, &held);
        Some(Divergence { second: second as u64, variable: reading.name(), line, sight })
    }

    /// The line that, within `second`, took out a cell that belongs or put in one that does not.
    fn culprit(&self, body: &Body, second: usize, held: &[Point]) -> Option<usize> {
        let expected = body.expected(self.play, second);
        let count =
            |cells: &[Point], cell: &Point| cells.iter().filter(|&other| other == cell).count();
        let wrong = || {
            held.iter().chain(expected).filter(|cell| count(held, cell) != count(expected, cell))
        };
        let spoils = |&step: &usize| {
            let [before, after] =
                [step, step + 1].map(|at| self.play.cells_before(&body.reading, at));
            let (Some(before), Some(after)) = (before, after) else { return false };
            wrong().any(|cell| {
                count(&before, cell) == count(expected, cell)
                    && count(&after, cell) == count(held, cell)
            })
        };
        self.play.trace.line(self.play.steps(second).rfind(spoils)?)
    }
}
