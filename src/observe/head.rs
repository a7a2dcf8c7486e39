//! Finds the variables that hold the head and the heading.

use foldhash::HashMap;

use super::drills::PLAIN_SECONDS;
use super::play::{Play, difference, is_one_move, path};
use super::reading::{Axes, Reading, Shape, chain};
use super::trace::{Trace, Value};

/// All that follow the right head for longest in the drills, and for how many seconds.
pub fn heads(drills: &[Play]) -> (usize, Vec<Reading>) {
    let streak = |head: &Reading, play: &Play| {
        play.streak(|second| play.head(head, second) == play.game.head(second))
    };
    let scored: Vec<(usize, Reading)> = candidates(&drills[0])
        .filter(|head| streak(head, &drills[0]) >= PLAIN_SECONDS && is_plausible(head, drills))
        .map(|head| (drills.iter().map(|play| streak(&head, play)).sum(), head))
        .collect();
    let best = scored.iter().map(|(score, _)| *score).max().unwrap_or(0);
    (best, scored.into_iter().filter(|(score, _)| *score == best).map(|(_, head)| head).collect())
}

/// In the order in which they would best be quoted.
fn candidates(play: &Play) -> impl Iterator<Item = Reading> {
    let (trace, variables) = (play.trace, &play.trace.variables);
    let rise = |variable: &str| {
        let at = |second: usize| trace.value_before(variable, *play.ends.get(second)?)?.number();
        Some(at(PLAIN_SECONDS)? - at(1)?)
    };
    let rising_by = |rise_wanted: i64| -> Vec<usize> {
        (0..variables.len()).filter(|&index| rise(&variables[index]) == Some(rise_wanted)).collect()
    };
    let (rows, columns) = (rising_by(0), rising_by(PLAIN_SECONDS as i64 - 1));
    let mut couples: Vec<(usize, usize)> = (rows.iter())
        .flat_map(|&row| columns.iter().map(move |&column| (row.min(column), row.max(column))))
        .collect();
    // `nx` goes with `ny` and not with `y`: they appear together.
    couples.sort_by_key(|&(first, second)| (second - first, first));

    let pairs = variables.iter().map(|variable| (variable, Shape::Pair));
    let coordinates = (couples.into_iter())
        .map(|(first, second)| (&variables[first], Shape::Coordinate(variables[second].clone())));
    let chains = variables.iter().map(|variable| (variable, chain_shape(trace, variable)));
    pairs.chain(coordinates).chain(chains).flat_map(|(variable, shape)| {
        Axes::ALL.map(|axes| Reading { variable: variable.clone(), shape: shape.clone(), axes })
    })
}

/// A drill starts rightwards and down, so when a chain first has two cells, its head is the one
/// further from the corner.
pub fn chain_shape(trace: &Trace, variable: &str) -> Shape {
    let mut chains = trace.history(variable).iter().filter_map(|change| chain(&change.value));
    let first = chains.find(|cells| cells.len() == 2 && cells[0] != cells[1]);
    let reach = |[a, b]: [i64; 2]| a + b;
    Shape::Chain { head_last: first.is_none_or(|cells| reach(cells[1]) > reach(cells[0])) }
}

/// On the top row, any constant passes for the row, and the clock for the column. So two loose
/// numbers must leave that row, and move like a head even where the program goes astray.
fn is_plausible(head: &Reading, drills: &[Play]) -> bool {
    if !matches!(head.shape, Shape::Coordinate(_)) {
        return true;
    }
    let paths: Vec<_> =
        drills.iter().map(|play| path(&play.walk(std::slice::from_ref(head)))).collect();
    let moves = || paths.iter().flat_map(|path| path.windows(2));
    moves().all(|two| is_one_move(two[0], two[1])) && moves().any(|two| two[1][0] > 2)
}

/// The variable whose value, as each move is made, tells which way the head will go.
pub fn heading(plays: &[&Play], heads: &[Reading]) -> Option<String> {
    let mut moves = Vec::new();
    for play in plays {
        let walk = play.walk(heads);
        let ways = path(&walk).windows(2).map(|two| difference(two[0], two[1])).collect::<Vec<_>>();
        moves.extend(walk.iter().zip(ways).map(|(made, way)| (play.trace, made.step, way)));
    }
    let tells_the_way = |variable: &&String| {
        let mut ways: HashMap<&Value, [i64; 2]> = HashMap::default();
        let is_consistent = moves.iter().all(|&(trace, step, way)| {
            let value = trace.value_before(variable, step);
            value.is_some_and(|value| *ways.entry(value).or_insert(way) == way)
        });
        // Something that is new every second, such as the snake, is consistent with anything.
        let holds_still = moves.windows(2).all(|two| {
            let [(trace, earlier, before), (other, later, way)] = [two[0], two[1]];
            let is_straight = std::ptr::eq(trace, other) && before == way;
            !is_straight
                || trace.value_before(variable, earlier) == trace.value_before(variable, later)
        });
        let is_small = |value: &&Value| !matches!(value, Value::List(_)) || value.pair().is_some();
        is_consistent && holds_still && ways.len() > 1 && ways.keys().all(is_small)
    };
    plays[0].trace.variables.iter().find(tells_the_way).cloned()
}
