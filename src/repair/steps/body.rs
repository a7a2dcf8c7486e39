//! The head's new cell is looked for in the body as it was before the move: before the tail has
//! left, and before the head has joined it.
//!
//! ```text
//! snake.popleft()          if head in snake: break
//! if head in snake: break  snake.popleft()
//! ```

use crate::observe::{Shape, Sight, spelling};
use crate::repair::Why;
use crate::repair::forms::moved;
use crate::repair::ideas::{Ideas, Rank};
use crate::repair::scene::Scene;
use crate::syntax::{Id, Node, Splice, fill};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    let all = &scene.roles.statements;
    for test in scene.nodes(&all.body_tests) {
        comes_late(scene, test, &all.tails, Why::TailBeforeTest, ideas);
        comes_late(scene, test, &all.growths, Why::HeadBeforeTest, ideas);
    }
    not_tested(scene, ideas);
    apple_kills(scene, ideas);
}

/// Whether `changes` of the body were seen to come before its test, within one second.
fn comes_late<'a>(
    scene: &Scene<'a>,
    test: Node<'a>,
    changes: &'a [Id],
    why: Why,
    ideas: &mut Ideas,
) -> Option<()> {
    let steps = |(game, second): (&'a crate::observe::Watched, &crate::observe::Second)| {
        &game.trace.steps[second.steps.clone()]
    };
    let mut rounds = scene
        .games()
        .flat_map(|game| game.seconds.iter().skip(1).map(move |it| (game, it)))
        .map(steps);
    let change = rounds.find_map(|steps| {
        let at = steps.iter().position(|it| it.place == test.id)?;
        steps[..at]
            .iter()
            .find(|it| changes.contains(&it.place))
            .map(|it| scene.tree.node(it.place))
    })?;
    let all = &scene.roles.statements;
    let early = scene.unit(change, &[&all.moves, &all.ticks, &all.body_tests, &all.wall_tests]);
    let late = scene.unit(test, &[&all.moves, &all.ticks, &all.tails, &all.growths]);
    let is_plain = scene.roles.bodies.iter().all(|it| !it.is_late) && why == Why::TailBeforeTest;
    // A test that sets a flag has the test of that flag behind it.
    let only_tests = late
        .subtree()
        .filter(|it| it.is_simple())
        .all(|it| it.prints() || all.ticks.contains(&it.id));
    ideas.add(Rank::sure_if(is_plain && only_tests), why.clone(), moved(late, early, false));
    scene.reorder(ideas, Rank::Likely, &why, early);
    scene.reorder(ideas, Rank::Likely, &why, change);
    Some(())
}

/// Beside the test of the walls, for a body that nothing looks at.
fn not_tested(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let all = &scene.roles.statements;
    let is_seen = matches!(
        scene.seen.divergence().map(|it| it.sight),
        Some(Sight::PlaysOn { body: Some(_), .. })
    );
    let wall = scene.nodes(&all.wall_tests).next()?;
    let wall = scene
        .when(wall)
        .into_iter()
        .flat_map(|(game, step)| game.trace.stack(scene.tree, step))
        .filter(|it| it.kind() == "if_statement")
        .last()?;
    let (test, head) = (wall.condition()?, scene.new_head(wall)?);
    let is_inside = all
        .growths
        .iter()
        .any(|&id| wall.field("consequence").is_some_and(|it| it.contains(scene.tree.node(id))));
    for body in &scene.roles.bodies {
        let reading = &body.reading;
        let [first, second] = scene.in_terms_of(reading, &head);
        let bite = match &reading.shape {
            Shape::Marked(mark) => scene.tree.join(
                scene.on_grid(reading, &head),
                if is_inside { "!=" } else { "==" },
                scene.literal(reading, mark),
            ),
            Shape::Chain { .. } if !scene.words.lacks.is_empty() => {
                let sample = scene
                    .addition(&head)
                    .filter(|it| it.contains('['))
                    .map_or(fill(scene.words.pair, &[&first, &second]), |_| {
                        format!("[{first}, {second}]")
                    });
                fill(
                    if is_inside { scene.words.lacks } else { scene.words.has_key },
                    &[spelling(&reading.variables[0]), &sample],
                )
            }
            _ => continue,
        };
        let joint = if is_inside { scene.words.and } else { scene.words.or };
        ideas.add(
            Rank::sure_if(is_seen && all.body_tests.is_empty()),
            Why::BodyNotTested,
            [Splice::at(test.end(), format!(" {joint} {bite}"))],
        );
    }
    Some(())
}

/// `or board[r][c]`, on a board where an apple is not 0 either.
fn apple_kills(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let grid = scene.grid()?;
    let Shape::Marked(mark) = &grid.shape else { return None };
    let stops_on_apple = |game: &crate::observe::Watched| {
        game.path()
            .last()
            .is_some_and(|&it| game.puzzle.apples().contains(&crate::observe::cell(it)))
            && game.seconds.len() <= game.answer()
    };
    let rank = Rank::sure_if(scene.games().filter(|it| stops_on_apple(it)).count() > 1);
    for term in scene
        .nodes(&scene.roles.statements.body_tests)
        .filter_map(Node::condition)
        .flat_map(Node::terms)
    {
        let cell = term
            .binary()
            .filter(|it| it.operator.is(&["!=", ">"]) && it.right.number() == Some(0))
            .map_or(term, |it| it.left);
        if cell.cell().is_some_and(|(it, _)| scene.spells(it, &grid.variables[0])) {
            ideas.add(
                rank,
                Why::AppleKills,
                [Splice::of(term, scene.tree.join(cell, "==", scene.literal(grid, mark)))],
            );
        }
    }
    Some(())
}
