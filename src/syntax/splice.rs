//! A change to a range of a text. Changes to one text can be made together if they are apart.

use std::ops::Range;

use similar::{Algorithm, DiffTag};

use super::{Node, Tree};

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

impl Tree {
    /// The text in `part`, with those of `splices` made that fall inside it.
    pub fn rewritten(&self, part: Range<usize>, splices: &[Splice]) -> String {
        let shifted = splices.iter().filter_map(|Splice { range, text }| {
            let start = range.start.checked_sub(part.start)?;
            (range.end <= part.end).then(|| Splice::over(start..start + range.len(), text))
        });
        Splice::apply(self.text.get(part.clone()).unwrap_or_default(), &Vec::from_iter(shifted))
    }

    /// `whole` as a splice for each run of lines whose code it changes.
    pub fn line_by_line(&self, whole: &Splice) -> Vec<Splice> {
        // Each line comes with the line end before it, and with where it ends.
        let lines = |text: &str| {
            let mut end = 0;
            let line = |line: &str| {
                let start = end;
                end += line.len() + 1;
                let code = line.split(self.dialect.words().comment).next()?.trim_end();
                let code = if self.dialect.has_braces() { code.trim_start() } else { code };
                let start = text[..start].trim_end_matches(['\r', '\n']).len();
                let range = start..end - 1 - usize::from(line.ends_with('\r'));
                (!code.is_empty()).then(|| (code.to_owned(), range))
            };
            text.split('\n').filter_map(line).unzip::<_, _, Vec<_>, Vec<_>>()
        };
        let (old_code, old) = lines(&self.text[whole.range.clone()]);
        let (new_code, new) = lines(&whole.text);
        let span = |all: &[Range<usize>], part: Range<usize>| match &all[part.clone()] {
            [] => all[..part.start].last().map_or(0..0, |above| above.end..above.end),
            lines => lines[0].start..lines[lines.len() - 1].end,
        };
        let changes = similar::capture_diff_slices(Algorithm::Myers, &old_code, &new_code);
        let splice = |change: &similar::DiffOp| {
            let (at, range) = (whole.range.start, span(&old, change.old_range()));
            Splice::over(
                at + range.start..at + range.end,
                &whole.text[span(&new, change.new_range())],
            )
        };
        changes.iter().filter(|change| change.tag() != DiffTag::Equal).map(splice).collect()
    }
}

impl Node<'_> {
    /// Its text, with those of `splices` made that fall inside it.
    pub fn rewritten(self, splices: &[Splice]) -> String {
        self.tree.rewritten(self.range(), splices)
    }
}

#[test]
fn a_change_of_many_lines_falls_into_those_that_differ() {
    let old = "while a:\r\n    b  # kept\r\n\r\n    c\r\n    d\r\n    e";
    let tree = Tree::parse(old, crate::program::Language::Python).unwrap();
    let whole = Splice::over(0..old.len(), "while z:\n    b\n    c\n    new\n    d");
    let parts = tree.line_by_line(&whole);
    assert_eq!(parts.len(), 3);
    let mended = "while z:\r\n    b  # kept\r\n\r\n    c\r\n    new\r\n    d";
    assert_eq!(Splice::apply(old, &parts), mended);
}
