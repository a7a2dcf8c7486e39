//! Two things the wrong way round: indices, entries of a table, or the letters of the turns.

use super::*;

/// The longest table of directions.
const MOST_ENTRIES: usize = 5;

impl<'a> Ideas<'a> {
    pub(super) fn in_swaps(&mut self) {
        let mut tables = Vec::new();
        for node in self.nodes() {
            if let Some(cell) = node.cell() {
                let is_read_in = !self.syntax.is_in_play(node);
                self.swap(if is_read_in { LIKELY } else { FAIR }, cell.row, cell.column);
            }
            // `cin >> row >> column`
            let reading = |node: Node<'a>| node.binary().filter(|read| read.operator.is(&[">>"]));
            if let Some(last) = reading(node)
                && let Some(first) = reading(last.left)
            {
                self.swap(FAIR, first.right, last.right);
            }
            let items = node.children();
            if node.is_list() && (4..=MOST_ENTRIES).contains(&items.len()) {
                tables.push(node);
                for (index, &one) in items.iter().enumerate() {
                    items[..index].iter().for_each(|&other| self.swap(COMMON + 5, other, one));
                }
            } else if node.is_list() || node.is_pattern() || node.is_arguments() {
                for two in items.windows(2).take(MOST_ENTRIES) {
                    let is_mixed = self.syntax.is_typed() && two[0].kind() != two[1].kind();
                    if !is_mixed {
                        self.swap(FAIR, two[0], two[1]);
                    }
                }
            }
        }
        tables.windows(2).for_each(|two| self.swap_tables(two[0], two[1]));
        self.letters();
    }

    fn swap(&mut self, rank: Rank, one: Node, other: Node) {
        self.add(Change::Swap, rank, exchange(one, other));
    }

    /// The tables of row steps and column steps as wholes, or the same two entries in both.
    fn swap_tables(&mut self, rows: Node, columns: Node) {
        if rows.contains(columns) {
            return;
        }
        self.swap(COMMON, rows, columns);
        let entries: Vec<_> = rows.children().into_iter().zip(columns.children()).collect();
        for (index, one) in entries.iter().enumerate() {
            for other in &entries[..index] {
                let splices = [exchange(other.0, one.0), exchange(other.1, one.1)];
                self.add(Change::Swap, FAIR, splices.concat());
            }
        }
    }

    fn letters(&mut self) {
        let letters: Vec<_> =
            self.nodes().filter_map(|node| Some((node, node.letter()?))).collect();
        let written =
            |node: Node, letter: char| Splice::over(node.start() + 1..node.end() - 1, letter);
        let known = distinct(letters.iter().map(|(_, letter)| *letter).chain(['L', 'D']), |l| *l);
        for group in groups(letters.clone(), |(_, letter)| *letter) {
            for &new in known.iter().take(8) {
                let rank = match (group[0].1.to_ascii_uppercase(), new) {
                    ('R' | 'D', 'D') | ('L', 'L') => LIKELY,
                    (_, 'L' | 'D') => COMMON,
                    _ => FAIR,
                };
                let splices: Vec<_> = group.iter().map(|&(node, _)| written(node, new)).collect();
                self.add_together(Change::Letter, rank, splices.clone());
                splices.into_iter().for_each(|splice| self.add(Change::Letter, rank, [splice]));
            }
        }
        let exchanged = letters.iter().filter_map(|&(node, letter)| match letter {
            'L' => Some(written(node, 'D')),
            'D' => Some(written(node, 'L')),
            _ => None,
        });
        self.add_together(Change::Letter, LIKELY, exchanged.collect());
    }
}

pub(super) fn exchange(one: Node, other: Node) -> [Splice; 2] {
    [Splice::of(one, other), Splice::of(other, one)]
}
