//! Keeps someone else's text from acting on a terminal.

/// Someone else's text on one line, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match letter {
            '\t' => shown.push(' '),
            _ if letter.is_control() || reorders => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown
}
