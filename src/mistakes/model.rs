//! A program that makes certain mistakes, each in a certain way.

use std::mem::discriminant;

use super::Mistake;
use super::choices::{Beyond, Choice, Choices, Compass, LastWords, MealCell, Storage, Tail};
use super::play::{Play, Stop};
use crate::game::Recording;
use crate::program::Behaviour;
use crate::puzzle::Puzzle;

/// One way of making a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Way {
    pub mistake: Mistake,
    pub choice: Choice,
}

impl Way {
    pub fn crashes_at_a_bound(self) -> bool {
        let crash = LastWords::Fixed(Behaviour::Crashes);
        matches!(self.choice, Choice::TimeLimit(Some((_, how))) if how.last_words == crash)
    }

    /// Whether it predicts nothing of the games in which it does its harm.
    pub fn is_vague(self) -> bool {
        matches!(self.choice, Choice::Compass(Compass::Sinks { below: Beyond::Anything, .. }))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Model {
    choices: Choices,
    /// In the catalogue's order.
    ways: Vec<Way>,
}

impl Model {
    /// A right program for each way of keeping the board.
    pub fn right_ones() -> Vec<Self> {
        let storages = [(false, true), (false, false), (true, true), (true, false)];
        let storages =
            storages.map(|(is_one_grid, clears_last)| Storage { is_one_grid, clears_last });
        storages.map(|storage| Self::new(storage, Vec::new())).into()
    }

    fn new(storage: Storage, mut ways: Vec<Way>) -> Self {
        ways.sort_by_key(|way| way.mistake);
        let mut choices = Choices { storage, ..Choices::default() };
        ways.iter().for_each(|way| choices.set(way.choice));
        Self { choices, ways }
    }

    /// `None` if it makes that choice wrongly already, or the two together would prove nothing.
    pub fn with(&self, way: Way) -> Option<Self> {
        let is_free =
            self.ways.iter().all(|made| discriminant(&made.choice) != discriminant(&way.choice));
        let model =
            is_free.then(|| Self::new(self.choices.storage, [&self.ways[..], &[way]].concat()))?;
        // A tail that is sought among unmarked cells gets stuck, as it does for many other causes.
        let gets_stuck = matches!(model.choices.tail, Tail::ByNeighbours(..))
            && model.choices.meal_cell != MealCell::Marked;
        // If every turn lowers the index, next to no game is left that the model predicts.
        let always_sinks = model.is_vague() && model.choices.letters.0 == model.choices.letters.1;
        (!gets_stuck && !always_sinks).then_some(model)
    }

    pub fn without(&self, mistake: Mistake) -> Self {
        self.keeping(|way| way.mistake != mistake)
    }

    pub fn only(&self, mistake: Mistake) -> Self {
        self.keeping(|way| way.mistake == mistake)
    }

    fn keeping(&self, is_kept: impl Fn(&Way) -> bool) -> Self {
        Self::new(self.choices.storage, self.ways.iter().copied().filter(is_kept).collect())
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.ways.iter().map(|way| way.mistake).collect()
    }

    pub fn is_vague(&self) -> bool {
        self.ways.iter().any(|way| way.is_vague())
    }

    /// Equal for models that are the same.
    pub fn key(&self) -> (Storage, Vec<Way>) {
        (self.choices.storage, self.ways.clone())
    }

    /// `None` where such a program may do anything.
    pub fn predict(&self, puzzle: &Puzzle) -> Option<Behaviour> {
        let stop = match Play::new(&self.choices, puzzle) {
            Ok(mut play) => loop {
                match play.play_second() {
                    Ok(()) => {}
                    Err(Stop::Hit(end, _)) => return Some(Behaviour::Prints(play.answer(end))),
                    Err(stop) => break stop,
                }
            },
            Err(stop) => stop,
        };
        if let Stop::Does(behaviour) = stop { Some(behaviour) } else { None }
    }

    /// Whether the program surely fails on a puzzle with this `answer`.
    pub fn fails(&self, puzzle: &Puzzle, answer: u64) -> bool {
        self.predict(puzzle).is_some_and(|behaviour| behaviour != Behaviour::Prints(answer as i64))
    }

    /// The game as far as the program plays it, if it gets to begin.
    pub fn record(&self, puzzle: &Puzzle) -> Option<Recording> {
        let mut play = Play::new(&self.choices, puzzle).ok()?;
        let mut frames = vec![play.frame(None)];
        loop {
            let played = play.play_second();
            let hit = if let Err(Stop::Hit(end, cell)) = played { Some((end, cell)) } else { None };
            let mut frame = play.frame(hit);
            // A program that gave up played no second, and a free step's cost is none of the game's.
            if frame.second >= frames.len() as u64 {
                frame.second = frames.len() as u64;
                frames.push(frame);
            }
            if played.is_err() {
                return Some(Recording::from_frames(puzzle.size(), frames));
            }
        }
    }
}
