//! The first checked build, made on another core while something else is built.

use std::io;
use std::sync::Mutex;
use std::thread::{self, JoinHandle};

use super::build::{Checked, Checks};
use crate::program::Source;
use crate::runner::recipe::Recipe;
use crate::runner::workshop::Workshop;

#[derive(Default)]
pub struct EarlyBuild(Mutex<Option<JoinHandle<io::Result<Finished>>>>);

/// With the folder that its program is in.
type Finished = (Checked, Workshop);

impl EarlyBuild {
    pub fn start(&self, recipe: &Recipe, source: &Source) {
        let Some(checks) = Checks::for_recipe(recipe).next() else { return };
        let (recipe, source) = (recipe.clone(), source.clone());
        let build = move || {
            let workshop = Workshop::new(source)?;
            let built = checks.build(&recipe, &workshop.copy, workshop.folder.path())?;
            Ok((built, workshop))
        };
        self.0.lock().expect("no thread panics").get_or_insert_with(|| thread::spawn(build));
    }

    /// Waits for it. None if it was not started, or met trouble.
    pub fn take(&self) -> Option<Finished> {
        self.0.lock().expect("no thread panics").take()?.join().ok()?.ok()
    }
}

impl Drop for EarlyBuild {
    /// Or its compiler and its folder could outlive baem.
    fn drop(&mut self) {
        self.take();
    }
}
