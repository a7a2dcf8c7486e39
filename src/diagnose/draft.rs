//! A program that lacks a part altogether has made no mistake in it.

use serde::Serialize;

use crate::judge::Trial;
use crate::mistakes::Mistake;
use crate::observe::{Observation, Second, Value, Watched, root_name};
use crate::program::Exit;
use crate::rule::Rule;
use crate::syntax::{Binary, Node, Use};

/// The part that is to be written next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Draft {
    Game,
    Wall,
    Turns,
    Body,
    Apples,
}

impl Draft {
    /// A program that lacks only its turns, or only the test of its body, is taken for a finished
    /// one in which they were forgotten.
    pub fn of(seen: &Observation, trial: &Trial) -> Option<Self> {
        let (roles, moves) = (&seen.roles, seen.roles.next.is_some());
        let apples = roles.apples.as_ref().map_or(&[][..], |it| &it.reading.variables);
        let is_bodiless = moves && lacks_body(seen);
        let is_apart = roles.bodies.iter().all(|body| body.reading.variables != apples);
        // One that crashes may only not have come to them.
        let crashes = seen.drills.iter().all(|game| game.crashed_at(&seen.tree).is_some());
        let lacks_apples = is_apart && !crashes && is_only_read_in(apples, seen);
        if !moves && lacks_game(seen) {
            Some(Self::Game)
        } else if trial.rule > Rule::HittingBody {
            None
        } else if (is_bodiless || lacks_apples) && trial.rule <= Rule::OneTurn && lacks_turns(seen)
        {
            let lacks_wall = moves && trial.is_cut_off() && roles.statements.wall_tests.is_empty();
            Some(if lacks_wall { Self::Wall } else { Self::Turns })
        } else if is_bodiless {
            Some(Self::Body)
        } else {
            (lacks_apples && !roles.bodies.is_empty() && !eats(seen)).then_some(Self::Apples)
        }
    }

    /// The first rule whose games it can pass only by chance.
    pub fn first_lacking(self) -> Rule {
        match self {
            Self::Game | Self::Wall => Rule::StraightToWall,
            Self::Turns => Rule::OneTurn,
            Self::Body => Rule::TailFollows,
            Self::Apples => Rule::Eating,
        }
    }

    pub fn excuses(self, mistake: Mistake) -> bool {
        match mistake {
            _ if self.first_lacking() == Rule::StraightToWall => true,
            Mistake::NeverTurns => self == Self::Turns,
            Mistake::NoBodyCollision | Mistake::ApplesNeverFound => true,
            _ => false,
        }
    }
}

/// Only the statements that fill `variables` from the input have a word of them.
fn is_only_read_in(variables: &[String], seen: &Observation) -> bool {
    let is_theirs = |part: &Node| variables.iter().any(|it| root_name(it) == part.text());
    let uses = seen.tree.nodes().filter(is_theirs).filter_map(Node::statement);
    let uses =
        Vec::from_iter(uses.map(|it| (it.id, it.is_declaration() && it.function().is_none())));
    seen.drills.iter().all(|Watched { trace, .. }| {
        let changes = variables.iter().flat_map(|it| trace.history(it));
        changes.map(|it| it.step).max().is_some_and(|filled| {
            // One that never runs belongs to a game that was written, and is not reached.
            uses.iter().all(|&(id, is_global)| {
                let last_run = trace.steps.iter().rposition(|step| step.place == id);
                last_run.map_or(is_global, |step| step < filled)
            })
        })
    })
}

fn lacks_turns(seen: &Observation) -> bool {
    is_only_read_in(&seen.roles.turns, seen) && seen.drills.iter().all(Watched::keeps_to_row)
}

/// Whether its snake grows after a meal, and not before one, as a tail that never follows does.
fn eats(seen: &Observation) -> bool {
    seen.drills.iter().any(|game| {
        let length = |second: &Second| Some(second.snake(&seen.roles)?.len());
        let lived = &game.seconds[..game.seconds.len() - 1];
        let lengths = Vec::from_iter(lived.iter().skip(1).filter_map(length));
        lengths.windows(3).any(|it| it[0] == it[1] && it[1] < it[2])
    })
}

/// It has variables, but no loop that a hit could end or neither directions nor walls, and it only
/// echoes its input.
fn lacks_game(seen: &Observation) -> bool {
    let may_play = |node: Node| {
        // `while (k--)` only counts.
        let counts = node.condition().is_some_and(|it| it.subtree().any(Node::is_assigned));
        let is_open = !counts && node.is(&["while_statement", "do_statement"]);
        let has_tests = |part: Node| part.binary().is_some_and(|it| it.joins());
        // Branches that are still empty decide nothing.
        let is_empty = |part: Node| {
            let branch = part.statement().and_then(|it| it.field("consequence"));
            branch.is_some_and(|it| !it.has(|it| it.is_simple() && !it.is_declaration()))
        };
        let decides = |part: Node| part.is_jump() || has_tests(part) && !is_empty(part);
        node.is_recursive() || is_open || node.is_loop() && node.subtree().any(decides)
    };
    let echoes = |game: &Watched| {
        let (run, input) = (&game.trace.run, game.puzzle.to_string());
        // A board that it prints ends in a mark.
        let is_given =
            |it: i64| it <= 2 || input.split_whitespace().any(|word| word == it.to_string());
        !game.trace.variables.is_empty()
            && run.exit == Exit::Normal
            && run.number().is_none_or(is_given)
    };
    let may_find_wall = |node: Node| {
        let only_counts = node.statement().is_some_and(|it| it.kind() == "for_statement");
        let is_test = |it: &Binary| {
            let is_at_edge = it.left.cell().is_some() || matches!(it.right.number(), Some(-1 | 0));
            it.orders() || it.compares() && is_at_edge || it.operator.is(&["in", "not in"])
        };
        !only_counts && node.operations().iter().any(is_test)
    };
    let has_rules = seen.tree.direction_table().is_some() || seen.tree.nodes().any(may_find_wall);
    !(has_rules && seen.tree.nodes().any(may_play)) && seen.drills.iter().all(echoes)
}

/// In the second after a meal, any body would have to be brought up to date.
fn lacks_body(seen: &Observation) -> bool {
    let is_idle = |game: &Watched| {
        let after = game.right.moments.iter().position(|it| it.ate)? + 1;
        let is_quiet = game.right.moments.get(after).is_some_and(|it| !it.is_event());
        let is_reached = game.path().get(after + 1).is_some()
            && game.path().get(after).copied() == game.right_head(after);
        let steps = game.seconds.get(after).filter(|_| is_quiet && is_reached)?.steps.clone();

        let holds_cells = |value: &Value| {
            matches!(value, Value::Group(..))
                && (value.pair().is_none() || value.leaves().len() > 3)
        };
        let mut changes = game.trace.variables.iter().flat_map(|it| game.trace.history(it));
        let has_changed = changes
            .any(|it| steps.start < it.step && it.step <= steps.end && holds_cells(&it.value));
        // Not every container can be recorded.
        let stores = |part: Node| {
            part.is_assigned() && part.subscript().or(part.member()).is_some()
                || part.does(Use::Add)
        };
        let ran = game.trace.steps[steps].iter().filter(|it| it.place != 0);
        Some(!has_changed && !ran.flat_map(|it| seen.tree.node(it.place).own_parts()).any(stores))
    };
    let idle = Vec::from_iter(seen.drills.iter().filter_map(is_idle));
    // A body that starts to grow only with a meal stays idle while no apple is found.
    let mut rounds = seen.roles.loops.iter().map(|&id| seen.tree.node(id));
    let may_grow = rounds.any(|round| round.has(|it| it.does(Use::Add)));
    // So does one that is marked in a branch which is not reached.
    let Watched { trace, seconds, .. } = &seen.drills[0];
    let marks = |statement: Node| {
        let set = statement.children().first().and_then(|it| it.setting());
        set.is_some_and(|(cell, mark)| cell.cell().is_some() && mark.number() > Some(0))
            && trace.steps[..seconds[0].steps.end].iter().all(|step| step.place != statement.id)
    };
    let may_grow = may_grow || seen.tree.nodes().filter(|it| it.is_simple()).any(marks);
    seen.roles.bodies.is_empty() && !may_grow && !idle.is_empty() && !idle.contains(&false)
}
