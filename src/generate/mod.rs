//! Seeded valid puzzles within the contest limits, and the suite that `judge` and `package` share.
//!
//! Only whole-number arithmetic on one PCG stream is used, and no hash order, so a seed gives the
//! same bytes on every platform.

mod boundaries;
mod lessons;
mod request;
mod sketch;
mod steer;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use crate::mistakes::Mistake;
use crate::puzzle::{Cell, Limits, Puzzle};
pub use lessons::pool;
pub use request::{Impossible, Request};
use sketch::Sketch;
pub use steer::Ending;

pub const SAMPLES: [&str; 3] = [
    include_str!("../../examples/sample-1.in"),
    include_str!("../../examples/sample-2.in"),
    include_str!("../../examples/sample-3.in"),
];

/// How many cases the default suite has.
pub const SUITE_LENGTH: usize = 230;

/// Test cases without end: the samples, each mistake's smallest game, small games for each rule,
/// boundary cases, then steered games. Only the last depend on `seed`.
pub fn suite(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut seen = foldhash::HashSet::default();
    // A short run should catch much, and the late rules' games catch the early mistakes too.
    let small = Mistake::ALL.iter().filter(|&&mistake| mistake != Mistake::RecursionTooDeep);
    let witnesses = small.rev().filter_map(|mistake| mistake.witness());
    let typed = SAMPLES.into_iter().chain(witnesses).map(parse);
    let written = typed.chain(lessons::written()).chain(boundaries::all());
    let fixed = written.filter(move |case| seen.insert(case.clone()));
    fixed.chain(steered(seed, &[3..=4, 5..=6, 4..=8, 7..=12, 5..=10, 11..=30, 31..=100]))
}

pub fn default_suite() -> Vec<Puzzle> {
    suite(0).take(SUITE_LENGTH).collect()
}

/// Steered games without end, on boards of each of `sizes` in turn.
pub fn steered(seed: u64, sizes: &[RangeInclusive<u64>]) -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::new(seed);
    let endings = [Ending::Tail, Ending::Wall, Ending::Body].into_iter().cycle();
    sizes.iter().cycle().zip(endings).filter_map(move |(sizes, ending)| {
        let size = rng.within(sizes.clone());
        let apples = rng.within(1..=most_apples(size).min(4 * size));
        let turns = rng.within(3..=(12 * size).min(*Limits::CONTEST.turns.end()));
        let mut attempts =
            (0..20).filter_map(|_| steer::steer(&mut rng, size, apples, turns, ending));
        let sketch = attempts.next()?;
        let unreached = rng.within(0..=4).saturating_sub(2);
        let turns = turns.min(sketch.turns.len() as u64 + unreached).max(1);
        sketch.filled(&mut rng, apples, turns)
    })
}

/// A board with apples, to play on.
pub fn board(seed: u64, size: u64) -> Puzzle {
    let apples = (size * size / 6 + 1).min(most_apples(size));
    let sketch = Sketch::new(size).strewn(&mut Rng::new(seed), apples, [Cell::START].into());
    sketch.and_then(|sketch| sketch.puzzle()).expect("the apples fit")
}

pub fn parse(text: &str) -> Puzzle {
    crate::input::read_clean(text.as_bytes(), text.len() as u64).expect("built-in cases are clean")
}

fn most_apples(size: u64) -> u64 {
    (size * size - 1).min(*Limits::CONTEST.apples.end())
}

struct Rng(oorandom::Rand64);

impl Rng {
    fn new(seed: u64) -> Self {
        Self(oorandom::Rand64::new(seed.into()))
    }

    fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.0.rand_range(*range.start()..range.end() + 1)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.within(0..=choices.len() as u64 - 1) as usize]
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.within(0..=index as u64) as usize);
        }
    }
}
