//! The head is whatever moves a cell at a time from the start, once in each round of a loop.

use std::cmp::Reverse;

use super::input::stored_apples;
use super::{DRILLS, couples, loops_around, mentions, numbers};
use crate::observe::reading::{Axes, Packing, Point, Reading, START, Shape, way};
use crate::observe::roles::Roles;
use crate::observe::trace::spelling;
use crate::observe::watched::Watched;
use crate::puzzle::Heading;
use crate::syntax::{Id, Node, Tree};

/// Sets the head, its next cell, what follows it, and the first of the loops.
pub fn find(
    tree: &Tree,
    games: &[Watched],
    is_lax: bool,
    refuted: &[String],
    roles: &mut Roles,
) -> Option<()> {
    let mut readings = readings(tree, games, is_lax);
    readings.retain(|reading| reading.variables.iter().all(|it| !refuted.contains(it)));
    let (best, round) = best_walker(tree, games, &readings)?;
    // Two numbers that never stand side by side must walk a good way to be believed.
    (!is_lax || walk(&games[0], best, round).len() >= 3).then_some(())?;

    // A head that is stored after its test lacks the fatal move.
    let follows = |reading: &&Reading| {
        games[..DRILLS].iter().all(|game| {
            let (its, known) = (walk(game, reading, round), walk(game, best, round));
            known.len().max(2) - 1 <= its.len() && its.iter().zip(&known).all(|(a, b)| a == b)
        })
    };
    let mut followers: Vec<Reading> = Vec::new();
    for reading in [best].into_iter().chain(readings.iter().filter(follows)) {
        let shares =
            |known: &Reading| known.variables.iter().any(|it| reading.variables.contains(it));
        if !followers.iter().any(shares) {
            followers.push(reading.clone());
        }
    }
    let (game, top) = (&games[0], games[0].tops(&[round])[0]);
    let first_cell = walk(game, best, round).first().copied();
    let arrival = |it: &&Reading| {
        (top..=game.trace.steps.len())
            .find(|&step| game.first(it, step) == first_cell)
            .unwrap_or(usize::MAX)
    };
    // The clock and the heading make one move too, and sooner, but index no grid.
    let is_brief = games[..DRILLS].iter().all(|game| walk(game, best, round).len() < 2);
    let on_grid = followers.iter().filter(|it| is_brief && indexes_grid(tree, it));
    if let Some(first) = on_grid.map(|it| arrival(&it)).min() {
        followers.retain(|it| arrival(&it) >= first || it.shape != Shape::Coordinates);
    }
    roles.next = followers.iter().min_by_key(arrival).cloned();
    // One that is loaded from the body as the next round begins is always a cell behind.
    let first_arrival = arrival(&roles.next.as_ref()?);
    let next_top = game.tops(&[round]).into_iter().find(|&top| top >= first_arrival);
    let is_stored = |it: &&Reading| {
        it.shape == Shape::Coordinates
            && game.first(it, top) == Some(START)
            && next_top.is_none_or(|top| arrival(it) <= top)
    };
    // A global that is still 0 only seems to start on the first cell.
    roles.head =
        followers.iter().filter(is_stored).max_by_key(arrival).cloned().or(roles.next.clone());
    (roles.followers, roles.loops) = (followers, vec![round]);
    Some(())
}

/// The reading that walks furthest, and the loop in whose rounds it does.
fn best_walker<'a>(
    tree: &Tree,
    games: &[Watched],
    readings: &'a [Reading],
) -> Option<(&'a Reading, Id)> {
    let game = &games[0];
    let mut tried = Vec::new();
    for reading in readings {
        for round in loops_of(tree, game, reading) {
            tried.push((score(games, reading, round), reading, round));
        }
    }
    tried.retain(|&(score, ..)| score > 0);

    // Of one move, (0,1) may be a step up from (1,1) as well as a step right from (0,0).
    let starts_at_one = |round: Id| {
        let top = game.tops(&[round]).first().copied().unwrap_or_default();
        readings.iter().any(|it| it.axes.origin == 1 && game.first(it, top) == Some(START))
    };
    let starts_itself = |&(_, reading, round): &(usize, &Reading, Id)| {
        game.tops(&[round]).first().is_some_and(|&top| game.first(reading, top) == Some(START))
    };
    if tried.iter().all(|&(_, reading, round)| walk(game, reading, round).len() < 2) {
        if tried.iter().any(starts_itself) {
            tried.retain(starts_itself);
        } else if tried.iter().any(|&(_, _, round)| starts_at_one(round)) {
            tried.retain(|(_, reading, _)| reading.axes.origin == 1);
        }
    }
    let rank = |&(score, _, round): &(usize, _, Id)| (Reverse(score), game.tops(&[round]).len());
    tried.into_iter().min_by_key(rank).map(|(_, reading, round)| (reading, round))
}

fn indexes_grid(tree: &Tree, reading: &Reading) -> bool {
    let has_both = |(_, indices): (Node, [Node; 2])| {
        reading.variables.iter().all(|it| mentions(indices.into_iter(), it))
    };
    reading.shape == Shape::Coordinates && tree.nodes().filter_map(Node::cell).any(has_both)
}

/// The counters of a loop that goes over the board also move a cell at a time.
fn is_counter(tree: &Tree, variable: &str) -> bool {
    let is_set = |it: &Node| it.text() == spelling(variable) && it.is_assigned();
    let mut settings = tree.nodes().filter(is_set).peekable();
    settings.peek().is_some() && settings.all(|name| name.statement().is_some_and(Node::is_loop))
}

/// So does the clock, beside a heading that stays 0.
fn is_answer(tree: &Tree, games: &[Watched], variable: &str) -> bool {
    let names_it_alone =
        |print: Node| print.variables().map(|it| it.name.text()).eq([spelling(variable)]);
    let is_printed =
        |game: &Watched| game.trace.number(variable, usize::MAX) == game.trace.run.number();
    games[..DRILLS].iter().all(is_printed)
        && tree.nodes().filter(|it| it.is_print()).any(names_it_alone)
}

fn readings(tree: &Tree, games: &[Watched], is_lax: bool) -> Vec<Reading> {
    let trace = &games[0].trace;
    let may_be_head = |it: &&String| !is_counter(tree, it) && !is_answer(tree, games, it);
    let numbers = Vec::from_iter(numbers(games).filter(may_be_head));
    // Any count of the seconds walks, beside any number that stays 0 or 1.
    let are_used_together = |two: &[String; 2]| {
        let mut statements = tree.nodes().filter(|it| it.is_statement() && !it.is_declaration());
        statements.any(|it| two.iter().all(|variable| mentions(it.own_parts(), variable)))
    };
    let coordinates = couples(tree, &numbers, is_lax).into_iter();
    let coordinates = coordinates.filter(|two| !is_lax || are_used_together(two));
    let mut shapes = Vec::from_iter(coordinates.map(|two| (two.to_vec(), Shape::Coordinates)));

    let is_busy_list =
        |it: &&String| trace.history(it).len() > 2 && trace.number(it, usize::MAX).is_none();
    let lists = Vec::from_iter(trace.variables.iter().filter(is_busy_list));
    let doubles = couples(tree, &lists, true).into_iter().map(Vec::from);
    for variables in lists.iter().map(|&list| vec![list.clone()]).chain(doubles) {
        let chains = [true, false].map(|head_last| Shape::chain(Packing::Pairs, head_last));
        shapes.extend(chains.map(|chain| (variables.clone(), chain)));
    }
    let in_all_axes = |(variables, shape): (Vec<String>, Shape)| {
        Axes::ALL.map(|axes| Reading { variables: variables.clone(), shape: shape.clone(), axes })
    };
    shapes.into_iter().flat_map(in_all_axes).collect()
}

/// The loops in which it steps beside the start.
fn loops_of(tree: &Tree, game: &Watched, reading: &Reading) -> Vec<Id> {
    let is_first_move =
        |&step: &usize| game.first(reading, step).is_some_and(|cell| way(START, cell).is_some());
    let steps = reading.changes(&game.trace).into_iter().filter(is_first_move).take(4);
    let loops = steps.flat_map(|step| loops_around(tree, &game.trace, step.saturating_sub(1)));
    let mut loops = Vec::from_iter(loops.map(|round| round.id));
    loops.sort_unstable();
    loops.dedup();
    loops
}

/// Its cells after each round, for as long as each is one move from the last.
fn walk(game: &Watched, reading: &Reading, round: Id) -> Vec<Point> {
    let tops = game.tops(&[round]);
    let before = tops.first().and_then(|&top| game.first(reading, top));
    let ends =
        tops.into_iter().chain([game.trace.steps.len()]).map(|step| game.first(reading, step));
    let mut walk: Vec<Point> = Vec::new();
    for cell in ends.skip_while(|&cell| cell == before).flatten() {
        let last = walk.last().copied().unwrap_or(START);
        match way(last, cell) {
            Some(_) => walk.push(cell),
            None if cell == last => {}
            None => break,
        }
    }
    walk
}

/// A right move counts for more than any other.
fn score(games: &[Watched], reading: &Reading, round: Id) -> usize {
    let in_game = |game: &Watched| {
        let walk = walk(game, reading, round);
        let right =
            (1..).zip(&walk).take_while(|&(second, &cell)| game.right_head(second) == Some(cell));
        // A count of the seconds beside a number that stays 0 walks too, but never bends.
        let bends = (0..2).all(|axis| walk.iter().any(|cell| cell[axis] != START[axis]));
        let length = if bends { walk.len() + 4 } else { walk.len().min(game.size() as usize) };
        // A list of the input's apples may begin beside the start, but not in every drill.
        Some(2 * right.count() + length).filter(|_| !walk.is_empty())
    };
    let scores = Vec::from_iter(games[..DRILLS].iter().filter_map(in_game));
    if scores.len() < 2 { 0 } else { scores.iter().sum() }
}

/// A snake that starts downwards looks like one that starts rightwards with its column written
/// first. It then also seems to turn the wrong way, and to have swapped its apples' rows and columns.
pub fn starts_downwards(tree: &Tree, games: &[Watched], roles: &Roles) -> bool {
    let Some(next) = &roles.next else { return false };
    let first_turn = |game: &Watched| {
        (2..game.seconds.len())
            .filter_map(|second| game.way(second))
            .find(|&way| way != Heading::Right)
    };
    // A move into the wall may be kept in no variable, so the other side tells it too.
    let goes_down = |game: &Watched| {
        game.way(game.puzzle.turns()[0].second() as usize + 1) == Some(Heading::Down)
    };
    let is_mirrored = goes_down(&games[2]) && !goes_down(&games[0])
        || first_turn(&games[0]) == Some(Heading::Up) && first_turn(&games[2]) != Some(Heading::Up);
    // So does one that turns before it has moved, if that turn is to the right.
    let turns_first = games[2].way(1) == Some(Heading::Left);
    (is_mirrored || turns_first || has_crossed_table(tree, games, next))
        && next.axes.column_first
            != stored_apples(games).is_some_and(|apples| apples.axes.column_first)
}

/// Whether it seeks its apples as `board[y][x]`, and adds to `y` first. Such a snake turns the right
/// way, so only the names tell that the table is wrong, and not the apples.
fn has_crossed_table(tree: &Tree, games: &[Watched], head: &Reading) -> bool {
    const ENDINGS: [[&str; 2]; 4] = [["y", "x"], ["r", "c"], ["row", "col"], ["i", "j"]];
    let [first, second] = &head.variables[..] else { return false };
    let names = [spelling(first), spelling(second)];
    let ends = |name: &str, ending: &str| name.to_lowercase().ends_with(ending);
    let is_sought = |apples: Reading| {
        tree.nodes().filter_map(Node::cell).any(|(grid, indices)| {
            grid.text() == spelling(&apples.variables[0]) && indices.map(Node::text) == names
        })
    };
    head.axes.column_first
        && ENDINGS.iter().any(|[row, column]| ends(names[0], row) && ends(names[1], column))
        && tree.direction_table().is_some()
        && stored_apples(games).is_some_and(is_sought)
}

/// What goes astray in games that the program gets right is not its head, but its tail, a copy or a
/// look ahead.
pub fn is_refuted(games: &[Watched]) -> bool {
    let is_won = |game: &Watched| game.trace.run.number() == Some(game.answer() as i64);
    // The last leg may be played in other variables.
    let is_lost = |game: &&Watched| {
        let last_turn = game.puzzle.turns().last().map_or(0, |turn| turn.second() as usize);
        let ends_early = Some(game.path().len()).filter(|length| length + 1 < game.answer());
        game.wrong_move().or(ends_early).is_some_and(|second| second <= last_turn)
    };
    let drills = games[..DRILLS].iter();
    // The mirror image of a game ends at the same second.
    let is_mirror_image = drills.clone().all(|game| game.way(1) == Some(Heading::Down));
    !is_mirror_image && drills.clone().all(is_won) && drills.filter(is_lost).count() > 1
}
