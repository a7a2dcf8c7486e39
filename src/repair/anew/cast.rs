//! The variables that the right forms are written in: the learner's own wherever they can serve, and
//! new ones where they cannot. Each is made to start as those forms need.

use super::apples;
use crate::observe::{Axes, Value, Watched, root_name, spelling};
use crate::repair::{Scene, Step};
use crate::syntax::{Node, Splice, Tree, fill};

pub struct Cast<'a, 'b> {
    pub scene: &'b Scene<'a>,
    /// The outermost loop of the game, or a function that plays one second.
    pub game: Node<'a>,
    steps: &'b [Step],
    pub clock: String,
    /// How the head's cell is written.
    pub axes: Axes,
    /// New lines above the game, and changes to old ones.
    pub lines: Vec<String>,
    pub splices: Vec<Splice>,
}

impl<'a, 'b> Cast<'a, 'b> {
    pub fn new(scene: &'b Scene<'a>, game: Node<'a>, steps: &'b [Step]) -> Self {
        let mut axes = scene.roles.next.as_ref().map_or(Axes::ALL[0], |it| it.axes);
        // A head that is written anew counts as the board does.
        if let Some(apples) = apples::as_stored(scene).filter(|_| steps.contains(&Step::Move)) {
            axes.origin = apples.axes.origin.min(1);
        }
        let (clock, lines, splices) = Default::default();
        Self { scene, game, steps, clock, axes, lines, splices }
    }

    pub fn replaces(&self, step: Step) -> bool {
        self.steps.contains(&step)
    }

    /// The game with its label.
    pub fn statement(&self) -> Node<'a> {
        self.game.labelled()
    }

    /// The statements behind the game.
    pub fn later(&self) -> Vec<Node<'a>> {
        self.statement().siblings().into_iter().filter(|it| it.id > self.game.id).collect()
    }

    /// Where a round begins.
    pub fn top(&self) -> Node<'a> {
        self.game.field("body").filter(|_| self.game.is_function()).unwrap_or(self.game)
    }

    /// The variable that holds N, or else what tells it from the board's rows.
    pub fn size(&self) -> Option<String> {
        let scene = self.scene;
        let of_board = || {
            let board = &scene.roles.apples.as_ref()?.reading.variables[0];
            let spare = |game: &Watched| {
                let rows = game.trace.value(board, game.end_of(0, true))?.items().count();
                Some(rows as i64 - game.size())
            };
            let is_steady = scene.seen.drills.iter().all(|game| spare(game) == spare(scene.drill));
            let spare = spare(scene.drill).filter(|_| is_steady && self.has(board))?;
            Some(scene.tree.plus(&scene.length(board), -spare))
        };
        let holder = scene.holder(self.top(), |game| game.size() as usize);
        holder.map(|it| it.to_string()).or_else(of_board)
    }

    /// The second that is over as a round ends. A clock that is kept may be one ahead by then.
    pub fn now(&self) -> String {
        let (drill, clock) = (self.scene.drill, self.scene.roles.clock.as_ref());
        let is_known = !self.replaces(Step::Count) && drill.seconds.len() > 2;
        let held = clock
            .filter(|_| is_known)
            .and_then(|it| drill.trace.number(it, drill.end_of(1, false)));
        self.scene.tree.plus(&self.clock, -i64::from(held == Some(2)))
    }

    /// Where the clock is printed, returned or stored once the game is over.
    pub fn told(&self) -> Vec<Node<'a>> {
        let is_over = |it: &Node| {
            let is_by_caller =
                it.function() != self.top().function() && !self.scene.is_in_play(*it);
            self.later().iter().any(|later| later.contains(*it) && !later.is_function())
                || is_by_caller && it.statement().is_some_and(Node::is_print)
        };
        let clock = self.top().resolve(&self.clock);
        clock.into_iter().flat_map(|it| it.uses()).filter(is_over).collect()
    }

    /// Whether the game's function gives its caller the answer.
    pub fn returns(&self) -> bool {
        let gives = |it: Node| it.kind() == "return_statement" && it.variables().next().is_some();
        self.top().function().is_some_and(|it| !it.is_main() && it.has(gives))
    }

    pub fn answer(&self) -> String {
        match self.returns() {
            true => self.scene.statement("return $0", &[&self.clock]),
            false => self.scene.print(&self.clock),
        }
    }

    pub fn setting_up(&self) -> Vec<Splice> {
        let lines = (!self.lines.is_empty()).then(|| self.lines.join("\n"));
        let lines = lines.zip(self.scene.game()).map(|(code, game)| game.put_before(&code));
        self.splices.iter().cloned().chain(lines).collect()
    }

    /// Whether the variable of this name, or of this key of a trace, is there before the game begins.
    pub fn has(&self, key: &str) -> bool {
        self.top().resolve(root_name(key)).is_some_and(|it| !self.top().contains(it.name))
    }

    /// What a trace calls `code`, which is such a variable or a part of one.
    pub fn key(&self, code: Node) -> Option<String> {
        let whole = code.leading_name()?.variable().filter(|it| self.has(it.name.text()))?;
        Some(whole.key() + code.text().strip_prefix(whole.name.text())?)
    }

    /// `wish`, or the same with a number if the program has such a name.
    pub fn fresh(&self, wish: &str) -> String {
        let is_free = |name: &String| !self.scene.tree.root().has(|it| it.text() == name);
        let mut names = [wish.to_owned()].into_iter().chain((2..).map(|at| format!("{wish}{at}")));
        names.find(is_free).unwrap_or_default()
    }

    pub fn declaration(&self, name: &str, value: impl ToString) -> String {
        self.assignment(&fill(self.scene.words.new_number, &[name]), value)
    }

    pub fn assignment(&self, name: &str, value: impl ToString) -> String {
        self.scene.tree.sentence(self.scene.tree.join(name, "=", value))
    }

    /// Where a function plays the seconds for another, what it is to see must stand above it.
    pub fn declare(&mut self, line: String) {
        let home = self.scene.game().and_then(Node::function);
        let function =
            self.top().function().filter(|&it| self.game.is_function() || Some(it) != home);
        let Some(function) = function else { return self.lines.push(line) };
        let shared = if function.is_in(&["class_body"]) { "static " } else { "" };
        self.splices.push(function.put_before(&format!("{shared}{line}")));
    }

    /// Python's `global`, for the names that `splices` would make new variables of the function's.
    pub fn sharing(&self, splices: &[Splice]) -> Option<Splice> {
        let tree = self.scene.tree;
        let first = self.top().function().filter(|_| !tree.dialect.has_braces())?.field("body")?;
        let after = Tree::parse(&Splice::apply(&tree.text, splices), tree.language)?;
        let new = after.variables().filter(|new| tree.variables().all(|it| it.key() != new.key()));
        let lines = new.filter_map(|it| tree.dialect.share(it));
        let lines = lines.map(|line| format!("\n{}{}", first.indent(), line.text.trim()));
        let header_end = tree.nodes().rfind(|it| it.id < first.id)?.line_end()?;
        Some(Splice::at(header_end, String::from_iter(lines))).filter(|it| !it.text.is_empty())
    }

    pub fn new_number(&mut self, wish: &str, first: i64) -> String {
        let name = self.fresh(wish);
        self.declare(self.declaration(&name, first));
        name
    }

    /// Makes the learner's variable start at `first`, and gives its name.
    pub fn started(&mut self, key: &str, first: i64) -> String {
        let name = spelling(key);
        if self.scene.drill.trace.number(key, self.scene.drill.end_of(0, false)) != Some(first) {
            match self.scene.first_number(key) {
                Some(value) => self.splices.push(Splice::of(value, first)),
                None => self.lines.push(self.assignment(name, first)),
            }
        }
        name.into()
    }

    /// Where none was seen to tick, a number that is told in the end was meant to.
    pub fn find_clock(&mut self) -> Option<()> {
        let scene = self.scene;
        let tells = |it: &Node| it.is_print() || it.kind() == "return_statement";
        let told = self.later().into_iter().filter(tells).flat_map(Node::variables);
        // In a game that crashes at once, it may only have been counted.
        let counts = |it: &Node| {
            it.is_simple()
                && it.variables().count() == 1
                && it.has(Node::is_assigned)
                && !it.has(|it| it.setting().is_some())
        };
        let told = scene.round().into_iter().filter(counts).flat_map(Node::variables).chain(told);
        let is_at_start = |key: &String| matches!(scene.at_start(key), Some(Value::Number(0 | 1)));
        let own = scene.roles.clock.clone().or_else(|| told.map(|it| it.key()).rfind(is_at_start));
        self.clock = match (own, self.replaces(Step::Count)) {
            (own, false) => spelling(&own?).into(),
            (Some(own), true) if self.has(&own) => self.started(&own, 0),
            (_, true) => self.new_number("seconds", 0),
        };
        Some(())
    }
}
