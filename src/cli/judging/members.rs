//! Finds the solutions of a group. What baem cannot run is kept, so that nobody goes missing.

use std::path::{Component, Path, PathBuf};

use globset::{GlobBuilder, GlobSet};
use unicode_normalization::UnicodeNormalization;

use super::listing::Listing;
use super::{Entrant, entrant};
use crate::cli::output::resolved;
use crate::cli::receipts;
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

#[derive(Default)]
pub struct Members {
    pub found: Vec<Entrant>,
    /// The source files that have none of the names.
    pub left_out: Vec<PathBuf>,
    /// The group's folder, if it has just one.
    root: PathBuf,
}

impl Members {
    /// `fixes` is the folder for mended copies. Those of an earlier run are nobody's solution.
    pub fn find(roots: &[PathBuf], names: &[String], fixes: Option<&Path>) -> Self {
        let root = if let [only] = roots { only.clone() } else { PathBuf::new() };
        let mut members = Self { root, ..Self::default() };
        let telling = Names::new(&[names, &["3190".into()]].concat());
        let (names, fixes) = (Names::new(names), fixes.map(resolved));
        let is_copy = |path: &Path| {
            fixes
                .as_ref()
                .is_some_and(|fixes| resolved(path).starts_with(fixes) && receipts::cover(path))
        };
        for root in roots {
            if !root.is_dir() {
                members.found.push(Entrant::Source(root.clone()));
                continue;
            }
            let Listing { paths, unlisted } = Listing::of(root);
            for path in paths {
                if path.is_dir() {
                    let is_named = || roots.iter().any(|root| resolved(root) == resolved(&path));
                    members
                        .found
                        .extend((path.is_symlink() && !is_named()).then_some(Entrant::Link(path)));
                } else if !may_be_a_solution(&path, &telling) || is_copy(&path) {
                    continue;
                } else if names.pick(path.strip_prefix(root).unwrap_or(&path)) {
                    members.found.push(Entrant::Source(path));
                } else {
                    members.left_out.push(path);
                }
            }
            members.found.extend(unlisted);
        }
        members
    }

    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.found.iter().filter_map(|entrant| match entrant {
            Entrant::Source(path) => Some(path.as_path()),
            _ => None,
        })
    }

    /// A mended copy has the place in `folder` that its source has in the group's.
    pub fn place_in(&self, folder: &Path, source: &Path) -> PathBuf {
        let below = source.strip_prefix(&self.root).unwrap_or(source).components();
        let mut path = folder.to_owned();
        path.extend(below.filter(|part| matches!(part, Component::Normal(_))));
        if notebook::is_notebook(&path) {
            path.as_mut_os_string().push(".py");
        }
        path
    }
}

/// By its extension, in languages that baem cannot run too. Notepad saves `a.py.txt`.
pub fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    Language::of(path).is_some()
        || notebook::is_notebook(path)
        || SOLUTIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        || extension.eq_ignore_ascii_case("txt") && is_source(&path.with_extension(""))
}

/// People also save code as `3190`, `3190.txt` or `3190. 뱀`. Such a file counts if its own name is
/// one of the `telling` ones, and it is neither test data nor a built program.
fn may_be_a_solution(path: &Path, telling: &Names) -> bool {
    let extension = path.extension().unwrap_or_default().as_encoded_bytes();
    let is_text = extension.eq_ignore_ascii_case(b"txt");
    let has_format = extension.first().is_some_and(u8::is_ascii_alphabetic) && extension.is_ascii();
    let holds_code =
        || entrant::read(path).is_ok_and(|file| file.contains(&b'(') && !file.contains(&0));
    if path.exists() && !path.is_file() {
        false
    } else if is_source(path) {
        true
    } else {
        (is_text || !has_format)
            && telling.pick(path.file_name().unwrap_or_default().as_ref())
            && holds_code()
    }
}

/// The values of `--name`. None picks every path.
struct Names(GlobSet);

impl Names {
    /// `*` stands for anything. A number at either end is whole, bar zeros that pad it.
    fn new(names: &[String]) -> Self {
        let glob = |name: &String| {
            let front = match name.starts_with(|letter| matches!(letter, '1'..='9')) {
                true => "[!0-9]{,0,00,000,0000}",
                false => "",
            };
            let back =
                if name.ends_with(|letter: char| letter.is_ascii_digit()) { "[!0-9]" } else { "" };
            let pieces = folded(name);
            let pieces = pieces.split('*').filter(|piece| !piece.is_empty()).map(globset::escape);
            let glob = format!("*{front}{}{back}*", pieces.collect::<Vec<_>>().join("*"));
            GlobBuilder::new(&glob).empty_alternates(true).build()
        };
        let globs = names.iter().map(glob).collect::<Result<Vec<_>, _>>();
        Self(globs.and_then(GlobSet::new).expect("all but `*` is escaped"))
    }

    fn pick(&self, path: &Path) -> bool {
        // The spaces give a number at either end something to stand beside.
        self.0.is_empty() || self.0.is_match(format!(" {} ", folded(&path.to_string_lossy())))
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
