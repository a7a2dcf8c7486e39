//! Mistakes that are told without a model of the game.

use crate::complaints::{self, Hint};
use crate::judge::{Trial, Verdict};
use crate::mistakes::Mistake;
use crate::program::{Behaviour, Exit};
use crate::rule::Rule;

/// What the program does whatever the input, if it is always the same.
pub fn constant(trials: &[Trial]) -> Option<Behaviour> {
    let first = trials.first()?;
    let is_varied = trials.iter().any(|trial| trial.answer != first.answer);
    first
        .behaviour
        .filter(|_| is_varied && trials.iter().all(|trial| trial.behaviour == first.behaviour))
}

/// Each with the first rule on which it shows.
pub fn mistakes(trials: &[Trial]) -> Vec<(Rule, Mistake)> {
    let first_rule = |shows: &dyn Fn(&Trial) -> bool| {
        trials.iter().filter(|trial| shows(trial)).map(|trial| trial.rule).min()
    };
    let is_silent =
        |trial: &Trial| trial.run.exit == Exit::Normal && trial.run.output.trim().is_empty();
    // Up to 2, a game may be ending at once; from 99 on, a loop may be running to its bound.
    let is_made_up = matches!(constant(trials), Some(Behaviour::Prints(3..99)));
    let prints_its_answer = |trial: &Trial| {
        trial.answers_with_exit_code()
            && (!trial.has_extra_output() || trial.run.number() == Some(trial.answer as i64))
    };
    // In a short game, it is a recursion that never ends.
    let overflows = |trial: &Trial| {
        trial.crashes() && complaints::hint(&trial.run) == Some(Hint::DeepRecursion)
    };
    let depth =
        first_rule(&recurses_too_deep).filter(|_| first_rule(&overflows) == Some(Rule::Limits));
    let signs = [
        (Mistake::PrintsNothing, trials.iter().all(is_silent).then_some(Rule::StraightToWall)),
        (Mistake::IgnoresInput, is_made_up.then_some(Rule::StraightToWall)),
        (Mistake::ExitCodeNotZero, first_rule(&prints_its_answer)),
        (Mistake::RecursionTooDeep, depth),
    ];
    signs.into_iter().filter_map(|(mistake, rule)| Some((rule?, mistake))).collect()
}

pub fn recurses_too_deep(trial: &Trial) -> bool {
    const LONG_GAME: u64 = 300;
    trial.crashes()
        && trial.answer > LONG_GAME
        && complaints::hint(&trial.run) == Some(Hint::DeepRecursion)
}

/// Whether only an endless loop explains this confirmed run. No small game takes long or prints
/// much, but one large allocation would fail on every game.
pub fn never_ends(shown: &Trial, trials: &[Trial]) -> bool {
    let is_endless = match shown.verdict {
        Verdict::TimeLimit | Verdict::OutputLimit => true,
        Verdict::MemoryLimit => trials
            .iter()
            .any(|trial| !trial.is_cut_off() && trial.puzzle.size() >= shown.puzzle.size()),
        _ => false,
    };
    is_endless && shown.rule < Rule::Limits
}
