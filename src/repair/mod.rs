//! A checked fix, from what was observed of a program and from its fitted model.
//!
//! ```text
//! observe ─ scene ─ steps: a right form for each ─┬─ search ─ proof ─ Fix
//!    │              slips: blind edits, last ─────┘     │
//!    └───────────────── the mended copy, again ─────────┘
//! ```

mod fix;
mod forms;
mod ideas;
mod patch;
mod proof;
mod scene;
mod search;
mod slips;
mod steps;
mod trials;
mod why;

pub use fix::{Extent, Fix};
use patch::Patch;
use proof::{FURTHER_GAMES, Prover};
use search::Search;
use trials::Trials;
pub use why::{Step, Why};

use crate::complaints::Complaint;
use crate::generate;
use crate::mistakes::Mistake;
use crate::observe::Observation;
use crate::program::{Built, Program, Run, Source, Subject};
use crate::puzzle::Puzzle;
use crate::rule::Rule;
use crate::syntax::Tree;

/// How many times a source that does not compile is edited and built again.
const MOST_BUILDS: usize = 6;

pub enum Repair {
    Found(Fix),
    NotFound,
    /// Nothing confines programs here, and this one uses a name that is not known to be harmless.
    NotTried(String),
}

/// A program that has failed, with what is known of it.
pub struct Patient<'a> {
    pub subject: Subject<'a>,
    /// The smallest failing input, and its run of that.
    pub failing: &'a Puzzle,
    pub run: &'a Run,
    /// Small games that it gets right, those that need the most rules first. There may be none.
    pub passing: &'a [Puzzle],
    /// Those of the fitted model, named or not.
    pub mistakes: &'a [Mistake],
    pub seen: Option<&'a Observation>,
}

/// Builds a source as the learner's own was built. None if the machine cannot.
pub type Builder<'a> = &'a dyn Fn(Source) -> Option<Built<Box<dyn Program>>>;

/// None if its language cannot be looked into.
pub fn repair(patient: &Patient) -> Option<Repair> {
    search(patient, patient.subject.source()?, Patch::default())
}

/// For a source that does not compile: answers one complaint after another, and then goes on as
/// for any other.
pub fn repair_rejected(source: &Source, words: &str, build: Builder) -> Option<Repair> {
    let (mut patch, mut text, mut complaint) =
        (Patch::default(), source.original.clone(), Complaint::of_compiler(words, source));
    let mut edits =
        steps::scaffold::answers(&Tree::study(&text, source.language)?, &complaint).into_iter();
    for _ in 0..MOST_BUILDS {
        let Some(edit) = edits.next() else { break };
        let next = patch.then(&text, &[edit]);
        match build(source.edited(&next.apply(&source.original)))? {
            Built::Ready(program) => {
                let subject = Subject { program: &*program, with_files: !source.files.is_empty() };
                let (failing, run) = (&generate::parse(generate::SAMPLES[0]), &Run::default());
                return search(
                    &Patient { subject, failing, run, passing: &[], mistakes: &[], seen: None },
                    source,
                    next,
                );
            }
            Built::Rejected { source: copy, compiler_words } => {
                let now = Complaint::of_compiler(&compiler_words, &copy);
                if now.excerpt != complaint.excerpt {
                    (patch, text, complaint) = (next, copy.original, now);
                    edits =
                        steps::scaffold::answers(&Tree::study(&text, source.language)?, &complaint)
                            .into_iter();
                }
            }
        }
    }
    Some(Repair::NotFound)
}

fn search(patient: &Patient, source: &Source, start: Patch) -> Option<Repair> {
    source.encode(&source.original)?;
    let tree = Tree::study(&start.apply(&source.original), source.language)?;
    if let Some(name) = tree.unknown_name().filter(|_| !patient.subject.program.build().is_confined)
    {
        return Some(Repair::NotTried(name.to_string()));
    }
    let suite = generate::default_suite();
    let others = suite.iter().filter(|&puzzle| puzzle != patient.failing);
    let puzzles = [patient.failing].into_iter().chain(others).cloned().collect();
    let mut trials = Trials::new(patient.subject, source, tree.dialect.prices(), puzzles);
    let mut search = Search::new(&mut trials, Prover::new(&suite, patient.passing));
    if let Some(proof) = search.run(start, patient.seen, patient.mistakes, patient.run) {
        let extent = Extent::Whole {
            mended: proof.mended.bytes,
            cases: suite.len(),
            further_games: FURTHER_GAMES,
        };
        return Some(Repair::Found(Fix::new(source, &proof.patch, extent)));
    }
    let attempts = Vec::from_iter(search.attempts.into_iter().map(|it| (it.patch, it.failed[0])));
    Some(first_step(&mut trials, attempts, patient).map_or(Repair::NotFound, Repair::Found))
}

/// The attempt that gets furthest up the checklist by what was seen, with no blind edit in it.
fn first_step(
    trials: &mut Trials,
    attempts: Vec<(Patch, usize)>,
    patient: &Patient,
) -> Option<Fix> {
    let seen =
        attempts.into_iter().filter(|(patch, _)| !patch.is_blind && !patch.parts().is_empty());
    let (patch, _) = seen.max_by_key(|(patch, failed)| {
        (trials.games[*failed].rule, usize::MAX - patch.parts().len())
    })?;
    let mut games =
        Vec::from_iter((0..trials.games.len()).filter(|&it| trials.games[it].is_small()));
    games.sort_by_key(|&game| trials.games[game].rule);
    let runs = trials.runs(&[patch.apply(&trials.source.original)], &games, |_| true).remove(0);
    runs.first()?;
    let fails =
        trials.failed(&games, &runs).first().map_or(Rule::Limits, |&game| trials.games[game].rule);
    let has_compiled = patient.subject.source()?.original == trials.source.original;
    let failed = if has_compiled { trials.games[0].rule } else { Rule::ALL[0] };
    let gained =
        Vec::from_iter(Rule::ALL.into_iter().filter(|rule| (failed..fails).contains(rule)));
    games.retain(|&game| trials.games[game].rule < fails);
    let patch = if gained.is_empty() { patch } else { proof::least(trials, patch, &games) };
    // One that only makes it compile is a step too, if it is no more than that.
    let only_compiles =
        !has_compiled && patch.apply(&trials.source.original) == patient.subject.source()?.original;
    (!gained.is_empty() || only_compiles)
        .then(|| Fix::new(trials.source, &patch, Extent::Step(gained)))
}
