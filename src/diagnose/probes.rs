//! Picks the cases that test a model's mistakes and part it from its look-alikes.

use crate::generate::pool;
use crate::judge::{Lab, Trial};
use crate::mistakes::{Mistake, Model};
use crate::program::Behaviour;
use crate::puzzle::Puzzle;
use crate::rule::Rule;

/// Runs in which a mistake should have shown: a look-alike is most exposed there.
const WANTED_PROOFS: usize = 10;
const MOST_AT_ONCE: usize = 4;
const CONTROLS: usize = 24;

/// The runs that `model` predicted, and would not have without `mistake`.
pub fn proofs<'a>(
    model: &Model,
    mistake: Mistake,
    trials: impl Iterator<Item = &'a Trial>,
) -> Vec<&'a Trial> {
    let without = model.without(mistake);
    let (mut proofs, mut unpredicted) = (Vec::new(), Vec::new());
    for trial in trials {
        match (model.predict(&trial.puzzle), without.predict(&trial.puzzle)) {
            (with, sound) if with == sound => {}
            (None, sound) => unpredicted.push((trial, trial.behaviour != sound)),
            (with, _) => proofs.extend((trial.behaviour == with).then_some(trial)),
        }
    }
    // In C, all that can be predicted of a negative index is that it mostly does harm.
    let harmed: Vec<&Trial> =
        unpredicted.iter().filter(|(_, is_harmed)| *is_harmed).map(|&(trial, _)| trial).collect();
    if mistake == Mistake::DirectionGoesNegative && harmed.len() * 2 >= unpredicted.len() {
        proofs.extend(harmed);
    }
    proofs
}

/// Whether each of the model's mistakes was seen to do harm of its own, up to the rule `last`.
/// Two that only cancel, or that make a crash only between them, can imitate nearly any slip.
pub fn shows_each_mistake(model: &Model, trials: &[Trial], last: Rule) -> bool {
    model.mistakes().into_iter().all(|mistake| {
        let alone = model.only(mistake);
        let is_its_own = |trial: &&Trial| {
            let predicted = alone.predict(&trial.puzzle);
            matches!(trial.behaviour, Some(Behaviour::Prints(_)))
                || predicted.is_none_or(|behaviour| trial.behaviour == Some(behaviour))
        };
        let failures = trials.iter().filter(|trial| trial.rule <= last && trial.fails());
        proofs(model, mistake, failures).iter().any(is_its_own)
    })
}

/// Games that were chosen with no model in mind, for models that stopped short at `reached`.
pub fn controls(lab: &Lab, models: &[Model], reached: Option<Rule>) -> Vec<&'static Puzzle> {
    let Some(last) = reached.filter(|&rule| rule < Rule::Limits) else { return Vec::new() };
    let wanted = if is_blameless(models) { 0 } else { CONTROLS };
    unrun(lab, last).into_iter().rev().take(wanted).collect()
}

fn is_blameless(models: &[Model]) -> bool {
    models.iter().all(|model| model.mistakes().is_empty())
}

fn unrun(lab: &Lab, last: Rule) -> Vec<&'static Puzzle> {
    let games = pool().iter().take_while(|(rule, _)| *rule <= last).map(|(_, game)| game);
    games.filter(|game| lab.known(game).is_none()).collect()
}

/// Games of rules up to `last` that have not run, and would tell something of `models`.
pub fn telling(lab: &Lab, models: &[Model], last: Rule) -> Vec<&'static Puzzle> {
    if is_blameless(models) {
        return Vec::new();
    }
    let unrun = unrun(lab, last);
    // One model speaks for all that make the same mistakes. If it falls, the next one does.
    let mut rivals: Vec<&Model> = Vec::new();
    for model in models {
        if rivals.iter().all(|rival| rival.mistakes() != model.mistakes()) {
            rivals.push(model);
        }
    }

    let parts = |game: &&Puzzle| {
        let mut predictions = rivals.iter().filter_map(|model| model.predict(game));
        predictions.next().is_some_and(|first| predictions.any(|other| other != first))
    };
    if rivals.len() > 1 {
        let parting: Vec<_> = unrun.iter().copied().filter(parts).take(MOST_AT_ONCE).collect();
        if !parting.is_empty() {
            return parting;
        }
    }

    let trials = || lab.trials().iter().filter(|trial| trial.rule <= last);
    let confirming = |model: &Model, mistake| -> Vec<&'static Puzzle> {
        let missing = WANTED_PROOFS.saturating_sub(proofs(model, mistake, trials()).len());
        let without = model.without(mistake);
        let shows = |game: &&Puzzle| {
            model.predict(game).is_some_and(|predicted| without.predict(game) != Some(predicted))
        };
        // The latest rule's games are the richest.
        unrun.iter().rev().copied().filter(shows).take(missing).collect()
    };
    let claims = rivals
        .iter()
        .flat_map(|model| model.mistakes().into_iter().map(move |mistake| (model, mistake)));
    claims
        .map(|(model, mistake)| confirming(model, mistake))
        .find(|games| !games.is_empty())
        .unwrap_or_default()
}
