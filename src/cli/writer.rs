//! Every file that a command writes goes through here, so that none of the user's is replaced.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use same_file::Handle;

use super::output::{self, Stream, cannot_write, folder_of, resolved, shown};
use super::{console, receipts};
use crate::wording::Lang;

/// The flag `--force`, for every command that writes.
#[derive(clap::Args)]
pub struct Force {
    #[arg(long)]
    pub force: bool,
}

impl Force {
    pub fn writer<P: AsRef<Path>>(
        &self,
        inputs: impl IntoIterator<Item = P>,
        lang: Lang,
    ) -> Writer {
        let inputs = inputs.into_iter().map(|input| input.as_ref().into()).collect();
        Writer { is_forced: self.force, replaces_own: true, inputs, lang }
    }
}

pub struct Writer {
    is_forced: bool,
    replaces_own: bool,
    /// Never replaced, even by force. Nor is standard input.
    inputs: Vec<PathBuf>,
    lang: Lang,
}

/// A path, and the bytes that belong there.
pub type File = (PathBuf, Vec<u8>);

impl Writer {
    /// For results that add to a collection, where an earlier one is not out of date.
    pub fn only_adding(self) -> Self {
        Self { replaces_own: false, ..self }
    }

    /// Finds out before any work whether results that are not known yet may go to these paths.
    pub fn check<'a>(&self, paths: impl IntoIterator<Item = &'a Path>) -> Result<(), String> {
        self.check_all(paths.into_iter().map(|path| (path, None)))
    }

    /// Writes one file into a folder that exists, and says so.
    pub fn save(&self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        self.write(path, bytes).map(|()| console::note(&self.lang.wrote(&shown(path))))
    }

    /// Writes files with their folders, or none if one of them is refused.
    pub fn save_all(&self, files: &[File]) -> Result<(), String> {
        self.check_all(files.iter().map(|(path, bytes)| (path.as_path(), Some(&bytes[..]))))?;
        files.iter().try_for_each(|(path, bytes)| {
            fs::create_dir_all(folder_of(&resolved(path)))
                .map_err(|error| cannot_write(path, &error, self.lang))?;
            self.write(path, bytes)
        })
    }

    fn check_all<'a>(
        &self,
        results: impl Iterator<Item = (&'a Path, Option<&'a [u8]>)>,
    ) -> Result<(), String> {
        let (mut files, mut folders) = (HashSet::new(), HashSet::new());
        for (path, bytes) in results {
            self.needs_writing(path, bytes)?;
            if Stream::at(path).is_some() {
                continue;
            }
            let mut place = resolved(path);
            if cfg!(any(windows, target_os = "macos")) {
                place.as_mut_os_string().make_ascii_lowercase();
            }
            folders.extend(place.ancestors().skip(1).map(PathBuf::from));
            if folders.contains(&place) || place.ancestors().any(|part| files.contains(part)) {
                return Err(self.lang.two_results(&shown(path)));
            }
            files.insert(place);
        }
        Ok(())
    }

    /// Asks again, since the work may have taken long.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        if !self.needs_writing(path, Some(bytes))? {
            return Ok(());
        }
        let written = match Stream::at(path) {
            Some(stream) => stream.write(path, bytes),
            None if self.replaces_own => {
                output::replace(path, bytes).map(|()| receipts::keep(path, bytes))
            }
            None => output::replace(path, bytes),
        };
        written.map_err(|error| cannot_write(path, &error, self.lang))
    }

    /// False if the file holds `bytes` already. It then gets no receipt, and stays whose it was.
    fn needs_writing(&self, path: &Path, bytes: Option<&[u8]>) -> Result<bool, String> {
        let lang = self.lang;
        let cannot = |error: io::Error| cannot_write(path, &error, lang);
        if path.is_dir() {
            return Err(cannot(io::ErrorKind::IsADirectory.into()));
        } else if self.is_input(path) {
            return Err(lang.would_overwrite_source(&shown(path)));
        } else if Stream::at(path).is_some() {
            return Ok(true);
        }
        let length = match path.metadata() {
            Ok(about) => about.len(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(true),
            Err(error) => return Err(cannot(error)),
        };
        let is_there =
            |new: &[u8]| new.len() as u64 == length && fs::read(path).is_ok_and(|old| old == new);
        if bytes.is_some_and(is_there) {
            return Ok(false);
        }
        output::check_unlocked(path).map_err(cannot)?;
        if self.is_forced || length == 0 || self.replaces_own && receipts::cover(path) {
            return Ok(true);
        }
        let cause = if self.replaces_own { Lang::not_own_output } else { Lang::would_overwrite };
        Err(console::with_remedy(lang, &cause(lang, &shown(path)), &lang.rename_or_force()))
    }

    fn is_input(&self, path: &Path) -> bool {
        let named = self.inputs.iter().map(|input| output::open_file(input));
        output::open_file(path)
            .is_ok_and(|file| named.chain([Handle::stdin()]).flatten().any(|input| input == file))
    }
}
