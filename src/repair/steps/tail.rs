//! With no apple, the oldest cell leaves the body: it is taken off the list, and off the grid.
//!
//! ```text
//! body.popleft()           r, c = body.popleft()
//!                          grid[r][c] = EMPTY
//! ```

use super::Check;
use crate::observe::Watched;
use crate::repair::forms::Spelt;
use crate::repair::{Ideas, Rank, Scene, Step, Why};
use crate::syntax::{Node, Splice, Use};

pub const CHECKS: &[Check] = &[off_the_list, off_the_grid, cleared_on_meal, stored_headings];

/// Whether the list, or the grid, gains cells in seconds with no apple.
fn grows_unfed(scene: &Scene, is_grid: bool) -> bool {
    let body = scene.roles.bodies.iter().position(|body| body.reading.is_grid() == is_grid);
    let length =
        |game: &Watched, second: usize| game.seconds[second].bodies[body?].as_ref().map(Vec::len);
    let grows =
        |&&(game, second): &&(&Watched, usize)| length(game, second) > length(game, second - 1);
    scene.seconds(false).iter().filter(grows).count() > 3
}

fn off_the_list(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (take, pops) = (scene.at_tail(Use::Take)?, scene.uses_of_list(Use::Take));
    let &(_, head) = scene.uses_of_list(Use::Add).first()?;
    let follows = scene.roles.bodies.iter().any(|body| body.is_proven && !body.reading.is_grid());
    for &(pop, _) in pops.iter().filter(|&&(_, end)| end == head) {
        ideas.sure_if(!follows && pops.len() == 1, Why::WrongEnd, [Splice::of(pop, &take)]);
    }
    if pops.is_empty() && grows_unfed(scene, false) {
        ideas.sure(Why::TailStays, scene.put_when(false, |_| Some(scene.tree.sentence(&take))));
    }
    Some(())
}

/// Beside the statement that takes the tail off the list.
fn off_the_grid(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let grid = scene.grid().filter(|_| grows_unfed(scene, true))?;
    let ((pop, _), blank) = (*scene.uses_of_list(Use::Take).first()?, scene.blank(grid)?);
    let (statement, taken) = (pop.statement()?, pop.parent()?.setting().map(|(taken, _)| taken));
    let tail = match (taken, taken.and_then(Node::pair)) {
        (_, Some(pair)) => Spelt::of(scene.list()?, pair),
        (Some(item), _) => scene.parts_of(scene.list()?, item.text())?,
        (None, _) => scene.parts_of(scene.list()?, &scene.at_tail(Use::Look)?)?,
    };
    let put = if taken.is_some() { Node::put_after } else { Node::put_before };
    let new = put(statement, &scene.write(grid, &tail, blank));
    // One that clears the wrong cell is put right, and gets no second beside it.
    let clears = |it: &Node| {
        scene.written(grid, *it).is_some_and(|(_, it)| it.text() == scene.literal(blank))
    };
    let old = statement.siblings().into_iter().find(clears).map(Node::removal);
    ideas.sure_if(old.is_none(), Why::TailNotCleared, old.into_iter().chain([new]));
    Some(())
}

/// The list keeps its tail on an apple, but the grid's mark goes in every second.
fn cleared_on_meal(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (grid, meals) = (scene.grid()?, scene.seconds(true));
    let blank = scene.literal(scene.blank(grid)?);
    let clears = |&it: &Node| {
        scene.written(grid, it).is_some_and(|(_, value)| value.text() == blank)
            && meals.iter().any(|&(game, second)| game.ran(it, second))
    };
    let clear = scene.statements(Step::Tail).into_iter().find(clears)?;
    let pop = scene
        .only_when(false)
        .into_iter()
        .find(|it| it.is_simple() && it.has(|it| it.does(Use::Take)))?;
    ideas.sure(Why::TailClearedOnMeal, clear.moved(pop, false));
    Some(())
}

/// Headings that are kept for the tail to follow must be those in which the head left each cell.
fn stored_headings(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let heading = &scene.roles.heading.as_ref()?.variables;
    let keeps = |it: &Node| {
        it.is_simple() && (it.has(|it| it.does(Use::Add)) || scene.holds_any(*it, &[Step::Grow]))
    };
    let store = scene.in_play().filter(keeps).find(|&it| scene.mentions(it, heading))?;
    // Before the first move the head has left no cell.
    let list = store.leading_name()?.variable();
    let is_early = |it: &Node| {
        it.does(Use::Add)
            && !scene.is_in_play(*it)
            && it.leading_name().and_then(Node::variable) == list
    };
    let early = scene.tree.nodes().find(is_early).and_then(Node::statement);
    ideas.likely(Why::HeadingStoredAmiss, early.map(Node::removal));
    scene.reorder(ideas, Rank::Likely, &Why::HeadingStoredAmiss, store);
    Some(())
}
