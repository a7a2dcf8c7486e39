//! The head's new cell becomes body, with or without an apple, and an apple there is gone.
//!
//! ```text
//! if apple[r][c]:          if apple[r][c]:
//!     length += 1              length += 1
//!                              apple[r][c] = 0
//! ```

use crate::observe::{Body, Shape, spelling};
use crate::repair::Why;
use crate::repair::ideas::Ideas;
use crate::repair::scene::Scene;
use crate::syntax::{Node, Splice, fill};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    apple_stays(scene, ideas);
    for (index, body) in scene.roles.bodies.iter().enumerate() {
        let lacks_head = |eats: bool| {
            let mut rounds = scene
                .rounds()
                .filter(|&(.., is_meal)| is_meal == eats)
                .map(|(game, at, _)| &game.seconds[at]);
            rounds.any(|it| {
                it.bodies[index]
                    .as_ref()
                    .zip(it.target)
                    .is_some_and(|(held, head)| !held.contains(&head))
            })
        };
        for eats in [true, false].into_iter().filter(|&eats| body.has_head && lacks_head(eats)) {
            not_body(scene, body, eats, ideas);
        }
    }
}

fn apple_stays(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let apples = &scene.roles.apples.as_ref()?.reading;
    let (game, second, _) = scene.rounds().find(|&(.., is_meal)| is_meal)?;
    game.seconds[second].apples.as_ref()?.contains(&game.seconds[second].target?).then_some(())?;
    // On the snake's own grid, the tail wipes it.
    scene.grid().is_none_or(|grid| grid.variables != apples.variables).then_some(())?;
    let name = spelling(&apples.variables[0]);
    let removal = |place: Node| match apples.is_grid() {
        true => Some(scene.write(apples, &scene.new_head(place)?, &scene.blank(apples)?)),
        false => {
            let mut tests =
                scene.nodes(&scene.roles.statements.apple_tests).flat_map(Node::own_parts);
            let sought = tests.find_map(|it| match (it.binary(), it.call()) {
                (Some(test), _) if test.right.text() == name => Some(test.left),
                (_, Some(call)) if call.receiver?.text() == name => call.arguments.first().copied(),
                _ => None,
            })?;
            Some(scene.tree.sentence(fill(scene.words.remove, &[name, sought.text()])))
        }
    };
    ideas.sure(Why::AppleStays, scene.put_when(true, removal));
    Some(())
}

fn not_body(scene: &Scene, body: &Body, eats: bool, ideas: &mut Ideas) {
    let reading = &body.reading;
    if let Shape::Marked(mark) = &reading.shape {
        // The branch may write another value there, as one that only clears the apple does.
        let writes =
            scene.only_when(eats).into_iter().filter_map(|it| it.children().first()?.setting());
        let is_head = |cell: Node| {
            scene.new_head(cell).is_some_and(|head| {
                scene.on_grid(reading, &head).replace(' ', "") == cell.text().replace(' ', "")
            })
        };
        if let Some((_, value)) = writes.filter(|&(cell, _)| is_head(cell)).last() {
            return ideas.sure(Why::HeadNotBody, [Splice::of(value, scene.literal(reading, mark))]);
        }
    }
    let growth = |place: Node| match &reading.shape {
        Shape::Marked(mark) => Some(scene.write(reading, &scene.new_head(place)?, mark)),
        _ => scene.addition(&scene.new_head(place)?).filter(|_| !reading.is_grid()),
    };
    // One that is added and then taken off again is a matter of the tail.
    let is_added =
        scene.only_when(!eats).iter().any(|it| scene.roles.statements.growths.contains(&it.id));
    ideas.add(
        crate::repair::ideas::Rank::sure_if(is_added),
        Why::HeadNotBody,
        scene.put_when(eats, growth),
    );
}
