//! A tail that is one remembered cell, that looks among its neighbours or that has a heading of its
//! own cannot tell which cell is the oldest. Only then is a queue added.
//!
//! ```text
//! board[tx][ty] = 0;       board[trail.front().first][trail.front().second] = 0;
//! for (…) …                trail.pop();
//! ```

use super::Check;
use super::start::put_before_game;
use crate::observe::{Shape, Watched, are_same_cells};
use crate::repair::forms::Spelt;
use crate::repair::{Ideas, Scene, Step, Why};
use crate::syntax::{Node, Splice, Use, fill};

pub const CHECKS: &[Check] = &[add_queue];

fn add_queue<'a>(scene: &Scene<'a>, ideas: &mut Ideas) -> Option<()> {
    let grid =
        scene.grid().filter(|it| matches!(it.shape, Shape::Marked(_)) && scene.list().is_none())?;
    // A queue that goes wrong may not be known as the body, and is still the one to mend.
    let uses_queue = |it: &Node| it.does(Use::Take) || it.does(Use::Add) && scene.is_in_play(*it);
    let mut receivers = scene.tree.nodes().filter(uses_queue).filter_map(|it| it.call()?.receiver);
    if receivers.any(|it| it.is_name() && !scene.mentions(it, &scene.roles.turns)) {
        return None;
    }
    let (queue, body) = (scene.words.new_queue.as_ref()?, scene.roles.bodies.first()?);
    let shows_it = |game: &&&Watched| {
        let is_wrong = |at: usize| {
            game.seconds[at].bodies[0]
                .as_ref()
                .is_some_and(|held| !are_same_cells(held, &game.right_body(body, at)))
        };
        (1..game.wrong_move().unwrap_or(game.seconds.len() - 1).min(game.answer())).any(is_wrong)
    };
    let games = scene.games.iter().filter(shows_it).map(|game| game.puzzle.to_string());
    let game = games.min_by_key(String::len)?.trim_end().replace('\n', " / ");
    let name = ["trail", "trail_cells"]
        .into_iter()
        .find(|&name| !scene.tree.root().has(|it| it.text() == name))?;
    let addition = |cell: &Spelt| {
        let [first, second] = scene.in_terms_of(grid, cell);
        fill(queue.add, &[name, &first, &second])
    };

    let mut splices = Vec::from_iter(queue.import.and_then(|it| scene.tree.import_if_missing(it)));
    let tails = scene.statements(Step::Tail);
    // A mark that is put on the old tail's cell again is no growth, and goes with that tail.
    let place = |it: Node<'a>| scene.written(grid, it).map(|(at, _)| at.map(Node::text));
    let is_at_tail = |it: &Node<'a>| {
        place(*it).is_some() && tails.first().is_some_and(|&tail| place(tail) == place(*it))
    };
    let growths =
        Vec::from_iter(scene.statements(Step::Grow).into_iter().filter(|it| !is_at_tail(it)));
    let (declaration, first) = (fill(queue.declare, &[name]), addition(&Spelt::start()));
    let home = scene.game()?.function();
    if growths.iter().chain(&tails).all(|statement| statement.function() == home) {
        splices.push(put_before_game(scene, &format!("{declaration}\n{first}"))?);
    } else {
        // It must be in sight wherever the board is.
        let board = scene.variable(&grid.variables[0]).filter(|it| it.function().is_none())?.binder;
        let shared = if board.has(|it| it.kind() == "static") { "static " } else { "" };
        splices
            .push(board.statement().unwrap_or(board).put_after(&format!("{shared}{declaration}")));
        splices.push(put_before_game(scene, &first)?);
    }
    for growth in growths {
        // The head's own variables may not have come to the new cell yet.
        let marked = scene.written(grid, growth).map(|(indices, _)| Spelt::of(grid, indices));
        splices.push(growth.put_after(&addition(&marked.or_else(|| scene.new_head(growth))?)));
    }

    let tail = Spelt::of(grid, queue.oldest.map(|part| fill(part, &[name])));
    let code =
        format!("{}\n{}", scene.write(grid, &tail, scene.blank(grid)?), fill(queue.take, &[name]));
    match tails.first() {
        // All that served to find the tail goes with the statement that cleared it.
        Some(&clear) => {
            let branch =
                scene.only_when(false).into_iter().find(|it| it.function() == clear.function());
            let old = Vec::from_iter(
                branch.unwrap_or(clear).siblings().into_iter().filter(|&it| !is_of_head(scene, it)),
            );
            let (first, rest) = old.split_first()?;
            let choice = first.ancestors().find(|&it| asks_about_index(it, clear));
            let mut gone = choice.map_or(old.clone(), |it| vec![it]);
            for it in scene.in_play().filter(|it| it.is_statement() && !tails.contains(it)) {
                let is_idle = is_at_tail(&it) || only_sets_index(scene, it, clear);
                if is_idle && !gone.iter().any(|&old| old.contains(it) || it.contains(old)) {
                    splices.push(it.removal());
                    gone.push(it);
                }
            }
            match choice {
                Some(choice) => splices.push(without_test(choice, &code)?),
                None => {
                    splices.extend(rest.iter().map(|it| it.removal()).chain([first.replace(&code)]))
                }
            }
        }
        None => splices.push(scene.put_when(false, |_| Some(code.clone()))?),
    }
    ideas.likely(Why::NeedsQueue(game), splices);
    Some(())
}

/// Whether `name` is one of the variables that `clear` finds its cell by.
fn is_index(name: Node, clear: Node) -> bool {
    let mut indices = clear.subtree().filter_map(Node::cell).flat_map(|(_, indices)| indices);
    name.variable().is_some() && indices.any(|it| it.variable() == name.variable())
}

/// `if tx != -1`, for a tail that has no cell until the first apple.
fn asks_about_index(choice: Node, clear: Node) -> bool {
    let test = choice.condition().filter(|_| !choice.is_loop()).and_then(Node::binary);
    test.is_some_and(|it| is_index(it.left, clear) && it.right.number().is_some())
}

/// Puts `code` in place of an `if` or an `elif`, and of the branches behind it.
fn without_test(choice: Node, code: &str) -> Option<Splice> {
    if choice.is_if() {
        return Some(choice.replace(code));
    }
    let Splice { text, .. } = choice.replace(&choice.tree.compound("else", "", code));
    Some(Splice::over(choice.start()..choice.parent()?.end(), text))
}

/// Whether all that `statement` does is to set those variables.
fn only_sets_index(scene: &Scene, statement: Node, clear: Node) -> bool {
    let mut set = statement.subtree().filter(|it| it.is_assigned()).peekable();
    set.peek().is_some()
        && set.all(|it| is_index(it, clear))
        && !is_of_head(scene, statement)
        && !statement.has(|it| it.is_jump() || it.call().is_some())
}

fn is_of_head(scene: &Scene, statement: Node) -> bool {
    let is_head = |it: Node| {
        scene.roles.head.as_ref().is_some_and(|head| scene.mentions(it, &head.variables))
    };
    let steps = [Step::Grow, Step::Count, Step::Move, Step::Turn];
    statement.is_jump()
        || scene.holds_any(statement, &steps)
        || statement.has(|it| it.is_assigned() && it.cell().is_none() && is_head(it))
}
