//! Makes the text what it looks like to its reader: no invisible letters, escapes or HTML tags.
//!
//! Lines keep their numbers. Where a page would start a new line, as at `<br>`, the text gets a
//! [`BREAK`].

use std::borrow::Cow;

use super::line::{BREAK, Word, Words};
use super::lookout;

#[rustfmt::skip]
const BLOCK_TAGS: &[&str] = &[
    "br", "hr", "p", "div", "pre", "li", "ul", "ol", "tr", "table", "tbody", "thead", "section",
    "blockquote", "details", "summary", "textarea", "h1", "h2", "h3", "h4", "h5", "h6",
];
const INLINE_TAGS: &[&str] =
    &["span", "code", "samp", "kbd", "tt", "font", "b", "i", "em", "strong"];
const CELL_TAGS: &[&str] = &["td", "th"];
/// As HTML, JSON and addresses spell a character.
const ENTITIES: &[(&str, &str)] = &[
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&ensp;", " "),
    ("&emsp;", " "),
    ("&#32;", " "),
    ("&#x20;", " "),
    ("&#13;", " "),
    ("&#10;", BREAK),
    ("&#xA;", BREAK),
    ("&#xa;", BREAK),
    (r"\u000a", BREAK),
    (r"\u000A", BREAK),
    (r"\x0a", BREAK),
    (r"\x0A", BREAK),
    ("%0A", BREAK),
    ("%0D", " "),
    ("%20", " "),
    ("↵", BREAK),
    ("⏎", BREAK),
    ("&gt;", ">"),
    ("&lt;", "<"),
    ("&quot;", "\""),
    ("&#39;", "'"),
];

pub(super) fn plain(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    if text.chars().any(|letter| plain_letter(letter) != Some(letter)) {
        text = text.chars().filter_map(plain_letter).collect();
    }
    without_markup(&text).map_or(text, Cow::from)
}

fn plain_letter(letter: char) -> Option<char> {
    match letter {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => None,
        '\u{3164}' => Some(' '),
        '\u{2010}'..='\u{2013}' | '−' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        // The full-width forms that a Korean input method types.
        '！'..='～' => char::from_u32(letter as u32 - '！' as u32 + '!' as u32),
        _ => Some(letter),
    }
}

/// `None` if there is no markup.
fn without_markup(text: &str) -> Option<String> {
    let (mut plain, mut copied) = (String::new(), 0);
    for (at, _) in text.match_indices(['\\', '`', '&', '%', '↵', '⏎', '<', '\t']) {
        let rest = &text[at..];
        if at >= copied
            && let Some((meaning, after)) =
                (escape(rest).or_else(|| entity(rest)).or_else(|| tag(rest)))
                    .or_else(|| answer_cell(&text[..at], rest))
        {
            plain.extend([&text[copied..at], meaning]);
            copied = text.len() - after.len();
        }
    }
    (copied > 0).then(|| plain + &text[copied..])
}

/// What the escape at the start of `text` stands for, and the text after it.
fn escape(text: &str) -> Option<(&'static str, &str)> {
    // PowerShell's. Without the digit it could be Markdown's `n`.
    if let Some(after) = text.strip_prefix("`n") {
        return after.starts_with(|next: char| next.is_ascii_digit()).then_some((BREAK, after));
    }
    // The backslash is doubled in a string inside a string, as in a notebook.
    let name = text.strip_prefix(r"\\").or_else(|| text.strip_prefix('\\'))?;
    let after = name.get(1..)?;
    let ends_string = after.starts_with(['"', '\'', '`']) || after.starts_with("\\\"");
    match &name[..1] {
        "n" if !ends_string => Some((BREAK, after)),
        "n" | "r" | "t" => Some((" ", after)),
        _ => None,
    }
}

fn entity(text: &str) -> Option<(&'static str, &str)> {
    ENTITIES.iter().find_map(|&(name, meaning)| Some((meaning, text.strip_prefix(name)?)))
}

/// A copied table has a tab between a case's last turn and its answer: a number that is no turn.
fn answer_cell<'a>(before: &str, text: &'a str) -> Option<(&'static str, &'a str)> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let after = text.strip_prefix('\t').filter(|after| after.starts_with(is_digit))?;
    let follows_turn =
        before.trim_end().strip_suffix(['L', 'D', 'l', 'd'])?.trim_end().ends_with(is_digit);
    (follows_turn && !matches!(Words::new(after).nth(1), Some(Word::Letter(_))))
        .then_some((" -> ", after))
}

/// Only known tags count, so that `vector<int>` and `i<b && c>0` stay as they are.
fn tag(text: &str) -> Option<(&'static str, &str)> {
    let text = text.strip_prefix('<')?;
    let end = text.find(|letter| matches!(letter, '<' | '>') || super::line::ends_line(letter))?;
    let (inside, after) = (text[..end].trim_matches(['/', ' ']), text[end..].strip_prefix('>')?);
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
    if !attributes.is_empty() && (!attributes.contains('=') || lookout::may_hold_case(attributes)) {
        return None;
    }
    [(BLOCK_TAGS, BREAK), (INLINE_TAGS, ""), (CELL_TAGS, " | ")]
        .into_iter()
        .find(|(names, _)| names.iter().any(|known| known.eq_ignore_ascii_case(name)))
        .map(|(_, meaning)| (meaning, after))
}
