//! The turns are read after the apples, each as a number and a letter, and are taken one by one
//! for as long as there are any.
//!
//! ```text
//! if plan[at][0] == now:   if at < len(plan) and plan[at][0] == now:
//! ```

use super::Check;
use crate::complaints::Hint;
use crate::observe::{Kind, Value, Watched, spelling};
use crate::repair::{Ideas, Scene, Step, Why};
use crate::syntax::{End, Node, Splice, Use, fill, squeezed};

pub const CHECKS: &[Check] = &[
    read_early,
    sorted,
    as_text,
    crashes_on_text,
    guarded_too_early,
    unguarded,
    next_turn,
    moves_on_early,
];

/// A count that is read before the lines above it are.
fn read_early(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let loops = scene.tree.nodes().filter(|&it| it.is_loop() && !scene.is_in_play(it));
    for round in loops.filter(|_| scene.roles.turns.is_empty() || scene.roles.apples.is_none()) {
        let counts = Vec::from_iter(round.own_parts().filter_map(Node::variable));
        let earlier = round.siblings().into_iter().filter(|it| it.id < round.id).rev();
        let reads_count =
            |it: &Node| it.variables().next_back().is_some_and(|it| counts.contains(&it));
        let read =
            earlier.skip_while(|it| !it.is_loop()).filter(|it| it.is_simple()).find(reads_count);
        ideas.likely(Why::ReadsEarly, read.map_or(Vec::new(), |read| read.moved(round, false)));
    }
    Some(())
}

/// They come in order, which a sort of their text or a reversed one spoils.
fn sorted(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let sorts = |it: &Node| {
        it.call().is_some_and(|it| it.name.text() == "sort") && it.is_in(&["expression_statement"])
    };
    let sort =
        scene.tree.nodes().filter(sorts).find(|&it| scene.mentions(it, &scene.roles.turns))?;
    let goes_astray = scene.games.iter().any(|game| game.wrong_move().is_some());
    ideas.sure_if(goes_astray, Why::TurnsSorted, [sort.statement()?.removal()]);
    Some(())
}

/// A second that was never made a number, and a letter with its line's end.
fn as_text(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let turns = &scene.roles.turns;
    let stored =
        Vec::from_iter(turns.iter().filter_map(|key| scene.at_start(key)).flat_map(Value::leaves));
    let is_padded = |value: &Value| matches!(value, Value::Text(text) if text.trim() != &**text);
    let never_turns = scene.statements(Step::Turn).is_empty();

    let stores = scene.statements(Step::ReadTurns).into_iter().flat_map(Node::own_parts);
    let names = stores.filter(|&it| it.variable().is_some() && !scene.mentions(it, turns));
    let tests = scene.in_play().filter_map(Node::binary).filter(|test| test.compares());
    let sides = tests.flat_map(|test| [test.left, test.right]);
    let looks = sides.filter(|&it| it.subscript().is_some() && scene.mentions(it, turns));
    // The cause is where it is stored, so a later look at it is only a second choice.
    for (text, is_store) in names.map(|it| (it, true)).chain(looks.map(|it| (it, false))) {
        let held = scene.when(text.statement()?).and_then(|(game, step)| game.value(text, step));
        let may_be =
            |is: fn(&Value) -> bool| stored.iter().any(|it| is(it)) && held.as_ref().is_none_or(is);
        let wrapped = |template| Splice::of(text, fill(template, &[text.text()]));
        let number = may_be(Value::is_digits).then(|| wrapped(scene.words.to_number));
        ideas.sure_if(is_store && never_turns && held.is_some(), Why::TurnAsText, number);
        ideas.likely(Why::LetterWithSpace, may_be(is_padded).then(|| wrapped(scene.words.trimmed)));
    }
    Some(())
}

/// Text that is used as a number before the game has begun.
fn crashes_on_text<'a>(scene: &Scene<'a>, ideas: &mut Ideas) -> Option<()> {
    let crash = scene.crash.filter(|_| scene.hint() == Some(&Hint::TextAsNumber))?;
    let (game, step) = scene.when(crash)?;
    let names = crash.own_parts().filter(|it| it.is_name() && !it.is_assigned());
    let texts = names.filter(|&it| game.value(it, step).is_some_and(|held| held.is_digits()));
    // One that is set once, as `n = input()` is, becomes a number there.
    let origin = |name: Node<'a>| match Vec::from_iter(name.variable()?.writes())[..] {
        [only] => Some(only.parent()?.setting()?.1),
        _ => None,
    };
    let places = texts.map(|it| origin(it).unwrap_or(it));
    let mut numbers =
        Vec::from_iter(places.map(|it| Splice::of(it, fill(scene.words.to_number, &[it.text()]))));
    numbers.dedup();
    ideas.sure(Why::TextAsNumber, numbers);
    Some(())
}

fn unguarded<'a>(scene: &Scene<'a>, ideas: &mut Ideas) -> Option<()> {
    let game = scene.game();
    // A tail may go through the turns too, and get to their end later than any drill does.
    let overruns = scene.in_play().any(|look| is_seen_past_the_end(scene, look))
        || scene.crash.is_some_and(|it| it.own_parts().any(|it| guard_for(scene, it).is_some()));
    let is_played = |&it: &Node| scene.is_in_play(it) || game.is_some_and(|game| game.contains(it));
    let with_guard = |look: Node<'a>| {
        let statement =
            look.ancestors().find(|it| it.is_statement() || it.kind() == "elif_clause")?;
        Some((look, statement, guard_for(scene, look)?))
    };
    for (look, statement, (guard, is_plain)) in
        scene.tree.nodes().filter(is_played).filter_map(with_guard)
    {
        let first_term = statement.condition().and_then(|it| it.operation(&[scene.words.and]));
        // A later term may never have been looked at.
        let is_reached = first_term.is_none_or(|it| it.left.contains(look));
        let has_failed =
            scene.crash == Some(statement) || is_reached && is_seen_past_the_end(scene, look);
        if first_term.is_some_and(|it| asks_for_size(it.left))
            || !has_failed && seems_guarded(scene, statement, &guard)
        {
            continue;
        }
        if let Some(bound) = loose_guard(statement, look, &guard).filter(|&it| stops_at_one(it)) {
            ideas.sure(Why::FixedCountOfTurns, [Splice::of(bound, guard)]);
            continue;
        }
        // C++ does not crash, but reads what is not there.
        let is_asked = statement.outwards().filter_map(Node::condition).any(asks_for_size);
        let reads_rubbish =
            scene.tree.dialect.leaves_rubbish() && !is_asked && (is_plain || overruns);
        for splices in guarded(scene, statement, look, &guard) {
            ideas.sure_if(has_failed || reads_rubbish, Why::NoTurnLeft, splices);
        }
    }
    Some(())
}

fn asks_for_size(test: Node) -> bool {
    test.has(|it| it.is_length() || it.call().is_some_and(|it| it.name.text() == "empty"))
}

/// Its own test opens with `guard`, or one around it has a word of the turns.
fn seems_guarded(scene: &Scene, statement: Node, guard: &str) -> bool {
    let mut outer_tests = statement.ancestors().filter_map(Node::condition);
    statement.condition().is_some_and(|it| squeezed(it.text()).starts_with(&squeezed(guard)))
        || outer_tests.any(|test| scene.mentions(test, &scene.roles.turns))
}

/// `if at < count:`, within which `at` goes up before the turn is looked at.
fn guarded_too_early(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let crash = scene.crash.filter(|&it| scene.mentions(it, &scene.roles.turns))?;
    let owner = crash.ancestors().find(|it| it.is_if())?;
    let index = owner.condition()?.operation(&["<"])?.left;
    let goes_up =
        owner.has(|it| it.is_assigned() && it.reads_as(index) && it.start() < crash.end());
    ideas.sure(Why::NoTurnLeft, goes_up.then(|| index.shifted(1)));
    Some(())
}

/// Whether `look` was seen to index a list that had no such item.
fn is_seen_past_the_end(scene: &Scene, look: Node) -> bool {
    let in_game = |game: &&Watched| {
        let ((list, index), place) = (look.subscript()?, look.statement()?.id);
        let step = game.trace.steps.iter().rposition(|it| it.place == place)?;
        let length = game.value(list, step).filter(Value::has_order)?.items().count();
        Some(
            length == game.puzzle.turns().len()
                && game.value(index, step)?.number()? == length as i64,
        )
    };
    scene.games.iter().any(|game| in_game(game) == Some(true))
}

/// The test that there is a turn, if `node` looks at one or takes it, and whether that is the first.
fn guard_for<'a>(scene: &Scene<'a>, node: Node<'a>) -> Option<(String, bool)> {
    let (list, index) = match (node.subscript(), node.call()) {
        (Some((list, index)), _) => (list, Some(index)),
        (_, Some(call)) if call.name.text() == "get" => {
            (call.receiver?, call.arguments.first().copied())
        }
        (_, call) => (call?.receiver.filter(|_| scene.words.queue_use(node).is_some())?, None),
    };
    let key = scene.roles.turns.iter().find(|key| spelling(key) == list.text())?;
    let Some(index) = index.filter(|index| index.number().is_none()) else {
        return Some((fill(scene.words.is_filled, &[list.text()]), true));
    };
    // A loop that counts too far needs another bound, and no guard inside it.
    let is_in_header = |name: Node| name.statement().is_some_and(Node::is_loop);
    if index.variable().is_some_and(|it| is_in_header(it.name) && it.writes().all(is_in_header)) {
        return None;
    }
    let count = scene.holder(node, |game| game.puzzle.turns().len()).map(|it| it.to_string());
    let is_array = scene.declared(key).contains('[');
    let guard = match scene.at_start(key)? {
        Value::Group(Kind::Map, _) => fill(scene.words.has_key, &[list.text(), index.text()]),
        _ if is_array => scene.tree.join(index, "<", count?),
        _ => scene.tree.join(index, "<", count.unwrap_or(scene.length(key))),
    };
    Some((guard, false))
}

/// A guard that is there before `look`, with another bound than that of `guard`.
fn loose_guard<'a>(statement: Node<'a>, look: Node, guard: &str) -> Option<Node<'a>> {
    let is_loose =
        |it: &Node| it.binary().is_some_and(|it| it.orders() && guard.starts_with(it.left.text()));
    statement.condition()?.terms().into_iter().find(|it| it.id < look.id && is_loose(it))
}

/// `at < 1`, for `at < l`.
fn stops_at_one(guard: Node) -> bool {
    guard.operation(&["<"]).is_some_and(|it| it.right.number() == Some(1))
}

/// The ways to make `statement` get to `look` only if `guard` holds, the least first.
fn guarded(scene: &Scene, statement: Node, look: Node, guard: &str) -> Vec<Vec<Splice>> {
    let (and, or) = (scene.words.and, scene.words.or);
    let under_guard = |last: Node| {
        let code = statement.at_margin(&scene.tree.text[statement.start()..last.end()]);
        let Splice { range, text } = statement.replace(&scene.tree.compound("if", guard, &code));
        vec![Splice::over(range.start..last.end(), text)]
    };
    let outer = statement.ancestors().find(|it| it.is_statement()).filter(|it| it.is_if());
    if let Some(loose) = outer
        .and_then(|it| loose_guard(it, look, guard))
        .filter(|it| it.operation(&["<="]).is_some())
    {
        return vec![vec![Splice::of(loose, guard)]];
    }
    let Some(test) = statement.condition().filter(|test| test.contains(look)) else {
        // With the statements that use what it reads, with all that follow, or alone.
        let later =
            Vec::from_iter(statement.siblings().into_iter().filter(|it| it.id > statement.id));
        let read = Vec::from_iter(
            statement.subtree().filter(|it| it.is_assigned()).filter_map(Node::variable),
        );
        let user = later.iter().rfind(|it| it.variables().any(|used| read.contains(&used)));
        let lasts = user.into_iter().chain([&statement]).chain(later.last());
        return lasts.filter(|_| statement.is_simple()).map(|&last| under_guard(last)).collect();
    };
    let mut ways = Vec::new();
    ways.extend(loose_guard(statement, look, guard).map(|loose| vec![Splice::of(loose, guard)]));
    let late_guard = test.operation(&[and]).filter(|both| both.left.contains(look));
    ways.extend(late_guard.map(|both| Splice::exchange(both.left, both.right).into()));
    let idle_guard = test.operation(&[or]).filter(|both| both.right.contains(look));
    ways.extend(idle_guard.map(|both| vec![Splice::of(both.operator, and)]));
    let always = outer.and_then(Node::condition).filter(|it| it.text() == scene.words.truth);
    ways.extend(always.map(|always| vec![Splice::of(always, guard)]));
    // Its `else` is for the other letter, and not for no turn.
    let is_of_letters =
        statement.field("alternative").is_some() && test.has(|it| it.letter().is_some());
    ways.extend((is_of_letters && statement.is_if()).then(|| under_guard(statement)));
    let rest = if test.operation(&[or]).is_some() { format!("({test})") } else { test.to_string() };
    ways.push(vec![Splice::of(test, format!("{guard} {and} {rest}"))]);
    ways
}

/// The `if` that holds a turn's second against the clock.
fn when_due<'a>(scene: &Scene<'a>) -> Option<Node<'a>> {
    let turn = scene.statements(Step::Turn).first().copied().or(scene.crash)?;
    let around = scene.callers(turn).into_iter().flat_map(Node::ancestors);
    let is_due = |it: &Node| {
        it.is_if()
            && it.condition().is_some_and(|it| scene.mentions(it, scene.roles.clock.as_slice()))
    };
    around.filter(is_due).last()
}

/// The turn is done with before its side is looked at, so the side is that of the next.
fn moves_on_early(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let due = when_due(scene)?;
    let (asked, all) =
        (Vec::from_iter(due.condition()?.variables()), due.field("consequence")?.statements());
    let moves_on = |it: Node| {
        let changed = it.leading_name().filter(|_| it.is_assigned() || it.does(Use::Take));
        changed.and_then(Node::variable).is_some_and(|it| asked.contains(&it))
    };
    let early = all.iter().find(|it| it.is_simple() && it.has(moves_on))?;
    let last =
        all.iter().rfind(|it| it.id > early.id && scene.mentions(**it, &scene.roles.turns))?;
    ideas.likely(Why::MovesOnEarly, early.moved(*last, true));
    Some(())
}

/// After a turn, the index of the next goes up, or the turn is taken off its queue.
fn next_turn(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let due = when_due(scene)?;
    let last = due.field("consequence")?.statements().pop()?;
    let test = due.condition()?;
    for (list, index) in due.subtree().filter_map(Node::subscript) {
        let is_stuck =
            index.variable().is_some_and(|it| it.writes().all(|it| !scene.is_in_play(it)));
        let step = scene.statement(scene.words.increment, &[index.text()]);
        if is_stuck && test.contains(index) {
            ideas.sure(Why::NextTurn, [last.put_after(&step)]);
        } else if is_stuck && scene.mentions(list, &scene.roles.turns) {
            // The next turn is fetched here, for the test of later seconds.
            ideas.likely(Why::NextTurn, index.statement().map(|it| it.put_before(&step)));
        }
    }
    let take = scene.at_end(scene.roles.turns.first()?, Use::Take, End::Front)?;
    match due.find(|it| it.does(Use::Take)) {
        None => {
            let does = |wanted| {
                scene
                    .tree
                    .nodes()
                    .any(|it| it.does(wanted) && scene.mentions(it, &scene.roles.turns))
            };
            let is_stuck = does(Use::Look) && !does(Use::Take);
            ideas.sure_if(is_stuck, Why::NextTurn, [last.put_after(&scene.tree.sentence(take))]);
        }
        Some(call) => {
            let is_of_body = scene.list().is_some_and(|it| scene.mentions(call, &it.variables));
            ideas.sure(Why::NextTurn, is_of_body.then(|| Splice::of(call, take)));
        }
    }
    Some(())
}
