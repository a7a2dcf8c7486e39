//! One variable written for another, and one name given to two variables.

use super::*;
use crate::repair::syntax::is_plain;

impl<'a> Ideas<'a> {
    pub(super) fn in_names(&mut self) {
        let variables = &self.syntax.variables;
        let (known, unknown): (Vec<Node>, Vec<Node>) =
            self.nodes().filter(|&name| is_plain(name)).partition(|&n| variables.of(n).is_some());
        // Python finds out that a name means nothing only when it gets there.
        let is_value = |name: &Node| {
            !self.syntax.is_typed()
                && !name.fills(&["object", "name", "constructor", "type"])
                && !["int", "str", "list", "tuple", "set", "Number"].contains(&name.text())
        };
        let unknown: Vec<Node> = unknown.into_iter().filter(is_value).collect();
        for &name in &unknown {
            for other in variables.at(name.start()) {
                self.replace(Change::Variable, FAIR, name, other.name);
            }
        }
        for &name in &known {
            let is_set = variables.is_bound_here(name);
            if !is_set || self.syntax.is_python() {
                self.other_variables(name);
            }
            if is_set {
                for meant in distinct(&unknown, |meant| meant.text()) {
                    self.replace(Change::Variable, FAIR, name, meant);
                }
            }
        }
        self.other_members();
        self.other_pairs();
        for node in self.nodes().filter(|node| node.is_loop() && self.syntax.is_python()) {
            self.rename_within(node);
        }
    }

    fn other_variables(&mut self, name: Node<'a>) {
        let variables = &self.syntax.variables;
        let Some(written) = variables.of(name) else { return };
        for other in variables.at(name.start()).filter(|other| other.could_be(written)) {
            let is_twin = variables.are_twins(name.text(), other.name.text());
            self.replace(Change::Variable, if is_twin { FAIR } else { REMOTE }, name, other.name);
        }
    }

    /// `.x` for `.y`, and `.first` for `.second`.
    fn other_members(&mut self) {
        let is_field = |node: &Node| !node.fills(&["function"]) && !node.text().starts_with("Sys");
        let members: Vec<_> = self.nodes().filter(is_field).filter_map(Node::member).collect();
        for &(object, member) in &members {
            let same_object = members.iter().filter(|other| other.0.text() == object.text());
            for other in same_object.map(|other| other.1.text()) {
                self.replace(Change::Variable, FAIR, member, other);
            }
            if let Some(index) = ["first", "second"].iter().position(|n| *n == member.text()) {
                self.replace(Change::Variable, FAIR, member, ["second", "first"][index]);
            }
        }
    }

    /// `x, y` for `nx, ny`.
    fn other_pairs(&mut self) {
        let pairs = self.pairs_of_names();
        for old in pairs.iter().filter(|pair| self.syntax.is_in_play(pair[0])) {
            for new in distinct(&pairs, |pair| pair.map(Node::text)) {
                if new.iter().all(|name| self.syntax.variables.has(name.text(), old[0].start())) {
                    let splices = [0, 1].map(|side| Splice::of(old[side], new[side]));
                    self.add(Change::Variable, FAIR + 5, splices);
                }
            }
        }
    }

    /// Every place where two variables stand as a row and a column would.
    pub(super) fn pairs_of_names(&self) -> Vec<[Node<'a>; 2]> {
        let pair = |node: Node<'a>| match node.cell() {
            Some(cell) => Some([cell.row, cell.column]),
            None if node.is_list() || node.is_pattern() || node.is_arguments() => {
                node.children().try_into().ok()
            }
            None => None,
        };
        let is_number =
            |name: &Node| self.syntax.variables.of(*name).is_some_and(|v| v.is_number());
        self.nodes().filter_map(pair).filter(|pair| pair.iter().all(is_number)).collect()
    }

    /// A name of its own for each variable that a loop sets, and that was in use before it.
    fn rename_within(&mut self, node: Node<'a>) {
        let variables = &self.syntax.variables;
        let names = node.subtree().into_iter().filter(|&name| is_plain(name));
        for uses in groups(names, |name| name.text()) {
            let Some(set) = uses.iter().position(|&name| variables.is_bound_here(name)) else {
                continue;
            };
            let is_older = variables.of(uses[set]).is_some_and(|v| v.name.start() < node.start());
            let mut fresh = (2..).map(|number| format!("{}{number}", uses[set]));
            let fresh = fresh.find(|name| !self.syntax.text.contains(name)).unwrap_or_default();
            if is_older {
                let splices = uses[set..].iter().map(|&name| Splice::of(name, &fresh));
                self.add(Change::Rename, COMMON, splices);
            }
        }
    }
}
