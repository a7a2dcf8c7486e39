//! Only a hit ends the game: no count of turns does, and no second that was made up.
//!
//! ```text
//! while t < n * n:         while True:
//! ```

use super::Check;
use super::room::LONGEST;
use crate::mistakes::Mistake::{InventedTimeLimit, NeverEnds, StopsAfterLastTurn};
use crate::observe::Watched;
use crate::repair::{Ideas, Scene, Why};
use crate::syntax::{Node, Splice, Use};

pub const CHECKS: &[Check] = &[bounded, too_short, made_up_turn_is_reached];

/// Whether a snake that was right so far was seen to be left alive.
pub fn gives_up(scene: &Scene) -> bool {
    let stops_at_last_turn = |game: &&Watched| {
        let (played, last_turn) =
            (game.seconds.len() - 1, game.puzzle.turns().last().map(|it| it.second()));
        let is_near =
            last_turn.is_some_and(|second| (second..=second + 1).contains(&(played as u64)));
        game.wrong_move().is_none() && is_near && played < game.answer()
    };
    let is_modelled =
        scene.mistakes.iter().any(|it| matches!(it, StopsAfterLastTurn | InventedTimeLimit));
    is_modelled || scene.games.iter().any(stops_at_last_turn)
}

fn bounded(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    for &round in scene.loops.iter().filter(|it| it.is_loop() && it.loop_around().is_none()) {
        let count = scene.holder(round, |game| game.puzzle.turns().len());
        let is_of_turns = round.own_parts().any(|it| {
            scene.mentions(it, &scene.roles.turns) || count.is_some_and(|count| it.reads_as(count))
        });
        ideas.sure_if(
            gives_up(scene),
            Why::GoesOn { is_of_turns },
            endless(scene, round, scene.words.truth).unwrap_or_default(),
        );
    }
    Some(())
}

/// Takes from a loop's header every bound of seconds or turns. `alive` stands for no test at all.
pub fn endless(scene: &Scene, round: Node, alive: &str) -> Option<Vec<Splice>> {
    let (body, words) = (round.field("body")?, scene.words);
    let counter = round.own_parts().find(|it| it.is_assigned()).filter(|it| it.is_name());
    let is_counted =
        counter.and_then(Node::variable).is_some_and(|it| it.uses().any(|it| body.contains(it)));
    let Some(test) = round.condition() else {
        // A `for` of Python's, whose variable may be the clock.
        let ends = round.field("right")?.call()?.arguments;
        let first = if ends.len() > 1 { ends[0].text() } else { "0" };
        let start = round.put_before(&scene.tree.join(counter?, "=", scene.tree.plus(first, -1)));
        let tick = body
            .statements()
            .first()?
            .put_before(&scene.statement(words.increment, &[counter?.text()]));
        return Some(if is_counted {
            vec![start, round.as_while(alive), tick]
        } else {
            vec![round.as_while(alive)]
        });
    };
    let is_of_head =
        |term: Node| scene.roles.followers.iter().any(|it| scene.mentions(term, &it.variables));
    // A program may have two clocks, of which one is held against the turn's second.
    let is_counted_up = |name: Node| {
        let counts =
            |it: Node| it.reads_as(name) && it.parent().is_some_and(|it| it.setting().is_none());
        name.is_name() && body.has(|it| it.is_assigned() && counts(it))
    };
    let is_bound = |term: Node| {
        term.operation(&["!="]).is_some_and(|it| is_counted_up(it.left) && it.right.is_name())
            || term.has(|it| it.is_bound() || Some(it.text()) == scene.clock())
    };
    let is_kept = |&term: &Node| {
        is_of_head(term) || !is_bound(term) && !scene.mentions(term, &scene.roles.turns)
    };
    let kept = Vec::from_iter(test.terms().into_iter().filter(is_kept).map(Node::text));
    let kept = if kept.is_empty() { alive.into() } else { kept.join(&format!(" {} ", words.and)) };
    let is_needed = is_counted || counter.is_none_or(|it| Some(it.text()) == scene.clock());
    Some(vec![if is_needed { Splice::of(test, kept) } else { round.as_while(&kept) }])
}

/// One more round of the loop over the turns, which plays up to a second that was made up.
fn too_short<'a>(scene: &Scene<'a>, ideas: &mut Ideas) -> Option<()> {
    let header = scene.loops.first()?.own_parts();
    let is_bound = |name: Node| {
        let is_same = |it: Node| it.reads_as(name) && it.variables().eq(name.variables());
        Some(name.text()) != scene.clock() && header.clone().any(is_same)
    };
    let set = scene.tree.nodes().flat_map(Node::settings).filter(|&(name, _)| is_bound(name));
    let as_number = |value: Node<'a>| {
        let text = value.call().filter(|it| it.name.text() == "str");
        let turn = value.children().first().copied().filter(|_| value.is_list());
        text.and_then(|mut it| it.arguments.pop()).or(turn).unwrap_or(value)
    };
    let mut ends = Vec::from_iter(set.map(|(_, value)| (as_number(value), scene.clock())));
    // A function that plays up to each turn's second may be called once more.
    let calls = Vec::from_iter(scene.tree.nodes().filter(|it| !it.prints()).filter_map(Node::call));
    let own_names = Vec::from_iter(scene.tree.nodes().filter_map(Node::function_name));
    for (at, call) in calls.iter().enumerate() {
        let is_own = own_names.iter().any(|it| it.reads_as(call.name));
        let usual = calls[..at].iter().find(|it| is_own && it.name.reads_as(call.name));
        for (&end, second) in call.arguments.iter().zip(usual.iter().flat_map(|it| &it.arguments)) {
            let clock = scene.clock().filter(|clock| end.resolve(clock).is_some());
            ends.push((end, clock.or(second.variable().map(|_| second.text()))));
        }
    }
    for (end, now) in ends {
        let Some((now, size)) = now.zip(scene.holder(end, |game| game.size() as usize)) else {
            continue;
        };
        let is_made_up =
            end.subtree().all(|it| !it.is_name() || [size.text(), now].contains(&it.text()))
                && end.has(|it| it.binary().is_some() || it.number() > Some(9));
        let splice = is_made_up.then(|| Splice::of(end, scene.tree.join(now, "+", size)));
        let is_stuck = scene.mistakes.contains(&NeverEnds);
        ideas.sure_if(gives_up(scene) || is_stuck, Why::LastLegTooShort, splice);
    }
    Some(())
}

fn made_up_turn_is_reached(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (why, splices) = made_up_turn(scene).filter(|(why, _)| *why == Why::MadeUpTurn)?;
    ideas.sure(why, splices);
    Some(())
}

/// What takes away a turn that the program puts behind those of the input, and why. One that no game
/// gets to is no fault by itself.
pub fn made_up_turn(scene: &Scene) -> Option<(Why, Vec<Splice>)> {
    let is_of_turns = |it: Node| scene.mentions(it, &scene.roles.turns);
    let found = |node: Node| {
        // `turns.append((101, 'D'))`, `turns[count] = …` or `turns = read + [(101, 'D')]`.
        let (turn, removal) = match (node.call(), node.setting()) {
            (Some(call), _) if node.does(Use::Add) && is_of_turns(call.receiver?) => {
                (node, node.statement()?.removal())
            }
            (_, Some((place, turn))) if place.subscript().is_some() && is_of_turns(place) => {
                (turn, node.statement()?.removal())
            }
            (_, Some((list, value))) if is_of_turns(list) => {
                let sum = value.operation(&["+"]).filter(|it| it.right.is_list())?;
                (sum.right, Splice::over(sum.left.end()..sum.right.end(), ""))
            }
            _ => return None,
        };
        let seconds =
            turn.subtree().filter_map(|it| it.text().trim_matches(['"', '\'']).parse().ok());
        // One at a second such as `n + 1` comes early on a small board.
        let size = scene.holder(node, |game| game.size() as usize);
        let by_size = size.filter(|&size| turn.has(|it| it.reads_as(size))).map(|_| 0);
        Some((seconds.max().filter(|&second: &i64| second >= 10).or(by_size)?, removal))
    };
    let mut before_game =
        scene.tree.nodes().filter(|&it| it.loop_around().is_none() && !scene.is_in_play(it));
    let (second, removal) = before_game.find_map(found)?;

    // The loop over the turns may count it too.
    let mut header = scene.game().map(Node::unlabelled).into_iter().flat_map(Node::own_parts);
    let count = header.find(|it| it.as_sum().1 == 1 && !it.is_assigned()).map(|it| it.shifted(-1));
    let why = if second < LONGEST - 1 { Why::MadeUpTurn } else { Why::Needless(None) };
    Some((why, count.into_iter().chain([removal]).collect()))
}
