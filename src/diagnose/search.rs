//! Finds the fewest further mistakes with which a model predicts every run so far.

use foldhash::HashSet;

use crate::judge::Trial;
use crate::mistakes::{Model, Way};
use crate::program::Behaviour;

/// Seconds of modelled play for one diagnosis, which is a fraction of a second of real time.
pub const MOST_WORK: u64 = 40_000_000;
/// What setting up a game costs, in the same unit.
const WORK_TO_BEGIN: u64 = 20;

/// A model that fitted the earlier rules, as it is or without one of its mistakes.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    Whole,
    Lessened,
}

/// What a search starts from, and how many mistakes it adds: the smallest change first.
const CHANGES: [(Start, usize); 6] = [
    (Start::Whole, 0),
    (Start::Lessened, 0),
    (Start::Lessened, 1),
    (Start::Whole, 1),
    (Start::Lessened, 2),
    (Start::Whole, 2),
];

pub struct Fitter<'a> {
    /// The one that refuted a model last is first, since it is likely to refute the next.
    trials: Vec<&'a Trial>,
    ways: &'a [Way],
    /// Whether a crash that no model predicts is put down to some other bug.
    excuses_crashes: bool,
    work_left: &'a mut u64,
}

/// Whether `trial` is no evidence against `model`.
pub fn allows(model: &Model, trial: &Trial) -> bool {
    match model.predict(&trial.puzzle) {
        None => true,
        // The last number of its debugging output is no answer.
        Some(Behaviour::PrintsNoNumber) if trial.has_extra_output() => true,
        predicted => predicted == trial.behaviour,
    }
}

impl<'a> Fitter<'a> {
    pub fn new(
        mut trials: Vec<&'a Trial>,
        ways: &'a [Way],
        excuses_crashes: bool,
        work_left: &'a mut u64,
    ) -> Self {
        trials.sort_by_key(|trial| trial.answer);
        Self { trials, ways, excuses_crashes, work_left }
    }

    /// The smallest change to `models` that fits. Empty if there is none with at most `most_added`.
    pub fn fewest(&mut self, models: &[Model], most_added: usize) -> Vec<Model> {
        let lessened = models
            .iter()
            .flat_map(|model| model.mistakes().into_iter().map(|mistake| model.without(mistake)));
        let lessened = distinct(lessened.collect());
        for (start, added) in CHANGES.into_iter().filter(|&(_, added)| added <= most_added) {
            let starts = if start == Start::Whole { models } else { &lessened };
            let mut fitting = Vec::new();
            starts.iter().for_each(|start| self.extend(start, added, &mut fitting));
            fitting.retain(|model| added == 0 || self.predicts_enough(model));
            // A search that was cut short may have missed a look-alike.
            if !fitting.is_empty() && (added == 0 || *self.work_left > 0) {
                return distinct(fitting);
            }
        }
        Vec::new()
    }

    /// Only a way that changes the prediction for a run that does not fit can help.
    fn extend(&mut self, model: &Model, most_added: usize, fitting: &mut Vec<Model>) {
        let Some(misfit) = self.misfit(model) else { return fitting.push(model.clone()) };
        if most_added == 0 {
            return;
        }
        let before = model.predict(&misfit.puzzle);
        for extended in self.ways.iter().filter_map(|&way| model.with(way)) {
            if *self.work_left == 0 {
                return;
            }
            self.charge(misfit);
            let can_help = match most_added {
                1 => allows(&extended, misfit),
                _ => extended.predict(&misfit.puzzle) != before,
            };
            if can_help {
                self.extend(&extended, most_added - 1, fitting);
            }
        }
    }

    /// A model that predicts next to nothing fits anything. So it must predict a good part of
    /// all runs, and of the latest rule's failures, which are what it was extended for.
    fn predicts_enough(&self, model: &Model) -> bool {
        let predicts_one_in = |part: usize, trials: &[&Trial]| {
            let wanted = trials.len().div_ceil(part);
            trials
                .iter()
                .filter(|trial| model.predict(&trial.puzzle).is_some())
                .take(wanted)
                .count()
                == wanted
        };
        let latest = self.trials.iter().map(|trial| trial.rule).max();
        let is_new_failure = |trial: &&Trial| Some(trial.rule) == latest && trial.fails();
        let failures: Vec<&Trial> = self.trials.iter().copied().filter(is_new_failure).collect();
        predicts_one_in(3, &self.trials) && (model.is_vague() || predicts_one_in(5, &failures))
    }

    fn misfit(&mut self, model: &Model) -> Option<&'a Trial> {
        for index in 0..self.trials.len() {
            let trial = self.trials[index];
            self.charge(trial);
            if !(self.excuses_crashes && trial.crashes() || allows(model, trial)) {
                self.trials[..=index].rotate_right(1);
                return Some(trial);
            }
        }
        None
    }

    fn charge(&mut self, trial: &Trial) {
        *self.work_left = self.work_left.saturating_sub(WORK_TO_BEGIN + trial.answer);
    }
}

fn distinct(mut models: Vec<Model>) -> Vec<Model> {
    let mut seen = HashSet::default();
    models.retain(|model| seen.insert(model.key()));
    models
}
