//! A program's roles, and their values each second.
//!
//! A copy with probes in it plays a few [`drills`], which show which variables are its clock, head,
//! heading, body, apples and turns. Those are then read in the game that is asked about.

mod divergence;
mod drills;
mod ending;
mod evaluate;
mod find;
mod frames;
mod reading;
mod roles;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod trace;
mod value;
mod variables;
mod watched;

use std::ops::RangeInclusive;
use std::time::Duration;

pub use divergence::{Divergence, Sight};
pub use ending::Crash;
pub use reading::{Axes, Packing, Point, Reading, START, Shape, Span, are_same_cells, cell, point};
pub use roles::{Body, Roles};
pub use trace::{Trace, root_name, spelling};
pub use value::{Kind, Value};
pub use watched::{Second, Watched};

use crate::program::{Limits, MIB, Run, Subject};
use crate::puzzle::{Puzzle, Side};
use crate::syntax::probes::{OFTEN, Settings};
use crate::syntax::{Id, Tree};

/// A longer game is played apart from the drills, once it is known what must always be watched.
const SHORT_GAME: u64 = 40;
/// So many seconds on each side of a late parting are watched statement by statement.
const LEAD: usize = OFTEN / 8;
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
    let mut drills = watch(subject, &tree, &Vec::from_iter(puzzles), &[], 0);
    let roles = find::roles(&tree, &mut drills);

    let kept = needed_places(&tree, &roles, &drills);
    // A wrong program may make a long game of a short one.
    let is_whole = |game: &Watched| game.trace.is_spent || game.tops(&roles.loops).len() < OFTEN;
    let short = drills.pop_if(|_| is_short).filter(is_whole);
    let game = short.unwrap_or_else(|| watch_long(subject, &tree, &roles, puzzle, &kept, 0));
    let mut seen = Observation { tree, roles, game, drills };

    // Statements are watched for their first rounds only, so later ones need another run.
    if let first @ 1.. = *seen.closely_watched().start() {
        let start = seen.game.seconds[first].steps.start;
        let resume = seen.game.tops(&kept).partition_point(|&step| step <= start);
        seen.game = watch_long(subject, &seen.tree, &seen.roles, puzzle, &kept, resume);
    }
    Some(seen)
}

/// The places without which a second cannot be read. The loops' tops are enough, unless the program
/// turns or catches up just before it moves, or its next cell is out of sight there.
fn needed_places(tree: &Tree, roles: &Roles, drills: &[Watched]) -> Vec<Id> {
    let (mut places, moves) = (roles.loops.clone(), &roles.statements.moves);
    let turns_late = |game: &Watched| {
        let early = |it: &Second| roles.heading.as_ref()?.way(&game.trace, it.steps.end);
        game.seconds.iter().rev().skip(1).any(|second| early(second) != second.heading)
    };
    if roles.bodies.iter().any(|body| body.is_late) || drills.iter().any(turns_late) {
        places.extend(moves);
    }
    let is_in_sight = |variable: &String| {
        let sees = |&top: &Id| tree.node(top).in_sight().any(|it| it.key() == *variable);
        roles.loops.iter().all(sees)
    };
    if !roles.next.iter().flat_map(|next| &next.variables).all(is_in_sight) {
        let pairs = drills.iter().flat_map(|game| game.trace.steps.windows(2));
        let after_moves = pairs.filter(|two| moves.contains(&two[0].place)).map(|two| two[1].place);
        places.extend(after_moves.filter(|place| *place != 0 && !moves.contains(place)));
    }
    places.sort_unstable();
    places.dedup();
    places
}

impl Observation {
    /// The first drill whose first turn is to `side`.
    pub fn drill_opening_with(&self, side: Side) -> Option<&Watched> {
        self.drills.iter().find(|game| game.puzzle.turns()[0].side() == side)
    }

    /// The seconds whose statements were watched: the first ones, or those around a late [`focus`](Self::focus).
    pub fn closely_watched(&self) -> RangeInclusive<usize> {
        let last = self.game.last_second();
        match self.focus().filter(|&focus| focus > OFTEN / 2) {
            Some(focus) => focus - LEAD..=last.min(focus + LEAD),
            None => 0..=last.min(OFTEN - 1),
        }
    }

    /// Forgets the game unless the copy played it as `real` did. With undefined behaviour in it,
    /// one that was built otherwise may play another.
    pub fn hold_against(&mut self, real: &Run) {
        if !self.game.is_cut_off() && self.game.trace.run.behaviour() != real.behaviour() {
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
    kept: &[Id],
    resume: usize,
) -> Watched {
    let mut game = watch(subject, tree, std::slice::from_ref(puzzle), kept, resume).remove(0);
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
    let time = Duration::from_millis(2000 + 3 * seconds as u64);
    let (limits, with_files) = (Limits { time, output, kept: output, ..own }, subject.with_files);
    let inputs = Vec::from_iter(puzzles.iter().map(Puzzle::to_string));
    let copy = subject.source().map(|source| tree.probed(source, &settings));
    let runs = copy.map(|copy| subject.program.run_copy(&copy, &inputs, with_files, limits));
    let mut traces = runs.into_iter().flatten().map(|run| Trace::read(run, tree));
    puzzles.iter().map(|puzzle| Watched::new(puzzle, traces.next().unwrap_or_default())).collect()
}
