//! The clock is the number that goes up by one in every second.

use super::{loops_around, mentions, numbers};
use crate::observe::reading::way;
use crate::observe::roles::Roles;
use crate::observe::watched::Watched;
use crate::syntax::Tree;

pub fn find(tree: &Tree, games: &[Watched], roles: &Roles) -> Option<String> {
    roles.next.as_ref()?;
    let is_head =
        |variable: &String| roles.followers.iter().any(|it| it.variables.contains(variable));
    let rank = |variable: &String| {
        // The last second may end before its tick, or hold the ticks of another loop.
        let ticks = games.iter().take(3).flat_map(|game| {
            let counted = game.seconds.len().saturating_sub(2).max(1);
            game.seconds.iter().skip(1).take(counted).map(|second| {
                let [before, after] = [second.steps.start, second.steps.end]
                    .map(|step| game.trace.number(variable, step));
                after.is_some_and(|after| {
                    before.map_or((0..=1).contains(&after), |before| after == before + 1)
                })
            })
        });
        let (ticks, all) =
            ticks.fold((0, 0), |(ticks, all), does| (ticks + usize::from(does), all + 1));
        let tells = |statement: &crate::syntax::Node| {
            statement.is_simple() && statement.prints() || statement.is_jump()
        };
        let is_told = tree.nodes().filter(tells).any(|it| mentions(it.subtree(), variable));
        let is_answer = games.iter().take(3).all(|game| {
            let last = game.trace.history(variable).iter().filter_map(|it| it.value.number()).max();
            last.zip(game.trace.run.number())
                .is_some_and(|(last, printed)| last.abs_diff(printed) <= 1)
        });
        // A wrong program's clock may miss some, but then it is what the program prints.
        let is_enough =
            ticks > 0 && (ticks + 3 >= all && ticks * 2 > all || is_told && ticks * 2 >= all);
        is_enough.then_some((is_answer, is_told, ticks))
    };
    let ranked = numbers(games).filter(|it| !is_head(it)).filter_map(|it| Some((rank(it)?, it)));
    ranked.min_by_key(|&(rank, _)| std::cmp::Reverse(rank)).map(|(_, clock)| clock.clone())
}

/// A program may play in several loops, as in one for each turn and one for the last leg.
pub fn add_loops(tree: &Tree, games: &[Watched], roles: &mut Roles) {
    let Some(next) = &roles.next else { return };
    for game in games {
        let trace = &game.trace;
        let moves = next.changes(trace).into_iter().filter(|&step| {
            let [from, to] = [step.saturating_sub(1), step].map(|step| game.first(next, step));
            from.zip(to).is_some_and(|(from, to)| way(from, to).is_some())
        });
        let ticks = roles.clock.iter().flat_map(|clock| trace.history(clock).windows(2));
        let ticks =
            ticks.filter(|two| two[0].value.number().map(|it| it + 1) == two[1].value.number());
        let start = game.seconds[0].steps.end;
        for step in moves.chain(ticks.map(|two| two[1].step)).filter(|&step| step > start) {
            let around = loops_around(tree, trace, step - 1);
            let is_known = around.iter().any(|round| roles.loops.contains(&round.id));
            let holds_known = |round: &&crate::syntax::Node| {
                roles.loops.iter().any(|&known| round.contains(tree.node(known)))
            };
            if let Some(round) = around.first().filter(|round| !is_known && !holds_known(round)) {
                roles.loops.push(round.id);
            }
        }
    }
}
