//! The clock is the number that goes up by one in every second.

use std::cmp::Reverse;

use super::{DRILLS, loops_around, mentions, numbers};
use crate::observe::reading::{Reading, way};
use crate::observe::roles::Roles;
use crate::observe::trace::{Change, Trace};
use crate::observe::watched::{Second, Watched};
use crate::syntax::{Node, Tree};

/// The surer clock is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    ends_at_the_answer: bool,
    /// Whether the source prints or returns it.
    is_told: bool,
    ticks: usize,
}

pub fn find(tree: &Tree, games: &[Watched], roles: &Roles) -> Option<String> {
    roles.next.as_ref()?;
    let candidates = numbers(games).filter(|it| !roles.is_head(it));
    let ranked = candidates.filter_map(|it| Some((rank(tree, &games[..DRILLS], it)?, it)));
    ranked.min_by_key(|&(rank, _)| Reverse(rank)).map(|(_, clock)| clock.clone())
}

fn rank(tree: &Tree, drills: &[Watched], variable: &str) -> Option<Rank> {
    let (mut ticks, mut all) = (0, 0);
    for game in drills {
        // The last second may end before its tick, or hold the ticks of another loop.
        let counted = game.seconds.len().saturating_sub(2).max(1);
        for second in game.seconds.iter().skip(1).take(counted) {
            ticks += usize::from(ticks_in(second, &game.trace, variable));
            all += 1;
        }
    }
    let tells = |it: &Node| it.is_simple() && it.prints() || it.is_jump();
    let is_told =
        ticks > 0 && tree.nodes().filter(tells).any(|it| mentions(it.subtree(), variable));
    let ends_at_the_answer = drills.iter().all(|Watched { trace, seconds, .. }| {
        // Before the game, the same variable may have held the second of a turn.
        let in_game = trace.history(variable).iter().filter(|it| it.step >= seconds[0].steps.end);
        let last = in_game.filter_map(|it| it.value.number()).max();
        last.zip(trace.run.number()).is_some_and(|(last, printed)| last.abs_diff(printed) <= 1)
    });
    // A wrong program's clock may miss some, but then it is what the program prints.
    let is_enough = ticks + 3 >= all && ticks * 2 > all || is_told && ticks * 2 >= all;
    // On a straight run, any column goes up by one as well.
    let bends = !drills.iter().all(Watched::keeps_to_row);
    (is_enough && (bends || is_told || ends_at_the_answer)).then_some(Rank {
        ends_at_the_answer,
        is_told,
        ticks,
    })
}

fn ticks_in(second: &Second, trace: &Trace, variable: &str) -> bool {
    match [second.steps.start, second.steps.end].map(|step| trace.number(variable, step)) {
        [Some(before), Some(after)] => after == before + 1,
        [None, Some(first)] => first == 0 || first == 1,
        [_, None] => false,
    }
}

/// A program may play in several loops, as in one for each turn and one for the last leg.
pub fn add_loops(tree: &Tree, games: &[Watched], roles: &mut Roles) {
    let Some(next) = &roles.next else { return };
    for game in games {
        let ticks = roles.clock.iter().flat_map(|clock| ticks(game.trace.history(clock)));
        let start = game.seconds[0].steps.end;
        for step in moves(game, next).chain(ticks).filter(|&step| step > start) {
            let around = loops_around(tree, &game.trace, step - 1);
            let Some(innermost) = around.first() else { continue };
            let is_known = around.iter().any(|round| roles.loops.contains(&round.id));
            let holds_known = roles.loops.iter().any(|&it| innermost.contains(tree.node(it)));
            if !is_known && !holds_known {
                roles.loops.push(innermost.id);
            }
        }
    }
}

/// The steps that see `next` one cell further.
fn moves(game: &Watched, next: &Reading) -> impl Iterator<Item = usize> {
    let way_at =
        |step: usize| way(game.first(next, step.checked_sub(1)?)?, game.first(next, step)?);
    next.changes(&game.trace).into_iter().filter(move |&step| way_at(step).is_some())
}

/// The steps that see a number go up by one.
fn ticks(history: &[Change]) -> impl Iterator<Item = usize> {
    let is_tick = |two: &&[Change]| two[0].value.number().map(|it| it + 1) == two[1].value.number();
    history.windows(2).filter(is_tick).map(|two| two[1].step)
}
