//! Edits to the learner's text, each made on top of those before it.
//!
//! All are kept as changes to that one text, so any of them can be dropped again. One that changes
//! what another wrote becomes a part of it.

use std::ops::Range;

use super::{Rank, Why};
use crate::syntax::{Splice, squeezed};

/// Splices that make sense only together, such as the two ends of a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub why: Why,
    pub splices: Vec<Splice>,
    pub rank: Rank,
}

#[derive(Clone, Default)]
pub struct Patch {
    /// In the order of the text, each with the number of its part.
    splices: Vec<(Splice, usize)>,
    /// By number. A part that was dropped, or taken into another, has no splices.
    whys: Vec<Vec<Why>>,
    /// The reasons for changes to code that an earlier edit had put in.
    afterthoughts: Vec<Why>,
    /// The parts with a lower number make it compile.
    required: usize,
    /// The parts without which the failure that is shown is known to stay.
    pub for_shown_game: Vec<usize>,
    /// That of its most doubtful edit.
    pub rank: Rank,
}

impl Patch {
    /// Whether an edit was found by trying, and not by what was seen.
    pub fn is_blind(&self) -> bool {
        self.rank > Rank::Likely
    }

    pub fn apply(&self, original: &str) -> String {
        Splice::apply(
            original,
            &Vec::from_iter(self.splices.iter().map(|(splice, _)| splice.clone())),
        )
    }

    /// The numbers of its parts, in the order of the text.
    pub fn parts(&self) -> Vec<usize> {
        let mut seen = foldhash::HashSet::default();
        self.splices.iter().map(|&(_, part)| part).filter(|&part| seen.insert(part)).collect()
    }

    /// A copy among others may compile where the program itself does not, so no trial can tell
    /// that these parts are needed.
    pub fn required(self) -> Self {
        Self { required: self.whys.len(), ..self }
    }

    /// Those that stay only if a game is lost without them.
    pub fn optional_parts(&self) -> Vec<usize> {
        let is_optional =
            |&part: &usize| part >= self.required && !self.whys(part).iter().all(Why::only_tidies);
        self.parts().into_iter().filter(is_optional).collect()
    }

    pub fn whys(&self, part: usize) -> &[Why] {
        &self.whys[part]
    }

    /// Those that are about the learner's own code.
    pub fn faults(&self, part: usize) -> impl Iterator<Item = &Why> {
        let is_own = |&(at, why): &(usize, &Why)| at == 0 || !self.afterthoughts.contains(why);
        self.whys[part].iter().enumerate().filter(is_own).map(|(_, why)| why)
    }

    /// Whether any of its parts is there for such a reason.
    pub fn has(&self, wanted: impl Fn(&Why) -> bool) -> bool {
        self.parts().into_iter().flat_map(|part| self.whys(part)).any(wanted)
    }

    pub fn ranges(&self, part: usize) -> impl Iterator<Item = &Range<usize>> {
        self.splices.iter().filter(move |(_, its)| *its == part).map(|(splice, _)| &splice.range)
    }

    /// Whether any of `range`, in the patched text, was written for such a reason.
    pub fn has_written(&self, range: &Range<usize>, wanted: impl Fn(&Why) -> bool) -> bool {
        self.written().any(|(own, part)| {
            own.start < range.end && range.start < own.end && self.whys(part).iter().any(&wanted)
        })
    }

    /// Whether all of it is new, and was not moved there.
    fn has_inserted(&self, range: &Range<usize>) -> bool {
        self.written().any(|(own, part)| {
            own.start <= range.start
                && range.end <= own.end
                && self.ranges(part).all(Range::is_empty)
        })
    }

    /// Where the letter `at` of the patched text stood in the original, unless it wrote that letter.
    pub fn origin(&self, at: usize) -> Option<usize> {
        let begun = self.written().zip(&self.splices).take_while(|((own, _), _)| own.start <= at);
        match begun.last() {
            Some(((own, _), (old, _))) => Some(old.range.end + at.checked_sub(own.end)?),
            None => Some(at),
        }
    }

    /// Where each splice lies in the patched text, with its part.
    fn written(&self) -> impl Iterator<Item = (Range<usize>, usize)> {
        self.splices.iter().scan(0, |ahead: &mut isize, (Splice { range, text }, part)| {
            let start = range.start.saturating_add_signed(*ahead);
            *ahead += text.len() as isize - range.len() as isize;
            Some((start..start + text.len(), *part))
        })
    }

    /// How many lines it writes, less those that they replace.
    pub fn new_lines(&self, original: &str) -> usize {
        let lines = |text: &str| text.matches('\n').count();
        let gain = |it: &Splice| lines(&it.text).saturating_sub(lines(&original[it.range.clone()]));
        self.splices.iter().map(|(splice, _)| gain(splice)).sum()
    }

    /// Whether it writes once more a line that `original` has, and leaves that one where it is.
    pub fn repeats_line(&self, original: &str) -> bool {
        let (before, after) = (squeezed(original), squeezed(&self.apply(original)));
        let lines = self.splices.iter().flat_map(|(it, _)| it.text.lines()).map(squeezed);
        let mut statements = lines.filter(|line| line.contains(['=', '(']));
        statements.any(|it| (1..after.matches(&it).count()).contains(&before.matches(&it).count()))
    }

    /// Whether it changes a line of `original` close to `splice`, as two branches of one test are.
    pub fn is_near(&self, original: &str, splice: &Splice) -> bool {
        let line = |splice: &Splice| original[..splice.range.end].matches('\n').count();
        self.splices.iter().any(|(own, _)| line(own).abs_diff(line(splice)) <= 2)
    }

    pub fn without(&self, parts: &[usize]) -> Self {
        let mut patch = self.clone();
        patch.splices.retain(|(_, part)| !parts.contains(part));
        patch
    }

    pub fn only(&self, parts: &[usize]) -> Self {
        let mut patch = self.clone();
        patch.splices.retain(|(_, part)| parts.contains(part));
        patch
    }

    /// With only the parts that make it compile, and those that are there for such reasons.
    pub fn keeping(&self, wanted: impl Fn(&Why) -> bool) -> Self {
        let mut patch = self.clone();
        patch
            .splices
            .retain(|&(_, part)| part < self.required || self.whys(part).iter().all(&wanted));
        patch
    }

    /// Whether it only takes out what no rule asks for.
    pub fn only_removes(&self) -> bool {
        !self.has(|why| !matches!(why, Why::Needless(_)))
    }

    /// A leftover that another part wrote needs no sentence, but if that part now only takes code out,
    /// its old reason no longer holds.
    pub fn with_leftovers_told(mut self) -> Self {
        for part in self.parts() {
            let mut own = self.splices.iter().filter(|(_, its)| *its == part);
            let whys = &mut self.whys[part];
            let (leftovers, others): (Vec<_>, Vec<_>) =
                whys.iter().cloned().partition(|why| *why == Why::LeftOver);
            if !leftovers.is_empty() && !others.is_empty() {
                let only_removes = own.all(|(it, _)| is_blank(&it.text));
                let step = others.iter().find_map(Why::step);
                *whys = if only_removes { vec![Why::Needless(step)] } else { others };
            }
        }
        self
    }

    /// For a fix that turns out to lie in what was taken for leftovers.
    pub fn blaming_leftovers(mut self) -> Self {
        let leftovers = self.whys.iter_mut().flatten().filter(|why| **why == Why::LeftOver);
        leftovers.for_each(|why| *why = Why::Needless(None));
        self
    }

    /// `edits` are apart, and were made for `text`, which is this patch applied.
    pub fn then(&self, text: &str, edits: &[Edit]) -> Self {
        let mut patch = self.clone();
        let mut splices = Vec::new();
        for edit in edits {
            splices.extend(edit.splices.iter().map(|splice| (splice, patch.whys.len())));
            patch.whys.push(vec![edit.why.clone()]);
            patch.rank = patch.rank.max(edit.rank);
            let mends_own = |it: &Splice| !it.range.is_empty() && self.has_inserted(&it.range);
            if edit.splices.iter().all(mends_own) {
                patch.afterthoughts.push(edit.why.clone());
            }
        }
        // From the end, so that those still to come keep their places.
        splices.sort_by_key(|(splice, _)| (splice.range.start, splice.range.end));
        let (has_returns, mut homes) =
            (Splice::has_returns(text), Vec::from_iter(0..patch.whys.len()));
        for (splice, part) in splices.into_iter().rev() {
            let part = homes[part];
            for taken in patch.add(splice.with_returns(has_returns), part) {
                homes.iter_mut().filter(|home| **home == taken).for_each(|home| *home = part);
            }
        }
        patch
    }

    /// Returns the parts that `part` has taken in.
    fn add(&mut self, Splice { range, mut text }: Splice, part: usize) -> Vec<usize> {
        // How far the patched text is ahead of the original, before and after the new splice.
        let (mut ahead, mut at, mut met) = (0, 0, Vec::new());
        let (mut start, mut end, mut ahead_at_start) = (range.start, range.end, 0);
        for (index, (old, _)) in self.splices.iter().enumerate() {
            let from = old.range.start.saturating_add_signed(ahead);
            let to = from + old.text.len();
            if to > range.start && from >= range.end {
                break;
            }
            ahead += old.text.len() as isize - old.range.len() as isize;
            if to <= range.start {
                (at, ahead_at_start) = (index + 1, ahead);
                continue;
            }
            text.insert_str(0, &old.text[..range.start.saturating_sub(from)]);
            text.push_str(old.text.get(range.end - from..).unwrap_or_default());
            (start, end) = (start.min(from), end.max(to));
            met.push(index);
        }
        let range = start.saturating_add_signed(-ahead_at_start)..end.saturating_add_signed(-ahead);
        let is_emptied = is_blank(&text);
        let replaced = self.splices.splice(at..at + met.len(), [(Splice { range, text }, part)]);
        let taken = Vec::from_iter(replaced.map(|(_, taken)| taken).filter(|&taken| taken != part));
        for &old in &taken {
            let whys = std::mem::take(&mut self.whys[old]);
            // The reason for a line goes with the line.
            let is_all = old >= self.required && self.ranges(old).next().is_none();
            let is_gone = match self.whys[part][..] {
                [Why::Needless(_)] => is_emptied,
                [.., Why::Anew { .. }] => is_emptied && is_all,
                _ => false,
            };
            if !is_gone {
                self.whys[part].splice(0..0, whys);
            }
            self.splices.iter_mut().filter(|(_, its)| *its == old).for_each(|(_, its)| *its = part);
        }
        taken
    }
}

pub fn is_blank(code: &str) -> bool {
    code.split_whitespace().all(|word| ["pass", "{}"].contains(&word))
}

#[test]
fn edits_on_top_of_each_other_give_the_text_that_each_was_made_for() {
    let mut random = oorandom::Rand32::new(7);
    for _ in 0..500 {
        let (original, mut patch) = ("abcdefghijklmnopqrstuvwxyz", Patch::default());
        let mut text = original.to_owned();
        for _ in 0..5 {
            let mut cuts = [0; 4].map(|_| random.rand_range(0..text.len() as u32 + 1) as usize);
            cuts.sort_unstable();
            let new = |cuts: &[usize]| Splice::over(cuts[0]..cuts[1], &"XYZ"[cuts[0] % 4..]);
            let edit = Edit {
                why: Why::Count,
                splices: cuts.chunks(2).map(new).collect(),
                rank: Rank::Sure,
            };
            patch = patch.then(&text, std::slice::from_ref(&edit));
            text = Splice::apply(&text, &edit.splices);
            assert_eq!(patch.apply(original), text);
            for (at, letter) in text.char_indices() {
                assert!(patch.origin(at).is_none_or(|it| original[it..].starts_with(letter)));
            }
        }
        assert_eq!(patch.without(&patch.parts()).apply(original), original);
    }
}

#[test]
fn only_what_it_wrote_has_no_origin() {
    let splices = vec![Splice::over(1..3, "X"), Splice::over(4..5, "")];
    let patch =
        Patch::default().then("abcdef", &[Edit { why: Why::Count, splices, rank: Rank::Sure }]);
    assert_eq!([0, 1, 2, 3].map(|at| patch.origin(at)), [Some(0), None, Some(3), Some(5)]);
}

#[test]
fn a_fault_in_a_new_line_is_not_laid_to_the_learner() {
    let edit = |why, splices| [Edit { why, splices, rank: Rank::Sure }];
    let faults = |first: Vec<Splice>| {
        let patch = Patch::default().then("a b ", &edit(Why::StartCell, first));
        let text = patch.apply("a b ");
        let last = Splice::over(text.len() - 1..text.len(), "z");
        let patch = patch.then(&text, &edit(Why::SharedCell, vec![last]));
        Vec::from_iter(patch.faults(patch.parts()[0]).cloned())
    };
    assert_eq!(faults(vec![Splice::at(4, "c")]), [Why::StartCell]);
    let moved = vec![Splice::over(0..1, ""), Splice::at(4, "a")];
    assert_eq!(faults(moved), [Why::StartCell, Why::SharedCell]);
}
