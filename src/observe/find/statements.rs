//! A statement has the role of what it was seen to change, and a test that of what it looks at.

use std::cmp::Ordering::{self, Greater, Less};

use super::{loops_around, mentions};
use crate::observe::reading::{Reading, START};
use crate::observe::roles::{Roles, Statements};
use crate::observe::watched::Watched;
use crate::syntax::{Binary, Id, Node, Tree};

pub fn moves(tree: &Tree, games: &[Watched], roles: &Roles) -> Vec<Id> {
    let Some(next) = &roles.next else { return Vec::new() };
    let is_move = |game: &Watched, step: usize| {
        let has_begun = beginning(game, next, roles).is_some_and(|first| step > first);
        // After the last round, the variables may be put to other uses.
        let is_in_play = |round: &Node| roles.loops.contains(&round.id);
        has_begun
            && loops_around(tree, &game.trace, step - 1).iter().any(is_in_play)
            && game.first(next, step) != game.first(next, step - 1)
    };
    let mut moves = causes(tree, games, &next.variables, is_move);
    // On a straight run only one coordinate changes.
    moves.extend(Vec::from_iter(moves.iter().flat_map(|&id| twins(tree.node(id), next))));
    moves.retain(|&id| !tree.node(id).is_function() && !roles.loops.contains(&id));
    moves.retain(|&id| !is_reset(tree.node(id)));
    sorted(moves)
}

/// The first round may load the start cell from the body, which moves nothing.
fn beginning(game: &Watched, next: &Reading, roles: &Roles) -> Option<usize> {
    let tops = game.tops(&roles.loops);
    // A loop with braces is at its top twice before its first round.
    let mut first_round = *tops.first()?..*tops.get(2).or(tops.last())?;
    first_round.find(|&step| game.first(next, step) == Some(START)).or(tops.first().copied())
}

/// `int row, column;` or `row, column = -1, -1`, ahead of the move that gives them their values.
fn is_reset(statement: Node) -> bool {
    let set = statement.children().first().map_or(Vec::new(), |it| it.settings());
    match statement.is_declaration() {
        true => statement.variables().all(|it| statement.contains(it.name)),
        false => !set.is_empty() && set.iter().all(|(_, value)| value.number().is_some()),
    }
}

/// The statements right beside `statement` that look like it, and also set a part of `next`.
fn twins(statement: Node, next: &Reading) -> Vec<Id> {
    let is_twin = |other: &&Node| {
        let set = || other.own_parts().filter(|part| part.is_assigned());
        other.is_simple()
            && other.subtree().len() == statement.subtree().len()
            && next.variables.iter().any(|it| mentions(set(), it))
    };
    let all = statement.siblings();
    let beside = all.windows(2).filter(|two| two.contains(&statement)).flatten();
    beside.filter(is_twin).map(|it| it.id).collect()
}

pub fn all(tree: &Tree, games: &[Watched], roles: &Roles) -> Statements {
    let bodies = Vec::from_iter(roles.bodies.iter().map(|body| &body.reading));
    let apples = Vec::from_iter(roles.apples.iter().map(|apples| &apples.reading));
    let heads = Vec::from_iter(&roles.followers);
    let heading = roles.heading.as_ref().map_or(&[][..], |compass| &compass.variables);
    let tails = resizers(tree, games, &bodies, Less, is_in_play);

    // On one grid, a test is for the apples if it decides whether the tail moves.
    let shares_grid =
        bodies.iter().any(|it| apples.iter().any(|its| its.variables == it.variables));
    let decides_tail = |&test: &Id| tails.iter().any(|&it| decides(tree.node(test), tree.node(it)));
    let mut body_tests = tests(tree, games, |part| names(part, &bodies));
    let mut apple_tests = tests(tree, games, |part| names(part, &apples));
    body_tests.retain(|test| !decides_tail(test));
    apple_tests.retain(|test| !shares_grid || decides_tail(test));
    let is_reading_in = |game: &Watched, step: usize| {
        !is_in_play(game, step)
            && !loops_around(tree, &game.trace, step.saturating_sub(1)).is_empty()
    };
    Statements {
        ticks: causes(tree, games, roles.clock.as_slice(), is_in_play),
        moves: roles.statements.moves.clone(),
        wall_tests: tests(tree, games, |part| bounds(part, &heads)),
        body_tests,
        apple_tests,
        growths: resizers(tree, games, &bodies, Greater, is_in_play),
        meals: resizers(tree, games, &apples, Less, is_in_play),
        tails,
        turns: causes(tree, games, heading, is_in_play),
        apple_stores: resizers(tree, games, &apples, Greater, |game, step| !is_in_play(game, step)),
        turn_stores: causes(tree, games, &roles.turns, is_reading_in),
    }
}

fn is_in_play(game: &Watched, step: usize) -> bool {
    step > game.seconds[0].steps.end
}

/// The statements after which one of `readings` holds more cells than before, or fewer.
fn resizers(
    tree: &Tree,
    games: &[Watched],
    readings: &[&Reading],
    change: Ordering,
    is_due: fn(&Watched, usize) -> bool,
) -> Vec<Id> {
    let of = |&reading: &&Reading| {
        let variables = Vec::from_iter(reading.all_variables().cloned());
        causes(tree, games, &variables, |game, step| {
            let length = |step| game.cells(reading, step).map_or(0, |cells| cells.len());
            is_due(game, step) && length(step).cmp(&length(step.saturating_sub(1))) == change
        })
    };
    sorted(readings.iter().flat_map(of).collect())
}

/// The statements that ran in play, decide something, and have a part that `looks`.
fn tests(tree: &Tree, games: &[Watched], looks: impl Fn(Node) -> bool) -> Vec<Id> {
    let steps = games.iter().flat_map(|game| &game.trace.steps[game.seconds[0].steps.end..]);
    let mut played = sorted(steps.map(|step| step.place).filter(|&place| place != 0).collect());
    played.retain(|&id| {
        let it = tree.node(id);
        (it.condition().is_some() || it.is_jump() || it.is_loop()) && it.own_parts().any(&looks)
    });
    played
}

fn names(part: Node, readings: &[&Reading]) -> bool {
    let mut variables = readings.iter().flat_map(|reading| &reading.variables);
    variables.any(|variable| mentions([part].into_iter(), variable))
}

/// Whether `part` compares one of `heads` with a limit.
fn bounds(part: Node, heads: &[&Reading]) -> bool {
    let is_at_edge =
        |test: &Binary| test.operator.kind() == "==" && matches!(test.right.number(), Some(-1 | 0));
    let comparisons = part.operations().into_iter().filter(|it| it.orders() || is_at_edge(it));
    let is_place = |side: &Node| side.cell().is_none() && !side.is_length();
    let sides = comparisons.flat_map(|it| [it.left, it.right]).filter(is_place);
    let is_index = |part: &Node| {
        part.ancestors()
            .filter_map(Node::cell)
            .any(|(_, at)| at.iter().any(|it| it.contains(*part)))
    };
    sides.flat_map(Node::subtree).filter(|it| !is_index(it)).any(|it| names(it, heads))
}

/// Whether `test` is the innermost that `statement` depends on.
fn decides(test: Node, statement: Node) -> bool {
    let choice = statement.ancestors().find(|it| it.condition().is_some());
    choice.is_some_and(|it| it == test || test.parent() == Some(it))
}

/// The statements that made those changes to `variables` that `counts`.
fn causes(
    tree: &Tree,
    games: &[Watched],
    variables: &[String],
    counts: impl Fn(&Watched, usize) -> bool,
) -> Vec<Id> {
    let mut causes = Vec::new();
    // The drills are short, and so is the start of any other game.
    for (game, variable) in games.iter().flat_map(|game| variables.iter().map(move |it| (game, it)))
    {
        let steps = game.trace.history(variable).iter().take(200).map(|change| change.step);
        let counted = steps.filter(|&step| counts(game, step));
        causes.extend(
            counted.filter_map(|step| game.trace.cause(tree, variable, step)).map(|it| it.id),
        );
    }
    sorted(causes)
}

fn sorted(mut ids: Vec<Id>) -> Vec<Id> {
    ids.sort_unstable();
    ids.dedup();
    ids
}
