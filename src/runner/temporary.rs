//! Where temporary folders are made.

use std::path::{Path, PathBuf};
use std::{env, io};

use crate::program::Trouble;

pub fn root() -> PathBuf {
    if !cfg!(windows) {
        // Programs print the real path, and on macOS `/var` is a link to `/private/var`.
        return env::temp_dir().canonicalize().unwrap_or_else(|_| env::temp_dir());
    }
    // There the usual one is under the user's name, and some builds of gcc fail on a Korean one.
    let system = env::var_os("SystemRoot").map(|windows| Path::new(&windows).join("Temp"));
    in_ascii(env::temp_dir(), system.into_iter().chain(env::var_os("ProgramData").map(Into::into)))
}

/// What a failure to write there amounts to.
pub fn trouble(error: io::Error) -> Trouble {
    Trouble::TemporaryFolder(root(), error)
}

fn in_ascii(usual: PathBuf, mut others: impl Iterator<Item = PathBuf>) -> PathBuf {
    if usual.as_os_str().is_ascii() {
        return usual;
    }
    others
        .find(|other| other.as_os_str().is_ascii() && tempfile::tempdir_in(other).is_ok())
        .unwrap_or(usual)
}

#[cfg(unix)]
#[test]
fn a_korean_folder_gives_way_to_the_first_plain_one_that_works() {
    let others = || ["/no/such/folder", "/tmp"].into_iter().map(PathBuf::from);
    assert_eq!(in_ascii("/home/뱀".into(), others()), Path::new("/tmp"));
    assert_eq!(in_ascii("/home/뱀".into(), others().take(1)), Path::new("/home/뱀"));
    assert_eq!(in_ascii("/home/kim".into(), others()), Path::new("/home/kim"));
}
