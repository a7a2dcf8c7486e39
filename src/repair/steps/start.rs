//! The snake starts on the first cell, one cell long, and that cell is body.
//!
//! ```text
//! body = deque([(0, 0)])   body = deque([(0, 0)])
//!                          grid[0][0] = BODY
//! ```

use crate::observe::{Kind, START, Shape, Value};
use crate::repair::Why;
use crate::repair::forms::Spelt;
use crate::repair::ideas::{Ideas, Rank};
use crate::repair::scene::Scene;
use crate::syntax::{Node, Splice, Use};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    start_cell(scene, ideas);
    start_place(scene, ideas);
    cell_form(scene, ideas);
    visit_time(scene, ideas);
}

/// Puts `code` just before the game, behind the last statement that sets `variables` up if that is there.
pub fn put_before_game(scene: &Scene, variables: &[String], code: &str) -> Option<Splice> {
    let game = scene.seen.drills.first()?;
    let outer = game.trace.stack(scene.tree, game.seconds.get(1)?.steps.start).flat_map(|it| {
        let function = it.function();
        it.outwards().take_while(move |outer| Some(*outer) != function)
    });
    let main = scene.main_loop()?;
    let first = outer.filter(|it| it.is_loop()).last().filter(|_| !main.is_function());
    let first =
        first.or_else(|| game.trace.stack(scene.tree, game.seconds[1].steps.start).nth(1))?;
    let first = first.outwards().find(|it| !it.is_in(&["labeled_statement"]))?;
    let sets_up = |it: &Node| it.id < first.id && it.is_simple() && scene.mentions(*it, variables);
    let setter = first.siblings().into_iter().rfind(sets_up);
    let is_last_word = |setter: &Node| {
        first.siblings().iter().all(|it| !(setter.id < it.id && it.id < first.id && it.is_loop()))
    };
    Some(
        setter.filter(is_last_word).map_or_else(|| first.put_before(code), |it| it.put_after(code)),
    )
}

fn start_cell(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (game, start) = (scene.seen.drills.first()?, Spelt::start(scene.roles.origin()?));
    let all = Vec::from_iter(scene.roles.bodies.iter().flat_map(|it| it.reading.variables.clone()));
    for (body, held) in scene.roles.bodies.iter().zip(&game.seconds[0].bodies) {
        let (reading, held) = (&body.reading, held.clone().unwrap_or_default());
        if held.is_empty() && body.has_head {
            let code = match &reading.shape {
                Shape::Marked(mark) => Some(scene.write(reading, &start, mark)),
                Shape::Chain { .. } => scene.addition(&start),
                _ => None,
            };
            // A list that gets the start cell late, as at a first meal, is not short.
            let is_short = game.seconds.get(1)?.bodies.iter().flatten().any(Vec::is_empty)
                || reading.is_grid();
            let splice = code.and_then(|code| put_before_game(scene, &all, &code));
            ideas.add(Rank::sure_if(is_short), Why::StartCell, splice);
        } else if held.len() > 1 && !reading.is_grid() {
            let early =
                scene.uses_of_list(Use::Add).into_iter().filter(|&(it, _)| !scene.is_in_play(it));
            for statement in early.filter_map(|(it, _)| it.statement()).rev() {
                ideas.likely(Why::StartsLong, [statement.removal()]);
            }
        }
    }
    Some(())
}

/// A head that starts on (1,1) of a board that is counted from 0, or the reverse.
fn start_place(scene: &Scene, ideas: &mut Ideas) {
    let before_game = || {
        scene.tree.nodes().filter(|&it| !scene.is_in_play(it) && !it.ancestors().any(Node::is_loop))
    };
    let heads = scene
        .nodes(&scene.roles.statements.moves)
        .flat_map(Node::subtree)
        .filter_map(Node::variable);
    let heads = Vec::from_iter(heads.filter(|it| {
        it.uses().all(|name| {
            name.parent().is_none_or(|it| {
                it.subscript().is_none_or(|(_, index)| {
                    index != name
                        || it.parent().is_some_and(|it| it.cell().is_some())
                        || it.cell().is_some()
                })
            })
        })
    }));
    let settings = before_game()
        .flat_map(Node::settings)
        .filter(|(name, _)| name.variable().is_some_and(|it| heads.contains(&it)));
    let pairs = before_game().map(Node::items).filter(|two| {
        two.len() == 2 && two.iter().all(|it| it.number().is_some_and(|it| it == 0 || it == 1))
    });
    let is_in_table =
        |item: &Node| item.ancestors().take(3).any(|it| it.is_list() && it.children().len() > 3);
    let all = Vec::from_iter(
        settings
            .map(|(_, value)| value)
            .chain(pairs.flatten().filter(|it| !is_in_table(it)))
            .filter(|it| it.number().is_some()),
    );
    let is_off =
        scene.seen.drills.iter().all(|game| game.seconds[0].head.is_none_or(|it| it != START));
    for origin in [0, 1] {
        let mut splices = Vec::from_iter(
            all.iter().filter(|it| it.number() != Some(origin)).map(|&it| Splice::of(it, origin)),
        );
        splices.sort_by_key(|it| it.range.start);
        splices.dedup();
        ideas.add(if is_off { Rank::Likely } else { Rank::Common }, Why::StartPlace, splices);
    }
}

/// In Python a tuple never equals a list, so all cells must have the form of those that are sought.
fn cell_form(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    for node in scene.tree.nodes() {
        let Some(test) =
            node.binary().filter(|it| it.operator.is(&["in", "not in"]) && it.left.is_list())
        else {
            continue;
        };
        let (game, step) =
            scene.when(node.statement()?).unwrap_or((&scene.seen.drills[0], usize::MAX));
        let Some(held) = scene.value(test.right, game, step) else { continue };
        let (kind, [open, close]) = if test.left.kind() == "list" {
            (Kind::List, ["[", "]"])
        } else {
            (Kind::Tuple, ["(", ")"])
        };
        if held.items().all(|it| matches!(it, Value::Group(its, _) if *its == kind)) {
            continue;
        }
        let fills = scene.tree.nodes().filter(|it| {
            it.is_simple() && it.leading_name().is_some_and(|name| name.text() == test.right.text())
        });
        let splices =
            fills.flat_map(Node::subtree).filter_map(|it| match (it.call(), &it.children()[..]) {
                (Some(call), _) if ["list", "tuple"].contains(&call.name.text()) => {
                    Some(Splice::of(call.name, test.left.kind()))
                }
                // `deque((0, 0))` holds two numbers, and no cell.
                (Some(call), _)
                    if call.arguments.len() == 1
                        && call.receiver.is_none()
                        && call.arguments[0]
                            .items()
                            .iter()
                            .filter(|it| it.number().is_some())
                            .count()
                            == 2 =>
                {
                    None
                }
                (None, [a, b]) if it.is(&["list", "tuple"]) => {
                    let is_bare = it.parent().is_some_and(|all| {
                        all.is_arguments()
                            && all
                                .parent()
                                .and_then(Node::call)
                                .is_some_and(|call| call.receiver.is_none())
                    });
                    Some(Splice::of(
                        it,
                        if is_bare {
                            format!("[{open}{a}, {b}{close}]")
                        } else {
                            format!("{open}{a}, {b}{close}")
                        },
                    ))
                }
                _ => None,
            });
        ideas
            .sure(Why::CellForm, splices.filter(|it| scene.tree.text[it.range.clone()] != it.text));
    }
    Some(())
}

/// In a grid of visit times, second 0 looks like a cell that was never visited.
fn visit_time(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let grid = scene.grid().filter(|it| matches!(it.shape, Shape::Filled { .. }))?;
    for node in scene.nodes(&scene.roles.statements.body_tests).flat_map(Node::own_parts) {
        let is_visited = |test: &crate::syntax::Binary| {
            test.operator.is(&["!=", ">"]) && test.right.number() == Some(0)
        };
        let cell = node.binary().filter(is_visited).map_or(node, |it| it.left);
        let Some((_, [row, column])) =
            cell.cell().filter(|(it, _)| scene.spells(*it, &grid.variables[0]))
        else {
            continue;
        };
        if node.parent()?.binary().is_some_and(|it| it.joins()) {
            let [row, column] = [row, column].map(|it| scene.tree.join(it, "==", grid.axes.origin));
            ideas.likely(
                Why::StartCell,
                [Splice::of(
                    node,
                    format!("({node} {} ({row} {} {column}))", scene.words.or, scene.words.and),
                )],
            );
        }
    }
    Some(())
}
