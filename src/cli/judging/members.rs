//! Finds the solutions of a group on the disk.

use std::path::{Component, Path, PathBuf};

use super::listing::Listing;
use super::{Entrant, entrant};
use crate::cli::output::resolved;
use crate::cli::receipts;
use crate::notebook;
use crate::solutions::{self, Sieve};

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
        let (sieve, fixes) = (Sieve::new(names), fixes.map(resolved));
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
                } else if !may_be_a_solution(&path, &sieve) || is_copy(&path) {
                    continue;
                } else if sieve.wants(path.strip_prefix(root).unwrap_or(&path)) {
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

fn may_be_a_solution(path: &Path, sieve: &Sieve) -> bool {
    let holds_code = || entrant::read(path).is_ok_and(|file| solutions::holds_code(&file));
    (path.is_file() || !path.exists())
        && (solutions::is_source(path) || sieve.may_be_misnamed(path) && holds_code())
}
