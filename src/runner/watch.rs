//! Holds a running program to its limits.
//!
//! Waiting for a free core costs it nothing, but sleeping counts as time: it may be waiting for
//! something that never comes.

use std::time::Duration;

use super::capture::Streams;
use super::tree::{Tree, Usage};
use crate::program::{Limit, Limits};

/// A shorter sleep may be baem's own, on a busy machine.
const SHORTEST_SLEEP: Duration = Duration::from_millis(250);
/// macOS and Windows scan a new executable, which sleeps meanwhile.
const LONGEST_SCAN: Duration = Duration::from_secs(if cfg!(target_os = "linux") { 0 } else { 2 });

pub struct Watch<'a> {
    pub tree: &'a Tree,
    pub streams: &'a Streams,
    pub limits: Limits,
    /// Whether the tree has spent time on other work. Its clock then starts at the first look,
    /// since most runs end before one is needed.
    pub has_run_before: bool,
}

impl Watch<'_> {
    /// Calls `wait`, with how long it may take, until it gives something or a limit is broken.
    pub fn until<T>(&self, mut wait: impl FnMut(Duration) -> Option<T>) -> Result<T, Limit> {
        let last_resort = (self.limits.time * 60).max(Duration::from_secs(60));
        let scan = if self.has_run_before { Duration::ZERO } else { LONGEST_SCAN };
        let longest_sleep = self.limits.time.max(SHORTEST_SLEEP) + scan;
        let mut spent_before = (!self.has_run_before).then_some(Duration::ZERO);
        // Counted in looks and not by the clock, which runs on while baem is suspended.
        let (mut waited, mut asleep) = (Duration::ZERO, Duration::ZERO);
        loop {
            if let Some(result) = wait(Tree::POLL) {
                return Ok(result);
            }
            let (mut usage, is_asleep) = self.tree.sample();
            usage.time = usage.time.saturating_sub(*spent_before.get_or_insert(usage.time));
            waited += Tree::POLL;
            asleep += if is_asleep { Tree::POLL } else { Duration::ZERO };
            let is_stuck = asleep > longest_sleep || waited > last_resort;
            if let Some(limit) = self.broken_limit(usage).or(is_stuck.then_some(Limit::Time)) {
                return Err(limit);
            }
        }
    }

    pub fn broken_limit(&self, usage: Usage) -> Option<Limit> {
        let checks = [
            (self.streams.exceed(self.limits.output), Limit::Output),
            (usage.memory > self.limits.memory, Limit::Memory),
            (usage.time > self.limits.time, Limit::Time),
        ];
        checks.into_iter().find_map(|(is_broken, limit)| is_broken.then_some(limit))
    }
}
