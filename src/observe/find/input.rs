//! The apples and the turns are wherever the input's figures have gone.

use crate::observe::reading::{Axes, Packing, Reading, Shape, are_same_cells, on_grid, point};
use crate::observe::roles::{Apples, Roles};
use crate::observe::trace::{Change, spelling};
use crate::observe::value::{Kind, Value};
use crate::observe::watched::Watched;
use crate::puzzle::{Puzzle, Side};

/// What holds the apples before the first move, with the axes in which they are the input's.
pub fn stored_apples(games: &[Watched]) -> Option<Reading> {
    let (game, trace) = (&games[0], &games[0].trace);
    let apples = Vec::from_iter(game.puzzle.apples().iter().map(|&it| point(it)));
    let start = game.seconds[0].steps.end;
    // Some programs add one where they should take one off.
    let too_far = [false, true].map(|column_first| Axes { origin: 2, column_first });
    let mut readings = Vec::new();
    for variable in &trace.variables {
        for axes in Axes::ALL.into_iter().chain(too_far) {
            let mark =
                trace.value(variable, start).and_then(|it| on_grid(it, axes.write(apples[0])));
            let chains = Packing::ALL.map(|packing| Shape::chain(packing, false));
            let shapes = mark.cloned().map(Shape::Marked).into_iter().chain(chains);
            let reading = |shape| Reading { variables: vec![variable.clone()], shape, axes };
            readings.extend(shapes.map(reading));
        }
    }
    // The snake's first cell may have the same mark, and an array unused items.
    let holds_them = |reading: &Reading| {
        let mut held = game.cells(reading, start).unwrap_or_default();
        held.retain(|cell| cell[0] != cell[1]);
        are_same_cells(&held, &apples)
    };
    // A list of them may only have served to fill the board.
    let rank =
        |it: &Reading| (it.changes(trace).last().is_none_or(|&step| step <= start), !it.is_grid());
    readings.into_iter().filter(holds_them).min_by_key(rank)
}

/// A program may look its apples up in other axes than its head has. They are misplaced only if it
/// then fails to grow where it should.
pub fn as_met(stored: Reading, games: &[Watched], roles: &Roles) -> Apples {
    let misses_a_meal = |game: &Watched| {
        let (body, path) = (roles.bodies.first()?, game.path());
        let is_meal =
            |&second: &usize| game.puzzle.apples().iter().any(|&it| point(it) == path[second]);
        let meal = (1..path.len() - 1).find(is_meal)?;
        let length =
            |second| Some(game.cells(&body.reading, game.end_of(second, body.is_late))?.len());
        // One that looks at the cell that the head has left finds it a second late.
        let late = game.end_of(meal + 1, true);
        let is_taken = game.cells(&stored, late)?.len() < game.puzzle.apples().len();
        Some(!is_taken && (length(meal)? <= length(meal - 1)? || !body.is_proven))
    };
    let on_its_grid =
        roles.bodies.iter().map(|it| &it.reading).find(|it| it.variables == stored.variables);
    let head = roles.next.as_ref().filter(|_| misses_a_meal(&games[1]).unwrap_or(true));
    let axes = on_its_grid.or(head).map_or(stored.axes, |it| it.axes);
    let shift = stored.axes.origin - axes.origin;
    let swapped = axes.column_first != stored.axes.column_first;
    Apples { reading: Reading { axes, ..stored }, shift, swapped }
}

/// What holds the seconds of the turns or their letters. A program that reads each as it goes holds
/// only one at a time.
pub fn turns(games: &[Watched], roles: &Roles) -> Vec<String> {
    let Watched { puzzle, trace, seconds, .. } = &games[0];
    let start = seconds[0].steps.end;
    let is_whole = |it: &&String| !it.contains('[') && roles.clock.as_ref() != Some(it);
    let candidates = || trace.variables.iter().filter(is_whole).cloned();

    let holds_all = |it: &String| trace.value(it, start).is_some_and(|it| holds_turns(it, puzzle));
    let mut turns = Vec::from_iter(candidates().filter(holds_all));
    if turns.is_empty() {
        turns.extend(candidates().filter(|it| takes_each_turn(trace.history(it), start, puzzle)));
    }
    // A function's parameter may be the same list under the same name.
    let mut seen = foldhash::HashSet::default();
    turns.retain(|variable| seen.insert(spelling(variable).to_owned()));
    turns
}

/// As their seconds, as their letters, or as a table by second. The first may have been taken out.
fn holds_turns(value: &Value, puzzle: &Puzzle) -> bool {
    let (turns, leaves) = (puzzle.turns(), value.leaves());
    let figures = Vec::from_iter(leaves.iter().filter_map(|leaf| leaf.figure()));
    let is_input =
        figures.starts_with(&[puzzle.size(), puzzle.apples().len() as u64].map(|it| it as i64));
    if is_input || !matches!(value, Value::Group(kind, _) if *kind != Kind::Object) {
        return false;
    }
    let has_seconds = turns[1..].iter().all(|turn| figures.contains(&(turn.second() as i64)));
    let sides = Vec::from_iter(leaves.into_iter().filter_map(side));
    let has_letters = sides.ends_with(&Vec::from_iter(turns[1..].iter().map(|turn| turn.side())));
    // Nothing happens in second 2, so that item is a blank.
    let is_set =
        |second: u64| value.item(second as i64).is_some_and(|it| Some(it) != value.item(2));
    let is_due = |second: u64| turns.iter().any(|turn| turn.second() == second);
    let is_table = (1..=turns[turns.len() - 1].second() + 1).all(|it| is_set(it) == is_due(it));
    has_seconds && figures.len() < 100 || has_letters || is_table
}

/// Whether a variable takes the turns' seconds or letters one by one, after step `start`.
fn takes_each_turn(history: &[Change], start: usize, puzzle: &Puzzle) -> bool {
    let values = || history.iter().filter(|it| it.step > start).map(|it| &it.value);
    let takes = |second: u64| values().any(|it| it.figure() == Some(second as i64));
    let has_seconds = puzzle.turns()[1..3].iter().all(|turn| takes(turn.second()));
    let has_letter = values().any(|it| side(it) == Some(Side::Left));
    values().count() <= 2 * puzzle.turns().len() && (has_seconds || has_letter)
}

fn side(letter: &Value) -> Option<Side> {
    match letter {
        Value::Text(text) if &**text == "L" => Some(Side::Left),
        Value::Text(text) if &**text == "D" => Some(Side::Right),
        _ => None,
    }
}
