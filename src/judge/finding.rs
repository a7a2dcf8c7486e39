//! From a failure to its smallest input.

use super::confirm::{self, Confirmation};
use super::lab::Lab;
use super::{Modeller, Progress, Trial, shrink};
use crate::game::Recording;
use crate::program::{Start, Trouble};

pub struct Finding {
    /// The smallest failure of the first rule that fails, or the user's own case.
    pub trial: Trial,
    /// A run of the same input that came out otherwise.
    pub other_run: Option<Trial>,
    /// A crash on another input, if `trial` is none.
    pub crash: Option<Trial>,
}

impl Finding {
    pub(super) fn bare(trial: Trial) -> Self {
        Self { trial, other_run: None, crash: None }
    }

    /// `own` is the user's failing case, which is shown as it is. `None` if the scouts misled.
    pub(super) fn investigate(
        lab: &mut Lab,
        own: Option<Trial>,
        modeller: Modeller,
    ) -> Result<Option<Self>, Trouble> {
        let model = modeller(lab)?;
        let scout = match own {
            Some(own) => own,
            None => {
                shrink::smallest(lab, Trial::fails, model.as_ref())?.expect("a case has failed")
            }
        };
        (lab.observer)(Progress::Confirming(&scout));
        Ok(match confirm::failure(lab, &scout)? {
            Confirmation::Doubted => None,
            Confirmation::Varies { shown, other } => {
                Some(Self { other_run: Some(*other), ..Self::bare(shown) })
            }
            Confirmation::Holds(trial) if trial.crashes() => Some(Self::bare(trial)),
            Confirmation::Holds(trial) => {
                Some(Self { crash: other_crash(lab)?, ..Self::bare(trial) })
            }
        })
    }

    /// The second at which things go wrong: where `theirs` parts from the right game, or else
    /// where the first of the two answers falls.
    pub fn parting(&self, right: &Recording, theirs: Option<&Recording>) -> u64 {
        let printed = self.trial.run.number().and_then(|number| u64::try_from(number).ok());
        let Some(theirs) = theirs else {
            return printed
                .filter(|&second| second > 0)
                .unwrap_or(u64::MAX)
                .min(right.last_second());
        };
        let shared = right.last_second().min(theirs.last_second());
        let state = |game: &Recording, second| {
            let frame = game.frame(second);
            (frame.body, frame.outcome.is_some())
        };
        (0..shared).find(|&second| state(right, second) != state(theirs, second)).unwrap_or(shared)
    }
}

fn other_crash(lab: &mut Lab) -> Result<Option<Trial>, Trouble> {
    let Some(scout) = shrink::smallest(lab, Trial::crashes, None)? else { return Ok(None) };
    Ok(lab.repeat(&[&scout.puzzle], Start::Fresh)?.pop().filter(Trial::crashes))
}
