//! Matches the start of a tool's message against regular expressions.

use regex_lite::Regex;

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

    /// The group of the first pattern that fits, which is empty if it has none.
    pub fn name(&self, patterns: &[&str]) -> Option<&str> {
        patterns.iter().find_map(|pattern| {
            let pattern = Regex::new(&format!("^{pattern}")).expect("the patterns are valid");
            Some(pattern.captures(&self.0)?.get(1).map_or("", |name| name.as_str()))
        })
    }
}
