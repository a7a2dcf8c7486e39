//! Which steps a statement takes: by what it was seen to do, and by what it names, since in a very
//! wrong program it may never have run.

use super::STEPS;
use super::head::{store_as_pair, stored_head};
use crate::observe::spelling;
use crate::repair::Scene;
use crate::repair::Step::{self, *};
use crate::syntax::{Node, Use};

#[derive(Clone)]
pub struct Part<'a> {
    pub statement: Node<'a>,
    pub steps: Vec<Step>,
    /// Of `if inside: … else: break`, what stands inside.
    pub guarded: Vec<Part<'a>>,
}

/// A statement that takes no step by itself serves the first that uses what it sets, or else the
/// one behind it, or else the one before.
pub fn of<'a>(scene: &Scene<'a>, block: Node<'a>) -> Vec<Part<'a>> {
    let part = |statement: Node<'a>| {
        let is_guard = statement.is_if() && own_steps(scene, statement).contains(&Wall);
        let branches = statement.children().into_iter().filter(|it| is_guard && it.is_branch());
        let mut inside = branches.map(|branch| of(scene, branch));
        let guarded = inside.find(|all| all.iter().any(|it| it.steps.contains(&Eat)));
        Part { statement, steps: all_steps(scene, statement), guarded: guarded.unwrap_or_default() }
    };
    // A function that calls itself, or that returns, does so for the next second.
    let own_name = block.function().and_then(Node::function_name);
    let goes_on = |it: &Node| {
        let is_own =
            |it: Node| it.call().zip(own_name).is_some_and(|(it, own)| it.name.reads_as(own));
        it.is_jump()
            || it.condition().is_none() && it.has(is_own)
            || it.kind() == "global_statement"
    };
    let mut parts =
        Vec::from_iter(block.statements().into_iter().filter(|it| !goes_on(it)).map(part));
    let mut served = parts.iter().rev().find_map(|it| it.steps.last().copied());
    for at in (0..parts.len()).rev() {
        match parts[at].steps.first() {
            Some(&step) => served = Some(step),
            None => {
                let step = step_of_user(parts[at].statement, &parts[at + 1..]).or(served);
                parts[at].steps.extend(step);
            }
        }
    }
    parts
}

/// That of the first of the `later` parts to use what `statement` sets.
fn step_of_user(statement: Node, later: &[Part]) -> Option<Step> {
    let set = statement.subtree().filter(|it| it.is_assigned());
    let set = Vec::from_iter(set.filter_map(Node::variable));
    let user = later.iter().find(|it| it.statement.variables().any(|used| set.contains(&used)))?;
    user.steps.first().copied()
}

/// With those of the statements in it, and of the functions that it calls.
pub fn all_steps<'a>(scene: &Scene<'a>, statement: Node<'a>) -> Vec<Step> {
    let reach = scene.tree.with_called(vec![statement]).into_iter();
    let reach = reach.filter(|&it| statement.function() != Some(it));
    let is_code = |it: &Node| it.is_statement() || it.kind() == "elif_clause";
    let inner = reach.flat_map(Node::subtree).filter(is_code);
    let mut steps = Vec::from_iter(inner.flat_map(|it| own_steps(scene, it)));
    // A flag that either test may have set.
    let ends_game = statement.has(|it| it.is_jump() && it.loop_around() == statement.loop_around());
    if ends_game && steps.iter().all(|&it| it == Count) {
        steps.extend([Wall, Body]);
    }
    STEPS.into_iter().filter(|step| steps.contains(step)).collect()
}

fn own_steps<'a>(scene: &Scene<'a>, statement: Node<'a>) -> Vec<Step> {
    let (roles, is_test) = (scene.roles, statement.condition().is_some());
    let was_seen =
        |steps: &[Step]| steps.iter().any(|&it| scene.statements(it).contains(&statement));
    let has = |wanted: &dyn Fn(Node) -> bool| statement.own_parts().any(wanted);
    let sets = |keys: &[String]| {
        has(&|it| it.is_assigned() && keys.iter().any(|key| spelling(key) == it.text()))
    };
    let is_of_turns = |it: Node| scene.mentions(it, &roles.turns);

    let size = scene.holder(statement, |game| game.size() as usize);
    let is_bound = |it: Node| {
        let is_size = |part: Node| size.is_some_and(|size| part.variable() == size.variable());
        it.is_bound() && it.has(is_size)
    };
    let is_wall = was_seen(&[Wall]) || !statement.is_loop() && has(&is_bound);
    let is_of_body = |it: Node| {
        let list = it.subscript().zip(scene.list());
        list.is_some_and(|((whole, _), list)| scene.mentions(whole, &list.variables))
    };
    let changes_body = |it: Node| {
        (it.does(Use::Add) || it.does(Use::Take)) && !is_of_turns(it)
            || it.is_assigned() && (it.cell().is_some() || is_of_body(it))
    };
    let head = Vec::from_iter(stored_head(scene).into_iter().flatten());
    let stores_head = has(&|it| it.is_assigned() && head.iter().any(|own| it.reads_as(*own)))
        || store_as_pair(scene) == Some(statement);
    // In a very wrong body, the index of the turns can pass for that of the tail.
    let mut tests = statement.outwards().filter(|it| it.is_if()).filter_map(Node::condition);
    let is_eat = was_seen(&[Eat, Grow, Tail]) && !is_wall && !tests.any(is_of_turns)
        || has(&changes_body)
        || stores_head && !was_seen(&[Move]);
    let table = scene.tree.direction_names();
    let reads_table = !is_test && has(&|it| table.iter().any(|name| it.reads_as(*name)));
    // A tail may go by the table too, so this only stands in where no move was seen.
    let is_move = was_seen(&[Move]) || reads_table && !is_eat && roles.statements.moves.is_empty();
    let is_turn = was_seen(&[Turn])
        || roles.heading.iter().any(|it| sets(&it.variables))
        || has(&is_of_turns);
    let seeks_cell = |it: Node| it.cell().is_some() || it.operation(&["in", "not in"]).is_some();
    // A look at the body that only goes on to move its cells is no test of it.
    let only_moves_cells = statement.has(changes_body) && !statement.has(may_end_game);
    let steps = [
        (Count, sets(roles.clock.as_slice())),
        (Move, is_move),
        (Wall, is_wall),
        (Body, was_seen(&[Body]) && !only_moves_cells || is_wall && has(&seeks_cell)),
        (Eat, is_eat),
        (Turn, is_turn),
    ];
    steps.into_iter().filter_map(|(step, takes_it)| takes_it.then_some(step)).collect()
}

/// A way out, or a flag that is set.
fn may_end_game(node: Node) -> bool {
    let is_plain = |value: Node| value.variables().next().is_none();
    node.is_jump() || node.setting().is_some_and(|(name, value)| name.is_name() && is_plain(value))
}
