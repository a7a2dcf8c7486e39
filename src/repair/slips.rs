//! Edits of a token or a statement, for what the roles cannot see. They are tried last, and first
//! in the steps under suspicion.

use super::Why;
use super::ideas::Ideas;
use super::ideas::Rank::{self, Common, Fair, Rare, Remote};
use super::scene::Scene;
use crate::syntax::{Node, Splice, Use, Variable, fill};

/// What may have been meant, for a token or a word.
const LOOK_ALIKES: [(&str, &[(&str, Rank)]); 33] = [
    ("<", &[("<=", Common), (">", Fair), (">=", Fair)]),
    ("<=", &[("<", Common), ("==", Fair), (">=", Fair), (">", Fair)]),
    (">", &[(">=", Common), ("<", Fair), ("<=", Fair)]),
    (">=", &[(">", Common), ("==", Fair), ("<=", Fair), ("<", Fair)]),
    ("==", &[("!=", Common), (">=", Fair), ("<=", Rare)]),
    ("!=", &[("==", Common), ("<", Rare), (">", Rare)]),
    ("===", &[("==", Common), ("!==", Common)]),
    ("!==", &[("!=", Common), ("===", Common)]),
    ("in", &[("not in", Common)]),
    ("not in", &[("in", Common)]),
    ("is", &[("==", Common)]),
    ("is not", &[("!=", Common)]),
    ("+", &[("-", Common)]),
    ("-", &[("+", Common)]),
    ("/", &[("%", Fair)]),
    ("//", &[("%", Fair)]),
    ("and", &[("or", Common)]),
    ("or", &[("and", Common)]),
    ("&&", &[("||", Common)]),
    ("||", &[("&&", Common)]),
    ("+=", &[("-=", Common), ("=", Fair)]),
    ("-=", &[("+=", Common), ("=", Fair)]),
    ("++", &[("--", Fair)]),
    ("--", &[("++", Fair)]),
    ("break", &[("continue", Rare)]),
    ("continue", &[("break", Fair)]),
    ("elif", &[("if", Common)]),
    ("True", &[("False", Common)]),
    ("False", &[("True", Common)]),
    ("true", &[("false", Common)]),
    ("false", &[("true", Common)]),
    ("min", &[("max", Common)]),
    ("max", &[("min", Common)]),
];

struct Slips<'a, 'b> {
    scene: &'b Scene<'a>,
    ideas: &'b mut Ideas,
}

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    let mut slips = Slips { scene, ideas };
    // A sum of hundreds of terms is no part of a game.
    let is_modest = |it: &Node| it.own_parts().nth(300).is_none();
    for statement in scene
        .tree
        .nodes()
        .filter(|it| {
            it.is_statement() || it.is(&["elif_clause", "field_declaration", "preproc_def"])
        })
        .filter(is_modest)
    {
        slips.ideas.step = scene.step_of(statement);
        for node in statement.own_parts() {
            slips.token(statement, node);
            slips.number(statement, node);
            slips.name(node);
            slips.arrangement(node);
        }
        slips.whole(statement);
    }
    slips.missing();
}

impl<'a> Slips<'a, '_> {
    /// The sentence quotes the smallest piece of code that has all of the change.
    fn add(&mut self, rank: Rank, near: Node, splices: impl IntoIterator<Item = Splice>) {
        let splices = Vec::from_iter(splices);
        let holds_all = |it: &Node| {
            splices
                .iter()
                .all(|splice| it.start() <= splice.range.start && splice.range.end <= it.end())
        };
        let quoted = near
            .outwards()
            .filter(|it| it.subtree().len() > 1)
            .find(holds_all)
            .filter(|it| it.text().len() < 60 && !it.text().contains('\n'));
        let (old, new) = match (quoted, &splices[..]) {
            (Some(quoted), _) => (quoted.to_string(), quoted.rewritten(&splices)),
            (None, [first, ..]) => {
                (self.scene.tree.text[first.range.clone()].into(), first.text.clone())
            }
            (None, []) => return,
        };
        self.ideas.add(rank, Why::Slip { step: self.ideas.step, old, new }, splices);
    }

    fn replace(&mut self, rank: Rank, node: Node, text: impl ToString) {
        self.add(rank, node, [Splice::of(node, text)]);
    }

    /// A slip is often made twice in a statement, for the row and for the column.
    fn each_and_all(
        &mut self,
        rank: Rank,
        statement: Node<'a>,
        node: Node<'a>,
        edit: impl Fn(Node) -> Splice,
    ) {
        self.add(rank, node, [edit(node)]);
        self.add(
            rank,
            node,
            statement
                .own_parts()
                .filter(|it| it.kind() == node.kind() && it.text() == node.text())
                .map(edit),
        );
    }

    fn token(&mut self, statement: Node<'a>, node: Node<'a>) {
        let is_sign =
            node.is_in(&["unary_operator", "unary_expression", "not_operator"]) && node.is_token();
        let known = LOOK_ALIKES.iter().filter(|(old, _)| {
            *old == node.text()
                && !node.is_in(&[
                    "for_statement",
                    "for_in_clause",
                    "template_argument_list",
                    "type_arguments",
                ])
        });
        for &(new, rank) in known.flat_map(|(_, new)| *new).filter(|_| !is_sign) {
            self.each_and_all(rank, statement, node, |it| Splice::of(it, new));
        }
        if is_sign {
            for new in ["", "-", self.scene.words.not] {
                let operand = node
                    .parent()
                    .and_then(|it| it.children().pop())
                    .map_or(node.end(), Node::start);
                self.add(Common, node, [Splice::over(node.start()..operand, new)]);
            }
        }
        if let Some(letter) = node.letter() {
            let others = self
                .scene
                .tree
                .nodes()
                .filter_map(Node::letter)
                .chain(['L', 'D'])
                .filter(|&it| it != letter);
            for other in std::collections::BTreeSet::from_iter(others).into_iter().take(8) {
                self.add(Fair, node, [Splice::over(node.start() + 1..node.end() - 1, other)]);
            }
        }
        if let Some(set) = node.assignment().filter(|it| it.operator.kind() == "=") {
            match statement.condition().is_some_and(|test| test.contains(node)) {
                true => self.replace(Common, set.operator, "=="),
                false if self.scene.is_in_play(node) && set.left.is_name() => {
                    self.replace(Rare, set.operator, "+=")
                }
                false => {}
            }
        }
        for other in self.scene.words.other_ends(node) {
            self.replace(Common, node, other);
        }
    }

    fn number(&mut self, statement: Node<'a>, node: Node<'a>) {
        let (scene, parent) = (self.scene, node.parent().unwrap_or(node));
        let is_term = |it: Node| {
            it.binary()
                .is_some_and(|sum| sum.operator.is(&["+", "-"]) && sum.right.number() == Some(1))
        };
        let is_compared = parent.operations().iter().any(|it| it.compares());
        if let Some(value) = node.number().filter(|_| parent.number().is_none()) {
            // A larger bound on the time only hides that there is one.
            let is_bound = value.abs() > 9 && scene.is_in_play(node);
            let near = [(value + 1, Common), (value - 1, Common)].into_iter().filter(|_| !is_bound);
            let far = (-1..=3).filter(|_| (-1..=4).contains(&value)).map(|new| (new, Rare));
            for (new, rank) in near.chain(far).filter(|&(new, _)| new != 0 || !is_term(parent)) {
                self.each_and_all(rank, statement, node, |it| {
                    Splice::over(it.start()..it.start() + it.text().trim_end().len(), new)
                });
            }
            for variable in node
                .in_sight()
                .filter(|it| is_number(*it) && (is_compared || parent.is_arguments()))
            {
                match (value, variable.name.text()) {
                    (1, "l" | "L" | "I") | (0, "o" | "O") => {
                        self.replace(Rank::Likely, node, variable.name)
                    }
                    (1.., _) => self.replace(Rare, node, variable.name),
                    _ => {}
                }
            }
            return;
        }
        let is_index = parent.is(&["subscript_argument_list", "dimensions_expr"])
            || parent.subscript().is_some_and(|(_, index)| index == node);
        let is_value = node.variable().is_some_and(is_number) && !node.is_assigned()
            || node
                .call()
                .is_some_and(|it| it.name.text().contains("len") || it.name.text() == "size")
            || node.subscript().is_some() && is_compared;
        let has_constant = parent.binary().is_some_and(|it| {
            it.right.number().is_some() && is_compared
                || it.right.is_string()
                || it.operator.is(&["+", "-"])
        });
        if is_term(node)
            || is_value
                && !has_constant
                && (is_index || is_compared || parent.is_arguments() || parent.binary().is_some())
        {
            let rank = if is_term(node) {
                Common
            } else if is_index || is_compared {
                Fair
            } else {
                Rare
            };
            [1, -1].into_iter().for_each(|step| {
                self.each_and_all(rank, statement, node, |it| scene.shifted(it, step))
            });
        }
        if is_value
            && self.scene.is_in_play(node)
            && (parent.is_list() || parent.setting().is_some_and(|(_, value)| value == node))
        {
            self.replace(Fair, node, format!("-{node}"));
        }
    }

    fn name(&mut self, node: Node<'a>) {
        if let Some((object, member)) = node.member().filter(|_| !node.fills(&["function"])) {
            let members = self
                .scene
                .tree
                .nodes()
                .filter(|it| !it.fills(&["function"]))
                .filter_map(Node::member);
            let others =
                members.filter(|(other, _)| other.text() == object.text()).map(|(_, it)| it.text());
            for other in others.chain(
                ["first", "second"]
                    .into_iter()
                    .filter(|_| ["first", "second"].contains(&member.text())),
            ) {
                self.replace(Fair, member, other);
            }
        }
        let is_unknown = node.is_plain_name()
            && node.variable().is_none()
            && !self.scene.tree.dialect.is_typed();
        if is_unknown && self.scene.crash().is_some_and(|it| it.contains(node)) {
            node.in_sight().for_each(|other| self.replace(Fair, node, other.name));
        }
        let Some(written) =
            node.variable().filter(|it| it.name != node || !it.binder.tree.dialect.is_typed())
        else {
            return;
        };
        let could_be = |other: &Variable| {
            other.declared() == written.declared() && is_number(*other) == is_number(written)
        };
        for other in node.in_sight().filter(could_be) {
            self.replace(if are_twins(written, other) { Fair } else { Remote }, node, other.name);
        }
        // A name that is set here, and meant to be one that is used and never set.
        let unset =
            self.scene.tree.nodes().filter(|it| it.is_plain_name() && it.variable().is_none());
        for meant in unset.filter(|it| {
            node.is_assigned() && self.scene.crash().is_some_and(|crash| crash.contains(*it))
        }) {
            self.replace(Fair, node, meant);
        }
    }

    fn arrangement(&mut self, node: Node<'a>) {
        let (scene, items) = (self.scene, node.items());
        let read = node
            .binary()
            .filter(|it| it.operator.kind() == ">>")
            .and_then(|last| Some([last.left.binary()?.right, last.right]));
        let is_table = node.is_list() && items.len() == 4;
        for (at, &one) in items.iter().enumerate().take(5) {
            let others = &items[if is_table { 0 } else { at.saturating_sub(1) }..at];
            for &other in others
                .iter()
                .filter(|it| !scene.tree.dialect.is_typed() || it.kind() == one.kind() || is_table)
            {
                self.add(Fair, node, Splice::exchange(other, one));
            }
        }
        read.into_iter()
            .for_each(|[one, other]| self.add(Fair, node, Splice::exchange(one, other)));
        if let [one, other] = items[..]
            && [one, other]
                .iter()
                .all(|it| it.variable().is_some_and(is_number) && !it.is_assigned())
        {
            // `x, y` for `nx, ny`.
            let pairs = scene.tree.nodes().map(Node::items).filter(|it| {
                it.len() == 2 && it.iter().all(|it| node.resolve(it.text()).is_some_and(is_number))
            });
            pairs.filter(|_| scene.is_in_play(node)).for_each(|new| {
                self.add(Fair, node, [Splice::of(one, new[0]), Splice::of(other, new[1])])
            });
            [1, -1].into_iter().for_each(|step| {
                self.add(Fair, node, [one, other].map(|it| scene.shifted(it, step)))
            });
        }
        if let Some(both) = node.binary().filter(|it| it.joins()) {
            [both.left, both.right].into_iter().for_each(|kept| self.replace(Fair, node, kept));
        }
        if node.parent().and_then(Node::condition) == Some(node.bare())
            && node.bare().operations().is_empty()
            && scene.is_in_play(node)
        {
            self.replace(Fair, node.bare(), format!("{}{}", scene.words.not, node.bare()));
        }
    }

    fn whole(&mut self, statement: Node<'a>) {
        let (scene, step) = (self.scene, self.ideas.step);
        let is_in_play = scene.is_in_play(statement);
        if !statement.is_statement()
            || statement.is_declaration()
            || scene.main_loop().is_some_and(|it| statement.contains(it))
        {
            return;
        }
        self.ideas.add(
            if is_in_play { Common } else { Rare },
            Why::Needless(step),
            [statement.removal()],
        );
        // Text that has moved counts no rounds, so it must not be able to run away.
        if !statement.subtree().any(|it| it.is(&["while_statement", "do_statement"]))
            && (is_in_play || statement.ancestors().any(Node::is_loop))
        {
            scene.reorder(
                self.ideas,
                if statement.condition().is_some() { Fair } else { Rare },
                &Why::Order(step),
                statement,
            );
        }
        let previous = statement.siblings().into_iter().rfind(|it| it.id < statement.id);
        let is_open_if = |it: Node| {
            it.kind() == "if_statement"
                && it.subtree().all(|part| part.kind() != "else" || part.statement() != Some(it))
        };
        if statement.kind() == "if_statement" && previous.is_some_and(is_open_if) {
            self.add(
                Common,
                statement,
                [Splice::over(statement.start()..statement.start() + 2, scene.words.else_if)],
            );
        }
        if statement.kind() == "if_statement"
            && statement.is_lone_body()
            && let Some(word) = scene
                .tree
                .nodes()
                .rfind(|it| it.end() <= statement.start())
                .filter(|it| it.kind() == "else")
        {
            self.add(Common, word, [Splice::over(word.start()..statement.start(), "")]);
        }
        // A `case` that falls through.
        if statement.is_simple()
            && statement.parent().is_some_and(Node::is_case)
            && statement.siblings().last() == Some(&statement)
        {
            self.ideas.add(Common, Why::Missing(step), [statement.put_after("break;")]);
        }
    }

    /// A statement that was never written, made of the program's own parts. Its place is a `pass`,
    /// or the end of a block in the game.
    fn missing(&mut self) {
        let scene = self.scene;
        let in_play = || scene.tree.nodes().filter(|&it| it.is_statement() && scene.is_in_play(it));
        let mut codes = vec![(scene.tree.sentence("break"), scene.tree.root())];
        for statement in
            in_play().filter(|it| it.is_simple() && !it.is_declaration() && !it.prints())
        {
            let step = statement
                .children()
                .first()
                .and_then(|it| it.assignment())
                .filter(|it| it.operator.is(&["+=", "-="]));
            codes.extend(step.map(|it| {
                (
                    statement.rewritten(&[Splice::of(
                        it.operator,
                        if it.operator.kind() == "+=" { "-=" } else { "+=" },
                    )]),
                    statement,
                )
            }));
            codes.push((statement.to_string(), statement));
        }
        let is_counter = |it: &Variable| {
            is_number(*it)
                && it.uses().filter(|it| it.is_assigned()).all(|it| !scene.is_in_play(it))
                && it.uses().any(|it| scene.is_in_play(it))
        };
        codes.extend(scene.tree.variables().filter(is_counter).map(|it| {
            (scene.tree.sentence(fill(scene.words.increment, &[it.name.text()])), it.name)
        }));
        codes.extend(
            scene.at_tail(Use::Take).map(|take| (scene.tree.sentence(take), scene.tree.root())),
        );

        for place in in_play().filter(|it| {
            it.kind() == "pass_statement" || it.siblings().last() == Some(it) && !it.is_jump()
        }) {
            self.ideas.step = scene.step_of(place);
            let rank = if place.kind() == "pass_statement" { Fair } else { Remote };
            for (code, _) in
                codes.iter().filter(|(_, from)| from.id == 0 || from.makes_sense_at(place))
            {
                self.ideas.add(rank, Why::Missing(self.ideas.step), [place.put_after(code)]);
            }
        }
    }
}

/// Whether it is never indexed and has no methods called, and its type, if any, is a number's.
fn is_number(variable: Variable) -> bool {
    let holds_things = |name: Node| {
        name.parent().is_some_and(|it| {
            it.subscript()
                .or(it.member())
                .map(|(base, _)| base)
                .or(it.call().and_then(|it| it.receiver))
                == Some(name)
        })
    };
    ["", "int", "long", "long long", "ll"].contains(&&*variable.declared())
        && !variable.uses().any(holds_things)
}

/// Whether one is easily written for the other: they look alike, or stand side by side somewhere.
fn are_twins(one: Variable, other: Variable) -> bool {
    let [a, b] = [one, other].map(|it| it.name.text());
    let looks_alike = a.len() == b.len()
        && a.len() > 1
        && a.chars().zip(b.chars()).filter(|(a, b)| a != b).count() == 1;
    let beside = |name: Node| {
        name.ancestors().take(3).any(|all| {
            all.items().iter().any(|it| it.leading_name().is_some_and(|it| it.text() == b))
        })
    };
    looks_alike || one.binder == other.binder || one.uses().any(beside)
}
