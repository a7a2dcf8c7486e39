//! Room for the largest board and the longest game, in arrays and in the bounds of loops.

use super::numbers::number;
use super::*;

/// With a wall on each side.
const WIDEST_BOARD: i64 = 102;
/// One more than the last turn's second and a last leg across the board.
pub const LONGEST_GAME: i64 = 10_101;

impl<'a> Ideas<'a> {
    pub(super) fn in_sizes(&mut self, numbers: &[(Node<'a>, i64)]) {
        let sizes = numbers.iter().copied().filter(|(_, value)| *value >= 10);
        // A size that is spelt out in several places may have to grow in all of them.
        let by_statement = groups(sizes.clone(), |(node, value)| (node.statement(), *value));
        for group in by_statement.into_iter().chain(groups(sizes, |(_, value)| *value)) {
            let value = group[0].1;
            // A board of that side would take all the memory.
            let is_side = value < 1000 && group.iter().any(|&(node, _)| self.is_squared(node));
            let larger = [value + 1, WIDEST_BOARD, LONGEST_GAME];
            for size in larger.into_iter().take(3 - usize::from(is_side)).filter(|&s| s > value) {
                let splices: Vec<_> = group.iter().map(|&(node, _)| number(node, size)).collect();
                self.add_together(Change::Size, COMMON - 2, splices.clone());
                splices.into_iter().for_each(|splice| self.add(Change::Size, COMMON - 1, [splice]));
            }
        }
        for node in self.nodes() {
            let inside = node.text().trim_matches(['"', '\'']);
            if node.is_string() && inside.parse::<i64>().is_ok_and(|second| second >= 10) {
                let longest = node.text().replace(inside, &LONGEST_GAME.to_string());
                self.replace(Change::Size, COMMON, node, longest);
            } else if let Some(rank) = limit_rank(node) {
                self.replace(Change::Size, rank, node, LONGEST_GAME);
            }
        }
    }

    /// Whether a number, or the constant that it defines, stands twice in one line.
    fn is_squared(&self, number: Node) -> bool {
        let defined = number.parent().and_then(|parent| parent.children().into_iter().next());
        let spelling = defined.filter(|name| name.is_name()).unwrap_or(number).text();
        let uses = self.nodes().filter(|node| node.text() == spelling && node.pieces().is_empty());
        groups(uses, |node| node.line()).iter().any(|line| line.len() > 1)
    }
}

/// For arithmetic that may be a guess at the length of a game, as `n * n + 1` often is.
fn limit_rank(node: Node) -> Option<Rank> {
    let is_arithmetic = |node: Node| {
        node.binary().is_some_and(|sum| sum.operator.is(&["+", "*", "**"]) && !sum.left.is_list())
    };
    let is_square = |product: Binary| {
        product.operator.is(&["**"])
            || product.operator.is(&["*"]) && product.left.text() == product.right.text()
    };
    let in_header = node.statement().is_some_and(|outer| outer.is_loop());
    if node.parent().is_some_and(is_arithmetic) {
        None
    } else if !is_arithmetic(node) {
        let is_bound = node.is_in(&["argument_list"]) || node.fills(&["right"]);
        (node.is_name() && in_header && is_bound).then_some(REMOTE)
    } else if node.subtree().into_iter().filter_map(Node::binary).any(is_square) {
        Some(LIKELY)
    } else {
        (in_header || node.parent().is_some_and(Node::is_arguments)).then_some(RARE)
    }
}
