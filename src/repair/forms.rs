//! The right forms of the game's smallest parts, in the learner's own names, counting and containers.

use super::Why;
use super::ideas::{Ideas, Rank};
use super::scene::Scene;
use crate::observe::{Kind, Reading, Shape, Value, Watched, root_name, spelling};
use crate::syntax::{End, Node, Splice, Use, fill};

/// The code for a row and a column, and whether they count from 0 or from 1.
#[derive(Clone)]
pub struct Spelt {
    pub coordinates: [String; 2],
    pub origin: i64,
}

impl Spelt {
    pub fn start(origin: i64) -> Self {
        Self { coordinates: [origin.to_string(), origin.to_string()], origin }
    }
}

impl<'a> Scene<'a> {
    pub fn list(&self) -> Option<&'a Reading> {
        self.roles.bodies.iter().map(|body| &body.reading).find(|it| !it.is_grid())
    }

    pub fn grid(&self) -> Option<&'a Reading> {
        self.roles.bodies.iter().map(|body| &body.reading).find(|it| it.is_grid())
    }

    /// The head's new cell, as it can be written at `place`.
    pub fn new_head(&self, place: Node) -> Option<Spelt> {
        let is_in_sight = |key: &String| {
            place.resolve(root_name(key)).is_some_and(|variable| key.starts_with(&variable.key()))
        };
        let mut heads = self.roles.next.iter().chain(&self.roles.followers);
        let head = heads
            .find(|it| it.shape == Shape::Coordinates && it.variables.iter().all(is_in_sight))?;
        let coordinates =
            head.axes.ordered([0, 1].map(|at| spelling(&head.variables[at]).to_owned()));
        Some(Spelt { coordinates, origin: head.axes.origin })
    }

    /// `code + more`
    pub fn plus(&self, code: &str, more: i64) -> String {
        match (code.parse::<i64>(), more) {
            (Ok(number), _) => (number + more).to_string(),
            (_, 0) => code.into(),
            _ => self.tree.join(code, if more < 0 { "-" } else { "+" }, more.abs()),
        }
    }

    /// Makes `node` so much more, by changing the constant in it if it has one.
    pub fn shifted(&self, node: Node, more: i64) -> Splice {
        let term = node.binary().filter(|it| it.operator.is(&["+", "-"])).and_then(|sum| {
            Some((sum.left, sum.right.number()? * if sum.operator.kind() == "-" { -1 } else { 1 }))
        });
        let (inner, constant) = term.unwrap_or((node, 0));
        let text = self.plus(inner.text().trim_end(), constant + more);
        let binds_tighter = node
            .parent()
            .and_then(Node::binary)
            .is_some_and(|it| it.operator.is(&["*", "/", "%", "-"]));
        let needs_brackets = binds_tighter && node.number().is_none();
        Splice::over(
            node.start()..node.start() + node.text().trim_end().len(),
            if needs_brackets { format!("({text})") } else { text },
        )
    }

    /// The two coordinates of `cell`, as `holder` counts and orders them.
    pub fn in_terms_of(&self, holder: &Reading, cell: &Spelt) -> [String; 2] {
        holder.axes.ordered(
            [0, 1].map(|at| self.plus(&cell.coordinates[at], holder.axes.origin - cell.origin)),
        )
    }

    /// `grid[row][column]`
    pub fn on_grid(&self, grid: &Reading, cell: &Spelt) -> String {
        let [first, second] = self.in_terms_of(grid, cell);
        format!("{}[{first}][{second}]", spelling(&grid.variables[0]))
    }

    pub fn write(&self, grid: &Reading, cell: &Spelt, value: &Value) -> String {
        self.tree.sentence(self.tree.join(self.on_grid(grid, cell), "=", self.literal(grid, value)))
    }

    /// What a cell of `grid` holds where there is nothing.
    pub fn blank(&self, grid: &Reading) -> Option<Value> {
        let game = self.seen.drills.first()?;
        game.trace.value(&grid.variables[0], game.end_of(0, false))?.item(5)?.item(5).cloned()
    }

    /// `value` as the learner writes it beside `grid`, which may be by a constant's name.
    pub fn literal(&self, grid: &Reading, value: &Value) -> String {
        let beside =
            self.tree.nodes().filter(|it| self.mentions(*it, &grid.variables) || it.is_list());
        let beside = beside.filter_map(|it| {
            it.assignment()
                .or(it.binary())
                .map(|it| it.right)
                .or(it.children().pop().filter(|_| it.is_list() && it.children().len() == 1))
        });
        let is_constant = |name: &Node| {
            name.is_name() && name.text().len() > 1 && name.text() == name.text().to_uppercase()
        };
        let game = &self.seen.drills[0];
        let mut names = beside.chain(self.tree.nodes()).filter(is_constant);
        let named = names.find(|&name| {
            self.value(name, game, usize::MAX).as_ref() == Some(value)
                && self.value(name, &self.seen.drills[1], usize::MAX).as_ref() == Some(value)
        });
        match (named, value) {
            (Some(name), _) => name.to_string(),
            (None, Value::Text(text)) => format!("'{text}'"),
            (None, _) => value.shown(self.words.truth == "True").to_string(),
        }
    }

    /// The calls in the source that do this to the list of the body, with the end that each is at.
    pub fn uses_of_list(&self, wanted: Use) -> Vec<(Node<'a>, End)> {
        let is_on_list = |node: &Node| {
            let receiver = node.call().and_then(|call| call.receiver);
            self.list()
                .zip(receiver)
                .is_some_and(|(list, receiver)| self.spells(receiver, &list.variables[0]))
        };
        let calls = self
            .tree
            .nodes()
            .filter(is_on_list)
            .filter_map(|node| Some((node, self.words.queue_use(node)?)));
        calls.filter(|(_, (its, _))| *its == wanted).map(|(node, (_, end))| (node, end)).collect()
    }

    /// The call or the index that does this at the tail's end of the list.
    pub fn at_tail(&self, wanted: Use) -> Option<String> {
        let list = self.list().filter(|it| it.variables.len() == 1)?;
        let added =
            self.uses_of_list(Use::Add).into_iter().find(|&(node, _)| self.is_in_play(node));
        let end = if added?.1 == End::Back { End::Front } else { End::Back };
        let key = &list.variables[0];
        let kind = match self.seen.drills[0].trace.value(key, usize::MAX) {
            Some(Value::Group(Kind::Deque, _)) => "deque".into(),
            _ => self.variable(key)?.declared(),
        };
        Some(fill(self.words.queue_method(&kind, wanted, end)?, &[spelling(key)]))
    }

    /// The coordinates of `item`, which is a cell of the list.
    pub fn parts_of(&self, item: &str) -> Option<Spelt> {
        let (list, game) = (self.list()?, &self.seen.drills[0]);
        let sample =
            game.trace.history(&list.variables[0]).iter().find_map(|it| it.value.items().next())?;
        let parts = [0, 1].map(|at| match sample {
            Value::Group(Kind::Object, fields) if fields.len() > 2 => {
                format!("{item}.{}", fields[2 * at].shown(false))
            }
            _ => format!("{item}[{at}]"),
        });
        Some(Spelt { coordinates: list.axes.ordered(parts), origin: list.axes.origin })
    }

    /// A statement that adds `cell` to the list, made from one that adds another.
    pub fn addition(&self, cell: &Spelt) -> Option<String> {
        let adds = self.uses_of_list(Use::Add);
        let &(call, _) = adds.iter().find(|&&(node, _)| self.is_in_play(node)).or(adds.first())?;
        let new = self.in_terms_of(self.list()?, cell);
        let pair = call.subtree().map(Node::items).rfind(|items| {
            items.len() >= 2
                && call.contains(items[0])
                && items[0]
                    .parent()
                    .is_some_and(|it| it.cell().is_none() && it.subscript().is_none())
        });
        let text = match pair {
            Some(old) => call.rewritten(&[0, 1].map(|at| Splice::of(old[at], &new[at]))),
            None => call.rewritten(&[Splice::of(
                call.call()?.arguments.pop()?,
                fill(self.words.pair, &[&new[0], &new[1]]),
            )]),
        };
        Some(self.tree.sentence(text))
    }

    /// The seconds of the drills that were played to their end, and whether the head met an apple.
    pub fn rounds(&self) -> impl Iterator<Item = (&'a Watched, usize, bool)> + Clone + use<'a> {
        self.seen.drills.iter().flat_map(|game| {
            (1..game.seconds.len().saturating_sub(1)).filter_map(move |second| {
                let apples = game.seconds[second - 1].apples.as_ref();
                let target = game.seconds[second].target?;
                let is_given = || game.puzzle.apples().contains(&crate::observe::cell(target));
                Some((game, second, apples.map_or_else(is_given, |it| it.contains(&target))))
            })
        })
    }

    /// The statements that run in every second with a meal and in no other, or the reverse.
    pub fn only_when(&self, eats: bool) -> Vec<Node<'a>> {
        let ran = |game: &Watched, second: usize, id| {
            game.trace.steps[game.seconds[second].steps.clone()].iter().any(|it| it.place == id)
        };
        let Some((game, second, _)) = self.rounds().find(|&(.., is_meal)| is_meal == eats) else {
            return Vec::new();
        };
        let places = game.trace.steps[game.seconds[second].steps.clone()].iter().map(|it| it.place);
        let is_only = |&id: &usize| {
            self.rounds().all(|(game, second, is_meal)| ran(game, second, id) == (is_meal == eats))
        };
        let has_both = self.rounds().any(|(.., is_meal)| is_meal != eats);
        places
            .filter(|&id| id != 0 && has_both)
            .filter(is_only)
            .map(|id| self.tree.node(id))
            .collect()
    }

    /// Puts code in the branch for a meal, or in that for none. `code` is given a place there.
    pub fn put_when(
        &self,
        eats: bool,
        code: impl Fn(Node<'a>) -> Option<String>,
    ) -> Option<Splice> {
        let own = self.only_when(eats);
        if let Some(&first) = own.iter().find(|it| it.condition().is_none()) {
            let last = first.siblings().into_iter().rfind(|it| !it.is_jump());
            return Some(match last {
                Some(last) => last.put_after(&code(last)?),
                None => first.put_before(&code(first)?),
            });
        }
        let other = *self.only_when(!eats).first()?;
        let test = other.ancestors().find(|it| it.kind() == "if_statement")?;
        test.field("alternative").is_none().then(|| Some(test.put_else(&code(other)?)))?
    }

    /// Tries `statement` at each other place of its block, and behind the statement around that.
    pub fn reorder(&self, ideas: &mut Ideas, rank: Rank, why: &Why, statement: Node<'a>) {
        let outer = statement
            .ancestors()
            .take_while(|it| !it.is_function())
            .filter(|it| it.is_statement() && !it.is_lone_body());
        for anchor in
            statement.siblings().into_iter().chain(outer.take(2)).filter(|&it| it != statement)
        {
            ideas.add(
                rank,
                why.clone(),
                moved(statement, anchor, anchor.id > statement.id || anchor.contains(statement)),
            );
        }
    }
}

/// Nothing if `statement` would never run there, or would not mean the same.
pub fn moved(statement: Node, anchor: Node, is_after: bool) -> Vec<Splice> {
    let place = if is_after {
        anchor.subtree().last().filter(|_| anchor.is_simple()).unwrap_or(anchor)
    } else {
        anchor
    };
    let code = statement.lifted();
    match is_after {
        _ if !statement.makes_sense_at(place) || is_after && anchor.is_jump() => Vec::new(),
        true => vec![statement.removal(), anchor.put_after(&code)],
        false => vec![statement.removal(), anchor.put_before(&code)],
    }
}
