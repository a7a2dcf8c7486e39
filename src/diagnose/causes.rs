//! The traps of a language that lead to a mistake. One is told only to a program that has it.

use crate::mistakes::Mistake;
use crate::observe::{Kind, Observation, Value};
use crate::syntax::Node;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    EmptyFile,
    NeverCalled(String),
    TupleAndList,
    VisitedAtZero,
    SameArray,
    NoEquals,
    NoHashCode,
    /// It is seen to grow, which leaves only the test.
    BodyNeverFound,
    SecondIsText,
    SameText,
    LineEnd,
    SpaceAsLetter,
    NegativeRemainder,
    RepeatedRow,
    ComparesOnly,
}

impl Cause {
    /// With its line, if it has one.
    pub fn of(mistake: Mistake, seen: &Observation) -> Option<(Self, Option<usize>)> {
        use Mistake::*;
        let (tree, dialect, roles) = (&seen.tree, seen.tree.dialect, &seen.roles);
        let on_line = |cause: Self, is_it: &dyn Fn(Node) -> bool| {
            tree.nodes().find(|&node| is_it(node)).map(|node| (cause, Some(node.line())))
        };
        let seen_if = |cause: Self, is_seen: bool| is_seen.then_some((cause, None));
        let by_identity = |node: Node| dialect.by_contents(node).is_some();
        let trace = &seen.drills.first()?.trace;
        let turns = roles.turns.iter().flat_map(|it| trace.history(it));
        let mut texts = turns.flat_map(|it| it.value.leaves()).filter_map(|it| match it {
            Value::Text(text) => Some(text),
            _ => None,
        });

        match mistake {
            PrintsNothing => {
                seen_if(Self::EmptyFile, tree.root().children().is_empty()).or_else(|| {
                    let name = tree.uncalled_functions().next_back()?.function_name()?;
                    Some((Self::NeverCalled(name.to_string()), Some(name.line())))
                })
            }
            StartCellNotBody | NoBodyCollision | ApplesNeverFound => {
                let has_equals = tree.nodes().any(|it| {
                    it.function_name().is_some_and(|name| name.text() == "equals")
                        && it.is_function()
                });
                let lacking = if has_equals { Self::NoHashCode } else { Self::NoEquals };
                let is_timed = roles.bodies.iter().any(|it| {
                    it.reading.is_grid()
                        && it.reading.span().is_some_and(|span| span.from.is_some())
                });
                let mut seconds = seen.drills.iter().flat_map(|it| &it.seconds);
                let grows = roles.bodies.first().is_some_and(|it| it.is_proven)
                    && seconds.any(|it| it.snake(roles).is_some_and(|snake| snake.len() > 2));
                on_line(Self::TupleAndList, &|it| mixes_tuples_and_lists(it, seen) == Some(true))
                    .or_else(|| match mistake {
                        StartCellNotBody => seen_if(Self::VisitedAtZero, is_timed),
                        _ => on_line(Self::SameArray, &|it| it.call().is_some() && by_identity(it))
                            .or_else(|| {
                                on_line(lacking, &|it| {
                                    it.kind().contains("class") && by_identity(it)
                                })
                            })
                            .or(seen_if(Self::BodyNeverFound, grows)),
                    })
            }
            NeverTurns | TurnsAlwaysOneWay => {
                let converts = |part: Node| {
                    let names = ["int", "str", "Number", "String", "parseInt"];
                    part.call().is_some_and(|call| names.contains(&call.name.text()))
                };
                let game = &seen.drills[0];
                let played =
                    trace.steps[game.seconds[0].steps.end..].iter().filter(|it| it.place != 0);
                let is_unconverted = mistake == NeverTurns
                    && texts.clone().any(|it| it.parse::<u64>().is_ok())
                    && !played.flat_map(|it| tree.node(it.place).own_parts()).any(converts);
                on_line(Self::SameText, &|it| it.binary().is_some() && by_identity(it))
                    .or_else(|| {
                        on_line(Self::SpaceAsLetter, &|it| dialect.skip_space(it).is_some())
                    })
                    .or(seen_if(Self::SecondIsText, is_unconverted))
                    .or(seen_if(Self::LineEnd, texts.any(|it| ["L\n", "D\n"].contains(&&**it))))
            }
            DirectionGoesNegative => on_line(Self::NegativeRemainder, &|node| {
                let sum =
                    node.binary().filter(|it| it.operator.kind() == "%").map(|it| it.left.bare());
                let subtracts = sum
                    .and_then(Node::binary)
                    .is_some_and(|it| it.operator.kind() == "-" && it.left.binary().is_none());
                dialect.has_negative_remainders() && subtracts
            }),
            RowsShareOneList => {
                on_line(Self::RepeatedRow, &|it| dialect.separate_rows(it).is_some())
            }
            EatenCellNotBody | AppleNotRemoved | TailNeverCleared => {
                on_line(Self::ComparesOnly, &|node| {
                    node.is_in(&["expression_statement"])
                        && node.binary().is_some_and(|it| it.operator.kind() == "==")
                })
            }
            _ => None,
        }
    }
}

/// Whether `node` seeks a tuple among cells of which one was a list, or the reverse.
fn mixes_tuples_and_lists(node: Node, seen: &Observation) -> Option<bool> {
    let test = node.binary().filter(|it| it.operator.is(&["in", "not in"]))?;
    let trace = &seen.drills.first()?.trace;
    let is_tuple = |value: &Value| match value {
        Value::Group(kind @ (Kind::Tuple | Kind::List), _) => Some(*kind == Kind::Tuple),
        _ => None,
    };
    let seeks_tuple = match test.left.is_list() {
        true => test.left.kind() == "tuple",
        false => is_tuple(trace.value(&test.left.variable()?.key(), usize::MAX)?)?,
    };
    let cells = trace.history(&test.right.variable()?.key()).iter().flat_map(|it| it.value.items());
    Some(cells.filter_map(is_tuple).any(|it| it != seeks_tuple))
}
