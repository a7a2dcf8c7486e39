//! What a fix must survive before it is shown.

use std::collections::BTreeSet;

use super::disguises::{self, Before};
use super::trials::{Game, Lost, SHOWN, Trials};
use super::{Patch, Patient, Why, idle, least, leftovers, smells, unset};
use crate::generate;
use crate::program::checks::RemarkKind;
use crate::program::{Batch, Program, Run, Source, Start};
use crate::puzzle::Puzzle;
use crate::syntax::Tree;

/// How many games a fix must pass that had no part in finding it.
pub const FURTHER_GAMES: usize = 400;
const FURTHER_SEED: u64 = 0x5eed_f1f0;
/// How many games are run once more in processes of their own, and under the sanitizers.
const FRESH_GAMES: usize = 4;
const CHECKED_GAMES: usize = 24;
/// A leftover may have been all that needed another.
const LEFTOVER_SEARCHES: usize = 2;

pub struct Proof {
    pub patch: Patch,
    pub mended: Source,
}

pub enum Outcome {
    Holds(Proof),
    /// With the game that it lost, which is now one of the trials' own.
    Fails(Lost),
    /// Its copy passes, but the sanitizers object or the real build fails.
    Lucky,
    /// It does not build, has new code that does nothing, or two of its faults cancel.
    Unsound,
}

pub struct Prover {
    /// Each proof takes new ones, since the search learns from those that fail.
    further: Box<dyn Iterator<Item = Puzzle>>,
    /// Small games that the learner's own program plays right.
    passing: Vec<Puzzle>,
    before: Before,
    /// Whether it printed one word at most.
    was_quiet: bool,
}

impl Prover {
    pub fn new(suite: &[Puzzle], patient: &Patient) -> Self {
        let suite = suite.to_vec();
        let further = generate::suite(FURTHER_SEED).filter(move |game| !suite.contains(game));
        Self {
            further: Box::new(further),
            passing: patient.passing.iter().take(CHECKED_GAMES).cloned().collect(),
            before: patient.seen.map(Before::new).unwrap_or_default(),
            was_quiet: patient.run.output.split_whitespace().count() <= 1,
        }
    }

    /// Proves the least part of `patch` that is a fix. Its copy has passed the small games.
    pub fn prove(&mut self, trials: &mut Trials, patch: &Patch) -> Outcome {
        let games = trials.all();
        // In C and C++ it must be right both unoptimised among other copies, and optimised alone.
        let is_tried_first = trials.dialect.leaves_rubbish() || patch.parts().len() > 1;
        let copy = is_tried_first
            .then(|| trials.play(std::slice::from_ref(patch), &games, |_| true).remove(0));
        let mut outcome = match copy {
            Some(None) => Outcome::Unsound,
            Some(Some(lost)) if !lost.games.is_empty() => Outcome::Fails(lost),
            _ => tidied(trials, patch.clone(), &games)
                .and_then(|tidy| self.confirm(trials, tidy))
                .unwrap_or(Outcome::Unsound),
        };
        // From here on such luck loses games, so its cure is sought, and is not dropped as needless.
        if matches!(outcome, Outcome::Lucky) && !trials.checks_bounds {
            trials.checks_bounds = true;
            let ladder = trials.ladder.clone();
            return match trials.play(std::slice::from_ref(patch), &ladder, |_| false).remove(0) {
                Some(lost) if !lost.games.is_empty() => Outcome::Fails(lost),
                _ => self.prove(trials, patch),
            };
        }
        if let Outcome::Fails(lost) = &mut outcome {
            lost.games.truncate(1);
            lost.unanswered = 0;
            let is_new =
                |game: &usize| trials.games[*game].is_small() && !trials.ladder.contains(game);
            trials.ladder.extend(Some(lost.games[0]).filter(is_new));
        }
        outcome
    }

    /// Builds the very file that would be saved, as the judge would build it.
    fn confirm(&mut self, trials: &mut Trials, patch: Patch) -> Option<Outcome> {
        let (source, subject) = (trials.source, trials.subject);
        let text = patch.apply(&source.original);
        let [before, after] = [&source.original, &text].map(|it| Tree::study(it, source.language));
        let (before, after) = (before?, after?);
        let adds_idle_code = smells::count(&after) > smells::count(&before);
        if smells::has_new_twin_terms(&after, &source.original)
            || adds_idle_code
            || smells::has_abandoned_search(&before, &after)
            || smells::has_frozen_number(&before, &after)
            || patch.is_blind() && self.before.is_disguised_by(trials, &patch)
            || patch.has(|why| *why == Why::StartPlace)
                && trials.observe(&patch, None).is_some_and(|seen| disguises::starts_outside(&seen))
        {
            return None;
        }
        let mended = Source::new(&source.name, source.language, &source.encode(&text)?);
        let program = subject.program.rebuilt(mended.clone())?;

        let known = trials.games.iter().map(|game| game.puzzle.clone());
        let further = self.further.by_ref().filter(|puzzle| *puzzle != trials.games[SHOWN].puzzle);
        let mut games = Vec::from_iter(known.chain(further.take(FURTHER_GAMES)).map(Game::new));
        for (start, count) in [(Start::Fresh, FRESH_GAMES), (Start::Shared, games.len())] {
            trials.charge(trials.prices.proof / 2);
            let batch = Batch {
                inputs: &inputs(games[..count].iter().map(|game| &game.puzzle)),
                start,
                with_files: subject.with_files,
                patience: None,
                stops: &|index, run| !games[index].is_won_by(run),
            };
            let mut runs = program.run(&batch).ok()?;
            if let Some(lost) = games.iter().zip(&runs).position(|(game, run)| !game.is_won_by(run))
            {
                // Its copy has won that game.
                if lost < trials.games.len()
                    && trials.dialect.leaves_rubbish()
                    && !trials.checks_bounds
                {
                    return Some(Outcome::Lucky);
                }
                trials.games.push(games.swap_remove(lost));
                return Some(Outcome::Fails(Lost {
                    games: vec![trials.games.len() - 1],
                    unanswered: 0,
                    run: runs.swap_remove(lost),
                }));
            }
            // The last number counts as the answer, so one for each second would pass.
            let floods = patch.is_blind() && self.was_quiet && runs.iter().any(prints_only_numbers);
            (runs.len() == count && !floods).then_some(())?;
        }
        Some(match self.is_lucky(trials, &*program, &mended, &patch) {
            true => Outcome::Lucky,
            false => Outcome::Holds(Proof { patch, mended }),
        })
    }

    /// Whether the sanitizers object to a line of the mended program. They may only object to an
    /// unchanged line that the learner's program gets away with too, in games that it plays right.
    fn is_lucky(
        &self,
        trials: &Trials,
        program: &dyn Program,
        mended: &Source,
        patch: &Patch,
    ) -> bool {
        let (subject, all) = (trials.subject, trials.all());
        let spread = all.iter().rev().step_by(all.len().div_ceil(CHECKED_GAMES));
        let games =
            inputs([&SHOWN].into_iter().chain(spread).map(|&game| &trials.games[game].puzzle));
        let faults =
            |program: &dyn Program, source: &Source, inputs: &[String]| -> BTreeSet<String> {
                let remarks = program.remarks(inputs, subject.with_files).into_iter();
                let seen = remarks.filter(|remark| remark.kind != RemarkKind::Warning);
                seen.map(|remark| source.line(remark.line).unwrap_or_default().trim().into())
                    .collect()
            };
        let now = faults(program, mended, &games);
        let own = || {
            subject
                .source()
                .map(|source| faults(subject.program, source, &inputs(self.passing.iter())))
        };
        // A larger array also moves what a stray index overwrites, which cures nothing.
        let grows = patch.has(Why::makes_room);
        !now.is_empty() && (grows || !own().is_some_and(|own| now.is_subset(&own)))
    }
}

/// The least part of `patch` that passes `games`, with nothing left that it has made needless.
fn tidied(trials: &mut Trials, patch: Patch, games: &[usize]) -> Option<Patch> {
    let patch = least::needed(trials, patch, games);
    let patch = least::without_overwritten(trials, patch, games);
    let patch = least::without_made_up_turn(trials, patch, games)?;
    let mut patch = idle::cleared(trials, patch);
    for _ in 0..LEFTOVER_SEARCHES {
        let Some(tidy) = leftovers::removed(trials, &patch, games) else { break };
        patch = idle::cleared(trials, tidy);
    }
    Some(unset::with_grids_cleared(trials, patch))
}

/// Two or more. A print for debugging mostly has a label.
fn prints_only_numbers(run: &Run) -> bool {
    let mut lines = run.output.trim().lines();
    lines.clone().count() > 1 && lines.all(|line| line.trim().parse::<i64>().is_ok())
}

fn inputs<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) -> Vec<String> {
    puzzles.map(Puzzle::to_string).collect()
}
