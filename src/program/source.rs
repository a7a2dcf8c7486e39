//! A learner's file, as the text that gets compiled. The file itself is only ever read.

use std::collections::BTreeSet;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::Language;
use crate::input::{Saved, decode_file};

const QUOTES: [char; 3] = ['"', '\'', '`'];

#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name, without its folders.
    pub name: String,
    pub language: Language,
    /// As the learner saved it.
    pub bytes: Vec<u8>,
    pub saved: Saved,
    /// Whether its lines end in a carriage return alone.
    pub has_bare_returns: bool,
    /// Those bytes, decoded, with `\n` for such a return. Its lines are numbered as in `text`.
    pub original: String,
    /// In UTF-8, with every local file that it names moved into the working folder.
    pub text: String,
    /// The names of those files.
    pub files: BTreeSet<String>,
}

impl Source {
    pub fn new(name: &str, language: Language, bytes: &[u8]) -> Self {
        let mut files = BTreeSet::new();
        let (decoded, saved) = decode_file(bytes);
        let first_end = decoded.trim_start_matches(|letter| !matches!(letter, '\r' | '\n'));
        let has_bare_returns = first_end.starts_with('\r') && !first_end.starts_with("\r\n");
        let original =
            if has_bare_returns { with_line_end(&decoded, '\r', "\n") } else { decoded.into() };
        let lines = original.split_inclusive('\n').enumerate().map(|(index, line)| {
            match line.split_once("coding") {
                // Python would decode the copy as the original says.
                Some((before, _))
                    if language == Language::Python && index < 2 && before.starts_with('#') =>
                {
                    "#\n".into()
                }
                _ => localize(line, language, &mut files),
            }
        });
        let text = lines.collect();
        let (name, bytes) = (name.into(), bytes.into());
        Self { name, language, bytes, saved, has_bare_returns, original, text, files }
    }

    /// An edit of `original`, to be run and never saved.
    pub fn edited(&self, text: &str) -> Self {
        Self::new(&self.name, self.language, text.as_bytes())
    }

    /// An edit of `original`, saved as the learner's editor saved that: with its encoding,
    /// byte-order mark and line ends. None if a letter or a byte would be lost.
    pub fn encode(&self, edited: &str) -> Option<Vec<u8>> {
        let Saved { encoding, is_damaged: false } = self.saved else { return None };
        let mark = if Encoding::for_bom(&self.bytes).is_some() { "\u{feff}" } else { "" };
        let end = if self.has_bare_returns { "\r" } else { "\n" };
        let text = mark.to_owned() + &with_line_end(edited, '\n', end);
        // `encoding_rs` reads UTF-16, but does not write it.
        if encoding == UTF_16LE || encoding == UTF_16BE {
            let order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Some(text.encode_utf16().flat_map(order).collect());
        }
        let (bytes, _, is_lossy) = encoding.encode(&text);
        (!is_lossy).then(|| bytes.into())
    }

    /// Whether `path` ends in a name such as test data has.
    #[cfg(all(feature = "cli", target_os = "linux"))]
    pub fn is_data_file(path: &str) -> bool {
        data_file(path).is_some()
    }

    /// Line `number`, counted from 1, as the learner wrote it.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.original.lines().nth(number.checked_sub(1)?)
    }
}

/// Replaces `old` wherever it is no part of a `\r\n`.
fn with_line_end(text: &str, old: char, new: &str) -> String {
    text.split("\r\n").map(|piece| piece.replace(old, new)).collect::<Vec<_>>().join("\r\n")
}

fn localize(line: &str, language: Language, files: &mut BTreeSet<String>) -> String {
    let mut text = String::new();
    for piece in line.split_inclusive(QUOTES) {
        let quote = text.chars().next_back().unwrap_or_default();
        let literal = piece.strip_suffix(quote).unwrap_or_default();
        // The contest runs Node at the root of a Linux machine, where all these are its input.
        let is_stdin = language == Language::JavaScript
            && ["/dev/stdin", "./dev/stdin", "dev/stdin"].contains(&literal);
        if is_stdin {
            text.pop();
            text += if cfg!(windows) { "0" } else { "'/dev/stdin'" };
        } else if let Some(name) = data_file(literal) {
            let is_appended = text.trim_end_matches(quote).trim_end().ends_with('+')
                && literal.starts_with(['/', '\\']);
            text += &format!("{}{name}{quote}", if is_appended { "/" } else { "" });
            files.insert(name.to_owned());
        } else {
            text += piece;
        }
    }
    text
}

/// The last part of `path`, if that is the name of a file of test data.
fn data_file(path: &str) -> Option<&str> {
    let name = path.rsplit(['/', '\\']).next()?;
    let lower = name.to_lowercase();
    let is_data = [".txt", ".in", ".inp", ".dat", ".out"].iter().any(|end| lower.ends_with(end))
        || lower == "input";
    (is_data && name.len() < 100 && !name.contains([':', '*', '?', '<', '>', '|', '\0']))
        .then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_keeps_the_encoding_its_mark_and_the_line_ends() {
        let saved: [(&[u8], Option<&[u8]>); 9] = [
            (b"a", Some(b"ab\n")),
            (b"\xef\xbb\xbfa", Some(b"\xef\xbb\xbfab\n")),
            (b"\xff\xfea\0", Some(b"\xff\xfea\0b\0\n\0")),
            (b"\xfe\xff\0a", Some(b"\xfe\xff\0a\0b\0\n")),
            (b"#\xb9\xec", Some(b"#\xb9\xecb\n")),
            (b"#\xe9 ", Some(b"#\xe9 b\n")),
            (b"a\ra\r", Some(b"a\ra\rb\r")),
            (b"a\r\r\n", Some(b"a\r\r\nb\r")),
            (b"\xef\xbb\xbf#\xff", None),
        ];
        for (bytes, mended) in saved {
            let source = Source::new("a.py", Language::Python, bytes);
            assert_eq!(source.encode(&format!("{}b\n", source.original)).as_deref(), mended);
        }
        assert_eq!(Source::new("a.py", Language::Python, b"a\rb\r").line(2), Some("b"));
    }

    #[test]
    fn named_files_move_into_the_working_folder() {
        let lines = [
            (
                r#"open('input.txt', "r") # it's here"#,
                r#"open('input.txt', "r") # it's here"#,
                "input.txt",
            ),
            (r#"File("C:\\Users\\뱀\\3190.txt")"#, r#"File("3190.txt")"#, "3190.txt"),
            (r#"freopen("../../data/a.in", "r")"#, r#"freopen("a.in", "r")"#, "a.in"),
            ("read(__dirname + '/res/in.txt')", "read(__dirname + '/in.txt')", "in.txt"),
            ("read(`${__dirname}/input`)", "read(`input`)", "input"),
            ("if c == 'D': x = \"1/2\"", "if c == 'D': x = \"1/2\"", ""),
        ];
        for (line, expected, name) in lines {
            let mut files = BTreeSet::new();
            assert_eq!(localize(line, Language::Python, &mut files), expected);
            assert_eq!(files.into_iter().collect::<String>(), name);
        }
    }
}
