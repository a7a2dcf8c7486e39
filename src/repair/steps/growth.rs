//! A list that loses a cell in each second must gain one. Where every cell moves on and a meal adds
//! one at the tail, that one is where the tail just was.
//!
//! ```text
//! else:                    else:
//!     body.popleft()           body.append((r, c))
//!                              body.popleft()
//! ```

use super::Check;
use crate::observe::{Kind, Shape, Value, Watched};
use crate::repair::forms::Spelt;
use crate::repair::{Ideas, Scene, Why};
use crate::syntax::{End, Node, Splice, Use, fill};

pub const CHECKS: &[Check] = &[runs_empty, at_the_old_tail];

/// Such a list is soon empty, and so is never known as the body.
fn runs_empty(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let is_other = |it: Node| scene.mentions(it, &scene.roles.turns) || !it.is_name();
    let takes = scene.in_play().filter(|it| it.does(Use::Take));
    let (take, list) =
        takes.filter_map(|it| Some((it, it.call()?.receiver?))).find(|it| !is_other(it.1))?;
    let key = list.variable()?.key();
    let is_emptied = |game: &&Watched| {
        let at_tops =
            game.seconds.iter().skip(1).filter_map(|it| game.trace.value(&key, it.steps.end));
        at_tops.into_iter().any(|it| it.items().next().is_none())
    };
    scene.games.iter().copied().find(is_emptied)?;

    let adds = |it: &Node| {
        it.does(Use::Add)
            && it.call().and_then(|it| it.receiver).is_some_and(|it| it.reads_as(list))
    };
    let (own, early): (Vec<_>, Vec<_>) =
        scene.tree.nodes().filter(adds).partition(|&it| scene.is_in_play(it));
    let other_end = match scene.words.queue_use(take)?.1 {
        End::Front => End::Back,
        End::Back => End::Front,
    };
    let of_cell = |[first, second]: [&String; 2]| match early.first() {
        Some(&call) => {
            let places = scene.added_by(call)?;
            Some(call.rewritten(&[Splice::of(places[0], first), Splice::of(places[1], second)]))
        }
        None => {
            let is_list =
                matches!(scene.at_start(&key)?.items().next()?, Value::Group(Kind::List, _));
            let item = fill(if is_list { "[$0, $1]" } else { scene.words.pair }, &[first, second]);
            scene.adding(&key, other_end, &item)
        }
    };
    let around = take
        .statement()?
        .outwards()
        .take_while(|it| !scene.loops.contains(it) && !it.is_function());
    for place in around.filter(|it| it.is_statement()) {
        let mut codes =
            Vec::from_iter(own.iter().filter(|it| it.makes_sense_at(place)).map(Node::to_string));
        if let Some(Spelt { coordinates: [row, column], .. }) =
            scene.new_head(place).filter(|_| own.is_empty())
        {
            codes.extend([[&row, &column], [&column, &row]].into_iter().filter_map(of_cell));
        }
        for code in codes.into_iter().map(|code| scene.tree.sentence(code)) {
            ideas.likely(Why::HeadNotBody { is_meal: false }, [place.put_before(&code)]);
            ideas.likely(Why::HeadNotBody { is_meal: false }, [place.put_after(&code)]);
        }
    }
    Some(())
}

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
