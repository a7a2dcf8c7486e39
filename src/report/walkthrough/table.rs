//! The variables second by second, beside the right snake.

use crate::observe::{Kind, Observation, Shape, Value};
use crate::render::caption::listed;
use crate::report::printable;
use crate::report::terminal::{BAD, BOLD, padded};
use crate::wording::Voice;

const SECOND_COLUMNS: usize = 8;
const SNAKE_COLUMNS: usize = 42;
const LONGEST_VALUE: usize = 100;
/// Of a longer list only the items that changed are shown, if they are this few.
const SHORT_LIST: usize = 40;
const FEW_CHANGES: usize = 4;
/// A longer game is shown only around the second that matters.
const MOST_SECONDS: usize = 40;
const AROUND: usize = 8;

pub fn of(seen: &Observation, columns: usize, voice: Voice) -> String {
    let (lang, last) = (voice.lang, seen.game.last_second());
    if last == 0 {
        let lines = changes(seen, 0).into_iter().map(|told| format!("  {told}\n"));
        return format!("{}\n{}", lang.at_the_end(), String::from_iter(lines));
    }
    let focus = seen.focus().unwrap_or(last);
    let is_shown = |second: usize| {
        last <= MOST_SECONDS || second == 0 || second == last || second.abs_diff(focus) <= AROUND
    };
    let is_head_last = !(seen.roles.bodies.iter())
        .any(|body| matches!(body.reading.shape, Shape::Chain { head_last: false, .. }));

    let [second, snake, variables] = lang.run_columns(is_head_last);
    let mut text = format!("\n{BOLD}{}{BOLD:#}", row(second, snake, &[variables.into()], columns));
    let parting = seen.parting();
    for second in 0..=last {
        if parting == Some(second as u64) {
            text += &format!("{BAD}{}{BAD:#}\n", lang.they_part_here());
        }
        if is_shown(second) {
            let snake = right_snake(seen, second, is_head_last, voice);
            text += &row(&second.to_string(), &snake, &changes(seen, second), columns);
        } else if is_shown(second - 1) {
            text += "…\n";
        }
    }
    text
}

/// On a narrow screen the variables go under the snake.
fn row(second: &str, snake: &str, variables: &[String], columns: usize) -> String {
    let start = padded(second, SECOND_COLUMNS) + &padded(snake, SNAKE_COLUMNS);
    let is_narrow = columns < 2 * SNAKE_COLUMNS;
    let indent = " ".repeat(SECOND_COLUMNS + if is_narrow { 0 } else { SNAKE_COLUMNS });
    // A line breaks between two variables, and inside one only if it must.
    let room = columns - indent.len();
    let unbroken =
        |it: &String| if it.len() > room { it.clone() } else { it.replace(' ', "\u{a0}") };
    let all = Vec::from_iter(variables.iter().map(unbroken)).join("   ");
    let lines = textwrap::fill(&all, room).replace('\u{a0}', " ");
    let start = if is_narrow { format!("{}\n{indent}", start.trim_end()) } else { start };
    (start + &lines.replace('\n', &format!("\n{indent}"))).trim_end().to_owned() + "\n"
}

fn right_snake(seen: &Observation, second: usize, is_head_last: bool, voice: Voice) -> String {
    if second > seen.game.answer() {
        return String::new();
    }
    let mut frame = seen.game.right.frame(second as u64);
    if let Some(outcome) = frame.outcome {
        return voice.lang.dies_at(&voice.cell(outcome.hit));
    }
    if is_head_last {
        frame.body.reverse();
    }
    listed(&padded(voice.lang.way(frame.heading), 6), &frame.body, SNAKE_COLUMNS - 2, voice)
}

/// The clock, head and heading, and whatever else changed in `second`.
fn changes(seen: &Observation, second: usize) -> Vec<String> {
    let before = second.checked_sub(1).map(|it| seen.variables_after(it)).unwrap_or_default();
    let steady = Vec::from_iter(seen.roles.names().into_iter().take(3).flat_map(|(_, it)| it));
    let mut told = Vec::new();
    for (name, value) in seen.variables_after(second) {
        let old = before.iter().find(|(it, _)| *it == name).map(|&(_, old)| old);
        let mut parts = Vec::new();
        match old {
            Some(old) if old != value => differences(name.clone(), old, value, &mut parts),
            Some(_) if !steady.contains(&&*name) => continue,
            _ => {}
        }
        let is_body = seen.roles.bodies.iter().any(|it| it.reading.is_whole_list(&name));
        let is_short = !seen.text(value, SHORT_LIST).ends_with('…');
        if is_body || is_short || !(1..=FEW_CHANGES).contains(&parts.len()) {
            parts = vec![(name, value)];
        }
        let tell = |(name, value)| format!("{name} = {}", seen.text(value, LONGEST_VALUE));
        told.extend(parts.into_iter().map(tell).map(|it| printable(&it)));
    }
    told
}

/// Adds each item that is new in a list or a grid, such as `board[1][2]`.
pub fn differences<'a>(
    name: String,
    old: &Value,
    new: &'a Value,
    all: &mut Vec<(String, &'a Value)>,
) {
    match (old, new) {
        _ if old == new => {}
        (Value::Group(Kind::List, old), Value::Group(Kind::List, new))
            if old.len() == new.len() =>
        {
            for (index, (old, new)) in old.iter().zip(new.iter()).enumerate() {
                differences(format!("{name}[{index}]"), old, new, all);
            }
        }
        _ => all.push((name, new)),
    }
}
