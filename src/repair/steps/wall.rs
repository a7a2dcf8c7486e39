//! The head is tested against all four walls before its cell is looked at, and a hit ends the game.
//!
//! ```text
//! if r < 0 or c > n:       if r < 0 or r >= n or c < 0 or c >= n:
//! ```

use crate::observe::Shape;
use crate::repair::Why;
use crate::repair::ideas::{Ideas, Rank};
use crate::repair::scene::Scene;
use crate::syntax::{Binary, Node, Splice, fill};

/// A comparison of one of the head's coordinates with a bound.
struct Wall<'a> {
    test: Binary<'a>,
    coordinate: Node<'a>,
    bound: Node<'a>,
    is_row: bool,
    is_far: bool,
    /// How many cells too far down or to the right it is.
    error: i64,
}

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    let tests = scene.nodes(&scene.roles.statements.wall_tests);
    let walls = Vec::from_iter(
        tests
            .clone()
            .flat_map(Node::own_parts)
            .flat_map(Node::operations)
            .filter_map(|it| wall(scene, it)),
    );
    // With all four off alike, it is the start that is misplaced.
    let is_start = walls.iter().any(|it| it.is_far)
        && walls.iter().any(|it| !it.is_far)
        && walls.iter().all(|it| it.error == walls[0].error);
    let misplaced = walls.iter().filter(|it| it.error != 0).map(|it| mended(scene, it));
    ideas.add(Rank::sure_if(!is_start), Why::WallMisplaced, misplaced);
    missing(scene, &walls, ideas);
    for statement in tests.chain(scene.nodes(&scene.roles.statements.body_tests)) {
        cell_first(scene, statement, ideas);
        ends_nothing(scene, statement, ideas);
    }
}

fn wall<'a>(scene: &Scene<'a>, test: Binary<'a>) -> Option<Wall<'a>> {
    let (game, step) = scene.when(test.left.statement().filter(|_| test.orders())?)?;
    let heads = scene.roles.followers.iter().filter(|it| it.shape == Shape::Coordinates);
    let sides = [(test.left, test.right), (test.right, test.left)];
    let (head, at, (coordinate, bound)) =
        heads.flat_map(|head| [0, 1].map(|at| (head, at))).find_map(|(head, at)| {
            Some((
                head,
                at,
                sides.into_iter().find(|(side, _)| scene.spells(*side, &head.variables[at]))?,
            ))
        })?;
    let value = scene.value(bound, game, step)?.number()?;
    let is_far = bound.number().is_none() && value > game.size() / 2 || value > 2;
    // The first value above the line that it draws.
    let is_strict = test.operator.is(&["<", ">="]) == (coordinate == test.left);
    let above = value + i64::from(!is_strict);
    let error = above - head.axes.origin - if is_far { game.size() } else { 0 };
    (error.abs() <= 2).then_some(Wall {
        test,
        coordinate,
        bound,
        is_row: head.axes.column_first == (at == 1),
        is_far,
        error,
    })
}

fn mended(scene: &Scene, wall: &Wall) -> Splice {
    let operator = wall.test.operator;
    let is_strict = operator.is(&["<", ">="]) == (wall.coordinate == wall.test.left);
    let toggled = operator.kind().strip_suffix('=').map_or(format!("{operator}="), String::from);
    match wall.error == if is_strict { -1 } else { 1 } {
        true => Splice::of(operator, toggled),
        false => scene.shifted(wall.bound, -wall.error),
    }
}

fn missing(scene: &Scene, walls: &[Wall], ideas: &mut Ideas) -> Option<()> {
    let known = walls.first()?;
    let (statement, origin) = (known.coordinate.statement()?, scene.roles.origin()?);
    let head = scene.new_head(statement)?;
    let size = scene.holder(statement, |game| game.size() as usize)?.name;
    // A test is for being on the board if it holds on the side of its wall where the board is.
    let holds_above = known.test.operator.is(&[">", ">="]) == (known.coordinate == known.test.left);
    let is_for_inside = holds_above != known.is_far;
    let all = [(true, false), (true, true), (false, false), (false, true)];
    let lacking =
        all.into_iter().filter(|&side| walls.iter().all(|it| (it.is_row, it.is_far) != side));
    let tests = lacking.map(|(is_row, is_far)| {
        let (operators, bound) = match (is_far, origin) {
            (false, _) => (["<", ">="], origin.to_string()),
            (true, 0) => ([">=", "<"], size.to_string()),
            (true, _) => ([">", "<="], size.to_string()),
        };
        let test = scene.tree.join(
            &head.coordinates[usize::from(!is_row)],
            operators[usize::from(is_for_inside)],
            bound,
        );
        format!("{test} {} ", if is_for_inside { scene.words.and } else { scene.words.or })
    });
    let code = String::from_iter(tests);
    ideas.sure(
        Why::WallMissing,
        (!code.is_empty()).then_some(Splice::at(known.test.left.parent()?.start(), code)),
    );
    Some(())
}

/// `board[r][c] == 2 or r >= n`, and a test of the cell that stands above that of the walls.
fn cell_first<'a>(scene: &Scene<'a>, statement: Node<'a>, ideas: &mut Ideas) -> Option<()> {
    let has_cell = |node: &Node| node.subtree().any(|it| it.cell().is_some());
    let rank = Rank::sure_if(scene.crash() == Some(statement));
    let parts = statement.condition()?.terms();
    let (cell, last) = (*parts.iter().find(|it| has_cell(it))?, *parts.last()?);
    if !has_cell(&last) {
        let joint = parts.first()?.parent()?.binary()?.operator;
        let next = parts[parts.iter().position(|&it| it == cell)? + 1];
        ideas.add(
            rank,
            Why::CellBeforeWall,
            [
                Splice::over(cell.start()..next.start(), ""),
                Splice::at(last.end(), format!(" {joint} {cell}")),
            ],
        );
    }
    let wall = scene
        .nodes(&scene.roles.statements.wall_tests)
        .find(|it| it.id > statement.id && it.parent() == statement.parent())?;
    ideas.add(rank, Why::CellBeforeWall, crate::repair::forms::moved(wall, statement, false));
    Some(())
}

/// A `break` that leaves only the inner of two loops, or none at all.
fn ends_nothing<'a>(scene: &Scene<'a>, test: Node<'a>, ideas: &mut Ideas) -> Option<()> {
    let plays_on = scene
        .games()
        .any(|game| game.seconds.len() > game.answer() + 1 && scene.wrong_move(game).is_none());
    for branch in test.children().into_iter().filter(|it| it.fills(&["consequence", "alternative"]))
    {
        let last = branch.statements().pop()?;
        if last.kind() == "break_statement"
            && last.ancestors().filter(|it| it.is_loop()).count() > 1
        {
            let told = branch.prints().then_some(String::new());
            let clock = spelling_of_clock(scene)?;
            let print =
                told.unwrap_or(scene.tree.sentence(fill(scene.words.print, &[clock])) + "\n");
            let is_main =
                last.function().and_then(Node::function_name).is_some_and(|it| it.text() == "main");
            let quit = if is_main { scene.words.leave_main } else { scene.words.quit };
            ideas.add(
                Rank::sure_if(plays_on && branch.statements().len() == 1),
                Why::HitEndsNothing,
                [last.replace(&(print + &scene.tree.sentence(quit)))],
            );
        } else if !branch.subtree().any(Node::is_jump) && branch.statements().len() < 4 {
            ideas.likely(Why::HitEndsNothing, [last.put_after(&scene.tree.sentence("break"))]);
        }
    }
    Some(())
}

fn spelling_of_clock<'a>(scene: &Scene<'a>) -> Option<&'a str> {
    scene.roles.clock.as_deref().map(crate::observe::spelling)
}
