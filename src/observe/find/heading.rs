//! The heading is the value that tells, in every game, which way the head goes next.

use super::{couples, mentions, numbers};
use crate::observe::roles::{Compass, Roles};
use crate::observe::value::Value;
use crate::observe::watched::Watched;
use crate::syntax::{Node, Tree};

pub fn find(tree: &Tree, games: &[Watched], roles: &Roles) -> Option<Compass> {
    let trace = &games[0].trace;
    let is_free = |variable: &&String| {
        roles.clock.as_ref() != Some(variable)
            && !roles.followers.iter().any(|it| it.variables.contains(variable))
    };
    let is_small = |variable: &&String| {
        trace
            .value(variable, usize::MAX)
            .is_some_and(|it| !matches!(it, Value::Group(..)) || it.pair().is_some())
    };
    let singles =
        trace.variables.iter().filter(is_free).filter(is_small).map(|it| vec![it.clone()]);
    let steps = couples(tree, &Vec::from_iter(numbers(games).filter(is_free)), true)
        .into_iter()
        .map(Vec::from);

    // What the moves read, with the tests that choose among them and the calls that lead to them.
    let game = &games[0];
    let stack = game
        .seconds
        .get(1)
        .and_then(|first| first.moved_at)
        .into_iter()
        .flat_map(|step| trace.stack(tree, step));
    let moves = Vec::from_iter(roles.statements.moves.iter().map(|&id| tree.node(id)).chain(stack));
    let choices = moves
        .iter()
        .flat_map(|it| it.ancestors().take_while(|it| !it.is_loop()))
        .filter_map(Node::condition);
    let read = Vec::from_iter(
        moves.iter().flat_map(|it| it.own_parts()).chain(choices.flat_map(Node::subtree)),
    );

    let rank = |compass: &Compass| {
        let ways = || compass.ways.iter().map(|&(_, way)| way);
        let distinct = foldhash::HashSet::from_iter(ways()).len();
        let is_read = compass.variables.iter().all(|it| mentions(read.iter().copied(), it));
        let is_set_twice = |variable: &String| {
            tree.nodes()
                .filter(|it| it.is_assigned() && mentions([*it].into_iter(), variable))
                .count()
                > 1
        };
        let is_index = |variable: &String| {
            mentions(read.iter().filter_map(|it| Some(it.subscript()?.1)), variable)
        };
        let are_steps = compass.ways.iter().all(|(values, _)| match &values[..] {
            [one, other] => {
                one.number().zip(other.number()).is_some_and(|(a, b)| a.abs() + b.abs() == 1)
            }
            _ => true,
        });
        // Of a snake that never turns, only the source can tell.
        let may_turn = compass.variables.iter().all(|it| is_set_twice(it) || is_index(it));
        let in_time = games.iter().flat_map(|game| {
            (1..game.seconds.len()).filter(|&second| {
                compass.way(&game.trace, game.end_of(second - 1, false)) == game.way(second)
            })
        });
        let is_plain = !compass.variables[0].contains('[');
        (are_steps && (distinct > 1 || is_read && may_turn)).then(|| {
            (
                distinct,
                distinct == ways().count(),
                in_time.count(),
                is_read,
                is_index(&compass.variables[0]),
                is_plain,
            )
        })
    };
    let compasses = singles.chain(steps).filter_map(|variables| compass(variables, games));
    let ranked = compasses.filter_map(|compass| Some((rank(&compass)?, compass)));
    ranked.min_by_key(|&(rank, _)| std::cmp::Reverse(rank)).map(|(_, compass)| compass)
}

/// None if the head goes two ways with one value, or the value changes on a straight run.
fn compass(variables: Vec<String>, games: &[Watched]) -> Option<Compass> {
    let mut compass = Compass { variables, ways: Vec::new() };
    let mut restless = 0;
    for game in games {
        let mut last = None;
        for second in 1..game.seconds.len() {
            let Some((step, way)) = game.seconds[second].moved_at.zip(game.way(second)) else {
                break;
            };
            let seen = (compass.values(&game.trace, step)?, way);
            match compass.ways.iter().find(|(known, _)| *known == seen.0) {
                Some(known) if known.1 != way => return None,
                Some(_) => {}
                None => compass.ways.push(seen.clone()),
            }
            restless += usize::from(last.is_some_and(|last: (_, _)| last.1 == way && last != seen));
            last = Some(seen);
        }
    }
    // A table with a row twice makes a turn that goes straight on.
    (restless <= 2 && !compass.ways.is_empty()).then_some(compass)
}
