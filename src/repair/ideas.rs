//! Every edit worth trying on a program, the surest first.

use foldhash::HashSet;

use super::patch::Edit;
use super::scene::Scene;
use super::{Step, Why, slips, steps};
use crate::syntax::Splice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The variables show the fault, or the source has a pattern that is nearly always one.
    Sure,
    /// A right form for a step that may be at fault.
    Likely,
    /// From here on, the roles say nothing for it.
    Common,
    Fair,
    Rare,
    Remote,
}

#[derive(Clone)]
pub struct Idea {
    /// More than one where any may later turn out not to be needed.
    pub edits: Vec<Edit>,
    pub rank: Rank,
}

/// The ideas so far, and the step that the next ones are for.
pub struct Ideas {
    found: Vec<(Idea, Option<Step>)>,
    pub step: Option<Step>,
}

impl Ideas {
    pub fn add(&mut self, rank: Rank, why: Why, splices: impl IntoIterator<Item = Splice>) {
        let edit =
            Edit { why, splices: splices.into_iter().collect(), is_blind: rank > Rank::Likely };
        if !edit.splices.is_empty() && are_apart(edit.splices.iter()) {
            self.found.push((Idea { edits: vec![edit], rank }, self.step));
        }
    }

    pub fn sure(&mut self, why: Why, splices: impl IntoIterator<Item = Splice>) {
        self.add(Rank::Sure, why, splices);
    }

    pub fn likely(&mut self, why: Why, splices: impl IntoIterator<Item = Splice>) {
        self.add(Rank::Likely, why, splices);
    }
}

impl Rank {
    pub fn sure_if(is_seen: bool) -> Self {
        if is_seen { Self::Sure } else { Self::Likely }
    }
}

/// Within a rank, those for the steps under suspicion come first, and they start a rank earlier.
pub fn all(scene: &Scene) -> Vec<Idea> {
    let mut ideas = Ideas { found: Vec::new(), step: None };
    steps::propose(scene, &mut ideas);
    slips::propose(scene, &mut ideas);

    let suspects = scene.suspects();
    let place = |(idea, step): &(Idea, Option<Step>)| {
        let suspicion = suspects.iter().position(|suspect| Some(*suspect) == *step);
        let lead = if idea.rank > Rank::Likely && suspicion.is_some() { 3 } else { 0 };
        (
            (idea.rank as usize * 2).saturating_sub(lead).max(
                2 * usize::from(idea.rank > Rank::Sure) + usize::from(idea.rank > Rank::Likely),
            ),
            suspicion.unwrap_or(usize::MAX),
        )
    };
    ideas.found.sort_by_key(place);
    let mut seen = HashSet::default();
    let is_new = |idea: &Idea| {
        let splices = &idea.edits[0].splices;
        splices.iter().any(|it| scene.tree.text[it.range.clone()] != it.text)
            && seen.insert(splices.clone())
    };
    let mut ideas = Vec::from_iter(ideas.found.into_iter().map(|(idea, _)| idea).filter(is_new));

    // Two faults may each lose every game, so that mending one shows no gain.
    let mut sure: Vec<Edit> = Vec::new();
    for edit in ideas.iter().filter(|idea| idea.rank == Rank::Sure).flat_map(|idea| &idea.edits) {
        if are_apart(sure.iter().chain([edit]).flat_map(|it| &it.splices)) {
            sure.push(edit.clone());
        }
    }
    if sure.len() > 1 {
        ideas.insert(0, Idea { edits: sure, rank: Rank::Sure });
    }
    ideas
}

fn are_apart<'a>(splices: impl Iterator<Item = &'a Splice> + Clone) -> bool {
    let clash = |one: &Splice, other: &Splice| one.overlaps(other) || one == other;
    splices
        .clone()
        .enumerate()
        .all(|(at, one)| splices.clone().take(at).all(|other| !clash(one, other)))
}
