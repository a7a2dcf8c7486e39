//! Every process and folder that a run has made, so that none outlives baem, however it ends.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{fs, io};

use super::confine::Rights;
use super::temporary;
use super::tree::{self, Guardian, Tree, Usage};
use crate::program::Exit;

/// Shared while a process or a folder comes or goes. Whoever holds it alone sees a full registry.
static GATE: RwLock<()> = RwLock::new(());
static REGISTRY: Mutex<Registry> =
    Mutex::new(Registry { trees: Vec::new(), folders: Vec::new(), guardian: None, swept_at: None });
static LAST_WORDS: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

struct Registry {
    trees: Vec<Arc<Tree>>,
    folders: Vec<PathBuf>,
    guardian: Option<Guardian>,
    swept_at: Option<Instant>,
}

impl Registry {
    fn change_trees(&mut self, change: impl FnOnce(&mut Vec<Arc<Tree>>)) {
        change(&mut self.trees);
        if let Some(guardian) = &self.guardian {
            guardian.entrust(&self.trees);
        }
    }
}

fn registry() -> MutexGuard<'static, Registry> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes whatever ends baem end all that it started, and returns what does so at a normal end.
pub fn clean_up_on_interrupt() -> impl Drop {
    struct LastSweep;
    impl Drop for LastSweep {
        fn drop(&mut self) {
            sweep();
            registry().guardian = None;
        }
    }

    // First, so that it is not taken for a stray.
    registry().guardian = Guardian::start();
    tree::prepare();
    tree::on_signals(end_everything, |act| {
        let _alone = GATE.write();
        act(&registry().trees);
    });
    LastSweep
}

/// Has `say` called if baem is interrupted, once all that it started has ended.
pub fn last_words(say: impl Fn() + Send + Sync + 'static) {
    LAST_WORDS.get_or_init(|| Box::new(say));
}

fn end_everything() {
    let _alone = GATE.write();
    let mut registry = registry();
    registry.change_trees(|trees| trees.drain(..).for_each(|tree| tree.kill()));
    registry.guardian = None;
    tree::kill_strays(&[]);
    registry.folders.iter().for_each(|folder| drop(fs::remove_dir_all(folder)));
    LAST_WORDS.get().inspect(|say| say());
    std::process::exit(130);
}

pub fn start(rights: Rights, command: &mut Command, memory_limit: u64) -> io::Result<Arc<Tree>> {
    let _shared = GATE.read();
    let tree = Arc::new(Tree::spawn(rights, command, memory_limit)?);
    registry().change_trees(|trees| trees.push(tree.clone()));
    Ok(tree)
}

/// Ends what the program left running, and collects its result.
pub fn finish(tree: &Arc<Tree>) -> io::Result<(Exit, Usage)> {
    const SWEEP_EVERY: Duration = Duration::from_millis(500);
    let shared = GATE.read();
    tree.kill();
    registry().change_trees(|trees| trees.retain(|other| !Arc::ptr_eq(other, tree)));
    let result = tree.reap();
    drop(shared);
    if registry().swept_at.get_or_insert_with(Instant::now).elapsed() > SWEEP_EVERY {
        sweep();
    }
    result
}

fn sweep() {
    let _alone = GATE.write();
    let mut registry = registry();
    tree::kill_strays(&registry.trees);
    registry.swept_at = Some(Instant::now());
}

/// A temporary folder.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new() -> io::Result<Self> {
        let _shared = GATE.read();
        let made = tempfile::Builder::new().prefix("baem-").tempdir_in(temporary::root())?;
        let path = std::path::absolute(made.keep())?;
        registry().folders.push(path.clone());
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _shared = GATE.read();
        // What cannot be removed is in the system's temporary folder, and does no harm there.
        let _ = fs::remove_dir_all(&self.0);
        registry().folders.retain(|folder| *folder != self.0);
    }
}
