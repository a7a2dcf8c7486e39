//! The right forms of the steps that use the body.

use super::{Cast, apples};
use crate::observe::{Axes, Packing, Reading, START, Shape, Value};
use crate::repair::forms::{Spelt, name};
use crate::repair::{Scene, Step};
use crate::syntax::{End, Node, Splice, Use, fill};

pub struct Snake {
    /// The learner's list of its cells, and the end of that which the head is at.
    list: Option<(Reading, End)>,
    /// That list, or a new one, if the meal is written anew.
    queue: Option<Queue>,
    marks: Option<Marks>,
}

struct Queue {
    /// A template of a row and a column that count from `tail.origin`.
    add: String,
    tail: Spelt,
    take: String,
}

/// A grid, with what its cells hold under the body and where there is nothing.
struct Marks {
    grid: Reading,
    mark: Value,
    blank: Value,
}

impl Snake {
    pub fn find(cast: &mut Cast) -> Option<Self> {
        let (list, mut marks, eats) = (own_list(cast), own_marks(cast), cast.replaces(Step::Eat));
        let can_search = list.is_some() && !cast.scene.words.lacks.is_empty();
        if cast.replaces(Step::Body) && marks.is_none() && !can_search {
            marks = Some(new_marks(cast).filter(|_| eats)?);
        }
        let queue = match &list {
            _ if !eats => None,
            Some((list, head)) => Some(Queue::own(cast, list, *head)?),
            // A list that these forms cannot write is still the learner's design.
            None if cast.scene.list().is_some() => return None,
            None => Some(Queue::new(cast)?),
        };
        marks.iter().filter(|_| eats).for_each(|marks| marks.start(cast));
        Some(Self { list, queue, marks })
    }

    pub fn has_new_queue(&self) -> bool {
        self.list.is_none() && self.queue.is_some()
    }

    /// As the list has it.
    pub fn head(&self, scene: &Scene) -> Option<Spelt> {
        let (list, end) = self.list.as_ref()?;
        scene.parts_of(list, &scene.at_end(&list.variables[0], Use::Look, *end)?)
    }

    /// The test that `next` is body.
    pub fn bite(&self, scene: &Scene, next: &Spelt) -> Option<String> {
        if let Some(Marks { grid, mark, .. }) = &self.marks {
            return Some(scene.on_grid(grid, next, "==", mark));
        }
        let (list, _) = self.list.as_ref()?;
        Some(fill(scene.words.has_key, &[name(list), &scene.pair(list, next)]))
    }

    /// The apple goes or else the tail does, and `next` joins the body.
    pub fn meal(&self, cast: &Cast, next: &Spelt) -> Option<Vec<String>> {
        let (scene, queue, marks) = (cast.scene, self.queue.as_ref()?, self.marks.iter());
        let clearing = marks.clone().map(|it| scene.write(&it.grid, &queue.tail, &it.blank));
        let leaving = Vec::from_iter(clearing.chain([queue.take.clone()])).join("\n");
        let board = apples::as_stored(scene)?.variables;
        let is_shared = marks.clone().any(|it| it.grid.variables == board);
        let lines = [apples::look(cast, next, is_shared, &leaving)?, queue.addition(scene, next)];
        Some(
            lines
                .into_iter()
                .chain(marks.map(|it| scene.write(&it.grid, next, &it.mark)))
                .collect(),
        )
    }
}

impl Queue {
    fn own(cast: &mut Cast, list: &Reading, head: End) -> Option<Self> {
        let (scene, key, origin) = (cast.scene, &list.variables[0], list.axes.origin);
        let cell = Spelt { coordinates: ["$0", "$1"].map(String::from), origin };
        let queue = Self {
            add: scene.tree.sentence(scene.adding(key, head, &scene.pair(list, &cell))?),
            tail: scene.parts_of(list, &scene.at_end(key, Use::Look, head.other())?)?,
            take: scene.tree.sentence(scene.at_end(key, Use::Take, head.other())?),
        };
        match scene.drill.cells(list, scene.drill.end_of(0, false))?[..] {
            [] => cast.lines.push(queue.addition(scene, &Spelt::start())),
            [START] => {}
            _ => {
                let cells = set_up_by(scene, list).flat_map(Node::subtree).filter_map(Node::pair);
                let numbers = cells.flatten().filter(|it| it.number().is_some());
                cast.splices.extend(numbers.map(|it| Splice::of(it, origin)));
            }
        }
        Some(queue)
    }

    fn new(cast: &mut Cast) -> Option<Self> {
        let (scene, name) = (cast.scene, cast.fresh("trail"));
        let words = scene.words.new_queue.as_ref()?;
        let coordinates = words.oldest.map(|part| fill(part, &[&name]));
        let queue = Self {
            add: fill(words.add, &[&name, "$0", "$1"]),
            tail: Spelt { coordinates, origin: cast.axes.origin },
            take: fill(words.take, &[&name]),
        };
        cast.splices.extend(words.import.and_then(|line| scene.tree.import_if_missing(line)));
        cast.declare(fill(words.declare, &[&name]));
        cast.lines.push(queue.addition(scene, &Spelt::start()));
        Some(queue)
    }

    fn addition(&self, scene: &Scene, cell: &Spelt) -> String {
        let shifted = |code: &String| scene.tree.plus(code, self.tail.origin - cell.origin);
        fill(&self.add, &[&shifted(&cell.coordinates[0]), &shifted(&cell.coordinates[1])])
    }
}

impl Marks {
    fn start(&self, cast: &mut Cast) {
        let (scene, grid) = (cast.scene, &self.grid);
        if scene.drill.cells(grid, scene.drill.end_of(0, false)) != Some(vec![START]) {
            let stray = set_up_by(scene, grid).filter(|&it| scene.written(grid, it).is_some());
            cast.splices.extend(stray.map(Node::removal));
            cast.lines.push(scene.write(grid, &Spelt::start(), &self.mark));
        }
    }
}

/// The statements that give `holder` something once, before the game.
fn set_up_by<'a>(scene: &Scene<'a>, holder: &Reading) -> impl Iterator<Item = Node<'a>> {
    let is_early =
        |it: &Node| it.is_simple() && !scene.is_in_play(*it) && it.loop_around().is_none();
    let is_of_holder = |it: &Node| it.leading_name().is_some_and(|it| it.text() == name(holder));
    scene.tree.nodes().filter(is_early).filter(is_of_holder)
}

/// A body that goes wrong early is not known as one, but it is a list of cells that starts with one
/// at most.
fn own_list(cast: &Cast) -> Option<(Reading, End)> {
    let (scene, apples) = (cast.scene, apples::as_stored(cast.scene));
    let head_end = |key: &String| {
        let is_on_it =
            |call: &Node| call.call().and_then(|it| cast.key(it.receiver?)).as_ref() == Some(key);
        // Cells that each move up a place are added at the tail.
        let mut bodies = scene.roles.bodies.iter().filter(|it| it.is_proven);
        if let Some(Shape::Chain { head_last, .. }) =
            bodies.find(|it| it.reading.variables[0] == *key).map(|it| &it.reading.shape)
        {
            return Some(if *head_last { End::Back } else { End::Front });
        }
        let calls = scene.in_play().chain(scene.tree.nodes()).filter(is_on_it);
        let mut uses = calls.filter_map(|call| scene.words.queue_use(call));
        let adding = uses.clone().find(|&(does, _)| does == Use::Add).map(|(_, end)| end);
        adding.or(uses.find(|&(does, _)| does == Use::Take).map(|(_, end)| end.other()))
    };
    let as_list = |key: &String| {
        let known =
            scene.list().filter(|it| it.variables[0] == *key).map_or(cast.axes, |it| it.axes);
        let origin = if cast.replaces(Step::Move) { cast.axes.origin } else { known.origin };
        let shape = Shape::chain(Packing::Pairs, true);
        let list = Reading { variables: vec![key.clone()], shape, axes: Axes { origin, ..known } };
        let is_of_pairs =
            scene.sample(&list).is_some_and(|it| it.pair().is_some() && it.items().count() == 2);
        let held =
            scene.drill.cells(&list, scene.drill.end_of(0, false)).filter(|_| is_of_pairs)?;
        (held.len() <= 1).then(|| (list, head_end(key).unwrap_or(End::Back)))
    };
    let input =
        Vec::from_iter(scene.roles.turns.iter().chain(apples.iter().flat_map(|it| &it.variables)));
    let keys =
        scene.list().map(|it| &it.variables[0]).into_iter().chain(&scene.drill.trace.variables);
    keys.filter(|key| cast.has(key) && !input.contains(key)).find_map(as_list)
}

fn own_marks(cast: &Cast) -> Option<Marks> {
    let (scene, grid) = (cast.scene, cast.scene.grid().filter(|it| cast.has(&it.variables[0]))?);
    let Shape::Marked(mark) = &grid.shape else { return None };
    let shared = apples::as_stored(scene).filter(|it| it.variables == grid.variables);
    let axes = shared.filter(|_| cast.replaces(Step::Move)).map_or(grid.axes, |it| it.axes);
    let blank = scene.blank(grid)?.clone();
    Some(Marks { grid: Reading { axes, ..grid.clone() }, mark: mark.clone(), blank })
}

/// On the apples' board if it holds numbers, or else on a new one.
fn new_marks(cast: &mut Cast) -> Option<Marks> {
    let (scene, apples) = (cast.scene, apples::as_stored(cast.scene)?);
    let (board, mark, blank) = match apples.shape {
        Shape::Marked(Value::Number(apple)) => {
            let blank = scene.blank(&apples)?.clone();
            let mark = (1..).find(|&it| it != apple && Some(it) != blank.number())?;
            (apples.clone(), mark, blank)
        }
        _ => {
            let name = cast.fresh("taken");
            cast.lines.push(fill(scene.words.new_grid, &[&name, &cast.size()?]));
            (Reading { variables: vec![name], axes: cast.axes, ..apples }, 1, Value::Number(0))
        }
    };
    let grid = Reading { shape: Shape::Marked(Value::Number(mark)), ..board };
    Some(Marks { grid, mark: Value::Number(mark), blank })
}
