//! A program and all that it starts, measured and ended as one.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod ps;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::sync::Arc;
use std::time::Duration;

#[cfg(target_os = "linux")]
pub use linux::{kill_strays, prepare};
#[cfg(unix)]
pub use signals::{Guardian, on_signals};
#[cfg(unix)]
pub use unix::Tree;
#[cfg(windows)]
pub use windows::{Guardian, Tree, check, on_signals};

/// Does something to every running tree, while none can start or end.
pub type WithTrees = fn(fn(&[Arc<Tree>]));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// Processor time.
    pub time: Duration,
    pub memory: u64,
}

/// Only Linux can adopt a process that has left its group. On Windows none can leave its job.
#[cfg(not(target_os = "linux"))]
pub fn prepare() {}

#[cfg(not(target_os = "linux"))]
pub fn kill_strays(_running: &[Arc<Tree>]) {}
