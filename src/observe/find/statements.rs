//! A statement has the role of what it was seen to change, and a test that of what it looks at.

use super::mentions;
use crate::observe::reading::Reading;
use crate::observe::roles::{Roles, Statements};
use crate::observe::watched::Watched;
use crate::syntax::{Id, Node, Tree};

pub fn moves(tree: &Tree, games: &[Watched], roles: &Roles) -> Vec<Id> {
    let Some(next) = &roles.next else { return Vec::new() };
    let is_move = |game: &Watched, step: usize| {
        let tops = game.tops(&roles.loops);
        // After the last round, the variables may be put to other uses.
        let is_in_play = super::loops_around(tree, &game.trace, step.saturating_sub(1))
            .iter()
            .any(|it| roles.loops.contains(&it.id));
        tops.first().is_some_and(|&top| step > top)
            && is_in_play
            && game.first(next, step) != game.first(next, step - 1)
    };
    let seen = causes(tree, games, &next.variables, is_move);
    // On a straight run only one coordinate changes.
    let sets = |statement: &Node| {
        let set = Vec::from_iter(statement.own_parts().filter(|part| part.is_assigned()));
        statement.is_simple() && next.variables.iter().any(|it| mentions(set.iter().copied(), it))
    };
    let beside = |&id: &Id| {
        let (statement, all) = (tree.node(id), tree.node(id).siblings());
        let at = all.iter().position(|&it| it == statement).unwrap_or_default();
        let near = all[at.saturating_sub(1)..all.len().min(at + 2)].to_vec();
        near.into_iter()
            .filter(|it| it.subtree().len() == tree.node(id).subtree().len() && sets(it))
            .map(|it| it.id)
            .collect::<Vec<_>>()
    };
    let is_statement = |&id: &Id| !tree.node(id).is_function() && !roles.loops.contains(&id);
    sorted(seen.iter().flat_map(beside).chain(seen.iter().copied()).filter(is_statement).collect())
}

pub fn all(tree: &Tree, games: &[Watched], roles: &Roles) -> Statements {
    let in_play = |game: &Watched, step: usize| step > game.seconds[0].steps.end;
    let counted = |readings: &[&Reading],
                   is_wanted: &dyn Fn(&Watched, usize, usize, usize) -> bool| {
        let of = |reading: &&Reading| {
            let counters =
                reading.span().into_iter().flat_map(|span| [&span.from, &span.to]).flatten();
            let variables = reading.variables.iter().chain(counters.map(|(variable, _)| variable));
            causes(tree, games, &Vec::from_iter(variables.cloned()), |game, step| {
                let [before, after] = [step.saturating_sub(1), step]
                    .map(|at| game.cells(reading, at).map_or(0, |it| it.len()));
                is_wanted(game, step, before, after)
            })
        };
        sorted(readings.iter().flat_map(of).collect())
    };
    let bodies = Vec::from_iter(roles.bodies.iter().map(|body| &body.reading));
    let apples = Vec::from_iter(roles.apples.iter().map(|apples| &apples.reading));

    // The tests are among the statements that ran in the game.
    let played = games.iter().flat_map(|game| &game.trace.steps[game.seconds[0].steps.end..]);
    let played = sorted(played.map(|step| step.place).filter(|&place| place != 0).collect());
    let tests = |looks: &dyn Fn(Node) -> bool| {
        let decides = |statement: &Node| {
            statement.condition().is_some() || statement.is_jump() || statement.is_loop()
        };
        let statements = played.iter().map(|&id| tree.node(id)).filter(decides);
        statements.filter(|it| it.own_parts().any(looks)).map(|it| it.id).collect()
    };
    let names = |part: Node, readings: &[&Reading]| {
        readings
            .iter()
            .flat_map(|it| &it.variables)
            .any(|variable| mentions([part].into_iter(), variable))
    };
    let heads = Vec::from_iter(&roles.followers);
    let bounds_head = |part: Node| {
        let sides = part
            .operations()
            .into_iter()
            .filter(|it| it.orders())
            .flat_map(|it| [it.left, it.right]);
        sides
            .filter(|side| side.cell().is_none())
            .flat_map(Node::subtree)
            .any(|it| names(it, &heads))
    };
    // On one grid, a test is for the apples if it compares with their mark and does not end the game.
    let shares_grid =
        bodies.iter().any(|body| apples.iter().any(|it| it.variables == body.variables));
    let tails =
        counted(&bodies, &|game, step, before, after| in_play(game, step) && after < before);
    let decides_tail = |&id: &Id| {
        let test = tree.node(id);
        let is_innermost = |&tail: &Id| {
            tree.node(tail)
                .ancestors()
                .find(|it| it.condition().is_some())
                .is_some_and(|it| it.contains(test) && (it == test || test.parent() == Some(it)))
        };
        tails.iter().any(is_innermost)
    };
    let mut body_tests: Vec<Id> = tests(&|part| names(part, &bodies));
    let mut apple_tests: Vec<Id> = tests(&|part| names(part, &apples));
    body_tests.retain(|id| !decides_tail(id));
    apple_tests.retain(|id| !shares_grid || decides_tail(id));
    let heading =
        Vec::from_iter(roles.heading.iter().flat_map(|compass| compass.variables.clone()));
    Statements {
        ticks: causes(tree, games, roles.clock.as_slice(), in_play),
        moves: roles.statements.moves.clone(),
        wall_tests: tests(&bounds_head),
        body_tests,
        apple_tests,
        growths: counted(&bodies, &|game, step, before, after| {
            in_play(game, step) && after > before
        }),
        meals: counted(&apples, &|game, step, before, after| in_play(game, step) && after < before),
        tails,
        turns: causes(tree, games, &heading, in_play),
        apple_stores: counted(&apples, &|game, step, before, after| {
            !in_play(game, step) && after > before
        }),
        turn_stores: causes(tree, games, &roles.turns, |game, step| {
            !in_play(game, step)
                && !super::loops_around(tree, &game.trace, step.saturating_sub(1)).is_empty()
        }),
    }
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
