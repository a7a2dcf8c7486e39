//! Lists a group's folder as git sees it.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::Entrant;

#[derive(Default)]
pub struct Listing {
    pub paths: Vec<PathBuf>,
    pub unlisted: Vec<Entrant>,
}

impl Listing {
    /// In order, without what is hidden or ignored.
    pub fn of(folder: &Path) -> Self {
        let mut listing = Self::default();
        listing.add(folder);
        listing.paths.sort();
        listing.paths.dedup();
        listing
    }

    fn add(&mut self, folder: &Path) {
        let whole = folder.canonicalize().unwrap_or_default();
        let is_in_repository = whole.ancestors().any(is_repository);
        if is_in_repository {
            self.paths.extend(tracked_though_ignored(folder));
        }
        // Git's rules stop at a repository's root. A mere download has only the rules inside it.
        let walk = ignore::WalkBuilder::new(folder)
            .require_git(is_in_repository)
            .parents(is_in_repository)
            .git_global(is_in_repository)
            .sort_by_file_name(Ord::cmp)
            .filter_entry(|entry| {
                entry.depth() < 2 || !entry.path().parent().is_some_and(is_repository)
            })
            .build();
        for entry in walk {
            match entry {
                Ok(entry) if entry.depth() > 0 && is_inner_repository(&entry) => {
                    self.add(entry.path())
                }
                Ok(entry) => self.paths.push(entry.into_path()),
                Err(error) => {
                    let path = match &error {
                        ignore::Error::WithPath { path, .. } => path.clone(),
                        _ => folder.into(),
                    };
                    self.unlisted
                        .extend(error.into_io_error().map(|cause| Entrant::Unlisted(path, cause)));
                }
            }
        }
    }
}

fn is_repository(folder: &Path) -> bool {
    folder.join(".git").exists()
}

fn is_inner_repository(entry: &ignore::DirEntry) -> bool {
    !entry.path_is_symlink() && is_repository(entry.path())
}

/// Ignore rules do not hide what was committed. Only git knows that; without git, the rules stand.
fn tracked_though_ignored(folder: &Path) -> Vec<PathBuf> {
    let listed = Command::new("git")
        // A repository's settings could name a program to run here.
        .args([
            "-c",
            "core.fsmonitor=",
            "ls-files",
            "-z",
            "--cached",
            "--ignored",
            "--exclude-standard",
        ])
        .current_dir(folder)
        .output()
        .map(|output| output.stdout)
        .unwrap_or_default();
    let listed = String::from_utf8_lossy(&listed);
    let visible =
        listed.split('\0').filter(|path| !path.split('/').any(|part| part.starts_with('.')));
    let paths = visible.map(|path| folder.join(PathBuf::from_iter(path.split('/'))));
    paths.filter(|path| path.is_file()).collect()
}
