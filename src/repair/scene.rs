//! What is known of a program as it stands, for the steps to go by.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Step::{self, *};
use crate::complaints::{Complaint, Hint};
use crate::mistakes::Mistake;
use crate::observe::{Observation, Roles, Sight, Value, Watched, spelling};
use crate::puzzle::End;
use crate::rule::Rule;
use crate::syntax::{Id, Node, Tree, Words};

const MOST_FRESH: usize = 8;
/// Those whose statements are among the roles.
const SEEN_STEPS: [Step; 10] =
    [Move, Count, Turn, Tail, Grow, ReadApples, ReadTurns, Wall, Eat, Body];

pub struct Scene<'a> {
    pub seen: &'a Observation,
    pub tree: &'a Tree,
    pub roles: &'a Roles,
    pub words: &'static Words,
    /// The first drill, and all games with the failing one last.
    pub drill: &'a Watched,
    pub games: Vec<&'a Watched>,
    /// Those of the fitted model. An edited copy has none.
    pub mistakes: &'a [Mistake],
    /// The first that it fails.
    pub rule: Rule,
    /// The first statement that a game crashed on, and what was said of each crash.
    pub crash: Option<Node<'a>>,
    pub complaints: Vec<Complaint>,
    /// Those of the game. Where no second was seen, the longest is taken for it.
    pub loops: Vec<Node<'a>>,
    /// They, and the functions that they may call.
    stage: Vec<Node<'a>>,
}

impl<'a> Scene<'a> {
    pub fn new(seen: &'a Observation, mistakes: &'a [Mistake], rule: Rule) -> Self {
        let (tree, roles) = (&seen.tree, &seen.roles);
        let games = Vec::from_iter(seen.drills.iter().chain([&seen.game]));
        let longest = tree.nodes().filter(|it| it.is_loop()).max_by_key(|it| it.subtree().len());
        let mut loops = Vec::from_iter(roles.loops.iter().map(|&id| tree.node(id)));
        loops.extend(longest.filter(|_| roles.loops.is_empty()));

        let stage = tree.with_called(loops.clone());
        let (words, drill) = (tree.dialect.words(), games[0]);
        let crash = games.iter().find_map(|game| game.crashed_at(tree));
        Self {
            seen,
            tree,
            roles,
            words,
            drill,
            games,
            mistakes,
            rule,
            crash,
            complaints: Vec::new(),
            loops,
            stage,
        }
    }

    /// The statements that were seen to take a step.
    pub fn statements(&self, step: Step) -> Vec<Node<'a>> {
        let all = &self.roles.statements;
        let ids: &[_] = match step {
            ReadApples => &all.apple_stores,
            ReadTurns => &all.turn_stores,
            Count => &all.ticks,
            Move => &all.moves,
            Wall => &all.wall_tests,
            Body => &all.body_tests,
            Eat => &[&all.apple_tests[..], &all.meals].concat(),
            Grow => &all.growths,
            Tail => &all.tails,
            Turn => &all.turns,
            Start | LastLeg | Print => &[],
        };
        ids.iter().map(|&id| self.tree.node(id)).collect()
    }

    pub fn holds_any(&self, node: Node, steps: &[Step]) -> bool {
        steps.iter().any(|&step| node.holds_any(&self.statements(step)))
    }

    /// Whether it may run in every second.
    pub fn is_in_play(&self, node: Node) -> bool {
        self.stage.iter().any(|part| part.contains(node))
    }

    pub fn in_play(&self) -> impl Iterator<Item = Node<'a>> + Clone {
        self.tree.nodes().filter(|&node| self.is_in_play(node))
    }

    /// What the game's functions return, since a test may leave its look to one.
    pub fn results(&self) -> impl Iterator<Item = Node<'a>> {
        self.in_play().filter(|it| it.kind() == "return_statement").flat_map(Node::children)
    }

    /// The names and values of what is set outside the game.
    pub fn first_values(&self) -> impl DoubleEndedIterator<Item = (Node<'a>, Node<'a>)> {
        self.tree.nodes().filter(|&node| !self.is_in_play(node)).flat_map(Node::settings)
    }

    /// The number that the variable of `key` is set to before the game.
    pub fn first_number(&self, key: &str) -> Option<Node<'a>> {
        let name = spelling(key);
        // It may be one of a list, as in `state = [1, 1, 90]`.
        let own_value = |(it, value): (Node, Node<'a>)| {
            let mut items = value.children().into_iter().enumerate().filter(|_| value.is_list());
            let item = items.find(|(at, _)| format!("{it}[{at}]") == name);
            item.map(|(_, item)| item).or((it.text() == name).then_some(value))
        };
        self.first_values().filter_map(own_value).rfind(|value| value.number().is_some())
    }

    /// The statements of the main loop's own block.
    pub fn round(&self) -> Vec<Node<'a>> {
        self.loops.first().and_then(|it| it.field("body")).map_or(Vec::new(), Node::statements)
    }

    pub fn clock(&self) -> Option<&'a str> {
        self.roles.clock.as_deref().map(spelling)
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.complaints.first()?.hint.as_ref()
    }

    /// Whether `node` has one of the variables that a trace calls `keys`.
    pub fn mentions(&self, node: Node, keys: &[String]) -> bool {
        node.has(|part| keys.iter().any(|key| part.text() == spelling(key)))
    }

    /// A game and a step of it at which `statement` ran.
    pub fn when(&self, statement: Node) -> Option<(&'a Watched, usize)> {
        let step = |game: &Watched| game.trace.steps.iter().position(|it| it.place == statement.id);
        self.games.iter().find_map(|&game| Some((game, step(game)?)))
    }

    /// `statement`, and the statements that were waiting for it when it ran.
    pub fn callers(&self, statement: Node<'a>) -> Vec<Node<'a>> {
        let stack = self.when(statement).map(|(game, step)| game.trace.stack(self.tree, step));
        stack.map_or(vec![statement], Vec::from_iter)
    }

    /// What a variable holds when the first drill begins.
    pub fn at_start(&self, key: &str) -> Option<&'a Value> {
        self.drill.trace.value(key, self.drill.end_of(0, true))
    }

    /// The variable in sight of `place` that holds `figure` in every drill.
    pub fn holder(&self, place: Node<'a>, figure: fn(&Watched) -> usize) -> Option<Node<'a>> {
        let holds = |key: String| {
            let held = |game: &Watched| game.trace.number(&key, game.end_of(0, true));
            self.seen.drills.iter().all(|game| held(game) == Some(figure(game) as i64))
        };
        place.in_sight().find(|variable| holds(variable.key())).map(|variable| variable.name)
    }

    /// What does the work of `statement` in the game's loop: the call of its function, with the
    /// tests around it that hold none of the `others`.
    pub fn unit(&self, statement: Node<'a>, others: &[Step]) -> Node<'a> {
        let holds_other = |node: Node| node.holds_any(&self.loops) || self.holds_any(node, others);
        let is_beside_them = |caller: &Node| caller.function().is_none_or(holds_other);
        let inner = self.callers(statement).into_iter().find(is_beside_them).unwrap_or(statement);
        let around = inner.ancestors().take_while(|&it| !it.is_function() && !holds_other(it));
        around.filter(|it| it.is_statement() && !it.is_lone_body()).last().unwrap_or(inner)
    }

    fn steps_in(&self, node: Node) -> Vec<Step> {
        SEEN_STEPS.into_iter().filter(|&step| self.holds_any(node, &[step])).collect()
    }

    fn own_step(&self, statement: Node) -> Option<Step> {
        SEEN_STEPS.into_iter().find(|&step| self.statements(step).contains(&statement))
    }

    /// The step that `statement` was seen to take, or the only one that it decides on. No other is
    /// told. One test may be for several, so `part` of it counts.
    pub fn seen_step(&self, statement: Node, part: Node) -> Option<Step> {
        match self.own_step(statement) {
            Some(Wall) => self.wall_or_body(statement, part),
            // A bound beside the body's cells is a wall that was not known as one.
            Some(Body) if part.parent().and_then(Node::binary).is_some_and(|it| it.orders()) => {
                self.wall_or_body(statement, part).filter(|&step| step == Body)
            }
            Some(step) => Some(step),
            None => match self.steps_in(statement)[..] {
                [step] => Some(step),
                _ => statement.is_print().then_some(Print),
            },
        }
    }

    /// What the term around `part` looks for, in a `test` that is for the walls at least.
    fn wall_or_body(&self, test: Node, part: Node) -> Option<Step> {
        let compares = |it: &Node| it.operations().iter().any(|it| !it.operator.is(&["+", "-"]));
        let term = part.outwards().take_while(|&it| it != test).find(compares)?;
        if term.is_bound() && !term.has_cell() {
            return Some(Wall);
        }
        let is_of_body =
            self.roles.bodies.iter().any(|it| self.mentions(term, &it.reading.variables));
        (is_of_body && !term.has(Node::is_bound)).then_some(Body)
    }

    /// The step that a statement takes, or else a guess from those that it decides on or stands among.
    pub fn step_of(&self, statement: Node) -> Option<Step> {
        let own = self.own_step(statement);
        let around = statement.outwards().take_while(|it| !self.loops.contains(it));
        let mut steps = around.take(4).map(|it| self.steps_in(it));
        let only = steps.find(|steps| !steps.is_empty()).filter(|steps| steps.len() == 1);
        let is_of_turns =
            |part: Node| part.letter().is_some() || self.mentions(part, &self.roles.turns);
        let is_of_turns = statement.header().into_iter().any(is_of_turns);
        own.or(only.map(|steps| steps[0])).or(match self.is_in_play(statement) {
            _ if self.loops.contains(&statement) => Some(LastLeg),
            _ if statement.is_print() => Some(Print),
            true => is_of_turns.then_some(Turn),
            false if is_of_turns => Some(ReadTurns),
            false => statement.loop_around().is_none().then_some(Start),
        })
    }

    /// The statements that ran just as the failing game went wrong, and in no second that went well,
    /// as the branch for one of four directions may. None if they are too many to mean anything.
    pub fn first_ran_at_fault(&self) -> Vec<Id> {
        let ran = |game: &'a Watched, seconds: Range<usize>| {
            let seconds = game.seconds.iter().take(seconds.end).skip(seconds.start);
            seconds.flat_map(|it| &game.trace.steps[it.steps.clone()]).map(|step| step.place)
        };
        let Some(fault) = self.seen.parting().map(|it| it as usize) else { return Vec::new() };
        // A wrong turn shows only in the next second.
        let mut fresh =
            BTreeSet::from_iter(ran(&self.seen.game, fault.saturating_sub(1)..fault + 1));
        for &game in &self.games {
            let is_shown = std::ptr::eq(game, &self.seen.game);
            let end = if is_shown { fault } else { game.wrong_move().unwrap_or(game.answer()) };
            ran(game, 0..end.saturating_sub(1)).for_each(|place| _ = fresh.remove(&place));
        }
        if fresh.len() <= MOST_FRESH { fresh.into_iter().collect() } else { Vec::new() }
    }

    /// The steps at which the variables first go wrong, and those of the model's mistakes.
    pub fn suspects(&self) -> Vec<Step> {
        let seen: &[Step] = match self.seen.divergence().map(|found| (found.second, found.sight)) {
            Some((0, _)) => &[Start],
            Some((1, Sight::Head { .. })) => &[Move, Start],
            Some((_, Sight::Head { .. } | Sight::Turn { .. })) => &[Turn, ReadTurns, Move],
            Some((_, Sight::Body { eats: true, .. })) => &[Eat, Grow, ReadApples],
            Some((_, Sight::Body { .. })) => &[Tail, Grow, Eat],
            Some((_, Sight::PlaysOn { end: End::Wall, .. })) => &[Wall],
            Some((_, Sight::PlaysOn { .. })) => &[Body, Wall],
            Some((_, Sight::Stops { .. })) => &[Wall, Body, LastLeg],
            None if self.crash.is_some() => &[],
            None => &[Count, Print],
        };
        let crashed = self.crash.and_then(|statement| self.step_of(statement));
        let modelled = self.mistakes.iter().map(|&mistake| Step::of(mistake));
        crashed.into_iter().chain(modelled).chain(seen.iter().copied()).collect()
    }
}
