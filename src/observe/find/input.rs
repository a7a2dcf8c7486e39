//! The apples and the turns are wherever the input's figures have gone.

use crate::observe::reading::{
    Axes, Packing, Reading, Shape, Span, are_same_cells, on_grid, point,
};
use crate::observe::roles::{Apples, Roles};
use crate::observe::value::Value;
use crate::observe::watched::Watched;
use crate::puzzle::Side;

/// What holds the apples before the first move, with the axes in which they are the input's.
pub fn stored_apples(games: &[Watched]) -> Option<Reading> {
    let (game, trace) = (&games[0], &games[0].trace);
    let (apples, start) = (
        Vec::from_iter(game.puzzle.apples().iter().map(|&it| point(it))),
        game.seconds[0].steps.end,
    );
    let first = apples[0];
    // Some programs add one where they should take one off.
    let too_far = [false, true].map(|column_first| Axes { origin: 2, column_first });
    let readings = trace.variables.iter().flat_map(|variable| {
        Axes::ALL.into_iter().chain(too_far).flat_map(move |axes| {
            let mark =
                trace.value(variable, start).and_then(|grid| on_grid(grid, axes.write(first)));
            let chains = Packing::ALL.map(|packing| Shape::Chain {
                packing,
                span: Span::default(),
                head_last: false,
            });
            let shapes = mark.cloned().map(Shape::Marked).into_iter().chain(chains);
            shapes.map(move |shape| Reading { variables: vec![variable.clone()], shape, axes })
        })
    });
    // The snake's first cell may have the same mark, and an array unused items.
    let holds_them = |reading: &Reading| {
        let mut held = game.cells(reading, start).unwrap_or_default();
        held.retain(|cell| cell[0] != cell[1]);
        are_same_cells(&held, &apples)
    };
    // A list of them may only have served to fill the board.
    let rank =
        |it: &Reading| (it.changes(trace).last().is_none_or(|&step| step <= start), !it.is_grid());
    readings.filter(holds_them).min_by_key(rank)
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
        let is_taken =
            game.cells(&stored, game.end_of(meal, true))?.len() < game.puzzle.apples().len();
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
    let (game, trace) = (&games[0], &games[0].trace);
    let seconds = Vec::from_iter(game.puzzle.turns().iter().map(|turn| turn.second() as i64));
    let letters = Vec::from_iter(
        game.puzzle.turns().iter().map(|it| if it.side() == Side::Left { "L" } else { "D" }),
    );
    let start = game.seconds[0].steps.end;
    let is_whole =
        |variable: &&String| !variable.contains('[') && roles.clock.as_ref() != Some(variable);

    // The first may have been taken out already.
    let holds_them = |variable: &&String| {
        let Some(value @ Value::Group(..)) = trace.value(variable, start) else { return false };
        let figures = Vec::from_iter(value.leaves().into_iter().filter_map(Value::figure));
        let texts = value.leaves().into_iter().map(|leaf| leaf.shown(false).to_string());
        let texts = Vec::from_iter(texts.filter(|text| ["L", "D"].contains(&&**text)));
        let is_set_at = |index: i64| value.item(index).is_some_and(|it| Some(it) != value.item(2));
        let is_input = figures.starts_with(&[game.size(), game.puzzle.apples().len() as i64]);
        let is_object = matches!(value, Value::Group(crate::observe::value::Kind::Object, _));
        !is_input
            && !is_object
            && (seconds[1..].iter().all(|second| figures.contains(second)) && figures.len() < 100
                || texts.ends_with(&Vec::from_iter(letters[1..].iter().map(|it| it.to_string())))
                || (1..=17).all(|index| is_set_at(index) == seconds.contains(&index)))
    };
    let mut turns =
        Vec::from_iter(trace.variables.iter().filter(is_whole).filter(holds_them).cloned());
    if turns.is_empty() {
        let takes_each = |variable: &&String| {
            let values = Vec::from_iter(
                trace.history(variable).iter().filter(|it| it.step > start).map(|it| &it.value),
            );
            let is_letter = |value: &&Value| value.shown(false).to_string() == "L";
            values.len() <= 2 * seconds.len()
                && (values.iter().any(is_letter)
                    || seconds[1..3]
                        .iter()
                        .all(|&it| values.iter().any(|value| value.figure() == Some(it))))
        };
        turns.extend(trace.variables.iter().filter(is_whole).filter(takes_each).cloned());
    }
    // A function's parameter may be the same list under the same name.
    let mut seen = foldhash::HashSet::default();
    turns.retain(|variable| seen.insert(crate::observe::trace::spelling(variable).to_owned()));
    turns
}
