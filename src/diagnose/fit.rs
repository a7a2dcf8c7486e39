//! Fits models to a program's answers by climbing the checklist.
//!
//! On an early rule's games, later mistakes cannot show. So models are fitted there first and then
//! carried up, and each time a rule's games refute them, the fewest further mistakes are added:
//!
//! ```text
//! rule     straight        one turn        …   the tail
//! models   wall near       wall near,          wall near, turn early,
//!          or answer −1    turn early          tail first
//! ```
//!
//! A mistake is named only if every model that is left has it, and runs have put it to the test.

use super::plain::{self, constant};
use super::search::{Fitter, MOST_WORK, allows};
use super::signs::Signs;
use super::{capacity, probes};
use crate::judge::{Lab, Trial};
use crate::mistakes::{Mistake, Model, Way};
use crate::program::{Run, Trouble};
use crate::rule::Rule;

const MOST_PROBES: usize = 150;
/// Those that are left differ only where no run was made.
const MODELS_TRIED: usize = 8;
const LEAST_PROOFS: usize = 3;
/// More guesses than this help nobody.
const MOST_GUESSES: usize = 3;

#[derive(Clone, Default)]
pub struct Fit {
    /// Mistakes that were told without a model, each with the first rule on which it shows.
    pub plain: Vec<(Rule, Mistake)>,
    /// The same for those of the models that runs have put to the test.
    proven: Vec<(Rule, Mistake)>,
    /// Those that predict every run up to the rule `reached`.
    pub models: Vec<Model>,
    pub reached: Option<Rule>,
    /// Whether the mistakes explain every run.
    pub is_complete: bool,
    excuses_crashes: bool,
}

pub fn fit(lab: &mut Lab) -> Result<Fit, Trouble> {
    lab.set_budget(MOST_PROBES);
    let mut fit = Fit { plain: plain::mistakes(lab.trials()), ..Fit::default() };
    if constant(lab.trials()).is_some() {
        fit.is_complete = true;
        return Ok(fit);
    }
    fit.climb(lab)?;
    // A model that no later rule has borne out may fit its few games by chance.
    if lab.probe(&probes::controls(lab, &fit.models, fit.reached))? && fit.is_refuted(lab.trials())
    {
        fit.climb(lab)?;
    }
    fit.prove(lab.trials());

    if let Some(model) = fit.models.first() {
        let misfits: Vec<Trial> = lab
            .trials()
            .iter()
            .filter(|trial| !allows(model, trial) && !plain::recurses_too_deep(trial))
            .cloned()
            .collect();
        let is_at_limits = misfits.iter().all(|trial| trial.rule == Rule::Limits);
        fit.is_complete = misfits.is_empty();
        lab.set_budget(MOST_PROBES);
        if !misfits.is_empty() && is_at_limits && capacity::explains(lab, model, &misfits)? {
            fit.plain.push((Rule::Limits, Mistake::ArrayTooSmall));
            fit.is_complete = true;
        }
    }
    Ok(fit)
}

impl Fit {
    fn climb(&mut self, lab: &mut Lab) -> Result<(), Trouble> {
        let crashes: Vec<&Run> =
            lab.trials().iter().filter(|trial| trial.crashes()).map(|trial| &trial.run).collect();
        let signs = Signs::new(lab.program.build().source.as_ref(), &crashes);
        let is_too_deep = lab.trials().iter().any(plain::recurses_too_deep);
        let ways = Mistake::ALL.iter().flat_map(|mistake| mistake.ways());
        let mut ways: Vec<Way> = ways
            .filter(|&way| signs.allow(way) && !(is_too_deep && way.crashes_at_a_bound()))
            .collect();
        let mut work_left = MOST_WORK;
        (self.models, self.reached, self.excuses_crashes) = (Model::right_ones(), None, false);
        let mut carried = self.models.clone();

        for rule in Rule::ALL {
            // Such a way would explain any rare slip, and a real one has shown by now.
            ways.retain(|way| rule <= Rule::SeveralTurns || !way.is_vague());
            let mut models = self.refit(&carried, lab.trials(), rule, &ways, &mut work_left);
            loop {
                let telling = probes::telling(lab, &models, rule);
                if telling.is_empty() {
                    break;
                }
                // Models that could not be put to the test do not count.
                if !lab.probe(&telling)? {
                    models.clear();
                    break;
                }
                models.retain(|model| self.fits(model, lab.trials(), rule));
                if models.is_empty() {
                    models = self.refit(&carried, lab.trials(), rule, &ways, &mut work_left);
                }
            }
            if models.is_empty() {
                break;
            }
            // With the row in the source and a model that fits, its look-alike is no rival.
            let shares_rows = |model: &Model| model.mistakes().contains(&Mistake::RowsShareOneList);
            if rule == Rule::Eating
                && signs.repeats_a_row == Some(true)
                && models.iter().any(shares_rows)
            {
                models.retain(shares_rows);
            }
            // A crash that says where it happened is evidence of its own.
            let is_borne_out = |model: &Model| {
                signs.crashes_in_compass || probes::shows_each_mistake(model, lab.trials(), rule)
            };
            // If none is, a later rule may yet part two mistakes that cancel on this one.
            if models.iter().any(is_borne_out) {
                (self.models, self.reached) = (models.clone(), Some(rule));
            }
            carried = models;
        }
        self.drop_refuted(lab.trials());
        Ok(())
    }

    fn refit(
        &mut self,
        carried: &[Model],
        trials: &[Trial],
        rule: Rule,
        ways: &[Way],
        work_left: &mut u64,
    ) -> Vec<Model> {
        let own = || trials.iter().filter(|trial| trial.rule == rule);
        // A rule says nothing if its games were not run, or nearly all crashed for an unknown cause.
        if own().next().is_none() {
            return Vec::new();
        }
        let may_excuse = own().filter(|trial| !trial.crashes()).count() * 4 >= own().count();
        // The longest games make a wider search dear, and few mistakes first show there.
        let most_added = if rule == Rule::Limits { 1 } else { 2 };
        for excuses_crashes in [false, true] {
            let so_far: Vec<&Trial> = trials.iter().filter(|trial| trial.rule <= rule).collect();
            let is_worth_trying = match excuses_crashes {
                false => !self.excuses_crashes,
                true => may_excuse && so_far.iter().any(|trial| trial.crashes()),
            };
            if is_worth_trying {
                let models = Fitter::new(so_far, ways, excuses_crashes, work_left)
                    .fewest(carried, most_added);
                if !models.is_empty() {
                    self.excuses_crashes = excuses_crashes;
                    return models;
                }
            }
        }
        Vec::new()
    }

    fn fits(&self, model: &Model, trials: &[Trial], last: Rule) -> bool {
        let counts =
            |trial: &&Trial| trial.rule <= last && !(self.excuses_crashes && trial.crashes());
        trials.iter().filter(counts).all(|trial| allows(model, trial))
    }

    /// Holds the models against runs that were made since they were fitted.
    fn drop_refuted(&mut self, trials: &[Trial]) {
        let mut models = std::mem::take(&mut self.models);
        models
            .retain(|model| self.reached.is_some_and(|reached| self.fits(model, trials, reached)));
        self.models = models;
    }

    /// Whether later runs have refuted every model.
    pub fn is_refuted(&mut self, trials: &[Trial]) -> bool {
        let had_models = !self.models.is_empty();
        self.drop_refuted(trials);
        had_models && self.models.is_empty()
    }

    fn prove(&mut self, trials: &[Trial]) {
        let Some(reached) = self.reached else { return };
        let first_shown = |model: &Model, mistake| {
            let proofs =
                probes::proofs(model, mistake, trials.iter().filter(|trial| trial.rule <= reached));
            let first = proofs.iter().map(|trial| trial.rule).min()?;
            // Only a few games are long enough to show a high bound.
            (proofs.len() >= LEAST_PROOFS || first == Rule::Limits).then_some(first)
        };
        let mut suspects: Vec<Mistake> = self.models.iter().flat_map(Model::mistakes).collect();
        suspects.sort();
        suspects.dedup();
        for mistake in suspects {
            let makes_it = |model: &&Model| model.mistakes().contains(&mistake);
            let mut makers = self.models.iter().filter(makes_it).take(MODELS_TRIED);
            let first = makers.find_map(|model| first_shown(model, mistake));
            self.proven.extend(first.map(|rule| (rule, mistake)));
        }
    }

    pub fn suspects(&self, mistake: Mistake) -> bool {
        self.models.iter().any(|model| model.mistakes().contains(&mistake))
    }

    /// The mistakes that are sure, each with the first rule on which it shows, and the guesses.
    pub fn names(&self) -> (Vec<(Rule, Mistake)>, Vec<Mistake>) {
        let is_sure = |&(_, mistake): &(Rule, Mistake)| {
            self.models.iter().all(|model| model.mistakes().contains(&mistake))
                && Some(mistake.settled_by()) <= self.reached
                && mistake.witness().is_some()
                && mistake.look_alike().is_none()
        };
        let left = self.proven.iter().filter(|&&(_, mistake)| self.suspects(mistake));
        let (mut sure, guesses): (Vec<_>, Vec<_>) = left.copied().partition(is_sure);
        sure.sort();
        let guesses = guesses.iter().filter(|_| guesses.len() <= MOST_GUESSES);
        ([&self.plain[..], &sure].concat(), guesses.map(|&(_, mistake)| mistake).collect())
    }
}
