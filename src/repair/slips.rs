//! Edits of a token or a statement, for what the roles cannot see. They are tried last, and first
//! in the steps under suspicion.

use std::collections::BTreeSet;
use std::iter::successors;

use super::Rank::{self, Common, Fair, Rare};
use super::{Ideas, Scene, Why, steps};
use crate::syntax::{Node, Splice, Use, Variable};

/// Words and tokens of which one is often written for the other, and those of which it sometimes is.
const LOOK_ALIKES: &str = "< <=, > >=, == !=, === ==, !== !=, === !==, is ==, + -, += -=, ++ --, \
    and or, && ||, True False, true false, min max, break continue, elif if, first second";
const FURTHER_OFF: &str = "< >, < >=, <= >, <= >=, == <=, == >=, / %, // %, += =";

struct Slips<'a, 'b> {
    scene: &'b Scene<'a>,
    ideas: &'b mut Ideas,
    /// The one that is being looked at.
    statement: Node<'a>,
    /// The names of the tables of directions.
    tables: &'b [Node<'a>],
}

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    let is_code = |it: &Node| {
        it.is_statement() || it.is(&["elif_clause", "field_declaration", "preproc_def"])
    };
    let (fresh, played) = (scene.first_ran_at_fault(), &scene.seen.game.trace.steps);
    let tables = &scene.tree.direction_names();
    // Whatever is changed in a turn that was made up, it stays a dummy.
    let dummy = steps::made_up_turn(scene).and_then(|(_, mut splices)| splices.pop());
    let is_dummy =
        |it: &Node| it.is_simple() && dummy.iter().any(|own| own.overlaps(&Splice::of(*it, "")));
    // A sum of hundreds of terms is no part of a game.
    let is_short = |it: &Node| it.own_parts().nth(300).is_none();
    for statement in scene.tree.nodes().filter(|it| is_code(it) && is_short(it) && !is_dummy(it)) {
        ideas.step = scene.step_of(statement);
        // What never ran in the failing game cannot mend it.
        let is_idle = statement.is_simple()
            && scene.is_in_play(statement)
            && played.iter().all(|step| step.place != statement.id);
        // What first ran at the fault is suspect, and so is the test that let it run.
        let branch = statement.field("consequence").map_or(Vec::new(), Node::statements);
        let is_fresh = branch.iter().chain([&statement]).any(|it| fresh.contains(&it.id));
        ideas.lead = 2 * (isize::from(is_fresh) - isize::from(is_idle));
        let mut slips = Slips { scene, ideas, statement, tables };
        // `while False` would only leave dead code.
        let is_endless = statement.condition().is_some_and(|it| it.text() == scene.words.truth);
        let parts = statement.own_parts().filter(|_| !is_endless);
        // Of two edits that both pass, that of a sign is the likelier to be no accident.
        parts.clone().for_each(|node| slips.token(node));
        for node in parts {
            slips.letter(node);
            slips.constant(node);
            slips.off_by_one(node);
            slips.name(node);
            slips.arrangement(node);
            slips.odd_cell(node);
        }
        slips.whole();
        slips.deep_else();
        slips.level();
    }
}

impl<'a> Slips<'a, '_> {
    /// The sentence quotes the smallest piece of code that has all of the change.
    fn add(&mut self, rank: Rank, near: Node, splices: impl IntoIterator<Item = Splice>) {
        let splices = Vec::from_iter(splices);
        let holds_all = |it: &Node| {
            splices.iter().all(|one| it.start() <= one.range.start && one.range.end <= it.end())
        };
        let quoted = near.outwards().filter(|it| it.subtree().len() > 1).find(holds_all);
        let (old, new) = match (
            quoted.filter(|it| it.text().len() < 60 && !it.text().contains('\n')),
            splices.first(),
        ) {
            (Some(quoted), _) => (quoted.to_string(), quoted.rewritten(&splices)),
            (None, Some(first)) => {
                (self.scene.tree.text[first.range.clone()].into(), first.text.clone())
            }
            (None, None) => return,
        };
        let step = self.scene.seen_step(self.statement, near);
        self.ideas.add(rank, Why::Slip { step, old, new }, splices);
    }

    fn replace(&mut self, rank: Rank, node: Node, text: impl ToString) {
        self.add(rank, node, [Splice::of(node, text)]);
    }

    /// A slip is often made twice in a statement, for the row and for the column.
    fn each_and_all(&mut self, rank: Rank, node: Node<'a>, edit: impl Fn(Node) -> Splice) {
        let alike = self
            .statement
            .own_parts()
            .filter(|it| it.kind() == node.kind() && it.text() == node.text());
        self.add(rank, node, [edit(node)]);
        self.add(rank, node, alike.map(edit));
    }

    fn token(&mut self, node: Node<'a>) {
        let (scene, text) = (self.scene, node.text());
        if node.is_token() && node.is_in(&["unary_operator", "unary_expression", "not_operator"]) {
            let operand =
                node.parent().and_then(|it| it.children().pop()).map_or(node.end(), Node::start);
            let signs =
                ["", "-", scene.words.not].map(|sign| Splice::over(node.start()..operand, sign));
            return signs.into_iter().for_each(|sign| self.add(Common, node, [sign]));
        }
        let is_structure =
            node.is_in(&["if_statement", "template_argument_list", "type_arguments"]);
        let is_setting = text == "=" && !scene.is_in_play(node);
        let comparison = node.parent().and_then(Node::binary);
        let is_of_letter = comparison.is_some_and(|it| it.right.letter().is_some());
        let is_of_mark = text == "=="
            && comparison.is_some_and(|it| it.left.cell().is_some() && it.right.number().is_some());
        for (pairs, rank) in [(LOOK_ALIKES, Common), (FURTHER_OFF, Fair)] {
            for (one, other) in pairs.split(", ").filter_map(|pair| pair.split_once(' ')) {
                let meant = if text == one { other } else { one };
                let is_foreign =
                    meant == "is" || meant.len() == 3 && meant.ends_with("==") && text.len() == 2;
                // To be no D, or more than D, is to be L, which another letter says plainly.
                // Nor do the marks on a board come in any order.
                let is_roundabout =
                    is_of_letter && !meant.starts_with("==") || is_of_mark && rank == Fair;
                if [one, other].contains(&text)
                    && !is_structure
                    && !is_setting
                    && !is_foreign
                    && !is_roundabout
                {
                    self.each_and_all(rank, node, |it| Splice::of(it, meant));
                }
            }
        }
        if let Some(test) = node.operation(&["in", "not in"]) {
            self.replace(
                Common,
                test.operator,
                if test.operator.kind() == "in" { "not in" } else { "in" },
            );
        }
        scene
            .words
            .other_ends(node)
            .into_iter()
            .for_each(|other| self.replace(Common, node, other));
    }

    fn letter(&mut self, node: Node<'a>) -> Option<()> {
        let (own, letters) = (node.letter()?, self.scene.tree.nodes().filter_map(Node::letter));
        // One that is stored, and that no test looks for, can only be a slip.
        let is_lone = letters.clone().filter(|&it| it == own).count() == 1;
        let rank = if is_lone && node.parent()?.setting().is_some() { Rank::Likely } else { Fair };
        for other in BTreeSet::from_iter(letters.chain(['L', 'D'])) {
            self.add(rank, node, [Splice::over(node.start() + 1..node.end() - 1, other)]);
        }
        Some(())
    }

    fn constant(&mut self, node: Node<'a>) -> Option<()> {
        let (value, parent) =
            (node.number()?, node.parent().filter(|sign| sign.number().is_none())?);
        // A body that began on another cell than the first would be a dummy.
        let is_of_start = parent
            .items()
            .get(..2)
            .is_some_and(|two| two.contains(&node) && two[0].reads_as(two[1]))
            && !self.scene.is_in_play(node)
            && self.statement.has(|it| it.does(Use::Add));
        (!is_of_start).then_some(())?;
        // A bound on the time, or a size, has no reason to be one more.
        let near = if value == 0 { [1, -1] } else { [value - 1, value + 1] }
            .into_iter()
            .filter(|_| value.abs() <= 9)
            .map(|new| (new, Common));
        let small = (-1..=3).filter(|_| (-1..=4).contains(&value)).map(|new| (new, Rare));
        for (new, rank) in near.chain(small).filter(|&(new, _)| new != 0 || parent.as_sum().1 == 0)
        {
            self.each_and_all(rank, node, |it| it.shifted(new - value));
        }
        let is_limit = parent.is_arguments() || parent.operations().iter().any(|it| it.compares());
        for variable in node.in_sight().filter(|&it| is_limit && value > 0 && is_number(it)) {
            let is_count = value == 1 && parent.items().len() < 2 && !self.scene.is_in_play(node);
            let looks_alike = is_count && ["l", "L", "I"].contains(&variable.name.text());
            self.replace(if looks_alike { Rank::Likely } else { Rare }, node, variable.name);
        }
        Some(())
    }

    fn off_by_one(&mut self, node: Node<'a>) -> Option<()> {
        let parent = node.parent()?;
        let is_value =
            node.is_length() || node.variable().is_some_and(is_number) && !node.is_assigned();
        let is_index = parent.kind() == "subscript_argument_list" || parent.subscript().is_some();
        let is_wrapped =
            parent.bare() == node && parent.parent().and_then(|it| it.operation(&["%"])).is_some();
        let is_compared =
            parent.binary().is_some_and(|it| it.compares() && it.right.number().is_none());
        // One table of directions, a place further on, would pass for the other.
        let indexed = node.ancestors().take(2).find_map(Node::subscript);
        let is_heading =
            indexed.is_some_and(|(list, _)| self.tables.iter().any(|it| it.reads_as(list)));
        let rank = match node.as_sum().1 {
            -1 | 1 => Common,
            _ if is_heading => return None,
            _ if is_value && (is_index || is_compared || is_wrapped) => Fair,
            _ if is_value && parent.is_arguments() => Rare,
            _ => return None,
        };
        [1, -1].into_iter().for_each(|step| self.each_and_all(rank, node, |it| it.shifted(step)));
        Some(())
    }

    fn name(&mut self, node: Node<'a>) -> Option<()> {
        let (scene, is_typed) = (self.scene, self.scene.tree.dialect.is_typed());
        let fields =
            scene.tree.nodes().filter(|it| !it.fills(&["function"])).filter_map(Node::member);
        if let Some((object, member)) = node.member().filter(|_| !node.fills(&["function"])) {
            let others = fields.filter(|(other, _)| other.text() == object.text());
            others.for_each(|(_, other)| self.replace(Fair, member, other));
        }
        // A name that means nothing where the program crashed was meant to be another, or the reverse.
        let is_unknown = |it: &Node| it.is_plain_name() && it.variable().is_none() && !is_typed;
        let unknown =
            Vec::from_iter(scene.crash.into_iter().flat_map(Node::own_parts).filter(is_unknown));
        if unknown.contains(&node) {
            node.in_sight().for_each(|other| self.replace(Fair, node, other.name));
        }
        let written = node.variable().filter(|variable| variable.name != node || !is_typed)?;
        unknown
            .iter()
            .filter(|_| node.is_assigned())
            .for_each(|meant| self.replace(Fair, node, meant));
        let could_be = |it: &Variable| {
            it.declared() == written.declared() && is_number(*it) == is_number(written)
        };
        let twins = node.in_sight().filter(could_be).filter(|&it| are_twins(written, it));
        for other in twins.filter(|&it| !makes_stray_cell(node, it)) {
            self.replace(Fair, node, other.name);
        }
        let is_result = node.parent()?.is_list() || node.parent()?.setting().is_some();
        if is_result && is_number(written) && !node.is_assigned() && scene.is_in_play(node) {
            self.replace(Fair, node, format!("-{node}"));
        }
        Some(())
    }

    fn arrangement(&mut self, node: Node<'a>) {
        let scene = self.scene;
        // Only the last number counts, so another order would make the answer of a print for debugging.
        let items = if self.statement.is_print() { Vec::new() } else { node.items() };
        let read =
            node.operation(&[">>"]).and_then(|last| Some([last.left.binary()?.right, last.right]));
        let neighbours = items.windows(2).take(4).map(|two| [two[0], two[1]]).chain(read);
        for [one, other] in neighbours
            .filter(|[one, other]| one.kind() == other.kind() || !scene.tree.dialect.is_typed())
        {
            self.add(Fair, node, Splice::exchange(one, other));
        }
        // `x, y` for `nx, ny`, and both one off.
        let are_numbers =
            |pair: &[Node; 2]| pair.iter().all(|it| node.resolve(it.text()).is_some_and(is_number));
        if let Some(old) = node.pair().filter(|pair| are_numbers(pair) && !pair[0].is_assigned()) {
            for new in scene.in_play().filter_map(Node::pair).filter(are_numbers) {
                self.add(Fair, node, [0, 1].map(|at| Splice::of(old[at], new[at])));
            }
            [1, -1]
                .into_iter()
                .for_each(|step| self.add(Fair, node, old.map(|it| it.shifted(step))));
        }
        if let Some(both) = node.binary().filter(|both| both.joins()) {
            [both.left, both.right].into_iter().for_each(|kept| self.replace(Fair, node, kept));
        } else if self.statement.condition() == Some(node) && node.operations().is_empty() {
            self.replace(Fair, node, format!("{}{node}", scene.words.not));
        }
    }

    /// `grid[y][x]`, `grid[x][ny]` or `new Cell(x, ny)`, among others that are nearly the same.
    fn odd_cell(&mut self, node: Node<'a>) -> Option<()> {
        let indices = |it: Node<'a>| it.pair().filter(|at| at.iter().all(|it| it.is_name()));
        let old = indices(node).filter(|_| self.scene.is_in_play(node))?;
        let all = Vec::from_iter(self.scene.in_play().filter_map(indices));
        let names = |at: &[Node<'a>; 2]| at.map(Node::text);
        let count = |at: &[Node<'a>; 2]| all.iter().filter(|it| names(it) == names(at)).count();
        for new in all.iter().filter(|it| count(it) >= count(&old)) {
            let is_near = names(new).iter().any(|it| names(&old).contains(it));
            if is_near && new.iter().all(|it| it.makes_sense_at(node)) {
                self.add(Rank::Likely, node, [0, 1].map(|at| Splice::of(old[at], new[at])));
            }
        }
        Some(())
    }

    fn whole(&mut self) {
        let (scene, statement) = (self.scene, self.statement);
        if !statement.is_statement()
            || statement.is_declaration()
            || statement.holds_any(&scene.loops)
        {
            return;
        }
        let step = scene.seen_step(statement, statement);
        let is_between_legs = || scene.game().is_some_and(|game| game.contains(statement));
        let rank = if scene.is_in_play(statement) || is_between_legs() { Common } else { Rare };
        // An `if` goes with its only statement.
        let owner = statement.ancestors().find(|it| it.is_statement());
        let is_all = statement.siblings().len() == 1 && owner.is_some_and(Node::is_if_without_else);
        self.ideas.add(rank, Why::Needless(step), (!is_all).then(|| statement.removal()));
        if scene.is_in_play(statement) || statement.loop_around().is_some() {
            scene.reorder(
                self.ideas,
                if statement.is_if() { Fair } else { Rare },
                &Why::Order(step),
                statement,
            );
        }
        let previous = statement.siblings().into_iter().rfind(|it| it.id < statement.id);
        let word = scene.tree.node(statement.id - 1);
        if statement.is_if() && previous.is_some_and(Node::is_if_without_else) {
            self.replace(Common, statement.pieces()[0], scene.words.else_if);
        } else if statement.is_if() && word.kind() == "else" {
            self.add(Common, word, [Splice::over(word.start()..statement.start(), "")]);
        }
    }

    /// A statement of Python's that is indented a level too little, or too much.
    fn level(&mut self) -> Option<()> {
        let statement =
            Some(self.statement).filter(|it| it.is_statement() && !it.tree.dialect.has_braces())?;
        let above = statement.siblings().into_iter().rfind(|it| it.id < statement.id);
        let last_inside = |it: Node<'a>| {
            it.subtree()
                .find(|part| *part != it && part.is_block() && part.end() == it.end())?
                .statements()
                .pop()
        };
        let deeper = successors(above.and_then(last_inside), |&it| last_inside(it));
        let is_last =
            statement.siblings().len() > 1 && statement.siblings().last() == Some(&statement);
        let outer = statement
            .ancestors()
            .find(|it| it.is_statement())
            .filter(|it| is_last && it.end() == statement.end());
        for anchor in deeper.chain(outer).filter(|it| it.function() == statement.function()) {
            self.ideas.add(Common, Why::Level, statement.moved(anchor, true));
        }
        Some(())
    }

    /// An `else` of Python's that is indented to the inner `if`, with all that follows it.
    fn deep_else(&mut self) -> Option<()> {
        let (inner, tree) = (self.statement, self.scene.tree);
        let clause = inner.children().pop().filter(|it| it.kind() == "else_clause")?;
        let outer = inner.parent()?.parent().filter(|it| it.is_if_without_else())?;
        let rest = clause.start() - inner.indent().len()..outer.end();
        let level = inner.indent().strip_prefix(outer.indent())?;
        let lines = tree.text[rest.clone()].split_inclusive('\n');
        let code = String::from_iter(lines.map(|line| line.strip_prefix(level).unwrap_or(line)));
        let splice = (!tree.dialect.has_braces()).then(|| Splice::over(rest, code));
        self.ideas.add(Common, Why::ElseTooDeep, splice);
        Some(())
    }
}

/// Whether it is never indexed and has no methods called, and its type, if any, is a number's.
fn is_number(variable: Variable) -> bool {
    let base = |it: Node<'_>| {
        it.subscript()
            .or(it.member())
            .map(|(base, _)| base.id)
            .or_else(|| Some(it.call()?.receiver?.id))
    };
    let holds_things = |name: Node| name.parent().and_then(base) == Some(name.id);
    ["", "int", "long", "long long", "ll"].contains(&&*variable.declared())
        && !variable.uses().any(holds_things)
}

/// Whether `other` in place of `name` makes a pair that the program has nowhere else. That may pass
/// for a cell, but nobody meant it.
fn makes_stray_cell(name: Node, other: Variable) -> bool {
    let is_own = |pair: &[Node; 2]| pair.contains(&name) && pair.iter().all(|it| it.is_name());
    let Some(old) = name.ancestors().take(3).filter_map(Node::pair).find(is_own) else {
        return false;
    };
    let [row, column] = old.map(|it| if it == name { other.name.text() } else { it.text() });
    let mut pairs = name.tree.nodes().filter_map(Node::pair).map(|it| it.map(Node::text));
    !pairs.any(|it| it == [row, column] || it == [column, row])
}

/// Whether one is easily written for the other: they look alike, or stand side by side somewhere.
fn are_twins(one: Variable, other: Variable) -> bool {
    let [a, b] = [one, other].map(|variable| variable.name.text());
    let differences = a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
    let has_other =
        |all: Node| all.items().iter().any(|it| it.leading_name().is_some_and(|it| it.text() == b));
    let are_beside = one.binder == other.binder
        || one.uses().any(|name| name.ancestors().take(3).any(has_other));
    // As `nx` is of `x`.
    let is_next = b.strip_prefix('n') == Some(a);
    let look_alike = a.len() == b.len() && a.len() > 1 && differences == 1;
    look_alike || is_next || are_beside
}
