//! The head's new cell becomes body, with or without an apple, and an apple there is gone.
//!
//! ```text
//! if apple[r][c]:          if apple[r][c]:
//!     length += 1              length += 1
//!                              apple[r][c] = 0
//! ```

use super::Check;
use crate::observe::{Reading, Shape, Watched};
use crate::repair::forms::name;
use crate::repair::{Ideas, Scene, Step, Why};
use crate::rule::Rule;
use crate::syntax::{Node, Splice, Use};

pub const CHECKS: &[Check] = &[
    other_mark,
    apple_stays,
    apple_may_stay,
    listed_apple_stays,
    stays_in_each_copy,
    head_not_body,
    head_not_marked,
];

/// A test for a value that no cell ever holds.
fn other_mark(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let apples = &scene.roles.apples.as_ref()?.reading;
    let Shape::Marked(mark) = &apples.shape else { return None };
    let history = scene.drill.trace.history(&apples.variables[0]);
    let is_held = |number| {
        history.iter().any(|it| it.value.leaves().iter().any(|it| it.number() == Some(number)))
    };
    let tests = scene.in_play().filter_map(|node| node.operation(&["==", "!=", "===", "!=="]));
    for test in
        tests.filter(|test| test.left.cell().is_some_and(|(it, _)| it.text() == name(apples)))
    {
        let is_vain = test.right.number().is_some_and(|number| !is_held(number));
        let is_seen = scene.only_when(true).is_empty() && scene.only_when(false).is_empty();
        ideas.sure_if(
            is_seen,
            Why::AppleMark,
            is_vain.then(|| Splice::of(test.right, scene.literal(mark))),
        );
    }
    Some(())
}

fn apple_stays(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let apples = &scene.roles.apples.as_ref()?.reading;
    let meal = scene.seconds(true).first().map(|&(game, second)| &game.seconds[second])?;
    let stays = meal.apples.as_ref()?.contains(&meal.target?);
    let removal = |place: Node| match apples.is_grid() {
        true => Some(scene.write(apples, &scene.new_head(place)?, scene.blank(apples)?)),
        false => {
            let apple = scene
                .statements(Step::Eat)
                .first()?
                .own_parts()
                .find_map(|it| sought(it, apples))?;
            Some(scene.statement(scene.words.remove, &[name(apples), &apple]))
        }
    };
    // On the snake's own grid, the head's mark takes its place.
    let is_apart = scene.grid().is_none_or(|grid| grid.variables != apples.variables);
    ideas.sure(Why::AppleStays, scene.put_when(true, removal).filter(|_| stays && is_apart));
    Some(())
}

/// `cell`, in `cell in apples` or `apples.contains(cell)`.
fn sought(node: Node, apples: &Reading) -> Option<String> {
    match (node.binary(), node.call()) {
        (Some(test), _) if test.right.text() == name(apples) => Some(test.left.to_string()),
        (_, Some(call)) if call.receiver?.text() == name(apples) => {
            Some(call.arguments.first()?.to_string())
        }
        _ => None,
    }
}

/// Each direction, and the last leg, may look into a list of apples for itself.
fn stays_in_each_copy(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let apples = &scene.roles.apples.as_ref().filter(|it| !it.reading.is_grid())?.reading;
    let removal = |test: Node| {
        let branch =
            test.field("consequence").filter(|&it| !scene.mentions(it, &apples.variables))?;
        let look = test.condition().filter(|it| it.operation(&["not in"]).is_none())?;
        let code = scene.statement(scene.words.remove, &[name(apples), &sought(look, apples)?]);
        Some(branch.statements().first()?.put_before(&code))
    };
    ideas.some_of(Why::AppleStays, scene.tree.nodes().filter_map(removal).collect());
    Some(())
}

/// Where no branch is a meal's alone, the cell is cleared in or after each look at it.
fn apple_may_stay(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let apples = &scene.roles.apples.as_ref()?.reading;
    let is_cleared = scene.in_play().any(|it| scene.written(apples, it).is_some());
    let may_stay = !is_cleared || scene.rule == Rule::EatenCellAgain;
    let blank = scene.literal(scene.blank(apples).filter(|_| may_stay)?);
    let is_sought = |it: &Node| {
        !it.is_assigned() && it.cell().is_some_and(|(grid, _)| grid.text() == name(apples))
    };
    let places = |cell: Node| {
        let (test, code) =
            (cell.statement()?, scene.tree.sentence(scene.tree.join(cell, "=", &blank)));
        // As in `length += apple[r][c]`, the look may be no test.
        let then = test.field("consequence").map_or(test.put_after(&code), |it| it.put_last(&code));
        let otherwise = match test.field("alternative") {
            Some(branch) => Some(branch.put_last(&code)),
            None => test.is_if().then(|| test.put_else(&code)),
        };
        let after = |others| Some(scene.unit(test, others).put_after(&code));
        Some([Some(then), otherwise, after(&[Step::Count, Step::Wall]), after(&[Step::Count])])
    };
    let looks = Vec::from_iter(scene.in_play().filter(is_sought).filter_map(places));
    for place in 0..4 {
        // Each of four directions may have a look of its own.
        let splices = Vec::from_iter(looks.iter().filter_map(|it| it[place].clone()));
        splices.iter().for_each(|one| ideas.likely(Why::AppleStays, [one.clone()]));
        ideas.some_of(Why::AppleStays, splices);
    }
    Some(())
}

/// A loop goes through the apples, and leaves the one that it finds.
fn listed_apple_stays(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let apples = &scene.roles.apples.as_ref().filter(|it| !it.reading.is_grid())?.reading;
    let searches = |it: &Node| it.is_loop() && !scene.loops.contains(it);
    let is_of_apples = |it: &Node| scene.mentions(*it, &apples.variables);
    let search = scene.in_play().filter(searches).find(is_of_apples)?;
    let found = search.find(Node::is_if)?;
    let counter = search.own_parts().find(|it| it.is_name() && it.variable().is_some())?;
    let is_index = found.condition().is_some_and(|it| is_of_apples(&it));
    let template = if is_index { scene.words.remove_at } else { scene.words.remove };
    let code = scene.statement(template, &[name(apples), counter.text()]);
    let branch = found.field("consequence")?;
    let splice = match branch.statements().pop().filter(|it| it.is_jump()) {
        Some(jump) => jump.put_before(&code),
        None => branch.put_last(&format!("{code}\n{}", scene.tree.sentence("break"))),
    };
    ideas.sure_if(scene.rule == Rule::EatenCellAgain, Why::AppleStays, [splice]);
    Some(())
}

/// The statement that would make a test of the head's cell find the body, on a grid that does not
/// hold it.
pub fn sought_mark(scene: &Scene) -> Option<String> {
    let ends_game = |it: &Node| it.field("consequence").is_some_and(|it| it.has(Node::is_jump));
    let walls = scene.statements(Step::Wall);
    let tests = scene.in_play().filter(|it| ends_game(it) || walls.contains(it));
    let apples = scene.roles.apples.as_ref().map(|it| &it.reading);
    let mark = |term: Node| {
        let (cell, value) = match term.operation(&["==", "!="]) {
            Some(test) => (test.left, test.right.text()),
            None => (term.find(|it| it.cell().is_some())?, scene.words.truth),
        };
        let (grid, _) = cell.cell()?;
        // Of a test for an empty cell, only the start cell tells what the body is.
        let is_start = |(it, _): &(Node, Node)| {
            it.cell().is_some_and(|(its, [row, _])| its.reads_as(grid) && row.number().is_some())
        };
        let start = scene.first_values().rfind(is_start).map(|(_, mark)| mark.text());
        let tells_no_mark = ["0", "false", "False", scene.words.truth].contains(&value);
        let value = start.filter(|_| tells_no_mark).unwrap_or(value);
        let is_apple = apples.filter(|it| name(it) == grid.text()).is_some_and(
            |it| matches!(&it.shape, Shape::Marked(mark) if scene.literal(mark) == value),
        );
        (!is_apple && value != "0").then(|| scene.tree.sentence(scene.tree.join(cell, "=", value)))
    };
    let mut terms = tests.filter_map(Node::condition).chain(scene.results()).flat_map(Node::terms);
    terms.find_map(mark).filter(|_| scene.grid().is_none())
}

fn head_not_marked(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (code, growths) = (sought_mark(scene)?, scene.statements(Step::Grow));
    ideas.some_of(
        Why::HeadNotBody { is_meal: false },
        growths.iter().map(|it| it.put_after(&code)).collect(),
    );
    Some(())
}

fn head_not_body(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    for (index, body) in scene.roles.bodies.iter().enumerate().filter(|(_, body)| body.has_head) {
        let lacks_head = |&(game, second): &(&Watched, usize)| {
            let second = &game.seconds[second];
            second.bodies[index]
                .as_ref()
                .zip(second.target)
                .is_some_and(|(held, it)| !held.contains(&it))
        };
        for eats in
            [true, false].into_iter().filter(|&eats| scene.seconds(eats).iter().any(lacks_head))
        {
            // One that is added and then taken off again is a matter of the tail.
            let is_added =
                scene.only_when(!eats).iter().any(|&it| scene.holds_any(it, &[Step::Grow]));
            // A game with no meal in it is not lost for a meal's sake.
            let is_meal = eats && scene.rule >= Rule::Eating;
            ideas.sure_if(
                is_added,
                Why::HeadNotBody { is_meal },
                growth(scene, &body.reading, eats),
            );
        }
    }
    Some(())
}

fn growth<'a>(scene: &Scene<'a>, body: &Reading, eats: bool) -> Option<Splice> {
    // One that is there, but does not run when it should, gets no second beside it.
    let (others, calls) = (scene.only_when(!eats), scene.uses_of_list(Use::Add));
    let grows = |it: Node<'a>| match &body.shape {
        Shape::Marked(mark) => {
            scene.written(body, it).is_some_and(|(_, it)| it.text() == scene.literal(mark))
        }
        _ => calls.iter().any(|(call, _)| call.statement() == Some(it)),
    };
    // `grid[r][c] == BODY` on a line of its own was meant to be it.
    let compares = |it: Node| {
        let test = it.children().first().and_then(|it| it.operation(&["=="]));
        it.is_simple() && test.is_some_and(|it| scene.mentions(it.left, &body.variables))
    };
    let is_missing = !scene.in_play().any(compares)
        && !scene.in_play().any(|it| grows(it) && !others.iter().any(|other| other.contains(it)));
    let Shape::Marked(mark) = &body.shape else {
        return scene
            .put_when(eats, |place| scene.addition(&scene.new_head(place)?))
            .filter(|_| is_missing && !body.is_grid());
    };
    // The branch may write another value there, as one that only clears the apple does.
    let is_of_head = |([row, column], _): &([Node<'a>; 2], Node)| {
        let is_seen = |(game, step): (&Watched, usize)| {
            let held = |index: &Node| game.value(*index, step)?.number();
            let head = game.first(scene.roles.next.as_ref()?, step)?;
            Some(body.axes.read([held(row)?, held(column)?]) == head)
        };
        row.statement().and_then(|it| scene.when(it)).and_then(is_seen) == Some(true)
    };
    let writes =
        scene.only_when(eats).into_iter().filter_map(|statement| scene.written(body, statement));
    let old =
        writes.rev().find(is_of_head).map(|(_, value)| Splice::of(value, scene.literal(mark)));
    let code = |place| Some(scene.write(body, &scene.new_head(place)?, mark));
    // Or the mark, on another cell.
    let misplaced = || scene.only_when(eats).into_iter().find(|&it| grows(it));
    old.or_else(|| scene.put_when(eats, code).filter(|_| is_missing))
        .or_else(|| misplaced().and_then(|it| Some(it.replace(&code(it)?))))
}
