//! Once second X is over, the heading rotates by a quarter: left for L, and right for D.
//!
//! ```text
//! way = (way - 1) % 4;     way = (way + 3) % 4;
//! ```

use super::Check;
use super::count::from_zero;
use crate::mistakes::Mistake;
use crate::repair::directions::{Table, turned};
use crate::repair::{Ideas, Rank, Scene, Step, Why};
use crate::syntax::{Node, Splice, Tree};

pub const CHECKS: &[Check] = &[
    remainders,
    one_way,
    no_quarter,
    never_wraps,
    dropped_call,
    letters,
    skipped,
    timing,
    interval,
];

/// `-1 % 4` is −1 everywhere but in Python, and a remainder by itself changes nothing.
fn remainders(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    for node in scene.tree.nodes() {
        let Some(rest) = node.operation(&["%"]).filter(|it| it.right.number() == Some(4)) else {
            continue;
        };
        let (sum, may_sink) = (rest.left.bare(), scene.tree.dialect.has_negative_remainders());
        match sum.as_sum() {
            (way, -1) if way.binary().is_none() => {
                ideas.sure(Why::GoesNegative, may_sink.then(|| sum.shifted(4)))
            }
            (_, 0) if sum.binary().is_some() => {
                ideas.likely(Why::GoesNegative, may_sink.then(|| sum.shifted(4)))
            }
            _ => {}
        }
        let way =
            sum.binary().map(|sum| sum.left).filter(|_| node.is_in(&["expression_statement"]));
        ideas.sure(
            Why::TurnDropped,
            way.map(|way| Splice::at(node.start(), scene.tree.join(way, "=", ""))),
        );
    }
    Some(())
}

/// Whether a test of a letter decides that `node` runs.
fn is_for_letter<'a>(node: &Node<'a>) -> bool {
    let label = |it: Node<'a>| it.children().first().copied().filter(|_| it.is_case());
    let mut choices = node.ancestors().filter_map(|it| it.condition().or_else(|| label(it)));
    choices.any(|it| it.has(|it| it.letter().is_some()))
}

/// `(way + 1) % 4` for one letter, and for the other too.
fn one_way(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let remainders =
        scene.tree.nodes().filter_map(|it| it.operation(&["%"]).filter(|_| is_for_letter(&it)));
    let [one, other] = Vec::from_iter(remainders.map(|it| it.left.bare()))[..] else { return None };
    let by = |sum: Node| sum.as_sum().1;
    (by(one) % 2 != 0 && (by(one) - by(other)) % 4 == 0).then_some(())?;
    let opposite = (-by(one)).rem_euclid(4);
    for sum in [one, other] {
        ideas.likely(Why::OneWay, [sum.shifted(opposite - by(sum))]);
    }
    Some(())
}

/// A formula for one letter that turns from some headings only, as `3 - way` or `abs(way - 1) % 4`.
fn no_quarter(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let tree = scene.tree;
    for (way, value) in tree.nodes().filter(is_for_letter).filter_map(Node::setting) {
        let is_way = |it: Node| it.is_name() && it.reads_as(way);
        let mirrors = |it: Node| {
            it.operation(&["-"]).is_some_and(|it| it.left.number().is_some() && is_way(it.right))
                || it.call().is_some_and(|call| call.name.text() == "abs") && it.has(is_way)
        };
        for by in [1, 3].into_iter().filter(|_| value.has(mirrors)) {
            let splices = [Splice::of(value, turned(tree, way.text(), by))];
            ideas.likely(Why::slip(Some(Step::Turn), value, &splices), splices);
        }
    }
    Some(())
}

/// A number that goes up for one letter and down for the other, and may leave the four ways.
fn never_wraps(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let tree = scene.tree;
    // In its own statement, or in the next.
    let is_wrapped = |node: Node| {
        let own = node.statement().into_iter();
        let next =
            own.clone().filter_map(|own| own.siblings().into_iter().find(|it| it.id > own.id));
        own.chain(next.filter(|it| it.is_simple())).any(|it| it.has(|it| it.is(&["%", "%=", "&"])))
    };
    // The variable, what is added to it, and whether that is stored at once.
    let step = |node: Node<'_>| {
        let operator = node.pieces().into_iter().find(|it| it.is_token())?;
        let way = node.children().into_iter().next().filter(|it| it.is_name())?.to_string();
        let by = node.children().get(1).map_or(Some(1), |it| it.number())?;
        match operator.kind() {
            "+" | "+=" | "++" => Some((way, by, operator.kind() != "+")),
            "-" | "-=" | "--" => Some((way, -by, operator.kind() != "-")),
            _ => None,
        }
    };
    let nodes = tree.nodes().filter(is_for_letter);
    let steps = Vec::from_iter(nodes.filter_map(|node| Some((node, step(node)?))));
    let wrapped = |(node, (way, by, is_stored)): &(Node, (String, i64, bool))| {
        let has_opposite = steps.iter().any(|(_, its)| its.0 == *way && (its.1 + by) % 4 == 0);
        let sum = turned(tree, way, by.rem_euclid(4));
        let code = if *is_stored { tree.join(way, "=", sum) } else { sum };
        let brackets = node.parent().filter(|it| it.bare() == *node);
        (has_opposite && by % 4 != 0 && !is_wrapped(*node) && !wraps_by_hand(tree, way, *by))
            .then(|| Splice::of(brackets.unwrap_or(*node), code))
    };
    let is_seen = scene
        .mistakes
        .iter()
        .any(|it| matches!(it, Mistake::DirectionNotWrapped | Mistake::DirectionGoesNegative));
    ideas.sure_if(is_seen, Why::NotWrapped, steps.iter().filter_map(wrapped));
    Some(())
}

/// Whether a test tries to, for a step of `by`: `if way > 3: way = 0`. A remainder would leave it dead.
fn wraps_by_hand(tree: &Tree, way: &str, by: i64) -> bool {
    let is_bound = |it: Node| {
        let test = it.binary().filter(|it| it.compares() && it.left.as_sum().0.text() == way);
        test.and_then(|it| it.right.number()).is_some_and(|bound| (bound > 1) == (by == 1))
    };
    let statements = tree.nodes().filter(|it| it.is_if() || it.is_simple());
    let mut bounded = statements.filter(|it| it.own_parts().any(is_bound));
    bounded.any(|it| it.has(|it| it.is_assigned() && it.text() == way))
}

/// `turn(way, letter)`, whose result is not kept.
fn dropped_call(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let heading = &scene.roles.heading.as_ref()?.variables;
    let calls = scene.in_play().filter(|it| it.is_in(&["expression_statement"]) && !it.prints());
    for (node, call) in calls.filter_map(|node| Some((node, node.call()?))) {
        let way =
            call.arguments.into_iter().find(|&it| it.is_name() && scene.mentions(it, heading));
        ideas.likely(
            Why::TurnDropped,
            way.map(|way| Splice::at(node.start(), scene.tree.join(way, "=", ""))),
        );
    }
    Some(())
}

fn letters(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let is_compared =
        |it: &Node| it.ancestors().take(2).all(|it| !it.is_list() && it.kind() != "dictionary");
    let replaced = |old: char, new: char| {
        let letters =
            scene.tree.nodes().filter(is_compared).filter(move |it| it.letter() == Some(old));
        letters.map(move |it| Splice::over(it.start() + 1..it.end() - 1, new))
    };
    let right = Table::find(scene).and_then(|table| table.right_turn());
    let is_mirrored = right.is_some_and(|by| scene.seen_right_turn() == Some(4 - by));
    let starts_right = scene.drill.wrong_move() != Some(1);
    ideas.sure_if(
        is_mirrored && starts_right,
        Why::SidesSwapped,
        replaced('L', 'D').chain(replaced('D', 'L')),
    );
    let why = Why::Slip { step: Some(Step::Turn), old: "R".into(), new: "D".into() };
    ideas.sure_if(replaced('D', 'D').next().is_none(), why, replaced('R', 'D'));
    Some(())
}

/// A `continue` that only means to keep the tail, and leaves out the turn below it too.
fn skipped(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let turn = scene.unit(*scene.statements(Step::Turn).first()?, &[Step::Move, Step::Tail]);
    let skips_turn = |it: &Node| it.kind() == "continue_statement" && it.end() < turn.start();
    let skip = scene.only_when(true).into_iter().find(skips_turn)?;
    let test = skip.ancestors().find(|it| it.is_if())?;
    let rest = test.siblings().into_iter().filter(|it| it.id > test.id && it.end() < turn.start());
    let mut splices = vec![skip.removal()];
    if test.is_if_without_else() {
        splices.push(test.put_else(&Vec::from_iter(rest.clone().map(Node::lifted)).join("\n")));
        splices.extend(rest.map(Node::removal));
    }
    ideas.likely(Why::TurnSkipped, splices);
    Some(())
}

fn timing(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    use Step::*;
    scene.games.iter().find_map(|game| game.wrong_move().filter(|&second| second > 1))?;
    let unit = scene.unit(*scene.statements(Turn).first()?, &[Move, Count, Grow, Tail]);
    // The end of the round is its place, if the clock has ticked by then.
    let last = scene.round().pop().filter(|&last| last != unit);
    ideas.likely(Why::TurnMistimed, last.map_or(Vec::new(), |last| unit.moved(last, true)));
    let why = Why::Slip { step: Some(Count), old: "1".into(), new: "0".into() };
    ideas.likely(why, from_zero(scene, 1));
    scene.reorder(ideas, Rank::Likely, &Why::TurnMistimed, unit);
    for tick in scene.statements(Count) {
        scene.reorder(ideas, Rank::Likely, &Why::Order(Some(Count)), tick);
    }
    Some(())
}

/// A loop for each turn that runs X seconds, and not until second X.
fn interval(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let clock = scene.clock()?;
    let round = scene.loops.first().filter(|it| it.own_parts().all(|part| part.text() != clock))?;
    // The first turn comes in time, and the second does not.
    let is_late =
        scene.drill.wrong_move() == Some(scene.drill.puzzle.turns()[1].second() as usize + 1);
    let from_clock = |first: Node| Some(Splice::of(first, scene.tree.plus(clock, first.number()?)));
    let splice = match round.field("right").and_then(Node::call).map(|range| range.arguments) {
        Some(ends) if ends.len() == 1 => Splice::at(ends[0].start(), format!("{clock}, ")),
        Some(ends) => from_clock(*ends.first()?)?,
        None => {
            let starts = round.condition()?.variables().flat_map(|counter| counter.writes());
            starts
                .filter_map(|name| name.parent()?.setting())
                .find_map(|(_, first)| from_clock(first))?
        }
    };
    ideas.sure_if(
        is_late || scene.mistakes.contains(&Mistake::TurnTimeAsInterval),
        Why::Interval,
        [splice],
    );
    Some(())
}
