//! What a compiler or a crash said: the part worth reading, the learner's line, and a likely cause.

mod causes;
mod compilers;
mod crashes;
mod hint;
mod message;
mod names;
mod place;
#[cfg(test)]
mod tests;

use crate::program::{Exit, Language, Run, Source};
use crate::syntax::paste::{self, Debris};
pub use hint::Hint;
use place::OwnFile;

pub struct Complaint {
    /// The lines worth showing, as the tool wrote them. `…` stands for frames that are left out.
    pub excerpt: Vec<String>,
    /// Counted from 1, in the learner's file.
    pub line: Option<usize>,
    /// The tool's own sentence. Empty if none was made out.
    pub message: String,
    pub hint: Option<Hint>,
    /// What came along with a paste, in a source that does not compile.
    pub debris: Option<Debris>,
}

/// One error, picked out of all that a tool printed.
#[derive(Default)]
struct Report {
    excerpt: Vec<String>,
    line: Option<usize>,
    /// The tool's own sentence, with no quoted source. Nothing else may suggest a cause.
    message: String,
    /// Whether it names a place in the learner's file and another in a library.
    involves_library: bool,
}

const SHOWN_LINES: usize = 6;

impl Complaint {
    pub fn of_compiler(words: &str, source: &Source) -> Self {
        let (lines, own) = (lines_of(words), OwnFile(Some(&source.name)));
        let report = match source.language {
            Language::C | Language::Cpp => {
                compilers::gcc_or_clang(&lines, own).or_else(|| compilers::linker(&lines))
            }
            Language::Java => compilers::javac(&lines, own),
            Language::Rust => compilers::rustc(&lines, own),
            Language::Python => crashes::python(&lines, own),
            Language::JavaScript => crashes::node(&lines, own),
        };
        let start = || Report {
            excerpt: owned(lines.iter().take(SHOWN_LINES)),
            message: lines.first().copied().unwrap_or_default().into(),
            ..Report::default()
        };
        let debris = paste::debris(&source.original, source.language).map(|(debris, _)| debris);
        Self { debris, ..Self::new(report.unwrap_or_else(start), Some(source)) }
    }

    /// A command has no source, so its error gets neither a line nor a hint.
    pub fn of_crash(run: &Run, source: Option<&Source>) -> Self {
        let lines = lines_of(&run.errors);
        let own = OwnFile(source.map(|source| source.name.as_str()));
        let language = source.map(|source| source.language);
        let readers: &[crashes::Reader] = match language {
            Some(Language::Python) => &[crashes::python],
            Some(Language::Java) => &[crashes::java],
            Some(Language::JavaScript) => &[crashes::node],
            Some(Language::Rust) => &[crashes::rust],
            Some(Language::C | Language::Cpp) => &[crashes::native],
            None => &[crashes::python, crashes::java, crashes::rust, crashes::node],
        };
        let end = || Report {
            excerpt: owned(&lines[lines.len().saturating_sub(SHOWN_LINES)..]),
            ..Report::default()
        };
        let report = readers.iter().find_map(|read| read(&lines, own)).unwrap_or_else(end);
        let mut complaint = Self::new(report, source);
        if let (Some(Language::C | Language::Cpp), Exit::Signal(signal)) = (language, &run.exit) {
            complaint.hint = complaint.hint.or_else(|| causes::of_signal(signal));
        }
        complaint
    }

    fn new(report: Report, source: Option<&Source>) -> Self {
        let hint = source.and_then(|source| causes::of(&report, source.language));
        // An unexpected end of the file is reported on the line after the last.
        let line = report.line.filter(|&line| source.is_some_and(|it| it.line(line).is_some()));
        // Behind a tab stands the Java class that threw it.
        let message = report.message.split('\t').next().unwrap_or_default().trim().into();
        Self { excerpt: report.excerpt, line, message, hint, debris: None }
    }
}

/// What a crash suggests, in whichever language it was written.
pub fn hint(run: &Run) -> Option<Hint> {
    let readers: [(crashes::Reader, Language); 4] = [
        (crashes::python, Language::Python),
        (crashes::java, Language::Java),
        (crashes::rust, Language::Rust),
        (crashes::node, Language::JavaScript),
    ];
    let lines = lines_of(&run.errors);
    readers
        .into_iter()
        .find_map(|(read, language)| causes::of(&read(&lines, OwnFile(None))?, language))
}

fn lines_of(words: &str) -> Vec<&str> {
    words.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn owned<'a>(lines: impl IntoIterator<Item = &'a &'a str>) -> Vec<String> {
    lines.into_iter().map(|&line| line.into()).collect()
}
