//! Which statement is which step of the game. The roles only propose one: it is marked if what it
//! did in the drills bears that out.

use std::collections::BTreeSet;

use crate::observe::{Body, Observation, Point, Watched, cell, root_name};
use crate::program::Source;
use crate::syntax::{Id, Node};
use crate::wording::{Lang, Step};

/// Sets the post's comments apart from the author's.
pub const SIGN: char = '▶';

#[derive(Default)]
pub struct Marks {
    /// Each with its line and its statement.
    all: BTreeSet<(usize, Step, Id)>,
    comment: &'static str,
}

impl Marks {
    pub fn of(seen: &Observation) -> Self {
        let proposed = &seen.roles.statements;
        let tests =
            [&proposed.wall_tests[..], &proposed.body_tests, &proposed.apple_tests].concat();
        let lists = [
            (Step::Tick, &proposed.ticks),
            (Step::Move, &proposed.moves),
            (Step::Wall, &proposed.wall_tests),
            (Step::Body, &proposed.body_tests),
            (Step::Apple, &tests),
            (Step::Head, &proposed.growths),
            (Step::Eat, &proposed.meals),
            (Step::Tail, &proposed.tails),
            (Step::Turn, &proposed.turns),
        ];
        let mut all = BTreeSet::new();
        for (step, ids) in lists {
            let borne_out =
                ids.iter().map(|&id| seen.tree.node(id)).filter(|&it| is(seen, it, step));
            all.extend(borne_out.map(|it| (it.line(), step, it.id)));
        }
        Self { all, comment: seen.tree.dialect.words().comment }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn has(&self, statement: Node, step: Step) -> bool {
        self.all.contains(&(statement.line(), step, statement.id))
    }

    /// The source, with a comment above each line that begins a step.
    pub fn put_into(&self, source: &Source, lang: Lang) -> Vec<String> {
        let (mut lines, mut steps_above) = (Vec::<String>::new(), Vec::new());
        for (line, number) in source.original.trim_end().lines().zip(1..) {
            let marks = self.all.iter().filter(|mark| mark.0 == number);
            let mut steps = Vec::from_iter(marks.map(|mark| lang.step(mark.1)));
            steps.dedup();
            let continues = lines.last().is_some_and(|above| above.ends_with('\\'));
            if !steps.is_empty() && steps != steps_above && !continues {
                let indent = &line[..line.len() - line.trim_start().len()];
                lines.push(format!("{indent}{} {SIGN} {}", self.comment, steps.join(", ")));
            }
            lines.push(line.to_owned());
            steps_above = steps;
        }
        lines
    }
}

fn is(seen: &Observation, statement: Node, step: Step) -> bool {
    match step {
        Step::Tick | Step::Move | Step::Eat | Step::Turn => !statement.is_function(),
        Step::Wall | Step::Body => is_guard(seen, statement),
        Step::Apple => {
            let choices = choices(seen, statement);
            choices == [(false, false), (true, true)] || choices == [(false, true), (true, false)]
        }
        Step::Head | Step::Tail => {
            seen.roles.bodies.iter().any(|body| moves_an_end(seen, statement, body, step))
        }
    }
}

/// Whether it looks at the head, and goes the same way for as long as the snake lives.
fn is_guard(seen: &Observation, test: Node) -> bool {
    let heads = || seen.roles.followers.iter().flat_map(|head| &head.variables);
    let looks = test.has(|part| heads().any(|head| root_name(head) == part.text()));
    let is_steady = choices(seen, test).windows(2).all(|two| two[0].1 == two[1].1);
    let decides = match test.is_loop() {
        true => !seen.roles.loops.contains(&test.id) && test.has(Node::is_jump),
        // What a function hands on or back is no test.
        false => !test.is_jump() || test.has(|it| it.operations().iter().any(|it| it.compares())),
    };
    looks && is_steady && decides
}

/// For the seconds that the snake survives: whether it ate, and whether `test` then held.
fn choices(seen: &Observation, test: Node) -> Vec<(bool, bool)> {
    let Some(branch) = test.field("consequence") else { return Vec::new() };
    let mut choices = BTreeSet::new();
    for (game, second) in survived(seen) {
        let steps = &game.trace.steps[game.seconds[second].steps.clone()];
        if steps.iter().any(|step| step.place == test.id) {
            let holds = steps.iter().any(|step| branch.contains(seen.tree.node(step.place)));
            choices.insert((game.right.moment(second as u64).ate, holds));
        }
    }
    Vec::from_iter(choices)
}

/// Whether each time that `statement` changed `body`, it added the head, or took off the tail.
fn moves_an_end(seen: &Observation, statement: Node, body: &Body, end: Step) -> bool {
    let mut verdicts = BTreeSet::new();
    for (game, second) in survived(seen) {
        let steps = &game.seconds[second].steps;
        for step in steps.start + 1..=steps.end {
            let is_cause = |variable: &String| {
                game.trace.last_change(variable, step).is_some_and(|change| change.step == step)
                    && game.trace.cause(&seen.tree, variable, step) == Some(statement)
            };
            if !body.reading.all_variables().any(is_cause) {
                continue;
            }
            let [before, after] =
                [step - 1, step].map(|step| game.cells(&body.reading, step).unwrap_or_default());
            let (more, fewer) = if end == Step::Head { (after, before) } else { (before, after) };
            let snake = game.right.frame(second as u64).body;
            // A body that is kept without its head, or brought up to date late, gains the neck.
            let lag = usize::from(!body.has_head || body.is_late);
            let is_end = |it: Point| match end {
                Step::Head => game.right_head(second - lag) == Some(it) || cell(it) == snake[0],
                _ => !snake.contains(&cell(it)),
            };
            let differing = Vec::from_iter(more.into_iter().filter(|it| !fewer.contains(it)));
            verdicts.extend(differing.into_iter().map(is_end));
        }
    }
    verdicts == BTreeSet::from([true])
}

fn survived(seen: &Observation) -> impl Iterator<Item = (&Watched, usize)> {
    let seconds = |game: &Watched| 1..game.answer().min(game.seconds.len() - 1);
    seen.drills.iter().flat_map(move |game| seconds(game).map(move |second| (game, second)))
}
