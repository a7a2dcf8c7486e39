//! The files that judging may write.

use std::path::{Path, PathBuf};

use super::Members;
use crate::cli::output;
use crate::cli::writer::Writer;
use crate::report::{Format, Row};
use crate::wording::{Lang, Voice};

pub struct Outputs<'a> {
    pub json: bool,
    /// Whether a group's table is followed by a message for each member.
    pub messages: bool,
    pub save: Option<&'a Path>,
    /// For a group, a folder.
    pub fix: Option<&'a Path>,
    pub report: Option<Report<'a>>,
    pub writer: Writer,
}

#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub path: &'a Path,
    pub format: Format,
}

impl<'a> Report<'a> {
    pub fn at(path: &'a Path, lang: Lang) -> Result<Self, String> {
        const FORMATS: [(&str, Format); 3] =
            [("html", Format::Html), ("md", Format::Markdown), ("csv", Format::Csv)];
        let extension = path.extension().unwrap_or_default();
        let found = FORMATS.into_iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
        let unknown = || output::unknown_format(path, &FORMATS.map(|(known, _)| known), lang);
        found.map(|(_, format)| Self { path, format }).ok_or_else(unknown)
    }

    pub fn save_table(self, rows: &[Row], voice: Voice, writer: &Writer) -> Result<(), String> {
        writer.save(self.path, &self.format.group(rows, voice))
    }
}

impl Outputs<'_> {
    /// Finds out before any work that one of them cannot be written, or must not be.
    pub fn check(&self, group: Option<&Members>, lang: Lang) -> Result<(), String> {
        let report = self.report.map(|report| report.path);
        let named = [self.save, report, self.fix.filter(|_| group.is_none())];
        let copies: Vec<PathBuf> = match self.fix.zip(group) {
            Some((folder, members)) => {
                members.sources().map(|source| members.place_in(folder, source)).collect()
            }
            None => Vec::new(),
        };
        self.writer.check(named.into_iter().flatten().chain(copies.iter().map(Path::new)))?;
        named.into_iter().flatten().try_for_each(|path| output::check_folder(path, lang))
    }
}
