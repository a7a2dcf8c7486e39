//! The program's own snake, found in a trace by its values.
//!
//! A few [`drills`] show which variables are its clock, head and body. Those are then read in the
//! failing game, and compared with the right snake.

mod anatomy;
mod body;
mod clock;
mod divergence;
mod drills;
mod head;
mod play;
mod reading;
mod replay;
#[cfg(all(test, feature = "cli"))]
mod survey;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod trace;

use crate::game::Recording;
use crate::program::Patient;
use crate::program::trace::WIDTH;
use crate::puzzle::Puzzle;
use anatomy::Anatomy;
use divergence::Comparison;
pub use divergence::{Divergence, Sight, Written};
use play::{Play, Traced};

pub struct Observation {
    /// The failing game as the program played it.
    pub game: Recording,
    /// For each second of `game`, the lines that ran in it.
    pub lines_by_second: Vec<Vec<usize>>,
    pub divergence: Option<Divergence>,
}

pub fn observe(patient: Patient) -> Option<Observation> {
    let (drills, failing) = trace_games(patient)?;
    let anatomy = Anatomy::find(&drills)?;
    let play = Play::new(&failing, &anatomy.clock);
    let walk = play.walk(&anatomy.heads);
    if walk.is_empty() {
        return None;
    }

    let drills: Vec<Play> = drills.iter().map(|drill| Play::new(drill, &anatomy.clock)).collect();
    let heading = head::heading(&Vec::from_iter(drills.iter().chain([&play])), &anatomy.heads);
    let divergence =
        Comparison { anatomy: &anatomy, heading, play: &play, walk: &walk }.divergence();

    let mut readings = anatomy.bodies.iter().map(|body| &body.reading);
    let blamed =
        divergence.as_ref().and_then(|found| readings.find(|body| body.name() == found.variable));
    let shown = blamed.or(anatomy.proven_bodies().next().map(|body| &body.reading));
    let frames = replay::frames(&play, &walk, shown);
    let lines_by_second = (0..frames.len()).map(|second| replay::lines(&play, second)).collect();
    let game = Recording::from_frames(failing.puzzle.size(), frames);
    Some(Observation { game, lines_by_second, divergence })
}

/// The drills, and the failing game.
fn trace_games(patient: Patient) -> Option<(Vec<Traced>, Traced)> {
    if !fits_a_trace(patient.failing) {
        return None;
    }
    let puzzles = Vec::from_iter(drills::drills().into_iter().chain([patient.failing.clone()]));
    let inputs: Vec<String> = puzzles.iter().map(Puzzle::to_string).collect();
    let traces = patient.program.trace(&inputs, patient.with_files);
    let mut games: Vec<Traced> = puzzles
        .into_iter()
        .zip(&traces)
        .map(|(puzzle, trace)| Traced::new(puzzle, trace))
        .collect();
    let failing = games.pop().filter(|_| traces.len() == inputs.len())?;
    Some((games, failing))
}

/// Whether the board with its walls, and the snake at two numbers a cell, are seen whole.
fn fits_a_trace(puzzle: &Puzzle) -> bool {
    let outcome = crate::solve(puzzle);
    puzzle.size() + 2 <= WIDTH as u64
        && (outcome.length + 1) * 2 <= WIDTH as u64
        && outcome.second < clock::MOST_SECONDS as u64
}
