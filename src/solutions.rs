//! Which files in a group's folder are solutions. What baem cannot run counts too, so that nobody
//! goes missing.

use std::path::Path;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::notebook;
use crate::program::Language;

/// Languages in which people solve puzzles.
#[rustfmt::skip]
const SOLUTIONS: &[&str] = &[
    "adb", "aheui", "asm", "bas", "cbl", "clj", "cob", "coffee", "cr", "cs", "d", "dart", "elm",
    "erl", "ex", "exs", "f", "f90", "f95", "fs", "fsx", "go", "groovy", "hs", "hx", "jl", "kt",
    "lisp", "lua", "m", "ml", "mm", "nim", "pas", "php", "pl", "py3", "pyw", "r", "raku", "rb", "rkt",
    "scala", "scm", "swift", "tcl", "ts", "v", "vb", "zig",
];

/// By its extension, in languages that baem cannot run too. Notepad saves `a.py.txt`.
pub fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    Language::of(path).is_some()
        || notebook::is_notebook(path)
        || SOLUTIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        || extension.eq_ignore_ascii_case("txt") && is_source(&path.with_extension(""))
}

/// Neither test data nor a built program.
pub fn holds_code(file: &[u8]) -> bool {
    file.contains(&b'(') && !file.contains(&0)
}

/// Tells a folder's files apart by the values of `--name`.
pub struct Sieve {
    wanted: Names,
    telling: Names,
}

impl Sieve {
    pub fn new(names: &[String]) -> Self {
        Self { wanted: Names::new(names), telling: Names::new(&[names, &["3190".into()]].concat()) }
    }

    /// `path` is from the group's folder.
    pub fn wants(&self, path: &Path) -> bool {
        self.wanted.pick(path)
    }

    /// People also save code as `3190`, `3190.txt` or `3190. 뱀`. Such a file counts if it
    /// [`holds_code`].
    pub fn may_be_misnamed(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default().as_encoded_bytes();
        let is_text = extension.eq_ignore_ascii_case(b"txt");
        let has_format =
            extension.first().is_some_and(u8::is_ascii_alphabetic) && extension.is_ascii();
        (is_text || !has_format) && self.telling.pick(path.file_name().unwrap_or_default().as_ref())
    }
}

/// No names pick every path.
struct Names(Vec<Regex>);

impl Names {
    /// `*` stands for anything. A number at either end is whole, bar zeros that pad it.
    fn new(names: &[String]) -> Self {
        let pattern = |name: &String| {
            let front = match name.starts_with(|letter| matches!(letter, '1'..='9')) {
                true => r"(^|\D)0*",
                false => "",
            };
            let back = match name.ends_with(|letter: char| letter.is_ascii_digit()) {
                true => r"(\D|$)",
                false => "",
            };
            let pieces = Vec::from_iter(folded(name).split('*').map(regex_lite::escape));
            Regex::new(&format!("(?s){front}{}{back}", pieces.join(".*")))
                .expect("all but `*` is escaped")
        };
        Self(names.iter().map(pattern).collect())
    }

    fn pick(&self, path: &Path) -> bool {
        let path = folded(&path.to_string_lossy());
        self.0.is_empty() || self.0.iter().any(|name| name.is_match(&path))
    }
}

/// Files made on macOS spell Korean names letter by letter, unlike what a keyboard types.
fn folded(text: &str) -> String {
    text.nfc().collect::<String>().to_lowercase().replace('\\', "/")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has_name(path: &str, name: &str) -> bool {
        Names::new(&[name.into()]).pick(path.as_ref())
    }

    #[test]
    fn a_number_in_a_name_is_whole_unless_a_star_opens_it() {
        for path in ["3190.py", "p3190_2.py", "03190.py", "13190/뱀3190.py"] {
            assert!(has_name(path, "3190") && has_name(path, "3190*.py"), "{path}");
        }
        for path in ["13190.py", "31900.py", "103190.py", "319.py"] {
            assert!(!has_name(path, "3190"), "{path}");
        }
        assert!(has_name("13190.py", "*3190") && has_name("31900.py", "3190*"));
        assert!(!has_name("13190.py", "3190*.py") && !has_name("week10/a.py", "week1"));
        assert!(has_name("[boj] {3190}/a.py", "[BOJ] {3190}") && !has_name("b.py", "[boj]"));
        assert!(has_name("a/003190", "3190") && has_name("week07/a.py", "07"));
    }
}
