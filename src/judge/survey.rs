//! Runs a list of cases, leaving out only those that the program's debugging output drowns.

use super::lab::Lab;
use super::{Progress, Trial, Verdict};
use crate::generate::SAMPLES;
use crate::program::Trouble;
use crate::puzzle::Puzzle;
use crate::rule::Rule;

/// All three samples and one more, which leaves some for shrinking.
const MOST_CUT_OFFS: usize = 4;
/// The samples, and the games of the first two rules.
const OPENING: usize = 12;
/// Printing less than this makes no program slow.
const LEAST_FLOOD: u64 = 32 << 10;

/// The samples, and then rule by rule, the lightest first.
pub fn in_order(suite: &[Puzzle]) -> Vec<&Puzzle> {
    let mut cases: Vec<&Puzzle> = suite.iter().collect();
    cases[SAMPLES.len().min(suite.len())..]
        .sort_by_cached_key(|case| (Rule::of(case), volume(case)));
    cases
}

/// Runs `cases` until one `stops` or too many are cut off, and counts those left out as drowned.
pub fn run(lab: &mut Lab, cases: &[&Puzzle], stops: fn(&Trial) -> bool) -> Result<usize, Trouble> {
    let (mut pending, mut drowned) = (cases.to_vec(), 0);
    loop {
        pending.retain(|case| lab.known(case).is_none());
        let has_stopped = cases.iter().filter_map(|case| lab.known(case)).any(stops);
        if pending.is_empty() || has_stopped || !lab.can_afford(MOST_CUT_OFFS) {
            return Ok(drowned);
        }
        // Crashes can be slow, and after these nothing more would be learnt.
        let opening = pending.len().min(OPENING.saturating_sub(lab.trials().len()));
        if opening == 0 && lab.trials().iter().all(Trial::crashes) {
            return Ok(drowned);
        }
        lab.run_until(if opening > 0 { &pending[..opening] } else { &pending }, stops)?;
        let Some(last) = lab.trials().last().filter(|last| last.is_cut_off()).cloned() else {
            continue;
        };
        if !is_drowned(&last, lab.trials()) {
            (lab.observer)(Progress::CutOff(&last));
            continue;
        }
        // Where leaving cases out would be all that keeps it from "accepted", it gets all its time.
        let is_spotless =
            |trial: &Trial| trial.is_cut_off() || !trial.fails() && !trial.has_extra_output();
        if last.verdict == Verdict::TimeLimit
            && lab.trials().iter().all(is_spotless)
            && lab.become_patient()
        {
            continue;
        }
        lab.forget(|trial| trial.puzzle == last.puzzle);
        pending.retain(|case| lab.known(case).is_none());
        let (before, bearable) = (pending.len(), volume(&last.puzzle) / 4);
        pending.retain(|case| volume(case) < bearable);
        drowned += before - pending.len();
    }
}

/// Whether a run was cut off by no more output than the runs that ended lead one to expect.
fn is_drowned(cut_off: &Trial, trials: &[Trial]) -> bool {
    let ended = trials.iter().filter(|trial| !trial.is_cut_off());
    let Some(loudest) = ended.max_by_key(|trial| trial.run.printed) else { return false };
    let growth = volume(&cut_off.puzzle).div_ceil(volume(&loudest.puzzle));
    let expected = loudest.run.printed.saturating_mul(4 * growth);
    let prints_as_it_goes = loudest.run.printed >= loudest.answer.max(64);
    cut_off.verdict != Verdict::MemoryLimit
        && cut_off.rule == Rule::Limits
        && prints_as_it_goes
        && (LEAST_FLOOD..=expected).contains(&cut_off.run.printed)
        // An endless loop may come after some printing, so most of the time must be explained.
        && (cut_off.verdict == Verdict::OutputLimit || is_time_explained(cut_off, loudest))
}

/// Whether it printed about as fast as a run that ended.
fn is_time_explained(cut_off: &Trial, loudest: &Trial) -> bool {
    let pace =
        |trial: &Trial| u128::from(trial.run.printed) * 1000 / trial.run.time.as_millis().max(1);
    pace(cut_off) * 4 >= pace(loudest)
}

/// What a program prints that shows its whole board every second.
fn volume(puzzle: &Puzzle) -> u64 {
    crate::solve(puzzle).second * puzzle.size().pow(2)
}
