//! The body is whatever holds the last cells of the program's own path.

use std::cmp::Reverse;

use super::{couples, numbers};
use crate::observe::reading::{
    Axes, Packing, Point, Reading, START, Shape, Span, are_same_cells, board, on_grid, point,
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
}

pub fn find(tree: &Tree, games: &[Watched], roles: &Roles) -> Vec<Body> {
    let games = Vec::from_iter(games.iter().take(3).map(|game| (game, game.path())));
    let seconds: usize = games.iter().map(|(_, path)| path.len().saturating_sub(2)).sum();
    if games[0].1.len() < 3 {
        return Vec::from_iter(unmoved(games[0].0, roles));
    }
    let spans = spans(&games, roles);
    let best = |wholes: Vec<Reading>| {
        let fitted = |reading: Reading| {
            let variants = [(true, false), (false, false), (true, true)];
            let bodies = variants.map(|(has_head, is_late)| Body {
                reading: reading.clone(),
                has_head,
                is_late,
                is_proven: false,
            });
            bodies.into_iter().filter_map(|body| Some((fit(&body, &games)?, body)))
        };
        let parts =
            wholes.iter().flat_map(|whole| spans.iter().filter_map(|span| whole.within(span)));
        let mut best: Option<(Fit, Body)> = None;
        for (fit, body) in wholes.iter().cloned().chain(parts).flat_map(fitted) {
            if fit.near * 4 >= seconds * 3 && best.as_ref().is_none_or(|(best, _)| fit > *best) {
                best = Some((fit, Body { is_proven: fit.exact >= seconds.min(4), ..body }));
            }
            if fit.exact == seconds {
                break;
            }
        }
        best
    };
    let (list, grid) = (best(lists(tree, &games[0])), best(grids(&games)));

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

/// Of a snake that gets no further than its first move, only a list with the start cell in it shows.
fn unmoved(game: &Watched, roles: &Roles) -> Option<Body> {
    let shape = Shape::Chain { packing: Packing::Pairs, span: Span::default(), head_last: true };
    let axes = roles.head.as_ref()?.axes;
    let mut readings = game.trace.variables.iter().map(|it| Reading {
        variables: vec![it.clone()],
        shape: shape.clone(),
        axes,
    });
    let reading = readings.find(|it| game.cells(it, game.end_of(0, false)) == Some(vec![START]))?;
    Some(Body { reading, has_head: true, is_late: false, is_proven: false })
}

/// None if it does not hold the path even in the opening.
fn fit(body: &Body, games: &[Walked]) -> Option<Fit> {
    let mut fit = Fit::default();
    for (game, path) in games {
        let mut length = 1;
        // The last move may have been fatal, and never made.
        for second in 1..path.len().saturating_sub(1) {
            length += usize::from(game.puzzle.apples().iter().any(|&it| point(it) == path[second]));
            let held =
                game.cells(&body.reading, game.end_of(second, body.is_late)).unwrap_or_default();
            let expected = Vec::from_iter(
                path[..=second]
                    .iter()
                    .rev()
                    .take(length)
                    .skip(usize::from(!body.has_head))
                    .copied(),
            );
            let has_order = !body.reading.is_grid()
                && game.trace.value(&body.reading.variables[0], usize::MAX)?.has_order();
            let is_exact =
                if has_order { held == expected } else { are_same_cells(&held, &expected) };
            // One that takes off its head for its tail holds it only for a moment.
            let gains_head = || {
                let steps = &game.seconds[second].steps;
                let changes = body
                    .reading
                    .changes(&game.trace)
                    .into_iter()
                    .filter(|step| (steps.start + 1..=steps.end).contains(step));
                changes
                    .filter_map(|step| game.cells(&body.reading, step))
                    .any(|it| it.contains(&path[second]))
            };
            let strays = held.iter().filter(|cell| !path[..=second].contains(cell)).count();
            let is_near = strays <= 1
                && (held.contains(&path[second])
                    || body.has_head && !body.reading.is_grid() && gains_head());
            fit.exact += usize::from(is_exact);
            fit.near += usize::from(is_exact || is_near);
            // There are thousands of parts to try, and a wrong one soon shows.
            let is_part = body.reading.span().is_some_and(|span| *span != Span::default());
            if second <= 3 && is_part && !is_exact || second == 3 && fit.near == 0 {
                return None;
            }
        }
    }
    // What never holds a cell is no body without a head.
    let holds_some = |(game, path): &Walked| {
        (1..path.len()).any(|it| {
            game.cells(&body.reading, game.end_of(it, false)).is_some_and(|held| !held.is_empty())
        })
    };
    (body.has_head || games.iter().any(holds_some)).then_some(fit)
}

/// Each part of an array that the program's counters can mark. An index goes up in every second
/// with no apple, and a length only at a meal.
fn spans(games: &[Walked], roles: &Roles) -> Vec<Span> {
    let (game, path) = &games[0];
    let counters = |rise: i64| {
        let opening = |variable: &String| {
            let seconds = 1..(path.len() - 1).min(4);
            Option::<Vec<i64>>::from_iter(
                seconds.map(|it| game.trace.number(variable, game.end_of(it, false))),
            )
        };
        let counts = |variable: &&String| {
            let is_head = roles.followers.iter().any(|it| it.variables.contains(variable));
            let changes = |(game, _): &Walked| {
                game.trace.history(variable).iter().any(|it| it.step > game.end_of(0, false))
            };
            let fits = |values: Vec<i64>| {
                (0..=3).contains(&values[0]) && values.windows(2).all(|two| two[1] - two[0] == rise)
            };
            !is_head && games.iter().any(changes) && opening(variable).is_some_and(fits)
        };
        let variables = numbers(std::slice::from_ref(*game)).filter(counts);
        Vec::from_iter(
            variables.flat_map(|variable| [0, 1, -1].map(|more| Some((variable.clone(), more)))),
        )
    };
    let (indices, lengths) = (counters(1), counters(0));
    let mut spans =
        Vec::from_iter(lengths.iter().map(|to| Span { to: to.clone(), ..Span::default() }));
    for to in [&None].into_iter().chain(&indices) {
        let starts =
            indices.iter().map(|from| (from, false)).chain(lengths.iter().map(|from| (from, true)));
        spans.extend(starts.map(|(from, is_length)| Span {
            from: from.clone(),
            is_length,
            to: to.clone(),
        }));
    }
    spans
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
            let reading = |head_last| {
                let shape = Shape::Chain { packing, span: Span::default(), head_last };
                Reading { variables: variables.clone(), shape, axes }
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
