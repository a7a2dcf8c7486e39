//! The snake starts on the first cell, one cell long, and that cell is body.
//!
//! ```text
//! body = deque([(0, 0)])   body = deque([(0, 0)])
//!                          grid[0][0] = BODY
//! ```

use super::Check;
use crate::observe::{Kind, Reading, Shape, Value, root_name};
use crate::repair::forms::{Spelt, name};
use crate::repair::{Ideas, Scene, Step, Why};
use crate::rule::Rule;
use crate::syntax::{Binary, Node, Splice, Use, Variable, squeezed};

pub const CHECKS: &[Check] = &[
    on_list,
    on_grid,
    like_any_cell,
    start_place,
    shared_cell,
    flat_cell,
    cell_form,
    never_visited,
    too_young,
    later_times,
];

/// Puts `code` before the game: behind the last statement that sets the body up, if that is near.
pub fn put_before_game(scene: &Scene, code: &str) -> Option<Splice> {
    let (game, bodies) = (scene.game()?, &scene.roles.bodies);
    let earlier = game.siblings().into_iter().filter(|it| it.id < game.id).rev();
    let sets_up = |it: &Node| {
        it.leading_name().is_some_and(|name| root_name(code) == name.text())
            || bodies.iter().any(|body| scene.mentions(*it, &body.reading.variables))
    };
    let setter = earlier.take_while(|it| it.is_simple()).find(sets_up);
    Some(setter.map_or_else(|| game.put_before(code), |setter| setter.put_after(code)))
}

/// How many cells a body has before the first move, if the start cell should be one and is not the only one.
fn wrong_count(scene: &Scene, reading: &Reading) -> Option<usize> {
    let body = scene.roles.bodies.iter().position(|it| it.reading == *reading && it.has_head)?;
    let held = scene.drill.seconds[0].bodies[body].clone().unwrap_or_default();
    (held != [crate::observe::START]).then_some(held.len())
}

fn on_list(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (list, start) = (scene.list()?, Spelt::start());
    let early = scene.uses_of_list(Use::Add).into_iter().filter(|&(it, _)| !scene.is_in_play(it));
    match (wrong_count(scene, list)?, early.last()) {
        (0, _) => ideas.sure(Why::StartCell, put_before_game(scene, &scene.addition(&start)?)),
        (1, Some((call, _))) => {
            let places = scene.added_by(call)?.into_iter().zip(scene.in_terms_of(list, &start));
            ideas.sure(Why::StartPlace, places.map(|(old, new)| Splice::of(old, new)));
        }
        (_, last) => ideas.sure(Why::StartsLong, [last?.0.statement()?.removal()]),
    }
    Some(())
}

fn on_grid(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let grid = scene.grid()?;
    let (Shape::Marked(mark), _) = (&grid.shape, wrong_count(scene, grid)?) else { return None };
    let code = scene.write(grid, &Spelt::start(), mark);
    // A mark on another cell is put right, and gets no second beside it.
    let is_stray = |&it: &Node| {
        let marks =
            scene.written(grid, it).is_some_and(|(_, value)| value.text() == scene.literal(mark));
        marks && !scene.is_in_play(it) && it.loop_around().is_none()
    };
    let stray = scene.tree.nodes().find(is_stray);
    ideas.sure(Why::StartCell, stray.map(|it| it.replace(&code)));
    ideas.sure_if(stray.is_none(), Why::StartCell, put_before_game(scene, &code));
    Some(())
}

/// Where no grid was understood: each thing that the game does to a cell, done to the start cell.
fn like_any_cell(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    // A head that is read from an empty list gets nowhere.
    let game =
        scene.game().filter(|_| scene.rule == Rule::StartCell || scene.drill.seconds.len() <= 2)?;
    for statement in scene.in_play().filter(|it| it.is_in(&["expression_statement"])) {
        let (pair, value) = match statement.setting() {
            // That frees a cell.
            Some((_, value)) if value.number() == Some(0) => continue,
            // The start cell has none before it.
            Some((_, value)) if value.has_cell() => continue,
            Some((target, value)) if target.subscript().is_some() => (target.pair(), Some(value)),
            _ if statement.adds() && !is_born_filled(scene, statement) => {
                (scene.added_by(statement), None)
            }
            _ => continue,
        };
        let is_in_sight = |it: Node| it.makes_sense_at(game);
        let on_start = |pair: [Node; 2], origin: i64| {
            statement.rewritten(&pair.map(|it| Splice::of(it, origin)))
        };
        let codes = match pair.filter(|_| value.is_none_or(is_in_sight)) {
            Some(pair) => vec![on_start(pair, 0), on_start(pair, 1)],
            None if is_in_sight(statement) => {
                vec![statement.to_string(), before_move(scene, statement)]
            }
            None => Vec::new(),
        };
        // A row and a column may each have a statement.
        let next = statement.statement()?.siblings().into_iter().find(|it| it.id > statement.id);
        let stores_head = |it: Node| {
            let set = it.find(|it| it.setting().is_some()).and_then(Node::setting);
            let held =
                set.filter(|(it, _)| it.subscript().is_some()).and_then(|it| it.1.variable());
            held.is_some_and(|it| scene.roles.is_head(&it.key())) && is_in_sight(it)
        };
        let both = next.filter(|&it| stores_head(statement) && stores_head(it));
        let both = both.map(|next| format!("{}\n{next}", scene.tree.sentence(statement)));
        for code in codes.into_iter().map(|it| scene.tree.sentence(it)).chain(both) {
            ideas.likely(Why::StartCell, put_before_game(scene, &code));
        }
    }
    Some(())
}

/// Whether the list that `call` adds to has a cell before the game. A second would hide a fault.
fn is_born_filled(scene: &Scene, call: Node) -> bool {
    let list_of = |it: Node<'_>| it.call()?.receiver?.variable().map(Variable::key);
    let first = list_of(call).and_then(|list| scene.drill.trace.history(&list).first());
    let mut early = scene.tree.nodes().filter(|&it| it.adds() && !scene.is_in_play(it));
    first.is_some_and(|change| change.value.items().next().is_some())
        || early.any(|it| list_of(it) == list_of(call))
}

/// With `cell` for `next`, where the game goes on by `cell = next`.
fn before_move(scene: &Scene, code: Node) -> String {
    let earlier = |name: Node| {
        let mut stores = scene.in_play().filter_map(Node::setting);
        let (old, _) =
            stores.find(|(old, new)| old.is_name() && new.is_name() && new.reads_as(name))?;
        Some(Splice::of(name, old))
    };
    code.rewritten(&Vec::from_iter(code.subtree().filter(|it| it.is_name()).filter_map(earlier)))
}

/// A head that starts on (1,1) of a board that is counted from 0, or the reverse.
fn start_place(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let moves = scene.statements(Step::Move).into_iter().flat_map(Node::subtree);
    let steps = moves.filter_map(|it| it.operation(&["+"]).or(it.assignment()));
    let heads = Vec::from_iter(steps.filter_map(|sum| sum.left.variable()));
    let is_head = |name: Node| name.variable().is_some_and(|it| heads.contains(&it));
    let values = scene.first_values().filter(|&(name, _)| is_head(name)).map(|(_, value)| value);
    let is_in_table = |it: Node| it.parent().is_some_and(|all| all.items().len() > 3);
    let cells = scene.tree.nodes().filter(|&it| !scene.is_in_play(it) && !is_in_table(it));
    let cells = cells
        .filter_map(Node::pair)
        .filter(|[a, b]| a.number().is_some() && a.number() == b.number());
    let mut places = Vec::from_iter(values.chain(cells.flatten()));
    places.sort_by_key(|place| place.id);
    places.dedup();
    for origin in [0, 1] {
        let others = places.iter().filter(|place| place.number() == Some(1 - origin));
        ideas.likely(Why::StartPlace, others.map(|&place| Splice::of(place, origin)));
    }
    Some(())
}

/// The body is given the head itself, which then moves on, and not a copy of its place.
fn shared_cell(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let is_moved = |name: &Node| {
        let is_part = |it: Node| {
            it.subscript().or(it.member()).is_some_and(|(whole, _)| whole.reads_as(*name))
        };
        name.is_name() && scene.in_play().any(|it| it.is_assigned() && is_part(it))
    };
    let copy = |name: Node| {
        let made = name.variable()?.name.parent()?.setting()?.1;
        match scene.is_in_play(name) {
            _ if scene.is_in_play(made) => None,
            true => made.is(&["list"]).then(|| Splice::of(name, format!("{name}[:]"))),
            false => Some(Splice::of(name, made)),
        }
    };
    let added = scene.tree.nodes().filter(|it| it.does(Use::Add));
    let items = added.filter_map(|it| it.call()?.arguments.pop());
    let lists = scene.tree.nodes().filter(|it| it.is_list()).map(Node::children);
    let only_items = lists.filter(|items| items.len() == 1).flatten();
    ideas.likely(Why::SharedCell, items.chain(only_items).filter(is_moved).filter_map(copy));
    Some(())
}

/// `deque([0, 0])` holds two numbers, and no cell.
fn flat_cell(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let calls = scene.tree.nodes().filter_map(Node::call).filter(|it| it.name.text() == "deque");
    let mut given = calls.filter_map(|it| it.arguments.first().copied());
    let is_number = |it: Node| {
        let held = it.variable().and_then(|it| scene.at_start(&it.key()));
        it.number().or_else(|| held?.number()).is_some()
    };
    let cell = given
        .find(|it| it.is_list() && it.pair().is_some_and(|it| it.into_iter().all(is_number)))?;
    let splice = Splice::of(cell, format!("[{cell}]"));
    ideas.sure_if(scene.crash.is_some(), Why::FlatCell, [splice]);
    Some(())
}

/// In Python a tuple never equals a list, so all cells must have the form of those that are sought.
fn cell_form(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let searches = scene.tree.nodes().filter_map(|node| node.operation(&["in", "not in"]));
    searches.for_each(|test| _ = as_sought(scene, test, ideas));
    Some(())
}

fn as_sought(scene: &Scene, test: Binary, ideas: &mut Ideas) -> Option<()> {
    let (game, step) = scene.when(test.left.statement()?)?;
    let (kind, word, [open, close]) = match (test.left.kind(), game.value(test.left, step)) {
        ("list", _) | (_, Some(Value::Group(Kind::List, _))) => (Kind::List, "list", ["[", "]"]),
        ("tuple", _) | (_, Some(Value::Group(Kind::Tuple, _))) => {
            (Kind::Tuple, "tuple", ["(", ")"])
        }
        _ => return None,
    };
    let recast = |node: Node| match (node.call(), node.pair().filter(|_| node.is_list())) {
        (Some(call), _) if ["list", "tuple"].contains(&call.name.text()) => {
            Some(Splice::of(call.name, word))
        }
        (_, Some([row, column])) if !row.has(Node::is_list) && !column.has(Node::is_list) => {
            let cell = format!("{open}{row}, {column}{close}");
            // `deque((0, 0))` holds two numbers, and no cell.
            let is_all = node.parent()?.parent()?.call().is_some_and(|it| it.receiver.is_none());
            let code = if is_all { format!("[{cell}]") } else { cell };
            (squeezed(&code) != squeezed(node.text())).then(|| Splice::of(node, code))
        }
        _ => None,
    };
    let is_misfit = |cell: &Value| !matches!(cell, Value::Group(its, _) if *its == kind);
    let holder = test.right.leading_name()?;
    let fills =
        |it: &Node| it.is_simple() && it.leading_name().is_some_and(|it| it.reads_as(holder));
    let splices = scene.tree.nodes().filter(fills).flat_map(Node::subtree).filter_map(recast);
    let is_seen = game.value(test.right, step)?.items().any(is_misfit);
    ideas.sure_if(is_seen, Why::CellForm, splices);
    Some(())
}

/// In a grid of visit times, second 0 looks like a cell that was never visited.
fn visit_times<'a>(scene: &Scene<'a>) -> Option<&'a Reading> {
    scene.grid().filter(|grid| matches!(grid.shape, Shape::Filled { .. }))
}

/// `test`, or else that the cell at `indices` is the start.
fn or_start(scene: &Scene, grid: &Reading, test: &str, indices: [Node; 2]) -> String {
    let [row, column] = indices.map(|index| scene.tree.join(index, "==", grid.axes.origin));
    format!("{test} {} ({row} {} {column})", scene.words.or, scene.words.and)
}

/// A test that the cell was ever visited.
fn never_visited(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let grid = visit_times(scene)?;
    let tests = scene.statements(Step::Body).into_iter().flat_map(Node::own_parts);
    let is_joined = |term: Node| term.parent().and_then(Node::binary).is_some_and(|it| it.joins());
    let is_term =
        |&it: &Node| is_joined(it) || it.statement().and_then(Node::condition) == Some(it);
    for term in tests.filter(is_term) {
        let cell = term.operation(&["!=", ">", ">="]).map_or(term, |test| test.left).cell();
        let Some((_, indices)) = cell.filter(|(it, _)| it.text() == name(grid)) else { continue };
        let code = or_start(scene, grid, term.text(), indices);
        let code = if is_joined(term) { format!("({code})") } else { code };
        ideas.likely(Why::StartCell, [Splice::of(term, code)]);
    }
    Some(())
}

/// `time > length` keeps unvisited cells from counting too, but the start cell with them.
fn too_young(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let grid = visit_times(scene)?;
    let tests = scene.statements(Step::Body).into_iter().filter_map(Node::condition);
    for both in tests.filter_map(|it| it.operation(&[scene.words.and])) {
        let is_visit = |it: Node| it.cell().is_some_and(|(it, _)| it.text() == name(grid));
        let visit = both.right.find(is_visit).filter(|_| !both.left.has(is_visit))?;
        let code = or_start(scene, grid, &scene.tree.join(visit, ">", 0), visit.cell()?.1);
        ideas.likely(Why::StartCell, [Splice::of(both.left, format!("({code})"))]);
    }
    Some(())
}

/// Or every visit is written one later, so that the start can be 1.
fn later_times(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let grid = visit_times(scene)?;
    let values = scene.in_play().filter_map(|it| scene.written(grid, it)).map(|(_, value)| value);
    let later = values.filter(|it| Some(it.text()) == scene.clock()).map(|it| it.shifted(1));
    let start = scene.write(grid, &Spelt::start(), &Value::Number(1));
    wrong_count(scene, grid)?;
    ideas.likely(Why::StartCell, later.chain(put_before_game(scene, &start)));
    Some(())
}
