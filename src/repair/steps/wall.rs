//! The head is tested against all four walls before its cell is looked at, and a hit ends the game.
//!
//! ```text
//! if r < 0 or c > n:       if r < 0 or r >= n or c < 0 or c >= n:
//! ```

use super::Check;
use crate::observe::{Shape, spelling};
use crate::repair::{Ideas, Scene, Step, Why};
use crate::syntax::{Binary, Node, Splice};

pub const CHECKS: &[Check] =
    &[misplaced, of_old_head, at_wrong_bound, missing, cell_first, ends_nothing, flag_not_asked];

/// A comparison of one of the head's coordinates with a bound.
struct Wall<'a> {
    test: Binary<'a>,
    coordinate: Node<'a>,
    bound: Node<'a>,
    is_row: bool,
    is_far: bool,
    /// Whether the test holds for the larger coordinates, and whether the bound is one of those.
    holds_above: bool,
    is_bound_above: bool,
    /// How many cells too far down or to the right it is.
    error: i64,
}

impl Wall<'_> {
    /// Whether its test holds on the board, and not off it.
    fn is_for_inside(&self) -> bool {
        self.holds_above != self.is_far
    }
}

fn walls<'a>(scene: &Scene<'a>) -> Vec<Wall<'a>> {
    let wall = |test: Binary<'a>, coordinate: Node<'a>, bound: Node<'a>| {
        let mut heads =
            scene.roles.followers.iter().filter(|head| head.shape == Shape::Coordinates);
        let place =
            |keys: &[String]| keys.iter().position(|key| spelling(key) == coordinate.text());
        let (head, at) = heads.find_map(|head| Some((head, place(&head.variables)?)))?;
        let (game, step) = scene.when(bound.statement()?)?;
        let value = game.value(bound, step)?.number()?;
        let (is_row, is_far) =
            (head.axes.column_first == (at == 1), value > 2 || bound.number().is_none());
        // `==` finds the first cell outside.
        let holds_above = match test.orders() {
            true => test.operator.is(&[">", ">="]) == test.left.contains(coordinate),
            false => is_far,
        };
        let is_bound_above = holds_above == test.operator.is(&["<=", ">=", "=="]);
        let edge = head.axes.origin + if is_far { game.size() } else { 0 };
        let error = value + i64::from(!is_bound_above) - edge;
        (error.abs() <= 2).then_some(Wall {
            test,
            coordinate,
            bound,
            is_row,
            is_far,
            holds_above,
            is_bound_above,
            error,
        })
    };
    let tests = scene
        .statements(Step::Wall)
        .into_iter()
        .flat_map(Node::own_parts)
        .flat_map(Node::operations);
    let tests = tests.filter(|test| test.orders() || test.operator.kind() == "==");
    // `max(r, c) > n` is two walls.
    let coordinates = |side: Node<'a>| match side.call() {
        Some(call) if ["min", "max"].contains(&call.name.text()) => call.arguments,
        _ => vec![side],
    };
    let of_test = |test: Binary<'a>| {
        let sides = [(test.left, test.right), (test.right, test.left)].into_iter();
        sides.flat_map(move |(side, bound)| {
            coordinates(side).into_iter().filter_map(move |it| wall(test, it, bound))
        })
    };
    tests.flat_map(of_test).collect()
}

fn misplaced(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let walls = walls(scene);
    let mended = |wall: &Wall| {
        let operator = wall.test.operator;
        let toggled =
            operator.kind().strip_suffix('=').map_or(format!("{operator}="), String::from);
        match wall.test.orders() && wall.error == if wall.is_bound_above { -1 } else { 1 } {
            true => Splice::of(operator, toggled),
            false => wall.bound.shifted(-wall.error),
        }
    };
    // With all four off alike, it may be the start that is misplaced.
    let is_start = walls.len() >= 4 && walls.iter().all(|wall| wall.error == walls[0].error);
    let is_too_near = |wall: &Wall| wall.is_far == (wall.error < 0);
    for wanted in [true, false] {
        let off = walls.iter().filter(|wall| wall.error != 0 && is_too_near(wall) == wanted);
        let mut splices = Vec::from_iter(off.map(mended));
        splices.dedup();
        ideas.sure_if(!is_start, Why::WallMisplaced { is_too_near: wanted }, splices);
    }
    Some(())
}

/// `x >= n`, among tests of `nx` and `ny`.
fn of_old_head(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let is_apart = scene.roles.head != scene.roles.next;
    let old = &scene.roles.head.as_ref().filter(|_| is_apart)?.variables;
    let to_new = |wall: &Wall| {
        let head = scene.new_head(wall.bound).filter(|_| scene.mentions(wall.coordinate, old))?;
        Some(Splice::of(wall.coordinate, &head.coordinates[usize::from(!wall.is_row)]))
    };
    ideas.likely(Why::WallOfOldHead, walls(scene).iter().filter_map(to_new));
    Some(())
}

/// Each of the four walls that has no test: the coordinate that it is for, and its test in the manner
/// of the others.
fn lacking(scene: &Scene, walls: &[Wall]) -> Option<Vec<(String, String)>> {
    let known = walls.first()?;
    let (head, size) =
        (scene.new_head(known.bound)?, scene.holder(known.bound, |game| game.size() as usize)?);
    let test = |(is_row, is_far): (bool, bool)| {
        let (operators, bound) = match (is_far, head.origin) {
            (false, origin) => (["<", ">="], origin.to_string()),
            (true, 0) => ([">=", "<"], size.to_string()),
            (true, _) => ([">", "<="], size.to_string()),
        };
        let coordinate = &head.coordinates[usize::from(!is_row)];
        let operator = operators[usize::from(known.is_for_inside())];
        (coordinate.clone(), scene.tree.join(coordinate, operator, bound))
    };
    let all = [(true, false), (true, true), (false, false), (false, true)].into_iter();
    Some(
        all.filter(|&side| walls.iter().all(|it| (it.is_row, it.is_far) != side))
            .map(test)
            .collect(),
    )
}

/// A comparison of the same coordinate that is no wall was meant to be the one that is lacking.
fn at_wrong_bound(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let walls = walls(scene);
    let terms = walls.first()?.bound.statement()?.condition()?.terms();
    let in_place = |(coordinate, test): (String, String)| {
        let is_stray = |term: &&Node| {
            let has_it = |it: Binary| [it.left, it.right].iter().any(|it| it.text() == coordinate);
            term.binary().filter(|it| it.orders()).is_some_and(has_it)
                && walls.iter().all(|wall| !term.contains(wall.bound))
        };
        Some(Splice::of(*terms.iter().find(is_stray)?, test))
    };
    ideas.sure(Why::WallAtWrongBound, lacking(scene, &walls)?.into_iter().filter_map(in_place));
    Some(())
}

fn missing(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (walls, words) = (walls(scene), scene.words);
    // One that is there, and was not understood, gets no second beside it.
    let is_unknown = |test: Binary| {
        let is_of_head =
            |side: Node| side.variable().is_some_and(|it| scene.roles.is_head(&it.key()));
        test.orders()
            && (is_of_head(test.left) || is_of_head(test.right))
            && walls.iter().all(|wall| wall.test.operator != test.operator)
    };
    let mut parts = walls.first()?.bound.statement()?.own_parts();
    (!parts.any(|it| it.operations().into_iter().any(is_unknown))).then_some(())?;
    // Nor does one that is joined to the others by the wrong word.
    let joins = walls.iter().filter_map(|wall| wall.bound.parent()?.parent()?.binary());
    let joins = Vec::from_iter(joins.map(|it| it.operator.kind()));
    joins.iter().all(|&it| it == joins[0]).then_some(())?;
    let joint = format!(" {} ", if walls.first()?.is_for_inside() { words.and } else { words.or });
    let new = Vec::from_iter(lacking(scene, &walls)?.into_iter().map(|(_, test)| test));
    let code = Some(new.join(&joint)).filter(|it| !it.is_empty())?;
    // One that stands twice was meant to be the other.
    let mut tests = Vec::from_iter(walls.iter().filter_map(|wall| wall.bound.parent()));
    tests.dedup();
    let twin = tests.iter().rfind(|it| {
        tests.iter().any(|other| {
            other.id < it.id && other.reads_as(**it) && other.statement() == it.statement()
        })
    });
    let splice = match twin {
        Some(&twin) => Splice::of(twin, code),
        None => Splice::at(tests.first()?.start(), code + &joint),
    };
    ideas.sure(Why::WallMissing, [splice]);
    Some(())
}

/// `board[r][c] == 2 or r >= n`, and a test of the cell that stands above that of the walls.
fn cell_first(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let walls = scene.statements(Step::Wall);
    let wall = *walls.last()?;
    let is_of_board = |it: Node| it.has_cell() && !scene.mentions(it, &scene.roles.turns);
    if let Some(crash) = scene.crash.filter(|&it| it.id < wall.id && is_of_board(it)) {
        ideas.sure(Why::CellBeforeWall, wall.moved(crash, false));
    }
    let above = wall.siblings().into_iter().filter(|it| it.id < wall.id && it.is_if());
    for test in above.filter(|it| it.condition().is_some_and(is_of_board)) {
        ideas.likely(Why::CellBeforeWall, wall.moved(test, false));
    }
    let has_crashed = scene.crash.is_some_and(|it| walls.contains(&it));
    let splices = walls.iter().filter_map(|&it| cell_last(it).or_else(|| wall_first(it)));
    let is_seen = has_crashed || scene.tree.dialect.leaves_rubbish();
    ideas.sure_if(is_seen, Why::CellBeforeWall, splices.flatten());
    Some(())
}

/// In a test of the cell and then of the walls.
fn cell_last(wall: Node) -> Option<[Splice; 2]> {
    let terms = wall.condition()?.terms();
    let at = terms.iter().position(|it| it.has_cell())?;
    let (cell, next, last) =
        (terms[at], terms.get(at + 1)?, terms.last().filter(|it| !it.has_cell())?);
    let behind = format!(" {} {cell}", next.parent()?.binary()?.operator);
    Some([Splice::over(cell.start()..next.start(), ""), Splice::at(last.end(), behind)])
}

/// In an `if` for the cell and an `else if` for the walls, which both end the game alike.
fn wall_first(wall: Node) -> Option<[Splice; 2]> {
    let first = wall.ancestors().take(2).find(|it| it.is_if())?;
    let [one, other] = [first, wall].map(|it| it.field("consequence"));
    let cell = first.condition().filter(|it| it.has_cell())?;
    one?.reads_as(other?).then_some(Splice::exchange(cell, wall.condition()?))
}

/// A `break` that leaves only the inner of two loops, or none at all.
fn ends_nothing(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let plays_on = scene
        .games
        .iter()
        .any(|it| it.seconds.len() > it.answer() + 1 && it.wrong_move().is_none());
    let tests = [Step::Wall, Step::Body].into_iter().flat_map(|step| scene.statements(step));
    // One that only prints is not seen to be a test at all.
    let only_prints = |it: &Node| matches!(it.statements()[..], [only] if only.is_print());
    let others = scene.in_play().filter_map(|it| it.field("consequence")).filter(only_prints);
    for branch in tests.flat_map(Node::children).filter(|it| it.is_branch()).chain(others) {
        let Some(last) = branch.statements().pop() else { continue };
        if last.kind() == "break_statement" && last.loop_around()?.loop_around().is_some() {
            let is_main = last.function().is_some_and(Node::is_main);
            let quit = scene
                .statement(if is_main { scene.words.leave_main } else { scene.words.quit }, &[]);
            let print = scene.print(scene.clock()?);
            let code = if branch.prints() { quit } else { format!("{print}\n{quit}") };
            ideas.sure_if(
                plays_on && branch.statements().len() == 1,
                Why::HitEndsNothing,
                [last.replace(&code)],
            );
        } else if plays_on && !branch.has(Node::is_jump) {
            ideas.likely(Why::HitEndsNothing, [last.put_after(&scene.tree.sentence("break"))]);
        }
    }
    Some(())
}

/// A search of the body sets a flag and ends, but the second goes on.
fn flag_not_asked(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let searches = scene.in_play().filter(|it| it.is_loop() && !it.holds_any(&scene.loops));
    for search in searches {
        let mut settings = search.subtree().filter_map(Node::setting);
        let flag = settings.find(|(it, value)| it.is_name() && value.text() == scene.words.truth);
        let exit = |(flag, _): (Node, Node)| {
            search.put_after(&scene.tree.compound("if", flag.text(), &scene.tree.sentence("break")))
        };
        ideas.likely(Why::HitEndsNothing, flag.map(exit));
    }
    Some(())
}
