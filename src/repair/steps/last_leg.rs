//! After the last turn the snake goes straight on, by the same rules, until it hits something.
//!
//! ```text
//! for each turn:           for each turn:
//!     while t < x: step        while t < x: step
//!                          while True: step
//! ```

use super::Check;
use super::room::LONGEST;
use crate::mistakes::Mistake::{InventedTimeLimit, NeverEnds, StopsAfterLastTurn};
use crate::observe::Watched;
use crate::repair::{Ideas, Scene, Step, Why};
use crate::syntax::{Node, Splice, Use, Variable};

pub const CHECKS: &[Check] =
    &[bounded, too_short, made_up_turn, missing, other_rules, body_lies_still, unasked];

/// Whether a snake that was right so far was seen to be left alive.
fn gives_up(scene: &Scene) -> bool {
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

/// The loop that plays up to a turn, the loop over the turns around it, and any for the last leg.
fn per_turn<'a>(scene: &Scene<'a>) -> Option<(Node<'a>, Node<'a>, Option<Node<'a>>)> {
    let (inner, outer) =
        scene.loops.iter().find_map(|&inner| Some((inner, inner.loop_around()?)))?;
    Some((inner, outer, scene.loops.iter().copied().find(|it| it.start() > outer.end())))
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
fn endless(scene: &Scene, round: Node, alive: &str) -> Option<Vec<Splice>> {
    let (body, words) = (round.field("body")?, scene.words);
    let counter = round.own_parts().find(|it| it.is_assigned()).filter(|it| it.is_name());
    let is_counted =
        counter.and_then(Node::variable).is_some_and(|it| it.uses().any(|it| body.contains(it)));
    let header = |test: &str| {
        let end = round.header().last().map_or(body.start(), |last| last.end());
        let code = if scene.tree.dialect.has_braces() {
            format!("while ({test})")
        } else {
            format!("while {test}:")
        };
        Splice::over(round.start()..end, code)
    };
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
            vec![start, header(alive), tick]
        } else {
            vec![header(alive)]
        });
    };
    let is_of_head =
        |term: Node| scene.roles.followers.iter().any(|it| scene.mentions(term, &it.variables));
    let is_bound = |term: Node| {
        term.has(|it| it.binary().is_some_and(|it| it.orders()) || Some(it.text()) == scene.clock())
    };
    let is_kept = |&term: &Node| {
        is_of_head(term) || !is_bound(term) && !scene.mentions(term, &scene.roles.turns)
    };
    let kept = Vec::from_iter(test.terms().into_iter().filter(is_kept).map(Node::text));
    let kept = if kept.is_empty() { alive.into() } else { kept.join(&format!(" {} ", words.and)) };
    let is_needed = is_counted || counter.is_none_or(|it| Some(it.text()) == scene.clock());
    Some(vec![if is_needed { Splice::of(test, kept) } else { header(&kept) }])
}

/// The `if` by which `outer` learns that the snake has died, and the test that it has not.
fn death<'a>(scene: &Scene, inner: Node<'a>, outer: Node<'a>) -> Option<(Node<'a>, String)> {
    let flags =
        Vec::from_iter(inner.subtree().filter(|it| it.is_assigned()).filter_map(Node::variable));
    let asks_flag = |test: Node| {
        test.variables().count() == 1 && test.variables().all(|it| flags.contains(&it))
    };
    let leaves = |it: Node| it.is_if() && !inner.contains(it) && it.has(Node::is_jump);
    let statement = outer.find(|it| leaves(it) && it.condition().is_some_and(asks_flag))?;
    let (test, not) = (statement.condition()?, scene.words.not);
    let alive = match (test.operation(&["=="]), &test.pieces()[..]) {
        (Some(equal), _) => test.rewritten(&[Splice::of(equal.operator, "!=")]),
        (_, [word, flag]) if word.text() == not.trim() => flag.to_string(),
        (_, []) => format!("{not}{test}"),
        _ => format!("{not}({test})"),
    };
    Some((statement, alive))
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
        text.and_then(|mut it| it.arguments.pop()).unwrap_or(value)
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

/// A turn of its own behind those of the input, which a long game gets to.
fn made_up_turn(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let is_reached = |part: Node| {
        let second = part.text().trim_matches(['"', '\'']).parse::<i64>();
        second.is_ok_and(|second| (10..LONGEST - 1).contains(&second))
    };
    let adds = |it: &Node| {
        let list = it.call().and_then(|it| it.receiver).filter(|_| it.does(Use::Add));
        list.is_some_and(|it| scene.mentions(it, &scene.roles.turns)) && it.loop_around().is_none()
    };
    let call = scene.tree.nodes().filter(adds).find(|it| it.has(is_reached))?;
    ideas.sure(Why::MadeUpTurn, [call.statement()?.removal()]);
    Some(())
}

/// `inner` as a loop of its own, which goes on while `alive`.
fn as_last_leg(scene: &Scene, inner: Node, alive: &str) -> Option<String> {
    let breaks = inner.subtree().filter(|it| it.kind() == "break_statement");
    let unlabelled = breaks.filter_map(|jump| {
        let label = jump.children().pop()?;
        let is_own = inner.has(|it| it.is_in(&["labeled_statement"]) && it.reads_as(label));
        (!is_own).then(|| Splice::over(jump.start() + "break".len()..label.end(), ""))
    });
    // No turn is left to make.
    let turns = scene.statements(Step::Turn).into_iter().filter(|&it| inner.contains(it));
    let others = [Step::Move, Step::Count, Step::Wall, Step::Tail, Step::Grow];
    let mut turning = Vec::from_iter(turns.map(|it| scene.unit(it, &others)));
    turning.dedup();
    turning.retain(|&it| inner.contains(it));
    // Nor does it need the prints of every second, or the test for the end of a leg.
    let is_of_leg = |it: Variable| {
        let is_set_for_leg = |it: Node| it.loop_around() == inner.loop_around();
        it.writes().next().is_some() && it.writes().all(is_set_for_leg)
    };
    let ends_leg = |it: Node| {
        let test = it.condition().and_then(|it| it.operation(&["=="]));
        it.is_if_without_else()
            && test.is_some_and(|it| {
                [it.left, it.right].into_iter().filter_map(Node::variable).any(is_of_leg)
            })
    };
    let only_prints = |it: Node| it.is_print() && !it.has(|it| it.does(Use::Take));
    let own = inner.field("body")?.statements().into_iter().filter(|&it| !it.holds_any(&turning));
    let idle = Vec::from_iter(own.filter(|&it| only_prints(it) || ends_leg(it)));
    let gone = turning.into_iter().chain(idle).map(Node::removal);
    let splices =
        Vec::from_iter(endless(scene, inner, alive)?.into_iter().chain(unlabelled).chain(gone));
    Some(inner.at_margin(&inner.rewritten(&splices)))
}

fn missing(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (inner, outer, None) = per_turn(scene)? else { return None };
    let copy = as_last_leg(scene, inner, scene.words.truth)?;
    // Two loops with nothing between them, as over the board's cells, only bound the time.
    if outer.field("body")?.statements() == [inner]
        && !scene.mentions(inner.field("right").or(inner.condition())?, &scene.roles.turns)
    {
        let alone = inner.at_margin(&inner.rewritten(&endless(scene, inner, scene.words.truth)?));
        ideas.sure_if(gives_up(scene), Why::GoesOn { is_of_turns: false }, [outer.replace(&alone)]);
    }
    let later = outer.siblings().into_iter().filter(|it| it.id > outer.id);
    let code = match death(scene, inner, outer) {
        Some((test, alive)) => {
            let prints =
                test.field("consequence")?.statements().into_iter().filter(|it| it.prints());
            scene.tree.compound(
                "if",
                &alive,
                &prints.fold(copy, |code, it| code + "\n" + &it.lifted()),
            )
        }
        None => copy,
    };
    // If it prints the answer by itself, what stood behind the loops is not needed.
    let ends_itself = !inner.has(|it| it.kind() == "break_statement") && inner.has(Node::is_jump);
    let dead = later
        .take_while(|it| it.prints() && !it.is_loop() || it.is_jump() && ends_itself)
        .map(Node::removal);
    let [keeping, replacing] =
        [Vec::new(), dead.collect()].map(|gone| [gone, vec![outer.put_after(&code)]].concat());
    for (splices, fits) in [(replacing, ends_itself || inner.prints()), (keeping, !ends_itself)] {
        ideas.sure_if(fits && gives_up(scene), Why::LastLeg, splices);
    }
    Some(())
}

/// A last leg that runs though the snake has died, or that plays by other rules.
fn other_rules(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (inner, outer, last) = per_turn(scene)?;
    let (last, and) = (last?, scene.words.and);
    if let Some(((_, alive), test)) = death(scene, inner, outer).zip(last.condition()) {
        let code =
            if test.text() == scene.words.truth { alive } else { format!("{alive} {and} {test}") };
        ideas.likely(Why::HitEndsNothing, [Splice::of(test, code)]);
    }
    // Its own test stays if that only asks whether the snake lives.
    let flag = death(scene, inner, outer).and_then(|(it, _)| it.condition()?.variables().next());
    let own = last.condition().filter(|it| it.variables().eq(flag));
    let copy = as_last_leg(scene, inner, own.map_or(scene.words.truth, Node::text))?;
    let mut splices = scene.tree.line_by_line(&last.replace(&copy));
    // Java does not let the copy declare a name again.
    let declares = |it: Node<'_>| {
        Vec::from_iter(it.variables().filter(|v| it.contains(v.name)).map(|v| v.name.to_string()))
    };
    let above = last.siblings().into_iter().filter(|it| (outer.id..last.id).contains(&it.id));
    let again = above.filter(|&it| {
        it.is_declaration() && declares(it).iter().all(|it| declares(inner).contains(it))
    });
    splices.extend(again.map(Node::removal));
    ideas.some_of(Why::LastLegDiffers, splices);
    Some(())
}

/// A last leg that only moves a head, perhaps under other names: it gets the rest of the second.
fn body_lies_still(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let last = *scene.loops.last().filter(|&&it| !scene.holds_any(it, &[Step::Tail]))?;
    let round = scene.statements(Step::Tail).first()?.loop_around()?;
    let (_, old) = round.subtree().find_map(Node::cell)?;
    let new = last.subtree().find_map(Node::cell).map_or(old, |(_, new)| new);
    let renamed = |part: Node| {
        let at = old
            .iter()
            .position(|it| it.variable().is_some() && it.variable() == part.variable())?;
        Some(Splice::of(part, new[at]))
    };
    let ticks = scene.statements(Step::Count).into_iter().map(Node::removal);
    let splices = Vec::from_iter(round.subtree().filter_map(renamed).chain(ticks));
    let is_of_body = |it: &Node| scene.holds_any(*it, &[Step::Eat, Step::Grow, Step::Tail]);
    let (all, own) = (round.field("body")?.statements(), last.field("body")?.statements());
    let moves = all.iter().position(|&it| scene.holds_any(it, &[Step::Move])).unwrap_or(0);
    // The cell that the head leaves may join the body before the move.
    let early = all[..moves].iter().rposition(is_of_body).map_or(&[][..], |end| &all[..=end]);
    let late = Vec::from_iter(all[moves..].iter().copied().filter(is_of_body));
    let code = |part: &[Node]| {
        let part = part.iter().filter(|&&it| !scene.statements(Step::Count).contains(&it));
        let lines = Vec::from_iter(part.map(|it| it.at_margin(&it.rewritten(&splices))));
        (!lines.is_empty()).then(|| lines.join("\n"))
    };
    let (first, end) = own.first().zip(own.last())?;
    let before = code(early).map(|it| first.put_before(&it));
    ideas.likely(Why::LastLegDiffers, before.into_iter().chain([end.put_after(&code(&late)?)]));
    Some(())
}

/// A function plays a leg, and only some of its calls are followed by the test for a hit.
fn unasked<'a>(scene: &Scene<'a>, ideas: &mut Ideas) -> Option<()> {
    let leg = scene.loops.first()?.function()?.function_name()?;
    let is_call = |it: &Node| it.call().is_some_and(|call| call.name.reads_as(leg));
    let calls = scene.tree.nodes().filter(is_call).filter_map(Node::statement);
    let next = |call: Node<'a>| call.siblings().into_iter().find(|it| it.id > call.id);
    let leaves =
        |it: &Node| it.is_if_without_else() && it.has(|it| it.kind() == "return_statement");
    let test = calls.clone().filter_map(next).find(leaves)?;
    let unasked = calls.filter(|&it| it.is_simple() && next(it).is_some_and(|it| !leaves(&it)));
    ideas.some_of(Why::HitEndsNothing, unasked.map(|it| it.put_after(&test.lifted())).collect());
    Some(())
}
