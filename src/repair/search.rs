//! Observes the program, mends the step that goes wrong, and observes it again.
//!
//! ```text
//! the program ──── the walls ──── the turn ──── the tail
//! fails 30     │   fails 21       fails 4       fails none: to the proof
//!              └── t++ to t += 2
//!                  fails 28: an accident, which will rarely get a turn
//! ```
//!
//! The attempt that goes on is the one that fails least, has had the fewest blind edits tried on it,
//! and got where it is by the least doubtful ones.

use std::cmp::Reverse;

use super::disguises::is_mirrored;
use super::ideas::{self, Idea};
use super::proof::{Outcome, Proof, Prover};
use super::trials::{Lost, SHOWN, Trials};
use super::{Edit, Patch, Patient, Rank, Scene, Why};
use crate::complaints::Complaint;
use crate::mistakes::Mistake;
use crate::observe::{Observation, Watched};
use crate::program::Behaviour;

const MOST_ROUNDS: usize = 7;
/// How many of a batch's improvements are kept, and how many that pass the ladder are put to the proof.
const MOST_KEPT: usize = 3;
/// How many proofs may fail and leave the search its budget. A copy that gets so far is nearly mended.
const MOST_REPRIEVES: usize = 2;
/// The weight of a loss from which on a slight gain says little.
const MANY_LOST: usize = 24;

pub struct Attempt {
    pub patch: Patch,
    pub lost: Lost,
    /// The ideas still to try on it. None until it has been observed.
    waiting: Option<Vec<Idea>>,
    blind_tries: usize,
    rounds: usize,
    doubt: usize,
}

pub struct Search<'a, 'b> {
    trials: &'b mut Trials<'a>,
    prover: &'b mut Prover,
    /// That of the most doubtful ideas to try.
    last_rank: Rank,
    reprieves: usize,
    pub attempts: Vec<Attempt>,
}

impl Attempt {
    pub fn new(patch: Patch, lost: Lost, rounds: usize, doubt: usize) -> Self {
        Self { patch, lost, waiting: None, blind_tries: 0, rounds, doubt }
    }

    /// How unpromising it is to go on with it. What the roles propose is cheap to try.
    fn distance(&self, batch: usize) -> usize {
        let is_blind =
            self.waiting.iter().flatten().next().is_some_and(|idea| idea.rank > Rank::Likely);
        let effort = if is_blind { self.blind_tries + 2 * batch } else { batch / 4 };
        effort * (self.lost.weight() + 6).pow(2) * self.doubt / (self.rounds + 4)
    }
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(trials: &'b mut Trials<'a>, prover: &'b mut Prover, last_rank: Rank) -> Self {
        Self { trials, prover, last_rank, reprieves: 0, attempts: Vec::new() }
    }

    /// `start` is what it took to make the program compile.
    pub fn run(&mut self, start: Patch, patient: &Patient) -> Option<Proof> {
        let lost = Lost { games: vec![SHOWN], unanswered: 0, run: patient.run.clone() };
        let mut first = Attempt::new(start, lost, 0, 1);
        let mut ideas = patient.seen.map(|seen| self.ideas(&first, seen, patient.mistakes));

        // What the variables show is tried at once, beside the program as it is.
        let mut opening = vec![Idea { edits: Vec::new(), rank: Rank::Sure }];
        opening.extend(
            ideas.iter_mut().flat_map(|all| all.extract_if(.., |it| it.rank == Rank::Sure)),
        );
        let mut children = self.extend(&first, &opening);
        let own = children.first().filter(|child| child.patch.parts() == first.patch.parts())?;
        if !own.lost.games.is_empty() {
            first.lost = children.remove(0).lost;
        } else if first.patch.parts().is_empty() {
            // A failure in a small game that a copy does not repeat was a matter of luck.
            self.trials.checks_bounds = self.trials.games[SHOWN].is_small();
            children.remove(0);
        }
        children.iter_mut().for_each(|child| child.doubt = doubt_of(&child.lost, &first.lost));
        self.attempts.push(Attempt { waiting: ideas, ..first });
        self.pursue(children)
    }

    /// Proves those of `children` that lose nothing, and goes on from the others.
    pub fn pursue(&mut self, mut children: Vec<Attempt>) -> Option<Proof> {
        loop {
            let (mut finalists, climbers): (Vec<_>, _) =
                children.into_iter().partition(|it| it.lost.games.is_empty());
            self.keep(climbers);
            // One that still prints in every second would use the budget up in the large games.
            let is_quiet = |patch: &Patch| {
                patch.has(|why| matches!(why, Why::Debugging | Why::SecondSolution))
            };
            // More room is the likeliest to pass by luck.
            finalists.sort_by_key(|Attempt { patch, .. }| {
                let size = (patch.parts().len(), !patch.only_removes());
                (!is_quiet(patch), patch.has(Why::makes_room), size)
            });
            let shortcut = finalists.first().and_then(|first| self.shortcut(first));
            for finalist in shortcut.into_iter().chain(finalists).take(MOST_KEPT) {
                match self.prover.prove(self.trials, &finalist.patch) {
                    Outcome::Holds(proof) => return Some(proof),
                    Outcome::Fails(lost) => {
                        self.keep(vec![Attempt { lost, ..finalist }]);
                        self.reprieves += 1;
                        if self.reprieves <= MOST_REPRIEVES {
                            self.trials.prolong();
                        }
                    }
                    Outcome::Lucky | Outcome::Unsound => {}
                }
                if self.trials.is_spent() {
                    return None;
                }
            }
            children = self.advance()?;
        }
    }

    /// One edit that does what `finalist` took several for, with a blind one among them: the others
    /// may only have led up to it, or have been made up for by it. Or a removal that does what a
    /// blind edit did, which may only have made up for that statement.
    fn shortcut(&mut self, finalist: &Attempt) -> Option<Attempt> {
        let Attempt { patch, rounds, .. } = finalist;
        (patch.is_blind() && (*rounds > 1 || !patch.only_removes())).then_some(())?;
        let at = self.attempts.iter().position(|it| it.patch.parts().is_empty())?;
        let mut start = self.attempts.remove(at);

        let removes = |idea: &Idea| matches!(idea.edits[0].why, Why::Needless(_));
        let is_near = |idea: &Idea| {
            let mut splices = idea.edits.iter().flat_map(|edit| &edit.splices);
            splices.any(|it| patch.is_near(&self.trials.source.original, it))
        };
        let is_rival = |idea: &mut Idea| removes(idea) || *rounds > 1 && is_near(idea);
        // Its own slips come first, since a move that has taken one in cannot be dropped alone.
        let is_own = |idea: &mut Idea| {
            let Why::Slip { new, .. } = &idea.edits[0].why else { return false };
            patch.has(|why| matches!(why, Why::Slip { new: own, .. } if own == new))
        };
        let mut ideas = Vec::new();
        if let Some(all) = &mut start.waiting {
            ideas.extend(all.extract_if(.., is_own));
            let most = 3 * self.trials.prices.ideas_in_a_batch;
            ideas.extend(all.extract_if(.., is_rival).take(most));
        }
        let children = self.extend(&start, &ideas);
        self.attempts.insert(at, start);
        children.into_iter().find(|child| child.lost.games.is_empty())
    }

    /// Tries the next batch of ideas on the most promising attempt, if the budget allows.
    fn advance(&mut self) -> Option<Vec<Attempt>> {
        let batch = self.trials.prices.ideas_in_a_batch;
        let is_open =
            |&at: &usize| self.attempts[at].waiting.as_ref().is_none_or(|it| !it.is_empty());
        let open = (0..self.attempts.len()).filter(is_open).filter(|_| !self.trials.is_spent());
        let at = open.min_by_key(|&at| self.attempts[at].distance(batch))?;
        let mut attempt = self.attempts.remove(at);
        let mut waiting = attempt.waiting.take().unwrap_or_else(|| self.observed_ideas(&attempt));
        let mut count =
            waiting.iter().take_while(|idea| idea.rank <= Rank::Likely).take(batch).count();
        if count == 0 {
            // The budget is looked at between batches, and a few such copies can use it all up.
            let most = if self.trials.was_cut_off { batch } else { 4 * batch };
            count = (attempt.blind_tries + batch).min(most).min(waiting.len());
            attempt.blind_tries += count;
        }
        let children = self.extend(&attempt, &Vec::from_iter(waiting.drain(..count)));
        self.attempts.insert(at, Attempt { waiting: Some(waiting), ..attempt });
        Some(children)
    }

    fn observed_ideas(&mut self, attempt: &Attempt) -> Vec<Idea> {
        let small = attempt.lost.games.iter().copied().find(|&it| self.trials.games[it].is_small());
        let seen = self.trials.observe(&attempt.patch, small);
        seen.map_or(Vec::new(), |seen| self.ideas(attempt, &seen, &[]))
    }

    fn ideas(&self, attempt: &Attempt, seen: &Observation, mistakes: &[Mistake]) -> Vec<Idea> {
        let mut scene = Scene::new(seen, mistakes, self.trials.games[attempt.lost.games[0]].rule);
        let source = self.trials.source.edited(&seen.tree.text);
        // A copy's crash is on the line that the trace stopped at, whatever its own words say.
        let line = |game: &Watched| game.crashed_at(&seen.tree).map(|it| it.line());
        let runs = scene.games.iter().map(|game| (&game.trace.run, line(game)));
        let crashes = runs
            .chain([(&attempt.lost.run, None)])
            .filter(|(run, _)| run.behaviour() == Some(Behaviour::Crashes));
        let complaint = |(run, line)| Complaint { line, ..Complaint::of_crash(run, Some(&source)) };
        scene.complaints = crashes.map(complaint).collect();
        let mut ideas = ideas::all(&scene);
        ideas.retain(|idea| idea.rank <= self.last_rank);
        // What was put right once and still looks wrong is no longer sure.
        let is_again = |edit: &Edit| attempt.patch.has(|why| *why == edit.why);
        for idea in ideas.iter_mut().filter(|idea| idea.edits.iter().all(is_again)) {
            idea.rank = idea.rank.max(Rank::Likely);
        }
        // A blind edit may just have taken the learner's own queue apart, or their last leg.
        let builds_anew =
            |idea: &Idea| matches!(idea.edits[0].why, Why::NeedsQueue(_) | Why::LastLegDiffers);
        ideas.retain(|idea| !(attempt.patch.is_blind() && builds_anew(idea)));
        // A last leg that does not hold gets no second behind it.
        let is_leg = |why: &Why| *why == Why::LastLeg;
        ideas.retain(|idea| !(attempt.patch.has(is_leg) && is_leg(&idea.edits[0].why)));
        // A hit that left only the loop over the turns did end the game, until that leg came behind it.
        for edit in ideas.iter_mut().flat_map(|idea| &mut idea.edits) {
            if edit.why == Why::HitEndsNothing && attempt.patch.has(is_leg) {
                edit.why = Why::LastLeg;
            }
        }
        ideas
    }

    /// What comes of each idea that does better than `parent`, or that is sure.
    fn extend(&mut self, parent: &Attempt, ideas: &[Idea]) -> Vec<Attempt> {
        let text = self.trials.text(&parent.patch);
        let patches =
            Vec::from_iter(ideas.iter().map(|idea| parent.patch.then(&text, &idea.edits)));
        let is_blind = ideas.iter().all(|idea| idea.rank > Rank::Likely);
        let results = self.trials.climb(&patches, &parent.lost.games, is_blind);
        let child = |((idea, patch), lost): ((&Idea, Patch), Option<Lost>)| {
            let gains = |lost: &Lost| match idea.rank {
                Rank::Sure => true,
                Rank::Likely => lost.weight() < parent.lost.weight(),
                _ => lost.games.len() < parent.lost.games.len(),
            };
            let lost = lost.filter(|lost| gains(lost) && !is_mirrored(&patch))?;
            let doubt = (idea.rank as usize).clamp(1, 3) * doubt_of(&lost, &parent.lost);
            Some(Attempt::new(patch, lost, parent.rounds + 1, parent.doubt * doubt))
        };
        ideas.iter().zip(patches).zip(results).filter_map(child).collect()
    }

    fn keep(&mut self, mut climbers: Vec<Attempt>) {
        climbers.retain(|climber| climber.rounds < MOST_ROUNDS);
        // The one with every sure edit is kept whatever it gains, since one fault may hide another.
        let size = |climber: &Attempt| {
            if climber.patch.is_blind() { 0 } else { climber.patch.parts().len() }
        };
        let fullest = climbers
            .iter()
            .map(size)
            .max()
            .filter(|&most| climbers.iter().filter(|it| size(it) == most).count() == 1);
        climbers.sort_by_key(|it| {
            (Some(size(it)) != fullest, it.lost.weight() * it.doubt, Reverse(size(it)))
        });
        climbers.dedup_by(|one, other| one.lost.games == other.lost.games);
        self.attempts.extend(climbers.into_iter().take(MOST_KEPT));
    }
}

/// Where many games are lost, a few less are as often an accident as a step forward.
fn doubt_of(now: &Lost, before: &Lost) -> usize {
    let (now, before) = (now.weight(), before.weight());
    let is_slight = before > MANY_LOST && 3 * now > 2 * before;
    (if is_slight { 3 } else { 1 }) * if now >= before { 2 } else { 1 }
}
