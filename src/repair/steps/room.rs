//! Each array, and a recursion, has room for the puzzle's limits.
//!
//! ```text
//! char turn[10000];        char turn[10101];
//! ```

use super::Check;
use crate::complaints::Hint;
use crate::mistakes::Mistake;
use crate::observe::{Value, Watched};
use crate::puzzle::Limits;
use crate::repair::{Ideas, Rank, Scene, Step, Why};
use crate::rule::Rule;
use crate::syntax::{Node, Splice, Variable};

pub const CHECKS: &[Check] = &[sizes, record_sizes, depth];

const SIDE: i64 = *Limits::CONTEST.size.end() as i64;
/// With a wall on each side.
const WIDEST: i64 = SIDE + 2;
/// Second 0, those up to the last turn, and a board's width to spare for a clock that runs ahead.
pub const LONGEST: i64 = 1 + *Limits::CONTEST.second.end() as i64 + SIDE;
/// A call for each second, and some to spare for those around and inside it.
const DEEPEST: i64 = 11_000;

fn sizes(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let is_seen = scene.rule == Rule::Limits || scene.mistakes.contains(&Mistake::ArrayTooSmall);
    let may_be = matches!(scene.hint(), Some(Hint::BadIndex | Hint::UndefinedIndexed));
    let constant = |size: Node| {
        size.number()
            .or_else(|| scene.tree.constant(size.as_sum().0).map(|it| it + size.as_sum().1))
    };
    // A constant is changed where it is defined.
    let widened = |size: Node| Splice::of(scene.tree.definition(size).unwrap_or(size), WIDEST);
    let lengthened = |size: Node| {
        let brackets = size.parent().filter(|it| it.bare() == size);
        Splice::of(brackets.unwrap_or(size), LONGEST)
    };

    let has_walls = |first: i64, rows: Node| {
        first == 0 || rows.as_sum().1 >= first && !scene.statements(Step::Wall).is_empty()
    };
    let is_making = |it: &Node| {
        it.setting().is_some()
            || it.fills(&["declarator"]) && it.is_in(&["declaration", "field_declaration"])
    };
    for making in scene.tree.nodes().filter(is_making) {
        let array = making.leading_name().and_then(Node::variable);
        // C and C++ write a late turn past the end of its table, and say nothing.
        let is_by_second =
            |it: Variable| scene.roles.turns.contains(&it.key()) && !lists_turns(scene, it);
        let is_silent = scene.tree.dialect.leaves_rubbish() && array.is_some_and(is_by_second);
        if !(is_seen || may_be || is_silent) {
            continue;
        }
        let has_crashed =
            scene.crash.is_some_and(|it| it.own_parts().any(|it| it.variable() == array));
        match scene.tree.dialect.sizes(making)[..] {
            [rows, columns] if rows.reads_as(columns) => match constant(rows) {
                Some(10..WIDEST) => {
                    let mut splices = vec![widened(rows), widened(columns)];
                    splices.dedup();
                    ideas.sure_if(is_seen, Why::RoomForBoard, splices);
                }
                Some(_) => {}
                // More rows than the walls let through would only hide a stray index.
                None if scene.roles.origin().is_some_and(|first| has_walls(first, rows)) => {}
                None => (1..=2).for_each(|more| {
                    ideas.likely(Why::RoomFromOne, [rows, columns].map(|it| it.shifted(more)))
                }),
            },
            // A board is square.
            [rows, columns] if rows.as_sum().0.reads_as(columns.as_sum().0) => {
                let mut sides = [rows, columns];
                sides.sort_by_key(|side| side.as_sum().1);
                let widened = sides[0].shifted(sides[1].as_sum().1 - sides[0].as_sum().1);
                ideas.sure_if(has_crashed, Why::NotSquare, [widened]);
            }
            // Room beyond the last turn would hide a look at one that is not there.
            [length, ..] if array.is_some_and(|it| lists_turns(scene, it)) => {
                let is_tight = matches!(constant(length), Some(10..=SIDE));
                ideas.add(Rank::Common, Why::RoomForItems, is_tight.then(|| widened(length)));
            }
            // A ring needs room for the longest snake. With more, it would never wrap, rightly or not.
            [length, ..] if array.is_some_and(is_ring) => {
                let is_area = length.has(|it| it.is(&["*", "**"]));
                let may_be_tight =
                    constant(length).map_or(!is_area, |it| (10..WIDEST).contains(&it));
                ideas.likely(Why::RoomForItems, may_be_tight.then(|| widened(length)));
            }
            [length, ..] => match constant(length) {
                Some(..10 | LONGEST..) => {}
                Some(..WIDEST) => {
                    ideas.likely(Why::RoomForItems, [widened(length)]);
                    ideas.likely(Why::RoomForSeconds, [lengthened(length)]);
                }
                size => {
                    let is_sure = is_seen && (size.is_some() || has_crashed);
                    ideas.sure_if(is_sure, Why::RoomForSeconds, [lengthened(length)]);
                }
            },
            [] => {}
        }
    }
    Some(())
}

/// Whether an index into it goes back to the start: by a remainder, or under a test of that index.
fn is_ring(array: Variable) -> bool {
    let goes_back = |write: Node| {
        let Some(statement) = write.statement().filter(|it| it.is_simple()) else { return false };
        let test = statement.ancestors().find(|it| it.is_statement()).filter(|it| it.is_if());
        let asks =
            |test: Node| test.binary().is_some_and(|it| it.left.has(|it| it.reads_as(write)));
        let is_reset =
            write.parent().and_then(Node::setting).is_some_and(|(_, it)| it.number().is_some());
        statement.has(|it| it.is(&["%", "%="]))
            || is_reset && test.and_then(Node::condition).is_some_and(asks)
    };
    let mut indices = array.uses().filter_map(|it| Some(it.parent()?.subscript()?.1));
    indices.any(|index| {
        index.has(|it| it.kind() == "%") || index.variables().any(|it| it.writes().any(goes_back))
    })
}

/// `new String[size][count]`, for `count` turns of two parts each.
fn record_sizes(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let crash = scene.crash?;
    let (name, _) = crash.own_parts().find_map(Node::cell)?;
    let cells = scene.tree.nodes().filter_map(Node::cell).filter(|(it, _)| it.reads_as(name));
    let parts: Vec<i64> = cells.map(|(_, [_, part])| part.number()).collect::<Option<_>>()?;
    let needed = parts.into_iter().max()? + 1;
    let making = name.variable()?.writes().last()?.parent()?;
    let [length, width] = scene.tree.dialect.sizes(making)[..] else { return None };
    let mut resize = |old: Node, new: String| {
        let why = Why::Slip { step: None, old: format!("[{old}]"), new: format!("[{new}]") };
        ideas.sure(why, [Splice::of(old, new)]);
    };
    if width.number() < Some(needed) {
        resize(width, needed.to_string());
    }
    let count = crash.loop_around()?.condition()?.operation(&["<"])?.right;
    if length.is_name() && !scene.is_in_play(crash) && count.makes_sense_at(making) {
        resize(length, count.to_string());
    }
    Some(())
}

/// Python allows 1,000 calls in one another, unless it is told otherwise.
fn depth(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (tree, [module, setter]) = (scene.tree, scene.words.depth_setter?);
    let is_seen = scene.rule == Rule::Limits || scene.mistakes.contains(&Mistake::RecursionTooDeep);
    let recursion = tree.nodes().find(|it| is_seen && it.is_recursive())?;
    let splice = match tree.nodes().filter_map(Node::call).find(|it| it.name.text() == setter) {
        Some(call) => Splice::of(*call.arguments.first()?, DEEPEST),
        None => {
            let (import, call) =
                (format!("import {module}"), format!("{module}.{setter}({DEEPEST})"));
            let outermost = recursion.outwards().filter(|it| it.parent().is_some()).last()?;
            outermost.put_before(&if tree.has_line(&import) {
                call
            } else {
                format!("{import}\n{call}")
            })
        }
    };
    ideas.sure(Why::RoomForCalls, [splice]);
    Some(())
}

/// Whether it holds the turns one after another. In a table by second, both items would be blank.
fn lists_turns(scene: &Scene, array: Variable) -> bool {
    let held = scene.at_start(&array.key()).filter(|_| scene.roles.turns.contains(&array.key()));
    let has_one_for_each = |game: &Watched| {
        let items = game.trace.value(&array.key(), game.end_of(0, false)).map(Value::items);
        items.is_some_and(|it| it.count() == game.puzzle.turns().len())
    };
    held.is_some_and(|turns| turns.item(1) != turns.item(7))
        || scene.seen.drills.iter().all(has_one_for_each)
}
