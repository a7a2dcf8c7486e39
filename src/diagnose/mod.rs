//! Which mistakes a program makes: the models that fit its answers, held against what was observed.

mod capacity;
mod clues;
mod fit;
mod plain;
mod probes;
mod search;
mod signs;

use crate::game::Recording;
use crate::judge::{Lab, Trial};
use crate::mistakes::Mistake;
use crate::program::Trouble;
pub use clues::Clue;
use fit::Fit;
pub use fit::fit;
use search::allows;

#[derive(Default)]
pub struct Diagnosis {
    /// In the order to mend them.
    pub mistakes: Vec<Mistake>,
    pub guesses: Vec<Mistake>,
    /// Whether the first mistake shows in the failure that is shown.
    pub is_explained: bool,
    /// Whether some failure is left that the mistakes do not explain.
    pub is_more_wrong: bool,
    /// That game, as a model with those mistakes plays it.
    pub modelled: Option<Recording>,
    pub clues: Vec<Clue>,
}

impl Diagnosis {
    /// `fitted` is from before the input was shrunk to that of `trial`.
    pub fn new(mut fitted: Fit, lab: &mut Lab, trial: &Trial) -> Result<Self, Trouble> {
        if fitted.is_refuted(lab.trials()) {
            fitted = fit(lab)?;
        }
        let model = fitted.models.iter().find(|model| {
            trial.behaviour.is_some() && model.predict(&trial.puzzle) == trial.behaviour
        });
        let shows_here = |&(rule, mistake): &(_, Mistake)| match model {
            Some(model) if model.mistakes().contains(&mistake) => {
                !allows(&model.without(mistake), trial)
            }
            _ => rule == trial.rule,
        };
        let endless =
            plain::never_ends(trial, lab.trials()).then_some((trial.rule, Mistake::NeverEnds));
        let mut named: Vec<_> = endless.into_iter().chain(fitted.named).collect();
        named.sort_by_key(|named| !shows_here(named));
        let mistakes: Vec<Mistake> = named.iter().map(|&(_, mistake)| mistake).collect();
        let is_all_named = |model: &&crate::mistakes::Model| {
            !model.mistakes().is_empty()
                && model.mistakes().iter().all(|made| mistakes.contains(made))
        };
        Ok(Self {
            modelled: model.filter(is_all_named).and_then(|model| model.record(&trial.puzzle)),
            clues: clues::gather(lab, trial, &mistakes)?,
            is_more_wrong: !fitted.is_complete && endless.is_none(),
            is_explained: named.first().is_some_and(shows_here),
            guesses: fitted.guesses,
            mistakes,
        })
    }
}
