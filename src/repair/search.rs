//! Observes the program, mends the step that goes wrong, and observes it again.
//!
//! ```text
//! the program ──── the walls ──── the turn ──── the tail
//! fails 30     │   fails 21       fails 4       fails none: to the proof
//!              └── t++ to t += 2
//!                  fails 28: an accident, which will rarely get a turn
//! ```
//!
//! The attempt that goes on is the one that fails least, has had the fewest ideas tried on it, and
//! got where it is by the least doubtful edits.

use std::collections::VecDeque;

use foldhash::HashSet;

use super::ideas::{self, Idea, Rank};
use super::patch::Patch;
use super::proof::{Outcome, Proof, Prover};
use super::scene::Scene;
use super::trials::Trials;
use crate::complaints::Complaint;
use crate::mistakes::Mistake;
use crate::observe::{Observation, observe};
use crate::program::{Behaviour, Run};

const MOST_ROUNDS: usize = 7;
/// How many of a batch's improvements are kept.
const MOST_KEPT: usize = 2;
/// How many of its failures in the suite an attempt remembers.
const MOST_FAILURES: usize = 3;

pub struct Attempt {
    pub patch: Patch,
    text: String,
    /// The games that it is known to fail, the earliest rule first, and how many end in no number.
    pub failed: Vec<usize>,
    unanswered: usize,
    /// Its run of the first of them.
    run: Run,
    /// None until it has been observed.
    waiting: Option<VecDeque<Idea>>,
    tried: usize,
    rounds: usize,
    doubt: usize,
}

pub struct Search<'a, 'b> {
    trials: &'b mut Trials<'a>,
    prover: Prover,
    ladder: Vec<usize>,
    pub attempts: Vec<Attempt>,
    texts: HashSet<u64>,
}

impl Attempt {
    fn loss(&self) -> usize {
        2 * self.failed.len() + self.unanswered
    }

    /// How unpromising it is to go on with it.
    fn distance(&self, batch: usize) -> usize {
        let next = self
            .waiting
            .as_ref()
            .and_then(|waiting| waiting.front())
            .map_or(Rank::Sure, |idea| idea.rank);
        let effort = if next <= Rank::Likely { batch / 4 } else { self.tried + 2 * batch };
        effort * (self.loss() + 6).pow(2) * self.doubt / (self.rounds + 4)
    }
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(trials: &'b mut Trials<'a>, prover: Prover) -> Self {
        Self {
            ladder: trials.ladder(),
            trials,
            prover,
            attempts: Vec::new(),
            texts: HashSet::default(),
        }
    }

    /// `start` is what it took to make the program compile. `seen` is of the program as it then stands.
    pub fn run(
        &mut self,
        start: Patch,
        seen: Option<&Observation>,
        mistakes: &[Mistake],
        run: &Run,
    ) -> Option<Proof> {
        let text = start.apply(&self.trials.source.original);
        let mut first = Attempt {
            patch: start,
            text,
            failed: vec![0],
            unanswered: 0,
            run: run.clone(),
            waiting: None,
            tried: 0,
            rounds: 0,
            doubt: 1,
        };
        // What the variables show is tried before anything is measured.
        let ideas = seen.map(|seen| self.ideas(&first, seen, mistakes)).unwrap_or_default();
        let opening = Vec::from_iter(ideas.iter().take_while(|it| it.rank == Rank::Sure).cloned());
        first.waiting = seen.map(|_| ideas.into_iter().skip(opening.len()).collect());
        let unchanged = Idea { edits: Vec::new(), rank: Rank::Sure };
        let mut children = self.extend(&first, &[&[unchanged], &opening[..]].concat());
        let own = children.iter().position(|it| it.text == first.text)?;
        let own = children.remove(own);
        if !own.failed.is_empty() {
            (first.failed, first.unanswered) = (own.failed, own.unanswered);
        } else if first.patch.parts().is_empty() {
            // A failure in a small game that a copy does not repeat was a matter of luck.
            self.trials.checks_bounds = self.ladder.contains(&0);
        } else {
            children.insert(0, own);
        }
        self.attempts.push(first);

        loop {
            let (finalists, climbers): (Vec<_>, Vec<_>) =
                children.into_iter().partition(|it| it.failed.is_empty());
            self.keep(climbers);
            for finalist in finalists.into_iter().take(MOST_FAILURES) {
                match self.prover.prove(self.trials, &finalist.patch) {
                    Outcome::Holds(proof) => return Some(proof),
                    Outcome::Fails(game, run) => {
                        self.ladder.extend(Some(game).filter(|&it| {
                            self.trials.games[it].is_small() && !self.ladder.contains(&it)
                        }));
                        self.keep(vec![Attempt { failed: vec![game], run, ..finalist }]);
                    }
                    Outcome::Unsound => {}
                }
                (!self.trials.is_spent()).then_some(())?;
            }
            (!self.trials.is_spent()).then_some(())?;
            children = self.advance()?;
        }
    }

    /// Tries the next batch of ideas on the most promising attempt.
    fn advance(&mut self) -> Option<Vec<Attempt>> {
        let batch = self.trials.prices.ideas_in_a_batch;
        let open = (0..self.attempts.len())
            .filter(|&at| self.attempts[at].waiting.as_ref().is_none_or(|it| !it.is_empty()));
        let at = open.min_by_key(|&at| self.attempts[at].distance(batch))?;
        let mut attempt = self.attempts.remove(at);
        let mut waiting = attempt.waiting.take().unwrap_or_else(|| {
            self.trials.charge(self.trials.prices.observation);
            let game =
                attempt.failed.iter().map(|&it| &self.trials.games[it]).find(|it| it.is_small());
            let puzzle = game.map_or(crate::generate::parse(crate::generate::SAMPLES[2]), |it| {
                it.puzzle.clone()
            });
            let seen = observe(self.trials.subject, &attempt.text, &puzzle);
            seen.map(|seen| self.ideas(&attempt, &seen, &[])).unwrap_or_default().into()
        });
        let is_by_roles = |idea: &Idea| idea.rank <= Rank::Likely;
        let count = match waiting.iter().take_while(|it| is_by_roles(it)).count() {
            0 => (attempt.tried + batch).min(4 * batch),
            by_roles => by_roles.min(batch),
        };
        let ideas = Vec::from_iter(waiting.drain(..count.min(waiting.len())));
        attempt.tried += ideas.iter().filter(|it| !is_by_roles(it)).count();
        attempt.waiting = Some(waiting);
        let children = self.extend(&attempt, &ideas);
        self.attempts.insert(at, attempt);
        Some(children)
    }

    fn ideas(&self, attempt: &Attempt, seen: &Observation, mistakes: &[Mistake]) -> Vec<Idea> {
        // A copy's crash is on the line that the trace stopped at, whatever its own words say.
        let games = seen.drills.iter().chain([&seen.game]);
        let crash =
            games.filter_map(|game| Some((game.crashed_at(&seen.tree)?, &game.trace.run))).next();
        let source = self.trials.source.edited(&attempt.text);
        let complaint = match crash {
            Some((statement, run)) => Some(Complaint {
                line: Some(statement.line()),
                ..Complaint::of_crash(run, Some(&source))
            }),
            None => (attempt.run.behaviour() == Some(Behaviour::Crashes))
                .then(|| Complaint::of_crash(&attempt.run, Some(&source))),
        };
        let rule = self.trials.games[attempt.failed[0]].rule;
        ideas::all(&Scene {
            seen,
            tree: &seen.tree,
            roles: &seen.roles,
            words: seen.tree.dialect.words(),
            mistakes,
            rule,
            complaint,
        })
    }

    /// What comes of each idea that does better than `parent`, or that is sure.
    fn extend(&mut self, parent: &Attempt, ideas: &[Idea]) -> Vec<Attempt> {
        let patched = ideas.iter().map(|idea| (idea, parent.patch.then(&parent.text, &idea.edits)));
        let mut tried = Vec::from_iter(
            patched.map(|(idea, patch)| (idea, patch.apply(&self.trials.source.original), patch)),
        );
        tried.retain(|(_, text, _)| {
            self.texts.insert(std::hash::BuildHasher::hash_one(
                &foldhash::fast::FixedState::default(),
                text,
            ))
        });
        let texts = Vec::from_iter(tried.iter().map(|(_, text, _)| text.clone()));
        let is_sure = ideas.iter().all(|it| it.rank == Rank::Sure);
        let is_blind = ideas.iter().all(|it| it.rank > Rank::Likely);
        let (order, runs) = match self.ladder.contains(&parent.failed[0]) {
            true => self.try_on_ladder(&texts, parent, !is_sure && is_blind),
            false => self.try_on_large_game(&texts, parent.failed[0]),
        };

        let child = |((idea, text, patch), runs): ((&Idea, String, Patch), Vec<Run>)| {
            let is_whole = runs.len() == order.len();
            // What was not reached counts as failed.
            let mut failed = Vec::from_iter(
                self.trials
                    .failed(&order, &runs)
                    .into_iter()
                    .chain(order[runs.len()..].iter().copied()),
            );
            failed.sort_by_key(|&game| (self.trials.games[game].rule, game));
            let unanswered = runs
                .iter()
                .filter(|it| !matches!(it.behaviour(), Some(Behaviour::Prints(_))))
                .count()
                + order.len()
                - runs.len();
            let run = runs
                .get(order.iter().position(|game| failed.first() == Some(game)).unwrap_or(0))
                .or(runs.last())?
                .clone();
            let doubt = parent.doubt * (idea.rank as usize).clamp(1, 3);
            let child = Attempt {
                patch,
                text,
                failed,
                unanswered,
                run,
                waiting: None,
                tried: 0,
                rounds: parent.rounds + 1,
                doubt,
            };
            let gains = match idea.rank {
                Rank::Sure => true,
                Rank::Likely => is_whole && child.loss() < parent.loss(),
                _ => is_whole && child.failed.len() < parent.failed.len(),
            };
            (gains || child.failed.is_empty()).then_some(child)
        };
        let mut children = Vec::from_iter(tried.into_iter().zip(runs).filter_map(child));
        children.sort_by_key(|it| (it.failed.is_empty()).then(|| it.patch.parts().len()));
        children
    }

    /// Most blind edits cost two runs: they fail the first failed game, and one of a later rule in
    /// case that one needs two edits.
    fn try_on_ladder(
        &mut self,
        texts: &[String],
        parent: &Attempt,
        is_blind: bool,
    ) -> (Vec<usize>, Vec<Vec<Run>>) {
        let (failed, passed): (Vec<usize>, Vec<usize>) =
            self.ladder.iter().partition(|game| parent.failed.contains(game));
        let rule = |game: usize| self.trials.games[game].rule;
        let targets = Vec::from_iter(
            [failed[0]]
                .into_iter()
                .chain(failed.iter().copied().find(|&it| rule(it) > rule(failed[0]))),
        );
        let rest = failed.iter().filter(|game| !targets.contains(game));
        let order = Vec::from_iter(targets.iter().chain(passed.iter().rev()).chain(rest).copied());

        // Two bugs may cancel in a game, so that mending one loses it.
        let answers = Vec::from_iter(
            order
                .iter()
                .map(|&game| Some(Behaviour::Prints(self.trials.games[game].answer as i64))),
        );
        let is_first = parent.rounds == 0 && self.attempts.is_empty();
        let gives_up = |runs: &[Run]| {
            let lost = |places: std::ops::Range<usize>| {
                places
                    .filter(|&at| runs.get(at).is_some_and(|it| it.behaviour() != answers[at]))
                    .count()
            };
            let is_hopeless =
                lost(0..targets.len()) == targets.len() && (is_blind || parent.unanswered == 0);
            let breaks = lost(targets.len()..targets.len() + passed.len()) > 2;
            !is_first
                && (is_blind && lost(0..runs.len()) >= failed.len()
                    || (is_hopeless || breaks) && (is_blind || texts.len() > 12))
        };
        let runs = self.trials.runs(texts, &order, gives_up);
        (order, runs)
    }

    /// A large game needs much fuel, so only copies that still play small ones right may try it.
    fn try_on_large_game(&mut self, texts: &[String], game: usize) -> (Vec<usize>, Vec<Vec<Run>>) {
        let mut order = Vec::from_iter(self.ladder.iter().rev().step_by(4).copied());
        let mut runs = self.trials.runs(texts, &order, |_| true);
        let sound = Vec::from_iter((0..texts.len()).filter(|&at| {
            runs[at].len() == order.len() && self.trials.failed(&order, &runs[at]).is_empty()
        }));
        let survivors = Vec::from_iter(sound.iter().map(|&at| texts[at].clone()));
        for (at, last) in sound.into_iter().zip(self.trials.runs(&survivors, &[game], |_| true)) {
            runs[at].extend(last);
        }
        order.push(game);
        (order, runs)
    }

    fn keep(&mut self, mut climbers: Vec<Attempt>) {
        climbers.retain(|it| it.rounds < MOST_ROUNDS);
        // Of equals, that with all the sure edits comes first.
        climbers.sort_by_key(|it| (it.distance(4), std::cmp::Reverse(it.patch.parts().len())));
        let known = self.attempts.len();
        let fullest = (0..climbers.len())
            .filter(|&at| !climbers[at].patch.is_blind)
            .max_by_key(|&at| (climbers[at].patch.parts().len(), usize::MAX - at));
        for (at, climber) in climbers.into_iter().enumerate() {
            let is_alike =
                |other: &Attempt| other.failed == climber.failed && other.rounds == climber.rounds;
            if Some(at) == fullest
                || !self.attempts.iter().any(is_alike) && self.attempts.len() < known + MOST_KEPT
            {
                self.attempts.push(climber);
            }
        }
    }
}
