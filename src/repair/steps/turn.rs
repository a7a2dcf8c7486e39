//! Once second X is over, the heading rotates by a quarter: left for L, and right for D.
//!
//! ```text
//! way = (way - 1) % 4;     way = (way + 3) % 4;
//! ```

use super::moving::{Table, seen_turn};
use crate::mistakes::Mistake;
use crate::observe::spelling;
use crate::puzzle::Side;
use crate::repair::ideas::{Ideas, Rank};
use crate::repair::scene::Scene;
use crate::repair::{Step, Why};
use crate::syntax::{Node, Splice};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    for node in scene.tree.nodes().filter(|&it| scene.is_in_play(it) || it.function().is_some()) {
        goes_negative(scene, node, ideas);
        dropped(scene, node, ideas);
    }
    sides(scene, ideas);
    rotation(scene, ideas);
    timing(scene, ideas);
    interval(scene, ideas);
}

/// `-1 % 4` is −1 everywhere but in Python.
fn goes_negative(scene: &Scene, node: Node, ideas: &mut Ideas) -> Option<()> {
    let rest =
        node.binary().filter(|it| it.operator.kind() == "%" && it.right.number() == Some(4))?;
    let sum = rest.left.bare().binary().filter(|_| scene.tree.dialect.has_negative_remainders())?;
    match (sum.operator.kind(), sum.right.number()) {
        ("-", Some(1)) if sum.left.binary().is_none() => {
            ideas.sure(Why::GoesNegative, [Splice::of(sum.operator, "+"), Splice::of(sum.right, 3)])
        }
        ("+", None) => ideas.likely(
            Why::GoesNegative,
            [Splice::of(rest.left.bare(), scene.plus(rest.left.bare().text(), 4))],
        ),
        _ => {}
    }
    Some(())
}

/// A statement that works the new heading out, and does not keep it.
fn dropped(scene: &Scene, node: Node, ideas: &mut Ideas) -> Option<()> {
    let compass = scene
        .roles
        .heading
        .as_ref()
        .filter(|_| scene.roles.statements.turns.is_empty() || node.binary().is_some())?;
    let is_worked_out = node.binary().is_some_and(|it| it.operator.kind() == "%")
        || node.call().is_some_and(|it| it.receiver.is_none()) && !node.prints();
    if node.is_in(&["expression_statement"])
        && is_worked_out
        && scene.mentions(node, &compass.variables)
    {
        let code = scene.tree.join(spelling(&compass.variables[0]), "=", node);
        ideas.add(
            Rank::sure_if(node.binary().is_some()),
            Why::TurnDropped,
            [Splice::of(node, code)],
        );
    }
    Some(())
}

fn sides(scene: &Scene, ideas: &mut Ideas) {
    let letters = Vec::from_iter(
        scene
            .tree
            .nodes()
            .filter(|it| !it.ancestors().any(|it| it.is_list() || it.kind() == "dictionary"))
            .filter_map(|it| Some((it, it.letter()?))),
    );
    let written = |node: Node, letter: char| Splice::over(node.start() + 1..node.end() - 1, letter);
    let is_mirrored = Table::find(scene).and_then(|it| it.right_turn()).is_some_and(|by| {
        seen_turn(scene, Side::Left) == Some(by) && seen_turn(scene, Side::Right) == Some(4 - by)
    });
    let starts_right = scene.seen.drills.iter().all(|game| scene.wrong_move(game) != Some(1));
    let exchanged = letters.iter().filter_map(|&(node, letter)| {
        Some(written(node, ['D', 'L'][['L', 'D'].iter().position(|&it| it == letter)?]))
    });
    ideas.add(Rank::sure_if(is_mirrored && starts_right), Why::SidesSwapped, exchanged);
    if letters.iter().all(|&(_, letter)| letter != 'D') {
        let why = Why::Slip { step: Some(Step::Turn), old: "R".into(), new: "D".into() };
        ideas.sure(
            why,
            letters
                .iter()
                .filter(|&&(_, letter)| letter == 'R')
                .map(|&(node, _)| written(node, 'D')),
        );
    }
}

/// Each statement that sets the index becomes a quarter turn to the side for which it ran.
fn rotation(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let right = Table::find(scene)?.right_turn()?;
    let quarter = |way: &str, side| {
        let sum = scene.tree.join(way, "+", if side == Side::Right { right } else { 4 - right });
        scene.tree.join(format!("({sum})"), "%", 4)
    };
    let mut splices = Vec::new();
    for statement in scene.nodes(&scene.roles.statements.turns).filter(|it| it.is_simple()) {
        let ran_for = |side| {
            scene.games().any(|game| {
                let turns = game.puzzle.turns().iter().filter(|turn| turn.side() == side);
                let mut seconds = turns.filter_map(|turn| game.seconds.get(turn.second() as usize));
                seconds.any(|second| {
                    game.trace.steps[second.steps.clone()].iter().any(|it| it.place == statement.id)
                })
            })
        };
        let expression = *statement.children().first()?;
        let way = expression.subtree().find(|it| it.is_assigned())?.text();
        let choice = expression.subtree().find(|it| it.condition().is_some());
        let splice =
            match (ran_for(Side::Left), ran_for(Side::Right), choice.and_then(Node::condition)) {
                (true, true, Some(test)) => {
                    let first = if test.subtree().any(|it| it.letter() == Some('L')) {
                        [Side::Left, Side::Right]
                    } else {
                        [Side::Right, Side::Left]
                    };
                    let [yes, no] = first.map(|side| quarter(way, side));
                    Splice::of(
                        expression,
                        scene.tree.join(
                            way,
                            "=",
                            crate::syntax::fill(scene.words.choice, &[test.text(), &yes, &no]),
                        ),
                    )
                }
                (true, false, _) => {
                    Splice::of(expression, scene.tree.join(way, "=", quarter(way, Side::Left)))
                }
                (false, true, _) => {
                    Splice::of(expression, scene.tree.join(way, "=", quarter(way, Side::Right)))
                }
                _ => continue,
            };
        ideas.likely(Why::Rotation, [splice.clone()]);
        splices.push(splice);
    }
    ideas.likely(Why::Rotation, splices);
    Some(())
}

fn timing(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let all = &scene.roles.statements;
    let is_mistimed = |mistake: &Mistake| {
        matches!(
            mistake,
            Mistake::TurnTooEarly | Mistake::TurnTooLate | Mistake::TurnSkippedWhenEating
        )
    };
    let is_seen = scene.mistakes.iter().any(is_mistimed)
        || scene.games().any(|game| scene.wrong_move(game).is_some_and(|it| it > 1));
    let turn = scene.nodes(&all.turns).next().filter(|_| is_seen)?;
    let unit = scene.unit(turn, &[&all.moves, &all.ticks, &all.growths, &all.tails]);
    let why = Why::Order(Some(Step::Turn));
    // The end of the round is its place, if the clock has ticked by then.
    ideas.likely(
        why.clone(),
        crate::repair::forms::moved(
            unit,
            scene.round().pop().filter(|&it| it != unit).unwrap_or(unit),
            true,
        ),
    );
    scene.reorder(ideas, Rank::Likely, &why, unit);
    for tick in scene.nodes(&all.ticks) {
        scene.reorder(ideas, Rank::Likely, &Why::Order(Some(Step::Count)), tick);
    }
    Some(())
}

/// A loop for each turn that runs X seconds, and not until second X.
fn interval(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (clock, round, game) =
        (scene.roles.clock.as_ref()?, scene.main_loop()?, &scene.seen.drills[0]);
    let turn = game.puzzle.turns()[0].second() as usize;
    (!round.own_parts().any(|it| scene.spells(it, clock))).then_some(())?;
    // The first turn comes in time, and the second does not.
    let is_seen = scene.wrong_move(game) == Some(game.puzzle.turns()[1].second() as usize + 1)
        && game.seconds.len() > turn;
    let rank = Rank::sure_if(is_seen || scene.mistakes.contains(&Mistake::TurnTimeAsInterval));
    let clock = spelling(clock);
    let range = round.field("right").and_then(Node::call).filter(|it| it.name.text() == "range");
    let counter = round.condition().into_iter().flat_map(Node::subtree).filter_map(Node::variable);
    let start = counter
        .flat_map(|it| it.uses())
        .filter_map(|it| it.parent()?.setting())
        .find(|(_, value)| value.number().is_some_and(|it| it <= 1));
    match (range.as_ref().map(|it| &it.arguments[..]), start) {
        (Some(&[seconds]), _) => {
            ideas.add(rank, Why::Interval, [Splice::of(seconds, format!("{clock}, {seconds}"))])
        }
        (Some(&[first, ..]), _) | (None, Some((_, first))) => {
            ideas.add(rank, Why::Interval, [Splice::of(first, scene.plus(clock, first.number()?))])
        }
        _ => {}
    }
    Some(())
}
