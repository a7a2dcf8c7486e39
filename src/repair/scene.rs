//! What is known of a program as it stands, for the steps to go by.

use super::Step;
use crate::complaints::Complaint;
use crate::mistakes::Mistake;
use crate::observe::{Observation, Roles, Sight, Value, Watched, root_name};
use crate::puzzle::End;
use crate::rule::Rule;
use crate::syntax::{Id, Node, Tree, Variable, Words};

pub struct Scene<'a> {
    pub seen: &'a Observation,
    pub tree: &'a Tree,
    pub roles: &'a Roles,
    pub words: &'static Words,
    /// Those of the fitted model. An edited copy has none.
    pub mistakes: &'a [Mistake],
    /// The first that it fails.
    pub rule: Rule,
    /// Of its crash, if it has one.
    pub complaint: Option<Complaint>,
}

impl<'a> Scene<'a> {
    pub fn nodes(&self, ids: &'a [Id]) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        let tree = self.tree;
        ids.iter().map(move |&id| tree.node(id))
    }

    pub fn games(&self) -> impl Iterator<Item = &'a Watched> + Clone + use<'a> {
        self.seen.drills.iter().chain([&self.seen.game])
    }

    /// Where no second was seen, the longest loop is taken for the game's.
    pub fn main_loop(&self) -> Option<Node<'a>> {
        let longest =
            || self.tree.nodes().filter(|it| it.is_loop()).max_by_key(|it| it.subtree().len());
        self.nodes(&self.roles.loops).next().or_else(longest)
    }

    /// The statements of the main loop's own block.
    pub fn round(&self) -> Vec<Node<'a>> {
        self.main_loop().and_then(|it| it.field("body")).map_or(Vec::new(), Node::statements)
    }

    /// Whether it may run in every second: it is in a loop of the game, or in a function that one may call.
    pub fn is_in_play(&self, node: Node) -> bool {
        let mut loops = self.nodes(&self.roles.loops).chain(self.main_loop());
        let is_called = |function: Node| {
            let calls = self.tree.nodes().filter(|it| {
                it.call().is_some_and(|call| {
                    Some(call.name.text()) == function.function_name().map(Node::text)
                })
            });
            calls.filter(|call| !function.contains(*call)).any(|call| {
                self.main_loop().is_some_and(|main| {
                    main.contains(call)
                        || call.function().is_some_and(|it| {
                            !it.contains(main)
                                && it.function_name().is_none_or(|name| name.text() != "main")
                        })
                })
            })
        };
        loops.any(|it| it.contains(node)) || node.function().is_some_and(is_called)
    }

    /// A game and a step of it at which `statement` ran.
    pub fn when(&self, statement: Node) -> Option<(&'a Watched, usize)> {
        self.games().find_map(|game| {
            Some((game, game.trace.steps.iter().position(|it| it.place == statement.id)?))
        })
    }

    /// The statement that a game crashed on.
    pub fn crash(&self) -> Option<Node<'a>> {
        self.games().find_map(|game| game.crashed_at(self.tree))
    }

    /// The variable that a trace calls `key`, or the one that it is a part of.
    pub fn variable(&self, key: &str) -> Option<Variable<'a>> {
        let whole = format!("{}:{}", key.split(':').next()?, root_name(key));
        self.tree.variables().rfind(|variable| {
            variable.key() == whole
                && self.main_loop().is_none_or(|main| {
                    variable.scope.contains(main) || self.is_in_play(variable.name)
                })
        })
    }

    /// Whether `node` spells the variable that a trace calls `key`.
    pub fn spells(&self, node: Node, key: &str) -> bool {
        !node.is_token() && node.text() == crate::observe::spelling(key)
    }

    pub fn mentions(&self, node: Node, keys: &[String]) -> bool {
        node.subtree().any(|part| keys.iter().any(|key| self.spells(part, key)))
    }

    /// What a name, a member or a simple sum holds just before `step`.
    pub fn value(&self, node: Node, game: &Watched, step: usize) -> Option<Value> {
        let node = node.bare();
        let number = |node: Node| self.value(node, game, step)?.number();
        if let Some(number) = node.number().or_else(|| self.tree.constant(node)) {
            return Some(Value::Number(number));
        } else if let Some(sum) = node.binary() {
            let [left, right] = [number(sum.left)?, number(sum.right)?];
            return Some(Value::Number(match sum.operator.kind() {
                "+" => left.checked_add(right)?,
                "-" => left.checked_sub(right)?,
                "*" => left.checked_mul(right)?,
                _ => return None,
            }));
        }
        let name = node.leading_name().filter(|name| name.start() == node.start())?;
        let key = name.variable()?.key() + &node.text()[name.text().len()..];
        game.trace.value(&key, step).cloned()
    }

    /// The variable in sight of `place` that holds `figure` in every drill.
    pub fn holder(&self, place: Node<'a>, figure: fn(&Watched) -> usize) -> Option<Variable<'a>> {
        let holds = |variable: &Variable| {
            self.seen.drills.iter().all(|game| {
                game.trace.number(&variable.key(), usize::MAX) == Some(figure(game) as i64)
            })
        };
        place.in_sight().find(holds)
    }

    /// The statement that does the work of `statement` in the game's loop: the call of its
    /// function, with the tests around it that hold none of `others`.
    pub fn unit(&self, statement: Node<'a>, others: &[&[Id]]) -> Node<'a> {
        let holds_other = |node: Node| {
            let mut others = others.iter().copied().flatten().chain(&self.roles.loops);
            others.any(|&id| node.contains(self.tree.node(id)))
        };
        let stack = self
            .when(statement)
            .into_iter()
            .flat_map(|(game, step)| game.trace.stack(self.tree, step));
        let mut stack = stack.filter(|it| it.function().is_none_or(holds_other));
        let inner = stack.next().unwrap_or(statement);
        let around = inner
            .outwards()
            .take_while(|&it| !it.is_function() && (it == inner || !holds_other(it)));
        around
            .filter(|it| it.is_statement() && it.parent().is_some_and(Node::is_block))
            .last()
            .unwrap_or(inner)
    }

    /// The step of the game that `node` is a part of.
    pub fn step_of(&self, node: Node) -> Option<Step> {
        let (all, statement) = (&self.roles.statements, node.statement()?);
        let lists = [
            (Step::Move, &all.moves),
            (Step::Count, &all.ticks),
            (Step::Turn, &all.turns),
            (Step::Eat, &all.apple_tests),
            (Step::Tail, &all.tails),
            (Step::Grow, &all.growths),
            (Step::Eat, &all.meals),
            (Step::ReadApples, &all.apple_stores),
            (Step::ReadTurns, &all.turn_stores),
            (Step::Wall, &all.wall_tests),
            (Step::Body, &all.body_tests),
        ];
        let bodies =
            Vec::from_iter(self.roles.bodies.iter().flat_map(|it| it.reading.variables.clone()));
        let test = node
            .outwards()
            .find(|it| it.parent().is_some_and(|all| all.binary().is_some_and(|it| it.joins())));
        if all.body_tests.contains(&statement.id)
            && test.is_some_and(|it| self.mentions(it, &bodies))
        {
            return Some(Step::Body);
        } else if let Some(&(step, _)) = lists.iter().find(|(_, ids)| ids.contains(&statement.id)) {
            return Some(step);
        } else if self.roles.loops.contains(&statement.id) {
            return Some(Step::LastLeg);
        }
        // Otherwise it belongs with the statements that it decides on, or stands among.
        let within = |outer: Node| {
            let mut steps = lists
                .iter()
                .filter(|(_, ids)| ids.iter().any(|&id| outer.contains(self.tree.node(id))));
            steps.next().map(|&(first, _)| steps.all(|&(step, _)| step == first).then_some(first))
        };
        let is_turning = statement.own_parts().any(|it| {
            it.letter().is_some() || self.roles.turns.iter().any(|key| self.spells(it, key))
        });
        let around = statement
            .outwards()
            .take_while(|it| !self.roles.loops.contains(&it.id))
            .find_map(within)
            .flatten();
        around.or(match self.is_in_play(statement) {
            _ if statement.is_simple() && statement.prints() => Some(Step::Print),
            true => is_turning.then_some(Step::Turn),
            false if is_turning => Some(Step::ReadTurns),
            false => self
                .main_loop()
                .filter(|main| statement.id < main.id && !statement.outwards().any(Node::is_loop))
                .map(|_| Step::Start),
        })
    }

    /// The steps at which the variables first go wrong, and those of the model's mistakes.
    pub fn suspects(&self) -> Vec<Step> {
        use Step::*;
        let seen: &[Step] = match self.seen.divergence().map(|found| (found.second, found.sight)) {
            Some((0, _)) => &[Start],
            Some((1, Sight::Head { .. })) => &[Move, Start],
            Some((_, Sight::Head { .. } | Sight::Turn { .. })) => &[Turn, ReadTurns, Move],
            Some((_, Sight::Body { eats: true, .. })) => &[Eat, Grow, ReadApples],
            Some((_, Sight::Body { .. })) => &[Tail, Grow, Eat],
            Some((_, Sight::PlaysOn { end: End::Wall, .. })) => &[Wall],
            Some((_, Sight::PlaysOn { .. })) => &[Body],
            Some((_, Sight::Stops { .. })) => &[Wall, Body, LastLeg],
            None if self.crash().is_some() => &[],
            None => &[Count, Print],
        };
        let crashed = self.crash().and_then(|statement| self.step_of(statement));
        let modelled = self.mistakes.iter().map(|&mistake| Step::of(mistake));
        crashed.into_iter().chain(modelled).chain(seen.iter().copied()).collect()
    }

    /// The first second of `game` in which the head goes astray.
    pub fn wrong_move(&self, game: &Watched) -> Option<usize> {
        let path = game.path();
        (1..path.len().min(game.answer() + 1))
            .find(|&second| Some(path[second]) != game.right_head(second))
    }
}
