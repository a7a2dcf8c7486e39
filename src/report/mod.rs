//! A review as words, and laid out for the terminal and for each report format.

mod account;
mod block;
mod csv;
pub mod explain;
mod format;
pub mod html;
pub mod json;
pub mod markdown;
pub mod post;
mod printable;
mod reason;
mod row;
mod snake;
pub mod terminal;
pub mod walkthrough;

pub use crate::review::{Reveal, Review};
pub use account::{Account, Telling, changes, next_level};
pub use block::Block;
pub use format::Format;
pub use printable::printable;
pub use row::Row;
