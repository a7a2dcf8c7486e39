//! One puzzle to order.

use super::{Ending, Rng, Sketch, most_apples, parse, steer};
use crate::game::Game;
use crate::mistakes::Mistake;
use crate::puzzle::{Limits, Puzzle, Turn};

/// What is `None` is left to the seed. Figures are within the contest limits.
#[derive(Clone, Copy, Default)]
pub struct Request {
    pub size: Option<u64>,
    pub apples: Option<u64>,
    pub turns: Option<u64>,
    pub ending: Option<Ending>,
    pub against: Option<Mistake>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Impossible {
    TooManyApples {
        most: u64,
    },
    /// The ending needs at least these.
    Ending {
        size: u64,
        apples: u64,
        turns: u64,
    },
    NotFound,
}

const ATTEMPTS: usize = 2000;
/// Some ways of making a mistake exclude each other, so the search for a better case ends here.
const PATIENCE: usize = 300;

impl Request {
    pub fn puzzle(&self, seed: u64) -> Result<Puzzle, Impossible> {
        if self.against == Some(Mistake::ArrayTooSmall) {
            return self.largest(seed);
        }
        // The smallest game with the ending. It is the last resort, and shows what is needed.
        let plainest = match self.ending {
            Some(Ending::Tail) => Sketch::route(2, "r1 d1 l1 U"),
            Some(Ending::Body) => Sketch::route(3, "r2 d1 l1 U"),
            Some(Ending::Wall) | None => Sketch::route(2, "R1 U"),
        };
        let (size, apples, turns) =
            (plainest.size, plainest.apples.len() as u64, plainest.turns.len() as u64);
        if let Some(most) = self.size.map(most_apples).filter(|&most| self.apples > Some(most)) {
            return Err(Impossible::TooManyApples { most });
        }
        let needs = [(self.size, size), (self.apples, apples), (self.turns, turns)];
        if needs.iter().any(|&(asked, needed)| asked.is_some_and(|asked| asked < needed)) {
            return Err(Impossible::Ending { size, apples, turns });
        }

        let mut rng = Rng::new(seed);
        let last_resorts = [
            Some(plainest),
            self.against.and_then(Mistake::witness).map(|witness| parse(witness).into()),
        ];
        // No steered game lasts as long as that one's own.
        let too_short =
            if self.against == Some(Mistake::RecursionTooDeep) { ATTEMPTS + 1 } else { 0 };
        let sketches = (0..ATTEMPTS).map(|_| None).chain(last_resorts).skip(too_short);
        self.most_exposing(sketches.filter_map(|sketch| self.attempt(&mut rng, sketch)))
    }

    /// Every figure that is left open is at its top.
    fn largest(&self, seed: u64) -> Result<Puzzle, Impossible> {
        let Limits { size, turns, second, .. } = Limits::CONTEST;
        let size = self.size.unwrap_or(*size.end());
        let (apples, turns) =
            (self.apples.or(Some(most_apples(size))), self.turns.or(Some(*turns.end())));
        let puzzle =
            Self { size: Some(size), apples, turns, against: None, ..*self }.puzzle(seed)?;
        let answer = crate::solve(&puzzle).second;
        let mut sketch = Sketch::from(puzzle);
        if let Some(last) = sketch.turns.last_mut().filter(|last| last.second() >= answer) {
            *last = Turn::new(*second.end(), last.side());
        }
        sketch.puzzle().ok_or(Impossible::NotFound)
    }

    /// The first candidate that shows every way of making the mistake, or else the most ways.
    fn most_exposing(
        &self,
        candidates: impl Iterator<Item = Puzzle>,
    ) -> Result<Puzzle, Impossible> {
        let modelled =
            self.against.map(|it| it.look_alike().filter(|_| it.ways().is_empty()).unwrap_or(it));
        let models = modelled.map_or(Vec::new(), Mistake::models);
        let (mut best, mut most_exposed, mut found_at) = (None, (false, 0), 0);
        for (index, puzzle) in candidates.enumerate() {
            let (answer, ending) = ending(&puzzle);
            if self.ending.is_some_and(|wanted| Some(wanted) != ending) {
                continue;
            }
            let exposed = models.iter().filter(|model| model.fails(&puzzle, answer)).count();
            if exposed == models.len() {
                return Ok(puzzle);
            }
            // The commonest way counts for more than all the others.
            let exposed = (models[0].fails(&puzzle, answer), exposed);
            if exposed > most_exposed {
                (best, most_exposed, found_at) = (Some(puzzle), exposed, index);
            } else if most_exposed.0 && index > found_at + PATIENCE {
                break;
            }
        }
        best.ok_or(Impossible::NotFound)
    }

    fn attempt(&self, rng: &mut Rng, given: Option<Sketch>) -> Option<Puzzle> {
        let fitting = (2..).find(|&size| Some(most_apples(size)) >= self.apples)?;
        let (least, most) = if self.against.is_some() { (3, 9) } else { (6, 16) };
        let size =
            self.size.unwrap_or_else(|| rng.within(fitting.max(least)..=(fitting + 4).max(most)));
        let most_turns = if self.against.is_some() { *Limits::CONTEST.turns.end() } else { 50 };

        let (sketch, apples) = match given {
            Some(sketch) => (Sketch { size, ..sketch }, None),
            None => {
                let apples =
                    self.apples.unwrap_or_else(|| rng.within(3..=most_apples(size).min(2 * size)));
                let turns = self.turns.unwrap_or_else(|| rng.within(15..=most_turns));
                let ending = self
                    .ending
                    .unwrap_or_else(|| rng.pick(&[Ending::Wall, Ending::Body, Ending::Tail]));
                (steer::steer(rng, size, apples, turns, ending)?, Some(apples))
            }
        };
        let apples = self.apples.or(apples).unwrap_or(sketch.apples.len() as u64);
        let turns = self.turns.unwrap_or(sketch.turns.len().max(1) as u64);
        sketch.filled(rng, apples, turns)
    }
}

pub(super) fn ending(puzzle: &Puzzle) -> (u64, Option<Ending>) {
    let mut game = Game::new(puzzle);
    while game.outcome.is_none() {
        game.play_second();
    }
    (game.second, Ending::at(&game, game.ahead()))
}
