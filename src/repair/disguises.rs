//! Right answers from a game that is still wrong. Mostly only its variables give such a fix away, so
//! a copy with blind edits is watched once more, and is held against the learner's own program.

use super::trials::Trials;
use super::{Patch, Step, Why};
use crate::observe::{Body, Observation, START};
use crate::syntax::Node;

/// What was seen of the learner's own program.
#[derive(Default)]
pub struct Before {
    had_head: bool,
    /// The statements that it ran again and again, in every drill.
    routine: Vec<String>,
}

impl Before {
    pub fn new(seen: &Observation) -> Self {
        let is_routine = |it: &Node| seen.drills.iter().all(|game| game.times_run(*it) > 2);
        let routine = seen.tree.nodes().filter(|it| it.is_simple()).filter(is_routine);
        Self {
            had_head: seen.roles.next.is_some(),
            routine: routine.map(|it| it.to_string()).collect(),
        }
    }

    pub fn is_disguised_by(&self, trials: &mut Trials, patch: &Patch) -> bool {
        trials.observe(patch, None).is_some_and(|seen| {
            // A head that goes astray in games that it wins is not taken for one.
            self.had_head && seen.roles.next.is_none()
                || self.is_stranded(&seen)
                || starts_long(&seen)
                || seen.game.seconds[0].apples.iter().flatten().any(|&it| it == START)
                || repeats_last_turn(&seen)
                || seen.parting().is_some()
                    && seen.roles.bodies.first().is_none_or(|it| it.is_proven)
        })
    }

    /// Whether a statement of its routine is still there, but is no longer reached.
    fn is_stranded(&self, seen: &Observation) -> bool {
        let is_reached = |it: Node| seen.drills.iter().any(|game| game.times_run(it) > 0);
        self.routine.iter().any(|text| {
            let mut same = seen.tree.nodes().filter(|it| it.is_simple() && it.text() == text);
            same.clone().next().is_some() && !same.any(is_reached)
        })
    }
}

/// Whether one edit mirrors the game, and another makes the rest fit the mirror image. A game that
/// starts downwards with its apples swapped has the right answers, and so has one that turns the
/// wrong way on a board that is upside down.
pub fn is_mirrored(patch: &Patch) -> bool {
    let swaps_apples = |why: &Why| match why {
        Why::Slip { step: None | Some(Step::ReadApples), old, new } => is_rearranged(old, new),
        _ => *why == Why::ApplesSwapped,
    };
    let steers = |why: &Why| match why {
        Why::Slip { step, .. } => matches!(step, Some(Step::Move | Step::Turn)),
        Why::Anew { steps, .. } => steps.contains(&Step::Turn),
        _ => matches!(why, Why::OneTableTwice | Why::OneWay),
    };
    let starts_otherwise = patch.has(|why| match why {
        Why::Anew { steps, .. } => steps.contains(&Step::Move),
        _ => matches!(why, Why::StartHeading | Why::Table),
    });
    starts_otherwise && patch.has(swaps_apples)
        || patch.has(|why| *why == Why::SidesSwapped) && patch.has(steers)
}

fn is_rearranged(old: &str, new: &str) -> bool {
    old.len() == new.len()
        && old.chars().all(|it| old.matches(it).count() == new.matches(it).count())
}

/// Whether its body begins with a dummy, which is off the board.
pub fn starts_outside(Observation { game, roles, .. }: &Observation) -> bool {
    roles.bodies.iter().any(|Body { reading, .. }| {
        let mut changes = reading.changes(&game.trace).into_iter();
        changes.find_map(|step| game.first(reading, step)) == Some([0, 0])
    })
}

fn starts_long(seen: &Observation) -> bool {
    let has_twice =
        |cells: &Vec<_>| cells.iter().enumerate().any(|(at, cell)| cells[..at].contains(cell));
    seen.game.seconds[0].bodies.iter().flatten().any(has_twice)
}

/// A read past the end of the input leaves the last turn in the variables.
fn repeats_last_turn(Observation { game, roles, .. }: &Observation) -> bool {
    roles.turns.iter().any(|key| {
        let held = game.trace.value(key, game.end_of(0, true));
        let turns = Vec::from_iter(held.into_iter().flat_map(|it| it.items()));
        turns.len() == game.puzzle.turns().len() + 1
            && matches!(turns[..], [.., one, other] if one == other)
    })
}

#[test]
fn a_new_move_with_the_apples_swapped_is_a_mirror_image() {
    use super::{Edit, Rank};
    let with_swap = |steps| {
        let anew = Why::Anew { steps, has_last_leg: false, has_new_queue: false };
        let edit = |(at, why)| Edit {
            why,
            splices: vec![crate::syntax::Splice::at(at, "x")],
            rank: Rank::Sure,
        };
        Patch::default().then("ab", &[(0, Why::ApplesSwapped), (1, anew)].map(edit))
    };
    assert!(is_mirrored(&with_swap(vec![Step::Move])) && !is_mirrored(&with_swap(vec![Step::Eat])));
}
