//! The program's own snake: each part under the name of its variable, and what was not found.

use super::printable;
use crate::observe::{self, Body, Observation, Reading, spelling};
use crate::render::caption::listed;
use crate::wording::{Lang, Origin, Voice};

impl Voice {
    /// Counts from 0 if the program was seen to.
    pub fn counting_as(self, seen: Option<&Observation>) -> Self {
        match seen.and_then(|seen| seen.roles.origin()) {
            Some(0) => Self { origin: Origin::Zero, ..self },
            _ => self,
        }
    }
}

/// A line for each body, in its variable's own order and within `columns`, and one for what is missing.
pub fn bodies(seen: &Observation, second: usize, columns: usize, voice: Voice) -> Vec<String> {
    let held = seen.roles.bodies.iter().zip(&seen.game.seconds[second].bodies);
    let lines = held.filter_map(|(body, cells)| {
        let cells = body.reading.in_own_order(cells.clone()?).into_iter().map(observe::cell);
        Some(listed(&label(body, voice.lang), &Vec::from_iter(cells), columns, voice))
    });
    let has_apples = !seen.game.puzzle.apples().is_empty();
    let drawn = ["body", "heading", if has_apples { "apples" } else { "" }];
    lines.chain(missing(seen, |role| drawn.contains(&role), voice.lang)).collect()
}

/// The head and the heading, and then the bodies.
pub fn whole(seen: &Observation, number: usize, columns: usize, voice: Voice) -> Vec<String> {
    let (roles, second) = (&seen.roles, &seen.game.seconds[number]);
    let at = |(reading, point): (&Reading, _)| {
        format!("{} {}", printable(&reading.name()), voice.cell(observe::cell(point)))
    };
    let last_move = second.target.filter(|&it| Some(it) != second.head);
    let places = [roles.head.as_ref().zip(second.head), roles.next.as_ref().zip(last_move)];
    let heading = roles.heading.as_ref().and_then(|compass| {
        let values = compass.values(&seen.game.trace, second.heading_at)?;
        let names = Vec::from_iter(compass.variables.iter().map(|it| spelling(it))).join(", ");
        let values = Vec::from_iter(values.iter().map(|it| seen.text(it, columns))).join(", ");
        let way = second.heading.map_or(voice.lang.pick("?", "?"), |it| voice.lang.way(it));
        Some(printable(&format!("{names} = {values} ({way})")))
    });
    let parts = places.into_iter().flatten().map(at).chain(heading);
    parts.chain(bodies(seen, number, columns, voice)).collect()
}

/// Names those of the roles that `matter` which were not found.
pub fn missing(seen: &Observation, matter: impl Fn(&str) -> bool, lang: Lang) -> Option<String> {
    let roles = seen.roles.names().into_iter();
    let lacking = roles.filter(|(role, names)| names.is_empty() && matter(role));
    let lacking = Vec::from_iter(lacking.map(|(role, _)| lang.role(role)));
    (!lacking.is_empty()).then(|| lang.not_found(&lacking.join(", ")))
}

fn label(body: &Body, lang: Lang) -> String {
    let name = printable(&body.reading.name());
    match body.reading.span().filter(|span| !span.is_length).and_then(|span| span.from.as_ref()) {
        _ if body.reading.is_grid() => lang.marks_on(&name),
        Some((index, 0)) => lang.used_from(&name, &printable(spelling(index))),
        _ => name,
    }
}
