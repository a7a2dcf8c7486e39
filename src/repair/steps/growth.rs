//! Where every cell moves on and a meal adds one at the tail, that one is where the tail just was.
//!
//! ```text
//! body.append((r - dr[way], c - dc[way]))    body.append((tail_row, tail_column))
//! ```

use super::Check;
use crate::observe::Shape;
use crate::repair::forms::Spelt;
use crate::repair::{Ideas, Scene, Why};
use crate::syntax::{End, Node, Use, fill};

pub const CHECKS: &[Check] = &[at_the_old_tail];

fn at_the_old_tail(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (list, meals) = (scene.list()?, scene.only_when(true));
    let is_for_meal =
        |(call, _): &(Node, _)| call.statement().is_some_and(|it| meals.contains(&it));
    let (call, end) = scene.uses_of_list(Use::Add).into_iter().find(is_for_meal)?;
    let (growth, top) = (call.statement()?, *scene.round().first()?);
    let tail = scene.parts_of(&scene.at_end(&list.variables[0], Use::Look, end)?)?;
    let names = ["tail_row", "tail_column"];
    let is_at_tail =
        matches!(list.shape, Shape::Chain { head_last, .. } if head_last == (end == End::Front));
    (is_at_tail && names.iter().all(|name| growth.resolve(name).is_none())).then_some(())?;

    let kept = [0, 1].map(|at| {
        let name = fill(scene.words.new_number, &[names[at]]);
        scene.tree.sentence(scene.tree.join(name, "=", &tail.coordinates[at]))
    });
    let addition = scene.addition(&Spelt { coordinates: names.map(String::from), ..tail })?;
    // What only served to work the wrong cell out goes too.
    let item = call.call()?.arguments.pop()?.variable();
    let earlier = growth.siblings().into_iter().filter(|it| it.id < growth.id);
    let idle = earlier.filter(|it| it.variables().any(|used| Some(used) == item));
    let splices = [top.put_before(&kept.join("\n")), growth.replace(&addition)];
    ideas.likely(Why::GrowsElsewhere, idle.map(Node::removal).chain(splices));
    Some(())
}
