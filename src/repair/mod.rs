//! A checked fix, from what was observed of a program and from its fitted model.
//!
//! ```text
//! observe ─ scene ─ steps: the least edit for each ─┬─ search ─ proof ─ Fix
//!    │              twins, slips: blind edits ──────┤     │
//!    │              anew: whole steps, last ────────┘     │
//!    └────────────────── the mended copy, again ──────────┘
//! ```

mod anew;
mod complaint;
mod directions;
mod disguises;
mod fix;
mod forms;
mod ideas;
mod idle;
mod last_resort;
mod least;
mod leftovers;
mod patch;
mod places;
mod proof;
mod rejected;
mod scene;
mod search;
mod slips;
mod smells;
mod steps;
mod trials;
mod twins;
mod unset;
mod why;

use std::cmp::Reverse;

pub use fix::{Extent, Fix};
use ideas::{Ideas, Rank};
use patch::{Edit, Patch};
use proof::{FURTHER_GAMES, Proof, Prover};
pub use rejected::repair_rejected;
use scene::Scene;
use search::{Attempt, Search};
use trials::{Game, SHOWN, Trials};
pub use why::{Step, Why};

use crate::diagnose::Draft;
use crate::generate;
use crate::mistakes::Mistake;
use crate::observe::Observation;
use crate::program::{Run, Source, Subject};
use crate::puzzle::Puzzle;
use crate::rule::Rule;
use crate::syntax::Tree;

pub enum Repair {
    Found(Fix),
    NotFound,
    /// Nothing confines programs here, and this one uses a name that is not known to be harmless.
    NotTried(String),
}

impl Repair {
    /// For a draft that has not come to `lacking`: a whole fix, or a first step in what is written.
    pub fn short_of(mut self, lacking: Rule) -> Option<Self> {
        let Self::Found(Fix { extent, .. }) = &mut self else { return None };
        let Extent::Step(rules) = extent else { return Some(self) };
        let writes_it = rules.contains(&Rule::HittingBody);
        rules.retain(|&rule| rule < lacking);
        (!writes_it && !rules.is_empty()).then_some(self)
    }
}

/// A program that has failed, with what is known of it.
pub struct Patient<'a> {
    pub subject: Subject<'a>,
    /// The smallest failing input, and its run of that.
    pub failing: &'a Puzzle,
    pub run: &'a Run,
    /// Small games that it gets right, those that need the most rules first. There may be none.
    pub passing: &'a [Puzzle],
    /// Those of the fitted model, named or not.
    pub mistakes: &'a [Mistake],
    pub seen: Option<&'a Observation>,
    /// What it lacks altogether, which no blind edit can write.
    pub draft: Option<Draft>,
}

/// None if its language cannot be looked into.
pub fn repair(patient: &Patient) -> Option<Repair> {
    search(patient, patient.subject.source()?, Patch::default())
}

fn search(patient: &Patient, source: &Source, start: Patch) -> Option<Repair> {
    source.encode(&source.original)?;
    let tree = Tree::study(&start.apply(&source.original), source.language)?;
    if let Some(name) = tree.unknown_name().filter(|_| !patient.subject.program.build().is_confined)
    {
        return Some(Repair::NotTried(name.to_string()));
    }
    let suite = generate::default_suite();
    let others = suite.iter().filter(|&puzzle| puzzle != patient.failing);
    let games = [patient.failing].into_iter().chain(others).cloned().map(Game::new).collect();
    let mut trials = Trials::new(patient.subject, source, &tree, games);
    let mut prover = Prover::new(&suite, patient);
    let last_rank = if patient.draft.is_some() { Rank::Likely } else { Rank::Rare };
    let mut search = Search::new(&mut trials, &mut prover, last_rank);
    let (proof, attempts) = (search.run(start.clone(), patient), search.attempts);
    // The body is most of the puzzle, so one that was never begun is left for the learner to write.
    let proof = match proof {
        None if patient.draft != Some(Draft::Body) => {
            last_resort::run(&mut trials, &mut prover, &attempts)
        }
        proof => proof,
    };
    let (patch, extent) = match proof {
        Some(Proof { patch, mended }) => (
            patch,
            Extent::Whole {
                mended: mended.bytes,
                cases: suite.len(),
                further_games: FURTHER_GAMES,
            },
        ),
        None => match first_step(attempts, &mut trials, !start.parts().is_empty()) {
            Some((patch, rules)) => (patch, Extent::Step(rules)),
            None if start.parts().is_empty() => return Some(Repair::NotFound),
            None => (start, Extent::Step(Vec::new())),
        },
    };
    Some(Repair::Found(Fix::new(source, &patch, extent)))
}

/// The attempt that gets furthest up the checklist with no blind edit, and the rules that it gains.
fn first_step(
    mut attempts: Vec<Attempt>,
    trials: &mut Trials,
    was_rejected: bool,
) -> Option<(Patch, Vec<Rule>)> {
    attempts.retain(|attempt| !attempt.patch.is_blind() && !attempt.patch.parts().is_empty());
    let reach =
        |it: &Attempt| (trials.games[it.lost.games[0]].rule, Reverse(it.patch.parts().len()));
    let patch = attempts.into_iter().max_by_key(reach)?.patch;
    let mut games =
        Vec::from_iter((0..trials.games.len()).filter(|&it| trials.games[it].is_small()));
    games.sort_by_key(|&game| trials.games[game].rule);
    let lost = trials.play(std::slice::from_ref(&patch), &games, |_| true).remove(0)?;
    let failed = if was_rejected { Rule::ALL[0] } else { trials.games[SHOWN].rule };
    let fails = lost.games.first().map_or(Rule::Limits, |&game| trials.games[game].rule);
    games.retain(|&game| trials.games[game].rule < fails);
    let gained =
        Vec::from_iter(Rule::ALL.into_iter().filter(|rule| (failed..fails).contains(rule)));
    // A wrong edit can pass the rules that are about the head alone.
    let is_progress = !gained.is_empty() && fails > Rule::SeveralTurns;
    let patch = is_progress.then(|| least::needed(trials, patch, &games))?;
    // So can a mirror image of the game or a dummy cell, which only its variables give away.
    let seen = trials.observe(&patch, None);
    let strays = seen.is_some_and(|seen| {
        disguises::starts_outside(&seen) || seen.drills.iter().any(|it| it.wrong_move().is_some())
    });
    (!strays).then_some((patch, gained))
}
