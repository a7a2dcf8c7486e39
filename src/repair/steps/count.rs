//! The clock starts at 0, and ticks once before each move, the fatal one too.
//!
//! ```text
//! if hit: break            time += 1
//! time += 1                if hit: break
//! ```

use super::Check;
use crate::observe::Watched;
use crate::repair::{Ideas, Scene, Step, Why};
use crate::syntax::{Node, Splice};

pub const CHECKS: &[Check] = &[ticks_twice, miscounts, never_ticks];

/// Where the snake was right to the end, and only its answer is off.
fn miscounts(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let error = |game: &&Watched| {
        let is_right = game.wrong_move().is_none() && game.seconds.len() == game.answer() + 1;
        game.trace.run.number()?.checked_sub(game.answer() as i64).filter(|_| is_right)
    };
    let errors = Vec::from_iter(scene.games.iter().filter_map(error));
    let (clock, error) =
        (scene.clock()?, *errors.iter().find(|error| (1..=2).contains(&error.unsigned_abs()))?);

    // What is printed in every second is for debugging.
    let tells = |it: Node| {
        (it.is_jump() || it.is_print()) && scene.games.iter().all(|game| game.times_run(it) <= 1)
    };
    // An earlier draft that is never called may have a clock of the same name.
    let is_of_draft = |name: Node| {
        let is_idle = |function: Node| !function.has(|it| scene.when(it).is_some());
        name.variable().and_then(|it| it.function()).is_some_and(is_idle)
    };
    let is_told =
        |&it: &Node| it.text() == clock && it.statement().is_some_and(tells) && !is_of_draft(it);
    let with_sum = |name| Node::parent(name).filter(|sum| sum.as_sum().1 != 0).unwrap_or(name);
    let told = Vec::from_iter(
        scene.tree.nodes().filter(|it| !it.is_token()).filter(is_told).map(with_sum),
    );
    // A sum that is there goes first, and one is added only if nothing else helps.
    let sums = told.iter().filter(|it| it.as_sum().1 == error).map(|sum| sum.shifted(-error));
    ideas.sure_if(errors.iter().all(|&it| it == error), Why::Count, sums);
    if error > 0 {
        let on_way_out = ticks(scene).filter(|it| it.siblings().iter().any(|it| it.is_jump()));
        ideas.likely(Why::ExtraTick, on_way_out.map(|tick| tick.removal()));
    }
    ideas.likely(Why::Count, from_zero(scene, error));
    if let Some((first, others)) = scene.statements(Step::Count).split_first().filter(|_| error < 0)
    {
        let moved = first.moved(*scene.round().first()?, false);
        ideas.likely(Why::Count, moved.into_iter().chain(others.iter().map(|tick| tick.removal())));
    }
    ideas.some_of(Why::Count, told.iter().map(|it| it.shifted(-error)).collect());
    told.iter().for_each(|it| ideas.likely(Why::Count, [it.shifted(-error)]));
    Some(())
}

/// A second tick, such as one for a turn. Moving the first would only make up for it.
fn ticks_twice(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    ticks(scene).nth(1)?;
    ticks(scene).for_each(|tick| ideas.likely(Why::ExtraTick, [tick.removal()]));
    Some(())
}

/// The statements that read as the one that was seen to tick, whether they ran or not.
fn ticks<'a>(scene: &Scene<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
    let seen = scene.statements(Step::Count).first().copied();
    scene.tree.nodes().filter(move |it| it.is_simple() && seen.is_some_and(|own| it.reads_as(own)))
}

/// Makes a clock that starts at `first` start at 0.
pub fn from_zero(scene: &Scene, first: i64) -> Option<Splice> {
    // A field is set under its own name.
    let clock = scene.clock()?.rsplit('.').next();
    let is_start = |&(name, value): &(Node, Node)| {
        name.text().rsplit('.').next() == clock && value.number() == Some(first)
    };
    scene.first_values().rfind(is_start).map(|(_, value)| Splice::of(value, 0))
}

/// A number that stays 0, where no clock was found.
fn never_ticks(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    // A turn above the move goes by the seconds that are over.
    let round = scene.round();
    let moves = round.iter().find(|&&it| scene.holds_any(it, &[Step::Move]));
    let top = *moves.or(round.first()).filter(|_| scene.clock().is_none())?;
    for variable in top.in_sight().filter(|variable| variable.writes().count() <= 1) {
        let tick = top.put_before(&scene.statement(scene.words.increment, &[variable.name.text()]));
        let is_zero = scene.at_start(&variable.key()).and_then(|value| value.number()) == Some(0);
        ideas.likely(Why::NeverTicks, is_zero.then_some(tick));
    }
    Some(())
}
