//! With no apple, the oldest cell leaves the body: it is taken off the list, and off the grid.
//!
//! ```text
//! body.popleft()           r, c = body.popleft()
//!                          grid[r][c] = EMPTY
//! ```

use crate::observe::Watched;
use crate::repair::ideas::{Ideas, Rank};
use crate::repair::scene::Scene;
use crate::repair::{Step, Why};
use crate::syntax::{Node, Splice, Use};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    takes(scene, ideas);
    clears(scene, ideas);
    // Headings on the board, for the tail to follow, must be those after the turn.
    for store in scene.nodes(&scene.roles.statements.growths).filter(|it| {
        scene.roles.heading.as_ref().is_some_and(|way| scene.mentions(*it, &way.variables))
    }) {
        scene.reorder(ideas, Rank::Likely, &Why::Order(Some(Step::Grow)), store);
    }
}

/// How many cells a body has gained in `second`.
fn gain(game: &Watched, second: usize, body: usize) -> Option<isize> {
    let length =
        |second: usize| Some(game.seconds[second].bodies.get(body)?.as_ref()?.len() as isize);
    Some(length(second)? - length(second - 1)?)
}

fn grows_unfed(scene: &Scene, is_grid: bool) -> bool {
    let body = scene.roles.bodies.iter().position(|it| it.reading.is_grid() == is_grid);
    scene
        .rounds()
        .filter(|&(game, second, eats)| {
            !eats && body.and_then(|it| gain(game, second, it)) > Some(0)
        })
        .count()
        > 2
}

fn takes(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let take = scene.at_tail(Use::Take)?;
    let pops = Vec::from_iter(
        scene.uses_of_list(Use::Take).into_iter().filter(|&(it, _)| scene.is_in_play(it)),
    );
    let (_, added_at) =
        scene.uses_of_list(Use::Add).into_iter().find(|&(it, _)| scene.is_in_play(it))?;
    let is_proven = scene.roles.bodies.iter().any(|it| it.is_proven && !it.reading.is_grid());
    for &(pop, _) in pops.iter().filter(|&&(_, end)| end == added_at) {
        ideas.add(
            Rank::sure_if(!is_proven && pops.len() == 1),
            Why::WrongEnd,
            [Splice::of(pop, &take)],
        );
    }
    if pops.is_empty() && grows_unfed(scene, false) {
        ideas.sure(Why::TailStays, scene.put_when(false, |_| Some(scene.tree.sentence(&take))));
    }
    Some(())
}

/// Beside the statement that takes the tail off the list.
fn clears(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let grid = scene.grid().filter(|_| grows_unfed(scene, true))?;
    let blank = scene.blank(grid)?;
    for (pop, _) in
        scene.uses_of_list(Use::Take).into_iter().filter(|&(it, _)| scene.is_in_play(it))
    {
        let (statement, list) = (pop.statement()?, scene.list()?);
        let taken = pop.parent().and_then(Node::setting).map(|(taken, _)| taken);
        let tail = match taken.map(|it| (it, it.items())) {
            Some((_, two)) if two.len() == 2 => {
                let coordinates = list.axes.ordered([two[0].to_string(), two[1].to_string()]);
                crate::repair::forms::Spelt { coordinates, origin: list.axes.origin }
            }
            Some((item, _)) => scene.parts_of(item.text())?,
            None => scene.parts_of(&scene.at_tail(Use::Look)?)?,
        };
        let code = scene.write(grid, &tail, &blank);
        // One that clears the wrong cell is put right, and gets no second beside it.
        let old = statement.siblings().into_iter().find(|it| {
            let set = it.children().first().and_then(|it| it.setting());
            set.is_some_and(|(cell, value)| {
                scene.mentions(cell, &grid.variables) && value.text() == scene.literal(grid, &blank)
            })
        });
        let new =
            if taken.is_some() { statement.put_after(&code) } else { statement.put_before(&code) };
        ideas.add(
            Rank::sure_if(old.is_none()),
            Why::TailNotCleared,
            old.map(Node::removal).into_iter().chain([new]),
        );
    }
    Some(())
}
