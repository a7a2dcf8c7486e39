//! The head's new cell is looked for in the body as it was before the move: before the tail has
//! left, and before the head has joined it.
//!
//! ```text
//! snake.popleft()          if head in snake: break
//! if head in snake: break  snake.popleft()
//! ```

use std::collections::BTreeSet;

use super::Check;
use super::eat::sought_mark;
use crate::observe::{Reading, Shape, Sight, Watched, cell};
use crate::repair::forms::name;
use crate::repair::{Ideas, Rank, Scene, Step, Why};
use crate::rule::Rule;
use crate::syntax::{Node, Splice, fill};

pub const CHECKS: &[Check] = &[tested_late, marked_early, not_tested, other_marks, apple_kills];

fn tested_late(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    use Step::*;
    for (step, why) in [(Tail, Why::TailBeforeTest), (Grow, Why::HeadBeforeTest)] {
        let Some((change, test)) = comes_first(scene, step) else { continue };
        let early = scene.unit(change, &[Move, Count, Body, Wall]);
        let late = scene.unit(test, &[Move, Count, Tail, Grow]);
        // A test that sets a flag has the test of that flag behind it.
        let only_ends =
            !late.has(|it| it.is_simple() && !it.prints() && !scene.holds_any(it, &[Count]));
        let is_seen =
            step == Tail && only_ends && scene.roles.bodies.iter().all(|body| !body.is_late);
        // The head's place may as well be behind the look for an apple, or before the move.
        let is_sure = step == Tail && (late.has(Node::is_jump) || scene.rule == Rule::HittingTail);
        let other_why = if is_sure { why.clone() } else { Why::Order(Some(step)) };
        let why = if late.has(Node::is_jump) { why } else { other_why.clone() };
        ideas.sure_if(is_seen, why, late.moved(early, false));
        scene.reorder(ideas, Rank::Likely, &other_why, early);
        scene.reorder(ideas, Rank::Likely, &other_why, change);
    }
    Some(())
}

/// A statement of `step`, and a test of the body that it was seen to come before in one second.
fn comes_first<'a>(scene: &Scene<'a>, step: Step) -> Option<(Node<'a>, Node<'a>)> {
    let (changes, tests) = (scene.statements(step), scene.statements(Step::Body));
    let in_game = |game: &&Watched| {
        game.seconds[1..].iter().find_map(|second| {
            let mut ran =
                game.trace.steps[second.steps.clone()].iter().map(|it| scene.tree.node(it.place));
            ran.find(|it| changes.contains(it)).zip(ran.find(|it| tests.contains(it)))
        })
    };
    scene.games.iter().find_map(in_game)
}

/// `board[r][c] = BODY`, above a look at that cell for an apple or for the body.
fn marked_early(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let is_of_head = |cell: Node| {
        let row = cell.cell().and_then(|(_, [row, _])| row.variable());
        row.is_some_and(|it| scene.roles.is_head(&it.key()))
    };
    let behind_look = |setting: Node| {
        let (cell, _) = setting.setting().filter(|&(cell, _)| is_of_head(cell))?;
        let mark = setting.statement().filter(|it| it.is_simple())?;
        let is_index = |it: Node| cell.variables().any(|own| it.variable() == Some(own));
        let moves_on = |it: &Node| it.has(|it| it.is_assigned() && is_index(it));
        let looks = |it: &Node| it.own_parts().any(|it| it.reads_as(cell) && !it.is_assigned());
        let later = mark.siblings().into_iter().filter(|it| it.id > mark.id && !it.is_print());
        Some(mark.moved(later.take_while(|it| !moves_on(it)).filter(looks).last()?, true))
    };
    scene.in_play().filter_map(behind_look).for_each(|moved| ideas.sure(Why::MarkedEarly, moved));
    Some(())
}

/// Beside the test of the walls, for a body that nothing looks at.
fn not_tested(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let wall =
        scene.callers(*scene.statements(Step::Wall).first()?).into_iter().rfind(|it| it.is_if())?;
    let (test, head, words) = (wall.condition()?, scene.new_head(wall)?, scene.words);
    let is_inside = scene.holds_any(wall.field("consequence")?, &[Step::Grow]);
    let (joint, operator, search) =
        if is_inside { (words.and, "!=", words.lacks) } else { (words.or, "==", words.has_key) };
    let plays_on = matches!(scene.seen.divergence()?.sight, Sight::PlaysOn { body: Some(_), .. });
    let tests = scene.statements(Step::Body);
    // A test that is there should be made to work, and not get a second beside it.
    (!is_sought(scene, test)).then_some(())?;
    let rank = if plays_on && tests.is_empty() { Rank::Sure } else { Rank::Likely };
    for reading in scene.roles.bodies.iter().map(|body| &body.reading).rev() {
        let bite = match &reading.shape {
            Shape::Marked(mark) => scene.on_grid(reading, &head, operator, mark),
            Shape::Chain { .. } if !words.lacks.is_empty() => {
                fill(search, &[name(reading), &scene.item(reading, &head)])
            }
            _ => continue,
        };
        ideas.add(rank, Why::BodyNotTested, [Splice::at(test.end(), format!(" {joint} {bite}"))]);
    }
    Some(())
}

/// Whether the test of the `walls` or any other looks for the body, even if it never runs.
fn is_sought(scene: &Scene, walls: Node) -> bool {
    let is_search = |it: Node| it.bare().operation(&["in", "not in"]).is_some();
    let seeks = |test: Node, body: &Reading| match &body.shape {
        Shape::Marked(mark) => test.subtree().flat_map(Node::operations).any(|it| {
            scene.mentions(it.left, &body.variables) && it.right.text() == scene.literal(mark)
        }),
        _ => {
            let was_seen = scene.statements(Step::Body).iter().any(|it| it.contains(test));
            scene.mentions(test, &body.variables)
                && (was_seen || !body.is_grid() && test.has(is_search))
        }
    };
    let mut tests = scene.in_play().filter_map(Node::condition).chain(scene.results());
    let goes_through_body =
        |it: &Node| it.is_loop() && it.has(Node::is_if) && !it.holds_any(&scene.loops);
    let looks_up = |it: Node| it.subscript().is_some_and(|(_, index)| index.number().is_none());
    let looks_at_board = |it: Node| looks_up(it) && !scene.mentions(it, &scene.roles.turns);
    let is_other_end = |jump: Node| {
        let choices = jump.ancestors().take_while(|it| !scene.loops.contains(it));
        let mut tests = choices.filter_map(Node::condition).filter(|&it| it != walls);
        jump.kind() != "continue_statement"
            && jump.loop_around().is_some_and(|it| scene.loops.contains(&it))
            && tests.any(|it| it.has(looks_at_board))
    };
    // A set or a map that lacks a cell is not known as the body.
    walls.terms().into_iter().any(|it| is_search(it) || it.has(looks_up) && !it.has(Node::is_bound))
        || scene.statements(Step::Body).iter().any(goes_through_body)
        || scene.in_play().any(|it| it.is_jump() && is_other_end(it))
        || sought_mark(scene).is_some()
        || tests.any(|test| scene.roles.bodies.iter().any(|body| seeks(test, &body.reading)))
}

/// `board[r][c] == BODY`, on a board where some of the body's cells hold a heading or a turn.
fn other_marks(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (grid, apples) = (scene.grid()?, &scene.roles.apples.as_ref()?.reading);
    let mut free = vec![scene.literal(scene.blank(grid)?)];
    if let Shape::Marked(apple) = &apples.shape
        && apples.variables == grid.variables
    {
        free.push(scene.literal(apple));
    }
    let values =
        scene.in_play().filter_map(|it| scene.written(grid, it)).map(|(_, it)| it.to_string());
    let marks = BTreeSet::from_iter(values.filter(|it| !free.contains(it)));
    let widened = |term: Node| {
        let test = term.operation(&["=="]).filter(|it| marks.contains(it.right.text()))?;
        let (_, [row, _]) = test.left.cell().filter(|(it, _)| it.text() == name(grid))?;
        let is_of_head = row.variables().any(|it| scene.roles.is_head(&it.key()));
        (is_of_head && marks.len() > 1).then_some(())?;
        let terms = Vec::from_iter(free.iter().map(|it| scene.tree.join(test.left, "!=", it)));
        let code = terms.join(&format!(" {} ", scene.words.and));
        let is_joined = term.parent()?.binary().is_some() && terms.len() > 1;
        Some(Splice::of(term, if is_joined { format!("({code})") } else { code }))
    };
    let tests = scene.statements(Step::Body).into_iter().filter_map(Node::condition);
    ideas.likely(Why::OtherMarks, tests.flat_map(Node::terms).filter_map(widened));
    Some(())
}

/// `or board[r][c]`, on a board where an apple is not 0 either.
fn apple_kills(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let grid = scene.grid()?;
    let Shape::Marked(mark) = &grid.shape else { return None };
    let stops_on_apple = |game: &&Watched| {
        game.path().last().is_some_and(|&it| game.puzzle.apples().contains(&cell(it)))
    };
    scene.games.iter().copied().filter(stops_on_apple).nth(1)?;
    for term in
        scene.statements(Step::Body).into_iter().filter_map(Node::condition).flat_map(Node::terms)
    {
        let looked_at = term.operation(&["!=", ">"]).map_or(term, |test| test.left);
        let is_of_grid = looked_at.cell().is_some_and(|(it, _)| it.text() == name(grid));
        let code = scene.tree.join(looked_at, "==", scene.literal(mark));
        ideas.sure(Why::AppleKills, is_of_grid.then(|| Splice::of(term, code)));
    }
    Some(())
}
