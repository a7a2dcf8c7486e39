//! Games in which even a wrong program shows which variable is which.
//!
//! Each opens with plain seconds that nearly every program plays rightly. What comes later tells
//! look-alikes apart, as far as the program gets.

use crate::puzzle::{Cell, Puzzle, Side, Turn};

/// In so many opening seconds the snake neither turns nor eats.
pub const PLAIN_SECONDS: usize = 3;

/// The drill in which the snake eats before it turns, and the second at which it does.
pub const EARLY_MEAL: (usize, usize) = (1, 4);

pub fn drills() -> [Puzzle; 3] {
    use Side::{Left, Right};
    [
        // A program that shifts its apples by one, or swaps row and column, still eats on (3,6).
        drill(
            9,
            &[(3, 6), (2, 5), (4, 7), (6, 3), (6, 8)],
            &[(5, Right), (9, Left), (11, Right), (13, Right), (16, Left)],
        ),
        drill(8, &[(1, 5), (3, 6)], &[(6, Right), (8, Right), (9, Left)]),
        // A program that mixes up its sides survives this one, and no other.
        drill(7, &[(3, 6)], &[(5, Left), (9, Left)]),
    ]
}

fn drill(size: u64, apples: &[(u64, u64)], turns: &[(u64, Side)]) -> Puzzle {
    let apples = apples.iter().map(|&(row, column)| Cell::new(row, column)).collect();
    let turns = turns.iter().map(|&(second, side)| Turn::new(second, side)).collect();
    Puzzle::new(size, apples, turns).expect("the drills are valid")
}
