//! After the last turn the snake goes straight on, by the same rules, until it hits something.
//!
//! ```text
//! for each turn:           for each turn:
//!     while t < x: step        while t < x: step
//!                          while True: step
//! ```

use super::Check;
use super::time_limit::{endless, gives_up, made_up_turn};
use crate::repair::{Ideas, Scene, Step, Why};
use crate::syntax::{Node, Splice, Use, Variable, fill};

pub const CHECKS: &[Check] = &[missing, other_rules, unasked];

/// The loop that plays up to a turn, the loop over the turns around it, and any for the last leg.
fn per_turn<'a>(scene: &Scene<'a>) -> Option<(Node<'a>, Node<'a>, Option<Node<'a>>)> {
    let (inner, outer) =
        scene.loops.iter().find_map(|&inner| Some((inner, inner.loop_around()?)))?;
    Some((inner, outer, scene.loops.iter().copied().find(|it| it.start() > outer.end())))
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

/// Whether `statement` only copies values for the next leg: no second reads them, nor the answer.
fn is_note(statement: Node, leg: Node) -> bool {
    let is_in_second = |name: Node| leg.field("body").is_some_and(|it| it.contains(name));
    let tells = |it: Node| it.is_jump() || it.is_print() && it.variables().count() == 1;
    let is_read =
        |it: Node| !it.is_assigned() && (is_in_second(it) || it.statement().is_some_and(tells));
    let is_idle = |(name, value): &(Node, Node)| {
        let own = name.variable().filter(|it| it.function() == leg.function());
        value.variable().is_some() && own.is_some_and(|it| !it.uses().any(is_read))
    };
    let set = statement.children().first().map_or(Vec::new(), |it| it.settings());
    statement.is_simple() && !set.is_empty() && set.iter().all(is_idle)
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
    let notes = inner
        .subtree()
        .filter(|&it| is_note(it, inner) && turning.iter().all(|turn| !turn.contains(it)));
    let gone = Vec::from_iter(notes).into_iter().chain(turning).chain(idle).map(Node::removal);
    let splices =
        Vec::from_iter(endless(scene, inner, alive)?.into_iter().chain(unlabelled).chain(gone));
    Some(inner.at_margin(&inner.rewritten(&splices)))
}

/// Makes an endless loop that takes a turn off a queue in each round end with the turns.
pub fn while_turns_last(scene: &Scene, outer: Node) -> Option<Splice> {
    let test = outer.condition().filter(|_| outer.is_endless())?;
    let takes_turn = |it: Node| it.does(Use::Take) && scene.mentions(it, &scene.roles.turns);
    let mut own = outer.field("body")?.statements().into_iter().filter(|it| it.is_simple());
    let queue = own.find_map(|it| it.find(takes_turn))?.call()?.receiver?;
    Some(Splice::of(test, fill(scene.words.is_filled, &[queue.text()])))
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
    let bound = while_turns_last(scene, outer);
    let new = Vec::from_iter(bound.clone().into_iter().chain([outer.put_after(&code)]));
    let [keeping, replacing] =
        [Vec::new(), dead.collect()].map(|gone| [gone, new.clone()].concat());
    // A turn that was made up may stand in for it up to a second that no small game gets to.
    let is_lacking = gives_up(scene)
        || bound.is_some()
        || made_up_turn(scene).is_some_and(|(why, _)| why == Why::MadeUpTurn);
    for (splices, fits) in [(replacing, ends_itself || inner.prints()), (keeping, !ends_itself)] {
        ideas.sure_if(fits && is_lacking, Why::LastLeg, splices);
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
