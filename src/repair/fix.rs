//! A patch as it is shown.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use similar::{ChangeTag, DiffOp, DiffTag, TextDiff};

use super::Why;
use super::patch::Patch;
use crate::mistakes::Mistake;
use crate::program::Source;
use crate::rule::Rule;

pub struct Fix {
    /// A unified diff against the learner's own text.
    pub diff: String,
    /// The same in pieces, each with what was wrong there.
    pub hunks: Vec<Hunk>,
    /// The lines of that text that it changes.
    pub changed: Vec<usize>,
    /// The lines after which one is missing.
    pub gaps: Vec<usize>,
    pub extent: Extent,
    /// Those that it mends in the failure that is shown.
    pub mistakes: Vec<Mistake>,
}

pub struct Hunk {
    pub diff: String,
    pub whys: Vec<Why>,
}

pub enum Extent {
    /// With the mended file in the source's own encoding and line ends, how many cases of the suite
    /// it passed, and how many games besides.
    Whole { mended: Vec<u8>, cases: usize, further_games: usize },
    /// More is wrong, but these rules now hold.
    Step(Vec<Rule>),
}

impl Fix {
    pub(super) fn new(source: &Source, patch: &Patch, extent: Extent) -> Self {
        let (original, mended) = (&source.original, patch.apply(&source.original));
        let diff = TextDiff::from_lines(original, &mended);
        let (mut changed, mut gaps) = (Vec::new(), Vec::new());
        for step in diff.ops() {
            match (step.tag(), step.old_range()) {
                (DiffTag::Equal, _) => {}
                (DiffTag::Insert, old) => gaps.push(old.start),
                (DiffTag::Delete | DiffTag::Replace, old) => {
                    changed.extend(old.start + 1..=old.end)
                }
            }
        }

        let whole =
            diff.unified_diff().context_radius(1).header(&source.name, &source.name).to_string();
        let groups = groups(original, patch).into_iter();
        let hunks = groups.map(|parts| Hunk::new(original, patch, &parts)).collect();
        let shown = patch.for_shown_game.iter().flat_map(|&part| patch.faults(part));
        let mistakes = shown.filter_map(Why::mistake).collect();
        Self { diff: whole, hunks, changed, gaps, extent, mistakes }
    }

    /// None unless it is a whole fix.
    pub fn mended(&self) -> Option<&[u8]> {
        match &self.extent {
            Extent::Whole { mended, .. } => Some(mended),
            Extent::Step(_) => None,
        }
    }

    /// The mistakes that it mends in the failure that is shown, and in all, where None is an edit with
    /// no name. A step that is written anew mends the first that was `named`, if that is in it.
    pub fn mends(
        &self,
        named: &[Mistake],
        is_first_shown: bool,
    ) -> (Vec<Mistake>, Vec<Option<Mistake>>) {
        let whys = self.hunks.iter().flat_map(|hunk| &hunk.whys).filter(|why| !why.only_tidies());
        let (anew, small): (Vec<&Why>, _) = whys.partition(|why| matches!(why, Why::Anew { .. }));
        let is_rewritten = |it: &Mistake| anew.iter().any(|why| why.rewrites(*it));
        // The many faults of a body look much alike, so only the step is sure.
        let is_of_body = |it: &Mistake| {
            (Rule::HittingBody..Rule::Limits).contains(&it.settled_by())
                && *it != Mistake::NoBodyCollision
        };
        let first = named.first().copied().filter(|it| is_first_shown && is_rewritten(it));
        let first = first.map(|it| if is_of_body(&it) { Mistake::BodyNotKeptUp } else { it });
        let of_step = first.or(anew.iter().find_map(|why| why.mistake()));

        let has_new_code = anew.iter().chain(&small).any(|why| why.is_new_code());
        let small = small.into_iter().filter(|why| !has_new_code || why.stands_alone());
        let all = Vec::from_iter(small.map(Why::mistake).chain(of_step.map(Some)));
        let shown =
            self.mistakes.iter().copied().chain(first).filter(|&it| all.contains(&Some(it)));
        (shown.collect(), all)
    }

    /// A new line counts as the one that it follows.
    pub fn lines(&self) -> Vec<usize> {
        let lines = self.changed.iter().copied().chain(self.gaps.iter().map(|&after| after.max(1)));
        BTreeSet::from_iter(lines).into_iter().collect()
    }
}

impl Hunk {
    fn new(original: &str, patch: &Patch, parts: &[usize]) -> Self {
        let alone = patch.only(parts).apply(original);
        let diff = TextDiff::from_lines(original, &alone);
        let added = diff.iter_all_changes().filter(|it| it.tag() == ChangeTag::Insert);
        let added = String::from_iter(added.map(|it| it.value()));

        let mut whys: Vec<Why> = Vec::new();
        for why in parts.iter().flat_map(|&part| patch.faults(part)) {
            whys.extend((!whys.contains(why)).then(|| why.clone()));
        }
        // A later edit may have replaced what an earlier one wrote.
        let is_gone = |why: &Why| matches!(why, Why::Slip { new, .. } if !has_code(&added, new));
        if !whys.iter().all(is_gone) {
            whys.retain(|why| !is_gone(why));
        }
        whys.sort_by_key(Why::only_tidies);
        Self { diff: diff.unified_diff().context_radius(1).to_string(), whys }
    }
}

/// The parts that are shown together: those with one reason, and those on the same or neighbouring
/// lines, or one would show as it was a line that the other changes. What only tidies comes last.
fn groups(original: &str, patch: &Patch) -> Vec<Vec<usize>> {
    let changed_lines = |part: usize| {
        let alone = patch.only(&[part]).apply(original);
        let diff = TextDiff::from_lines(original, &alone);
        let changes = diff.ops().iter().filter(|it| it.tag() != DiffTag::Equal);
        (part, Vec::from_iter(changes.map(DiffOp::old_range)))
    };
    let parts = patch.parts();
    let lines = BTreeMap::from_iter(parts.iter().copied().map(changed_lines));
    let belong_together = |one: usize, other: usize| {
        let touches = |own: &Range<usize>| {
            lines[&other].iter().any(|its| own.start <= its.end && its.start <= own.end)
        };
        patch.whys(one) == patch.whys(other) || lines[&one].iter().any(touches)
    };

    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &part in &parts {
        let met = groups.extract_if(.., |all| all.iter().any(|&it| belong_together(it, part)));
        let group = met.flatten().chain([part]).collect();
        groups.push(group);
    }
    let mends = |part: &usize| !patch.whys(*part).iter().all(Why::only_tidies);
    groups.sort_by_key(|group| {
        parts.iter().position(|it| group.contains(it) && mends(it)).unwrap_or(usize::MAX)
    });
    groups
}

/// Whether `code` stands in `text`, and not only within a longer name.
fn has_code(text: &str, code: &str) -> bool {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let run_together =
        |left: &str, right: &str| left.ends_with(is_word) && right.starts_with(is_word);
    text.match_indices(code).any(|(at, _)| {
        !run_together(&text[..at], code) && !run_together(code, &text[at + code.len()..])
    })
}

#[test]
fn neighbours_and_edits_with_one_reason_share_a_hunk_and_tidying_comes_last() {
    use super::{Edit, Rank};
    let original = "a\nb\nc\nd\ne\nf\ng\nh\ni\n";
    let edit = |(line, why): (usize, Why)| {
        let splices = vec![crate::syntax::Splice::at(2 * line, "new ")];
        Edit { why, splices, rank: Rank::Sure }
    };
    let edits =
        [(0, Why::LeftOver), (2, Why::Count), (3, Why::Table), (5, Why::OneWay), (8, Why::Count)];
    let patch = Patch::default().then(original, &edits.map(edit));
    assert_eq!(groups(original, &patch), [vec![1, 2, 4], vec![3], vec![0]]);
    assert_eq!(Hunk::new(original, &patch, &[1, 2, 4]).whys, [Why::Count, Why::Table]);
}
