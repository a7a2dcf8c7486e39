//! Watches the skipped text for a case in a form that cannot be read, so that none is dropped.
//!
//! Only numbers and turns count here. Any of four signs gives a case away:
//!
//! ```text
//!   N=6, K=0, L=1, 3 D                 the counts add up
//!   solve(6, [[3, 4]], [[3, "D"]])     numbers lead up to a turn, with no word between
//!   n=6, at=["3 4"], to=["3 D"]        a size and cells within it lead up to a quoted turn
//!   1 // L   over   3 D // right       a lone number stands over a turn
//! ```

use std::collections::VecDeque;

use super::line::{Line, QUOTES, Word};
use super::{Cause, ReadError, labels};

/// Enough for N, K, a contest's apples and L.
const NUMBERS_KEPT: usize = 256;

#[derive(Default)]
pub(super) struct Lookout {
    /// The numbers that lead up to `turns`, latest first.
    numbers: VecDeque<u64>,
    /// How many of them no word has followed.
    unbroken: usize,
    /// How many turns have come in a row.
    turns: u64,
    /// The line just before, if it is a lone number with a remark.
    annotated_count: Option<usize>,
}

impl Lookout {
    pub fn watch(&mut self, line: &Line) -> Result<(), ReadError> {
        if let Some(number) = self.annotated_count.filter(|_| line.has_spaced_turn()) {
            return Err(ReadError::new(number, Cause::TextInsideCase));
        }
        let is_annotated = line.lone_number().is_some() && line.rest.starts_with(' ');
        self.annotated_count = is_annotated.then_some(line.number);

        self.pass_words(line.text);
        if line.runs().next().is_none() && labels::is_code(line) {
            self.forget();
        }
        for run in line.runs() {
            // No case holds a subscript or a negative number.
            let is_subscript = run.prefix == "[" && !line.before(&run).is_empty();
            if is_subscript || run.prefix.len() > 1 && run.prefix.ends_with('-') {
                self.forget();
            } else if self.completes_case(&run) {
                return Err(ReadError::new(line.number, Cause::UnreadableCase));
            }
            self.pass_words(run.rest);
        }
        Ok(())
    }

    fn forget(&mut self) {
        self.numbers.clear();
        (self.unbroken, self.turns) = (0, 0);
    }

    fn pass_words(&mut self, text: &str) {
        if text.chars().find(|letter| letter.is_alphanumeric()).is_some_and(char::is_alphabetic) {
            self.unbroken = 0;
        }
    }

    fn completes_case(&mut self, run: &Line) -> bool {
        let behind_marks = run.rest.trim_start_matches([' ', ',', '|', '"', '\'']);
        let has_letter_behind_marks = (behind_marks.strip_prefix(['L', 'D']))
            .is_some_and(|after| !after.starts_with(char::is_alphanumeric));
        // `3D`, `3L` and `3, L` are too common in prose and code to count without the counts.
        let is_quoted = has_letter_behind_marks && behind_marks[1..].starts_with(QUOTES)
            || run.has_spaced_turn() && run.rest.starts_with(QUOTES);
        let is_sure_turn = is_quoted || run.has_spaced_turn();

        let mut words = run.words().peekable();
        while let Some(word) = words.next() {
            let Word::Number(number) = word else { continue };
            let is_turn = match words.peek() {
                Some(next) => matches!(next, Word::Letter('L' | 'D' | 'R')),
                None => has_letter_behind_marks,
            };
            if !is_turn {
                self.add_number(number);
                continue;
            }
            self.turns += 1;
            let is_led_up_to =
                is_sure_turn && self.numbers_lead_up() || is_quoted && self.has_board();
            if number > 0 && (self.counts_add_up() || is_led_up_to) {
                return true;
            }
            self.unbroken = 0;
        }
        false
    }

    fn add_number(&mut self, number: u64) {
        if self.turns > 0 {
            self.forget();
        }
        self.numbers.truncate(NUMBERS_KEPT - 1);
        self.numbers.push_front(number);
        self.unbroken = NUMBERS_KEPT.min(self.unbroken + 1);
    }

    fn counts_add_up(&self) -> bool {
        let number = |back: usize| self.numbers.get(back).copied();
        let starts_case = |apples: usize| {
            number(1 + 2 * apples) == Some(apples as u64) && number(2 + 2 * apples) > Some(1)
        };
        number(0) == Some(self.turns) && (0..self.numbers.len() / 2).any(starts_case)
    }

    fn has_board(&self) -> bool {
        let is_size = |back: usize| {
            self.numbers.range(..back).all(|at| (1..=self.numbers[back]).contains(at))
        };
        (2..self.numbers.len()).step_by(2).any(|back| self.numbers[back] > 1 && is_size(back))
    }

    /// A table of headings, such as `(0, 1), (1, 0, 'D')`, starts with no board's size.
    fn numbers_lead_up(&self) -> bool {
        self.unbroken >= 3 && self.numbers.iter().take(self.unbroken).any(|&number| number > 1)
    }
}

/// Whether a piece of a line is worth reading, rather than dropping as markup.
pub(super) fn may_hold_case(text: &str) -> bool {
    Line::new(0, text).runs().any(|run| run.has_spaced_turn())
}
