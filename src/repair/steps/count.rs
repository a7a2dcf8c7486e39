//! The clock starts at 0, and ticks once before each move, the fatal one too.
//!
//! ```text
//! if hit: break            time += 1
//! time += 1                if hit: break
//! ```

use crate::observe::spelling;
use crate::repair::forms::moved;
use crate::repair::ideas::Ideas;
use crate::repair::scene::Scene;
use crate::repair::{Step, Why};
use crate::syntax::{Node, Splice, fill};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    miscount(scene, ideas);
    never_ticks(scene, ideas);
}

/// Where the snake was right to the end, and only its answer is off.
fn miscount(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let clock = scene.roles.clock.as_ref()?;
    let played_right = scene
        .games()
        .filter(|game| scene.wrong_move(game).is_none() && game.seconds.len() == game.answer() + 1);
    let errors = Vec::from_iter(
        played_right.filter_map(|game| Some(game.trace.run.number()? - game.answer() as i64)),
    );
    let error = *errors.iter().find(|&&it| it != 0 && it.abs() <= 2)?;

    let told = scene.tree.nodes().filter(|&it| scene.spells(it, clock) && !it.is_assigned());
    let told = told.filter(|it| {
        it.statement().is_some_and(|it| it.is_jump() || it.is_simple() && it.prints())
    });
    let told = Vec::from_iter(told.map(|it| {
        it.parent()
            .filter(|sum| sum.binary().is_some_and(|it| it.right.number().is_some()))
            .unwrap_or(it)
    }));
    // A sum that is there goes first, and one is added only if nothing else helps.
    let (sums, plain): (Vec<Node>, Vec<Node>) = told.iter().partition(|it| it.binary().is_some());
    let is_alike = errors.iter().all(|&it| it == error);
    let undone = sums.iter().map(|&it| scene.shifted(it, -error));
    ideas.add(
        crate::repair::ideas::Rank::sure_if(is_alike && plain.is_empty() && sums.len() == 1),
        Why::Count,
        undone,
    );
    let settings = scene.tree.nodes().filter(|&it| !scene.is_in_play(it)).flat_map(Node::settings);
    let start = settings
        .filter(|&(name, value)| scene.spells(name, clock) && value.number() == Some(error))
        .last();
    ideas.likely(Why::Count, start.map(|(_, value)| Splice::of(value, 0)));

    let (ticks, top) = (
        Vec::from_iter(scene.nodes(&scene.roles.statements.ticks).filter(|it| it.is_simple())),
        *scene.round().first()?,
    );
    if let Some((first, others)) = ticks.split_first().filter(|_| error < 0) {
        ideas.likely(
            Why::Count,
            moved(*first, top, false).into_iter().chain(others.iter().map(|it| it.removal())),
        );
    }
    ideas.likely(Why::Count, told.iter().map(|&it| scene.shifted(it, -error)));
    told.iter().for_each(|&it| ideas.likely(Why::Count, [scene.shifted(it, -error)]));
    Some(())
}

/// What is printed or compared with the turns is never counted up.
fn never_ticks(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let top = *scene.round().first().filter(|_| scene.roles.clock.is_none())?;
    let is_still = |variable: &crate::syntax::Variable| {
        let set = Vec::from_iter(variable.uses().filter(|it| it.is_assigned()));
        set.len() == 1
            && scene
                .seen
                .drills
                .iter()
                .all(|game| game.trace.number(&variable.key(), usize::MAX) == Some(0))
    };
    for variable in top.in_sight().filter(is_still) {
        let tick = scene.tree.sentence(fill(scene.words.increment, &[spelling(&variable.key())]));
        ideas.likely(Why::Missing(Some(Step::Count)), [top.put_before(&tick)]);
    }
    Some(())
}
