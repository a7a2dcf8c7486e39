//! A program's roles, and their values each second.
//!
//! A copy with probes in it plays a few [`drills`], which show which variables are its clock, head,
//! heading, body, apples and turns. Those are then read in the game that is asked about.

mod divergence;
mod drills;
mod ending;
mod find;
mod frames;
mod reading;
mod roles;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod trace;
mod value;
mod watched;

use std::time::Duration;

pub use divergence::{Divergence, Sight};
pub use ending::Crash;
pub use reading::{Point, Reading, START, Shape, are_same_cells, cell};
pub use roles::{Body, Roles};
pub use trace::{Trace, root_name, spelling};
pub use value::{Kind, Value};
pub use watched::{Second, Watched};

use crate::program::{Limits, MIB, Run, Subject};
use crate::puzzle::Puzzle;
use crate::syntax::probes::{OFTEN, Settings};
use crate::syntax::{Id, Tree};

/// A longer game is played apart from the drills, once it is known what must always be watched.
const SHORT_GAME: u64 = 40;
const MOST_LETTERS: usize = 24 * MIB as usize;

pub struct Observation {
    pub tree: Tree,
    pub roles: Roles,
    /// Its trace has no steps if the program could not be watched.
    pub game: Watched,
    pub drills: Vec<Watched>,
}

/// `text` is the program's own, or an edited copy. None if its language cannot be looked into.
pub fn observe(subject: Subject, text: &str, puzzle: &Puzzle) -> Option<Observation> {
    let tree = Tree::study(text, subject.source()?.language)?;
    let is_short = crate::solve(puzzle).second <= SHORT_GAME && puzzle.size() <= SHORT_GAME;
    let puzzles = drills::drills().into_iter().chain(is_short.then(|| puzzle.clone()));
    let mut games = watch(subject, &tree, &Vec::from_iter(puzzles), &[], 0);
    let roles = find::roles(&tree, &mut games);
    let game = if is_short { games.pop()? } else { watch_long(subject, &tree, &roles, puzzle, 0) };
    let mut seen = Observation { tree, roles, game, drills: games };

    // Statements are watched for their first rounds only, so those around a late parting need
    // another run.
    let lead = OFTEN / 8;
    if let Some(parting) =
        seen.parting().map(|it| it as usize).filter(|&it| !is_short && it > 2 * lead)
    {
        let start = seen.game.seconds[parting - lead].steps.start;
        let resume = seen.game.tops(&seen.roles.loops).partition_point(|&top| top <= start);
        seen.game = watch_long(subject, &seen.tree, &seen.roles, puzzle, resume);
    }
    Some(seen)
}

impl Observation {
    /// Forgets the game unless the copy played it as `real` did. With undefined behaviour in it,
    /// one that was built otherwise may play another.
    pub fn hold_against(&mut self, real: &Run) {
        let trace = &self.game.trace;
        let is_cut_off = trace.is_spent || trace.run.behaviour().is_none();
        if !is_cut_off && trace.run.behaviour() != real.behaviour() {
            self.game = Watched::new(&self.game.puzzle, Trace::default());
            self.game.fill(&self.roles);
        }
    }
}

fn watch_long(
    subject: Subject,
    tree: &Tree,
    roles: &Roles,
    puzzle: &Puzzle,
    resume: usize,
) -> Watched {
    let mut game =
        watch(subject, tree, std::slice::from_ref(puzzle), &roles.loops, resume).remove(0);
    game.cut(roles);
    game.fill(roles);
    game
}

fn watch(
    subject: Subject,
    tree: &Tree,
    puzzles: &[Puzzle],
    kept: &[Id],
    resume: usize,
) -> Vec<Watched> {
    let largest =
        |figure: fn(&Puzzle) -> u64| puzzles.iter().map(figure).max().unwrap_or(0) as usize;
    let (size, seconds) = (largest(Puzzle::size), largest(|puzzle| crate::solve(puzzle).second));
    let items = largest(|puzzle| (puzzle.apples().len() + 2 * puzzle.turns().len()) as u64);
    let settings = Settings {
        width: size.max(seconds).max(items) + 12,
        inner_width: size + 3,
        // Enough to set a board up, and to go through the body and the turns in every second.
        most_probes: tree.dialect.probes_a_second() / 8 + seconds * 4 * (items + 20),
        most_letters: if kept.is_empty() { MOST_LETTERS / 8 } else { MOST_LETTERS },
        kept: kept.into(),
        resume,
    };
    let own = subject.program.build().limits;
    let output = own.output + MOST_LETTERS as u64;
    // A copy ends by itself, unless it is stuck within one statement.
    let time = Duration::from_millis(2000 + 2 * seconds as u64);
    let (limits, with_files) = (Limits { time, output, kept: output, ..own }, subject.with_files);
    let inputs = Vec::from_iter(puzzles.iter().map(Puzzle::to_string));
    let copy = subject.source().map(|source| tree.probed(source, &settings));
    let runs = copy.map(|copy| subject.program.run_copy(&copy, &inputs, with_files, limits));
    let mut traces = runs.into_iter().flatten().map(|run| Trace::read(run, tree));
    puzzles.iter().map(|puzzle| Watched::new(puzzle, traces.next().unwrap_or_default())).collect()
}
