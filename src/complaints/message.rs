//! Matches a tool's message against patterns.
//!
//! A pattern must fit the start of the message. In it, `*` is any text, `#` is a digit, and `{}`
//! is a name to be handed back.

use super::Hint;

/// Hints, each with the patterns that suggest it.
pub type Table = &'static [(Hint, &'static [&'static str])];

/// Enough for any sentence. A program can put what it likes in an exception.
const MOST_LETTERS: usize = 400;

pub struct Message(String);

impl Message {
    /// Every kind of quotation mark becomes `'`.
    pub fn new(text: &str) -> Self {
        let plain = |letter| if "‘’`\"".contains(letter) { '\'' } else { letter };
        Self(text.chars().take(MOST_LETTERS).map(plain).collect())
    }

    pub fn look_up(&self, table: Table) -> Option<Hint> {
        let row = table.iter().find(|(_, patterns)| self.name(patterns).is_some());
        row.map(|(hint, _)| hint.clone())
    }

    /// What `{}` stands for in the first pattern that fits.
    pub fn name(&self, patterns: &[&str]) -> Option<&str> {
        patterns.iter().find_map(|pattern| fit(pattern, &self.0))
    }
}

fn fit<'a>(pattern: &str, text: &'a str) -> Option<&'a str> {
    let mut splits = text.char_indices().map(|(at, _)| text.split_at(at));
    if let Some(pattern) = pattern.strip_prefix('*') {
        return splits.find_map(|(_, rest)| fit(pattern, rest));
    }
    if let Some(pattern) = pattern.strip_prefix("{}") {
        return splits.find_map(|(name, rest)| fit(pattern, rest).map(|_| name));
    }
    let Some(wanted) = pattern.chars().next() else { return Some("") };
    let fits =
        |letter: char| if wanted == '#' { letter.is_ascii_digit() } else { letter == wanted };
    fit(&pattern[wanted.len_utf8()..], text.strip_prefix(fits)?)
}
