//! The answer is printed, and nothing after it.
//!
//! ```text
//! solve()                  print(solve())
//! ```

use crate::observe::{Watched, spelling};
use crate::program::Exit;
use crate::repair::Why;
use crate::repair::ideas::Ideas;
use crate::repair::scene::Scene;
use crate::syntax::{Node, Splice, fill};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    let answer = debugging(scene, ideas);
    if answer.is_none()
        && scene.games().any(|game| game.trace.run.exit == Exit::Normal && !game.trace.is_spent)
    {
        not_printed(scene, ideas);
    }
}

/// The statement that printed in the game's last second or later, and that comes nearest to
/// printing the clock alone.
fn answer_of<'a>(scene: &Scene<'a>, game: &Watched) -> Option<Node<'a>> {
    let last = game.seconds.last()?;
    let prints = game.trace.prints.iter().filter(|it| !it.is_error && it.step >= last.steps.start);
    let distance =
        |text: &str| Some(text.trim().parse::<i64>().ok()?.abs_diff(game.seconds.len() as i64 - 1));
    let nearest =
        prints.filter_map(|it| Some((distance(&it.text)?, std::cmp::Reverse(it.step)))).min()?;
    printer(scene, game, nearest.1.0)
}

/// A print that waits for a function is the statement of a later step than its own.
fn printer<'a>(scene: &Scene<'a>, game: &Watched, step: usize) -> Option<Node<'a>> {
    game.trace.stack(scene.tree, step).find(|it| it.is_simple() && it.prints())
}

/// Takes out every other print, and returns one that gives the answer. Those that do no harm come
/// back when the fix is made small.
fn debugging<'a>(scene: &Scene<'a>, ideas: &mut Ideas) -> Option<Node<'a>> {
    let answers = Vec::from_iter(scene.games().filter_map(|game| answer_of(scene, game)));
    let printed = scene.games().flat_map(|game| {
        game.trace
            .prints
            .iter()
            .filter_map(move |it| Some((printer(scene, game, it.step)?, game, it)))
    });
    let is_in_loop = |it: Node| it.siblings().iter().all(|it| !it.is_jump());
    let mut idle: Vec<Node> = Vec::new();
    for (statement, game, print) in printed.filter(|(it, ..)| !answers.contains(it)) {
        // A loop or a function that only draws is slow even with its print gone.
        let only_draws = |node: &Node| {
            node.subtree()
                .filter(|it| it.is_simple() && it.statement() == Some(*it))
                .all(|it| it.prints())
                && !node.subtree().any(Node::is_jump)
                && !answers.iter().any(|it| node.contains(*it))
        };
        let caller =
            game.trace.stack(scene.tree, print.step).nth(1).filter(|it| {
                it.is_simple() && statement.function().is_some_and(|it| only_draws(&it))
            });
        let whole = statement
            .outwards()
            .filter(|it| it.is_statement() && !it.is_lone_body())
            .take_while(only_draws)
            .last();
        let gone = caller.or(whole).unwrap_or(statement);
        if !idle.iter().any(|it| it.contains(gone))
            && (!answers.is_empty() || is_in_loop(statement))
        {
            idle.push(gone);
        }
    }
    // A block of Python must keep a statement.
    let removal = |&gone: &Node| match gone.siblings().iter().all(|it| idle.contains(it))
        && gone.siblings()[0] == gone
    {
        true if !scene.tree.dialect.has_braces() => Splice::of(gone, "pass"),
        _ => gone.removal(),
    };
    ideas.sure(Why::Debugging, idle.iter().map(removal));
    answers.first().copied()
}

fn not_printed(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (game, main) = (&scene.seen.drills[0], scene.main_loop()?);
    let print = |value: &str| scene.tree.sentence(fill(scene.words.print, &[value]));
    let returns_value = main.function().is_some_and(|it| {
        it.subtree().any(|it| {
            it.kind() == "return_statement"
                && it.children().pop().is_some_and(|it| it.subtree().any(Node::is_name))
        })
    });
    let call = game
        .seconds
        .get(1)
        .and_then(|first| game.trace.stack(scene.tree, first.steps.start).nth(1));
    if let Some(call) = call.filter(|it| returns_value && it.is_simple() && !it.prints()) {
        let value = *call.children().first()?;
        let kept = value.setting().map(|(name, _)| call.put_after(&print(name.text())));
        ideas.sure(Why::NotPrinted, [kept.unwrap_or(call.replace(&print(value.text())))]);
    } else {
        let last = scene
            .nodes(&scene.roles.loops)
            .last()?
            .outwards()
            .take_while(|it| !it.is_function())
            .filter(|it| it.is_loop())
            .last()?;
        ideas.likely(
            Why::NotPrinted,
            [last.put_after(&print(spelling(scene.roles.clock.as_ref()?)))],
        );
    }
    Some(())
}
