//! Takes a line apart. Every line is three runs, any of which may be empty:
//!
//! ```text
//!   //   17 D   -> 9
//!   prefix data rest
//! ```

/// Ends a line without counting it, where markup such as `<br>` stood. No input holds it.
pub(super) const BREAK: &str = "\0";
pub(super) const QUOTES: &[char] = &['"', '\'', '`'];
const BUTTONS: &[&str] = &["복사", "복사하기", "코드 복사", "copy", "copy code"];

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// Whether it starts at a [`BREAK`], within a line of the file.
    pub follows_break: bool,
    pub text: &'a str,
    /// The punctuation before the first letter or digit, with its spaces.
    pub prefix: &'a str,
    /// Numbers, each perhaps with one letter after it.
    pub data: &'a str,
    pub rest: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// `u64::MAX` stands for anything larger, which is past every limit.
    Number(u64),
    /// In upper case.
    Letter(char),
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str) -> Self {
        let (prefix, body) = text.split_at(text.find(char::is_alphanumeric).unwrap_or(text.len()));
        let mut words = Words::new(body);
        words.by_ref().for_each(drop);
        let (data, rest) = body.split_at(body.len() - words.rest.len());
        Self { number, follows_break: false, text, prefix, data, rest: rest.trim_end() }
    }

    /// A part of this line, read as a line of its own.
    pub fn part(&self, text: &'a str) -> Self {
        Self::new(self.number, text)
    }

    /// Each run of data in the line, as the start of a line of its own.
    pub fn runs(self) -> impl Iterator<Item = Self> {
        let mut left = &self.text[..self.length()];
        std::iter::from_fn(move || {
            let digit = left.find(|letter: char| letter.is_ascii_digit())?;
            let words = left[..digit].trim_end_matches(|letter: char| !letter.is_alphanumeric());
            let run = self.part(&left[words.len()..]);
            left = run.rest;
            Some(run)
        })
    }

    /// The text before one of its [`runs`](Self::runs).
    pub fn before(&self, run: &Self) -> &'a str {
        &self.text[..self.length() - run.length()]
    }

    /// Without trailing spaces.
    fn length(&self) -> usize {
        self.prefix.len() + self.data.len() + self.rest.len()
    }

    pub fn words(&self) -> Words<'a> {
        Words::new(self.data)
    }

    pub fn lone_number(&self) -> Option<u64> {
        let mut words = self.words();
        match (words.next(), words.next()) {
            (Some(Word::Number(number)), None) => Some(number),
            _ => None,
        }
    }

    /// `R` counts, so that the usual slip is explained and not skipped.
    pub fn has_turn(&self) -> bool {
        self.words().any(|word| matches!(word, Word::Letter('L' | 'D' | 'R')))
    }

    /// `3 D`, but not `3D`, which may be prose.
    pub fn has_spaced_turn(&self) -> bool {
        self.data.split_whitespace().any(|word| matches!(word, "L" | "D" | "R" | "l" | "d" | "r"))
    }

    pub fn has_text(&self) -> bool {
        self.rest.contains(char::is_alphanumeric)
    }

    /// Only numbers and turns, behind the prefix.
    pub fn is_bare(&self) -> bool {
        !self.data.is_empty() && self.rest.is_empty()
    }

    /// Blank, only punctuation, or a fence.
    pub fn is_filler(&self) -> bool {
        self.data.is_empty() && (self.rest.is_empty() || self.is_fence())
    }

    /// Markdown's, such as `` ```text ``, or the button that a page has in its place.
    pub fn is_fence(&self) -> bool {
        let is_marked = ["```", "~~~"].iter().any(|fence| self.prefix.trim_end().ends_with(fence))
            && self.rest.chars().all(|letter| letter.is_alphanumeric() || "+#-_.".contains(letter));
        let is_button = BUTTONS.iter().any(|button| button.eq_ignore_ascii_case(self.rest));
        self.data.is_empty() && (is_marked || is_button)
    }

    pub fn has_prefix_of(&self, other: &Self) -> bool {
        same_marks(self.prefix, other.prefix)
    }

    pub fn is_behind_arrow(&self) -> bool {
        self.prefix.contains(['>', '→', '⇒'])
    }

    /// Whether the prefix could be read as part of the first number, as in `-3` or `.5`.
    pub fn is_signed(&self) -> bool {
        self.prefix.ends_with(['-', '.'])
    }
}

pub(super) fn ends_line(letter: char) -> bool {
    matches!(letter, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(super) fn same_marks(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}

#[derive(Clone, Debug)]
pub(super) struct Words<'a> {
    rest: &'a str,
    after_number: bool,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, after_number: false }
    }
}

/// Korean does not, since it joins a particle to the word before: `3 D를`.
fn continues_word(letter: char) -> bool {
    letter.is_alphanumeric() && !('가'..='힣').contains(&letter)
}

impl Iterator for Words<'_> {
    type Item = Word;

    fn next(&mut self) -> Option<Word> {
        let text = self.rest.trim_start();
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (word, length) = if digits > 0 {
            (Word::Number(text[..digits].parse().unwrap_or(u64::MAX)), digits)
        } else {
            let letter = text.chars().next().filter(char::is_ascii_alphabetic)?;
            if !self.after_number || text[1..].starts_with(continues_word) {
                return None;
            }
            (Word::Letter(letter.to_ascii_uppercase()), 1)
        };
        *self = Self { rest: &text[length..], after_number: digits > 0 };
        Some(word)
    }
}

/// The lines of a text, with any kind of line end.
#[derive(Clone, Debug, Default)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    /// How many lines of the file have ended.
    ended: usize,
    is_at_break: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, ..Self::default() }
    }

    /// The next line and the characters that end it.
    pub fn next_with_end(&mut self) -> Option<(Line<'a>, &'a str)> {
        if self.rest.is_empty() {
            return None;
        }
        let length = self.rest.find(|letter| ends_line(letter) || BREAK.starts_with(letter));
        let (text, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        let (end, rest) = rest.split_at(match rest.chars().next() {
            Some('\r') if rest.starts_with("\r\n") => 2,
            end => end.map_or(0, char::len_utf8),
        });
        let line = Line { follows_break: self.is_at_break, ..Line::new(self.ended + 1, text) };
        let is_at_break = end == BREAK;
        *self = Self { rest, ended: self.ended + usize::from(!is_at_break), is_at_break };
        Some((line, end))
    }

    pub fn next_filled(&mut self) -> Option<Line<'a>> {
        self.find(|line| !line.is_filler())
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        loop {
            let (line, end) = self.next_with_end()?;
            // A break at the edge of a line of the file, as in `6<br>`, leaves no blank line.
            let is_edge = line.follows_break != (end == BREAK) && line.text.trim().is_empty();
            if !is_edge {
                return Some(line);
            }
        }
    }
}
