//! Every edit worth trying on a program, the surest first.

use foldhash::HashSet;

use super::patch::Edit;
use super::scene::Scene;
use super::{Step, Why, slips, steps, twins};
use crate::syntax::Splice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The variables show the fault, or the source has a pattern that is nearly always one.
    #[default]
    Sure,
    /// A right form for a step that may be at fault.
    Likely,
    /// From here on, the roles say nothing for it.
    Common,
    Fair,
    Rare,
}

#[derive(Clone)]
pub struct Idea {
    /// More than one where any may later turn out not to be needed.
    pub edits: Vec<Edit>,
    pub rank: Rank,
}

/// The ideas so far, and what the next ones are for.
#[derive(Default)]
pub struct Ideas {
    found: Vec<(Idea, Option<Step>, isize)>,
    pub step: Option<Step>,
    /// How many ranks earlier to try a blind one.
    pub lead: isize,
}

impl Ideas {
    /// No splices are no idea.
    pub fn add(&mut self, rank: Rank, why: Why, splices: impl IntoIterator<Item = Splice>) {
        let splices = Vec::from_iter(splices);
        if !splices.is_empty() && are_apart(&splices) {
            let edit = Edit { why, splices, rank };
            self.found.push((Idea { edits: vec![edit], rank }, self.step, self.lead));
        }
    }

    /// Splices to be made together, of which the fix keeps only those that it needs.
    pub fn some_of(&mut self, why: Why, splices: Vec<Splice>) {
        if !splices.is_empty() && are_apart(&splices) {
            let edit =
                |splice| Edit { why: why.clone(), splices: vec![splice], rank: Rank::Likely };
            let edits = splices.into_iter().map(edit).collect();
            self.found.push((Idea { edits, rank: Rank::Likely }, self.step, 0));
        }
    }

    pub fn sure_if(&mut self, is_seen: bool, why: Why, splices: impl IntoIterator<Item = Splice>) {
        self.add(if is_seen { Rank::Sure } else { Rank::Likely }, why, splices);
    }

    pub fn sure(&mut self, why: Why, splices: impl IntoIterator<Item = Splice>) {
        self.add(Rank::Sure, why, splices);
    }

    pub fn likely(&mut self, why: Why, splices: impl IntoIterator<Item = Splice>) {
        self.add(Rank::Likely, why, splices);
    }
}

pub fn all(scene: &Scene) -> Vec<Idea> {
    let mut ideas = Ideas::default();
    steps::propose(scene, &mut ideas);
    twins::propose(scene, &mut ideas);
    slips::propose(scene, &mut ideas);

    // Those for a step under suspicion come first in their rank, and blind ones a rank earlier.
    let suspects = scene.suspects();
    ideas.found.sort_by_key(|(idea, step, lead)| {
        let suspicion = suspects.iter().position(|suspect| Some(*suspect) == *step);
        let lead = lead + isize::from(idea.rank > Rank::Likely && suspicion.is_some());
        // A trap such as `==` for `=` is the cause of what its step gets wrong.
        let is_trap = step.is_none() && idea.rank == Rank::Sure;
        let place = if is_trap { 0 } else { suspicion.map_or(usize::MAX, |at| at + 1) };
        (idea.rank.min(Rank::Common), idea.rank as isize - lead, place)
    });
    let mut seen = HashSet::default();
    let mut ideas = Vec::from_iter(ideas.found.into_iter().map(|(idea, ..)| idea));
    ideas.retain(|idea| {
        let changes = |splice: &Splice| scene.tree.text[splice.range.clone()] != splice.text;
        let splices = Vec::from_iter(idea.edits.iter().flat_map(|edit| edit.splices.clone()));
        splices.iter().any(changes) && seen.insert(splices)
    });

    // Two faults may each lose every game, so that mending one shows no gain.
    let (mut edits, mut taken) = (Vec::new(), Vec::new());
    for edit in ideas.iter().filter(|idea| idea.rank == Rank::Sure).flat_map(|idea| &idea.edits) {
        if are_apart(&[&taken[..], &edit.splices].concat()) {
            taken.extend(edit.splices.clone());
            edits.push(edit.clone());
        }
    }
    ideas.splice(0..0, (edits.len() > 1).then_some(Idea { edits, rank: Rank::Sure }));
    ideas
}

fn are_apart(splices: &[Splice]) -> bool {
    let clash = |one: &Splice, other: &Splice| one.overlaps(other) || one == other;
    (0..splices.len()).all(|at| splices[..at].iter().all(|other| !clash(&splices[at], other)))
}
