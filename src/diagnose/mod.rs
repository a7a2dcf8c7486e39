//! Which mistakes a program makes: the models that fit its answers, held against what was observed.

mod capacity;
mod causes;
mod draft;
mod fit;
mod overrun;
mod plain;
mod probes;
mod search;
mod sightings;
mod signs;
mod symptom;

use std::collections::BTreeSet;

use crate::game::Recording;
use crate::judge::{Lab, Trial};
use crate::mistakes::{Mistake, Model};
use crate::observe::Observation;
use crate::program::Trouble;
use crate::rule::Rule;
pub use causes::Cause;
pub use draft::Draft;
use fit::Fit;
pub use fit::fit;
pub use overrun::Overrun;
use search::allows;
use sightings::Sighting;

#[derive(Default)]
pub struct Diagnosis {
    /// In the order to mend them.
    pub mistakes: Vec<Mistake>,
    /// Those that fit the runs, but could not be told apart or were not put to the test.
    pub guesses: Vec<Mistake>,
    /// What the first mistake comes from in this program, and on which line.
    pub cause: Option<Cause>,
    pub line: Option<usize>,
    pub draft: Option<Draft>,
    /// Whether the first mistake shows in the failure that is shown.
    pub is_explained: bool,
    /// Whether some failure is left that the mistakes do not explain.
    pub is_more_wrong: bool,
    /// That game, as a model with those mistakes plays it.
    pub modelled: Option<Recording>,
    /// Then little was seen that could have refuted a name.
    is_body_unseen: bool,
    /// Whether the first mistake only names the step that goes wrong.
    is_symptom: bool,
    fit: Fit,
}

impl Diagnosis {
    /// From the answers alone. `fitted` is from before the input was shrunk to that of `trial`.
    pub fn new(mut fitted: Fit, lab: &mut Lab, trial: &Trial) -> Result<Self, Trouble> {
        if fitted.is_refuted(lab.trials()) {
            fitted = fit(lab)?;
        }
        if plain::never_ends(trial, lab.trials()) {
            fitted.plain.insert(0, (trial.rule, Mistake::NeverEnds));
            fitted.is_complete = true;
        }
        Ok(Self::settled(fitted, trial, &[], None))
    }

    /// The same, once the variables have had their say.
    pub fn held_against(&self, seen: &Observation, trial: &Trial) -> Self {
        let (mut fit, sightings) = (self.fit.clone(), sightings::all(seen));
        let games = || seen.drills.iter().chain([&seen.game]);
        let fitted = Vec::from_iter(games().filter(|it| Some(Rule::of(&it.puzzle)) <= fit.reached));
        fit.models.retain(|model| !fitted.iter().any(|game| sightings::strays_from(game, model)));
        for &mistake in Mistake::ALL.iter().filter(|&&it| sightings::rules_out(seen, it)) {
            fit.models.retain(|model| !model.mistakes().contains(&mistake));
            fit.plain.retain(|&(_, plain)| plain != mistake);
        }
        for Sighting { mistake, .. } in &sightings {
            let makes_it = |model: &Model| model.mistakes().contains(mistake);
            if fit.models.iter().any(makes_it) {
                fit.models.retain(makes_it);
            }
        }

        let mut found = Self::settled(fit, trial, &sightings, Draft::of(seen, trial));
        found.is_body_unseen = seen.roles.bodies.is_empty();
        // With no head seen, a model of a few other games may fit a program of another puzzle.
        if seen.roles.next.is_none() && !found.is_explained && found.is_more_wrong {
            found.mistakes.retain(|&it| sightings.iter().any(|seen| seen.mistake == it));
            found.guesses.clear();
        }
        if let Some(first) = found.first() {
            let cause = Cause::of(first, seen);
            let sighted = sightings.iter().find(|it| it.mistake == first).and_then(|it| it.line);
            found.line = cause.as_ref().and_then(|&(_, line)| line).or(sighted);
            found.cause = cause.map(|(cause, _)| cause);
        }
        let is_unnamed = !found.is_explained && found.draft.is_none();
        if let Some((symptom, line)) = symptom::of(seen).filter(|_| is_unnamed) {
            found.put_first(symptom);
            (found.is_symptom, found.line) = (true, line);
            found.is_more_wrong = false;
        }
        // Its second and its values are known, which say more.
        if seen.crash().is_some() {
            found.guesses.clear();
        }
        found
    }

    /// Whether a fix can no longer change the names. Those that explain only some of the failures
    /// may fit by chance. An array is thought too small because only the largest games fail, but
    /// rubbish in memory shows there too.
    pub fn is_final(&self) -> bool {
        let is_doubtful = self.is_more_wrong || self.is_body_unseen || self.is_symptom;
        self.is_explained && !is_doubtful && self.first() != Some(Mistake::ArrayTooSmall)
    }

    fn first(&self) -> Option<Mistake> {
        self.mistakes.first().copied()
    }

    /// A whole fix settles what answers and variables left open. It mends `shown` in that game, and
    /// `all` in all, where None is an edit with no name. What else was suspected is not there.
    pub fn explain_by(&mut self, shown: &[Mistake], all: &[Option<Mistake>]) {
        if self.is_final() {
            return;
        }
        // One edit that mends every failure is not the mistake that explains only some.
        let may_be_unnamed = all.contains(&None) && (all.len() > 1 || !self.is_more_wrong);
        let own = self.first().filter(|&it| all.contains(&Some(it)) || may_be_unnamed);
        let own = own.filter(|_| self.is_explained && (!self.is_symptom || shown.is_empty()));
        let first = own.or(shown.iter().copied().min());
        let others =
            BTreeSet::from_iter(all.iter().flatten().copied().filter(|&it| Some(it) != first));
        self.mistakes = first.into_iter().chain(others).collect();
        self.guesses.clear();
        (self.is_explained, self.is_more_wrong) = (first.is_some(), false);
        if own.is_none() {
            (self.cause, self.line) = (None, None);
        }
    }

    /// A first step makes the failing rule hold by mending `shown`. The rest may still be there.
    pub fn begin_with(&mut self, shown: &[Mistake]) {
        let is_open = !self.is_explained || self.is_symptom;
        let Some(first) = shown.iter().copied().min().filter(|_| is_open) else { return };
        self.mistakes.drain(..usize::from(self.is_symptom));
        self.put_first(first);
        self.guesses.clear();
        self.is_more_wrong = true;
    }

    fn put_first(&mut self, first: Mistake) {
        self.mistakes.retain(|&it| it != first);
        self.mistakes.insert(0, first);
        (self.is_explained, self.cause, self.line) = (true, None, None);
    }

    fn settled(fit: Fit, trial: &Trial, sightings: &[Sighting], draft: Option<Draft>) -> Self {
        let model = fit.models.iter().find(|model| {
            trial.behaviour.is_some() && model.predict(&trial.puzzle) == trial.behaviour
        });
        let stands = |mistake: Mistake| {
            !sightings.iter().any(|it| it.refutes(mistake))
                && draft.is_none_or(|draft| !draft.excuses(mistake))
        };
        let (sure, mut guesses) = fit.names();
        let modelled = sure.into_iter().map(|(rule, mistake)| match model {
            Some(model) if model.mistakes().contains(&mistake) => {
                (mistake, rule, !allows(&model.without(mistake), trial))
            }
            _ => (mistake, rule, rule == trial.rule),
        });
        let sighted = sightings.iter().map(|it| {
            let rule = it.mistake.settled_by();
            (it.mistake, rule, it.is_in_shown_game || rule <= trial.rule)
        });
        let mut named = Vec::from_iter(modelled.chain(sighted).filter(|it| stands(it.0)));
        named.sort_by_key(|&(_, rule, shows_here)| (!shows_here, rule));
        let mut mistakes: Vec<Mistake> = Vec::new();
        for &(mistake, ..) in &named {
            mistakes.extend((!mistakes.contains(&mistake)).then_some(mistake));
        }
        guesses.retain(|guess| stands(*guess) && !mistakes.contains(guess));

        let is_all_named = |model: &&Model| {
            let made = model.mistakes();
            !made.is_empty() && made.iter().all(|made| mistakes.contains(made))
        };
        Self {
            modelled: model.filter(is_all_named).and_then(|model| model.record(&trial.puzzle)),
            // What was only sighted may well be all that the models could not explain.
            is_more_wrong: !fit.is_complete && sightings.iter().all(|it| fit.suspects(it.mistake)),
            is_explained: named.first().is_some_and(|&(.., shows_here)| shows_here),
            is_body_unseen: false,
            is_symptom: false,
            cause: None,
            line: None,
            mistakes,
            guesses,
            draft,
            fit,
        }
    }
}
