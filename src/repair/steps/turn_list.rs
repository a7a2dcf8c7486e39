//! The turns are read after the apples, each as a number and a letter, and are taken one by one
//! for as long as there are any.
//!
//! ```text
//! if plan[at][0] == now:   if at < len(plan) and plan[at][0] == now:
//! ```

use crate::observe::{Kind, Value, spelling};
use crate::repair::Why;
use crate::repair::forms::moved;
use crate::repair::ideas::{Ideas, Rank};
use crate::repair::scene::Scene;
use crate::syntax::{Node, Splice, Use, fill};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    reading(scene, ideas);
    for node in scene.tree.nodes() {
        ideas.sure(Why::LetterWithSpace, scene.tree.dialect.skip_space(node));
        guard(scene, node, ideas);
    }
    next_turn(scene, ideas);
}

fn reading(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    // A count that is read before the lines above it are.
    for round in scene.tree.nodes().filter(|it| it.is_loop() && !scene.is_in_play(*it)) {
        let counts = Vec::from_iter(round.own_parts().filter_map(Node::variable));
        let earlier = Vec::from_iter(round.siblings().into_iter().filter(|it| it.id < round.id));
        let Some(last_loop) = earlier.iter().rposition(|it| it.is_loop()) else { continue };
        let reads_count =
            |it: &&Node| !it.is_declaration() || it.subtree().any(|part| part.call().is_some());
        let names_count = |it: &&Node| {
            it.is_simple()
                && it
                    .subtree()
                    .filter_map(Node::variable)
                    .next()
                    .is_some_and(|it| counts.contains(&it))
        };
        let read = earlier[..last_loop].iter().filter(reads_count).rfind(names_count);
        ideas.likely(
            Why::ReadsEarly,
            read.filter(|_| scene.roles.turns.is_empty() || scene.roles.apples.is_none())
                .map_or(Vec::new(), |&it| moved(it, round, false)),
        );
    }

    let game = scene.seen.drills.first()?;
    let stored = Vec::from_iter(
        scene
            .roles
            .turns
            .iter()
            .filter_map(|key| game.trace.value(key, game.end_of(0, false)))
            .flat_map(Value::leaves),
    );
    let has_text = stored.iter().any(|it| it.number().is_none() && it.figure().is_some());
    let has_line_end =
        stored.iter().any(|it| matches!(it, Value::Text(text) if text.trim() != &**text));
    let goes_straight = scene
        .games()
        .filter_map(|game| Some((game, scene.wrong_move(game)?)))
        .any(|(game, at)| game.way(at) == game.way(at - 1));
    let stores = scene.nodes(&scene.roles.statements.turn_stores).flat_map(Node::own_parts);
    let tests = scene
        .tree
        .nodes()
        .filter(|&it| scene.is_in_play(it))
        .filter_map(Node::binary)
        .filter(|it| it.compares())
        .flat_map(|it| [it.left, it.right]);
    let tests =
        tests.filter(|it| it.subscript().is_some() && scene.mentions(*it, &scene.roles.turns));
    for (place, name) in stores
        .filter(|it| it.variable().is_some() && !scene.mentions(*it, &scene.roles.turns))
        .chain(tests)
        .enumerate()
    {
        let held =
            scene.when(name.statement()?).and_then(|(game, step)| scene.value(name, game, step));
        if has_text && held.as_ref().is_none_or(|it| it.number().is_none() && it.figure().is_some())
        {
            let rank = Rank::sure_if(goes_straight && held.is_some() && place < 2);
            ideas.add(
                rank,
                Why::TurnAsText,
                [Splice::of(name, fill(scene.words.to_number, &[name.text()]))],
            );
        }
        if has_line_end {
            ideas.likely(
                Why::LetterWithSpace,
                [Splice::of(name, fill(scene.words.trimmed, &[name.text()]))],
            );
        }
    }
    Some(())
}

/// A look at the next turn, or a taking of it, where there may be none.
fn guard<'a>(scene: &Scene<'a>, node: Node<'a>, ideas: &mut Ideas) -> Option<()> {
    let (list, index) = match (node.subscript(), node.call()) {
        (Some((list, index)), _) => (list, Some(index)),
        (_, Some(call)) if call.name.text() == "get" => {
            (call.receiver?, call.arguments.first().copied())
        }
        (_, Some(call)) if scene.words.queue_use(node).is_some_and(|(it, _)| it != Use::Add) => {
            (call.receiver?, None)
        }
        _ => return None,
    };
    let key = scene.roles.turns.iter().find(|key| scene.spells(list, key))?;
    let statement = node.ancestors().find(|it| it.is_statement() || it.kind() == "elif_clause")?;
    statement.outwards().any(|it| it.is_loop() || it.is_function()).then_some(())?;
    (scene.is_in_play(node)
        || scene.roles.loops.iter().any(|&id| {
            node.ancestors().any(|it| it.is_loop() && it.contains(scene.tree.node(id)))
        }))
    .then_some(())?;

    let is_map = matches!(
        scene.seen.drills[0].trace.value(key, usize::MAX),
        Some(Value::Group(Kind::Map, _))
    );
    let is_array = scene.variable(key).is_some_and(|it| it.declared().contains('['));
    let count =
        || scene.holder(statement, |game| game.puzzle.turns().len()).map(|it| it.name.to_string());
    let guard = match index.filter(|it| it.number().is_none()) {
        Some(index) if is_map => fill(scene.words.has_key, &[list.text(), index.text()]),
        Some(index) if is_array => scene.tree.join(index, "<", count()?),
        Some(index) => {
            scene.tree.join(index, "<", count().unwrap_or(fill(scene.words.length, &[list.text()])))
        }
        None => fill(scene.words.is_filled, &[spelling(key)]),
    };
    let has_crashed = scene.crash() == Some(statement);
    // C++ does not crash, but reads what is not there.
    let tests = statement.outwards().filter_map(Node::condition).flat_map(Node::subtree);
    let is_guarded =
        tests.filter_map(Node::call).any(|it| ["empty", "size"].contains(&it.name.text()));
    let rank = Rank::sure_if(
        has_crashed
            || scene.tree.dialect.leaves_rubbish()
                && !is_guarded
                && !is_array
                && !is_map
                && index.is_none(),
    );

    if let Some(test) = statement.condition().filter(|test| test.contains(node)) {
        if let Some(both) = test
            .binary()
            .filter(|it| it.operator.text() == scene.words.and && it.left.contains(node))
        {
            ideas.add(rank, Why::NoTurnLeft, Splice::exchange(both.left, both.right));
        }
        // An `if` that was meant to guard it, and one with branches for the other letter.
        let outer = statement.ancestors().find_map(Node::condition).filter(|it| {
            it.text() == scene.words.truth
                && it.parent().is_some_and(|it| !it.is_loop())
                && statement.siblings().len() == 1
        });
        if let Some(always) = outer.filter(|it| it.statement().is_some_and(|it| !it.is_loop())) {
            ideas.add(rank, Why::NoTurnLeft, [Splice::of(always, &guard)]);
        } else if statement.field("alternative").is_some()
            && statement.is_statement()
            && test.subtree().any(|it| it.letter().is_some())
        {
            ideas.add(
                rank,
                Why::NoTurnLeft,
                [statement.replace(&scene.tree.compound("if", &guard, &statement.lifted()))],
            );
        }
        let rest = if test.binary().is_some_and(|it| it.operator.text() == scene.words.or) {
            format!("({test})")
        } else {
            test.to_string()
        };
        ideas.add(
            rank,
            Why::NoTurnLeft,
            [Splice::of(test, format!("{guard} {} {rest}", scene.words.and))],
        );
    } else if statement.is_simple() {
        // With the statements that use what it reads, or alone.
        let later =
            Vec::from_iter(statement.siblings().into_iter().filter(|it| it.id >= statement.id));
        let read = Vec::from_iter(
            statement.subtree().filter(|it| it.is_assigned()).filter_map(Node::variable),
        );
        let uses =
            |it: &Node| it.subtree().filter_map(Node::variable).any(|used| read.contains(&used));
        let last = later.iter().rposition(uses).unwrap_or(0);
        for (last, rank) in [(last, rank), (later.len() - 1, Rank::Likely), (0, Rank::Likely)] {
            let code = statement.at_margin(&scene.tree.text[statement.start()..later[last].end()]);
            let splice = statement.replace(&scene.tree.compound("if", &guard, &code));
            ideas.add(
                rank,
                Why::NoTurnLeft,
                [Splice::over(splice.range.start..later[last].end(), splice.text)],
            );
        }
    }
    Some(())
}

/// After a turn, the index of the next goes up, or the turn is taken off its queue.
fn next_turn(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let turn = scene.nodes(&scene.roles.statements.turns).next()?;
    let (game, step) = scene.when(turn)?;
    let around = game
        .trace
        .stack(scene.tree, step)
        .flat_map(Node::ancestors)
        .filter(|it| it.kind() == "if_statement");
    let due = around
        .filter(|it| {
            it.condition().is_some_and(|test| scene.mentions(test, scene.roles.clock.as_slice()))
        })
        .last()?;
    let last = due.field("consequence")?.statements().pop()?;
    for (list, index) in due
        .condition()?
        .subtree()
        .filter_map(Node::subscript)
        .filter(|(list, _)| scene.mentions(*list, &scene.roles.turns))
    {
        if index.variable().is_some_and(|it| {
            it.uses().filter(|it| it.is_assigned()).all(|it| !scene.is_in_play(it))
        }) && list.is_name()
        {
            ideas.sure(
                Why::NextTurn,
                [last
                    .put_after(&scene.tree.sentence(fill(scene.words.increment, &[index.text()])))],
            );
        }
    }
    for key in scene.roles.turns.iter().filter(|key| {
        game.trace.history(key).last().is_some_and(|it| it.step <= game.end_of(0, false))
    }) {
        let kind = if matches!(game.trace.value(key, step), Some(Value::Group(Kind::Deque, _))) {
            "deque".into()
        } else {
            scene.variable(key)?.declared()
        };
        let take = fill(
            scene.words.queue_method(&kind, Use::Take, crate::syntax::End::Front)?,
            &[spelling(key)],
        );
        ideas.likely(Why::NextTurn, [last.put_after(&scene.tree.sentence(take))]);
    }
    Some(())
}
