//! A tail that is one remembered cell, that looks among its neighbours or that has a heading of its
//! own cannot tell which cell is the oldest. Only then is a queue added.
//!
//! ```text
//! board[tx][ty] = 0;       board[trail.front().first][trail.front().second] = 0;
//! for (…) …                trail.pop();
//! ```

use super::start::put_before_game;
use crate::observe::{Shape, are_same_cells};
use crate::repair::Why;
use crate::repair::forms::Spelt;
use crate::repair::ideas::Ideas;
use crate::repair::scene::Scene;
use crate::syntax::{Node, Splice, fill};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    add_queue(scene, ideas);
}

fn add_queue(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let grid =
        scene.grid().filter(|it| matches!(it.shape, Shape::Marked(_)) && scene.list().is_none())?;
    let (all, queue, body) =
        (&scene.roles.statements, scene.words.new_queue.as_ref()?, scene.roles.bodies.first()?);
    let shows_it = |game: &&crate::observe::Watched| {
        let seconds =
            1..scene.wrong_move(game).unwrap_or(game.seconds.len() - 1).min(game.answer());
        seconds.into_iter().any(|it| {
            game.seconds[it].bodies[0]
                .as_ref()
                .is_some_and(|held| !are_same_cells(held, &game.right_body(body, it)))
        })
    };
    let game = [&scene.seen.game].into_iter().chain(&scene.seen.drills).find(shows_it)?;
    let name = ["trail", "trail_cells"]
        .into_iter()
        .find(|name| scene.tree.nodes().all(|it| it.text() != *name))?;
    let with = |template: &str, cell: &Spelt| {
        let [first, second] = scene.in_terms_of(grid, cell);
        fill(template, &[name, &first, &second])
    };

    let mut splices = Vec::from_iter(
        queue
            .import
            .filter(|line| {
                scene
                    .tree
                    .nodes()
                    .all(|it| it.text().trim() != *line && it.text() != "<bits/stdc++.h>")
            })
            .map(|line| scene.tree.import(line)),
    );
    let (declaration, first) =
        (fill(queue.declare, &[name]), with(queue.add, &Spelt::start(grid.axes.origin)));
    let growths = Vec::from_iter(scene.nodes(&all.growths));
    let home = scene.main_loop()?.function();
    if growths
        .iter()
        .chain(&Vec::from_iter(scene.nodes(&all.tails)))
        .all(|it| it.function() == home)
        && !scene.main_loop()?.is_function()
    {
        splices.push(put_before_game(scene, &grid.variables, &format!("{declaration}\n{first}"))?);
    } else {
        // It must be in sight wherever the board is.
        let board = scene.variable(&grid.variables[0]).filter(|it| it.function().is_none())?.binder;
        let board = board.statement().unwrap_or(board);
        let shared = if board.subtree().any(|it| it.kind() == "static") { "static " } else { "" };
        splices.extend([
            board.put_after(&format!("{shared}{declaration}")),
            put_before_game(scene, &grid.variables, &first)?,
        ]);
    }
    for growth in &growths {
        splices.push(growth.put_after(&with(queue.add, &scene.new_head(*growth)?)));
    }

    let tail = Spelt {
        coordinates: grid.axes.ordered(queue.oldest.map(|it| fill(it, &[name]))),
        origin: grid.axes.origin,
    };
    let code =
        format!("{}\n{}", scene.write(grid, &tail, &scene.blank(grid)?), fill(queue.take, &[name]));
    let plain = scene.only_when(false);
    let clear = scene.nodes(&all.tails).next();
    // All that served to find the tail goes with the old statement that cleared it.
    let is_of_head = |it: &Node| {
        it.is_jump()
            || [&all.growths, &all.ticks, &all.moves, &all.turns]
                .iter()
                .any(|ids| ids.iter().any(|&id| it.contains(scene.tree.node(id))))
            || it.subtree().filter(|it| it.is_assigned()).any(|it| {
                scene.roles.head.as_ref().is_some_and(|head| scene.mentions(it, &head.variables))
            })
    };
    match clear {
        Some(clear) => {
            let branch =
                plain.iter().find(|it| it.function() == clear.function()).copied().unwrap_or(clear);
            let old = Vec::from_iter(branch.siblings().into_iter().filter(|it| !is_of_head(it)));
            let (first, rest) = old.split_first()?;
            splices.extend(rest.iter().map(|it| it.removal()).chain([first.replace(&code)]));
        }
        None => splices.push(scene.put_when(false, |_| Some(code.clone()))?),
    }
    let splices: Vec<Splice> = splices;
    ideas.likely(Why::NeedsQueue(game.puzzle.to_string().trim_end().replace('\n', " / ")), splices);
    Some(())
}
