//! The smallest parts of the game, written in the learner's own names, counting and containers.

use super::scene::Scene;
use crate::observe::{Kind, Reading, Shape, Value, root_name, spelling};
use crate::syntax::{End, Node, Splice, Use, Variable, fill};

/// The code for a row and a column, and whether they count from 0 or from 1.
pub struct Spelt {
    pub coordinates: [String; 2],
    pub origin: i64,
}

impl Spelt {
    pub fn start() -> Self {
        Self { coordinates: ["1".into(), "1".into()], origin: 1 }
    }

    /// From two pieces of code as `holder` counts and orders them.
    pub fn of(holder: &Reading, parts: [impl ToString; 2]) -> Self {
        let coordinates = holder.axes.ordered(parts.map(|part| part.to_string()));
        Self { coordinates, origin: holder.axes.origin }
    }
}

pub fn name(reading: &Reading) -> &str {
    spelling(&reading.variables[0])
}

impl<'a> Scene<'a> {
    pub fn list(&self) -> Option<&'a Reading> {
        self.roles.bodies.iter().map(|body| &body.reading).find(|reading| !reading.is_grid())
    }

    pub fn grid(&self) -> Option<&'a Reading> {
        self.roles.bodies.iter().map(|body| &body.reading).find(|reading| reading.is_grid())
    }

    /// The variable that a trace calls `key`, or the one that it is a part of.
    pub fn variable(&self, key: &str) -> Option<Variable<'a>> {
        let whole = format!("{}:{}", key.split(':').next()?, root_name(key));
        // A field of a class may have the name of a global.
        let in_sight = self.loops.first().and_then(|game| game.resolve(root_name(key)));
        self.tree.variables().chain(in_sight).rfind(|variable| variable.key() == whole)
    }

    /// The type of that variable, or of that field, where it has one.
    pub fn declared(&self, key: &str) -> String {
        let field = |(_, name)| self.tree.variables().rfind(|it| it.name.text() == name);
        let variable = key.rsplit_once('.').map_or_else(|| self.variable(key), field);
        variable.map(Variable::declared).unwrap_or_default()
    }

    /// The statement that prints `value`, on the learner's stream if they have one.
    pub fn print(&self, value: &str) -> String {
        let shifts = self.tree.nodes().filter_map(|it| it.operation(&["<<"]));
        match shifts.map(|it| it.left).find(|it| it.binary().is_none() && it.prints()) {
            Some(stream) => self.tree.sentence(self.tree.join(stream, "<<", value)),
            None => self.statement(self.words.print, &[value]),
        }
    }

    /// A template of the language's, as a statement.
    pub fn statement(&self, template: &str, parts: &[&str]) -> String {
        self.tree.sentence(fill(template, parts))
    }

    /// The head's new cell, as it can be written at `place`.
    pub fn new_head(&self, place: Node) -> Option<Spelt> {
        let is_in_sight = |key: &String| {
            place.resolve(root_name(key)).is_some_and(|variable| key.starts_with(&variable.key()))
        };
        let heads = self.roles.next.iter().chain(&self.roles.followers);
        let mut heads = heads.filter(|head| head.shape == Shape::Coordinates);
        let head = heads.find(|head| head.variables.iter().all(is_in_sight))?;
        Some(Spelt::of(head, [0, 1].map(|at| spelling(&head.variables[at]))))
    }

    /// The two coordinates of `cell`, as `holder` counts and orders them.
    pub fn in_terms_of(&self, holder: &Reading, cell: &Spelt) -> [String; 2] {
        let shifted = |code: &String| self.tree.plus(code, holder.axes.origin - cell.origin);
        holder.axes.ordered(cell.coordinates.each_ref().map(shifted))
    }

    /// `grid[row][column]`, an operator, and a value.
    pub fn on_grid(&self, grid: &Reading, cell: &Spelt, operator: &str, value: &Value) -> String {
        let [first, second] = self.in_terms_of(grid, cell);
        let cell = format!("{}[{first}][{second}]", name(grid));
        match (operator, value) {
            ("==", Value::Truth(true)) => cell,
            ("!=", Value::Truth(true)) => format!("{}{cell}", self.words.not),
            _ => self.tree.join(cell, operator, self.literal(value)),
        }
    }

    pub fn write(&self, grid: &Reading, cell: &Spelt, value: &Value) -> String {
        self.tree.sentence(self.on_grid(grid, cell, "=", value))
    }

    /// The indices and the value, if `statement` writes to a cell of `grid`.
    pub fn written(
        &self,
        grid: &Reading,
        statement: Node<'a>,
    ) -> Option<([Node<'a>; 2], Node<'a>)> {
        let (target, value) = statement.children().first()?.setting()?;
        target.cell().filter(|(its, _)| its.text() == name(grid)).map(|(_, at)| (at, value))
    }

    /// What a cell of `grid` holds where there is nothing.
    pub fn blank(&self, grid: &Reading) -> Option<&'a Value> {
        self.at_start(&grid.variables[0])?.item(5)?.item(5)
    }

    /// `value` as the learner writes it, which may be by a constant's name.
    pub fn literal(&self, value: &Value) -> String {
        let is_constant = |name: &Node| {
            name.text().len() > 1 && name.text() == name.text().to_uppercase()
                || name.variable().is_none()
        };
        let holds_it = |name: &Node| self.drill.value(*name, usize::MAX).as_ref() == Some(value);
        let sides = self.tree.nodes().filter_map(|node| node.assignment().or(node.binary()));
        let beside_cells = sides.filter(|both| both.left.cell().is_some()).map(|both| both.right);
        // As in `[EMPTY] * n`.
        let lists = self.tree.nodes().filter(|it| it.is_list()).map(Node::children);
        let fillers = lists.filter(|items| items.len() == 1).flatten();
        // A class's constant cannot be written outside it, where the game may be.
        let is_in_sight = |name: &Node| self.loops.iter().all(|&game| name.makes_sense_at(game));
        let names = beside_cells.chain(fillers).filter(|it| it.is_name()).filter(is_in_sight);
        // As in `Cell.SNAKE`.
        let is_variant = |it: &Node| matches!((it.member(), value), (Some((_, name)), Value::Text(text)) if name.text() == &**text);
        let variant = self.tree.nodes().find(is_variant);
        match (variant.or(names.filter(is_constant).find(holds_it)), value) {
            (Some(name), _) => name.to_string(),
            (None, Value::Text(text)) => format!("'{text}'"),
            (None, _) => value.shown(!self.tree.dialect.has_braces()).to_string(),
        }
    }

    /// The calls that do this to the list of the body, each with its end: those in the game first.
    pub fn uses_of_list(&self, wanted: Use) -> Vec<(Node<'a>, End)> {
        let used = |node: Node<'a>| {
            let is_on_list = node.call()?.receiver?.text() == name(self.list()?);
            let (does, end) = self.words.queue_use(node).filter(|_| is_on_list)?;
            (does == wanted).then_some((node, end))
        };
        let mut uses = Vec::from_iter(self.tree.nodes().filter_map(used));
        uses.sort_by_key(|&(node, _)| !self.is_in_play(node));
        uses
    }

    /// The call or the index that does this at one end of a queue.
    pub fn at_end(&self, key: &str, wanted: Use, end: End) -> Option<String> {
        Some(fill(self.queue_method(key, wanted, end)?, &[spelling(key)]))
    }

    pub fn adding(&self, key: &str, end: End, item: &str) -> Option<String> {
        Some(fill(self.queue_method(key, Use::Add, end)?, &[spelling(key), item]))
    }

    fn queue_method(&self, key: &str, wanted: Use, end: End) -> Option<&'static str> {
        let kind = match self.at_start(key) {
            Some(Value::Group(Kind::Deque, _)) => "deque".into(),
            _ => self.declared(key),
        };
        self.words.queue_method(&kind, wanted, end)
    }

    pub fn at_tail(&self, wanted: Use) -> Option<String> {
        let &(_, head) = self.uses_of_list(Use::Add).first()?;
        self.at_end(&self.list()?.variables[0], wanted, head.other())
    }

    fn is_array(&self, key: &str) -> bool {
        self.declared(key).ends_with(']')
    }

    /// `container[index]`
    pub fn indexed(&self, key: &str, index: &str) -> String {
        fill(if self.is_array(key) { "$0[$1]" } else { self.words.item }, &[spelling(key), index])
    }

    /// How many items a container has.
    pub fn length(&self, key: &str) -> String {
        fill(if self.is_array(key) { "$0.length" } else { self.words.length }, &[spelling(key)])
    }

    /// The test that `code` holds `value`. A letter gets the quotes that the learner's have.
    pub fn equal(&self, code: &str, value: &Value) -> String {
        let own = self.tree.nodes().find(|it| matches!(it.letter(), Some('L' | 'D')));
        match value {
            Value::Text(text) if own.is_some_and(|it| it.text().starts_with('"')) => {
                fill(self.words.same_text, &[code, &format!("\"{text}\"")])
            }
            &Value::Number(letter @ (68 | 76)) if self.tree.dialect.is_typed() => {
                self.tree.join(code, "==", format!("'{}'", letter as u8 as char))
            }
            _ => self.tree.join(code, "==", self.literal(value)),
        }
    }

    /// `code`, which was seen to hold `value`, as a number.
    pub fn as_number(&self, code: &str, value: &Value) -> String {
        fill(if value.is_digits() { self.words.to_number } else { "$0" }, &[code])
    }

    /// The first cell that `list` was seen to hold.
    pub fn sample(&self, list: &Reading) -> Option<&'a Value> {
        let history = self.drill.trace.history(&list.variables[0]);
        history.iter().find_map(|change| change.value.items().next())
    }

    /// A part of `item`, which is built like `sample`. A field is read by its getter if it has one.
    pub fn part(&self, item: &str, sample: &Value, at: usize) -> String {
        let Value::Group(Kind::Object, fields) = sample else { return format!("{item}[{at}]") };
        let field = fields[2 * at].shown(false).to_string();
        let mut functions =
            self.tree.nodes().filter(|it| it.is_function()).filter_map(Node::function_name);
        let getter = functions.find(|it| it.text().eq_ignore_ascii_case(&format!("get{field}")));
        getter.map_or(format!("{item}.{field}"), |getter| format!("{item}.{getter}()"))
    }

    /// The coordinates of `item`, which is a cell of `list`.
    pub fn parts_of(&self, list: &Reading, item: &str) -> Option<Spelt> {
        let sample = self.sample(list).filter(|it| it.pair().is_some())?;
        Some(Spelt::of(list, [0, 1].map(|at| self.part(item, sample, at))))
    }

    /// `cell` as an item of `list`, by its own name if it has one.
    pub fn item(&self, list: &Reading, cell: &Spelt) -> String {
        let [first, second] = self.in_terms_of(list, cell);
        let whole = first.strip_suffix("[0]").filter(|&it| second.strip_suffix("[1]") == Some(it));
        whole.map_or_else(|| self.pair(list, cell), String::from)
    }

    /// `cell` as a new pair, of the kind that `list` holds.
    pub fn pair(&self, list: &Reading, cell: &Spelt) -> String {
        let [first, second] = self.in_terms_of(list, cell);
        let kind = self.declared(&list.variables[0]);
        let class = kind.split(['<', '>']).nth(1).filter(|_| self.words.pair.starts_with("new"));
        match (self.sample(list), class) {
            (Some(Value::Group(Kind::Object, _)), Some(class)) => {
                format!("new {class}({first}, {second})")
            }
            (Some(Value::Group(Kind::List, _)), _) if !self.tree.dialect.is_typed() => {
                format!("[{first}, {second}]")
            }
            _ => fill(self.words.pair, &[&first, &second]),
        }
    }

    /// The two coordinates of what a call adds to a list.
    pub fn added_by(&self, call: Node<'a>) -> Option<[Node<'a>; 2]> {
        let lists = call.subtree().filter(|node| node.is_list() || node.is_arguments());
        let is_place = |items: &Vec<Node>| {
            items.len() > 1 && items[1].call().is_none_or(|it| it.arguments.len() < 2)
        };
        lists
            .map(Node::children)
            .find(|items| {
                is_place(items)
                    && !items[1].is_list()
                    && items[1].kind() != "object_creation_expression"
            })
            .map(|items| [items[0], items[1]])
    }

    /// A statement that adds `cell` to the list, made from one that adds another.
    pub fn addition(&self, cell: &Spelt) -> Option<String> {
        let (list, calls) = (self.list()?, self.uses_of_list(Use::Add));
        let with_places = |holder: Node<'a>| {
            let places = self.added_by(holder)?.into_iter().zip(self.in_terms_of(list, cell));
            Some(holder.rewritten(&Vec::from_iter(places.map(|(old, new)| Splice::of(old, new)))))
        };
        let like = |&(call, _): &(Node<'a>, End)| {
            let item = call.call()?.arguments.pop()?;
            // An object that has a name was made somewhere.
            let writes = item.variable().into_iter().flat_map(Variable::writes);
            let new = match self.tree.dialect.is_typed() {
                true => writes
                    .filter_map(|it| it.parent()?.setting())
                    .find_map(|(_, it)| with_places(it)),
                false => None,
            };
            with_places(call).or_else(|| Some(call.rewritten(&[Splice::of(item, new?)])))
        };
        let plain = |&(call, _): &(Node, End)| {
            Some(
                call.rewritten(&[Splice::of(call.call()?.arguments.pop()?, self.item(list, cell))]),
            )
        };
        Some(self.tree.sentence(calls.iter().find_map(like).or_else(|| plain(calls.first()?))?))
    }
}
