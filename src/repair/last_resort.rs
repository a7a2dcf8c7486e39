//! Tries whole steps [anew](super::anew), once the small edits have run out.

use std::cmp::Reverse;

use super::disguises::is_mirrored;
use super::proof::{Proof, Prover};
use super::search::{Attempt, Search};
use super::trials::{Lost, Trials};
use super::{Patch, Rank, Scene, Why, anew, ideas};
use crate::observe::Observation;
use crate::rule::Rule;

/// A copy that loses more of the ladder is not played on.
const MOST_LOST: usize = 2;

/// `attempts` are those of the search that found nothing.
pub fn run(trials: &mut Trials, prover: &mut Prover, attempts: &[Attempt]) -> Option<Proof> {
    let base = base(attempts)?;
    let seen = trials.observe(&base, None)?;
    let plainer = with_plain_edits(&base, &seen);
    let of_plainer = plainer.and_then(|patch| {
        let seen = trials.observe(&patch, None)?;
        run_on(trials, prover, &patch, seen)
    });
    of_plainer.or_else(|| run_on(trials, prover, &base, seen))
}

fn run_on(
    trials: &mut Trials,
    prover: &mut Prover,
    base: &Patch,
    seen: Observation,
) -> Option<Proof> {
    trials.prolong();
    let mut patches = rewritings(trials, base, seen)?;
    patches.retain(|patch| !is_mirrored(patch));
    // Most choices leave the fault in, which the games that need the most rules show at once.
    let ladder = trials.ladder.clone();
    let hardest_first = Vec::from_iter(ladder.iter().rev().copied());
    let results = trials.play(&patches, &hardest_first, |_| true);
    let attempt = |(patch, lost): (Patch, Option<Lost>)| Some(Attempt::new(patch, lost?, 0, 1));
    let mut all = Vec::from_iter(patches.into_iter().zip(results).filter_map(attempt));
    let fullest = all.last().filter(|it| !it.lost.games.is_empty()).map(|it| it.patch.clone());
    all.retain(|attempt| attempt.lost.games.is_empty());
    Search::new(trials, prover, Rank::Likely).pursue(all).or_else(|| {
        // What the fullest still loses is a matter of reading or of room, which it now lets one see.
        let patch = fullest?;
        let gives_up = |lost: &[usize]| lost.len() > MOST_LOST;
        let lost = trials.play(std::slice::from_ref(&patch), &ladder, gives_up).remove(0);
        Search::new(trials, prover, Rank::Likely).pursue(vec![attempt((patch, lost))?])
    })
}

/// Of the best attempt, what would not be left behind as litter in the new steps.
fn base(attempts: &[Attempt]) -> Option<Patch> {
    let sighted = attempts.iter().filter(|it| !it.patch.is_blind());
    let best = &sighted.min_by_key(|it| (it.lost.weight(), Reverse(it.patch.parts().len())))?.patch;
    // Apples may have seemed swapped only through an edit that goes.
    let is_plain = |why: &Why| why.is_plain() && *why != Why::ApplesSwapped;
    Some(best.keeping(|why| why.leads_to_game() || is_plain(why) && best.rank == Rank::Sure))
}

/// Apples that lie a cell off are put right even if that gained nothing, or the new steps would count
/// as they do.
fn with_plain_edits(base: &Patch, seen: &Observation) -> Option<Patch> {
    let ideas = ideas::all(&Scene::new(seen, &[], Rule::ALL[0]));
    let mut edits = ideas.into_iter().find(|idea| idea.rank == Rank::Sure)?.edits;
    edits.retain(|edit| edit.why.is_plain());
    (!edits.is_empty()).then(|| base.then(&seen.tree.text, &edits))
}

fn rewritings(trials: &mut Trials, base: &Patch, mut seen: Observation) -> Option<Vec<Patch>> {
    let mut watched = base.clone();
    if let Some(halt) = anew::halt(&Scene::new(&seen, &[], Rule::ALL[0])) {
        watched = base.then(&seen.tree.text, &[halt]);
        seen = trials.observe(&watched, None)?;
    }
    let halt = Vec::from_iter(watched.parts().into_iter().filter(|it| !base.parts().contains(it)));
    let edits = anew::edits(&Scene::new(&seen, &[], Rule::ALL[0])).into_iter();
    Some(edits.map(|edit| watched.then(&seen.tree.text, &[edit]).without(&halt)).collect())
}
