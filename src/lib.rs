//! The Snake coding-test puzzle: from a board, apples and timed turns, find the second at which
//! the game ends.
//!
//! [`read`] finds the puzzles in a file, however it was pasted, and [`Puzzle::new`] makes one from
//! figures. [`solve`] gives the answer for a game of any size, and [`frames`] plays it a second at
//! a time. [`validate`] says whether a file is exactly what a contest would feed a program.
//!
//! ```
//! let cases = baem::read(b"6  3  3 4  2 5  5 3  3  3 D  15 L  17 D")?;
//! assert_eq!(baem::solve(&cases[0].puzzle).second, 9);
//! # Ok::<(), baem::ReadError>(())
//! ```
//!
//! The default feature `cli` builds the `baem` command. Turn it off to use only the library.

// With no shell to call it, the engine is only being checked.
#![cfg_attr(all(feature = "engine", not(feature = "cli")), allow(dead_code, unused_imports))]

mod game;
mod input;
#[cfg(test)]
mod layers;
mod puzzle;
mod solve;
mod wording;

#[cfg(feature = "engine")]
mod complaints;
#[cfg(feature = "engine")]
mod diagnose;
#[cfg(feature = "engine")]
mod generate;
#[cfg(feature = "engine")]
mod judge;
#[cfg(feature = "engine")]
mod mistakes;
#[cfg(feature = "engine")]
mod native;
#[cfg(feature = "engine")]
mod notebook;
#[cfg(feature = "engine")]
mod observe;
#[cfg(feature = "engine")]
mod package;
#[cfg(feature = "engine")]
mod program;
#[cfg(feature = "engine")]
mod render;
#[cfg(feature = "engine")]
mod repair;
#[cfg(feature = "engine")]
mod report;
#[cfg(feature = "engine")]
mod review;
#[cfg(feature = "engine")]
mod rule;
#[cfg(feature = "engine")]
mod solutions;
#[cfg(feature = "engine")]
mod starter;
#[cfg(feature = "engine")]
mod syntax;
#[cfg(feature = "engine")]
mod walkthrough;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod runner;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
mod web;

pub use game::{Frame, frames};
pub use input::{Case, ReadError, ReadErrorKind, StatedAnswer, read, validate};
pub use puzzle::{Cell, End, Heading, Outcome, Puzzle, PuzzleError, PuzzleErrorKind, Side, Turn};
pub use solve::solve;

/// The command's entry point, for `main.rs` alone. It is not part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
