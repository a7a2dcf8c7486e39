//! The head moves one cell the way it faces, which is right at the start, and stays there.
//!
//! ```text
//! dr = [0, 0, -1, 1]       dr = [0, 1, 0, -1]
//! dc = [1, -1, 0, 0]       dc = [1, 0, -1, 0]
//! ```

use crate::observe::{Value, spelling};
use crate::puzzle::{Heading, Side};
use crate::repair::Why;
use crate::repair::ideas::{Ideas, Rank};
use crate::repair::scene::Scene;
use crate::syntax::{Node, Splice};

/// The steps in row and column of right, down, left and up.
const CLOCKWISE: [[i64; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/// The program's table of the four directions: for each, its step in row and in column.
pub struct Table<'a>(Vec<[Node<'a>; 2]>);

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    not_stored(scene, ideas);
    if scene.games().any(|game| scene.wrong_move(game).is_some()) {
        table(scene, ideas);
    }
}

impl<'a> Table<'a> {
    pub fn find(scene: &Scene<'a>) -> Option<Self> {
        let is_step = |it: &Node| it.number().is_some_and(|step| step.abs() <= 1);
        let lists = || scene.tree.nodes().filter(|it| it.is_list()).map(Node::children);
        let are_pairs = |all: &Vec<Node>| {
            all.len() == 4
                && all.iter().all(|it| {
                    it.is_list() && it.children().len() == 2 && it.children().iter().all(is_step)
                })
        };
        let columns =
            Vec::from_iter(lists().filter(|all| all.len() == 4 && all.iter().all(is_step)));
        let mut entries = match (lists().find(are_pairs), &columns[..]) {
            (Some(pairs), _) => {
                Vec::from_iter(pairs.iter().map(|it| [it.children()[0], it.children()[1]]))
            }
            (None, [one, other, ..]) => {
                Vec::from_iter(one.iter().zip(other).map(|(&a, &b)| [a, b]))
            }
            _ => return None,
        };
        // A move that was seen tells which of the two is the row's.
        let (values, way) = scene.roles.heading.as_ref()?.ways.first()?;
        let entry =
            entries.get(values.first()?.number()?.rem_euclid(4) as usize)?.map(Node::number);
        let step = CLOCKWISE[*way as usize].map(Some);
        if entry != step {
            (entry == [step[1], step[0]]).then_some(())?;
            entries.iter_mut().for_each(|entry| entry.reverse());
        }
        Some(Self(entries))
    }

    fn way(&self, index: usize) -> Option<Heading> {
        let step = self.0[index % 4].map(Node::number);
        Heading::CLOCKWISE.into_iter().find(|&way| CLOCKWISE[way as usize].map(Some) == step)
    }

    /// What must be added to the index to turn right, if the table is in turning order.
    pub fn right_turn(&self) -> Option<usize> {
        let turns_right = |by: usize, index: usize| {
            self.way(index).is_some_and(|it| Some(it.turned(Side::Right)) == self.way(index + by))
        };
        [1, 3].into_iter().find(|&by| (0..4).all(|index| turns_right(by, index)))
    }
}

/// What the program was seen to add to its index at a turn to this side.
pub fn seen_turn(scene: &Scene, side: Side) -> Option<usize> {
    let key = &scene.roles.heading.as_ref()?.variables[0];
    scene.seen.drills.iter().find_map(|game| {
        let first = game.puzzle.turns().first().filter(|turn| turn.side() == side)?;
        let mut changes =
            game.trace.history(key).iter().filter(|it| it.step > game.end_of(0, true));
        let after = changes
            .next()
            .filter(|_| game.seconds.len() > first.second() as usize)?
            .value
            .number()?;
        Some((after - game.trace.number(key, game.end_of(0, true))?).rem_euclid(4) as usize)
    })
}

fn table(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let (table, key, game) =
        (Table::find(scene)?, &scene.roles.heading.as_ref()?.variables[0], &scene.seen.drills[0]);
    let first = game.trace.number(key, game.end_of(0, true))?.rem_euclid(4) as usize;
    let turn = seen_turn(scene, Side::Right)
        .filter(|&by| by % 2 == 1 && seen_turn(scene, Side::Left) == Some(4 - by));
    let settings = scene.tree.nodes().filter(|&it| !scene.is_in_play(it)).flat_map(Node::settings);
    let setting = settings
        .filter(|(name, value)| name.text() == spelling(key) && value.number().is_some())
        .last();

    if table.way(first) != Some(Heading::Right)
        && let Some((right, (_, value))) =
            (0..4).find(|&it| table.way(it) == Some(Heading::Right)).zip(setting)
    {
        let is_all = table.right_turn().is_some() && (turn.is_none() || turn == table.right_turn());
        ideas.add(Rank::sure_if(is_all), Why::StartHeading, [Splice::of(value, right)]);
    }
    for by in turn.map_or(vec![1, 3], |by| vec![by]) {
        let entries = (0..4)
            .flat_map(|turns| table.0[(first + turns * by) % 4].into_iter().zip(CLOCKWISE[turns]));
        let splices = entries
            .filter(|(old, new)| old.number() != Some(*new))
            .map(|(old, new)| Splice::of(old, new));
        // A table that is only the wrong way round is mended at the letters.
        let is_seen = turn.is_some()
            && (table.right_turn().is_none() || table.way(first) != Some(Heading::Right));
        ideas.add(Rank::sure_if(is_seen), Why::Table, splices);
    }
    Some(())
}

/// `nx = x + dx[d]`, with no `x = nx` anywhere.
fn not_stored(scene: &Scene, ideas: &mut Ideas) -> Option<()> {
    let moves =
        scene.nodes(&scene.roles.statements.moves).flat_map(Node::subtree).flat_map(Node::settings);
    let steps = moves.filter_map(|(new, value)| {
        let sum = value.binary()?;
        let is_place = |it: &Node| {
            it.variable().is_some()
                && matches!(
                    scene.value(*it, &scene.seen.drills[0], usize::MAX),
                    Some(Value::Number(_))
                )
        };
        Some(([sum.left, sum.right].into_iter().find(is_place)?, new))
    });
    let is_stored = |old: Node| {
        old.variable().is_some_and(|it| {
            it.uses().any(|name| name.is_assigned() && scene.is_in_play(name))
                || it.binder.statement().is_none_or(|it| it.is_function())
        })
    };
    let (old, new): (Vec<Node>, Vec<Node>) = steps.filter(|&(old, _)| !is_stored(old)).unzip();
    let stores =
        old.iter().zip(&new).map(|(old, new)| scene.tree.sentence(scene.tree.join(old, "=", new)));
    let (code, last_move) = (Vec::from_iter(stores).join("\n"), new.last()?.statement()?);
    // At the end of the round, before any test there that only turns.
    let is_turn = |it: &Node| {
        scene.roles.statements.turns.iter().any(|&id| it.contains(scene.tree.node(id)))
            && scene.roles.statements.growths.iter().all(|&id| !it.contains(scene.tree.node(id)))
    };
    let last = last_move.siblings().into_iter().rfind(|it| !is_turn(it) && !it.is_jump())?;
    ideas.sure(Why::HeadNotStored, [last.put_after(&code)]);
    ideas.likely(Why::HeadNotStored, [last_move.put_after(&code)]);
    Some(())
}
