//! A compiler's first error. The later ones often follow from it.

use super::place::{self, OwnFile};
use super::{Report, SHOWN_LINES, owned};

/// Lines that start or end a diagnostic without naming a line of source.
const BOUNDARIES: [&str; 6] = [
    "In file included from",
    ": In ",
    ": At ",
    "compilation terminated",
    " error generated",
    " errors generated",
];

const LINKER_PHRASES: [&str; 5] = [
    "undefined reference to",
    "undefined symbol",
    "\", referenced from",
    "unresolved external",
    "multiple definition of",
];

pub fn gcc_or_clang(lines: &[&str], own: OwnFile) -> Option<Report> {
    let (start, (place, message)) =
        lines.iter().enumerate().find_map(|(index, line)| Some((index, error(line)?)))?;
    let (before, after) = (&lines[..start], &lines[start + 1..]);
    let notes: Vec<&str> = after.iter().copied().take_while(|line| error(line).is_none()).collect();
    let is_boundary = |line: &str| {
        place::leading(line).is_some() || BOUNDARIES.iter().any(|part| line.contains(part))
    };
    let own_line = |line: &str| own.line_of(place::leading(line)?.0);

    let mut excerpt = vec![lines[start]];
    let mut line = own.line_of(place);
    if line.is_some() {
        excerpt.extend(notes.iter().take_while(|line| !is_boundary(line)).take(SHOWN_LINES - 2));
        excerpt.extend(notes.iter().find(|note| note.contains("is defined in header")));
    } else {
        // What led into the library stands above the error in gcc's words, and below in clang's.
        let mut trail = before.iter().chain(&notes);
        let cause = trail.find(|line| own_line(line).is_some());
        line = cause.and_then(|cause| own_line(cause));
        excerpt.extend(cause);
    }

    let places = notes.iter().filter_map(|note| Some(place::leading(note)?.0)).chain([place]);
    let are_own: Vec<bool> = places.map(|place| own.line_of(place).is_some()).collect();
    let involves_library = are_own.contains(&true) && are_own.contains(&false);
    Some(Report { excerpt: owned(&excerpt), line, message: message.into(), involves_library })
}

pub fn linker(lines: &[&str]) -> Option<Report> {
    let line = lines.iter().find(|line| LINKER_PHRASES.iter().any(|it| line.contains(it)))?;
    Some(Report { excerpt: owned([line]), message: line.trim().into(), ..Report::default() })
}

pub fn javac(lines: &[&str], own: OwnFile) -> Option<Report> {
    let (start, (place, message)) =
        lines.iter().enumerate().find_map(|(index, line)| Some((index, error(line)?)))?;
    // The source and a caret come first, and then the details, which are indented.
    let (quote, rest) = lines[start + 1..].split_at(2.min(lines.len() - start - 1));
    let details = rest.iter().take_while(|line| line.starts_with(' ')).take(SHOWN_LINES - 3);
    let sentence: Vec<&str> = details.clone().flat_map(|line| line.split_whitespace()).collect();
    Some(Report {
        excerpt: owned([&lines[start]].into_iter().chain(quote).chain(details)),
        line: own.line_of(place),
        message: format!("{message} {} ", sentence.join(" ")),
        ..Report::default()
    })
}

pub fn rustc(lines: &[&str], own: OwnFile) -> Option<Report> {
    let start = lines.iter().position(|line| line.starts_with("error"))?;
    let is_part = |line: &&&str| line.starts_with(|it: char| it.is_ascii_digit() || it == ' ');
    let parts = lines[start + 1..].iter().take_while(is_part).filter(|line| line.trim() != "|");
    let line = parts.clone().find_map(|line| own.line_of(line.trim().strip_prefix("--> ")?));
    Some(Report {
        excerpt: owned([&lines[start]].into_iter().chain(parts).take(SHOWN_LINES)),
        line,
        message: lines[start].split_once(": ")?.1.into(),
        ..Report::default()
    })
}

/// The place and the message of `place: error: message`.
fn error(line: &str) -> Option<(&str, &str)> {
    let (place, rest) = place::leading(line)?;
    Some((place, rest.trim_start_matches("fatal ").strip_prefix("error: ")?))
}
