//! The heading is the value that tells, in every game, which way the head goes next.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::{couples, mentions, numbers};
use crate::observe::roles::{Compass, Roles};
use crate::observe::value::Value;
use crate::observe::watched::{Second, Watched};
use crate::syntax::{Node, Tree};

/// The surer heading is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    ways: usize,
    has_one_value_for_each: bool,
    /// For how many moves it was set by the end of the second before.
    in_time: usize,
    is_read: bool,
    is_index: bool,
    is_whole_variable: bool,
}

/// The step of a second at which the heading is read.
type Moment = fn(&Second) -> Option<usize>;

pub fn find(tree: &Tree, games: &[Watched], roles: &Roles) -> Option<Compass> {
    let trace = &games[0].trace;
    let is_free = |it: &&String| roles.clock.as_ref() != Some(it) && !roles.is_head(it);
    // The table of the four directions may itself be rotated.
    let is_small = |value: &Value| {
        let is_table = value.items().count() == 4 && value.items().all(|it| it.pair().is_some());
        !matches!(value, Value::Group(..)) || value.pair().is_some() || is_table
    };
    let singles = (trace.variables.iter().filter(is_free))
        .filter(|it| trace.value(it, usize::MAX).is_some_and(is_small))
        .map(|it| vec![it.clone()]);
    let pairs = couples(tree, &Vec::from_iter(numbers(games).filter(is_free)), true);

    let read = read_by_moves(tree, &games[0], roles);
    let candidates = singles.chain(pairs.into_iter().map(Vec::from));
    let best = |moment: Moment| {
        let compasses = candidates.clone().filter_map(|it| compass(it, games, moment));
        let ranked = compasses.filter_map(|it| Some((rank(&it, tree, games, &read)?, it)));
        ranked.min_by_key(|&(rank, _)| Reverse(rank)).map(|(_, compass)| compass)
    };
    // A head that works out its next cell a round ahead may turn before it takes that cell.
    best(|second| second.moved_at).or_else(|| best(|second| Some(second.steps.start)))
}

/// What the moves read, with the tests that choose among them and the calls that lead to them.
fn read_by_moves<'a>(tree: &'a Tree, game: &Watched, roles: &Roles) -> Vec<Node<'a>> {
    let mut moves = Vec::from_iter(roles.statements.moves.iter().map(|&id| tree.node(id)));
    if let Some(step) = game.seconds.get(1).and_then(|first| first.moved_at) {
        moves.extend(game.trace.stack(tree, step));
    }
    let around = moves.iter().flat_map(|it| it.ancestors().take_while(|it| !it.is_loop()));
    let choices = around.filter_map(Node::condition).flat_map(Node::subtree);
    moves.iter().flat_map(|it| it.own_parts()).chain(choices).collect()
}

fn rank(compass: &Compass, tree: &Tree, games: &[Watched], read: &[Node]) -> Option<Rank> {
    let Compass { variables, ways: known } = compass;
    let ways = HashSet::from_iter(known.iter().map(|&(_, way)| way)).len();
    let is_read = variables.iter().all(|it| mentions(read.iter().copied(), it));
    let is_index = |it: &String| mentions(read.iter().filter_map(|it| Some(it.subscript()?.1)), it);
    // Of a snake that never turns, only the source can tell.
    let may_turn = || {
        let has_table = !tree.direction_names().is_empty();
        variables.iter().all(|it| is_index(it) || !has_table && is_set_twice(tree, it))
    };
    if !known.iter().all(|(values, _)| may_be_a_step(values))
        || ways < 2 && !(is_read && may_turn())
    {
        return None;
    }
    let in_time = |game: &Watched| {
        let told = |second: usize| compass.way(&game.trace, game.end_of(second - 1, false));
        (1..game.seconds.len()).filter(|&second| told(second) == game.way(second)).count()
    };
    Some(Rank {
        ways,
        has_one_value_for_each: ways == known.len(),
        in_time: games.iter().map(in_time).sum(),
        is_read,
        is_index: is_index(&variables[0]),
        is_whole_variable: !variables[0].contains('['),
    })
}

fn is_set_twice(tree: &Tree, variable: &str) -> bool {
    let sets = |it: &Node| it.is_assigned() && mentions([*it].into_iter(), variable);
    tree.nodes().filter(sets).count() > 1
}

/// Two variables must hold what is added to the row and to the column.
fn may_be_a_step(values: &[Value]) -> bool {
    match values {
        [Value::Number(one), Value::Number(other)] => one.abs() + other.abs() == 1,
        _ => values.len() == 1,
    }
}

/// None if the head goes two ways with one value, or the value changes on a straight run.
fn compass(variables: Vec<String>, games: &[Watched], moment: Moment) -> Option<Compass> {
    let mut compass = Compass { variables, ways: Vec::new() };
    let mut restless = 0;
    for game in games {
        let mut last = None;
        for second in 1..game.seconds.len() {
            let Some((step, way)) = moment(&game.seconds[second]).zip(game.way(second)) else {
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
