//! Small games for each rule of the checklist. `Sketch::route` explains the notation.

use std::sync::LazyLock;

use super::{Ending, Rng, Sketch, most_apples, steer};
use crate::puzzle::{Puzzle, Side, Turn};
use crate::rule::Rule;

/// A board's size, and routes on it.
const ROUTES: &[(u64, &[&str])] = &[
    // Straight to the wall.
    (2, &["R"]),
    (3, &["R"]),
    (7, &["R"]),
    // One turn, each way, also at the first second and beside the wall.
    (3, &["R1 D", "R1 U"]),
    (6, &["R3 D", "R3 U", "R5 D"]),
    // Several turns: each wall, each of the eight turns, and seconds of two digits.
    (5, &["R2 D2 L", "R1 D2 R", "R3 D2 L2 U", "R1 D3 R2 U", "R3 D1 L1 D", "R1 D3 R2 U1 R"]),
    (9, &["R2 D7 R5 U4 L3 U", "R8 D8 L8 U6 R"]),
    // Back over cells that the snake has left.
    (3, &["R1 D1 L1 U", "R2 D1 L1 U", "R1 D1 L1 U1 R1 D1 L1 U1 R1 D"]),
    (5, &["R2 D3 R2 U1 L"]),
    // Meals, also with a turn, and on the last row and column.
    (4, &["r2 R", "r1 D", "R3 d3 L", "R1 d1 r1 D1 R"]),
    // Into the body: where it ate and where it did not, and after a meal on the last leg.
    (3, &["r2 d1 l1 U"]),
    (5, &["r4 D2 L1 U1 R", "R1 d2 r2 u1 l1 L", "R1 d1 D1 r3 u1 l1 D", "R1 d3 r2 u2 l1 L"]),
    // Just behind the tail, and just in time for it.
    (5, &["r2 R1 D1 R1 D1 L1 U1 U", "r3 D2 L1 U1 R", "R1 d1 r2 D1 L1 U", "r4 d1 D2 L2 U1 R2 D"]),
    // The start cell, after laps of three lengths.
    (4, &["r1 d1 l1 U", "r2 d1 l2 U", "r1 d2 l1 u1 U", "r3 d3 l3 u2 U"]),
    // Over an eaten cell again, where growing twice would be fatal.
    (4, &["r2 D1 L1 U1 R1 D1 L1 U1 R"]),
];

/// Each route twice: with a last turn that is never reached, and without.
pub fn written() -> Vec<Puzzle> {
    let routes = ROUTES
        .iter()
        .flat_map(|&(size, routes)| routes.iter().map(move |legs| Sketch::route(size, legs)));
    let both = routes.flat_map(|sketch| [sketch.clone().with_unreached_turn(), sketch]);
    let games = both.filter(|sketch| !sketch.turns.is_empty());
    games.map(|sketch| sketch.puzzle().expect("the routes are valid")).collect()
}

/// Many more, rule by rule, from which the judge picks telling cases at no cost in runs.
pub fn pool() -> &'static [(Rule, Puzzle)] {
    static POOL: LazyLock<Vec<(Rule, Puzzle)>> = LazyLock::new(|| {
        let mut rng = Rng::new(1);
        let mut seen = foldhash::HashSet::default();
        let games =
            (0..3000).filter_map(|_| small_game(&mut rng)).filter(|game| seen.insert(game.clone()));
        let mut games: Vec<_> = games.map(|game| (Rule::of(&game), game)).collect();
        games.sort_by_key(|&(rule, _)| rule);
        games
    });
    &POOL
}

fn small_game(rng: &mut Rng) -> Option<Puzzle> {
    let size = rng.within(2..=7);
    let (apples, turns, ending) = match rng.within(0..=5) {
        0 => (0, rng.within(0..=9), Ending::Wall),
        1 => (rng.within(1..=size), rng.within(1..=9), Ending::Wall),
        _ => (
            rng.within(3..=most_apples(size).min(3 * size)),
            rng.within(3..=14),
            rng.pick(&[Ending::Wall, Ending::Body, Ending::Body, Ending::Tail]),
        ),
    };
    let mut sketch = steer::steer(rng, size, apples, turns, ending)?;
    let answer = crate::solve(&sketch.puzzle()?).second;
    // A turn in the fatal second, or soon after, tells a wall that is off from a clock that is.
    if sketch.turns.is_empty() || rng.pick(&[false, true]) {
        sketch.turns.push(Turn::new(
            answer + rng.pick(&[0, 1, 9, 9]),
            rng.pick(&[Side::Left, Side::Right]),
        ));
    }
    let (eaten, turns) = (sketch.apples.len() as u64, sketch.turns.len() as u64);
    let apples = rng.pick(&[eaten, eaten, apples]);
    sketch.filled(rng, apples, turns)
}
