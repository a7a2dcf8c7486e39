//! Another constant, and a value one more or less.

use super::*;

impl<'a> Ideas<'a> {
    pub(super) fn in_numbers(&mut self) {
        let is_whole = |node: &Node| node.parent().is_none_or(|sign| sign.number().is_none());
        let numbers = self.nodes().filter(is_whole).filter_map(|node| Some((node, node.number()?)));
        let numbers: Vec<_> = numbers.filter(|(_, value)| value.unsigned_abs() < 1 << 30).collect();
        for group in groups(numbers.iter().copied(), |(node, value)| (node.statement(), *value)) {
            let nodes: Vec<Node> = group.iter().map(|(node, _)| *node).collect();
            self.constants(&nodes, group[0].1);
        }
        self.shifts();
        self.in_sizes(&numbers);
    }

    /// Other values for `nodes`, which are the same constant in one statement.
    fn constants(&mut self, nodes: &[Node<'a>], value: i64) {
        let mut values = vec![(COMMON, value + 1), (COMMON, value - 1)];
        if (-1..=4).contains(&value) {
            values.extend((-1..=3).map(|new| (RARE, new)));
        }
        for (rank, new) in values {
            let splices: Vec<_> = nodes.iter().map(|&node| number(node, new)).collect();
            self.add_together(Change::Constant, rank, splices.clone());
            for (node, splice) in nodes.iter().zip(splices) {
                let is_idle_term = new == 0 && term(node.parent()).is_some();
                if !is_idle_term {
                    self.add(Change::Constant, rank, [splice]);
                }
            }
        }
        for &node in nodes {
            self.variables_for(node, value);
        }
    }

    fn variables_for(&mut self, node: Node<'a>, value: i64) {
        let Some(parent) = node.parent() else { return };
        let is_bound = parent.operations().iter().any(|binary| binary.compares())
            || parent.is_arguments() && parent.children().len() <= 2;
        let syntax = self.syntax;
        for variable in syntax.variables.at(node.start()).filter(|known| known.is_number()) {
            let name = variable.name.text();
            let looks_alike = matches!((value, name), (1, "l" | "L" | "I" | "i") | (0, "o" | "O"));
            let rank = match (looks_alike, is_bound) {
                (true, true) => LIKELY,
                (false, true) if value > 0 => RARE,
                (true, false) => REMOTE,
                _ => continue,
            };
            self.replace(Change::VariableForConstant, rank, node, name);
        }
    }

    /// One more or less, for a bound, an index, a size or a result.
    fn shifts(&mut self) {
        let places: Vec<_> =
            self.nodes().filter_map(|node| Some((node, self.shift_rank(node)?))).collect();
        let sizes = groups(places.clone(), |(node, _)| (node.statement(), node.text()));
        for step in [1, -1] {
            for pair in self.nodes().filter_map(coordinates) {
                let splices = pair.map(|node| self.shifted(node, step));
                self.add_together(Change::OffByOne, COMMON, splices.into());
            }
            for group in &sizes {
                let splices = group.iter().map(|&(node, _)| self.shifted(node, step));
                self.add_together(Change::OffByOne, FAIR, splices.collect());
            }
            for &(node, rank) in &places {
                self.add(Change::OffByOne, rank, [self.shifted(node, step)]);
            }
        }
    }

    /// None if `node` is no number that could be one off.
    fn shift_rank(&self, node: Node<'a>) -> Option<Rank> {
        let parent = node.parent()?;
        if term(Some(node)).is_some() {
            return Some(COMMON);
        }
        let is_number = match self.syntax.variables.of(node) {
            Some(variable) => variable.is_number() && !self.syntax.variables.is_bound_here(node),
            None => node.call().is_some() || node.subscript().is_some() || node.member().is_some(),
        };
        let is_result = parent.kind() == "return_statement"
            || node.statement().is_some_and(|s| s.kind() == "expression_statement" && s.prints());
        let is_index = parent.is(&["subscript_argument_list", "dimensions_expr"])
            || parent.subscript().is_some_and(|(_, index)| index == node);
        let is_compared = parent.operations().iter().any(|binary| {
            let is_constant = |side: Node| side.number().is_some() || side.is_string();
            binary.compares() && !is_constant(binary.left) && !is_constant(binary.right)
        });
        let is_operand = parent.binary().is_some_and(|binary| binary.operator.is(&["*", "<<"]));
        let is_item = parent.is_arguments() || parent.is_list() || parent.is(&["return_statement"]);
        match is_number {
            true if is_result && (is_item || is_operand) => Some(COMMON),
            true if is_compared || is_index => Some(FAIR + 5),
            true if is_item || is_operand && !self.syntax.is_typed() => Some(RARE),
            _ => None,
        }
    }

    fn shifted(&self, node: Node, step: i64) -> Splice {
        let (inner, offset) = term(Some(node)).unwrap_or((node, 0));
        let text = match offset + step {
            0 => return Splice::of(node, inner),
            sum => self.join(inner, if sum < 0 { "-" } else { "+" }, sum.abs()),
        };
        let binds_tighter = |binary: Binary| binary.operator.is(&["*", "/", "%", "-"]);
        let needs_brackets = node.parent().and_then(Node::binary).is_some_and(binds_tighter);
        Splice::of(node, if needs_brackets { format!("({text})") } else { text })
    }
}

pub(super) fn number(node: Node, value: i64) -> Splice {
    let end = node.start() + node.text().trim_end().len();
    Splice::over(node.start()..end, value)
}

/// `x + 1` as `x` and 1, and `x - 1` as `x` and -1.
fn term(node: Option<Node>) -> Option<(Node, i64)> {
    let sum = node?.binary().filter(|binary| binary.right.number() == Some(1))?;
    let sign = [("+", 1), ("-", -1)].into_iter().find(|(sign, _)| *sign == sum.operator.kind())?;
    Some((sum.left, sign.1))
}

/// The row and column of `grid[row][column]` or `(row, column)`, unless they are constants.
fn coordinates(node: Node) -> Option<[Node; 2]> {
    let pair = match node.cell() {
        Some(cell) => [cell.row, cell.column],
        None if node.is_list() || node.is_arguments() => node.children().try_into().ok()?,
        None => return None,
    };
    pair.iter().all(|node| node.number().is_none() && !node.is_string()).then_some(pair)
}
