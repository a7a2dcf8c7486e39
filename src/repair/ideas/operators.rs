//! Another comparison, operator, sign or keyword.

use super::*;

const COMPARISONS: [(&str, &[(&str, Rank)]); 11] = [
    ("<", &[("<=", LIKELY), (">", FAIR), (">=", FAIR)]),
    ("<=", &[("<", LIKELY), ("==", FAIR), (">=", FAIR), (">", FAIR)]),
    (">", &[(">=", LIKELY), ("<", FAIR), ("<=", FAIR)]),
    (">=", &[(">", LIKELY), ("==", FAIR), ("<=", FAIR), ("<", FAIR)]),
    ("==", &[("!=", COMMON), (">=", FAIR), ("<=", RARE), (">", RARE), ("<", RARE)]),
    ("!=", &[("==", COMMON), ("<", RARE), (">", RARE)]),
    ("===", &[("==", LIKELY), ("!==", COMMON), (">=", FAIR)]),
    ("!==", &[("!=", LIKELY), ("===", COMMON)]),
    ("in", &[("not in", COMMON)]),
    ("not in", &[("in", COMMON)]),
    ("is", &[("==", SURE)]),
];

const OPERATORS: [(&str, &[(&str, Rank)]); 16] = [
    ("+", &[("-", COMMON)]),
    ("-", &[("+", COMMON)]),
    ("*", &[("+", RARE)]),
    ("/", &[("%", FAIR)]),
    ("//", &[("%", FAIR)]),
    ("and", &[("or", COMMON)]),
    ("or", &[("and", COMMON)]),
    ("&&", &[("||", COMMON)]),
    ("||", &[("&&", COMMON)]),
    ("+=", &[("-=", COMMON), ("=", FAIR)]),
    ("-=", &[("+=", COMMON), ("=", FAIR)]),
    ("++", &[("--", FAIR)]),
    ("--", &[("++", FAIR)]),
    ("break", &[("continue", RARE)]),
    ("continue", &[("break", FAIR)]),
    ("is not", &[("!=", SURE)]),
];

const OPPOSITES: [[&str; 2]; 3] = [["True", "False"], ["true", "false"], ["min", "max"]];

fn replacements(
    table: &[(&str, &'static [(&'static str, Rank)])],
    token: Node,
) -> &'static [(&'static str, Rank)] {
    table.iter().find(|(old, _)| *old == token.kind()).map_or(&[], |(_, new)| new)
}

impl Ideas<'_> {
    pub(super) fn in_operators(&mut self) {
        self.comparisons();
        self.chains();
        for node in self.nodes() {
            if node.is_token() {
                self.operator(node);
            } else {
                self.sign(node);
                self.assignment(node);
            }
            for pair in OPPOSITES.iter().filter(|pair| pair.contains(&node.text())) {
                let opposite = pair[usize::from(pair[0] == node.text())];
                self.replace(Change::Operator, COMMON, node, opposite);
            }
        }
    }

    fn comparisons(&mut self) {
        let alike = |binary: &Binary<'_>| {
            let bound = if binary.right.is_name() && binary.left.number().is_some() {
                binary.left
            } else {
                binary.right
            };
            (binary.operator.kind().to_owned(), bound.text().to_owned())
        };
        for group in groups(self.operations(), |binary| (binary.left.statement(), alike(binary))) {
            for &(new, rank) in replacements(&COMPARISONS, group[0].operator) {
                let splices: Vec<_> =
                    group.iter().map(|binary| Splice::of(binary.operator, new)).collect();
                self.add_together(Change::Comparison, rank, splices.clone());
                for splice in splices {
                    self.add(Change::Comparison, rank, [splice]);
                }
            }
        }
    }

    /// `a or b or c` for `a and b and c`, where no one operator would help alone.
    fn chains(&mut self) {
        let joints = self.operations().filter(|binary| binary.joins()).map(|both| both.operator);
        for mut chain in groups(joints, |joint| (joint.statement(), joint.kind())) {
            chain.sort_by_key(|joint| joint.start());
            for &(new, rank) in replacements(&OPERATORS, chain[0]) {
                let splices = chain.iter().map(|&joint| Splice::of(joint, new));
                self.add_together(Change::Operator, rank, splices.collect());
            }
        }
    }

    fn operator(&mut self, token: Node) {
        let is_unary = token.is_in(&["unary_operator", "unary_expression", "pointer_declarator"]);
        for &(new, rank) in if is_unary { &[] } else { replacements(&OPERATORS, token) } {
            self.replace(Change::Operator, rank, token, new);
        }
    }

    fn sign(&mut self, node: Node) {
        if node.is(&["unary_operator", "unary_expression", "not_operator"]) {
            let [sign, operand] = node.pieces()[..] else { return };
            self.replace(Change::Operator, COMMON, node, operand);
            if sign.kind() == "+" {
                self.replace(Change::Operator, COMMON, sign, "-");
                self.replace(Change::Operator, FAIR, sign, self.pick("not ", "!"));
            }
        }
        let is_value = node.is_in(&["expression_list", "array"])
            || node.parent().and_then(Node::assignment).is_some_and(|set| set.right == node);
        if node.is_name() && is_value && self.syntax.is_in_play(node) {
            self.replace(Change::Operator, FAIR, node, format!("-{node}"));
        }
    }

    fn assignment(&mut self, node: Node) {
        let is_whole_statement = node.is_in(&["expression_statement"]);
        if let Some(test) = node.binary().filter(|test| test.operator.kind() == "==")
            && is_whole_statement
        {
            self.replace(Change::Assignment, SURE, test.operator, "=");
        }
        let Some(set) = node.assignment().filter(|set| set.operator.kind() == "=") else { return };
        if node.statement().and_then(Node::condition).is_some_and(|test| test.contains(node)) {
            self.replace(Change::Comparison, SURE, set.operator, "==");
        } else if set.left.is_name() && self.syntax.is_in_play(node) {
            self.replace(Change::Operator, RARE, set.operator, "+=");
        }
    }
}
