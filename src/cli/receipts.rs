//! What baem has written, so that it knows its own unedited output again.
//!
//! A stamp in the file would not do: a case and a mended source have no room for one. So each write
//! leaves a hash of the path and the bytes in the user's state folder. A receipt that is lost, or
//! could not be kept, costs only a `--force`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs};

use super::output::{folder_of, resolved};

/// Those of this run, so that `--watch` needs no state folder.
static RECENT: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn keep(path: &Path, bytes: &[u8]) {
    let receipt = receipt(path, bytes);
    let _ = append(&receipt);
    RECENT.lock().expect("nothing panics with the lock").push(receipt);
}

/// Whether baem wrote this very file, and nobody has changed it since.
pub fn cover(path: &Path) -> bool {
    const LARGEST_RESULT: u64 = 1 << 28;
    let is_worth_reading = path.metadata().is_ok_and(|about| about.len() <= LARGEST_RESULT);
    let Some(Ok(bytes)) = is_worth_reading.then(|| fs::read(path)) else { return false };
    let receipt = receipt(path, &bytes);
    RECENT.lock().expect("nothing panics with the lock").contains(&receipt)
        || list().and_then(fs::read_to_string).is_ok_and(|list| list.contains(&receipt))
}

fn receipt(path: &Path, bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    (resolved(path), bytes).hash(&mut hasher);
    format!("{:016x}\n", hasher.finish())
}

fn append(receipt: &str) -> io::Result<()> {
    let list = list()?;
    fs::create_dir_all(folder_of(&list))?;
    fs::File::options().create(true).append(true).open(list)?.write_all(receipt.as_bytes())
}

fn list() -> io::Result<PathBuf> {
    let named = ["XDG_STATE_HOME", "LOCALAPPDATA"].into_iter().filter_map(env::var_os);
    let usual = env::home_dir().map(|home| home.join(".local/state"));
    let state = named.map(PathBuf::from).chain(usual).find(|folder| folder.is_absolute());
    Ok(state.ok_or(io::ErrorKind::NotFound)?.join("baem").join("written"))
}
