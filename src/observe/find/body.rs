//! The body is whatever holds the last cells of the program's own path.

use std::cmp::Reverse;

use super::{DRILLS, couples, numbers};
use crate::observe::reading::{
    Axes, Counter, Packing, Point, Reading, START, Shape, Span, are_same_cells, board, on_grid,
    point,
};
use crate::observe::roles::{Body, Roles};
use crate::observe::value::Value;
use crate::observe::watched::Watched;
use crate::syntax::Tree;

/// A game with the path that the program took in it.
type Walked<'a> = (&'a Watched, Vec<Point>);

/// How well a reading fits, in seconds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// It held just the cells that a snake on that path would.
    exact: usize,
    /// It held cells of the path, the newest among them.
    near: usize,
    /// The newest came first, which tells the order of a list that is never exact.
    in_order: usize,
}

pub fn find(tree: &Tree, games: &[Watched], roles: &Roles) -> Vec<Body> {
    let games = Vec::from_iter(games[..DRILLS].iter().map(|game| (game, game.path())));
    if games[0].1.len() < 3 {
        return Vec::from_iter(unmoved(games[0].0, roles));
    }
    let spans = spans(&games, roles);
    let [list, grid] = [lists(tree, &games[0]), grids(&games)].map(|it| best(&it, &spans, &games));

    // Beside a better grid, a list may be a record of the path, or a queue of one move.
    let is_body = |(_, list): &(Fit, Body)| {
        let is_long = |(game, _): &Walked| {
            let steps = list.reading.changes(&game.trace);
            steps.iter().any(|&step| game.cells(&list.reading, step).is_some_and(|it| it.len() > 1))
        };
        grid.as_ref().is_none_or(|(_, grid)| {
            games.iter().any(is_long) && (list.is_proven || !grid.is_proven)
        })
    };
    let mut bodies = Vec::from_iter(list.filter(is_body).into_iter().chain(grid.clone()));
    bodies.sort_by_key(|&(fit, _)| Reverse(fit.exact));
    bodies.into_iter().map(|(_, body)| body).collect()
}

/// Of `wholes` and their parts, the one that fits best, if it fits in most seconds.
fn best(wholes: &[Reading], spans: &[Span], games: &[Walked]) -> Option<(Fit, Body)> {
    let seconds: usize = games.iter().map(|(_, path)| path.len().saturating_sub(2)).sum();
    let parts = wholes.iter().flat_map(|whole| spans.iter().filter_map(|span| whole.within(span)));
    let mut best: Option<(Fit, Body)> = None;
    for reading in wholes.iter().cloned().chain(parts) {
        for (has_head, is_late) in [(true, false), (false, false), (true, true)] {
            let body = Body { reading: reading.clone(), has_head, is_late, is_proven: false };
            let Some(fit) = fit(&body, games) else { continue };
            if fit.near * 4 >= seconds * 3 && best.as_ref().is_none_or(|(best, _)| fit > *best) {
                best = Some((fit, Body { is_proven: fit.exact >= seconds.min(4), ..body }));
            }
            if fit.exact == seconds {
                return best;
            }
        }
    }
    best
}

/// Of a snake that gets no further than its first move, only a list with the start cell in it shows.
fn unmoved(game: &Watched, roles: &Roles) -> Option<Body> {
    let (shape, axes) = (Shape::chain(Packing::Pairs, true), roles.head.as_ref()?.axes);
    let reading = |it: &String| Reading { variables: vec![it.clone()], shape: shape.clone(), axes };
    let holds_start = |it: &Reading| game.cells(it, game.end_of(0, false)) == Some(vec![START]);
    let reading = game.trace.variables.iter().map(reading).find(holds_start)?;
    Some(Body { reading, has_head: true, is_late: false, is_proven: false })
}

/// None if it does not hold the path even in the opening.
fn fit(body: &Body, games: &[Walked]) -> Option<Fit> {
    let is_part = body.reading.span().is_some_and(|span| *span != Span::default());
    let (mut fit, mut holds_some) = (Fit::default(), false);
    for (game, path) in games {
        let (has_order, mut length) = (body.reading.has_order(&game.trace), 1);
        // The last move may have been fatal, and never made.
        for second in 1..path.len().saturating_sub(1) {
            length += usize::from(game.puzzle.apples().iter().any(|&it| point(it) == path[second]));
            let end = game.end_of(second, body.is_late);
            let held = game.cells(&body.reading, end).unwrap_or_default();
            let newest = path[..=second].iter().rev().take(length).copied();
            let expected = Vec::from_iter(newest.skip(usize::from(!body.has_head)));
            let is_exact =
                if has_order { held == expected } else { are_same_cells(&held, &expected) };
            // There are thousands of parts to try, and a wrong one soon shows. An empty one proves nothing.
            if is_part && second <= 3 && (!is_exact || held.is_empty()) {
                return None;
            }
            // What is empty until a meal, and then holds the head, is a body that is one short.
            if !body.has_head && held == [path[second]] && length == 2 {
                return None;
            }
            fit.exact += usize::from(is_exact);
            fit.near += usize::from(is_exact || is_near(body, &held, game, &path[..=second]));
            fit.in_order += usize::from(has_order && held.first() == Some(&path[second]));
            holds_some |= !held.is_empty();
            if second == 3 && fit.near == 0 {
                return None;
            }
        }
    }
    // What never holds a cell is no body without a head.
    (body.has_head || holds_some).then_some(fit)
}

/// Whether `held` are cells of the `path` so far, with its newest among them.
fn is_near(body: &Body, held: &[Point], game: &Watched, path: &[Point]) -> bool {
    let (reading, second) = (&body.reading, path.len() - 1);
    // One that takes off its head for its tail holds it only for a moment.
    let gains_head = || {
        let steps = game.seconds[second].steps.clone();
        steps.filter_map(|step| game.cells(reading, step + 1)).any(|it| it.contains(&path[second]))
    };
    let strays = held.iter().filter(|cell| !path.contains(cell)).count();
    strays <= 1
        && (held.contains(&path[second]) || body.has_head && !reading.is_grid() && gains_head())
}

/// Each part of an array that the program's counters can mark.
fn spans(games: &[Walked], roles: &Roles) -> Vec<Span> {
    // An index goes up in every second with no apple, and a length only at a meal.
    let (indices, lengths) = (counters(games, roles, 1), counters(games, roles, 0));
    let from_the_front = |to: &Counter| Span { to: Some(to.clone()), ..Span::default() };
    let mut spans = Vec::from_iter(lengths.iter().map(from_the_front));
    for to in [None].into_iter().chain(indices.iter().map(Some)) {
        for (starts, is_length) in [(&indices, false), (&lengths, true)] {
            let span =
                |from: &Counter| Span { from: Some(from.clone()), is_length, to: to.cloned() };
            // From the clock on there is only the newest cell, which any record of the path has.
            let starts = starts.iter().filter(|(from, _)| roles.clock.as_ref() != Some(from));
            spans.extend(starts.map(span));
        }
    }
    spans
}

/// The numbers that start low, go up by `rise` in each second of the opening, and change in play.
fn counters(games: &[Walked], roles: &Roles, rise: i64) -> Vec<Counter> {
    let (game, path) = &games[0];
    let rises = |variable: &String| {
        let after = |second| game.trace.number(variable, game.end_of(second, false));
        let Some(first @ 0..=3) = after(1) else { return false };
        (2..(path.len() - 1).min(4)).all(|it| after(it) == Some(first + rise * (it as i64 - 1)))
    };
    let changes = |variable: &String, game: &Watched| {
        game.trace.history(variable).iter().any(|it| it.step > game.end_of(0, false))
    };
    let counts = |it: &&String| {
        let is_heading = roles.heading.iter().any(|compass| compass.variables.contains(it));
        !roles.is_head(it)
            && !is_heading
            && rises(it)
            && games.iter().any(|(game, _)| changes(it, game))
    };
    let variables = numbers(std::slice::from_ref(*game)).filter(counts);
    variables.flat_map(|variable| [0, 1, -1].map(|more| (variable.clone(), more))).collect()
}

fn lists(tree: &Tree, (game, path): &Walked) -> Vec<Reading> {
    let trace = &game.trace;
    let is_list = |variable: &&String| {
        let changes = trace.history(variable);
        // Two numbers that never become more are a cell, and no list of them.
        changes.len() > 1
            && changes.iter().any(|it| {
                matches!(it.value, Value::Group(..))
                    && (it.value.pair().is_none() || it.value.items().count() == 4)
            })
    };
    let lists = Vec::from_iter(trace.variables.iter().filter(is_list));
    let singles =
        lists.iter().flat_map(|&list| Packing::ALL.map(|packing| (vec![list.clone()], packing)));
    let doubles = couples(tree, &lists, true).into_iter().map(|two| (two.to_vec(), Packing::Pairs));

    let mut readings = Vec::new();
    for (variables, packing) in singles.chain(doubles) {
        for axes in Axes::ALL {
            let reading = |head_last| Reading {
                variables: variables.clone(),
                shape: Shape::chain(packing, head_last),
                axes,
            };
            let (whole, cell) = (reading(true), Some(axes.write(path[(path.len() - 2).min(2)])));
            let holds_path =
                |step| whole.pairs(trace, game.size(), step).is_some_and(|all| all.contains(&cell));
            if whole.changes(trace).into_iter().take(60).any(holds_path) {
                readings.extend([true, false].map(reading));
            }
        }
    }
    readings
}

fn grids(games: &[Walked]) -> Vec<Reading> {
    let (game, path) = &games[0];
    let mut readings = Vec::new();
    for (variable, axes) in
        game.trace.variables.iter().flat_map(|it| Axes::ALL.map(|axes| (it, axes)))
    {
        let held = |game: &Watched, second: usize, cell: Point| {
            let step = game.seconds.get(second).map(|_| game.end_of(second, second > 0))?;
            on_grid(game.trace.value(variable, step)?, axes.write(cell)).cloned()
        };
        // A list of pairs is a grid too, but a narrow one.
        if held(game, 0, [5, 5]).is_none() {
            continue;
        }
        let mut blanks =
            Vec::from_iter(board(game.size()).skip(1).filter_map(|cell| held(game, 0, cell)));
        blanks.dedup();
        let mut marks = Vec::from_iter(
            (1..path.len().min(3)).filter_map(|second| held(game, second, path[second])),
        );
        marks.extend(games[1].1.get(3).and_then(|&neck| held(games[1].0, 4, neck)));
        marks.retain(|mark| !blanks.contains(mark));
        marks.dedup();
        let filled = (!marks.is_empty()).then_some(Shape::Filled { blanks, span: Span::default() });
        let shapes = marks.into_iter().map(Shape::Marked).chain(filled);
        readings.extend(shapes.map(|shape| Reading {
            variables: vec![variable.clone()],
            shape,
            axes,
        }));
    }
    readings
}
