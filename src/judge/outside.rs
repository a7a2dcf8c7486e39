//! Files of the learner's machine, which make a failure say nothing of the game.

use super::Trial;
use super::lab::Lab;
use crate::program::{OutsideFile, Reach, Trouble};

pub enum Outside {
    /// The failure may be due to these alone.
    Explains(Vec<OutsideFile>),
    /// It reads these, or is refused them, and plays all the same.
    Beside(Vec<OutsideFile>),
}

pub fn look(lab: &Lab, failure: Option<&Trial>) -> Result<Outside, Trouble> {
    let Some(trial) = failure.or(lab.trials().first()) else { return Ok(Outside::Beside(vec![])) };
    let mut files = lab.outside_files(trial)?;
    if failure.is_some() && !files.is_empty() {
        // A file that is also missed in a game which it gets through does not stop it.
        let first_number = lab.trials().iter().find_map(|trial| trial.run.number());
        let plays = |trial: &&Trial| {
            !trial.crashes() && trial.run.number().is_some_and(|it| Some(it) != first_number)
        };
        let survived = lab.trials().iter().find(plays).map(|trial| lab.outside_files(trial));
        let survived = survived.transpose()?.unwrap_or_default();
        if files.iter().any(|file| !survived.contains(file)) {
            return Ok(Outside::Explains(files));
        }
    }
    files.retain(|file| matches!(file.reach, Reach::Write | Reach::Read));
    Ok(Outside::Beside(files))
}
