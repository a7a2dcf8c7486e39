//! The answer is printed, and nothing after it.
//!
//! ```text
//! solve()                  print(solve())
//! ```

use std::cmp::Reverse;

use super::Check;
use crate::observe::Watched;
use crate::repair::{Ideas, Scene, Why};
use crate::syntax::{Node, Splice, Use};

pub const CHECKS: &[Check] = &[debugging, crowded, not_printed, silent_ending, exit_code];

/// The statements that gave the answer: in each game, the one that came nearest to printing the
/// clock alone, in the last second or later.
fn answers<'a>(scene: &Scene<'a>) -> Vec<Node<'a>> {
    let in_game = |game: &&Watched| {
        let (last, start) = (game.seconds.len() as i64 - 1, game.seconds.last()?.steps.start);
        let prints =
            game.trace.prints.iter().filter(|print| !print.is_error && print.step >= start);
        let distance = |text: &str| text.trim().parse::<i64>().ok().map(|it| it.abs_diff(last));
        let (_, Reverse(step)) =
            prints.filter_map(|it| Some((distance(&it.text)?, Reverse(it.step)))).min()?;
        let print = game.trace.stack(scene.tree, step).find(|statement| statement.is_print());
        // One that goes on to crash draws the board.
        print.filter(|&it| Some(it) != game.crashed_at(scene.tree))
    };
    scene.games.iter().filter_map(in_game).collect()
}

/// Takes out every other print. If they do no harm, they come back when the fix is made small.
fn debugging(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let answers = answers(scene);
    // A loop or a function that only draws is slow even with its print gone.
    let does_more =
        |it: Node| it.is_jump() || it.is_simple() && it.statement() == Some(it) && !it.prints();
    let only_draws = |node: &Node| !node.has(does_more) && !node.holds_any(&answers);
    let mut idle: Vec<Node> = Vec::new();
    let all =
        scene.games.iter().flat_map(|game| game.trace.prints.iter().map(move |it| (game, it)));
    // The words of a crash come from no print.
    for (game, print) in
        all.filter(|(game, it)| !it.is_error || game.crashed_at(scene.tree).is_none())
    {
        let mut stack = game.trace.stack(scene.tree, print.step).skip_while(|it| !it.is_print());
        let Some(statement) = stack.next().filter(|it| !answers.contains(it)) else { continue };
        let is_for_show = |function: Node| {
            let is_own = |it: Node| it.variable().is_some_and(|it| function.contains(it.name));
            let sets_own =
                |it: Node| it.subtree().filter_map(Node::setting).any(|(it, _)| is_own(it));
            !function.has(|it| does_more(it) && !sets_own(it))
                && !function.holds_any(&answers)
                && !function.holds_any(&scene.loops)
        };
        let call = stack
            .next()
            .filter(|it| it.is_simple() && statement.function().is_some_and(is_for_show));
        let around = statement.outwards().filter(|it| it.is_statement()).take_while(only_draws);
        let gone = call.or(around.last()).unwrap_or(statement);
        let may_be_answer =
            answers.is_empty() && statement.siblings().iter().any(|it| it.is_jump());
        idle.extend((!may_be_answer && !idle.iter().any(|it| it.contains(gone))).then_some(gone));
    }
    // A block of Python must keep a statement.
    let empties_block = |gone: Node| {
        gone.siblings()[0] == gone && gone.siblings().iter().all(|it| idle.contains(it))
    };
    let removal = |&gone: &Node| match gone
        .find(|it| it.does(Use::Take))
        .filter(|_| gone.is_simple())
    {
        // `print(snake.pop())` plays its part in the game too.
        Some(call) => Splice::of(gone, scene.tree.sentence(call)),
        None if empties_block(gone) && !scene.tree.dialect.has_braces() => Splice::of(gone, "pass"),
        None => gone.removal(),
    };
    ideas.sure(Why::Debugging, idle.iter().map(removal));
    Some(())
}

/// `print(time, snake)`, once the game is over.
fn crowded(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (clock, game) = (scene.clock()?, scene.game()?);
    let is_crowded = |it: &Node| {
        it.is_print() && it.has(|it| it.text() == clock) && it.variables().nth(1).is_some()
    };
    let print = game.siblings().into_iter().filter(|it| it.id > game.id).rfind(is_crowded)?;
    let is_hidden = answers(scene).is_empty();
    ideas.sure_if(is_hidden, Why::Debugging, [print.replace(&scene.print(clock))]);
    Some(())
}

fn not_printed(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let main =
        *scene.loops.first().filter(|_| answers(scene).is_empty() && scene.crash.is_none())?;
    let print = |value: &str| scene.print(value);
    let returns_value =
        |it: Node| it.kind() == "return_statement" && it.variables().next().is_some();
    let has_result = main.function().is_some_and(|function| function.has(returns_value));
    match scene.callers(main).get(1).filter(|call| has_result && call.is_simple() && !call.prints())
    {
        Some(call) => {
            let value = *call.children().first()?;
            let kept = call
                .subtree()
                .find_map(Node::setting)
                .map(|(name, _)| call.put_after(&print(name.text())));
            ideas.sure(Why::NotPrinted, kept.or(Some(call.replace(&print(value.text())))));
        }
        None => {
            let last = scene.loops.last()?.outwards().filter(|it| it.is_loop()).last()?.labelled();
            let is_silent = scene.games.iter().all(|game| game.trace.run.output.is_empty());
            ideas.sure_if(is_silent, Why::NotPrinted, [last.put_after(&print(scene.clock()?))]);
        }
    }
    Some(())
}

/// `return 1` in `main`, or `exit(1)`.
fn exit_code(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let code = |node: Node<'_>| {
        let is_result = node.is_in(&["return_statement"]) && node.function()?.is_main();
        let is_given = node.parent()?.parent()?.call().is_some_and(|it| it.name.text() == "exit");
        (node.number()? != 0 && (is_result || is_given)).then(|| Splice::of(node, 0))
    };
    scene.crash?.subtree().find_map(code)?;
    ideas.sure(Why::ExitCode, scene.tree.nodes().filter_map(code));
    Some(())
}

/// One way out of the game prints the answer, and another does not.
fn silent_ending(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let is_silent = |game: &&Watched| game.has_ended() && game.trace.run.output.trim().is_empty();
    let mut prints = scene.in_play().filter(|it| it.is_print());
    let print = answers(scene).pop().or_else(|| prints.next())?;
    let ways_out = scene.games.iter().copied().filter(is_silent).filter_map(|game| {
        let last = game.seconds.last()?.steps.clone();
        let mut ran = game.trace.steps[last].iter().map(|it| scene.tree.node(it.place));
        ran.rfind(|&it| it.is_statement() && it.condition().is_none() && scene.is_in_play(it))
    });
    // One that only leaves before its own print gets no second.
    let skips_print =
        |it: Node| it.siblings().iter().any(|later| later.id > it.id && later.reads_as(print));
    for way_out in ways_out.filter(|&it| print.makes_sense_at(it) && !skips_print(it)) {
        ideas.sure(Why::NotPrinted, [way_out.put_before(print.text())]);
    }
    Some(())
}
