//! Reads one case from its first line on. Nothing inside a case is skipped, bar a remark.
//!
//! Items may share a line, but an apple or a turn never spans two, and all lines wear the same
//! punctuation. Only the first line's prefix and the last line's rest may differ, where a comment
//! or a string opens and closes, and the marks between two strings.

use super::line::{Line, Lines, QUOTES, Word, Words, same_marks};
use super::{Cause, ReadError, lookout};
use crate::puzzle::{Cell, Draft, Figure, Item, Limits, PuzzleError, Side, Turn};

/// Room for so many items is made on the word of K or L alone.
const TRUSTED_COUNT: u64 = 100;

pub(super) struct Found {
    pub draft: Draft,
    pub lines: ItemLines,
}

/// Why no case starts at some place, and how far the try got.
pub(super) struct Failed {
    pub error: ReadError,
    pub items: usize,
    pub first_line: usize,
    pub last_line: usize,
}

/// The line of each item, in the order of the text.
#[derive(Default)]
pub(super) struct ItemLines {
    pub numbers: Vec<u32>,
    apples: usize,
}

impl ItemLines {
    pub fn first(&self) -> usize {
        self.numbers[0] as usize
    }

    pub fn locate(&self, error: PuzzleError) -> ReadError {
        let position = match error.item {
            Item::Size => 0,
            Item::AppleCount => 1,
            Item::Apple(index) => 2 + index,
            Item::TurnCount => 2 + self.apples,
            Item::Turn(index) => 3 + self.apples + index,
        };
        ReadError::new(self.numbers[position] as usize, Cause::Breaks(error.violation))
    }
}

/// Reads a case, and returns its last line too, from the last run of numbers on.
pub(super) fn read<'a>(
    first: Line<'a>,
    lines: &mut Lines<'a>,
) -> Result<(Found, Line<'a>), Failed> {
    let mut reader = Reader {
        lines,
        first,
        line: first,
        words: first.words(),
        prefix: None,
        rest: None,
        items: ItemLines::default(),
    };
    match reader.draft() {
        Ok(draft) => Ok((Found { draft, lines: reader.items }, reader.line)),
        Err(error) => Err(Failed {
            error,
            items: reader.items.numbers.len(),
            first_line: first.number,
            last_line: reader.line.number,
        }),
    }
}

/// As in `5 // N`. It is short, so that trying every start in a line takes linear time.
fn ends_in_remark(line: &Line) -> bool {
    let is_marked = |mark| line.rest.trim_start().starts_with(mark);
    line.rest.len() <= 200
        && ["//", "/*", "#", "<-", "←", "("].into_iter().any(is_marked)
        && !lookout::may_hold_case(line.rest)
}

struct Reader<'a, 'lines> {
    lines: &'lines mut Lines<'a>,
    first: Line<'a>,
    line: Line<'a>,
    /// What is left of `line`.
    words: Words<'a>,
    /// The marks that the lines have worn so far, once that is known.
    prefix: Option<&'a str>,
    rest: Option<&'a str>,
    items: ItemLines,
}

impl<'a> Reader<'a, '_> {
    fn draft(&mut self) -> Result<Draft, ReadError> {
        let mut draft = Draft { size: self.figure(Item::Size, Figure::Size)?, ..Draft::default() };

        let apples = self.figure(Item::AppleCount, Figure::AppleCount)?;
        draft.apples.reserve_exact(apples.min(TRUSTED_COUNT) as usize);
        for found in 0..apples as usize {
            draft.apples.push(self.apple(apples, found)?);
        }
        self.items.apples = draft.apples.len();

        let turns = self.figure(Item::TurnCount, Figure::TurnCount)?;
        let mut after_count = self.words.clone();
        match (after_count.next(), after_count.next()) {
            (Some(Word::Number(_)), None) => {
                return Err(self.fault(Cause::MoreApples { declared: apples }));
            }
            (Some(Word::Letter(_)), _) => return Err(self.fault(Cause::Expected(Item::TurnCount))),
            _ => {}
        }
        draft.turns.reserve_exact(turns.min(TRUSTED_COUNT) as usize);
        for found in 0..turns as usize {
            draft.turns.push(self.turn(turns, found)?);
        }

        // A remark may follow the case, but only behind a mark, and never as in `0.5`.
        let is_glued = turns == 0
            && !self
                .line
                .rest
                .starts_with(|mark: char| mark.is_whitespace() || QUOTES.contains(&mark));
        if self.words.next().is_some() {
            Err(self.fault(Cause::MoreTurns { declared: turns }))
        } else if self.line.has_text() && is_glued {
            Err(self.fault(Cause::TextInsideCase))
        } else if self.prefix.is_none() && self.first.is_signed() {
            Err(self.fault(Cause::Negative))
        } else {
            Ok(draft)
        }
    }

    fn figure(&mut self, item: Item, figure: Figure) -> Result<u64, ReadError> {
        let value = self.begin(item, Cause::EndsBefore(item))?;
        let violation = Limits::SOLVER.violation(figure, value);
        violation.map_or(Ok(value), |violation| Err(self.fault(Cause::Breaks(violation))))
    }

    fn apple(&mut self, declared: u64, found: usize) -> Result<Cell, ReadError> {
        let too_few = Cause::FewerApples { declared, found };
        let row = self.begin(Item::Apple(found), too_few.clone())?;
        match self.words.next() {
            Some(Word::Number(column)) if row.max(column) == u64::MAX => {
                Err(self.fault(Cause::NumberTooLarge))
            }
            Some(Word::Number(column)) => Ok(Cell::new(row, column)),
            _ if self.line.part(self.line.rest).is_signed() => Err(self.fault(Cause::Negative)),
            _ if self.line.has_text() => Err(self.fault(Cause::Expected(Item::Apple(found)))),
            _ => Err(self.fault(too_few)),
        }
    }

    fn turn(&mut self, declared: u64, found: usize) -> Result<Turn, ReadError> {
        let second = self.begin(Item::Turn(found), Cause::FewerTurns { declared, found })?;
        let cause = match self.words.next() {
            Some(Word::Letter('L')) => return Ok(Turn::new(second, Side::Left)),
            Some(Word::Letter('D')) => return Ok(Turn::new(second, Side::Right)),
            Some(Word::Letter('R')) => Cause::RightIsD,
            None if !self.line.has_text() => Cause::TurnWithoutLetter,
            _ => Cause::Expected(Item::Turn(found)),
        };
        Err(self.fault(cause))
    }

    /// The first number of `item`, from this line or the next.
    fn begin(&mut self, item: Item, if_missing: Cause) -> Result<u64, ReadError> {
        let word = match self.words.next() {
            Some(word) => Some(word),
            None => {
                if self.line.has_text() && !ends_in_remark(&self.line) {
                    self.pass_joint()?
                } else {
                    self.next_line(if_missing)?
                }
                self.words.next()
            }
        };
        self.items.numbers.push(self.line.number as u32);
        match word {
            Some(Word::Number(number)) => Ok(number),
            _ => Err(self.fault(Cause::Expected(item))),
        }
    }

    /// Goes on within the line, past the marks of `"6", "0"` or `6 / 0`.
    fn pass_joint(&mut self) -> Result<(), ReadError> {
        let next =
            Line { follows_break: self.line.follows_break, ..self.line.part(self.line.rest) };
        let joins = |mark: char| mark.is_whitespace() || "\"'`,;/|+\\".contains(mark);
        // A lone comma or slash may be part of a number, as in `1,000`, and `//` opens a remark.
        let is_joint = next.prefix.chars().all(joins)
            && !matches!(next.prefix, "," | "/")
            && !next.prefix.contains("//");
        if !is_joint || next.data.is_empty() {
            return Err(self.fault(Cause::TextInsideCase));
        }
        self.enter(next);
        Ok(())
    }

    fn next_line(&mut self, if_missing: Cause) -> Result<(), ReadError> {
        let line = self.line;
        let Some(next) = self.lines.next_filled() else {
            return Err(self.fault(if_missing));
        };
        let is_between_strings = line.rest.contains(QUOTES) && next.prefix.contains(QUOTES);
        let may_differ = is_between_strings || next.follows_break;
        if !(may_differ || ends_in_remark(&line))
            && self.rest.replace(line.rest).is_some_and(|rest| !same_marks(rest, line.rest))
        {
            return Err(self.fault(Cause::TextInsideCase));
        }

        self.enter(next);
        let worn = self.prefix.replace(next.prefix);
        if next.data.is_empty() || same_marks(worn.unwrap_or(self.first.prefix), next.prefix) {
            Ok(())
        } else if let Some(signed) = [line, next].into_iter().find(Line::is_signed) {
            Err(ReadError::new(signed.number, Cause::Negative))
        } else if worn.is_none() && self.first.is_signed() {
            Err(ReadError::new(self.first.number, Cause::Negative))
        } else if worn.is_none() || may_differ {
            Ok(())
        } else {
            Err(self.fault(Cause::PrefixChanges))
        }
    }

    fn enter(&mut self, line: Line<'a>) {
        (self.line, self.words) = (line, line.words());
    }

    fn fault(&self, cause: Cause) -> ReadError {
        ReadError::new(self.line.number, cause)
    }
}
