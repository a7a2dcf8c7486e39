//! What a fix must survive before it is shown.

use std::collections::BTreeSet;

use super::patch::{self, Edit};
use super::trials::{Game, Trials};
use crate::generate;
use crate::program::checks::RemarkKind;
use crate::program::{Batch, Program, Source, Start};
use crate::puzzle::Puzzle;

/// How many games a fix must pass that had no part in finding it.
pub const FURTHER_GAMES: usize = 400;
const FURTHER_SEED: u64 = 0x5eed_f1f0;
/// How many games are run once more in processes of their own, and under the sanitizers.
const FRESH_GAMES: usize = 4;
const CHECKED_GAMES: usize = 24;

pub struct Proof {
    pub edits: Vec<Edit>,
    pub mended: Source,
}

pub enum Outcome {
    Holds(Proof),
    /// With the game that it lost, which is now one of the trials' own.
    Fails(usize),
    /// It does not build, or it passes by luck.
    Unsound,
}

pub struct Prover {
    /// Each proof takes new ones, since the search learns from those that fail.
    further: Box<dyn Iterator<Item = Puzzle>>,
}

impl Prover {
    pub fn new(suite: &[Puzzle]) -> Self {
        let suite = suite.to_vec();
        Self {
            further: Box::new(
                generate::suite(FURTHER_SEED).filter(move |game| !suite.contains(game)),
            ),
        }
    }

    /// Proves the least part of `edits` that is a fix. Their copy has passed the suite.
    pub fn prove(&mut self, trials: &mut Trials, edits: &[Edit]) -> Outcome {
        let parts = smaller(edits);
        // The longest game first: a part that draws its board is slow in many before it fails one.
        let mut games = trials.all();
        games.rotate_right(1);
        let failures = trials.failures(&parts, &games, |_| true);
        let passing = parts.iter().zip(failures).filter(|(_, failed)| *failed == Some(Vec::new()));
        for (part, _) in passing {
            if let Outcome::Holds(proof) = self.prove(trials, part) {
                return Outcome::Holds(proof);
            } else if trials.is_spent() {
                return Outcome::Unsound;
            }
        }
        self.confirm(trials, edits).unwrap_or(Outcome::Unsound)
    }

    /// Builds the very file that would be saved, as the judge would build it.
    fn confirm(&mut self, trials: &mut Trials, edits: &[Edit]) -> Option<Outcome> {
        let (source, patient) = (trials.source, trials.patient);
        let text = patch::apply(&source.original, patch::splices(edits));
        let mended = Source::new(&source.name, source.language, &source.encode(&text)?);
        let program = patient.program.rebuilt(mended.clone())?;

        let known = trials.games.iter().map(|game| game.puzzle.clone());
        let further = self.further.by_ref().filter(|puzzle| puzzle != patient.failing);
        let mut games: Vec<Game> =
            known.chain(further.take(FURTHER_GAMES)).map(Game::new).collect();
        for (start, count) in [(Start::Fresh, FRESH_GAMES), (Start::Warm, games.len())] {
            trials.charge(trials.prices.proof / 2);
            let runs = program.run(&Batch {
                inputs: &inputs(games[..count].iter().map(|game| &game.puzzle)),
                start,
                with_files: patient.with_files,
                patience: None,
                stops: &|index, run| !games[index].is_won_by(run),
            });
            let runs = runs.ok()?;
            if let Some(lost) = games.iter().zip(&runs).position(|(game, run)| !game.is_won_by(run))
            {
                trials.games.push(games.swap_remove(lost));
                return Some(Outcome::Fails(trials.games.len() - 1));
            }
            (runs.len() == count).then_some(())?;
        }
        let is_sound = !is_lucky(trials, &*program, &mended);
        is_sound.then(|| Outcome::Holds(Proof { edits: edits.to_vec(), mended }))
    }
}

/// `edits` less any one of them, and for a few edits less any two, which may cancel.
fn smaller(edits: &[Edit]) -> Vec<Vec<Edit>> {
    let without = |dropped: [usize; 2]| -> Vec<Edit> {
        let kept = edits.iter().enumerate().filter(|(index, _)| !dropped.contains(index));
        kept.map(|(_, edit)| edit.clone()).collect()
    };
    let few = if edits.len() <= 5 { edits.len() } else { 0 };
    let pairs = (0..few).flat_map(|one| (0..one).map(move |other| [one, other]));
    let singles = (0..edits.len()).map(|one| [one, one]);
    pairs.chain(singles).map(without).filter(|part| !part.is_empty()).collect()
}

/// Whether the sanitizers object to a line of the mended program. They may only object to an
/// unchanged line that the learner's program gets away with too, in games that it plays right.
fn is_lucky(trials: &Trials, program: &dyn Program, mended: &Source) -> bool {
    let (patient, all) = (trials.patient, trials.all());
    let spread = all.iter().rev().step_by(all.len().div_ceil(CHECKED_GAMES));
    let games = inputs([&0].into_iter().chain(spread).map(|&game| &trials.games[game].puzzle));
    let faults = |program: &dyn Program, source: &Source, inputs: &[String]| -> BTreeSet<String> {
        let remarks = program.remarks(inputs, patient.with_files).into_iter();
        let seen = remarks.filter(|remark| remark.kind != RemarkKind::Warning);
        seen.map(|remark| source.line(remark.line).unwrap_or_default().trim().into()).collect()
    };
    let now = faults(program, mended, &games);
    let passing = inputs(patient.passing.iter().take(CHECKED_GAMES));
    !now.is_empty() && !now.is_subset(&faults(patient.program, trials.source, &passing))
}

fn inputs<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) -> Vec<String> {
    puzzles.map(Puzzle::to_string).collect()
}
