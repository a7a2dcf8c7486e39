//! Says whether a file is exactly what a contest would feed a program.

use std::mem::discriminant;

use super::line::{Line, Lines};
use super::{Cause, Layout, ReadError, check_length, document, markup, text_of};
use crate::puzzle::Limits;

/// A list longer than this helps nobody, and a huge file would make it huge.
const MOST_LINES_PER_KIND: usize = 200;

/// Lists each rule that keeps `bytes` from being a contest input, by line. Empty means valid.
///
/// A contest input is one case, an item a line, in ASCII with LF line ends, with N from 2 to 100,
/// at most 100 apples, and 1 to 100 turns at seconds up to 10,000. A fault that repeats is listed
/// for its first 200 lines.
///
/// ```
/// assert!(baem::validate(b"4\n0\n1\n2 D\n").is_empty());
///
/// let faults = baem::validate(b"101\n0\n1\n2 d\n");
/// assert_eq!(faults.iter().map(|fault| fault.line()).collect::<Vec<_>>(), [1, 4]);
/// ```
#[must_use]
pub fn validate(bytes: &[u8]) -> Vec<ReadError> {
    let (text, mut encoding) = match check_length(bytes).and_then(|()| text_of(bytes)) {
        Ok(text) => text,
        Err(error) => return vec![error],
    };
    let mut faults = Faults::default();
    if text.as_bytes() != bytes {
        faults.unclean(1, Layout::Encoding);
    }
    check_layout(&text, &mut faults);
    check_content(&markup::plain(&text), &mut faults);

    let mut faults: Vec<ReadError> = faults.0.into_iter().flatten().collect();
    faults.sort_by_key(ReadError::line);
    let mut lines = Lines::new(&text);
    faults.into_iter().map(|fault| fault.quoting(&mut lines, encoding.take())).collect()
}

fn check_layout(text: &str, faults: &mut Faults) {
    let mut lines = Lines::new(text);
    let mut odd_end_seen = false;
    while let Some((line, end)) = lines.next_with_end() {
        layout_faults(&line).for_each(|layout| faults.unclean(line.number, layout));
        match end {
            "\n" => {}
            "" => faults.unclean(line.number, Layout::NoFinalNewline),
            // One setting of the editor mends them all.
            _ if std::mem::replace(&mut odd_end_seen, true) => {}
            _ => faults.unclean(line.number, Layout::LineEnd),
        }
    }
}

fn layout_faults(line: &Line) -> impl Iterator<Item = Layout> + use<> {
    let is_blank = line.text.trim().is_empty();
    let is_data = line.is_bare() && line.prefix.trim().is_empty();
    let words = || line.text.split(' ');
    let is_spaced = words().count() == line.words().count()
        && words().all(|word| !word.is_empty() && !word.contains(char::is_whitespace));
    let has_lower_case = line.data.contains(char::is_lowercase);
    let has_leading_zero =
        line.data.split_whitespace().any(|word| word.starts_with('0') && word != "0");
    [
        (is_blank, Layout::BlankLine),
        (!is_blank && !is_data, Layout::ForeignText),
        (is_data && !is_spaced, Layout::Spacing),
        (is_data && has_lower_case, Layout::LowerCase),
        (is_data && has_leading_zero, Layout::LeadingZero),
    ]
    .into_iter()
    .filter_map(|(is_broken, layout)| is_broken.then_some(layout))
}

fn check_content(text: &str, faults: &mut Faults) {
    let mut cases = 0;
    let document = document::scan(text, |found| {
        cases += 1;
        if cases > Limits::CASES {
            return Err(ReadError::new(found.lines.first(), Cause::TooManyCases));
        } else if cases > 1 {
            faults.unclean(found.lines.first(), Layout::AnotherCase);
        }
        for sharing in found.lines.numbers.chunk_by(u32::eq).filter(|items| items.len() > 1) {
            faults.unclean(sharing[0] as usize, Layout::SharedLine);
        }
        for error in found.draft.errors(&Limits::CONTEST) {
            faults.add(found.lines.locate(error));
        }
        Ok(())
    });
    match document {
        Ok(document) => {
            let mut lines = document.number_lines;
            lines.extend(document.answers.iter().flatten().map(|stated| stated.line));
            lines.sort_unstable();
            lines.dedup();
            lines.into_iter().for_each(|line| faults.unclean(line, Layout::ExtraNumber));
        }
        Err(error) => faults.add(error),
    }
}

/// Faults, grouped by kind.
#[derive(Default)]
struct Faults(Vec<Vec<ReadError>>);

impl Faults {
    fn unclean(&mut self, line: usize, layout: Layout) {
        self.add(ReadError::new(line, Cause::Unclean(layout)));
    }

    fn add(&mut self, fault: ReadError) {
        let is_alike = |other: &ReadError| match (&other.cause, &fault.cause) {
            (Cause::Breaks(one), Cause::Breaks(other)) => discriminant(one) == discriminant(other),
            (one, other) => one == other,
        };
        match self.0.iter_mut().find(|kind| is_alike(&kind[0])) {
            Some(kind) if kind.len() < MOST_LINES_PER_KIND => kind.push(fault),
            Some(_) => {}
            None => self.0.push(vec![fault]),
        }
    }
}
