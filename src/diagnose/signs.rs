//! Some ways of making a mistake give the same answers as another mistake, but are ruled out by
//! the program's language or by the words of its crash.

use crate::mistakes::choices::{Beyond, Choice, Compass, Placing};
use crate::mistakes::{Mistake, Way};
use crate::program::{Language, Run, Source};
use crate::puzzle::Side;
use crate::syntax::Tree;

pub struct Signs {
    language: Option<Language>,
    /// Whether the source fills a grid with one row. Not known of a command.
    pub repeats_a_row: Option<bool>,
    crash_names_negative_index: bool,
    crash_names_no_index: bool,
    crash_may_be_of_an_index: bool,
    /// Whether every crash, on boards of any size, was in an array of the four directions.
    pub crashes_in_compass: bool,
}

impl Signs {
    pub fn new(source: Option<&Source>, crashes: &[&Run]) -> Self {
        let any_says = |phrases: &[&str]| {
            crashes.iter().any(|crash| phrases.iter().any(|phrase| crash.errors.contains(phrase)))
        };
        let crash_names_no_index = any_says(&["undefined", "index out of bounds"])
            || crashes.iter().any(|crash| crash.errors.is_empty());
        Self {
            language: source.map(|source| source.language),
            repeats_a_row: source.map(repeats_a_row),
            crash_names_negative_index: any_says(&["Index -1 ", "Exception: -1", "KeyError: -1"]),
            crash_names_no_index,
            crashes_in_compass: crashes
                .iter()
                .all(|crash| crash.errors.contains("-1 out of bounds for length 4"))
                && !crashes.is_empty(),
            crash_may_be_of_an_index: crash_names_no_index
                || any_says(&["IndexError", "OutOfBounds", "out_of_range"]),
        }
    }

    pub fn allow(&self, way: Way) -> bool {
        match way.choice {
            Choice::Placing(Placing::FarWalls(_, Beyond::Crash | Beyond::CrashIfHigh)) => {
                self.crash_may_be_of_an_index && !self.crashes_in_compass
            }
            Choice::Placing(Placing::Lacks { .. }) => self.crash_may_be_of_an_index,
            Choice::SharedRows(_) => self.repeats_a_row != Some(false),
            Choice::Compass(Compass::Crashes) => !self.crash_names_negative_index,
            Choice::Compass(Compass::Sinks { below: Beyond::Crash, lowest: 0, .. }) => {
                self.crash_names_negative_index || self.crash_names_no_index
            }
            // Only C and C++ read past an array in silence, and need a model this loose. One that
            // gives up at right turns would fit nearly any program.
            Choice::Compass(Compass::Sinks { below: Beyond::Anything, falling, .. }) => {
                matches!(self.language, Some(Language::C | Language::Cpp)) && falling == Side::Left
            }
            choice if choice.may_be_a_table() => {
                self.crash_may_be_of_an_index == (way.mistake == Mistake::ArrayTooSmall)
            }
            _ => true,
        }
    }
}

fn repeats_a_row(source: &Source) -> bool {
    let tree = Tree::study(&source.original, source.language);
    tree.is_some_and(|tree| tree.nodes().any(|it| tree.dialect.separate_rows(it).is_some()))
}
