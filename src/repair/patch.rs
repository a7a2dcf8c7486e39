//! Edits as changes to ranges of the learner's text. All are made against that one text, so any
//! of them can be combined with the others, or dropped, as long as their ranges are apart.

use std::ops::Range;

use super::Change;
use crate::repair::syntax::Node;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    /// Its lines end in `\n`, whatever the file's do.
    pub text: String,
}

/// Splices that make sense only together, such as the two ends of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub change: Change,
    pub splices: Vec<Splice>,
}

impl Splice {
    pub fn over(range: Range<usize>, text: impl ToString) -> Self {
        Self { range, text: text.to_string() }
    }

    pub fn of(node: Node, text: impl ToString) -> Self {
        Self::over(node.range(), text)
    }

    pub fn at(offset: usize, text: impl ToString) -> Self {
        Self::over(offset..offset, text)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.range.start < other.range.end && other.range.start < self.range.end
    }
}

pub fn splices(edits: &[Edit]) -> impl Iterator<Item = &Splice> + Clone {
    edits.iter().flat_map(|edit| &edit.splices)
}

/// Both sets of edits, unless they change the same text.
pub fn combined(old: &[Edit], new: &[Edit]) -> Option<Vec<Edit>> {
    let clashes = |one: &Splice| splices(old).any(|other| one.overlaps(other) || one == other);
    (!splices(new).any(clashes)).then(|| [old, new].concat())
}

/// Insertions at one place keep their order, and one inside replaced text is left out.
pub fn apply<'a>(text: &str, splices: impl Iterator<Item = &'a Splice>) -> String {
    let mut splices: Vec<_> = splices.collect();
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    let has_returns = text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
    let (mut edited, mut done) = (String::with_capacity(text.len() + 256), 0);
    for splice in splices {
        let Some(kept) = text.get(done..splice.range.start) else { continue };
        edited += kept;
        match has_returns {
            true => edited += &splice.text.replace("\r\n", "\n").replace('\n', "\r\n"),
            false => edited += &splice.text,
        }
        done = splice.range.end;
    }
    edited + &text[done..]
}
