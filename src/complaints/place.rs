//! The places that tools name, and which of them are the learner's.

/// Parts of a path that mark a runtime's or a library's own file.
const LIBRARIES: [&str; 9] = [
    "node:",
    "internal/",
    "node_modules",
    "/lib/",
    "\\lib\\",
    "/include/",
    "\\include\\",
    "/rustc/",
    "<",
];

/// The name of the learner's file. Without one, every file outside a library is theirs.
#[derive(Clone, Copy)]
pub struct OwnFile<'a>(pub Option<&'a str>);

impl OwnFile<'_> {
    pub fn is(self, path: &str) -> bool {
        // The folder tells a learner's `queue.py` from Python's.
        let folder = path.strip_suffix(self.0.unwrap_or_default()).map(str::to_lowercase);
        folder.is_some_and(|folder| !LIBRARIES.iter().any(|part| folder.contains(part)))
    }

    /// The line of `path:line` or `path:line:column`, if the path is the learner's.
    pub fn line_of(self, place: &str) -> Option<usize> {
        split(place).filter(|(path, _)| self.is(path)).map(|(_, line)| line)
    }
}

/// The path and the line of `path:line` or `path:line:column`.
pub fn split(place: &str) -> Option<(&str, usize)> {
    let (rest, last) = without_number(place)?;
    Some(without_number(rest).unwrap_or((rest, last)))
}

fn without_number(place: &str) -> Option<(&str, usize)> {
    let (rest, number) = place.rsplit_once(':')?;
    Some((rest, number.parse().ok()?))
}

/// The place and the rest of a line like `main.c:5:12: error: …`.
pub fn leading(line: &str) -> Option<(&str, &str)> {
    // Quoted source is indented, or stands behind its number and a bar.
    let is_quoted = line.starts_with([' ', '\t'])
        || line.trim_start_matches(|letter: char| letter.is_ascii_digit()).starts_with(" |");
    let mut parts = line.match_indices(": ").map(|(at, _)| (&line[..at], line[at + 2..].trim()));
    parts.find(|(place, _)| !is_quoted && split(place).is_some())
}
