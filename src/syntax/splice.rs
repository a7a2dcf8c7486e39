//! A change to a range of a text. Changes to one text can be made together if they are apart.

use std::ops::Range;

use super::Node;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    /// Its lines end in `\n`, whatever the file's do.
    pub text: String,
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

    pub fn exchange(one: Node, other: Node) -> [Self; 2] {
        [Self::of(one, other), Self::of(other, one)]
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.range.start < other.range.end && other.range.start < self.range.end
    }

    pub fn has_returns(text: &str) -> bool {
        text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'))
    }

    /// With the line ends of Windows, if the text that it is for has them.
    pub fn with_returns(&self, has_returns: bool) -> Self {
        let text = has_returns.then(|| self.text.replace("\r\n", "\n").replace('\n', "\r\n"));
        Self { range: self.range.clone(), text: text.unwrap_or_else(|| self.text.clone()) }
    }

    /// Insertions at one place keep their order, and one inside replaced text is left out.
    pub fn apply(text: &str, splices: &[Self]) -> String {
        let mut splices = Vec::from_iter(splices);
        splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
        let has_returns = Self::has_returns(text);
        let (mut edited, mut done) = (String::new(), 0);
        for splice in splices {
            let Some(kept) = text.get(done..splice.range.start) else { continue };
            edited += kept;
            edited += &splice.with_returns(has_returns).text;
            done = splice.range.end;
        }
        edited + &text[done..]
    }
}

impl Node<'_> {
    /// Its text, with those of `splices` made that fall inside it.
    pub fn rewritten(self, splices: &[Splice]) -> String {
        let shifted = splices.iter().filter_map(|Splice { range, text }| {
            let start = range.start.checked_sub(self.start())?;
            (range.end <= self.end()).then(|| Splice::over(start..start + range.len(), text))
        });
        Splice::apply(self.text(), &Vec::from_iter(shifted))
    }
}
