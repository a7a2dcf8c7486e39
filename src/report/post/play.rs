//! A second of the game, as the program's own statements and the values that they left.

use std::collections::BTreeMap;

use super::marks::Marks;
use crate::observe::{
    Observation, Packing, Reading, START, Shape, Span, Value, are_same_cells, cell, spelling,
};
use crate::puzzle::{Cell, End};
use crate::render::caption::{Caption, listed};
use crate::report::account::quoted;
use crate::report::walkthrough::differences;
use crate::syntax::Node;
use crate::wording::{Lang, Origin, Step, Voice};

/// What a blog's code block shows without scrolling.
const COLUMNS: usize = 72;
const FEW_CHANGES: usize = 4;
const MOST_STATEMENTS: usize = 14;

/// Each statement that changed the game in `second`, with a comment that has the new values.
pub fn lines(seen: &Observation, marks: &Marks, second: usize, lang: Lang) -> Vec<String> {
    let (game, comment) = (&seen.game, seen.tree.dialect.words().comment);
    if !seen.closely_watched().contains(&second) || game.seconds.len() != game.answer() + 1 {
        return Vec::new();
    } else if second == 0 {
        return start(seen).into_iter().map(|value| format!("{comment} {value}")).collect();
    }
    let mut done = changes(seen, second);
    if let Some(outcome) = game.right.moment(second as u64).outcome {
        // Once the game is over a variable may hold anything, as when a recursion unwinds.
        done.retain(|_, (it, _)| marks.has(*it, Step::Tick) || marks.has(*it, Step::Move));
        let test = if outcome.end == End::Wall { Step::Wall } else { Step::Body };
        let at = |step: usize| (step + 1, seen.tree.node(game.trace.steps[step].place));
        let last_test =
            game.seconds[second].steps.clone().map(at).rfind(|it| marks.has(it.1, test));
        done.extend(last_test.map(|(step, it)| (step, (it, vec![lang.step(test).to_owned()]))));
    }

    let mut lines = Vec::new();
    for (statement, values) in done.values().take(MOST_STATEMENTS) {
        let (code, values) = (first_line(*statement), format!("{comment} {}", values.join(", ")));
        match code.len() + values.len() < COLUMNS {
            true => lines.push(format!("{code}  {values}")),
            false => lines.extend([code, format!("    {values}")]),
        }
    }
    lines.extend((done.len() > MOST_STATEMENTS).then(|| format!("{comment} …")));
    lines
}

fn first_line(statement: Node) -> String {
    let mut lines = statement.text().lines();
    let first = lines.next().unwrap_or_default().trim_end_matches([' ', '\t', '{']);
    first.to_owned() + if lines.next().is_some() && statement.is_simple() { " …" } else { "" }
}

/// The clock, head, heading, body and turns before the first move. The picture has the board.
fn start(seen: &Observation) -> Vec<String> {
    let (roles, step) = (&seen.roles, seen.game.end_of(0, false));
    let is_head_set = roles.head.as_ref().and_then(|it| seen.game.first(it, step)) == Some(START);
    let is_head = |it: &String| roles.head.iter().any(|head| head.variables.contains(it));
    let variables = roles.variables().into_iter().chain(&roles.turns);
    let values = variables.filter(|it| is_head_set || !is_head(it)).filter_map(|variable| {
        let is_part = |reading: &Reading| {
            reading.variables.contains(variable) && !reading.is_whole_list(spelling(variable))
        };
        let value = seen.game.trace.value(variable, step)?;
        let text = whole(seen, variable, value, step);
        (!roles.bodies.iter().any(|body| is_part(&body.reading)) && !text.ends_with('…'))
            .then_some(text)
    });
    values.collect()
}

/// By the step that first saw them.
fn changes(seen: &Observation, second: usize) -> BTreeMap<usize, (Node<'_>, Vec<String>)> {
    let (roles, trace, steps) = (&seen.roles, &seen.game.trace, &seen.game.seconds[second].steps);
    let bodies = roles.bodies.iter().map(|body| &body.reading);
    let readings = roles.next.iter().chain(bodies).chain(roles.apples.iter().map(|it| &it.reading));
    let variables = readings.flat_map(|reading| reading.all_variables());

    let mut done = BTreeMap::<_, (_, Vec<String>)>::new();
    for variable in roles.variables().into_iter().chain(variables).chain(&roles.turns) {
        let history = trace.history(variable).iter().enumerate();
        for (index, new) in history.filter(|(_, it)| steps.contains(&it.step.wrapping_sub(1))) {
            let Some(statement) = trace.cause(&seen.tree, variable, new.step) else { continue };
            // A variable that is only declared may hold rubbish.
            if statement.is_declaration() && !statement.text().contains(['=', '(', '{']) {
                continue;
            }
            let mut items = Vec::new();
            let is_list = list_of_cells(seen, variable, new.step).is_some();
            if let Some(old) = trace.history(variable)[..index].last().filter(|_| !is_list) {
                differences(spelling(variable).into(), &old.value, &new.value, &mut items);
            }
            let told = match items.len() {
                1..=FEW_CHANGES => items.iter().map(|(name, it)| shown(seen, name, it)).collect(),
                _ => vec![whole(seen, variable, &new.value, new.step)],
            };
            let values = &mut done.entry(new.step).or_insert((statement, Vec::new())).1;
            values.extend(Vec::from_iter(told.into_iter().filter(|it| !values.contains(it))));
        }
    }
    done
}

fn whole(seen: &Observation, variable: &str, value: &Value, step: usize) -> String {
    list_of_cells(seen, variable, step).unwrap_or_else(|| shown(seen, spelling(variable), value))
}

fn shown(seen: &Observation, name: &str, value: &Value) -> String {
    format!("{name} = {}", seen.text(value, COLUMNS - 12))
}

/// A body that is a list of cells, as plain pairs in its own order, with both its ends in view.
fn list_of_cells(seen: &Observation, variable: &str, step: usize) -> Option<String> {
    let reading =
        seen.roles.bodies.iter().map(|it| &it.reading).find(|it| it.variables == [variable])?;
    let is_plain = matches!(&reading.shape, Shape::Chain { packing: Packing::Pairs, span, .. } if *span == Span::default());
    if !is_plain || !reading.has_order(&seen.game.trace) {
        return None;
    }
    let pairs = reading.pairs(&seen.game.trace, seen.game.size(), step)?;
    let cells: Vec<Cell> = pairs.into_iter().map(|pair| pair.map(cell)).collect::<Option<_>>()?;
    let as_written = Voice { lang: Lang::En, origin: Origin::One };
    Some(listed(&format!("{} =", spelling(variable)), &cells, COLUMNS - 8, as_written))
}

/// The moment at which one end of the body has moved, and the other has not.
pub struct Halfway {
    pub second: u64,
    pub words: String,
    pub caption: Caption,
}

/// The first such moment of a snake that has eaten, or else of one that has not.
pub fn halfway(seen: &Observation, voice: Voice) -> Option<Halfway> {
    let (game, lang) = (&seen.game, voice.lang);
    let body = seen.roles.bodies.iter().find(|it| it.is_proven && it.has_head && !it.is_late)?;
    let name = quoted(&body.reading.name());
    let within = |second: usize| {
        let (before, now) = (game.right_body(body, second - 1), game.right_body(body, second));
        let (&tail, rest) = before.split_last().filter(|_| before.len() == now.len())?;
        let [head, tail] = [now[0], tail].map(|it| voice.cell(cell(it)));
        let holds = |cells: &[_]| {
            let mut held =
                game.seconds[second].steps.clone().map(|it| game.cells(&body.reading, it));
            held.any(|held| held.is_some_and(|held| are_same_cells(&held, cells)))
        };
        let mut caption = Caption::halfway(&game.right, second as u64, voice);
        let words = if holds(&[&now[..1], &before].concat()) {
            lang.post_head_first(&name, &head, &tail)
        } else if !rest.is_empty() && holds(rest) {
            caption.frame.body = rest.iter().copied().map(cell).collect();
            caption.status = lang.post_without_tail(second as u64);
            lang.post_tail_first(&name, &head, &tail)
        } else {
            return None;
        };
        Some(Halfway { second: second as u64, words, caption })
    };
    let seconds = seen.closely_watched().filter(|second| (1..game.answer()).contains(second));
    let has_eaten = |&second: &usize| game.right.moment(second as u64).length > 1;
    seconds.clone().filter(has_eaten).chain(seconds).find_map(within)
}
