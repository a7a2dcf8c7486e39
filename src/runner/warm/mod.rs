//! Runs cases in a Python, a JVM or a Node that is already up, since starting one costs far more
//! than a game does.
//!
//! Nothing here can fail a program or the judging: whatever a server cannot do is run fresh.

mod launch;
mod reply;
mod server;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};

use super::recipe::Recipe;
use super::workshop::Workshop;
use crate::program::{Limits, Run, Start};
use launch::Launch;
pub use launch::{java_sources, set_java_server_apart};
use server::Server;

/// After this many servers were lost to the program's own text, starting more is a waste.
const MOST_LOSSES: usize = 3;

/// One program's servers. There come to be as many as there are runs at once.
pub struct Servers {
    launch: Launch,
    idle: Mutex<Vec<Server>>,
    losses: AtomicUsize,
}

pub struct Case<'a> {
    /// The source's text, or an edited one.
    pub text: &'a str,
    pub input: &'a str,
    pub with_files: bool,
    pub limits: Limits,
}

pub enum Refusal {
    DoesNotCompile,
    RunItFresh,
}

impl From<io::Error> for Refusal {
    fn from(_: io::Error) -> Self {
        Self::RunItFresh
    }
}

pub fn preferred_start() -> Start {
    if is_set("BAEM_FRESH") { Start::Fresh } else { Start::Warm }
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty() && value != "0")
}

impl Servers {
    /// None for a language that starts quickly as it is. No server starts until one is needed.
    pub fn new(workshop: &Workshop, recipe: &Recipe, limits: Limits) -> io::Result<Option<Self>> {
        let forks = cfg!(unix) && !is_set("BAEM_NO_FORK");
        Ok(Launch::new(workshop, recipe, limits, forks)?.map(Self::of))
    }

    /// For the edited copies of a Python program, since a fork costs twenty small games.
    pub fn unforked(
        workshop: &Workshop,
        recipe: &Recipe,
        limits: Limits,
    ) -> io::Result<Option<Self>> {
        let mut launch = Launch::new(workshop, recipe, limits, false)?;
        launch.iter_mut().for_each(|launch| launch.argv.push("--no-tracebacks".into()));
        Ok(launch.map(Self::of))
    }

    fn of(launch: Launch) -> Self {
        Self { launch, idle: Mutex::default(), losses: AtomicUsize::new(0) }
    }

    pub fn run(&self, workshop: &Workshop, case: &Case) -> Result<Run, Refusal> {
        if self.losses.load(Ordering::Relaxed) >= MOST_LOSSES {
            return Err(Refusal::RunItFresh);
        }
        let idle = self.take_idle(case.text);
        let started = idle.map_or_else(|| Server::start(workshop, &self.launch), Ok);
        let mut server =
            started.inspect_err(|_| self.losses.store(MOST_LOSSES, Ordering::Relaxed))?;

        let result = server.run(workshop, &self.launch, case);
        if result.is_err() && case.text == workshop.source.text {
            self.losses.fetch_add(1, Ordering::Relaxed);
        }
        if server.is_ready() {
            self.idle().push(server);
        }
        result
    }

    /// One that has compiled `text` already, or else the one that worked last.
    fn take_idle(&self, text: &str) -> Option<Server> {
        let mut idle = self.idle();
        match idle.iter().rposition(|server| server.holds(text)) {
            Some(index) => Some(idle.remove(index)),
            None => idle.pop(),
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Server>> {
        self.idle.lock().expect("no thread panics")
    }
}
