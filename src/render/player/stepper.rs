//! A program's source, variables and prints, for `stepper.js` to go through line by line.

use foldhash::HashMap;
use maud::{Markup, html};
use serde_json::{Value, json};

use crate::wording::Lang;

/// All its text is already printable. Lines count from 1.
pub struct Stepper {
    pub lines: Vec<String>,
    pub marked: Option<usize>,
    /// Whether `stops` are of every second.
    pub is_whole: bool,
    pub stops: Vec<Stop>,
}

/// A line that has just run.
pub struct Stop {
    pub second: usize,
    pub line: usize,
    /// Each variable that it changed, with its text unless it is gone.
    pub changes: Vec<(String, Option<String>)>,
    /// What it printed, and whether to standard error.
    pub prints: Vec<(bool, String)>,
}

impl Stepper {
    pub(super) fn markup(&self, lang: Lang) -> Markup {
        let (title, ends) = (lang.player_listing(), self.stops.first().zip(self.stops.last()));
        html! {
            figure.source {
                figcaption {
                    button type="button" name="previous-line" { "↑ " (lang.previous_line()) }
                    button type="button" name="next-line" { "↓ " (lang.next_line()) }
                    small.stop aria-live="polite" data-second=(title) data-line=(lang.line_has_run()) {}
                }
                @if let Some((first, last)) = ends.filter(|_| !self.is_whole) {
                    p.hint { (lang.stepped_only(first.second, last.second)) }
                }
                ol.listing tabindex="0" aria-label=(title) {
                    @for (line, number) in self.lines.iter().zip(1..) {
                        li.marked[self.marked == Some(number)] { (line) }
                    }
                }
                .variables role="group" aria-label=(lang.variables()) {}
                .prints role="group" aria-label=(lang.standard_output()) data-second=(lang.printed_in()) {}
            }
        }
    }

    /// A board is long and changes little, so each text is told by how it differs from the last.
    pub(super) fn data(&self) -> Value {
        let mut texts: HashMap<&str, &str> = HashMap::default();
        let mut stops = Vec::new();
        for Stop { second, line, changes, prints } in &self.stops {
            let mut edits = Vec::new();
            for (name, text) in changes {
                let old = texts.insert(name, text.as_deref().unwrap_or_default());
                edits.push(json!([name, text.as_ref().map(|new| edit(old.unwrap_or(""), new))]));
            }
            stops.push(json!({"second": second, "line": line, "edits": edits, "prints": prints}));
        }
        stops.into()
    }
}

/// How much of each end stays, and what comes between. Only ASCII is as long in JavaScript as here.
fn edit<'a>(old: &str, new: &'a str) -> (usize, &'a str, usize) {
    let is_shared = |(one, other): &(u8, u8)| one == other && one.is_ascii();
    let front = old.bytes().zip(new.bytes()).take_while(is_shared).count();
    let backwards = old[front..].bytes().rev().zip(new[front..].bytes().rev());
    let back = backwards.take_while(is_shared).count();
    (front, &new[front..new.len() - back], back)
}
