//! A runtime's last exception, with the learner's own frames. What the program itself wrote to
//! standard error comes before it.

use super::place::{self, OwnFile};
use super::{Report, owned};

pub type Reader = fn(&[&str], OwnFile) -> Option<Report>;

/// One call in the learner's file.
#[derive(PartialEq)]
struct Frame<'a> {
    line: usize,
    text: &'a [&'a str],
}

const LEFT_OUT: &str = "    …";

/// The innermost few of `frames`, each once, and whether any was left out.
fn fold<'a>(frames: impl Iterator<Item = Frame<'a>>, most: usize) -> (Vec<Frame<'a>>, bool) {
    let (mut kept, mut is_cut) = (Vec::new(), false);
    for frame in frames {
        if kept.len() < most && !kept.contains(&frame) {
            kept.push(frame);
        } else {
            is_cut = true;
        }
    }
    (kept, is_cut)
}

/// Reads a syntax error too, which is one frame with no heading.
pub fn python(lines: &[&str], own: OwnFile) -> Option<Report> {
    let heading =
        lines.iter().rposition(|line| line.ends_with("Traceback (most recent call last):"));
    let lines = &lines[heading.unwrap_or(0)..];
    let is_frame = |line: &str| line.starts_with("  File \"");
    let last_frame = lines.iter().rposition(|line| is_frame(line));
    let start = last_frame.or(heading.map(|_| 0))?;
    let end = start + 1 + lines[start + 1..].iter().position(|line| !line.starts_with(' '))?;

    let calls = lines[..end].chunk_by(|_, next| next.starts_with("    "));
    let frames = calls.rev().filter_map(|text| {
        let (path, rest) = text[0].strip_prefix("  File \"")?.rsplit_once("\", line ")?;
        let line = rest.split(',').next()?.parse().ok()?;
        own.is(path).then_some(Frame { line, text })
    });
    let (frames, is_cut) = fold(frames, 2);
    let mut excerpt = Vec::from_iter(is_cut.then_some(LEFT_OUT));
    for (depth, frame) in frames.iter().enumerate().rev() {
        // Only the innermost keeps the marks under its source.
        excerpt.extend(frame.text.iter().take(if depth == 0 { 3 } else { 2 }));
    }
    excerpt.push(lines[end]);
    Some(Report {
        excerpt: owned(&excerpt),
        line: frames.first().map(|frame| frame.line),
        message: lines[end].into(),
        ..Report::default()
    })
}

pub fn java(lines: &[&str], own: OwnFile) -> Option<Report> {
    let lines = &lines[lines.iter().rposition(|line| line.contains("Exception in thread \""))?..];
    let cause = lines.iter().rposition(|line| line.starts_with("Caused by: "));
    let (heading, exception) = match cause {
        Some(cause) => (lines[cause], lines[cause].split_once(": ")?.1),
        None => {
            let heading = &lines[0][lines[0].find("Exception in thread")?..];
            (heading, heading.split_once("\" ")?.1)
        }
    };
    // A cause leaves out the frames that it shares with the exception above it.
    let (outer, inner) = lines.split_at(cause.unwrap_or(0));
    let frames = inner.chunks(1).chain(outer.chunks(1)).filter_map(|text| {
        let (method, place) = text[0].strip_prefix("\tat ")?.split_once('(')?;
        let is_library = ["java.", "jdk.", "sun."].iter().any(|root| method.starts_with(root));
        let line = own.line_of(place.strip_suffix(')')?).filter(|_| !is_library)?;
        Some(Frame { line, text })
    });
    // `NoSuchElementException` says nothing, but the class that threw it does.
    let thrower = inner.get(1).and_then(|frame| frame.split('(').next()).unwrap_or_default();
    Some(with_frames(vec![heading], frames, format!("{exception}{thrower}")))
}

/// Reads the page's JavaScript too, whose errors are laid out as Node's.
pub fn node(lines: &[&str], own: OwnFile) -> Option<Report> {
    let is_caret = |line: &str| line.trim().chars().all(|letter| letter == '^');
    let is_error = |line: &str| {
        let name = line.split([':', ' ']).next().unwrap_or_default();
        name.ends_with("Error") && name.chars().all(char::is_alphanumeric)
    };
    // What is thrown need not be an `Error`.
    let thrown = || Some(lines.iter().rposition(|line| is_caret(line))? + 1);
    let start = lines.iter().rposition(|line| is_error(line)).or_else(thrown)?;
    let message = *lines.get(start)?;

    // Above the message stand a place, the source there and perhaps a caret.
    let quote = (start.saturating_sub(3)..start).find_map(|index| {
        let line = own.line_of(lines[index]).filter(|_| own.0.is_some())?;
        Some(Frame { line, text: &lines[index..start] })
    });
    let frames = lines[start..].chunks(1).filter_map(|text| {
        let call = text[0].strip_prefix("    at ")?.trim_end_matches([')', ' ', '{']);
        let place = call.split_once(" (").map_or(call, |(_, place)| place);
        Some(Frame { line: own.line_of(place).or_else(|| own.line_of(call))?, text })
    });
    let heading = [quote.as_ref().map_or(&[][..], |quote| quote.text), &[message]].concat();
    let report = with_frames(heading, frames, message.into());
    Some(Report { line: report.line.or(quote.map(|quote| quote.line)), ..report })
}

pub fn rust(lines: &[&str], own: OwnFile) -> Option<Report> {
    let is_start = |line: &&str| {
        line.contains("thread '") && (line.contains(" panicked at ") || line.ends_with("its stack"))
    };
    let lines = &lines[lines.iter().rposition(is_start)?..];
    let excerpt = &lines[..lines.len().min(2)];
    let place = lines[0].split_once(" panicked at ").map(|(_, place)| place.trim_end_matches(':'));
    Some(Report {
        excerpt: owned(excerpt),
        line: place.and_then(|place| own.line_of(place)),
        message: excerpt.last().copied()?.into(),
        ..Report::default()
    })
}

/// C and C++ speak only of a failed `assert` and of an exception that nothing caught.
pub fn native(lines: &[&str], own: OwnFile) -> Option<Report> {
    let starts = ["terminate called", "terminating due to", "terminating with", "Assertion "];
    let lines =
        &lines[lines.iter().rposition(|it| starts.iter().any(|start| it.contains(start)))?..];
    // MinGW may go on with the executable, the place and the expression, each on a line.
    let is_told = |line: &&&str| !line.starts_with("Program: ");
    let length = if lines[0].ends_with("Assertion failed!") { 3 } else { 2 };
    let excerpt = owned(lines.iter().filter(is_told).take(length));
    let line = (place::leading(lines[0]).and_then(|(place, _)| own.line_of(place)))
        .or_else(|| excerpt.iter().find_map(|line| spelt_out_line(line, own)));
    Some(Report { line, message: excerpt.concat(), excerpt, ..Report::default() })
}

/// Windows and macOS end a failed assertion in `file a.c, line 5`, or say `File: a.c, Line 5`.
fn spelt_out_line(text: &str, own: OwnFile) -> Option<usize> {
    let (before, line) = text.rsplit_once(", line ").or_else(|| text.rsplit_once(", Line "))?;
    let path = before.strip_prefix("File: ").or_else(|| Some(before.rsplit_once(", file ")?.1))?;
    line.trim_end_matches('.').parse().ok().filter(|_| own.is(path))
}

fn with_frames<'a>(
    mut excerpt: Vec<&'a str>,
    frames: impl Iterator<Item = Frame<'a>>,
    message: String,
) -> Report {
    let (frames, is_cut) = fold(frames, if excerpt.len() > 1 { 2 } else { 4 });
    excerpt.extend(frames.iter().flat_map(|frame| frame.text));
    excerpt.extend(is_cut.then_some(LEFT_OUT));
    let line = frames.first().map(|frame| frame.line);
    Report { excerpt: owned(&excerpt), line, message, ..Report::default() }
}
